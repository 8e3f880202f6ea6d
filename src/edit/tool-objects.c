/* Placing, carrying and wiring objects, and plotting routes. */
#include "edit/floors.h"
#include "edit/shapes.h"
#include "edit/stroke-private.h"

static gboolean
is_overlay (const CaveObject *object)
{
  return cave_object_is (object, CAVE_TRAIT_OVERLAY);
}

static void
step_object (gpointer data, CaveArea step)
{
  const CaveStroke *stroke = data;
  CaveObject *held = stroke->selection.object;
  CaveCell cell = cave_cell_sub (cave_area_corner (step), stroke->grip);
  const CaveObject *other = cave_floor_object_at (stroke->floor, cell);

  if (cave_grid_contains (stroke->floor->tiles, cell) &&
      (is_overlay (held) ||
       (!cave_floor_is_solid (stroke->floor, cell) && (other == NULL || is_overlay (other)))))
    cave_edit_set_cell (stroke->document, held, cell);
}

static void
drag_stop (CaveStroke *stroke, CaveCell cell)
{
  if (stroke->stop >= 0 && cave_stroke_find_stop (stroke, cell) < 0)
    cave_edit_splice_route (
      stroke->document, stroke->selection.object, stroke->stop, 1,
      (CaveCell[]){ cave_area_clamp (cave_grid_area (stroke->floor->tiles), cell) });
}

static void
draw_area (CaveStroke *stroke, CaveCell cell)
{
  CaveArea area = cave_stroke_area (stroke, cell);

  if (cave_object_is (stroke->selection.object, CAVE_TRAIT_STRIP))
    area.y = stroke->first.y;

  cave_edit_set_area (stroke->document, stroke->selection.object, area);
}

/* Tile by tile, so that it stops on the last one that it could stand on. */
static void
carry (CaveStroke *stroke, CaveCell cell)
{
  if (stroke->stop >= 0)
    drag_stop (stroke, cell);
  else if (stroke->is_drawing)
    draw_area (stroke, cell);
  else if (stroke->selection.object != NULL)
    cave_shape_line (stroke->last, cell, 1, step_object, stroke);
}

/* A strip is picked anywhere along it. Any other area only by its corner, or one could never click
 * on nothing. */
static CaveObject *
find_object (const CaveStroke *stroke)
{
  CaveObject *object = cave_selection_of (cave_floor_part_at (stroke->floor, stroke->first)).object;

  return object != NULL && (cave_cell_equal (object->cell, stroke->first) ||
                            cave_object_is (object, CAVE_TRAIT_STRIP))
           ? object
           : NULL;
}

static void
grab (CaveStroke *stroke)
{
  gboolean is_bare = cave_floor_object_at (stroke->floor, stroke->first) == NULL;

  stroke->stop = is_bare ? cave_stroke_find_stop (stroke, stroke->first) : -1;
  if (stroke->stop < 0)
    stroke->selection = (CaveSelection){ find_object (stroke) };
  if (stroke->selection.object != NULL)
    stroke->grip = cave_cell_sub (stroke->first, stroke->selection.object->cell);
}

const CaveToolClass cave_move_class = { grab, carry };

/* Overlays and other objects are placed without regard to each other. */
static CaveObject *
find_in_the_way (const CaveStroke *stroke)
{
  for (guint i = stroke->floor->objects->len; i > 0; i--)
    {
      CaveObject *object = stroke->floor->objects->pdata[i - 1];

      if (cave_cell_equal (object->cell, stroke->first) &&
          is_overlay (object) == cave_object_type_is (stroke->tool.object, CAVE_TRAIT_OVERLAY))
        return object;
    }

  return NULL;
}

/* Placing a unique object again, such as the spawn, moves it. */
static CaveObject *
add_object (CaveStroke *stroke)
{
  CaveObject *object = cave_object_type_is (stroke->tool.object, CAVE_TRAIT_UNIQUE)
                         ? cave_floor_find (stroke->floor, stroke->tool.object)
                         : NULL;

  if (object != NULL)
    return object;

  object = cave_tool_new_object (&stroke->tool, stroke->first);
  return cave_document_insert (stroke->document, stroke->floor, "objects", G_MAXUINT, object)
           ? object
           : NULL;
}

