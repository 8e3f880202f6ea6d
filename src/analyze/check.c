#include "analyze/check.h"

#include <glib/gi18n.h>

#include "analyze/reach.h"
#include "run/run.h"

static void
check_exits (const CaveFloor *floor, int number, const CaveFlood *reach, GPtrArray *problems)
{
  g_autoptr (GPtrArray) lost = g_ptr_array_new ();
  gboolean can_leave = FALSE;

  for (guint i = 0; i < floor->objects->len; i++)
    {
      CaveObject *object = floor->objects->pdata[i];

      if (object->type != CAVE_OBJECT_EXIT)
        continue;

      if (cave_flood_distance (reach, object->cell) != CAVE_UNREACHED)
        can_leave = TRUE;
      else
        g_ptr_array_add (lost, object);
    }

  for (guint i = 0; i < lost->len; i++)
    cave_problems_add (problems, can_leave ? CAVE_SEVERITY_WARNING : CAVE_SEVERITY_ERROR,
                       "exit-unreachable", number, ((CaveObject *) lost->pdata[i])->cell,
                       _ ("This exit cannot be reached from the spawn"));
}

/* Shots cross lava, so only walls put an enemy beyond harm. */
static CaveGrid *
drain_lava (const CaveGrid *grid)
{
  CaveGrid *drained = cave_grid_copy (grid);

  for (gsize i = 0; i < cave_grid_count (grid); i++)
    if (drained->tiles[i] == CAVE_TILE_LAVA)
      drained->tiles[i] = CAVE_TILE_OPEN;

  return drained;
}

static void
check_seal (const CaveFloor *floor, int number, CaveCell spawn, GPtrArray *problems)
{
  g_autoptr (CaveGrid) drained = drain_lava (floor->tiles);
  g_autoptr (CaveFlood) in_range = cave_flood_new_from (drained, spawn);
  int spare = cave_floor_count (floor, CAVE_OBJECT_ENEMY) - cave_floor_kills_to_open (floor);

  for (guint i = 0; i < floor->objects->len; i++)
    {
      const CaveObject *object = floor->objects->pdata[i];

      if (object->type == CAVE_OBJECT_ENEMY &&
          cave_flood_distance (in_range, object->cell) == CAVE_UNREACHED && spare-- == 0)
        cave_problems_add (problems, CAVE_SEVERITY_ERROR, "enemy-unreachable", number, object->cell,
                           _ ("Too many enemies are walled off for the exits ever to open"));
    }
}

/* A generated floor needs none of this: every one can be finished. */
static void
check_painted_floor (const CaveFloor *floor, int number, const CaveRules *rules,
                     GPtrArray *problems)
{
  const CaveObject *spawn = cave_floor_find (floor, CAVE_OBJECT_SPAWN);
  g_autoptr (CaveFlood) reach = NULL;

  if (spawn == NULL || cave_grid_is (floor->tiles, spawn->cell, CAVE_TILES_SOLID))
    return;

  reach = cave_reach_from (floor->tiles, spawn->cell, rules);
  check_exits (floor, number, reach, problems);
  if (floor->exit_kills > 0)
    check_seal (floor, number, spawn->cell, problems);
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
  GPtrArray *problems = cave_problems_new ();

  cave_run_find_problems (dungeon, catalogue, problems);
  for (int number = 1; number <= (int) dungeon->floors->len; number++)
    {
      const CaveFloor *floor = cave_dungeon_floor (dungeon, number);

      if (floor->tiles != NULL)
        check_painted_floor (floor, number, catalogue->rules, problems);
    }

  g_ptr_array_sort (problems, compare_floors);
  return problems;
}

void
cave_check_add_warnings (GPtrArray *problems, const GPtrArray *warnings)
{
  for (guint i = 0; i < warnings->len; i++)
    cave_problems_add (problems, CAVE_SEVERITY_WARNING, "unknown-key", 0, CAVE_NOWHERE, "%s",
                       (const char *) warnings->pdata[i]);
}
