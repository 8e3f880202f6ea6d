#include "app/editor/panels/problems-panel.h"

#include <glib/gi18n.h>

#include "app/common/widgets.h"
#include "app/editor/panels/link-list.h"

#define MOST_LISTED 100

struct _CaveProblemsPanel
{
  AdwBin parent_instance;

  GtkListBox *list;
  AdwButtonContent *summary;
  CaveChecker *checker;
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

static GtkWidget *
new_row (const CaveProblem *problem)
{
  g_autofree char *description = cave_problem_describe (problem);
  GtkWidget *row =
    cave_link_row_new (description, problem->floor, problem->cell, problem->schema, problem->name);
  GtkWidget *icon = gtk_image_new_from_icon_name (cave_problem_icon (problem));

  gtk_widget_add_css_class (icon, problem->severity >= CAVE_SEVERITY_ERROR ? "error" : "warning");
  adw_action_row_add_prefix (ADW_ACTION_ROW (row), icon);
  return row;
}

static void
show_list (CaveProblemsPanel *self)
{
  const GPtrArray *problems = cave_checker_get_problems (self->checker);

  cave_list_box_clear (self->list);
  for (guint i = 0; i < MIN (problems->len, MOST_LISTED); i++)
    gtk_list_box_append (self->list, new_row (problems->pdata[i]));

  if (problems->len > MOST_LISTED)
    gtk_list_box_append (self->list, cave_more_row_new (problems->len - MOST_LISTED));
}

void
cave_problems_panel_bind (CaveProblemsPanel *self, CaveChecker *checker, AdwButtonContent *summary)
{
  self->checker = g_object_ref (checker);
  self->summary = g_object_ref (summary);
  cave_follow (checker, self, G_CALLBACK (show_summary));
  cave_follow_while_shown (checker, self, G_CALLBACK (show_list));
}

static void
cave_problems_panel_finalize (GObject *object)
{
  g_clear_object (&CAVE_PROBLEMS_PANEL (object)->checker);
  g_clear_object (&CAVE_PROBLEMS_PANEL (object)->summary);

  G_OBJECT_CLASS (cave_problems_panel_parent_class)->finalize (object);
}

static void
cave_problems_panel_class_init (CaveProblemsPanelClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->finalize = cave_problems_panel_finalize;

  gtk_widget_class_set_template_from_resource (widget_class, CAVE_UI ("problems-panel"));
  gtk_widget_class_bind_template_child (widget_class, CaveProblemsPanel, list);
}

static void
cave_problems_panel_init (CaveProblemsPanel *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
}
