/* All of this file is revision 1 of `rooms`. */

#include "generate/rooms/plan.h"

#include "generate/parts/span.h"

/* The rock between a room and anything else, and beside a corridor. */
#define ROOM_CLEARANCE 3
#define LANE_CLEARANCE 2
/* A corridor grows by this much at most, unless there is no other way. */
#define MODEST_STRETCH 6
#define ENDLESS (4 * CAVE_LONGEST_SIDE)

typedef struct
{
  const CaveGenerator *generator;
  CaveRandom *random;
  GArray *plots;
} Planner;

static CavePlot *
plot_at (const Planner *self, int index)
{
  return &g_array_index (self->plots, CavePlot, index);
}

static gboolean
is_level (CaveSide side)
{
  return side == CAVE_SIDE_LEFT || side == CAVE_SIDE_RIGHT;
}

CaveCell
cave_shape_size (const CaveGenerator *generator, CaveShape shape, gboolean greatest)
{
  const CaveSpan spans[CAVE_N_SHAPES][2] = {
    [CAVE_SHAPE_SMALL] = { generator->small_width, generator->small_height },
    [CAVE_SHAPE_LARGE] = { generator->large_width, generator->large_height },
    [CAVE_SHAPE_WIDE] = { generator->long_length, generator->long_breadth },
    [CAVE_SHAPE_TALL] = { generator->long_breadth, generator->long_length },
    [CAVE_SHAPE_CARVED] = { generator->large_width, generator->large_height },
  };

  return greatest ? cave_cell (spans[shape][0].high, spans[shape][1].high)
                  : cave_cell (spans[shape][0].low, spans[shape][1].low);
}

CaveArea
cave_plot_lane (const CavePlot *self, CaveSide side, int length, int width)
{
  CaveArea a = self->area;
  int offset = self->door_offsets[side];

  if (is_level (side))
    return (CaveArea){ side == CAVE_SIDE_RIGHT ? a.x + a.width : a.x - length, a.y + offset, length,
                       width };

  return (CaveArea){ a.x + offset, side == CAVE_SIDE_DOWN ? a.y + a.height : a.y - length, width,
                     length };
}

/* A room without a battle is as small as a room can be. */
CavePlot
cave_plot_draft (const CaveGenerator *generator, CaveRoomKind kind, CaveRandom *random)
{
  gboolean is_battle = kind == CAVE_ROOM_BATTLE;
  CaveShape shape =
    is_battle ? (CaveShape) cave_random_pick (random, generator->shape_weights, CAVE_N_SHAPES)
              : CAVE_SHAPE_SMALL;
  CaveCell least = cave_shape_size (generator, shape, FALSE),
           most = cave_shape_size (generator, shape, is_battle);
  CavePlot plot = { kind, shape };

  plot.area.width = cave_random_between (random, least.x, most.x);
  plot.area.height = cave_random_between (random, least.y, most.y);

  for (CaveSide side = 0; side < CAVE_N_SIDES; side++)
    {
      int wall = is_level (side) ? plot.area.height : plot.area.width;

      plot.door_offsets[side] =
        cave_random_between (random, wall / 3, wall - wall / 3 - generator->corridor_width);
    }

  return plot;
}

static CavePlot
draft (const Planner *self, CaveRoomKind kind, int branch)
{
  CavePlot plot = cave_plot_draft (self->generator, kind, self->random);

  plot.branch = branch;
  return plot;
}

static gboolean
is_vacant (const Planner *self, CaveArea area)
{
  for (int i = 0; i < (int) self->plots->len; i++)
    if (cave_areas_meet (area, plot_at (self, i)->area) ||
        cave_areas_meet (area, plot_at (self, i)->corridor))
      return FALSE;

  return TRUE;
}

static gboolean
lane_is_clear (const Planner *self, const CavePlot *from, CaveSide side, int length)
{
  CavePlot wider = *from;

  wider.door_offsets[side] -= LANE_CLEARANCE;
  return !(from->joined >> side & 1) &&
         is_vacant (self, cave_plot_lane (&wider, side, length,
                                          self->generator->corridor_width + 2 * LANE_CLEARANCE));
}

static gboolean
has_way_out (const Planner *self, const CavePlot *plot)
{
  for (CaveSide side = 0; side < CAVE_N_SIDES; side++)
    if (lane_is_clear (self, plot, side, ENDLESS))
      return TRUE;

  return FALSE;
}

