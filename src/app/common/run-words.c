#include "app/common/run-words.h"

#include <glib/gi18n.h>

#include "app/common/widgets.h"
#include "base/text.h"
#include "card/words.h"
#include "dungeon/definitions/shipped.h"
#include "dungeon/definitions/titles.h"
#include "dungeon/twist.h"

/* A cave's twists join their titles, which are translated one by one. */
const char *
cave_floor_title (const char *title)
{
  g_auto (GStrv) parts = title != NULL ? g_strsplit (title, CAVE_TWIST_JOINER, -1) : NULL;
  g_autoptr (GString) whole = g_string_new (NULL);

  for (int i = 0; parts != NULL && parts[i] != NULL; i++)
    g_string_append_printf (whole, "%s%s", i > 0 ? CAVE_TWIST_JOINER : "",
                            cave_shipped_translate (parts[i]));

  return title != NULL ? cave_one_line (g_intern_string (whole->str)) : NULL;
}

char *
cave_describe_floor (const CaveRun *run)
{
  const char *title = cave_floor_title (run->world->floor->title);

  if (run->dungeon->endless)
    return g_strdup_printf (_ ("Year %d"), run->floor);

  if (title == NULL)
    return g_strdup_printf (_ ("Floor %d of %u"), run->floor, run->dungeon->floors->len);

  if (run->dungeon->floors->len == 1)
    return g_strdup (title);

  /* Translators: a floor's title, its number, and how many there are. */
  return g_strdup_printf (_ ("%s · %d/%u"), title, run->floor, run->dungeon->floors->len);
}

char *
cave_greet_floor (const CaveRun *run, gboolean has_descended)
{
  const char *title = cave_floor_title (run->world->floor->title);

  if (title != NULL)
    return g_strdup_printf (run->dungeon->endless ? _ ("Year %d: %s") : _ ("Floor %d: %s"),
                            run->floor, title);

  if (!has_descended)
    return NULL;

  if (cave_run_has_come_back (run))
    return g_strdup_printf (_ ("Back on floor %d"), run->floor);

  return g_strdup_printf (run->dungeon->endless ? _ ("Down you go. Year %d begins")
                                                : _ ("Down you go, to floor %d"),
                          run->floor);
}

char *
cave_describe_lead (const CaveRun *run)
{
  int arrival;
  double lead;

  /* The race is to each floor's first arrival. */
  if (run->ghost == NULL || cave_run_has_come_back (run))
    return NULL;

  arrival = cave_track_arrival (run->ghost, run->floor);
  if (arrival < 0)
    return g_strdup (cave_track_deepest_floor (run->ghost) > run->floor
                       ? _ ("The ghost never came this way")
                       : _ ("The ghost never came this far"));

  lead = (double) (arrival - run->tick) / CAVE_TICK_RATE;
  if (fabs (lead) < 0.1)
    return g_strdup (_ ("Level with the ghost"));

  return g_strdup_printf (
    lead > 0 ? _ ("%.1f s ahead of the ghost") : _ ("%.1f s behind the ghost"), fabs (lead));
}

char *
cave_describe_ghost (const CaveRun *run)
{
  g_autofree char *time = NULL;
  CavePose pose;
  int end;

  if (run->ghost == NULL)
    return NULL;

  end = cave_track_span (run->ghost).high;
  time = cave_format_ticks (end);
  cave_track_locate (run->ghost, 0, end, &pose);
  return g_strdup_printf (_ ("The ghost’s run ends on floor %d, at %s"), pose.floor, time);
}

char *
cave_describe_seed (guint64 seed)
{
  g_autofree char *digits = g_strdup_printf ("%" G_GUINT64_FORMAT, seed);

  return g_strdup_printf (_ ("Seed %s"), digits);
}

char *
cave_describe_outcome (const CaveResult *result)
{
  return g_strdup_printf (result->won ? _ ("Won · floor %d") : _ ("Floor %d"), result->floor);
}

