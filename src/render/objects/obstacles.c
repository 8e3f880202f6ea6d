/* Doors and cover. */

#include "dungeon/tiles/door.h"
#include "render/objects/object-drawing-private.h"

#define LAST_FRAME (CAVE_FRAMES_IN_ROW - 1)
#define DOOR_TICKS 9
#define COVER_FLASH_TICKS 3
#define RUBBLE_OPACITY 0.6

/* From 0 to 1: how far it has sunk into the ground. */
static double
measure_opening (const CaveDrawnObject *door)
{
  return door->prop != NULL ? cave_progress_since (door->world, door->prop->used_at, DOOR_TICKS)
                            : 0;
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

static void
draw_door (CavePainter *painter, const CaveDrawnObject *door)
{
  const char *folder = cave_view_folder (painter);
  gboolean is_edge_on = !cave_floor_is_side_on (painter->floor) &&
                        cave_door_axis (painter->floor->tiles, door->object->cell).y != 0;
  double opened = measure_opening (door), barred = measure_bars (door);
  CaveSprite leaf = { folder, is_edge_on ? "door-side" : "door", (int) ceil (opened * LAST_FRAME) };
  CaveSprite bars = { folder, is_edge_on ? "bars-side" : "bars",
                      (int) ((1 - barred) * LAST_FRAME) };

  if (barred < 1)
    cave_put_object_sprite (painter, door, leaf, 0);

  if (barred > 0)
    cave_put_object_sprite (painter, door, bars, 0);
  else if (door->object->locked && opened == 0)
    cave_put_object_sprite (painter, door, (CaveSprite){ "things", "padlock" }, 0.16);
}

static void
light_door (CavePainter *painter, const CaveDrawnObject *door)
{
  if (measure_bars (door) > 0)
    cave_add_warning_light (painter, door);
}

static gboolean
is_wide_open (const CaveDrawnObject *door)
{
  return measure_opening (door) == 1 && measure_bars (door) == 0;
}

static CaveMinimapMark
mark_door (const CaveDrawnObject *door)
{
  if (door->prop->barred)
    return (CaveMinimapMark){ .front = { CAVE_MARK_CROSS, CAVE_COLOUR_HARM, 1.25 } };

  if (door->prop->used_at > 0)
    return (CaveMinimapMark){ 0 };

  if (door->object->locked)
    return (CaveMinimapMark){ .front = { CAVE_MARK_PLUS, CAVE_COLOUR_CHEESE, 1.25 } };

  return (CaveMinimapMark){ .front = { CAVE_MARK_SQUARE, CAVE_COLOUR_PAPER, 1 } };
}

const CaveObjectDrawing cave_door_drawing = {
  .draw = draw_door,
  .light = light_door,
  .lies_flat = is_wide_open,
  .is_seen_from_outside = TRUE,
  .get_minimap_mark = mark_door,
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
  CaveSprite sprite = { cave_theme_art (painter->floor->theme)->folder, "cover" };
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
