/* The windows of timing that jumps allow, and what they do to the bot. */
#include "analyze/report/floor-jumps.h"
#include "analyze/report/playtest.h"
#include "kit.h"
#include "sim/jumps/jump.h"
#include "sim/search/climb.h"

#define BANK 7
#define GROUND 12
#define LONGEST_GAP 13
/* Of each press, in ticks after the one before. */
#define N_TIMES 72
#define MOST_PRESSES 3

/* With `is_icy`, the far side of the pit cannot be gripped. */
static CaveDungeon *
new_gap (int width, gboolean is_icy)
{
  CaveFloor *floor = cave_record_new (&cave_floor_schema, 0);
  int length = 2 * BANK + width;

  floor->view = CAVE_VIEW_SIDE;
  floor->tiles = cave_grid_new (length, GROUND + 1, CAVE_TILE_ICE);
  cave_grid_fill (floor->tiles, (CaveArea){ 1, 1, length - 2, GROUND - 1 }, CAVE_TILE_OPEN);
  cave_grid_fill (floor->tiles, (CaveArea){ 0, GROUND, length, 1 }, CAVE_TILE_WALL);
  cave_grid_fill (floor->tiles, (CaveArea){ BANK, GROUND, width, 1 }, CAVE_TILE_OPEN);
  cave_grid_set (floor->tiles, cave_cell (BANK + width, GROUND),
                 is_icy ? CAVE_TILE_ICE : CAVE_TILE_WALL);
  cave_floor_add (floor, CAVE_OBJECT_SPAWN, cave_cell (1, GROUND - 1));
  cave_floor_add (floor, CAVE_OBJECT_EXIT, cave_cell (length - 2, GROUND - 1));
  return cave_dungeon_new_with (floor);
}

static GArray *
time_jumps (const CaveDungeon *dungeon)
{
  return cave_time_jumps (dungeon, 1, cave_dungeon_floor (dungeon, 1));
}

static int
tightest_of (const CaveDungeon *dungeon)
{
  g_autoptr (GArray) jumps = time_jumps (dungeon);

  g_assert_nonnull (cave_find_tightest_jump (jumps));
  return cave_find_tightest_jump (jumps)->window_ms;
}

/* Every timing of some presses, made while running to the right. */
typedef struct
{
  CavePlatforming platforming;
  const char *presses;
  gint8 known[N_TIMES][N_TIMES][N_TIMES]; /* 1 if it gets over, −1 if not, and 0 until tried. */
} Trials;

static gboolean
fly (const Trials *self, const int *delays)
{
  CaveBody body = { cave_vec (BANK - 4, GROUND - self->platforming.physics.rules->half),
                    .stance = { .is_grounded = TRUE, .has_air_jump = TRUE, .grace_left = 1 } };
  CaveButtons held = 0;

  for (int tick = 0; !cave_physics_is_deadly (&self->platforming.physics, body.position); tick++)
    {
      CaveCommand command = kit_move (1, 0);

      for (int i = 0, time = 0; self->presses[i] != '\0'; i++)
        {
          time += delays[i];
          if (self->presses[i] == 'D' && time == tick)
            command.buttons |= CAVE_BUTTON_DASH;
          else if (self->presses[i] == 'J' && (time == tick || time == tick + 1))
            held = time == tick ? CAVE_BUTTON_JUMP : 0;
        }

      command.buttons |= held;
      cave_platforming_step (&self->platforming, &body, &command);
      if (body.stance.is_grounded && body.dash_left == 0 && body.position.x > BANK + 0.5)
        return TRUE;
    }

  return FALSE;
}

static gboolean
gets_over (Trials *self, const int *delays)
{
  gint8 *known = &self->known[delays[0]][delays[1]][delays[2]];

  if (*known == 0)
    *known = fly (self, delays) ? 1 : -1;

  return *known > 0;
}

static int
count_leeway (Trials *self, const int *delays, int press, int way)
{
  int moved[MOST_PRESSES] = { delays[0], delays[1], delays[2] }, leeway = 0;

  for (; leeway < CAVE_WIDEST_WINDOW / 2; leeway++)
    {
      moved[press] = CLAMP (moved[press] + way, 0, N_TIMES - 1);
      if (!gets_over (self, moved))
        break;
    }

  return leeway;
}

