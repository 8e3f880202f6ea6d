#include "analyze/check.h"

#include <glib/gi18n.h>

#include "analyze/rooms.h"
#include "analyze/spending.h"
#include "base/abandon.h"
#include "run/run.h"
#include "sim/physics.h"

static void
report_exit (const CaveFloor *floor, int number, const CaveObject *exit, CaveSeverity severity,
             GPtrArray *problems)
{
  cave_problems_add (
    problems, severity, "exit-unreachable", number, exit->cell, "%s",
    cave_floor_count (floor, CAVE_OBJECT_DOOR) > 0
      ? _ ("This exit cannot be reached from the spawn with the keys that there are")
      : _ ("This exit cannot be reached from the spawn"));
}

static void
check_exits (const CaveFloor *floor, int number, const CaveReach *reach, GPtrArray *problems)
{
  g_autoptr (GPtrArray) lost = g_ptr_array_new ();
  gboolean can_leave = FALSE;

  for (guint i = 0; i < floor->objects->len; i++)
    {
      CaveObject *object = floor->objects->pdata[i];

      if (!cave_object_is_way_out (object))
        continue;

      if (cave_flood_has (reach->flood, object->cell))
        can_leave = TRUE;
      else
        g_ptr_array_add (lost, object);
    }

  for (guint i = 0; i < lost->len; i++)
    {
      const CaveObject *exit = lost->pdata[i];

      if (reach->is_cut_short)
        cave_problems_add (problems, CAVE_SEVERITY_WARNING, "exit-undecided", number, exit->cell,
                           _ ("The floor is too large to tell whether this exit can be reached"));
      else
        report_exit (floor, number, exit, can_leave ? CAVE_SEVERITY_WARNING : CAVE_SEVERITY_ERROR,
                     problems);
    }
}

/* What starts in lava or in a wall has been reported as that. A checkpoint cannot count on cover,
 * which may be gone by the time that it is needed. */
static void
check_falls (const CaveFloor *floor, int number, const CaveGrid *terrain, GPtrArray *problems)
{
  g_autoptr (CaveGrid) bare = cave_floor_copy_terrain (floor);

  for (guint i = 0; i < floor->objects->len; i++)
    {
      const CaveObject *object = floor->objects->pdata[i];
      gboolean is_start = cave_object_is_start (object);
      CaveCell end = object->cell;

      if ((!is_start && object->type != CAVE_OBJECT_ENEMY) || cave_floor_is_blocked (floor, end) ||
          cave_fall_straight (floor, object->type == CAVE_OBJECT_CHECKPOINT ? bare : terrain, &end))
        continue;

      cave_problems_add (problems, is_start ? CAVE_SEVERITY_ERROR : CAVE_SEVERITY_WARNING,
                         "deadly-fall", number, object->cell,
                         end.y < floor->tiles->height ? _ ("“%s” is over lava")
                                                      : _ ("“%s” is over a pit"),
                         cave_object_title (object));
    }
}

/* Shots cross lava, so only walls put an enemy beyond harm. */
static void
check_seal (const CaveFloor *floor, int number, const CaveReach *reach, GPtrArray *problems)
{
  g_autoptr (CaveGrid) drained = cave_grid_copy_drained (reach->grid);
  g_autoptr (CaveFlood) in_range = cave_flood_new_from (drained, reach->flood->reached[0]);
  int spare = cave_floor_count (floor, CAVE_OBJECT_ENEMY) - cave_floor_kills_to_open (floor);

  for (guint i = 0; i < floor->objects->len; i++)
    {
      const CaveObject *object = floor->objects->pdata[i];

      CaveCell post = object->cell;

      if (object->type == CAVE_OBJECT_ENEMY && cave_fall_straight (floor, reach->grid, &post) &&
          !cave_flood_has (in_range, post) && spare-- == 0)
        cave_problems_add (problems, CAVE_SEVERITY_ERROR, "enemy-unreachable", number, object->cell,
                           _ ("Too many enemies are walled off for the exits ever to open"));
    }
}

/* Every generated floor can be finished, and needs none of its keys for that. Returns the most keys
 * that it gives. */
