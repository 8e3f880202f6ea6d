#include "app/editor/definitions/theme-panel.h"

#include <glib/gi18n.h>

#include "app/common/widgets.h"
#include "app/forms/form.h"
#include "edit/definitions.h"

#define CAVE_TYPE_THEME_PANEL (cave_theme_panel_get_type ())
G_DECLARE_FINAL_TYPE (CaveThemePanel, cave_theme_panel, CAVE, THEME_PANEL, AdwBin)

struct _CaveThemePanel
{
  AdwBin parent_instance;

  CaveForm *form;
  GtkWidget *use;

  CaveWorkspace *workspace;
  const char *name;
};

G_DEFINE_FINAL_TYPE (CaveThemePanel, cave_theme_panel, ADW_TYPE_BIN)

/* A template takes the theme of the floor that it is laid on. */
static gboolean
can_use (CaveWorkspace *workspace, const char *name)
{
  const CaveFloor *floor = cave_workspace_get_floor (workspace);

  return cave_record_field (floor, "own_theme") != NULL && floor->own_theme != name;
}

static void
use (CaveWorkspace *workspace, const char *name)
{
  if (can_use (workspace, name))
    cave_document_set (cave_workspace_get_document (workspace),
                       cave_workspace_get_floor (workspace), "own_theme",
                       (CaveValue){ .name = name });
}

static void
on_use_clicked (CaveThemePanel *self)
{
  cave_give_up_focus (self->use);
  use (self->workspace, self->name);
}

static void
show (GtkWidget *widget, gpointer theme)
{
  CaveThemePanel *self = CAVE_THEME_PANEL (widget);

  self->name = theme != NULL ? cave_map_key (theme) : NULL;
  cave_form_show (self->form, cave_workspace_get_document (self->workspace), theme);
  gtk_widget_set_visible (self->use, can_use (self->workspace, self->name));
}

/* It begins as the floor's, and takes its place, so that the canvas shows each change. */
static gpointer
define (CaveWorkspace *workspace, const char *name, GError **error)
{
  CaveDocument *document = cave_workspace_get_document (workspace);
  CaveTheme base = cave_floor_base_theme (cave_workspace_get_floor (workspace),
                                          cave_document_get_catalogue (document));
  gpointer theme;

  cave_document_begin (document);
  theme = cave_edit_define (document, &cave_own_theme_schema, name, NULL, error);
  if (theme != NULL)
    {
      cave_document_set (document, theme, "based_on", (CaveValue){ .integer = (int) base });
      use (workspace, cave_map_key (theme));
    }
  cave_document_end (document);
  return theme;
}

static void
cave_theme_panel_finalize (GObject *object)
{
  g_clear_object (&CAVE_THEME_PANEL (object)->workspace);

  G_OBJECT_CLASS (cave_theme_panel_parent_class)->finalize (object);
}

static void
cave_theme_panel_class_init (CaveThemePanelClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->finalize = cave_theme_panel_finalize;

  g_type_ensure (CAVE_TYPE_FORM);
  gtk_widget_class_set_template_from_resource (widget_class, CAVE_UI ("theme-panel"));
  gtk_widget_class_bind_template_child (widget_class, CaveThemePanel, form);
  gtk_widget_class_bind_template_child (widget_class, CaveThemePanel, use);
  gtk_widget_class_bind_template_callback (widget_class, on_use_clicked);
}

static void
cave_theme_panel_init (CaveThemePanel *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
}

static GtkWidget *
new_panel (CaveWorkspace *workspace, CaveSwatches *swatches)
{
  CaveThemePanel *self = g_object_new (CAVE_TYPE_THEME_PANEL, NULL);

  self->workspace = g_object_ref (workspace);
  return GTK_WIDGET (self);
}

const CaveDefinitionType cave_themes_type = {
  .schema = &cave_own_theme_schema,
  .action_group = "theme",
  .noun = "theme",
  .chooser = N_ ("Own Theme"),
  .add = N_ ("Add Theme"),
  .rename = N_ ("Rename Theme"),
  .remove = N_ ("Delete Theme"),
  .empty_icon = "cave-fill-symbolic",
  .empty_title = N_ ("No Themes of Your Own"),
  .empty_text = N_ ("Start from this floor’s theme, and give it other colours and another light"),
  .empty_button = N_ ("Derive a Theme"),
  .add_heading = N_ ("New Theme"),
  .remove_heading = N_ ("Delete a Theme That Is in Use?"),
  .unused = N_ ("Not used yet. Choose it as a floor’s own theme."),
  .new_editor = new_panel,
  .show = show,
  .define = define,
};
