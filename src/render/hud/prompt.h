/* A line that teaches a control: keys drawn as caps, each group followed by what it does. */
#pragma once

#include "render/hud/hud-painter.h"

#define CAVE_PROMPT_PARTS 3

/* It owns its strings. Starts zeroed. */
typedef struct
{
  struct
  {
    GStrv caps;
    char *words;
  } parts[CAVE_PROMPT_PARTS];
  int count;
  gboolean is_for_pad;
} CavePrompt;

/* Takes the caps, and copies the words. */
void cave_prompt_add (CavePrompt *self, GStrv caps, const char *words);
void cave_prompt_clear (CavePrompt *self);

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (CavePrompt, cave_prompt_clear)

/* Its box: centred above the pixel `foot` or, where that would cover the player, below `top`. It
 * shrinks to fit a narrow picture. */
CaveArea cave_prompt_place (const CavePrompt *self, const CaveHudPainter *full_size, CaveVec player,
                            int top, int foot, CaveArea minimap);
void cave_prompt_draw (const CavePrompt *self, const CaveHudPainter *full_size, CaveArea box);
