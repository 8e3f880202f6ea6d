#include "render/hud/minimap.h"

#include "render/art/palette.h"
#include "render/objects/object-drawing.h"
#include "render/painter/badge.h"
#include "render/painter/darkness.h"
#include "render/pixels/blit.h"
#include "render/pixels/simd.h"
#include "render/terrain/terrain-top.h"

/* In the HUD's pixels. */
#define WIDEST 176
#define TALLEST 112
#define MARK_SIDE 4
#define PING_RADIUS 13

#define PING_SECONDS 0.85
#define PITFALL_COLOUR 0x7a1830

typedef struct
{
  cairo_t *cr;
  CaveCamera camera;
  const CaveWorld *world;
  int mark; /* The side of a mark of size 1, in pixels. */
} Map;

typedef struct
{
  CaveVec place;
  CaveMinimapMark mark;
} PlacedMark;

void
cave_minimap_clear (CaveMinimap *self)
{
  g_clear_pointer (&self->tiles, cairo_surface_destroy);
}

void
cave_minimap_set_floor (CaveMinimap *self, const CaveFloor *floor, CaveArea open_area)
{
  cave_minimap_clear (self);
  *self = (CaveMinimap){ cairo_image_surface_create (CAIRO_FORMAT_ARGB32, open_area.width,
                                                     open_area.height),
                         open_area, .has_rooms = floor->rooms->len > 0 };

  if (self->has_rooms)
    return;

  self->known = cave_area_overlap (cave_grid_open_area (floor->tiles), open_area);
  cave_terrain_paint_map (self->tiles, floor, open_area, 1);
}

static gboolean
is_zone_known (const CaveWorld *world, const CaveZone *zone)
{
  return zone != NULL && (zone->seen_at > 0 || cave_zone_has_player (world, zone));
}

static gboolean
is_known (const CaveWorld *world, CaveCell cell)
{
  return world->zone_map == NULL || is_zone_known (world, cave_world_zone_at (world, cell));
}

static CaveColour
colour_of (const CaveWorld *world, CaveCell cell)
{
  CaveTile tile = cave_grid_get (world->floor->tiles, cell);
  const CaveZone *zone = cave_world_zone_at (world, cell);

  if (cave_world_has_pitfall (world, cell))
    return PITFALL_COLOUR;

  if (zone == NULL)
    return cave_terrain_map_colour (world->floor, tile);

  if (tile != CAVE_TILE_OPEN)
    return cave_tile_colour (tile);

  if (zone->room == NULL)
    return 0x7c7490;

  return zone->room->kind == CAVE_ROOM_BATTLE ? 0xa8a0b8 : cave_room_colour (zone->room->kind);
}

/* Rock is left clear and takes no room, so a secret in it does not show. */
static void
paint_area (CaveMinimap *self, const CaveWorld *world, CaveArea wanted)
{
  CaveArea area = cave_area_overlap (wanted, self->area);
  CaveImage image = cave_image_of (self->tiles);

  cairo_surface_flush (self->tiles);

  CAVE_FOREACH_CELL (cell, area)
    {
      gboolean shows =
        cave_grid_get (world->floor->tiles, cell) != CAVE_TILE_WALL && is_known (world, cell);
      /* With room for doors. */
      CaveArea near = cave_area_grown (cave_cell_area (cell), self->has_rooms ? 2 : 0);

      image.pixels[(cell.y - self->area.y) * image.stride + cell.x - self->area.x] =
        shows ? 0xff000000 | colour_of (world, cell) : 0;
      if (shows)
        self->known = self->known.width > 0 ? cave_area_union (self->known, near) : near;
    }

  cairo_surface_mark_dirty (self->tiles);
}

