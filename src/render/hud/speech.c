#include "render/hud/speech.h"

#include <glib/gi18n.h>

#include "dungeon/definitions/shipped.h"
#include "dungeon/objects/speaker.h"
#include "render/art/looks.h"
#include "sim/props.h"
#include "sim/props/speaker.h"
#include "sim/wares.h"

/* In tiles: from where a shopkeeper greets, and how far the shop reaches. */
#define GREETING_DISTANCE 4.5
#define SHOP_RADIUS 8
#define REMARK_TICKS (4 * CAVE_TICK_RATE)
#define SILENCE_TICKS CAVE_TICK_RATE
#define LINES_OF_A_SORT 5

/* Translators: the shopkeeper is a goat who deals in cheese. A joke of your own is welcome. */
static const char *const lines[CAVE_N_REMARKS][LINES_OF_A_SORT] = {
  [CAVE_REMARK_GREETING] = {
    N_ ("A customer! And still in one piece. Do come in."),
    N_ ("Everything is fresh. Except the cheese, which is the point."),
    N_ ("Welcome. I have nibbled only the price tags."),
    N_ ("Best prices in the cave. I checked: there is nobody else."),
    N_ ("Wipe your boots, please. I have only just eaten the mat."),
  },
  [CAVE_REMARK_THANKS] = {
    N_ ("A fine choice. Its last owner hardly had time to use it."),
    N_ ("Thank you! No refunds. I have eaten the receipt."),
    N_ ("Guaranteed for life, however short that may be."),
    N_ ("You have excellent taste. The rats say so too."),
    N_ ("Sold! My kids thank you, all eleven of them."),
  },
  [CAVE_REMARK_REFUSAL] = {
    N_ ("That purse has more holes than my Emmental."),
    N_ ("I gave credit once. He is a skeleton on the next floor."),
    N_ ("Looking is free. Do carry on looking."),
    N_ ("A little short? Try shaking a rat."),
    N_ ("I may be a goat, but I can count."),
  },
};

void
cave_speech_clear (CaveSpeech *self)
{
  cave_speech_box_clear (&self->box);
  g_clear_pointer (&self->shopkeepers, g_ptr_array_unref);
  self->greeted_by = self->remarker = NULL;
  self->refused_at = 0;
}

void
cave_speech_enter (CaveSpeech *self, const CaveWorld *world)
{
  cave_speech_clear (self);
  self->shopkeepers = g_ptr_array_new ();
  for (guint i = 0; i < world->floor->objects->len; i++)
    if (((const CaveObject *) world->floor->objects->pdata[i])->type == CAVE_OBJECT_SHOPKEEPER)
      g_ptr_array_add (self->shopkeepers, world->floor->objects->pdata[i]);
}

static gboolean
is_near (const CaveObject *object, const CavePlayer *player, double distance)
{
  return cave_vec_within (cave_cell_centre (object->cell), player->body.position, distance);
}

/* One who is so near, and in the player's room. */
static const CaveObject *
find_shopkeeper (const CaveSpeech *self, const CaveWorld *world, const CavePlayer *player,
                 double distance)
{
  for (guint i = 0; i < self->shopkeepers->len; i++)
    {
      const CaveObject *shopkeeper = self->shopkeepers->pdata[i];

      if (is_near (shopkeeper, player, distance) &&
          cave_world_zone_number_at (world, shopkeeper->cell) == player->zone &&
          cave_object_is_present (world, shopkeeper))
        return shopkeeper;
    }

  return NULL;
}

static void
say (CaveSpeech *self, const CaveWorld *world, const CaveObject *who, const char *text)
{
  self->remarker = who;
  self->remark = text;
  self->remarked_at = world->tick;
}

/* The first of each sort is by the tick, so that runs do not all begin with the same line. */
static void
remark (CaveSpeech *self, const CaveWorld *world, const CaveObject *shopkeeper, CaveRemark sort)
{
  if (shopkeeper == NULL)
    return;

  self->counts[sort] += self->counts[sort] == 0 ? (guint) world->tick + 1 : 1;
  say (self, world, shopkeeper, _ (lines[sort][self->counts[sort] % LINES_OF_A_SORT]));
}

static gboolean
cannot_pay (const CaveWorld *world, const CavePlayer *player)
{
  const CaveProp *prop = cave_player_find_usable (world, player);
  const CaveWare *ware = cave_player_find_ware (world, player);

  if (ware != NULL)
    return cave_ware_refusal (world, player, ware) == CAVE_REFUSAL_COINS;

  return prop != NULL && cave_prop_refusal (world, player, prop) == CAVE_REFUSAL_COINS;
}

