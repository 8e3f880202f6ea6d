/* A projector's controls: play and pause, a seek bar that marks the floors, the time and the speed.
 * Its keys work while the focus is in it. */
#pragma once

#include <adwaita.h>

#include "app/replay/projector.h"

#define CAVE_TYPE_TRANSPORT (cave_transport_get_type ())
G_DECLARE_FINAL_TYPE (CaveTransport, cave_transport, CAVE, TRANSPORT, AdwBin)

/* The projector has opened. It is not kept alive; with NULL, the controls cannot be used. */
void cave_transport_set_projector (CaveTransport *self, CaveProjector *projector);