/* Clicking what the tool would place anyway picks that up, with its settings. Anything else is
 * replaced, but its wires stay. */
static void
place (CaveStroke *stroke)
{
  CaveObject *old = find_in_the_way (stroke), *object = old;

  stroke->selection = (CaveSelection){ object };
  if (!cave_grid_contains (stroke->floor->tiles, stroke->first) ||
      (object != NULL &&
       (cave_object_is (object, CAVE_TRAIT_ESSENTIAL) || cave_tool_places (&stroke->tool, object))))
    return;

  cave_document_remove (stroke->document, stroke->floor, "objects", object);
  object = stroke->selection.object = add_object (stroke);
  if (object == NULL)
    return;

  if (old != NULL && !cave_object_is (object, CAVE_TRAIT_UNIQUE))
    cave_edit_inherit_links (stroke->document, object, old);

  stroke->is_drawing = cave_object_is (object, CAVE_TRAIT_AREA);
  if (cave_floor_is_solid (stroke->floor, stroke->first) && !is_overlay (object))
    cave_document_paint (stroke->document, stroke->floor, cave_cell_area (stroke->first),
                         CAVE_TILE_OPEN);
  step_object (stroke, cave_cell_area (stroke->first));
}

const CaveToolClass cave_place_class = { place, carry };

static gboolean
is_between (CaveCell cell, CaveCell from, CaveCell to)
{
  CaveVec along = cave_vec_unit (cave_vec (to.x - from.x, to.y - from.y));

  return cave_area_contains (cave_area_between (from, to), cell) &&
         fabs (along.x * (cell.y - from.y) - along.y * (cell.x - from.x)) <= 0.5;
}

/* A tile on the line between two stops goes between them, and any other at the end. */
static int
find_place_in_route (const CaveRoute *route, CaveCell cell)
{
  int count = route != NULL ? route->count : 0;

  for (int i = 1; i < count; i++)
    if (is_between (cell, route->stops[i - 1], route->stops[i]))
      return i;

  return count;
}

static void
begin_route (CaveStroke *stroke)
{
  CaveObject *here = find_object (stroke);
  CaveObject *walker = stroke->selection.object;

  if (walker != NULL && !cave_object_is (walker, CAVE_TRAIT_ROUTE))
    walker = NULL;

  stroke->selection = (CaveSelection){ walker };
  stroke->stop = cave_stroke_find_stop (stroke, stroke->first);
  if (stroke->stop >= 0)
    return;

  if (here != NULL && cave_object_is (here, CAVE_TRAIT_ROUTE) && here != walker)
    stroke->selection.object = here;
  else if (walker != NULL && cave_grid_contains (stroke->floor->tiles, stroke->first))
    {
      cave_edit_splice_route (stroke->document, walker,
                              find_place_in_route (walker->route, stroke->first), 0,
                              &stroke->first);
      stroke->stop = cave_stroke_find_stop (stroke, stroke->first);
      stroke->is_drawing = TRUE;
    }
}

/* A click on a stop takes it away. */
static void
end_route (CaveStroke *stroke)
{
  if (stroke->stop >= 0 && !stroke->is_drawing && !stroke->has_moved)
    cave_edit_splice_route (stroke->document, stroke->selection.object, stroke->stop, 1, NULL);
}

const CaveToolClass cave_route_class = { begin_route, drag_stop, end_route };

/* What it begins on is selected meanwhile, so that its wires show. */
static void
plan_wire (CaveStroke *stroke, CaveCell cell)
{
  stroke->wiring = cave_wiring_plan (stroke->floor, stroke->first, cell, stroke->is_constrained);
  stroke->selection = cave_selection_of (stroke->wiring.link.from);
}

/* And afterwards what holds the link, whose form says what to make of it. */
static void
end_wire (CaveStroke *stroke)
{
  cave_edit_wire (stroke->document, stroke->floor, &stroke->wiring);
  if (stroke->wiring.verdict == CAVE_WIRING_LINK)
    stroke->selection = cave_selection_of (stroke->wiring.link.holder);
}

const CaveToolClass cave_wire_class = { NULL, plan_wire, end_wire };
