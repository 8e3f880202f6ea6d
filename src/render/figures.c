#include "render/figures.h"

#include "render/landscape.h"
#include "render/palette.h"

/* Sheets are drawn for a body of this radius; larger kinds wear them larger. */
#define DRAWN_RADIUS 0.3

/* Creatures are a little larger than life, to read at a distance. */
#define CREATURE_GROWTH 2

static double
size_of (const CaveSprite *sprite)
{
  return 1 + sprite->grow / 16.0;
}

static CaveVec
below (CaveVec position, double distance)
{
  return cave_vec (position.x, position.y + distance);
}

/* Keeps neighbours from flickering in step. */
static int
phase_of (CaveVec position)
{
  return (int) (position.x * 7 + position.y * 13);
}

CaveSprite
cave_creature_sprite (const CaveEnemyKind *kind, CaveMotion motion, int frame, gboolean faces_left)
{
  double size = kind != NULL ? kind->radius / DRAWN_RADIUS : 1;

  return (CaveSprite){
    "creatures",
    kind != NULL ? cave_looks[kind->look] : "caver",
    (int) motion * CAVE_FRAMES_IN_ROW + MIN (frame, CAVE_FRAMES_IN_ROW - 1),
    .grow = cave_nearest_pixel ((16 + CREATURE_GROWTH) * size) - 16,
    .flip_x = faces_left,
  };
}

void
cave_draw_creature (CaveStage *stage, const CaveSprite *sprite, CaveVec position, double alpha)
{
  cave_stage_put (stage, sprite, below (position, -0.1 * size_of (sprite)), alpha);
}

void
cave_draw_shadow (CaveStage *stage, const CaveSprite *sprite, CaveVec position)
{
  cave_stage_put (stage, &(CaveSprite){ "things", "shadow", .grow = sprite->grow },
                  below (position, 0.24 * size_of (sprite)), 1);
}

void
cave_draw_health_bar (CaveStage *stage, const CaveSprite *sprite, CaveVec position, double share)
{
  CaveVec pixel = cave_camera_to_pixel (&stage->camera, below (position, -0.6 * size_of (sprite)));
  int edge = stage->camera.tile / 40 + 1;
  int width = stage->camera.tile * 5 / 8, height = stage->camera.tile / 18 + 1;
  int x = cave_nearest_pixel (pixel.x) - width / 2, y = cave_nearest_pixel (pixel.y);

  cave_use_colour (stage->cr, CAVE_COLOUR_INK, 1);
  cave_fill_box (stage->cr, x - edge, y - edge, width + 2 * edge, height + 2 * edge);
  cave_use_colour (stage->cr, CAVE_COLOUR_HARM, 1);
  cave_fill_box (stage->cr, x, y, (int) ceil (width * CLAMP (share, 0, 1)), height);
}

static double
pulse (const CaveStage *stage, CaveVec position)
{
  return sin (4 * stage->time + phase_of (position));
}

void
cave_light_pickup (CaveStage *stage, const CaveItem *item, CaveVec position)
{
  double radius = item->effect == CAVE_EFFECT_COIN ? 0.9 : 1.7;

  cave_stage_add_light (stage, position, radius, cave_item_colour (item),
                        0.6 + 0.15 * pulse (stage, position));
}

static void
draw_item (CaveStage *stage, const CaveItem *item, CaveVec position, double alpha)
{
  double beat = stage->time > 0 ? pulse (stage, position) : 0;

  cave_stage_put (stage, &(CaveSprite){ "things", "shadow", .grow = -7 }, below (position, 0.28),
                  alpha);
  cave_stage_put (stage,
                  &(CaveSprite){ "items", item->name, .grow = 2 + cave_nearest_pixel (1.4 * beat) },
                  below (position, -0.08 - 0.04 * beat), alpha);
}

void
cave_draw_pickup (CaveStage *stage, const CaveItem *item, CaveVec position)
{
  draw_item (stage, item, position, 1);
}

