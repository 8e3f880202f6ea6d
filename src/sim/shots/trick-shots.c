/* The pool of trick shots, and what ends the flight of one. */

#include "sim/shots/targets.h"
#include "sim/shots/trick-shot.h"

/* A mine snaps at what is this much beyond touching it. */
#define MINE_REACH 0.55
/* In one tick, a shot passes any further enemies by. */
#define MOST_CONTACTS 8
/* Of a lob's speed, as it bounces. */
#define LOB_SPRING 0.75

typedef struct
{
  struct
  {
    CaveEnemy *enemy;
    double when; /* As a share of the tick. */
  } at[MOST_CONTACTS + 1];
  int count;
} Contacts;

void
cave_trick_shot_add (CaveWorld *world, const CaveTrickShot *shot)
{
  if (world->trick_shots.count < world->trick_shots.capacity)
    world->trick_shots.at[world->trick_shots.count++] = *shot;
  else if (!world->shots_are_flying)
    {
      /* The older ones come first. */
      int place = cave_random_below (&world->random, world->trick_shots.count / 2);

      world->trick_shots.at[place] = *shot;
    }
}

static void
add_in_order (Contacts *contacts, CaveEnemy *enemy, double when)
{
  int place = contacts->count;

  for (; place > 0 && contacts->at[place - 1].when > when; place--)
    contacts->at[place] = contacts->at[place - 1];

  contacts->at[place].enemy = enemy;
  contacts->at[place].when = when;
  contacts->count = MIN (contacts->count + 1, MOST_CONTACTS);
}

static void
find_contacts (CaveWorld *world, const CaveTrickShot *shot, Contacts *contacts)
{
  const CaveProjectile *body = &shot->body;
  gboolean is_mine = shot->way == CAVE_FIRES_MINE && shot->course == CAVE_COURSE_OUTWARD;
  double radius = body->radius + (is_mine ? MINE_REACH : 0);
  CaveVec path = cave_vec_sub (body->position, body->previous);
  double reach = MAX (fabs (path.x), fabs (path.y)) / 2 + radius + world->largest_radius;
  CaveNearby nearby =
    cave_nearby (world->buckets, cave_vec_mix (body->previous, body->position, 0.5), reach);
  int index;

  while (cave_nearby_next (&nearby, &index))
    {
      CaveEnemy *enemy = &world->enemies.at[index];
      double touching = radius + enemy->kind->radius;
      double when = cave_find_contact (body->previous, path, enemy->position, touching);

      if (when <= 1 && cave_enemy_can_be_hurt (world, enemy) &&
          !cave_enemy_is_among (enemy, shot->struck, CAVE_STRIKES_REMEMBERED) &&
          (is_mine || shot->struck[CAVE_STRIKES_REMEMBERED - 1] == 0 ||
           cave_shot_is_entering (body, enemy, touching)) &&
          cave_is_in_sight (world->terrain, body->position, enemy->position))
        add_in_order (contacts, enemy, when);
    }
}

/* Returns whether that spent it. */
static gboolean
go_through (const CaveWorld *world, CaveTrickShot *shot, const CaveEnemy *enemy)
{
  memmove (shot->struck + 1, shot->struck, sizeof shot->struck - sizeof *shot->struck);
  shot->struck[0] = enemy->id + 1;
  shot->quarry = shot->quarry_id = 0;

  if (shot->effects.pierce > 0)
    shot->effects.pierce--;
  else if (shot->body.pierces)
    shot->body.damage *= world->catalogue->rules->pierce_share;
  else if (shot->body.bounces > 0 && cave_trick_shot_is_thrown (shot) &&
           shot->course == CAVE_COURSE_OUTWARD)
    cave_course_hop (world, shot, cave_vec_sub (enemy->position, shot->body.position));
  else
    return shot->course != CAVE_COURSE_RETURNING;

  /* A mine sets itself again. */
  if (shot->way == CAVE_FIRES_MINE && shot->course == CAVE_COURSE_OUTWARD)
    {
      shot->age = 0;
      shot->struck[0] = shot->delay > CAVE_TICK ? 0 : shot->struck[0];
    }

  return FALSE;
}

/* Returns whether the shot is spent. */
static gboolean
hit_enemies (CaveWorld *world, CaveTrickShot *shot)
{
  CaveVec end = shot->body.position;
  Contacts contacts;

  contacts.count = 0;
  find_contacts (world, shot, &contacts);
  shot->body.is_new = FALSE;

  for (int i = 0; i < contacts.count && cave_course_is_live (shot); i++)
    {
      CaveEnemy *enemy = contacts.at[i].enemy;

      /* The blast of the last may have killed it. */
      if (enemy->health <= 0)
        continue;

      shot->body.position = cave_vec_mix (shot->body.previous, end, contacts.at[i].when);
      if (cave_grid_is (world->terrain, cave_cell_at (shot->body.position), CAVE_TILES_SOLID))
        shot->body.position = end;

      cave_trick_shot_strike (world, shot, enemy);
      if (go_through (world, shot, enemy))
        return TRUE;
    }

  shot->body.position = end;
  return FALSE;
}

