/* How much harm a course would come to, as far as the bot can tell. */
#include "bot/mind.h"

#define NEAR_MISS 0.25 /* A threat that passes within this is some danger too. */
#define NEAR_MISS_SHARE 0.4
#define BREATHING_ROOM 1.0
#define LEAST_HARM 5
#define SLICK_SHARE 0.3 /* Of a hit, for each stride in one. */
#define PATIENCE 6.0    /* The seconds after which danger counts for half. */

static double
weigh (const CaveMind *self, double damage)
{
  return LEAST_HARM + MIN (100 * damage / self->player->hero.max_health, 50);
}

static double
caution (const CaveMind *self)
{
  return 1 / (1 + self->idle_for * self->idle_for / (PATIENCE * PATIENCE));
}

/* What is further off can still be answered by a later thought. */
static double
urgency (int stride)
{
  return 1 / (1 + 0.35 * stride);
}

static CaveVec
place_at (const CaveThreat *threat, double time)
{
  return cave_vec_along (threat->position, threat->velocity, MAX (time - threat->sets_off, 0));
}

/* The square of the least length on the way from one vector to the other. */
static double
find_closest (CaveVec from, CaveVec to)
{
  CaveVec way = cave_vec_sub (to, from);
  double closing = -cave_vec_dot (from, way), squared = cave_vec_dot (way, way);
  CaveVec closest = closing <= 0         ? from
                    : closing >= squared ? to
                                         : cave_vec_along (from, way, closing / squared);

  return cave_vec_dot (closest, closest);
}

/* It would take the leader along. */
static gboolean
passes_a_teleporter (const CaveWorld *world, CaveVec from, CaveVec to)
{
  const double near = G_SQRT2 / 2 + NEAR_MISS;

  for (int i = 0; i < world->props.count && world->wiring.circuit != NULL; i++)
    {
      const CaveObject *object = world->props.at[i].object;
      CaveVec middle = cave_cell_centre (object->cell);

      if (cave_object_deed (object) == CAVE_DEED_TRAVEL &&
          !cave_cell_equal (object->cell, cave_cell_at (from)) &&
          find_closest (cave_vec_sub (from, middle), cave_vec_sub (to, middle)) < near * near &&
          cave_vec_dot (cave_vec_sub (to, from), cave_vec_sub (middle, from)) > 0)
        return TRUE;
    }

  return FALSE;
}

gboolean
cave_passes_an_exit (const CaveMind *self, gboolean may_leave, CaveVec from, CaveVec to)
{
  const CaveWorld *world = self->world;
  double near = world->catalogue->rules->exit_radius + NEAR_MISS;

  if (cave_mind_follows (self) && passes_a_teleporter (world, from, to))
    return TRUE;

  for (int i = 0; i < world->exits.count; i++)
    {
      CaveVec exit = cave_cell_centre (world->exits.at[i]->cell);

      if (find_closest (cave_vec_sub (from, exit), cave_vec_sub (to, exit)) < near * near &&
          cave_vec_dot (cave_vec_sub (to, from), cave_vec_sub (exit, from)) > 0 &&
          cave_world_exit_is_open (world, world->exits.at[i]) &&
          !(may_leave && cave_exit_choice_accepts (&self->exits, world->exits.at[i])))
        return TRUE;
    }

  return FALSE;
}

static double
chance_of_hit (const CaveThreat *threat, const CaveCourse *course, int strides)
{
  double wide = threat->reach + NEAR_MISS, worst = 0;
  CaveVec gap = cave_vec_sub (threat->position, course->at[0]);

  for (int i = 0; i < strides && i * CAVE_STRIDE_SECONDS < threat->ends; i++)
    {
      CaveVec next =
        cave_vec_sub (place_at (threat, (i + 1) * CAVE_STRIDE_SECONDS), course->at[i + 1]);
      double squared = find_closest (gap, next), miss;

      gap = next;
      if (squared >= wide * wide || (course->dashes >> i & 1))
        continue;

      miss = sqrt (squared) - threat->reach;
      worst = MAX (worst, urgency (i) * (miss < 0 ? 1 : NEAR_MISS_SHARE * (1 - miss / NEAR_MISS)));
    }

  return worst;
}

