#include "sim/motion/platforming.h"
#include "sim/world-private.h"

double
cave_world_damage (const CaveWorld *self)
{
  double share =
    1 + self->hero.damage_bonus + self->weapon->damage_per_level * (self->hero.weapon_level - 1);

  /* To thousandths, so that three upgrades give 55 and not a hair less. */
  return floor (self->weapon->damage * share * 1000 + 0.5) / 1000;
}

double
cave_world_speed (const CaveWorld *self)
{
  return self->character->speed * self->hero.speed_factor;
}

double
cave_world_cooldown (const CaveWorld *self)
{
  return self->weapon->cooldown * self->hero.cooldown_factor;
}

double
cave_world_player_radius (const CaveWorld *self)
{
  return self->character->radius *
         (self->player.stance.is_crouching ? self->catalogue->rules->side->crouch_share : 1);
}

gboolean
cave_player_is_immune (const CaveWorld *world, CaveHarm harm)
{
  return (world->player.dashed && harm != CAVE_HARM_FALL) ||
         (world->player.safety_left > 0 && harm != CAVE_HARM_FALL && harm != CAVE_HARM_LAVA) ||
         (harm == CAVE_HARM_RIVER && world->character->wades) ||
         (harm >= CAVE_HARM_SPIKES && world->hero.trap_boots);
}

void
cave_player_appear (CaveWorld *world, CaveCell cell, CaveVec aim)
{
  world->player = (CaveBody){
    .position = cave_cell_centre (cell),
    .previous = cave_cell_centre (cell),
    .aim = aim,
    .since_shot = CAVE_LONG_AGO,
    .since_hurt = CAVE_LONG_AGO,
  };
}

void
cave_player_hurt (CaveWorld *world, double blow, CaveHarm harm, const CaveEnemyKind *attacker)
{
  CaveBody *player = &world->player;
  gboolean kills = harm == CAVE_HARM_LAVA || harm == CAVE_HARM_FALL;
  double damage = kills ? blow : blow - blow * world->mercy / 100;
  CaveEvent event = { CAVE_EVENT_PLAYER_HURT, player->position, .amount = damage, .kind = attacker,
                      .harm = harm };

  if (cave_player_is_immune (world, harm) || damage <= 0 || !cave_world_is_player_up (world))
    return;

  world->hero.health = MAX (world->hero.health - damage, 0);
  player->since_hurt = 0;
  cave_world_emit (world, event);

  if (world->hero.health == 0)
    {
      cave_player_go_down (world);
      event.type = CAVE_EVENT_PLAYER_DIED;
      cave_world_emit (world, event);
    }
}

static void
start_dash (CaveWorld *world, CaveVec move)
{
  CaveBody *player = &world->player;

  player->dash_direction = cave_vec_is_zero (move) ? player->aim : cave_vec_unit (move);
  player->dash_left = cave_time (world->character->dash_time);
  player->dashed = TRUE;
  cave_world_emit (world,
                   (CaveEvent){ CAVE_EVENT_DASHED, player->position, player->dash_direction });
}

static CaveVec
take_walking_step (CaveWorld *world, CaveVec move)
{
  CaveBody *player = &world->player;
  CaveVec wanted = cave_vec_scale (move, cave_world_speed (world));

  if (cave_grid_get (world->floor->tiles, cave_cell_at (player->position)) == CAVE_TILE_ICE)
    wanted = cave_vec_mix (player->velocity, wanted,
                           world->catalogue->rules->ice_grip * CAVE_TICK_SECONDS);

  player->velocity = wanted;
  return cave_vec_scale (wanted, CAVE_TICK_SECONDS);
}

static void
move_from_above (CaveWorld *world, const CaveCommand *command)
{
  CaveBody *player = &world->player;
  CaveVec move = cave_stick_direction (command->move);
  CaveBlocked blocked;

  cave_timer_tick (&player->dash_timer);
  if ((command->buttons & CAVE_BUTTON_DASH) &&
      cave_timer_take (&player->dash_timer, world->character->dash_cooldown))
    start_dash (world, move);

  blocked = cave_sweep (
    world->terrain, CAVE_TILES_SOLID, world->character->wall_radius, &player->position,
    player->dashed ? cave_body_take_dash_step (player, world->character, cave_world_speed (world))
                   : take_walking_step (world, move));
  if (blocked.x)
    player->velocity.x = 0;
  if (blocked.y)
    player->velocity.y = 0;
}

static void
move_from_the_side (CaveWorld *world, const CaveCommand *command)
{
  CavePlatforming platforming =
    cave_platforming_new (cave_world_physics (world), world->character, cave_world_speed (world));
  CaveBody *player = &world->player;
  CaveVec start = player->position, velocity = player->velocity;
  CaveFeats feats;

  if ((command->buttons & CAVE_BUTTON_FIRE) && player->aim.x != 0)
    player->stance.faces_left = player->aim.x < 0;

  feats = cave_platforming_step (&platforming, player, command);

  if (feats & CAVE_FEAT_DASH)
    cave_world_emit (world, (CaveEvent){ CAVE_EVENT_DASHED, start, player->dash_direction });

  if (feats & CAVE_FEAT_JUMP)
    cave_world_emit (world,
                     (CaveEvent){ CAVE_EVENT_JUMPED, start, cave_vec_unit (player->velocity) });

  if (feats & CAVE_FEAT_LANDING)
    cave_world_emit (world,
                     (CaveEvent){ CAVE_EVENT_LANDED, player->position, .amount = velocity.y });
}

static void
fire (CaveWorld *world)
{
  const CaveWeapon *weapon = world->weapon;
  CaveBody *player = &world->player;

  player->since_shot = 0;
  cave_volley_fire (world, weapon->volley, player->aim,
                    (CaveProjectile){ .position = player->position,
                                      .damage = cave_world_damage (world),
                                      .knockback = weapon->knockback,
                                      .pierces = weapon->pierces,
                                      .bounces = weapon->bounces,
                                      .slow = weapon->slow,
                                      .slow_time = weapon->slow_time });
  cave_world_emit (world,
                   (CaveEvent){ CAVE_EVENT_SHOT, player->position, player->aim, .weapon = weapon });
}

void
cave_step_player (CaveWorld *world, const CaveCommand *command)
{
  CaveBody *player = &world->player;
  CaveVec aim = cave_stick_direction (command->aim);

  cave_count_tick (&player->since_shot);
  cave_count_tick (&player->since_hurt);
  cave_timer_tick (&player->safety_left);
  if (!cave_vec_is_zero (aim))
    player->aim = cave_vec_unit (aim);

  if (cave_floor_is_side_on (world->floor))
    move_from_the_side (world, command);
  else
    move_from_above (world, command);

  cave_player_use (world, (command->buttons & CAVE_BUTTON_USE) != 0);
  cave_timer_tick (&player->fire_timer);
  if ((command->buttons & CAVE_BUTTON_FIRE) &&
      cave_timer_take (&player->fire_timer, cave_world_cooldown (world)))
    fire (world);
}
