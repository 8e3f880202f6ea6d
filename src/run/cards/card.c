#include "run/cards/card.h"

#include "base/files/card-file.h"
#include "base/files/file.h"
#include "run/slots/shelf.h"
#include "run/slots/slot-folder.h"

/* Takes the dungeon, which may be NULL, and then gives NULL. */
static CaveCard *
card_new (CaveDungeon *dungeon, GBytes *proof)
{
  CaveCard card = { dungeon };

  if (dungeon == NULL)
    return NULL;

  card.proof = proof != NULL ? g_bytes_ref (proof) : NULL;
  return g_memdup2 (&card, sizeof card);
}

CaveCard *
cave_card_parse (GBytes *file, GPtrArray *warnings, GError **error)
{
  g_autoptr (GBytes) proof = NULL;
  g_autoptr (GBytes) text = cave_card_file_unpack (file, &proof, error);

  return text != NULL
           ? card_new (cave_record_parse (&cave_dungeon_schema, text, warnings, error), proof)
           : NULL;
}

CaveCard *
cave_card_load (const char *source, GPtrArray *warnings, GError **error)
{
  g_autoptr (GBytes) file = NULL;
  CaveCard *self;

  if (cave_dungeon_is_shipped (source))
    return card_new (cave_dungeon_load (source, warnings, error), NULL);

  file = cave_file_read (source, CAVE_LARGEST_CARD, error);
  self = file != NULL ? cave_card_parse (file, warnings, error) : NULL;
  if (file != NULL && self == NULL)
    cave_file_name_error (error, source);

  return self;
}

void
cave_card_free (CaveCard *self)
{
  cave_record_free (self->dungeon);
  g_clear_pointer (&self->proof, g_bytes_unref);
  g_free (self);
}

GBytes *
cave_card_pack (GBytes *picture, const CaveDungeon *dungeon, const CaveReplay *proof,
                GError **error)
{
  g_autoptr (GBytes) text = cave_record_serialize (dungeon);
  g_autoptr (GBytes) scanned = cave_json_scan (text, CAVE_DOCUMENT_LIMITS, error);
  g_autoptr (CaveWin) win = proof != NULL ? cave_win_new (proof) : NULL;
  g_autoptr (GBytes) win_text = win != NULL ? cave_record_serialize (win) : NULL;

  return scanned != NULL ? cave_card_file_pack (picture, text, win_text, error) : NULL;
}

static void
consider (CaveReplay **best, const CaveWin *win, const CaveDungeon *dungeon)
{
  g_autoptr (CaveReplay) proof = cave_win_check (win, dungeon, NULL);

  if (proof != NULL && (*best == NULL || cave_result_compare (proof->result, (*best)->result) < 0))
    {
      cave_replay_free (*best);
      *best = g_steal_pointer (&proof);
    }
}

/* Takes the path. */
static void
consider_file (CaveReplay **best, char *taken, const CaveDungeon *dungeon)
{
  g_autofree char *path = taken;
  g_autoptr (CaveReplay) replay = cave_replay_load (path, NULL, NULL);
  g_autoptr (CaveWin) win = replay != NULL && replay->result->won ? cave_win_new (replay) : NULL;

  if (win != NULL)
    consider (best, win, dungeon);
}

CaveReplay *
cave_card_find_proof (const CaveDungeon *dungeon, const CaveWin *playtest)
{
  CaveReplay *best = NULL;

  if (playtest != NULL)
    consider (&best, playtest, dungeon);

  for (int slot = 1; slot <= CAVE_N_SLOTS; slot++)
    consider_file (&best, cave_shelf_best_path (slot, dungeon), dungeon);

  for (int slot = 1; slot <= CAVE_N_SLOTS && dungeon->needs_two; slot++)
    consider_file (&best, cave_shelf_pair_best_path (slot, dungeon), dungeon);

  /* A best run may be from older rules, which a slower one since then does not replace. */
  for (int slot = 1; slot <= CAVE_N_SLOTS && best == NULL; slot++)
    consider_file (&best, cave_shelf_last_path (slot), dungeon);

  return best;
}