/* The deeper in it when it strikes, the worse, so that even a course which cannot get out of it
 * within the bot's foresight makes for the edge. */
static double
chance_in_mark (const CaveThreat *mark, const CaveCourse *course, int strides)
{
  int due = (int) (mark->ends / CAVE_STRIDE_SECONDS), stride = CLAMP (due, 1, strides);
  CaveVec gap = cave_vec_sub (course->at[stride], mark->position);
  double wide = mark->reach + NEAR_MISS, depth;

  gap = cave_vec_along (gap, mark->along, -cave_vec_dot (gap, mark->along));
  if (cave_vec_dot (gap, gap) >= wide * wide || (due < strides && (course->dashes >> due & 1)))
    return 0;

  depth = 1 - cave_vec_length (gap) / wide;
  return urgency (due / 2) * (NEAR_MISS_SHARE + depth);
}

static double
danger_of_slicks (const CaveMind *self, const CaveCourse *course, int strides)
{
  double danger = 0;

  for (int i = 0; i < strides; i++)
    for (const CaveSlick *slick = self->slicks->at; slick < self->slicks->at + self->slicks->count;
         slick++)
      if (!(course->dashes >> i & 1) &&
          cave_vec_within (course->at[i + 1], slick->position, slick->radius + NEAR_MISS / 2))
        {
          danger += urgency (i) * weigh (self, slick->damage) * SLICK_SHARE;
          break;
        }

  return danger;
}

/* It could have come any way, so its reach grows with time. */
static double
chance_of_bite (const CaveFoe *foe, const CaveCourse *course, int strides)
{
  double sum = 0;

  for (int i = 0; i < strides; i++)
    {
      double near =
        foe->kind->reach + foe->pursuit * (i + 1) * CAVE_STRIDE_SECONDS + BREATHING_ROOM;
      double closeness;

      if ((course->dashes >> i & 1) || !cave_vec_within (foe->position, course->at[i + 1], near))
        continue;

      closeness =
        (near - cave_vec_length (cave_vec_sub (foe->position, course->at[i + 1]))) / BREATHING_ROOM;
      sum += urgency (i) * MIN (closeness * closeness, closeness) / 2;
    }

  return MIN (sum, 1 + sum / 4);
}

double
cave_danger_of_course (const CaveMind *self, const CaveCourse *course)
{
  const CaveGlimpse *belief = self->belief;
  int strides = cave_mind_strides (self);
  double danger = self->slicks->count > 0 ? danger_of_slicks (self, course, strides) : 0;

  for (const CaveThreat *threat = belief->threats; threat < belief->threats + belief->n_threats;
       threat++)
    danger +=
      weigh (self, threat->damage) * (threat->is_a_mark ? chance_in_mark (threat, course, strides)
                                                        : chance_of_hit (threat, course, strides));

  for (const CaveFoe *foe = belief->foes; foe < belief->foes + belief->n_foes; foe++)
    if (foe->bite > 0 && (foe->is_in_view || foe->distance < foe->kind->reach + BREATHING_ROOM))
      danger += weigh (self, foe->bite) * chance_of_bite (foe, course, strides);

  return danger * caution (self);
}

double
cave_danger_of_ground (const CaveMind *self, const CaveCourse *course)
{
  const CaveWorld *world = self->world;
  double danger = 0;

  for (int i = 0; i < cave_mind_strides (self); i++)
    {
      CaveTile tile = cave_grid_get (world->floor->tiles, cave_cell_at (course->at[i + 1]));

      danger += urgency (i) * cave_player_ground_damage (world, self->player, tile);
    }

  return danger;
}
