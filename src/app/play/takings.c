#include "app/play/takings.h"

#include <glib/gi18n.h>

#include "app/common/portrait.h"
#include "app/common/run-words.h"
#include "app/common/settings.h"
#include "dungeon/definitions/ripeness.h"
#include "dungeon/definitions/titles.h"

static void
clear_news (gpointer data)
{
  CaveNews *news = data;

  g_free (news->title);
  g_free (news->line);
  g_free (news->reward);
}

static CaveSprite
picture_reward (const CaveFeat *feat)
{
  gconstpointer reward = cave_feat_reward (feat);

  return reward != NULL ? cave_sprite_of_definition (reward) : (CaveSprite){ "things", "treasure" };
}

static char *
describe_reward (const CaveFeat *feat, gboolean is_won)
{
  const char *title = cave_definition_title (cave_feat_reward (feat));

  if (!is_won)
    return g_strdup_printf (_ ("Would open: %s"), title);
  if (feat->opens_sort == &cave_character_schema)
    return g_strdup_printf (_ ("New character: %s"), title);
  if (feat->opens_sort == &cave_weapon_schema)
    return g_strdup_printf (_ ("New weapon: %s"), title);

  return g_strdup_printf (_ ("New item to find: %s"), title);
}

/* With everything open already, a feat is its own reward. */
static void
add_feat (CaveTakings *self, const CaveFeat *feat, int reached, gboolean is_all_open)
{
  gboolean is_won = reached == feat->goal;
  CaveNews news = {
    picture_reward (feat),
    g_strdup (_ (feat->title)),
    g_strdup (_ (feat->description)),
    feat->opens != NULL && !is_all_open ? describe_reward (feat, is_won) : NULL,
    is_won ? 0 : reached,
    is_won ? 0 : feat->goal,
  };

  g_array_append_val (self->news, news);
}

static void
add_ripeness (CaveTakings *self, int level)
{
  CaveNews news = {
    { "hud", "year" },
    g_strdup (cave_hardship_title (level)),
    g_strdup (cave_hardship_description (level)),
    g_strdup_printf (_ ("Ripeness %d is open"), level),
  };

  g_array_append_val (self->news, news);
}

static void
gather_news (CaveTakings *self, const CaveCareer *career, const CaveResult *result,
             const CaveTally *tally)
{
  const CaveProgress *before = career->progress;
  g_autoptr (CaveProgress) after = cave_record_copy (before);
  gboolean is_all_open = cave_opened_progress (career) == NULL;
  const CaveFeat *nearest;
  int ripest;

  cave_progress_add (after, result, tally);
  ripest = cave_progress_ripest (after, result->dungeon);
  if (!is_all_open && ripest > cave_progress_ripest (before, result->dungeon))
    add_ripeness (self, ripest);

  CAVE_FOREACH_FEAT (feat)
    if (cave_progress_has_feat (after, feat) && !cave_progress_has_feat (before, feat))
      add_feat (self, feat, feat->goal, is_all_open);

  nearest = cave_progress_nearest_feat (after, result, tally);
  if (nearest != NULL)
    add_feat (self, nearest, cave_feat_measure (nearest, result, tally), is_all_open);
}

static void
compare_with_best (CaveTakings *self, const CaveResult *result, const CaveResult *best)
{
  g_autofree char *brief = best != NULL ? cave_describe_briefly (best) : NULL;

  self->best_floor = best != NULL ? best->floor : 0;
  self->is_best = best != NULL && cave_result_compare (result, best) < 0;
  if (best == NULL)
    self->comparison = g_strdup (cave_result_count_players (result) > 1
                                   ? _ ("Your first run here as a pair. Now there is one to beat.")
                                   : _ ("Your first run here. Now there is one to beat."));
  else
    self->comparison = g_strdup_printf (
      self->is_best ? _ ("A new best! It was: %s") : _ ("Your best here: %s"), brief);
}

CaveTakings *
cave_takings_new (const CaveCareer *career, const CaveRun *run)
{
  CaveTakings *self = g_new0 (CaveTakings, 1);
  g_autoptr (CaveResult) result = cave_result_new (run);

  self->news = g_array_new (FALSE, FALSE, sizeof (CaveNews));
  g_array_set_clear_func (self->news, clear_news);
  gather_news (self, career, result, run->tally);
  compare_with_best (
    self, result, cave_career_best (career, result->dungeon, cave_result_count_players (result)));
  return self;
}

void
cave_takings_free (CaveTakings *self)
{
  g_array_unref (self->news);
  g_free (self->comparison);
  g_free (self);
}
