#include "render/scene.h"

#include "render/actors.h"
#include "render/hud.h"
#include "render/messages.h"

#define FADE_OUT 0.22
#define FADE_IN 0.35

struct _CaveScene
{
  const CaveWorld *world;
  CaveStage *stage;
  CaveEffects *effects;
  CaveMessages messages;
  CaveHud hud;
  CaveArea open_area;
  CaveCamera steady_camera; /* Its tile is 0 until the world is drawn. */
  double dead_for;
  double fade_left; /* Above FADE_IN, the last picture is still going dark. */
  double kept;      /* The share of its brightness that the last picture still has. */
};

CaveScene *
cave_scene_new (void)
{
  CaveScene *self = g_new0 (CaveScene, 1);

  self->stage = cave_stage_new ();
  self->effects = cave_effects_new ();
  self->hud.icons = cave_sprites_new ();
  return self;
}

void
cave_scene_free (CaveScene *self)
{
  cave_stage_free (self->stage);
  cave_effects_free (self->effects);
  cave_messages_clear (&self->messages);
  cave_sprites_free (self->hud.icons);
  cave_minimap_clear (&self->hud.minimap);
  g_free (self->hud.floor_title);
  g_free (self);
}

void
cave_scene_enter (CaveScene *self, const CaveWorld *world, const char *floor_title)
{
  self->world = world;
  self->open_area = cave_grid_open_area (world->floor->tiles);
  self->steady_camera.tile = 0;
  self->dead_for = self->fade_left = 0;

  cave_effects_clear (self->effects);
  cave_messages_clear (&self->messages);
  cave_minimap_set_floor (&self->hud.minimap, world->floor->tiles, self->open_area);
  g_free (self->hud.floor_title);
  self->hud.floor_title = g_strdup (floor_title);
}

void
cave_scene_fade (CaveScene *self, gboolean from_last)
{
  self->fade_left = from_last && self->stage->picture != NULL ? FADE_OUT + FADE_IN : FADE_IN;
  self->kept = 1;
}

gboolean
cave_scene_is_fading_out (const CaveScene *self)
{
  return self->fade_left > FADE_IN;
}

void
cave_scene_skip_fade (CaveScene *self)
{
  self->fade_left = 0;
}

void
cave_scene_say (CaveScene *self, char *text)
{
  cave_messages_say (&self->messages, text);
}

void
cave_scene_observe (CaveScene *self)
{
  const CaveWorld *world = self->world;

  for (int i = 0; i < world->events.count; i++)
    {
      cave_effects_add (self->effects, &world->events.at[i]);
      cave_messages_tell (&self->messages, &world->events.at[i]);
    }

  if (world->player.dashed && world->tick % 2 == 0)
    cave_effects_add_trail (self->effects, world->player.previous);
}

void
cave_scene_advance (CaveScene *self, double seconds)
{
  self->stage->time += seconds;
  self->fade_left = MAX (self->fade_left - seconds, 0);
  self->dead_for += self->world->status == CAVE_WORLD_DEAD ? seconds : 0;
  cave_effects_advance (self->effects, seconds);
  cave_messages_advance (&self->messages, seconds);
}

static void
darken (CaveScene *self, double alpha)
{
  cairo_set_source_rgba (self->stage->cr, 0, 0, 0, alpha);
  cairo_paint (self->stage->cr);
}

/* The world that it showed is gone, so the picture itself is dimmed, a little more each frame. */
static void
fade_last_picture (CaveScene *self)
{
  double wanted = (self->fade_left - FADE_IN) / FADE_OUT;

  darken (self, 1 - wanted / self->kept);
  self->kept = wanted;
}

cairo_surface_t *
cave_scene_draw (CaveScene *self, const CaveFrame *frame)
{
  gboolean is_moving = self->world->status == CAVE_WORLD_PLAYING;
  CaveMoment moment = { self->world, self->effects, is_moving ? frame->blend : 1, self->dead_for };
  CaveCamera camera = { frame->width, frame->height };
  double unit = cave_hud_unit (&camera, frame->scale);
  CaveVec shake;

  if (cave_scene_is_fading_out (self))
    {
      fade_last_picture (self);
      return self->stage->picture;
    }

  cave_camera_frame_play (&camera, self->open_area, cave_moment_player (&moment), frame->scale);
  self->steady_camera = camera;
  shake = cave_vec_scale (cave_effects_shake (self->effects), camera.tile);
  camera.origin.x += cave_nearest_pixel (shake.x);
  camera.origin.y += cave_nearest_pixel (shake.y);

  cave_draw_world (self->stage, &camera, &moment);
  if (self->fade_left > 0)
    darken (self, self->fade_left / FADE_IN);

  cave_hud_draw (&self->hud, self->stage, self->world, unit);
  cave_messages_draw (&self->messages, self->stage, unit);
  return self->stage->picture;
}

gboolean
cave_scene_locate (const CaveScene *self, CaveVec pixel, CaveVec *point)
{
  if (self->steady_camera.tile == 0)
    return FALSE;

  *point = cave_camera_to_floor (&self->steady_camera, pixel);
  return TRUE;
}

CaveEffects *
cave_scene_get_effects (CaveScene *self)
{
  return self->effects;
}
