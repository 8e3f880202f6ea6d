#include "render/world/player-renderer.h"

#include "render/painter/badge.h"
#include "render/painter/contrast.h"
#include "render/painter/darkness.h"
#include "render/world/build-renderer.h"
#include "render/world/pair-renderer.h"
#include "sim/motion/platforming.h"

#define RECOIL_TICKS 8
#define BODY_RECOIL 0.4 /* As a share of the weapon's. */
#define MUZZLE_TICKS 6
/* From the side, the player faces their aim for this long after a shot, and otherwise their way. */
#define AIMING_TICKS 30
#define SWING_TICKS 9
#define SWING_DEGREES 150
#define SQUASH_TIME 0.09

/* A ghost is fainter where it could be taken for the player. */
#define GHOST_OPACITY 0.6
#define GHOST_OPACITY_ALONE 0.85
/* In tiles a second: any slower, and a ghost stands. */
#define WALKING_SPEED 0.3

static gboolean
faces_left (const CaveWorld *world, const CavePlayer *player)
{
  const CaveBody *body = &player->body;

  if (cave_floor_is_side_on (world->floor) &&
      ((body->since_shot >= AIMING_TICKS && body->charge == 0) || body->dashed ||
       body->stance.is_clinging))
    return body->stance.faces_left;

  return body->aim.x < 0;
}

static gboolean
is_moving (const CaveBody *body)
{
  return !cave_vec_within (body->position, body->previous, 0.004);
}

/* FALSE if an ordinary pose will do. */
static gboolean
choose_leap (const CavePainter *painter, const CaveInterpolatedWorld *now, const CavePlayer *player,
             CaveLeap *leap)
{
  const CaveBody *body = &player->body;

  if (body->stance.is_crouching)
    *leap = CAVE_LEAP_CROUCH + (is_moving (body) ? cave_painter_frame (painter, 7, 2, 0) : 0);
  else if (body->dashed)
    *leap = CAVE_LEAP_DASH;
  else if (body->stance.is_clinging && body->velocity.y >= 0)
    *leap = CAVE_LEAP_SLIDE + cave_painter_frame (painter, 10, 2, 0);
  else if (!body->stance.is_grounded)
    *leap = cave_leap_in_flight (painter, body->velocity.y);
  else if (now->effects != NULL && cave_effects_since_landing (now->effects, player) < SQUASH_TIME)
    *leap = CAVE_LEAP_LANDING;
  else
    return FALSE;

  return TRUE;
}

static CaveCreaturePose
pose_player (const CavePainter *painter, const CaveInterpolatedWorld *now, const CavePlayer *player)
{
  const CaveWorld *world = now->world;
  const CaveBody *body = &player->body;
  CaveMotion motion = CAVE_MOTION_IDLE;
  int frame = cave_idle_frame (painter, 0);
  CaveCreaturePose pose;
  CaveLeap leap;

  if (cave_player_is_down (player))
    {
      frame = (int) (now->down_for[player->index] * 7);
      /* The last frames leave too little to help up. */
      return cave_character_pose (player->character, CAVE_MOTION_DEATH,
                                  cave_player_awaits_help (world, player) ? MIN (frame, 2) : frame,
                                  faces_left (world, player));
    }

  if (body->since_hurt < CAVE_HURT_TICKS)
    {
      motion = CAVE_MOTION_HURT;
      frame = cave_frame_within (body->since_hurt, CAVE_HURT_TICKS);
    }
  else if (is_moving (body))
    {
      motion = CAVE_MOTION_WALK;
      frame = cave_painter_frame (painter, 12, CAVE_FRAMES_IN_ROW, 0);
    }
  else if (body->since_shot < CAVE_ATTACK_TICKS)
    {
      motion = CAVE_MOTION_ATTACK;
      frame = cave_frame_within (body->since_shot, CAVE_ATTACK_TICKS);
    }

  pose = cave_character_pose (player->character, motion, frame, faces_left (world, player));
  pose.sprite.flash = body->since_hurt < CAVE_FLASH_TICKS && !painter->comfort.fewer_flashes;
  pose.sprite.outline = cave_outline (painter, CAVE_OUTLINE_FRIEND);

  if (cave_floor_is_side_on (world->floor) && choose_leap (painter, now, player, &leap))
    cave_creature_pose_leap (&pose, leap);

  return pose;
}

