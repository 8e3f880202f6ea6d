#include "app/editor/actions/playtest-launcher.h"

#include <glib/gi18n.h>

#include "app/common/navigation.h"
#include "app/common/toasts.h"
#include "edit/play/played.h"

struct _CavePlaytestLauncher
{
  GtkWidget *view;
  CaveWorkspace *workspace;
  CaveCanvas *canvas;
  const CavePlaySetup *setup;
  gboolean starts_at_cursor;
};

static void
play_from_spawn (gpointer owner)
{
  CavePlaytestLauncher *self = owner;

  self->starts_at_cursor = FALSE;
  cave_go (self->view, &(CaveDestination){ CAVE_PLACE_PLAYTEST });
}

static void
play_from_cursor (gpointer owner)
{
  CavePlaytestLauncher *self = owner;
  const CaveFloor *floor = cave_workspace_get_preview (self->workspace);

  if (floor != NULL && cave_floor_is_blocked (floor, cave_canvas_get_cursor (self->canvas)))
    {
      cave_show_toast (self->view,
                       cave_toast_new (_ ("Point at an open tile, and press Shift+F5")));
      return;
    }

  self->starts_at_cursor = floor != NULL;
  cave_go (self->view, &(CaveDestination){ CAVE_PLACE_PLAYTEST });
}

static void
move_spawn_to_cursor (CavePlaytestLauncher *self, CaveDungeon *dungeon, int number)
{
  CaveFloor *floor;
  CaveObject *spawn;
  CaveCell cell =
    cave_cell_add (cave_canvas_get_cursor (self->canvas), cave_played_offset (self->workspace));

  cave_workspace_wait_for_preview (self->workspace);
  floor = cave_played_floor_new (self->workspace, dungeon);
  spawn = cave_floor_find (floor, CAVE_OBJECT_SPAWN);
  if (spawn != NULL)
    spawn->cell = cell;
  else
    cave_floor_add (floor, CAVE_OBJECT_SPAWN, cell);

  cave_record_free (dungeon->floors->pdata[number - 1]);
  dungeon->floors->pdata[number - 1] = floor;
}

CaveDungeon *
cave_playtest_launcher_plan (CavePlaytestLauncher *self, int *floor, guint64 *seed)
{
  CaveDungeon *dungeon = cave_played_dungeon_new (self->workspace);

  *floor = cave_played_number (self->workspace);
  *seed = cave_workspace_get_preview_seed (self->workspace);
  if (self->starts_at_cursor)
    move_spawn_to_cursor (self, dungeon, *floor);

  cave_play_setup_apply (self->setup, self->workspace, dungeon);
  return dungeon;
}

CavePlaytestLauncher *
cave_playtest_launcher_new (CaveEditorActions *actions, CaveCanvas *canvas,
                            const CavePlaySetup *setup)
{
  static const CaveEditorAction table[] = {
    { "playtest", NULL, play_from_spawn },
    { "playtest-from-cursor", NULL, play_from_cursor, .needs_preview = TRUE },
  };
  CavePlaytestLauncher *self = g_new (CavePlaytestLauncher, 1);

  *self = (CavePlaytestLauncher){ cave_editor_actions_get_view (actions),
                                  cave_editor_actions_get_workspace (actions), canvas, setup };
  cave_editor_actions_add (actions, table, G_N_ELEMENTS (table), self);
  return self;
}
