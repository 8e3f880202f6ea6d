#include "render/actors.h"

#include "render/palette.h"

#define FLASH_TICKS 4
#define HURT_TICKS 12
#define ATTACK_TICKS 16
#define RECOIL_TICKS 8
#define MUZZLE_TICKS 6
#define PLAYER (-1) /* In place of an enemy's index. */

typedef struct
{
  CaveVec position;
  int enemy;
} Body;

CaveVec
cave_moment_player (const CaveMoment *self)
{
  return cave_vec_mix (self->world->player.previous, self->world->player.position, self->blend);
}

/* The dark shifts its hue from year to year, so that no two in a row feel alike. */
static CaveColour
ambient_at (int depth)
{
  static const CaveColour darks[] = { 0x8480b4, 0x7088ac, 0x8e74ac, 0x6c8c98, 0x94749a };

  return darks[(guint) (depth - 1) % G_N_ELEMENTS (darks)];
}

/* The last frame is a blink, so it comes round seldom. */
static int
idle_frame (const CaveStage *stage, int phase)
{
  int beat = cave_stage_frame (stage, 5, 16, phase);

  return beat == 15 ? 3 : beat % 3;
}

static int
frame_within (int ticks, int duration)
{
  return ticks * CAVE_FRAMES_IN_ROW / duration;
}

static CaveSprite
pose_enemy (const CaveStage *stage, const CaveEnemy *enemy)
{
  CaveMotion motion = CAVE_MOTION_IDLE;
  int frame = idle_frame (stage, enemy->id);
  CaveSprite sprite;

  if (enemy->since_hurt < HURT_TICKS)
    {
      motion = CAVE_MOTION_HURT;
      frame = frame_within (enemy->since_hurt, HURT_TICKS);
    }
  else if (enemy->since_attack < ATTACK_TICKS)
    {
      motion = CAVE_MOTION_ATTACK;
      frame = 1 + frame_within (enemy->since_attack, ATTACK_TICKS);
    }
  else if (!cave_vec_within (enemy->position, enemy->previous, 0.004))
    {
      motion = CAVE_MOTION_WALK;
      frame = cave_stage_frame (stage, 11, CAVE_FRAMES_IN_ROW, enemy->id);
    }

  sprite = cave_creature_sprite (enemy->kind, motion, frame, enemy->facing < 0);
  sprite.flash = enemy->since_hurt < FLASH_TICKS;
  return sprite;
}

static CaveSprite
pose_player (const CaveStage *stage, const CaveMoment *moment)
{
  const CavePlayer *player = &moment->world->player;
  gboolean faces_left = player->aim.x < 0;
  CaveMotion motion = CAVE_MOTION_IDLE;
  int frame = idle_frame (stage, 0);
  CaveSprite sprite;

  if (moment->world->status == CAVE_WORLD_DEAD)
    return cave_creature_sprite (NULL, CAVE_MOTION_DEATH, (int) (moment->dead_for * 7), faces_left);

  if (player->since_hurt < HURT_TICKS)
    {
      motion = CAVE_MOTION_HURT;
      frame = frame_within (player->since_hurt, HURT_TICKS);
    }
  else if (!cave_vec_within (player->position, player->previous, 0.004))
    {
      motion = CAVE_MOTION_WALK;
      frame = cave_stage_frame (stage, 12, CAVE_FRAMES_IN_ROW, 0);
    }
  else if (player->since_shot < ATTACK_TICKS)
    {
      motion = CAVE_MOTION_ATTACK;
      frame = frame_within (player->since_shot, ATTACK_TICKS);
    }

  sprite = cave_creature_sprite (NULL, motion, frame, faces_left);
  sprite.flash = player->since_hurt < FLASH_TICKS;
  return sprite;
}

static CaveVec
along (CaveVec from, CaveVec direction, double distance)
{
  return cave_vec_add (from, cave_vec_scale (direction, distance));
}

static void
draw_launcher (CaveStage *stage, const CavePlayer *player, CaveVec position)
{
  double recoil = 0.14 * MAX (RECOIL_TICKS - player->since_shot, 0) / RECOIL_TICKS;
  CaveVec hands = { position.x, position.y + 0.06 };
  int turn = cave_turn_towards (player->aim);

  cave_stage_put (stage,
                  &(CaveSprite){ "things", "launcher", 0, turn, .flip_y = player->aim.x < 0 },
                  along (hands, player->aim, 0.04 - recoil), 1);
  if (player->since_shot < MUZZLE_TICKS)
    cave_stage_put (
      stage,
      &(CaveSprite){ "things", "muzzle", player->since_shot * 3 / MUZZLE_TICKS, turn, .grow = 3 },
      along (hands, player->aim, 0.55), 1);
}

