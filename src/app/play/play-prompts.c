/* Keeps the prompts, the lessons and the pointer true to the device in use. */
#include "app/play/play-view-private.h"

#include "app/common/settings.h"

static CaveHands
find_hands (CavePlayView *self)
{
  if (cave_play_holds_pad (self))
    return CAVE_HANDS_PAD;

  return self->controls.aim_source == CAVE_AIM_KEYS ? CAVE_HANDS_KEYS : CAVE_HANDS_MOUSE;
}

static gboolean
is_side_on (CavePlayView *self)
{
  return cave_floor_is_side_on (self->run->world->floor);
}

static CaveLesson
find_lesson (CavePlayView *self)
{
  return cave_play_is_running (self)
           ? cave_coach_choose (&self->coach, self->run->world, &self->run->world->players.at[0])
           : CAVE_N_LESSONS;
}

static CaveReticlePlace
find_reticle (CavePlayView *self)
{
  if (!cave_play_is_running (self))
    return CAVE_RETICLE_NONE;

  return find_hands (self) == CAVE_HANDS_MOUSE ? CAVE_RETICLE_AT_POINTER : CAVE_RETICLE_AHEAD;
}

static gboolean
has_guest (CavePlayView *self)
{
  return self->run->world->players.count > 1 && self->bot == NULL;
}

static CaveLesson
find_second_lesson (CavePlayView *self)
{
  const CaveWorld *world = self->run->world;

  return cave_play_is_running (self) && has_guest (self)
           ? cave_coach_choose (&self->second_coach, world, &world->players.at[1])
           : CAVE_N_LESSONS;
}

static void
name_second_keys (CavePlayView *self)
{
  CaveLegend legend = { self->second.scheme.bindings,
                        self->seats.partner == CAVE_PARTNER_KEYS ? CAVE_HANDS_KEYS : CAVE_HANDS_PAD,
                        is_side_on (self),
                        .fires_at_nearest = self->seats.partner == CAVE_PARTNER_KEYS };

  self->second_lesson = find_second_lesson (self);
  cave_scene_name_keys (self->scene, 1,
                        has_guest (self) ? cave_legend_name_keys (&legend) : (CaveKeyNames){ 0 });
  cave_scene_teach (self->scene, 1, cave_legend_teach (&legend, self->second_lesson));
  cave_scene_show_reticle (self->scene, 1,
                           cave_play_is_running (self) && has_guest (self) ? CAVE_RETICLE_AHEAD
                                                                           : CAVE_RETICLE_NONE,
                           cave_vec (0, 0));
}

void
cave_play_name_keys (CavePlayView *self)
{
  CaveLegend legend = { self->controls.scheme.bindings, find_hands (self), is_side_on (self) };

  self->legend = legend;
  self->lesson = find_lesson (self);
  cave_scene_name_keys (self->scene, 0, cave_legend_name_keys (&legend));
  cave_scene_teach (self->scene, 0, cave_legend_teach (&legend, self->lesson));
  name_second_keys (self);
  cave_screen_set_reticle (self->screen, find_reticle (self));
  cave_screen_let_sleep (self->screen,
                         legend.hands != CAVE_HANDS_PAD && self->seats.partner != CAVE_PARTNER_PAD);
  gtk_widget_queue_draw (GTK_WIDGET (self->screen));

  if (!cave_play_is_running (self))
    {
      cave_run_card_fill_in (self->card, self->run, self->career, &legend,
                             self->mode == CAVE_PLAY_TEST);
      cave_run_card_show_company (self->card, self->run, self->seats.partner, self->shown_build);
    }
}

void
cave_play_follow_lessons (CavePlayView *self, const CaveCommand *commands)
{
  if (has_guest (self))
    cave_coach_observe (&self->second_coach, self->run->world, &self->run->world->players.at[1],
                        &commands[1]);

  if (cave_coach_observe (&self->coach, self->run->world, &self->run->world->players.at[0],
                          &commands[0]))
    cave_settings_set_lessons (&self->coach);
}

void
cave_play_follow_hands (CavePlayView *self)
{
  if (find_hands (self) != self->legend.hands || is_side_on (self) != self->legend.is_side_on ||
      find_lesson (self) != self->lesson || find_second_lesson (self) != self->second_lesson)
    cave_play_name_keys (self);
}
