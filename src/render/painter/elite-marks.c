#include "render/painter/elite-marks.h"

/* The frames of an elite's picture. */
enum
{
  BADGE,
  HALO,
};

CaveColour
cave_elite_colour (CaveElite elite)
{
  static const CaveColour colours[CAVE_N_ELITES] = {
    [CAVE_ELITE_SWIFT] = 0xff9a2e,    [CAVE_ELITE_SHIELDED] = 0x8fb4ff,
    [CAVE_ELITE_VOLATILE] = 0xff4a3a, [CAVE_ELITE_MENDING] = 0xa6f03a,
    [CAVE_ELITE_SPITEFUL] = 0xff5ad2, [CAVE_ELITE_GHOSTLY] = 0xc9a6ff,
  };

  return colours[elite];
}

CaveSprite
cave_elite_sprite (const CaveCreaturePose *pose, const char *name, int frame, double scale)
{
  return (CaveSprite){ "elites", name, frame,
                       .grow = cave_nearest_pixel (16 * pose->size * scale) - 16,
                       .is_budgeted = TRUE };
}

CaveVec
cave_creature_middle (const CaveCreaturePose *pose, CaveVec position)
{
  return cave_below (position, -0.1 * pose->size);
}

void
cave_draw_elite_halo (CavePainter *painter, CaveElite elite, CaveCreaturePose *pose,
                      CaveVec position, double alpha)
{
  CaveSprite halo = cave_elite_sprite (pose, cave_elite_names[elite], HALO, 1.45);

  cave_painter_put (painter, &halo, cave_creature_middle (pose, position),
                    alpha * (0.8 + 0.2 * cave_pulse (painter, cave_vec (elite, 0))));
  if (pose->sprite.outline == 0)
    pose->sprite.outline = cave_elite_colour (elite);
}

/* Beside the health bar, which leaves the place above for warnings. */
void
cave_draw_elite_badge (CavePainter *painter, CaveElite elite, const CaveCreaturePose *pose,
                       CaveVec position, double alpha)
{
  cave_painter_put (painter, &(CaveSprite){ "elites", cave_elite_names[elite], BADGE },
                    cave_vec (position.x - 0.56, position.y - pose->height), alpha);
}
