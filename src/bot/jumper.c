#include "bot/jumper.h"

#include "base/hash.h"
#include "bot/fumbles.h"

#define LOOK_ROUND_TICKS 30 /* Between looks for something better to do. */
#define LOST_TICKS 300      /* For which it waits after finding no route. */
#define MOST_TRIES 6        /* At one detour. */
#define LONGEST_STAND 4     /* The seconds for which it stands and shoots to no effect. */
#define ENGAGING_SLACK 3

/* A dodge holds its keys for so many ticks, and must be at rest within so many. */
#define DODGE_TICKS 18
#define LONGEST_DODGE 150
#define FURTHEST_DROP 1.5

/* In the units of danger. */
#define FOR_THE_ROUTE 2.0
#define FOR_STANDING 0.6
#define FOR_NOT_JUMPING 0.4

struct _CaveJumper
{
  GArray *errands;
  GHashTable *shunned;
  GHashTable *tries; /* From a tile's index to how often it has set out for it. */
  CaveErrand errand; /* Its need is CAVE_N_NEEDS if there is none. */

  GArray *beats, *trial;
  guint n_played;
  guint next_jump;     /* The beat before which it may next fumble. */
  gboolean is_dodging; /* The beats are no route. */
  int lost_until;
  guint64 lost_with; /* The stamp of the errands to which it last found no route; or 0. */
  int revision;      /* Of the agenda, at its last plan. */
  int keys;          /* That it had at its last plan. */
  CaveCommand aim;
};

CaveJumper *
cave_jumper_new (void)
{
  CaveJumper *self = g_new0 (CaveJumper, 1);

  self->errands = g_array_new (FALSE, FALSE, sizeof (CaveErrand));
  self->shunned = g_hash_table_new (NULL, NULL);
  self->tries = g_hash_table_new (NULL, NULL);
  self->errand.need = CAVE_N_NEEDS;
  self->beats = g_array_new (FALSE, FALSE, sizeof (CaveBeat));
  self->trial = g_array_new (FALSE, FALSE, sizeof (CaveBeat));
  return self;
}

void
cave_jumper_free (CaveJumper *self)
{
  g_array_unref (self->errands);
  g_hash_table_unref (self->shunned);
  g_hash_table_unref (self->tries);
  g_array_unref (self->beats);
  g_array_unref (self->trial);
  g_free (self);
}

static void
drop_beats (CaveJumper *self)
{
  g_array_set_size (self->beats, 0);
  self->n_played = self->next_jump = 0;
  self->is_dodging = FALSE;
}

/* The way to a coin may lead so far from it that it is dropped, and the way on past it again. */
static gboolean
has_tried_too_often (CaveJumper *self, const CaveWorld *world, const CaveErrand *detour)
{
  gpointer tile = GINT_TO_POINTER (cave_grid_index (world->terrain, cave_cell_at (detour->place)));
  int tries = GPOINTER_TO_INT (g_hash_table_lookup (self->tries, tile)) + 1;

  g_hash_table_insert (self->tries, tile, GINT_TO_POINTER (tries));
  return tries >= MOST_TRIES;
}

static void
plan (CaveJumper *self, const CaveMind *mind)
{
  const CaveWorld *world = mind->world;
  guint64 stamp = cave_hash_add (
    cave_errands_stamp (mind),
    (guint64) cave_grid_index (world->terrain, cave_cell_at (mind->player->body.position)));
  const CaveErrand *found;

  /* What it could not get to may have been behind that lock. */
  if (world->purse.keys < self->keys)
    g_hash_table_remove_all (self->shunned);

  self->keys = world->purse.keys;
  self->revision = mind->agenda.revision;
  drop_beats (self);
  cave_list_errands (mind, self->errands);

  /* A search that finds nothing is the slowest, so it is not repeated while nothing has changed. */
  found = stamp != self->lost_with ? cave_find_route (world, mind->player, mind->manner.handicaps,
                                                      self->errands, self->shunned, self->beats)
                                   : NULL;
  self->lost_with = found == NULL && world->toys == NULL ? stamp : 0;

  if (found == NULL)
    {
      self->errand.need = CAVE_N_NEEDS;
      self->lost_until = world->tick + (cave_mind_follows (mind) ? LOOK_ROUND_TICKS : LOST_TICKS);
      return;
    }

  self->errand = *found;
  if (!cave_errand_is_vital (found) && has_tried_too_often (self, world, found))
    cave_errand_shun (found, world, self->shunned);

  /* Already there, it gives the deed time. */
  if (self->beats->len == 0)
    self->lost_until = world->tick + LOOK_ROUND_TICKS;
}

