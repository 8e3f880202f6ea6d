/* The card at the top of the canvas that teaches a first dungeon, one step at a time. */
#pragma once

#include <adwaita.h>

#include "app/common/navigation.h"
#include "app/editor/actions/editor-actions.h"

#define CAVE_TYPE_FIRST_STEPS_CARD (cave_first_steps_card_get_type ())
G_DECLARE_FINAL_TYPE (CaveFirstStepsCard, cave_first_steps_card, CAVE, FIRST_STEPS_CARD, AdwBin)

/* Adds the actions "first-steps" and "hide-first-steps". The card shows by itself only for the
 * first blank dungeon that anyone starts. */
void cave_first_steps_card_bind (CaveFirstStepsCard *self, CaveEditorActions *actions,
                                 const CaveDestination *destination);

void cave_first_steps_card_note_playtest (CaveFirstStepsCard *self);
