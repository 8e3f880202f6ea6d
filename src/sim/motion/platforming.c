#include "sim/motion/platforming.h"

/* How far down a stick must be to crouch. A diagonal is enough. */
#define CROUCHING_TILT (CAVE_AXIS_FULL / 2)
/* With the ground fewer ticks away than this, a press waits for it and spares the air jump. */
#define TICKS_TO_LANDING 3
/* How much speed a fall loses in each tick against a wall. */
#define WALL_BRAKING 2
#define A_HAIR 1e-6

typedef struct
{
  const CavePlatforming *platforming;
  const CavePhysics *physics;
  const CaveSideRules *rules;
  CaveBody *player;
  CaveStance *stance;
  double run; /* From −1 to 1. */
  gboolean holds_down;
  CaveFeats feats;
  const CaveToy *toy; /* That the player stood on as the tick began; or NULL. */
  CaveVec lift;       /* Its speed. */
} Move;

CavePlatforming
cave_platforming_new (CavePhysics physics, const CaveCharacter *character, double speed)
{
  return (CavePlatforming){ physics, character, speed, cave_time (physics.rules->grace_time),
                            character->dash_cooldown };
}

/* A diagonal runs as fast as straight sideways, since up and down are buttons here. */
static double
read_run (CaveStick stick)
{
  if (stick.y == 0)
    return CLAMP ((double) stick.x / CAVE_AXIS_FULL, -1, 1);

  return cave_vec_length (cave_stick_direction (stick)) * stick.x /
         MAX (abs (stick.x), abs (stick.y));
}

static void
run_out (CaveTime *left)
{
  *left = MAX (*left - CAVE_TICK, 0);
}

/* Each press gives one dash, as soon as there is one to give. From a slide it leaves the wall. */
static void
try_to_dash (Move *self, gboolean is_held)
{
  const CaveCharacter *character = self->platforming->character;
  CaveBody *player = self->player;
  CaveStance *stance = self->stance;

  run_out (&player->dash_timer);

  if (!is_held)
    run_out (&stance->dash_wish_left);
  else if (!stance->holds_dash)
    stance->dash_wish_left = cave_time (self->rules->buffer_time) + CAVE_TICK;

  stance->holds_dash = is_held;

  if (stance->dash_wish_left == 0 || !cave_body_can_dash (player))
    return;

  if (stance->is_clinging && player->velocity.y > 0)
    stance->faces_left = stance->wall > 0;

  player->dash_direction = cave_vec (stance->faces_left ? -1 : 1, 0);
  player->dash_left = cave_time (character->dash_time);
  player->dash_timer = cave_time (self->platforming->dash_cooldown);
  stance->is_jumping = FALSE;
  stance->kick_left = stance->dash_wish_left = 0;
  self->feats |= CAVE_FEAT_DASH;
}

static gboolean
lands_on_toy (const Move *self, double from_y, CaveVec *position)
{
  return self->physics->toys != NULL && !self->holds_down &&
         cave_toys_catch (self->physics, &self->player->foresight, self->rules->half, from_y,
                          position);
}

static gboolean
is_about_to_land (const Move *self)
{
  CaveVec position = self->player->position;
  double depth = self->player->velocity.y * TICKS_TO_LANDING * CAVE_TICK_SECONDS;

  return depth > 0 &&
         (cave_physics_has_footing (self->physics, self->rules->half, position, depth,
                                    self->holds_down) ||
          lands_on_toy (self, position.y, &(CaveVec){ position.x, position.y + depth }));
}

static void
try_to_jump (Move *self)
{
  CaveStance *stance = self->stance;
  CaveVec *velocity = &self->player->velocity;

  if (stance->grace_left > 0)
    velocity->y = -self->rules->jump_speed;
  else if (stance->has_air_jump && !is_about_to_land (self))
    {
      velocity->y = -self->rules->air_jump_speed;
      stance->has_air_jump = FALSE;
    }
  else
    return;

  if (stance->grace_left > 0 && stance->wall != 0)
    {
      velocity->x = -stance->wall * self->rules->kick_speed;
      stance->faces_left = stance->wall > 0;
      stance->kick_left = cave_time (self->rules->kick_time);
    }

  /* A jump keeps what speed a platform or a belt gave it, but none downwards. */
  if (self->toy != NULL)
    *velocity = cave_vec_add (*velocity, cave_vec (self->lift.x, MIN (self->lift.y, 0)));

  stance->is_jumping = TRUE;
  stance->is_grounded = stance->is_clinging = stance->is_crouching = FALSE;
  stance->grace_left = stance->buffer_left = 0;
  self->feats |= CAVE_FEAT_JUMP;
}

