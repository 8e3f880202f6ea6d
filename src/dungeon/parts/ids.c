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

/* Transfer none. A field that is no reference has no ids. */
static char *const *
get_ids (const CaveField *field, gconstpointer part, guint *count)
{
  char *const *ids = NULL;

  *count = 0;
  if (field->type == CAVE_FIELD_REFERENCE)
    {
      ids = G_STRUCT_MEMBER_P (part, field->offset);
      *count = *ids != NULL ? 1 : 0;
    }
  else if (field->type == CAVE_FIELD_REFERENCES)
    {
      ids = cave_field_get (field, part).ids;
      *count = ids != NULL ? g_strv_length ((GStrv) ids) : 0;
    }

  return ids;
}

void
cave_floor_foreach_reference (const CaveFloor *self, CaveReferenceFunc func, gpointer data)
{
  for (guint i = 0; i < cave_floor_count_parts (self); i++)
    {
      const CaveRecord *part = cave_floor_part (self, i);

      for (guint j = 0; j < part->schema->n_fields; j++)
        {
          guint count;
          char *const *ids = get_ids (&part->schema->fields[j], part, &count);

          for (guint k = 0; k < count; k++)
            func (part, ids[k], data);
        }
    }
}

/* FALSE if the field is to stay as it is. */
static gboolean
redirect_field (const CaveField *field, gconstpointer part, GHashTable *changes, CaveValue *value)
{
  guint count, n_kept = 0;
  char *const *ids = get_ids (field, part, &count);
  g_autofree GStrv kept = NULL;
  gboolean changes_any = FALSE;

  for (guint i = 0; i < count; i++)
    changes_any |= g_hash_table_contains (changes, ids[i]);

  if (!changes_any)
    return FALSE;

  kept = g_new0 (char *, count + 1);
  for (guint i = 0; i < count; i++)
    {
      const char *id =
        g_hash_table_contains (changes, ids[i]) ? g_hash_table_lookup (changes, ids[i]) : ids[i];

      if (id != NULL)
        kept[n_kept++] = g_strdup (id);
    }

  if (field->type == CAVE_FIELD_REFERENCE)
    value->text = kept[0];
  else
    value->ids = n_kept > 0 ? g_steal_pointer (&kept) : NULL;

  return TRUE;
}

void
cave_floor_redirect (CaveFloor *self, GHashTable *changes, CaveSetFunc set, gpointer data)
{
  for (guint i = 0; i < cave_floor_count_parts (self) && g_hash_table_size (changes) > 0; i++)
    {
      CaveRecord *part = cave_floor_part (self, i);

      for (guint j = 0; j < part->schema->n_fields; j++)
        {
          const CaveField *field = &part->schema->fields[j];
          CaveValue value;

          if (redirect_field (field, part, changes, &value))
            set (part, field, value, data);
        }
    }
}

static void
set_in_place (gpointer part, const CaveField *field, CaveValue value, gpointer data)
{
  cave_value_free (field, cave_field_get (field, part));
  cave_field_put (field, part, value);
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

/* `numbers` holds the last number that each stem was given, so that none is tried twice. */
static char *
invent_id (const char *old, GHashTable *taken, GHashTable *numbers)
{
  char *stem = stem_of (old), *id = NULL;
  int number = MAX (GPOINTER_TO_INT (g_hash_table_lookup (numbers, stem)), 1);

  do
    {
      g_free (id);
      id = g_strdup_printf ("%s-%d", stem, ++number);
    }
  while (g_hash_table_contains (taken, id));

  g_hash_table_insert (numbers, stem, GINT_TO_POINTER (number));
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

      id = invent_id (old, owners, numbers);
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
