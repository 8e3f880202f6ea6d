#include "render/objects/object-drawing-private.h"

const CaveObjectDrawing cave_speaker_drawing = { 0 };