void
cave_minimap_fill_in (CaveMinimap *self, const CaveWorld *world)
{
  for (int i = 0; i < world->zones.count; i++)
    if (!self->is_painted[i] && is_zone_known (world, &world->zones.at[i]))
      {
        paint_area (self, world, world->zones.at[i].area);
        self->is_painted[i] = TRUE;
      }

  for (int i = 0; i < world->retiling.coats.count && self->revision != world->retiling.revision;
       i++)
    paint_area (self, world, cave_object_area (world->retiling.coats.at[i]->object));

  self->revision = world->retiling.revision;
}

/* Rooms spread out, and need no detail. */
static int
tile_size (const CaveMinimap *self, double unit)
{
  gboolean fits =
    self->area.width * MARK_SIDE <= WIDEST && self->area.height * MARK_SIDE <= TALLEST;

  return MAX (cave_nearest_pixel ((self->has_rooms && !fits ? 1.7 : MARK_SIDE) * unit), 2);
}

CaveArea
cave_minimap_measure (const CaveMinimap *self, CaveCell corner, double unit)
{
  int width = MIN (self->known.width * tile_size (self, unit), (int) (WIDEST * unit));
  int height = MIN (self->known.height * tile_size (self, unit), (int) (TALLEST * unit));

  return (CaveArea){ corner.x - width, corner.y - height, width, height };
}

static void
trace_shape (cairo_t *cr, CaveMarkShape shape, CaveCell corner, int side)
{
  double half = side / 2.0, x = corner.x + half, y = corner.y + half;
  int arm = MAX (side / 3, 1), inset = (side - arm) / 2;

  switch (shape)
    {
    case CAVE_MARK_SQUARE:
      cairo_rectangle (cr, corner.x, corner.y, side, side);
      break;
    case CAVE_MARK_DISC:
      cairo_arc (cr, x, y, half, 0, 2 * G_PI);
      break;
    case CAVE_MARK_DIAMOND:
      cairo_move_to (cr, x, y - half);
      cairo_line_to (cr, x + half, y);
      cairo_line_to (cr, x, y + half);
      cairo_line_to (cr, x - half, y);
      break;
    case CAVE_MARK_FLAG:
      cairo_move_to (cr, x - half, y - half);
      cairo_line_to (cr, x + half, y);
      cairo_line_to (cr, x - half, y + half);
      break;
    case CAVE_MARK_TRIANGLE:
      cairo_move_to (cr, x - half, y - 0.6 * half);
      cairo_line_to (cr, x + half, y - 0.6 * half);
      cairo_line_to (cr, x, y + 1.15 * half);
      break;
    case CAVE_MARK_PLUS:
      cairo_rectangle (cr, corner.x, corner.y + inset, 2 * inset + arm, arm);
      cairo_rectangle (cr, corner.x + inset, corner.y, arm, 2 * inset + arm);
      break;
    case CAVE_MARK_CROSS:
      for (int i = 0; i <= side - arm; i++)
        {
          cairo_rectangle (cr, corner.x + i, corner.y + i, arm, arm);
          cairo_rectangle (cr, corner.x + side - arm - i, corner.y + i, arm, arm);
        }
      break;
    }
}

static CaveCell
corner_of_mark (const Map *map, CaveVec point, int side)
{
  CaveVec pixel = cave_camera_to_pixel (&map->camera, point);

  return cave_cell (cave_nearest_pixel (pixel.x - side / 2.0),
                    cave_nearest_pixel (pixel.y - side / 2.0));
}

static void
draw_mark (const Map *map, CaveVec point, CaveMarkShape shape, CaveColour colour, double size)
{
  int side = cave_nearest_pixel (size * map->mark);

  if (!cave_camera_sees (&map->camera, point, 0) || side == 0)
    return;

  trace_shape (map->cr, shape, corner_of_mark (map, point, side), side);
  cave_use_colour (map->cr, colour, 1);
  cairo_fill (map->cr);
}

