/* Turns any floor of a dungeon into a painted one. The same revision, parameters and seed give the
 * same floor on every machine and in every release. */
#pragma once

#include "dungeon/dungeon.h"

/* Floor `number`, which must exist, as a run with this seed finds it: with tiles, objects and a
 * depth, and no generator. Fails, naming the parameter, if the generator's cannot be met. */
CaveFloor *cave_generate_floor (const CaveDungeon *dungeon, const CaveCatalogue *catalogue,
                                int number, guint64 run_seed, GError **error);

/* Whether the parameters of that floor's generator can be met. If so, they are with every seed, and
 * at every depth at which the floor comes. */
gboolean cave_generator_check (const CaveDungeon *dungeon, int number, GError **error);

/* The seed that the floor's generator is given in a run with this seed. */
guint64 cave_generator_seed (const CaveGenerator *generator, int number, guint64 run_seed);

/* A dungeon of that one floor, painted, with the tables and kinds that it names. */
CaveDungeon *cave_generate_dungeon (const CaveDungeon *dungeon, int number, guint64 run_seed,
                                    GError **error);

/* All that a floor is generated from, as a dungeon of that one floor with its depth and its seed
 * fixed: something to hash, or to hand to another thread. For a painted floor, which must have one,
 * it takes the generator that the floor was painted from. */
CaveDungeon *cave_recipe_new (const CaveDungeon *dungeon, int number, guint64 run_seed);
CaveFloor *cave_recipe_paint (const CaveDungeon *recipe, GError **error);
