#include "bot/routes.h"

#include "sim/search/climb.h"

/* In ticks that a search may try. */
#define FOR_A_DETOUR 25000
#define FOR_A_LANDING 20000
#define FOR_EVERYTHING 4000000

#define MOMENTS_AT_ONCE 40
#define LONGEST_DETOUR 9 /* In tiles, as the crow flies. */
#define LONGEST_APPROACH 50
#define WAKING_PLACES                                                                              \
  32                    /* How many tiles of a room it tries for a route that begins its battle.   \
                         */
#define FIRING_PLACES 4 /* How many tiles round an obstacle will do to shoot or unlock it from. */

typedef struct
{
  const CaveWorld *world;
  const CavePlayer *player;
  CaveGrid *terrain;
  CavePlatforming platforming;
  CaveFlood *flood;
  CaveClimb *climb;
  gint64 budget;
} Search;

CavePlatforming
cave_route_platforming (const CaveWorld *world, const CavePlayer *player, CaveHandicaps handicaps)
{
  CavePlatforming platforming = cave_platforming_new (cave_world_physics (world), player->character,
                                                      cave_player_speed (player));

  platforming.handicaps = handicaps;
  return platforming;
}

gboolean
cave_beats_add (GArray *beats, const CavePlatforming *platforming, const CaveBody *start,
                CaveCommand command)
{
  CaveBeat beat = { command, *cave_beats_end (beats, start) };

  cave_platforming_step (platforming, &beat.after, &command);
  g_array_append_val (beats, beat);

  return cave_body_lives (&platforming->physics, &beat.after);
}

static gboolean
has_shut_locks (const CaveWorld *world)
{
  for (int i = 0; i < world->props.count; i++)
    if (cave_object_is_door (world->props.at[i].object) &&
        cave_door_is_locked (&world->props.at[i]))
      return TRUE;

  return FALSE;
}

gboolean
cave_errand_is_open (const CaveErrand *errand, const CaveWorld *world, const CavePlayer *player,
                     GHashTable *shunned)
{
  if (cave_errand_is_vital (errand))
    return TRUE;

  /* An enemy that need not die is fought from wherever the route leads. */
  return errand->deed != CAVE_DEED_KILL &&
         (errand->is_offer ||
          cave_vec_within (errand->place, player->body.position, LONGEST_DETOUR)) &&
         !cave_errand_is_shunned (errand, world, shunned) &&
         !(errand->prop != NULL && errand->prop->object->locked && has_shut_locks (world));
}

/* Plain doors open before the player gets to them. */
static CaveGrid *
copy_terrain (const CaveWorld *world, const CavePlayer *player, gboolean shuns_spikes)
{
  CaveGrid *terrain = cave_grid_copy (world->terrain);

  for (const CaveProp *prop = world->props.at; prop < world->props.at + world->props.count; prop++)
    if (cave_object_is_door (prop->object) && !cave_door_is_locked (prop) &&
        cave_door_opens_from (world, prop, cave_cell_at (player->body.position)))
      cave_grid_set (terrain, prop->object->cell,
                     cave_grid_get (world->floor->tiles, prop->object->cell));

  for (gsize i = 0; shuns_spikes && i < cave_grid_count (terrain); i++)
    if (terrain->tiles[i] == CAVE_TILE_SPIKES)
      terrain->tiles[i] = CAVE_TILE_LAVA;

  return terrain;
}

static void
start_search (Search *self, const CaveWorld *world, const CavePlayer *player,
              CaveHandicaps handicaps, gboolean shuns_spikes)
{
  self->world = world;
  self->player = player;
  self->platforming = cave_route_platforming (world, player, handicaps);
  self->platforming.physics.terrain = self->terrain = copy_terrain (world, player, shuns_spikes);
  self->flood = cave_flood_new (self->terrain);
  cave_flood_start (self->flood, cave_cell_at (player->body.position));
  self->budget = FOR_EVERYTHING;
  self->climb = cave_climb_new (self->platforming, &player->body, self->flood, &self->budget);
}

