/* The brush, the eraser, the shapes, the fill and the picker. */
#include "edit/shapes.h"
#include "edit/stroke-private.h"

static void
paint (gpointer data, CaveArea area)
{
  const CaveStroke *stroke = data;

  cave_document_paint (stroke->document, stroke->floor, area, stroke->tool.tile);
}

/* An eraser of one tile takes an object first, and leaves the tile under it. */
static void
erase (gpointer data, CaveArea area)
{
  const CaveStroke *stroke = data;
  const GPtrArray *objects = stroke->floor->objects;
  CaveCell corner = cave_area_corner (area);

  if (area.width == 1 && cave_document_remove (stroke->document, stroke->floor, "objects",
                                               cave_floor_object_at (stroke->floor, corner)))
    return;

  for (guint i = objects->len; i > 0; i--)
    if (cave_area_contains (area, ((const CaveObject *) objects->pdata[i - 1])->cell))
      cave_document_remove (stroke->document, stroke->floor, "objects", objects->pdata[i - 1]);

  cave_document_paint (stroke->document, stroke->floor, area, CAVE_TILE_OPEN);
}

static CaveAreaFunc
dab_of (const CaveStroke *stroke)
{
  return stroke->tool.type == CAVE_TOOL_ERASE ? erase : paint;
}

static void
begin_brush (CaveStroke *stroke)
{
  stroke->selection = (CaveSelection){ NULL };
  dab_of (stroke) (stroke, cave_shape_brush (stroke->first, stroke->tool.size));
}

/* On every tile of the way, so that a fast stroke leaves no gaps. */
static void
extend_brush (CaveStroke *stroke, CaveCell cell)
{
  cave_shape_line (stroke->last, cell, stroke->tool.size, dab_of (stroke), stroke);
}

const CaveToolClass cave_brush_class = { begin_brush, extend_brush };

/* The shape is really painted, and taken back when it changes, so it looks just as it will. */
static void
extend_shape (CaveStroke *stroke, CaveCell cell)
{
  const CaveTool *tool = &stroke->tool;
  CaveCell first = stroke->first;
  CaveArea box =
    cave_area_between (first, stroke->is_constrained ? cave_shape_square (first, cell) : cell);
  int thickness = tool->is_filled ? 0 : MAX (tool->size, 1);

  cave_document_revert (stroke->document);
  stroke->selection = (CaveSelection){ NULL };

  if (tool->type == CAVE_TOOL_RECTANGLE)
    cave_shape_rectangle (box, thickness, paint, stroke);
  else if (tool->type == CAVE_TOOL_ELLIPSE)
    cave_shape_ellipse (box, thickness, paint, stroke);
  else
    {
      paint (stroke, cave_shape_brush (first, tool->size));
      cave_shape_line (first, stroke->is_constrained ? cave_shape_straighten (first, cell) : cell,
                       tool->size, paint, stroke);
    }
}

const CaveToolClass cave_shape_class = { NULL, extend_shape };

/* Within the selected area, if there is one. */
static gboolean
holds (const CaveStroke *stroke, int x, int y, CaveTile tile)
{
  const CaveGrid *grid = stroke->floor->tiles;
  CaveArea area = stroke->selection.area;

  return cave_area_contains (cave_area_is_empty (area) ? cave_grid_area (grid) : area,
                             cave_cell (x, y)) &&
         cave_grid_get (grid, cave_cell (x, y)) == tile;
}

/* A row at a time, which is also how the history keeps it. A click outside the selected area only
 * lets go of that. */
static void
fill (CaveStroke *stroke)
{
  CaveTile old = cave_grid_get (stroke->floor->tiles, stroke->first);
  gboolean is_within = holds (stroke, stroke->first.x, stroke->first.y, old);
  g_autoptr (GArray) seeds = g_array_new (FALSE, FALSE, sizeof (CaveCell));

  stroke->selection =
    (CaveSelection){ .area = is_within ? stroke->selection.area : (CaveArea){ 0 } };
  if (is_within && old != stroke->tool.tile)
    g_array_append_val (seeds, stroke->first);

  for (guint i = 0; i < seeds->len; i++)
    {
      CaveCell seed = g_array_index (seeds, CaveCell, i);
      int left = seed.x, end = seed.x;

      while (holds (stroke, end, seed.y, old))
        end++;
      while (end > seed.x && holds (stroke, left - 1, seed.y, old))
        left--;

      paint (stroke, (CaveArea){ left, seed.y, end - left, 1 });

      for (int y = seed.y - 1; y <= seed.y + 1; y += 2)
        for (int x = left; x < end; x++)
          if (holds (stroke, x, y, old) && (x == left || !holds (stroke, x - 1, y, old)))
            g_array_append_vals (seeds, &(CaveCell){ x, y }, 1);
    }
}

const CaveToolClass cave_fill_class = { fill };

static void
pick (CaveStroke *stroke)
{
  const CaveObject *object = cave_floor_object_at (stroke->floor, stroke->last);

  if (object != NULL)
    {
      cave_tool_take_object (&stroke->tool, object);
      cave_last_settings_note (stroke->last_settings, object);
    }
  else if (cave_grid_contains (stroke->floor->tiles, stroke->last))
    cave_tool_take_tile (&stroke->tool, cave_grid_get (stroke->floor->tiles, stroke->last));
}

const CaveToolClass cave_pick_class = { NULL, NULL, pick };
