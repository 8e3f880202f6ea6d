#include "app/editor/definitions/loot-panel.h"

#include <glib/gi18n.h>

#include "app/common/row-list.h"
#include "app/common/toasts.h"
#include "app/common/widgets.h"
#include "app/editor/definitions/loot-row.h"
#include "app/editor/definitions/odds-view.h"
#include "app/forms/form.h"
#include "app/forms/inputs.h"
#include "edit/definitions.h"
#include "edit/flows/roles.h"

struct _CaveLootPanel
{
  AdwBin parent_instance;

  CaveForm *form;
  GtkListBox *entries;
  GtkBox *depth_box;
  GtkSpinButton *depth;
  CaveOddsView *odds;

  CaveWorkspace *workspace;
  CaveRowList *rows;
  CaveLootTable *table; /* May be NULL. */
  int floor_depth;      /* The depth follows the floor's whenever that changes. */
};

G_DEFINE_FINAL_TYPE (CaveLootPanel, cave_loot_panel, ADW_TYPE_BIN)

static guint
count_entries (gpointer owner)
{
  const CaveLootTable *table = CAVE_LOOT_PANEL (owner)->table;

  return table != NULL ? table->entries->len : 0;
}

static GtkWidget *
make_row (gpointer owner)
{
  return cave_loot_row_new (cave_workspace_get_document (CAVE_LOOT_PANEL (owner)->workspace));
}

static void
show_row (gpointer owner, GtkWidget *row, guint index)
{
  CaveLootPanel *self = owner;

  cave_loot_row_show (CAVE_LOOT_ROW (row), self->table, self->table->entries->pdata[index],
                      cave_spinner_get (self->depth).integer);
}

static void
refresh (CaveLootPanel *self)
{
  /* A row that loses the focus as it goes must not write to an entry that has gone. */
  for (guint i = count_entries (self); i < cave_row_list_count (self->rows); i++)
    cave_loot_row_show (cave_row_list_get (self->rows, i), NULL, NULL, 0);

  cave_row_list_update (self->rows);
  gtk_widget_set_visible (GTK_WIDGET (self->entries), count_entries (self) > 0);
  cave_form_show (self->form, cave_workspace_get_document (self->workspace), self->table);
  if (self->table != NULL)
    cave_odds_view_show (self->odds, self->table->name, cave_spinner_get (self->depth).integer);
}

static void
show (GtkWidget *widget, gpointer table)
{
  CaveLootPanel *self = CAVE_LOOT_PANEL (widget);
  int depth = cave_document_get_depth (cave_workspace_get_document (self->workspace));

  self->table = table;
  if (depth != self->floor_depth)
    cave_spinner_show (self->depth, (CaveValue){ .integer = depth });

  self->floor_depth = depth;
  refresh (self);
}

static void
on_add_entry (GtkWidget *widget, const char *action, GVariant *parameter)
{
  CaveLootPanel *self = CAVE_LOOT_PANEL (widget);

  if (self->table != NULL &&
      !cave_edit_add_entry (cave_workspace_get_document (self->workspace), self->table))
    cave_show_toast (self,
                     cave_toast_new (_ ("A table holds up to %d entries"), CAVE_MOST_LOOT_ENTRIES));
}

static void
cave_loot_panel_finalize (GObject *object)
{
  g_clear_object (&CAVE_LOOT_PANEL (object)->workspace);

  G_OBJECT_CLASS (cave_loot_panel_parent_class)->finalize (object);
}

static void
cave_loot_panel_class_init (CaveLootPanelClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->finalize = cave_loot_panel_finalize;
  gtk_widget_class_install_action (widget_class, "loot.add-entry", NULL, on_add_entry);

  g_type_ensure (CAVE_TYPE_FORM);
  g_type_ensure (CAVE_TYPE_ODDS_VIEW);
  gtk_widget_class_set_template_from_resource (widget_class, CAVE_UI ("loot-panel"));
  gtk_widget_class_bind_template_child (widget_class, CaveLootPanel, form);
  gtk_widget_class_bind_template_child (widget_class, CaveLootPanel, entries);
  gtk_widget_class_bind_template_child (widget_class, CaveLootPanel, depth_box);
  gtk_widget_class_bind_template_child (widget_class, CaveLootPanel, odds);
}

static void
cave_loot_panel_init (CaveLootPanel *self)
{
  static const CaveField depth = { .type = CAVE_FIELD_INTEGER,
                                   CAVE_RANGE (1, CAVE_DEEPEST),
                                   .label = N_ ("Odds at Depth") };
  static const CaveRowClass rows = { count_entries, make_row, show_row };

  gtk_widget_init_template (GTK_WIDGET (self));
  self->rows = cave_row_list_for_list_box (self->entries, &rows, self);
  self->depth = cave_spinner_new (&depth);
  cave_spinner_follow_typing (self->depth);
  gtk_box_append (self->depth_box, GTK_WIDGET (self->depth));
  g_signal_connect_object (self->depth, "value-changed", G_CALLBACK (refresh), self,
                           G_CONNECT_SWAPPED);
}

static GtkWidget *
new_editor (CaveWorkspace *workspace, CaveSwatches *swatches)
{
  CaveLootPanel *self = g_object_new (CAVE_TYPE_LOOT_PANEL, NULL);

  self->workspace = g_object_ref (workspace);
  cave_odds_view_bind (self->odds, cave_workspace_get_document (workspace), swatches);
  return GTK_WIDGET (self);
}

const CaveDefinitionType cave_loot_tables_type = {
  .schema = &cave_loot_table_schema,
  .action_group = "loot",
  .noun = "table",
  .chooser = N_ ("Loot Table"),
  .add = N_ ("Add Table"),
  .rename = N_ ("Rename Table"),
  .remove = N_ ("Delete Table"),
  .empty_icon = "cave-dice-symbolic",
  .empty_title = N_ ("No Loot Tables"),
  .empty_text = N_ ("A table decides what enemies drop and which pickups appear"),
  .empty_button = N_ ("Add a Table"),
  .add_heading = N_ ("New Loot Table"),
  .remove_heading = N_ ("Delete a Table That Is in Use?"),
  .unused = N_ ("Not used yet. Choose it for the drops of an enemy, a chest or a kind, or in a "
                "generator or timed spawns."),
  .new_editor = new_editor,
  .show = show,
};
