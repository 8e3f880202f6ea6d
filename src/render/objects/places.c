/* Teleporters, patches, cracked walls, pits and stakes. */

#include <glib/gi18n.h>

#include "render/art/palette.h"
#include "render/objects/object-drawing-private.h"
#include "render/terrain/contour.h"

#define NOISE_CRACK 30
#define STAKE_TICKS 4

/* The frames of stakes. From the side, those with nothing to stand on have three more. */
enum
{
  STAKES_OUT,
  STAKES_MOVING,
  STAKES_IN,
  N_STAKES_FRAMES
};

enum
{
  PIT_OPEN,
  PIT_SHUT,
};

static const CaveSide sides_by_preference[] = { CAVE_SIDE_DOWN, CAVE_SIDE_UP, CAVE_SIDE_LEFT,
                                                CAVE_SIDE_RIGHT };

static void
draw_teleporter (CavePainter *painter, const CaveDrawnObject *teleporter)
{
  CaveSprite sprite = { cave_view_folder (painter), "teleporter", CAVE_FRAMES_IN_ROW };

  if (cave_drawn_object_works (teleporter))
    sprite.frame =
      painter->comfort.reduced_motion ? 0 : cave_painter_frame (painter, 9, CAVE_FRAMES_IN_ROW, 0);

  cave_put_object_sprite (painter, teleporter, sprite, 0);
}

static void
light_teleporter (CavePainter *painter, const CaveDrawnObject *teleporter)
{
  if (cave_drawn_object_works (teleporter))
    cave_add_object_light (painter, teleporter, 2.6, CAVE_COLOUR_POWER, 0.55);
}

static CaveMinimapMark
mark_teleporter (const CaveDrawnObject *teleporter)
{
  CaveColour colour = cave_drawn_object_works (teleporter) ? CAVE_COLOUR_POWER : CAVE_COLOUR_BRASS;

  return (CaveMinimapMark){ .back = { CAVE_MARK_DISC, colour, 2 },
                            .front = { CAVE_MARK_DISC, CAVE_COLOUR_INK, 1 } };
}

const CaveObjectDrawing cave_teleporter_drawing = {
  .draw = draw_teleporter,
  .light = light_teleporter,
  .layer = CAVE_DRAWN_ON_GROUND,
  .is_dull_without_power = TRUE,
  .on_news = N_ ("A teleporter hums"),
  .off_news = N_ ("A teleporter goes dark"),
  .map_colour = CAVE_COLOUR_POWER,
  .get_minimap_mark = mark_teleporter,
};

static void
put_on_tile (CavePainter *painter, const CaveDrawnObject *self, CaveSprite sprite, CaveCell cell)
{
  cave_painter_put (painter, &sprite, cave_cell_centre (cell), self->alpha);
}

/* In play it is the terrain that shows it. */
static void
draw_patch (CavePainter *painter, const CaveDrawnObject *patch)
{
  CaveArea area = cave_object_visible_area (painter, patch);

  if (patch->world != NULL)
    return;

  CAVE_FOREACH_CELL (cell, area)
    put_on_tile (painter, patch, (CaveSprite){ "things", "patch", patch->object->tile }, cell);
}

const CaveObjectDrawing cave_patch_drawing = {
  .draw = draw_patch,
  .layer = CAVE_DRAWN_ON_GROUND,
  .on_news = N_ ("The ground shifts"),
  .off_news = N_ ("The ground shifts back"),
  .map_colour = CAVE_COLOUR_BRASS,
};

static void
draw_face (CavePainter *painter, const CaveDrawnObject *crack, CaveCell cell)
{
  for (guint i = 0; i < G_N_ELEMENTS (sides_by_preference); i++)
    {
      CaveSide side = sides_by_preference[i];
      CaveCell before = cave_cell_add (cell, cave_side_step (side));
      CaveSprite sprite = { "things", "crack", (int) (cave_noise (cell, NOISE_CRACK) & 1),
                            (int) side * CAVE_TURNS / CAVE_N_SIDES };

      if (!cave_floor_is_solid (painter->floor, before) &&
          !cave_is_in_the_dark (crack->world, before))
        {
          put_on_tile (painter, crack, sprite, cell);
          return;
        }
    }
}

