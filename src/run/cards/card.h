/* What a card holds: a dungeon, and perhaps a claim to have won it. */
#pragma once

#include "run/cards/win.h"

typedef struct
{
  CaveDungeon *dungeon;
  GBytes *proof; /* For cave_win_check_text (); NULL if it has none. */
} CaveCard;

/* Both take any dungeon, as cave_dungeon_load () does: one that is no card has no proof. */
CaveCard *cave_card_load (const char *source, GPtrArray *warnings, GError **error);
CaveCard *cave_card_parse (GBytes *file, GPtrArray *warnings, GError **error);
void cave_card_free (CaveCard *self);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (CaveCard, cave_card_free)

/* The file of a card with that PNG picture. `proof` came from cave_win_check (), or is NULL. */
GBytes *cave_card_pack (GBytes *picture, const CaveDungeon *dungeon, const CaveReplay *proof,
                        GError **error);

/* The best win of this very dungeon that holds, among a playtest's and those that the slots keep;
 * or NULL. `playtest` may be NULL. */
CaveReplay *cave_card_find_proof (const CaveDungeon *dungeon, const CaveWin *playtest);
