#include "sim/motion/platforming.h"
#include "sim/shots/shots.h"

double
cave_player_radius (const CaveWorld *world, const CavePlayer *player)
{
  return player->character->radius *
         (player->body.stance.is_crouching ? world->catalogue->rules->side->crouch_share : 1);
}

gboolean
cave_player_is_immune (const CavePlayer *player, const CaveHarm *harm)
{
  return cave_player_is_floating (player) || (player->body.dashed && !harm->catches_a_dash) ||
         (player->body.safety_left > 0 && !harm->is_fatal) ||
         (harm == &cave_harm_river && player->character->wades) ||
         (harm->is_trap && player->hero.trap_boots);
}

void
cave_player_appear (CavePlayer *player, CaveCell cell, CaveVec aim)
{
  player->body = (CaveBody){
    .position = cave_cell_centre (cell),
    .previous = cave_cell_centre (cell),
    .aim = aim,
    .since_shot = CAVE_LONG_AGO,
    .since_hurt = CAVE_LONG_AGO,
  };

  for (int i = 0; i < player->pets.count; i++)
    player->pets.at[i].position = player->pets.at[i].previous = player->body.position;
}

void
cave_player_wound (CaveWorld *world, CavePlayer *player, CaveEvent event)
{
  CaveHero *hero = &player->hero;
  double low = hero->max_health * CAVE_LOW_HEALTH, before = hero->health;

  hero->health = MAX (before - event.amount, 0);
  player->body.since_hurt = 0;
  cave_world_emit (world, event);

  if (cave_player_is_down (player))
    {
      event.type = CAVE_EVENT_PLAYER_DIED;
      cave_world_emit (world, event);
      cave_player_go_down (world, player);
      return;
    }

  cave_player_notify (world, player, CAVE_ON_HURT, cave_vec (0, 0));
  if (before > low && hero->health <= low)
    cave_player_notify (world, player, CAVE_ON_LOW_HEALTH, cave_vec (0, 0));
}

void
cave_player_hurt (CaveWorld *world, CavePlayer *player, double blow, const CaveHarm *harm,
                  const CaveEnemyKind *attacker)
{
  double damage = harm->is_fatal ? blow
                                 : (blow - blow * player->command.assists.mercy / 100) *
                                     player->stats[CAVE_STAT_DAMAGE_TAKEN];

  if (cave_player_is_immune (player, harm) || damage <= 0 || !cave_player_is_up (world, player) ||
      cave_player_take_on_shield (world, player, harm))
    return;

  cave_player_wound (world, player,
                     (CaveEvent){ CAVE_EVENT_PLAYER_HURT, player->body.position, .amount = damage,
                                  .kind = attacker, .harm = harm, .player = player });
}

static void
start_dash (CaveWorld *world, CavePlayer *player, CaveVec move)
{
  CaveBody *body = &player->body;

  body->dash_direction = cave_vec_is_zero (move) ? body->aim : cave_vec_unit (move);
  body->dash_left = cave_time (player->character->dash_time);
  body->dashed = TRUE;
  cave_world_emit (world, (CaveEvent){ CAVE_EVENT_DASHED, body->position, body->dash_direction,
                                       .player = player });
  cave_player_notify (world, player, CAVE_ON_DASH, body->dash_direction);
}

static CaveVec
take_walking_step (CaveWorld *world, CavePlayer *player, CaveVec move)
{
  CaveBody *body = &player->body;
  CaveVec wanted = cave_vec_scale (move, cave_player_speed (player));

  if (cave_grid_get (world->floor->tiles, cave_cell_at (body->position)) == CAVE_TILE_ICE)
    wanted =
      cave_vec_mix (body->velocity, wanted, world->catalogue->rules->ice_grip * CAVE_TICK_SECONDS);

  body->velocity = wanted;
  return cave_vec_scale (wanted, CAVE_TICK_SECONDS);
}

