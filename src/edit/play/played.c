#include "edit/play/played.h"

#include "generate/templates/trial.h"

CaveDungeon *
cave_played_dungeon_new (CaveWorkspace *workspace)
{
  const CaveDungeon *dungeon = cave_workspace_get_dungeon (workspace);
  const CaveTemplate *template = cave_workspace_get_template (workspace);
  CaveDungeon *copy;

  if (template != NULL)
    return cave_trial_dungeon_new (dungeon, template, cave_workspace_get_preview_seed (workspace));

  copy = cave_record_copy (dungeon);
  cave_workspace_isolate_flow (workspace,
                               cave_dungeon_floor (copy, cave_played_number (workspace)));
  return copy;
}

int
cave_played_number (CaveWorkspace *workspace)
{
  return cave_workspace_get_template (workspace) != NULL
           ? 1
           : cave_workspace_get_floor_number (workspace);
}

CaveCell
cave_played_offset (CaveWorkspace *workspace)
{
  int margin = cave_workspace_get_template (workspace) != NULL ? CAVE_TRIAL_MARGIN : 0;

  return cave_cell (margin, margin);
}

CaveFloor *
cave_played_floor_new (CaveWorkspace *workspace, const CaveDungeon *played)
{
  const CaveFloor *floor = cave_workspace_get_template (workspace) != NULL
                             ? cave_dungeon_floor (played, 1)
                             : cave_workspace_get_preview (workspace);

  return floor != NULL ? cave_record_copy (floor) : NULL;
}