static void
draw_player (CaveStage *stage, const CaveMoment *moment, CaveVec position)
{
  const CavePlayer *player = &moment->world->player;
  CaveSprite sprite = pose_player (stage, moment);
  gboolean is_armed = moment->world->status != CAVE_WORLD_DEAD;
  gboolean aims_away = player->aim.y < -0.6;

  for (int ghost = 2; player->dashed && ghost > 0; ghost--)
    cave_draw_creature (stage, &sprite, along (position, player->dash_direction, -0.35 * ghost),
                        0.5 - 0.17 * ghost);

  if (is_armed && aims_away)
    draw_launcher (stage, player, position);
  cave_draw_creature (stage, &sprite, position, 1);
  if (is_armed && !aims_away)
    draw_launcher (stage, player, position);
}

static int
compare_depth (gconstpointer first, gconstpointer second)
{
  const Body *a = first, *b = second;

  return (a->position.y > b->position.y) - (a->position.y < b->position.y);
}

static GArray *
list_visible_bodies (const CaveStage *stage, const CaveMoment *moment)
{
  const CaveWorld *world = moment->world;
  GArray *bodies = g_array_new (FALSE, FALSE, sizeof (Body));
  Body body = { cave_moment_player (moment), PLAYER };

  g_array_append_val (bodies, body);
  for (int i = 0; i < world->enemies.count; i++)
    {
      const CaveEnemy *enemy = &world->enemies.at[i];

      body = (Body){ cave_vec_mix (enemy->previous, enemy->position, moment->blend), i };
      if (cave_camera_sees (&stage->camera, body.position, 3 * enemy->kind->radius))
        g_array_append_val (bodies, body);
    }

  g_array_sort (bodies, compare_depth);
  return bodies;
}

static void
draw_bodies (CaveStage *stage, const CaveMoment *moment)
{
  g_autoptr (GArray) bodies = list_visible_bodies (stage, moment);
  const CaveWorld *world = moment->world;

  for (guint i = 0; i < bodies->len; i++)
    {
      const Body *body = &g_array_index (bodies, Body, i);
      const CaveEnemy *enemy = body->enemy != PLAYER ? &world->enemies.at[body->enemy] : NULL;
      CaveSprite sprite = enemy != NULL ? pose_enemy (stage, enemy) : pose_player (stage, moment);

      cave_draw_shadow (stage, &sprite, body->position);
      if (enemy == NULL)
        {
          draw_player (stage, moment, body->position);
          continue;
        }

      cave_draw_creature (stage, &sprite, body->position, 1);
      cave_draw_health_bar (stage, &sprite, body->position,
                            enemy->health / cave_world_full_health (world, enemy->kind));
    }
}

static CaveVec
shot_position (const CaveMoment *moment, int index)
{
  const CaveProjectile *shot = &moment->world->projectiles.at[index];

  return cave_vec_mix (shot->previous, shot->position, moment->blend);
}

static void
add_lights (CaveStage *stage, const CaveMoment *moment, gboolean sealed)
{
  const CaveWorld *world = moment->world;
  CaveVec player = cave_moment_player (moment);
  double lamp = MAX (1 - moment->dead_for, 0.4);

  cave_stage_add_light (stage, player, 7.5, 0xffe2a8, 0.58 * lamp);
  cave_stage_add_light (stage, along (player, world->player.aim, 2.4), 3.4, 0xfff0c8, 0.2 * lamp);
  if (world->player.since_shot < MUZZLE_TICKS && world->status == CAVE_WORLD_PLAYING)
    cave_stage_add_light (stage, along (player, world->player.aim, 0.7), 2.6, 0xffc860, 0.35);

  cave_light_fixtures (stage, world->floor, sealed);
  for (int i = 0; i < world->pickups.count; i++)
    cave_light_pickup (stage, world->pickups.at[i].item, world->pickups.at[i].position);
  for (int i = 0; i < world->projectiles.count; i++)
    cave_stage_add_light (stage, shot_position (moment, i), 1, CAVE_COLOUR_CHEESE, 0.4);
}

void
cave_draw_world (CaveStage *stage, const CaveCamera *camera, const CaveMoment *moment)
{
  const CaveWorld *world = moment->world;
  gboolean sealed = cave_world_kills_needed (world) > 0;

  cave_stage_begin (stage, camera, world->floor->tiles, ambient_at (world->floor->depth));
  add_lights (stage, moment, sealed);
  cave_stage_light_terrain (stage, world->floor->tiles);

  cave_draw_fixtures (stage, world->floor, sealed);
  if (moment->effects != NULL)
    cave_effects_draw_ground (moment->effects, stage);
  for (int i = 0; i < world->pickups.count; i++)
    cave_draw_pickup (stage, world->pickups.at[i].item, world->pickups.at[i].position);

  draw_bodies (stage, moment);
  for (int i = 0; i < world->projectiles.count; i++)
    cave_stage_put (stage,
                    &(CaveSprite){ "things", "wedge", 0,
                                   cave_turn_towards (world->projectiles.at[i].velocity),
                                   .grow = 3 },
                    shot_position (moment, i), 1);

  if (moment->effects != NULL)
    cave_effects_draw_air (moment->effects, stage);
}
