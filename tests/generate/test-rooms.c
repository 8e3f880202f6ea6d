#include "analyze/check.h"
#include "generate/generate.h"
#include "kit.h"

#define SEEDS KIT_ROUNDS (1000)

static CaveDungeon *
new_dungeon (const char *parameters)
{
  g_autofree char *members = g_strdup_printf ("'floors': [{'generator': {%s}}]", parameters);

  return kit_dungeon (members);
}

static CaveSpan
vary (CaveRandom *random, int least, int most, int widest)
{
  int low = cave_random_between (random, least, most);

  return (CaveSpan){ low, low + cave_random_below (random, widest + 1) };
}

static void
vary_weights (CaveRandom *random, double *weights, int count)
{
  for (int i = 0; i < count; i++)
    weights[i] = cave_random_below (random, 3);
}

static void
vary_parameters (CaveGenerator *generator, CaveRandom *random)
{
  CaveFurnishing *f = &generator->furnishing;

  f->waves = vary (random, 1, 2, 2);
  f->enemies = vary (random, 0, 3, 8);
  f->cover = vary (random, 0, 5, 60);
  f->traps = vary (random, 0, 3, 20);
  f->pools = vary (random, 0, 2, 6);
  f->pool_size = vary (random, 1, 30, 100);
  f->margin = cave_random_between (random, 1, 3);
  f->spacing = cave_random_between (random, 2, 4);
  f->safe_distance = cave_random_below (random, 12);
  f->torch_spacing = cave_random_between (random, 4, 12);
  vary_weights (random, f->trap_weights, CAVE_N_TRAPS);
  vary_weights (random, f->pool_weights, CAVE_N_POOLS);

  if (generator->type == CAVE_GENERATOR_ARENA)
    {
      generator->width = cave_random_between (random, 9, 48);
      generator->height = cave_random_between (random, 9, 36);
      generator->boss = cave_random_below (random, 2) ? g_intern_string ("sphinx") : NULL;
      return;
    }

  generator->rooms = vary (random, 0, 10, 4);
  generator->branches = vary (random, 0, 6, 2);
  generator->branch_rooms = vary (random, 0, 1, 1);
  generator->locks = vary (random, 0, 2, 3);
  generator->small_width = vary (random, 7, 14, 3);
  generator->small_height = vary (random, 7, 14, 3);
  generator->large_width = vary (random, 7, 22, 6);
  generator->large_height = vary (random, 7, 22, 6);
  generator->long_length = vary (random, 12, 28, 6);
  generator->long_breadth = vary (random, 7, 10, 2);
  generator->corridor_length = vary (random, 3, 5, 4);
  generator->corridor_width = cave_random_between (random, 1, 3);
  vary_weights (random, generator->shape_weights, CAVE_N_SHAPES);
}

static const CaveObject *
object_at (const CaveFloor *floor, guint index)
{
  return floor->objects->pdata[index];
}

/* Where one can walk without being hurt, breaking anything or, unless `has_keys`, unlocking it. */
static CaveGrid *
map_safe_ground (const CaveFloor *floor, gboolean has_keys)
{
  CaveGrid *map = cave_grid_copy (floor->tiles);

  CAVE_FOREACH_CELL (cell, cave_grid_area (map))
    if (!cave_grid_is (map, cell, 1 << CAVE_TILE_OPEN | 1 << CAVE_TILE_ICE))
      cave_grid_set (map, cell, CAVE_TILE_WALL);

  for (guint i = 0; i < floor->objects->len; i++)
    {
      const CaveObject *object = object_at (floor, i);

      if (object->type == CAVE_OBJECT_COVER || object->type == CAVE_OBJECT_VENT ||
          (object->type == CAVE_OBJECT_DOOR && object->locked && !has_keys))
        cave_grid_set (map, object->cell, CAVE_TILE_WALL);
    }

  return map;
}

