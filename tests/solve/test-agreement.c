/* Holds the solver to exhaustive play of random small puzzles: every order of steps, presses, shots
 * and waits, in the real world. Floors that are too rich for that are played at random. */

#include "analyze/check.h"
#include "base/hash.h"
#include "bot/bot.h"
#include "sim/props.h"
#include "sim/state/snapshot.h"
#include "sim/state/world-state.h"
#include "wires.h"

#define STEP_TICKS 10
#define MOST_STATES 3000
#define BLUNDERS 300
#define TURNS_APART 8 /* From one snapshot of them to the next. */
#define N_MOVES (3 * CAVE_N_SIDES + 2)

typedef struct
{
  CaveSnapshot *snapshot;
  int next[N_MOVES]; /* −1 for none. */
  gboolean can_win;
} State;

typedef struct
{
  gboolean is_won, is_complete, has_dead_end;
} Outcome;

static void
hold (CaveWorld *world, CaveCommand command, int ticks)
{
  for (; ticks > 0 && world->status == CAVE_WORLD_PLAYING; ticks--)
    cave_world_step (world, &command);
}

/* It stops at a teleporter's far end. */
static void
walk_to (CaveWorld *world, CaveVec goal, int ticks)
{
  const CaveBody *body = &world->players.at[0].body;

  for (; ticks > 0 && world->status == CAVE_WORLD_PLAYING; ticks--)
    {
      CaveVec before = body->position,
              way = cave_vec_scale (cave_vec_sub (goal, before), STEP_TICKS);

      hold (world, kit_move (way.x, way.y), 1);
      if (!cave_vec_within (before, body->position, 0.2))
        return;
    }
}

static gboolean
is_usable (const CaveWorld *world, CaveCell cell)
{
  const CaveObject *object = cave_floor_object_at (world->floor, cell);

  return object != NULL && cave_object_deed (object) == CAVE_DEED_USE;
}

/* At the first, second or third target. FALSE unless it is hit. */
static gboolean
shoot (CaveWorld *world, int number)
{
  for (const CaveProp *prop = world->props.at; prop < world->props.at + world->props.count; prop++)
    if (cave_object_deed (prop->object) == CAVE_DEED_SHOOT && number-- == 0 &&
        !cave_object_is_on (world, prop->object))
      {
        CaveVec way = cave_vec_unit (
          cave_vec_sub (cave_cell_centre (prop->object->cell), world->players.at[0].body.position));

        hold (world, kit_fire (way.x, way.y), 1);
        while (world->projectiles.count > 0 && world->status == CAVE_WORLD_PLAYING)
          hold (world, (CaveCommand){ 0 }, 1);

        return cave_object_is_on (world, prop->object);
      }

  return FALSE;
}

/* Each ends in the middle of a tile. FALSE for one that is pointless there. */
static gboolean
make_move (CaveWorld *world, int move)
{
  const CaveBody *body = &world->players.at[0].body;
  CaveCell here = cave_cell_at (body->position),
           step = cave_side_step ((CaveSide) (move % CAVE_N_SIDES));
  CaveCell next = cave_cell_add (here, step);

  if (move < CAVE_N_SIDES)
    {
      if (cave_floor_object_at (world->floor, next) == NULL &&
          cave_floor_is_solid (world->floor, next))
        return FALSE;

      walk_to (world, cave_cell_centre (next), STEP_TICKS);
    }
  else if (move < 2 * CAVE_N_SIDES)
    {
      if (!shoot (world, move - CAVE_N_SIDES))
        return FALSE;
    }
  else if (move <= 3 * CAVE_N_SIDES)
    {
      if (!is_usable (world, move == 3 * CAVE_N_SIDES ? here : next))
        return FALSE;

      if (move < 3 * CAVE_N_SIDES)
        hold (world, kit_move (step.x, step.y), 2);
      hold (world, kit_press (0, 0, CAVE_BUTTON_USE), 1);
      walk_to (world, cave_cell_centre (here), move < 3 * CAVE_N_SIDES ? 2 : 4);
    }
  else
    hold (world, (CaveCommand){ 0 }, STEP_TICKS);

  for (int i = 0;
       i < STEP_TICKS &&
       !cave_vec_within (body->position, cave_cell_centre (cave_cell_at (body->position)), 0.01);
       i++)
    walk_to (world, cave_cell_centre (cave_cell_at (body->position)), 1);

  return TRUE;
}

