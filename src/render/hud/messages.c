#include "render/hud/messages.h"

#include <glib/gi18n.h>

#include "dungeon/definitions/titles.h"
#include "render/art/palette.h"
#include "render/hud/build-words.h"
#include "render/objects/object-drawing.h"
#include "render/painter/badge.h"

#define LIFE 3.0
/* Further seconds in which to read what an item does, or a combo's name. */
#define READING_TIME 2.0
#define FADE 0.5
#define BADGE_ROOM 22 /* In the HUD's pixels. */

enum
{
  TOPIC_FLOOR,
  TOPIC_GHOST,
  TOPIC_HARM,
  TOPIC_BATTLE,
  TOPIC_USE,
  TOPIC_WIRING,
  TOPIC_COMPANY,
  TOPIC_COMBO,
  TOPIC_ITEMS, /* Plus the item's effect. */
};

static void
remove_line (CaveMessages *self, int index)
{
  g_free (self->lines[index].text);
  self->count--;
  memmove (self->lines + index, self->lines + index + 1,
           (gsize) (self->count - index) * sizeof *self->lines);
}

void
cave_messages_clear (CaveMessages *self)
{
  while (self->count > 0)
    remove_line (self, self->count - 1);
}

static void
add (CaveMessages *self, int topic, CaveColour colour, char *text)
{
  for (int i = self->count - 1; i >= 0; i--)
    if (self->lines[i].topic == topic && self->lines[i].about == self->about)
      remove_line (self, i);
  if (self->count == CAVE_MOST_MESSAGES)
    remove_line (self, self->count - 1);

  for (int i = self->count++; i > 0; i--)
    self->lines[i] = self->lines[i - 1];
  self->lines[0] = (CaveMessage){ text, colour, 0, topic, self->about };
  if (topic == TOPIC_COMBO || topic == TOPIC_ITEMS + CAVE_EFFECT_HELD)
    self->lines[0].age = -READING_TIME;
}

void
cave_messages_say (CaveMessages *self, char *text)
{
  add (self, TOPIC_FLOOR, CAVE_COLOUR_PAPER, text);
}

void
cave_messages_say_of_ghost (CaveMessages *self, char *text)
{
  add (self, TOPIC_GHOST, CAVE_COLOUR_PLAYER, text);
}

static char *
describe_pickup (const CaveItem *item, double gain)
{
  if (item->effect != CAVE_EFFECT_HELD && !cave_definition_has_built_in_title (item))
    return g_strdup (cave_definition_title (item));

  switch (item->effect)
    {
    case CAVE_EFFECT_HEAL:
      return gain > 0 ? g_strdup_printf (_ ("Patched up: +%.0f health"), gain)
                      : g_strdup (_ ("Already in perfect health"));
    case CAVE_EFFECT_MAX_HEALTH:
      return g_strdup_printf (_ ("A thicker rind: +%.0f maximum health"), gain);
    case CAVE_EFFECT_DAMAGE:
      return g_strdup_printf (_ ("Sharper cheese: +%.0f damage"), gain);
    case CAVE_EFFECT_SPEED:
      return g_strdup (gain > 0 ? _ ("Lighter boots: you run faster")
                                : _ ("You can run no faster"));
    case CAVE_EFFECT_FIRE_RATE:
      return g_strdup (gain > 0 ? _ ("A buttered barrel: you fire faster")
                                : _ ("You can fire no faster"));
    case CAVE_EFFECT_COIN:
      return g_strdup (_ ("A coin"));
    case CAVE_EFFECT_KEY:
      return g_strdup (_ ("A key"));
    case CAVE_EFFECT_TRAP_BOOTS:
      return g_strdup (gain > 0 ? _ ("Trap boots: spikes, darts and flames cannot hurt you")
                                : _ ("You have only two feet"));
    case CAVE_EFFECT_HELD:
      return cave_describe_definition (item);
    case CAVE_EFFECT_WEAPON_LEVEL:
      return g_strdup (gain > 0 ? _ ("A stronger cheese: your weapon goes up a level")
                                : _ ("Your weapon is as ripe as it gets"));
    }

  g_assert_not_reached ();
}

static char *
describe_harm (const CaveEvent *event)
{
  const char *message = _ (event->harm->message);

  /* Translators: what hurt the player, such as "A dart". */
  return event->harm->shows_damage
           ? g_strdup_printf (_ ("%s: −%.0f health"), message, event->amount)
           : g_strdup (message);
}

static char *
describe_chest (int coins)
{
  return coins > 0 ? g_strdup_printf (ngettext ("The chest holds %d coin",
                                                "The chest holds %d coins", (gulong) coins),
                                      coins)
                   : g_strdup (_ ("The chest creaks open"));
}

