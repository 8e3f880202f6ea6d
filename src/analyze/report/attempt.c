#include "analyze/report/attempt.h"

#include "dungeon/definitions/titles.h"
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

/* `health` is from before the tick: a blow counts for no more than it took. */
static void
note_events (CaveAttempt *self, const CaveRun *run, const CaveBrief *brief, CaveStint *stint,
             double health)
{
  const CaveWorld *world = run->world;

  for (const CaveEvent *event = world->events.at; event < world->events.at + world->events.count;
       event++)
    if (event->type == CAVE_EVENT_PURCHASED)
      count_wares (world, TRUE, &stint->bought, &stint->spent);
    else if (event->type == CAVE_EVENT_PLAYER_HURT || event->type == CAVE_EVENT_PLAYER_DIED)
      {
        CaveCause cause = find_cause (event);

        if (event->type == CAVE_EVENT_PLAYER_DIED)
          note_mishap (self, run, brief, world->players.at[0].body.position, cause);
        else
          {
            double damage = MIN (event->amount, health);

            health -= damage;
            cave_hurts_add (self->hurts, (CaveHurt){ cause, damage });
            stint->health_lost += damage / world->players.at[0].hero.max_health;
          }
      }
}

/* FALSE if the bot gave up. */
static gboolean
play_floor (CaveAttempt *self, CaveRun *run, CaveBot *bot, const CaveBrief *brief)
{
  CaveHeat *heat = brief->heats != NULL ? brief->heats[self->stints->len] : NULL;
  CaveStint stint = { .purse = run->world->purse.coins };
  gboolean goes_on = TRUE;

  count_wares (run->world, FALSE, &stint.wares, &stint.prices);

  for (int floor = run->floor; run->floor == floor && cave_run_status (run) == CAVE_RUN_PLAYING;
       stint.ticks++)
    {
      CaveCommand command = cave_bot_decide (bot, run->world);
      double health = run->world->players.at[0].hero.health;

      goes_on = !cave_bot_is_stuck (bot) && !g_cancellable_is_cancelled (brief->cancellable);
      if (!goes_on)
        break;

      if (heat != NULL && stint.ticks % VISIT_TICKS == 0 &&
          cave_player_is_up (run->world, run->world->players.at))
        cave_heat_visit (heat, run->world->players.at[0].body.position);

      cave_run_step (run, &command);
      note_events (self, run, brief, &stint, health);
    }

  stint.earned = run->world->purse.coins - stint.purse + stint.spent;
  g_array_append_val (self->stints, stint);
  return goes_on;
}

void
cave_attempt_play (CaveAttempt *self, CaveRun *run, const CaveBrief *brief)
{
  g_autoptr (CaveBot) bot = cave_bot_new (brief->skill, run->seed);
  gboolean goes_on = TRUE;

  self->stints = g_array_new (FALSE, FALSE, sizeof (CaveStint));
  self->hurts = g_array_new (FALSE, FALSE, sizeof (CaveHurt));
  self->mishaps = g_array_new (FALSE, FALSE, sizeof (CaveMishap));

  while (goes_on && run->floor <= brief->last_floor && cave_run_status (run) == CAVE_RUN_PLAYING)
    goes_on = play_floor (self, run, bot, brief);

  if (cave_bot_is_stuck (bot))
    note_mishap (self, run, brief, cave_bot_find_impasse (bot), (CaveCause){ NULL });

  self->outcome = !goes_on                                 ? CAVE_OUTCOME_STUCK
                  : cave_run_status (run) == CAVE_RUN_DEAD ? CAVE_OUTCOME_DIED
                                                           : CAVE_OUTCOME_WON;
  self->ticks = run->tick;
  self->kills = run->world->players.at[0].hero.kills;
}

void
cave_attempt_clear (CaveAttempt *self)
{
  g_clear_pointer (&self->stints, g_array_unref);
  g_clear_pointer (&self->hurts, g_array_unref);
  g_clear_pointer (&self->mishaps, g_array_unref);
}
