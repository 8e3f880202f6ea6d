#include "render/world/enemy-renderer.h"

#include "render/art/palette.h"
#include "render/painter/contrast.h"
#include "render/painter/darkness.h"
#include "render/painter/strokes.h"
#include "render/world/boss-renderer.h"
#include "render/world/elite-renderer.h"
#include "sim/motion/sweep.h"

#define LANE_STEP 0.25
/* Once lanes have covered the picture twice, or are this many, more would tell nothing. */
#define MOST_LANES 48
/* How far from its middle a creature of size 1 seems to strike. */
#define DRAWN_REACH 0.75
/* How far a hit throws the picture of an enemy, in tiles, and for how long. */
#define RECOIL 0.2
#define RECOIL_TICKS 9

typedef struct
{
  CaveSprites *sprites;
  const CaveCatalogue *catalogue;
  GHashTable *ordered;
  gboolean is_side_on;
} Order;

static void
order_sheets (const Order *order, CaveCreaturePose pose)
{
  cave_sprites_order (order->sprites, &pose.sprite);

  if (order->is_side_on)
    {
      cave_creature_pose_leap (&pose, 0);
      cave_sprites_order (order->sprites, &pose.sprite);
    }
}

static void
order_kind (gconstpointer record, const CaveField *field, const char *name, gpointer data)
{
  const Order *order = data;
  const CaveEnemyKind *kind = field->schema == &cave_enemy_kind_schema
                                ? cave_map_find (order->catalogue->enemy_kinds, name)
                                : NULL;

  if (kind == NULL || g_str_equal (field->key, "based_on") ||
      !g_hash_table_add (order->ordered, (gpointer) kind))
    return;

  order_sheets (order, cave_enemy_pose (kind, CAVE_MOTION_IDLE, 0, FALSE));
  if (cave_enemy_kind_is_boss (kind))
    {
      CaveCreaturePose pose = cave_enemy_pose (kind, CAVE_MOTION_IDLE, 0, FALSE);

      if (cave_creature_pose_enrage (&pose))
        cave_sprites_order (order->sprites, &pose.sprite);
    }

  cave_record_foreach_name (kind, order_kind, data);
}

void
cave_order_creatures (CavePainter *painter, const CaveWorld *world)
{
  g_autoptr (GHashTable) ordered = g_hash_table_new (NULL, NULL);
  Order order = { painter->sprites, world->catalogue, ordered,
                  cave_floor_is_side_on (world->floor) };

  CAVE_FOREACH_PLAYER (player, world)
    order_sheets (&order, cave_character_pose (player->character, CAVE_MOTION_IDLE, 0, FALSE));
  cave_record_foreach_name (world->floor, order_kind, &order);
}

static gboolean
is_telegraphing (const CaveEnemy *enemy)
{
  return cave_enemy_is_in (enemy, CAVE_ACTS (AIMING) | CAVE_ACTS (WINDING_UP) |
                                    CAVE_ACTS (LOCKED_ON) | CAVE_ACTS (BLINKING) |
                                    CAVE_ACTS (STRIKING) | CAVE_ACTS (FIZZING));
}