static int
window_at (Trials *self, const int *delays)
{
  int window = gets_over (self, delays) ? CAVE_WIDEST_WINDOW : 0;

  for (int press = 0; self->presses[press] != '\0' && window > 0; press++)
    {
      int early = count_leeway (self, delays, press, -1);
      int late = count_leeway (self, delays, press, 1);

      window = MIN (window, 2 * MIN (early, late) + 1 + (early != late));
    }

  return window;
}

static int
try_every_timing (const CaveDungeon *dungeon)
{
  static const char *const kinds[] = { "J", "JJ", "JD", "JJD", "JDJ" };
  const CaveFloor *floor = cave_dungeon_floor (dungeon, 1);
  g_autoptr (CaveGrid) terrain = cave_floor_copy_terrain (floor);
  int widest = 0;

  for (guint kind = 0; kind < G_N_ELEMENTS (kinds); kind++)
    {
      g_autofree Trials *trials = g_new0 (Trials, 1);
      int count = 1;

      trials->platforming =
        cave_climb_platforming (floor, terrain, cave_catalogue_built_in ()->default_character);
      trials->presses = kinds[kind];
      for (gsize i = 0; i < strlen (kinds[kind]); i++)
        count *= N_TIMES;

      /* The first press is of no use more than a few ticks past the edge. */
      for (int i = 0; i < count && widest < CAVE_WIDEST_WINDOW; i++)
        if (i % N_TIMES >= 20 && i % N_TIMES < 56)
          {
            int window = window_at (
              trials, (int[]){ i % N_TIMES, i / N_TIMES % N_TIMES, i / N_TIMES / N_TIMES });

            widest = MAX (widest, window);
          }
    }

  return MIN (widest * 1000 / CAVE_TICK_RATE, CAVE_WIDEST_WINDOW_MS);
}

static void
test_windows_agree_with_trying_every_timing (void)
{
  for (int width = LONGEST_GAP; width > 0; width -= 5 / KIT_ROUNDS (5))
    {
      g_autoptr (CaveDungeon) dungeon = new_gap (width, TRUE);
      int measured = tightest_of (dungeon), tried = try_every_timing (dungeon);

      g_test_message ("%d tiles: %d ms measured, %d ms by trying", width, measured, tried);
      g_assert_cmpint (abs (measured - tried), <=, 1000 / CAVE_TICK_RATE + 1);
    }
}

static void
test_a_wall_to_catch_forgives_more (void)
{
  g_autoptr (CaveDungeon) icy = new_gap (LONGEST_GAP, TRUE);
  g_autoptr (CaveDungeon) rocky = new_gap (LONGEST_GAP, FALSE);
  g_autoptr (GArray) jumps = time_jumps (rocky);

  g_assert_cmpint (tightest_of (rocky), >, tightest_of (icy));
  g_assert_cmpuint (jumps->len, ==, 1);
  g_assert_cmpint (g_array_index (jumps, CaveTimedJump, 0).dashes, ==, 1);
}

static void
test_the_most_forgiving_way_takes_a_stepping_stone (void)
{
  g_autoptr (CaveDungeon) dungeon = new_gap (LONGEST_GAP, TRUE);
  g_autoptr (GArray) jumps = NULL;

  cave_grid_fill (cave_dungeon_floor (dungeon, 1)->tiles, (CaveArea){ BANK + 5, GROUND, 3, 1 },
                  CAVE_TILE_LEDGE);
  jumps = time_jumps (dungeon);
  g_assert_cmpuint (jumps->len, ==, 2);
  g_assert_cmpint (tightest_of (dungeon), ==, CAVE_WIDEST_WINDOW_MS);
}

static void
test_the_way_goes_by_the_key (void)
{
  g_autoptr (CaveDungeon) dungeon = new_gap (LONGEST_GAP - 1, TRUE);
  CaveFloor *floor = cave_dungeon_floor (dungeon, 1);
  g_autoptr (GArray) direct = NULL;
  int over_the_gap = tightest_of (dungeon);

  cave_floor_find (floor, CAVE_OBJECT_SPAWN)->cell.x = 3;
  cave_floor_find (floor, CAVE_OBJECT_EXIT)->cell.x = 1;
  direct = time_jumps (dungeon);
  g_assert_cmpuint (direct->len, ==, 0);

  cave_grid_fill (floor->tiles, (CaveArea){ 2, 1, 1, GROUND - 2 }, CAVE_TILE_ICE);
  cave_floor_add (floor, CAVE_OBJECT_DOOR, cave_cell (2, GROUND - 1))->locked = TRUE;
  cave_object_set_name (
    cave_floor_add (floor, CAVE_OBJECT_PICKUP, cave_cell (floor->tiles->width - 3, GROUND - 1)),
    g_intern_static_string ("key"));
  g_assert_cmpint (tightest_of (dungeon), <=, over_the_gap);
}