/* One item can complete several at once. */
static void
announce_combo (CaveMessages *self, const CaveCombo *combo)
{
  const CaveMessage *last = self->count > 0 ? self->lines : NULL;

  add (self, TOPIC_COMBO, CAVE_COLOUR_CHEESE,
       last != NULL && last->topic == TOPIC_COMBO && last->age == -READING_TIME &&
           last->about == self->about
         ? g_strconcat (last->text, " · ", cave_combo_title (combo), NULL)
         : g_strdup_printf (_ ("Combo: %s"), cave_combo_title (combo)));
}

void
cave_messages_tell (CaveMessages *self, const CaveEvent *event)
{
  switch (event->type)
    {
    case CAVE_EVENT_PICKUP_TAKEN:
      add (self, TOPIC_ITEMS + (int) event->item->effect, cave_item_colour (event->item),
           describe_pickup (event->item, event->amount));
      break;
    case CAVE_EVENT_COMBO:
      announce_combo (self, event->combo);
      break;
    case CAVE_EVENT_PLAYER_HURT:
      add (self, TOPIC_HARM, CAVE_COLOUR_HARM, describe_harm (event));
      break;
    case CAVE_EVENT_PLAYER_DIED:
      add (self, TOPIC_HARM, CAVE_COLOUR_HARM,
           event->harm->is_fatal ? describe_harm (event) : g_strdup (_ ("You have gone off")));
      break;
    case CAVE_EVENT_CHECKPOINT_REACHED:
      add (self, TOPIC_USE, CAVE_COLOUR_SAFE, g_strdup (_ ("Checkpoint")));
      break;
    case CAVE_EVENT_PLAYER_REVIVED:
      add (self, TOPIC_HARM, CAVE_COLOUR_SAFE, g_strdup (_ ("Back at the checkpoint")));
      break;
    case CAVE_EVENT_EXIT_OPENED:
      add (self, TOPIC_FLOOR, CAVE_COLOUR_CHEESE, g_strdup (_ ("The way down is open")));
      break;
    case CAVE_EVENT_WAVE_BEGAN:
      add (self, TOPIC_BATTLE, CAVE_COLOUR_PAPER, g_strdup (_ ("Here come more")));
      break;
    case CAVE_EVENT_GREW_RESTLESS:
      add (self, TOPIC_BATTLE, CAVE_COLOUR_HARM,
           g_strdup (event->amount > 1 ? _ ("More have caught your scent. Move on!")
                                       : _ ("You are starting to smell. Time to move on")));
      break;
    case CAVE_EVENT_PHASE_BEGAN:
      add (self, TOPIC_BATTLE, CAVE_COLOUR_PAPER,
           g_strdup_printf (_ ("%s is getting angry"), cave_definition_title (event->kind)));
      break;
    case CAVE_EVENT_ROOM_CLEARED:
      add (self, TOPIC_BATTLE, CAVE_COLOUR_CHEESE, g_strdup (_ ("Room cleared")));
      break;
    case CAVE_EVENT_DOOR_UNLOCKED:
      add (self, TOPIC_USE, CAVE_COLOUR_PAPER, g_strdup (_ ("The key turns")));
      break;
    case CAVE_EVENT_CHEST_OPENED:
      add (self, TOPIC_USE, CAVE_COLOUR_CHEESE, describe_chest ((int) event->amount));
      break;
    case CAVE_EVENT_SECRET_FOUND:
      add (self, TOPIC_USE, CAVE_COLOUR_CHEESE, g_strdup (_ ("You have found a secret")));
      break;
    case CAVE_EVENT_WEAPON_TAKEN:
      add (self, TOPIC_USE, CAVE_COLOUR_PAPER,
           g_strdup_printf (_ ("You take the %s"), cave_definition_title (event->weapon)));
      break;
    case CAVE_EVENT_PLAYER_LEFT:
      add (self, TOPIC_COMPANY, cave_player_colour (1), g_strdup (_ ("Player 2 has left")));
      break;
    default:
      break;
    }
}

static gboolean
is_personal (const CaveEvent *event)
{
  switch (event->type)
    {
    case CAVE_EVENT_PICKUP_TAKEN:
      return event->item->effect != CAVE_EFFECT_COIN && event->item->effect != CAVE_EFFECT_KEY;
    case CAVE_EVENT_COMBO:
    case CAVE_EVENT_WEAPON_TAKEN:
    case CAVE_EVENT_PLAYER_HURT:
    case CAVE_EVENT_PLAYER_DIED:
    case CAVE_EVENT_PLAYER_JOINED:
    case CAVE_EVENT_PLAYER_GOT_UP:
    case CAVE_EVENT_PLAYER_FLOATED:
      return event->player != NULL;
    default:
      return FALSE;
    }
}