static gboolean
is_muzzle_lit (const CavePainter *painter, const CavePlayer *player)
{
  CaveFires way = player->weapon->fires;

  return player->body.since_shot < MUZZLE_TICKS && !painter->comfort.fewer_flashes &&
         (way == CAVE_FIRES_SHOTS || way == CAVE_FIRES_CHARGED || way == CAVE_FIRES_LOB);
}

/* In degrees from the aim: it sweeps down through its arc, and is then raised for the next blow. */
static double
swing_of (const CaveBody *body)
{
  double share = (double) body->since_shot / SWING_TICKS;

  return SWING_DEGREES * (share <= 1 ? share - 0.5 : MAX (0.5 - 0.7 * (share - 1), -0.3));
}

/* In tiles: how far the last shot has thrown the weapon back. */
static double
recoil_of (const CavePlayer *player)
{
  return MIN (0.45 * player->weapon->cooldown, 0.24) *
         MAX (RECOIL_TICKS - player->body.since_shot, 0) / RECOIL_TICKS;
}

/* Between shots, it is carried on the side that the player faces. */
static void
draw_weapon (CavePainter *painter, const CaveWorld *world, const CavePlayer *player,
             CaveVec position)
{
  const CaveBody *body = &player->body;
  double recoil = recoil_of (player);
  gboolean is_carried = body->since_shot >= AIMING_TICKS && body->charge == 0 &&
                        faces_left (world, player) != (body->aim.x < 0);
  CaveVec aim = is_carried ? cave_vec (faces_left (world, player) ? -1 : 1, 0) : body->aim;
  CaveVec hands = cave_below (
    position, cave_floor_is_side_on (world->floor) && !body->stance.is_crouching ? 0.14 : 0.06);
  CaveVec pointing = aim;
  int turn;

  if (player->weapon->fires == CAVE_FIRES_SWING)
    {
      pointing = cave_vec_turn (aim, swing_of (body) * (aim.x < 0 ? -1 : 1));
      recoil = 0;
    }

  recoil += 0.2 * body->charge;
  turn = cave_turn_towards (pointing);
  cave_painter_put (painter,
                    &(CaveSprite){ "weapons", player->weapon->look, 0, turn, .flip_y = aim.x < 0,
                                   .skin = player->weapon->skin },
                    cave_vec_along (hands, aim, 0.04 - recoil), 1);

  if (is_muzzle_lit (painter, player) && player->weapon->slow == 0)
    cave_painter_put (
      painter,
      &(CaveSprite){ "things", "muzzle", body->since_shot * 3 / MUZZLE_TICKS, turn, .grow = 3 },
      cave_vec_along (hands, aim, 0.55), 1);
}

/* Crouching moves the body's middle at once, and its feet not at all. */
static CaveVec
find_middle (const CaveInterpolatedWorld *now, const CavePlayer *player)
{
  const CaveBody *body = &player->body;
  CaveVec middle = cave_interpolate_player (now, player);

  return body->stance.is_grounded && !cave_player_is_floating (player)
           ? cave_vec (middle.x, body->position.y)
           : middle;
}