void
cave_light_fixtures (CaveStage *stage, const CaveFloor *floor, gboolean sealed)
{
  for (guint i = 0; i < floor->objects->len; i++)
    {
      const CaveObject *object = floor->objects->pdata[i];
      CaveVec position = cave_cell_centre (object->cell);
      double beat = stage->time * 9 + phase_of (position);

      if (object->type == CAVE_OBJECT_TORCH)
        cave_stage_add_light (stage, position, 4.6, 0xffa040,
                              0.8 + 0.04 * (sin (beat) + sin (1.7 * beat)));
      else if (object->type == CAVE_OBJECT_EXIT && !sealed)
        cave_stage_add_light (stage, position, 3, 0xffdc78, 0.85 + 0.3 * pulse (stage, position));
    }
}

static void
draw_fixture (CaveStage *stage, const CaveObject *object, gboolean sealed, double alpha)
{
  CaveVec position = cave_cell_centre (object->cell);
  CaveSprite sprite = { "things", "spawn" };

  if (object->type == CAVE_OBJECT_EXIT)
    sprite = (CaveSprite){ "things", "exit", sealed ? 1 : 0,
                           .grow = !sealed && stage->time > 0 && pulse (stage, position) > 0 };
  else if (object->type == CAVE_OBJECT_TORCH)
    sprite = (CaveSprite){ "things", "torch",
                           cave_stage_frame (stage, 9, CAVE_FRAMES_IN_ROW, phase_of (position)) };

  cave_stage_put (stage, &sprite, position, alpha);
}

void
cave_draw_fixtures (CaveStage *stage, const CaveFloor *floor, gboolean sealed)
{
  for (guint i = 0; i < floor->objects->len; i++)
    {
      const CaveObject *object = floor->objects->pdata[i];

      if (object->type != CAVE_OBJECT_ENEMY && object->type != CAVE_OBJECT_PICKUP)
        draw_fixture (stage, object, sealed, 1);
    }
}

static void
draw_dot (CaveStage *stage, const CaveObject *object, double alpha)
{
  CaveVec pixel = cave_camera_to_pixel (&stage->camera, cave_cell_centre (object->cell));
  int side = MAX (stage->camera.tile, 3);

  cave_use_colour (stage->cr, cave_object_colour (object), alpha);
  cave_fill_box (stage->cr, cave_nearest_pixel (pixel.x - side / 2.0),
                 cave_nearest_pixel (pixel.y - side / 2.0), side, side);
}

static void
draw_standing (CaveStage *stage, const CaveEnemyKind *kind, CaveVec position, double alpha)
{
  CaveSprite sprite = cave_creature_sprite (kind, CAVE_MOTION_IDLE, 0, FALSE);

  cave_draw_shadow (stage, &sprite, position);
  cave_draw_creature (stage, &sprite, position, alpha);
}

void
cave_draw_object (CaveStage *stage, const CaveObject *object, const CaveCatalogue *catalogue,
                  double alpha)
{
  CaveVec position = cave_cell_centre (object->cell);
  const CaveEnemyKind *kind = cave_map_find (catalogue->enemy_kinds, object->kind);
  const CaveItem *item = cave_map_find (catalogue->rules->items, object->item);

  if (stage->camera.tile < CAVE_SMALLEST_DETAILED_TILE)
    draw_dot (stage, object, alpha);
  else if (kind != NULL)
    draw_standing (stage, kind, position, alpha);
  else if (item != NULL)
    draw_item (stage, item, position, alpha);
  else if (object->type == CAVE_OBJECT_ENEMY || object->type == CAVE_OBJECT_PICKUP)
    cave_labels_draw (stage->labels, stage->cr,
                      &(CaveLabel){ "?", stage->camera.tile * 3 / 4, CAVE_COLOUR_HARM, 0.5 },
                      cave_camera_to_pixel (&stage->camera, position), alpha);
  else
    {
      draw_fixture (stage, object, FALSE, alpha);
      if (object->type == CAVE_OBJECT_SPAWN)
        draw_standing (stage, NULL, position, alpha);
    }
}
