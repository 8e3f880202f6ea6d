/* How a trick shot moves: in orbit, homing, thrown, or on its way back. */

#include "sim/motion/riding.h"
#include "sim/shots/targets.h"
#include "sim/shots/trick-shot.h"
#include "sim/weapon-profile.h"

#define ORBIT_RADIUS 1.3
#define ORBIT_STEP 8 /* Degrees in a tick. */
#define SECONDS_TO_REACH_ORBIT 0.12

#define HOMING_RANGE 5
#define TICKS_BETWEEN_SEARCHES 6

#define SLOWEST_RETURN 11
#define RETURN_GRIP 0.2 /* The share of its velocity that it can change in a tick. */
#define LONGEST_RETURN 3
#define CATCHING_RANGE 0.5

/* A throw comes down at the first enemy who is this near to its line. */
#define THROW_LEEWAY 1
#define SHORTEST_THROW 0.25 /* In seconds, as is the next. */
#define LONGEST_THROW 1.5
#define THROW_GRAVITY 18
#define HOP_SECONDS 0.35
#define HOP_SPEED 6
#define HEAD_HEIGHT 0.6
#define MINE_FRICTION 0.1 /* The share of its speed that it loses in a tick. */
#define MINE_AT_REST 0.2
#define MINE_CREEP 3

static void
change_course (CaveTrickShot *shot, CaveShotCourse course)
{
  shot->course = course;
  shot->age = 0;
}

/* A command has only a direction, so a throw finds its own distance. */
static double
measure_throw (const CaveWorld *world, const CaveTrickShot *shot, CaveVec direction)
{
  CaveVec from = shot->body.position;
  double nearest = G_MAXDOUBLE;
  int halves = 1;

  for (int i = 0; i < world->enemies.count; i++)
    {
      const CaveEnemy *enemy = &world->enemies.at[i];
      CaveVec gap = cave_vec_sub (enemy->position, from);
      double along = cave_vec_dot (gap, direction);
      double across = fabs (gap.x * direction.y - gap.y * direction.x);

      if (along > 0 && along < MIN (nearest, shot->range + THROW_LEEWAY) &&
          across < THROW_LEEWAY + enemy->kind->radius && cave_enemy_can_be_hurt (world, enemy))
        nearest = along;
    }

  if (nearest < G_MAXDOUBLE)
    return MIN (nearest, shot->range);

  while (halves < 2 * shot->range &&
         !cave_grid_is (world->terrain,
                        cave_cell_at (cave_vec_along (from, direction, halves / 2.0)),
                        CAVE_TILES_SOLID))
    halves++;

  return MIN (halves / 2.0, shot->range);
}

static void
toss (const CaveWorld *world, CaveTrickShot *shot)
{
  CaveProjectile *body = &shot->body;
  CaveVec direction = cave_vec_unit (body->velocity);
  double distance = measure_throw (world, shot, direction);
  double seconds =
    CLAMP (distance / MAX (cave_vec_length (body->velocity), 1), SHORTEST_THROW, LONGEST_THROW);

  body->velocity = cave_vec_scale (direction, distance / seconds);

  if (cave_floor_is_side_on (world->floor))
    {
      /* So that it falls back to the line of aim just there. */
      body->velocity.y -= THROW_GRAVITY * seconds / 2;
      if (shot->way == CAVE_FIRES_LOB)
        body->life = cave_time (seconds + LONGEST_THROW);
    }
  else if (shot->way == CAVE_FIRES_LOB)
    body->life = shot->delay = cave_time (seconds);
  else
    body->velocity = cave_vec_scale (direction, distance * MINE_FRICTION * CAVE_TICK_RATE);

  body->velocity = cave_vec_limit (body->velocity, CAVE_FASTEST_SHOT);
}

/* As complex numbers. */
static CaveVec
multiply (CaveVec a, CaveVec b)
{
  return cave_vec (a.x * b.x - a.y * b.y, a.x * b.y + a.y * b.x);
}

void
cave_course_begin (const CaveWorld *world, CaveTrickShot *shot)
{
  const CaveBody *owner = &world->players.at[shot->body.owner].body;

  /* In a full pool, each would be replaced before it had left its orbit. */
  if (shot->effects.orbit > 0 && world->trick_shots.count < world->trick_shots.capacity / 2 &&
      cave_vec_within (shot->body.position, owner->position, ORBIT_RADIUS))
    {
      change_course (shot, CAVE_COURSE_ORBITING);
      shot->spoke = cave_vec_unit (shot->body.velocity);
      shot->launch = multiply (shot->body.velocity, cave_vec (owner->aim.x, -owner->aim.y));
    }
  else if (cave_trick_shot_is_thrown (shot))
    toss (world, shot);
}

