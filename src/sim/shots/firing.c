/* Turns a player's weapon and stats into shots. */

#include "sim/shots/trick-shot.h"
#include "sim/weapon-profile.h"

/* Between shots that a change adds, in degrees, unless the weapon spreads them wider. */
#define LEAST_FAN 7
/* More beams than this are fired as this many stronger ones. */
#define MOST_BEAMS 8
#define LONGEST_LIFE 60

/* A swing flings these if the player has effects that only something in flight can show. */
#define CRUMB_SHARE 0.4
static const CaveVolley crumbs = {
  .look = CAVE_SHOT_CRUMB, .speed = 14, .radius = 0.12, .life = 0.5
};

CaveTrickShot
cave_trick_shot_new (const CaveWorld *world, const CavePlayer *player, CaveVec from, double damage)
{
  const double *stats = player->stats;

  return (CaveTrickShot){
    .body = { from, from, .damage = MIN (damage, CAVE_HIGHEST_DAMAGE),
              .knockback = stats[CAVE_STAT_KNOCKBACK], .owner = player->index,
              .bounces = (int) stats[CAVE_STAT_BOUNCES], .is_new = TRUE },
    .effects = { .pierce = (int) stats[CAVE_STAT_PIERCE],
                 .split = (int) stats[CAVE_STAT_SPLIT],
                 .chain = (int) stats[CAVE_STAT_CHAIN],
                 .returns = stats[CAVE_STAT_RETURN] > 0,
                 .homing = stats[CAVE_STAT_HOMING],
                 .explode = stats[CAVE_STAT_EXPLODE],
                 .burn = stats[CAVE_STAT_BURN],
                 .chill = stats[CAVE_STAT_CHILL],
                 .orbit = stats[CAVE_STAT_ORBIT],
                 .puddle = stats[CAVE_STAT_PUDDLE] },
    .depth = world->trigger_depth,
  };
}

static gboolean
changes_flight (const CaveTrickShot *shot)
{
  const CaveShotEffects *effects = &shot->effects;

  return effects->pierce > 0 || effects->returns || effects->homing > 0 || effects->orbit > 0 ||
         shot->body.bounces > 0;
}

static gboolean
has_effects (const CavePlayer *player)
{
  for (CaveStat stat = CAVE_STAT_PIERCE; stat <= CAVE_STAT_PUDDLE; stat++)
    if (stat != CAVE_STAT_BOUNCES && player->stats[stat] > 0)
      return TRUE;

  /* A plain shot so large would strike through walls. */
  return player->stats[CAVE_STAT_SIZE] > 1;
}

/* The speed of shots changes how soon they get there, and not how far they go. */
static CaveVolley
scale_volley (const CavePlayer *player, CaveVolley volley)
{
  const double *stats = player->stats;

  volley.speed = MIN (volley.speed * stats[CAVE_STAT_SHOT_SPEED],
                      CAVE_FASTEST_SHOT / (1 + volley.speed_scatter));
  volley.life =
    MIN (volley.life * stats[CAVE_STAT_RANGE] / stats[CAVE_STAT_SHOT_SPEED], LONGEST_LIFE);
  volley.radius =
    CLAMP (volley.radius * stats[CAVE_STAT_SIZE], CAVE_SMALLEST_SHOT, CAVE_LARGEST_SHOT);
  return volley;
}

static int
count_added_shots (const CavePlayer *player)
{
  return (int) player->stats[CAVE_STAT_SHOTS] - player->weapon->volley->count.low;
}

static CaveVolley
weapon_volley (const CavePlayer *player)
{
  CaveVolley volley = scale_volley (player, *player->weapon->volley);
  int added = count_added_shots (player);
  /* By whole volleys, so that tripling a spray widens it no more than tripling one shot. */
  double fan = (double) LEAST_FAN * added / volley.count.low;

  volley.count = (CaveSpan){ volley.count.low + added, volley.count.high + added };
  volley.spread = CLAMP (fan, player->stats[CAVE_STAT_SPREAD], 360);
  volley.scatter = player->stats[CAVE_STAT_SCATTER];
  return volley;
}

static void
fire_fan (CaveWorld *world, const CaveVolley *volley, CaveVec aim, CaveTrickShot model)
{
  int count = cave_volley_count (world, volley);

  model.body.radius = volley->radius;
  model.body.life = cave_time (volley->life);
  model.body.look = volley->look;

  for (int i = 0; i < count; i++)
    {
      CaveTrickShot shot = model;

      shot.body.velocity = cave_volley_velocity (world, volley, aim, i, count);
      cave_course_begin (world, &shot);
      cave_trick_shot_add (world, &shot);
    }
}

static void
fire_beams (CaveWorld *world, CaveVolley volley, CaveVec aim, CaveTrickShot model)
{
  double count = (volley.count.low + volley.count.high) / 2.0;
  int beams = MIN ((int) count, MOST_BEAMS);

  model.body.damage *= count / beams;
  /* Once round. */
  model.effects.orbit = MIN (model.effects.orbit, 0.5);
  volley.count = (CaveSpan){ beams, beams };
  volley.speed = CAVE_BEAM_SPEED;
  volley.life = model.range / CAVE_BEAM_SPEED;
  volley.speed_scatter = 0;
  volley.scatter = model.is_harmless ? 0 : volley.scatter;
  fire_fan (world, &volley, aim, model);
}

