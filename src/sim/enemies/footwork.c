#include "sim/enemies/footwork.h"

#include "sim/motion/riding.h"

/* Trying leaps is dear, so an enemy that is held up does it only once in this many ticks. */
#define TICKS_TO_THINK 10
#define LONGEST_LEAP (3 * CAVE_TICK_RATE)
#define LEAST_PROGRESS 0.25
/* A goal that is less far above or below than this is on the same level. */
#define SAME_LEVEL 0.9
#define INTO_A_LEDGE 0.01
/* A longer step would pass over a gap unseen. */
#define LONGEST_STRIDE 0.4

typedef struct
{
  CaveVec position, velocity;
  gboolean is_grounded;
  int ticks; /* For which it has been rehearsed. */
} Body;

/* A leap keeps its speed sideways until it is over, so it ends where it was seen to. */
static void
fly (const CavePhysics *physics, double half, Body *body, double shove)
{
  CaveBlocked blocked;
  gboolean has_landed;

  body->velocity.y = cave_physics_fall (physics, body->velocity.y, 1);
  blocked = cave_physics_ride (
    physics, body->ticks++, half, &body->position,
    cave_vec_add (cave_vec_scale (body->velocity, CAVE_TICK_SECONDS), cave_vec (shove, 0)));
  has_landed = blocked.y && body->velocity.y > 0;

  if (blocked.y)
    body->velocity.y = 0;

  if (has_landed && (!body->is_grounded || blocked.x))
    body->velocity.x = 0;

  body->is_grounded = has_landed;
}

/* Returns whether the body lands alive. */
static gboolean
rehearse (const CavePhysics *physics, double half, Body *body)
{
  for (int tick = 0; tick < LONGEST_LEAP; tick++)
    {
      fly (physics, half, body, 0);

      if (cave_physics_is_deadly (physics, body->position))
        return FALSE;

      if (body->is_grounded && body->velocity.x == 0)
        return TRUE;
    }

  return FALSE;
}

/* Whether a toy is under the middle of a body, or under its edge on that side. */
static gboolean
has_toy_under (const CaveWorld *world, CaveVec place, double half, double side)
{
  CavePhysics physics = cave_world_physics (world);

  return world->toys != NULL && cave_toy_under (&physics, &(CaveForesight){ 0 }, half / 2,
                                                cave_vec (place.x + copysign (half / 2, side),
                                                          place.y + half / 2)) != NULL;
}

/* It goes no further than to have its middle over an edge. */
static gboolean
can_step (const CaveWorld *world, const CaveEnemy *enemy, double step)
{
  double half = cave_enemy_kind_wall_radius (enemy->kind);
  CaveVec place = enemy->position;

  if (cave_sweep (world->terrain, CAVE_TILES_UNWALKABLE, half, &place, cave_vec (step, 0)).x)
    return FALSE;

  if (has_toy_under (world, place, half, step))
    return TRUE;

  place.y += 1;
  return cave_grid_is (world->terrain, cave_cell_at (place), CAVE_TILES_FOOTING) ||
         cave_grid_is (world->terrain,
                       cave_cell_at (cave_vec (place.x + (step > 0 ? half : -half), place.y)),
                       CAVE_TILES_FOOTING);
}

/* It drops further than it could jump back only towards a goal that is down there. */
static gboolean
is_progress (const CaveEnemy *enemy, CaveVec goal, double speed, CaveVec landing)
{
  CaveVec from = enemy->position;

  if (speed == 0)
    return fabs (goal.y - landing.y) < fabs (goal.y - from.y) - LEAST_PROGRESS;

  /* A hop that only takes it further out over the same edge is none. */
  return (speed > 0 ? landing.x - from.x : from.x - landing.x) >
           (fabs (landing.y - from.y) < SAME_LEVEL ? 1 : LEAST_PROGRESS) &&
         landing.y - from.y < MAX (enemy->kind->jump_height, goal.y - from.y + SAME_LEVEL);
}

/* Begins the leap that ends most nearly level with the goal, and of those the gentlest. */
static gboolean
leap (const CaveWorld *world, CaveEnemy *enemy, CaveVec goal, double speed)
{
  /* Shares of its speed sideways, and of its speed upwards. */
  static const CaveVec efforts[] = { { 1, 0 }, { 0.5, 0 },  { 1, 0.75 },
                                     { 1, 1 }, { 0.65, 1 }, { 0.35, 1 } };
  CavePhysics physics = cave_world_physics (world);
  double half = cave_enemy_kind_wall_radius (enemy->kind), least = G_MAXDOUBLE;
  double launch = sqrt (2 * CAVE_DEFAULT_GRAVITY * enemy->kind->jump_height);
  Body best = { 0 };

  for (guint i = 0; i < G_N_ELEMENTS (efforts); i++)
    {
      Body start = { enemy->position, { speed * efforts[i].x, -launch * efforts[i].y }, TRUE }, end;

      if (speed == 0 && efforts[i].y == 0)
        cave_physics_move (&physics, half, &start.position, cave_vec (0, INTO_A_LEDGE), TRUE);

      end = start;

      if (rehearse (&physics, half, &end) && is_progress (enemy, goal, speed, end.position) &&
          fabs (goal.y - end.position.y) < least - LEAST_PROGRESS)
        {
          least = fabs (goal.y - end.position.y);
          best = start;
        }
    }

  if (least == G_MAXDOUBLE)
    return FALSE;

  enemy->position = best.position;
  enemy->velocity = best.velocity;
  return TRUE;
}

static gboolean
is_on_its_feet (const CaveEnemy *enemy)
{
  return enemy->is_grounded && cave_vec_is_zero (enemy->velocity);
}

gboolean
cave_footwork_head_for (const CaveWorld *world, CaveEnemy *enemy, CaveVec goal, double longest,
                        CaveVec *step)
{
  double stride = MIN (longest, LONGEST_STRIDE);
  CaveVec way = cave_vec_sub (goal, enemy->position);
  gboolean is_in_line = fabs (way.x) <= stride;
  double pace = is_in_line ? 0 : (way.x > 0 ? stride : -stride);

  if (!is_on_its_feet (enemy) || stride == 0)
    return TRUE;

  if (is_in_line && fabs (way.y) < SAME_LEVEL)
    return FALSE;

  if (!is_in_line && can_step (world, enemy, pace))
    *step = cave_vec (pace, 0);
  else if (((guint) world->tick + (guint) enemy->id) % TICKS_TO_THINK != 0)
    return TRUE;
  else if (!leap (world, enemy, goal, pace * CAVE_TICK_RATE))
    return FALSE;

  if (pace != 0)
    enemy->facing = pace > 0 ? 1 : -1;

  return TRUE;
}

void
cave_footwork_move (const CaveWorld *world, CaveEnemy *enemy, double willing, double forced)
{
  CavePhysics physics = cave_world_physics (world);
  Body body = { enemy->position, enemy->velocity, enemy->is_grounded };

  willing = CLAMP (willing, -LONGEST_STRIDE, LONGEST_STRIDE);

  if (willing != 0 && is_on_its_feet (enemy) && can_step (world, enemy, willing))
    forced += willing;

  fly (&physics, cave_enemy_kind_wall_radius (enemy->kind), &body, forced);
  enemy->position = body.position;
  enemy->velocity = body.velocity;
  enemy->is_grounded = body.is_grounded;

  if (cave_physics_is_deadly (&physics, enemy->position))
    enemy->health = 0;
}
