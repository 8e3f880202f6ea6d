/* A gamepad as the game sees it, whatever reads the real one. */
#pragma once

#include "base/vec.h"

/* By their places on an Xbox pad. */
typedef enum
{
  CAVE_PAD_A,
  CAVE_PAD_B,
  CAVE_PAD_X,
  CAVE_PAD_Y,
  CAVE_PAD_LEFT_BUMPER,
  CAVE_PAD_RIGHT_BUMPER,
  CAVE_PAD_LEFT_TRIGGER,
  CAVE_PAD_RIGHT_TRIGGER,
  CAVE_PAD_LEFT_STICK,
  CAVE_PAD_RIGHT_STICK,
  CAVE_PAD_UP,
  CAVE_PAD_DOWN,
  CAVE_PAD_LEFT,
  CAVE_PAD_RIGHT,
  CAVE_PAD_BACK,
  CAVE_PAD_START,
  CAVE_N_PAD_BUTTONS
} CavePadButton;

#define CAVE_PAD_BIT(button) (1U << (button))
#define CAVE_PAD_CROSS                                                                             \
  (CAVE_PAD_BIT (CAVE_PAD_UP) | CAVE_PAD_BIT (CAVE_PAD_DOWN) | CAVE_PAD_BIT (CAVE_PAD_LEFT) |      \
   CAVE_PAD_BIT (CAVE_PAD_RIGHT))

/* What is printed on the buttons. */
typedef enum
{
  CAVE_PAD_XBOX,
  CAVE_PAD_PLAYSTATION,
  CAVE_PAD_NINTENDO,
  CAVE_N_PAD_STYLES
} CavePadStyle;

typedef struct
{
  CaveVec left, right; /* The sticks, from −1 to 1 each way, with no dead zone. */
  guint held;          /* A bit for each button. */
  guint pressed;       /* Since the last reading, even if it has been let go again. */
} CavePad;

#define CAVE_MOST_PADS 8

typedef struct
{
  int id; /* From 1. A pad that is plugged in again has the same. */
  CavePad pad;
  CavePadStyle style;
} CavePluggedPad;

typedef struct
{
  CavePluggedPad at[CAVE_MOST_PADS];
  int count;
} CavePadList;

/* NULL if it is not plugged in. */
const CavePluggedPad *cave_pad_list_find (const CavePadList *self, int id);

/* Nothing within the dead zone; from there it grows evenly to a length of 1. */
CaveVec cave_pad_tilt (CaveVec stick, double dead_zone);

/* Whether someone is plainly using it, and it is not just drifting. */
gboolean cave_pad_is_touched (const CavePad *self);

/* Translated. */
const char *cave_pad_button_name (CavePadButton button, CavePadStyle style);
