#include "run/cards/win.h"

#include <gio/gio.h>
#include <glib/gi18n.h>

#include "base/schema/schema-json.h"
#include "run/recording.h"
#include "run/rerun.h"
#include "run/slots/feats.h"

#define LONGEST_PROOF (CAVE_MOST_HOURS_PROVEN * 3600 * CAVE_TICK_RATE)
#define MOST_WINS_KEPT 16

#define FIELD(member, kind) CAVE_FIELD (CaveWin, member, #member, kind)
#define NEEDED(member, kind) FIELD (member, kind), .flags = CAVE_FIELD_REQUIRED

static const char *const formats[] = { "cave-aged/proof", NULL };

static const CaveField fields[] = {
  { CAVE_FORMAT_FIELD (CaveWin, formats) },
  { CAVE_VERSION_FIELD (CaveWin, CAVE_DUNGEON_VERSION) },
  { NEEDED (rules_revision, INTEGER), CAVE_RANGE (1, G_MAXINT) },
  { NEEDED (dungeon_id, BITS) },
  { NEEDED (seed, BITS) },
  { CAVE_FIELD (CaveWin, outfits[0].character, "character", NAME), .flags = CAVE_FIELD_REQUIRED },
  { CAVE_FIELD (CaveWin, outfits[0].weapon, "weapon", NAME), .flags = CAVE_FIELD_REQUIRED },
  CAVE_SECOND_OUTFIT_FIELDS (CaveWin),
  { FIELD (ripeness, INTEGER), .max = CAVE_RIPEST },
  { FIELD (withheld, CUSTOM), .codec = &cave_many_names_codec },
  { NEEDED (recording, CUSTOM), .codec = &cave_recording_codec },
};

const CaveSchema cave_win_schema = { CAVE_SCHEMA (CaveWin, fields), .is_large = TRUE };

static gboolean
has_entry (const CaveLootTable *table, const char *item)
{
  for (guint i = 0; table != NULL && i < table->entries->len; i++)
    if (((const CaveLootEntry *) table->entries->pdata[i])->item == item)
      return TRUE;

  return FALSE;
}

/* A run does not keep its terms, but they show in what it carries. An item that it could not have
 * reached anyway counts as withheld, which changes nothing. */
static gboolean
was_withheld (const CaveLibrary *carried, const char *item)
{
  const CaveLibrary *library = cave_library_get ();

  for (guint i = 0; i < carried->loot_tables->len; i++)
    {
      const CaveLootTable *table = carried->loot_tables->pdata[i];

      if (has_entry (cave_map_find (library->loot_tables, cave_map_key (table)), item))
        return !has_entry (table, item);
    }

  return cave_map_find (carried->items, item) == NULL;
}

/* Takes the recording. */
static CaveWin *
claim (const CaveDungeon *dungeon, guint64 seed, const CaveOutfit *outfits,
       CaveRecording *recording)
{
  CaveWin *self = cave_record_new (&cave_win_schema, 0);
  const CaveLibrary *carried = dungeon->carried;
  CaveNames withheld = { 0 };

  CAVE_FOREACH_FEAT (feat)
    if (carried != NULL && feat->opens_sort == &cave_item_schema &&
        was_withheld (carried, g_intern_static_string (feat->opens)))
      withheld.at[withheld.count++] = g_intern_static_string (feat->opens);

  self->rules_revision = cave_rules_get ()->revision;
  self->seed = seed;
  memcpy (self->outfits, outfits, sizeof self->outfits);
  self->ripeness = carried != NULL && carried->ripeness != NULL ? carried->ripeness->level : 0;
  self->withheld = withheld.count > 0 ? cave_many_names_codec.copy (&withheld) : NULL;
  self->recording = recording;
  return self;
}

CaveWin *
cave_win_new (const CaveReplay *replay)
{
  CaveWin *self =
    claim (replay->dungeon, replay->seed, replay->outfits, cave_recording_copy (replay->recording));

  self->rules_revision = replay->rules_revision;
  self->dungeon_id = cave_dungeon_id (replay->dungeon);
  return self;
}

static gboolean
fail (GError **error, const char *reason)
{
  g_set_error_literal (error, CAVE_ERROR, CAVE_ERROR_MISMATCH, reason);
  return FALSE;
}

static gboolean
fail_as_too_long (GError **error)
{
  g_set_error (error, CAVE_ERROR, CAVE_ERROR_MISMATCH,
               _ ("A proof may last %d hours and have %d retries at most."), CAVE_MOST_HOURS_PROVEN,
               CAVE_MOST_RETRIES_PROVEN);
  return FALSE;
}

static gboolean
fail_as_different (const CaveWin *self, GError **error)
{
  return fail (error, self->rules_revision == cave_rules_get ()->revision
                        ? _ ("The run does not play out as it was recorded.")
                        : _ ("The run was recorded by another version of Cave Aged, and plays out "
                             "differently in this one."));
}

/* Why a run of these players proves nothing of the dungeon, or NULL. */
static const char *
object_to_company (const CaveOutfit *outfits, const CaveRecording *recording,
                   const CaveDungeon *dungeon)
{
  gboolean has_comings = recording->comings->len > 0;

  if (!dungeon->needs_two &&
      (has_comings || outfits[1].character != NULL || recording->commands[1]->len > 0))
    return _ ("The run was played by two, which counts only in a dungeon that needs two.");

  return has_comings ? _ ("A second player joined or left in the course of the run.") : NULL;
}

