/* Ornaments that stand or hang, and the light of all. terrain/decals.c paints those that lie. */

#include "render/art/looks.h"
#include "render/art/ornament-art.h"
#include "render/objects/object-drawing-private.h"
#include "render/terrain/contour.h"

#define NOISE_ORNAMENT 40
#define SEEN_THROUGH 0.4 /* The opacity of one that has a body right behind it. */

/* In tiles. */
#define FADE_OVER 0.4
#define SIDE_DROP 0.08
#define DROP_TO_WALL_FOOT 0.2
#define DROP_TO_WALL_BROW 0.44

/* From 0 to 1: how far a body is behind an ornament whose foot is at that place. */
static double
measure_hiding (const CaveDrawnObject *ornament, CaveVec foot, CaveVec body)
{
  const CaveOrnamentArt *art = cave_ornament_art (ornament->object);
  double inside = MIN (art->width / 2 + FADE_OVER / 2 - fabs (body.x - foot.x),
                       body.y - (foot.y - art->height) + FADE_OVER / 2);

  return body.y < ornament->object->cell.y ? CLAMP (inside / FADE_OVER, 0, 1) : 0;
}

/* Scenery hides neither a player nor a threat. From the side it is behind them anyway. */
static double
measure_opacity (const CavePainter *painter, const CaveDrawnObject *ornament, CaveVec foot)
{
  const CaveWorld *world = ornament->world;
  double hiding = 0;

  if (world == NULL || cave_floor_is_side_on (painter->floor) ||
      foot.y - cave_ornament_art (ornament->object)->height >= ornament->object->cell.y)
    return ornament->alpha;

  CAVE_FOREACH_PLAYER (player, world)
    hiding = MAX (hiding, measure_hiding (ornament, foot, player->body.position));
  for (int i = 0; i < world->enemies.count; i++)
    hiding = MAX (hiding, measure_hiding (ornament, foot, world->enemies.at[i].position));

  return ornament->alpha * (1 - (1 - SEEN_THROUGH) * hiding);
}

static double
measure_drop (const CavePainter *painter, const CaveObject *ornament, gboolean is_on_a_wall)
{
  gboolean stands = cave_ornament_art (ornament)->posture == CAVE_ORNAMENT_STANDS;

  if (cave_floor_is_side_on (painter->floor))
    return stands ? SIDE_DROP : 0;

  if (!is_on_a_wall)
    return 0;

  return ornament->look == CAVE_ORNAMENT_ICICLES ? DROP_TO_WALL_BROW : DROP_TO_WALL_FOOT;
}

/* `place` is the middle of a tile, or between two. */
static void
put (CavePainter *painter, const CaveDrawnObject *ornament, CaveVec place)
{
  const CaveOrnamentArt *art = cave_ornament_art (ornament->object);
  CaveCell cell = cave_cell_at (place);
  gboolean is_on_a_wall = cave_floor_is_solid (painter->floor, cell);
  CaveSprite sprite = cave_ornament_sprite (ornament->object, painter->floor, ornament->catalogue);

  sprite.frame = art->burns
                   ? cave_painter_frame (painter, 9, CAVE_FRAMES_IN_ROW, cave_phase_at (place))
                   : (int) (cave_noise (cell, NOISE_ORNAMENT) >> 16 & 3);

  /* With nothing to hang from, they are a lump of ice. */
  if (ornament->object->look == CAVE_ORNAMENT_ICICLES && !is_on_a_wall &&
      !cave_floor_is_side_on (painter->floor))
    sprite.name = "ice-lump";

  place = cave_below (place, measure_drop (painter, ornament->object, is_on_a_wall));
  cave_painter_put (painter, &sprite, cave_below (place, -art->rise),
                    measure_opacity (painter, ornament, cave_below (place, 0.5)));
}

/* One that is drawn once stands in the middle of its area's last row. */
static CaveVec
find_middle (const CaveObject *ornament)
{
  const CaveOrnamentArt *art = cave_ornament_art (ornament);
  CaveArea area = cave_object_area (ornament);
  CaveVec middle = cave_area_centre (area);

  if (!art->repeats && art->posture != CAVE_ORNAMENT_LIES)
    middle.y = area.y + area.height - 0.5;

  return middle;
}

static void
draw (CavePainter *painter, const CaveDrawnObject *ornament)
{
  const CaveOrnamentArt *art = cave_ornament_art (ornament->object);

  if (art->posture == CAVE_ORNAMENT_LIES)
    {
      /* It is about to be pasted, and is not yet in the terrain. */
      if (ornament->world == NULL && ornament->alpha < 1)
        cave_put_object_outline (painter, ornament, CAVE_COLOUR_PAPER);
    }
  else if (art->repeats)
    {
      CaveArea visible = cave_object_visible_area (painter, ornament);

      CAVE_FOREACH_CELL (cell, visible)
        put (painter, ornament, cave_cell_centre (cell));
    }
  else
    put (painter, ornament, find_middle (ornament->object));
}

static CaveColour
find_glow (const CavePainter *painter, const CaveDrawnObject *drawn)
{
  const CaveObject *ornament = drawn->object;

  if (ornament->recolour >= 0)
    return (CaveColour) ornament->recolour;

  return cave_ornament_is_of_a_theme (ornament->look)
           ? cave_ornament_theme (ornament, painter->floor, drawn->catalogue).glows[0]
           : cave_ornament_art (ornament)->glow;
}

static void
light (CavePainter *painter, const CaveDrawnObject *ornament)
{
  const CaveOrnamentArt *art = cave_ornament_art (ornament->object);
  CaveVec middle = find_middle (ornament->object);
  double flicker = cave_painter_flicker (painter, art->burns ? 11 : 1.5, cave_phase_at (middle));

  if (art->glow_radius > 0)
    cave_painter_add_light (painter, middle, art->glow_radius, find_glow (painter, ornament),
                            ornament->alpha * ((art->burns ? 0.8 : 0.55) + 0.05 * flicker));
}

const CaveObjectDrawing cave_ornament_drawing = {
  .draw = draw,
  .light = light,
  .map_colour = 0x8f84a8,
};
