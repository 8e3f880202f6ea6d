#include "generate/generate.h"

#include <glib/gi18n.h>

#include "base/hash.h"
#include "generate/arena.h"
#include "generate/cave.h"
#include "generate/ledges.h"
#include "generate/rooms.h"

static const struct
{
  gboolean (*check) (const CaveGenerator *generator, GError **error);
  void (*paint) (const CaveGenerator *generator, const CaveCatalogue *catalogue, guint64 seed,
                 CaveFloor *floor);
} generators[] = {
  [CAVE_GENERATOR_CAVE] = { cave_cave_check, cave_cave_paint },
  [CAVE_GENERATOR_ROOMS] = { cave_rooms_check, cave_rooms_paint },
  [CAVE_GENERATOR_ARENA] = { cave_arena_check, cave_arena_paint },
  [CAVE_GENERATOR_LEDGES] = { cave_ledges_check, cave_ledges_paint },
};

gboolean
cave_generator_check (const CaveFloor *floor, GError **error)
{
  gboolean is_ledges = floor->generator->type == CAVE_GENERATOR_LEDGES;

  if (cave_floor_is_side_on (floor) && !is_ledges)
    g_set_error_literal (error, CAVE_ERROR, CAVE_ERROR_UNPLAYABLE,
                         _ ("Only the “ledges” generator makes floors with the “side” view"));
  else if (is_ledges && floor->gravity > CAVE_DEFAULT_GRAVITY)
    g_set_error (error, CAVE_ERROR, CAVE_ERROR_UNPLAYABLE,
                 _ ("The jumps of “ledges” need a “gravity” of %d or less"), CAVE_DEFAULT_GRAVITY);
  else
    return generators[floor->generator->type].check (floor->generator, error);

  return FALSE;
}

guint64
cave_generator_seed (const CaveGenerator *generator, int number, guint64 run_seed)
{
  return generator->seed.fixed ? generator->seed.value : cave_hash_add (run_seed, (guint64) number);
}

CaveFloor *
cave_generate_floor (const CaveDungeon *dungeon, const CaveCatalogue *catalogue, int number,
                     guint64 run_seed, GError **error)
{
  const CaveFloor *source = cave_dungeon_floor (dungeon, number);
  const CaveGenerator *generator = source->generator;
  CaveFloor *floor;

  if (generator != NULL && !cave_generator_check (source, error))
    return NULL;

  floor = cave_record_copy (source);
  floor->depth = cave_dungeon_depth (dungeon, number);

  if (generator != NULL)
    {
      g_clear_pointer (&floor->generator, cave_record_free);
      g_ptr_array_set_size (floor->rooms, 0);
      g_ptr_array_set_size (floor->objects, 0);
      generators[generator->type].paint (generator, catalogue,
                                         cave_generator_seed (generator, number, run_seed), floor);
    }

  return floor;
}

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
  gboolean is_kind = field->schema == &cave_enemy_kind_schema;
  gpointer meant = cave_map_find (cave_catalogue_map (extraction->catalogue, field->schema), name);
  gpointer own =
    cave_map_find (is_kind ? extraction->from->enemy_kinds : extraction->from->loot_tables, name);

  /* A kind whose base is unknown means nothing, and is copied all the same. */
  meant = meant != NULL ? meant : own;

  if ((!is_kind && field->schema != &cave_loot_table_schema) || meant == NULL ||
      !g_hash_table_add (extraction->visited, meant))
    return;

  if (own != NULL)
    g_ptr_array_add (is_kind ? extraction->to->enemy_kinds : extraction->to->loot_tables,
                     cave_record_copy (own));

  cave_record_foreach_name (meant, copy_named, data);
}

CaveDungeon *
cave_generate_dungeon (const CaveDungeon *dungeon, int number, guint64 run_seed, GError **error)
{
  g_autoptr (CaveCatalogue) catalogue = cave_catalogue_new (dungeon);
  CaveFloor *floor = cave_generate_floor (dungeon, catalogue, number, run_seed, error);
  g_autoptr (GHashTable) visited = g_hash_table_new (NULL, NULL);
  Extraction extraction = { dungeon, catalogue, visited };

  if (floor == NULL)
    return NULL;

  extraction.to = cave_dungeon_new (dungeon->name);
  g_ptr_array_add (extraction.to->floors, floor);
  cave_record_foreach_name (floor, copy_named, &extraction);
  return extraction.to;
}
