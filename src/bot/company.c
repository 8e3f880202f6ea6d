/* How the bot plays with a partner, who may be a person. The first player leads. As the second it
 * follows and fights, and leaves the way, the purse and the puzzles to the leader. */

#include "bot/errands.h"
#include "sim/pair.h"

/* In tiles from the partner. */
#define CLOSE_BY 3.5
#define FORAGING_RANGE 8
#define OFFER_RANGE 14
#define TOO_FAR 12
#define TOO_FAR_TO_JUMP 8.5

/* The tiles that it walks to get to them. */
#define LONGEST_WAY_ROUND 60
/* It looks for them anew whenever they have moved this many tiles. */
#define TILES_A_LOOK 2
/* After so many seconds of getting no nearer to one who is down, it calls. */
#define LONGEST_STRUGGLE 4

static const CavePlayer *
partner_of (const CaveMind *mind)
{
  return cave_player_partner (mind->world, mind->player);
}

static double
distance_to (const CavePlayer *player, CaveVec place)
{
  return cave_vec_length (cave_vec_sub (place, player->body.position));
}

static double
health_of (const CavePlayer *player)
{
  return player->hero.health / player->hero.max_health;
}

static gboolean
is_for_a_heal (const CaveWorld *world, const CaveErrand *errand)
{
  for (int i = 0; i < world->pickups.count && errand->deed == CAVE_DEED_TOUCH; i++)
    if (cave_vec_within (world->pickups.at[i].position, errand->place, 0))
      return world->pickups.at[i].item->effect == CAVE_EFFECT_HEAL;

  return FALSE;
}

/* A heal goes to the one who needs it more. */
static gboolean
is_partners_heal (const CaveMind *mind, const CaveErrand *errand)
{
  const CavePlayer *partner = partner_of (mind);

  return !cave_player_is_down (partner) && health_of (partner) < health_of (mind->player) &&
         distance_to (partner, errand->place) < FORAGING_RANGE &&
         is_for_a_heal (mind->world, errand);
}

static gboolean
suits_a_follower (const CaveMind *mind, const CaveErrand *errand)
{
  const CaveZone *zone = cave_world_zone_at (mind->world, cave_cell_at (errand->place));
  double from_partner = distance_to (partner_of (mind), errand->place);

  if (zone != NULL && zone->battle == CAVE_BATTLE_WAITING)
    return FALSE;
  if (errand->need == CAVE_NEED_FIGHT)
    return TRUE;
  if (errand->deed == CAVE_DEED_USE)
    return errand->prop == NULL && errand->is_offer && from_partner < OFFER_RANGE;

  return errand->deed == CAVE_DEED_TOUCH && !cave_errand_is_vital (errand) &&
         from_partner < FORAGING_RANGE &&
         (distance_to (mind->player, errand->place) < from_partner ||
          is_for_a_heal (mind->world, errand));
}

/* The leader may be waiting for it to go off. */
static gboolean
holds_a_plate_alone (const CaveMind *mind)
{
  const CaveWiring *wiring = &mind->world->wiring;

  for (int i = 0; i < wiring->sensors.count; i++)
    {
      CaveArea area = cave_object_area (wiring->circuit->nodes[wiring->sensors.at[i]].object);

      if (cave_area_contains (area, cave_cell_at (mind->player->body.position)) &&
          !cave_area_contains (area, cave_cell_at (partner_of (mind)->body.position)))
        return TRUE;
    }

  return FALSE;
}

static void
add_meeting (const CaveMind *mind, GArray *errands)
{
  const CavePlayer *partner = partner_of (mind);
  CaveErrand errand = { CAVE_NEED_RESCUE, CAVE_DEED_STAND, partner->body.position,
                        LONGEST_WAY_ROUND, .is_meeting = TRUE };
  double distance = distance_to (mind->player, errand.place);

  if (cave_floor_is_side_on (mind->world->floor) &&
      !cave_cell_equal (partner->pair.foothold, CAVE_NOWHERE))
    errand.place = cave_cell_centre (partner->pair.foothold);

  if (!cave_player_is_down (partner))
    {
      if (!cave_mind_follows (mind) || (distance < CLOSE_BY && !holds_a_plate_alone (mind)) ||
          cave_player_battle (mind->world, mind->player) != NULL)
        return;

      errand.need = distance > TOO_FAR ? CAVE_NEED_RESCUE : CAVE_NEED_COMPANY;
    }

  g_array_append_val (errands, errand);
}

void
cave_errands_keep_company (const CaveMind *mind, GArray *errands)
{
  guint count = 0;

  for (guint i = 0; i < errands->len; i++)
    {
      CaveErrand errand = g_array_index (errands, CaveErrand, i);

      if (!is_partners_heal (mind, &errand) &&
          (!cave_mind_follows (mind) || suits_a_follower (mind, &errand)))
        g_array_index (errands, CaveErrand, count++) = errand;
    }

  add_meeting (mind, g_array_set_size (errands, count));
}

int
cave_company_stamp (const CaveMind *mind)
{
  const CavePlayer *partner = partner_of (mind);
  CaveCell cell;

  if (partner == NULL || (!cave_mind_follows (mind) && !cave_player_is_down (partner)))
    return 0;

  cell = cave_cell_at (partner->body.position);
  return 1 + cave_player_is_down (partner) + 2 * holds_a_plate_alone (mind) +
         4 * (cell.y / TILES_A_LOOK * CAVE_LONGEST_SIDE + cell.x / TILES_A_LOOK);
}

CaveButtons
cave_company_press (const CaveMind *mind, gboolean has_errand)
{
  const CavePlayer *partner = partner_of (mind);
  gboolean is_needed, is_lost;
  double distance;

  if (partner == NULL || (!cave_mind_follows (mind) && !cave_player_is_down (partner)))
    return 0;

  distance = distance_to (mind->player, partner->body.position);
  is_needed = cave_player_is_down (partner) && mind->idle_for > LONGEST_STRUGGLE;
  is_lost = cave_floor_is_side_on (mind->world->floor)
              ? distance > TOO_FAR_TO_JUMP || (!has_errand && distance > CLOSE_BY)
              : !has_errand && distance > TOO_FAR_TO_JUMP;

  /* One who has just floated must let go of it first. */
  return ((is_needed || (is_lost && cave_mind_follows (mind))) && !mind->player->body.has_traded &&
          cave_player_can_call (mind->world, mind->player))
           ? CAVE_BUTTON_USE
           : 0;
}