static void
assert_all_can_be_reached (const CaveFloor *floor)
{
  CaveCell spawn = cave_floor_find (floor, CAVE_OBJECT_SPAWN)->cell;
  g_autoptr (CaveGrid) unlocked = map_safe_ground (floor, TRUE);
  g_autoptr (CaveGrid) locked = map_safe_ground (floor, FALSE);
  g_autoptr (CaveFlood) with_keys = cave_flood_new_from (unlocked, spawn);
  g_autoptr (CaveFlood) without = cave_flood_new_from (locked, spawn);
  g_autoptr (CaveGrid) taken = cave_grid_new (locked->width, locked->height, CAVE_TILE_OPEN);

  for (guint i = 0; i < floor->objects->len; i++)
    {
      const CaveObject *object = object_at (floor, i);

      g_assert_cmpint (cave_grid_get (floor->tiles, object->cell), ==, CAVE_TILE_OPEN);
      g_assert_true (object->wave > 1 || cave_grid_get (taken, object->cell) == CAVE_TILE_OPEN);
      cave_grid_set (taken, object->cell,
                     object->wave > 1 ? cave_grid_get (taken, object->cell) : CAVE_TILE_WALL);

      if (object->type == CAVE_OBJECT_EXIT || object->route != NULL)
        g_assert_true (cave_flood_has (without, object->cell));
      else if (object->type != CAVE_OBJECT_COVER && object->type != CAVE_OBJECT_VENT)
        g_assert_true (cave_flood_has (with_keys, object->cell));

      for (CaveSide side = 0; side < CAVE_N_SIDES && object->type == CAVE_OBJECT_DOOR; side++)
        {
          CaveCell beside = cave_cell_add (object->cell, cave_side_step (side));

          if (cave_grid_is (floor->tiles, beside, CAVE_TILES_SOLID))
            continue;

          g_assert_true (cave_flood_has (with_keys, beside));

          /* Nor does anyone who walks straight in step on harm. */
          for (int step = 0; step < 2; step++)
            {
              beside = cave_cell_add (beside, cave_side_step (side));
              g_assert_true (
                cave_grid_is (floor->tiles, beside, CAVE_TILES_SOLID | 1 << CAVE_TILE_OPEN));
            }
        }
    }
}

static gboolean
is_spaced (const CaveObject *object)
{
  return object->type == CAVE_OBJECT_ENEMY || object->type == CAVE_OBJECT_COVER ||
         object->type == CAVE_OBJECT_VENT;
}

static void
assert_within (int count, CaveSpan span)
{
  g_assert_cmpint (count, >=, span.low);
  g_assert_cmpint (count, <=, span.high);
}

static void
assert_room_obeys (const CaveFloor *floor, CaveArea area, const CaveFurnishing *f)
{
  g_autoptr (GPtrArray) spaced = g_ptr_array_new ();
  int first_wave = 0, cover = 0, traps = 0;

  CAVE_FOREACH_CELL (cell, area)
    traps += cave_grid_get (floor->tiles, cell) == CAVE_TILE_SPIKES;

  for (guint i = 0; i < floor->objects->len; i++)
    {
      const CaveObject *object = object_at (floor, i);

      if (!cave_area_contains (area, object->cell))
        continue;

      first_wave += object->wave == 1 && object->route == NULL;
      cover += object->type == CAVE_OBJECT_COVER;
      traps += object->type == CAVE_OBJECT_DARTS || object->type == CAVE_OBJECT_VENT;

      if (!is_spaced (object))
        continue;

      g_assert_true (cave_area_contains (cave_area_grown (area, -f->margin), object->cell));

      for (guint j = 0; j < spaced->len; j++)
        {
          const CaveObject *other = spaced->pdata[j];

          if (other->type != object->type || other->wave == object->wave)
            g_assert_cmpint (cave_cell_distance (object->cell, other->cell), >=, f->spacing);
        }

      g_ptr_array_add (spaced, (gpointer) object);
    }

  assert_within (first_wave, f->enemies);
  assert_within (cover, f->cover);
  assert_within (traps, f->traps);
}

static void
assert_rooms_obey (const CaveFloor *floor, const CaveGenerator *generator)
{
  int treasures = 0;

  for (guint i = 0; i < floor->rooms->len; i++)
    {
      const CaveRoom *room = floor->rooms->pdata[i];

      for (guint j = 0; j < i; j++)
        g_assert_false (cave_areas_meet (cave_area_grown (room->area, 2),
                                         ((CaveRoom *) floor->rooms->pdata[j])->area));

      if (room->kind == CAVE_ROOM_BATTLE)
        assert_room_obeys (floor, room->area, &generator->furnishing);

      treasures += room->kind == CAVE_ROOM_TREASURE;
    }

  assert_within (treasures, generator->branches);
}

