#include "dungeon/tiles/grid.h"

#include <glib/gi18n.h>
#include <json-glib/json-glib.h>

#include "base/hash.h"
#include "base/schema/schema-export.h"
#include "base/text.h"

static const char symbols[] = CAVE_TILE_SYMBOLS;

const char *const cave_tile_names[] = { "wall", "open", "river", "spikes",
                                        "lava", "ice",  "ledge", NULL };
const char *const cave_tile_labels[] = { N_ ("Wall"), N_ ("Ground"), N_ ("River"), N_ ("Spikes"),
                                         N_ ("Lava"), N_ ("Ice"),    N_ ("Ledge"), NULL };

const char *
cave_tile_title (CaveTile tile, gboolean is_side_on)
{
  return tile == CAVE_TILE_OPEN && is_side_on ? _ ("Air") : _ (cave_tile_labels[tile]);
}

CaveGrid *
cave_grid_new (int width, int height, CaveTile fill)
{
  CaveGrid *self = g_malloc (sizeof *self + (gsize) width * (gsize) height);

  self->width = width;
  self->height = height;
  memset (self->tiles, (int) fill, cave_grid_count (self));
  return self;
}

CaveGrid *
cave_grid_new_room (int width, int height)
{
  CaveGrid *self = cave_grid_new (width, height, CAVE_TILE_WALL);

  cave_grid_fill (self, cave_area_grown (cave_grid_area (self), -1), CAVE_TILE_OPEN);

  return self;
}

CaveGrid *
cave_grid_copy (const CaveGrid *self)
{
  return g_memdup2 (self, sizeof *self + cave_grid_count (self));
}

CaveGrid *
cave_grid_cut (const CaveGrid *self, CaveArea area)
{
  CaveGrid *cut = cave_grid_new (area.width, area.height, CAVE_TILE_WALL);

  CAVE_FOREACH_CELL (cell, area)
    cave_grid_set (cut, cave_cell_sub (cell, cave_area_corner (area)), cave_grid_get (self, cell));

  return cut;
}

CaveGrid *
cave_grid_copy_drained (const CaveGrid *self)
{
  CaveGrid *drained = cave_grid_copy (self);

  for (gsize i = 0; i < cave_grid_count (self); i++)
    if (drained->tiles[i] == CAVE_TILE_LAVA)
      drained->tiles[i] = CAVE_TILE_OPEN;

  return drained;
}

void
cave_grid_fill (CaveGrid *self, CaveArea area, CaveTile tile)
{
  CAVE_FOREACH_CELL (cell, area)
    cave_grid_set (self, cell, tile);
}

CaveArea
cave_grid_open_area (const CaveGrid *self)
{
  CaveCell first = { self->width, self->height }, last = { -1, -1 };

  for (int y = 0; y < self->height; y++)
    for (int x = 0; x < self->width; x++)
      if (cave_grid_get (self, cave_cell (x, y)) != CAVE_TILE_WALL)
        {
          first = cave_cell (MIN (first.x, x), MIN (first.y, y));
          last = cave_cell (MAX (last.x, x), y);
        }

  if (last.x < 0)
    return (CaveArea){ 0, 0, self->width, self->height };

  return (CaveArea){ first.x, first.y, last.x - first.x + 1, last.y - first.y + 1 };
}

static gboolean
explain_row (CaveReader *reader, const char *row, int width, gsize known)
{
  glong length = g_utf8_strlen (row, -1);
  g_autofree char *character = NULL;
  g_autofree char *shown = NULL;

  if (length == 0)
    return cave_reader_fail (reader, _ ("a row needs at least one tile"));
  if (length != width)
    return cave_reader_fail (reader, _ ("this row is %ld long, but the first is %d"), length,
                             width);

  character = g_utf8_substring (row + known, 0, 1);
  shown = cave_excerpt (character);
  return cave_reader_fail (reader, _ ("unknown tile “%s” at x = %d; the tiles are %s"), shown,
                           (int) known, symbols);
}

static gboolean
read_row (CaveReader *reader, CaveGrid *grid, int y, const char *row)
{
  gsize known = strspn (row, " " CAVE_TILE_SYMBOLS);
  guint8 *tiles = grid->tiles + (gsize) y * (gsize) grid->width;
  guint8 meanings[G_MAXUINT8 + 1] = { [' '] = CAVE_TILE_OPEN };

  if (known == 0 || known != (gsize) grid->width || row[known] != '\0')
    return explain_row (reader, row, grid->width, known);

  for (CaveTile tile = 0; tile < CAVE_N_TILES; tile++)
    meanings[(guchar) symbols[tile]] = (guint8) tile;
  for (gsize x = 0; x < known; x++)
    tiles[x] = meanings[(guchar) row[x]];

  return TRUE;
}

static gpointer
read_grid (CaveReader *reader, JsonNode *node)
{
  JsonArray *rows = cave_reader_array (reader, node, 1, CAVE_LONGEST_SIDE);
  g_autoptr (CaveGrid) grid = NULL;

  for (guint y = 0; rows != NULL && y < json_array_get_length (rows); y++)
    {
      gsize mark = cave_reader_enter_index (reader, y);
      const char *row =
        cave_reader_text (reader, json_array_get_element (rows, y), CAVE_LONGEST_SIDE);

      if (row == NULL)
        return NULL;
      if (grid == NULL)
        grid = cave_grid_new ((int) g_utf8_strlen (row, -1), (int) json_array_get_length (rows),
                              CAVE_TILE_WALL);
      if (!read_row (reader, grid, (int) y, row))
        return NULL;

      cave_reader_leave (reader, mark);
    }

  return g_steal_pointer (&grid);
}

static void
write_grid (CaveWriter *writer, const char *key, gconstpointer value)
{
  const CaveGrid *grid = value;
  char row[CAVE_LONGEST_SIDE + 1] = "";

  cave_writer_begin_array (writer, key, CAVE_LAYOUT_BLOCK);
  for (int y = 0; y < grid->height; y++)
    {
      const guint8 *tiles = grid->tiles + cave_grid_index (grid, cave_cell (0, y));

      for (int x = 0, width = grid->width; x < width; x++)
        row[x] = symbols[tiles[x]];
      cave_writer_text (writer, NULL, row);
    }
  cave_writer_end_array (writer);
}

static gpointer
copy_grid (gconstpointer value)
{
  return cave_grid_copy (value);
}

static guint64
hash_grid (guint64 hash, gconstpointer value)
{
  const CaveGrid *grid = value;

  return cave_hash_add_bytes (cave_hash_add (hash, (guint64) grid->width), grid->tiles,
                              cave_grid_count (grid));
}

static void
describe_grid (CaveWriter *writer)
{
  cave_describe_array (writer, 1, CAVE_LONGEST_SIDE);
  cave_writer_begin_object (writer, "items", CAVE_LAYOUT_LINE);
  cave_writer_text (writer, "type", "string");
  cave_writer_text (writer, "pattern", "^[ " CAVE_TILE_SYMBOLS "]+$");
  cave_writer_number (writer, "maxLength", CAVE_LONGEST_SIDE);
  cave_writer_end_object (writer);
}

const CaveCodec cave_grid_codec = { read_grid, write_grid, copy_grid,
                                    hash_grid, g_free,     describe_grid };
