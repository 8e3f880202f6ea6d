#include "dungeon/floor.h"

#include <glib/gi18n.h>

#include "dungeon/media/tracks.h"

/* Of a new floor, and of one whose file gives no tiles. */
#define ROOM_WIDTH 20
#define ROOM_HEIGHT 15
#define COURSE_WIDTH 32

/* An object takes two values or more, so this is all that a dungeon's own file has room for. The
 * copy in a save or a replay is held to the same. */
#define MOST_OBJECTS_IN_ALL (CAVE_MOST_VALUES / 2)

#define SPAWNING(member, kind) CAVE_FIELD (CaveSpawning, member, #member, kind)

static gboolean
grows_restless (gconstpointer spawning)
{
  return ((const CaveSpawning *) spawning)->restless_after > 0;
}

static const CaveField spawning_fields[] = {
  { SPAWNING (enemy_every, NUMBER), CAVE_RANGE (0.01, 3600), .label = N_ ("Enemy every (s)"),
    .unset_label = N_ ("Never"), .step = 1 },
  { SPAWNING (pickup_every, NUMBER), CAVE_RANGE (0.01, 3600), .label = N_ ("Pickup every (s)"),
    .unset_label = N_ ("Never"), .step = 1 },
  { SPAWNING (pickup_limit, INTEGER), CAVE_RANGE (0, 1000000), .fallback = -1,
    .label = N_ ("Pickup limit"), .unset_label = N_ ("None") },
  { SPAWNING (enemy_kind, NAME), .fallback_name = "chaser", .schema = &cave_enemy_kind_schema,
    .label = N_ ("Enemy kind") },
  { CAVE_ELITES_FIELD (CaveSpawning), .label = N_ ("Elites (%)") },
  { SPAWNING (pickup_loot, NAME), .fallback_name = "upgrades", .schema = &cave_loot_table_schema,
    .label = N_ ("Pickups from") },
  { SPAWNING (group, INTEGER), CAVE_RANGE (1, 20), .fallback = 1, .since = 2,
    .label = N_ ("Enemies at a time") },
  { SPAWNING (restless_after, NUMBER), CAVE_RANGE (1, 3600), .since = 2,
    .label = N_ ("Restless after (s)"), .unset_label = N_ ("Never"), .step = 5 },
  { SPAWNING (restless_kind, NAME), .schema = &cave_enemy_kind_schema, .since = 2,
    .matters = grows_restless, .label = N_ ("Then it sends"), .unset_label = N_ ("The same kind") },
  { SPAWNING (spares_rooms, FLAG), .since = 2, .label = N_ ("Not in rooms or battles") },
};

const CaveSchema cave_spawning_schema = { CAVE_SCHEMA (CaveSpawning, spawning_fields),
                                          CAVE_LAYOUT_LINE };

static gboolean
finish_floor (CaveReader *reader, gpointer record)
{
  CaveFloor *floor = record;

  if (floor->tiles != NULL && floor->generator != NULL)
    return cave_reader_fail (reader, _ ("a floor has “tiles” or a “generator”, not both"));
  if (floor->tiles == NULL && floor->generator == NULL)
    floor->tiles = cave_grid_new_room (ROOM_WIDTH, ROOM_HEIGHT);
  if (floor->generator != NULL && floor->generator->type == CAVE_GENERATOR_LEDGES)
    floor->view = CAVE_VIEW_SIDE;

  return TRUE;
}

static gboolean
is_painted (gconstpointer floor)
{
  return ((const CaveFloor *) floor)->tiles != NULL;
}

static gboolean
has_gravity (gconstpointer floor)
{
  return cave_floor_is_side_on (floor);
}

static gboolean
lacks_own_theme (gconstpointer floor)
{
  return ((const CaveFloor *) floor)->own_theme == NULL;
}

static gboolean
lacks_score (gconstpointer floor)
{
  return ((const CaveFloor *) floor)->score == NULL;
}

CaveTheme
cave_floor_base_theme (const CaveFloor *self, const CaveCatalogue *catalogue)
{
  const CaveOwnTheme *own = cave_map_find (catalogue->themes, self->own_theme);

  return own != NULL ? own->based_on : self->theme;
}

