#include "edit/workspace-private.h"

#include "edit/objects/group.h"

G_DEFINE_FINAL_TYPE (CaveWorkspace, cave_workspace, G_TYPE_OBJECT)

/* Only what is still on the floor stays selected. */
static void
check_selection (CaveWorkspace *self)
{
  CaveSelection *selection = &self->selection;
  const CaveFloor *floor = self->floor;
  const CaveFlow *flow = cave_workspace_get_flow (self);

  if (selection->group != NULL)
    {
      if (cave_group_prune (self->group, floor))
        self->untold |= CAVE_CHANGE_SELECTION;
      *selection = cave_selection_of_group (self->group);
    }

  if (flow == NULL || !(g_ptr_array_find (flow->nodes, selection->in_flow, NULL) ||
                        g_ptr_array_find (flow->links, selection->in_flow, NULL)))
    selection->in_flow = NULL;
  if (selection->object != NULL && !g_ptr_array_find (floor->objects, selection->object, NULL))
    selection->object = NULL;
  if (selection->room != NULL && !g_ptr_array_find (floor->rooms, selection->room, NULL))
    selection->room = NULL;

  if (floor->tiles != NULL)
    selection->area = cave_area_overlap (selection->area, cave_grid_area (floor->tiles));
  else
    *selection = (CaveSelection){ .in_flow = selection->in_flow };
}

/* A place is as a document has it. For a template that is gone, the floor last shown stands in. */
static void
show_place (CaveWorkspace *self, int place, CaveChanges changes)
{
  const CaveDungeon *dungeon = cave_workspace_get_dungeon (self);
  gboolean is_template = place < 0 && -place <= (int) dungeon->templates->len;
  int number = CLAMP (place < 0 ? self->floor_number : place, 1, (int) dungeon->floors->len);
  CaveFloor *floor =
    is_template ? dungeon->templates->pdata[-place - 1] : dungeon->floors->pdata[number - 1];
  gboolean is_same_floor = floor == self->floor;
  const char *tool_name = self->tool.name;

  if (!is_same_floor || self->floor_number != number)
    changes |= CAVE_CHANGE_FLOOR;

  if (!is_same_floor)
    {
      self->selection = (CaveSelection){ NULL };
      self->has_line_start = FALSE;
      self->flow_index = 0;
    }

  self->floor = floor;
  self->floor_number = number;
  self->is_template = is_template;
  cave_document_set_place (self->document, is_template ? place : number);
  check_selection (self);
  cave_workspace_check_tool (self);
  cave_workspace_order_preview (self, is_same_floor);
  cave_workspace_announce (self,
                           self->tool.name != tool_name ? changes | CAVE_CHANGE_TOOL : changes);
}

static void
note_settings_of_selection (CaveWorkspace *self)
{
  const GPtrArray *group = self->selection.group;

  if (self->selection.object != NULL)
    cave_last_settings_note (self->last_settings, self->selection.object);

  for (guint i = 0; group != NULL && i < group->len; i++)
    cave_last_settings_note (self->last_settings, group->pdata[i]);
}

static void
on_document_changed (CaveWorkspace *self, CaveChanges parts)
{
  const CaveDungeon *dungeon = cave_workspace_get_dungeon (self);
  guint index;

  if (!g_ptr_array_find (self->is_template ? dungeon->templates : dungeon->floors, self->floor,
                         &index))
    show_place (self, self->floor_number, parts);
  else
    show_place (self, self->is_template ? -(int) index - 1 : (int) index + 1, parts);

  if (parts & CAVE_CHANGE_CONTENTS && self->stroke.document == NULL)
    note_settings_of_selection (self);
}

static void
on_preview_painted (gpointer self)
{
  cave_workspace_announce (self, CAVE_CHANGE_PREVIEW);
}

static void
cave_workspace_finalize (GObject *object)
{
  CaveWorkspace *self = CAVE_WORKSPACE (object);

  if (self->stroke.document != NULL)
    cave_stroke_end (&self->stroke);

  cave_preview_free (self->preview);
  g_ptr_array_unref (self->group);
  cave_last_settings_free (self->last_settings);
  cave_record_free (self->stamp);
  g_clear_pointer (&self->loose_ends, cave_loose_ends_free);
  g_object_unref (self->document);

  G_OBJECT_CLASS (cave_workspace_parent_class)->finalize (object);
}

static void
cave_workspace_class_init (CaveWorkspaceClass *klass)
{
  G_OBJECT_CLASS (klass)->finalize = cave_workspace_finalize;
  cave_workspace_install_signals (klass);
}

