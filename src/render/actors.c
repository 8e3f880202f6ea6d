#include "render/actors.h"

#include "sim/sweep.h"

#define FLASH_TICKS 4
#define HURT_TICKS 12
#define ATTACK_TICKS 16
#define RECOIL_TICKS 8
#define MUZZLE_TICKS 6
#define LANE_STEP 0.25

typedef struct
{
  CaveSprites *sprites;
  const CaveCatalogue *catalogue;
  GHashTable *ordered;
} Order;

static void
order_kind (gconstpointer record, const CaveField *field, const char *name, gpointer data)
{
  const Order *order = data;
  const CaveEnemyKind *kind = field->schema == &cave_enemy_kind_schema
                                ? cave_map_find (order->catalogue->enemy_kinds, name)
                                : NULL;
  CaveFigure figure;

  if (kind == NULL || g_str_equal (field->key, "based_on") ||
      !g_hash_table_add (order->ordered, (gpointer) kind))
    return;

  figure = cave_enemy_figure (kind, CAVE_MOTION_IDLE, 0, FALSE);
  cave_sprites_order (order->sprites, &figure.sprite);
  cave_record_foreach_name (kind, order_kind, data);
}

void
cave_order_creatures (CaveStage *stage, const CaveWorld *world)
{
  g_autoptr (GHashTable) ordered = g_hash_table_new (NULL, NULL);

  cave_record_foreach_name (world->floor, order_kind,
                            &(Order){ stage->sprites, world->catalogue, ordered });
}

static int
frame_within (int ticks, int duration)
{
  return ticks * CAVE_FRAMES_IN_ROW / duration;
}

static CaveVec
along (CaveVec from, CaveVec direction, double distance)
{
  return cave_vec_add (from, cave_vec_scale (direction, distance));
}

static gboolean
is_telegraphing (const CaveEnemy *enemy)
{
  return enemy->act == CAVE_ACT_AIMING || enemy->act == CAVE_ACT_WINDING_UP;
}

/* A warning outranks a flinch, and a boss never flinches: fire would hide all that they do. */
static CaveFigure
pose_enemy (const CaveStage *stage, const CaveEnemy *enemy)
{
  gboolean is_boss = cave_enemy_kind_is_boss (enemy->kind);
  CaveMotion motion = CAVE_MOTION_ATTACK;
  CaveFigure figure;
  int frame;

  if (is_telegraphing (enemy))
    frame = 0;
  else if (enemy->act == CAVE_ACT_RUSHING)
    frame = 1 + cave_stage_frame (stage, 14, 2, 0);
  else if (enemy->act == CAVE_ACT_STUNNED || (enemy->since_hurt < HURT_TICKS && !is_boss))
    {
      motion = CAVE_MOTION_HURT;
      frame = enemy->act == CAVE_ACT_STUNNED ? 1 : frame_within (enemy->since_hurt, HURT_TICKS);
    }
  else if (enemy->since_attack < ATTACK_TICKS)
    frame = 1 + frame_within (enemy->since_attack, ATTACK_TICKS);
  else if (!cave_vec_within (enemy->position, enemy->previous, 0.004))
    {
      motion = CAVE_MOTION_WALK;
      frame = cave_stage_frame (stage, is_boss ? 7 : 11, CAVE_FRAMES_IN_ROW, enemy->id);
    }
  else
    {
      motion = CAVE_MOTION_IDLE;
      frame = cave_idle_frame (stage, enemy->id);
    }

  figure = cave_enemy_figure (enemy->kind, motion, frame, enemy->facing < 0);
  /* A stream of fondue would keep it white. */
  figure.sprite.flash = enemy->since_hurt < (is_boss ? 2 : FLASH_TICKS) && enemy->slow == 0;
  return figure;
}

static void
draw_lane (CaveStage *stage, const CaveWorld *world, const CaveEnemy *enemy)
{
  CaveVec start = cave_camera_to_pixel (&stage->camera, enemy->position), end = enemy->position;
  int steps = (int) (cave_enemy_rush_length (enemy) / LANE_STEP);

  for (; steps > 0 && cave_sweep_is_clear (world->terrain, CAVE_TILES_UNWALKABLE, 0.05, end,
                                           along (end, enemy->heading, LANE_STEP));
       steps--)
    end = along (end, enemy->heading, LANE_STEP);

  end = cave_camera_to_pixel (&stage->camera, end);
  cairo_move_to (stage->cr, start.x, start.y);
  cairo_line_to (stage->cr, end.x, end.y);
  cairo_set_line_width (stage->cr, 2 * enemy->kind->radius * stage->camera.tile);
  cave_use_colour (stage->cr, 0xff3030, 0.26 + 0.08 * sin (22 * stage->time));
  cairo_stroke (stage->cr);
}

void
cave_draw_enemy_warning (CaveStage *stage, const CaveMoment *moment, const CaveEnemy *enemy)
{
  if (enemy->act == CAVE_ACT_WINDING_UP)
    draw_lane (stage, moment->world, enemy);
  else if (enemy->act == CAVE_ACT_ARRIVING)
    {
      double left =
        cave_time_seconds (enemy->act_left) / moment->world->catalogue->rules->arrival_time;
      int frame = (int) ((1 - left) * CAVE_FRAMES_IN_ROW);

      cave_stage_put (stage,
                      &(CaveSprite){ "things", "warning", CLAMP (frame, 0, CAVE_FRAMES_IN_ROW - 1),
                                     .grow = enemy->kind->radius > 0.5 ? 32 : 6 },
                      enemy->position, 1);
    }
}

