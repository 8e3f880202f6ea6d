#include "render/messages.h"

#include <glib/gi18n.h>

#include "render/palette.h"

#define LIFE 3.0
#define FADE 0.5

enum
{
  TOPIC_FLOOR,
  TOPIC_HARM,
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
    if (self->lines[i].topic == topic)
      remove_line (self, i);
  if (self->count == CAVE_MOST_MESSAGES)
    remove_line (self, self->count - 1);

  for (int i = self->count++; i > 0; i--)
    self->lines[i] = self->lines[i - 1];
  self->lines[0] = (CaveMessage){ text, colour, 0, topic };
}

void
cave_messages_say (CaveMessages *self, char *text)
{
  add (self, TOPIC_FLOOR, CAVE_COLOUR_PAPER, text);
}

static char *
describe_pickup (CaveEffect effect, double gain)
{
  switch (effect)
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
    }

  g_assert_not_reached ();
}

void
cave_messages_tell (CaveMessages *self, const CaveEvent *event)
{
  if (event->type == CAVE_EVENT_PICKUP_TAKEN)
    add (self, TOPIC_ITEMS + (int) event->item->effect, cave_item_colour (event->item),
         describe_pickup (event->item->effect, event->amount));
  else if (event->type == CAVE_EVENT_PLAYER_HURT && event->kind != NULL)
    add (self, TOPIC_HARM, CAVE_COLOUR_HARM,
         g_strdup_printf (_ ("Bitten: −%.0f health"), event->amount));
  else if (event->type == CAVE_EVENT_PLAYER_HURT)
    add (self, TOPIC_HARM, CAVE_COLOUR_HARM, g_strdup (_ ("That hurts. Get off it!")));
  else if (event->type == CAVE_EVENT_PLAYER_DIED)
    add (self, TOPIC_HARM, CAVE_COLOUR_HARM, g_strdup (_ ("You have gone off")));
  else if (event->type == CAVE_EVENT_EXIT_OPENED)
    add (self, TOPIC_FLOOR, CAVE_COLOUR_CHEESE, g_strdup (_ ("The way down is open")));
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

void
cave_messages_draw (const CaveMessages *self, CaveStage *stage, double unit)
{
  for (int i = 0; i < self->count; i++)
    {
      const CaveMessage *line = &self->lines[i];

      cave_labels_draw (
        stage->labels, stage->cr, &(CaveLabel){ line->text, (int) (17 * unit), line->colour, 0.5 },
        cave_vec (stage->camera.width / 2.0, stage->camera.height - (68 + 25 * i) * unit),
        MIN ((LIFE - line->age) / FADE, 1));
    }
}
