#include "tiled/import.h"

#include <glib/gi18n.h>

#include "dungeon/parts/ids.h"
#include "dungeon/parts/transform.h"
#include "tiled/map/layers.h"
#include "tiled/map/outline.h"
#include "tiled/map/sources.h"
#include "tiled/references.h"
#include "tiled/vocabulary/meanings.h"

typedef struct
{
  const CaveTiledMap *map;
  const CaveTiledLegend *legend;
  const CaveMeaning **meanings; /* By a piece's index; NULL where it has none. */
  CaveReader *reader;
  CaveNotes *notes;
  CaveTiledReferences *references;
  CaveTiledCost spent;
  gsize n_cells;
  CaveArea bounds; /* The map's tiles that become the floor. */
  CaveTransform to_floor;
  CaveFloor *floor;
} Builder;

static void
warn_of_unnamed (const Builder *self, GPtrArray *warnings)
{
  g_autoptr (GString) list = g_string_new (NULL);
  g_autoptr (GHashTable) listed = g_hash_table_new (NULL, NULL);
  guint count = 0;

  for (guint i = 0; i < self->map->pieces->len; i++)
    {
      const CaveTiledPiece *piece = self->map->pieces->pdata[i];
      const char *hint = piece->class_name != NULL ? piece->class_name : piece->name;
      g_autofree char *name = NULL;

      if (self->meanings[i] != NULL || !g_hash_table_add (listed, (gpointer) piece->id))
        continue;

      name = hint != NULL && hint != piece->id ? g_strdup_printf ("%s (%s)", piece->id, hint)
                                               : g_strdup (piece->id);
      cave_notes_list (list, ++count, name);
    }

  if (count > 0)
    g_ptr_array_add (
      warnings,
      g_strdup_printf (
        ngettext ("%u tile or class has no meaning, and is left as open ground: %s",
                  "%u tiles or classes have no meaning, and are left as open ground: %s", count),
        count, list->str));
}

static const CaveMeaning *
meaning_of (const Builder *self, const CaveMapPiece *piece)
{
  const CaveMeaning *meaning = piece != NULL ? self->meanings[piece->public.index] : NULL;

  return meaning != NULL && meaning->role != CAVE_ROLE_NOTHING ? meaning : NULL;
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

  record = cave_record_read (self->reader, schema, node);
  /* Frees the JSON that its properties held as text. */
  cave_pieces_close_after (self->reader->pieces, 0);
  return record;
}

static gboolean
apply (Builder *self, const GArray *properties, const CaveSchema *schema, JsonObject *members)
{
  return cave_tiled_apply_properties (self->reader, properties, schema, members, &self->spent,
                                      self->notes);
}

/* A route that is a number refers to the polygon or the line with that id; 0 is none. */
static gboolean
trace_route (Builder *self, JsonObject *members)
{
  CaveReader trial = cave_reader_on_trial (*self->reader, NULL);
  const GArray *stops;
  JsonArray *route;
  int id;

  if (!json_object_has_member (members, "route") ||
      !cave_reader_integer (&trial, json_object_get_member (members, "route"), 0, G_MAXINT, &id))
    return TRUE;

  json_object_remove_member (members, "route");
  if (id == 0)
    return TRUE;

  stops = g_hash_table_lookup (self->map->outlines, GINT_TO_POINTER (id));
  if (stops == NULL)
    {
      cave_notes_add (self->notes, "route",
                      _ ("%s: its route, object %d, is not a polygon or a line, and is left out"),
                      self->reader->path->str, id);
      return TRUE;
    }

  if (!cave_tiled_spend (&self->spent, (CaveTiledCost){ .parts = 3 * stops->len },
                         self->reader->error))
    return FALSE;

  route = json_array_new ();
  json_object_set_array_member (members, "route", route);

  for (guint i = 0; i < stops->len; i++)
    {
      CaveCell stop = cave_transform_cell (
        self->to_floor, cave_tiled_cell_under (g_array_index (stops, CaveVec, i)));
      JsonArray *pair = json_array_new ();

      json_array_add_int_element (pair, stop.x);
      json_array_add_int_element (pair, stop.y);
      json_array_add_array_element (route, pair);
    }

  return TRUE;
}

