/* Dart traps and flame vents. */

#include <glib/gi18n.h>

#include "render/objects/object-drawing-private.h"
#include "render/painter/harm-marks.h"

#define VENT_RADIUS 0.6

static CaveTrapState
state_of (const CaveDrawnObject *trap)
{
  return trap->prop != NULL ? cave_trap_state (trap->world, trap->object) : CAVE_TRAP_RESTING;
}

static void
light_trap (CavePainter *painter, const CaveDrawnObject *trap)
{
  CaveTrapState state = state_of (trap);

  if (state == CAVE_TRAP_STRIKING)
    cave_add_fire_light (painter, trap, 2.6);
  else if (state == CAVE_TRAP_WARNING)
    cave_add_warning_light (painter, trap);
}

static void
draw_darts (CavePainter *painter, const CaveDrawnObject *darts)
{
  CaveSprite sprite = { "things", "darts", .frame = state_of (darts) != CAVE_TRAP_RESTING,
                        .turn = (int) darts->object->facing * CAVE_TURNS / CAVE_N_SIDES };

  cave_put_object_sprite (painter, darts, sprite, 0);
}

const CaveObjectDrawing cave_darts_drawing = {
  .draw = draw_darts,
  .light = light_trap,
  .is_dull_without_power = TRUE,
  .on_news = N_ ("A trap wakes"),
  .off_news = N_ ("A trap stops"),
  .layer = CAVE_DRAWN_ON_GROUND,
};

static void
draw_vent (CavePainter *painter, const CaveDrawnObject *vent)
{
  gboolean is_side_on = cave_floor_is_side_on (painter->floor);
  CaveTrapState state = state_of (vent);
  CaveSprite grate = { cave_view_folder (painter), "vent", .grow = is_side_on ? 0 : -1 };
  CaveSprite flame = { "things", "flame", .grow = 3 };

  if (state == CAVE_TRAP_WARNING)
    grate.frame = 1 + cave_painter_frame (painter, 8, 2, 0);
  else if (state == CAVE_TRAP_STRIKING)
    grate.frame = 2;

  cave_put_object_sprite (painter, vent, grate, 0);

  if (state != CAVE_TRAP_RESTING && vent->alpha == 1)
    cave_put_warning (painter, vent->world->terrain,
                      (CaveWarning){ cave_cell_centre (vent->object->cell), VENT_RADIUS,
                                     state == CAVE_TRAP_WARNING
                                       ? cave_trap_seconds_left (vent->world, vent->object)
                                       : 0,
                                     vent->world->catalogue->rules->trap_warning });

  if (state != CAVE_TRAP_STRIKING)
    return;

  flame.frame = cave_painter_frame (painter, 14, CAVE_FRAMES_IN_ROW,
                                    cave_phase_at (cave_cell_centre (vent->object->cell)));
  cave_put_object_sprite (painter, vent, flame, is_side_on ? -0.22 : -0.1);
}

static gboolean
has_no_flame (const CaveDrawnObject *vent)
{
  return state_of (vent) != CAVE_TRAP_STRIKING;
}

const CaveObjectDrawing cave_vent_drawing = {
  .draw = draw_vent,
  .light = light_trap,
  .is_dull_without_power = TRUE,
  .on_news = N_ ("A trap wakes"),
  .off_news = N_ ("A trap stops"),
  .lies_flat = has_no_flame,
};