/* There can be hundreds, so their mark is drawn once and copied. */
static void
draw_enemies (const Map *map, CaveCell origin, double size)
{
  int side = cave_nearest_pixel (size * map->mark);
  cairo_surface_t *picture = cairo_get_target (map->cr);
  cairo_surface_t *mark =
    cairo_image_surface_create (CAIRO_FORMAT_ARGB32, (side / CAVE_LANES + 1) * CAVE_LANES, side);
  cairo_t *cr = cairo_create (mark);

  trace_shape (cr, CAVE_MARK_DIAMOND, cave_cell (0, 0), side);
  cave_use_colour (cr, CAVE_COLOUR_HARM, 1);
  cairo_fill (cr);
  cairo_destroy (cr);
  cairo_surface_flush (picture);

  for (int i = 0; i < map->world->enemies.count; i++)
    {
      const CaveEnemy *enemy = &map->world->enemies.at[i];
      CaveVec place = enemy->position;

      if (cave_camera_sees (&map->camera, place, 0) &&
          is_known (map->world, cave_cell_at (place)) && !cave_enemy_is_hidden (map->world, enemy))
        cave_blit (cave_image_of (picture), cave_image_of (mark),
                   cave_cell_add (origin, corner_of_mark (map, place, side)), 1);
    }

  cairo_surface_mark_dirty (picture);
  cairo_surface_destroy (mark);
}

static void
draw_tiles (const CaveMinimap *self, const Map *map)
{
  cairo_t *cr = map->cr;

  cairo_save (cr);
  cairo_rectangle (cr, 0, 0, map->camera.width, map->camera.height);
  cairo_translate (cr, map->camera.origin.x, map->camera.origin.y);
  cairo_scale (cr, map->camera.tile, map->camera.tile);
  cairo_set_source_surface (cr, self->tiles, self->area.x, self->area.y);
  cairo_pattern_set_filter (cairo_get_source (cr), CAIRO_FILTER_NEAREST);
  cairo_clip (cr);
  cairo_paint_with_alpha (cr, 0.75);
  cairo_restore (cr);
}

/* A door shows from either side, so that the map says where there is more to see. */
static gboolean
is_object_known (const CaveWorld *world, const CaveObject *object)
{
  if (cave_object_drawing (object)->is_seen_from_outside)
    for (CaveSide side = 0; side < CAVE_N_SIDES; side++)
      if (is_known (world, cave_cell_add (object->cell, cave_side_step (side))))
        return TRUE;

  return is_known (world, object->cell);
}

/* The nearest point that the map shows. */
static CaveVec
keep_on_map (const Map *map, CaveVec point)
{
  CaveVec first = cave_camera_to_floor (&map->camera, cave_vec (0, 0));
  CaveVec last =
    cave_camera_to_floor (&map->camera, cave_vec (map->camera.width, map->camera.height));

  return cave_vec (CLAMP (point.x, first.x + 0.5, last.x - 0.5),
                   CLAMP (point.y, first.y + 0.5, last.y - 0.5));
}

/* A GArray of PlacedMark. */
static GArray *
list_object_marks (const Map *map)
{
  GArray *marks = g_array_new (FALSE, FALSE, sizeof (PlacedMark));
  CaveDrawnObjectIter iter = { map->world };
  CaveDrawnObject drawn;

  while (cave_drawn_object_iter_next (&iter, &drawn))
    {
      const CaveObjectDrawing *drawing = cave_object_drawing (drawn.object);
      PlacedMark placed;

      if (drawing->get_minimap_mark == NULL)
        continue;

      placed =
        (PlacedMark){ cave_cell_centre (drawn.object->cell), drawing->get_minimap_mark (&drawn) };

      if (placed.mark.rank == CAVE_MARK_GOAL)
        placed.place = keep_on_map (map, placed.place);

      if (cave_camera_sees (&map->camera, placed.place, 0) &&
          (placed.mark.rank == CAVE_MARK_LANDMARK || is_object_known (map->world, drawn.object)))
        g_array_append_val (marks, placed);
    }

  return marks;
}

