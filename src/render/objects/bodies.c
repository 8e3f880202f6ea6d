/* Enemies and pickups, where a floor places them. In play they move, and world/ draws them. */

#include <glib/gi18n.h>

#include "render/art/palette.h"
#include "render/objects/object-drawing-private.h"
#include "render/painter/elite-marks.h"
#include "render/painter/pickup.h"

#define LATER_WAVE_OPACITY 0.6

/* For one that names something which the dungeon does not define. */
static void
draw_question_mark (CavePainter *painter, const CaveDrawnObject *self)
{
  CaveLabel label = { "?", painter->camera.tile * 3 / 4, CAVE_COLOUR_HARM, 0.5 };

  cave_painter_put_label (painter, &label, cave_cell_centre (self->object->cell), self->alpha);
}

static void
draw_body (CavePainter *painter, const CaveEnemyKind *kind, const CaveObject *object, double alpha)
{
  CaveCreaturePose pose = cave_enemy_pose (kind, CAVE_MOTION_IDLE, 0, FALSE);
  CaveVec position =
    cave_creature_pose_place (painter, &pose, cave_cell_centre (object->cell), 0.5);

  if (object->elite != CAVE_ELITE_NONE)
    cave_draw_elite_halo (painter, object->elite, &pose, position, alpha);

  cave_draw_creature_on_tile (painter, pose, object->cell, alpha);

  if (object->elite != CAVE_ELITE_NONE)
    cave_draw_elite_badge (painter, object->elite, &pose, position, alpha);
}

/* One of a later wave is faint, and has the wave's number. */
static void
draw_enemy (CavePainter *painter, const CaveDrawnObject *enemy)
{
  const CaveObject *object = enemy->object;
  const CaveEnemyKind *kind = cave_map_find (enemy->catalogue->enemy_kinds, object->kind);
  char wave[12];

  if (kind == NULL)
    {
      draw_question_mark (painter, enemy);
      return;
    }

  draw_body (painter, kind, object, enemy->alpha * (object->wave > 1 ? LATER_WAVE_OPACITY : 1));

  if (object->wave <= 1)
    return;

  g_snprintf (wave, sizeof wave, "%d", object->wave);
  cave_painter_write (painter, wave, CAVE_COLOUR_PAPER,
                      cave_vec_add (cave_cell_centre (object->cell), cave_vec (0.32, 0.28)),
                      enemy->alpha);
}

const CaveObjectDrawing cave_enemy_drawing = {
  .draw = draw_enemy,
  .on_news = N_ ("Something stirs"),
  .map_colour = CAVE_COLOUR_HARM,
};

static void
draw_pickup (CavePainter *painter, const CaveDrawnObject *pickup)
{
  const CaveItem *item = cave_map_find (pickup->catalogue->items, pickup->object->item);

  if (item != NULL)
    cave_draw_pickup (painter, item, cave_cell_centre (pickup->object->cell), pickup->alpha);
  else
    draw_question_mark (painter, pickup);
}

static CaveColour
get_pickup_colour (const CaveObject *pickup, const CaveCatalogue *catalogue)
{
  const CaveItem *item = cave_map_find (catalogue->items, pickup->item);

  return item != NULL ? cave_item_colour (item) : CAVE_COLOUR_PAPER;
}

const CaveObjectDrawing cave_pickup_drawing = {
  .draw = draw_pickup,
  .get_map_colour = get_pickup_colour,
};
