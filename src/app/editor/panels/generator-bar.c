#include "app/editor/panels/generator-bar.h"

#include <glib/gi18n.h>

#include "app/common/widgets.h"
#include "edit/floors.h"
#include "generate/generate.h"

struct _CaveGeneratorBar
{
  AdwBin parent_instance;

  GtkLabel *label;
  GtkToggleButton *seed_toggle, *gallery_toggle, *graph_toggle;

  CaveEditorActions *actions;
  CaveWorkspace *workspace;
};

G_DEFINE_FINAL_TYPE (CaveGeneratorBar, cave_generator_bar, ADW_TYPE_BIN)

/* To check a flow is to lay it out, so that is left to the preview's thread. */
static gboolean
check_generator (CaveGeneratorBar *self, const CaveGenerator *generator, GError **error)
{
  const GError *refusal = cave_workspace_get_preview_error (self->workspace);

  if (generator->type != CAVE_GENERATOR_FLOW)
    return cave_generator_check (cave_workspace_get_dungeon (self->workspace),
                                 cave_workspace_get_floor_number (self->workspace), error);

  if (refusal != NULL)
    g_propagate_error (error, g_error_copy (refusal));

  return refusal == NULL;
}

static void
describe_generator (CaveGeneratorBar *self, const CaveFloor *floor)
{
  g_autoptr (GError) error = NULL;
  gboolean can_be_met = check_generator (self, floor->generator, &error);

  gtk_toggle_button_set_active (self->seed_toggle, floor->generator->seed.fixed);
  cave_editor_actions_set_enabled (self->actions, "turn-into-paint", can_be_met);

  /* A graph that shows says why. */
  if (!can_be_met && cave_workspace_get_flow (self->workspace) != NULL)
    cave_label_printf (self->label, _ ("This flow cannot be laid out yet"));
  else if (!can_be_met)
    cave_label_printf (self->label, "%s", error->message);
  else if (cave_workspace_get_flow (self->workspace) != NULL && floor->generator->flows->len > 1)
    cave_label_printf (self->label, _ ("An example of this flow"));
  else if (floor->generator->seed.fixed)
    cave_label_printf (self->label, _ ("The same in every run"));
  else
    cave_label_printf (self->label, _ ("An example; each run differs"));
}

static void
refresh (CaveGeneratorBar *self)
{
  const CaveFloor *floor = cave_workspace_get_floor (self->workspace);

  gtk_widget_set_visible (GTK_WIDGET (self), floor->generator != NULL);
  gtk_widget_set_visible (GTK_WIDGET (self->graph_toggle),
                          floor->generator != NULL &&
                            floor->generator->type == CAVE_GENERATOR_FLOW);
  if (floor->generator != NULL)
    describe_generator (self, floor);
  else
    {
      gtk_toggle_button_set_active (self->gallery_toggle, FALSE);
      cave_editor_actions_set_enabled (self->actions, "turn-into-paint", FALSE);
    }
}

static gboolean
has_other_examples (CaveWorkspace *workspace)
{
  const CaveGenerator *generator = cave_workspace_get_floor (workspace)->generator;

  return generator != NULL && !generator->seed.fixed;
}

static void
show_another (gpointer owner)
{
  CaveGeneratorBar *self = owner;

  cave_workspace_set_preview_seed (self->workspace,
                                   cave_workspace_get_preview_seed (self->workspace) + 1);
}

static void
paint_preview (gpointer owner)
{
  CaveGeneratorBar *self = owner;
  CaveFloor *floor = cave_workspace_get_floor (self->workspace);
  const CaveFloor *preview = cave_workspace_get_preview (self->workspace);

  if (preview != NULL && preview != floor)
    cave_edit_paint_generated (cave_workspace_get_document (self->workspace), floor, preview);
}

/* Fixing it keeps the example that shows. */
static void
on_seed_clicked (CaveGeneratorBar *self)
{
  CaveGenerator *generator = cave_workspace_get_floor (self->workspace)->generator;
  guint64 shown = cave_generator_seed (generator, cave_workspace_get_floor_number (self->workspace),
                                       cave_workspace_get_preview_seed (self->workspace));

  cave_document_set (cave_workspace_get_document (self->workspace), generator, "seed",
                     (CaveValue){ .seed = { !generator->seed.fixed, shown } });
}

void
cave_generator_bar_bind (CaveGeneratorBar *self, CaveEditorActions *actions)
{
  static const CaveEditorAction table[] = {
    { "show-another", has_other_examples, show_another },
    { "turn-into-paint", NULL, paint_preview, .needs_preview = TRUE },
  };

  self->actions = actions;
  self->workspace = g_object_ref (cave_editor_actions_get_workspace (actions));
  cave_editor_actions_add (actions, table, G_N_ELEMENTS (table), self);
  cave_workspace_follow (self->workspace,
                         CAVE_CHANGE_FLOOR | CAVE_CHANGE_SETTINGS | CAVE_CHANGE_DEFINITIONS |
                           CAVE_CHANGE_PREVIEW,
                         self, G_CALLBACK (refresh));
}

GtkToggleButton *
cave_generator_bar_get_gallery_toggle (CaveGeneratorBar *self)
{
  return self->gallery_toggle;
}

GtkToggleButton *
cave_generator_bar_get_graph_toggle (CaveGeneratorBar *self)
{
  return self->graph_toggle;
}

static void
cave_generator_bar_finalize (GObject *object)
{
  CaveGeneratorBar *self = CAVE_GENERATOR_BAR (object);

  g_clear_object (&self->workspace);

  G_OBJECT_CLASS (cave_generator_bar_parent_class)->finalize (object);
}

static void
cave_generator_bar_class_init (CaveGeneratorBarClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->finalize = cave_generator_bar_finalize;

  gtk_widget_class_set_template_from_resource (widget_class, CAVE_UI ("generator-bar"));
  gtk_widget_class_bind_template_child (widget_class, CaveGeneratorBar, label);
  gtk_widget_class_bind_template_child (widget_class, CaveGeneratorBar, seed_toggle);
  gtk_widget_class_bind_template_child (widget_class, CaveGeneratorBar, gallery_toggle);
  gtk_widget_class_bind_template_child (widget_class, CaveGeneratorBar, graph_toggle);
  gtk_widget_class_bind_template_callback (widget_class, on_seed_clicked);
}

static void
cave_generator_bar_init (CaveGeneratorBar *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
}
