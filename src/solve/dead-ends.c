/* Tries, from each place at which a sure player can come to rest, whether a hopeful one can finish.
 * Every way that is found is remembered, so most tries end after a step. */

#include "solve/search.h"

static void
remember_way (const CaveSearch *search)
{
  for (int seed = search->last.seed; seed >= 0; seed = cave_search_seed (search, seed)->visit.seed)
    {
      const CaveSeedling *at = cave_search_seed (search, seed);

      g_hash_table_add (search->share->winnable,
                        cave_foothold_key (search->board,
                                           cave_search_stage (search, at->stage)->moment,
                                           at->visit.cell));
    }
}

static gboolean
comes_after (const CaveSearch *explored, int seed, GHashTable *lost)
{
  for (; seed >= 0; seed = cave_search_seed (explored, seed)->visit.seed)
    {
      explored->share->budget--;
      if (g_hash_table_contains (lost, GINT_TO_POINTER (seed)))
        return TRUE;
    }

  return FALSE;
}

/* The last thing that was done to an object. */
static const CaveObject *
find_culprit (const GArray *steps)
{
  for (guint i = steps->len; i > 0; i--)
    if (g_array_index (steps, CaveStep, i - 1).object != NULL)
      return g_array_index (steps, CaveStep, i - 1).object;

  return NULL;
}

GPtrArray *
cave_search_find_dead_ends (CaveSearch *explored, const CavePremise *hopeful)
{
  CaveSearchShare *share = explored->share;
  GPtrArray *found = g_ptr_array_new_with_free_func ((GDestroyNotify) g_array_unref);
  g_autoptr (GHashTable) winnable = g_hash_table_new (NULL, NULL);
  g_autoptr (GHashTable) lost = g_hash_table_new (NULL, NULL);
  g_autoptr (GHashTable) culprits = g_hash_table_new (NULL, NULL);
  g_auto (CaveSearch) search = { 0 };

  share->winnable = winnable;
  cave_search_init (&search, share, hopeful, CAVE_AIM_SOLVE);

  for (guint i = 0;
       i < explored->rests->len && found->len < CAVE_MOST_DEAD_ENDS && share->budget > 0; i++)
    {
      int seed = g_array_index (explored->rests, int, i);
      CaveCell cell = cave_search_seed (explored, seed)->visit.cell;
      CaveMoment moment =
        cave_search_stage (explored, cave_search_seed (explored, seed)->stage)->moment;
      g_autoptr (GArray) steps = NULL;
      CaveFinding answer;

      if (g_hash_table_contains (winnable, cave_foothold_key (search.board, moment, cell)) ||
          (g_hash_table_size (lost) > 0 && comes_after (explored, seed, lost)))
        continue;

      answer = cave_search_run (&search, moment, cell);
      if (answer == CAVE_FINDING_SOLVED)
        remember_way (&search);
      if (answer != CAVE_FINDING_NO_WAY)
        continue;

      steps = g_array_new (FALSE, FALSE, sizeof (CaveStep));
      cave_search_trace (explored, seed, steps);
      g_hash_table_add (lost, GINT_TO_POINTER (seed));
      if (steps->len > 0 && g_hash_table_add (culprits, (gpointer) find_culprit (steps)))
        g_ptr_array_add (found, g_steal_pointer (&steps));
    }

  share->winnable = NULL;
  return found;
}
