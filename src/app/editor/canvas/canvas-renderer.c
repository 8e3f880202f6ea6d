#include "app/editor/canvas/canvas-renderer.h"

#include "app/editor/background/checker.h"
#include "edit/clip.h"
#include "edit/play/played.h"
#include "edit/shapes.h"
#include "render/editor/annotations.h"
#include "render/editor/floor-renderer.h"
#include "render/editor/guides.h"
#include "render/editor/template-marks.h"
#include "render/editor/wires.h"

#define GHOST_ALPHA 0.6
/* In one view. The status bar still tells of any other that is pointed at. */
#define MOST_PROBLEMS_MARKED 400

static void
draw_guides (CavePainter *painter, const CaveFloor *floor, const CaveSelection *selection)
{
  int thread = CAVE_ROUTE_BUDGET, selected_thread = CAVE_ROUTE_BUDGET;

  for (guint i = 0; i < floor->rooms->len; i++)
    cave_draw_room_guide (painter, floor->rooms->pdata[i],
                          floor->rooms->pdata[i] == selection->room);

  for (guint i = 0; i < floor->locked_areas->len; i++)
    cave_draw_locked_area (painter, cave_floor_locked_area (floor, i));

  for (guint i = 0; i < floor->objects->len; i++)
    {
      const CaveObject *object = floor->objects->pdata[i];
      gboolean is_selected = object == selection->object;

      if (cave_object_is (object, CAVE_TRAIT_AREA))
        cave_draw_area_guide (painter, object, is_selected);

      if (object->route != NULL &&
          (is_selected || cave_camera_sees (&painter->camera, cave_cell_centre (object->cell), 0)))
        cave_draw_route_guide (painter, object, is_selected,
                               is_selected ? &selected_thread : &thread);
    }
}

static void
draw_stamp (CavePainter *painter, const CaveFloor *clip, CaveArea area,
            const CaveCatalogue *catalogue)
{
  cave_draw_tiles_guide (painter, clip->tiles, cave_area_corner (area), GHOST_ALPHA + 0.2);
  cave_painter_gather (painter, TRUE);

  for (guint i = 0; i < clip->objects->len; i++)
    {
      CaveObject ghost = *(const CaveObject *) clip->objects->pdata[i];

      ghost.cell = cave_cell_add (ghost.cell, cave_area_corner (area));
      if (cave_camera_sees (&painter->camera, cave_cell_centre (ghost.cell), 2))
        cave_draw_object (painter, &ghost, catalogue, GHOST_ALPHA + 0.2);
    }

  cave_painter_gather (painter, FALSE);
}

typedef struct
{
  CavePainter *painter;
  CaveTile tile;
} Dab;

static void
draw_dab (gpointer data, CaveArea area)
{
  cave_draw_tile_guide (((Dab *) data)->painter, area, ((Dab *) data)->tile, GHOST_ALPHA);
}

/* Returns the tiles to frame. */
static CaveArea
draw_ghost (CavePainter *painter, CaveWorkspace *workspace, CaveCell cursor)
{
  const CaveCatalogue *catalogue =
    cave_document_get_catalogue (cave_workspace_get_document (workspace));
  const CaveTool *tool = cave_workspace_get_tool (workspace);
  const CaveDungeon *stamp = cave_workspace_get_stamp (workspace);
  const CaveCell *line_start = cave_workspace_get_line_start (workspace);
  gboolean has_brush = cave_tool_has_size (tool) && !cave_tool_can_be_filled (tool);
  CaveArea area = cave_shape_brush (cursor, has_brush ? tool->size : 1);
  Dab dab = { painter, tool->type == CAVE_TOOL_ERASE ? CAVE_TILE_OPEN : tool->tile };

  if (line_start != NULL)
    cave_shape_line (*line_start, cursor, tool->size, draw_dab, &dab);
  else if (cave_tool_paints (tool))
    draw_dab (&dab, area);
  else if (tool->type == CAVE_TOOL_STAMP && stamp != NULL)
    {
      area = cave_clip_centred (cave_dungeon_floor (stamp, 1), cursor);
      draw_stamp (painter, cave_dungeon_floor (stamp, 1), area, catalogue);
    }
  else if (tool->type == CAVE_TOOL_WIRE && cave_floor_part_at (painter->floor, cursor) != NULL)
    area = cave_part_area (cave_floor_part_at (painter->floor, cursor));
  else if (tool->type == CAVE_TOOL_PLACE && cave_floor_object_at (painter->floor, cursor) == NULL)
    {
      g_autoptr (CaveObject) ghost = cave_tool_new_object (tool, cursor);

      cave_last_settings_apply (cave_workspace_get_last_settings (workspace), ghost, catalogue,
                                FALSE);
      cave_draw_object (painter, ghost, catalogue, GHOST_ALPHA);
    }

  return area;
}