void
cave_messages_tell_pair (CaveMessages *self, const CaveWorld *world, const CaveEvent *event)
{
  int number = is_personal (event) ? event->player->index + 1 : 0;
  CaveColour colour = cave_player_colour (number - 1);

  self->about = number;
  if (event->type == CAVE_EVENT_PLAYER_JOINED)
    add (self, TOPIC_COMPANY, colour, g_strdup (_ ("Player 2 has joined")));
  else if (event->type == CAVE_EVENT_PLAYER_FLOATED)
    add (self, TOPIC_COMPANY, colour, g_strdup_printf (_ ("Player %d floats over"), number));
  else if (event->type == CAVE_EVENT_PLAYER_GOT_UP)
    add (self, TOPIC_HARM, colour, g_strdup_printf (_ ("Player %d is back up"), number));
  else if (event->type == CAVE_EVENT_PLAYER_DIED && cave_world_is_anyone_up (world))
    add (self, TOPIC_HARM, colour, g_strdup_printf (_ ("Player %d is down"), number));
  else if (event->type == CAVE_EVENT_PLAYER_REVIVED && world->checkpoint == 0)
    add (self, TOPIC_HARM, CAVE_COLOUR_SAFE, g_strdup (_ ("Back at the start")));
  else
    cave_messages_tell (self, event);

  self->about = 0;
}

static const char *
describe_cue (const CaveWireCue *cue)
{
  const CaveObjectDrawing *drawing = cave_object_drawing (cue->object);
  const char *news = cue->is_on ? drawing->on_news : drawing->off_news;

  if (news != NULL)
    return _ (news);

  if (!cave_object_is (cue->object, CAVE_TRAIT_SWITCHED))
    return _ ("Something appears");

  return cue->is_on ? _ ("Something switches on") : _ ("Something switches off");
}

void
cave_messages_tell_of_cue (CaveMessages *self, const CaveWireCue *cue)
{
  add (self, TOPIC_WIRING, cue->is_on ? CAVE_COLOUR_POWER : CAVE_COLOUR_BRASS,
       g_strdup (describe_cue (cue)));
}

void
cave_messages_advance (CaveMessages *self, double seconds)
{
  for (int i = self->count - 1; i >= 0; i--)
    {
      self->lines[i].age += seconds;
      if (self->lines[i].age >= LIFE)
        remove_line (self, i);
    }
}

static CaveLabel
label_of (const CaveMessage *line, const CaveHudPainter *hud)
{
  return (
    CaveLabel){ line->text, cave_px (hud, line->topic == TOPIC_COMBO ? 24 : 17), line->colour, 0.5,
                hud->painter->camera.width -
                  cave_px (hud, 4 * CAVE_HUD_MARGIN + (line->about > 0 ? 2 * BADGE_ROOM : 0)) };
}

static CaveArea
place_lines (CaveMessages *self, const CaveHudPainter *hud, const CaveWorld *world, int top,
             int foot)
{
  CaveArea low = { 0 }, places[3];

  for (int i = 0; i < self->count; i++)
    {
      CaveLabel label = label_of (&self->lines[i], hud);
      CaveCell size = cave_labels_measure (hud->painter->labels, &label);

      low.width =
        MAX (low.width, size.x + (self->lines[i].about > 0 ? cave_px (hud, 2 * BADGE_ROOM) : 0));
      low.height += size.y - cave_px (hud, 2);
    }

  low.x = (hud->painter->camera.width - low.width) / 2;
  low.y = foot - cave_px (hud, 10) - low.height;
  places[0] = low;
  places[1] = (CaveArea){ low.x, top, low.width, low.height };
  places[2] = (CaveArea){ cave_px (hud, 2 * CAVE_HUD_MARGIN), top, low.width, low.height };
  return cave_choose_place (&self->choice, hud->painter, world, places, G_N_ELEMENTS (places),
                            NULL);
}

void
cave_messages_draw (CaveMessages *self, const CaveHudPainter *hud, const CaveWorld *world, int top,
                    int foot)
{
  CavePainter *painter = hud->painter;
  CaveArea box = { 0 };
  double alpha;

  if (self->count > 0)
    box = place_lines (self, hud, world, top, foot);
  else
    self->choice = (CavePlaceChoice){ 0 };

  alpha = cave_clearing_update (&self->clearing, painter, world, &box, 1);
  foot = box.y + box.height;

  for (int i = 0; i < self->count; i++)
    {
      CaveLabel label = label_of (&self->lines[i], hud);
      CaveCell size = cave_labels_measure (painter->labels, &label);
      double opacity = alpha * MIN ((LIFE - self->lines[i].age) / FADE, 1);
      CaveVec middle = { box.x + box.width / 2.0, foot - size.y / 2.0 };

      cave_labels_draw (painter->labels, painter->cr, &label, middle, opacity);
      if (self->lines[i].about > 0)
        cave_hud_draw_icon (hud, cave_badge_sprite (self->lines[i].about - 1, 0),
                            (int) middle.x - (size.x + cave_px (hud, BADGE_ROOM)) / 2,
                            (int) middle.y, opacity);

      foot -= size.y - cave_px (hud, 2);
    }
}
