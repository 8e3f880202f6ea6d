/* A gamepad that SDL makes up, and the game finds as it would a real one. */
#pragma once

#include <SDL.h>

typedef struct
{
  SDL_Joystick *joystick; /* NULL while it is unplugged. */
  int rumbles;            /* How often it has been asked to, and how strongly it last was. */
  int low, high;
} VirtualPad;

/* Once SDL's gamepads have started. `vendor` and `product` are USB's, or 0. */
void virtual_pad_plug (VirtualPad *self, Uint16 vendor, Uint16 product);
void virtual_pad_unplug (VirtualPad *self);

/* A button or an axis, as SDL's mappings name them: "a", "leftx", "righttrigger". */
void virtual_pad_set (VirtualPad *self, const char *name, double value);
