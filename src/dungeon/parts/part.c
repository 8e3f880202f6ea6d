#include "dungeon/parts/part.h"

const char *
cave_part_list_key (gconstpointer part)
{
  if (cave_record_is (part, &cave_object_schema))
    return "objects";

  return cave_record_is (part, &cave_room_schema) ? "rooms" : "locked_areas";
}

const char *
cave_part_id (gconstpointer part)
{
  if (cave_record_is (part, &cave_object_schema))
    return ((const CaveObject *) part)->id;

  return cave_record_is (part, &cave_room_schema) ? ((const CaveRoom *) part)->id : NULL;
}

CaveArea
cave_part_area (gconstpointer part)
{
  if (cave_record_is (part, &cave_object_schema))
    return cave_object_area (part);

  return cave_record_is (part, &cave_room_schema) ? ((const CaveRoom *) part)->area
                                                  : ((const CavePatch *) part)->area;
}

void
cave_part_set_area (gpointer part, CaveArea area)
{
  if (cave_record_is (part, &cave_object_schema))
    cave_object_set_area (part, area);
  else if (cave_record_is (part, &cave_room_schema))
    ((CaveRoom *) part)->area = area;
  else
    ((CavePatch *) part)->area = area;
}

gboolean
cave_part_crop (gpointer part, CaveArea bounds)
{
  CaveArea area = cave_area_overlap (cave_part_area (part), bounds);

  if (cave_area_is_empty (area))
    return FALSE;

  cave_part_set_area (part, area);
  return TRUE;
}

/* Packs the stops that stay at the start of the route, and returns how many they are. */
static int
sift_stops (CaveRoute *route, CaveStopFunc func, gconstpointer data)
{
  int count = 0;

  for (int i = 0; i < route->count; i++)
    {
      CaveStopFate fate = func (&route->stops[i], data);

      if (fate == CAVE_STOP_DROP_ROUTE)
        return 0;
      if (fate == CAVE_STOP_KEEP)
        route->stops[count++] = route->stops[i];
    }

  return count;
}

guint
cave_part_revise_stops (gpointer part, CaveStopFunc func, gconstpointer data)
{
  const CaveSchema *schema = ((const CaveRecord *) part)->schema;
  int dropped = 0;

  for (const CaveField *field = schema->fields; field < schema->fields + schema->n_fields; field++)
    {
      CaveRoute *route =
        field->codec == &cave_route_codec ? cave_field_get (field, part).pointer : NULL;
      int count;

      if (route == NULL || route->count == 0)
        continue;

      count = sift_stops (route, func, data);
      dropped += route->count - count;
      route->count = count;
      if (count == 0)
        {
          g_free (route);
          cave_field_put (field, part, (CaveValue){ .pointer = NULL });
        }
    }

  return (guint) dropped;
}

CaveStopFate
cave_stop_clamp (CaveCell *stop, gconstpointer bounds)
{
  *stop = cave_area_clamp (*(const CaveArea *) bounds, *stop);
  return CAVE_STOP_KEEP;
}

CaveStopFate
cave_stop_crop (CaveCell *stop, gconstpointer bounds)
{
  return cave_area_contains (*(const CaveArea *) bounds, *stop) ? CAVE_STOP_KEEP : CAVE_STOP_DROP;
}
