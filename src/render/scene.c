#include "render/scene.h"

#include "base/text.h"
#include "render/editor/signals.h"
#include "render/hud/low-health.h"
#include "render/hud/overlay.h"
#include "render/world/hit-stop.h"
#include "render/world/player-renderer.h"
#include "render/world/zoom-renderer.h"

#define FADE_OUT 0.22
#define FADE_IN 0.35

struct _CaveScene
{
  const CaveWorld *world;
  const CavePlayer *viewer;
  CaveWorld ghost_world; /* A shallow copy with the viewer alone, which `world` then points to. */
  CaveGhost ghost, second_ghost;
  gboolean has_ghost, has_second_ghost;
  CavePainter *painter;
  CaveEffects *effects;
  CaveHitStop hit_stop;
  CaveCues cues;
  CaveOverlay overlay;
  CaveSprites *icons;
  CaveReticle reticle[CAVE_MOST_PLAYERS];
  gboolean shows_signals;
  CaveCameraDirector director;
  CaveZoomRenderer zoom_renderer;
  int enlargement; /* Of the director's picture, in the last one that was drawn. */
  double down_for[CAVE_MOST_PLAYERS];
  double fade_left;    /* Above FADE_IN, the last picture is still going dark. */
  gboolean is_waiting; /* It stays dark until the art of the next one is there. */
  gboolean is_first;   /* That wait is for its first picture, and ends if the world moves on. */
  int first_tick;
  double kept; /* The share of its brightness that the last picture still has. */
};

CaveScene *
cave_scene_new (void)
{
  CaveScene *self = g_new0 (CaveScene, 1);

  self->painter = cave_painter_new ();
  self->effects = cave_effects_new ();
  self->icons = cave_sprites_new ();
  self->overlay.hud.cues = &self->cues;
  self->zoom_renderer = (CaveZoomRenderer){ self->painter, &self->director };

  return self;
}

void
cave_scene_free (CaveScene *self)
{
  cave_painter_free (self->painter);
  cave_effects_free (self->effects);
  cave_sprites_free (self->icons);
  cave_overlay_clear (&self->overlay);
  g_free (self);
}

void
cave_scene_enter (CaveScene *self, const CaveWorld *world, const CavePlayer *viewer,
                  const char *floor_title)
{
  self->world = world;
  self->viewer = viewer;
  self->overlay.dungeon = NULL;
  self->director = cave_camera_director_new (world, viewer);
  self->second_ghost.player = 1;
  self->ghost.character = self->second_ghost.character = viewer->character;
  memset (self->down_for, 0, sizeof self->down_for);
  self->fade_left = 0;
  self->has_ghost = self->has_second_ghost = self->is_waiting = FALSE;

  cave_effects_enter (self->effects, world);
  cave_speech_enter (&self->overlay.speech, world);
  self->hit_stop = (CaveHitStop){ 0 };
  self->cues = (CaveCues){ 0 };
  self->overlay.name_card = (CaveNameCard){ 0 };
  cave_messages_clear (&self->overlay.messages);
  cave_minimap_set_floor (&self->overlay.hud.minimap, world->floor, self->director.open_area);
  g_free (self->overlay.hud.floor_title);
  self->overlay.hud.floor_title = cave_flatten (floor_title);
}

void
cave_scene_enter_as_ghost (CaveScene *self, const CaveWorld *world, const CavePlayer *viewer,
                           const char *floor_title)
{
  CavePlayer *stand_in = self->ghost_world.players.at;

  self->ghost_world = *world;
  self->ghost_world.players.count = 1;
  *stand_in = *viewer;
  stand_in->index = 0;
  stand_in->pair = (CavePairing){ 0 };
  cave_scene_enter (self, &self->ghost_world, stand_in, floor_title);
}

static gboolean
follows_ghost (const CaveScene *self)
{
  return self->world == &self->ghost_world;
}

static gboolean
shows_pair (const CaveScene *self)
{
  return self->world->players.count > 1;
}

