#include "edit/workspace.h"

#include "base/hash.h"
#include "generate/generate.h"

struct _CaveWorkspace
{
  GObject parent_instance;

  CaveDocument *document;
  CaveFloor *floor;
  int floor_number;
  CaveObject *selection;
  CaveRoom *selected_room;
  CaveTool tool;
  CaveStroke stroke;

  CaveFloor *preview;
  guint64 preview_seed;
  guint64 preview_hash; /* Of all that the preview was made from. */
};

G_DEFINE_FINAL_TYPE (CaveWorkspace, cave_workspace, G_TYPE_OBJECT)

static guint changed_signal;

static void
announce (CaveWorkspace *self)
{
  g_signal_emit (self, changed_signal, 0);
}

static void
on_document_changed (CaveWorkspace *self)
{
  GPtrArray *floors = cave_document_get_dungeon (self->document)->floors;
  guint index;

  if (!g_ptr_array_find (floors, self->floor, &index))
    index = MIN ((guint) self->floor_number, floors->len) - 1;

  self->floor = floors->pdata[index];
  self->floor_number = (int) index + 1;
  cave_document_set_floor_number (self->document, self->floor_number);
  if (self->selection != NULL && !g_ptr_array_find (self->floor->objects, self->selection, NULL))
    self->selection = NULL;

  if (self->selected_room != NULL &&
      !g_ptr_array_find (self->floor->rooms, self->selected_room, NULL))
    self->selected_room = NULL;

  announce (self);
}

static void
cave_workspace_finalize (GObject *object)
{
  CaveWorkspace *self = CAVE_WORKSPACE (object);

  cave_stroke_end (&self->stroke);
  cave_record_free (self->preview);
  g_object_unref (self->document);

  G_OBJECT_CLASS (cave_workspace_parent_class)->finalize (object);
}

static void
cave_workspace_class_init (CaveWorkspaceClass *klass)
{
  G_OBJECT_CLASS (klass)->finalize = cave_workspace_finalize;

  changed_signal = g_signal_new ("changed", CAVE_TYPE_WORKSPACE, G_SIGNAL_RUN_LAST, 0, NULL, NULL,
                                 NULL, G_TYPE_NONE, 0);
}

static void
cave_workspace_init (CaveWorkspace *self)
{
  self->floor_number = 1;
  self->preview_seed = 1;
  self->tool = (CaveTool){ CAVE_TOOL_PAINT, CAVE_TILE_WALL };
}

CaveWorkspace *
cave_workspace_new (CaveDocument *document)
{
  CaveWorkspace *self = g_object_new (CAVE_TYPE_WORKSPACE, NULL);

  self->document = g_object_ref (document);
  g_signal_connect_object (document, "changed", G_CALLBACK (on_document_changed), self,
                           G_CONNECT_SWAPPED);
  on_document_changed (self);
  return self;
}

CaveDocument *
cave_workspace_get_document (CaveWorkspace *self)
{
  return self->document;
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

void
cave_workspace_go_to_floor (CaveWorkspace *self, int number)
{
  if (number == self->floor_number)
    return;

  cave_stroke_end (&self->stroke);
  self->floor = NULL;
  self->floor_number = MAX (number, 1);
  on_document_changed (self);
}

gboolean
cave_workspace_add_floor (CaveWorkspace *self, CaveFloor *floor)
{
  cave_stroke_end (&self->stroke);
  if (!cave_document_insert (self->document, cave_document_get_dungeon (self->document), "floors",
                             (guint) self->floor_number, floor))
    return FALSE;

  cave_workspace_go_to_floor (self, self->floor_number + 1);
  return TRUE;
}

void
cave_workspace_undo (CaveWorkspace *self)
{
  if (cave_document_can_undo (self->document))
    cave_workspace_go_to_floor (self, cave_document_undo (self->document));
}

void
cave_workspace_redo (CaveWorkspace *self)
{
  if (cave_document_can_redo (self->document))
    cave_workspace_go_to_floor (self, cave_document_redo (self->document));
}

static guint64
hash_preview_inputs (CaveWorkspace *self)
{
  const GPtrArray *tables = cave_document_get_dungeon (self->document)->loot_tables;
  guint64 hash = cave_hash_add (self->preview_seed, (guint64) self->floor_number);

  for (guint i = 0; i < tables->len; i++)
    hash = cave_fields_hash (hash, &cave_loot_table_schema, tables->pdata[i]);

  return cave_fields_hash (hash, &cave_floor_schema, self->floor);
}

const CaveFloor *
cave_workspace_get_preview (CaveWorkspace *self)
{
  guint64 hash;

  if (self->floor->generator == NULL)
    return self->floor;

  hash = hash_preview_inputs (self);
  if (hash != self->preview_hash)
    {
      cave_record_free (self->preview);
      self->preview_hash = hash;
      self->preview = cave_generate_floor (cave_document_get_dungeon (self->document),
                                           cave_document_get_catalogue (self->document),
                                           self->floor_number, self->preview_seed, NULL);
    }

  return self->preview;
}

guint64
cave_workspace_get_preview_seed (CaveWorkspace *self)
{
  return self->preview_seed;
}

void
cave_workspace_set_preview_seed (CaveWorkspace *self, guint64 seed)
{
  self->preview_seed = seed;
  announce (self);
}

CaveObject *
cave_workspace_get_selection (CaveWorkspace *self)
{
  return self->selection;
}

CaveRoom *
cave_workspace_get_selected_room (CaveWorkspace *self)
{
  return self->selected_room;
}

const CaveTool *
cave_workspace_get_tool (CaveWorkspace *self)
{
  return &self->tool;
}

void
cave_workspace_set_tool (CaveWorkspace *self, CaveTool tool)
{
  self->tool = tool;
  announce (self);
}

void
cave_workspace_press (CaveWorkspace *self, CaveTool tool, CaveCell cell)
{
  cave_stroke_end (&self->stroke);
  if (self->floor->tiles == NULL)
    return;

  self->stroke = cave_stroke_begin (self->document, self->floor, tool, cell, self->selection);
  self->selection = self->stroke.held;
  self->selected_room = self->stroke.room;
  announce (self);
}

void
cave_workspace_drag (CaveWorkspace *self, CaveCell cell)
{
  if (cave_workspace_is_pressed (self))
    cave_stroke_extend (&self->stroke, cell);
}

void
cave_workspace_release (CaveWorkspace *self)
{
  cave_stroke_end (&self->stroke);
}

gboolean
cave_workspace_is_pressed (CaveWorkspace *self)
{
  return self->stroke.document != NULL;
}
