/* What the player's keys and buttons are called, on their own layout or their own gamepad. */
#pragma once

#include <gtk/gtk.h>

#include "input/bindings.h"
#include "input/coach.h"
#include "render/hud/key-names.h"
#include "render/hud/prompt.h"

typedef enum
{
  CAVE_HANDS_MOUSE, /* And the keyboard. */
  CAVE_HANDS_KEYS,
  CAVE_HANDS_PAD,
} CaveHands;

typedef struct
{
  CaveBindings bindings;
  CaveHands hands;
  gboolean is_side_on;
  gboolean fires_at_nearest; /* Fire needs no aim, as at a shared keyboard. */
} CaveLegend;

/* What a player would say that they do. One may take several keys. */
typedef enum
{
  CAVE_CONTROL_MOVE,
  CAVE_CONTROL_RUN,
  CAVE_CONTROL_JUMP,
  CAVE_CONTROL_CROUCH,
  CAVE_CONTROL_AIM,
  CAVE_CONTROL_FIRE,
  CAVE_CONTROL_FIRE_WITH_KEYS,
  CAVE_CONTROL_DASH,
  CAVE_CONTROL_ABILITY,
  CAVE_CONTROL_SWAP,
  CAVE_CONTROL_USE,
  CAVE_CONTROL_PAUSE,
  CAVE_N_CONTROLS
} CaveControl;

char *cave_name_keyval (guint keyval);
char *cave_name_input (CaveInput input);

const char *cave_control_title (CaveControl control);
/* Empty if these hands have no such control. */
GStrv cave_legend_list_caps (const CaveLegend *self, CaveControl control);

CaveKeyNames cave_legend_name_keys (const CaveLegend *self);
/* Empty for CAVE_N_LESSONS. */
CavePrompt cave_legend_teach (const CaveLegend *self, CaveLesson lesson);

/* A row of caps, which a screen reader says after the title. An empty name is "or". */
GtkWidget *cave_caps_new (const char *title, GStrv names, gboolean are_round);
