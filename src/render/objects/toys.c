#include "render/objects/object-drawing-private.h"

const CaveObjectDrawing cave_mover_drawing = { 0 };
const CaveObjectDrawing cave_crumble_drawing = { 0 };
const CaveObjectDrawing cave_conveyor_drawing = { 0 };
const CaveObjectDrawing cave_spring_drawing = { 0 };
const CaveObjectDrawing cave_refill_drawing = { 0 };
