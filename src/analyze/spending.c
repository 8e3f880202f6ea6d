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

void
cave_check_spending (const CaveInspection *site, CaveCoinRange *purse)
{
  const CaveReach *reach = site->reach;
  int number = site->number;
  g_auto (CaveLockMap) map = { 0 };
  CaveLockVerdict best = { FALSE }, worst;
  CaveCoinRange arrival = *purse;

  purse->most = purse->fewest = reach->keys_left;
  if (!reach->is_cut_short && cave_reach_has_exit (reach, site->floor) &&
      cave_lock_map_init (&map, site->floor, reach, site->yields))
    best = cave_lock_order_solve (&map, arrival.most);

  if (!best.is_decided || !best.can_leave)
    return;

  worst = arrival.fewest < arrival.most ? cave_lock_order_solve (&map, arrival.fewest) : best;
  if (worst.is_decided && !worst.can_leave)
    cave_problems_add (site->problems, CAVE_SEVERITY_WARNING, "key-wasted", arrival.lost_floor,
                       arrival.lost_cell,
                       _ ("A key spent here can leave none for the way out of floor %d"), number);
  if (!worst.is_decided || !worst.can_leave)
    worst = best;

  if (worst.ruinous >= 0)
    report_waste (&map, worst.ruinous, number, site->problems);

  purse->most = MIN (purse->most, best.most_left);
  purse->fewest = MIN (purse->most, worst.fewest_left);
  if (worst.fewest_left < worst.most_left && worst.needless >= 0)
    *purse = (CaveCoinRange){ purse->most, purse->fewest, number, map.locks[worst.needless].cell };
  else if (purse->lost_floor == 0)
    purse->fewest = purse->most;
}
