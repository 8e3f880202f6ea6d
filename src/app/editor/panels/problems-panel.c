#include "app/editor/panels/problems-panel.h"

#include <glib/gi18n.h>

#include "app/common/widgets.h"
#include "app/editor/panels/line-list.h"
#include "app/editor/panels/links.h"

struct _CaveProblemsPanel
{
  AdwBin parent_instance;

  GtkListView *list;
  GtkWidget *all_well;
  AdwButtonContent *summary;
  CaveChecker *checker;
  CaveStepsOverlay *steps;
  CaveLineModel *lines;
  GPtrArray *listed; /* The problems when it last showed. */
};

G_DEFINE_FINAL_TYPE (CaveProblemsPanel, cave_problems_panel, ADW_TYPE_BIN)

const char *
cave_problem_icon (const CaveProblem *problem)
{
  return problem->severity >= CAVE_SEVERITY_ERROR ? "dialog-error-symbolic"
                                                  : "dialog-warning-symbolic";
}

static void
show_summary (CaveProblemsPanel *self)
{
  const GPtrArray *problems = cave_checker_get_problems (self->checker);
  const CaveProblem *error = cave_problems_find (problems, CAVE_SEVERITY_ERROR);
  guint count = problems->len;
  g_autofree char *label = g_strdup_printf (ngettext ("%u Problem", "%u Problems", count), count);

  adw_button_content_set_label (self->summary, count > 0 ? label : _ ("No Problems"));
  adw_button_content_set_icon_name (
    self->summary, count > 0 ? cave_problem_icon (error != NULL ? error : problems->pdata[0])
                             : "object-select-symbolic");
  gtk_widget_set_css_classes (GTK_WIDGET (self->summary), (const char *[]){ error != NULL ? "error"
                                                                            : count > 0 ? "warning"
                                                                                        : NULL,
                                                                            NULL });
}

static CaveLine *
describe_problem (gpointer owner, guint index)
{
  const CaveProblem *problem = CAVE_PROBLEMS_PANEL (owner)->listed->pdata[index];
  CaveLine *line = cave_line_new (cave_problem_describe (problem));

  line->icon = cave_problem_icon (problem);
  line->style = problem->severity >= CAVE_SEVERITY_ERROR ? "error" : "warning";
  if (problem->template != NULL)
    cave_line_link_to_template (line, problem->template, problem->cell);
  else if (problem->schema != NULL)
    cave_line_link_to_definition (line, problem->schema, problem->name);
  else
    cave_line_link_to_tile (line, problem->floor, problem->cell);

  return line;
}

/* By now the canvas shows its floor. */
static void
on_row_activated (CaveProblemsPanel *self, guint index)
{
  cave_steps_overlay_show_dead_end (self->steps,
                                    ((CaveProblem *) self->listed->pdata[index])->steps);
}

static void
show_list (CaveProblemsPanel *self)
{
  if (!gtk_widget_get_mapped (GTK_WIDGET (self)))
    return;

  g_clear_pointer (&self->listed, g_ptr_array_unref);
  self->listed = g_ptr_array_ref (cave_checker_get_problems (self->checker));

  cave_give_up_focus (GTK_WIDGET (self->list));
  cave_line_model_update (self->lines, self->listed->len);
  gtk_widget_set_visible (self->all_well, self->listed->len == 0);
}

void
cave_problems_panel_bind (CaveProblemsPanel *self, CaveChecker *checker, CaveStepsOverlay *steps,
                          AdwButtonContent *summary)
{
  self->checker = g_object_ref (checker);
  self->steps = g_object_ref (steps);
  self->summary = g_object_ref (summary);
  cave_follow (checker, self, G_CALLBACK (show_summary));
  cave_follow (checker, self, G_CALLBACK (show_list));
  g_signal_connect (self, "map", G_CALLBACK (show_list), NULL);
}

static void
cave_problems_panel_finalize (GObject *object)
{
  CaveProblemsPanel *self = CAVE_PROBLEMS_PANEL (object);

  g_clear_object (&self->checker);
  g_clear_object (&self->steps);
  g_clear_object (&self->summary);
  g_clear_object (&self->lines);
  g_clear_pointer (&self->listed, g_ptr_array_unref);

  G_OBJECT_CLASS (cave_problems_panel_parent_class)->finalize (object);
}

static void
cave_problems_panel_class_init (CaveProblemsPanelClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->finalize = cave_problems_panel_finalize;

  gtk_widget_class_set_template_from_resource (widget_class, CAVE_UI ("problems-panel"));
  gtk_widget_class_bind_template_child (widget_class, CaveProblemsPanel, list);
  gtk_widget_class_bind_template_child (widget_class, CaveProblemsPanel, all_well);
}

static void
cave_problems_panel_init (CaveProblemsPanel *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
  self->lines = cave_line_model_new (describe_problem, self);
  cave_line_list_set_up (self->list, self->lines);
  g_signal_connect_object (self->list, "activate", G_CALLBACK (on_row_activated), self,
                           G_CONNECT_SWAPPED);
}
