#include "app/career/locks.h"

#include <glib/gi18n.h>

const CaveFeat *
cave_find_lock (const CaveDungeon *dungeon, const CaveSchema *sort, const char *name)
{
  const CaveStart *start = dungeon != NULL ? dungeon->start : NULL;
  gboolean is_fixed =
    start != NULL && name == (sort == &cave_weapon_schema ? start->weapon : start->character);
  gboolean is_own =
    dungeon != NULL && cave_map_find (cave_definitions_in (dungeon, sort), name) != NULL;

  return is_fixed || is_own ? NULL : cave_feat_opening (sort, name);
}

gboolean
cave_is_locked (const CaveDungeon *dungeon, const CaveProgress *progress, const CaveSchema *sort,
                const char *name)
{
  return !cave_progress_is_open (progress, sort, name) &&
         cave_find_lock (dungeon, sort, name) != NULL;
}

static const char *
unless_locked (const CaveDungeon *dungeon, const CaveProgress *progress, const CaveSchema *sort,
               const char *name)
{
  return cave_is_locked (dungeon, progress, sort, name) ? NULL : name;
}

void
cave_prepare_run (CaveRun *run, const CaveDungeon *dungeon, const CaveProgress *progress,
                  CaveOutfit outfit, int ripeness)
{
  int ripest = cave_progress_ripest (progress, dungeon->name);
  CaveTerms terms = cave_progress_terms (progress, MIN (ripeness, ripest));

  cave_run_set_terms (run, &terms);
  cave_run_equip (run, 0,
                  unless_locked (dungeon, progress, &cave_character_schema, outfit.character),
                  unless_locked (dungeon, progress, &cave_weapon_schema, outfit.weapon));
}

char *
cave_describe_lock (const CaveFeat *feat, const CaveProgress *progress)
{
  GString *text = g_string_new (NULL);

  /* Translators: a feat's title, and what it asks for. */
  g_string_printf (text, _ ("Locked until the feat “%s”: %s"), _ (feat->title),
                   _ (feat->description));
  if (feat->goal > 1)
    g_string_append_printf (text, " (%d/%d)", cave_progress_best (progress, feat), feat->goal);

  return g_string_free (text, FALSE);
}