/* The wire that is being dragged. It snaps to what it would end on. */
static void
draw_wiring (CavePainter *painter, const CaveStroke *stroke)
{
  const CaveWiringPlan *plan = &stroke->wiring;
  gboolean snaps = plan->verdict == CAVE_WIRING_LINK || plan->verdict == CAVE_WIRING_UNLINK;
  CaveArrowStyle style = plan->verdict == CAVE_WIRING_LINK ? CAVE_ARROW_LIVE : CAVE_ARROW_DOOMED;
  CaveArrow arrow;

  if (plan->link.from == NULL)
    return;

  arrow =
    cave_arrow_between (plan->link.from, snaps ? plan->link.to : plan->link.from, plan->link.kind);
  if (snaps)
    cave_draw_frame (painter, cave_part_area (plan->link.to),
                     style == CAVE_ARROW_LIVE ? CAVE_COLOUR_SAFE : CAVE_COLOUR_HARM);
  else
    arrow.to = cave_cell_centre (stroke->last);

  cave_draw_arrow (painter, &arrow, snaps ? style : CAVE_ARROW_LOOSE, &(int){ CAVE_ARROW_BUDGET });
}

static void
draw_cursor (CavePainter *painter, CaveWorkspace *workspace, CaveCell cursor)
{
  const CaveStroke *stroke = cave_workspace_get_stroke (workspace);
  CaveArea area = cave_cell_area (cursor);

  if (stroke == NULL && painter->floor == cave_workspace_get_floor (workspace))
    area = draw_ghost (painter, workspace, cursor);
  else if (stroke != NULL &&
           (stroke->tool.type == CAVE_TOOL_PAINT || stroke->tool.type == CAVE_TOOL_ERASE))
    area = cave_shape_brush (cursor, stroke->tool.size);

  cave_draw_frame (painter, area, 0xffffff);
  if (cave_workspace_get_tool (workspace)->type == CAVE_TOOL_WIRE)
    cave_draw_frame (painter, cave_cell_area (cursor), 0xffffff);
}

/* With the box that is being dragged round more of them. */
static void
draw_group (CavePainter *painter, const GPtrArray *group, const CaveStroke *stroke)
{
  for (guint i = 0; group != NULL && i < group->len; i++)
    {
      CaveArea area = cave_object_area (group->pdata[i]);

      if (cave_camera_sees (&painter->camera, cave_cell_centre (cave_area_corner (area)),
                            MAX (area.width, area.height)))
        cave_draw_frame (painter, area, CAVE_COLOUR_PLAYER);
    }

  if (stroke != NULL && stroke->is_gathering && stroke->has_moved)
    cave_draw_selected_area (painter, cave_area_between (stroke->first, stroke->last));
}

static void
draw_problems (CavePainter *painter, const GPtrArray *problems, CaveWorkspace *workspace)
{
  for (guint i = 0, marked = 0; i < problems->len && marked < MOST_PROBLEMS_MARKED; i++)
    {
      const CaveProblem *problem = problems->pdata[i];

      if (cave_problem_shows (problem, workspace) && problem->cell.x >= 0 &&
          cave_camera_sees (&painter->camera, cave_cell_centre (problem->cell), 2))
        {
          cave_draw_problem (painter, problem);
          marked++;
        }
    }
}

CavePainter
cave_painter_for_played (const CavePainter *painter, CaveWorkspace *workspace)
{
  CavePainter shifted = *painter;
  CaveCell offset = cave_played_offset (workspace);

  shifted.camera.origin.x -= offset.x * shifted.camera.tile;
  shifted.camera.origin.y -= offset.y * shifted.camera.tile;
  return shifted;
}

CaveArea
cave_canvas_renderer_draw (const CaveCanvasRenderer *self, CavePainter *painter,
                           const CaveCamera *camera, CaveWorkspace *workspace)
{
  const CaveFloor *floor = cave_workspace_get_preview (workspace);
  const CaveSelection *selection = cave_workspace_get_selection (workspace);
  gboolean points_inside = self->cursor != NULL && cave_grid_contains (floor->tiles, *self->cursor);
  CaveDocument *document = cave_workspace_get_document (workspace);
  CaveArea redrawn = cave_floor_layer_draw (
    self->layer, painter, camera,
    &(CaveShownFloor){ floor, cave_document_get_catalogue (document),
                       cave_document_get_catalogue_edition (document), self->shows_grid });
  CavePainter played;

  if (self->underlay != NULL)
    self->underlay (self->data, painter, points_inside ? self->cursor : NULL);

  draw_guides (painter, floor, selection);
  if (cave_floor_as_template (floor) != NULL)
    cave_draw_template_marks (painter, cave_floor_as_template (floor));

  played = cave_painter_for_played (painter, workspace);
  if (self->leg != NULL)
    cave_draw_leg (&played, self->leg);
  if (points_inside)
    draw_cursor (painter, workspace, *self->cursor);

  if (selection->object != NULL)
    cave_draw_frame (painter, cave_cell_area (selection->object->cell), CAVE_COLOUR_PLAYER);
  else if (!cave_area_is_empty (selection->area))
    cave_draw_selected_area (painter, selection->area);

  draw_group (painter, selection->group, cave_workspace_get_stroke (workspace));
  cave_draw_links (painter, floor, cave_selection_part (selection));
  if (cave_workspace_get_stroke (workspace) != NULL)
    draw_wiring (painter, cave_workspace_get_stroke (workspace));

  if (self->problems != NULL)
    draw_problems (painter, self->problems, workspace);

  return redrawn;
}
