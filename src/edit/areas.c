#include "edit/areas.h"

#include "edit/floors.h"

static CaveTile
find_surrounding_tile (const CaveFloor *floor, CaveArea area)
{
  int walls = 0;

  for (CaveSide side = 0; side < CAVE_N_SIDES; side++)
    {
      CaveArea beside = cave_area_moved (cave_area_edge (area, side), cave_side_step (side));

      CAVE_FOREACH_CELL (cell, beside)
        if (cave_grid_contains (floor->tiles, cell))
          walls += cave_floor_is_solid (floor, cell) ? 1 : -1;
    }

  return walls > 0 ? CAVE_TILE_WALL : CAVE_TILE_OPEN;
}

static void
remove_contents (CaveDocument *document, CaveFloor *floor, CaveArea area, gboolean spares_ends)
{
  for (guint i = floor->objects->len; i > 0; i--)
    {
      const CaveObject *object = floor->objects->pdata[i - 1];

      if (cave_clip_takes (area, object) &&
          !(spares_ends && (object->type == CAVE_OBJECT_SPAWN || object->type == CAVE_OBJECT_EXIT)))
        cave_document_remove (document, floor, "objects", object);
    }

  for (guint i = floor->rooms->len; i > 0; i--)
    if (cave_area_holds (area, ((const CaveRoom *) floor->rooms->pdata[i - 1])->area))
      cave_document_remove (document, floor, "rooms", floor->rooms->pdata[i - 1]);
}

void
cave_edit_clear (CaveDocument *document, CaveFloor *floor, CaveArea area)
{
  cave_document_begin (document);
  remove_contents (document, floor, area, FALSE);
  cave_document_paint (document, floor, area, find_surrounding_tile (floor, area));
  cave_document_end (document);
}

static void
stamp_object (CaveDocument *document, CaveFloor *floor, const CaveObject *original, CaveCell corner)
{
  CaveArea whole = cave_grid_area (floor->tiles);
  CaveArea area = cave_area_overlap (cave_area_moved (cave_object_area (original), corner), whole);
  CaveObject *object;

  if (cave_area_is_empty (area) ||
      (original->type == CAVE_OBJECT_SPAWN && cave_floor_find (floor, CAVE_OBJECT_SPAWN) != NULL))
    return;

  object = cave_record_copy (original);
  cave_object_set_area (object, area);
  for (int i = 0; object->route != NULL && i < object->route->count; i++)
    object->route->stops[i] =
      cave_area_clamp (whole, cave_cell_add (object->route->stops[i], corner));

  cave_document_insert (document, floor, "objects", G_MAXUINT, object);
}

CaveArea
cave_edit_stamp (CaveDocument *document, CaveFloor *floor, const CaveFloor *clip, CaveCell corner)
{
  CaveArea area = cave_area_overlap (cave_area_moved (cave_grid_area (clip->tiles), corner),
                                     cave_grid_area (floor->tiles));

  if (cave_area_is_empty (area))
    return area;

  cave_document_begin (document);
  remove_contents (document, floor, area, TRUE);
  cave_document_paint_grid (document, floor, clip->tiles, corner);

  for (guint i = 0; i < clip->objects->len; i++)
    stamp_object (document, floor, clip->objects->pdata[i], corner);

  for (guint i = 0; i < clip->rooms->len; i++)
    {
      CaveRoom *room = cave_record_copy (clip->rooms->pdata[i]);

      room->area = cave_area_overlap (cave_area_moved (room->area, corner), area);
      if (cave_area_is_empty (room->area))
        cave_record_free (room);
      else
        cave_document_insert (document, floor, "rooms", G_MAXUINT, room);
    }

  cave_document_end (document);
  return area;
}

CaveArea
cave_edit_replace (CaveDocument *document, CaveFloor *floor, CaveArea area, const CaveFloor *clip)
{
  CaveArea place = cave_clip_centred (clip, cave_cell_at (cave_area_centre (area))), leeway;

  cave_document_begin (document);
  cave_edit_clear (document, floor, area);
  if (cave_area_holds (area, cave_grid_area (floor->tiles)))
    cave_edit_resize_floor (document, floor, place.width, place.height, cave_cell (0, 0));

  leeway = (CaveArea){ 0, 0, floor->tiles->width - place.width + 1,
                       floor->tiles->height - place.height + 1 };
  place =
    cave_edit_stamp (document, floor, clip, cave_area_clamp (leeway, cave_area_corner (place)));
  cave_document_end (document);
  return place;
}

static void
set_within_range (CaveGenerator *generator, const char *key, int value)
{
  const CaveField *field = cave_record_field (generator, key);

  cave_field_put (field, generator,
                  (CaveValue){ .integer = (int) CLAMP (value, field->min, field->max) });
}

/* One that suits the floor's view and size. */
static CaveGenerator *
new_generator_for (const CaveFloor *floor)
{
  gboolean is_side_on = cave_floor_is_side_on (floor);
  g_autoptr (CaveFloor) model =
    cave_floor_new_generated (is_side_on ? CAVE_GENERATOR_LEDGES : CAVE_GENERATOR_CAVE);

  set_within_range (model->generator, is_side_on ? "length" : "width", floor->tiles->width);
  set_within_range (model->generator, "height", floor->tiles->height);
  if (is_side_on)
    model->generator->enemies =
      MIN (model->generator->enemies, (model->generator->length - 24) / 6);

  return g_steal_pointer (&model->generator);
}

void
cave_edit_lock (CaveDocument *document, CaveFloor *floor, CaveArea area)
{
  const CaveGenerator *old = floor->painted_from;

  cave_document_begin (document);
  if (old == NULL || (old->type == CAVE_GENERATOR_LEDGES) != cave_floor_is_side_on (floor))
    cave_document_set (document, floor, "painted_from",
                       (CaveValue){ .pointer = new_generator_for (floor) });

  for (guint i = floor->locked_areas->len; i > 0; i--)
    if (cave_area_holds (area, cave_floor_locked_area (floor, i - 1)))
      cave_document_remove (document, floor, "locked_areas", floor->locked_areas->pdata[i - 1]);

  cave_document_insert (document, floor, "locked_areas", G_MAXUINT, cave_patch_new (area));
  cave_document_end (document);
}

void
cave_edit_unlock (CaveDocument *document, CaveFloor *floor, CaveArea area)
{
  cave_document_begin (document);
  for (guint i = floor->locked_areas->len; i > 0; i--)
    if (cave_areas_meet (area, ((const CavePatch *) floor->locked_areas->pdata[i - 1])->area))
      cave_document_remove (document, floor, "locked_areas", floor->locked_areas->pdata[i - 1]);
  cave_document_end (document);
}
