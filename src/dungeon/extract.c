#include "dungeon/extract.h"

typedef struct
{
  const CaveDungeon *from;
  const CaveCatalogue *catalogue;
  GHashTable *visited;
  CaveDungeon *to;
} Extraction;

static void copy_tagged (const CaveLootTable *table, gpointer data);
static void copy_partners (const CaveItem *item, gpointer data);

/* A built-in definition is not copied, but may name one of the dungeon's own. */
static void
copy_named (gconstpointer record, const CaveField *field, const char *name, gpointer data)
{
  const Extraction *extraction = data;
  gconstpointer meant = cave_catalogue_find (extraction->catalogue, field->schema, name);
  gconstpointer own = cave_map_find (cave_definitions_in (extraction->from, field->schema), name);

  /* One whose base is unknown means nothing, and is copied all the same. */
  meant = meant != NULL ? meant : own;

  if (meant == NULL || !g_hash_table_add (extraction->visited, (gpointer) meant))
    return;

  if (own != NULL)
    g_ptr_array_add (cave_definitions_in (extraction->to, field->schema), cave_record_copy (own));

  cave_record_foreach_name (meant, copy_named, data);
  if (field->schema == &cave_loot_table_schema)
    copy_tagged (meant, data);
  else if (field->schema == &cave_item_schema && own != NULL)
    copy_partners (own, data);
}

/* A combo that named nothing would make the copy unplayable. */
static void
copy_partners (const CaveItem *item, gpointer data)
{
  for (guint i = 0; i < item->combos->len; i++)
    {
      const CaveNames *with = ((const CaveCombo *) item->combos->pdata[i])->with;

      for (int j = 0; with != NULL && j < with->count; j++)
        {
          copy_named (item, &(CaveField){ .schema = &cave_item_schema }, with->at[j], data);
          copy_named (item, &(CaveField){ .schema = &cave_weapon_schema }, with->at[j], data);
        }
    }
}

static void
copy_tagged (const CaveLootTable *table, gpointer data)
{
  const GPtrArray *items = ((const Extraction *) data)->catalogue->items;

  for (guint i = 0; i < table->entries->len; i++)
    {
      const CaveLootEntry *entry = table->entries->pdata[i];

      for (guint j = 0; entry->tag != NULL && j < items->len; j++)
        if (cave_names_have (((const CaveItem *) items->pdata[j])->tags, entry->tag))
          copy_named (entry, cave_record_field (entry, "item"), cave_map_key (items->pdata[j]),
                      data);
    }
}

static void
copy_templates (Extraction *self, const CaveGenerator *generator)
{
  for (guint i = 0; generator != NULL && i < self->from->templates->len; i++)
    if (cave_generator_may_use (generator, self->from->templates->pdata[i]))
      {
        g_ptr_array_add (self->to->templates, cave_record_copy (self->from->templates->pdata[i]));
        cave_record_foreach_name (self->from->templates->pdata[i], copy_named, self);
      }
}

static CaveDungeon *
extract (const CaveDungeon *from, CaveFloor *floor, gboolean with_character)
{
  g_autoptr (CaveCatalogue) catalogue = cave_catalogue_new (from);
  g_autoptr (GHashTable) visited = g_hash_table_new (NULL, NULL);
  Extraction extraction = { from, catalogue, visited, cave_dungeon_new (from->name) };

  g_ptr_array_add (extraction.to->floors, floor);
  cave_record_foreach_name (floor, copy_named, &extraction);
  copy_templates (&extraction, floor->generator);
  if (with_character)
    copy_named (floor, &(CaveField){ .schema = &cave_character_schema },
                catalogue->default_character->name, &extraction);

  return extraction.to;
}

CaveDungeon *
cave_dungeon_extract (const CaveDungeon *from, CaveFloor *floor)
{
  return extract (from, floor, FALSE);
}

CaveDungeon *
cave_dungeon_extract_with_character (const CaveDungeon *from, CaveFloor *floor)
{
  return extract (from, floor, TRUE);
}

CaveDungeon *
cave_dungeon_extract_definitions (const CaveDungeon *from)
{
  CaveDungeon *self = cave_dungeon_new (from->name);

  CAVE_FOREACH_SORT (sort)
    cave_record_list_extend (cave_definitions_in (self, sort->schema),
                             cave_definitions_in (from, sort->schema));

  return self;
}

CaveDungeon *
cave_dungeon_extract_rules (const CaveDungeon *from)
{
  CaveDungeon *self = cave_dungeon_extract_definitions (from);

  self->start = from->start != NULL ? cave_record_copy (from->start) : NULL;
  self->difficulty = from->difficulty;
  return self;
}
