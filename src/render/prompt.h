/* A line that teaches a control: keys drawn as caps, each group followed by what it does. */
#pragma once

#include "render/pen.h"

#define CAVE_PROMPT_PARTS 2

/* It owns its strings. Starts zeroed, which draws nothing. */
typedef struct
{
  struct
  {
    GStrv caps;
    char *words;
  } parts[CAVE_PROMPT_PARTS];
  gboolean is_for_pad;
} CavePrompt;

void cave_prompt_clear (CavePrompt *self);

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (CavePrompt, cave_prompt_clear)

/* Centred above the pixel `foot` or, where that would cover the player, below `top`. Returns the
 * foot of the room that is left. */
int cave_prompt_draw (const CavePrompt *self, const CavePen *pen, CaveVec player, int top,
                      int foot);
