#include "card/words.h"

#include <glib/gi18n.h>

#include "base/text.h"
#include "dungeon/definitions/shipped.h"

char *
cave_describe_assists (const CaveAssists *assists)
{
  g_autofree char *speed = g_strdup_printf (_ ("%d%% speed"), 100 - assists->slowdown);
  g_autofree char *damage = g_strdup_printf (_ ("%d%% damage"), 100 - assists->mercy);
  const char *used[4] = { NULL };
  g_autofree char *list = NULL;
  int count = 0;

  if (assists->slowdown > 0)
    used[count++] = speed;
  if (assists->mercy > 0)
    used[count++] = damage;
  if (assists->auto_fire)
    used[count++] = _ ("auto-fire");

  list = g_strjoinv (", ", (char **) used);
  return count > 0 ? g_strdup_printf (_ ("Assisted: %s"), list) : NULL;
}

char *
cave_describe_proof (const CaveReplay *proof)
{
  g_autofree char *time = cave_format_ticks (proof->result->ticks);

  return g_strdup_printf (_ ("Cleared by its author in %s"), time);
}

char *
cave_describe_proof_terms (const CaveReplay *proof)
{
  g_autoptr (GPtrArray) terms = g_ptr_array_new_null_terminated (3, g_free, TRUE);
  char *assists = cave_describe_assists (&proof->result->assists);
  int retries = cave_replay_count_retries (proof);

  if (cave_result_count_players (proof->result) > 1)
    g_ptr_array_add (terms, g_strdup (_ ("Two players")));
  if (assists != NULL)
    g_ptr_array_add (terms, assists);
  if (retries > 0)
    g_ptr_array_add (
      terms, g_strdup_printf (ngettext ("%d retry", "%d retries", (gulong) retries), retries));
  if (proof->result->ripeness > 0)
    g_ptr_array_add (terms, g_strdup_printf (_ ("Ripeness %d"), proof->result->ripeness));

  return terms->len > 0 ? g_strjoinv (" · ", (char **) terms->pdata) : NULL;
}

char *
cave_describe_author (const CaveDungeon *dungeon)
{
  g_autofree char *author =
    cave_flatten (dungeon->author != NULL ? cave_shipped_translate (dungeon->author) : "");

  /* Translators: %s is the name of a dungeon's author. */
  return *g_strstrip (author) != '\0' ? g_strdup_printf (_ ("by %s"), author) : NULL;
}
