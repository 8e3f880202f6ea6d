#include "edit/workspace-private.h"

#include "edit/definitions.h"
#include "edit/objects/group.h"

#define CHANGED_BY_STROKES (CAVE_CHANGE_CONTENTS | CAVE_CHANGE_SELECTION)

G_DEFINE_FINAL_TYPE (CaveWorkspace, cave_workspace, G_TYPE_OBJECT)

/* In the order of CaveChanges. */
static const char *const signal_names[] = {
  "floor-changed",       "floors-changed",  "settings-changed", "contents-changed",
  "definitions-changed", "details-changed", "preview-changed",  "stroke-changed",
  "selection-changed",   "tool-changed",    "history-changed",
};
static guint signals[G_N_ELEMENTS (signal_names)];

G_STATIC_ASSERT (CAVE_CHANGE_HISTORY == 1 << (G_N_ELEMENTS (signal_names) - 1));

static gboolean
is_same_selection (const CaveSelection *a, const CaveSelection *b)
{
  return a->object == b->object && a->room == b->room && a->in_flow == b->in_flow &&
         a->group == b->group && cave_area_equal (a->area, b->area);
}

/* What "history-changed" is about, as bits. */
static int
sum_up_history (CaveDocument *document)
{
  return cave_document_can_undo (document) | cave_document_can_redo (document) << 1 |
         cave_document_is_modified (document) << 2 |
         (cave_document_get_path (document) != NULL) << 3;
}

/* Emits the signals of these changes, and of any others that have not been told yet. */
static void
announce (CaveWorkspace *self, CaveChanges changes)
{
  int history = sum_up_history (self->document);

  changes |= self->untold;
  if (!is_same_selection (&self->selection, &self->last_selection))
    changes |= CAVE_CHANGE_SELECTION;
  if (history != self->last_history)
    changes |= CAVE_CHANGE_HISTORY;

  self->last_selection = self->selection;
  self->last_history = history;
  self->untold = self->stroke.document != NULL ? changes & CHANGED_BY_STROKES : 0;
  if (self->untold != 0)
    changes = (changes & ~CHANGED_BY_STROKES) | CAVE_CHANGE_STROKE;

  self->announcements++;
  for (guint i = 0; i < G_N_ELEMENTS (signals); i++)
    if (changes & 1U << i)
      g_signal_emit (self, signals[i], 0);
}

static void
on_preview_painted (gpointer self)
{
  announce (self, CAVE_CHANGE_PREVIEW);
}

typedef struct
{
  gpointer object;
  void (*func) (gpointer object);
  guint64 heard; /* The last announcement that it was called for. */
} Follower;

static void
call_follower (CaveWorkspace *self, Follower *follower)
{
  if (follower->heard == self->announcements)
    return;

  follower->heard = self->announcements;
  follower->func (follower->object);
}

static void
free_follower (gpointer follower, GClosure *closure)
{
  g_free (follower);
}

void
cave_workspace_follow (CaveWorkspace *self, CaveChanges changes, gpointer follower, GCallback func)
{
  Follower entry = { follower, (void (*) (gpointer)) func };
  GClosure *closure =
    g_cclosure_new (G_CALLBACK (call_follower), g_memdup2 (&entry, sizeof entry), free_follower);

  g_object_watch_closure (follower, closure);
  for (guint i = 0; i < G_N_ELEMENTS (signals); i++)
    if (changes & 1U << i)
      g_signal_connect_closure_by_id (self, signals[i], 0, closure, FALSE);

  entry.func (follower);
}

static void
order_preview (CaveWorkspace *self, gboolean is_same_floor)
{
  cave_preview_order (self->preview,
                      self->floor->generator != NULL ? cave_workspace_new_recipe (self) : NULL,
                      is_same_floor);
}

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

/* The tool follows a kind that is renamed, and lets go of one that is no more. */
static void
check_tool (CaveWorkspace *self)
{
  GPtrArray *own = cave_workspace_get_dungeon (self)->enemy_kinds;
  const GPtrArray *built_in = cave_catalogue_built_in ()->enemy_kinds;

  if (self->kind != NULL && g_ptr_array_find (own, self->kind, NULL))
    self->tool.name = cave_map_key (self->kind);
  else if (self->kind != NULL && cave_map_find (built_in, self->tool.name) == NULL)
    self->tool.name = cave_map_key (built_in->pdata[0]);

  self->kind = self->tool.object == CAVE_OBJECT_ENEMY ? cave_map_find (own, self->tool.name) : NULL;
}

