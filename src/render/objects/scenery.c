/* Torches, shopkeepers, signs and tints. */

#include <glib/gi18n.h>

#include "render/objects/object-drawing-private.h"
#include "render/painter/creature-pose.h"

static void
draw_torch (CavePainter *painter, const CaveDrawnObject *torch)
{
  int phase = cave_phase_at (cave_object_place (painter, torch));
  int frame = cave_painter_frame (painter, 9, CAVE_FRAMES_IN_ROW, phase);

  cave_put_object_sprite (painter, torch,
                          cave_drawn_object_works (torch) ? (CaveSprite){ "things", "torch", frame }
                                                          : (CaveSprite){ "things", "torch-out" },
                          0);
}

static void
light_torch (CavePainter *painter, const CaveDrawnObject *torch)
{
  if (cave_drawn_object_works (torch))
    cave_add_fire_light (painter, torch, 4.6);
}

const CaveObjectDrawing cave_torch_drawing = {
  .draw = draw_torch,
  .light = light_torch,
  .side_drop = 0.19,
  .on_news = N_ ("A torch flares up"),
  .off_news = N_ ("A torch goes out"),
  .map_colour = 0xffb35c,
};

static void
draw_shopkeeper (CavePainter *painter, const CaveDrawnObject *shopkeeper)
{
  CaveSprite sprite = { "things", "shopkeeper", cave_idle_frame (painter, 0), .grow = 4 };

  cave_put_object_sprite (painter, shopkeeper, sprite, 0.1);
}

const CaveObjectDrawing cave_shopkeeper_drawing = {
  .draw = draw_shopkeeper,
  .light = cave_add_reward_light,
  .side_drop = 0.04,
};

/* hud/callouts.c shows the words of any object that has some. */
static void
draw_sign (CavePainter *painter, const CaveDrawnObject *sign)
{
  cave_put_object_sprite (painter, sign, (CaveSprite){ "things", "sign" }, 0.1);
}

const CaveObjectDrawing cave_sign_drawing = {
  .draw = draw_sign,
  .side_drop = 0.2,
  .is_dull_without_power = TRUE,
};

static CaveColour
get_tint_colour (const CaveObject *tint, const CaveCatalogue *catalogue)
{
  return (CaveColour) tint->colour;
}

/* terrain/tint-map.c paints it. */
const CaveObjectDrawing cave_tint_drawing = {
  .layer = CAVE_DRAWN_IN_TERRAIN,
  .get_map_colour = get_tint_colour,
};