const char *const cave_view_names[] = { "top-down", "side", NULL };
const char *const cave_view_labels[] = { N_ ("From Above"), N_ ("From the Side"), NULL };

#define FLOOR(member, kind) CAVE_FIELD (CaveFloor, member, #member, kind)

static const CaveField floor_fields[] = {
  { FLOOR (view, CHOICE), .choices = cave_view_names, .choice_labels = cave_view_labels,
    .flags = CAVE_FIELD_ALWAYS, .label = N_ ("View"), .matters = is_painted },
  { FLOOR (gravity, NUMBER), CAVE_RANGE (CAVE_LEAST_GRAVITY, CAVE_MOST_GRAVITY),
    .fallback = CAVE_DEFAULT_GRAVITY, .label = N_ ("Gravity"), .step = 5, .matters = has_gravity },
  { FLOOR (title, TEXT), .max = 40, .label = N_ ("Title") },
  { FLOOR (theme, CHOICE), .choices = cave_theme_names, .choice_labels = cave_theme_labels,
    .label = N_ ("Theme"), .matters = lacks_own_theme },
  { FLOOR (own_theme, NAME), .schema = &cave_own_theme_schema, .since = 2,
    .label = N_ ("Own theme"), .unset_label = N_ ("None") },
  { FLOOR (music, CHOICE), .choices = cave_music_names, .choice_labels = cave_music_labels,
    .fallback = CAVE_MUSIC_OF_THEME, .since = 2, .label = N_ ("Music"),
    .unset_label = N_ ("The theme’s"), .matters = lacks_score },
  { FLOOR (score, NAME), .schema = &cave_own_score_schema, .since = 2, .label = N_ ("Own score"),
    .unset_label = N_ ("None") },
  { CAVE_DARKNESS_FIELD (CaveFloor) },
  { FLOOR (depth, INTEGER), CAVE_RANGE (1, CAVE_DEEPEST), .label = N_ ("Depth"),
    .unset_label = N_ ("Auto") },
  { CAVE_DIFFICULTY_FIELD (CaveFloor) },
  { FLOOR (exit_kills, NUMBER), CAVE_RANGE (0, 1), .flags = CAVE_FIELD_SHARE,
    .label = N_ ("Kills to open exits (%)") },
  { FLOOR (reroll_on_load, FLAG), .label = N_ ("Start anew on loading") },
  { FLOOR (spawning, RECORD), .schema = &cave_spawning_schema, .about = "Timed spawns" },
  { FLOOR (generator, RECORD), .schema = &cave_generator_schema,
    .about = "Makes the floor, in place of tiles" },
  { FLOOR (tiles, CUSTOM), .codec = &cave_grid_codec,
    .about = "Rows of # wall, . open, ~ river, ^ spikes, ! lava, * ice, - ledge" },
  { FLOOR (rooms, LIST), .max = CAVE_MOST_ROOMS, .schema = &cave_room_schema,
    .about = "The inside of each room" },
  { FLOOR (objects, LIST), .max = CAVE_MOST_OBJECTS, .most_in_all = MOST_OBJECTS_IN_ALL,
    .schema = &cave_object_schema, .about = "What stands on the tiles" },
  { FLOOR (painted_from, RECORD), .schema = &cave_generator_schema, .flags = CAVE_FIELD_MEMO,
    .about = "The generator with which the editor rerolls it" },
  { FLOOR (locked_areas, LIST), .max = CAVE_MOST_ROOMS, .schema = &cave_patch_schema,
    .flags = CAVE_FIELD_MEMO, .about = "What a reroll leaves as it is" },
};

const CaveSchema cave_floor_schema = { CAVE_SCHEMA (CaveFloor, floor_fields), CAVE_LAYOUT_BLOCK,
                                       finish_floor };

CaveFloor *
cave_floor_new_room (void)
{
  CaveFloor *self = cave_record_new (&cave_floor_schema, 0);

  self->tiles = cave_grid_new_room (ROOM_WIDTH, ROOM_HEIGHT);
  cave_floor_add (self, CAVE_OBJECT_SPAWN, cave_cell (2, ROOM_HEIGHT / 2));
  cave_floor_add (self, CAVE_OBJECT_EXIT, cave_cell (ROOM_WIDTH - 3, ROOM_HEIGHT / 2));
  return self;
}