static gboolean
add_record (Builder *self, const CaveMapMark *mark, const CaveMapTile *tile,
            const CaveMeaning *meaning)
{
  static const char *const list_keys[] = { [CAVE_ROLE_OBJECT] = "objects",
                                           [CAVE_ROLE_ROOM] = "rooms",
                                           [CAVE_ROLE_LOCKED_AREA] = "locked_areas" };
  gboolean is_object = meaning->role == CAVE_ROLE_OBJECT;
  gboolean has_size = !is_object || cave_object_type_is (meaning->type, CAVE_TRAIT_AREA);
  const CaveField *field = cave_schema_field (&cave_floor_schema, list_keys[meaning->role]);
  GPtrArray *list = cave_field_get (field, self->floor).list;
  CaveArea area =
    cave_transform_area (self->to_floor, has_size ? mark->area : cave_cell_area (mark->cell));
  g_autoptr (JsonObject) members = json_object_new ();
  int variant = is_object ? (int) meaning->type : 0;
  const CaveSchema *schema = cave_schema_for (field->schema, variant);
  gpointer record;

  if (MIN (area.x, area.y) < 0 || MAX (area.x, area.y) >= CAVE_LONGEST_SIDE)
    {
      cave_notes_add (self->notes, "outside", "%s: %s", self->reader->path->str,
                      _ ("this lies outside the map, and is left out"));
      return TRUE;
    }

  if (list->len == (guint) field->max)
    return cave_reader_fail (self->reader, _ ("the floor is over the limit of %u for “%s”"),
                             list->len, field->key);

  if (meaning->key != NULL)
    json_object_set_string_member (members, meaning->key, meaning->name);

  /* A tile's properties are for what its own class says it is. */
  if (tile != NULL && tile->meaning != NULL && tile->meaning != meaning->name)
    tile = NULL;

  if ((tile != NULL && !apply (self, tile->properties, field->schema, members)) ||
      !apply (self, mark->inherited, field->schema, members) ||
      !apply (self, mark->properties, field->schema, members) ||
      (is_object && cave_object_type_is (meaning->type, CAVE_TRAIT_ROUTE) &&
       !trace_route (self, members)))
    return FALSE;

  if (is_object)
    json_object_set_string_member (members, "type", cave_object_type_name (meaning->type));

  json_object_set_int_member (members, "x", area.x);
  json_object_set_int_member (members, "y", area.y);

  if (has_size)
    json_object_set_int_member (members, "width", MIN (area.width, CAVE_LONGEST_SIDE));
  if (cave_schema_field (schema, "height") != NULL)
    json_object_set_int_member (members, "height", MIN (area.height, CAVE_LONGEST_SIDE));

  cave_tiled_references_take (self->references, self->reader, schema, members);
  cave_tiled_sift_properties (self->reader, field->schema, variant, members, self->notes);
  record = read_record (self, field->schema, members);
  if (record == NULL)
    return FALSE;

  g_ptr_array_add (list, record);
  cave_tiled_references_add_part (self->references, record, mark->id);
  return TRUE;
}

static gboolean
add_tiles (Builder *self, const CaveMapMark *mark)
{
  CaveArea shown = cave_area_overlap (mark->area, self->bounds);

  CAVE_FOREACH_CELL (cell, shown)
    {
      const CaveMapPiece *piece = cave_tiled_piece_numbered (
        self->map,
        mark->numbers[(cell.y - mark->area.y) * mark->area.width + cell.x - mark->area.x]);
      const CaveMeaning *meaning = meaning_of (self, piece);

      if (meaning == NULL)
        continue;

      if (meaning->role == CAVE_ROLE_TILE)
        cave_grid_set (self->floor->tiles, cave_transform_cell (self->to_floor, cell),
                       meaning->tile);
      else if (!add_record (self, &(CaveMapMark){ .area = cave_cell_area (cell), .cell = cell },
                            piece->tile, meaning))
        return FALSE;
    }

  return TRUE;
}

static gboolean
paint_object (Builder *self, const CaveMapMark *mark, gboolean is_outline, CaveTile tile)
{
  CaveArea shown = cave_area_overlap (mark->area, self->bounds);
  CaveGrid *grid = self->floor->tiles;
  gsize steps = 0;

  if (is_outline && mark->stamp.is_closed)
    steps = cave_outline_fill (mark->outline, grid, self->bounds, tile);
  else if (is_outline)
    steps = cave_outline_trace (mark->outline, grid, self->bounds, tile);
  else if (!cave_area_is_empty (shown))
    {
      cave_grid_fill (grid, cave_transform_area (self->to_floor, shown), tile);
      steps = (gsize) shown.width * (gsize) shown.height;
    }

  return cave_tiled_count_cells (self->reader, &self->n_cells, steps);
}

static gboolean
add_mark (Builder *self, const CaveMapMark *mark)
{
  const CaveMapPiece *piece = (const CaveMapPiece *) mark->stamp.piece;
  const CaveMeaning *meaning = meaning_of (self, piece);

  g_string_assign (self->reader->path, mark->path);

  if (mark->numbers != NULL)
    return add_tiles (self, mark);
  if (meaning == NULL)
    return TRUE;
  if (meaning->role == CAVE_ROLE_TILE)
    return paint_object (self, mark, piece->is_outline, meaning->tile);

  return piece->is_outline || add_record (self, mark, piece->tile, meaning);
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

  if (self->legend->view >= 0)
    json_object_set_string_member (members, "view", cave_view_names[self->legend->view]);

  cave_tiled_sift_properties (self->reader, &cave_floor_schema, 0, members, self->notes);
  floor = read_record (self, &cave_floor_schema, members);
  if (floor == NULL)
    return NULL;

  g_clear_pointer (&floor->generator, cave_record_free);
  g_free (floor->tiles);
  floor->tiles = cave_grid_new (self->bounds.width, self->bounds.height, CAVE_TILE_OPEN);
  return floor;
}

