/* The speaker, the gamepads, and which device the player has in hand. There is one of these.
 *
 * "changed" says that its state has. "pad" hands a const CavePadReading * to whoever wants it,
 * until a handler returns TRUE; a reading that nobody takes drives the menus. */
#pragma once

#include <gtk/gtk.h>

#include "device/gamepads.h"
#include "device/speaker.h"

#define CAVE_TYPE_DEVICES (cave_devices_get_type ())
G_DECLARE_FINAL_TYPE (CaveDevices, cave_devices, CAVE, DEVICES, GObject)

typedef struct
{
  gboolean uses_pad; /* It was touched after the keyboard and the mouse. */
  int n_pads;
  CavePadStyle style;
  int layout; /* The keyboard's, as of its last key. */
} CaveDeviceState;

/* None of these waits for a device. There is no sound and no gamepad until they are switched on. */
void cave_devices_open (void);
void cave_devices_switch_on (void);
void cave_devices_close (void);

/* Transfer none. The speaker's volumes follow the options. */
CaveDevices *cave_devices_get (void);
CaveSpeaker *cave_devices_get_speaker (void);
CaveDeviceState cave_devices_get_state (void);

/* Transfer none: as the pads were last read. */
const CavePadReading *cave_devices_get_reading (void);

/* The pad of that id, if it is plugged in and the options allow it. */
void cave_devices_rumble (int pad, CaveRumble rumble);