static gboolean
has_better_errand (CaveJumper *self, const CaveMind *mind)
{
  gboolean still_stands = FALSE;

  cave_list_errands (mind, self->errands);

  for (guint i = 0; i < self->errands->len; i++)
    {
      const CaveErrand *errand = &g_array_index (self->errands, CaveErrand, i);

      if (errand->need < self->errand.need && !cave_errand_is_vital (errand) &&
          cave_errand_is_open (errand, mind->world, mind->player, self->shunned))
        return TRUE;

      still_stands |= cave_errand_equal (errand, &self->errand);
    }

  return !still_stands;
}

static double
danger_of_beats (const CaveMind *mind, const GArray *beats, guint first)
{
  CaveCourse course = { { mind->player->body.position } };

  for (guint i = 0; i < (guint) cave_mind_strides (mind); i++)
    {
      const CaveBody *body =
        &g_array_index (beats, CaveBeat, MIN (first + (i + 1) * CAVE_STRIDE_TICKS, beats->len) - 1)
           .after;

      course.at[i + 1] = body->position;
      course.dashes |= (body->dashed ? 1U : 0U) << i;
    }

  return cave_danger_of_course (mind, &course);
}

/* Fills `trial`. FALSE unless it ends at rest, unhurt by the ground and not much lower. */
static gboolean
plot_dodge (CaveJumper *self, const CaveWorld *world, const CavePlayer *player, int run,
            gboolean jumps)
{
  CavePlatforming platforming = cave_route_platforming (world, player, 0);

  g_array_set_size (self->trial, 0);

  for (int tick = 0; tick < LONGEST_DODGE; tick++)
    {
      gboolean holds = tick < DODGE_TICKS;
      CaveCommand command = { { (gint16) (holds * run * CAVE_AXIS_FULL) },
                              .buttons = holds && jumps ? CAVE_BUTTON_JUMP : 0 };
      const CaveBody *body;

      if (!cave_beats_add (self->trial, &platforming, &player->body, command))
        return FALSE;

      body = cave_beats_end (self->trial, &player->body);
      if (cave_player_ground_damage (
            world, player, cave_grid_get (world->terrain, cave_cell_at (body->position))) > 0)
        return FALSE;

      if (!holds && cave_body_is_on_firm_ground (&platforming.physics, body) &&
          body->velocity.x == 0)
        return body->position.y < player->body.position.y + FURTHEST_DROP;
    }

  return FALSE;
}

/* Leaves the beats as they are unless some dodge, or standing still, costs less than `least`. */
static void
dodge (CaveJumper *self, const CaveMind *mind, double least)
{
  static const int runs[] = { 0, -1, 1 };

  for (guint i = 0; i < 2 * G_N_ELEMENTS (runs); i++)
    {
      int run = runs[i % G_N_ELEMENTS (runs)];
      gboolean jumps = i >= G_N_ELEMENTS (runs);
      double cost = FOR_STANDING * abs (run) + (jumps ? FOR_STANDING + FOR_NOT_JUMPING : 0);
      GArray *chosen = self->trial;

      if (cost >= least || !plot_dodge (self, mind->world, mind->player, run, jumps))
        continue;

      cost += danger_of_beats (mind, chosen, 0);
      if (cost >= least)
        continue;

      least = cost;
      drop_beats (self);
      self->trial = self->beats;
      self->beats = chosen;
      self->is_dodging = TRUE;
    }
}

static gboolean
is_engaged (const CaveJumper *self, const CaveMind *mind)
{
  const CaveFoe *target = mind->target;

  return target != NULL && mind->idle_for < LONGEST_STAND && !mind->agenda.is_urgent &&
         ((target->is_hostile && mind->manner.style != CAVE_STYLE_RUSHER) ||
          (self->errand.deed == CAVE_DEED_KILL && target->id == self->errand.enemy_id)) &&
         target->distance < cave_fighting_distance (mind) + ENGAGING_SLACK &&
         (target->pursuit > 0 ||
          target->distance - target->kind->radius <= cave_longest_shot (mind->player));
}

