#include "app/editor/panels/link-list.h"

#include <glib/gi18n.h>

#include "app/common/widgets.h"
#include "dungeon/definitions/loot-table.h"

GtkWidget *
cave_link_row_new (const char *text, int floor, CaveCell cell, const CaveSchema *schema,
                   const char *name)
{
  GtkWidget *row = cave_plain_row_new (text, NULL);
  gboolean has_page = schema == &cave_loot_table_schema || schema == &cave_enemy_kind_schema;

  if (has_page)
    gtk_actionable_set_action_target (GTK_ACTIONABLE (row), "(bs)",
                                      schema == &cave_loot_table_schema, name);
  else if (floor > 0)
    gtk_actionable_set_action_target (GTK_ACTIONABLE (row), "(iii)", floor, cell.x, cell.y);
  else
    return row;

  gtk_actionable_set_action_name (GTK_ACTIONABLE (row),
                                  has_page ? "editor.show-definition" : "editor.show-tile");
  gtk_list_box_row_set_activatable (GTK_LIST_BOX_ROW (row), TRUE);
  return row;
}

GtkWidget *
cave_more_row_new (guint count)
{
  g_autofree char *text = g_strdup_printf (ngettext ("And %u more", "And %u more", count), count);

  return cave_plain_row_new (text, NULL);
}
