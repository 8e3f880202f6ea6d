#include <glib/gi18n.h>

#include "tiled/map.h"
#include "tiled/meanings.h"
#include "tiled/tmx-reader.h"

#define MOST_WARNINGS 50
#define MOST_LISTED 100

typedef struct
{
  const CaveTiledMap *map;
  const CaveMeaning **meanings; /* By a piece's number; NULL where it has none. */
  CaveReader *reader;
  CaveTiledCost spent;
  gsize n_cells;
  CaveArea bounds; /* The map's tiles that become the floor. */
  CaveFloor *floor;
} Builder;

gboolean
cave_tiled_check_size (CaveReader *reader, CaveArea area)
{
  return MAX (area.width, area.height) <= CAVE_LONGEST_SIDE ||
         cave_reader_fail (reader, _ ("the map spans %d × %d tiles, over the limit of %d × %d"),
                           area.width, area.height, CAVE_LONGEST_SIDE, CAVE_LONGEST_SIDE);
}

gboolean
cave_tiled_count_cells (CaveReader *reader, gsize *n_cells, CaveArea area)
{
  *n_cells += (gsize) area.width * (gsize) area.height;

  return *n_cells <= (gsize) CAVE_TILED_MOST_CELLS ||
         cave_reader_fail (reader, _ ("the layers are over the limit of %d tiles in all"),
                           CAVE_TILED_MOST_CELLS);
}

static const CaveMeaning *
choose_meaning (const CaveTiledPiece *piece, GHashTable *chosen)
{
  const char *word = chosen != NULL ? g_hash_table_lookup (chosen, piece->id) : NULL;

  return cave_meaning_find (word != NULL ? word : piece->meaning);
}

static void
warn_of_unnamed (const Builder *self, GPtrArray *warnings)
{
  g_autoptr (GString) list = g_string_new (NULL);
  guint count = 0;

  for (guint i = 0; i < self->map->used->len; i++)
    {
      const CaveMapPiece *piece = self->map->used->pdata[i];

      if (self->meanings[piece->number] != NULL || ++count > MOST_LISTED)
        continue;

      g_string_append_printf (list, "%s%s", count > 1 ? ", " : "", piece->public.id);
      if (piece->tileset != NULL && piece->public.class_name != NULL)
        g_string_append_printf (list, " (%s)", piece->public.class_name);
    }

  if (count > MOST_LISTED)
    g_string_append (list, ", …");
  if (count > 0)
    g_ptr_array_add (
      warnings,
      g_strdup_printf (
        ngettext ("%u tile or class has no meaning, and is left as open ground: %s",
                  "%u tiles or classes have no meaning, and are left as open ground: %s", count),
        count, list->str));
}

static const CaveMeaning *
meaning_of (const Builder *self, guint16 number)
{
  const CaveMeaning *meaning = self->meanings[number];

  return meaning != NULL && meaning->role != CAVE_ROLE_NOTHING ? meaning : NULL;
}

/* An infinite map is cut to its tiles, and the objects that mean something. */
static CaveArea
find_bounds (const Builder *self)
{
  CaveArea bounds = self->map->painted;

  if (!self->map->is_infinite)
    return self->map->stated;

  for (guint i = 0; i < self->map->marks->len; i++)
    {
      const CaveMapMark *mark = self->map->marks->pdata[i];

      if (mark->piece != NULL && meaning_of (self, mark->piece->number) != NULL)
        bounds = cave_tiled_extend (bounds, mark->area);
    }

  return cave_area_is_empty (bounds) ? cave_cell_area (cave_cell (0, 0)) : bounds;
}

static gpointer
read_record (Builder *self, const CaveSchema *schema, JsonObject *members)
{
  g_autoptr (JsonNode) node = json_node_init_object (json_node_alloc (), members);
  gpointer record;

  if (json_object_get_size (members) > CAVE_MOST_KEYS)
    {
      cave_reader_fail (self->reader, _ ("this object is over the limit of %d keys"),
                        CAVE_MOST_KEYS);
      return NULL;
    }

  /* Thousands of objects can inherit the same unknown key. */
  if (self->reader->warnings != NULL && self->reader->warnings->len >= MOST_WARNINGS)
    self->reader->warnings = NULL;

  record = cave_record_read (self->reader, schema, node);
  /* Those that its properties were opened as. */
  cave_pieces_close_after (self->reader->pieces, 0);
  return record;
}

static gboolean
apply (Builder *self, const GArray *properties, const CaveSchema *schema, JsonObject *members)
{
  return cave_tiled_apply_properties (self->reader, properties, schema, members, &self->spent);
}

