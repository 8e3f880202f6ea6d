#include "app/editor/actions/floor-actions.h"

#include <glib/gi18n.h>

#include "app/common/file-choosers.h"
#include "app/common/navigation.h"
#include "app/common/toasts.h"
#include "dungeon/reconcile.h"
#include "edit/templates/templates.h"
#include "edit/templates/whole-floor.h"

static int
count_floors (CaveWorkspace *workspace)
{
  return (int) cave_workspace_get_dungeon (workspace)->floors->len;
}

static gboolean
has_room (CaveWorkspace *workspace)
{
  return count_floors (workspace) < CAVE_MOST_FLOORS;
}

static gboolean
can_duplicate (CaveWorkspace *workspace)
{
  return cave_editor_shows_a_floor (workspace) && has_room (workspace);
}

static gboolean
has_others (CaveWorkspace *workspace)
{
  return cave_editor_shows_a_floor (workspace) && count_floors (workspace) > 1;
}

static gboolean
has_earlier (CaveWorkspace *workspace)
{
  return cave_editor_shows_a_floor (workspace) && cave_workspace_get_floor_number (workspace) > 1;
}

static gboolean
has_later (CaveWorkspace *workspace)
{
  return cave_editor_shows_a_floor (workspace) &&
         cave_workspace_get_floor_number (workspace) < count_floors (workspace);
}

static void
add_painted (gpointer workspace, int view)
{
  cave_workspace_add_floor (workspace, view == CAVE_VIEW_SIDE ? cave_floor_new_course ()
                                                              : cave_floor_new_room ());
}

static void
add_generated (gpointer workspace, int type)
{
  cave_workspace_add_floor (workspace, cave_floor_new_generated ((CaveGeneratorType) type));
}

static void
duplicate_floor (gpointer workspace)
{
  cave_workspace_add_floor (workspace, cave_record_copy (cave_workspace_get_floor (workspace)));
}

static void
remove_floor (gpointer workspace)
{
  cave_document_remove (cave_workspace_get_document (workspace),
                        cave_workspace_get_dungeon (workspace), "floors",
                        cave_workspace_get_floor (workspace));
}

static void
move_floor (gpointer workspace, int by)
{
  int index = cave_workspace_get_floor_number (workspace) - 1;

  cave_document_move (cave_workspace_get_document (workspace),
                      cave_workspace_get_dungeon (workspace), "floors", (guint) index,
                      (guint) (index + by));
}

static void
step_floor (gpointer workspace, int by)
{
  cave_workspace_go_to_floor (workspace, cave_workspace_get_floor_number (workspace) + by);
}

static void
import_map (gpointer view, const char *path)
{
  cave_go (view, &(CaveDestination){ CAVE_PLACE_IMPORT, .source = path });
}

static void
choose_map (gpointer view)
{
  cave_choose_file_to_read (view, _ ("Import a Tiled Map"), CAVE_FILE_DUNGEON_OR_MAP, import_map);
}

void
cave_floor_actions_add (CaveEditorActions *actions)
{
  static const CaveEditorAction table[] = {
    { "add-painted-floor", has_room, NULL, add_painted, CAVE_VIEW_TOP_DOWN },
    { "add-side-floor", has_room, NULL, add_painted, CAVE_VIEW_SIDE },
    { "add-generated-floor", has_room, NULL, add_generated, CAVE_GENERATOR_CAVE },
    { "add-rooms-floor", has_room, NULL, add_generated, CAVE_GENERATOR_ROOMS },
    { "add-arena-floor", has_room, NULL, add_generated, CAVE_GENERATOR_ARENA },
    { "add-flow-floor", has_room, NULL, add_generated, CAVE_GENERATOR_FLOW },
    { "add-ledges-floor", has_room, NULL, add_generated, CAVE_GENERATOR_LEDGES },
    { "duplicate-floor", can_duplicate, duplicate_floor },
    { "remove-floor", has_others, remove_floor },
    { "move-floor-earlier", has_earlier, NULL, move_floor, -1 },
    { "move-floor-later", has_later, NULL, move_floor, 1 },
    { "previous-floor", has_earlier, NULL, step_floor, -1 },
    { "next-floor", has_later, NULL, step_floor, 1 },
  };
  static const CaveEditorAction import = { "import-tiled", has_room, choose_map };

  cave_editor_actions_add (actions, table, G_N_ELEMENTS (table),
                           cave_editor_actions_get_workspace (actions));
  cave_editor_actions_add (actions, &import, 1, cave_editor_actions_get_view (actions));
}

void
cave_floor_actions_adopt (CaveEditorActions *actions, CaveDungeon *from)
{
  CaveWorkspace *workspace = cave_editor_actions_get_workspace (actions);
  g_autoptr (GError) error = NULL;

  cave_dungeon_reconcile (from, cave_workspace_get_dungeon (workspace));
  cave_reconcile_templates (from, cave_workspace_get_dungeon (workspace));
  if (!cave_edit_adopt_floor (workspace, from, &error))
    cave_show_toast (cave_editor_actions_get_view (actions), cave_toast_new ("%s", error->message));
}