/* Moves the plot to the end of a corridor, so that its own door lines up with that. */
static void
hang (CavePlot *plot, CaveArea corridor, CaveSide side)
{
  CaveArea own;

  plot->entry = cave_side_opposite (side);
  plot->joined = 1U << plot->entry;
  plot->corridor = corridor;
  own = cave_plot_lane (plot, plot->entry, is_level (side) ? corridor.width : corridor.height, 1);
  plot->area.x += corridor.x - own.x;
  plot->area.y += corridor.y - own.y;
}

/* Tries each side of the parent, lengthening the corridor by up to `stretch` until the plot fits.
 */
static gboolean
attach (Planner *self, int parent, CavePlot plot, int stretch)
{
  CaveSide sides[] = { CAVE_SIDE_RIGHT, CAVE_SIDE_DOWN, CAVE_SIDE_LEFT, CAVE_SIDE_UP };
  int shortest = cave_pick_in_span (self->random, self->generator->corridor_length);
  CavePlot *from = plot_at (self, parent);

  cave_random_shuffle (self->random, sides, CAVE_N_SIDES, sizeof *sides);

  for (int i = 0; i < CAVE_N_SIDES; i++)
    for (int length = shortest;
         length <= shortest + stretch && lane_is_clear (self, from, sides[i], length); length++)
      {
        hang (&plot, cave_plot_lane (from, sides[i], length, self->generator->corridor_width),
              sides[i]);

        if (is_vacant (self, cave_area_grown (plot.area, ROOM_CLEARANCE)) &&
            has_way_out (self, &plot))
          {
            from->joined |= 1U << sides[i];
            g_array_append_val (self->plots, plot);
            return TRUE;
          }
      }

  return FALSE;
}

static void
extend (Planner *self, CavePlot plot)
{
  int last = (int) self->plots->len - 1;

  if (!attach (self, last, plot, MODEST_STRETCH) && !attach (self, last, plot, ENDLESS))
    g_assert_not_reached ();
}

/* From the chain if it can. Otherwise from any room but the last, since some room other than that
 * is the outermost on one side. */
static void
fork_off (Planner *self, CavePlot plot)
{
  int count = (int) self->plots->len, first = cave_random_below (self->random, count);

  for (int is_last_resort = FALSE; is_last_resort <= TRUE; is_last_resort++)
    for (int i = 0; i < count; i++)
      {
        int parent = (first + i) % count;

        if (plot_at (self, parent)->kind != CAVE_ROOM_END &&
            (is_last_resort || plot_at (self, parent)->branch == 0) &&
            attach (self, parent, plot, is_last_resort ? ENDLESS : MODEST_STRETCH))
          return;
      }

  g_assert_not_reached ();
}

static void
add_branch (Planner *self, int branch)
{
  int battles = cave_pick_in_span (self->random, self->generator->branch_rooms);

  for (int i = 0; i <= battles; i++)
    {
      CavePlot plot = draft (self, i < battles ? CAVE_ROOM_BATTLE : CAVE_ROOM_TREASURE, branch);

      if (i == 0)
        fork_off (self, plot);
      else
        extend (self, plot);
    }
}

static void
move_to_corner (const Planner *self)
{
  CaveArea bounds = plot_at (self, 0)->area;

  for (int i = 1; i < (int) self->plots->len; i++)
    bounds = cave_area_union (bounds, plot_at (self, i)->area);

  for (int i = 0; i < (int) self->plots->len; i++)
    {
      CavePlot *plot = plot_at (self, i);

      plot->area.x += 1 - bounds.x;
      plot->area.y += 1 - bounds.y;
      plot->corridor.x += 1 - bounds.x;
      plot->corridor.y += 1 - bounds.y;
    }
}

GArray *
cave_plan_rooms (const CaveGenerator *generator, CaveRandom *random)
{
  Planner self = { generator, random, g_array_new (FALSE, FALSE, sizeof (CavePlot)) };
  int battles = cave_pick_in_span (random, generator->rooms);
  int branches = cave_pick_in_span (random, generator->branches);
  CavePlot start = draft (&self, CAVE_ROOM_PREPARATION, 0);

  g_array_append_val (self.plots, start);

  for (int i = 0; i <= battles; i++)
    extend (&self, draft (&self, i < battles ? CAVE_ROOM_BATTLE : CAVE_ROOM_END, 0));

  for (int branch = 1; branch <= branches; branch++)
    add_branch (&self, branch);

  move_to_corner (&self);
  return self.plots;
}
