#include "analyze/check.h"
#include "generate/generate.h"
#include "generate/ledges/jumps.h"
#include "kit.h"
#include "sim/motion/platforming.h"

#define SEEDS KIT_ROUNDS (500)
/* A jump is cautious if it works from any take-off in a tenth of a second, with nothing better than
 * the simplest timing after it. */
#define TAKE_OFFS 6
#define EDGE (1 + CAVE_NARROWEST_PLATFORM)
#define TOP 24

/* Both platforms are as narrow as any, with a pit between them and the lowest roof above. Their
 * faces are ice, unless the jump is up one. */
static CaveFloor *
build_jump (const CaveJump *jump, CaveTile surface, gboolean is_thin, double gravity)
{
  CaveFloor *floor = cave_record_new (&cave_floor_schema, 0);
  CaveArea far = { EDGE + jump->gap, TOP - jump->rise, CAVE_NARROWEST_PLATFORM,
                   is_thin ? 1 : 10 + jump->rise };
  CaveGrid *tiles = cave_grid_new (far.x + 20, TOP + 10, CAVE_TILE_OPEN);

  cave_grid_fill (tiles, (CaveArea){ 0, 0, tiles->width, MIN (TOP, far.y) - CAVE_JUMP_HEADROOM },
                  CAVE_TILE_WALL);
  cave_grid_fill (tiles, (CaveArea){ 1, TOP, CAVE_NARROWEST_PLATFORM, 1 }, surface);
  cave_grid_fill (tiles, far, jump->style == CAVE_JUMP_WALL ? CAVE_TILE_WALL : CAVE_TILE_ICE);
  floor->view = CAVE_VIEW_SIDE;
  floor->gravity = gravity;
  floor->tiles = tiles;
  return floor;
}

/* It holds each jump to the top, and brakes once it is over the far platform. */
static CaveCommand
choose_command (const CaveJump *jump, const CaveBody *player)
{
  const CaveStance *stance = &player->stance;
  double past = player->position.x - (EDGE + jump->gap);
  gboolean is_over = past > 0 && player->position.y < TOP - jump->rise;
  gboolean can_jump = (jump->style >= CAVE_JUMP_DOUBLE && stance->has_air_jump) ||
                      (jump->style == CAVE_JUMP_WALL && stance->is_clinging);

  if (is_over)
    return kit_move (CLAMP (2 * (1 - past), -1, 1), 0);

  if (stance->is_jumping)
    return kit_press (1, 0, CAVE_BUTTON_JUMP);

  if (can_jump)
    return kit_press (1, 0, stance->holds_jump ? 0 : CAVE_BUTTON_JUMP);

  return kit_press (1, 0, jump->style == CAVE_JUMP_DASH ? CAVE_BUTTON_DASH : 0);
}

static gboolean
makes_jump (const CaveJump *jump, const CaveFloor *floor, const CaveCharacter *character,
            double speed, int early)
{
  g_autoptr (CaveGrid) terrain = cave_floor_copy_terrain (floor);
  CavePlatforming platforming = cave_platforming_new (
    (CavePhysics){ floor, terrain, cave_rules_get ()->side }, character, speed);
  CaveBody player = { cave_vec (1.5, TOP - 0.5) };
  /* From the side of a step, or with the middle of the body at the edge: no grace is counted on. */
  double take_off =
    EDGE - (jump->gap == 0 && jump->rise > 0 ? 0.4 : 0) - (early + 1) * speed * CAVE_TICK_SECONDS;
  CaveCommand command = kit_move (0, 0);

  for (; !player.stance.is_grounded || player.position.x < take_off;
       command = kit_move (player.stance.is_grounded, 0))
    cave_platforming_step (&platforming, &player, &command);

  command = kit_press (1, 0, CAVE_BUTTON_JUMP);

  for (int tick = 0; tick < 600 && !cave_floor_is_below (floor, player.position); tick++)
    {
      cave_platforming_step (&platforming, &player, &command);

      if (player.stance.is_grounded)
        return player.position.x > EDGE + jump->gap - 0.4 &&
               fabs (player.position.y + 0.4 - (TOP - jump->rise)) < 1e-6;

      command = choose_command (jump, &player);
    }

  return FALSE;
}

