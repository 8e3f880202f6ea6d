/* Moving platforms, crumbling ledges, conveyors, springs and dash refills. */

#include <glib/gi18n.h>

#include "render/objects/object-drawing-private.h"

#define MOVER_GLOW 0x7ff5e0
#define REFILL_GLOW 0x7dffb0
/* The ticks for which a ledge is seen to fall, anything takes to come back, and a spring bounces.
 */
#define FALLING_TICKS 24
#define APPEARING_TICKS 12
#define BOUNCING_TICKS 15
#define ARROWS_IN_A_TILE 2

enum
{
  CRUMBLE_WHOLE,
  CRUMBLE_CRACKED,
  CRUMBLE_BREAKING,
  CRUMBLE_GONE,
};

static gboolean
has_power (const CaveDrawnObject *toy)
{
  return toy->prop == NULL || toy->prop->is_active;
}

/* In ticks and their parts; long ago if it never was. */
static double
time_since_use (const CaveDrawnObject *toy)
{
  return toy->prop != NULL && toy->prop->used_at > 0
           ? MAX (toy->world->tick - toy->prop->used_at - toy->lag, 0)
           : CAVE_LONG_AGO;
}

/* From 0 to 1, as its time to come back draws near. */
static double
share_returned (double since)
{
  return CLAMP ((since - CAVE_RETURNING_TICKS) / APPEARING_TICKS + 1, 0, 1);
}

/* The middle of its leftmost tile. */
static CaveVec
place_of (const CaveDrawnObject *drawn)
{
  const CaveToy *toy = drawn->prop != NULL && drawn->world->toys != NULL
                         ? cave_toys_find (drawn->world->toys, drawn->object)
                         : NULL;
  CaveVec now;

  if (toy == NULL || toy->lap == 0)
    return cave_cell_centre (drawn->object->cell);

  now = cave_toy_place (toy, 0);

  /* Power changes at the end of a tick, so until then it was the other way. */
  if (drawn->world->tick > 0 && toy->state.is_on != (drawn->prop->changed_at == drawn->world->tick))
    now = cave_vec_mix (
      now, cave_toy_place_at (toy, (cave_toy_clock (toy, 0) + toy->lap - 1) % toy->lap),
      drawn->lag);

  return cave_vec_add (now, cave_vec (0.5, 0.5));
}

CaveVec
cave_drawn_toy_nearest (const CaveDrawnObject *self, CaveVec point)
{
  CaveVec left = place_of (self);

  return cave_vec (CLAMP (point.x, left.x, left.x + cave_object_area (self->object).width - 1),
                   left.y);
}

static void
put_if_seen (CavePainter *painter, CaveSprite sprite, CaveVec place, double alpha)
{
  if (alpha > 0 && cave_camera_sees (&painter->camera, place, 1))
    cave_painter_put (painter, &sprite, place, alpha);
}

/* Its frames are a piece by itself, a left end, a right end and a middle. */
static void
put_strip (CavePainter *painter, const CaveDrawnObject *toy, const char *name, CaveVec place)
{
  int width = toy->object->width;

  for (int i = 0; i < width; i++)
    put_if_seen (painter, (CaveSprite){ "side", name, .frame = (i < width - 1) + 2 * (i > 0) },
                 cave_vec (place.x + i, place.y), toy->alpha);
}

static void
draw_mover (CavePainter *painter, const CaveDrawnObject *mover)
{
  CaveVec place = place_of (mover);

  for (int i = 0; i < mover->object->width && has_power (mover); i++)
    put_if_seen (painter,
                 (CaveSprite){ "side", "thrust",
                               .frame = cave_painter_frame (painter, 14, CAVE_FRAMES_IN_ROW, i) },
                 cave_vec (place.x + i, place.y), mover->alpha);

  put_strip (painter, mover, "mover", place);
}

static void
light_mover (CavePainter *painter, const CaveDrawnObject *mover)
{
  CaveVec place = place_of (mover);

  place.x += (mover->object->width - 1) / 2.0;
  if (has_power (mover) && cave_camera_sees (&painter->camera, place, 3))
    cave_painter_add_light (painter, place, 3, MOVER_GLOW, 0.45 * mover->alpha);
}

const CaveObjectDrawing cave_mover_drawing = {
  .draw = draw_mover,
  .light = light_mover,
  .on_news = N_ ("A platform starts to move"),
  .off_news = N_ ("A platform stops"),
  .map_colour = MOVER_GLOW,
};

