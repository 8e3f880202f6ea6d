#include "dungeon/parts/ids.h"

/* For "-" and a number that is larger than any count of parts. */
#define LONGEST_SUFFIX 7

static void
add_ids (GHashTable *index, const CaveFloor *floor)
{
  for (guint i = 0; floor != NULL && i < cave_floor_count_parts (floor); i++)
    {
      gpointer part = cave_floor_part (floor, i);
      const char *id = cave_part_id (part);

      if (id != NULL && !g_hash_table_contains (index, id))
        g_hash_table_insert (index, (gpointer) id, part);
    }
}

GHashTable *
cave_floor_index_ids (const CaveFloor *self)
{
  GHashTable *index = g_hash_table_new (g_str_hash, g_str_equal);

  add_ids (index, self);
  return index;
}

char *const *
cave_holder_get_ids (gconstpointer holder, const CaveField *field, guint *count)
{
  char *const *ids = G_STRUCT_MEMBER_P (holder, field->offset);

  if (field->type == CAVE_FIELD_REFERENCE)
    {
      *count = *ids != NULL ? 1 : 0;
      return ids;
    }

  ids = cave_field_get (field, holder).ids;
  *count = ids != NULL ? g_strv_length ((GStrv) ids) : 0;
  return ids;
}

static void
visit_holders (gpointer part, CaveRecord *holder, CaveHolderFunc func, gpointer data)
{
  const CaveSchema *schema = holder->schema;

  for (const CaveField *field = schema->fields; field < schema->fields + schema->n_fields; field++)
    if (field->type == CAVE_FIELD_LIST)
      {
        const GPtrArray *list = cave_field_get (field, holder).list;

        for (guint i = 0; i < list->len; i++)
          visit_holders (part, list->pdata[i], func, data);
      }
    else if ((field->type == CAVE_FIELD_REFERENCE || field->type == CAVE_FIELD_REFERENCES) &&
             cave_field_get (field, holder).pointer != NULL)
      func (part, holder, field, data);
}

void
cave_part_foreach_holder (gpointer part, CaveHolderFunc func, gpointer data)
{
  visit_holders (part, part, func, data);
}

typedef struct
{
  CaveReferenceFunc func;
  gpointer data;
} Visitor;

static void
visit_ids (gpointer part, gpointer holder, const CaveField *field, gpointer data)
{
  const Visitor *visitor = data;
  guint count;
  char *const *ids = cave_holder_get_ids (holder, field, &count);

  for (guint i = 0; i < count; i++)
    visitor->func (part, ids[i], visitor->data);
}

void
cave_floor_foreach_reference (const CaveFloor *self, CaveReferenceFunc func, gpointer data)
{
  for (guint i = 0; i < cave_floor_count_parts (self); i++)
    cave_part_foreach_holder (cave_floor_part (self, i), visit_ids, &(Visitor){ func, data });
}

const char *const cave_wire_setting_keys[] = { "needs", "invert", "latch", "hold", "delay", NULL };

/* A delay that outlived its wires would count from the start of the floor. A trap's is its own. */
static gboolean
is_stale (gconstpointer holder, const CaveField *field, guint n_wires)
{
  if (g_str_equal (field->key, "needs"))
    return cave_field_get (field, holder).integer >= (int) n_wires;

  return n_wires == 0 && (!g_str_equal (field->key, "delay") || cave_object_is_wired (holder));
}

void
cave_holder_tidy (gpointer holder, CaveSetFunc set, gpointer data)
{
  guint n_wires;

  cave_holder_get_ids (holder, cave_record_field (holder, "when"), &n_wires);
  for (const char *const *key = cave_wire_setting_keys; *key != NULL; key++)
    {
      const CaveField *field = cave_record_field (holder, *key);

      if (field != NULL && is_stale (holder, field, n_wires))
        set (holder, field, cave_value_default (field), data);
    }
}

typedef struct
{
  GHashTable *changes;
  CaveSetFunc set;
  gpointer data;
} Redirection;

static void
redirect_field (gpointer part, gpointer holder, const CaveField *field, gpointer data)
{
  const Redirection *how = data;
  guint count, n_kept = 0;
  char *const *ids = cave_holder_get_ids (holder, field, &count);
  g_autofree GStrv kept = NULL;
  gboolean changes_any = FALSE;

  for (guint i = 0; i < count; i++)
    changes_any |= g_hash_table_contains (how->changes, ids[i]);

  if (!changes_any)
    return;

  kept = g_new0 (char *, count + 1);
  for (guint i = 0; i < count; i++)
    {
      const char *id = g_hash_table_contains (how->changes, ids[i])
                         ? g_hash_table_lookup (how->changes, ids[i])
                         : ids[i];

      if (id != NULL)
        kept[n_kept++] = g_strdup (id);
    }

  if (field->type == CAVE_FIELD_REFERENCE)
    {
      how->set (holder, field, (CaveValue){ .text = kept[0] }, how->data);
      return;
    }

  how->set (holder, field, (CaveValue){ .ids = n_kept > 0 ? g_steal_pointer (&kept) : NULL },
            how->data);
  if (n_kept < count)
    cave_holder_tidy (holder, how->set, how->data);
}

