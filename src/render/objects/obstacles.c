/* Doors, gates and cover. */

#include <glib/gi18n.h>

#include "dungeon/tiles/door.h"
#include "render/art/palette.h"
#include "render/objects/door-signs.h"
#include "render/objects/object-drawing-private.h"

#define LAST_FRAME (CAVE_FRAMES_IN_ROW - 1)
#define DOOR_TICKS 9
#define GATE_TICKS 12
#define COVER_FLASH_TICKS 3
#define RUBBLE_OPACITY 0.6

/* From 0 to 1, for what opens and shuts. It last began to move at that tick, or never. */
static double
measure_swing (const CaveDrawnObject *self, int moved_at, int ticks)
{
  double moved = moved_at > 0 ? cave_progress_since (self->world, moved_at, ticks) : 1;

  return self->prop->is_active ? moved : 1 - moved;
}

static gboolean
is_edge_on (const CavePainter *painter, const CaveDrawnObject *self)
{
  return !cave_floor_is_side_on (painter->floor) &&
         cave_door_axis (painter->floor->tiles, self->object->cell).y != 0;
}

/* From 0 to 1: how far it has sunk into the ground. */
static double
measure_opening (const CaveDrawnObject *door)
{
  if (door->prop == NULL)
    return 0;

  return door->object->one_way >= 0
           ? measure_swing (door, door->prop->progress, DOOR_TICKS)
           : cave_progress_since (door->world, door->prop->used_at, DOOR_TICKS);
}

/* From 0 to 1: how far a battle's bars have risen. */
static double
measure_bars (const CaveDrawnObject *door)
{
  double moved;

  if (door->prop == NULL || door->prop->changed_at == 0)
    return 0;

  moved = cave_progress_since (door->world, door->prop->changed_at, DOOR_TICKS);
  return door->prop->barred ? moved : 1 - moved;
}

static gboolean
is_padlocked (const CaveDrawnObject *door)
{
  return door->object->locked && (door->prop == NULL || door->prop->used_at == 0);
}

/* It sinks with the door, and stays on the ground. A padlock pushes it up. */
static void
draw_arrow (CavePainter *painter, const CaveDrawnObject *door, double opened)
{
  CaveSprite arrow = { "things", "one-way",
                       .turn = door->object->one_way * CAVE_TURNS / CAVE_N_SIDES };
  CaveDrawnObject shown = *door;
  double height = cave_floor_is_side_on (painter->floor) ? 0 : 0.2 * (1 - opened);

  shown.alpha *= 1 - 0.5 * opened;
  cave_put_object_sprite (painter, &shown, arrow, is_padlocked (door) ? 0.7 : height);
}

static void
draw_door (CavePainter *painter, const CaveDrawnObject *door)
{
  const char *folder = cave_view_folder (painter);
  gboolean is_turned = is_edge_on (painter, door);
  double opened = measure_opening (door), barred = measure_bars (door);
  CaveSprite leaf = { folder, is_turned ? "door-side" : "door", (int) ceil (opened * LAST_FRAME) };
  CaveSprite bars = { folder, is_turned ? "bars-side" : "bars", (int) ((1 - barred) * LAST_FRAME) };

  if (barred < 1)
    cave_put_object_sprite (painter, door, leaf, 0);

  if (barred == 0 && door->object->one_way >= 0)
    draw_arrow (painter, door, opened);

  if (barred > 0)
    cave_put_object_sprite (painter, door, bars, 0);
  else if (is_padlocked (door))
    cave_put_object_sprite (painter, door, (CaveSprite){ "things", "padlock" }, 0.16);

  cave_draw_door_sign (painter, door);
}

static void
light_door (CavePainter *painter, const CaveDrawnObject *door)
{
  if (measure_bars (door) > 0)
    cave_add_warning_light (painter, door);

  cave_light_door_sign (painter, door);
}

static gboolean
is_wide_open (const CaveDrawnObject *door)
{
  return measure_opening (door) == 1 && measure_bars (door) == 0;
}