/* What is under the middle of the body decides; over a drop, what is under its edge. */
static gboolean
is_on_ice (const Move *self)
{
  CaveVec position = self->player->position;
  CaveCell under = cave_cell_at (cave_vec (position.x, position.y + 1));

  if (!cave_grid_is (self->physics->terrain, under, CAVE_TILES_FOOTING))
    under.x += position.x > under.x + 0.5 ? 1 : -1;

  return cave_grid_get (self->physics->floor->tiles, under) == CAVE_TILE_ICE;
}

/* The seconds that a change of the full speed takes. */
static double
find_response (const Move *self)
{
  const CaveSideRules *rules = self->rules;

  if (!self->stance->is_grounded)
    return self->run != 0 ? rules->air_run_up : rules->air_pull_up;

  if (self->toy == NULL && is_on_ice (self))
    return self->run != 0 ? rules->ice_run_up : rules->ice_pull_up;

  return self->run != 0 ? rules->run_up : rules->pull_up;
}

static void
steer (Move *self)
{
  double speed = self->platforming->speed, *now = &self->player->velocity.x;
  double wanted = self->run * speed * (self->stance->is_crouching ? self->rules->crouch_share : 1);
  double most;

  if (self->stance->kick_left > 0 || *now == wanted)
    return;

  most = speed * CAVE_TICK_SECONDS / find_response (self);
  *now = CLAMP (wanted, *now - most, *now + most);
}

static void
fall (Move *self)
{
  const CaveSideRules *rules = self->rules;
  CaveStance *stance = self->stance;
  double speed = self->player->velocity.y;

  if (stance->is_jumping && !stance->holds_jump && speed < 0)
    speed *= rules->jump_cut;

  stance->is_jumping &= stance->holds_jump;

  if (stance->is_clinging && speed >= rules->slide_speed)
    speed = MAX (speed - WALL_BRAKING, rules->slide_speed);
  else
    speed = cave_physics_fall (
      self->physics, speed,
      stance->is_jumping && speed > -rules->hang_speed ? rules->hang_gravity : 1);

  stance->is_jumping &= speed < rules->hang_speed;
  self->player->velocity.y = speed;
}

static CaveVec
take_running_step (Move *self)
{
  if (self->stance->buffer_left > 0)
    try_to_jump (self);

  run_out (&self->stance->buffer_left);
  steer (self);
  run_out (&self->stance->kick_left);
  fall (self);
  return cave_vec_scale (self->player->velocity, CAVE_TICK_SECONDS);
}

/* A body that has caught a corner by a little goes round it: it lines up with the tile that its
 * middle is in, and takes the step from there if that is free. */
static gboolean
nudge_round_corner (const Move *self, CaveVec step)
{
  double half = self->rules->half, slack = 0.5 - half;
  CaveVec place = self->player->position;
  CaveVec off = cave_vec_sub (place, cave_cell_centre (cave_cell_at (place)));
  double aside = step.x == 0 ? off.x : off.y;
  double shift = CLAMP (aside, -slack, slack) - aside;
  CaveBlocked blocked;

  if (shift == 0 || fabs (shift) > self->rules->nudge || (step.x == 0 && shift * self->run < 0))
    return FALSE;

  place = cave_vec_add (place, step.x == 0 ? cave_vec (shift, 0) : cave_vec (0, shift));
  blocked = cave_physics_move (self->physics, half, &place, step, FALSE);

  if (blocked.x || blocked.y)
    return FALSE;

  self->player->position = place;
  return TRUE;
}

/* `y` says whether it ends on the ground. */
static CaveBlocked
dash (Move *self)
{
  CaveBody *player = self->player;
  double half = self->rules->half;
  CaveVec step =
    cave_body_take_dash_step (player, self->platforming->character, self->platforming->speed);
  double goal = player->position.x + step.x, level = player->position.y;
  CaveBlocked blocked = cave_physics_move (self->physics, half, &player->position, step, FALSE);

  if (blocked.x && nudge_round_corner (self, cave_vec (goal - player->position.x, 0)))
    blocked.x = FALSE;

  blocked.y =
    lands_on_toy (self, level, &player->position) ||
    cave_physics_has_footing (self->physics, half, player->position, A_HAIR, self->holds_down);
  return blocked;
}