static gpointer
key_of (const CaveWorld *world)
{
  guint64 hash = cave_hash_add (
    (guint64) world->purse.keys,
    (guint64) cave_grid_index (world->terrain, cave_cell_at (world->players.at[0].body.position)));

  for (int i = 0; i < world->signals.count; i++)
    {
      CaveSignal signal = world->signals.at[i];

      signal.power_left /= STEP_TICKS / 2;
      signal.turn_left /= STEP_TICKS / 2;
      hash = cave_hash_add_bytes (hash, &signal, sizeof signal);
    }

  return GSIZE_TO_POINTER (
    cave_hash_add_bytes (hash, world->terrain->tiles, cave_grid_count (world->terrain)));
}

static gboolean
has_dead_end (GArray *states)
{
  for (gboolean has_grown = TRUE; has_grown;)
    {
      has_grown = FALSE;
      for (State *state = (State *) states->data; state < (State *) states->data + states->len;
           state++)
        for (int move = 0; move < N_MOVES && !state->can_win; move++)
          has_grown |= state->can_win =
            state->next[move] >= 0 && g_array_index (states, State, state->next[move]).can_win;
    }

  for (guint i = 0; i < states->len; i++)
    if (!g_array_index (states, State, i).can_win)
      return TRUE;

  return FALSE;
}

static int
find_state (GArray *states, GHashTable *numbers, const CaveWorld *world)
{
  gpointer key = key_of (world);

  if (!g_hash_table_contains (numbers, key))
    {
      State state = { cave_snapshot_new (
        world, states->len > 0 ? g_array_index (states, State, 0).snapshot : NULL) };

      g_hash_table_insert (numbers, key, GINT_TO_POINTER (states->len));
      g_array_append_val (states, state);
    }

  return GPOINTER_TO_INT (g_hash_table_lookup (numbers, key));
}

static Outcome
play_everything (CaveWorld *world, gboolean stops_at_a_win)
{
  g_autoptr (GArray) states = g_array_new (FALSE, FALSE, sizeof (State));
  g_autoptr (GHashTable) numbers = g_hash_table_new (NULL, NULL);
  Outcome outcome = { FALSE };
  guint done = 0;

  find_state (states, numbers, world);
  for (; done < MIN (states->len, MOST_STATES) && !(stops_at_a_win && outcome.is_won); done++)
    for (int move = 0, has_moved = TRUE; move < N_MOVES; move++)
      {
        int next = -1;

        if (has_moved)
          cave_snapshot_restore (g_array_index (states, State, done).snapshot, world);

        has_moved = make_move (world, move);
        if (has_moved && world->status == CAVE_WORLD_PLAYING)
          next = find_state (states, numbers, world);

        g_array_index (states, State, done).next[move] = next;
        outcome.is_won |= g_array_index (states, State, done).can_win |=
          world->status == CAVE_WORLD_LEFT;
      }

  outcome.is_complete = done == states->len;
  outcome.has_dead_end = outcome.is_complete && has_dead_end (states);
  for (guint i = 0; i < states->len; i++)
    cave_snapshot_free (g_array_index (states, State, i).snapshot);

  return outcome;
}

static gboolean
bot_wins (const CaveDungeon *dungeon)
{
  g_autoptr (CaveRun) run = kit_start (cave_record_copy (dungeon));
  g_autoptr (CaveBot) bot = cave_bot_new (0, &cave_skills[CAVE_N_SKILLS - 1], 1);

  while (cave_run_status (run) == CAVE_RUN_PLAYING && run->tick < 30 * CAVE_TICK_RATE)
    kit_hold (run, cave_bot_decide (bot, run->world), 1);

  return cave_run_status (run) == CAVE_RUN_WON;
}

