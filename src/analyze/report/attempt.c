#include "analyze/report/attempt.h"

#include "analyze/report/itinerary.h"
#include "base/hash.h"
#include "dungeon/definitions/titles.h"
#include "dungeon/floor-graph.h"
#include "sim/props.h"

#define VISIT_TICKS 6

void
cave_hurts_add (GArray *hurts, CaveHurt hurt)
{
  for (guint i = 0; i < hurts->len; i++)
    {
      CaveHurt *known = &g_array_index (hurts, CaveHurt, i);

      if (known->cause.harm == hurt.cause.harm && known->cause.attacker == hurt.cause.attacker)
        {
          known->damage += hurt.damage;
          return;
        }
    }

  g_array_append_val (hurts, hurt);
}

static CaveCause
find_cause (const CaveEvent *event)
{
  if (event->kind == NULL)
    return (CaveCause){ event->harm };

  return (CaveCause){ event->harm, event->kind->name,
                      g_intern_string (cave_definition_title (event->kind)) };
}

/* What is on sale; or, with `is_just_sold`, what was sold in this tick. */
static void
count_wares (const CaveWorld *world, gboolean is_just_sold, double *count, double *prices)
{
  for (const CaveProp *prop = world->props.at; prop < world->props.at + world->props.count; prop++)
    if (cave_object_is_sale (prop->object) && prop->holds != NULL &&
        prop->used_at == (is_just_sold ? world->tick : 0))
      {
        *count += 1;
        *prices += cave_stand_price (world, prop);
      }
}

static void
note_mishap (CaveAttempt *self, const CaveRun *run, const CaveBrief *brief, CaveVec place,
             CaveCause cause)
{
  CaveMishap mishap = { brief->play, run->floor, run->tick, place, cause };

  g_array_append_val (self->mishaps, mishap);
}

/* NULL outside any room, and on a floor whose rooms are not kept. */
static CaveRoomToll *
find_room (const CaveAttempt *self, const CaveRun *run, const CaveStint *stint, CaveVec place)
{
  int index = cave_floor_room_at (run->world->floor, cave_cell_at (place));

  return index >= 0 && !cave_floor_varies (cave_dungeon_floor (run->dungeon, run->floor))
           ? &g_array_index (self->rooms, CaveRoomToll, stint->first_room + (guint) index)
           : NULL;
}

/* `health` is from before the blow, which counts for no more than it took. */
static void
note_harm (CaveAttempt *self, const CaveRun *run, const CaveBrief *brief, CaveStint *stint,
           const CaveEvent *event, double *health)
{
  CaveVec place = event->position;
  CaveRoomToll nowhere = { 0 }, *room = find_room (self, run, stint, place);
  double damage = MIN (event->amount, *health);

  room = room != NULL ? room : &nowhere;
  if (event->type == CAVE_EVENT_PLAYER_DIED)
    {
      note_mishap (self, run, brief, place, find_cause (event));
      room->deaths++;
      return;
    }

  *health -= damage;
  cave_hurts_add (self->hurts, (CaveHurt){ find_cause (event), damage });
  stint->health_lost += damage / event->player->hero.max_health;
  room->health_lost += damage / event->player->hero.max_health;
}

/* `healths` are from before the tick. */
static void
note_events (CaveAttempt *self, const CaveRun *run, const CaveBrief *brief, CaveStint *stint,
             double *healths)
{
  const CaveWorld *world = run->world;

  for (const CaveEvent *event = world->events.at; event < world->events.at + world->events.count;
       event++)
    if (event->type == CAVE_EVENT_PURCHASED)
      {
        count_wares (world, TRUE, &stint->bought, &stint->spent);
        stint->spent += event->amount;
      }
    else if (event->item != NULL || event->weapon != NULL)
      cave_finds_note_event (self->finds, event);
    else if (event->type == CAVE_EVENT_PLAYER_HURT || event->type == CAVE_EVENT_PLAYER_DIED)
      note_harm (self, run, brief, stint, event, &healths[event->player->index]);
}

/* `bots` has one for each player. Returns the first that has given up, or NULL. */
static CaveBot *
find_stuck (const GPtrArray *bots)
{
  for (guint i = 0; i < bots->len; i++)
    if (cave_bot_is_stuck (bots->pdata[i]))
      return bots->pdata[i];

  return NULL;
}

static void
note_visits (CaveHeat *heat, const CaveWorld *world)
{
  CAVE_FOREACH_PLAYER (player, world)
    if (cave_player_is_up (world, player))
      cave_heat_visit (heat, player->body.position);
}

CaveStint *
cave_attempt_find_stint (const CaveAttempt *self, int floor)
{
  for (guint i = 0; i < self->stints->len; i++)
    if (g_array_index (self->stints, CaveStint, i).floor == floor)
      return &g_array_index (self->stints, CaveStint, i);

  return NULL;
}

static void
add_stint (CaveAttempt *self, const CaveRun *run)
{
  const GPtrArray *rooms = run->world->floor->rooms;
  CaveStint stint = { run->floor, .first_room = self->rooms->len,
                      .purse = run->world->purse.coins };

  g_array_append_val (self->stints, stint);
  if (cave_floor_varies (cave_dungeon_floor (run->dungeon, run->floor)))
    return;

  for (guint i = 0; i < rooms->len; i++)
    g_array_append_vals (
      self->rooms, &(CaveRoomToll){ run->floor, ((const CaveRoom *) rooms->pdata[i])->area }, 1);
}

