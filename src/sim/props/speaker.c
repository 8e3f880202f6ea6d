#include "sim/prop-class.h"

const CavePropClass cave_speaker_prop_class = { CAVE_DEED_NONE };
