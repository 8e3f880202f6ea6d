#include "edit/floors.h"

#include "dungeon/shipped.h"

void
cave_edit_set_area (CaveDocument *document, gpointer record, CaveArea area)
{
  cave_document_begin (document);
  cave_document_set (document, record, "x", (CaveValue){ .integer = area.x });
  cave_document_set (document, record, "y", (CaveValue){ .integer = area.y });
  cave_document_set (document, record, "width", (CaveValue){ .integer = area.width });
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
cave_edit_splice_route (CaveDocument *document, CaveObject *enemy, int index, int removed,
                        const CaveCell *added)
{
  int before = enemy->route != NULL ? enemy->route->count : 0, count = 0;
  CaveCell stops[CAVE_LONGEST_ROUTE + 1];

  for (int i = 0; i <= before; i++)
    {
      if (i == index && added != NULL)
        stops[count++] = *added;
      if (i < before && (i < index || i >= index + removed))
        stops[count++] = enemy->route->stops[i];
    }

  if (count <= CAVE_LONGEST_ROUTE)
    cave_document_set (document, enemy, "route",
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

/* `bounds` is the new floor, in the old one's tiles. */
static void
reframe_area (CaveDocument *document, CaveFloor *floor, const char *key, gpointer record,
              CaveArea area, CaveArea bounds)
{
  if (cave_areas_meet (area, bounds))
    cave_edit_set_area (
      document, record,
      cave_area_moved (cave_area_overlap (area, bounds), cave_cell (-bounds.x, -bounds.y)));
  else
    cave_document_remove (document, floor, key, record);
}

/* Both return how many stops were left out. */
static guint
reframe_route (CaveDocument *document, CaveObject *enemy, CaveArea bounds)
{
  CaveCell stops[CAVE_LONGEST_ROUTE];
  int before = enemy->route->count, count = 0;

  for (int i = 0; i < before; i++)
    if (cave_area_contains (bounds, enemy->route->stops[i]))
      stops[count++] = cave_cell_sub (enemy->route->stops[i], cave_area_corner (bounds));

  cave_document_set (document, enemy, "route",
                     (CaveValue){ .pointer = count > 0 ? cave_route_new (stops, count) : NULL });
  return (guint) (before - count);
}

static guint
reframe_object (CaveDocument *document, CaveFloor *floor, CaveObject *object, CaveArea bounds)
{
  if (object->type == CAVE_OBJECT_TINT || !cave_area_contains (bounds, object->cell))
    {
      reframe_area (document, floor, "objects", object, cave_object_area (object), bounds);
      return 0;
    }

  cave_edit_set_cell (document, object, cave_cell_sub (object->cell, cave_area_corner (bounds)));
  return object->route != NULL ? reframe_route (document, object, bounds) : 0;
}

CaveOffcut
cave_edit_resize_floor (CaveDocument *document, CaveFloor *floor, int width, int height,
                        CaveCell anchor)
{
  const CaveGrid *old = floor->tiles;
  /* Halved apart, so that a tile at a time goes to each side in turn. */
  CaveArea bounds = { old->width * anchor.x / 2 - width * anchor.x / 2,
                      old->height * anchor.y / 2 - height * anchor.y / 2, width, height };
  guint objects = floor->objects->len, rooms = floor->rooms->len, stops = 0;

  if (width == old->width && height == old->height)
    return (CaveOffcut){ 0 };

  cave_document_begin (document);
  cave_document_set (document, floor, "tiles",
                     (CaveValue){ .pointer = cave_grid_cut (old, bounds) });

  for (guint i = floor->objects->len; i > 0; i--)
    stops += reframe_object (document, floor, floor->objects->pdata[i - 1], bounds);

  for (guint i = floor->rooms->len; i > 0; i--)
    {
      CaveRoom *room = floor->rooms->pdata[i - 1];

      reframe_area (document, floor, "rooms", room, room->area, bounds);
    }

  for (guint i = floor->locked_areas->len; i > 0; i--)
    {
      CavePatch *lock = floor->locked_areas->pdata[i - 1];

      reframe_area (document, floor, "locked_areas", lock, lock->area, bounds);
    }

  cave_document_end (document);
  return (CaveOffcut){ objects - floor->objects->len, rooms - floor->rooms->len, stops };
}

static void
copy_field (CaveDocument *document, gpointer to, gconstpointer from, const char *key)
{
  const CaveField *field = cave_record_field (from, key);

  cave_document_set (document, to, key, cave_value_copy (field, cave_field_get (field, from)));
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
