#include "card/scenery.h"

#include "base/abandon.h"
#include "generate/generate.h"
#include "render/editor/floor-renderer.h"
#include "render/editor/overview.h"
#include "render/painter/creature-pose.h"
#include "render/pixels/blit.h"

#define SEED 1
/* A floor that does not fit at the first is shown in part, at the second. */
#define SMALLEST_TILE 34
#define CLOSE_TILE 52
#define LARGEST_TILE 104
#define MOST_VIEWS_TRIED 200

static gboolean
is_secret (const CaveObject *object)
{
  return cave_object_is (object, CAVE_TRAIT_UNSEEN | CAVE_TRAIT_HIDES) || object->wave > 1;
}

static void
hide_secrets (CaveFloor *floor)
{
  for (guint i = 0; i < floor->objects->len; i++)
    if (cave_object_is (floor->objects->pdata[i], CAVE_TRAIT_HIDES))
      cave_grid_fill (floor->tiles, cave_floor_area_of (floor, floor->objects->pdata[i]),
                      CAVE_TILE_WALL);

  for (guint i = floor->objects->len; i-- > 0;)
    {
      const CaveObject *object = floor->objects->pdata[i];

      if (is_secret (object) ||
          (cave_object_is (object, CAVE_TRAIT_BODY) && cave_floor_is_solid (floor, object->cell)))
        g_ptr_array_remove_index (floor->objects, i);
    }
}

CaveScenery *
cave_scenery_new (const CaveDungeon *dungeon)
{
  CaveScenery self = { dungeon, cave_catalogue_new (dungeon), cave_painter_new (),
                       g_ptr_array_new_with_free_func (cave_record_free) };

  for (int number = 1; number <= CAVE_MOST_FLOORS_SHOWN &&
                       cave_dungeon_floor (dungeon, number) != NULL && !cave_is_abandoned ();
       number++)
    {
      CaveFloor *floor = cave_generate_floor (dungeon, self.catalogue, number, SEED, NULL);

      if (floor == NULL)
        break;

      hide_secrets (floor);
      g_ptr_array_add (self.floors, floor);
    }

  return g_memdup2 (&self, sizeof self);
}

void
cave_scenery_free (CaveScenery *self)
{
  g_ptr_array_unref (self->floors);
  cave_painter_free (self->painter);
  cave_catalogue_free (self->catalogue);
  g_free (self);
}

static int
count_interest (const CaveFloor *floor, const CaveCamera *camera)
{
  int interest = 0;

  for (guint i = 0; i < floor->objects->len; i++)
    {
      const CaveObject *object = floor->objects->pdata[i];

      if (cave_camera_sees (camera, cave_cell_centre (object->cell), -0.5))
        interest += cave_object_is (object, CAVE_TRAIT_START)        ? 12
                    : cave_object_is (object, CAVE_TRAIT_DECORATION) ? 1
                                                                     : 3;
    }

  return interest;
}

static void
look_at_busiest_part (CaveCamera *camera, const CaveFloor *floor, CaveArea area)
{
  CaveCamera trial = *camera;
  /* From the side, things stand on the ground, and there is nothing to see under that. */
  double rise = cave_floor_is_side_on (floor) ? 1.5 : 0;
  int most = 0;

  cave_camera_look_at (camera, cave_area_centre (area));
  for (guint i = 0; i < floor->objects->len; i += floor->objects->len / MOST_VIEWS_TRIED + 1)
    {
      const CaveObject *object = floor->objects->pdata[i];
      int interest;

      cave_camera_look_within (&trial, cave_below (cave_cell_centre (object->cell), -rise), area,
                               0.5);
      interest = count_interest (floor, &trial);
      if (interest > most)
        {
          most = interest;
          *camera = trial;
        }
    }
}