static void
clear_search (Search *self)
{
  cave_climb_free (self->climb);
  cave_flood_free (self->flood);
  g_free (self->terrain);
}

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (Search, clear_search)

static void
add_commands (const Search *self, GArray *beats, GArray *commands)
{
  for (guint i = 0; commands != NULL && i < commands->len; i++)
    cave_beats_add (beats, &self->platforming, &self->player->body,
                    g_array_index (commands, CaveCommand, i));
}

static gboolean
is_at (const CaveWorld *world, const CavePlayer *player, const CaveErrand *errand,
       const CaveBody *body)
{
  const CaveRules *rules = world->catalogue->rules;
  double reach = MIN (rules->exit_radius, cave_player_pickup_reach (world, player));

  return cave_vec_within (body->position, errand->place, reach - 0.02);
}

/* A route only touches the errand's tile. This homes in on its place, with these buttons held. */
static gboolean
approach (const Search *self, const CaveErrand *errand, CaveButtons buttons, GArray *beats)
{
  for (int tick = 0; tick < LONGEST_APPROACH; tick++)
    {
      const CaveBody *body = cave_beats_end (beats, &self->player->body);
      double gap = errand->place.x - body->position.x;
      CaveCommand command = { cave_stick (cave_vec (4 * gap, 0)), .buttons = (guint8) buttons };

      if (is_at (self->world, self->player, errand, body))
        return TRUE;

      if (!cave_beats_add (beats, &self->platforming, &self->player->body, command))
        break;
    }

  return FALSE;
}

static gboolean
land (const Search *self, GArray *beats)
{
  const CaveBody *body = cave_beats_end (beats, &self->player->body);
  g_autoptr (CaveFlood) flood = NULL;
  g_autoptr (CaveClimb) climb = NULL;
  g_autoptr (GArray) commands = NULL;
  gint64 budget = FOR_A_LANDING + (gint64) cave_grid_count (self->terrain);

  if (cave_body_has_landed (&self->platforming.physics, body))
    return TRUE;

  flood = cave_flood_new (self->terrain);
  cave_flood_start (flood, cave_cell_at (body->position));
  climb = cave_climb_new (self->platforming, body, flood, &budget);

  while (commands == NULL && cave_climb_spread (climb, 1))
    commands = cave_climb_route_to_ground (climb);

  add_commands (self, beats, commands);
  return commands != NULL;
}

static gboolean
is_solid (const CaveErrand *errand)
{
  return errand->prop != NULL && cave_object_is (errand->prop->object, CAVE_TRAIT_BLOCKS);
}

static gboolean
finish_route (const Search *self, const CaveErrand *errand, CaveCell cell, GArray *beats)
{
  g_autoptr (GArray) commands = cave_climb_route (self->climb, cell);
  gboolean needs_touch = errand->deed == CAVE_DEED_TOUCH || errand->deed == CAVE_DEED_SHOOT ||
                         (errand->deed == CAVE_DEED_USE && !is_solid (errand));

  /* With and without a jump, from the tile's edge and from further and further before it. */
  for (guint try = 0; try < (needs_touch ? 8 : 1); try++)
    {
      g_array_set_size (beats, 0);
      add_commands (self, beats, commands);
      g_array_set_size (beats, beats->len - MIN (beats->len, try / 2 * 4));

      if ((!needs_touch || approach (self, errand, try % 2 ? CAVE_BUTTON_JUMP : 0, beats)) &&
          (errand->need == CAVE_NEED_EXIT || land (self, beats)))
        return TRUE;
    }

  return FALSE;
}

/* Doors and cover are dealt with from beside them; any other errand, on its own tile. */
static int
list_goals (const CaveErrand *errand, CaveCell goals[FIRING_PLACES])
{
  CaveCell cell = cave_cell_at (errand->place);

  for (CaveSide side = 0; side < CAVE_N_SIDES; side++)
    goals[side] = is_solid (errand) ? cave_cell_add (cell, cave_side_step (side)) : cell;

  return is_solid (errand) ? CAVE_N_SIDES : 1;
}