/* When its time is up, it leaves as it comes round to where its player now aims. */
static void
orbit (CaveWorld *world, CaveTrickShot *shot)
{
  const CaveBody *owner = &cave_trick_shot_owner (world, shot)->body;
  CaveProjectile *body = &shot->body;
  CaveVec launch = cave_vec_limit (multiply (shot->launch, owner->aim), CAVE_FASTEST_SHOT);
  double seconds = cave_time_seconds (shot->age), overdue = seconds - shot->effects.orbit;
  gboolean leaves = overdue >= 1 || (overdue >= 0 && cave_is_in_arc (cave_vec_unit (launch), 0, 2,
                                                                     shot->spoke, 2 * ORBIT_STEP));

  shot->spoke = cave_vec_unit (leaves ? launch : cave_vec_turn (shot->spoke, ORBIT_STEP));
  body->position = owner->position;
  cave_sweep (
    world->terrain, CAVE_TILES_SOLID, cave_shot_wall_radius (body), &body->position,
    cave_vec_scale (shot->spoke, ORBIT_RADIUS * MIN (seconds / SECONDS_TO_REACH_ORBIT, 1)));
  body->velocity = cave_vec_scale (cave_vec (-shot->spoke.y, shot->spoke.x), SLOWEST_RETURN);

  /* Its player came back at a checkpoint, say, and it must not sweep all that lies between. */
  if (!cave_vec_within (body->previous, body->position, ORBIT_RADIUS))
    body->previous = body->position;

  if (!leaves)
    return;

  change_course (shot, CAVE_COURSE_OUTWARD);
  body->velocity = launch;
  if (cave_trick_shot_is_thrown (shot))
    toss (world, shot);
}

static const CaveEnemy *
find_quarry (CaveWorld *world, CaveTrickShot *shot)
{
  const CaveEnemy *enemy =
    shot->quarry < world->enemies.count ? &world->enemies.at[shot->quarry] : NULL;

  if (enemy != NULL && enemy->id + 1 == shot->quarry_id && cave_enemy_can_be_hurt (world, enemy))
    return enemy;

  enemy = shot->age / CAVE_TICK % TICKS_BETWEEN_SEARCHES == 1
            ? cave_targets_nearest (world, shot->body.position, HOMING_RANGE, shot->struck,
                                    CAVE_STRIKES_REMEMBERED)
            : NULL;
  shot->quarry = enemy != NULL ? (int) (enemy - world->enemies.at) : 0;
  shot->quarry_id = enemy != NULL ? enemy->id + 1 : 0;
  return enemy;
}

static void
home (CaveWorld *world, CaveTrickShot *shot)
{
  const CaveEnemy *quarry = find_quarry (world, shot);
  CaveProjectile *body = &shot->body;
  CaveVec wanted, turn;
  double speed;

  if (quarry == NULL)
    return;

  wanted = cave_vec_unit (cave_vec_sub (quarry->position, body->position));
  speed = cave_vec_length (body->velocity);

  /* A mine that has come down creeps along the ground. */
  if (shot->way == CAVE_FIRES_MINE && speed <= MINE_CREEP)
    {
      body->velocity =
        cave_vec (wanted.x * MINE_CREEP,
                  cave_floor_is_side_on (world->floor) ? body->velocity.y : wanted.y * MINE_CREEP);
      return;
    }

  turn = cave_vec_turn (cave_vec (1, 0), shot->effects.homing * CAVE_TICK_SECONDS);
  turn.y = copysign (turn.y, body->velocity.x * wanted.y - body->velocity.y * wanted.x);
  body->velocity = cave_vec_dot (body->velocity, wanted) >= turn.x * speed
                     ? cave_vec_scale (wanted, speed)
                     : multiply (body->velocity, turn);
}

static CaveBlocked
move (const CaveWorld *world, CaveProjectile *body, CaveTileSet blocking)
{
  return cave_sweep (world->terrain, blocking, cave_shot_wall_radius (body), &body->position,
                     cave_vec_scale (body->velocity, CAVE_TICK_SECONDS));
}

/* A ceiling only takes the lift out of it. */
static CaveBlocked
fall (const CaveWorld *world, CaveTrickShot *shot)
{
  CavePhysics physics = cave_world_physics (world);
  CaveProjectile *body = &shot->body;
  CaveBlocked blocked;

  body->velocity.y += THROW_GRAVITY * CAVE_TICK_SECONDS;
  body->velocity = cave_vec_limit (body->velocity, CAVE_FASTEST_SHOT);
  blocked = cave_physics_ride (&physics, 0, cave_shot_wall_radius (body), &body->position,
                               cave_vec_scale (body->velocity, CAVE_TICK_SECONDS));

  if (blocked.y && (body->velocity.y < 0 || shot->way == CAVE_FIRES_MINE))
    {
      body->velocity = cave_vec (body->velocity.y < 0 ? body->velocity.x : 0, 0);
      blocked.y = FALSE;
    }

  return blocked;
}