void
cave_scenery_draw_view (CaveScenery *self, cairo_t *cr, int width, int height, CaveArea clear)
{
  CaveCamera camera = { clear.width, clear.height };
  const CaveFloor *floor;
  CaveArea area;

  if (self->floors->len == 0)
    return;

  floor = self->floors->pdata[0];
  area = cave_grid_open_area (floor->tiles);
  camera.tile = MIN (cave_camera_fitting_tile (&camera, area, 0.25), LARGEST_TILE);
  if (camera.tile >= SMALLEST_TILE)
    cave_camera_look_at (&camera, cave_area_centre (area));
  else
    {
      camera.tile = CLOSE_TILE;
      look_at_busiest_part (&camera, floor, area);
    }

  camera = (CaveCamera){ width, height, camera.tile,
                         cave_cell_add (camera.origin, cave_cell (clear.x, clear.y)) };
  cave_draw_floor (self->painter, &camera, floor, self->catalogue);
  cairo_set_source_surface (cr, self->painter->picture, 0, 0);
  cave_fill_box (cr, 0, 0, width, height);
}

void
cave_scenery_draw_map (CaveScenery *self, cairo_t *cr, guint index, CaveArea box)
{
  cairo_surface_t *map = cave_draw_overview (self->floors->pdata[index], self->catalogue,
                                             2 * box.width, 2 * box.height, NULL);

  cairo_save (cr);
  cairo_translate (cr, box.x, box.y);
  cairo_scale (cr, 0.5, 0.5);
  cairo_set_source_surface (cr, map, 0, 0);
  cairo_paint (cr);
  cairo_restore (cr);
  cairo_surface_destroy (map);
}

/* A boss comes before any other, then one of the dungeon's own, then one that can move. */
static int
rank_of (const CaveScenery *self, const CaveEnemyKind *kind)
{
  return 4 * cave_enemy_kind_is_boss (kind) +
         2 * (cave_map_find (self->dungeon->enemy_kinds, kind->name) != NULL) + (kind->speed > 0);
}

static const CaveEnemyKind *
find_greatest (const CaveScenery *self, const GPtrArray *floors, const CaveEnemyKind *greatest)
{
  for (guint i = 0; i < floors->len; i++)
    {
      const GPtrArray *objects = ((const CaveFloor *) floors->pdata[i])->objects;

      for (guint j = 0; j < objects->len; j++)
        {
          const CaveObject *object = objects->pdata[j];
          const CaveEnemyKind *kind = object->type == CAVE_OBJECT_ENEMY
                                        ? cave_map_find (self->catalogue->enemy_kinds, object->kind)
                                        : NULL;
          int lead;

          if (kind == NULL || kind == greatest)
            continue;

          lead = greatest != NULL ? rank_of (self, kind) - rank_of (self, greatest) : 1;
          if (lead > 0 || (lead == 0 && kind->health > greatest->health))
            greatest = kind;
        }
    }

  return greatest;
}

CaveSprite
cave_scenery_find_star (const CaveScenery *self)
{
  const CaveEnemyKind *kind =
    find_greatest (self, self->dungeon->floors, find_greatest (self, self->floors, NULL));

  return kind != NULL
           ? cave_enemy_pose (kind, CAVE_MOTION_IDLE, 0, TRUE).sprite
           : cave_character_pose (self->catalogue->default_character, CAVE_MOTION_IDLE, 0, TRUE)
               .sprite;
}

/* A raster's width is rounded up, so it may end in empty columns. */
static int
measure_ink (cairo_surface_t *raster)
{
  CaveArea ink = cave_find_ink (cave_image_of (raster));

  return MAX (ink.x + ink.width, 1);
}

void
cave_scenery_draw_sprite (CaveScenery *self, cairo_t *cr, CaveSprite sprite, CaveVec centre,
                          int side, double alpha)
{
  CaveSprites *sprites = self->painter->sprites;
  CaveStamp stamp;
  double zoom;
  int width;

  sprite.grow = 0;
  sprite.is_budgeted = FALSE;
  cave_sprites_set_tile (sprites, side * 3 / 2);
  stamp = cave_sprites_place (sprites, &sprite, cave_vec (0, 0));
  if (stamp.surface == NULL)
    return;

  width = measure_ink (stamp.surface);
  zoom = (double) side / MAX (width, stamp.box.height);
  stamp.box.x = -width / 2;
  stamp.box.y = -stamp.box.height / 2;
  cairo_save (cr);
  cairo_translate (cr, centre.x, centre.y);
  cairo_scale (cr, zoom, zoom);
  cave_stamp_draw (&stamp, cr, alpha);
  cairo_restore (cr);
}
