#include "sim/builds/actions.h"

#include "sim/builds/pets.h"
#include "sim/shots/shots.h"
#include "sim/shots/targets.h"

/* How far a volley that nothing aims looks for an enemy. */
#define AIMING_RANGE 7
/* That recharging leaves, since nothing hurts a dash. */
#define GAP_BETWEEN_DASHES (6 * CAVE_TICK)

/* Each action returns what the event says of it; with 0 it did nothing, and there is no event. */
typedef double (*Action) (const CaveActivation *self);

/* The one that was hit, unless it has died. */
static CaveEnemy *
find_victim (const CaveActivation *self)
{
  CaveWorld *world = self->world;

  for (int i = 0; self->occasion->on == CAVE_ON_HIT && i < world->enemies.count; i++)
    if (world->enemies.at[i].id == self->occasion->enemy_id)
      return world->enemies.at[i].health > 0 ? &world->enemies.at[i] : NULL;

  return NULL;
}

static double
heal (const CaveActivation *self)
{
  CaveHero *hero = &self->player->hero;
  double before = hero->health;

  hero->health = MIN (before + self->amount, hero->max_health);
  return hero->health - before;
}

static double
hurt (const CaveActivation *self)
{
  CavePlayer *player = self->player;
  double damage = MIN (self->amount, player->hero.health - 1);

  if (damage <= 0)
    return 0;

  cave_player_wound (self->world, player,
                     (CaveEvent){ CAVE_EVENT_PLAYER_HURT, player->body.position, .amount = damage,
                                  .harm = &cave_harm_bargain, .player = player });
  return damage;
}

/* Parts of a coin are neither paid nor owed. */
static double
pay (const CaveActivation *self)
{
  int *coins = &self->world->purse.coins, before = *coins;
  double whole = self->amount < 0 ? ceil (self->amount - 1e-9) : floor (self->amount + 1e-9);

  *coins = (int) CLAMP (before + whole, 0, CAVE_MOST_OF_ANYTHING);
  return *coins - before;
}

static double
explode (const CaveActivation *self)
{
  cave_explode (self->world, self->player, self->occasion->position, self->radius, self->amount);
  return self->radius;
}

static void
afflict_one (const CaveActivation *self, CaveEnemy *enemy)
{
  CaveWorld *world = self->world;
  CaveVec away = self->radius > 0 ? cave_vec_sub (enemy->position, self->occasion->position)
                                  : self->occasion->direction;

  switch (self->trigger->action)
    {
    case CAVE_DO_BURN:
      cave_enemy_burn (world, enemy, self->player, self->amount, self->seconds);
      break;
    case CAVE_DO_CHILL:
      cave_enemy_chill (world, enemy, self->seconds);
      break;
    case CAVE_DO_STUN:
      cave_enemy_stun (world, enemy, self->seconds);
      break;
    case CAVE_DO_PUSH:
      cave_enemy_push (enemy, cave_vec_scale (cave_vec_unit (away), self->amount));
      break;
    default:
      cave_enemy_hurt (world, enemy, self->player, self->amount, cave_vec_unit (away));
    }
}

/* What a timer does is shown only when it finds someone, since it may try in every tick. */
static double
afflict (const CaveActivation *self)
{
  gboolean is_shown = self->occasion->on != CAVE_ON_TIMER;
  CaveTargets targets;
  CaveEnemy *enemy;

  if (self->radius == 0)
    {
      enemy = find_victim (self);
      if (enemy != NULL)
        afflict_one (self, enemy);

      return enemy != NULL ? enemy->kind->radius : 0;
    }

  targets = cave_targets (self->world, self->occasion->position, self->radius);
  while ((enemy = cave_targets_next (&targets)) != NULL)
    {
      afflict_one (self, enemy);
      is_shown = TRUE;
    }

  return is_shown ? self->radius : 0;
}

static double
fire (const CaveActivation *self)
{
  const CavePendingOccasion *occasion = self->occasion;
  const CaveTrigger *trigger = self->trigger;
  const CavePlayer *player = self->player;
  CaveFiring firing = { trigger->volley, occasion->position, occasion->direction,
                        self->amount,    trigger->homing,    find_victim (self) };

  if (occasion->enemy_id < 0 && self->item != NULL && self->item->companion != NULL)
    firing.from = cave_pets_locate (self->world, player, self->item);

  if (cave_vec_is_zero (firing.aim))
    {
      const CaveEnemy *nearest =
        cave_targets_nearest (self->world, firing.from, AIMING_RANGE, NULL, 0);

      if (nearest != NULL)
        firing.aim = cave_vec_unit (cave_vec_sub (nearest->position, firing.from));
    }

  firing.aim =
    cave_vec_turn (cave_vec_is_zero (firing.aim) ? player->body.aim : firing.aim, trigger->angle);
  if (trigger->volley == NULL)
    firing.damage =
      MIN (self->amount * cave_player_damage (player), cave_stat_traits[CAVE_STAT_DAMAGE].high);

  if (firing.damage > 0)
    cave_player_fire_volley (self->world, player, &firing);

  return firing.damage;
}