void
cave_scene_show_ghost (CaveScene *self, CaveVec position, CaveVec velocity)
{
  cave_ghost_move (&self->ghost, position, velocity);
  if (follows_ghost (self))
    cave_ghost_place_player (&self->ghost, &self->ghost_world, self->ghost_world.players.at);

  /* The camera starts on it, rather than travel there. */
  if (follows_ghost (self) && !self->has_ghost)
    self->director.side_camera = cave_side_camera_new (&self->viewer->body);

  self->has_ghost = TRUE;
  self->has_second_ghost = FALSE;
}

void
cave_scene_show_second_ghost (CaveScene *self, CaveVec position, CaveVec velocity)
{
  cave_ghost_move (&self->second_ghost, position, velocity);
  self->has_second_ghost = TRUE;
}

void
cave_scene_hide_ghost (CaveScene *self)
{
  self->has_ghost = self->has_second_ghost = FALSE;
}

void
cave_scene_name_floors (CaveScene *self, const CaveDungeon *dungeon)
{
  self->overlay.dungeon = dungeon;
}

void
cave_scene_name_keys (CaveScene *self, int player, CaveKeyNames names)
{
  cave_key_names_clear (&self->overlay.keys[player]);
  self->overlay.keys[player] = names;
}

void
cave_scene_teach (CaveScene *self, int player, CavePrompt prompt)
{
  cave_prompt_clear (&self->overlay.lesson[player]);
  self->overlay.lesson[player] = prompt;
}

void
cave_scene_show_reticle (CaveScene *self, int player, CaveReticlePlace place, CaveVec pointer)
{
  self->reticle[player].place = place;
  self->reticle[player].pointer = pointer;
}

void
cave_scene_show_signals (CaveScene *self, gboolean shows)
{
  self->shows_signals = shows;
}

void
cave_scene_set_comfort (CaveScene *self, CaveComfort comfort)
{
  self->painter->comfort = comfort;
}

void
cave_scene_fade (CaveScene *self, gboolean from_last)
{
  gboolean is_first = self->painter->picture == NULL, fades_out = from_last && !is_first;

  self->is_first = is_first;
  self->first_tick = self->world->tick;
  self->is_waiting = fades_out || is_first;
  self->fade_left = fades_out ? FADE_OUT + FADE_IN : FADE_IN;
  self->kept = fades_out ? 1 : 0;

  /* What the new floor needs is made again in the dark. */
  if (fades_out)
    cave_sprites_thin_out (self->painter->sprites);
}

gboolean
cave_scene_is_fading_out (const CaveScene *self)
{
  return cave_scene_is_dark (self) && !self->is_first;
}

gboolean
cave_scene_is_dark (const CaveScene *self)
{
  return self->fade_left > FADE_IN || self->is_waiting;
}

void
cave_scene_skip_fade (CaveScene *self)
{
  self->is_waiting = FALSE;
  self->fade_left = 0;
}

void
cave_scene_set_patience (CaveScene *self, gint64 patience)
{
  cave_painter_set_patience (self->painter, patience);
}

gboolean
cave_scene_is_ready (const CaveScene *self)
{
  return self->painter->is_ready;
}

void
cave_scene_say (CaveScene *self, char *text)
{
  cave_messages_say (&self->overlay.messages, text);
}

void
cave_scene_say_of_ghost (CaveScene *self, char *text)
{
  cave_messages_say_of_ghost (&self->overlay.messages, text);
}

static void
leave_trail (CaveScene *self, const CaveBody *body)
{
  int tick = self->world->tick;

  if (body->dashed && tick % 2 == 0)
    cave_effects_add_trail (self->effects, body->previous);
  else if (body->stance.is_clinging && body->velocity.y > 0 && tick % 6 == 0)
    cave_effects_add_trail (self->effects, cave_vec (body->position.x + 0.35 * body->stance.wall,
                                                     body->position.y - 0.4));
}

/* Of all that one tick sets off out of sight, the message tells of what matters most. */
static void
add_cues (CaveScene *self)
{
  const CaveWorld *world = self->world;
  gboolean has_news = FALSE;

  for (const CaveEvent *event = world->events.at; event < world->events.at + world->events.count;
       event++)
    {
      const CaveWireCue *cue = cave_cues_add (&self->cues, world, event, &self->director.target);

      has_news |= cue != NULL && cue->is_unseen;
    }

  for (int i = 0; i < self->cues.count && has_news; i++)
    if (self->cues.at[i].is_unseen)
      {
        cave_messages_tell_of_cue (&self->overlay.messages, &self->cues.at[i]);
        break;
      }
}

