#include "render/hud/low-health.h"

#include "render/painter/heartbeat.h"

#define COLOUR 0xd01030
#define WIDTH 48 /* In the HUD's pixels. */
/* Cairo's gradients are too slow, so it is made of plain borders. */
#define BANDS 24
#define MOST_OPACITY 0.6

void
cave_draw_low_health (const CaveHudPainter *hud, const CaveWorld *world, const CavePlayer *player)
{
  CavePainter *painter = hud->painter;
  CaveArea inner = { 0, 0, painter->camera.width, painter->camera.height };
  int step = MAX (cave_px (hud, (double) WIDTH / BANDS), 1);
  double lack = 1 - player->hero.health / (CAVE_LOW_HEALTH * player->hero.max_health);
  double opacity =
    MOST_OPACITY * (0.65 + 0.35 * lack) * (0.7 + 0.3 * cave_heartbeat (painter, world));

  if (!cave_is_low_on_health (player))
    return;

  for (int band = BANDS; band > 0; band--)
    {
      inner = cave_area_grown (inner, -step);
      cave_use_colour (painter->cr, COLOUR, opacity * band * band / (BANDS * BANDS));
      if (world->players.count == 1)
        cave_fill_border (painter->cr, inner, step);
      else
        cave_fill_box (painter->cr, player->index == 0 ? inner.x - step : inner.x + inner.width, 0,
                       step, painter->camera.height);
    }
}
