#include "analyze/toys.h"

#include <glib/gi18n.h>

#include "sim/motion/riding.h"

/* A platform may graze a corner. */
#define GRAZE 0.25
/* In tiles: what is looked at along one route, and what is laid for all the toys of a floor. */
#define MOST_LOOKED_AT 16384
#define MOST_LAID (4 * CAVE_LONGEST_SIDE * CAVE_LONGEST_SIDE)

static CaveArea
area_between (const CaveToy *toy, CaveVec from, CaveVec to)
{
  CaveVec first = { MIN (from.x, to.x), MIN (from.y, to.y) };
  CaveVec last = { MAX (from.x, to.x) + cave_object_area (toy->object).width, MAX (from.y, to.y) };

  return cave_area_between (cave_cell_at (first), cave_cell_at (cave_vec (last.x - GRAZE, last.y)));
}

/* The first tile of rock, or beyond the floor, that its top passes through; or CAVE_NOWHERE. */
static CaveCell
find_rock (const CaveFloor *floor, const CaveToy *mover)
{
  int step = (int) (GRAZE * CAVE_TICK_RATE / mover->object->speed);
  int end = MIN (mover->lap, MOST_LOOKED_AT / mover->object->width * step);

  for (int clock = 0; clock < end; clock += step)
    {
      CaveVec place = cave_vec_add (cave_toy_place_at (mover, clock), cave_vec (GRAZE, GRAZE));
      CaveArea area = cave_area_between (
        cave_cell_at (place),
        cave_cell_at (cave_vec (place.x + mover->object->width - 2 * GRAZE, place.y)));

      CAVE_FOREACH_CELL (cell, area)
        if (cave_floor_is_solid (floor, cell))
          return cell;
    }

  return CAVE_NOWHERE;
}

static void
check_mover (const CaveInspection *site, const CaveToy *mover)
{
  CaveCell rock = find_rock (site->floor, mover);

  if (mover->lap == 0)
    cave_inspection_report (site, CAVE_SEVERITY_WARNING, "route-missing", mover->object->cell,
                            _ ("This platform has no route, so it stays where it is"));
  else if (!cave_cell_equal (rock, CAVE_NOWHERE))
    cave_problems_add (
      site->problems, CAVE_SEVERITY_WARNING, "route-blocked", site->number, mover->object->cell,
      _ ("Its route passes through rock at %d, %d, which brushes a rider off"), rock.x, rock.y);
}

void
cave_check_toy (const CaveInspection *site, const CaveObject *object)
{
  const CaveToy *toy =
    site->reach->toys != NULL ? cave_toys_find (site->reach->toys, object) : NULL;

  if (toy != NULL && cave_object_is (object, CAVE_TRAIT_ROUTE))
    check_mover (site, toy);

  if (cave_object_is (object, CAVE_TRAIT_FACES) && cave_conveyor_speed (object) == 0)
    cave_inspection_report (site, CAVE_SEVERITY_WARNING, "conveyor-still", object->cell,
                            _ ("A conveyor runs only left or right, so this one stands still"));
}

/* The speed upwards that it can add to a player's own. */
static double
find_boost (const CaveToy *toy)
{
  return cave_toy_class (toy)->throws || toy->range.height > 1 ? toy->object->speed : 0;
}

/* From its own tiles: how much higher, and further to each side, it may get a player. */
static CaveCell
find_gain (const CaveInspection *site, const CaveToy *toy)
{
  const CaveSideRules *rules = site->catalogue->rules->side;
  double boost = find_boost (toy), gravity = site->floor->gravity;
  double jump = cave_toy_is_ledge (toy) ? rules->jump_speed : 0;
  double run = cave_assume_character (site->catalogue, CAVE_OUTLOOK_HOPEFUL).speed;
  double fling = toy->lap > 0 || cave_conveyor_speed (toy->object) != 0 ? toy->object->speed : 0;

  return cave_cell (
    (int) ceil (run * boost / gravity + fling * fling * rules->air_pull_up / (2 * run)) +
      !cave_toy_is_ledge (toy),
    (int) ceil (boost * (boost + 2 * jump) / (2 * gravity)));
}

/* Returns how many tiles it went over. */
static int
lay_ledges (const CaveFloor *floor, CaveGrid *terrain, CaveArea area, CaveCell gain)
{
  CaveArea grown = { area.x - gain.x, area.y - gain.y, area.width + 2 * gain.x,
                     area.height + gain.y };

  grown = cave_area_overlap (grown, cave_grid_area (floor->tiles));
  CAVE_FOREACH_CELL (cell, grown)
    if (!cave_grid_is (terrain, cell, CAVE_TILES_FOOTING))
      cave_grid_set (terrain, cell, CAVE_TILE_LEDGE);

  return abs (grown.width * grown.height);
}

gboolean
cave_toys_lay_as_ledges (const CaveInspection *site, CaveGrid *terrain)
{
  const CaveToys *toys = site->reach->toys;
  int laid = 0;

  for (int i = 0; toys != NULL && i < toys->count && laid < MOST_LAID; i++)
    {
      const CaveToy *toy = &toys->at[i];
      CaveCell gain = find_gain (site, toy);

      if (toy->lap == 0)
        laid +=
          lay_ledges (site->floor, terrain,
                      cave_toy_is_ledge (toy) ? toy->range : cave_area_grown (toy->range, 1), gain);

      for (int stop = 1; stop < toy->n_stops && laid < MOST_LAID; stop++)
        laid +=
          lay_ledges (site->floor, terrain,
                      area_between (toy, toy->stops[stop - 1].place, toy->stops[stop].place), gain);
    }

  if (laid >= MOST_LAID)
    lay_ledges (site->floor, terrain, cave_grid_area (terrain), cave_cell (0, 0));

  return toys != NULL;
}

gboolean
cave_falls_on_toy (const CaveInspection *site, CaveCell *cell)
{
  const CaveToy *toy = site->reach->toys != NULL
                         ? cave_toys_find_below (site->reach->toys, site->reach->grid, *cell)
                         : NULL;

  if (toy != NULL)
    cell->y = MAX (cell->y, toy->range.y - 1);

  return toy != NULL;
}
