/* Going off to a playtest, and showing afterwards where it went. */
#include "app/editor/editor-view-private.h"

#include <glib/gi18n.h>

#include "app/common/toasts.h"
#include "app/common/widgets.h"
#include "edit/identity.h"

void
cave_editor_playtest (CaveEditorView *self)
{
  self->starts_at_cursor = FALSE;
  cave_go (GTK_WIDGET (self), &(CaveDestination){ CAVE_PLACE_PLAYTEST });
}

static void
play_from_cursor (CaveEditorView *self)
{
  const CaveFloor *floor = cave_workspace_get_preview (self->workspace);

  if (floor != NULL && cave_floor_is_blocked (floor, cave_canvas_get_cursor (self->canvas)))
    {
      cave_show_toast (self, cave_toast_new (_ ("Point at an open tile, and press Shift+F5")));
      return;
    }

  self->starts_at_cursor = floor != NULL;
  cave_go (GTK_WIDGET (self), &(CaveDestination){ CAVE_PLACE_PLAYTEST });
}

void
cave_editor_playtest_from_cursor (CaveEditorView *self)
{
  cave_editor_after_preview (self, play_from_cursor);
}

static void
move_spawn_to_cursor (CaveEditorView *self, CaveDungeon *dungeon, int number)
{
  CaveFloor *floor = cave_record_copy (cave_workspace_wait_for_preview (self->workspace));
  CaveObject *spawn = cave_floor_find (floor, CAVE_OBJECT_SPAWN);
  CaveCell cell = cave_canvas_get_cursor (self->canvas);

  if (spawn != NULL)
    spawn->cell = cell;
  else
    cave_floor_add (floor, CAVE_OBJECT_SPAWN, cell);

  cave_record_free (dungeon->floors->pdata[number - 1]);
  dungeon->floors->pdata[number - 1] = floor;
}

CaveDungeon *
cave_editor_view_plan_playtest (CaveEditorView *self, int *floor, guint64 *seed)
{
  CaveDungeon *dungeon = cave_record_copy (cave_document_get_dungeon (self->document));

  *floor = cave_workspace_get_floor_number (self->workspace);
  *seed = cave_workspace_get_preview_seed (self->workspace);
  if (self->starts_at_cursor)
    move_spawn_to_cursor (self, dungeon, *floor);

  return dungeon;
}

GPtrArray *
cave_editor_view_begin_trail (CaveEditorView *self)
{
  cave_editor_hide_trail (self);
  g_clear_pointer (&self->played, g_array_unref);
  self->played = cave_identify_floors (self->workspace);
  return self->trail = cave_path_log_new ();
}

static char *
describe_harm (const CaveLeg *leg)
{
  if (leg->deaths > 0)
    return g_strdup_printf (
      ngettext ("%.0f damage, %d death", "%.0f damage, %d deaths", (gulong) leg->deaths),
      leg->damage, leg->deaths);

  return leg->damage > 0 ? g_strdup_printf (_ ("%.0f damage"), leg->damage)
                         : g_strdup (_ ("unhurt"));
}

void
cave_editor_trail_update (CaveEditorView *self)
{
  int number = cave_workspace_get_floor_number (self->workspace);
  const CaveLeg *leg = self->trail != NULL ? cave_path_log_find (self->trail, number) : NULL;
  g_autofree char *time = NULL;
  g_autofree char *harm = NULL;

  if (leg != NULL && !cave_is_same_floor (self->workspace, self->played))
    leg = NULL;

  cave_canvas_show_leg (self->canvas, leg);
  gtk_widget_set_visible (self->trail_bar, leg != NULL);
  if (leg == NULL)
    return;

  time = cave_format_ticks (leg->ticks);
  harm = describe_harm (leg);
  cave_label_printf (self->trail_label, _ ("Last playtest here: %s, %s"), time, harm);
}

void
cave_editor_hide_trail (CaveEditorView *self)
{
  g_clear_pointer (&self->trail, g_ptr_array_unref);
  cave_editor_trail_update (self);
}

void
cave_editor_view_end_playtest (CaveEditorView *self)
{
  cave_editor_trail_update (self);
}