static void
assert_a_key_for_each_lock (const CaveFloor *floor, const CaveGenerator *generator)
{
  int keys = 0, chests = 0, doors = 0;

  for (guint i = 0; i < floor->objects->len; i++)
    {
      keys += g_strcmp0 (object_at (floor, i)->kind, "key-carrier") == 0;
      chests += object_at (floor, i)->locked && object_at (floor, i)->type == CAVE_OBJECT_CHEST;
      doors += object_at (floor, i)->locked && object_at (floor, i)->type == CAVE_OBJECT_DOOR;
    }

  assert_within (keys, generator->locks);
  g_assert_cmpint (keys, ==, chests + (doors > 0 ? doors / generator->corridor_width : 0));
}

static void
assert_sound_with_any_parameters (const char *type)
{
  g_autoptr (CaveDungeon) dungeon = new_dungeon (type);
  CaveGenerator *generator = cave_dungeon_floor (dungeon, 1)->generator;
  CaveRandom random = cave_random_new (1, 0);

  for (guint64 seed = 0; seed < SEEDS; seed++)
    {
      g_autoptr (CaveDungeon) painted = NULL;
      g_autoptr (GPtrArray) problems = NULL;

      do
        vary_parameters (generator, &random);
      while (!cave_generator_check (dungeon, 1, NULL));

      painted = cave_generate_dungeon (dungeon, 1, seed, NULL);
      assert_all_can_be_reached (cave_dungeon_floor (painted, 1));
      assert_rooms_obey (cave_dungeon_floor (painted, 1), generator);
      assert_a_key_for_each_lock (cave_dungeon_floor (painted, 1), generator);
      problems = cave_check_dungeon (painted);
      g_assert_cmpuint (problems->len, ==, 0);
    }
}

static void
test_a_thousand_floors_of_rooms_are_sound (void)
{
  assert_sound_with_any_parameters ("'type': 'rooms'");
}

static void
test_a_thousand_arenas_are_sound (void)
{
  assert_sound_with_any_parameters ("'type': 'arena'");
}

static void
test_the_most_rooms_never_box_each_other_in (void)
{
  g_autoptr (CaveDungeon) dungeon =
    new_dungeon ("'type': 'rooms', 'rooms': 60, 'branches': 30, 'branch_rooms': 0, "
                 "'corridor_length': 3, 'small_width': 7, 'small_height': 7, 'large_weight': 0, "
                 "'wide_weight': 0, 'tall_weight': 0, 'shaped_weight': 0");

  for (guint64 seed = 0; seed < 30; seed++)
    {
      g_autoptr (CaveDungeon) painted = cave_generate_dungeon (dungeon, 1, seed, NULL);

      g_assert_cmpuint (cave_dungeon_floor (painted, 1)->rooms->len, ==, 92);
      assert_all_can_be_reached (cave_dungeon_floor (painted, 1));
    }
}

static void
test_kinds_come_by_their_weights (void)
{
  static const char *const types[] = { "'type': 'cave', 'enemies': 20",
                                       "'type': 'rooms', 'locks': 0", "'type': 'arena'" };

  for (guint i = 0; i < G_N_ELEMENTS (types); i++)
    {
      g_autofree char *parameters =
        g_strconcat (types[i],
                     ", 'mix': [{'kind': 'gunner', 'weight': 3}, {'kind': 'dummy', 'weight': 0}, "
                     "{'kind': 'runner'}]",
                     NULL);
      g_autoptr (CaveDungeon) dungeon = new_dungeon (parameters);
      int gunners = 0, runners = 0, all = 0;

      for (guint64 seed = 0; seed < 100; seed++)
        {
          g_autoptr (CaveDungeon) painted = cave_generate_dungeon (dungeon, 1, seed, NULL);
          const CaveFloor *floor = cave_dungeon_floor (painted, 1);

          all += cave_floor_count (floor, CAVE_OBJECT_ENEMY);

          for (guint j = 0; j < floor->objects->len; j++)
            {
              gunners += g_strcmp0 (object_at (floor, j)->kind, "gunner") == 0;
              runners += g_strcmp0 (object_at (floor, j)->kind, "runner") == 0;
            }
        }

      g_assert_cmpint (gunners + runners, ==, all);
      g_assert_cmpfloat_with_epsilon ((double) gunners / all, 0.75, 0.04);
    }
}