static void
assert_anyone_makes_jump (const CaveJump *jump, const CaveFloor *floor)
{
  const GPtrArray *characters = cave_catalogue_built_in ()->characters;

  for (guint i = 0; i < characters->len; i++)
    for (int early = 0; early < TAKE_OFFS; early++)
      {
        const CaveCharacter *character = characters->pdata[i];

        if (!makes_jump (jump, floor, character, character->speed, early) ||
            !makes_jump (jump, floor, character, 2.5 * character->speed, early))
          g_test_fail_printf (
            "The %s fails a gap of %d and a rise of %d, at gravity %g, %d ticks early",
            character->name, jump->gap, jump->rise, floor->gravity, early);
      }
}

static void
test_every_jump_of_the_table_is_cautious (void)
{
  for (int i = 0; i < cave_n_jumps; i++)
    for (int gravity = CAVE_LEAST_GRAVITY; gravity <= CAVE_DEFAULT_GRAVITY; gravity += 10)
      {
        g_autoptr (CaveFloor) plain = build_jump (&cave_jumps[i], CAVE_TILE_LEDGE, FALSE, gravity);
        g_autoptr (CaveFloor) icy = build_jump (&cave_jumps[i], CAVE_TILE_ICE, FALSE, gravity);
        g_autoptr (CaveFloor) island = build_jump (
          &cave_jumps[i], CAVE_TILE_ICE, cave_jump_suits_islands (&cave_jumps[i]), gravity);

        assert_anyone_makes_jump (&cave_jumps[i], plain);
        assert_anyone_makes_jump (&cave_jumps[i], icy);
        assert_anyone_makes_jump (&cave_jumps[i], island);
      }
}

static void
test_that_proof_can_fail (void)
{
  static const CaveJump too_far[] = { { 5, 0, CAVE_JUMP_SINGLE },
                                      { 0, 7, CAVE_JUMP_DOUBLE },
                                      { 14, 0, CAVE_JUMP_DASH } };

  for (guint i = 0; i < G_N_ELEMENTS (too_far); i++)
    {
      g_autoptr (CaveFloor) floor =
        build_jump (&too_far[i], CAVE_TILE_LEDGE, FALSE, CAVE_DEFAULT_GRAVITY);

      g_assert_false (makes_jump (&too_far[i], floor, cave_catalogue_built_in ()->default_character,
                                  6, TAKE_OFFS));
    }
}

static CaveDungeon *
new_ledges (const char *parameters)
{
  g_autofree char *members =
    g_strdup_printf ("'floors': [{'generator': {'type': 'ledges'%s}}]", parameters);

  return kit_dungeon (members);
}

static void
vary_parameters (CaveFloor *floor, CaveRandom *random)
{
  CaveGenerator *generator = floor->generator;

  floor->gravity = cave_random_below (random, 4) > 0
                     ? CAVE_DEFAULT_GRAVITY
                     : cave_random_between (random, CAVE_LEAST_GRAVITY, CAVE_DEFAULT_GRAVITY);
  generator->length = cave_random_between (random, 30, 130);
  generator->height = cave_random_between (random, 18, 36);
  generator->difficulty = cave_random_below (random, 6) / 5.0;
  generator->hazards = cave_random_below (random, 3) / 2.0;
  generator->ice = cave_random_below (random, 3) / 2.0;
  generator->checkpoint_every = cave_random_below (random, 40);
  generator->enemies = cave_random_below (random, (generator->length - 24) / 6 + 1);
  generator->pickups = cave_random_below (random, (generator->length - 24) / 6 + 1);
  generator->coins = 0;
}