static CaveMinimapMark
mark_door (const CaveDrawnObject *door)
{
  CaveMarkPart sign = cave_mark_door_sign (door);

  if (door->prop->barred)
    return (CaveMinimapMark){ .back = sign, .front = { CAVE_MARK_CROSS, CAVE_COLOUR_HARM, 1.25 } };

  if (door->prop->used_at > 0 && door->object->one_way < 0)
    return (CaveMinimapMark){ 0 };

  if (is_padlocked (door))
    return (CaveMinimapMark){
      .back = sign,
      .front = { CAVE_MARK_PLUS, sign.size > 0 ? CAVE_COLOUR_INK : CAVE_COLOUR_CHEESE, 1.25 }
    };

  if (sign.size > 0)
    return (CaveMinimapMark){ .front = sign };

  return (CaveMinimapMark){
    .front = { CAVE_MARK_SQUARE, door->object->one_way >= 0 ? CAVE_COLOUR_POWER : CAVE_COLOUR_PAPER,
               1 }
  };
}

const CaveObjectDrawing cave_door_drawing = {
  .draw = draw_door,
  .light = light_door,
  .lies_flat = is_wide_open,
  .is_seen_from_outside = TRUE,
  .is_dull_without_power = TRUE,
  .on_news = N_ ("A door is unbolted"),
  .off_news = N_ ("A door is bolted"),
  .get_minimap_mark = mark_door,
};

static double
measure_gate (const CaveDrawnObject *gate)
{
  return gate->prop != NULL ? measure_swing (gate, gate->prop->changed_at, GATE_TICKS) : 0;
}

static void
draw_gate (CavePainter *painter, const CaveDrawnObject *gate)
{
  CaveSprite sprite = { cave_view_folder (painter),
                        is_edge_on (painter, gate) ? "gate-side" : "gate",
                        (int) ceil (measure_gate (gate) * LAST_FRAME) };

  /* From the side, one in a floor or a ceiling is a hatch. */
  if (cave_floor_is_side_on (painter->floor) &&
      cave_door_axis (painter->floor->tiles, gate->object->cell).y == 0)
    sprite.turn = CAVE_TURNS / 4;

  cave_put_object_sprite (painter, gate, sprite, 0);
}

static void
light_gate (CavePainter *painter, const CaveDrawnObject *gate)
{
  if (measure_gate (gate) > 0)
    cave_add_power_light (painter, gate);
}

static gboolean
is_gate_open (const CaveDrawnObject *gate)
{
  return measure_gate (gate) == 1;
}

static CaveMinimapMark
mark_gate (const CaveDrawnObject *gate)
{
  if (gate->prop->is_active)
    return (CaveMinimapMark){ .front = { CAVE_MARK_SQUARE, CAVE_COLOUR_POWER, 0.5 } };

  return (CaveMinimapMark){ .back = { CAVE_MARK_SQUARE, CAVE_COLOUR_BRASS, 1.5 },
                            .front = { CAVE_MARK_SQUARE, CAVE_COLOUR_INK, 0.5 } };
}

const CaveObjectDrawing cave_gate_drawing = {
  .draw = draw_gate,
  .light = light_gate,
  .lies_flat = is_gate_open,
  .is_seen_from_outside = TRUE,
  .on_news = N_ ("A gate opens"),
  .off_news = N_ ("A gate shuts"),
  .map_colour = CAVE_COLOUR_BRASS,
  .get_minimap_mark = mark_gate,
};

static gboolean
is_rubble (const CaveDrawnObject *cover)
{
  return cover->prop != NULL && cover->prop->used_at > 0;
}

/* The first frame is whole, the next two are cracked, and the last is rubble. */
static void
draw_cover (CavePainter *painter, const CaveDrawnObject *cover)
{
  const CaveProp *prop = cover->prop;
  CaveSprite sprite = { painter->theme.folder, "cover" };
  CaveDrawnObject shown = *cover;

  if (is_rubble (cover))
    {
      sprite.frame = LAST_FRAME;
      shown.alpha *= RUBBLE_OPACITY;
    }
  else if (prop != NULL)
    {
      double damage = MIN (prop->damage / cover->catalogue->rules->cover_health, 1);

      sprite.frame = (int) ceil (damage * (LAST_FRAME - 1));
      sprite.flash = prop->changed_at > 0 &&
                     cover->world->tick - prop->changed_at < COVER_FLASH_TICKS &&
                     !painter->comfort.fewer_flashes;
    }

  cave_put_object_sprite (painter, &shown, sprite, 0.04);
}

const CaveObjectDrawing cave_cover_drawing = {
  .draw = draw_cover,
  .lies_flat = is_rubble,
  .side_drop = 0.08,
};
