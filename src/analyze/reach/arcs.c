#include "analyze/reach/arcs.h"

#include "sim/search/climb.h"

#define SNAP_DEPTH 2

gboolean
cave_arc_find_start (const CaveFloor *floor, CaveCell *cell)
{
  CaveTileSet footing = cave_floor_solids (floor) | CAVE_TILES (LEDGE);

  cell->y -= cave_grid_is (floor->tiles, *cell, footing);

  if (cave_grid_is (floor->tiles, *cell, cave_floor_solids (floor) | CAVE_TILES (LAVA)))
    return FALSE;

  for (CaveCell under = { cell->x, cell->y + 1 };
       under.y <= cell->y + 1 + SNAP_DEPTH && under.y < floor->tiles->height; under.y++)
    {
      if (cave_grid_get (floor->tiles, under) == CAVE_TILE_LAVA)
        break;

      if (cave_grid_is (floor->tiles, under, footing))
        {
          cell->y = under.y - 1;
          break;
        }
    }

  return TRUE;
}

/* Each jump is held to its top, and the next thing is done as it ends. */
static CaveButtons
choose_buttons (const CaveBody *player, CaveArcKind kind)
{
  const CaveStance *stance = &player->stance;

  if (stance->is_grounded || stance->is_jumping)
    return CAVE_BUTTON_JUMP;

  if (kind != CAVE_ARC_SINGLE && stance->has_air_jump)
    return stance->holds_jump ? 0 : CAVE_BUTTON_JUMP;

  return kind == CAVE_ARC_DASH ? CAVE_BUTTON_DASH : 0;
}

void
cave_arc_trace (CaveArc *self, const CaveFloor *floor, const CaveGrid *terrain,
                const CaveCharacter *character, CaveCell start, int way, CaveArcKind kind)
{
  CavePlatforming platforming = cave_climb_platforming (floor, terrain, character);
  const CavePhysics *physics = &platforming.physics;
  CaveBody player = { cave_vec (start.x + 0.5, start.y + 1 - physics->rules->half),
                      .velocity.x = way * platforming.speed,
                      .stance = {
                        .is_grounded = TRUE, .has_air_jump = TRUE, .grace_left = CAVE_TICK } };

  cave_physics_move (physics, physics->rules->half, &player.position, cave_vec (0.5 * way, 0),
                     FALSE);
  self->points[0] = player.position;
  self->count = 1;

  do
    {
      CaveCommand command = { cave_stick (cave_vec (way, 0)),
                              .buttons = (guint8) choose_buttons (&player, kind) };

      cave_platforming_step (&platforming, &player, &command);
      self->points[self->count++] = player.position;
      self->is_deadly = player.dash_left == 0 && cave_physics_is_deadly (physics, player.position);
    }
  while (self->count < CAVE_LONGEST_ARC && !self->is_deadly && !player.stance.is_grounded &&
         !(player.stance.is_clinging && player.velocity.y >= 0));
}
