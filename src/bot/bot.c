#include "bot/bot.h"

#include "bot/impasse.h"
#include "bot/jumper.h"
#include "bot/planner.h"
#include "bot/roles.h"
#include "bot/routes.h"
#include "bot/walker.h"
#include "sim/pair.h"

/* When it gives up, in seconds. A floor adds to its time for each tile and each enemy. */
#define LONGEST_IDLE 60
#define TIME_FOR_A_FLOOR 600
#define TIME_FOR_A_TILE 0.01
#define TIME_FOR_AN_ENEMY 5
#define TIME_FOR_A_BOSS 600 /* Once, when it meets one: a weak build wears it down slowly. */
#define MOST_REVIVALS 25    /* On one floor. */

/* After so many seconds of getting nowhere, it suspects that its weapon falls short. */
#define OUT_OF_REACH 20

/* After so many with nothing to do, it settles for an exit that it likes less. */
#define LONGEST_PUZZLEMENT 2

/* Taking this share of an enemy's health counts as getting somewhere. */
#define A_DENT 0.02
#define RANDOM_STREAM 0xb07

struct _CaveBot
{
  int index; /* Of its player. */
  CaveMind mind;
  CaveSenses senses;

  /* For the floor. One of the first two is NULL. */
  CaveWalker *walker;
  CaveJumper *jumper;
  CavePlanner *planner; /* NULL unless it is a puzzle. */
  guint8 *has_visited;  /* For each tile. */
  int next_tick, revivals;
  gboolean has_met_boss;
  double dent, time_left;
  CaveVec last_place, last_grief; /* The second is from where it last went back to a checkpoint. */
};

CaveBot *
cave_bot_new (int player, const CaveSkill *skill, guint64 seed)
{
  CaveBot *self = g_new0 (CaveBot, 1);

  self->index = player;
  self->senses.luck = seed;
  self->mind = (CaveMind){ skill,
                           NULL,
                           NULL,
                           &self->senses.belief,
                           &self->senses.slicks,
                           cave_random_new (seed, RANDOM_STREAM) };
  self->mind.taste = cave_taste_new (seed);
  return self;
}

void
cave_bot_set_manner (CaveBot *self, CavePlayManner manner)
{
  self->mind.manner = manner;
}

void
cave_bot_keep_weapon (CaveBot *self)
{
  cave_taste_keep_weapon (self->mind.taste);
}

void
cave_bot_rank_exits (CaveBot *self, CaveExitRank rank, gconstpointer data)
{
  self->mind.exits = (CaveExitChoice){ rank, data };
}

static void
leave_floor (CaveBot *self)
{
  g_clear_pointer (&self->walker, cave_walker_free);
  g_clear_pointer (&self->jumper, cave_jumper_free);
  g_clear_pointer (&self->planner, cave_planner_free);
  g_clear_pointer (&self->has_visited, g_free);
}

void
cave_bot_free (CaveBot *self)
{
  leave_floor (self);
  cave_taste_free (self->mind.taste);
  g_free (self);
}

static void
enter_floor (CaveBot *self, const CaveWorld *world)
{
  leave_floor (self);
  self->senses = (CaveSenses){ self->senses.luck };
  self->mind.world = world;
  self->mind.player = &world->players.at[self->index];
  self->mind.target = NULL;
  self->mind.idle_for = 0;
  self->mind.swaps_at = 0;
  self->mind.agenda = (CaveAgenda){ 0 };
  self->planner = cave_mind_follows (&self->mind) && !cave_roles_are_needed (world)
                    ? NULL
                    : cave_planner_new (world, self->mind.player);
  cave_taste_enter_floor (self->mind.taste, world, self->mind.player);
  cave_exit_choice_enter_floor (&self->mind.exits, world);
  self->revivals = 0;
  self->has_met_boss = FALSE;
  self->has_visited = g_new0 (guint8, cave_grid_count (world->terrain));
  self->time_left = TIME_FOR_A_FLOOR + TIME_FOR_A_TILE * (double) cave_grid_count (world->terrain) +
                    TIME_FOR_AN_ENEMY * (world->enemies.count + world->enemies_to_come);

  if (cave_floor_is_side_on (world->floor))
    self->jumper = cave_jumper_new ();
  else
    self->walker = cave_walker_new (&self->mind);
}

static gboolean
is_progress (CaveBot *self, const CaveEvent *event)
{
  if (event->type != CAVE_EVENT_ENEMY_HURT && event->type != CAVE_EVENT_GUARDED)
    return event->type == CAVE_EVENT_PICKUP_TAKEN || event->type == CAVE_EVENT_CHEST_OPENED ||
           event->type == CAVE_EVENT_DOOR_UNLOCKED || event->type == CAVE_EVENT_COVER_BROKE ||
           event->type == CAVE_EVENT_PLAYER_REVIVED || event->type == CAVE_EVENT_PLAYER_GOT_UP;

  self->dent += event->amount / cave_world_full_health (self->mind.world, event->kind);
  if (self->dent < A_DENT)
    return FALSE;

  self->dent = 0;
  return TRUE;
}