char *
cave_join_facts (const char *const *facts, gsize count)
{
  GString *line = g_string_new (NULL);

  for (gsize i = 0; i < count; i++)
    if (facts[i] != NULL)
      g_string_append_printf (line, "%s%s", line->len > 0 ? " · " : "", facts[i]);

  return g_string_free (line, line->len == 0);
}

static char *
describe_ripeness (int ripeness)
{
  return ripeness > 0 ? g_strdup_printf (_ ("Ripeness %d"), ripeness) : NULL;
}

static char *
describe_kills (int kills)
{
  return g_strdup_printf (ngettext ("%d kill", "%d kills", (gulong) kills), kills);
}

char *
cave_describe_run_terms (const CaveRun *run)
{
  g_autofree char *ripeness = describe_ripeness (cave_run_ripeness (run));
  const char *practice = run->tally->is_daily ? _ ("Daily: practice") : NULL;

  return CAVE_JOIN_FACTS (run->tally->daily != NULL ? _ ("Daily: scored try") : practice, ripeness);
}

static const char *
describe_company (const CaveResult *result)
{
  return cave_result_count_players (result) > 1 ? _ ("Two players") : NULL;
}

char *
cave_describe_terms (const CaveResult *result)
{
  g_autofree char *ripeness = describe_ripeness (result->ripeness);

  return CAVE_JOIN_FACTS (result->daily != NULL ? _ ("Daily: scored try") : NULL, ripeness,
                          describe_company (result));
}

char *
cave_describe_cause (const char *killer)
{
  return killer != NULL ? g_strdup_printf (_ ("Cause of death: %s"), cave_killer_title (killer))
                        : NULL;
}

static const char *
get_title (const CaveSchema *sort, const char *name)
{
  return name != NULL ? cave_catalogue_title (cave_catalogue_built_in (), sort, name) : NULL;
}

char *
cave_describe_outfit (const CaveResult *result)
{
  return CAVE_JOIN_FACTS (get_title (&cave_character_schema, result->character),
                          get_title (&cave_weapon_schema, result->weapon));
}

char *
cave_describe_briefly (const CaveResult *result)
{
  g_autofree char *outcome = cave_describe_outcome (result);
  g_autofree char *ripeness = describe_ripeness (result->ripeness);
  g_autofree char *decider =
    result->won ? cave_format_ticks (result->ticks) : describe_kills (result->kills);

  return CAVE_JOIN_FACTS (outcome, ripeness, decider, describe_company (result));
}

char *
cave_describe_figures (const CaveResult *result)
{
  g_autoptr (GDateTime) date =
    result->date != NULL ? g_date_time_new_from_iso8601 (result->date, NULL) : NULL;
  g_autofree char *day = date != NULL ? g_date_time_format (date, "%x") : NULL;
  g_autofree char *time = cave_format_ticks (result->ticks);
  g_autofree char *kills = describe_kills (result->kills);
  g_autofree char *coins =
    g_strdup_printf (ngettext ("%d coin", "%d coins", (gulong) result->coins), result->coins);

  return g_strjoin (" · ", kills, coins, time, day, NULL);
}

char *
cave_describe_help (const CaveAssists *assists, int retries)
{
  g_autofree char *assisted = cave_describe_assists (assists);
  /* Translators: how often an arena was left and so began again. */
  g_autofree char *retried =
    g_strdup_printf (ngettext ("%d retry", "%d retries", (gulong) retries), retries);

  return retries > 0 ? g_strjoin (" · ", retried, assisted, NULL) : g_steal_pointer (&assisted);
}

char *
cave_describe_replay (const CaveReplay *replay)
{
  g_autofree char *outcome = cave_describe_outcome (replay->result);
  g_autofree char *terms = cave_describe_terms (replay->result);
  g_autofree char *figures = cave_describe_figures (replay->result);
  g_autofree char *help =
    cave_describe_help (&replay->result->assists, cave_replay_count_retries (replay));

  return CAVE_JOIN_FACTS (outcome, terms, figures, help);
}