static void
draw_rind (CavePainter *painter, const CaveDrawnObject *ledge, CaveVec place)
{
  double since = time_since_use (ledge), fallen = (since - CAVE_CRUMBLING_TICKS) / FALLING_TICKS;
  int phase = cave_phase_at (place);
  CaveSprite sprite = { "side", "crumble", .frame = CRUMBLE_GONE, .flip_x = phase % 2 };

  if (fallen < 0)
    {
      sprite.frame = since < CAVE_CRUMBLING_TICKS / 2.0 ? CRUMBLE_CRACKED : CRUMBLE_BREAKING;
      place.x += 0.05 * cave_painter_flicker (painter, 70, phase);
      put_if_seen (painter, sprite, place, ledge->alpha);
      return;
    }

  put_if_seen (painter, sprite, place, ledge->alpha * (1 - share_returned (since)));
  sprite.frame = fallen < 1 ? CRUMBLE_BREAKING : CRUMBLE_WHOLE;

  if (fallen < 1)
    put_if_seen (painter, sprite, cave_below (place, (2.5 + phase % 3 * 0.5) * fallen * fallen),
                 ledge->alpha * (1 - fallen));
  else
    put_if_seen (painter, sprite, place, ledge->alpha * share_returned (since));
}

static void
draw_crumble (CavePainter *painter, const CaveDrawnObject *ledge)
{
  CAVE_FOREACH_CELL (cell, cave_object_area (ledge->object))
    draw_rind (painter, ledge, cave_cell_centre (cell));
}

const CaveObjectDrawing cave_crumble_drawing = {
  .draw = draw_crumble,
  .layer = CAVE_DRAWN_ON_GROUND,
  .map_colour = 0xc9b8a6,
};

/* The arrows go at the belt's own speed, and fade at its ends. */
static void
draw_conveyor (CavePainter *painter, const CaveDrawnObject *belt)
{
  const CaveObject *object = belt->object;
  double speed = cave_conveyor_speed (object), run = 0.5;

  put_strip (painter, belt, "conveyor", cave_cell_centre (object->cell));

  if (belt->world != NULL && has_power (belt))
    run += ARROWS_IN_A_TILE * speed * (belt->world->tick - belt->lag) * CAVE_TICK_SECONDS;

  for (int i = 0; i < ARROWS_IN_A_TILE * object->width && speed != 0; i++)
    {
      double along = (i + run - floor (run)) / ARROWS_IN_A_TILE;
      double shown = CLAMP (8 * MIN (along, object->width - along) - 1, 0, 1);

      put_if_seen (painter, (CaveSprite){ "side", "belt", .flip_x = speed < 0 },
                   cave_vec (object->cell.x + along, object->cell.y + 0.5),
                   belt->alpha * shown * (has_power (belt) ? 1 : 0.35));
    }
}

const CaveObjectDrawing cave_conveyor_drawing = {
  .draw = draw_conveyor,
  .layer = CAVE_DRAWN_ON_GROUND,
  .map_colour = 0xffc23d,
};

/* Its frames are at rest, stretched, half-way back, and pressed flat. */
static void
draw_spring (CavePainter *painter, const CaveDrawnObject *spring)
{
  double since = time_since_use (spring);
  CaveSprite sprite = { "side", "spring", .frame = has_power (spring) ? 0 : 3 };

  if (since < BOUNCING_TICKS)
    sprite.frame = 1 + (int) (3 * since / BOUNCING_TICKS);

  cave_put_object_sprite (painter, spring, sprite, 0);
}

const CaveObjectDrawing cave_spring_drawing = { .draw = draw_spring, .map_colour = 0xf0566a };

static double
share_there (const CaveDrawnObject *refill)
{
  return has_power (refill) ? share_returned (time_since_use (refill)) : 0;
}

static void
draw_refill (CavePainter *painter, const CaveDrawnObject *refill)
{
  CaveVec place = cave_cell_centre (refill->object->cell);
  double there = share_there (refill);

  put_if_seen (painter, (CaveSprite){ "side", "refill", .frame = 1 }, place,
               refill->alpha * (1 - there));
  put_if_seen (painter, (CaveSprite){ "side", "refill" },
               cave_below (place, 0.06 * cave_pulse (painter, place)), refill->alpha * there);
}

static void
light_refill (CavePainter *painter, const CaveDrawnObject *refill)
{
  if (share_there (refill) > 0)
    cave_add_object_light (painter, refill, 2.4, REFILL_GLOW, 0.6 * share_there (refill));
}

const CaveObjectDrawing cave_refill_drawing = {
  .draw = draw_refill,
  .light = light_refill,
  .map_colour = REFILL_GLOW,
};
