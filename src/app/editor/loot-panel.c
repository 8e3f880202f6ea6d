#include "app/editor/loot-panel.h"

#include <glib/gi18n.h>

#include "app/dialogs.h"
#include "app/editor/form.h"
#include "app/editor/inputs.h"
#include "app/editor/loot-row.h"
#include "app/widgets.h"
#include "edit/tables.h"

struct _CaveLootPanel
{
  AdwBin parent_instance;

  GtkStack *stack;
  AdwBin *chooser_bin;
  GtkDropDown *chooser;
  CaveForm *form;
  GtkListBox *entries;
  GtkLabel *odds_title, *uses;

  CaveWorkspace *workspace;
  CaveLootTable *table; /* NULL if the dungeon has none. */
  gboolean is_refreshing;
};

G_DEFINE_FINAL_TYPE (CaveLootPanel, cave_loot_panel, ADW_TYPE_BIN)

static CaveDocument *
document_of (CaveLootPanel *self)
{
  return cave_workspace_get_document (self->workspace);
}

static CaveDungeon *
dungeon_of (CaveLootPanel *self)
{
  return cave_document_get_dungeon (document_of (self));
}

/* Rows are reused, so that the one being typed in keeps the focus. */
static void
show_entries (CaveLootPanel *self, int depth)
{
  int count = self->table != NULL ? (int) self->table->entries->len : 0;
  GtkListBoxRow *row;

  while ((row = gtk_list_box_get_row_at_index (self->entries, count)) != NULL)
    {
      cave_loot_row_show (CAVE_LOOT_ROW (row), NULL, NULL, 0);
      cave_list_box_remove (self->entries, row);
    }

  for (int i = 0; i < count; i++)
    {
      if (gtk_list_box_get_row_at_index (self->entries, i) == NULL)
        gtk_list_box_append (self->entries, cave_loot_row_new (document_of (self)));

      cave_loot_row_show (CAVE_LOOT_ROW (gtk_list_box_get_row_at_index (self->entries, i)),
                          self->table, self->table->entries->pdata[i], depth);
    }

  gtk_widget_set_visible (GTK_WIDGET (self->entries), count > 0);
}

static void
show_uses (CaveLootPanel *self)
{
  int uses = cave_count_table_uses (dungeon_of (self), self->table);

  if (uses == 0)
    cave_label_printf (self->uses,
                       _ ("Not used yet. Choose it for an enemy’s drops, a generator or "
                          "timed pickups, on the Floor page."));
  else
    cave_label_printf (self->uses,
                       ngettext ("Used in %d place.", "Used in %d places.", (gulong) uses), uses);
}

static void
refresh (CaveLootPanel *self)
{
  GPtrArray *tables = dungeon_of (self)->loot_tables;
  g_autoptr (GPtrArray) names = g_ptr_array_new_null_terminated (1, NULL, TRUE);
  int depth =
    cave_dungeon_depth (dungeon_of (self), cave_workspace_get_floor_number (self->workspace));
  guint index = 0;

  if (!g_ptr_array_find (tables, self->table, &index))
    self->table = tables->len > 0 ? tables->pdata[0] : NULL;

  for (guint i = 0; i < tables->len; i++)
    g_ptr_array_add (names, (gpointer) cave_map_key (tables->pdata[i]));

  self->is_refreshing = TRUE;
  cave_chooser_show (self->chooser, (const char *const *) names->pdata, index);
  self->is_refreshing = FALSE;

  cave_form_show (self->form, document_of (self), self->table);
  show_entries (self, depth);
  cave_label_printf (self->odds_title, _ ("Weights, and Odds at Depth %d"), depth);
  gtk_stack_set_visible_child_name (self->stack, self->table != NULL ? "table" : "empty");
  if (self->table != NULL)
    show_uses (self);
}