static void
cave_workspace_init (CaveWorkspace *self)
{
  self->floor_number = 1;
  self->group = g_ptr_array_new ();
  self->last_settings = cave_last_settings_new ();
  self->preview_seed = 1;
  self->preview = cave_preview_new (on_preview_painted, self);
  self->tool = (CaveTool){ CAVE_TOOL_PAINT, CAVE_TILE_WALL, .size = 1, .becomes = CAVE_TILE_OPEN };
}

CaveWorkspace *
cave_workspace_new (CaveDocument *document)
{
  CaveWorkspace *self = g_object_new (CAVE_TYPE_WORKSPACE, NULL);

  self->document = g_object_ref (document);
  g_signal_connect_object (document, "changed", G_CALLBACK (on_document_changed), self,
                           G_CONNECT_SWAPPED);
  show_place (self, 1, 0);
  return self;
}

CaveDocument *
cave_workspace_get_document (CaveWorkspace *self)
{
  return self->document;
}

CaveDungeon *
cave_workspace_get_dungeon (CaveWorkspace *self)
{
  return cave_document_get_dungeon (self->document);
}

const CaveCatalogue *
cave_workspace_get_catalogue (CaveWorkspace *self)
{
  return cave_document_get_catalogue (self->document);
}

CaveFloor *
cave_workspace_get_floor (CaveWorkspace *self)
{
  return self->floor;
}

int
cave_workspace_get_floor_number (CaveWorkspace *self)
{
  return self->floor_number;
}

static void
go_to_place (CaveWorkspace *self, int place)
{
  if (place == cave_document_get_place (self->document))
    return;

  cave_workspace_release (self);
  show_place (self, place, 0);
}

void
cave_workspace_go_to_floor (CaveWorkspace *self, int number)
{
  go_to_place (self, MAX (number, 1));
}

CaveTemplate *
cave_workspace_get_template (CaveWorkspace *self)
{
  return self->is_template ? (CaveTemplate *) self->floor : NULL;
}

void
cave_workspace_open_template (CaveWorkspace *self, const CaveTemplate *template)
{
  guint index;

  if (g_ptr_array_find (cave_workspace_get_dungeon (self)->templates, template, &index))
    go_to_place (self, -(int) index - 1);
}

gboolean
cave_workspace_add_floor (CaveWorkspace *self, CaveFloor *floor)
{
  cave_workspace_release (self);
  if (!cave_document_insert (self->document, cave_workspace_get_dungeon (self), "floors",
                             (guint) self->floor_number, floor))
    return FALSE;

  cave_workspace_go_to_floor (self, self->floor_number + 1);
  return TRUE;
}

/* A selected area is dropped, since undo or redo may take away what it was round. */
static void
step_through_history (CaveWorkspace *self, int (*step) (CaveDocument *document))
{
  self->selection.area = (CaveArea){ 0 };
  go_to_place (self, step (self->document));
}

void
cave_workspace_undo (CaveWorkspace *self)
{
  if (cave_document_can_undo (self->document))
    step_through_history (self, cave_document_undo);
}

void
cave_workspace_redo (CaveWorkspace *self)
{
  if (cave_document_can_redo (self->document))
    step_through_history (self, cave_document_redo);
}

const CaveSelection *
cave_workspace_get_selection (CaveWorkspace *self)
{
  return &self->selection;
}

void
cave_workspace_select (CaveWorkspace *self, CaveSelection selection)
{
  if (selection.group != NULL && selection.group != self->group)
    {
      g_ptr_array_set_size (self->group, 0);
      g_ptr_array_extend (self->group, (GPtrArray *) selection.group, NULL, NULL);
    }

  self->selection = selection;
  check_selection (self);
  cave_workspace_announce (self, CAVE_CHANGE_SELECTION);
}

/* After a change of the flow that shows, or of the preview's seed. */
static void
renew_preview (CaveWorkspace *self)
{
  check_selection (self);
  cave_workspace_order_preview (self, TRUE);
  cave_workspace_announce (self, CAVE_CHANGE_PREVIEW);
}

void
cave_workspace_choose_flow (CaveWorkspace *self, guint index)
{
  self->flow_index = index;
  renew_preview (self);
}

void
cave_workspace_hide_flows (CaveWorkspace *self, gboolean hides)
{
  if (hides == self->hides_flows)
    return;

  self->hides_flows = hides;
  renew_preview (self);
}

void
cave_workspace_set_preview_seed (CaveWorkspace *self, guint64 seed)
{
  self->preview_seed = seed;
  renew_preview (self);
}