static void
tell (CaveScene *self, const CaveEvent *event)
{
  if (event->type == CAVE_EVENT_WAVE_BEGAN &&
      cave_hud_count_waves (self->world, event->player).current == 0)
    return;

  if (shows_pair (self))
    cave_messages_tell_pair (&self->overlay.messages, self->world, event);
  else
    cave_messages_tell (&self->overlay.messages, event);
}

void
cave_scene_observe (CaveScene *self)
{
  const CaveWorld *world = self->world;
  const CaveEnemy *newcomer = cave_name_card_observe (&self->overlay.name_card, world);

  if (newcomer != NULL)
    cave_effects_greet_boss (self->effects, newcomer);

  for (int i = 0; i < world->events.count; i++)
    {
      const CaveEvent *event = &world->events.at[i];

      cave_effects_add (self->effects, event);
      tell (self, event);
      if (event->type == CAVE_EVENT_TELEPORTED && event->player != NULL)
        cave_camera_director_jump (&self->director, cave_vec_length (event->direction));
    }

  cave_speech_observe (&self->overlay.speech, world);
  if (world->wiring.circuit != NULL)
    add_cues (self);

  CAVE_FOREACH_PLAYER (player, world)
    {
      cave_reticle_observe (&self->reticle[player->index], world, player);
      if (cave_player_is_up (world, player))
        leave_trail (self, &player->body);
    }
}

double
cave_scene_take_stop (CaveScene *self)
{
  return cave_hit_stop_observe (&self->hit_stop, self->world, self->viewer, self->painter->comfort);
}

void
cave_scene_advance (CaveScene *self, double seconds)
{
  self->painter->time += seconds;
  self->fade_left = MAX (self->fade_left - seconds, self->is_waiting ? FADE_IN : 0);
  CAVE_FOREACH_PLAYER (player, self->world)
    self->down_for[player->index] =
      cave_player_is_down (player) ? self->down_for[player->index] + seconds : 0;

  if (shows_pair (self))
    cave_pair_callouts_advance (&self->overlay.pair_callouts, self->world, seconds);

  cave_camera_director_advance (&self->director, seconds);
  cave_effects_advance (self->effects, seconds);
  cave_cues_advance (&self->cues, seconds);
  cave_messages_advance (&self->overlay.messages, seconds);
  cave_name_card_advance (&self->overlay.name_card, seconds);
}

/* The world that it showed is gone, so the picture itself is dimmed, a little more each frame. */
static void
fade_last_picture (CaveScene *self)
{
  double wanted = (self->fade_left - FADE_IN) / FADE_OUT;

  if (wanted < self->kept)
    cave_painter_dim (self->painter, wanted / self->kept);

  self->kept = wanted;
}

/* At half resolution, the director frames a picture of half the size. */
static void
aim (CaveScene *self, const CaveInterpolatedWorld *now, CaveCamera picture, double scale,
     double unit)
{
  CaveCameraDirector *director = &self->director;
  gboolean is_new_size =
    picture.width != director->target.width || picture.height != director->target.height;
  CavePairCamera before = director->pair;
  gboolean framed_pair = director->frames_pair;
  CavePairView view = { .clear = cave_hud_measure_clear (&picture, unit) };

  CAVE_FOREACH_PLAYER (player, self->world)
    view.players[player->index] = cave_interpolate_player (now, player);

  director->cuts = self->painter->comfort.reduced_motion;
  if (shows_pair (self))
    cave_camera_director_aim_at_pair (director, picture, &view, scale);
  else
    cave_camera_director_aim (director, picture, view.players[0], scale);

  if (is_new_size)
    cave_zoom_renderer_get_ready (&self->zoom_renderer);
  else if (framed_pair != director->frames_pair ||
           memcmp (before.tiles, director->pair.tiles, sizeof before.tiles) != 0)
    cave_zoom_renderer_expect_sizes (&self->zoom_renderer);
}

