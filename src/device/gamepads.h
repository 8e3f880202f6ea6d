/* Every gamepad that is plugged in, read each by itself, and as one: the last touched. All calls
 * are for one thread, and none waits for a device. */
#pragma once

#include "input/pad.h"
#include "input/rumble.h"

typedef struct _CaveGamepads CaveGamepads;

/* Returns at once; the search for devices starts in another thread. */
CaveGamepads *cave_gamepads_new (void);
void cave_gamepads_free (CaveGamepads *self);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (CaveGamepads, cave_gamepads_free)

typedef struct
{
  CavePad pad; /* At rest if there is none. */
  CavePadStyle style;
  gboolean is_ready;      /* The search has ended. */
  int count;              /* Of those plugged in. */
  gboolean was_unplugged; /* The one in use has gone since the last reading. */
  int id;                 /* Of the one in use, or 0. */
  CavePadList each;
} CavePadReading;

CavePadReading cave_gamepads_read (CaveGamepads *self);

/* A weak rumble does not cut a stronger one short. */
void cave_gamepads_rumble (CaveGamepads *self, int id, CaveRumble rumble);
