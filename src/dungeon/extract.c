#include "dungeon/extract.h"

#include "dungeon/definitions/catalogue.h"

typedef struct
{
  const CaveDungeon *from;
  const CaveCatalogue *catalogue;
  GHashTable *visited;
  CaveDungeon *to;
} Extraction;

/* A built-in kind is not copied, but may name one of the dungeon's own. */
static void
copy_named (gconstpointer record, const CaveField *field, const char *name, gpointer data)
{
  const Extraction *extraction = data;
  const GPtrArray *definitions = cave_dungeon_definitions (extraction->from, field->schema);
  gpointer meant = cave_map_find (cave_catalogue_map (extraction->catalogue, field->schema), name);
  gpointer own = definitions != NULL ? cave_map_find (definitions, name) : NULL;

  /* A kind whose base is unknown means nothing, and is copied all the same. */
  meant = meant != NULL ? meant : own;

  if (definitions == NULL || meant == NULL || !g_hash_table_add (extraction->visited, meant))
    return;

  if (own != NULL)
    g_ptr_array_add (cave_dungeon_definitions (extraction->to, field->schema),
                     cave_record_copy (own));

  cave_record_foreach_name (meant, copy_named, data);
}

CaveDungeon *
cave_dungeon_extract (const CaveDungeon *from, CaveFloor *floor)
{
  g_autoptr (CaveCatalogue) catalogue = cave_catalogue_new (from);
  g_autoptr (GHashTable) visited = g_hash_table_new (NULL, NULL);
  Extraction extraction = { from, catalogue, visited, cave_dungeon_new (from->name) };

  g_ptr_array_add (extraction.to->floors, floor);
  cave_record_foreach_name (floor, copy_named, &extraction);
  return extraction.to;
}

static gpointer
copy_definition (gconstpointer definition, gpointer data)
{
  return cave_record_copy (definition);
}

CaveDungeon *
cave_dungeon_extract_definitions (const CaveDungeon *from)
{
  CaveDungeon *self = cave_dungeon_new (from->name);

  g_ptr_array_extend (self->loot_tables, from->loot_tables, copy_definition, NULL);
  g_ptr_array_extend (self->enemy_kinds, from->enemy_kinds, copy_definition, NULL);
  return self;
}