static void
answer (CaveSpeech *self, const CaveWorld *world, const CaveEvent *event)
{
  const CavePlayer *player = event->player;

  if (event->type == CAVE_EVENT_SPOKE)
    say (self, world, event->amount == 0 ? event->object : NULL, "…");
  else if (event->type == CAVE_EVENT_PURCHASED)
    remark (self, world, find_shopkeeper (self, world, player, SHOP_RADIUS), CAVE_REMARK_THANKS);
  else if (event->type == CAVE_EVENT_USE_REFUSED && cannot_pay (world, player))
    {
      /* It comes in every tick for which Use is held. */
      if (self->refused_at == 0 || world->tick > self->refused_at + 1)
        remark (self, world, find_shopkeeper (self, world, player, SHOP_RADIUS),
                CAVE_REMARK_REFUSAL);

      self->refused_at = world->tick;
    }
}

static gboolean
is_remark_over (const CaveSpeech *self, const CaveWorld *world, const CavePlayer *player)
{
  int ticks = self->remarker->type == CAVE_OBJECT_SHOPKEEPER ? REMARK_TICKS : SILENCE_TICKS;

  return world->tick - self->remarked_at >= ticks || !is_near (self->remarker, player, SHOP_RADIUS);
}

static const CavePlayer *
nearest_to (const CaveWorld *world, const CaveObject *object)
{
  return cave_world_nearest_player (world, cave_cell_centre (object->cell));
}

void
cave_speech_observe (CaveSpeech *self, const CaveWorld *world)
{
  if (self->remarker != NULL && is_remark_over (self, world, nearest_to (world, self->remarker)))
    self->remarker = NULL;
  if (self->greeted_by != NULL &&
      !is_near (self->greeted_by, nearest_to (world, self->greeted_by), 2 * SHOP_RADIUS))
    self->greeted_by = NULL;

  CAVE_FOREACH_PLAYER (player, world)
    if (self->greeted_by == NULL && cave_player_battle (world, player) == NULL &&
        (world->players.count == 1 || !cave_player_is_down (player)))
      {
        self->greeted_by = find_shopkeeper (self, world, player, GREETING_DISTANCE);
        remark (self, world, self->greeted_by, CAVE_REMARK_GREETING);
      }

  for (int i = 0; i < world->events.count; i++)
    if (world->events.at[i].player != NULL)
      answer (self, world, &world->events.at[i]);
}

const CavePlayer *
cave_speech_find_hearer (const CaveSpeech *self, const CaveWorld *world)
{
  const CavePlayer *hearer =
    self->remarker != NULL ? nearest_to (world, self->remarker) : world->players.at;
  const CaveProp *latest = NULL;

  CAVE_FOREACH_PLAYER (player, world)
    {
      const CaveProp *talker = cave_player_find_talker (world, player);

      if (talker != NULL && cave_player_is_up (world, player) &&
          (latest == NULL || talker->changed_at > latest->changed_at))
        {
          latest = talker;
          hearer = player;
        }
    }

  return hearer;
}

static CaveUtterance
quote_page (const CaveWorld *world, const CaveProp *speaker)
{
  int page = CLAMP (speaker->rolls, 1, CAVE_MOST_PAGES);

  return (CaveUtterance){ cave_talker_portrait (speaker->object),
                          cave_talker_name (speaker->object),
                          cave_shipped_translate (cave_talker_page (speaker)->text),
                          world->tick - speaker->changed_at,
                          page,
                          page + cave_talker_count_pages_left (world, speaker),
                          cave_speaker_sprite (speaker->object, world->catalogue).skin };
}

static CaveUtterance
quote_remark (const CaveSpeech *self, const CaveWorld *world)
{
  const CaveObject *who = self->remarker;
  gboolean is_speaker = who->type == CAVE_OBJECT_SPEAKER;

  return (CaveUtterance){ is_speaker ? cave_talker_portrait (who) : "shopkeeper",
                          is_speaker ? cave_talker_name (who) : _ ("Shopkeeper"), self->remark,
                          world->tick - self->remarked_at,
                          .skin = is_speaker ? cave_speaker_sprite (who, world->catalogue).skin
                                             : (CaveSkin){ 0 } };
}

gboolean
cave_speech_find (const CaveSpeech *self, const CaveWorld *world, const CavePlayer *player,
                  CaveUtterance *utterance)
{
  const CaveProp *talker = cave_player_find_talker (world, player);

  if (!cave_player_is_up (world, player) || (talker == NULL && self->remarker == NULL))
    return FALSE;

  *utterance = talker != NULL ? quote_page (world, talker) : quote_remark (self, world);
  return TRUE;
}

void
cave_speech_draw (CaveSpeech *self, const CaveHudPainter *hud, const CaveWorld *world,
                  const CavePlayer *player, const CaveKeyNames *keys, CaveHudRoom *room)
{
  CaveUtterance utterance;

  if (cave_speech_find (self, world, player, &utterance))
    cave_speech_box_draw (&self->box, hud, world, player, &utterance, keys, room);
  else
    cave_speech_box_clear (&self->box);
}
