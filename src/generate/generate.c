#include "generate/generate.h"

#include <glib/gi18n.h>

#include "base/hash.h"
#include "dungeon/extract.h"
#include "generate/arena.h"
#include "generate/cave.h"
#include "generate/ledges.h"
#include "generate/offers.h"
#include "generate/rooms.h"

/* No generator draws on it, so elites change nothing else on a floor. */
#define ELITE_STREAM 0xE117E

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

static void
choose_elites (const CaveGenerator *generator, const CaveCatalogue *catalogue, guint64 seed,
               CaveFloor *floor)
{
  double share = generator->elites + generator->elites_per_depth * (floor->depth - 1);
  CaveRandom random = cave_random_new (seed, ELITE_STREAM);

  for (guint i = 0; i < floor->objects->len && share > 0; i++)
    {
      CaveObject *object = floor->objects->pdata[i];

      if (object->type == CAVE_OBJECT_ENEMY)
        object->elite =
          cave_elite_roll (&random, share, cave_map_find (catalogue->enemy_kinds, object->kind));
    }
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
  g_clear_pointer (&floor->painted_from, cave_record_free);
  g_ptr_array_set_size (floor->locked_areas, 0);

  if (generator != NULL)
    {
      g_clear_pointer (&floor->generator, cave_record_free);
      g_ptr_array_set_size (floor->rooms, 0);
      g_ptr_array_set_size (floor->objects, 0);
      generators[generator->type].paint (generator, catalogue,
                                         cave_generator_seed (generator, number, run_seed), floor);
      choose_elites (generator, catalogue, cave_generator_seed (generator, number, run_seed),
                     floor);
      cave_generator_add_offer (generator, floor);
    }

  return floor;
}

CaveDungeon *
cave_generate_dungeon (const CaveDungeon *dungeon, int number, guint64 run_seed, GError **error)
{
  g_autoptr (CaveCatalogue) catalogue = cave_catalogue_new (dungeon);
  CaveFloor *floor = cave_generate_floor (dungeon, catalogue, number, run_seed, error);

  return floor != NULL ? cave_dungeon_extract_with_character (dungeon, floor) : NULL;
}

CaveDungeon *
cave_recipe_new (const CaveDungeon *dungeon, int number, guint64 run_seed)
{
  CaveFloor *floor = cave_record_copy (cave_dungeon_floor (dungeon, number));
  CaveDungeon *recipe;

  if (floor->generator == NULL)
    {
      g_clear_pointer (&floor->tiles, g_free);
      floor->generator = g_steal_pointer (&floor->painted_from);
    }

  floor->depth = cave_dungeon_depth (dungeon, number);
  floor->generator->seed =
    (CaveSeed){ TRUE, cave_generator_seed (floor->generator, number, run_seed) };
  recipe = cave_dungeon_extract (dungeon, floor);
  g_clear_pointer (&recipe->name, g_free);
  return recipe;
}

CaveFloor *
cave_recipe_paint (const CaveDungeon *recipe, GError **error)
{
  g_autoptr (CaveCatalogue) catalogue = cave_catalogue_new (recipe);

  return cave_generate_floor (recipe, catalogue, 1, 0, error);
}