static gboolean
has_beats_left (const CaveJumper *self)
{
  return self->n_played < self->beats->len;
}

static void
think_on_the_ground (CaveJumper *self, const CaveMind *mind)
{
  const CaveWorld *world = mind->world;

  if (is_engaged (self, mind) || world->tick < self->lost_until)
    {
      dodge (self, mind, G_MAXDOUBLE);
      return;
    }

  /* A dodge is seen through while anything is still coming. */
  if (!has_beats_left (self) ||
      (self->is_dodging ? mind->belief->n_threats == 0
                        : world->tick % LOOK_ROUND_TICKS == 0 && has_better_errand (self, mind)))
    plan (self, mind);

  if (has_beats_left (self))
    dodge (self, mind,
           danger_of_beats (mind, self->beats, self->n_played) -
             (self->is_dodging ? 0 : FOR_THE_ROUTE));
}

static gboolean
has_gone_as_planned (const CaveJumper *self, const CavePlayer *player)
{
  return self->n_played == 0 ||
         cave_vec_within (g_array_index (self->beats, CaveBeat, self->n_played - 1).after.position,
                          player->body.position, 0);
}

static void
risk_next_jump (CaveJumper *self, CaveMind *mind)
{
  gboolean is_optional = !cave_errand_is_vital (&self->errand) && !self->errand.is_offer;

  if (cave_try_next_jump (mind, self->beats, self->n_played, is_optional, &self->next_jump) ==
      CAVE_FUMBLE_TOO_HARD)
    {
      cave_errand_shun (&self->errand, mind->world, self->shunned);
      drop_beats (self);
    }
}

CaveCommand
cave_jumper_decide (CaveJumper *self, CaveMind *mind)
{
  const CaveWorld *world = mind->world;
  CavePhysics physics = cave_world_physics (world);
  gboolean has_footing = cave_body_is_on_firm_ground (&physics, &mind->player->body);
  CaveCommand command = { 0 };

  if (!has_gone_as_planned (self, mind->player))
    drop_beats (self);

  /* The next step of a puzzle may be a race. */
  if (self->revision != mind->agenda.revision && has_footing)
    {
      self->lost_until = 0;
      plan (self, mind);
    }

  if (has_footing && cave_is_time_to_think (world))
    think_on_the_ground (self, mind);

  /* There is no waiting on a ledge that crumbles, or on a belt. */
  if (!has_beats_left (self) &&
      (world->tick >= self->lost_until ||
       (!has_footing && world->toys != NULL && cave_jumper_has_errand (self))))
    plan (self, mind);

  if (has_beats_left (self) && !self->is_dodging && self->n_played == self->next_jump)
    risk_next_jump (self, mind);

  if (has_beats_left (self))
    command = g_array_index (self->beats, CaveBeat, self->n_played++).command;
  else
    drop_beats (self);

  if (cave_is_time_to_think (world))
    {
      gboolean breaks = self->errand.need != CAVE_N_NEEDS && self->errand.deed == CAVE_DEED_BREAK;

      self->aim = (CaveCommand){ command.move };
      cave_take_aim (mind,
                     breaks ? &self->errand.place
                            : cave_errand_get_mark (&self->errand, mind->player->body.position),
                     &self->aim);
    }

  command.aim = self->aim.aim;
  command.buttons |= self->aim.buttons | cave_errand_press (&self->errand, mind);

  /* There may be a way on from the last checkpoint. */
  if (self->errand.need == CAVE_N_NEEDS && world->tick + 1 == self->lost_until &&
      world->checkpoint > 0 && !cave_mind_is_camping (mind) && !cave_mind_follows (mind) &&
      !cave_vec_within (mind->player->body.position,
                        cave_cell_centre (cave_world_checkpoint (world)->cell), 1))
    command.buttons |= CAVE_BUTTON_RETRY;

  return command;
}

void
cave_jumper_start_afresh (CaveJumper *self)
{
  drop_beats (self);
  self->lost_until = 0;
}

gboolean
cave_jumper_has_errand (const CaveJumper *self)
{
  return self->errand.need != CAVE_N_NEEDS;
}
