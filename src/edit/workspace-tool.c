/* A workspace's tool and stamp, and the stroke that is made with them. */
#include "edit/workspace-private.h"

#include "edit/definitions.h"

void
cave_workspace_check_tool (CaveWorkspace *self)
{
  GPtrArray *own = cave_document_get_dungeon (self->document)->enemy_kinds;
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
  cave_workspace_check_tool (self);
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
  cave_workspace_announce (self, CAVE_CHANGE_TOOL);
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
  cave_workspace_announce (self, CAVE_CHANGE_TOOL);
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

  self->stroke = (CaveStroke){
    .document = self->document,
    .floor = self->floor,
    .tool = tool,
    .selection = self->selection,
    .stamp = self->stamp != NULL ? cave_dungeon_floor (self->stamp, 1) : NULL,
    .is_constrained = self->is_constrained,
    .first = is_line ? self->line_start : cell,
    .stamp_origin = self->stamp_origin,
    .loose_ends = self->loose_ends,
    .group = self->group,
    .last_settings = self->last_settings,
  };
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