/* As for a dash. */
static CaveBlocked
run (Move *self)
{
  CaveBody *player = self->player;
  CaveVec step = take_running_step (self);
  double level = player->position.y, goal = level + step.y;
  CaveBlocked blocked =
    cave_physics_move (self->physics, self->rules->half, &player->position, step, self->holds_down);

  if (lands_on_toy (self, level, &player->position))
    {
      player->velocity.y = 0;
      self->stance->is_jumping = FALSE;
      return (CaveBlocked){ blocked.x, TRUE };
    }

  if (!blocked.y)
    return blocked;

  if (step.y > 0 || !nudge_round_corner (self, cave_vec (0, goal - player->position.y)))
    {
      player->velocity.y = 0;
      self->stance->is_jumping = FALSE;
    }

  /* After a ceiling, `cell` no longer names the wall. */
  blocked.y = step.y > 0;
  blocked.x &= blocked.y;
  return blocked;
}

/* A wall gives back one jump: off the wall, or in the air if the player lets go without it. */
static void
take_footing (Move *self, CaveBlocked blocked)
{
  CaveStance *stance = self->stance;
  gboolean had_contact = stance->is_grounded || stance->is_clinging;
  gboolean presses = blocked.x && self->run * self->player->velocity.x > 0;

  if (blocked.y && !stance->is_grounded)
    {
      self->player->dash_timer = stance->kick_left = 0;
      self->feats |= CAVE_FEAT_LANDING;
    }

  stance->is_grounded = blocked.y;
  stance->is_clinging = !blocked.y && presses &&
                        cave_grid_get (self->physics->floor->tiles, blocked.cell) != CAVE_TILE_ICE;
  stance->is_crouching = blocked.y && self->holds_down;
  stance->has_air_jump |= blocked.y;
  stance->has_spent_dash = !blocked.y && (stance->has_spent_dash || self->player->dashed);

  if (stance->is_grounded || stance->is_clinging)
    {
      stance->wall = stance->is_clinging ? (self->run > 0 ? 1 : -1) : 0;
      stance->grace_left = self->platforming->grace_time;
    }
  else if (!had_contact && stance->grace_left > 0)
    {
      run_out (&stance->grace_left);
      stance->has_air_jump |= stance->grace_left == 0;
    }

  if (stance->is_clinging)
    stance->faces_left = stance->wall > 0;

  if (blocked.x)
    self->player->velocity.x = 0;
}

/* One who drops through a platform on its way down starts at its speed, and so stays under it. */
static void
ride (Move *self)
{
  CaveBody *player = self->player;

  self->lift = cave_vec_scale (cave_toy_carry (self->toy, self->physics, &player->foresight,
                                               self->rules->half, &player->position),
                               CAVE_TICK_RATE);
  if (self->holds_down)
    player->velocity.y = MAX (self->lift.y, 0);
}

CaveFeats
cave_platforming_step (const CavePlatforming *self, CaveBody *player, const CaveCommand *command)
{
  const CaveSideRules *rules = self->physics.rules;
  CaveStance *stance = &player->stance;
  CaveButtons buttons = self->handicaps == 0
                          ? command->buttons
                          : cave_handicaps_restrict (self->handicaps, player, *command).buttons;
  gboolean holds_jump = (buttons & CAVE_BUTTON_JUMP) != 0;
  Move move = { self,
                &self->physics,
                rules,
                player,
                stance,
                read_run (command->move),
                command->move.y > CROUCHING_TILT };

  if (self->physics.toys != NULL)
    move.toy = cave_toy_under_player (&self->physics, player);

  /* A gap is never less than a tile, so a crouching body meets the terrain as a standing one. */
  player->position.y -= rules->half - cave_stance_half (stance, rules);

  if (move.toy != NULL)
    ride (&move);

  if (holds_jump && !stance->holds_jump)
    stance->buffer_left = cave_time (rules->buffer_time) + CAVE_TICK;

  stance->holds_jump = holds_jump;

  if (move.run != 0)
    stance->faces_left = move.run < 0;

  try_to_dash (&move, (buttons & CAVE_BUTTON_DASH) != 0);
  player->dashed = player->dash_left > 0;
  take_footing (&move, player->dashed ? dash (&move) : run (&move));

  if (self->physics.toys != NULL)
    cave_toys_meet_player (&self->physics, player);

  player->position.y += rules->half - cave_stance_half (stance, rules);
  return move.feats;
}
