/* What a workspace shows of a generated floor: one of its flows, and an example. */
#include "edit/workspace-private.h"

#include "generate/generate.h"

CaveFlow *
cave_workspace_get_flow (CaveWorkspace *self)
{
  const GPtrArray *flows = self->floor->generator != NULL ? self->floor->generator->flows : NULL;

  return flows != NULL && flows->len > 0 && !self->hides_flows
           ? flows->pdata[MIN (self->flow_index, flows->len - 1)]
           : NULL;
}

void
cave_workspace_isolate_flow (CaveWorkspace *self, CaveFloor *copy)
{
  CaveFlow *flow = cave_workspace_get_flow (self);

  if (flow == NULL)
    return;

  flow = cave_record_copy (flow);
  flow->weight = flow->weight > 0 ? flow->weight : 1;
  g_ptr_array_set_size (copy->generator->flows, 0);
  g_ptr_array_add (copy->generator->flows, flow);
}

const CaveFloor *
cave_workspace_get_preview (CaveWorkspace *self)
{
  return self->floor->generator != NULL ? cave_preview_get (self->preview) : self->floor;
}

const GError *
cave_workspace_get_preview_error (CaveWorkspace *self)
{
  return cave_preview_get_error (self->preview);
}

CaveDungeon *
cave_workspace_new_recipe (CaveWorkspace *self)
{
  CaveDungeon *recipe = cave_recipe_new (cave_document_get_dungeon (self->document),
                                         self->floor_number, self->preview_seed);

  cave_workspace_isolate_flow (self, cave_dungeon_floor (recipe, 1));
  return recipe;
}

void
cave_workspace_order_preview (CaveWorkspace *self, gboolean is_same_floor)
{
  cave_preview_order (self->preview,
                      self->floor->generator != NULL ? cave_workspace_new_recipe (self) : NULL,
                      is_same_floor);
}

gboolean
cave_workspace_preview_is_current (CaveWorkspace *self)
{
  return cave_preview_is_current (self->preview);
}

const CaveFloor *
cave_workspace_wait_for_preview (CaveWorkspace *self)
{
  return self->floor->generator != NULL ? cave_preview_wait (self->preview) : self->floor;
}

guint64
cave_workspace_get_preview_seed (CaveWorkspace *self)
{
  return self->preview_seed;
}
