#include "app/editor/definitions/derived-panel.h"

#include <glib/gi18n.h>

#include "app/common/widgets.h"
#include "app/forms/form.h"
#include "app/forms/picture-files.h"
#include "dungeon/definitions/titles.h"
#include "edit/flows/roles.h"
#include "edit/media/pictures.h"
#include "sim/weapon-profile.h"

struct _CaveDerivedPanel
{
  AdwBin parent_instance;

  GtkImage *portrait;
  GtkLabel *figures;
  GtkWidget *place;
  CaveForm *form;

  CaveWorkspace *workspace;
  CaveSwatches *swatches;
  gconstpointer definition;
  CaveTool tool; /* That places it. */
};

G_DEFINE_FINAL_TYPE (CaveDerivedPanel, cave_derived_panel, ADW_TYPE_BIN)

static void
show_kind (CaveDerivedPanel *self, const CaveEnemyKind *kind)
{
  int depth = cave_document_get_depth (cave_workspace_get_document (self->workspace));

  cave_label_printf (self->figures, _ ("At depth %d:\nhealth %.6g, damage %.6g,\nspeed %.3g"),
                     depth, kind->health + depth * kind->health_per_depth,
                     kind->damage + depth * kind->damage_per_depth,
                     kind->speed + depth * kind->speed_per_depth);
}

static void
show_figures (CaveDerivedPanel *self, gconstpointer resolved)
{
  if (resolved == NULL)
    cave_label_printf (self->figures, _ ("Its base is missing, or leads back to it"));
  else if (cave_record_is (resolved, &cave_enemy_kind_schema))
    show_kind (self, resolved);
  else if (cave_record_is (resolved, &cave_weapon_schema))
    {
      CaveWeaponProfile profile = cave_weapon_profile (resolved, NULL);

      cave_label_printf (self->figures, _ ("Up to %.0f damage a second, and %.0f tiles away"),
                         profile.damage_rate, profile.range);
    }
  else
    cave_label_printf (self->figures, "%s", cave_definition_title (resolved));
}

/* FALSE for a sort that no type of object is named by. */
static gboolean
find_tool (gconstpointer definition, CaveTool *tool)
{
  for (CaveObjectType type = 0; type < CAVE_N_OBJECT_TYPES; type++)
    if (cave_object_classes[type]->named_by != NULL &&
        cave_record_is (definition, cave_object_classes[type]->named_by->schema))
      {
        *tool = (CaveTool){ CAVE_TOOL_PLACE, .object = type, .name = cave_map_key (definition) };
        return TRUE;
      }

  return FALSE;
}

void
cave_derived_panel_show (GtkWidget *widget, gpointer definition)
{
  CaveDerivedPanel *self = CAVE_DERIVED_PANEL (widget);
  CaveDocument *document = cave_workspace_get_document (self->workspace);
  gconstpointer resolved;
  gboolean can_place;

  self->definition = definition;
  cave_form_show_derived (
    self->form, document, definition,
    definition != NULL ? cave_definition_new_base (cave_document_get_dungeon (document), definition)
                       : NULL);
  if (definition == NULL)
    return;

  resolved = cave_catalogue_find (cave_document_get_catalogue (document),
                                  cave_definition_schema (definition), cave_map_key (definition));
  can_place = find_tool (definition, &self->tool);
  if (can_place)
    cave_swatches_show (self->swatches, self->portrait, self->tool);

  cave_name_widget (self->place, cave_record_is (definition, &cave_item_schema)
                                   ? _ ("Place This Item")
                                   : _ ("Place This Kind"));
  gtk_widget_set_visible (self->place, can_place);
  gtk_widget_set_sensitive (self->place, resolved != NULL);
  show_figures (self, resolved);
}

static void
on_place_clicked (CaveDerivedPanel *self)
{
  CaveTool tool = *cave_workspace_get_tool (self->workspace);
  g_autoptr (CaveObject) object = cave_tool_new_object (&self->tool, cave_cell (0, 0));

  cave_tool_take_object (&tool, object);
  cave_workspace_set_tool (self->workspace, tool);
  gtk_widget_activate_action (GTK_WIDGET (self), "editor.focus-canvas", NULL);
}

static gboolean
wear (gpointer owner, const CavePicture *picture, GError **error)
{
  CaveDerivedPanel *self = owner;

  return cave_edit_dress (cave_workspace_get_document (self->workspace), self->definition, picture,
                          error);
}

static void
read_picture (gpointer owner, const char *path)
{
  cave_read_picture (owner, path, wear);
}

static void
cave_derived_panel_finalize (GObject *object)
{
  g_clear_object (&CAVE_DERIVED_PANEL (object)->swatches);
  g_clear_object (&CAVE_DERIVED_PANEL (object)->workspace);

  G_OBJECT_CLASS (cave_derived_panel_parent_class)->finalize (object);
}

static void
cave_derived_panel_class_init (CaveDerivedPanelClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->finalize = cave_derived_panel_finalize;

  g_type_ensure (CAVE_TYPE_FORM);
  gtk_widget_class_set_template_from_resource (widget_class, CAVE_UI ("derived-panel"));
  gtk_widget_class_bind_template_child (widget_class, CaveDerivedPanel, portrait);
  gtk_widget_class_bind_template_child (widget_class, CaveDerivedPanel, figures);
  gtk_widget_class_bind_template_child (widget_class, CaveDerivedPanel, place);
  gtk_widget_class_bind_template_child (widget_class, CaveDerivedPanel, form);
  gtk_widget_class_bind_template_callback (widget_class, on_place_clicked);
}

static void
cave_derived_panel_init (CaveDerivedPanel *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
  cave_accept_dropped_files (self, read_picture);
}

GtkWidget *
cave_derived_panel_new (CaveWorkspace *workspace, CaveSwatches *swatches)
{
  CaveDerivedPanel *self = g_object_new (CAVE_TYPE_DERIVED_PANEL, NULL);

  self->workspace = g_object_ref (workspace);
  self->swatches = g_object_ref (swatches);
  return GTK_WIDGET (self);
}