/* A route that is a number refers to the polygon or the line with that id; 0 is none. */
static gboolean
trace_route (Builder *self, JsonObject *members)
{
  JsonNode *node = json_object_get_member (members, "route");
  const GArray *stops;
  JsonArray *route;
  int id = 0;

  if (node == NULL || !JSON_NODE_HOLDS_VALUE (node))
    return TRUE;
  if (!cave_tiled_get_integer (self->reader, members, "route", 0, G_MAXINT, &id))
    return FALSE;

  json_object_remove_member (members, "route");
  if (id == 0)
    return TRUE;

  stops = g_hash_table_lookup (self->map->shapes, GINT_TO_POINTER (id));
  if (stops == NULL)
    return cave_reader_fail (self->reader, _ ("its route, object %d, is not a polygon or a line"),
                             id);
  if (!cave_tiled_spend (&self->spent, (CaveTiledCost){ .parts = 3 * stops->len },
                         self->reader->error))
    return FALSE;

  route = json_array_new ();
  json_object_set_array_member (members, "route", route);

  for (guint i = 0; i < stops->len; i++)
    {
      JsonArray *pair = json_array_new ();

      json_array_add_int_element (pair, g_array_index (stops, CaveCell, i).x - self->bounds.x);
      json_array_add_int_element (pair, g_array_index (stops, CaveCell, i).y - self->bounds.y);
      json_array_add_array_element (route, pair);
    }

  return TRUE;
}

static gboolean
add_record (Builder *self, const CaveMapMark *mark, const CaveMeaning *meaning)
{
  gboolean is_object = meaning->role == CAVE_ROLE_OBJECT;
  gboolean has_size = !is_object || meaning->type == CAVE_OBJECT_TINT;
  const CaveField *field =
    cave_schema_field (&cave_floor_schema, is_object                         ? "objects"
                                           : meaning->role == CAVE_ROLE_ROOM ? "rooms"
                                                                             : "locked_areas");
  GPtrArray *list = cave_field_get (field, self->floor).list;
  CaveArea area = cave_area_moved (has_size ? mark->area : cave_cell_area (mark->cell),
                                   cave_cell (-self->bounds.x, -self->bounds.y));
  g_autoptr (JsonObject) members = json_object_new ();
  const CaveMapPiece *tile = mark->tile;
  gpointer record;

  if (MIN (area.x, area.y) < 0 || MAX (area.x, area.y) >= CAVE_LONGEST_SIDE)
    {
      cave_reader_warn (self->reader, _ ("this lies outside the map, and is left out"));
      return TRUE;
    }

  if (list->len == (guint) field->max)
    return cave_reader_fail (self->reader, _ ("the floor is over the limit of %u for “%s”"),
                             list->len, field->key);

  if (meaning->key != NULL)
    json_object_set_string_member (members, meaning->key, meaning->name);

  /* A tile's properties are for what its own class says it is. */
  if (tile != NULL && tile->public.meaning != NULL && tile->public.meaning != meaning->name)
    tile = NULL;

  if ((tile != NULL && !apply (self, tile->properties, field->schema, members)) ||
      !apply (self, mark->inherited, field->schema, members) ||
      !apply (self, mark->properties, field->schema, members) ||
      (is_object && meaning->type == CAVE_OBJECT_ENEMY && !trace_route (self, members)))
    return FALSE;

  if (is_object)
    json_object_set_string_member (members, "type", cave_object_class (meaning->type));

  json_object_set_int_member (members, "x", area.x);
  json_object_set_int_member (members, "y", area.y);

  if (has_size)
    {
      json_object_set_int_member (members, "width", area.width);
      json_object_set_int_member (members, "height", area.height);
    }

  record = read_record (self, field->schema, members);
  if (record != NULL)
    g_ptr_array_add (list, record);

  return record != NULL;
}

static gboolean
add_tiles (Builder *self, const CaveMapMark *mark)
{
  CaveArea shown = cave_area_overlap (mark->area, self->bounds);

  CAVE_FOREACH_CELL (cell, shown)
    {
      guint16 number =
        mark->numbers[(cell.y - mark->area.y) * mark->area.width + cell.x - mark->area.x];
      const CaveMeaning *meaning = meaning_of (self, number);

      if (meaning == NULL)
        continue;

      if (meaning->role == CAVE_ROLE_TILE)
        cave_grid_set (self->floor->tiles, cave_cell_sub (cell, cave_area_corner (self->bounds)),
                       meaning->tile);
      else if (!add_record (self,
                            &(CaveMapMark){ cave_cell_area (cell), .cell = cell,
                                            .tile = self->map->pieces->pdata[number - 1] },
                            meaning))
        return FALSE;
    }

  return TRUE;
}