CaveFloor *
cave_floor_new_course (void)
{
  CaveFloor *self = cave_record_new (&cave_floor_schema, 0);
  int ground = ROOM_HEIGHT - 3, pit = COURSE_WIDTH / 2 - 1;

  self->view = CAVE_VIEW_SIDE;
  self->theme = CAVE_THEME_ABYSS;
  self->tiles = cave_grid_new_room (COURSE_WIDTH, ROOM_HEIGHT);
  cave_grid_fill (self->tiles, (CaveArea){ 0, ground, COURSE_WIDTH, 3 }, CAVE_TILE_WALL);
  cave_grid_fill (self->tiles, (CaveArea){ pit, ground, 3, 3 }, CAVE_TILE_OPEN);
  cave_floor_add (self, CAVE_OBJECT_SPAWN, cave_cell (3, ground - 1));
  cave_floor_add (self, CAVE_OBJECT_EXIT, cave_cell (COURSE_WIDTH - 4, ground - 1));
  return self;
}

CaveFloor *
cave_floor_new_generated (CaveGeneratorType type)
{
  static const char *const kinds[] = { "chaser", "gunner", "runner" };
  CaveFloor *self = cave_record_new (&cave_floor_schema, 0);

  self->generator = cave_record_new (&cave_generator_schema, (int) type);

  if (type == CAVE_GENERATOR_CAVE)
    {
      self->generator->enemies = 6;
      self->generator->pickups = 2;
      self->generator->torches = 6;
      return self;
    }

  if (type == CAVE_GENERATOR_LEDGES)
    {
      self->view = CAVE_VIEW_SIDE;
      self->theme = CAVE_THEME_ABYSS;
      return self;
    }

  self->theme = CAVE_THEME_CELLAR;
  self->reroll_on_load = type == CAVE_GENERATOR_ARENA;
  if (type == CAVE_GENERATOR_FLOW)
    g_ptr_array_add (self->generator->flows, cave_flow_new_example ());

  for (guint i = 0; i < G_N_ELEMENTS (kinds); i++)
    g_ptr_array_add (self->generator->mix, cave_share_new (g_intern_static_string (kinds[i]), 1));

  return self;
}

CaveFloor *
cave_floor_new_from (const char *blueprint)
{
  const char *const *generators = cave_generator_schema.fields[0].choices;

  for (int type = 0; generators[type] != NULL; type++)
    if (g_strcmp0 (blueprint, generators[type]) == 0)
      return cave_floor_new_generated ((CaveGeneratorType) type);

  return g_strcmp0 (blueprint, cave_view_names[CAVE_VIEW_SIDE]) == 0 ? cave_floor_new_course ()
                                                                     : cave_floor_new_room ();
}

CaveObject *
cave_floor_add (CaveFloor *self, CaveObjectType type, CaveCell cell)
{
  CaveObject *object = cave_object_new (type, cell);

  g_ptr_array_add (self->objects, object);
  return object;
}

CaveObject *
cave_floor_find (const CaveFloor *self, CaveObjectType type)
{
  for (guint i = 0; i < self->objects->len; i++)
    {
      CaveObject *object = self->objects->pdata[i];

      if (object->type == type)
        return object;
    }

  return NULL;
}

CaveObject *
cave_floor_object_at (const CaveFloor *self, CaveCell cell)
{
  CaveObject *overlay = NULL;

  /* The last is drawn on top, and an overlay under all. */
  for (guint i = self->objects->len; i > 0; i--)
    {
      CaveObject *object = self->objects->pdata[i - 1];

      if (!cave_cell_equal (object->cell, cell))
        continue;

      if (!cave_object_is (object, CAVE_TRAIT_OVERLAY))
        return object;

      overlay = overlay != NULL ? overlay : object;
    }

  return overlay;
}