static void
announce (CaveWorld *world, const CaveTrickShot *shot, CaveEventType type)
{
  if (!shot->is_harmless && cave_world_has_room_for (world, type))
    cave_world_emit (world, (CaveEvent){ type, shot->body.position,
                                         cave_vec_unit (shot->body.velocity), shot->body.damage });
}

/* Returns whether the shot is spent. */
static gboolean
hit_terrain (CaveWorld *world, CaveTrickShot *shot, CaveBlocked blocked)
{
  CaveProjectile *body = &shot->body;
  gboolean is_cover = cave_grid_get (world->terrain, blocked.cell) == CAVE_TILE_COVER;

  if (!shot->is_harmless)
    cave_obstacle_shoot (world, blocked.cell, body->damage);

  if (body->bounces > 0)
    {
      cave_shot_bounce (body, blocked);
      memset (shot->struck, 0, sizeof shot->struck);
      announce (world, shot, CAVE_EVENT_SHOT_BOUNCED);

      if (shot->way == CAVE_FIRES_LOB)
        {
          body->velocity = cave_vec_scale (body->velocity, LOB_SPRING);
          cave_trick_shot_explode (world, shot, NULL);
        }

      return FALSE;
    }

  if (shot->way == CAVE_FIRES_MINE && !is_cover)
    {
      body->velocity =
        cave_vec (blocked.x ? 0 : body->velocity.x, blocked.y ? 0 : body->velocity.y);
      return FALSE;
    }

  cave_trick_shot_burst (world, shot,
                         cave_vec (blocked.x ? -body->velocity.x : body->velocity.x,
                                   blocked.y ? -body->velocity.y : body->velocity.y));
  return TRUE;
}

/* Returns whether the shot is spent. */
static gboolean
run_out (CaveWorld *world, CaveTrickShot *shot)
{
  if (shot->course != CAVE_COURSE_OUTWARD)
    return TRUE;

  if (shot->way == CAVE_FIRES_LOB && !shot->is_harmless)
    cave_obstacle_shoot (world, cave_cell_at (shot->body.position), shot->body.damage);

  cave_trick_shot_burst (world, shot, shot->body.velocity);

  if (shot->way != CAVE_FIRES_LOB || shot->body.bounces == 0)
    return TRUE;

  cave_course_hop (world, shot, shot->body.velocity);
  announce (world, shot, CAVE_EVENT_SHOT_BOUNCED);
  return FALSE;
}

/* Returns whether it goes on after all. */
static gboolean
finish (CaveWorld *world, CaveTrickShot *shot)
{
  if (shot->effects.returns)
    {
      shot->effects.returns = FALSE;
      announce (world, shot, CAVE_EVENT_SHOT_TURNED);
      cave_course_turn_back (shot);
      return TRUE;
    }

  if (shot->course != CAVE_COURSE_RETURNING)
    announce (world, shot, CAVE_EVENT_SHOT_ENDED);

  return FALSE;
}

gboolean
cave_trick_shot_fly (CaveWorld *world, CaveTrickShot *shot)
{
  gboolean was_armed = cave_trick_shot_is_armed (shot), is_spent = shot->body.life <= 0;

  if (!is_spent)
    {
      CaveBlocked blocked = cave_course_advance (world, shot);

      if (!was_armed && cave_trick_shot_is_armed (shot))
        announce (world, shot, CAVE_EVENT_MINE_ARMED);

      is_spent = (cave_course_is_live (shot) && hit_enemies (world, shot)) ||
                 ((blocked.x || blocked.y) && hit_terrain (world, shot, blocked)) ||
                 (shot->body.life <= 0 && run_out (world, shot));
    }

  return !is_spent || finish (world, shot);
}

static gboolean
step (CaveWorld *world, CaveTrickShot *shot)
{
  if (shot->way == CAVE_FIRES_BEAM)
    return cave_beam_trace (world, shot);

  return shot->way == CAVE_FIRES_SWING ? cave_swing_step (world, shot)
                                       : cave_trick_shot_fly (world, shot);
}

void
cave_step_trick_shots (CaveWorld *world)
{
  CaveTrickShot *shots = world->trick_shots.at;
  /* Those that they make start in the next tick. */
  int count = world->trick_shots.count, kept = 0;

  world->blasts = world->arcs = 0;

  for (int i = 0; i < world->trick_shots.count; i++)
    {
      world->trigger_depth = shots[i].depth;
      if (i < count && !step (world, &shots[i]))
        continue;

      if (kept < i)
        shots[kept] = shots[i];
      kept++;
    }

  world->trigger_depth = 0;
  world->trick_shots.count = kept;
}
