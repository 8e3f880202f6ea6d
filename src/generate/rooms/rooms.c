/* All of this file is revision 1. Whatever would change a floor needs a new revision. */

#include "generate/rooms/rooms.h"

#include <glib/gi18n.h>

#include "generate/parts/furnish.h"
#include "generate/parts/span.h"
#include "generate/rooms/plan.h"

/* Each room has a stream of its own, so that more in one never changes another. */
enum
{
  STREAM_PLAN,
  STREAM_LOCKS,
  STREAM_FIRST_ROOM,
};

typedef struct
{
  gboolean door, chest, carrier;
} Locks;

static gboolean
check_locks (const CaveGenerator *generator, GError **error)
{
  const char *key = generator->locks.low > generator->branches.low ? "branches" : "rooms";

  if (generator->locks.low <= MIN (generator->branches.low, generator->rooms.low))
    return TRUE;

  return cave_generator_refuse (
    error,
    _ ("“locks” is at least %d, but “%s” can be fewer: each lock needs a branch, and a "
       "room for its key"),
    generator->locks.low, key);
}

/* At worst the rooms lie in a line, each as large and as full as it can be. */
static gboolean
check_extent (const CaveGenerator *generator, int longest_side, int most_objects, GError **error)
{
  int count =
    2 + generator->rooms.high + generator->branches.high * (generator->branch_rooms.high + 1);
  int fit = MIN ((CAVE_LONGEST_SIDE - 2) / (longest_side + generator->corridor_length.high),
                 CAVE_MOST_OBJECTS / (most_objects + 2 * generator->corridor_width + 1));

  if (count > fit)
    return cave_generator_refuse (
      error,
      _ ("“rooms” and “branches” come to as many as %d rooms, but a floor is sure to "
         "hold only %d so large and so full"),
      count, fit);

  return TRUE;
}

gboolean
cave_rooms_check_shapes (const CaveGenerator *generator, int *longest_side, int *most_objects,
                         GError **error)
{
  gboolean has_shape = FALSE;

  *longest_side = MAX (generator->small_width.low, generator->small_height.low);
  *most_objects = 0;
  for (CaveShape shape = 0; shape < CAVE_N_SHAPES; shape++)
    {
      CaveCell least = cave_shape_size (generator, shape, FALSE),
               most = cave_shape_size (generator, shape, TRUE);

      if (generator->shape_weights[shape] == 0)
        continue;

      if (!cave_furnish_check (generator, least.x, least.y, error))
        return FALSE;

      has_shape = TRUE;
      *longest_side = MAX (*longest_side, MAX (most.x, most.y));
      *most_objects = MAX (*most_objects, cave_furnish_most (generator, most.x, most.y));
    }

  if (!has_shape)
    return cave_generator_refuse (
      error, _ ("“small_weight” and the weights of all the other rooms are 0"));

  return TRUE;
}

gboolean
cave_rooms_check (const CaveGenerator *generator, GError **error)
{
  int longest_side, most_objects;

  return cave_rooms_check_shapes (generator, &longest_side, &most_objects, error) &&
         check_locks (generator, error) &&
         check_extent (generator, longest_side, most_objects, error);
}

/* The first branches are locked, at their door or at their chest. Each key is on the main chain. */
static Locks *
deal_locks (const CaveGenerator *generator, const GArray *plots, guint64 seed)
{
  CaveRandom random = cave_random_new (seed, STREAM_LOCKS);
  int wanted = cave_pick_in_span (&random, generator->locks), n_battles = 0;
  g_autofree guint *battles = g_new0 (guint, plots->len);
  Locks *locks = g_new0 (Locks, plots->len);
  guint branch_start = 0;

  for (guint i = 0; i < plots->len; i++)
    if (g_array_index (plots, CavePlot, i).branch == 0 &&
        g_array_index (plots, CavePlot, i).kind == CAVE_ROOM_BATTLE)
      battles[n_battles++] = i;

  cave_random_shuffle (&random, battles, n_battles, sizeof *battles);

  for (guint i = 1; i < plots->len; i++)
    {
      const CavePlot *plot = &g_array_index (plots, CavePlot, i);

      if (plot->branch != plot[-1].branch)
        branch_start = i;

      if (plot->kind != CAVE_ROOM_TREASURE || plot->branch > MIN (wanted, n_battles))
        continue;

      locks[battles[plot->branch - 1]].carrier = TRUE;
      locks[i].chest = cave_random_below (&random, 3) > 0;
      locks[branch_start].door = !locks[i].chest;
    }

  return locks;
}

static void
add_gate (CaveFloor *floor, CaveArea gate, gboolean locked)
{
  CAVE_FOREACH_CELL (cell, gate)
    cave_floor_add (floor, CAVE_OBJECT_DOOR, cell)->locked = locked;
}

static void
add_corridor (const CaveGenerator *generator, CaveFloor *floor, const CavePlot *plot,
              gboolean locked)
{
  CaveArea near = cave_plot_lane (plot, plot->entry, 1, generator->corridor_width), far = near;
  CaveCell way = cave_side_step (plot->entry);

  far.x += way.x * (plot->corridor.width - 1);
  far.y += way.y * (plot->corridor.height - 1);
  cave_grid_fill (floor->tiles, plot->corridor, CAVE_TILE_OPEN);
  add_gate (floor, far, locked);
  add_gate (floor, near, FALSE);
}