static void
test_every_seed_can_be_finished (void)
{
  g_autoptr (CaveDungeon) dungeon = new_ledges ("");
  CaveFloor *source = cave_dungeon_floor (dungeon, 1);
  CaveRandom random = cave_random_new (1, 0);

  for (guint64 seed = 0; seed < SEEDS; seed++)
    {
      g_autoptr (CaveDungeon) painted = NULL;
      g_autoptr (GPtrArray) problems = NULL;
      const CaveFloor *floor;

      vary_parameters (source, &random);
      painted = cave_generate_dungeon (dungeon, 1, seed, NULL);
      floor = cave_dungeon_floor (painted, 1);
      problems = cave_check_dungeon (painted);

      if (problems->len > 0)
        g_error ("Seed %d: %s", (int) seed, cave_problem_describe (problems->pdata[0]));

      g_assert_cmpint (floor->tiles->width, ==, source->generator->length);
      g_assert_cmpint (cave_floor_count (floor, CAVE_OBJECT_ENEMY), ==, source->generator->enemies);
      g_assert_cmpint (cave_floor_count (floor, CAVE_OBJECT_PICKUP), ==,
                       source->generator->pickups);
      g_assert_cmpint (cave_floor_count (floor, CAVE_OBJECT_CHECKPOINT) > 0, ==,
                       source->generator->checkpoint_every > 0);
    }
}

static int
count_tiles (const char *parameters, CaveTileSet set)
{
  g_autoptr (CaveDungeon) dungeon = new_ledges (parameters);
  g_autoptr (CaveDungeon) painted = cave_generate_dungeon (dungeon, 1, 1, NULL);
  const CaveGrid *tiles = cave_dungeon_floor (painted, 1)->tiles;
  int count = 0;

  /* An open tile counts only in the last row, where it is a pit. */
  CAVE_FOREACH_CELL (cell, cave_grid_area (tiles))
    count +=
      cave_grid_is (tiles, cell, cell.y + 1 == tiles->height ? set : set & ~CAVE_TILES (OPEN));

  return count;
}

static void
test_the_parameters_tell (void)
{
  CaveTileSet harm = CAVE_TILES (LAVA) | CAVE_TILES (SPIKES) | CAVE_TILES (OPEN);

  g_assert_cmpint (count_tiles (", 'length': 1024, 'hazards': 0", harm), ==, 0);
  g_assert_cmpint (count_tiles (", 'length': 1024, 'ice': 0", CAVE_TILES (ICE)), ==, 0);
  g_assert_cmpint (count_tiles (", 'length': 1024, 'ice': 1", CAVE_TILES (ICE)), >, 200);
  g_assert_cmpint (count_tiles (", 'length': 1024, 'hazards': 1, 'difficulty': 1", harm), >,
                   count_tiles (", 'length': 1024, 'hazards': 1, 'difficulty': 0", harm) * 5 / 4);
}

static void
test_what_cannot_be_met_is_named (void)
{
  static const char *const cases[][2] = {
    { "{'generator': {'type': 'ledges', 'length': 60, 'enemies': 7}}",
      "“enemies” can be 6 at most" },
    { "{'gravity': 51, 'generator': {'type': 'ledges'}}", "“gravity” of 50 or less" },
    { "{'view': 'side', 'generator': {'type': 'cave'}}", "Only the “ledges” generator" },
  };

  for (guint i = 0; i < G_N_ELEMENTS (cases); i++)
    {
      g_autofree char *members = g_strdup_printf ("'floors': [%s]", cases[i][0]);
      g_autoptr (CaveDungeon) dungeon = kit_dungeon (members);
      g_autoptr (GError) error = NULL;

      g_assert_null (cave_run_new (dungeon, 1, 1, &error));
      kit_assert_contains (error->message, cases[i][1]);
    }
}

int
main (int argc, char **argv)
{
  kit_init (&argc, &argv);
  KIT_ADD (test_every_jump_of_the_table_is_cautious);
  KIT_ADD (test_that_proof_can_fail);
  KIT_ADD (test_every_seed_can_be_finished);
  KIT_ADD (test_the_parameters_tell);
  KIT_ADD (test_what_cannot_be_met_is_named);
  return g_test_run ();
}
