#include "edit/floors.h"

#include "dungeon/definitions/shipped.h"
#include "dungeon/parts/transform.h"

void
cave_edit_set_area (CaveDocument *document, gpointer record, CaveArea area)
{
  cave_document_begin (document);
  cave_document_set (document, record, "x", (CaveValue){ .integer = area.x });
  cave_document_set (document, record, "y", (CaveValue){ .integer = area.y });
  cave_document_set (document, record, "width", (CaveValue){ .integer = area.width });
  if (cave_record_field (record, "height") != NULL)
    cave_document_set (document, record, "height", (CaveValue){ .integer = area.height });
  cave_document_end (document);
}

void
cave_edit_set_cell (CaveDocument *document, CaveObject *object, CaveCell cell)
{
  cave_document_begin (document);
  cave_document_set (document, object, "x", (CaveValue){ .integer = cell.x });
  cave_document_set (document, object, "y", (CaveValue){ .integer = cell.y });
  cave_document_end (document);
}

void
cave_edit_shift_object (CaveDocument *document, const CaveFloor *floor, CaveObject *object,
                        CaveCell way)
{
  cave_document_begin (document);
  cave_edit_set_cell (document, object, cave_cell_add (object->cell, way));
  if (object->route != NULL)
    {
      CaveRoute *route = cave_route_new (object->route->stops, object->route->count);

      for (int i = 0; i < route->count; i++)
        route->stops[i] =
          cave_area_clamp (cave_grid_area (floor->tiles), cave_cell_add (route->stops[i], way));

      cave_document_set (document, object, "route", (CaveValue){ .pointer = route });
    }
  cave_document_end (document);
}

void
cave_edit_set_shared (CaveDocument *document, const GPtrArray *group, const CaveField *field,
                      CaveValue value)
{
  cave_document_begin (document);
  for (guint i = 0; i < group->len; i++)
    {
      const CaveField *own = cave_record_field (group->pdata[i], field->key);
      CaveValue copy = cave_value_copy (own, value);

      if (own->type == CAVE_FIELD_NUMBER && !cave_value_is_default (own, copy))
        copy.number = CLAMP (copy.number, own->min, own->max);

      cave_document_set (document, group->pdata[i], own->key, copy);
    }
  cave_document_end (document);
}

void
cave_edit_splice_route (CaveDocument *document, CaveObject *object, int index, int removed,
                        const CaveCell *added)
{
  int before = object->route != NULL ? object->route->count : 0, count = 0;
  CaveCell stops[CAVE_LONGEST_ROUTE + 1];

  for (int i = 0; i <= before; i++)
    {
      if (i == index && added != NULL)
        stops[count++] = *added;
      if (i < before && (i < index || i >= index + removed))
        stops[count++] = object->route->stops[i];
    }

  if (count <= CAVE_LONGEST_ROUTE)
    cave_document_set (document, object, "route",
                       (CaveValue){ .pointer = count > 0 ? cave_route_new (stops, count) : NULL });
}

void
cave_edit_weigh_kind (CaveDocument *document, CaveGenerator *generator, const char *kind,
                      double weight)
{
  cave_document_begin (document);

  for (guint i = generator->mix->len; i > 0; i--)
    if (((CaveShare *) generator->mix->pdata[i - 1])->kind == kind)
      {
        if (weight > 0)
          cave_document_set (document, generator->mix->pdata[i - 1], "weight",
                             (CaveValue){ .number = weight });
        else
          cave_document_remove (document, generator, "mix", generator->mix->pdata[i - 1]);

        weight = 0;
      }

  if (weight > 0)
    cave_document_insert (document, generator, "mix", G_MAXUINT, cave_share_new (kind, weight));

  cave_document_end (document);
}

static void
copy_field (CaveDocument *document, gpointer to, gconstpointer from, const char *key)
{
  const CaveField *field = cave_record_field (from, key);

  cave_document_set (document, to, key, cave_value_copy (field, cave_field_get (field, from)));
}

/* Sets the fields in which they differ. A list is no part of a place, and stays as it is. */
static void
make_like (CaveDocument *document, gpointer record, const CaveRecord *model)
{
  const CaveField *fields = model->schema->fields;

  for (const CaveField *field = fields; field < fields + model->schema->n_fields; field++)
    if (field->type != CAVE_FIELD_LIST &&
        !cave_value_equal (field, cave_field_get (field, record), cave_field_get (field, model)))
      copy_field (document, record, model, field->key);
}

/* `bounds` is the new floor, in the old one's tiles. Returns how many stops were left out. */
static guint
reframe (CaveDocument *document, CaveFloor *floor, const GPtrArray *parts, CaveArea bounds)
{
  guint stops = 0;

  for (guint i = parts->len; i > 0; i--)
    {
      gpointer part = parts->pdata[i - 1], moved = cave_record_copy (part);

      if (cave_part_crop (moved, bounds))
        {
          stops += cave_part_revise_stops (moved, cave_stop_crop, &bounds);
          cave_transform_part (cave_transform_to_corner (cave_area_corner (bounds)), moved);
          make_like (document, part, moved);
        }
      else
        cave_document_remove (document, floor, cave_part_list_key (part), part);

      cave_record_free (moved);
    }

  return stops;
}

/* Each size is halved by itself, so that growing by single tiles adds to each side in turn. */
CaveArea
cave_find_resized_bounds (const CaveGrid *old, int width, int height, CaveCell anchor)
{
  return (CaveArea){ old->width * anchor.x / 2 - width * anchor.x / 2,
                     old->height * anchor.y / 2 - height * anchor.y / 2, width, height };
}

CaveOffcut
cave_edit_resize_floor (CaveDocument *document, CaveFloor *floor, int width, int height,
                        CaveCell anchor)
{
  const CaveGrid *old = floor->tiles;
  CaveArea bounds = cave_find_resized_bounds (old, width, height, anchor);
  guint objects = floor->objects->len, rooms = floor->rooms->len, stops;

  if (width == old->width && height == old->height)
    return (CaveOffcut){ 0 };

  cave_document_begin (document);
  cave_document_set (document, floor, "tiles",
                     (CaveValue){ .pointer = cave_grid_cut (old, bounds) });

  stops = reframe (document, floor, floor->objects, bounds);
  reframe (document, floor, floor->rooms, bounds);
  reframe (document, floor, floor->locked_areas, bounds);
  cave_document_end (document);
  return (CaveOffcut){ objects - floor->objects->len, rooms - floor->rooms->len, stops };
}

void
cave_edit_paint_generated (CaveDocument *document, CaveFloor *floor, const CaveFloor *painted)
{
  cave_document_begin (document);
  if (floor->generator != NULL)
    {
      CaveGenerator *source = cave_record_copy (floor->generator);

      source->seed = (CaveSeed){ FALSE };
      cave_document_set (document, floor, "painted_from", (CaveValue){ .pointer = source });
    }

  copy_field (document, floor, painted, "generator");
  copy_field (document, floor, painted, "tiles");
  copy_field (document, floor, painted, "rooms");
  copy_field (document, floor, painted, "objects");
  cave_document_end (document);
}

void
cave_edit_set_spawning (CaveDocument *document, CaveFloor *floor, gboolean on)
{
  g_autoptr (CaveDungeon) model = NULL;

  if (on == (floor->spawning != NULL))
    return;

  if (!on)
    {
      cave_document_set (document, floor, "spawning", (CaveValue){ .pointer = NULL });
      return;
    }

  model = cave_dungeon_load (CAVE_DEFAULT_DUNGEON, NULL, NULL);
  copy_field (document, floor, cave_dungeon_floor (model, 1), "spawning");
}
