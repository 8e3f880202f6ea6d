#include "render/objects/object-drawing-private.h"

const CaveObjectDrawing cave_lever_drawing = { 0 };
const CaveObjectDrawing cave_plate_drawing = { 0 };
const CaveObjectDrawing cave_zone_drawing = { 0 };
const CaveObjectDrawing cave_target_drawing = { 0 };
const CaveObjectDrawing cave_timer_drawing = { 0 };
const CaveObjectDrawing cave_relay_drawing = { 0 };
const CaveObjectDrawing cave_gate_drawing = { 0 };
const CaveObjectDrawing cave_patch_drawing = { 0 };
const CaveObjectDrawing cave_teleporter_drawing = { 0 };
const CaveObjectDrawing cave_crack_drawing = { 0 };
const CaveObjectDrawing cave_pit_drawing = { 0 };
const CaveObjectDrawing cave_stakes_drawing = { 0 };