/* A warning outranks a flinch, and a boss never flinches: fire would hide all that they do. */
static CaveCreaturePose
pose_enemy (const CavePainter *painter, const CaveEnemy *enemy)
{
  gboolean is_boss = cave_enemy_kind_is_boss (enemy->kind);
  CaveMotion motion = CAVE_MOTION_ATTACK;
  CaveCreaturePose pose;
  int frame;

  if (is_telegraphing (enemy))
    frame = 0;
  else if (enemy->act == CAVE_ACT_POSING)
    frame = cave_painter_frame (painter, 4, 2, 0);
  else if (enemy->act == CAVE_ACT_RUSHING)
    frame = 1 + cave_painter_frame (painter, 14, 2, 0);
  else if (enemy->act == CAVE_ACT_STUNNED || (enemy->since_hurt < CAVE_HURT_TICKS && !is_boss))
    {
      motion = CAVE_MOTION_HURT;
      frame =
        enemy->act == CAVE_ACT_STUNNED ? 1 : cave_frame_within (enemy->since_hurt, CAVE_HURT_TICKS);
    }
  else if (enemy->since_attack < CAVE_ATTACK_TICKS)
    frame = 1 + cave_frame_within (enemy->since_attack, CAVE_ATTACK_TICKS);
  else if (!cave_vec_within (enemy->position, enemy->previous, 0.004))
    {
      motion = CAVE_MOTION_WALK;
      frame = cave_painter_frame (painter, is_boss ? 7 : 11, CAVE_FRAMES_IN_ROW, enemy->id);
    }
  else
    {
      motion = CAVE_MOTION_IDLE;
      frame = cave_idle_frame (painter, enemy->id);
    }

  pose = cave_enemy_pose (enemy->kind, motion, frame, enemy->facing < 0);

  if (motion == CAVE_MOTION_WALK && enemy->velocity.y != 0)
    cave_creature_pose_leap (&pose, cave_leap_in_flight (painter, enemy->velocity.y));

  /* A stream of fondue would keep it white. */
  pose.sprite.flash = enemy->since_hurt < (is_boss ? 2 : CAVE_FLASH_TICKS) && enemy->slow == 0 &&
                      !painter->comfort.fewer_flashes;
  pose.sprite.flash |=
    enemy->act == CAVE_ACT_FIZZING && cave_painter_flicker (painter, 18, 0) > 0.5;
  pose.sprite.outline = cave_outline (painter, CAVE_OUTLINE_FOE);
  return pose;
}

/* One that strikes from further than its picture reaches throws itself forward. */
static double
lunge_of (const CaveEnemy *enemy, const CaveCreaturePose *pose)
{
  double left = MAX (1 - (double) enemy->since_attack / CAVE_ATTACK_TICKS, 0);

  return MIN (MAX (enemy->kind->reach - DRAWN_REACH * pose->size, 0), 1) * left * enemy->facing;
}

/* Away from whoever hit it. The larger it is, the less it gives. */
static CaveVec
recoil_of (const CavePainter *painter, const CaveWorld *world, const CaveEnemy *enemy)
{
  double left = 1 - (double) enemy->since_hurt / RECOIL_TICKS;
  CaveVec away;

  if (left <= 0 || painter->comfort.reduced_motion)
    return cave_vec (0, 0);

  away =
    cave_vec_unit (cave_vec_sub (enemy->position, world->players.at[enemy->hurt_by].body.position));
  away.y = cave_floor_is_side_on (world->floor) ? 0 : away.y;
  return cave_vec_scale (away, RECOIL * left * left * MIN (0.35 / enemy->kind->radius, 1));
}

static void
fill_lane (CavePainter *painter, CaveVec start, CaveVec end, double radius)
{
  start = cave_camera_to_pixel (&painter->camera, start);
  end = cave_camera_to_pixel (&painter->camera, end);
  cave_painter_catch_up (painter);
  cairo_move_to (painter->cr, start.x, start.y);
  cairo_line_to (painter->cr, end.x, end.y);
  cairo_set_line_width (painter->cr, 2 * radius * painter->camera.tile);
  cave_use_colour (painter->cr, CAVE_COLOUR_THREAT,
                   0.26 + 0.08 * cave_painter_flicker (painter, 22, 0));
  cairo_stroke (painter->cr);
}

