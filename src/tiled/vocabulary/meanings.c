#include "tiled/vocabulary/meanings.h"

#include <glib/gi18n.h>

#include "base/text.h"
#include "dungeon/definitions/titles.h"

typedef struct
{
  GHashTable *by_word;
  GPtrArray *names;
} Table;

static void
add (Table *table, CaveMeaning meaning)
{
  meaning.name = g_intern_string (meaning.name);
  g_hash_table_insert (table->by_word, (gpointer) meaning.name,
                       g_memdup2 (&meaning, sizeof meaning));
  g_ptr_array_add (table->names, (gpointer) meaning.name);
}

static void
add_named (Table *table, const GPtrArray *map, CaveObjectType type, const char *key)
{
  for (guint i = 0; i < map->len; i++)
    add (table,
         (CaveMeaning){ cave_map_key (map->pdata[i]), CAVE_ROLE_OBJECT, .type = type, .key = key });
}

static gpointer
make_table (gpointer data)
{
  static const char *const synonyms[][2] = { { "start", "spawn" },
                                             { "floor", "open" },
                                             { "ground", "open" },
                                             { "air", "open" },
                                             { "water", "river" } };
  Table *table = data;

  table->by_word = g_hash_table_new (g_str_hash, g_str_equal);
  table->names = g_ptr_array_new_null_terminated (0, NULL, TRUE);
  add (table, (CaveMeaning){ "nothing" });

  for (CaveTile tile = 0; tile < CAVE_N_TILES; tile++)
    add (table, (CaveMeaning){ cave_tile_names[tile], CAVE_ROLE_TILE, .tile = tile });
  for (CaveObjectType type = 0; type < CAVE_N_OBJECT_TYPES; type++)
    add (table, (CaveMeaning){ cave_object_type_name (type), CAVE_ROLE_OBJECT, .type = type });

  add (table, (CaveMeaning){ CAVE_TILED_ROOM, CAVE_ROLE_ROOM });
  add (table, (CaveMeaning){ CAVE_TILED_LOCKED_AREA, CAVE_ROLE_LOCKED_AREA });
  add_named (table, cave_catalogue_of_rules ()->enemy_kinds, CAVE_OBJECT_ENEMY, "kind");
  add_named (table, cave_catalogue_of_rules ()->items, CAVE_OBJECT_PICKUP, "item");

  for (guint i = 0; i < G_N_ELEMENTS (synonyms); i++)
    g_hash_table_insert (table->by_word, (gpointer) synonyms[i][0],
                         g_hash_table_lookup (table->by_word, synonyms[i][1]));

  return table;
}

static const Table *
get_table (void)
{
  static GOnce once = G_ONCE_INIT;
  static Table table;

  return g_once (&once, make_table, &table);
}

const CaveMeaning *
cave_meaning_find (const char *word)
{
  g_autofree char *folded = word != NULL ? cave_fold_name (word) : NULL;

  return folded != NULL ? g_hash_table_lookup (get_table ()->by_word, folded) : NULL;
}

const char *
cave_tiled_find_meaning (const char *word)
{
  const CaveMeaning *meaning = cave_meaning_find (word);

  return meaning != NULL ? meaning->name : NULL;
}

const char *const *
cave_tiled_list_meanings (void)
{
  return (const char *const *) get_table ()->names->pdata;
}

const char *
cave_tiled_meaning_title (const char *meaning)
{
  const CaveMeaning *self = cave_meaning_find (meaning);

  if (self == NULL || self->role == CAVE_ROLE_NOTHING)
    return _ ("Nothing");
  if (self->role == CAVE_ROLE_TILE)
    return cave_tile_title (self->tile, FALSE);
  if (self->role != CAVE_ROLE_OBJECT)
    return self->role == CAVE_ROLE_ROOM ? _ ("Room") : _ ("Locked Area");
  if (self->key != NULL)
    return cave_catalogue_title (cave_catalogue_of_rules (),
                                 cave_object_classes[self->type]->named_by->schema, self->name);

  return _ (cave_object_classes[self->type]->title);
}
