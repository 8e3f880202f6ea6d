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

/* Centred, with its top at `y`. */
void cave_prompt_draw (const CavePrompt *self, const CavePen *pen, int y);