static void
test_a_spring_and_a_wall_are_easy_ways_up (void)
{
  static const char *const rows =
    "..........|..........|..........|..........|.........E|.......***|"
    ".......***|.......***|.......***|.......***|.......***|S......***";
  g_autofree char *rocky = g_strdelimit (g_strdup (rows), "*", '#');
  g_autoptr (CaveDungeon) sprung = kit_side_sketch (rows, NULL);
  g_autoptr (CaveDungeon) walled = kit_side_sketch (rocky, NULL);
  g_autoptr (GArray) jumps = NULL;

  g_assert_cmpint (tightest_of (walled), >=, 400);

  cave_grid_fill (cave_dungeon_floor (sprung, 1)->tiles, (CaveArea){ 0, 0, 1, 14 }, CAVE_TILE_ICE);
  cave_floor_add (cave_dungeon_floor (sprung, 1), CAVE_OBJECT_SPRING, cave_cell (6, 12));
  jumps = time_jumps (sprung);
  g_assert_cmpuint (jumps->len, ==, 0);
}

static void
test_a_floor_with_no_way_has_no_jumps (void)
{
  g_autoptr (CaveDungeon) dungeon = new_gap (LONGEST_GAP + 3, TRUE);
  g_autoptr (GArray) jumps = time_jumps (dungeon);

  g_assert_null (cave_find_tightest_jump (jumps));
}

static int
count_wins (int width, CaveSkillLevel level, CaveHandicaps handicaps)
{
  g_autoptr (CaveDungeon) dungeon = new_gap (width, TRUE);
  g_autoptr (CavePlaytest) playtest = cave_playtest_new (
    dungeon, &(CavePlan){ 0, 20, 1, &cave_skills[level], .manner.handicaps = handicaps }, NULL);

  cave_playtest_run (playtest, 1, NULL);
  return cave_playtest_get_report (playtest)->outcomes[CAVE_OUTCOME_WON];
}

static void
test_a_tight_jump_costs_wins_by_skill (void)
{
  g_assert_cmpint (count_wins (3, CAVE_SKILL_NOVICE, 0), >=, 19);
  g_assert_cmpint (count_wins (LONGEST_GAP, CAVE_SKILL_NOVICE, 0), <=, 8);
  g_assert_cmpint (count_wins (LONGEST_GAP, CAVE_SKILL_EXPERT, 0), >=, 14);
}

static void
test_a_handicap_shortens_the_longest_jump (void)
{
  const CaveHandicaps both = CAVE_WITHOUT_DASH | CAVE_WITHOUT_DOUBLE_JUMP;

  g_assert_cmpint (count_wins (4, CAVE_SKILL_EXPERT, both), ==, 20);
  g_assert_cmpint (count_wins (8, CAVE_SKILL_EXPERT, both), ==, 0);
  g_assert_cmpint (count_wins (8, CAVE_SKILL_EXPERT, CAVE_WITHOUT_DASH), ==, 20);
  g_assert_cmpint (count_wins (8, CAVE_SKILL_EXPERT, CAVE_WITHOUT_DOUBLE_JUMP), >, 15);
  g_assert_cmpint (count_wins (12, CAVE_SKILL_EXPERT, CAVE_WITHOUT_DASH), ==, 0);
  g_assert_cmpint (count_wins (12, CAVE_SKILL_EXPERT, CAVE_WITHOUT_DOUBLE_JUMP), ==, 0);
}

int
main (int argc, char **argv)
{
  kit_init (&argc, &argv);
  KIT_ADD (test_a_wall_to_catch_forgives_more);
  KIT_ADD (test_the_most_forgiving_way_takes_a_stepping_stone);
  KIT_ADD (test_the_way_goes_by_the_key);
  KIT_ADD (test_a_spring_and_a_wall_are_easy_ways_up);
  KIT_ADD (test_a_floor_with_no_way_has_no_jumps);
  KIT_ADD (test_a_tight_jump_costs_wins_by_skill);
  KIT_ADD (test_a_handicap_shortens_the_longest_jump);
  KIT_ADD (test_windows_agree_with_trying_every_timing);
  return g_test_run ();
}