void
cave_floor_redirect (CaveFloor *self, GHashTable *changes, CaveSetFunc set, gpointer data)
{
  for (guint i = 0; i < cave_floor_count_parts (self) && g_hash_table_size (changes) > 0; i++)
    cave_part_foreach_holder (cave_floor_part (self, i), redirect_field,
                              &(Redirection){ changes, set, data });
}

static void
set_in_place (gpointer holder, const CaveField *field, CaveValue value, gpointer data)
{
  cave_value_free (field, cave_field_get (field, holder));
  cave_field_put (field, holder, value);
}

/* A table that owns its keys. */
static GHashTable *
new_table (void)
{
  return g_hash_table_new_full (g_str_hash, g_str_equal, g_free, NULL);
}

typedef struct
{
  GHashTable *known, *dangling;
} Search;

static void
note_if_dangling (gconstpointer part, const char *id, gpointer data)
{
  const Search *search = data;

  if (!g_hash_table_contains (search->known, id))
    g_hash_table_insert (search->dangling, g_strdup (id), NULL);
}

void
cave_floor_drop_dangling (CaveFloor *self, const CaveFloor *host)
{
  g_autoptr (GHashTable) known = cave_floor_index_ids (self);
  g_autoptr (GHashTable) dangling = new_table ();

  add_ids (known, host);
  cave_floor_foreach_reference (self, note_if_dangling, &(Search){ known, dangling });
  cave_floor_redirect (self, dangling, set_in_place, NULL);
}

/* The id without a number such as "-2" at its end, and short enough to take another. */
static char *
stem_of (const char *id)
{
  const char *dash = strrchr (id, '-');
  gboolean is_numbered = dash != NULL && dash > id && dash[1] != '\0' &&
                         dash[1 + strspn (dash + 1, "0123456789")] == '\0';
  glong length = g_utf8_strlen (id, is_numbered ? dash - id : -1);

  return g_utf8_substring (id, 0, MIN (length, CAVE_LONGEST_NAME - LONGEST_SUFFIX));
}

/* Counts `number` on to the first that is free. */
static char *
number_id (const char *stem, GHashTable *taken, guint *number)
{
  char *id = NULL;

  do
    {
      g_free (id);
      id = g_strdup_printf ("%s-%u", stem, ++*number);
    }
  while (g_hash_table_contains (taken, id));

  return id;
}

char *
cave_part_invent_id (gconstpointer part, GHashTable *taken, guint least)
{
  const char *stem = cave_record_is (part, &cave_object_schema)
                       ? cave_object_type_name (((const CaveObject *) part)->type)
                       : "room";

  return number_id (stem, taken, &(guint){ least - 1 });
}

/* `numbers` holds the last number that each stem was given, so that none is tried twice. */
static char *
renew_id (const char *old, GHashTable *taken, GHashTable *numbers)
{
  char *stem = stem_of (old);
  guint number = MAX (GPOINTER_TO_UINT (g_hash_table_lookup (numbers, stem)), 1);
  char *id = number_id (stem, taken, &number);

  g_hash_table_insert (numbers, stem, GUINT_TO_POINTER (number));
  return id;
}

guint
cave_floor_renew_ids (CaveFloor *self, const CaveFloor *host)
{
  g_autoptr (GHashTable) owners = g_hash_table_new (g_str_hash, g_str_equal);
  g_autoptr (GHashTable) firsts = cave_floor_index_ids (self);
  g_autoptr (GHashTable) numbers = new_table ();
  g_autoptr (GHashTable) changes = g_hash_table_new (g_str_hash, g_str_equal);
  /* The tables go on using these. */
  g_autoptr (GPtrArray) old_ids = g_ptr_array_new_with_free_func (g_free);

  add_ids (owners, host);
  add_ids (owners, self);

  for (guint i = 0; i < cave_floor_count_parts (self); i++)
    {
      gpointer part = cave_floor_part (self, i);
      char *old = (char *) cave_part_id (part), *id;

      if (old == NULL || g_hash_table_lookup (owners, old) == part)
        continue;

      id = renew_id (old, owners, numbers);
      cave_field_put (cave_record_field (part, "id"), part, (CaveValue){ .text = id });
      g_ptr_array_add (old_ids, old);
      if (g_hash_table_lookup (firsts, old) == part)
        g_hash_table_insert (changes, old, id);
    }

  cave_floor_redirect (self, changes, set_in_place, NULL);
  return old_ids->len;
}

void
cave_floor_relink (CaveFloor *copies, const CaveFloor *host, gboolean came_from_host)
{
  /* In this order, or a dangling reference might come to name a new id. */
  cave_floor_drop_dangling (copies, came_from_host ? host : NULL);
  cave_floor_renew_ids (copies, host);
}