static int
check_generated (const CaveFloor *floor, int number, const CaveCatalogue *catalogue,
                 CaveKeyCounter *counter, GPtrArray *problems)
{
  const CaveGenerator *generator = floor->generator;
  const CaveEnemyKind *carrier = cave_map_find (catalogue->enemy_kinds, generator->carrier);
  int carried = generator->locks.high * cave_count_keys (counter, carrier);

  if (generator->locks.high > 0 && carrier != NULL && carried == 0)
    cave_problems_add (problems, CAVE_SEVERITY_ERROR, "generator-unmet", number, CAVE_NOWHERE,
                       _ ("“locks” needs keys, but the “carrier”, “%s”, drops none"),
                       carrier->name);

  return cave_count_keys (counter, floor) > 0 ? CAVE_PLENTY_OF_KEYS : carried;
}

/* Leaves in the purse what the player can leave with. */
static void
check_floor (const CaveFloor *floor, int number, CavePurse *purse, CaveKeyCounter *counter,
             GPtrArray *problems)
{
  const CaveCatalogue *catalogue = cave_key_counter_catalogue (counter);
  g_auto (CaveReach) reach = { 0 };

  if (floor->generator != NULL)
    purse->most += check_generated (floor, number, catalogue, counter, problems);
  if (floor->generator != NULL && (purse->lost_floor == 0 || purse->most >= CAVE_PLENTY_OF_KEYS))
    purse->fewest = purse->most;

  if (!cave_reach_can_start (floor) || cave_is_abandoned ())
    return;

  reach = cave_reach_floor (floor, purse->most, counter,
                            floor->rooms->len > 0 || floor->exit_kills > 0 ? CAVE_SEEK_ALL
                                                                           : CAVE_SEEK_NEEDS);

  if (cave_floor_is_side_on (floor))
    check_falls (floor, number, reach.grid, problems);

  check_exits (floor, number, &reach, problems);
  cave_check_spending (floor, number, &reach, purse, counter, problems);
  cave_check_rooms (floor, number, catalogue, &reach, problems);

  if (floor->exit_kills > 0)
    check_seal (floor, number, &reach, problems);
}

static int
compare_floors (gconstpointer a, gconstpointer b)
{
  return (*(CaveProblem *const *) a)->floor - (*(CaveProblem *const *) b)->floor;
}

GPtrArray *
cave_check_dungeon (const CaveDungeon *dungeon)
{
  g_autoptr (CaveCatalogue) catalogue = cave_catalogue_new (dungeon);
  g_autoptr (CaveKeyCounter) counter = cave_key_counter_new (catalogue);
  GPtrArray *problems = cave_problems_new ();
  CavePurse purse = { 0 };

  cave_run_find_problems (dungeon, catalogue, problems);
  for (int number = 1; number <= (int) dungeon->floors->len; number++)
    check_floor (cave_dungeon_floor (dungeon, number), number, &purse, counter, problems);

  g_ptr_array_sort (problems, compare_floors);
  return problems;
}

CaveReach
cave_check_reach (const CaveDungeon *dungeon, int number, const CaveFloor *painted)
{
  g_autoptr (CaveCatalogue) catalogue = cave_catalogue_new (dungeon);
  g_autoptr (CaveKeyCounter) counter = cave_key_counter_new (catalogue);
  g_autoptr (GPtrArray) ignored = cave_problems_new ();
  CavePurse purse = { 0 };

  for (int before = 1; before < number && cave_floor_find (painted, CAVE_OBJECT_DOOR) != NULL;
       before++)
    check_floor (cave_dungeon_floor (dungeon, before), before, &purse, counter, ignored);

  return cave_reach_floor (painted, purse.most, counter, CAVE_SEEK_ALL);
}

void
cave_check_add_warnings (GPtrArray *problems, const GPtrArray *warnings)
{
  for (guint i = 0; i < warnings->len; i++)
    cave_problems_add (problems, CAVE_SEVERITY_WARNING, "unknown-key", 0, CAVE_NOWHERE, "%s",
                       (const char *) warnings->pdata[i]);
}