/* What shows without playing. */
static gboolean
check_claim (const CaveWin *self, const CaveDungeon *dungeon, GError **error)
{
  const CaveRecording *recording = self->recording;
  const char *objection = object_to_company (self->outfits, recording, dungeon);

  if (self->dungeon_id != cave_dungeon_id (dungeon))
    return fail (error, _ ("The run is of another dungeon, or of another version of this one."));

  if (recording->first_floor != 1 || recording->first_tick != 0 || recording->start != NULL)
    return fail (error, _ ("The run does not begin at the dungeon’s start."));

  if (objection != NULL)
    return fail (error, objection);

  /* Only an item that a feat opens is ever kept from a player. */
  for (int i = 0; self->withheld != NULL && i < self->withheld->count; i++)
    if (cave_feat_opening (&cave_item_schema, self->withheld->at[i]) == NULL)
      return fail_as_different (self, error);

  if (recording->rerolls->len > CAVE_MOST_RETRIES_PROVEN ||
      (recording->last_tick > LONGEST_PROOF && !dungeon->endless))
    return fail_as_too_long (error);

  return TRUE;
}

static gboolean
play (const CaveWin *self, CaveRun *run, GError **error)
{
  const CaveRecording *recording = self->recording;

  cave_rerun_between_ticks (recording, run);
  for (;; cave_rerun_step (recording, run))
    {
      /* It needs a hash in each second, or hours of play could be claimed for nothing. */
      if (!cave_recording_matches (recording, run) ||
          cave_recording_next_hashed_tick (recording, run->tick) > run->tick + CAVE_TICK_RATE)
        return fail_as_different (self, error);

      if (cave_run_status (run) == CAVE_RUN_WON)
        return TRUE;
      if (cave_run_status (run) == CAVE_RUN_DEAD || run->tick == recording->last_tick)
        return fail (error, _ ("The run does not end in a win."));
      if (run->tick == LONGEST_PROOF)
        return fail_as_too_long (error);
      if (g_cancellable_set_error_if_cancelled (g_cancellable_get_current (), error))
        return FALSE;
    }
}

CaveReplay *
cave_win_check (const CaveWin *self, const CaveDungeon *dungeon, GError **error)
{
  CaveTerms terms = { self->ripeness };
  g_autoptr (CaveRun) run = NULL;
  CaveReplay *replay;

  if (!check_claim (self, dungeon, error))
    return NULL;

  run = cave_run_new (dungeon, self->seed, 1, NULL);
  if (run == NULL)
    {
      fail (error, _ ("The dungeon cannot be played."));
      return NULL;
    }

  if (self->withheld != NULL)
    terms.withheld = *self->withheld;

  cave_run_set_terms (run, &terms);
  cave_run_equip_all (run, self->outfits);
  if (!play (self, run, error))
    return NULL;

  replay = cave_replay_new (run);
  replay->is_proof = TRUE;
  return replay;
}

CaveReplay *
cave_win_check_text (GBytes *text, const CaveDungeon *dungeon, GError **error)
{
  g_autoptr (GError) cause = NULL;
  g_autoptr (CaveWin) self = cave_record_parse (&cave_win_schema, text, NULL, &cause);

  if (self != NULL)
    return cave_win_check (self, dungeon, error);

  fail (error, g_error_matches (cause, CAVE_ERROR, CAVE_ERROR_NEWER)
                 ? _ ("The run was recorded by a newer Cave Aged.")
                 : _ ("The run’s recording is damaged."));
  return NULL;
}

static guint64
identify_without_words (const CaveDungeon *dungeon)
{
  CaveDungeon bare = *dungeon;

  bare.name = bare.author = bare.description = bare.intro = bare.ending = NULL;
  return cave_dungeon_id (&bare);
}

/* −1 if there is none. */
static int
find_index (const GPtrArray *wins, guint64 id)
{
  for (guint i = 0; i < wins->len; i++)
    if (((const CaveWin *) wins->pdata[i])->dungeon_id == id)
      return (int) i;

  return -1;
}

GPtrArray *
cave_wins_new (void)
{
  return g_ptr_array_new_with_free_func (cave_record_free);
}

void
cave_wins_add (GPtrArray *wins, const CaveRun *run)
{
  CaveWin *win;
  guint64 id;
  int index;

  if (cave_run_status (run) != CAVE_RUN_WON || run->recording->first_floor != 1 ||
      object_to_company (run->outfits, run->recording, run->dungeon) != NULL)
    return;

  id = identify_without_words (run->dungeon);
  index = find_index (wins, id);
  if (index >= 0 && ((const CaveWin *) wins->pdata[index])->recording->last_tick <= run->tick)
    return;

  if (index >= 0 || wins->len == MOST_WINS_KEPT)
    g_ptr_array_remove_index (wins, (guint) MAX (index, 0));

  win = claim (run->dungeon, run->seed, run->outfits, cave_recording_cut (run->recording, run));
  win->dungeon_id = id;
  g_ptr_array_add (wins, win);
}

CaveWin *
cave_wins_find (const GPtrArray *wins, const CaveDungeon *dungeon)
{
  int index = find_index (wins, identify_without_words (dungeon));
  CaveWin *win = index >= 0 ? cave_record_copy (wins->pdata[index]) : NULL;

  if (win != NULL)
    win->dungeon_id = cave_dungeon_id (dungeon);

  return win;
}
