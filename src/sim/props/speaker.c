/* A speaker says a page at each press of Use, until it has no more or is left alone. */

#include "sim/props/speaker.h"

#include "dungeon/objects/speaker.h"
#include "sim/world-private.h"

/* In tiles. It can be heard from further off than it can be spoken to. */
#define ALLOWANCE 0.6
#define EARSHOT 2.75
/* It gives way to a locked door that it stands in front of. */
#define MODESTY (ALLOWANCE + 0.35)

static gboolean
holds (const CaveWorld *world, const CavePage *page)
{
  gboolean are_all_on = TRUE;

  for (char **id = page->when; id != NULL && *id != NULL && are_all_on; id++)
    are_all_on = cave_world_id_is_on (world, *id);

  return !cave_page_is_blank (page) && (page->when == NULL || are_all_on != page->invert);
}

/* The number of the first page after that one which holds; or 0. */
static int
find_next_page (const CaveWorld *world, const CaveObject *speaker, int number)
{
  for (; number < (int) speaker->pages->len; number++)
    if (holds (world, speaker->pages->pdata[number]))
      return number + 1;

  return 0;
}

const CavePage *
cave_talker_page (const CaveProp *speaker)
{
  const GPtrArray *pages = speaker->object->pages;

  /* A save may name any page. */
  if (speaker->progress == 0 || speaker->progress > (int) pages->len ||
      cave_page_is_blank (pages->pdata[speaker->progress - 1]))
    return NULL;

  return pages->pdata[speaker->progress - 1];
}

int
cave_talker_count_pages_left (const CaveWorld *world, const CaveProp *speaker)
{
  int count = 0;

  for (int number = find_next_page (world, speaker->object, speaker->progress); number > 0;
       number = find_next_page (world, speaker->object, number))
    count++;

  return count;
}

static gboolean
is_talking (const CaveProp *prop)
{
  return prop->object->type == CAVE_OBJECT_SPEAKER && cave_talker_page (prop) != NULL;
}

static double
distance_to (const CaveProp *speaker, const CavePlayer *player)
{
  return cave_vec_length (
    cave_vec_sub (cave_cell_centre (speaker->object->cell), player->body.position));
}

static gboolean
hears (const CavePlayer *player, const CaveProp *speaker)
{
  return !cave_player_is_down (player) && distance_to (speaker, player) <= EARSHOT;
}

const CaveProp *
cave_player_find_talker (const CaveWorld *world, const CavePlayer *player)
{
  CaveNearby nearby = cave_nearby (world->prop_buckets, player->body.position, EARSHOT);
  const CaveProp *nearest = NULL;
  int index;

  while (cave_nearby_next (&nearby, &index))
    {
      const CaveProp *prop = &world->props.at[index];

      if (is_talking (prop) && hears (player, prop) &&
          (nearest == NULL || distance_to (prop, player) < distance_to (nearest, player)))
        nearest = prop;
    }

  return nearest;
}

static void
fall_silent (CaveProp *speaker)
{
  speaker->progress = speaker->rolls = 0;
}

static void
talk (CaveWorld *world, CaveProp *speaker, CavePlayer *player)
{
  /* This comes before its own signal goes on, so that a page can be for the first meeting. */
  int number = find_next_page (world, speaker->object, speaker->progress);
  int said = MIN (speaker->rolls, CAVE_MOST_PAGES);

  if (number > 0 || !is_talking (speaker))
    cave_world_emit (world,
                     (CaveEvent){ CAVE_EVENT_SPOKE, cave_cell_centre (speaker->object->cell),
                                  .amount = number, .object = speaker->object, .player = player });

  for (CaveProp *prop = world->props.at; prop < world->props.at + world->props.count; prop++)
    if (is_talking (prop) && hears (player, prop))
      fall_silent (prop);

  speaker->progress = number;
  speaker->rolls = number > 0 ? said + 1 : 0;
  speaker->changed_at = world->tick;
  if (speaker->used_at == 0)
    cave_prop_use_up (world, speaker);
}

static void
end_unheard_talks (CaveWorld *world)
{
  for (CaveProp *prop = world->props.at; prop < world->props.at + world->props.count; prop++)
    if (is_talking (prop) &&
        !hears (cave_world_nearest_player (world, cave_cell_centre (prop->object->cell)), prop))
      fall_silent (prop);
}

static gboolean
is_usable (const CaveProp *speaker, const CavePlayer *player)
{
  return TRUE;
}

static const CaveUsage usage = {
  .allowance = ALLOWANCE, .modesty = MODESTY, .is_trade = TRUE, .is_usable = is_usable, .use = talk
};

const CavePropClass cave_speaker_prop_class = {
  .deed = CAVE_DEED_USE,
  .has_state = TRUE,
  .usage = &usage,
  .step_after_players = end_unheard_talks,
};
