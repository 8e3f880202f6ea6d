/* What a door says of the room behind it. */
#pragma once

#include "base/schema/schema.h"

typedef enum
{
  CAVE_DOOR_SIGN_NONE,
  CAVE_DOOR_SIGN_COINS,
  CAVE_DOOR_SIGN_HEALTH,
  CAVE_DOOR_SIGN_UPGRADE,
  CAVE_DOOR_SIGN_ITEM,
  CAVE_DOOR_SIGN_WEAPON,
  CAVE_DOOR_SIGN_KEY,
  CAVE_DOOR_SIGN_SHOP,
  CAVE_DOOR_SIGN_TREASURE,
  CAVE_DOOR_SIGN_SHRINE,
  CAVE_DOOR_SIGN_CHALLENGE,
  CAVE_DOOR_SIGN_BOSS,
  CAVE_DOOR_SIGN_EXIT,
  CAVE_N_DOOR_SIGNS
} CaveDoorSign;

/* As files spell them, and untranslated. Both end with NULL. */
extern const char *const cave_door_sign_names[], *const cave_door_sign_labels[];

/* The start of a row in a table of fields. */
#define CAVE_SIGN_FIELD(Struct)                                                                    \
  CAVE_FIELD (Struct, sign, "sign", CHOICE), .choices = cave_door_sign_names,                      \
                                             .choice_labels = cave_door_sign_labels, .since = 2