static CaveBlocked
soar (const CaveWorld *world, CaveTrickShot *lob)
{
  double share = MIN ((double) lob->age / MAX (lob->delay, 1), 1);
  double peak = MIN (3 * cave_time_seconds (lob->delay), 2);

  lob->height = 4 * peak * share * (1 - share);
  /* It clears cover that the player is standing behind. */
  return move (world, &lob->body,
               share < 0.5 || lob->height > HEAD_HEIGHT ? CAVE_TILES_OPAQUE : CAVE_TILES_SOLID);
}

static CaveBlocked
slide (const CaveWorld *world, CaveProjectile *mine)
{
  CaveBlocked blocked = move (world, mine, CAVE_TILES_SOLID);
  gboolean stops = cave_vec_within (mine->velocity, cave_vec (0, 0), MINE_AT_REST);

  mine->velocity = cave_vec_scale (mine->velocity, stops ? 0 : 1 - MINE_FRICTION);
  return blocked;
}

static CaveBlocked
go_outward (CaveWorld *world, CaveTrickShot *shot)
{
  shot->body.life -= CAVE_TICK;
  if (shot->effects.homing > 0)
    home (world, shot);

  if (!cave_trick_shot_is_thrown (shot))
    return move (world, &shot->body, CAVE_TILES_SOLID);

  if (cave_floor_is_side_on (world->floor))
    return fall (world, shot);

  return shot->way == CAVE_FIRES_LOB ? soar (world, shot) : slide (world, &shot->body);
}

static void
go_back (CaveWorld *world, CaveTrickShot *shot)
{
  CaveProjectile *body = &shot->body;
  CaveVec gap = cave_vec_sub (cave_trick_shot_owner (world, shot)->body.position, body->position);
  double speed = cave_vec_length (shot->launch), stride = speed * CAVE_TICK_SECONDS;
  CaveBlocked blocked;

  body->velocity =
    cave_vec_mix (body->velocity, cave_vec_scale (cave_vec_unit (gap), speed), RETURN_GRIP);
  body->velocity = cave_vec_limit (body->velocity, CAVE_FASTEST_SHOT);
  body->life -= CAVE_TICK;
  blocked = move (world, body, CAVE_TILES_SOLID);

  if (shot->course == CAVE_COURSE_OVERSHOOTING)
    {
      if (cave_vec_dot (body->velocity, gap) >= 0)
        {
          change_course (shot, CAVE_COURSE_RETURNING);
          body->is_new = TRUE;
        }
    }
  else if (cave_vec_within (gap, cave_vec (0, 0), CATCHING_RANGE + stride) ||
           ((blocked.x || blocked.y) &&
            cave_vec_within (body->position, body->previous, stride / 8)))
    body->life = 0;
}

CaveBlocked
cave_course_advance (CaveWorld *world, CaveTrickShot *shot)
{
  shot->body.previous = shot->body.position;
  shot->age = MIN (shot->age + CAVE_TICK, CAVE_LONGEST_TIME);

  if (shot->course == CAVE_COURSE_OUTWARD)
    return go_outward (world, shot);

  if (shot->course == CAVE_COURSE_ORBITING)
    orbit (world, shot);
  else
    go_back (world, shot);

  return (CaveBlocked){ 0 };
}

void
cave_course_hop (const CaveWorld *world, CaveTrickShot *shot, CaveVec direction)
{
  CaveProjectile *body = &shot->body;

  change_course (shot, CAVE_COURSE_OUTWARD);
  body->bounces--;
  body->velocity = cave_vec_scale (cave_vec_unit (direction), HOP_SPEED);

  if (cave_floor_is_side_on (world->floor))
    body->velocity = cave_vec (body->velocity.x / 2, -THROW_GRAVITY * HOP_SECONDS / 2);

  if (shot->way == CAVE_FIRES_LOB)
    body->life = shot->delay = cave_time (HOP_SECONDS);
}

void
cave_course_turn_back (CaveTrickShot *shot)
{
  change_course (shot, CAVE_COURSE_OVERSHOOTING);
  shot->launch =
    cave_vec (CLAMP (cave_vec_length (shot->body.velocity), SLOWEST_RETURN, CAVE_FASTEST_SHOT), 0);
  shot->body.life = cave_time (LONGEST_RETURN);
  shot->body.damage *= CAVE_RETURN_SHARE;
  shot->height = 0;
  memset (shot->struck, 0, sizeof shot->struck);
}

gboolean
cave_course_is_live (const CaveTrickShot *shot)
{
  return shot->course != CAVE_COURSE_OVERSHOOTING && shot->height <= HEAD_HEIGHT &&
         cave_trick_shot_is_armed (shot);
}