/* A map that gives no version is from release 0.1 or from another game, and so of version 1. */
static void
read_version (Builder *self, JsonNode *node)
{
  g_autoptr (GError) error = NULL;
  CaveReader trial = cave_reader_on_trial (*self->reader, &error);
  gsize mark = cave_reader_enter_key (self->reader, CAVE_TILED_DUNGEON_PREFIX "version");

  self->reader->version = 1;
  self->reader->migration = &cave_dungeon_migration;
  if (node != NULL &&
      !cave_reader_integer (&trial, node, 1, CAVE_DUNGEON_VERSION, &self->reader->version))
    cave_notes_add (self->notes, "version", _ ("%s. The property is left out"), error->message);

  cave_reader_leave (self->reader, mark);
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
      const char *dot = strrchr (base, '.');
      glong length = g_utf8_strlen (base, dot != NULL ? dot - base : -1);
      g_autofree char *name = g_utf8_substring (base, 0, MIN (length, CAVE_LONGEST_TITLE));

      json_object_set_string_member (members, "name", name);
    }

  if (!apply (self, self->map->properties, &cave_dungeon_schema, members))
    return NULL;

  read_version (self, json_object_get_member (members, "version"));

  /* A dungeon is not read without these. The floor is only a placeholder. */
  floors = json_array_new ();
  json_array_add_object_element (floors, json_object_new ());
  json_object_set_array_member (members, "floors", floors);
  json_object_set_string_member (members, "format", cave_dungeon_schema.fields[0].choices[0]);
  json_object_set_int_member (members, "version", self->reader->version);

  cave_tiled_sift_properties (self->reader, &cave_dungeon_schema, 0, members, self->notes);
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

  self->bounds = cave_tiled_map_get_bounds (self->map, self->legend);
  if (!cave_tiled_check_size (self->reader, self->bounds))
    return NULL;

  self->to_floor = cave_transform_to_corner (cave_area_corner (self->bounds));
  cave_reader_enter_key (self->reader, "properties");
  dungeon = read_dungeon (self);
  self->floor = dungeon != NULL ? read_floor (self) : NULL;
  if (self->floor == NULL)
    return NULL;

  g_ptr_array_add (dungeon->floors, self->floor);

  for (guint i = 0; i < self->map->marks->len; i++)
    if (!add_mark (self, self->map->marks->pdata[i]))
      return NULL;

  /* Tiled copies an object with all its properties. */
  if (cave_floor_renew_ids (self->floor, NULL) > 0)
    cave_notes_add (
      self->notes, "same-id", "%s",
      _ ("Several objects have the same “id” property, so all but the first are given a new one"));

  cave_tiled_references_resolve (self->references, self->floor, self->notes);

  /* A map may hold more than a dungeon's file can, and what is imported must save. */
  saved = cave_record_serialize (dungeon);
  scanned = cave_json_scan (saved, CAVE_DOCUMENT_LIMITS, self->reader->error);
  return scanned != NULL ? g_steal_pointer (&dungeon) : NULL;
}

CaveDungeon *
cave_tiled_map_to_dungeon (const CaveTiledMap *self, const CaveTiledLegend *legend,
                           GPtrArray *warnings, GError **error)
{
  g_autofree CaveTiledLegend *own = legend == NULL ? cave_tiled_legend_new (self) : NULL;
  g_autofree const CaveMeaning **meanings = g_new0 (const CaveMeaning *, self->pieces->len + 1);
  g_autoptr (CaveNotes) notes = cave_notes_new ();
  g_auto (CaveReader) reader = cave_reader_new (NULL, error);
  g_autoptr (CaveTiledReferences) references = cave_tiled_references_new ();
  Builder builder = { self, legend != NULL ? legend : own, meanings, &reader, notes, references };
  CaveDungeon *dungeon;

  for (guint i = 0; i < self->pieces->len; i++)
    meanings[i] =
      cave_meaning_find (cave_tiled_legend_get (builder.legend, self->pieces->pdata[i]));

  dungeon = build (&builder);
  if (dungeon == NULL)
    cave_tiled_place_error (error, self->xml, self->file);
  else if (warnings != NULL)
    {
      warn_of_unnamed (&builder, warnings);
      cave_notes_write (self->notes, NULL, warnings);
      cave_notes_write (notes, self->xml, warnings);
    }

  return dungeon;
}
