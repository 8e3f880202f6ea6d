#include "app/editor/panels/steps-panel.h"

#include <glib/gi18n.h>

#include "app/common/widgets.h"
#include "app/editor/panels/line-list.h"
#include "app/editor/panels/links.h"

struct _CaveStepsPanel
{
  AdwBin parent_instance;

  GtkLabel *heading;
  GtkListView *list;
  CaveWorkspace *workspace;
  CaveStepsOverlay *steps;
  CaveLineModel *lines;
};

G_DEFINE_FINAL_TYPE (CaveStepsPanel, cave_steps_panel, ADW_TYPE_BIN)

static CaveLine *
describe_step (gpointer owner, guint index)
{
  CaveStepsPanel *self = owner;
  const CaveTemplate *template = cave_workspace_get_template (self->workspace);
  const CaveClue *clue =
    &g_array_index (cave_steps_overlay_get_clues (self->steps), CaveClue, index);
  CaveLine *line = cave_line_new (g_strdup_printf ("%u. %s", index + 1, clue->words));

  if (template != NULL)
    cave_line_link_to_template (line, template->name, clue->cell);
  else
    cave_line_link_to_tile (line, cave_workspace_get_floor_number (self->workspace), clue->cell);

  return line;
}

static void
show_steps (CaveStepsPanel *self)
{
  CaveStepsState state = cave_steps_overlay_get_state (self->steps);
  const GArray *clues = cave_steps_overlay_get_clues (self->steps);
  guint count = clues != NULL ? clues->len : 0;

  if (state == CAVE_STEPS_DEAD_END)
    cave_label_printf (self->heading,
                       ngettext ("A dead end in %u step", "A dead end in %u steps", count), count);
  else if (state == CAVE_STEPS_SOLUTION)
    cave_label_printf (self->heading, ngettext ("Solved in %u step", "Solved in %u steps", count),
                       count);
  else
    gtk_label_set_text (self->heading, state == CAVE_STEPS_NO_SOLUTION
                                         ? _ ("No sure way through was found")
                                         : _ ("Looking for a way through…"));

  gtk_widget_set_css_classes (
    GTK_WIDGET (self->heading),
    (const char *[]){ "heading", state >= CAVE_STEPS_NO_SOLUTION ? "warning" : NULL, NULL });
  cave_give_up_focus (GTK_WIDGET (self));
  cave_line_model_update (self->lines, count);
  gtk_widget_set_visible (GTK_WIDGET (self), state != CAVE_STEPS_HIDDEN);
}

static void
on_close_clicked (CaveStepsPanel *self)
{
  if (cave_steps_overlay_get_state (self->steps) == CAVE_STEPS_DEAD_END)
    cave_steps_overlay_show_dead_end (self->steps, NULL);
  else
    gtk_widget_activate_action (GTK_WIDGET (self), "editor.toggle-solution", NULL);
}

void
cave_steps_panel_bind (CaveStepsPanel *self, CaveWorkspace *workspace, CaveStepsOverlay *steps)
{
  self->workspace = g_object_ref (workspace);
  self->steps = g_object_ref (steps);
  cave_follow (steps, self, G_CALLBACK (show_steps));
}

static void
cave_steps_panel_finalize (GObject *object)
{
  CaveStepsPanel *self = CAVE_STEPS_PANEL (object);

  g_clear_object (&self->workspace);
  g_clear_object (&self->steps);
  g_clear_object (&self->lines);

  G_OBJECT_CLASS (cave_steps_panel_parent_class)->finalize (object);
}

static void
cave_steps_panel_class_init (CaveStepsPanelClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->finalize = cave_steps_panel_finalize;

  gtk_widget_class_set_template_from_resource (widget_class, CAVE_UI ("steps-panel"));
  gtk_widget_class_bind_template_child (widget_class, CaveStepsPanel, heading);
  gtk_widget_class_bind_template_child (widget_class, CaveStepsPanel, list);
  gtk_widget_class_bind_template_callback (widget_class, on_close_clicked);
}

static void
cave_steps_panel_init (CaveStepsPanel *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
  self->lines = cave_line_model_new (describe_step, self);
  cave_line_list_set_up (self->list, self->lines);
}
