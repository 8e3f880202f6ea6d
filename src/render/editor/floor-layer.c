#include "render/editor/floor-layer.h"

#include "base/hash.h"
#include "dungeon/template.h"
#include "dungeon/tiles/door.h"
#include "render/editor/floor-renderer.h"
#include "render/editor/guides.h"
#include "render/objects/object-drawing.h"
#include "render/pixels/simd.h"
#include "render/terrain/terrain-top.h"

/* An object in view. */
typedef struct
{
  guint64 hash; /* Of all that its look depends on, but for the tiles just round it. */
  CaveArea pixels;
} Mark;

struct _CaveFloorLayer
{
  cairo_surface_t *kept; /* NULL at first. */
  guint64 setting;       /* A hash of what changes all of it; 0 if it is of no use. */
  GArray *marks;
  gboolean has_signs; /* Among those. */
};

CaveFloorLayer *
cave_floor_layer_new (void)
{
  CaveFloorLayer *self = g_new0 (CaveFloorLayer, 1);

  self->marks = g_array_new (FALSE, FALSE, sizeof (Mark));
  return self;
}

void
cave_floor_layer_free (CaveFloorLayer *self)
{
  cairo_surface_destroy (self->kept);
  g_array_unref (self->marks);
  g_free (self);
}

static guint64
hash_setting (const CaveCamera *camera, const CaveShownFloor *shown)
{
  guint64 hash = cave_hash_add (shown->edition, shown->is_ruled != FALSE);

  hash = cave_hash_add (hash, cave_floor_as_template (shown->floor) != NULL);
  return cave_hash_add_bytes (hash, camera, sizeof *camera);
}

static Mark
mark_object (const CavePainter *painter, const CaveObject *object, const CaveCatalogue *catalogue)
{
  const CaveCamera *camera = &painter->camera;
  Mark mark = { 0, cave_camera_box (camera, cave_area_grown (cave_object_area (object),
                                                             CAVE_OBJECT_LIGHT_REACH)) };

  /* There may be thousands of dots. */
  if (camera->tile < CAVE_SMALLEST_DETAILED_TILE && cave_object_drawing (object)->light == NULL)
    {
      mark.hash = cave_hash_add (cave_object_map_colour (object, catalogue), object->chance < 1);
      return mark;
    }

  mark.hash = cave_record_hash (object);
  if (cave_object_is (object, CAVE_TRAIT_BLOCKS))
    mark.hash += cave_door_axis (painter->floor->tiles, object->cell).y != 0;

  /* In a glare, one light decides whether others are added at all. */
  if (cave_object_drawing (object)->light != NULL)
    mark.pixels = (CaveArea){ 0, 0, camera->width, camera->height };

  return mark;
}

static CaveArea
join (CaveArea a, CaveArea b)
{
  return cave_area_is_empty (a) ? b : cave_area_is_empty (b) ? a : cave_area_union (a, b);
}

static gboolean
is_same_mark (const GArray *a, guint in_a, const GArray *b, guint in_b)
{
  const Mark *one = &g_array_index (a, Mark, in_a), *other = &g_array_index (b, Mark, in_b);

  return one->hash == other->hash && cave_area_equal (one->pixels, other->pixels);
}

/* Returns the pixels of those that are new, gone or changed, and of all listed between them. */
static CaveArea
renew_marks (CaveFloorLayer *self, const CavePainter *painter, const CaveCatalogue *catalogue)
{
  const GPtrArray *objects = painter->floor->objects;
  g_autoptr (GArray) old = self->marks;
  GArray *new = self->marks = g_array_sized_new (FALSE, FALSE, sizeof (Mark), old->len);
  guint head = 0, tail = 0;
  CaveArea changed = { 0 };

  self->has_signs = FALSE;
  for (guint i = 0; i < objects->len; i++)
    if (cave_object_may_show (objects->pdata[i], &painter->camera))
      {
        Mark mark = mark_object (painter, objects->pdata[i], catalogue);

        g_array_append_val (new, mark);
        self->has_signs |= ((const CaveObject *) objects->pdata[i])->sign != CAVE_DOOR_SIGN_NONE;
      }

  while (head < MIN (old->len, new->len) && is_same_mark (old, head, new, head))
    head++;
  while (head + tail < MIN (old->len, new->len) &&
         is_same_mark (old, old->len - 1 - tail, new, new->len - 1 - tail))
    tail++;

  for (guint i = head; i < old->len - tail; i++)
    changed = join (changed, g_array_index (old, Mark, i).pixels);
  for (guint i = head; i < new->len - tail; i++)
    changed = join (changed, g_array_index (new, Mark, i).pixels);

  return changed;
}

/* What grows on the rock lights a tile more, and light is spread between samples. */
static CaveArea
find_lit_by (const CaveCamera *camera, CaveArea tiles)
{
  return cave_area_grown (
    cave_camera_box (camera, cave_area_grown (cave_terrain_top_find_touched (tiles), 1)),
    CAVE_LANES);
}

static CaveArea
find_damage (CaveFloorLayer *self, const CavePainter *painter, const CaveShownFloor *shown)
{
  const CaveCamera *camera = &painter->camera;
  CaveArea whole = { 0, 0, camera->width, camera->height }, tiles;
  CaveArea damage = renew_marks (self, painter, shown->catalogue);
  guint64 last = self->setting;

  self->setting = hash_setting (camera, shown);
  if (self->setting != last || !cave_terrain_find_edit (painter->terrain, &tiles))
    return whole;

  if (!cave_area_is_empty (tiles))
    damage = join (damage, find_lit_by (camera, tiles));

  /* From the side, a change in the last row shows all the way down. A door's sign hangs at the
   * end of its gate, however long that is. */
  if (!cave_area_is_empty (damage) && (cave_floor_is_side_on (painter->floor) || self->has_signs))
    return whole;

  return cave_area_overlap (damage, whole);
}

static void
copy_part (cairo_surface_t *to, cairo_surface_t *from, CaveArea part)
{
  CaveImage image = cave_image_of (to);

  image.area = part;
  cairo_surface_flush (to);
  cave_blit_opaque (image, cave_image_of (from), cave_cell (0, 0));
  cairo_surface_mark_dirty (to);
}

CaveArea
cave_floor_layer_draw (CaveFloorLayer *self, CavePainter *painter, const CaveCamera *camera,
                       const CaveShownFloor *shown)
{
  CaveArea whole = { 0, 0, camera->width, camera->height }, damage;

  cave_begin_floor (painter, camera, shown->floor, shown->catalogue);
  damage = find_damage (self, painter, shown);
  if (self->kept == NULL || !cave_area_equal (cave_image_of (self->kept).area, whole))
    {
      cairo_surface_destroy (self->kept);
      self->kept = cairo_image_surface_create (CAIRO_FORMAT_RGB24, whole.width, whole.height);
    }

  if (!cave_area_is_empty (damage))
    {
      cairo_save (painter->cr);
      cairo_rectangle (painter->cr, damage.x, damage.y, damage.width, damage.height);
      cairo_clip (painter->cr);
      cave_draw_floor_part (painter, shown->catalogue, damage);
      cave_draw_grid_guides (painter, shown->floor->tiles, shown->is_ruled);
      cairo_restore (painter->cr);
      copy_part (self->kept, painter->picture, damage);
    }

  if (!cave_area_equal (damage, whole))
    {
      copy_part (painter->picture, self->kept, whole);
      /* The chunks that were not drawn are still in use. */
      cave_terrain_order (painter->terrain, camera, 0);
    }

  if (!painter->is_ready)
    self->setting = 0;

  return damage;
}