/* In play only its face is cracked, so as not to give away how deep it goes. */
static void
draw_crack (CavePainter *painter, const CaveDrawnObject *crack)
{
  CaveArea area = cave_object_visible_area (painter, crack);

  if (crack->prop != NULL && crack->prop->is_active)
    return;

  CAVE_FOREACH_CELL (cell, area)
    if (crack->world == NULL)
      put_on_tile (painter, crack, (CaveSprite){ "things", "hollow" }, cell);
    else if (cave_floor_is_solid (painter->floor, cell))
      draw_face (painter, crack, cell);

  if (crack->world == NULL)
    cave_put_object_outline (painter, crack, CAVE_COLOUR_PAPER);
}

const CaveObjectDrawing cave_crack_drawing = {
  .draw = draw_crack,
  .layer = CAVE_DRAWN_ON_GROUND,
  .is_seen_from_outside = TRUE,
  .map_colour = 0x9d92c4,
};

/* Whether a pit or stakes that have no power would be seen there: no wall or patch is over them. */
static gboolean
lies_bare (const CaveWorld *world, CaveCell cell)
{
  return !cave_floor_is_solid (world->floor, cell) &&
         cave_grid_get (world->floor->tiles, cell) == cave_grid_get (world->retiling.base, cell);
}

/* The terrain shows one that is open. One that is shut is a trapdoor, as a fair warning. */
static void
draw_pit (CavePainter *painter, const CaveDrawnObject *pit)
{
  CaveArea area = cave_object_visible_area (painter, pit);

  if (pit->world == NULL && cave_grid_get (painter->ground, pit->object->cell) != CAVE_TILE_PIT)
    cave_put_object_sprite (painter, pit, (CaveSprite){ "things", "pit", PIT_OPEN }, 0);

  if (pit->world == NULL || pit->prop->is_active)
    return;

  CAVE_FOREACH_CELL (cell, area)
    if (lies_bare (pit->world, cell))
      put_on_tile (painter, pit, (CaveSprite){ "things", "pit", PIT_SHUT }, cell);
}

const CaveObjectDrawing cave_pit_drawing = {
  .draw = draw_pit,
  .layer = CAVE_DRAWN_ON_GROUND,
  .on_news = N_ ("A pit opens"),
  .off_news = N_ ("A pit closes"),
  .map_colour = CAVE_COLOUR_INK,
};

/* −1 where they do not show. */
static int
frame_of_stakes (const CaveDrawnObject *stakes, CaveCell cell)
{
  const CaveProp *prop = stakes->prop;

  if (stakes->world == NULL)
    return STAKES_OUT;

  if (prop->is_active ? !cave_world_has_pitfall (stakes->world, cell)
                      : !lies_bare (stakes->world, cell))
    return -1;

  if (prop->changed_at > 0 && stakes->world->tick - prop->changed_at < STAKE_TICKS)
    return STAKES_MOVING;

  return prop->is_active ? STAKES_OUT : STAKES_IN;
}

/* From the side they stand out from the ground, a ceiling or a wall, or else hang in the air. */
static CaveSprite
mount_stakes (const CavePainter *painter, CaveCell cell, int frame)
{
  for (guint i = 0; i < G_N_ELEMENTS (sides_by_preference); i++)
    {
      CaveSide side = sides_by_preference[i];
      int quarters = (int) (side + CAVE_N_SIDES - CAVE_SIDE_DOWN) % CAVE_N_SIDES;

      if (cave_floor_is_solid (painter->floor, cave_cell_add (cell, cave_side_step (side))))
        return (CaveSprite){ "side", "stakes", frame, quarters * CAVE_TURNS / CAVE_N_SIDES };
    }

  return (CaveSprite){ "side", "stakes", frame + N_STAKES_FRAMES };
}

static void
draw_stakes (CavePainter *painter, const CaveDrawnObject *stakes)
{
  CaveArea area = cave_object_visible_area (painter, stakes);

  CAVE_FOREACH_CELL (cell, area)
    {
      int frame = frame_of_stakes (stakes, cell);

      if (frame >= 0)
        put_on_tile (painter, stakes,
                     cave_floor_is_side_on (painter->floor)
                       ? mount_stakes (painter, cell, frame)
                       : (CaveSprite){ "things", "stakes", frame },
                     cell);
    }
}

const CaveObjectDrawing cave_stakes_drawing = {
  .draw = draw_stakes,
  .layer = CAVE_DRAWN_ON_GROUND,
  .on_news = N_ ("Stakes shoot out"),
  .off_news = N_ ("Stakes draw back"),
  .map_colour = 0xad2348,
};
