/* Adding, removing and ordering floors, and going from one to the next. */
#include "app/editor/editor-view-private.h"

void
cave_editor_add_painted (CaveEditorView *self, int view)
{
  cave_workspace_add_floor (self->workspace, view == CAVE_VIEW_SIDE ? cave_floor_new_course ()
                                                                    : cave_floor_new_room ());
}

void
cave_editor_add_generated (CaveEditorView *self, int type)
{
  cave_workspace_add_floor (self->workspace, cave_floor_new_generated ((CaveGeneratorType) type));
}

void
cave_editor_duplicate_floor (CaveEditorView *self)
{
  cave_workspace_add_floor (self->workspace,
                            cave_record_copy (cave_workspace_get_floor (self->workspace)));
}

void
cave_editor_remove_floor (CaveEditorView *self)
{
  cave_document_remove (self->document, cave_document_get_dungeon (self->document), "floors",
                        cave_workspace_get_floor (self->workspace));
}

void
cave_editor_move_floor (CaveEditorView *self, int by)
{
  int index = cave_workspace_get_floor_number (self->workspace) - 1;

  cave_document_move (self->document, cave_document_get_dungeon (self->document), "floors",
                      (guint) index, (guint) (index + by));
}

void
cave_editor_step_floor (CaveEditorView *self, int by)
{
  cave_workspace_go_to_floor (self->workspace,
                              cave_workspace_get_floor_number (self->workspace) + by);
}
