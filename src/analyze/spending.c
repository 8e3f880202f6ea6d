#include "analyze/spending.h"

#include <glib/gi18n.h>

#include "analyze/lock-order.h"

static void
report_waste (const CaveLockMap *map, int ruinous, int number, GPtrArray *problems)
{
  cave_problems_add (problems, CAVE_SEVERITY_WARNING, "key-wasted", number,
                     map->locks[ruinous].cell, "%s",
                     map->locks[ruinous].is_chest
                       ? _ ("A key spent on this chest can leave none for the way to the exit")
                       : _ ("A key spent on this door can leave none for the way to the exit"));
}

static void
report_no_order (const CaveFloor *floor, int number, const CaveReach *reach, GPtrArray *problems)
{
  for (guint i = 0; i < floor->objects->len; i++)
    {
      const CaveObject *object = floor->objects->pdata[i];

      if (cave_object_is_way_out (object) && cave_flood_has (reach->flood, object->cell))
        cave_problems_add (problems, CAVE_SEVERITY_ERROR, "exit-unreachable", number, object->cell,
                           _ ("In no order of opening the locks do the keys last to this exit"));
    }
}

void
cave_check_spending (const CaveFloor *floor, int number, const CaveReach *reach, CavePurse *purse,
                     CaveKeyCounter *counter, GPtrArray *problems)
{
  g_auto (CaveLockMap) map = { 0 };
  CaveLockVerdict best = { FALSE }, worst;
  CavePurse arrival = *purse;

  purse->most = purse->fewest = reach->keys_left;
  if (!reach->is_cut_short && cave_reach_has_exit (reach, floor) &&
      cave_lock_map_init (&map, floor, reach, counter))
    best = cave_lock_order_solve (&map, arrival.most);

  if (best.is_decided && !best.can_leave)
    report_no_order (floor, number, reach, problems);
  if (!best.is_decided || !best.can_leave)
    return;

  worst = arrival.fewest < arrival.most ? cave_lock_order_solve (&map, arrival.fewest) : best;
  if (worst.is_decided && !worst.can_leave)
    cave_problems_add (problems, CAVE_SEVERITY_WARNING, "key-wasted", arrival.lost_floor,
                       arrival.lost_cell,
                       _ ("A key spent here can leave none for the way out of floor %d"), number);
  if (!worst.is_decided || !worst.can_leave)
    worst = best;

  if (worst.ruinous >= 0)
    report_waste (&map, worst.ruinous, number, problems);

  purse->most = MIN (purse->most, best.most_left);
  purse->fewest = MIN (purse->most, worst.fewest_left);
  if (worst.fewest_left < worst.most_left && worst.needless >= 0)
    *purse = (CavePurse){ purse->most, purse->fewest, number, map.locks[worst.needless].cell };
  else if (purse->lost_floor == 0)
    purse->fewest = purse->most;
}