static void
note_progress (CaveBot *self, const CaveWorld *world)
{
  CaveCell cell = cave_cell_at (self->mind.player->body.position);
  guint8 *has_visited = &self->has_visited[cave_grid_index (world->terrain, cell)];
  int revivals =
    self->mind.player->hero.revivals - world->arrival.players.at[self->index].hero.revivals;

  if (!self->has_met_boss && world->tick % CAVE_TICK_RATE == 0 &&
      cave_world_find_boss (world) != NULL)
    {
      self->has_met_boss = TRUE;
      self->time_left += TIME_FOR_A_BOSS;
    }

  self->time_left -= CAVE_TICK_SECONDS;
  self->last_grief = revivals > self->revivals ? self->last_place : self->last_grief;
  self->last_place = self->mind.player->body.position;
  self->revivals = revivals;
  self->mind.idle_for = *has_visited && !cave_mind_is_camping (&self->mind)
                          ? self->mind.idle_for + CAVE_TICK_SECONDS
                          : 0;
  *has_visited = TRUE;

  for (int i = 0; i < world->events.count; i++)
    if (is_progress (self, &world->events.at[i]))
      self->mind.idle_for = 0;
}

static gboolean
has_errand (const CaveBot *self)
{
  return self->walker != NULL ? cave_walker_has_errand (self->walker)
                              : cave_jumper_has_errand (self->jumper);
}

static void
reconsider_exits (CaveBot *self)
{
  if (cave_exit_choice_can_settle (&self->mind.exits) &&
      self->mind.idle_for > (has_errand (self) ? LONGEST_IDLE / 2.0 : LONGEST_PUZZLEMENT))
    {
      cave_exit_choice_settle (&self->mind.exits, self->mind.world);
      self->mind.idle_for = 0;
    }
}

CaveCommand
cave_bot_decide (CaveBot *self, const CaveWorld *world)
{
  CaveCommand command;

  if (world != self->mind.world || world->tick != self->next_tick)
    enter_floor (self, world);

  self->next_tick = world->tick + 1;
  cave_senses_update (&self->senses, self->mind.skill, world, self->mind.player);
  if (cave_is_time_to_think (world))
    {
      cave_taste_update (self->mind.taste);
      cave_choose_target (&self->mind);
    }

  if (!cave_player_is_up (world, self->mind.player) || cave_player_is_floating (self->mind.player))
    {
      /* Alone, it comes back at a checkpoint, where giving up does no harm. */
      if (self->jumper != NULL && world->players.count > 1)
        cave_jumper_start_afresh (self->jumper);

      return (CaveCommand){ 0 };
    }

  note_progress (self, world);
  if (self->planner != NULL)
    cave_planner_update (self->planner, &self->mind);

  if (self->mind.idle_for > OUT_OF_REACH && world->enemies.count > 0)
    cave_taste_want_reach (self->mind.taste);

  command = self->walker != NULL ? cave_walker_decide (self->walker, &self->mind)
                                 : cave_jumper_decide (self->jumper, &self->mind);
  command.buttons |= cave_company_press (&self->mind, has_errand (self));
  reconsider_exits (self);
  if (cave_is_time_to_think (world))
    command.buttons |= cave_work_gear (&self->mind);

  return cave_handicaps_restrict (self->mind.manner.handicaps, &self->mind.player->body, command);
}

gboolean
cave_bot_is_stuck (const CaveBot *self)
{
  return self->mind.world != NULL &&
         ((self->mind.idle_for > LONGEST_IDLE && !cave_mind_follows (&self->mind)) ||
          self->time_left < 0 || self->revivals > MOST_REVIVALS);
}

CaveVec
cave_bot_find_impasse (CaveBot *self)
{
  const CaveWorld *world = self->mind.world;
  g_autoptr (GArray) errands = g_array_new (FALSE, FALSE, sizeof (CaveErrand));
  g_autoptr (GArray) within_reach = NULL;

  if (has_errand (self))
    return self->revivals > MOST_REVIVALS ? self->last_grief : self->mind.player->body.position;

  within_reach = self->walker != NULL ? cave_walker_list_reach (self->walker, world)
                                      : cave_list_footholds (&self->mind);
  cave_list_errands (&self->mind, errands);
  return cave_find_impasse (world, self->mind.player, errands, within_reach);
}
