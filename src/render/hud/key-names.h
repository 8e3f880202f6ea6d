/* What the player's keys are called, for prompts and signs. */
#pragma once

#include <glib.h>

typedef enum
{
  CAVE_KEY_LEFT,
  CAVE_KEY_RIGHT,
  CAVE_KEY_UP,
  CAVE_KEY_DOWN,
  CAVE_KEY_JUMP,
  CAVE_KEY_DASH,
  CAVE_KEY_FIRE,
  CAVE_KEY_USE,
  CAVE_KEY_ABILITY,
  CAVE_KEY_SWAP,
  CAVE_N_KEYS
} CaveKey;

/* It owns the names. Starts zeroed. */
typedef struct
{
  char *of[CAVE_N_KEYS];
  gboolean is_pad;
} CaveKeyNames;

void cave_key_names_clear (CaveKeyNames *self);

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (CaveKeyNames, cave_key_names_clear)

/* "?" for a key that has not been named. */
const char *cave_key_name (const CaveKeyNames *self, CaveKey key);

/* Puts the names in place of {left}, {jump} and the rest. Nothing else in the text means anything.
 */
char *cave_key_names_fill_in (const CaveKeyNames *self, const char *text);
