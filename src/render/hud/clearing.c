#include "render/hud/clearing.h"

#define FAINTEST 0.28
#define CLEARING_TIME 0.1
#define RETURNING_TIME 0.6
#define MARGIN 0.3 /* In tiles. */

/* On the floor. */
typedef struct
{
  CaveVec first, last;
} Box;

static inline gboolean
is_under (const Box *box, CaveVec point, double radius)
{
  return point.y + radius > box->first.y && point.y - radius < box->last.y &&
         point.x + radius > box->first.x && point.x - radius < box->last.x;
}

gboolean
cave_box_covers_anyone (const CaveCamera *camera, CaveArea pixels, const CaveWorld *world)
{
  CaveArea grown = cave_area_grown (pixels, (int) (MARGIN * camera->tile));
  Box box = { cave_camera_to_floor (camera, cave_vec (grown.x, grown.y)),
              cave_camera_to_floor (camera,
                                    cave_vec (grown.x + grown.width, grown.y + grown.height)) };

  CAVE_FOREACH_PLAYER (player, world)
    if (is_under (&box, player->body.position, 0))
      return TRUE;

  for (const CaveEnemy *enemy = world->enemies.at; enemy < world->enemies.at + world->enemies.count;
       enemy++)
    if (is_under (&box, enemy->position, enemy->kind->radius) &&
        !cave_enemy_is_waiting (world, enemy))
      return TRUE;

  for (int i = 0; i < world->perils.count; i++)
    if (is_under (&box, world->perils.at[i].position, world->perils.at[i].radius))
      return TRUE;

  for (int i = 0; i < world->projectiles.count; i++)
    if (is_under (&box, world->projectiles.at[i].position, world->projectiles.at[i].radius) &&
        world->projectiles.at[i].hostile)
      return TRUE;

  return FALSE;
}

double
cave_clearing_update (CaveClearing *self, const CavePainter *painter, const CaveWorld *world,
                      const CaveArea *boxes, int count)
{
  double seconds = painter->time - self->updated_at;
  gboolean covers = FALSE;

  for (int i = 0; i < count && !covers; i++)
    covers = cave_box_covers_anyone (&painter->camera, boxes[i], world);

  self->updated_at = painter->time;
  self->clearness += covers ? seconds / CLEARING_TIME : -seconds / RETURNING_TIME;
  self->clearness = CLAMP (self->clearness, 0, 1);
  return 1 - (1 - FAINTEST) * self->clearness;
}