static void
move_from_above (CaveWorld *world, CavePlayer *player)
{
  CaveBody *body = &player->body;
  CaveVec move = cave_stick_direction (player->command.move);
  CaveBlocked blocked;

  cave_timer_tick (&body->dash_timer);
  if ((player->command.buttons & CAVE_BUTTON_DASH) &&
      cave_timer_take (&body->dash_timer, player->stats[CAVE_STAT_DASH_COOLDOWN]))
    start_dash (world, player, move);

  blocked = cave_sweep (
    world->terrain, CAVE_TILES_SOLID, player->character->wall_radius, &body->position,
    body->dashed ? cave_body_take_dash_step (body, player->character, cave_player_speed (player))
                 : take_walking_step (world, player, move));
  if (blocked.x)
    body->velocity.x = 0;
  if (blocked.y)
    body->velocity.y = 0;
}

static void
move_from_the_side (CaveWorld *world, CavePlayer *player)
{
  CavePlatforming platforming = cave_platforming_new (cave_world_physics (world), player->character,
                                                      cave_player_speed (player));
  CaveBody *body = &player->body;
  CaveVec start = body->position, velocity = body->velocity;
  CaveFeats feats;

  if ((player->command.buttons & CAVE_BUTTON_FIRE) && body->aim.x != 0)
    body->stance.faces_left = body->aim.x < 0;

  platforming.dash_cooldown = player->stats[CAVE_STAT_DASH_COOLDOWN];
  feats = cave_platforming_step (&platforming, body, &player->command);
  if (world->toys != NULL)
    cave_player_set_off_toys (world, player);

  if (feats & CAVE_FEAT_DASH)
    {
      cave_world_emit (
        world, (CaveEvent){ CAVE_EVENT_DASHED, start, body->dash_direction, .player = player });
      cave_player_notify (world, player, CAVE_ON_DASH, body->dash_direction);
    }

  if (feats & CAVE_FEAT_JUMP)
    cave_world_emit (world, (CaveEvent){ CAVE_EVENT_JUMPED, start, cave_vec_unit (body->velocity),
                                         .player = player });

  if (feats & CAVE_FEAT_LANDING)
    cave_world_emit (world, (CaveEvent){ CAVE_EVENT_LANDED, body->position, .amount = velocity.y,
                                         .player = player });
}

static void
note_shot (CaveWorld *world, CavePlayer *player)
{
  const CaveWeapon *weapon = player->weapon;
  CaveBody *body = &player->body;

  body->since_shot = 0;
  cave_world_emit (world, (CaveEvent){ CAVE_EVENT_SHOT, body->position, body->aim, .weapon = weapon,
                                       .player = player });
  cave_player_notify (world, player, CAVE_ON_SHOT, body->aim);
}

static void
step_player (CaveWorld *world, CavePlayer *player)
{
  CaveBody *body = &player->body;
  CaveVec aim = cave_stick_direction (player->command.aim);

  cave_count_tick (&body->since_shot);
  cave_count_tick (&body->since_hurt);
  cave_timer_tick (&body->safety_left);
  if (!cave_vec_is_zero (aim))
    body->aim = cave_vec_unit (aim);

  if (cave_floor_is_side_on (world->floor))
    move_from_the_side (world, player);
  else
    move_from_above (world, player);

  if (player->pair.called_for == 0)
    cave_player_use (world, player);
  if ((player->command.buttons & (CAVE_BUTTON_ABILITY | CAVE_BUTTON_SWAP)) || body->holds_swap)
    cave_player_press_gear_buttons (world, player);

  if (cave_player_work_weapon (world, player))
    note_shot (world, player);
}

void
cave_step_players (CaveWorld *world)
{
  CAVE_FOREACH_PLAYER (player, world)
    {
      if (world->players.count > 1)
        cave_player_heed_call (world, player);
      if (cave_player_is_up (world, player) && !cave_player_is_floating (player))
        step_player (world, player);
    }
}
