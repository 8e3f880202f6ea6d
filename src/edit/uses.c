#include "edit/uses.h"

#include <glib/gi18n.h>

#include "base/text.h"
#include "dungeon/definitions/titles.h"

typedef struct
{
  const CaveRecord *wanted;
  CaveUse place;
  GArray *uses;
} Search;

static void
add_use (gconstpointer record, const CaveField *field, const char *name, gpointer data)
{
  Search *search = data;

  /* One that is based on its own name means the built-in one. */
  if (field->schema != search->wanted->schema || name != cave_map_key (search->wanted) ||
      (record == search->wanted && g_str_equal (field->key, "based_on")))
    return;

  search->place.record = (gpointer) record;
  search->place.field = field;
  g_array_append_val (search->uses, search->place);
}

static void
search_floor (Search *search, const CaveFloor *floor, CaveUse place)
{
  search->place = place;
  cave_record_foreach_name (floor, add_use, search);
  if (floor->painted_from != NULL)
    cave_record_foreach_name (floor->painted_from, add_use, search);
}

static void
search_definitions (Search *search, const GPtrArray *definitions)
{
  for (guint i = 0; i < definitions->len; i++)
    {
      search->place = (CaveUse){ .definition = definitions->pdata[i] };
      cave_record_foreach_name (definitions->pdata[i], add_use, search);
    }
}

GArray *
cave_find_uses (const CaveDungeon *dungeon, gconstpointer definition)
{
  Search search = { definition, .uses = g_array_new (FALSE, FALSE, sizeof (CaveUse)) };

  for (guint i = 0; i < dungeon->floors->len; i++)
    search_floor (&search, dungeon->floors->pdata[i], (CaveUse){ .floor = (int) i + 1 });
  for (guint i = 0; i < dungeon->templates->len; i++)
    search_floor (&search, dungeon->templates->pdata[i],
                  (CaveUse){ .template = dungeon->templates->pdata[i] });

  search.place = (CaveUse){ 0 };
  if (dungeon->start != NULL)
    cave_record_foreach_name (dungeon->start, add_use, &search);

  CAVE_FOREACH_SORT (sort)
    search_definitions (&search, cave_definitions_in (dungeon, sort->schema));

  return search.uses;
}

char *
cave_use_describe (const CaveUse *self, const CaveCatalogue *catalogue)
{
  const CaveSchema *schema = ((const CaveRecord *) self->record)->schema;
  const CaveObject *object = self->record;

  if (self->definition != NULL)
    return cave_sort_phrase (cave_sort_of (cave_definition_schema (self->definition))->mention,
                             cave_definition_title (self->definition));
  if (schema == &cave_start_schema)
    return g_strdup (_ ("Starting gear"));
  if (self->template != NULL && schema->family == &cave_object_schema)
    return g_strdup_printf (_ ("Template “%s”: %s at %d, %d"),
                            cave_one_line (cave_map_spelling (self->template)),
                            cave_object_title (object, catalogue), object->cell.x, object->cell.y);
  if (self->template != NULL)
    return g_strdup_printf (_ ("Template “%s”"),
                            cave_one_line (cave_map_spelling (self->template)));
  if (schema->family == &cave_object_schema)
    return g_strdup_printf (_ ("Floor %d: %s at %d, %d"), self->floor,
                            cave_object_title (object, catalogue), object->cell.x, object->cell.y);

  if (schema == &cave_floor_schema)
    return g_strdup_printf (_ ("Floor %d"), self->floor);

  return g_strdup_printf (schema == &cave_spawning_schema ? _ ("Floor %d: timed spawns")
                                                          : _ ("Floor %d: the generator"),
                          self->floor);
}
