/* The second player: joining and leaving, and the pad, the keys or the bot that plays them. */
#include "app/play/play-view-private.h"

#include <glib/gi18n.h>

#include "app/common/settings.h"
#include "app/common/toasts.h"
#include "app/pad/devices.h"
#include "input/aim.h"
#include "run/company.h"

static const CavePadList *
list_pads (void)
{
  return &cave_devices_get_reading ()->each;
}

static void
tell (CavePlayView *self, const char *words)
{
  cave_show_toast (self, cave_toast_new ("%s", words));
}

static void
seat (CavePlayView *self, CavePartner partner, int pad)
{
  cave_seats_set_partner (&self->seats, partner, pad);
  if (partner != CAVE_PARTNER_NONE && partner != cave_settings_get_partner (self->slot))
    cave_settings_set_partner (self->slot, partner);

  g_clear_pointer (&self->bot, cave_bot_free);
  if (partner == CAVE_PARTNER_BOT)
    self->bot = cave_bot_new (1, &cave_skills[CAVE_SKILL_AVERAGE], self->run->seed);

  cave_controls_let_go (&self->controls);
  cave_controls_let_go (&self->second);
  self->second.aim_source = CAVE_AIM_STICK;
  if (partner == CAVE_PARTNER_PAD && self->seats.pads[0] == 0 &&
      self->controls.aim_source == CAVE_AIM_STICK)
    self->controls.aim_source = CAVE_AIM_POINTER;

  cave_play_read_schemes (self);
}

/* As the slot's pair last played, if that can be. */
static void
seat_as_before (CavePlayView *self)
{
  CavePartner partner = cave_settings_get_partner (self->slot);
  int pad = cave_seats_find_spare (&self->seats, list_pads ());

  if (partner != CAVE_PARTNER_PAD || pad != 0)
    seat (self, partner, pad);
}

void
cave_play_settle_company (CavePlayView *self, gboolean is_resumed)
{
  CaveRun *run = self->run;
  gboolean is_pair = run->world->players.count > 1, needs_two = run->catalogue->needs_two;

  seat (self, is_pair || needs_two ? self->seats.partner : CAVE_PARTNER_NONE, self->seats.pads[1]);
  if (self->seats.partner == CAVE_PARTNER_NONE && is_pair && is_resumed)
    seat_as_before (self);

  if (self->seats.partner == CAVE_PARTNER_NONE && needs_two)
    {
      seat (self, CAVE_PARTNER_BOT, 0);
      tell (self, _ ("This dungeon needs two. A bot plays until someone takes over"));
    }

  if (!cave_run_can_change_company (run))
    return;

  if (!is_pair && needs_two)
    cave_run_join (run, NULL, NULL);
  else if (is_pair && self->seats.partner == CAVE_PARTNER_NONE)
    {
      cave_run_leave (run);
      if (is_resumed && cave_run_has_absent_player (run))
        tell (self, _ ("Player 2 sits this out, and keeps everything for when they join again"));
    }
}

void
cave_play_view_seat (CavePlayView *self, const CaveNewcomer *second)
{
  if (second->partner == CAVE_PARTNER_NONE)
    return;

  cave_run_join (self->run, second->outfit.character, second->outfit.weapon);
  cave_seats_set_partner (&self->seats, second->partner, second->pad);
}

void
cave_play_offer_seat (CavePlayView *self, int pad)
{
  const CaveRun *run = self->run;
  gboolean has_hero = run->world->players.count > 1 || cave_run_has_absent_player (run);

  if (!cave_run_can_change_company (run) || run->is_descending || self->career_reader != NULL)
    return;

  cave_play_show_card (self);
  cave_join_card_present (
    self->join_card,
    &(CaveSeatOffer){ has_hero ? NULL : run->dungeon,
                      self->career != NULL ? cave_opened_progress (self->career) : NULL,
                      &self->seats, pad });
  gtk_widget_set_visible (GTK_WIDGET (self->card), FALSE);
}

/* Joins or leaves as the newcomer, who may be zero, requires; and plays on. */
static void
change_company (CavePlayView *self, const CaveNewcomer *second)
{
  CaveRun *run = self->run;
  const CaveWorld *shown = run->world;
  gboolean joins = second->partner != CAVE_PARTNER_NONE;
  gboolean changes = joins != (run->world->players.count > 1);

  if (changes && joins)
    cave_run_join (run, second->outfit.character, second->outfit.weapon);
  else if (changes)
    cave_run_leave (run);

  /* Before the first tick the world is replaced more than once, so its address says nothing. */
  if (run->world != shown || run->tick == 0)
    cave_screen_show (self->screen, run, FALSE);

  seat (self, second->partner, second->pad);
  cave_play_save_soon (self);
  self->is_waiting = TRUE;
  cave_play_resume (self);

  /* Otherwise the events are those of the last tick, which have been shown. */
  if (changes)
    cave_screen_observe (self->screen, TRUE);
}