static gboolean
try_errand (const Search *self, const CaveErrand *errand, GArray *beats, gboolean *is_reached)
{
  CaveCell goals[FIRING_PLACES];

  for (int i = list_goals (errand, goals) - 1; i >= 0; i--)
    if (cave_flood_has (self->flood, goals[i]))
      {
        *is_reached = TRUE;
        if (finish_route (self, errand, goals[i], beats))
          return TRUE;
      }

  return FALSE;
}

/* Of an array of errands, drops those that it finds no good route to, though it reaches them. */
static const CaveErrand *
take_reached (const Search *self, GPtrArray *wanted, GHashTable *shunned, GArray *beats)
{
  for (guint i = 0; i < wanted->len; i++)
    {
      const CaveErrand *errand = wanted->pdata[i];
      gboolean is_reached = FALSE;

      if (cave_errand_can_begin_at (errand, self->world, cave_cell_at (errand->place)) &&
          try_errand (self, errand, beats, &is_reached))
        return errand;

      if (is_reached)
        cave_errand_shun (g_ptr_array_remove_index (wanted, i--), self->world, shunned);
    }

  return NULL;
}

static gboolean
look_closer (const Search *self, const GPtrArray *wanted)
{
  g_autoptr (GArray) cells = g_array_new (FALSE, FALSE, sizeof (CaveCell));

  for (guint i = 0; i < wanted->len; i++)
    {
      CaveCell goals[FIRING_PLACES];

      for (int goal = list_goals (wanted->pdata[i], goals) - 1; goal >= 0; goal--)
        if (cave_grid_contains (self->world->floor->tiles, goals[goal]))
          g_array_append_val (cells, goals[goal]);
    }

  return cave_climb_look_closer (self->climb, cells);
}

static GPtrArray *
pick_out (const CaveWorld *world, const CavePlayer *player, const GArray *errands,
          GHashTable *shunned, CaveNeed need, gboolean is_far)
{
  GPtrArray *picked = g_ptr_array_new ();

  for (guint i = 0; i < errands->len; i++)
    {
      CaveErrand *errand = &g_array_index (errands, CaveErrand, i);

      if (errand->need == need && (cave_errand_is_vital (errand) || errand->is_offer) == is_far &&
          cave_errand_is_open (errand, world, player, shunned))
        g_ptr_array_add (picked, errand);
    }

  return picked;
}

typedef enum
{
  EFFORT_DETOUR,
  EFFORT_COARSE,
  EFFORT_CLOSE,
} Effort;

static gboolean
try_waking (const Search *self, const CaveErrand *errand, GArray *beats)
{
  for (int i = 0, tries = 0; i < self->flood->n_reached && tries < WAKING_PLACES; i++)
    if (cave_errand_can_begin_at (errand, self->world, self->flood->reached[i]))
      {
        tries++;
        if (finish_route (self, errand, self->flood->reached[i], beats))
          return TRUE;
      }

  return FALSE;
}

/* An enemy that waits by a door is woken from further in. One that waits out of reach is woken only
 * as a last resort, since the doors will shut. */
static const CaveErrand *
take_waiting (const Search *self, const GPtrArray *wanted, Effort effort, GArray *beats)
{
  gboolean has_tried[CAVE_MOST_ROOMS + 1] = { FALSE };

  for (guint i = 0; i < wanted->len; i++)
    {
      const CaveErrand *errand = wanted->pdata[i];

      if (errand->waits_in == 0 || has_tried[errand->waits_in] ||
          (effort != EFFORT_CLOSE && !cave_flood_has (self->flood, cave_cell_at (errand->place))))
        continue;

      has_tried[errand->waits_in] = TRUE;
      if (try_waking (self, errand, beats))
        return errand;
    }

  return NULL;
}

