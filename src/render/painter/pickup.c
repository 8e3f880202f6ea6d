#include "render/painter/pickup.h"

#include "render/art/looks.h"
#include "render/art/palette.h"

void
cave_light_pickup (CavePainter *painter, const CaveItem *item, CaveVec position)
{
  double radius = item->effect == CAVE_EFFECT_COIN ? 0.9 : 1.7;

  cave_painter_add_light (painter, position, radius, cave_item_colour (item),
                          0.6 + 0.15 * cave_pulse (painter, position));
}

void
cave_draw_pickup (CavePainter *painter, const CaveItem *item, CaveVec position, double alpha)
{
  double beat = cave_pulse (painter, position);
  CaveSprite sprite = cave_item_sprite (item, 2 + cave_nearest_pixel (1.4 * beat));

  if (cave_floor_is_side_on (painter->floor))
    position.y -= 0.08;
  else
    cave_painter_put (painter, &(CaveSprite){ "things", "shadow", .grow = -7 },
                      cave_below (position, 0.28), alpha);

  cave_painter_put (painter, &sprite, cave_below (position, -0.08 - 0.04 * beat), alpha);
}