int
cave_floor_count (const CaveFloor *self, CaveObjectType type)
{
  int count = 0;

  for (guint i = 0; i < self->objects->len; i++)
    count += ((CaveObject *) self->objects->pdata[i])->type == type;

  return count;
}

gboolean
cave_floor_has (const CaveFloor *self, CaveTraits traits)
{
  for (guint i = 0; i < self->objects->len; i++)
    if (cave_object_is (self->objects->pdata[i], traits))
      return TRUE;

  return FALSE;
}

int
cave_floor_room_at (const CaveFloor *self, CaveCell cell)
{
  for (guint i = 0; i < self->rooms->len; i++)
    if (cave_area_contains (((CaveRoom *) self->rooms->pdata[i])->area, cell))
      return (int) i;

  return -1;
}

int
cave_floor_kills_to_open (const CaveFloor *self)
{
  /* The margin keeps 0.28 × 25 from rounding up to 8. */
  return (int) ceil (self->exit_kills * cave_floor_count (self, CAVE_OBJECT_ENEMY) - 1e-9);
}

gboolean
cave_floor_is_puzzle (const CaveFloor *self)
{
  for (guint i = 0; i < self->objects->len; i++)
    {
      const CaveObject *object = self->objects->pdata[i];

      if (cave_object_is_wired (object) || cave_object_is (object, CAVE_TRAIT_PUZZLE) ||
          cave_object_one_way (object) >= 0)
        return TRUE;
    }

  return FALSE;
}

int
cave_floor_count_toys (const CaveFloor *self)
{
  int count = 0;

  for (guint i = 0; i < self->objects->len; i++)
    count += cave_object_is (self->objects->pdata[i], CAVE_TRAIT_TOY);

  return count;
}

gint64
cave_floor_count_retiled (const CaveFloor *self)
{
  gint64 count = 0;

  for (guint i = 0; i < self->objects->len; i++)
    if (cave_object_is (self->objects->pdata[i], CAVE_TRAIT_RETILES))
      {
        CaveArea area = cave_floor_area_of (self, self->objects->pdata[i]);

        count += cave_area_is_empty (area) ? 0 : area.width * area.height;
      }

  return count;
}

/* In the areas of the objects with that trait, makes `to` of each tile that is among `from`. */
static void
replace_tiles (const CaveFloor *self, CaveGrid *grid, CaveTraits trait, CaveTileSet from,
               CaveTile to)
{
  gint64 count = cave_floor_count_retiled (self);

  for (guint i = 0; i < self->objects->len && count > 0 && count <= CAVE_MOST_RETILED; i++)
    {
      const CaveObject *object = self->objects->pdata[i];
      CaveArea area = cave_floor_area_of (self, object);

      if (!cave_object_is (object, trait) ||
          (trait == CAVE_TRAIT_DEADLY && cave_object_is_wired (object)))
        continue;

      CAVE_FOREACH_CELL (cell, area)
        if (cave_grid_is (grid, cell, from))
          cave_grid_set (grid, cell, to);
    }
}

static CaveGrid *
copy_side_on (const CaveGrid *tiles)
{
  CaveGrid *terrain = cave_grid_new (tiles->width, tiles->height + CAVE_PIT_ROWS, CAVE_TILE_OPEN);

  for (gsize i = 0; i < cave_grid_count (tiles); i++)
    terrain->tiles[i] = tiles->tiles[i] == CAVE_TILE_ICE ? CAVE_TILE_WALL : tiles->tiles[i];

  return terrain;
}

CaveGrid *
cave_floor_copy_terrain (const CaveFloor *self)
{
  CaveGrid *terrain =
    cave_floor_is_side_on (self) ? copy_side_on (self->tiles) : cave_grid_copy (self->tiles);

  replace_tiles (self, terrain, CAVE_TRAIT_DEADLY, ~CAVE_TILES_SOLID, CAVE_TILE_LAVA);
  return terrain;
}

CaveGrid *
cave_floor_copy_uncracked (const CaveFloor *self)
{
  CaveGrid *tiles = cave_grid_copy (self->tiles);

  replace_tiles (self, tiles, CAVE_TRAIT_HIDES, cave_floor_solids (self), CAVE_TILE_OPEN);
  return tiles;
}
