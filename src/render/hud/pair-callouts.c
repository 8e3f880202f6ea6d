#include "render/hud/pair-callouts.h"

#include <glib/gi18n.h>

#include "render/painter/badge.h"
#include "render/world/pair-renderer.h"

#define WELL_APART 0.5 /* As a share of the span. */
/* In seconds: the hint waits, shows for a while, and in the end is taken as learnt. */
#define HINT_DELAY 1.5
#define HINT_LIFE 5
#define LEARNING_TIME 15
/* In tiles from a player's middle, clear of their badge. */
#define WORDS_DISTANCE 2.0
/* In the HUD's pixels. */
#define POINTER_INSET 40
#define POINTER_RADIUS 17

static gboolean
shows_hint (const CavePairCallouts *self)
{
  return self->apart_for > HINT_DELAY && self->apart_for < HINT_DELAY + HINT_LIFE &&
         self->taught_for < LEARNING_TIME;
}

void
cave_pair_callouts_advance (CavePairCallouts *self, const CaveWorld *world, double seconds)
{
  CaveVec span = cave_vec_scale (cave_pair_span (world), WELL_APART);
  CaveVec gap =
    cave_vec_sub (world->players.at[0].body.position, world->players.at[1].body.position);

  if (!shows_hint (self))
    self->caller = 1 - cave_world_leader (world)->index;

  if ((fabs (gap.x) > span.x || fabs (gap.y) > span.y) &&
      cave_player_can_call (world, &world->players.at[self->caller]))
    self->apart_for += seconds;
  else
    self->apart_for = 0;

  if (shows_hint (self))
    self->taught_for += seconds;
}

/* Over the player or, without room there, under them. The badge is that of `reader`. */
static void
draw_words (CavePairCallouts *self, const CaveHudPainter *hud, const CaveInterpolatedWorld *now,
            const CavePlayer *player, int reader, const char *text, CaveArea clear)
{
  const CaveCamera *camera = &hud->painter->camera;
  CaveChip chip = { cave_badge_sprite (reader, 3), text, CAVE_COLOUR_PAPER, .widest = clear.width };
  CaveVec pixel = cave_camera_to_pixel (camera, cave_interpolate_player (now, player));
  CaveArea box = cave_hud_locate_chip (hud, chip, (int) pixel.x, 0, 0.5);
  int margin = cave_px (hud, CAVE_HUD_MARGIN);

  if (!cave_camera_sees (camera, cave_camera_to_floor (camera, pixel), 0))
    return;

  box.y = (int) (pixel.y - WORDS_DISTANCE * camera->tile) - box.height;
  if (box.y < clear.y)
    box.y = (int) (pixel.y + WORDS_DISTANCE * camera->tile);

  box.x = MAX (MIN (box.x, clear.x + clear.width - margin - box.width), clear.x + margin);
  box.y = MIN (box.y, clear.y + clear.height - box.height);
  cave_clearing_draw_chip (&self->clearing, hud, now->world, chip, cave_area_corner (box), 0);
}

/* Their badge, on a drop whose tip is towards them. */
static void
point_to (const CaveHudPainter *hud, int player, CaveVec pixel, CaveArea clear)
{
  cairo_t *cr = hud->painter->cr;
  int inset = cave_px (hud, POINTER_INSET), radius = cave_px (hud, POINTER_RADIUS);
  CaveVec place = { MAX (MIN (pixel.x, clear.x + clear.width - inset), clear.x + inset),
                    MAX (MIN (pixel.y, clear.y + clear.height - inset), clear.y + inset) };
  double angle = atan2 (pixel.y - place.y, pixel.x - place.x);

  cairo_new_path (cr);
  cairo_arc (cr, place.x, place.y, radius, angle + G_PI / 3, angle - G_PI / 3);
  cairo_line_to (cr, place.x + 2 * radius * cos (angle), place.y + 2 * radius * sin (angle));
  cairo_close_path (cr);
  cave_stroke_path (cr, CAVE_COLOUR_INK, 1, 7 * hud->unit);
  cairo_fill_preserve (cr);
  cave_stroke_path (cr, cave_player_colour (player), 1, 3 * hud->unit);
  cairo_new_path (cr);
  cave_hud_draw_icon (hud, cave_badge_sprite (player, 3), (int) place.x, (int) place.y, 1);
}

void
cave_pair_callouts_draw (CavePairCallouts *self, const CaveHudPainter *hud,
                         const CaveInterpolatedWorld *now, const CaveKeyNames *keys, CaveArea clear)
{
  const CaveWorld *world = now->world;

  CAVE_FOREACH_PLAYER (player, world)
    {
      CaveVec pixel =
        cave_camera_to_pixel (&hud->painter->camera, cave_interpolate_player (now, player));
      const char *use = keys[player->index].of[CAVE_KEY_USE]; /* A replay has none. */
      const CavePlayer *partner = cave_player_partner (world, player);

      if (!cave_area_contains (clear, cave_cell_at (pixel)))
        point_to (hud, player->index, pixel, clear);

      if (cave_player_awaits_help (world, player) && !cave_player_is_floating (player))
        draw_words (
          self, hud, now, player, partner->index,
          cave_vec_within (player->body.position, partner->body.position, CAVE_HELPING_REACH)
            ? _ ("Stay close…")
            : _ ("Stand here to help them up"),
          clear);
      else if (shows_hint (self) && player->index == self->caller && use != NULL &&
               !cave_player_is_down (partner))
        {
          /* Translators: %s is the name of a key or a button. */
          g_autofree char *text = g_strdup_printf (_ ("Hold %s to float to your partner"), use);

          draw_words (self, hud, now, player, player->index, text, clear);
        }
    }
}