void
cave_draw_enemy (CaveStage *stage, const CaveMoment *moment, const CaveEnemy *enemy)
{
  const CaveWorld *world = moment->world;
  CaveVec position = cave_moment_enemy (moment, enemy);
  CaveFigure figure = pose_enemy (stage, enemy);
  gboolean is_waiting = cave_enemy_is_waiting (world, enemy);
  /* The dark hides only those who can do no harm yet. */
  double alpha = is_waiting ? cave_moment_shown_at (moment, position) : 1;

  if (alpha == 0 || enemy->act == CAVE_ACT_ARRIVING)
    return;

  cave_draw_shadow (stage, &figure, position, alpha);
  cave_draw_creature (stage, &figure, position, alpha);

  if (enemy->slow > 0)
    cave_stage_put (stage,
                    &(CaveSprite){ "things", "goo", .grow = enemy->kind->radius > 0.5 ? 10 : -1 },
                    cave_below (position, -0.15 * figure.size), 0.9);

  if (!is_waiting)
    cave_draw_health_bar (stage, &figure, position,
                          enemy->health / cave_world_full_health (world, enemy->kind));

  if (enemy->act == CAVE_ACT_STUNNED)
    cave_stage_put (stage,
                    &(CaveSprite){ "things", "stars",
                                   cave_stage_frame (stage, 9, CAVE_FRAMES_IN_ROW, 0), .grow = 2 },
                    cave_below (position, 0.2 - figure.height), 1);
  else if (is_telegraphing (enemy))
    cave_stage_put (stage, &(CaveSprite){ "hud", "alert" },
                    cave_below (position, -0.32 - figure.height), 1);
}

static CaveFigure
pose_player (const CaveStage *stage, const CaveMoment *moment)
{
  const CavePlayer *player = &moment->world->player;
  const CaveCharacter *character = moment->world->character;
  gboolean faces_left = player->aim.x < 0;
  CaveMotion motion = CAVE_MOTION_IDLE;
  int frame = cave_idle_frame (stage, 0);
  CaveFigure figure;

  if (moment->world->status == CAVE_WORLD_DEAD)
    return cave_character_figure (character, CAVE_MOTION_DEATH, (int) (moment->dead_for * 7),
                                  faces_left);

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

  figure = cave_character_figure (character, motion, frame, faces_left);
  figure.sprite.flash = player->since_hurt < FLASH_TICKS;
  return figure;
}

static void
draw_weapon (CaveStage *stage, const CaveWorld *world, CaveVec position)
{
  const CavePlayer *player = &world->player;
  double recoil = MIN (0.45 * world->weapon->cooldown, 0.24) *
                  MAX (RECOIL_TICKS - player->since_shot, 0) / RECOIL_TICKS;
  CaveVec hands = cave_below (position, 0.06);
  int turn = cave_turn_towards (player->aim);

  cave_stage_put (
    stage, &(CaveSprite){ "things", world->weapon->name, 0, turn, .flip_y = player->aim.x < 0 },
    along (hands, player->aim, 0.04 - recoil), 1);

  if (player->since_shot < MUZZLE_TICKS && world->weapon->slow == 0)
    cave_stage_put (
      stage,
      &(CaveSprite){ "things", "muzzle", player->since_shot * 3 / MUZZLE_TICKS, turn, .grow = 3 },
      along (hands, player->aim, 0.55), 1);
}

void
cave_draw_player (CaveStage *stage, const CaveMoment *moment)
{
  const CavePlayer *player = &moment->world->player;
  CaveVec position = cave_moment_player (moment);
  CaveFigure figure = pose_player (stage, moment);
  gboolean is_armed = moment->world->status != CAVE_WORLD_DEAD;
  gboolean aims_away = player->aim.y < -0.6;

  cave_draw_shadow (stage, &figure, position, 1);

  for (int ghost = 2; player->dashed && ghost > 0; ghost--)
    cave_draw_creature (stage, &figure, along (position, player->dash_direction, -0.35 * ghost),
                        0.5 - 0.17 * ghost);

  if (is_armed && aims_away)
    draw_weapon (stage, moment->world, position);

  cave_draw_creature (stage, &figure, position, 1);

  if (is_armed && !aims_away)
    draw_weapon (stage, moment->world, position);
}

void
cave_light_player (CaveStage *stage, const CaveMoment *moment)
{
  const CaveWorld *world = moment->world;
  CaveVec player = cave_moment_player (moment);
  double lamp = MAX (1 - moment->dead_for, 0.4);

  cave_stage_add_light (stage, player, 7.5, 0xffe2a8, 0.58 * lamp);
  cave_stage_add_light (stage, along (player, world->player.aim, 2.4), 3.4, 0xfff0c8, 0.2 * lamp);

  if (world->player.since_shot < MUZZLE_TICKS && world->status == CAVE_WORLD_PLAYING)
    cave_stage_add_light (stage, along (player, world->player.aim, 0.7), 2.6, 0xffc860, 0.35);
}
