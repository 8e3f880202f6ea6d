/* A Tiled map as a new floor of the open dungeon. */
#include "app/editor/editor-view-private.h"

#include <glib/gi18n.h>

#include "app/common/file-choosers.h"
#include "app/common/toasts.h"
#include "dungeon/reconcile.h"
#include "edit/definitions.h"

static void
import_map (gpointer owner, const char *path)
{
  cave_go (owner, &(CaveDestination){ CAVE_PLACE_IMPORT, .source = path });
}

void
cave_editor_import_map (CaveEditorView *self)
{
  cave_choose_file_to_read (self, _ ("Import a Tiled Map"), CAVE_FILE_DUNGEON_OR_MAP, import_map);
}

const CaveDungeon *
cave_editor_view_get_dungeon (CaveEditorView *self)
{
  return cave_document_get_dungeon (self->document);
}

void
cave_editor_view_add_floor (CaveEditorView *self, CaveDungeon *from)
{
  cave_workspace_release (self->workspace);
  cave_dungeon_reconcile (from, cave_editor_view_get_dungeon (self));
  cave_document_begin (self->document);
  cave_edit_adopt (self->document, from);

  if (!cave_workspace_add_floor (self->workspace, cave_record_copy (cave_dungeon_floor (from, 1))))
    {
      cave_document_revert (self->document);
      cave_show_toast (self, cave_toast_new (_ ("The dungeon has no room for that floor")));
    }

  cave_document_end (self->document);
}