/* Corners cut away, a cross, a ring or four pillars; or plain, if that leaves too few spots. */
static void
carve (CaveSite *site)
{
  CaveArea area = site->area;
  CaveSite middle = *site;
  int pillar = MIN (area.width, area.height) >= 11 ? 2 : 1;
  int pattern = cave_random_below (&site->random, 4);

  middle.area = (CaveArea){ area.x + area.width / 4, area.y + area.height / 4,
                            area.width - area.width / 4 * 2, area.height - area.height / 4 * 2 };

  if (pattern < 2)
    cave_site_cut_corners (site,
                           pattern == 0 ? (guint) cave_random_between (&site->random, 1, 14) : 0xf,
                           area.width / 3, area.height / 3);
  else if (pattern == 2)
    cave_site_cut_corners (&middle, 0xf, pillar, pillar);
  else
    cave_grid_fill (site->floor->tiles,
                    (CaveArea){ area.x + area.width * 3 / 8, area.y + area.height * 3 / 8,
                                area.width - area.width * 3 / 8 * 2,
                                area.height - area.height * 3 / 8 * 2 },
                    CAVE_TILE_WALL);

  if (!cave_furnish_fits (site))
    cave_grid_fill (site->floor->tiles, area, CAVE_TILE_OPEN);
}

static void
fill_room (CaveSite *site, const CavePlot *plot, Locks locks)
{
  const CaveGenerator *generator = site->generator;
  CaveCell middle = cave_cell_at (cave_area_centre (plot->area));

  if (plot->shape == CAVE_SHAPE_CARVED)
    carve (site);

  if (plot->kind == CAVE_ROOM_BATTLE)
    cave_furnish (site,
                  &(CaveBattlePlan){ plot->shape == CAVE_SHAPE_SMALL ? -1 : 1, locks.carrier });
  else if (plot->kind == CAVE_ROOM_TREASURE)
    {
      CaveObject *chest = cave_floor_add (site->floor, CAVE_OBJECT_CHEST, middle);

      chest->locked = locks.chest;
      chest->coins = cave_pick_in_span (&site->random, generator->chest_coins);
      chest->loot = generator->chest_loot;
    }
  else
    cave_floor_add (site->floor, plot->kind == CAVE_ROOM_END ? CAVE_OBJECT_EXIT : CAVE_OBJECT_SPAWN,
                    middle);

  cave_site_add_torches (site);
}

static void
find_entrances (CaveSite *site, const CavePlot *plot)
{
  for (int i = 0; i < CAVE_N_SIDES; i++)
    {
      CaveSide side = (plot->entry + i) % CAVE_N_SIDES;
      CaveArea gate = cave_plot_lane (plot, side, 1, site->generator->corridor_width);

      if (plot->joined >> side & 1)
        site->entrances[site->n_entrances++] = cave_cell_add (
          cave_cell_at (cave_area_centre (gate)), cave_side_step (cave_side_opposite (side)));
    }
}

static void
paint_plot (const CaveGenerator *generator, CaveFloor *floor, const CavePlot *plot,
            CaveRandom random, Locks locks)
{
  CaveSite site = { generator, floor, random, plot->area };

  g_ptr_array_add (floor->rooms, cave_room_new (plot->kind, plot->area));
  cave_grid_fill (floor->tiles, plot->area, CAVE_TILE_OPEN);
  find_entrances (&site, plot);
  fill_room (&site, plot, locks);
}

CaveFloor *
cave_plot_cast (const CavePlot *plot, const CaveGenerator *generator, CaveRandom random)
{
  CaveFloor *cast = cave_record_new (&cave_floor_schema, 0);

  cast->tiles = cave_grid_new (plot->area.width + 2, plot->area.height + 2, CAVE_TILE_WALL);
  for (CaveSide side = 0; side < CAVE_N_SIDES; side++)
    if (plot->joined >> side & 1)
      {
        CaveArea gate = cave_plot_lane (plot, side, 1, generator->corridor_width);

        cave_grid_fill (cast->tiles, gate, CAVE_TILE_OPEN);
        add_gate (cast, gate, FALSE);
      }

  paint_plot (generator, cast, plot, random, (Locks){ FALSE });
  return cast;
}

void
cave_rooms_paint (const CaveCommission *commission, CaveFloor *floor)
{
  const CaveGenerator *generator = commission->generator;
  CaveRandom random = cave_random_new (commission->seed, STREAM_PLAN);
  g_autoptr (GArray) plots = cave_plan_rooms (generator, &random);
  g_autofree Locks *locks = deal_locks (generator, plots, commission->seed);
  CaveArea bounds = { 0, 0, 1, 1 };

  for (guint i = 0; i < plots->len; i++)
    bounds = cave_area_union (bounds, cave_area_grown (g_array_index (plots, CavePlot, i).area, 1));

  floor->tiles = cave_grid_new (bounds.width, bounds.height, CAVE_TILE_WALL);

  for (guint i = 1; i < plots->len; i++)
    add_corridor (generator, floor, &g_array_index (plots, CavePlot, i), locks[i].door);

  for (guint i = 0; i < plots->len; i++)
    paint_plot (generator, floor, &g_array_index (plots, CavePlot, i),
                cave_random_new (commission->seed, STREAM_FIRST_ROOM + i), locks[i]);
}