/* Returns about how many pixels it covers. */
static double
draw_lane (CavePainter *painter, const CaveWorld *world, const CaveEnemy *enemy)
{
  CaveVec start = enemy->position, end = start, across = { -enemy->heading.y, enemy->heading.x };
  double radius = enemy->kind->radius, tile = painter->camera.tile;
  int steps = (int) (cave_enemy_rush_length (enemy) / LANE_STEP);

  for (; steps > 0 && cave_sweep_is_clear (world->terrain, CAVE_TILES_UNWALKABLE, 0.05, end,
                                           cave_vec_along (end, enemy->heading, LANE_STEP));
       steps--)
    end = cave_vec_along (end, enemy->heading, LANE_STEP);

  fill_lane (painter, start, end, radius);

  /* Without its hue, the red alone would hardly show. */
  for (int side = -1; side <= 1; side += 2)
    {
      CaveVec from = cave_vec_along (start, across, side * radius),
              to = cave_vec_along (end, across, side * radius);

      cave_put_line (painter, from, to, 0.045, CAVE_COLOUR_THREAT, 0.8);
      cave_put_line (painter, from, to, 0.015, CAVE_COLOUR_THREAT_LINE, 0.8);
    }

  return 2 * radius * tile *
         MIN (cave_vec_length (cave_vec_sub (end, start)) * tile, painter->camera.width);
}

static void
draw_arrival (CavePainter *painter, const CaveWorld *world, const CaveEnemy *enemy)
{
  double left = cave_time_seconds (enemy->act_left) / world->catalogue->rules->arrival_time;
  int frame = (int) ((1 - left) * CAVE_FRAMES_IN_ROW);

  cave_painter_put (painter,
                    &(CaveSprite){ "things", "warning", CLAMP (frame, 0, CAVE_FRAMES_IN_ROW - 1),
                                   .grow = cave_enemy_kind_is_large (enemy->kind) ? 32 : 6 },
                    enemy->position, 1);
}

void
cave_draw_warnings (CavePainter *painter, const CaveWorld *world)
{
  double room = 2.0 * painter->camera.width * painter->camera.height;

  for (int i = 0, lanes = 0; i < world->enemies.count && lanes < MOST_LANES && room > 0; i++)
    {
      const CaveEnemy *enemy = &world->enemies.at[i];

      if (enemy->act == CAVE_ACT_WINDING_UP &&
          cave_camera_sees (&painter->camera, enemy->position,
                            cave_enemy_rush_length (enemy) + enemy->kind->radius))
        {
          room -= draw_lane (painter, world, enemy);
          lanes++;
        }
    }

  for (int i = 0; i < world->enemies.count; i++)
    if (world->enemies.at[i].act == CAVE_ACT_ARRIVING)
      draw_arrival (painter, world, &world->enemies.at[i]);
}

static void
draw_mound (CavePainter *painter, const CaveEnemy *enemy, const CaveCreaturePose *pose,
            CaveVec position)
{
  CaveSprite mound = { "things", "mound",
                       cave_painter_frame (painter, enemy->act == CAVE_ACT_ERUPTING ? 20 : 11,
                                           CAVE_FRAMES_IN_ROW, enemy->id),
                       .outline = cave_outline (painter, CAVE_OUTLINE_FOE) };

  mound = cave_sprite_scaled (mound, pose->size);
  cave_painter_put (painter, &mound, position, 1);
}

/* It is gilded for a boss, cracked when it is about to give, and faint while it is lowered. */
static void
draw_lid (CavePainter *painter, const CaveWorld *world, const CaveEnemy *enemy,
          const CaveCreaturePose *pose, CaveVec position, double alpha)
{
  const CaveEnemyKind *kind = enemy->kind;
  gboolean is_cracked =
    enemy->guard_wear > kind->shield_strength * cave_enemy_plain_health (world, enemy) / 2;
  CaveSprite lid = cave_sprite_scaled (
    (CaveSprite){ "things", "lid", 2 * cave_enemy_kind_is_boss (kind) + is_cracked,
                  cave_turn_towards (enemy->guard) },
    4.2 * kind->radius);

  lid.is_dull = !cave_enemy_is_guarding (enemy);
  cave_painter_put (
    painter, &lid,
    cave_vec_along (cave_creature_middle (pose, position), enemy->guard, 0.35 * kind->radius),
    lid.is_dull ? 0.25 * alpha : alpha);
}

