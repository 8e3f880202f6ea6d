/* Levers, plates and targets; and zones, timers and relays, which only the editor shows. */

#include <glib/gi18n.h>

#include "render/art/palette.h"
#include "render/objects/object-drawing-private.h"

#define THROW_TICKS 5

/* The frames of a lever and of a target. A lever that works only once has three more. */
enum
{
  SWITCH_OFF,
  SWITCH_MOVING,
  SWITCH_ON,
  N_SWITCH_FRAMES
};

static gboolean
is_on (const CaveDrawnObject *self)
{
  return self->world != NULL && cave_object_is_on (self->world, self->object);
}

static int
frame_of (const CaveDrawnObject *self)
{
  if (self->prop != NULL && self->prop->changed_at > 0 &&
      self->world->tick - self->prop->changed_at < THROW_TICKS)
    return SWITCH_MOVING;

  return is_on (self) ? SWITCH_ON : SWITCH_OFF;
}

static void
light_switch (CavePainter *painter, const CaveDrawnObject *self)
{
  if (is_on (self))
    cave_add_power_light (painter, self);
}

static CaveMinimapMark
mark_switch (const CaveDrawnObject *self)
{
  return (CaveMinimapMark){
    .back = { CAVE_MARK_DISC, CAVE_COLOUR_INK, 1.75 },
    .front = { is_on (self) ? CAVE_MARK_PLUS : CAVE_MARK_DISC,
               is_on (self) ? CAVE_COLOUR_POWER : CAVE_COLOUR_BRASS, 1.25 },
  };
}

static void
draw_lever (CavePainter *painter, const CaveDrawnObject *lever)
{
  int frame = frame_of (lever) + (lever->object->once ? N_SWITCH_FRAMES : 0);

  cave_put_object_sprite (painter, lever, (CaveSprite){ "things", "lever", frame }, 0);
}

static CaveUsePrompt
describe_pulling (const CaveDrawnObject *lever)
{
  return (CaveUsePrompt){ g_strdup (_ ("Pull")),
                          .about = lever->object->once ? _ ("It will not go back") : NULL };
}

const CaveObjectDrawing cave_lever_drawing = {
  .draw = draw_lever,
  .light = light_switch,
  .side_drop = 0.17,
  .is_dull_without_power = TRUE,
  .map_colour = CAVE_COLOUR_BRASS,
  .get_minimap_mark = mark_switch,
  .describe_use = describe_pulling,
};

static void
draw_plate (CavePainter *painter, const CaveDrawnObject *plate)
{
  cave_put_object_sprite (painter, plate,
                          (CaveSprite){ cave_view_folder (painter), "plate", is_on (plate) }, 0);
}

const CaveObjectDrawing cave_plate_drawing = {
  .draw = draw_plate,
  .light = light_switch,
  .layer = CAVE_DRAWN_ON_GROUND,
  .is_dull_without_power = TRUE,
  .map_colour = CAVE_COLOUR_BRASS,
  .get_minimap_mark = mark_switch,
};

static void
draw_target (CavePainter *painter, const CaveDrawnObject *target)
{
  /* A stream of shots would make it flicker. */
  int frame = painter->comfort.fewer_flashes && is_on (target) ? SWITCH_ON : frame_of (target);

  cave_put_object_sprite (painter, target, (CaveSprite){ "things", "target", frame }, 0);
}

const CaveObjectDrawing cave_target_drawing = {
  .draw = draw_target,
  .light = light_switch,
  .is_dull_without_power = TRUE,
  .map_colour = CAVE_COLOUR_BRASS,
  .get_minimap_mark = mark_switch,
};

/* Its art has the name of its type. */
static void
draw_unseen (CavePainter *painter, const CaveDrawnObject *self)
{
  if (self->world != NULL)
    return;

  if (cave_object_is (self->object, CAVE_TRAIT_AREA))
    cave_put_object_outline (painter, self, CAVE_COLOUR_POWER);

  cave_put_object_sprite (painter, self,
                          (CaveSprite){ "things", cave_object_type_name (self->object->type) }, 0);
}

const CaveObjectDrawing cave_zone_drawing = {
  .draw = draw_unseen,
  .map_colour = CAVE_COLOUR_POWER,
};

const CaveObjectDrawing cave_timer_drawing = {
  .draw = draw_unseen,
  .map_colour = CAVE_COLOUR_POWER,
};

const CaveObjectDrawing cave_relay_drawing = {
  .draw = draw_unseen,
  .map_colour = CAVE_COLOUR_POWER,
};
