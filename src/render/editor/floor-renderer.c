#include "render/editor/floor-renderer.h"

#include "dungeon/template.h"
#include "render/objects/object-drawing.h"
#include "render/painter/lit-terrain.h"
#include "render/pixels/simd.h"
#include "render/terrain/terrain-top.h"

#define DAYLIGHT 0xd6d2e6
#define CHANCE_ALPHA 0.55

static void
draw_dot (CavePainter *painter, const CaveDrawnObject *drawn)
{
  CaveVec pixel = cave_camera_to_pixel (&painter->camera, cave_cell_centre (drawn->object->cell));
  int side = MAX (painter->camera.tile, 3);

  cave_use_colour (painter->cr, cave_object_map_colour (drawn->object, drawn->catalogue),
                   drawn->alpha);
  cave_fill_box (painter->cr, cave_nearest_pixel (pixel.x - side / 2.0),
                 cave_nearest_pixel (pixel.y - side / 2.0), side, side);
}

void
cave_draw_object (CavePainter *painter, const CaveObject *object, const CaveCatalogue *catalogue,
                  double alpha)
{
  CaveDrawnObject drawn = { object, catalogue, alpha };

  if (painter->camera.tile < CAVE_SMALLEST_DETAILED_TILE)
    draw_dot (painter, &drawn);
  else
    cave_drawn_object_draw (&drawn, painter);
}

/* Areas lie under all else. */
static int
depth_of (const CaveObject *object)
{
  return object->cell.y - (cave_object_is (object, CAVE_TRAIT_AREA) ? 2 * CAVE_LONGEST_SIDE : 0);
}

static int
compare_depth (gconstpointer a, gconstpointer b)
{
  return depth_of (*(CaveObject *const *) a) - depth_of (*(CaveObject *const *) b);
}

static double
alpha_of (const CaveFloor *floor, const CaveObject *object)
{
  return object->chance < 1 && cave_floor_as_template (floor) != NULL ? CHANCE_ALPHA : 1;
}

/* Half way to a theme's own light, so that the designer sees it and can still work. */
static CaveColour
find_daylight (const CaveFloor *floor, const CaveCatalogue *catalogue)
{
  guint32 light = cave_floor_theme_art (floor, catalogue).light;

  return light != 0 ? ((DAYLIGHT & 0xfefefe) + (light & 0xfefefe)) / 2 : DAYLIGHT;
}

void
cave_begin_floor (CavePainter *painter, const CaveCamera *camera, const CaveFloor *floor,
                  const CaveCatalogue *catalogue)
{
  cave_painter_begin (painter, camera, floor, catalogue, find_daylight (floor, catalogue));
}

/* As cave_painter_catch_up (), for a part. Light falls on whole blocks, from the left edge on. */
static void
catch_up_in (CavePainter *painter, CaveArea part)
{
  CaveImage strip = cave_image_of (painter->picture);
  CaveArea whole = strip.area;
  int top = part.y / CAVE_LANES * CAVE_LANES;
  CaveArea blocks = { 0, top, part.x + part.width, part.y + part.height - top };

  if (cave_area_equal (part, whole) || cave_floor_is_side_on (painter->floor))
    {
      cave_painter_catch_up (painter);
      return;
    }

  strip.area = part;
  cairo_surface_flush (painter->picture);
  if (painter->is_terrain_due)
    {
      painter->is_ready &=
        cave_terrain_await (painter->terrain, &painter->camera, painter->deadline);
      cave_terrain_draw (painter->terrain, strip, &painter->camera);
      cave_light_apply (painter->light, (CaveImage){ strip.pixels, strip.stride, blocks });
    }

  cave_batch_thin_out (painter->batch, whole);
  cave_batch_draw (painter->batch, strip);
  cave_batch_clear (painter->batch);
  painter->is_terrain_due = FALSE;
  cairo_surface_mark_dirty (painter->picture);
}

void
cave_draw_floor_part (CavePainter *painter, const CaveCatalogue *catalogue, CaveArea part)
{
  const CaveFloor *floor = painter->floor;
  const CaveCamera *camera = &painter->camera;
  g_autoptr (GPtrArray) visible = g_ptr_array_new ();

  for (guint i = 0; i < floor->objects->len; i++)
    {
      CaveObject *object = floor->objects->pdata[i];

      if (cave_object_may_show (object, camera))
        {
          g_ptr_array_add (visible, object);
          cave_drawn_object_light (&(CaveDrawnObject){ object, catalogue, 1 }, painter);
        }
    }

  cave_painter_gather (painter, TRUE);
  cave_draw_lit_terrain (painter);
  /* Dots do not wait in the batch. */
  if (camera->tile < CAVE_SMALLEST_DETAILED_TILE)
    catch_up_in (painter, part);

  g_ptr_array_sort (visible, compare_depth);

  for (guint i = 0; i < visible->len; i++)
    cave_draw_object (painter, visible->pdata[i], catalogue, alpha_of (floor, visible->pdata[i]));

  catch_up_in (painter, part);
  cave_painter_gather (painter, FALSE);
}

void
cave_draw_floor (CavePainter *painter, const CaveCamera *camera, const CaveFloor *floor,
                 const CaveCatalogue *catalogue)
{
  cave_begin_floor (painter, camera, floor, catalogue);
  cave_draw_floor_part (painter, catalogue, (CaveArea){ 0, 0, camera->width, camera->height });
}
