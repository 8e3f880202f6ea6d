#include "input/pad.h"

#include <glib/gi18n.h>

/* Few sticks reach their full length in every direction. */
#define FULL_TILT 0.9
#define PLAIN_TILT 0.55

CaveVec
cave_pad_tilt (CaveVec stick, double dead_zone)
{
  double share = (cave_vec_length (stick) - dead_zone) / (FULL_TILT - dead_zone);

  return cave_vec_scale (cave_vec_unit (stick), CLAMP (share, 0, 1));
}

gboolean
cave_pad_is_touched (const CavePad *self)
{
  return (self->held | self->pressed) != 0 || cave_vec_length (self->left) > PLAIN_TILT ||
         cave_vec_length (self->right) > PLAIN_TILT;
}

const char *
cave_pad_button_name (CavePadButton button, CavePadStyle style)
{
  static const char *const printed[CAVE_N_PAD_STYLES][CAVE_N_PAD_BUTTONS] = {
    [CAVE_PAD_XBOX] = { "A", "B", "X", "Y", "LB", "RB", "LT", "RT", "LS",
                        "RS", [CAVE_PAD_BACK] = "View", "Menu" },
    [CAVE_PAD_PLAYSTATION] = { "✕", "○", "□", "△", "L1", "R1", "L2", "R2", "L3",
                               "R3", [CAVE_PAD_BACK] = "Share", "Options" },
    [CAVE_PAD_NINTENDO] = { "A", "B", "X", "Y", "L", "R", "ZL", "ZR", "LS",
                            "RS", [CAVE_PAD_BACK] = "−", "+" },
  };
  static const char *const directions[] = { N_ ("D-pad ↑"), N_ ("D-pad ↓"), N_ ("D-pad ←"),
                                            N_ ("D-pad →") };

  return printed[style][button] != NULL ? printed[style][button]
                                        : _ (directions[button - CAVE_PAD_UP]);
}

const CavePluggedPad *
cave_pad_list_find (const CavePadList *self, int id)
{
  for (int i = 0; i < self->count; i++)
    if (self->at[i].id == id)
      return &self->at[i];

  return NULL;
}
