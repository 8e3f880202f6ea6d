#include "edit/areas.h"

#include "dungeon/parts/ids.h"
#include "edit/floors.h"
#include "edit/rooms/walls.h"

static CaveTile
find_surrounding_tile (const CaveFloor *floor, CaveArea area)
{
  int walls = 0;

  for (CaveSide side = 0; side < CAVE_N_SIDES; side++)
    {
      CaveArea beside = cave_wall_beside (area, side);

      CAVE_FOREACH_CELL (cell, beside)
        if (cave_grid_contains (floor->tiles, cell))
          walls += cave_floor_is_solid (floor, cell) ? 1 : -1;
    }

  return walls > 0 ? CAVE_TILE_WALL : CAVE_TILE_OPEN;
}

/* It takes none that has any of the `spared` traits. */
static gboolean
takes (CaveArea area, gconstpointer part, CaveTraits spared)
{
  return cave_clip_takes (area, part) &&
         !(cave_record_is (part, &cave_object_schema) && cave_object_is (part, spared));
}

static void
remove_contents (CaveDocument *document, CaveFloor *floor, CaveArea area, CaveTraits spared)
{
  for (guint i = cave_floor_count_parts (floor); i > 0; i--)
    {
      gconstpointer part = cave_floor_part (floor, i - 1);

      if (takes (area, part, spared))
        cave_document_remove (document, floor, cave_part_list_key (part), part);
    }
}

void
cave_edit_clear (CaveDocument *document, CaveFloor *floor, CaveArea area)
{
  cave_document_begin (document);
  remove_contents (document, floor, area, 0);
  cave_document_paint (document, floor, area, find_surrounding_tile (floor, area));
  cave_document_end (document);
}

/* Where a clip is being stamped. */
typedef struct
{
  CaveArea whole;
  gboolean has_type[CAVE_N_OBJECT_TYPES];
} Target;

static Target
survey_target (const CaveFloor *floor, CaveArea covered)
{
  Target target = { cave_grid_area (floor->tiles) };

  for (guint i = 0; i < floor->objects->len; i++)
    {
      const CaveObject *object = floor->objects->pdata[i];

      target.has_type[object->type] |= !takes (covered, object, CAVE_TRAIT_ESSENTIAL);
    }

  return target;
}

static gboolean
fit_to_target (gpointer part, gpointer data)
{
  const CaveObject *object = part;
  Target *target = data;

  if (!cave_part_crop (part, target->whole))
    return FALSE;

  cave_part_revise_stops (part, cave_stop_clamp, &target->whole);
  if (!cave_record_is (part, &cave_object_schema) || !cave_object_is (object, CAVE_TRAIT_UNIQUE))
    return TRUE;
  if (target->has_type[object->type])
    return FALSE;

  target->has_type[object->type] = TRUE;
  return TRUE;
}

CaveArea
cave_edit_stamp (CaveDocument *document, CaveFloor *floor, const CaveFloor *clip, CaveCell corner,
                 gboolean came_from_floor)
{
  CaveArea area = cave_area_overlap (cave_area_moved (cave_grid_area (clip->tiles), corner),
                                     cave_grid_area (floor->tiles));
  Target target = survey_target (floor, area);
  g_autoptr (CaveFloor) copies = NULL;

  if (cave_area_is_empty (area))
    return area;

  /* Before anything is covered, so that no copy inherits the references to what it replaces. */
  copies =
    cave_floor_copy_parts (clip, cave_transform_from_corner (corner), fit_to_target, &target);
  cave_floor_relink (copies, floor, came_from_floor);

  cave_document_begin (document);
  remove_contents (document, floor, area, CAVE_TRAIT_ESSENTIAL);
  cave_document_paint_grid (document, floor, clip->tiles, corner);

  for (guint i = 0; i < cave_floor_count_parts (copies); i++)
    {
      gconstpointer part = cave_floor_part (copies, i);

      if (!cave_document_insert (document, floor, cave_part_list_key (part), G_MAXUINT,
                                 cave_record_copy (part)))
        cave_document_redirect (document, floor, cave_part_id (part), NULL);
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
  place = cave_edit_stamp (document, floor, clip,
                           cave_area_clamp (leeway, cave_area_corner (place)), TRUE);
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
