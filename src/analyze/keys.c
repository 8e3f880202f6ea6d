#include "analyze/keys.h"

struct _CaveKeyCounter
{
  const CaveCatalogue *catalogue;
  GHashTable *known; /* From a kind or a table to its count. */
};

typedef struct
{
  CaveKeyCounter *counter;
  int keys;
} Sum;

CaveKeyCounter *
cave_key_counter_new (const CaveCatalogue *catalogue)
{
  CaveKeyCounter *self = g_new (CaveKeyCounter, 1);

  *self = (CaveKeyCounter){ catalogue, g_hash_table_new (NULL, NULL) };
  return self;
}

void
cave_key_counter_free (CaveKeyCounter *self)
{
  g_hash_table_unref (self->known);
  g_free (self);
}

const CaveCatalogue *
cave_key_counter_catalogue (const CaveKeyCounter *self)
{
  return self->catalogue;
}

/* A table gives one of its entries, and anything else all that it names. */
static int
count_definition (CaveKeyCounter *self, gconstpointer definition, const CaveSchema *schema)
{
  const CaveLootTable *table = definition;
  gpointer known;
  int keys = 0;

  if (g_hash_table_lookup_extended (self->known, definition, NULL, &known))
    return GPOINTER_TO_INT (known);

  /* Until it is worked out, so that a cycle ends. */
  g_hash_table_insert (self->known, (gpointer) definition, NULL);

  if (schema != &cave_loot_table_schema)
    keys = cave_count_keys (self, definition);

  for (guint i = 0; schema == &cave_loot_table_schema && i < table->entries->len; i++)
    {
      const CaveLootEntry *entry = table->entries->pdata[i];
      int most = entry->weight > 0
                   ? cave_count_keys (self, entry) * MAX (entry->count, entry->max_count)
                   : 0;

      keys = CLAMP (most, keys, CAVE_PLENTY_OF_KEYS);
    }

  g_hash_table_insert (self->known, (gpointer) definition, GINT_TO_POINTER (keys));
  return keys;
}

static void
add_name (gconstpointer record, const CaveField *field, const char *name, gpointer data)
{
  Sum *sum = data;
  gconstpointer named =
    cave_map_find (cave_catalogue_map (sum->counter->catalogue, field->schema), name);
  int keys;

  if (named == NULL || field->schema == &cave_weapon_schema ||
      g_str_equal (field->key, "based_on") || g_str_equal (field->key, "carrier"))
    return;

  if (field->schema == &cave_item_schema)
    keys = ((const CaveItem *) named)->effect == CAVE_EFFECT_KEY;
  else
    keys = count_definition (sum->counter, named, field->schema);

  if (g_str_equal (field->key, "splits_into"))
    keys *= ((const CaveEnemyKind *) record)->splits;
  else if (g_str_equal (field->key, "summon"))
    keys *= CAVE_PLENTY_OF_KEYS;

  sum->keys = MIN (sum->keys + keys, CAVE_PLENTY_OF_KEYS);
}

int
cave_count_keys (CaveKeyCounter *self, gconstpointer record)
{
  Sum sum = { self, 0 };

  if (record != NULL)
    cave_record_foreach_name (record, add_name, &sum);

  return sum.keys;
}
