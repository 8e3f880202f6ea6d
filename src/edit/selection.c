#include "edit/selection.h"

#include "edit/areas.h"
#include "edit/objects/group.h"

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

gboolean
cave_selection_take_objects (CaveWorkspace *workspace)
{
  const CaveFloor *floor = cave_workspace_get_floor (workspace);
  CaveArea area = cave_selection_area (workspace);
  g_autoptr (GPtrArray) group = g_ptr_array_new ();

  if (cave_area_is_empty (area) || cave_workspace_get_selection (workspace)->object != NULL)
    g_ptr_array_extend (group, floor->objects, NULL, NULL);
  else
    cave_group_add_within (group, floor, area);

  if (group->len > 0)
    cave_workspace_select (workspace, cave_selection_of_group (group));

  return group->len > 0;
}

void
cave_selection_take_alike (CaveWorkspace *workspace)
{
  const CaveSelection *selection = cave_workspace_get_selection (workspace);
  g_autoptr (GPtrArray) group = g_ptr_array_new ();

  if (selection->object != NULL)
    g_ptr_array_add (group, selection->object);
  else if (selection->group != NULL)
    g_ptr_array_extend (group, (GPtrArray *) selection->group, NULL, NULL);

  cave_group_add_alike (group, cave_workspace_get_floor (workspace));
  cave_workspace_select (workspace, cave_selection_of_group (group));
}

/* What was last copied, by which a paste can tell where it came from. */
typedef struct
{
  gconstpointer floor;
  guint64 hash;
} Copied;

char *
cave_selection_copy (CaveWorkspace *workspace)
{
  CaveArea area = cave_selection_area (workspace);
  g_autoptr (CaveFloor) clip = NULL;
  Copied *copied;

  if (cave_area_is_empty (area))
    return NULL;

  clip = cave_clip_new (cave_workspace_get_floor (workspace), area);
  copied = g_new (Copied, 1);
  *copied = (Copied){ cave_workspace_get_floor (workspace), cave_record_hash (clip) };
  g_object_set_data_full (G_OBJECT (workspace), "copied", copied, g_free);
  cave_workspace_set_loose_ends (workspace, NULL);
  return cave_clip_to_text (clip, cave_workspace_get_dungeon (workspace));
}

void
cave_selection_paste (CaveWorkspace *workspace, CaveDungeon *stamp)
{
  const Copied *copied = g_object_get_data (G_OBJECT (workspace), "copied");
  gboolean is_own =
    copied != NULL && copied->hash == cave_record_hash (cave_dungeon_floor (stamp, 1));

  cave_workspace_set_stamp (workspace, stamp, is_own ? copied->floor : NULL);
}

static void
remove_group (CaveDocument *document, CaveFloor *floor, const GPtrArray *group)
{
  g_autoptr (GHashTable) members = cave_group_new_set (group);

  cave_document_begin (document);
  for (guint i = floor->objects->len; i > 0; i--)
    if (g_hash_table_contains (members, floor->objects->pdata[i - 1]))
      cave_document_remove (document, floor, "objects", floor->objects->pdata[i - 1]);
  cave_document_end (document);
}

void
cave_selection_delete (CaveWorkspace *workspace)
{
  CaveDocument *document = cave_workspace_get_document (workspace);
  const CaveSelection *selection = cave_workspace_get_selection (workspace);
  CaveFloor *floor = cave_workspace_get_floor (workspace);

  if (selection->object != NULL)
    cave_document_remove (document, floor, "objects", selection->object);
  else if (selection->group != NULL)
    remove_group (document, floor, selection->group);
  else if (selection->room != NULL)
    cave_document_remove (document, floor, "rooms", selection->room);
  else if (!cave_area_is_empty (selection->area))
    cave_edit_clear (document, floor, selection->area);
}

void
cave_selection_cut (CaveWorkspace *workspace)
{
  CaveArea area = cave_selection_area (workspace);

  cave_workspace_set_loose_ends (workspace,
                                 cave_loose_ends_new (cave_workspace_get_floor (workspace), area));
  if (cave_workspace_get_selection (workspace)->object != NULL)
    cave_selection_delete (workspace);
  else if (!cave_area_is_empty (area))
    cave_edit_clear (cave_workspace_get_document (workspace), cave_workspace_get_floor (workspace),
                     area);
}

/* What the last turn began from, for the next to begin there again. */
typedef struct
{
  guint gesture;
  gconstpointer floor;
  CaveArea source, result;
  CaveFloor *clip;
} Turning;

static void
free_turning (gpointer data)
{
  cave_record_free (((Turning *) data)->clip);
  g_free (data);
}

static Turning *
get_turning (CaveWorkspace *workspace)
{
  if (g_object_get_data (G_OBJECT (workspace), "turning") == NULL)
    g_object_set_data_full (G_OBJECT (workspace), "turning", g_new0 (Turning, 1), free_turning);

  return g_object_get_data (G_OBJECT (workspace), "turning");
}

static void
turn_area (CaveWorkspace *workspace, CaveArea area, CaveTurn turn)
{
  CaveDocument *document = cave_workspace_get_document (workspace);
  CaveFloor *floor = cave_workspace_get_floor (workspace);
  Turning *turning = get_turning (workspace);

  if (floor != turning->floor || !cave_area_equal (area, turning->result))
    turning->gesture = 0;

  if (cave_document_prolong (document, &turning->gesture))
    cave_document_revert (document);
  else
    {
      cave_record_free (turning->clip);
      *turning = (Turning){ turning->gesture, floor, area, .clip = cave_clip_new (floor, area) };
    }

  cave_floor_turn (turning->clip, turn);
  turning->result = cave_edit_replace (document, floor, turning->source, turning->clip);
  cave_document_end (document);
  cave_workspace_select (workspace, (CaveSelection){ .area = turning->result });
}

static gboolean
fits_when_turned (const CaveGrid *tiles, CaveArea area, CaveTurn turn)
{
  return turn == CAVE_FLIP_ACROSS || turn == CAVE_FLIP_DOWN ||
         cave_area_equal (area, cave_grid_area (tiles)) ||
         (area.height <= tiles->width && area.width <= tiles->height);
}

gboolean
cave_selection_turn (CaveWorkspace *workspace, CaveTurn turn)
{
  const CaveDungeon *stamp = cave_workspace_get_stamp (workspace);
  CaveArea area = cave_selection_area (workspace);

  if (stamp != NULL && cave_workspace_get_tool (workspace)->type == CAVE_TOOL_STAMP)
    {
      CaveDungeon *turned = cave_record_copy (stamp);

      cave_floor_turn (cave_dungeon_floor (turned, 1), turn);
      cave_workspace_set_stamp (workspace, turned, cave_workspace_get_stamp_origin (workspace));
    }
  else if (cave_area_is_empty (area) ||
           !fits_when_turned (cave_workspace_get_floor (workspace)->tiles, area, turn))
    return FALSE;
  else
    turn_area (workspace, area, turn);

  return TRUE;
}
