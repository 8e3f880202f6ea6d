#include "render/world/boss-deaths.h"

#include "render/art/palette.h"
#include "render/painter/elite-marks.h"
#include "render/painter/strokes.h"
#include "render/world/boss-renderer.h"

#define RAYS 9
#define FIRST_GAP 0.3 /* Seconds from one burst to the next. */
#define LAST_GAP 0.08
#define FALLS_FROM 0.8 /* The share of its time at which it begins to collapse. */

gboolean
cave_boss_deaths_add (CaveBossDeaths *self, const CaveEvent *death)
{
  if (self->count == CAVE_MOST_BOSS_DEATHS)
    return FALSE;

  self->at[self->count++] = (CaveBossDeath){ death->kind, death->position, death->direction.x < 0 };
  return TRUE;
}

gboolean
cave_boss_death_take_burst (CaveBossDeath *self)
{
  if (self->age < self->next_burst)
    return FALSE;

  self->next_burst =
    self->age + FIRST_GAP + (LAST_GAP - FIRST_GAP) * self->age / CAVE_BOSS_DEATH_SECONDS;
  return TRUE;
}

/* One after another breaks out, and grows. */
static void
draw_rays (CavePainter *painter, CaveVec middle, double radius, double share)
{
  double turn = painter->comfort.reduced_motion ? 0 : 30 * share;
  double alpha = painter->comfort.fewer_flashes ? 0.4 : 1;

  for (int i = 0; i < RAYS; i++)
    {
      double grown = MIN (4 * (share - 0.8 * i / RAYS), 1);
      CaveVec way =
        cave_vec_turn (cave_vec (radius * (3.2 + 0.7 * (i % 3)) * grown, 0), turn + 160 * i);

      if (grown <= 0)
        break;

      cave_put_line (painter, middle, cave_vec_along (middle, way, 0.8), 0.17 * radius,
                     CAVE_COLOUR_CHEESE, 0.3 * alpha);
      cave_put_line (painter, middle, cave_vec_add (middle, way), 0.05 * radius, CAVE_COLOUR_CREAM,
                     0.9 * alpha);
    }

  cave_put_disc (painter, middle, radius * (1 + share), CAVE_COLOUR_CREAM, 0.35 * share * alpha);
}

static void
draw_death (CavePainter *painter, const CaveBossDeath *death)
{
  double share = death->age / CAVE_BOSS_DEATH_SECONDS,
         fallen = (share - FALLS_FROM) / (1 - FALLS_FROM);
  CaveCreaturePose pose =
    fallen < 0 ? cave_enemy_pose (death->kind, CAVE_MOTION_HURT, (int) (death->age * 8) % 2,
                                  death->faces_left)
               : cave_enemy_pose (death->kind, CAVE_MOTION_DEATH,
                                  (int) (fallen * CAVE_FRAMES_IN_ROW), death->faces_left);
  CaveVec place = cave_creature_pose_place (painter, &pose, death->position,
                                            cave_enemy_kind_wall_radius (death->kind));

  cave_creature_pose_enrage (&pose);
  /* Under three flashes a second. */
  pose.sprite.flash = cave_painter_flicker (painter, 17, 0) > 0.6;

  cave_draw_shadow (painter, &pose, place, 1);
  draw_rays (painter, cave_creature_middle (&pose, place), death->kind->radius, share);
  place.x += (0.04 + 0.1 * share) * cave_painter_flicker (painter, 70, 0);
  cave_draw_creature (painter, &pose, place, 1);
}

void
cave_boss_deaths_draw (const CaveBossDeaths *self, CavePainter *painter)
{
  for (int i = 0; i < self->count; i++)
    draw_death (painter, &self->at[i]);
}