static gboolean
add_mark (Builder *self, const CaveMapMark *mark)
{
  const CaveMeaning *meaning = mark->piece != NULL ? meaning_of (self, mark->piece->number) : NULL;
  CaveArea shown = cave_area_overlap (mark->area, self->bounds);

  g_string_assign (self->reader->path, mark->path);

  if (mark->numbers != NULL)
    return add_tiles (self, mark);
  if (meaning != NULL && meaning->role != CAVE_ROLE_TILE)
    return add_record (self, mark, meaning);
  if (meaning == NULL || cave_area_is_empty (shown))
    return TRUE;
  if (!cave_tiled_count_cells (self->reader, &self->n_cells, shown))
    return FALSE;

  cave_grid_fill (self->floor->tiles,
                  cave_area_moved (shown, cave_cell (-self->bounds.x, -self->bounds.y)),
                  meaning->tile);
  return TRUE;
}

/* From the map's own properties. It is all open ground. */
static CaveFloor *
read_floor (Builder *self)
{
  g_autoptr (JsonObject) members = json_object_new ();
  CaveFloor *floor;

  if (!apply (self, self->map->properties, &cave_floor_schema, members))
    return NULL;

  /* The layers give these. */
  json_object_remove_member (members, "tiles");
  json_object_remove_member (members, "generator");

  floor = read_record (self, &cave_floor_schema, members);
  if (floor == NULL)
    return NULL;

  g_clear_pointer (&floor->generator, cave_record_free);
  g_free (floor->tiles);
  floor->tiles = cave_grid_new (self->bounds.width, self->bounds.height, CAVE_TILE_OPEN);
  return floor;
}

/* From the map's own properties and its file's name. It has no floor yet. */
static CaveDungeon *
read_dungeon (Builder *self)
{
  g_autoptr (JsonObject) members = json_object_new ();
  JsonArray *floors;
  CaveDungeon *dungeon;

  if (self->map->file != NULL)
    {
      g_autofree char *base = g_filename_display_basename (self->map->file);
      glong length = g_utf8_strlen (base, -1) - (cave_is_tiled_path (base) ? 4 : 0);
      g_autofree char *name = g_utf8_substring (base, 0, MIN (length, CAVE_LONGEST_TITLE));

      json_object_set_string_member (members, "name", name);
    }

  if (!apply (self, self->map->properties, &cave_dungeon_schema, members))
    return NULL;

  /* What the reader insists on. */
  floors = json_array_new ();
  json_array_add_object_element (floors, json_object_new ());
  json_object_set_array_member (members, "floors", floors);
  json_object_set_string_member (members, "format", cave_dungeon_schema.fields[0].choices[0]);
  json_object_set_int_member (members, "version", 1);

  dungeon = read_record (self, &cave_dungeon_schema, members);
  if (dungeon != NULL)
    g_ptr_array_set_size (dungeon->floors, 0);

  return dungeon;
}

static CaveDungeon *
build (Builder *self)
{
  g_autoptr (CaveDungeon) dungeon = NULL;
  g_autoptr (GBytes) saved = NULL;
  g_autoptr (GBytes) scanned = NULL;

  self->bounds = find_bounds (self);
  if (!cave_tiled_check_size (self->reader, self->bounds))
    return NULL;

  cave_reader_enter_key (self->reader, "properties");
  dungeon = read_dungeon (self);
  self->floor = dungeon != NULL ? read_floor (self) : NULL;
  if (self->floor == NULL)
    return NULL;

  g_ptr_array_add (dungeon->floors, self->floor);

  for (guint i = 0; i < self->map->marks->len; i++)
    if (!add_mark (self, self->map->marks->pdata[i]))
      return NULL;

  /* A map may hold more than a dungeon's file can, and what is imported must save. */
  saved = cave_record_serialize (dungeon);
  scanned = cave_json_scan (saved, CAVE_DOCUMENT_LIMITS, self->reader->error);
  return scanned != NULL ? g_steal_pointer (&dungeon) : NULL;
}

CaveDungeon *
cave_tiled_map_to_dungeon (const CaveTiledMap *self, GHashTable *meanings, GPtrArray *warnings,
                           GError **error)
{
  g_autofree const CaveMeaning **by_number = g_new0 (const CaveMeaning *, self->pieces->len + 1);
  g_autoptr (GPtrArray) found = g_ptr_array_new_with_free_func (g_free);
  g_auto (CaveReader) reader = cave_reader_new (warnings != NULL ? found : NULL, error);
  Builder builder = { self, by_number, &reader };
  CaveDungeon *dungeon;

  for (guint i = 0; i < self->pieces->len; i++)
    by_number[i + 1] = choose_meaning (self->pieces->pdata[i], meanings);

  dungeon = build (&builder);
  if (dungeon == NULL)
    cave_tiled_place_error (error, self->xml, self->file);
  else if (warnings != NULL)
    {
      warn_of_unnamed (&builder, warnings);

      for (guint i = 0; i < MIN (found->len, MOST_WARNINGS); i++)
        {
          char *warning = g_strdup (found->pdata[i]);

          cave_tmx_locate (self->xml, &warning);
          g_ptr_array_add (warnings, warning);
        }
    }

  return dungeon;
}
