/* Our blending loops against pixman's own call, on the sprites of the busy frame. Both draw in
 * strips on one thread, and pixman's images and masks are made beforehand. */
#include <pixman.h>

#include "crowd.h"
#include "render/world/enemy-renderer.h"
#include "render/world/shot-renderer.h"
#include "timing.h"

#define WIDTH 1920
#define HEIGHT 1080
#define STRIP_ROWS 56
#define ROUNDS 200

typedef struct
{
  const CaveBatchItem *item;
  pixman_image_t *image, *mask; /* No mask for one that is not faded. */
} Sprite;

struct _Bench
{
  CaveImage picture;
  pixman_image_t *target;
  GArray *sprites;
  void (*blend) (const Bench *bench, const Sprite *sprite, CaveImage strip);
};

static pixman_image_t *
wrap (CaveImage image, pixman_format_code_t format)
{
  return pixman_image_create_bits (format, image.area.width, image.area.height, image.pixels,
                                   (int) image.stride * 4);
}

static void
clear_sprite (gpointer sprite)
{
  pixman_image_unref (((Sprite *) sprite)->image);
  g_clear_pointer (&((Sprite *) sprite)->mask, pixman_image_unref);
}

/* They stay in the painter's batch. */
static GArray *
list_sprites (CaveScene *scene, const CaveWorld *world)
{
  CavePainter *painter = cave_scene_get_painter (scene);
  CaveInterpolatedWorld now = { world, cave_scene_get_effects (scene), 0.5 };
  GArray *sprites = g_array_new (FALSE, FALSE, sizeof (Sprite));

  g_array_set_clear_func (sprites, clear_sprite);
  cave_painter_gather (painter, TRUE);
  for (int i = 0; i < world->enemies.count; i++)
    cave_draw_enemy (painter, &now, &world->enemies.at[i]);
  cave_draw_high_shots (painter, &now, 0);
  cave_effects_draw_air (now.effects, painter);

  for (guint i = 0; i < painter->batch->len; i++)
    {
      const CaveBatchItem *item = &g_array_index (painter->batch, CaveBatchItem, i);
      pixman_color_t fade = { .alpha = (guint16) (MIN (item->alpha, 1) * 0xffff) };

      if (item->stamp != NULL)
        g_array_append_val (
          sprites, ((Sprite){ item, wrap (item->image, PIXMAN_a8r8g8b8),
                              item->alpha < 1 ? pixman_image_create_solid_fill (&fade) : NULL }));
    }

  return sprites;
}

static void
blend_with_ours (const Bench *bench, const Sprite *sprite, CaveImage strip)
{
  cave_blit (strip, sprite->item->image, cave_area_corner (sprite->item->box), sprite->item->alpha);
}

static void
blend_with_pixman (const Bench *bench, const Sprite *sprite, CaveImage strip)
{
  CaveArea box = sprite->item->box, shown = cave_area_overlap (box, strip.area);

  pixman_image_composite32 (PIXMAN_OP_OVER, sprite->image, sprite->mask, bench->target,
                            shown.x - box.x, shown.y - box.y, 0, 0, shown.x, shown.y, shown.width,
                            shown.height);
}

static void
blend_all (Bench *bench)
{
  CaveImage strip = bench->picture;

  for (int top = 0; top < HEIGHT; top += STRIP_ROWS)
    {
      strip.area = (CaveArea){ 0, top, WIDTH, MIN (STRIP_ROWS, HEIGHT - top) };

      for (guint i = 0; i < bench->sprites->len; i++)
        if (cave_areas_meet (strip.area, g_array_index (bench->sprites, Sprite, i).item->box))
          bench->blend (bench, &g_array_index (bench->sprites, Sprite, i), strip);
    }
}

static void
take_ours (Bench *bench)
{
  bench->blend = blend_with_ours;
}

static void
take_pixman (Bench *bench)
{
  bench->blend = blend_with_pixman;
}

int
main (void)
{
  Crowd crowd = crowd_gather (brawl_start_cave (256, CROWD_ENEMIES));
  g_autoptr (CaveScene) scene = cave_scene_new ();
  const CaveWorld *world = crowd.brawl.run->world;
  g_autoptr (GArray) ours = times_new ();
  g_autoptr (GArray) theirs = times_new ();
  g_autofree char *work = NULL;
  Bench bench;

  cave_scene_enter (scene, world, world->players.at, "Year 1");
  for (int tick = 0; tick < CAVE_TICK_RATE; tick++)
    {
      crowd_step (&crowd, scene);
      cave_scene_advance (scene, CAVE_TICK_SECONDS);
      crowd_add_particles (&crowd, scene);
    }

  bench.picture = cave_image_of (cave_scene_draw (scene, &(CaveFrame){ WIDTH, HEIGHT, 1, 0.5 }));
  bench.target = wrap (bench.picture, PIXMAN_x8r8g8b8);
  bench.sprites = list_sprites (scene, world);

  for (int i = 0; i < ROUNDS; i++)
    {
      times_add (ours, measure (&bench, 1, take_ours, blend_all));
      times_add (theirs, measure (&bench, 1, take_pixman, blend_all));
    }

  work = g_strdup_printf ("Blending the busy frame's %u sprites", bench.sprites->len);
  report (work, times_rank (ours, 0.5), "pixman_image_composite32 ()", times_rank (theirs, 0.5));

  g_array_unref (bench.sprites);
  pixman_image_unref (bench.target);
  crowd_clear (&crowd);
  return 0;
}
