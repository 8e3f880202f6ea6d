#include "app/editor/panels/links.h"

#include "dungeon/definitions/catalogue.h"

void
cave_line_link_to_tile (CaveLine *line, int floor, CaveCell cell)
{
  if (floor > 0)
    cave_line_set_action (line, "editor.show-tile", g_variant_new ("(iii)", floor, cell.x, cell.y));
}

void
cave_line_link_to_template (CaveLine *line, const char *name, CaveCell cell)
{
  cave_line_set_action (line, "editor.show-template",
                        g_variant_new ("(sii)", name, cell.x, cell.y));
}

void
cave_line_link_to_definition (CaveLine *line, const CaveSchema *schema, const char *name)
{
  if (schema != NULL)
    cave_line_set_action (line, "editor.show-definition",
                          g_variant_new ("(ss)", cave_sort_of (schema)->key, name));
}