static gboolean
has (const GPtrArray *problems, const char *code)
{
  for (guint i = 0; i < problems->len; i++)
    if (g_str_equal (((const CaveProblem *) problems->pdata[i])->code, code))
      return TRUE;

  return FALSE;
}

typedef struct
{
  int solved, impossible, undecided, dead_ends, missed_dead_ends, bot_losses;
} Tally;

static void
disagree (const CaveDungeon *dungeon, int seed, const char *how)
{
  g_autofree char *text = kit_text_of (dungeon);

  g_test_message ("Seed %d: %s\n%s", seed, how, text);
  g_test_fail ();
}

static void
compare (int seed, gboolean has_clocks, Tally *tally)
{
  CaveRandom random = cave_random_new ((guint64) seed, has_clocks);
  g_autoptr (CaveDungeon) dungeon = wires_random_puzzle (&random, has_clocks);
  g_autoptr (GPtrArray) problems = cave_check_dungeon (dungeon);
  g_autoptr (CaveRun) run = kit_start (cave_record_copy (dungeon));
  gboolean warns = has (problems, "dead-end") || has (problems, "key-wasted");
  Outcome outcome;

  if (has (problems, "exit-undecided"))
    {
      tally->undecided++;
      g_test_message ("Seed %d: undecided", seed);
      return;
    }

  outcome = play_everything (run->world, has_clocks && !warns);
  if (has (problems, "exit-unreachable"))
    {
      tally->impossible++;
      if (outcome.is_won)
        disagree (dungeon, seed, "called impossible, but won");
      return;
    }

  tally->solved++;
  tally->dead_ends += warns;
  if (outcome.has_dead_end && !warns)
    {
      tally->missed_dead_ends++;
      g_test_message ("Seed %d: a dead end is missed", seed);
    }

  if (!bot_wins (dungeon))
    {
      tally->bot_losses++;
      g_test_message ("Seed %d: the bot loses", seed);
      if (!outcome.is_won)
        disagree (dungeon, seed, "solved, but never won");
    }

  if (warns && outcome.is_complete && !outcome.has_dead_end)
    disagree (dungeon, seed, "has no dead end");
}

static Tally
compare_many (int count, gboolean has_clocks)
{
  Tally tally = { 0 };

  for (int seed = 1; seed <= count; seed++)
    compare (seed, has_clocks, &tally);

  g_test_message ("%d solved, %d impossible, %d undecided; %d with dead ends, and %d more missed; "
                  "the bot loses %d",
                  tally.solved, tally.impossible, tally.undecided, tally.dead_ends,
                  tally.missed_dead_ends, tally.bot_losses);
  g_assert_cmpint (tally.solved, >, count / 5);
  g_assert_cmpint (tally.impossible, >, count / 5);
  g_assert_cmpint (tally.dead_ends, >, count / 50);
  return tally;
}

static void
levers_and_keys (void)
{
  int count = KIT_ROUNDS (2000);
  Tally tally = compare_many (count, FALSE);

  g_assert_cmpint (tally.undecided, <, count / 20);
  g_assert_cmpint (tally.missed_dead_ends, <, count / 50);
  g_assert_cmpint (tally.bot_losses, <, count / 100);
}

static void
against_the_clock (void)
{
  int count = KIT_ROUNDS (1000);
  Tally tally = compare_many (count, TRUE);

  g_assert_cmpint (tally.undecided, <, count / 5);
  g_assert_cmpint (tally.bot_losses, <, count / 25);
}

static gboolean
is_in_a_wall (const CaveWorld *world)
{
  return cave_player_is_up (world, world->players.at) &&
         cave_grid_is (world->terrain, cave_cell_at (world->players.at[0].body.position),
                       CAVE_TILES_SOLID);
}

static gboolean
are_alike (const CaveWorld *a, const CaveWorld *b)
{
  return memcmp (a->terrain->tiles, b->terrain->tiles, cave_grid_count (a->terrain)) == 0 &&
         cave_world_hash_without_floor (0, a) == cave_world_hash_without_floor (0, b);
}