static void
draw_all (CaveScene *self, const CaveFrame *frame)
{
  gboolean is_moving = self->world->status == CAVE_WORLD_PLAYING;
  CaveInterpolatedWorld now = { self->world, self->effects, is_moving ? frame->blend : 1,
                                self->has_ghost ? &self->ghost : NULL, follows_ghost (self) };
  CaveCamera picture = { frame->width, frame->height };
  int times = frame->halves_world ? 2 : 1;
  CaveHudPainter hud = { self->painter, self->icons,
                         cave_hud_unit (&picture, frame->scale, self->painter->comfort.hud_size) };

  if (shows_pair (self))
    hud.unit = MIN (hud.unit, cave_hud_largest_pair_unit (&picture));

  now.cues = &self->cues;
  now.second_ghost = self->has_second_ghost ? &self->second_ghost : NULL;
  memcpy (now.down_for, self->down_for, sizeof now.down_for);
  self->enlargement = times;
  aim (self, &now,
       (CaveCamera){ (frame->width + times - 1) / times, (frame->height + times - 1) / times },
       frame->scale / times, hud.unit / times);
  cave_zoom_renderer_draw (&self->zoom_renderer, &now, picture, times);
  cave_sprites_set_tile (self->icons, MAX (cave_px (&hud, CAVE_ICON_SIDE), 1));
  CAVE_FOREACH_PLAYER (player, self->world)
    if (!follows_ghost (self))
      cave_draw_low_health (&hud, self->world, player);
  if (self->shows_signals)
    cave_draw_signals (self->painter, self->world);

  cave_overlay_draw_callouts (&self->overlay, &hud, &now);
  if (self->fade_left > 0)
    cave_painter_dim (self->painter, 1 - self->fade_left / FADE_IN);

  /* Of a ghost, nothing is known but where it went. */
  if (follows_ghost (self))
    cave_hud_draw_title (&self->overlay.hud, &hud, self->world);
  else
    cave_overlay_draw_hud (
      &self->overlay, &hud, self->world,
      shows_pair (self) ? &self->world->players.at[self->director.pair.followed] : self->viewer);

  CAVE_FOREACH_PLAYER (player, self->world)
    cave_reticle_draw (&self->reticle[player->index], &hud, &now, player);
}

cairo_surface_t *
cave_scene_draw (CaveScene *self, const CaveFrame *frame)
{
  if (self->is_first && self->world->tick != self->first_tick)
    self->is_waiting = FALSE;

  if (!cave_scene_is_dark (self))
    {
      draw_all (self, frame);
      return self->painter->picture;
    }

  if (self->painter->picture == NULL)
    cave_painter_blacken (self->painter, frame->width, frame->height);
  else if (self->is_waiting)
    {
      cave_painter_begin_dry_run (self->painter);
      draw_all (self, frame);
      self->is_waiting = !cave_painter_end_dry_run (self->painter);
    }

  fade_last_picture (self);
  return self->painter->picture;
}

gboolean
cave_scene_locate (const CaveScene *self, CaveVec pixel, CaveVec *point)
{
  const CaveCameraDirector *director = &self->director;
  CaveVec middle = { director->target.width / 2.0, director->target.height / 2.0 };

  if (director->target.tile == 0)
    return FALSE;

  pixel = cave_vec_scale (pixel, 1.0 / self->enlargement);
  *point = cave_vec_add (director->shown.centre,
                         cave_vec_scale (cave_vec_sub (pixel, middle), 1 / director->shown.tile));
  return TRUE;
}

CavePainter *
cave_scene_get_painter (CaveScene *self)
{
  return self->painter;
}

const CaveHud *
cave_scene_get_hud (const CaveScene *self)
{
  return &self->overlay.hud;
}

const CaveCues *
cave_scene_get_cues (const CaveScene *self)
{
  return &self->cues;
}

const CaveMessages *
cave_scene_get_messages (const CaveScene *self)
{
  return &self->overlay.messages;
}

const CaveNameCard *
cave_scene_get_name_card (const CaveScene *self)
{
  return &self->overlay.name_card;
}

CaveEffects *
cave_scene_get_effects (CaveScene *self)
{
  return self->effects;
}

const CaveSpeech *
cave_scene_get_speech (CaveScene *self)
{
  return &self->overlay.speech;
}
