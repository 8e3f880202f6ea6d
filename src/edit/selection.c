#include "edit/selection.h"

#include "edit/areas.h"

CaveArea
cave_selection_area (CaveWorkspace *workspace)
{
  const CaveSelection *selection = cave_workspace_get_selection (workspace);
  const CaveGrid *tiles = cave_workspace_get_floor (workspace)->tiles;
  CaveArea area = selection->area;

  if (selection->object != NULL)
    area = cave_object_area (selection->object);
  else if (selection->room != NULL)
    area = cave_area_grown (selection->room->area, 1);

  return tiles != NULL ? cave_area_overlap (area, cave_grid_area (tiles)) : (CaveArea){ 0 };
}

char *
cave_selection_copy (CaveWorkspace *workspace)
{
  CaveArea area = cave_selection_area (workspace);
  g_autoptr (CaveFloor) clip = NULL;

  if (cave_area_is_empty (area))
    return NULL;

  clip = cave_clip_new (cave_workspace_get_floor (workspace), area);
  return cave_clip_to_text (clip, cave_workspace_get_dungeon (workspace));
}

void
cave_selection_delete (CaveWorkspace *workspace)
{
  CaveDocument *document = cave_workspace_get_document (workspace);
  const CaveSelection *selection = cave_workspace_get_selection (workspace);
  CaveFloor *floor = cave_workspace_get_floor (workspace);

  if (selection->object != NULL)
    cave_document_remove (document, floor, "objects", selection->object);
  else if (selection->room != NULL)
    cave_document_remove (document, floor, "rooms", selection->room);
  else if (!cave_area_is_empty (selection->area))
    cave_edit_clear (document, floor, selection->area);
}

void
cave_selection_cut (CaveWorkspace *workspace)
{
  CaveArea area = cave_selection_area (workspace);

  if (cave_workspace_get_selection (workspace)->object != NULL)
    cave_selection_delete (workspace);
  else if (!cave_area_is_empty (area))
    cave_edit_clear (cave_workspace_get_document (workspace), cave_workspace_get_floor (workspace),
                     area);
}

void
cave_selection_turn (CaveWorkspace *workspace, CaveTurn turn)
{
  const CaveDungeon *stamp = cave_workspace_get_stamp (workspace);
  CaveArea area = cave_selection_area (workspace);

  if (stamp != NULL && cave_workspace_get_tool (workspace)->type == CAVE_TOOL_STAMP)
    {
      CaveDungeon *turned = cave_record_copy (stamp);

      cave_clip_turn (cave_dungeon_floor (turned, 1), turn);
      cave_workspace_set_stamp (workspace, turned);
    }
  else if (!cave_area_is_empty (area))
    {
      area = cave_edit_turn (cave_workspace_get_document (workspace),
                             cave_workspace_get_floor (workspace), area, turn);
      cave_workspace_select (workspace, (CaveSelection){ .area = area });
    }
}
