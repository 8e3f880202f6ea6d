#include "edit/floors.h"

#include "dungeon/shipped.h"

void
cave_edit_set_area (CaveDocument *document, gpointer record, CaveArea area)
{
  cave_document_begin (document);
  cave_document_set (document, record, "x", (CaveValue){ .integer = area.x });
  cave_document_set (document, record, "y", (CaveValue){ .integer = area.y });
  cave_document_set (document, record, "width", (CaveValue){ .integer = area.width });
  cave_document_set (document, record, "height", (CaveValue){ .integer = area.height });
  cave_document_end (document);
}

void
cave_edit_toggle_stop (CaveDocument *document, CaveObject *enemy, CaveCell cell)
{
  int before = enemy->route != NULL ? enemy->route->count : 0, count = 0;
  CaveCell stops[CAVE_LONGEST_ROUTE];

  for (int i = 0; i < before; i++)
    if (!cave_cell_equal (enemy->route->stops[i], cell))
      stops[count++] = enemy->route->stops[i];

  if (count == CAVE_LONGEST_ROUTE)
    return;

  if (count == before)
    stops[count++] = cell;

  cave_document_set (document, enemy, "route",
                     (CaveValue){ .pointer = count > 0 ? cave_route_new (stops, count) : NULL });
}

void
cave_edit_weigh_kind (CaveDocument *document, CaveGenerator *generator, const char *kind,
                      double weight)
{
  cave_document_begin (document);

  for (guint i = generator->mix->len; i > 0; i--)
    if (((CaveShare *) generator->mix->pdata[i - 1])->kind == kind)
      {
        if (weight > 0)
          cave_document_set (document, generator->mix->pdata[i - 1], "weight",
                             (CaveValue){ .number = weight });
        else
          cave_document_remove (document, generator, "mix", generator->mix->pdata[i - 1]);

        weight = 0;
      }

  if (weight > 0)
    cave_document_insert (document, generator, "mix", G_MAXUINT, cave_share_new (kind, weight));

  cave_document_end (document);
}

void
cave_edit_resize_floor (CaveDocument *document, CaveFloor *floor, int width, int height)
{
  CaveGrid *grid;

  if (width == floor->tiles->width && height == floor->tiles->height)
    return;

  grid = cave_grid_new (width, height, CAVE_TILE_WALL);
  for (int y = 0; y < height; y++)
    for (int x = 0; x < width; x++)
      cave_grid_set (grid, cave_cell (x, y), cave_grid_get (floor->tiles, cave_cell (x, y)));

  cave_document_begin (document);
  cave_document_set (document, floor, "tiles", (CaveValue){ .pointer = grid });
  for (guint i = floor->objects->len; i > 0; i--)
    {
      const CaveObject *object = floor->objects->pdata[i - 1];

      if (!cave_grid_contains (grid, object->cell))
        cave_document_remove (document, floor, "objects", object);
    }

  for (guint i = floor->rooms->len; i > 0; i--)
    {
      CaveRoom *room = floor->rooms->pdata[i - 1];

      if (cave_areas_meet (room->area, cave_grid_area (grid)))
        cave_edit_set_area (document, room, cave_area_overlap (room->area, cave_grid_area (grid)));
      else
        cave_document_remove (document, floor, "rooms", room);
    }
  cave_document_end (document);
}

static void
copy_field (CaveDocument *document, gpointer to, gconstpointer from, const char *key)
{
  const CaveField *field = cave_record_field (from, key);

  cave_document_set (document, to, key, cave_value_copy (field, cave_field_get (field, from)));
}

void
cave_edit_paint_generated (CaveDocument *document, CaveFloor *floor, const CaveFloor *painted)
{
  cave_document_begin (document);
  copy_field (document, floor, painted, "generator");
  copy_field (document, floor, painted, "tiles");
  copy_field (document, floor, painted, "rooms");
  copy_field (document, floor, painted, "objects");
  cave_document_end (document);
}

void
cave_edit_set_spawning (CaveDocument *document, CaveFloor *floor, gboolean on)
{
  g_autoptr (CaveDungeon) model = NULL;

  if (on == (floor->spawning != NULL))
    return;

  if (!on)
    {
      cave_document_set (document, floor, "spawning", (CaveValue){ .pointer = NULL });
      return;
    }

  model = cave_dungeon_load (CAVE_DEFAULT_DUNGEON, NULL, NULL);
  copy_field (document, floor, cave_dungeon_floor (model, 1), "spawning");
}
