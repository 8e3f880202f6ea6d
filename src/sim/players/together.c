/* Keeps two players together. One is only ever put on safe ground on which, or beside which, the
 * other has just stood; so they are never anywhere that a single player could not be. */

#include "sim/players/footholds.h"
#include "sim/wares.h"
#include "sim/world-private.h"

/* What is left of a lead after a tick: it halves in about a second and a half. */
#define LEAD_KEPT 0.992
#define LONGEST_LEAD 1000
/* Nobody floats to a partner who is nearer than this. */
#define NEAREST_CALL 3
#define SAFETY_SECONDS 0.75

const CavePlayer *
cave_world_leader (const CaveWorld *world)
{
  const CavePlayer *first = world->players.at, *second = cave_player_partner (world, first);

  if (second == NULL)
    return first;
  if (cave_player_is_down (first) != cave_player_is_down (second))
    return cave_player_is_down (first) ? second : first;
  if (first->pair.is_summoned != second->pair.is_summoned)
    return first->pair.is_summoned ? second : first;

  return second->pair.lead > first->pair.lead ? second : first;
}

void
cave_player_float_to (CaveWorld *world, CavePlayer *player, CaveCell cell)
{
  CaveBody before = player->body;

  cave_player_appear (player, cell, before.aim);
  player->body.fire_timer = before.fire_timer;
  player->body.has_traded = TRUE;
  player->body.stance.faces_left = before.stance.faces_left;
  player->zone = cave_world_zone_number_at (world, cell);
  player->pair =
    (CavePairing){ cell, .float_left = cave_time (CAVE_FLOAT_SECONDS),
                   .float_from = before.position, .helped_for = player->pair.helped_for };
  cave_world_emit (world, (CaveEvent){ CAVE_EVENT_PLAYER_FLOATED, player->body.position,
                                       cave_vec_sub (before.position, player->body.position),
                                       .player = player });
}

/* FALSE while the partner has no safe ground. */
static gboolean
float_to_partner (CaveWorld *world, CavePlayer *player)
{
  CaveCell landing = cave_player_find_landing (world, cave_player_partner (world, player));

  if (!cave_cell_equal (landing, CAVE_NOWHERE))
    cave_player_float_to (world, player, landing);

  return !cave_cell_equal (landing, CAVE_NOWHERE);
}

gboolean
cave_player_bring_partner (CaveWorld *world, CavePlayer *player)
{
  CavePlayer *partner = cave_world_pick_partner (world, player);

  if (partner == NULL)
    return FALSE;

  /* The last one is on the wrong side. */
  player->pair.foothold = CAVE_NOWHERE;
  player->pair.is_summoned = FALSE;
  partner->pair.is_summoned = TRUE;
  cave_player_note_foothold (world, player);
  return float_to_partner (world, partner);
}

gboolean
cave_player_can_call (const CaveWorld *world, const CavePlayer *player)
{
  const CavePlayer *partner = cave_player_partner (world, player);

  return partner != NULL && !world->catalogue->needs_two && cave_player_is_up (world, player) &&
         !cave_player_is_floating (player) && !partner->pair.is_summoned &&
         cave_player_battle (world, player) == NULL &&
         !cave_vec_within (player->body.position, partner->body.position, NEAREST_CALL) &&
         (player->pair.called_for > 0 || (cave_player_find_usable (world, player) == NULL &&
                                          cave_player_find_ware (world, player) == NULL));
}

void
cave_player_heed_call (CaveWorld *world, CavePlayer *player)
{
  const CaveTime whole = cave_time (CAVE_CALLING_SECONDS);
  CavePairing *pair = &player->pair;
  gboolean calls = (player->command.buttons & CAVE_BUTTON_USE) && !player->body.has_traded &&
                   cave_player_can_call (world, player);

  pair->called_for = calls ? MIN (pair->called_for + CAVE_TICK, whole) : 0;
  if (pair->called_for == whole)
    float_to_partner (world, player);
}

static gboolean
has_exit_below (const CaveWorld *world, const CavePlayer *player)
{
  for (int i = 0; i < world->exits.count; i++)
    if (world->exits.at[i]->cell.y > player->body.position.y)
      return TRUE;

  return FALSE;
}

/* The leader is the one who has lately done more to part them. A fall down a floor that is to be
 * climbed counts against the one who fell. */
static void
note_lead (const CaveWorld *world, CavePlayer *player)
{
  const CavePlayer *partner = cave_player_partner (world, player);
  CaveVec away = cave_vec_unit (cave_vec_sub (player->body.position, partner->body.position));
  CaveVec step = cave_vec_sub (player->body.position, player->body.previous);

  if (cave_floor_is_side_on (world->floor) && step.y > 0 && away.y > 0 &&
      !has_exit_below (world, partner))
    step.y = -step.y;

  player->pair.lead = player->pair.lead * LEAD_KEPT + cave_vec_dot (step, away);
  player->pair.lead = CLAMP (player->pair.lead, -LONGEST_LEAD, LONGEST_LEAD);
}

static gboolean
is_left_behind (const CaveWorld *world, const CavePlayer *player)
{
  CaveVec span = cave_pair_span (world);
  CaveVec gap =
    cave_vec_sub (player->body.position, cave_player_partner (world, player)->body.position);

  return (fabs (gap.x) > span.x || fabs (gap.y) > span.y) && !world->catalogue->needs_two &&
         cave_world_leader (world) != player;
}

/* For one who cannot move: the ground may turn to lava under them. */
static void
mind_the_ground (const CaveWorld *world, CavePlayer *player)
{
  const CavePlayer *partner = cave_player_partner (world, player);

  if (!cave_world_is_safe_at (world, cave_cell_at (player->body.position)) &&
      !cave_player_is_down (partner) && !partner->pair.is_summoned)
    player->pair.is_summoned = TRUE;
}

/* One who is summoned meanwhile stays in the air until there is another landing. */
static void
float_on (CavePlayer *player)
{
  CavePairing *pair = &player->pair;

  pair->float_left = MAX (pair->float_left - CAVE_TICK, pair->is_summoned ? 1 : 0);
  if (pair->float_left == 0)
    player->body.safety_left = MAX (player->body.safety_left, cave_time (SAFETY_SECONDS));
}

void
cave_step_together (CaveWorld *world)
{
  CAVE_FOREACH_PLAYER (player, world)
    {
      cave_player_note_foothold (world, player);
      note_lead (world, player);
    }

  CAVE_FOREACH_PLAYER (player, world)
    {
      if (cave_player_is_floating (player) || cave_player_is_down (player))
        mind_the_ground (world, player);
      if (cave_player_is_floating (player))
        float_on (player);

      if (player->pair.is_summoned || is_left_behind (world, player))
        float_to_partner (world, player);
    }
}

void
cave_together_init (CaveWorld *world)
{
  CavePlayer *first = world->players.at, *second = cave_world_pick_partner (world, first);
  CaveCell beside;

  if (second == NULL)
    return;

  first->pair.foothold = second->pair.foothold = world->spawn;
  beside = cave_player_find_landing (world, first);
  if (!cave_cell_equal (beside, CAVE_NOWHERE))
    cave_player_appear (second, beside, second->body.aim);
}