static void
test_what_cannot_be_met_is_named (void)
{
  static const char *const cases[][2] = {
    { "'type': 'rooms', 'small_width': 7, 'small_height': 7, 'cover': 40",
      "“cover” is at least 40, but a room of 7 × 7 has space for 5" },
    { "'type': 'rooms', 'enemies': 100", "“enemies”" },
    { "'type': 'rooms', 'traps': 9", "“traps”" },
    { "'type': 'rooms', 'margin': 20", "“margin”" },
    { "'type': 'rooms', 'locks': 3", "“locks”" },
    { "'type': 'rooms', 'rooms': 60", "“rooms”" },
    { "'type': 'rooms', 'small_weight': 0, 'large_weight': 0, 'wide_weight': 0, 'tall_weight': 0, "
      "'shaped_weight': 0",
      "“small_weight”" },
    { "'type': 'arena', 'traps': 1000", "“traps”" },
    { "'type': 'arena', 'spacing': 20", "“spacing”" },
    { "'type': 'arena', 'river_weight': 0", "“pools”" },
  };

  for (guint i = 0; i < G_N_ELEMENTS (cases); i++)
    {
      g_autoptr (CaveDungeon) dungeon = new_dungeon (cases[i][0]);
      g_autoptr (GError) error = NULL;

      g_assert_null (cave_run_new (dungeon, 1, 1, &error));
      kit_assert_contains (error->message, cases[i][1]);
    }
}

static void
test_a_range_is_a_pair_in_order_or_one_number (void)
{
  g_autoptr (CaveDungeon) dungeon =
    new_dungeon ("'type': 'rooms', 'rooms': '3', 'cover': [1.0, '9']");
  g_autofree char *text = kit_text_of (dungeon);
  g_autoptr (GError) error = NULL;

  kit_assert_contains (text, "\"rooms\": [ 3, 3 ]");
  kit_assert_contains (text, "\"cover\": [ 1, 9 ]");
  g_assert_null (kit_try_dungeon ("'floors': [{'generator': {'type': 'arena', 'cover': [9, 1]}}]",
                                  NULL, &error));
  kit_assert_contains (error->message, "generator.cover: the smaller number comes first");
}

static void
test_waves_share_spots_when_they_must (void)
{
  g_autoptr (CaveDungeon) dungeon = new_dungeon ("'type': 'arena', 'waves': 19, 'enemies': 30");
  g_autoptr (CaveDungeon) painted = cave_generate_dungeon (dungeon, 1, 1, NULL);

  g_assert_cmpint (cave_floor_count (cave_dungeon_floor (painted, 1), CAVE_OBJECT_ENEMY), ==, 570);
}

static void
test_a_painted_floor_keeps_kinds_that_built_in_ones_name (void)
{
  g_autoptr (CaveDungeon) dungeon =
    kit_dungeon ("'floors': [{'generator': {'type': 'arena', 'enemy_kind': 'splitter'}}], "
                 "'enemy_kinds': {'splitling': {'health': 999}, 'unused': {}}");
  g_autoptr (CaveDungeon) painted = cave_generate_dungeon (dungeon, 1, 1, NULL);

  g_assert_cmpuint (painted->enemy_kinds->len, ==, 1);
  g_assert_cmpstr (cave_map_key (painted->enemy_kinds->pdata[0]), ==, "splitling");
}

int
main (int argc, char **argv)
{
  kit_init (&argc, &argv);
  KIT_ADD (test_a_thousand_floors_of_rooms_are_sound);
  KIT_ADD (test_a_thousand_arenas_are_sound);
  KIT_ADD (test_the_most_rooms_never_box_each_other_in);
  KIT_ADD (test_kinds_come_by_their_weights);
  KIT_ADD (test_what_cannot_be_met_is_named);
  KIT_ADD (test_a_range_is_a_pair_in_order_or_one_number);
  KIT_ADD (test_waves_share_spots_when_they_must);
  KIT_ADD (test_a_painted_floor_keeps_kinds_that_built_in_ones_name);
  return g_test_run ();
}
