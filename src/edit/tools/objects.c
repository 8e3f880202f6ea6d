/* Placing, selecting, carrying and wiring objects, and plotting routes. */
#include "edit/floors.h"
#include "edit/objects/group.h"
#include "edit/shapes.h"
#include "edit/stroke-private.h"

static gboolean
is_overlay (const CaveObject *object)
{
  return cave_object_is (object, CAVE_TRAIT_OVERLAY);
}

/* Leaves the selected objects in the stroke's group, however many they are. */
static GPtrArray *
list_held (CaveStroke *stroke)
{
  if (stroke->selection.group == NULL)
    g_ptr_array_set_size (stroke->group, 0);
  if (stroke->selection.object != NULL)
    g_ptr_array_add (stroke->group, stroke->selection.object);

  return stroke->group;
}

typedef struct
{
  const CaveStroke *stroke;
  const GPtrArray *held;
  GHashTable *taken; /* The tiles that other objects stand on. */
  CaveCell furthest;
} Drag;

static gpointer
key_of (CaveCell cell)
{
  return GINT_TO_POINTER (cell.y * CAVE_LONGEST_SIDE + cell.x);
}

static GHashTable *
find_taken_tiles (const CaveFloor *floor, const GPtrArray *held)
{
  g_autoptr (GHashTable) members = cave_group_new_set (held);
  GHashTable *taken = g_hash_table_new (NULL, NULL);

  for (guint i = 0; i < floor->objects->len; i++)
    {
      const CaveObject *object = floor->objects->pdata[i];

      if (!is_overlay (object) && !g_hash_table_contains (members, object))
        g_hash_table_add (taken, key_of (object->cell));
    }

  return taken;
}

/* They keep their formation, so none goes where one of them cannot. */
static void
try_step (gpointer data, CaveArea pointer)
{
  Drag *drag = data;
  const CaveFloor *floor = drag->stroke->floor;
  CaveCell way = cave_cell_sub (cave_area_corner (pointer), drag->stroke->first);
  gboolean is_home = cave_cell_equal (way, cave_cell (0, 0));

  for (guint i = 0; i < drag->held->len && !is_home; i++)
    {
      const CaveObject *object = drag->held->pdata[i];
      CaveCell cell = cave_cell_add (object->cell, cave_cell_sub (way, drag->stroke->carried));

      if (!cave_grid_contains (floor->tiles, cell) ||
          (!is_overlay (object) && (cave_floor_is_solid (floor, cell) ||
                                    g_hash_table_contains (drag->taken, key_of (cell)))))
        return;
    }

  drag->furthest = way;
}

/* Tile by tile, so that they stop on the last that they could stand on. */
static void
drag_objects (CaveStroke *stroke, CaveCell cell)
{
  const GPtrArray *held = list_held (stroke);
  g_autoptr (GHashTable) taken = find_taken_tiles (stroke->floor, held);
  Drag drag = { stroke, held, taken, stroke->carried };

  cave_shape_line (stroke->last, cell, 1, try_step, &drag);
  if (cave_cell_equal (drag.furthest, stroke->carried))
    return;

  /* From where they began, so that a route which met the floor's edge gets its shape back. */
  if (!stroke->has_placed)
    {
      cave_document_revert (stroke->document);
      stroke->carried = cave_cell (0, 0);
    }

  for (guint i = 0; i < held->len; i++)
    cave_edit_shift_object (stroke->document, stroke->floor, held->pdata[i],
                            cave_cell_sub (drag.furthest, stroke->carried));
  stroke->carried = drag.furthest;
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

static void
carry (CaveStroke *stroke, CaveCell cell)
{
  if (stroke->stop >= 0)
    drag_stop (stroke, cell);
  else if (stroke->is_drawing)
    draw_area (stroke, cell);
  else if (!stroke->is_gathering && cave_selection_has_objects (&stroke->selection))
    drag_objects (stroke, cell);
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
  CaveObject *object = find_object (stroke);

  stroke->is_gathering = stroke->is_constrained;
  if (stroke->is_gathering ||
      (stroke->selection.group != NULL && g_ptr_array_find (stroke->group, object, NULL)))
    return;

  if (cave_floor_object_at (stroke->floor, stroke->first) == NULL)
    stroke->stop = cave_stroke_find_stop (stroke, stroke->first);
  if (stroke->stop < 0)
    stroke->selection = (CaveSelection){ object };
}

/* A click adds or removes one, and a drag adds those in its box. */
static void
gather (CaveStroke *stroke)
{
  GPtrArray *held = list_held (stroke);

  if (!cave_cell_equal (stroke->first, stroke->last))
    cave_group_add_within (held, stroke->floor, cave_area_between (stroke->first, stroke->last));
  else if (find_object (stroke) != NULL)
    cave_group_toggle (held, find_object (stroke));

  stroke->selection = cave_selection_of_group (held);
}

/* A plain click on one of a group selects that alone. */
static void
let_go (CaveStroke *stroke)
{
  if (stroke->is_gathering)
    gather (stroke);
  else if (stroke->selection.group != NULL && !stroke->has_moved)
    stroke->selection = (CaveSelection){ find_object (stroke) };
}

const CaveToolClass cave_move_class = { grab, carry, let_go };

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
  cave_last_settings_apply (stroke->last_settings, object,
                            cave_document_get_catalogue (stroke->document),
                            cave_floor_as_template (stroke->floor) != NULL);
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

  stroke->has_placed = TRUE;
  stroke->is_drawing = cave_object_is (object, CAVE_TRAIT_AREA);
  if (cave_floor_is_solid (stroke->floor, stroke->first) && !is_overlay (object))
    cave_document_paint (stroke->document, stroke->floor, cave_cell_area (stroke->first),
                         CAVE_TILE_OPEN);
  cave_edit_set_cell (stroke->document, object, stroke->first);
}

static void
end_placing (CaveStroke *stroke)
{
  if (stroke->selection.object != NULL)
    cave_last_settings_note (stroke->last_settings, stroke->selection.object);
}

const CaveToolClass cave_place_class = { place, carry, end_placing };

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