static double
spill (const CaveActivation *self)
{
  cave_puddle_add (self->world, self->player, self->occasion->position, self->radius, self->amount,
                   self->seconds);
  return self->radius;
}

/* A shield is topped up to the amount, and never piles higher. */
static double
raise_shield (const CaveActivation *self)
{
  CaveBuild *build = &self->player->hero.build;
  int *shield = self->seconds > 0 ? &build->brief_shield : &build->shield, before = *shield;

  *shield = MAX (before, (int) MIN (self->amount, CAVE_MOST_SHIELDS));
  if (self->seconds > 0)
    build->brief_shield_left = MAX (build->brief_shield_left, cave_time (self->seconds));

  return *shield - before;
}

static double
clear_shots (const CaveActivation *self)
{
  int count = cave_shots_clear (self->world, self->occasion->position, self->radius);

  return count > 0 || self->occasion->on != CAVE_ON_TIMER ? self->radius : 0;
}

static double
reflect (const CaveActivation *self)
{
  CaveBuild *build = &self->player->hero.build;

  build->reflect_radius = MAX (build->reflect_left > 0 ? build->reflect_radius : 0, self->radius);
  build->reflect_left = MAX (build->reflect_left, cave_time (self->seconds));
  return self->radius;
}

/* It counts at once, for the triggers that follow. */
static double
boost (const CaveActivation *self)
{
  gboolean is_new = self->memory->boost_left == 0;

  self->memory->boost_left = MAX (self->memory->boost_left, cave_time (self->seconds));
  if (!is_new)
    return 0;

  cave_player_refresh (self->world, self->player);
  return self->seconds;
}

static double
grow (const CaveActivation *self)
{
  double before = self->memory->growth;

  self->memory->growth = CLAMP (before + self->amount, 0, CAVE_HIGHEST_COUNT);
  return self->memory->growth - before;
}

/* The last tick of the ability's wait is left to run, and to say that it is ready. */
static double
recharge (const CaveActivation *self)
{
  CaveTime *ability = &self->player->hero.build.ability_timer,
           *dash = &self->player->body.dash_timer;
  CaveTime saved = cave_time (self->seconds), before = *ability + *dash;

  *ability = MAX (*ability - saved, MIN (*ability, 1));
  *dash = MAX (*dash - saved, MIN (*dash, self->player->body.dash_left + GAP_BETWEEN_DASHES));
  return cave_time_seconds (before - *ability - *dash);
}

static double
drop (const CaveActivation *self)
{
  return cave_pickups_drop (self->world, self->trigger->table, self->occasion->position,
                            CAVE_MOST_DROPS);
}

void
cave_activation_act (const CaveActivation *self)
{
  static const Action actions[CAVE_N_TRIGGER_ACTIONS] = {
    [CAVE_DO_HEAL] = heal,
    [CAVE_DO_HURT] = hurt,
    [CAVE_DO_COINS] = pay,
    [CAVE_DO_EXPLODE] = explode,
    [CAVE_DO_STRIKE] = afflict,
    [CAVE_DO_FIRE] = fire,
    [CAVE_DO_BURN] = afflict,
    [CAVE_DO_CHILL] = afflict,
    [CAVE_DO_STUN] = afflict,
    [CAVE_DO_PUSH] = afflict,
    [CAVE_DO_PUDDLE] = spill,
    [CAVE_DO_SHIELD] = raise_shield,
    [CAVE_DO_CLEAR_SHOTS] = clear_shots,
    [CAVE_DO_REFLECT] = reflect,
    [CAVE_DO_BOOST] = boost,
    [CAVE_DO_GROW] = grow,
    [CAVE_DO_RECHARGE] = recharge,
    [CAVE_DO_DROP] = drop,
  };
  double done;

  self->player->holdings.has_timers = TRUE;
  done = actions[self->trigger->action](self);

  if (done != 0)
    cave_world_emit (self->world, (CaveEvent){ CAVE_EVENT_TRIGGERED, self->occasion->position,
                                               self->occasion->direction, done, .item = self->item,
                                               .trigger = self->trigger, .player = self->player });
}
