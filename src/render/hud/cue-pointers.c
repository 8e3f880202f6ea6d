#include "render/hud/cue-pointers.h"

#include "render/art/palette.h"
#include "render/objects/object-drawing.h"

/* In the HUD's pixels. */
#define BADGE_RADIUS 23
#define ARROW_DISTANCE 32
#define REACH 46

#define FADE_IN 0.12
#define FADE_OUT 0.4

/* Where the line from the middle of the picture to that pixel leaves the room. */
static CaveVec
find_place (const CaveHudPainter *hud, CaveVec pixel, CaveArea room, CaveArea minimap)
{
  int reach = cave_px (hud, REACH);
  CaveVec middle = cave_area_centre (room), way = cave_vec_sub (pixel, middle);
  double share = MIN (MAX (room.width / 2.0 - reach, 0) / MAX (fabs (way.x), 1),
                      MAX (room.height / 2.0 - reach, 0) / MAX (fabs (way.y), 1));
  CaveVec place = cave_vec_along (middle, way, share);

  if (cave_area_contains (cave_area_grown (minimap, reach), cave_cell_at (place)))
    place.x = minimap.x - reach;

  return place;
}

/* As the editor shows one tile of it, at the size of an icon. */
static void
draw_thing (const CaveHudPainter *hud, const CaveWorld *world, const CaveObject *object,
            CaveVec place, double alpha)
{
  CavePainter small = *hud->painter;
  CaveObject thing = *object;
  int tile = MAX (cave_px (hud, CAVE_ICON_SIDE), 1);

  if (cave_object_drawing (object)->draw == NULL)
    {
      cave_hud_draw_icon (hud, (CaveSprite){ "particles", "glint", .grow = 16 }, (int) place.x,
                          (int) place.y, alpha);
      return;
    }

  /* Off the floor, where no neighbour changes how it looks. */
  cave_object_set_area (&thing, (CaveArea){ -2, -2, 1, 1 });
  small.sprites = hud->icons;
  small.camera.tile = tile;
  small.camera.origin = cave_cell_at (cave_vec_along (place, cave_cell_centre (thing.cell), -tile));
  cave_drawn_object_draw (&(CaveDrawnObject){ &thing, world->catalogue, alpha }, &small);
}

static void
draw_pointer (const CaveHudPainter *hud, const CaveWorld *world, const CaveWireCue *cue,
              CaveVec place, double alpha)
{
  cairo_t *cr = hud->painter->cr;
  CaveVec way =
    cave_vec_unit (cave_vec_sub (cave_camera_to_pixel (&hud->painter->camera, cue->to), place));
  CaveVec tip = cave_vec_along (place, way, cave_px (hud, ARROW_DISTANCE));

  cave_hud_draw_icon (hud, (CaveSprite){ "hud", "cue", 0, cave_turn_towards (way), .grow = 10 },
                      (int) tip.x, (int) tip.y, alpha);

  cairo_save (cr);
  cairo_new_path (cr);
  cairo_arc (cr, place.x, place.y, cave_px (hud, BADGE_RADIUS), 0, 2 * G_PI);
  cave_use_colour (cr, 0x43395a, alpha);
  cairo_fill_preserve (cr);
  cave_stroke_path (cr, CAVE_COLOUR_INK, alpha, 6 * hud->unit);
  cave_stroke_path (cr, cue->is_on ? CAVE_COLOUR_POWER : CAVE_COLOUR_BRASS, alpha, 3 * hud->unit);
  cairo_clip (cr);
  draw_thing (hud, world, cue->object, place, alpha);
  cairo_restore (cr);
}

static gboolean
is_taken (CaveArea box, const CaveArea *boxes, int count)
{
  for (int i = 0; i < count; i++)
    if (cave_areas_meet (box, boxes[i]))
      return TRUE;

  return FALSE;
}

void
cave_draw_cue_pointers (const CaveHudPainter *hud, const CaveWorld *world, const CaveCues *cues,
                        CaveArea room, CaveArea minimap, CaveClearing *clearing)
{
  const CaveCamera *camera = &hud->painter->camera;
  const CaveWireCue *shown[CAVE_MOST_CUES];
  CaveArea boxes[CAVE_MOST_CUES] = { 0 };
  int count = 0;
  double alpha;

  for (const CaveWireCue *cue = cues->at; cue < cues->at + cues->count; cue++)
    {
      CaveVec place = find_place (hud, cave_camera_to_pixel (camera, cue->to), room, minimap);
      CaveArea box =
        cave_area_grown (cave_cell_area (cave_cell_at (place)), cave_px (hud, ARROW_DISTANCE));

      if (cue->is_unseen && !cave_camera_sees (camera, cue->to, 0) && !is_taken (box, boxes, count))
        {
          shown[count] = cue;
          boxes[count++] = box;
        }
    }

  alpha = cave_clearing_update (clearing, hud->painter, world, boxes, count);

  for (int i = 0; i < count; i++)
    {
      double fade = MIN (shown[i]->age / FADE_IN, (CAVE_CUE_SECONDS - shown[i]->age) / FADE_OUT);

      draw_pointer (hud, world, shown[i], cave_area_centre (boxes[i]), alpha * MIN (fade, 1));
    }
}