static void
on_table_chosen (CaveLootPanel *self)
{
  GPtrArray *tables = dungeon_of (self)->loot_tables;
  guint index = gtk_drop_down_get_selected (self->chooser);

  if (self->is_refreshing || index >= tables->len)
    return;

  self->table = tables->pdata[index];
  refresh (self);
}

static void
add_table (gpointer owner, const char *answer, const char *name)
{
  CaveLootPanel *self = owner;
  g_autoptr (GError) error = NULL;
  CaveLootTable *table = cave_edit_add_table (document_of (self), name, &error);

  if (table == NULL)
    {
      cave_show_toast (self, cave_toast_new ("%s", error->message));
      return;
    }

  self->table = table;
  refresh (self);
}

static void
on_add_table (GtkWidget *widget, const char *action, GVariant *parameter)
{
  g_autofree char *name =
    g_strdup_printf ("loot-%u", dungeon_of (CAVE_LOOT_PANEL (widget))->loot_tables->len + 1);

  cave_ask (widget,
            &(CaveQuestion){ _ ("New Loot Table"),
                             NULL,
                             { { "add", _ ("_Add"), ADW_RESPONSE_SUGGESTED } },
                             name,
                             CAVE_LONGEST_NAME },
            add_table);
}

static void
remove_table (gpointer owner, const char *answer, const char *text)
{
  CaveLootPanel *self = owner;

  cave_document_remove (document_of (self), dungeon_of (self), "loot_tables", self->table);
}

static void
on_remove_table (GtkWidget *widget, const char *action, GVariant *parameter)
{
  CaveLootPanel *self = CAVE_LOOT_PANEL (widget);

  if (cave_count_table_uses (dungeon_of (self), self->table) == 0)
    remove_table (self, NULL, NULL);
  else
    cave_ask (self,
              &(CaveQuestion){ _ ("Delete a Table That Is in Use?"),
                               _ ("Whatever names it will be listed as a problem."),
                               { { "delete", _ ("_Delete"), ADW_RESPONSE_DESTRUCTIVE } } },
              remove_table);
}

static void
on_add_entry (GtkWidget *widget, const char *action, GVariant *parameter)
{
  CaveLootPanel *self = CAVE_LOOT_PANEL (widget);

  if (!cave_edit_add_entry (document_of (self), self->table))
    cave_show_toast (self,
                     cave_toast_new (_ ("A table holds up to %d entries"), CAVE_MOST_LOOT_ENTRIES));
}

void
cave_loot_panel_bind (CaveLootPanel *self, CaveWorkspace *workspace)
{
  self->workspace = g_object_ref (workspace);
  g_signal_connect_object (self->chooser, "notify::selected", G_CALLBACK (on_table_chosen), self,
                           G_CONNECT_SWAPPED);
  cave_follow (workspace, self, G_CALLBACK (refresh));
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

  gtk_widget_class_install_action (widget_class, "loot.add-table", NULL, on_add_table);
  gtk_widget_class_install_action (widget_class, "loot.remove-table", NULL, on_remove_table);
  gtk_widget_class_install_action (widget_class, "loot.add-entry", NULL, on_add_entry);

  g_type_ensure (CAVE_TYPE_FORM);
  gtk_widget_class_set_template_from_resource (widget_class, CAVE_UI ("loot-panel"));
  gtk_widget_class_bind_template_child (widget_class, CaveLootPanel, stack);
  gtk_widget_class_bind_template_child (widget_class, CaveLootPanel, chooser_bin);
  gtk_widget_class_bind_template_child (widget_class, CaveLootPanel, form);
  gtk_widget_class_bind_template_child (widget_class, CaveLootPanel, entries);
  gtk_widget_class_bind_template_child (widget_class, CaveLootPanel, odds_title);
  gtk_widget_class_bind_template_child (widget_class, CaveLootPanel, uses);
}

static void
cave_loot_panel_init (CaveLootPanel *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
  self->chooser = cave_chooser_new (_ ("Loot Table"));
  adw_bin_set_child (self->chooser_bin, GTK_WIDGET (self->chooser));
}
