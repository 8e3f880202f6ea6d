/* Which template comes next, and which way round. */
#pragma once

#include "base/random.h"
#include "dungeon/parts/transform.h"
#include "dungeon/template.h"

/* By weight, among those that are in `used` least often; it is added there. `templates` is not
 * empty. */
const CaveTemplate *cave_pick_template (const GPtrArray *templates, GPtrArray *used,
                                        CaveRandom *random);

/* One of the ways in which it may be laid, with its corner at 0, 0. */
CaveTransform cave_template_pick_turn (const CaveTemplate *self, CaveRandom *random);

static inline CaveSocket
cave_transform_socket (CaveTransform transform, CaveSocket socket)
{
  return (CaveSocket){ cave_transform_area (transform, socket.area),
                       cave_transform_side (transform, socket.side) };
}

/* The tiles straight outside a socket, so many deep. */
static inline CaveArea
cave_socket_lane (CaveSocket self, int length)
{
  CaveCell step = cave_side_step (self.side);

  return cave_area_union (
    cave_area_moved (self.area, step),
    cave_area_moved (self.area, cave_cell (step.x * length, step.y * length)));
}