static void
swing (CaveWorld *world, const CavePlayer *player, CaveVec aim, CaveTrickShot model)
{
  int added = MAX (count_added_shots (player), 0), flung = added + changes_flight (&model);
  CaveVolley volley = scale_volley (player, crumbs);
  CaveTrickShot crumb = model;

  model.body.velocity = aim;
  model.body.radius = volley.radius;
  model.body.look = player->weapon->volley->look;
  model.body.life = cave_time (CAVE_SWING_SECONDS);
  model.body.damage *= MIN (player->stats[CAVE_STAT_SHOTS], player->weapon->volley->count.low);
  model.arc = MAX (player->stats[CAVE_STAT_SPREAD], CAVE_NARROWEST_SWING);
  cave_trick_shot_add (world, &model);

  crumb.way = CAVE_FIRES_SHOTS;
  crumb.body.damage *= CRUMB_SHARE;
  crumb.body.knockback *= CRUMB_SHARE;
  volley.count = (CaveSpan){ flung, flung };
  volley.spread = MIN (LEAST_FAN * added, 360);
  volley.scatter = player->stats[CAVE_STAT_SCATTER];
  fire_fan (world, &volley, aim, crumb);
}

static CaveTrickShot
load_weapon (const CavePlayer *player, CaveTrickShot model)
{
  const CaveWeapon *weapon = player->weapon;

  model.way = weapon->fires;
  model.body.pierces = weapon->pierces;
  model.body.slow = weapon->slow;
  model.body.slow_time = weapon->slow_time;
  if (model.way != CAVE_FIRES_SHOTS && model.way != CAVE_FIRES_CHARGED)
    model.range = cave_weapon_reach (weapon, player->stats);

  model.delay = weapon->fires == CAVE_FIRES_MINE ? cave_time (weapon->arm_time) : 0;
  return model;
}

static void
fire_in_its_way (CaveWorld *world, const CavePlayer *player, CaveVolley volley, CaveVec aim,
                 CaveTrickShot model)
{
  if (model.way == CAVE_FIRES_BEAM)
    fire_beams (world, volley, aim, model);
  else if (model.way == CAVE_FIRES_SWING)
    swing (world, player, aim, model);
  else
    fire_fan (world, &volley, aim, model);
}

void
cave_player_fire_volley (CaveWorld *world, const CavePlayer *player, const CaveFiring *firing)
{
  CaveTrickShot model = cave_trick_shot_new (world, player, firing->from, firing->damage);

  model.effects.homing =
    MIN (model.effects.homing + firing->homing, cave_stat_traits[CAVE_STAT_HOMING].high);
  model.struck[0] = firing->spared != NULL ? firing->spared->id + 1 : 0;

  if (firing->volley != NULL)
    fire_in_its_way (world, player, scale_volley (player, *firing->volley), firing->aim, model);
  else
    fire_in_its_way (world, player, weapon_volley (player), firing->aim,
                     load_weapon (player, model));
}

/* Players never have more of the pool that enemies fire into than is kept for them. */
static gboolean
fits_among_hostile_shots (const CaveWorld *world, int count)
{
  if (world->projectiles.count + count <= CAVE_SHOTS_KEPT_FOR_PLAYER)
    return TRUE;

  for (int i = 0; i < world->projectiles.count && count <= CAVE_SHOTS_KEPT_FOR_PLAYER; i++)
    count += !world->projectiles.at[i].hostile;

  return count <= CAVE_SHOTS_KEPT_FOR_PLAYER;
}

/* `charge` is 0 for a weapon that has none. */
static void
fire_weapon (CaveWorld *world, const CavePlayer *player, double charge, gboolean is_harmless)
{
  const CaveBody *body = &player->body;
  /* Squared, so that tapping is no match for waiting. */
  double force = 1 + (player->weapon->charge_factor - 1) * charge * charge;
  CaveTrickShot model =
    load_weapon (player, cave_trick_shot_new (world, player, body->position,
                                              cave_player_damage (player) * force));
  CaveVolley volley = weapon_volley (player);

  model.is_harmless = is_harmless;
  model.body.knockback *= 1 + charge;
  volley.radius = MIN (volley.radius * (1 + charge), CAVE_LARGEST_SHOT);

  if (model.way == CAVE_FIRES_SHOTS && !has_effects (player) &&
      fits_among_hostile_shots (world, volley.count.high))
    cave_volley_fire (world, &volley, body->aim, model.body);
  else
    fire_in_its_way (world, player, volley, body->aim, model);
}

/* Returns whether it is time to let go. A full charge goes by itself, so holding Fire is enough. */
static gboolean
charge_up (CaveWorld *world, CavePlayer *player, gboolean is_held)
{
  CaveBody *body = &player->body;

  if (!is_held || body->fire_timer > 0)
    return body->charge > 0;

  if (body->charge == 0)
    cave_world_emit (
      world, (CaveEvent){ CAVE_EVENT_CHARGE_BEGAN, body->position, body->aim, .player = player });

  body->charge += CAVE_TICK_SECONDS / cave_weapon_charge_time (player->weapon, player->stats);
  body->charge = MIN (body->charge, 1);
  return body->charge == 1;
}

gboolean
cave_player_work_weapon (CaveWorld *world, CavePlayer *player)
{
  CaveBody *body = &player->body;
  CaveFires way = player->weapon->fires;
  gboolean wants_to = (player->command.buttons & CAVE_BUTTON_FIRE) != 0, fires;

  cave_timer_tick (&body->fire_timer);
  if (way == CAVE_FIRES_CHARGED)
    wants_to = charge_up (world, player, wants_to);
  else
    body->charge = 0;

  if (!wants_to)
    return FALSE;

  fires = cave_timer_take (&body->fire_timer, cave_player_cooldown (player));
  /* A beam shines between its pulses too. */
  if (fires || way == CAVE_FIRES_BEAM)
    fire_weapon (world, player, body->charge, !fires);

  body->charge = 0;
  return fires;
}
