#include "edit/clip.h"

#include <glib/gi18n.h>

#include "dungeon/extract.h"

gboolean
cave_clip_takes (CaveArea area, gconstpointer part)
{
  return cave_area_holds (area, cave_part_area (part));
}

static gboolean
is_on_grid (gpointer part, gpointer grid)
{
  return cave_clip_takes (cave_grid_area (grid), part);
}

CaveFloor *
cave_clip_new (const CaveFloor *floor, CaveArea area)
{
  CaveGrid *tiles = cave_grid_cut (floor->tiles, area);
  CaveFloor *self = cave_floor_copy_parts (
    floor, cave_transform_to_corner (cave_area_corner (area)), is_on_grid, tiles);

  self->view = floor->view;
  self->tiles = tiles;
  return self;
}

CaveArea
cave_clip_centred (const CaveFloor *self, CaveCell cell)
{
  const CaveGrid *tiles = self->tiles;

  return (CaveArea){ cell.x - tiles->width / 2, cell.y - tiles->height / 2, tiles->width,
                     tiles->height };
}

/* A file has no negative places, so a stop before the clip's corner goes round to the far end. */
static CaveStopFate
wrap (CaveCell *stop, gconstpointer grid)
{
  stop->x = (stop->x % CAVE_LONGEST_SIDE + CAVE_LONGEST_SIDE) % CAVE_LONGEST_SIDE;
  stop->y = (stop->y % CAVE_LONGEST_SIDE + CAVE_LONGEST_SIDE) % CAVE_LONGEST_SIDE;
  return CAVE_STOP_KEEP;
}

static CaveStopFate
unwrap (CaveCell *stop, gconstpointer grid)
{
  const CaveGrid *tiles = grid;

  if (stop->x >= (tiles->width + CAVE_LONGEST_SIDE) / 2)
    stop->x -= CAVE_LONGEST_SIDE;
  if (stop->y >= (tiles->height + CAVE_LONGEST_SIDE) / 2)
    stop->y -= CAVE_LONGEST_SIDE;

  return CAVE_STOP_KEEP;
}

static void
revise_stops (CaveFloor *clip, CaveStopFunc func)
{
  for (guint i = 0; i < cave_floor_count_parts (clip); i++)
    cave_part_revise_stops (cave_floor_part (clip, i), func, clip->tiles);
}

char *
cave_clip_to_text (const CaveFloor *self, const CaveDungeon *from)
{
  CaveFloor *copy = cave_record_copy (self);
  g_autoptr (CaveDungeon) dungeon = cave_dungeon_extract (from, copy);
  g_autoptr (GBytes) bytes = NULL;

  revise_stops (copy, wrap);
  bytes = cave_record_serialize (dungeon);
  return g_strndup (g_bytes_get_data (bytes, NULL), g_bytes_get_size (bytes));
}

CaveDungeon *
cave_clip_from_text (const char *text, GError **error)
{
  g_autoptr (GBytes) bytes = g_bytes_new_static (text, strlen (text));
  g_autoptr (CaveDungeon) dungeon = cave_record_parse (&cave_dungeon_schema, bytes, NULL, NULL);

  if (dungeon != NULL && cave_dungeon_floor (dungeon, 1)->tiles != NULL)
    {
      revise_stops (cave_dungeon_floor (dungeon, 1), unwrap);
      return g_steal_pointer (&dungeon);
    }

  g_set_error_literal (error, CAVE_ERROR, CAVE_ERROR_INVALID,
                       _ ("The clipboard holds no piece of a floor"));
  return NULL;
}