static CaveCommand
roll_command (CaveRandom *random)
{
  CaveVec way = cave_vec_turn (cave_vec (1, 0), cave_random_range (random, 0, 360));
  CaveCommand command =
    kit_press (way.x, way.y, (CaveButtons) cave_random_below (random, 2 * CAVE_BUTTON_RETRY));

  command.aim = cave_stick (cave_vec_turn (way, cave_random_range (random, 0, 360)));
  if (cave_random_below (random, 20) > 0)
    command.buttons &= ~CAVE_BUTTON_RETRY;

  return command;
}

/* Plays at random beside a twin, which is now and then put back from a snapshot. Returns what went
 * wrong, or NULL. */
static const char *
blunder_about (const CaveDungeon *dungeon, CaveRandom *random, gboolean is_impossible)
{
  g_autoptr (CaveRun) run = kit_start (cave_record_copy (dungeon));
  CaveWorld *world = run->world;
  g_autoptr (CaveSnapshot) start = cave_snapshot_new (world, NULL);
  g_autoptr (CaveWorld) twin = cave_snapshot_lay_out (start, world->catalogue);

  for (int turn = 0; turn < BLUNDERS; turn++)
    {
      CaveCommand command = roll_command (random);
      int ticks = 1 + cave_random_below (random, 20);

      if (world->status != CAVE_WORLD_PLAYING)
        cave_snapshot_restore (start, world);
      if (turn % TURNS_APART == 0 || world->tick == 0)
        {
          g_autoptr (CaveSnapshot) now = cave_snapshot_new (world, start);

          cave_snapshot_restore (start, twin);
          cave_snapshot_restore (now, twin);
        }

      hold (world, command, ticks);
      hold (twin, command, ticks);
      if (turn % TURNS_APART == TURNS_APART - 1 && !are_alike (world, twin))
        return "a snapshot goes on differently";
      if (is_in_a_wall (world))
        return "the player is in a wall";
      if (is_impossible && world->status == CAVE_WORLD_LEFT)
        return "called impossible, but won";
    }

  return NULL;
}

static void
try_adventure (int seed, CaveView view, Tally *tally)
{
  CaveRandom random = cave_random_new ((guint64) seed, 2 + view);
  g_autoptr (CaveDungeon) dungeon = wires_random_adventure (&random, view);
  g_autoptr (GPtrArray) problems = cave_check_dungeon (dungeon);
  gboolean is_impossible = has (problems, "exit-unreachable");
  const char *fault;

  if (cave_problems_find (problems, CAVE_SEVERITY_FATAL) != NULL)
    return;

  fault = blunder_about (dungeon, &random, is_impossible);
  if (fault != NULL)
    disagree (dungeon, seed, fault);

  if (is_impossible)
    tally->impossible++;
  else if (has (problems, "exit-undecided"))
    {
      tally->undecided++;
      g_test_message ("Seed %d: undecided", seed);
    }
  else
    {
      tally->solved++;
      if (!bot_wins (dungeon))
        {
          tally->bot_losses++;
          g_test_message ("Seed %d: the bot loses", seed);
        }
    }
}

static void
try_adventures (int count, CaveView view)
{
  Tally tally = { 0 };

  for (int seed = 1; seed <= count; seed++)
    try_adventure (seed, view, &tally);

  g_test_message ("%d solved, %d impossible, %d undecided; the bot loses %d", tally.solved,
                  tally.impossible, tally.undecided, tally.bot_losses);
  g_assert_cmpint (tally.solved, >, count / 5);
  g_assert_cmpint (tally.impossible, >=, count / 10);
  g_assert_cmpint (tally.bot_losses, <=, 1 + count / 15);
}

static void
adventures_from_above (void)
{
  try_adventures (KIT_ROUNDS (400), CAVE_VIEW_TOP_DOWN);
}

static void
adventures_from_the_side (void)
{
  try_adventures (KIT_ROUNDS (40), CAVE_VIEW_SIDE);
}

int
main (int argc, char **argv)
{
  kit_init (&argc, &argv);
  KIT_ADD (levers_and_keys);
  KIT_ADD (against_the_clock);
  KIT_ADD (adventures_from_above);
  KIT_ADD (adventures_from_the_side);
  return g_test_run ();
}