static void
draw_object_marks (const Map *map, const GArray *marks, CaveMarkRank rank)
{
  for (guint i = 0; i < marks->len; i++)
    {
      const PlacedMark *placed = &g_array_index (marks, PlacedMark, i);
      CaveMarkPart back = placed->mark.back, front = placed->mark.front;

      if (placed->mark.rank != rank)
        continue;

      draw_mark (map, placed->place, back.shape, back.colour, back.size);
      draw_mark (map, placed->place, front.shape, front.colour, front.size);
    }
}

static CaveCamera
frame_map (const CaveMinimap *self, const CavePlayer *player, CaveArea box, double unit)
{
  CaveCamera camera = { box.width, box.height, tile_size (self, unit) };

  cave_camera_look_within (&camera, player->body.position, self->known, 0);
  return camera;
}

static void
draw_player (const Map *map, const CavePlayer *player)
{
  gboolean is_alone = map->world->players.count == 1, is_first = player->index == 0;
  CaveVec place = is_alone ? player->body.position : keep_on_map (map, player->body.position);
  CaveMarkShape shape = is_first ? CAVE_MARK_DISC : CAVE_MARK_TRIANGLE;

  draw_mark (map, place, shape, CAVE_COLOUR_INK, is_first ? 2.5 : 3.75);
  draw_mark (map, place, shape, is_alone ? 0xffffff : cave_player_colour (player->index),
             is_first ? 1.75 : 2.5);
}

void
cave_minimap_draw (const CaveMinimap *self, cairo_t *cr, const CaveWorld *world,
                   const CavePlayer *player, CaveArea box, double unit)
{
  Map map = { cr, frame_map (self, player, box, unit), world,
              MAX (cave_nearest_pixel (MARK_SIDE * unit), 2) };
  g_autoptr (GArray) marks = list_object_marks (&map);

  cairo_save (cr);
  cairo_translate (cr, box.x, box.y);
  draw_tiles (self, &map);
  draw_object_marks (&map, marks, CAVE_MARK_DETAIL);

  for (int i = 0; i < world->pickups.count; i++)
    {
      const CavePickup *pickup = &world->pickups.at[i];
      gboolean is_coin = pickup->item->effect == CAVE_EFFECT_COIN;

      if (is_known (world, cave_cell_at (pickup->position)))
        draw_mark (&map, pickup->position, is_coin ? CAVE_MARK_SQUARE : CAVE_MARK_PLUS,
                   cave_item_colour (pickup->item), is_coin ? 0.5 : 1.25);
    }

  draw_enemies (&map, cave_area_corner (box), self->has_rooms ? 1.25 : 1.5);
  draw_object_marks (&map, marks, CAVE_MARK_LANDMARK);
  draw_object_marks (&map, marks, CAVE_MARK_GOAL);

  CAVE_FOREACH_PLAYER (anyone, world)
    draw_player (&map, anyone);

  cairo_restore (cr);
}

void
cave_minimap_draw_pings (const CaveMinimap *self, const CavePainter *painter, const CaveCues *cues,
                         const CavePlayer *player, CaveArea box, double unit)
{
  Map map = { painter->cr, frame_map (self, player, box, unit) };
  gboolean is_calm = painter->comfort.reduced_motion || painter->comfort.fewer_flashes;

  for (const CaveWireCue *cue = cues->at; cue < cues->at + cues->count; cue++)
    {
      CaveVec pixel = cave_camera_to_pixel (&map.camera, keep_on_map (&map, cue->to));
      double spread = is_calm ? 0.4 : fmod (cue->age / PING_SECONDS, 1);

      if (!cue->is_unseen)
        continue;

      cairo_new_path (map.cr);
      cairo_arc (map.cr, box.x + pixel.x, box.y + pixel.y,
                 (0.2 + 0.8 * spread) * PING_RADIUS * unit, 0, 2 * G_PI);
      cave_stroke_path (map.cr, CAVE_COLOUR_INK, 1 - spread * spread, 4 * unit);
      cave_stroke_path (map.cr, CAVE_COLOUR_POWER, 1 - spread * spread, 2 * unit);
      cairo_new_path (map.cr);
    }
}
