/* Works any window with a gamepad. The left stick and the D-pad move the focus or a slider, A
 * chooses, B goes back, the bumpers turn pages, and Start opens the main menu or resumes. */
#pragma once

#include <gtk/gtk.h>

#include "device/speaker.h"
#include "input/pad.h"

/* Starts zeroed, but for the speaker. */
typedef struct
{
  CaveSpeaker *speaker;
  CaveVec direction; /* That is being held. */
  gint64 repeats_at;
  gboolean awaits_rest;
} CavePadMenus;

void cave_pad_menus_drive (CavePadMenus *self, GtkWindow *window, const CavePad *pad, gint64 now);

/* While something else has the pad. A stick that is still tilted afterwards moves nothing. */
void cave_pad_menus_stand_by (CavePadMenus *self);
