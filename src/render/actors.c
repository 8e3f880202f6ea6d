#include "render/actors.h"

#include "render/contrast.h"
#include "sim/motion/sweep.h"

#define LANE_STEP 0.25
/* Once lanes have covered the picture twice, or are this many, more would tell nothing. */
#define MOST_LANES 48
/* How far from its middle a figure of size 1 seems to strike. */
#define DRAWN_REACH 0.75

typedef struct
{
  CaveSprites *sprites;
  const CaveCatalogue *catalogue;
  GHashTable *ordered;
  gboolean is_side_on;
} Order;

static void
order_figure (const Order *order, CaveFigure figure, gboolean has_leaps)
{
  cave_sprites_order (order->sprites, &figure.sprite);

  if (has_leaps && order->is_side_on)
    {
      cave_figure_leap (&figure, 0);
      cave_sprites_order (order->sprites, &figure.sprite);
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

  order_figure (order, cave_enemy_figure (kind, CAVE_MOTION_IDLE, 0, FALSE),
                cave_enemy_has_leaps (kind));
  cave_record_foreach_name (kind, order_kind, data);
}

void
cave_order_creatures (CaveStage *stage, const CaveWorld *world)
{
  g_autoptr (GHashTable) ordered = g_hash_table_new (NULL, NULL);
  Order order = { stage->sprites, world->catalogue, ordered, cave_floor_is_side_on (world->floor) };

  order_figure (&order, cave_character_figure (world->character, CAVE_MOTION_IDLE, 0, FALSE), TRUE);
  cave_record_foreach_name (world->floor, order_kind, &order);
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
      frame = cave_stage_frame (stage, is_boss ? 7 : 11, CAVE_FRAMES_IN_ROW, enemy->id);
    }
  else
    {
      motion = CAVE_MOTION_IDLE;
      frame = cave_idle_frame (stage, enemy->id);
    }

  figure = cave_enemy_figure (enemy->kind, motion, frame, enemy->facing < 0);

  if (motion == CAVE_MOTION_WALK && enemy->velocity.y != 0 && cave_enemy_has_leaps (enemy->kind))
    cave_figure_leap (&figure, cave_leap_in_flight (stage, enemy->velocity.y));

  /* A stream of fondue would keep it white. */
  figure.sprite.flash = enemy->since_hurt < (is_boss ? 2 : CAVE_FLASH_TICKS) && enemy->slow == 0 &&
                        !stage->comfort.fewer_flashes;
  figure.sprite.outline = cave_outline (stage, CAVE_OUTLINE_FOE);
  return figure;
}

/* One that strikes from further than its figure reaches throws itself forward. */
static double
lunge_of (const CaveEnemy *enemy, const CaveFigure *figure)
{
  double left = MAX (1 - (double) enemy->since_attack / CAVE_ATTACK_TICKS, 0);

  return MIN (MAX (enemy->kind->reach - DRAWN_REACH * figure->size, 0), 1) * left * enemy->facing;
}

/* Returns about how many pixels it covers. */
static double
draw_lane (CaveStage *stage, const CaveWorld *world, const CaveEnemy *enemy)
{
  CaveVec start = cave_camera_to_pixel (&stage->camera, enemy->position), end = enemy->position;
  int steps = (int) (cave_enemy_rush_length (enemy) / LANE_STEP);

  for (; steps > 0 && cave_sweep_is_clear (world->terrain, CAVE_TILES_UNWALKABLE, 0.05, end,
                                           cave_vec_along (end, enemy->heading, LANE_STEP));
       steps--)
    end = cave_vec_along (end, enemy->heading, LANE_STEP);

  end = cave_camera_to_pixel (&stage->camera, end);
  cave_stage_catch_up (stage);
  cairo_move_to (stage->cr, start.x, start.y);
  cairo_line_to (stage->cr, end.x, end.y);
  cairo_set_line_width (stage->cr, 2 * enemy->kind->radius * stage->camera.tile);
  cave_use_colour (stage->cr, 0xff3030, 0.26 + 0.08 * cave_stage_flicker (stage, 22, 0));
  cairo_stroke (stage->cr);
  return cairo_get_line_width (stage->cr) *
         MIN (cave_vec_length (cave_vec_sub (end, start)), stage->camera.width);
}

static void
draw_arrival (CaveStage *stage, const CaveWorld *world, const CaveEnemy *enemy)
{
  double left = cave_time_seconds (enemy->act_left) / world->catalogue->rules->arrival_time;
  int frame = (int) ((1 - left) * CAVE_FRAMES_IN_ROW);

  cave_stage_put (stage,
                  &(CaveSprite){ "things", "warning", CLAMP (frame, 0, CAVE_FRAMES_IN_ROW - 1),
                                 .grow = cave_enemy_kind_is_large (enemy->kind) ? 32 : 6 },
                  enemy->position, 1);
}

void
cave_draw_warnings (CaveStage *stage, const CaveWorld *world)
{
  double room = 2.0 * stage->camera.width * stage->camera.height;

  for (int i = 0, lanes = 0; i < world->enemies.count && lanes < MOST_LANES && room > 0; i++)
    {
      const CaveEnemy *enemy = &world->enemies.at[i];

      if (enemy->act == CAVE_ACT_WINDING_UP &&
          cave_camera_sees (&stage->camera, enemy->position,
                            cave_enemy_rush_length (enemy) + enemy->kind->radius))
        {
          room -= draw_lane (stage, world, enemy);
          lanes++;
        }
    }

  for (int i = 0; i < world->enemies.count; i++)
    if (world->enemies.at[i].act == CAVE_ACT_ARRIVING)
      draw_arrival (stage, world, &world->enemies.at[i]);
}

void
cave_draw_enemy (CaveStage *stage, const CaveMoment *moment, const CaveEnemy *enemy)
{
  const CaveWorld *world = moment->world;
  CaveFigure figure = pose_enemy (stage, enemy);
  CaveVec position = cave_figure_place (stage, &figure, cave_moment_enemy (moment, enemy),
                                        cave_enemy_kind_wall_radius (enemy->kind));
  gboolean is_waiting = cave_enemy_is_waiting (world, enemy);
  /* The dark hides only those who can do no harm yet. */
  double alpha = is_waiting ? cave_moment_shown_at (moment, position) : 1;

  if (alpha == 0 || enemy->act == CAVE_ACT_ARRIVING)
    return;

  cave_draw_shadow (stage, &figure, position, alpha);
  cave_draw_creature (stage, &figure, cave_vec (position.x + lunge_of (enemy, &figure), position.y),
                      alpha);

  if (enemy->slow > 0)
    cave_stage_put (
      stage,
      &(CaveSprite){ "things", "goo", .grow = cave_enemy_kind_is_large (enemy->kind) ? 10 : -1 },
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
