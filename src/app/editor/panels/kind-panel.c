#include "app/editor/panels/kind-panel.h"

#include <glib/gi18n.h>

#include "app/common/widgets.h"
#include "app/forms/form.h"

struct _CaveKindPanel
{
  AdwBin parent_instance;

  GtkImage *portrait;
  GtkLabel *figures;
  GtkWidget *place;
  CaveForm *form;

  CaveWorkspace *workspace;
  CaveSwatches *swatches;
  const char *name;
};

G_DEFINE_FINAL_TYPE (CaveKindPanel, cave_kind_panel, ADW_TYPE_BIN)

static void
show_figures (CaveKindPanel *self, const CaveEnemyKind *kind)
{
  int depth = cave_dungeon_depth (cave_workspace_get_dungeon (self->workspace),
                                  cave_workspace_get_floor_number (self->workspace));

  if (kind == NULL)
    cave_label_printf (self->figures, _ ("Its base is missing, or leads back to it"));
  else
    cave_label_printf (self->figures, _ ("At depth %d:\nhealth %.6g, damage %.6g,\nspeed %.3g"),
                       depth, kind->health + depth * kind->health_per_depth,
                       kind->damage + depth * kind->damage_per_depth,
                       kind->speed + depth * kind->speed_per_depth);
}

static void
show (GtkWidget *widget, gpointer kind)
{
  CaveKindPanel *self = CAVE_KIND_PANEL (widget);
  CaveDocument *document = cave_workspace_get_document (self->workspace);
  const CaveEnemyKind *resolved;

  cave_form_show_derived (
    self->form, document, kind,
    kind != NULL ? cave_definition_new_base (cave_document_get_dungeon (document), kind) : NULL);
  if (kind == NULL)
    return;

  self->name = cave_map_key (kind);
  resolved = cave_map_find (cave_document_get_catalogue (document)->enemy_kinds, self->name);
  cave_swatches_show (
    self->swatches, self->portrait,
    (CaveTool){ CAVE_TOOL_PLACE, .object = CAVE_OBJECT_ENEMY, .name = self->name });
  show_figures (self, resolved);
  gtk_widget_set_sensitive (self->place, resolved != NULL);
}

static void
on_place_clicked (CaveKindPanel *self)
{
  CaveTool tool = *cave_workspace_get_tool (self->workspace);

  cave_tool_take_object (&tool, &(CaveObject){ .type = CAVE_OBJECT_ENEMY, .kind = self->name });
  cave_workspace_set_tool (self->workspace, tool);
  gtk_widget_activate_action (GTK_WIDGET (self), "editor.focus-canvas", NULL);
}

static void
cave_kind_panel_finalize (GObject *object)
{
  g_clear_object (&CAVE_KIND_PANEL (object)->swatches);
  g_clear_object (&CAVE_KIND_PANEL (object)->workspace);

  G_OBJECT_CLASS (cave_kind_panel_parent_class)->finalize (object);
}

static void
cave_kind_panel_class_init (CaveKindPanelClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->finalize = cave_kind_panel_finalize;

  g_type_ensure (CAVE_TYPE_FORM);
  gtk_widget_class_set_template_from_resource (widget_class, CAVE_UI ("kind-panel"));
  gtk_widget_class_bind_template_child (widget_class, CaveKindPanel, portrait);
  gtk_widget_class_bind_template_child (widget_class, CaveKindPanel, figures);
  gtk_widget_class_bind_template_child (widget_class, CaveKindPanel, place);
  gtk_widget_class_bind_template_child (widget_class, CaveKindPanel, form);
  gtk_widget_class_bind_template_callback (widget_class, on_place_clicked);
}

static void
cave_kind_panel_init (CaveKindPanel *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
}

static GtkWidget *
new_editor (CaveWorkspace *workspace, CaveSwatches *swatches)
{
  CaveKindPanel *self = g_object_new (CAVE_TYPE_KIND_PANEL, NULL);

  self->workspace = g_object_ref (workspace);
  self->swatches = g_object_ref (swatches);
  return GTK_WIDGET (self);
}

const CaveDefinitionType cave_enemy_kinds_type = {
  .schema = &cave_enemy_kind_schema,
  .action_group = "enemy",
  .noun = "kind",
  .chooser = N_ ("Enemy Kind"),
  .add = N_ ("Add Kind"),
  .rename = N_ ("Rename Kind"),
  .remove = N_ ("Delete Kind"),
  .empty_icon = "cave-enemy-symbolic",
  .empty_title = N_ ("No Kinds of Your Own"),
  .empty_text = N_ ("Start from any enemy, and change its figures, look, shots and goals"),
  .empty_button = N_ ("Derive a Kind"),
  .add_heading = N_ ("New Enemy Kind"),
  .remove_heading = N_ ("Delete a Kind That Is in Use?"),
  .unused =
    N_ ("Not used yet. Place it from the palette, or choose it in a generator or timed spawns."),
  .new_editor = new_editor,
  .show = show,
};
