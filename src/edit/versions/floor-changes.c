#include "edit/versions/floor-changes.h"

#include <glib/gi18n.h>

#include "base/hash.h"
#include "base/text.h"
#include "dungeon/parts/part.h"
#include "edit/objects/settings.h"

/* In the order in which parts are paired: each time, among those that are left. */
typedef enum
{
  FATE_KEPT,
  FATE_MOVED,
  FATE_CHANGED,
  FATE_ADDED,
  FATE_DELETED,
} Fate;

typedef struct
{
  gconstpointer record;
  const char *title;
  Fate fate;
  guint64 key;
} Part;

static void
add_tiles (CaveClauses *self, const CaveGrid *before, const CaveGrid *after)
{
  guint count = 0;

  if (before->width != after->width || before->height != after->height)
    {
      cave_clauses_add (self, _ ("resized from %d × %d to %d × %d"), before->width, before->height,
                        after->width, after->height);
      return;
    }

  for (int i = 0; i < after->width * after->height; i++)
    count += before->tiles[i] != after->tiles[i];

  if (count > 0)
    cave_clauses_add (self, ngettext ("%u tile painted", "%u tiles painted", count), count);
}

static GArray *
list_parts (CaveFloorVersion version, Fate unless_paired)
{
  GArray *parts = g_array_new (FALSE, FALSE, sizeof (Part));

  for (guint i = 0; i < cave_floor_count_parts (version.floor); i++)
    {
      gconstpointer record = cave_floor_part (version.floor, i);
      Part part = { record,
                    cave_record_is (record, &cave_object_schema)
                      ? cave_object_title (record, version.catalogue)
                      : cave_room_title (record),
                    unless_paired };

      g_array_append_val (parts, part);
    }

  return parts;
}

static gboolean
is_place_or_route (const CaveField *field)
{
  return cave_field_is_place (field) || field->codec == &cave_route_codec;
}

static guint64
key_of (const Part *part, Fate fate)
{
  CaveArea area = cave_part_area (part->record);

  if (fate == FATE_CHANGED)
    return cave_hash_add (cave_hash_add (cave_hash_add_text (0, part->title), (guint) area.x),
                          (guint) area.y);

  return cave_digest_record (part->record, fate == FATE_MOVED ? is_place_or_route : NULL);
}

static gboolean
is_paired (const Part *part)
{
  return part->fate < FATE_ADDED;
}

static int
compare_keys (gconstpointer first, gconstpointer second)
{
  const Part *a = first, *b = second;

  return (a->key > b->key) - (a->key < b->key);
}

static void
sort_for (GArray *parts, Fate fate)
{
  for (guint i = 0; i < parts->len; i++)
    {
      Part *part = &g_array_index (parts, Part, i);

      part->key = is_paired (part) ? 0 : key_of (part, fate);
    }

  g_array_sort (parts, compare_keys);
}

/* The later of each pair gets the fate. One that has only another route has not moved. */
static void
pair_parts (GArray *before, GArray *after, Fate fate)
{
  sort_for (before, fate);
  sort_for (after, fate);

  for (guint i = 0, j = 0; i < before->len && j < after->len;)
    {
      Part *earlier = &g_array_index (before, Part, i), *later = &g_array_index (after, Part, j);

      if (is_paired (earlier) || (!is_paired (later) && earlier->key < later->key))
        i++;
      else if (is_paired (later) || later->key < earlier->key)
        j++;
      else
        {
          earlier->fate = FATE_KEPT;
          later->fate =
            fate == FATE_MOVED && key_of (earlier, FATE_CHANGED) == key_of (later, FATE_CHANGED)
              ? FATE_CHANGED
              : fate;
        }
    }
}

static int
compare_titles (gconstpointer first, gconstpointer second)
{
  return strcmp (((const Part *) first)->title, ((const Part *) second)->title);
}

static void
add_group (CaveClauses *self, const char *title, guint count, Fate fate)
{
  g_autofree char *name = cave_flatten (title);
  g_autofree char *subject = count > 1 ? g_strdup_printf ("%u × %s", count, name) : g_strdup (name);

  cave_clauses_add (self,
                    fate == FATE_ADDED     ? _ ("%s added")
                    : fate == FATE_DELETED ? _ ("%s deleted")
                    : fate == FATE_MOVED   ? _ ("%s moved")
                                           : _ ("%s changed"),
                    subject);
}

/* A clause for each title, by which they are sorted. */
static void
add_fate (CaveClauses *self, const GArray *parts, Fate fate)
{
  guint count = 0;

  for (guint i = 0; i < parts->len; i++)
    {
      const Part *part = &g_array_index (parts, Part, i);

      count += part->fate == fate;
      if (count > 0 && (i + 1 == parts->len || compare_titles (part, part + 1) != 0))
        {
          add_group (self, part->title, count, fate);
          count = 0;
        }
    }
}

static void
add_parts (CaveClauses *self, CaveFloorVersion before, CaveFloorVersion after)
{
  g_autoptr (GArray) earlier = list_parts (before, FATE_DELETED);
  g_autoptr (GArray) later = list_parts (after, FATE_ADDED);

  for (Fate fate = FATE_KEPT; fate < FATE_ADDED; fate++)
    pair_parts (earlier, later, fate);

  g_array_sort (earlier, compare_titles);
  g_array_sort (later, compare_titles);
  add_fate (self, later, FATE_ADDED);
  add_fate (self, earlier, FATE_DELETED);
  add_fate (self, later, FATE_MOVED);
  add_fate (self, later, FATE_CHANGED);
}

static gboolean
is_no_setting (const CaveField *field)
{
  return field->flags & CAVE_FIELD_KEY || field->codec == &cave_grid_codec ||
         field->schema == &cave_object_schema || field->schema == &cave_room_schema;
}

static gboolean
is_no_setting_of_both (const CaveField *field)
{
  return is_no_setting (field) || field->schema == &cave_generator_schema;
}

void
cave_clauses_add_floor (CaveClauses *self, CaveFloorVersion before, CaveFloorVersion after)
{
  const CaveGrid *earlier = before.floor->tiles, *later = after.floor->tiles;

  if ((earlier == NULL) != (later == NULL))
    {
      cave_clauses_add (self, "%s", later != NULL ? _ ("now painted") : _ ("now generated"));
      cave_clauses_add_fields (self, before.floor, after.floor, is_no_setting_of_both);
      return;
    }

  if (later != NULL)
    add_tiles (self, earlier, later);

  add_parts (self, before, after);
  cave_clauses_add_fields (self, before.floor, after.floor, is_no_setting);
}