/* It fades from where it is, as its double gathers at the mark. Returns its own opacity. */
static double
draw_double (CavePainter *painter, const CaveEnemy *enemy, const CaveCreaturePose *pose)
{
  double left =
    MIN (cave_time_seconds (enemy->act_left) / MAX (enemy->kind->wind_up, CAVE_TICK_SECONDS), 1);

  cave_draw_creature (painter, pose,
                      cave_creature_pose_place (painter, pose, enemy->mark,
                                                cave_enemy_kind_wall_radius (enemy->kind)),
                      0.65 - 0.45 * left);
  return 0.35 + 0.65 * left;
}

void
cave_draw_enemy (CavePainter *painter, const CaveInterpolatedWorld *now, const CaveEnemy *enemy)
{
  const CaveWorld *world = now->world;
  CaveCreaturePose pose = pose_enemy (painter, enemy);
  CaveVec position = cave_creature_pose_place (painter, &pose, cave_interpolate_enemy (now, enemy),
                                               cave_enemy_kind_wall_radius (enemy->kind));
  gboolean is_waiting = cave_enemy_is_waiting (world, enemy);
  /* The dark hides only those who can do no harm yet. */
  double alpha =
    is_waiting ? cave_visibility_at (now, position) : cave_enemy_visibility (world, enemy);

  if (alpha == 0 || enemy->act == CAVE_ACT_ARRIVING)
    return;

  if (cave_enemy_is_in (enemy, CAVE_ACTS_UNDERGROUND))
    {
      draw_mound (painter, enemy, &pose, position);
      return;
    }

  if (cave_enemy_kind_is_boss (enemy->kind) && !is_waiting)
    cave_draw_under_boss (painter, enemy, &pose, position);
  if (enemy->act == CAVE_ACT_BLINKING)
    alpha *= draw_double (painter, enemy, &pose);
  if (enemy->elite != CAVE_ELITE_NONE)
    alpha = cave_draw_under_elite (painter, enemy, &pose, position, alpha);

  cave_draw_shadow (painter, &pose, position, alpha);
  cave_draw_creature (painter, &pose,
                      cave_vec_add (cave_vec (position.x + lunge_of (enemy, &pose), position.y),
                                    recoil_of (painter, world, enemy)),
                      alpha);

  if (!is_waiting)
    cave_draw_eyes_in_the_dark (painter, world, enemy, position);

  if (!cave_vec_is_zero (enemy->guard))
    draw_lid (painter, world, enemy, &pose, position, alpha);

  if (enemy->slow > 0)
    cave_painter_put (
      painter,
      &(CaveSprite){ "things", "goo", .grow = cave_enemy_kind_is_large (enemy->kind) ? 10 : -1 },
      cave_below (position, -0.15 * pose.size), 0.9);

  if (!is_waiting && !cave_enemy_is_hidden (world, enemy))
    cave_draw_health_bar (painter, &pose, position,
                          enemy->health / cave_enemy_full_health (world, enemy));

  if (enemy->elite != CAVE_ELITE_NONE)
    cave_draw_over_elite (painter, world, enemy, &pose, position, enemy->is_faded ? 1 : alpha);

  if (enemy->act == CAVE_ACT_STUNNED)
    cave_painter_put (painter,
                      &(CaveSprite){ "things", "stars",
                                     cave_painter_frame (painter, 9, CAVE_FRAMES_IN_ROW, 0),
                                     .grow = 2 },
                      cave_below (position, 0.2 - pose.height), 1);
  else if (is_telegraphing (enemy))
    cave_painter_put (painter, &(CaveSprite){ "hud", "alert" },
                      cave_below (position, -0.32 - pose.height), 1);
}
