#include "bot/fumbles.h"

#include "sim/jumps/easy-way.h"
#include "sim/jumps/route-jumps.h"

/* In ticks that may be tried for one jump. */
#define BUDGET 150000
#define LONGEST_WALK (20 * CAVE_TICK_RATE)
#define ON_THE_MARK 0.05

/* It slows down early enough for ice. FALSE if it does not get there. */
static gboolean
walk_to_start (const CaveJumpLab *lab, const CaveJumpPlan *jump, CaveBody *body, GArray *commands)
{
  for (int tick = 0; tick < LONGEST_WALK; tick++)
    {
      double gap = jump->start.position.x - body->position.x;
      CaveCommand command = { cave_stick (cave_vec (gap / 2, 0)) };

      if (!cave_footing_holds (&jump->from, &lab->platforming.physics, body))
        return FALSE;
      if (fabs (gap) < ON_THE_MARK)
        return TRUE;

      cave_platforming_step (&lab->platforming, body, &command);
      g_array_append_val (commands, command);
    }

  return FALSE;
}

/* FALSE if it would have to stand on what moves meanwhile, and so be carried off. */
static gboolean
wait_for_platform (const CaveJumpLab *lab, const CaveJumpPlan *jump, CaveBody *body,
                   GArray *commands)
{
  const CavePhysics *physics = &lab->platforming.physics;
  int lap = cave_footing_count_lap (&jump->to, physics);
  CaveCommand command = { 0 };

  if (jump->from.toy != NULL)
    return body->foresight.ticks == jump->start.foresight.ticks ||
           lap + cave_footing_count_lap (&jump->from, physics) == 0;

  while (lap > 0 && (body->foresight.ticks - jump->start.foresight.ticks) % lap != 0)
    {
      cave_platforming_step (&lab->platforming, body, &command);
      g_array_append_val (commands, command);
    }

  return TRUE;
}

/* Small errors are likelier than large ones. */
static void
mistime (CaveJumpPlan *jump, CaveRandom *random, int most)
{
  for (int i = 0; i < jump->n_presses; i++)
    {
      jump->presses[i].after += cave_random_between (random, 0, most);
      jump->presses[i].after -= cave_random_between (random, 0, most);
    }
}

/* Fills `commands` up to the miss; FALSE if there is none. */
static gboolean
misses (CaveMind *mind, CaveJumpLab *lab, const GArray *way, int error, GArray *commands)
{
  CaveBody body = mind->player->body;

  for (guint i = 0; i < way->len; i++)
    {
      CaveJumpPlan jump = g_array_index (way, CaveJumpPlan, i);
      guint take_off;

      if (jump.window == 0 || !walk_to_start (lab, &jump, &body, commands) ||
          !wait_for_platform (lab, &jump, &body, commands))
        return FALSE;

      jump.start = body;
      take_off = commands->len;
      mistime (&jump, &mind->random, error);
      if (!cave_jump_fly (&jump, lab, commands))
        return TRUE;

      body = cave_jump_lab_play (lab, body, commands, take_off, commands->len);
    }

  return FALSE;
}

static gboolean
could_miss (const GArray *way, int error)
{
  for (guint i = 0; i < way->len; i++)
    if (g_array_index (way, CaveJumpPlan, i).window <= 2 * error)
      return TRUE;

  return FALSE;
}

static GArray *
list_commands (const GArray *beats)
{
  GArray *commands = g_array_sized_new (FALSE, FALSE, sizeof (CaveCommand), beats->len);

  for (guint i = 0; i < beats->len; i++)
    g_array_append_val (commands, g_array_index (beats, CaveBeat, i).command);

  return commands;
}

CaveFumble
cave_try_next_jump (CaveMind *mind, GArray *beats, guint first, gboolean is_optional, guint *next)
{
  int error = (int) (mind->skill->timing_error * CAVE_TICK_RATE + 0.5);
  CaveJumpLab lab = { cave_route_platforming (mind->world, mind->player, mind->manner.handicaps),
                      BUDGET, MIN (4 * error + 1, CAVE_WIDEST_WINDOW) };
  g_autoptr (GArray) commands = list_commands (beats);
  g_autoptr (GArray) known = g_array_new (FALSE, FALSE, sizeof (CaveJumpPlan));
  g_autoptr (GArray) way = NULL;
  CaveBody body = mind->player->body;
  CaveJumpSpan span;
  CaveJumpPlan jump;

  *next = G_MAXUINT;
  if (error == 0 || !cave_route_find_jump (commands, first, &body, NULL, &lab, &jump, &span))
    return CAVE_FUMBLE_NONE;

  *next = span.begins > first ? span.begins : span.ends;
  if (span.begins > first)
    return CAVE_FUMBLE_NONE;

  way = cave_find_easy_way (g_array_append_val (known, jump), &lab);
  if (is_optional && could_miss (way, error))
    return CAVE_FUMBLE_TOO_HARD;

  g_array_set_size (commands, 0);
  if (!misses (mind, &lab, way, error, commands))
    return CAVE_FUMBLE_NONE;

  /* The beats before these were played ahead of the toys as they were then. */
  g_array_set_size (beats, first);
  if (first > 0)
    g_array_index (beats, CaveBeat, first - 1).after = mind->player->body;

  for (guint i = 0; i < commands->len; i++)
    cave_beats_add (beats, &lab.platforming, &mind->player->body,
                    g_array_index (commands, CaveCommand, i));

  *next = G_MAXUINT;
  return CAVE_FUMBLE_MISS;
}