void
cave_draw_player (CavePainter *painter, const CaveInterpolatedWorld *now, const CavePlayer *player)
{
  const CaveWorld *world = now->world;
  const CaveBody *body = &player->body;
  CaveCreaturePose pose = pose_player (painter, now, player);
  CaveVec middle = find_middle (now, player);
  CaveVec position = cave_creature_pose_place (
    painter, &pose, middle, cave_stance_half (&body->stance, world->catalogue->rules->side));
  gboolean is_armed = !cave_player_is_down (player);
  gboolean aims_away = body->aim.y < -0.6 && !cave_floor_is_side_on (world->floor);
  /* From the side a body does not lie where it fell, which may be in the air; unless it waits for
   * help. */
  gboolean fades = cave_floor_is_side_on (world->floor) && !cave_player_awaits_help (world, player);
  double alpha = fades ? CLAMP (2 - 3.5 * now->down_for[player->index], 0, 1) : 1;

  if (body->safety_left > 0)
    alpha = 0.7 + 0.25 * cave_painter_flicker (painter, 14, 0);

  if (world->players.count > 1)
    pose.sprite.outline = cave_player_colour (player->index);

  cave_draw_shadow (painter, &pose, position, 1);
  if (is_armed)
    cave_draw_behind_player (painter, player, middle);

  for (int ghost = 2; body->dashed && ghost > 0; ghost--)
    cave_draw_creature (painter, &pose,
                        cave_vec_along (position, body->dash_direction, -0.35 * ghost),
                        0.5 - 0.17 * ghost);

  if (is_armed && aims_away)
    draw_weapon (painter, world, player, middle);

  if (is_armed && !painter->comfort.reduced_motion)
    position.x -= BODY_RECOIL * recoil_of (player) * body->aim.x;

  cave_draw_creature (painter, &pose, position, alpha);

  if (is_armed && !aims_away)
    draw_weapon (painter, world, player, middle);

  if (is_armed)
    cave_draw_before_player (painter, player, middle);
}

void
cave_light_player (CavePainter *painter, const CaveInterpolatedWorld *now, const CavePlayer *player)
{
  const CaveWorld *world = now->world;
  CaveVec position = cave_interpolate_player (now, player);
  double lamp =
    MAX (1 - now->down_for[player->index], 0.4) * (cave_floor_is_side_on (world->floor) ? 0.6 : 1);

  cave_painter_add_light (painter, position, 7.5, 0xffe2a8, 0.58 * lamp);
  cave_light_lantern (painter, position, player->body.aim);
  cave_painter_add_light (painter, cave_vec_along (position, player->body.aim, 2.4), 3.4, 0xfff0c8,
                          0.2 * lamp);

  if (is_muzzle_lit (painter, player) && cave_player_is_up (world, player))
    cave_painter_add_light (painter, cave_vec_along (position, player->body.aim, 0.7), 2.6,
                            0xffc860, 0.35);
}

void
cave_ghost_move (CaveGhost *self, CaveVec position, CaveVec velocity)
{
  self->position = position;
  self->velocity = velocity;
  if (fabs (velocity.x) > WALKING_SPEED)
    self->faces_left = velocity.x < 0;
}

static gboolean
is_in_flight (const CaveGhost *self)
{
  return fabs (self->velocity.y) > WALKING_SPEED;
}

void
cave_ghost_place_player (const CaveGhost *self, const CaveWorld *copy, CavePlayer *player)
{
  int zone = cave_world_zone_number_at (copy, cave_cell_at (self->position));

  player->body.position = player->body.previous = self->position;
  player->body.velocity = self->velocity;
  player->body.stance.faces_left = self->faces_left;
  player->body.stance.is_grounded = !is_in_flight (self);
  player->zone = zone > 0 ? zone : player->zone;
}

void
cave_draw_ghost (CavePainter *painter, const CaveInterpolatedWorld *now, const CaveGhost *ghost)
{
  const CaveWorld *world = now->world;
  gboolean walks = cave_vec_length (ghost->velocity) > WALKING_SPEED;
  CaveCreaturePose pose = cave_character_pose (
    ghost->character, walks ? CAVE_MOTION_WALK : CAVE_MOTION_IDLE,
    walks ? cave_painter_frame (painter, 12, CAVE_FRAMES_IN_ROW, 2) : cave_idle_frame (painter, 2),
    ghost->faces_left);

  if (cave_floor_is_side_on (world->floor) && is_in_flight (ghost))
    cave_creature_pose_leap (&pose, cave_leap_in_flight (painter, ghost->velocity.y));

  pose.sprite.outline = cave_player_colour (ghost->player);
  cave_draw_creature (
    painter, &pose,
    cave_creature_pose_place (painter, &pose, ghost->position, world->catalogue->rules->side->half),
    now->hides_players ? GHOST_OPACITY_ALONE : GHOST_OPACITY);
}
