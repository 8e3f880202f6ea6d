#include "edit/floors.h"

#include "dungeon/shipped.h"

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