static const CaveErrand *
seek (Search *self, GPtrArray *wanted, Effort effort, GHashTable *shunned, GArray *beats)
{
  gint64 reserve = effort == EFFORT_DETOUR
                     ? FOR_EVERYTHING - FOR_A_DETOUR - (gint64) cave_grid_count (self->terrain) / 4
                     : 0;
  const CaveErrand *found = NULL;

  for (gboolean goes_on = TRUE; found == NULL && wanted->len > 0 && goes_on;)
    {
      goes_on = self->budget > reserve && (cave_climb_spread (self->climb, MOMENTS_AT_ONCE) ||
                                           (effort == EFFORT_CLOSE && look_closer (self, wanted)));
      found = take_reached (self, wanted, shunned, beats);
    }

  if (found == NULL)
    found = take_waiting (self, wanted, effort, beats);

  for (guint i = 0; found == NULL && i < wanted->len; i++)
    cave_errand_shun (wanted->pdata[i], self->world, shunned);

  return found;
}

static const CaveErrand *
seek_in_order (Search *self, const GArray *errands, Effort effort, CaveNeed last,
               GHashTable *shunned, GArray *beats)
{
  const CaveErrand *found = NULL;

  for (CaveNeed need = 0; found == NULL && need <= last; need++)
    {
      g_autoptr (GPtrArray) detours =
        pick_out (self->world, self->player, errands, shunned, need, FALSE);
      g_autoptr (GPtrArray) journeys =
        pick_out (self->world, self->player, errands, shunned, need, TRUE);

      found = seek (self, detours, EFFORT_DETOUR, shunned, beats);
      if (found == NULL)
        found = seek (self, journeys, effort, shunned, beats);
    }

  return found;
}

const CaveErrand *
cave_find_route (const CaveWorld *world, const CavePlayer *player, CaveHandicaps handicaps,
                 const GArray *errands, GHashTable *shunned, GArray *beats)
{
  const CaveErrand *found = NULL;

  for (int takes_spikes = player->hero.trap_boots; takes_spikes < 2 && found == NULL;
       takes_spikes++)
    {
      g_auto (Search) search = { 0 };

      start_search (&search, world, player, handicaps, !takes_spikes);
      found =
        seek_in_order (&search, errands, EFFORT_COARSE,
                       takes_spikes || world->purse.keys > 0 ? CAVE_NEED_ANYTHING : CAVE_NEED_EXIT,
                       shunned, beats);
      if (found == NULL && takes_spikes)
        found = seek_in_order (&search, errands, EFFORT_CLOSE, CAVE_NEED_ANYTHING, shunned, beats);
    }

  if (found == NULL)
    g_array_set_size (beats, 0);

  return found;
}

CaveFlood *
cave_find_reach (const CaveWorld *world, const CavePlayer *player, gint64 *budget)
{
  CaveFlood *flood = cave_flood_new (world->terrain);
  g_auto (Search) search = { 0 };

  start_search (&search, world, player, 0, FALSE);
  while (cave_climb_advance (search.climb))
    continue;

  *budget -= FOR_EVERYTHING - search.budget;
  cave_flood_start (flood, search.flood->reached[0]);
  for (int i = 1; i < search.flood->n_reached; i++)
    cave_flood_add_origin (flood, search.flood->reached[i]);

  return flood;
}

GArray *
cave_list_footholds (const CaveMind *mind)
{
  const CaveWorld *world = mind->world;
  GArray *cells = g_array_new (FALSE, FALSE, sizeof (CaveCell));
  g_auto (Search) search = { 0 };

  start_search (&search, world, mind->player, mind->manner.handicaps, FALSE);
  while (cave_climb_advance (search.climb))
    continue;

  for (int i = 0; i < search.flood->n_reached; i++)
    {
      CaveCell cell = search.flood->reached[i];

      if (cave_grid_contains (world->floor->tiles, cell) &&
          cave_grid_get (search.terrain, cell) != CAVE_TILE_LAVA &&
          cave_grid_is (search.terrain, cave_cell (cell.x, cell.y + 1), CAVE_TILES_FOOTING))
        g_array_append_val (cells, cell);
    }

  return cells;
}