void
cave_play_join (CavePlayView *self)
{
  CaveNewcomer second = cave_join_card_get_newcomer (self->join_card);

  change_company (self, &second);
}

void
cave_play_part (CavePlayView *self)
{
  gboolean needs_two = self->run->catalogue->needs_two;

  if (self->run->world->players.count == 1 || !cave_run_can_change_company (self->run))
    return;

  if (needs_two)
    tell (self, _ ("This dungeon needs two. A bot plays until someone takes over"));

  change_company (self, &(CaveNewcomer){ needs_two ? CAVE_PARTNER_BOT : CAVE_PARTNER_NONE });
}

CaveCommand
cave_play_take_second_command (CavePlayView *self)
{
  const CaveWorld *world = self->run->world;
  const CavePlayer *player = &world->players.at[1];
  CaveCommand command;

  if (self->bot != NULL)
    return cave_bot_decide (self->bot, world);

  command = cave_controls_take_command (&self->second, world, player, cave_vec (0, 0));

  /* Half a keyboard has no room for aiming, so its Fire finds the nearest enemy. */
  if (self->seats.partner == CAVE_PARTNER_KEYS && (command.buttons & CAVE_BUTTON_FIRE) &&
      self->second.aim_source != CAVE_AIM_KEYS)
    {
      CaveVec target = cave_aim_at_nearest (world, player);

      if (!cave_vec_is_zero (target))
        command.aim = cave_stick (target);
    }

  return command;
}

static gboolean
has_lost_pad (CavePlayView *self, const CavePadList *pads, int player)
{
  return cave_pad_list_find (&self->last_pads, self->seats.pads[player]) != NULL &&
         cave_pad_list_find (pads, self->seats.pads[player]) == NULL;
}

static void
notice_plugs (CavePlayView *self, const CavePadList *pads)
{
  if (self->seats.partner == CAVE_PARTNER_NONE && pads->count > MAX (self->last_pads.count, 1))
    tell (self, _ ("Press Start on the other gamepad to join"));

  for (int player = 0; player < CAVE_MOST_PLAYERS; player++)
    if (has_lost_pad (self, pads, player) &&
        (self->seats.partner == CAVE_PARTNER_PAD || cave_play_holds_pad (self) ||
         cave_devices_get_reading ()->was_unplugged))
      {
        g_autofree char *whose =
          g_strdup_printf (_ ("Player %d’s gamepad was disconnected"), player + 1);

        cave_play_let_go (self);
        tell (self, self->seats.partner == CAVE_PARTNER_NONE ? _ ("The gamepad was disconnected")
                                                             : whose);
      }
}

gboolean
cave_play_holds_pad (CavePlayView *self)
{
  return self->seats.partner == CAVE_PARTNER_PAD || self->seats.partner == CAVE_PARTNER_KEYS
           ? self->seats.pads[0] != 0
           : cave_devices_get_state ().uses_pad;
}

CaveIntent
cave_play_share_pads (CavePlayView *self, const CavePadList *pads)
{
  CavePad own[CAVE_MOST_PLAYERS] = { 0 };
  CaveIntent first, second;
  int asking = 0;

  notice_plugs (self, pads);
  for (int i = 0; i < pads->count && cave_play_is_running (self); i++)
    {
      CaveSeat place = cave_seats_place (&self->seats, pads, i, g_get_monotonic_time ());

      if (place == CAVE_SEAT_FIRST || place == CAVE_SEAT_SECOND)
        own[place == CAVE_SEAT_SECOND] = pads->at[i].pad;
      else if (place == CAVE_SEAT_ASKING)
        asking = pads->at[i].id;
      else if (place == CAVE_SEAT_REFUSED && self->refused_pad != pads->at[i].id)
        {
          self->refused_pad = pads->at[i].id;
          tell (self, _ ("Two are playing already, so this gamepad only works the menus"));
        }
    }

  first = cave_controls_set_pad (&self->controls, &own[0], self->run->world);
  second = cave_controls_set_pad (&self->second, &own[1], self->run->world);
  if (asking == 0)
    return MAX (first, second);

  cave_play_offer_seat (self, asking);
  return CAVE_INTENT_PLAY;
}

void
cave_play_read_schemes (CavePlayView *self)
{
  self->controls.scheme = cave_settings_get_scheme ();
  self->second.scheme = cave_settings_get_second_scheme ();
  if (self->seats.partner == CAVE_PARTNER_KEYS)
    cave_bindings_give_way (&self->controls.scheme.bindings, &self->second.scheme.bindings);
}