static CaveStint *
begin_visit (CaveAttempt *self, const CaveRun *run)
{
  CaveStint *stint;

  if (cave_attempt_find_stint (self, run->floor) == NULL)
    add_stint (self, run);

  stint = cave_attempt_find_stint (self, run->floor);
  stint->visits++;
  count_wares (run->world, FALSE, &stint->wares, &stint->prices);
  cave_finds_note_floor (self->finds, run->world);
  return stint;
}

/* FALSE if a bot gave up. */
static gboolean
play_floor (CaveAttempt *self, CaveRun *run, const GPtrArray *bots, const CaveBrief *brief)
{
  const CaveRun arrival = *run;
  CaveStint *stint = begin_visit (self, run);
  int first_floor = g_array_index (self->stints, CaveStint, 0).floor;
  CaveHeat *heat = brief->heats != NULL ? brief->heats[run->floor - first_floor] : NULL;
  double had = run->world->purse.coins + stint->spent;
  gboolean goes_on = TRUE;

  for (; cave_run_is_same_stay (run, &arrival) && cave_run_status (run) == CAVE_RUN_PLAYING;
       stint->ticks++)
    {
      CaveCommand commands[CAVE_MOST_PLAYERS];
      double healths[CAVE_MOST_PLAYERS] = { 0 };

      CAVE_FOREACH_PLAYER (player, run->world)
        {
          commands[player->index] = cave_bot_decide (bots->pdata[player->index], run->world);
          healths[player->index] = player->hero.health;
        }

      goes_on = find_stuck (bots) == NULL && !g_cancellable_is_cancelled (brief->cancellable);
      if (!goes_on)
        break;

      if (heat != NULL && stint->ticks % VISIT_TICKS == 0)
        note_visits (heat, run->world);

      cave_run_step (run, commands);
      note_events (self, run, brief, stint, healths);
    }

  stint->earned += run->world->purse.coins + stint->spent - had;
  return goes_on;
}

/* A sum, so that the order in which they came does not count. */
static guint64
hash_build (const CaveWorld *world)
{
  guint64 sum = 0;

  CAVE_FOREACH_PLAYER (player, world)
    for (int i = 0; i < player->hero.build.items.count; i++)
      sum += cave_hash_add_text ((guint64) player->index, player->hero.build.items.at[i].name);

  return sum;
}

static gboolean
has_further_to_go (const CaveAttempt *self, const CaveRun *run, const CaveBrief *brief)
{
  return run->floor <= brief->last_floor && !(brief->is_one_floor && self->stints->len > 0) &&
         cave_run_status (run) == CAVE_RUN_PLAYING;
}

void
cave_attempt_play (CaveAttempt *self, CaveRun *run, const CaveBrief *brief)
{
  g_autoptr (GPtrArray) bots = g_ptr_array_new_with_free_func ((GDestroyNotify) cave_bot_free);
  g_autoptr (CaveItinerary) itinerary = cave_itinerary_new (run->dungeon);
  gboolean goes_on = TRUE;
  CaveBot *stuck;

  for (int i = 0; i < run->world->players.count; i++)
    {
      g_ptr_array_add (bots, cave_bot_new (i, brief->skill, run->seed ^ ((guint64) i << 63)));
      cave_bot_set_manner (bots->pdata[i], brief->manner);
      if (brief->keeps_weapon)
        cave_bot_keep_weapon (bots->pdata[i]);
      if (cave_dungeon_has_jumps (run->dungeon))
        cave_bot_rank_exits (bots->pdata[i], cave_itinerary_rank_exit, itinerary);
    }

  self->stints = g_array_new (FALSE, FALSE, sizeof (CaveStint));
  self->rooms = g_array_new (FALSE, FALSE, sizeof (CaveRoomToll));
  self->hurts = g_array_new (FALSE, FALSE, sizeof (CaveHurt));
  self->mishaps = g_array_new (FALSE, FALSE, sizeof (CaveMishap));
  self->finds = g_array_new (FALSE, FALSE, sizeof (CaveFind));

  while (goes_on && has_further_to_go (self, run, brief))
    if (cave_itinerary_arrive (itinerary, run->floor))
      goes_on = play_floor (self, run, bots, brief);
    else
      {
        note_mishap (self, run, brief, run->world->players.at[0].body.position,
                     (CaveCause){ NULL });
        goes_on = FALSE;
      }

  stuck = find_stuck (bots);
  if (stuck != NULL)
    note_mishap (self, run, brief, cave_bot_find_impasse (stuck), (CaveCause){ NULL });

  self->outcome = !goes_on                                 ? CAVE_OUTCOME_STUCK
                  : cave_run_status (run) == CAVE_RUN_DEAD ? CAVE_OUTCOME_DIED
                                                           : CAVE_OUTCOME_WON;
  self->build = hash_build (run->world);
  self->last_floor = run->floor;
  self->ticks = run->tick;
  self->kills = cave_world_count_kills (run->world);
}

void
cave_attempt_clear (CaveAttempt *self)
{
  g_clear_pointer (&self->stints, g_array_unref);
  g_clear_pointer (&self->rooms, g_array_unref);
  g_clear_pointer (&self->hurts, g_array_unref);
  g_clear_pointer (&self->mishaps, g_array_unref);
  g_clear_pointer (&self->finds, g_array_unref);
}