static void
take_tool (CaveWorkspace *self, CaveTool tool)
{
  self->tool = tool;
  self->kind = NULL;
  check_tool (self);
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
  check_tool (self);
  order_preview (self, is_same_floor);
  announce (self, self->tool.name != tool_name ? changes | CAVE_CHANGE_TOOL : changes);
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

  for (guint i = 0; i < G_N_ELEMENTS (signals); i++)
    signals[i] = g_signal_new (signal_names[i], CAVE_TYPE_WORKSPACE, G_SIGNAL_RUN_LAST, 0, NULL,
                               NULL, NULL, G_TYPE_NONE, 0);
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

void
cave_workspace_renew_preview (CaveWorkspace *self)
{
  check_selection (self);
  order_preview (self, TRUE);
  announce (self, CAVE_CHANGE_PREVIEW);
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
travel (CaveWorkspace *self, int (*step) (CaveDocument *document))
{
  self->selection.area = (CaveArea){ 0 };
  go_to_place (self, step (self->document));
}

void
cave_workspace_undo (CaveWorkspace *self)
{
  if (cave_document_can_undo (self->document))
    travel (self, cave_document_undo);
}

void
cave_workspace_redo (CaveWorkspace *self)
{
  if (cave_document_can_redo (self->document))
    travel (self, cave_document_redo);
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
  announce (self, CAVE_CHANGE_SELECTION);
}

const CaveTool *
cave_workspace_get_tool (CaveWorkspace *self)
{
  return &self->tool;
}

void
cave_workspace_set_tool (CaveWorkspace *self, CaveTool tool)
{
  take_tool (self, tool);
  announce (self, CAVE_CHANGE_TOOL);
}

CaveLastSettings *
cave_workspace_get_last_settings (CaveWorkspace *self)
{
  return self->last_settings;
}

CaveDungeon *
cave_workspace_get_stamp (CaveWorkspace *self)
{
  return self->stamp;
}

gconstpointer
cave_workspace_get_stamp_origin (CaveWorkspace *self)
{
  return self->stamp_origin;
}

void
cave_workspace_set_stamp (CaveWorkspace *self, CaveDungeon *stamp, gconstpointer origin)
{
  cave_workspace_release (self);
  cave_record_free (self->stamp);
  self->stamp = stamp;
  self->stamp_origin = origin;
  self->tool.type = CAVE_TOOL_STAMP;
  self->selection = (CaveSelection){ NULL };
  announce (self, CAVE_CHANGE_TOOL);
}

void
cave_workspace_set_loose_ends (CaveWorkspace *self, CaveLooseEnds *loose_ends)
{
  cave_workspace_release (self);
  g_clear_pointer (&self->loose_ends, cave_loose_ends_free);
  self->loose_ends = loose_ends;
}

static gboolean
is_freehand (const CaveTool *tool)
{
  return tool->type == CAVE_TOOL_PAINT || tool->type == CAVE_TOOL_ERASE;
}

const CaveCell *
cave_workspace_get_line_start (CaveWorkspace *self)
{
  return self->is_constrained && self->has_line_start && is_freehand (&self->tool)
           ? &self->line_start
           : NULL;
}

static void
extend (CaveWorkspace *self, CaveCell cell)
{
  cave_stroke_extend (&self->stroke, cell);
  self->selection = self->stroke.selection;
  self->untold |= CAVE_CHANGE_CONTENTS;
  cave_document_announce (self->document);
}

void
cave_workspace_constrain (CaveWorkspace *self, gboolean is_constrained)
{
  if (is_constrained == self->is_constrained)
    return;

  self->is_constrained = self->stroke.is_constrained = is_constrained;
  if (self->stroke.document != NULL)
    extend (self, self->stroke.last);
}

void
cave_workspace_press (CaveWorkspace *self, CaveTool tool, CaveCell cell)
{
  gboolean is_line = self->is_constrained && self->has_line_start && is_freehand (&tool);

  cave_workspace_release (self);
  if (self->floor->tiles == NULL)
    return;

  self->stroke = (CaveStroke){ self->document,
                               self->floor,
                               tool,
                               self->selection,
                               self->stamp != NULL ? cave_dungeon_floor (self->stamp, 1) : NULL,
                               self->is_constrained,
                               is_line ? self->line_start : cell,
                               self->stamp_origin,
                               self->loose_ends,
                               self->group,
                               self->last_settings };
  cave_stroke_begin (&self->stroke);
  extend (self, cell);
}

void
cave_workspace_drag (CaveWorkspace *self, CaveCell cell)
{
  if (self->stroke.document != NULL && !cave_cell_equal (cell, self->stroke.last))
    extend (self, cell);
}

void
cave_workspace_release (CaveWorkspace *self)
{
  CaveToolType type = self->stroke.tool.type;

  if (self->stroke.document == NULL)
    return;

  self->has_line_start = is_freehand (&self->stroke.tool);
  self->line_start = self->stroke.last;

  /* One step with the stroke, and announced with it. */
  self->untold |= CAVE_CHANGE_STROKE;
  cave_document_begin (self->document);
  cave_stroke_end (&self->stroke);
  if (type == CAVE_TOOL_WIRE || type == CAVE_TOOL_MOVE)
    {
      self->selection = self->stroke.selection;
      self->untold |= self->stroke.is_gathering ? CAVE_CHANGE_SELECTION : 0;
    }
  else if (type == CAVE_TOOL_PICK)
    {
      take_tool (self, self->stroke.tool);
      self->untold |= CAVE_CHANGE_TOOL;
    }
  else if (type == CAVE_TOOL_STAMP && self->stroke.stamp != NULL)
    cave_edit_adopt (self->document, self->stamp);
  cave_document_end (self->document);
}

void
cave_workspace_cancel (CaveWorkspace *self)
{
  if (self->stroke.document == NULL)
    return;

  cave_stroke_cancel (&self->stroke);
  self->selection = self->stroke.selection;
  self->untold |= CAVE_CHANGE_STROKE;
  cave_stroke_end (&self->stroke);
}

const CaveStroke *
cave_workspace_get_stroke (CaveWorkspace *self)
{
  return self->stroke.document != NULL ? &self->stroke : NULL;
}
