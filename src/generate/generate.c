#include "generate/generate.h"

#include <glib/gi18n.h>

#include "base/hash.h"
#include "dungeon/extract.h"
#include "generate/cave/cave.h"
#include "generate/flow/flow.h"
#include "generate/ledges/ledges.h"
#include "generate/parts/offers.h"
#include "generate/rooms/arena.h"
#include "generate/rooms/rooms.h"
#include "generate/templates/stamps.h"

/* No generator draws on it, so elites change nothing else on a floor. */
#define ELITE_STREAM 0xE117E

/* Those whose parameters alone say whether they can be met. */
static const struct
{
  gboolean (*check) (const CaveGenerator *generator, GError **error);
  void (*paint) (const CaveCommission *commission, CaveFloor *floor);
} generators[] = {
  [CAVE_GENERATOR_CAVE] = { cave_cave_check, cave_cave_paint },
  [CAVE_GENERATOR_ROOMS] = { cave_rooms_check, cave_rooms_paint },
  [CAVE_GENERATOR_ARENA] = { cave_arena_check, cave_arena_paint },
  [CAVE_GENERATOR_LEDGES] = { cave_ledges_check, cave_ledges_paint },
};

static gboolean
check_view (const CaveFloor *floor, GError **error)
{
  gboolean is_ledges = floor->generator->type == CAVE_GENERATOR_LEDGES;

  if (cave_floor_is_side_on (floor) && !is_ledges)
    return cave_generator_refuse (
      error, _ ("Only the “ledges” generator makes floors with the “side” view"));

  return !is_ledges || floor->gravity <= CAVE_DEFAULT_GRAVITY ||
         cave_generator_refuse (error, _ ("The jumps of “ledges” need a “gravity” of %d or less"),
                                CAVE_DEFAULT_GRAVITY);
}

static gboolean
check_at_depth (const CaveCommission *commission, GError **error)
{
  const CaveGenerator *generator = commission->generator;

  if (generator->type == CAVE_GENERATOR_FLOW)
    return cave_flow_check (commission, error);

  return generators[generator->type].check (generator, error) &&
         cave_stamps_check (commission, error);
}

/* The next at which the generator has other templates; or 0. */
static int
find_next_depth (const CaveCommission *commission)
{
  int next = CAVE_DEEPEST + 1;

  for (guint i = 0; i < commission->templates->len; i++)
    {
      const CaveTemplate *template = commission->templates->pdata[i];
      int change =
        template->min_depth > commission->depth ? template->min_depth : template->max_depth + 1;

      if (change > commission->depth && change < next &&
          cave_generator_may_use (commission->generator, template))
        next = change;
    }

  return next <= CAVE_DEEPEST ? next : 0;
}

static CaveCommission
commission_for (const CaveDungeon *dungeon, int number)
{
  const CaveFloor *source = cave_dungeon_floor (dungeon, number);

  return (CaveCommission){ source->generator, source, dungeon->templates,
                           cave_dungeon_depth (dungeon, number) };
}

gboolean
cave_generator_check (const CaveDungeon *dungeon, int number, GError **error)
{
  CaveCommission commission = commission_for (dungeon, number);
  gboolean repeats = dungeon->endless && number >= (int) dungeon->floors->len;

  if (!check_view (commission.source, error))
    return FALSE;

  for (; commission.depth > 0; commission.depth = repeats ? find_next_depth (&commission) : 0)
    if (!check_at_depth (&commission, error))
      return FALSE;

  return TRUE;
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

      if (object->type == CAVE_OBJECT_ENEMY && object->elite == CAVE_ELITE_NONE)
        object->elite =
          cave_elite_roll (&random, share, cave_map_find (catalogue->enemy_kinds, object->kind));
    }
}

/* A flow is checked by laying it out, which there is no need to do twice. */
static gboolean
paint (const CaveCommission *commission, CaveFloor *floor, GError **error)
{
  CaveGeneratorType type = commission->generator->type;

  if (!check_view (commission->source, error))
    return FALSE;
  if (type == CAVE_GENERATOR_FLOW)
    return cave_flow_paint (commission, floor, error);
  if (!check_at_depth (commission, error))
    return FALSE;

  generators[type].paint (commission, floor);
  return TRUE;
}

CaveFloor *
cave_generate_floor (const CaveDungeon *dungeon, const CaveCatalogue *catalogue, int number,
                     guint64 run_seed, GError **error)
{
  CaveCommission commission = commission_for (dungeon, number);
  const CaveGenerator *generator = commission.generator;
  g_autoptr (CaveFloor) floor = cave_record_copy (commission.source);

  floor->depth = commission.depth;
  g_clear_pointer (&floor->painted_from, cave_record_free);
  g_ptr_array_set_size (floor->locked_areas, 0);
  if (generator == NULL)
    return g_steal_pointer (&floor);

  g_clear_pointer (&floor->generator, cave_record_free);
  g_ptr_array_set_size (floor->rooms, 0);
  g_ptr_array_set_size (floor->objects, 0);
  commission.catalogue = catalogue;
  commission.seed = cave_generator_seed (generator, number, run_seed);
  if (!paint (&commission, floor, error))
    return NULL;

  choose_elites (generator, catalogue, commission.seed, floor);
  cave_generator_add_offer (generator, floor);
  return g_steal_pointer (&floor);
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
