/* A card as a file: a PNG picture with a dungeon's JSON inside it, and perhaps a proof's. Both are
 * compressed, and neither may be larger than a dungeon's file may. */
#pragma once

#include <glib.h>

#define CAVE_LARGEST_CARD ((gsize) 32 << 20)
#define CAVE_LONGEST_CARD_SIDE 4096

/* `proof` may be NULL. Fails if the card could not be read again. */
GBytes *cave_card_file_pack (GBytes *picture, GBytes *dungeon, GBytes *proof, GError **error);

/* The dungeon in a card; or the file itself, if that is no picture. `proof`, unless it is NULL,
 * gets NULL for a file that has none, and an empty text for one that is damaged. */
GBytes *cave_card_file_unpack (GBytes *file, GBytes **proof, GError **error);

/* For a picture that has no dungeon in it. */
void cave_card_file_fail_as_stripped (GError **error);
