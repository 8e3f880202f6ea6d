#include "pairs.h"

CaveRun *
pairs_start (CaveDungeon *dungeon, CaveView view)
{
  CaveRun *run;

  cave_dungeon_floor (dungeon, 1)->view = view;
  run = kit_start (dungeon);
  cave_run_equip (run, 1, NULL, NULL);
  return run;
}

void
pairs_hold (CaveRun *run, CaveCommand of_first, CaveCommand of_second, int ticks)
{
  for (int tick = 0; tick < ticks; tick++)
    cave_run_step (run, (CaveCommand[]){ of_first, of_second });
}

void
pairs_assert_survives_a_save (const CaveRun *run)
{
  g_autoptr (CaveRun) loaded = kit_save_and_load (run);

  g_assert_cmphex (cave_run_hash (loaded), ==, cave_run_hash (run));
}
