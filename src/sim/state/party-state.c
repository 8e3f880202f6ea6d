#include "sim/state/party-state.h"

#include <glib/gi18n.h>

#include "base/schema/schema-json.h"
#include "sim/state/build-state.h"
#include "sim/state/state-fields.h"
#include "sim/world-private.h"

#define SECOND_KEY "second"
#define SECOND_SINCE 2

G_STATIC_ASSERT (CAVE_MOST_PLAYERS == 2);

/* A player as files hold one. What all share, the purses and the paths, goes with the first. */
typedef struct
{
  CaveStoredHero hero, arrival_hero;
  CaveBody body;
  CavePathsState paths;
  CaveTraveller arrival;
  CavePairing pair;
} Stored;

typedef struct
{
  const char *key;
  const CaveSchema *schema;
  gsize offset;
  gboolean is_shared;
  gboolean is_arrival; /* It matters only to a floor that starts anew. */
  gboolean is_of_a_pair;
} Part;

/* In the order in which they are hashed. */
static const Part parts[] = {
  { "hero", &cave_hero_schema, offsetof (Stored, hero) },
  { "player", &cave_body_schema, offsetof (Stored, body) },
  { "paths", &cave_paths_schema, offsetof (Stored, paths), .is_shared = TRUE },
  { "arrival", &cave_arrival_schema, offsetof (Stored, arrival), .is_arrival = TRUE },
  { "arrival_hero", &cave_hero_schema, offsetof (Stored, arrival_hero), .is_arrival = TRUE },
  { "pair", &cave_pairing_schema, offsetof (Stored, pair), .is_of_a_pair = TRUE },
};

static const Part absent_part = { CAVE_ABSENT_KEY, &cave_hero_schema, offsetof (Stored, hero) };

static gboolean
has_part (const CaveWorld *world, const CavePlayer *player, const Part *part)
{
  return (!part->is_shared || player->index == 0) &&
         (!part->is_of_a_pair || world->players.count > 1) &&
         (!part->is_arrival || world->floor->reroll_on_load);
}

/* NULL unless the part is a hero. */
static CaveBuild *
find_build (Stored *stored, const Part *part)
{
  return part->schema == &cave_hero_schema
           ? &G_STRUCT_MEMBER (CaveStoredHero, stored, part->offset).hero.build
           : NULL;
}

static Stored
store (const CaveWorld *world, const CavePlayer *player)
{
  const CaveTraveller *arrival = &world->arrival.players.at[player->index];
  Stored stored = {
    { player->hero }, { arrival->hero }, player->body, .arrival = *arrival, .pair = player->pair
  };

  if (player->index == 0)
    {
      stored.hero.purse = world->purse;
      stored.arrival_hero.purse = world->arrival.purse;
      stored.paths = world->paths.state;
    }

  return stored;
}

static void
restore (CaveWorld *world, CavePlayer *player, const Stored *stored)
{
  player->hero = stored->hero.hero;
  player->pair = stored->pair;
  player->body = stored->body;
  player->body.previous = player->body.position;
  world->arrival.players.at[player->index] =
    (CaveTraveller){ stored->arrival_hero.hero, stored->arrival.aim };

  if (player->index == 0)
    {
      world->purse = stored->hero.purse;
      world->arrival.purse = stored->arrival_hero.purse;
      world->paths.state = stored->paths;
    }
}

static void
write_part (CaveWriter *writer, const Part *part, Stored *stored)
{
  cave_writer_begin_object (writer, part->key, part->schema->layout);
  cave_fields_write (writer, part->schema, G_STRUCT_MEMBER_P (stored, part->offset));
  if (find_build (stored, part) != NULL)
    cave_build_write (writer, find_build (stored, part));
  cave_writer_end_object (writer);
}

static guint64
hash_part (guint64 hash, const Part *part, Stored *stored)
{
  hash = cave_fields_hash (hash, part->schema, G_STRUCT_MEMBER_P (stored, part->offset));
  return find_build (stored, part) != NULL ? cave_build_hash (hash, find_build (stored, part))
                                           : hash;
}

static void
write_parts (CaveWriter *writer, const CaveWorld *world, const CavePlayer *player)
{
  Stored stored = store (world, player);

  for (const Part *part = parts; part < parts + G_N_ELEMENTS (parts); part++)
    if (has_part (world, player, part))
      write_part (writer, part, &stored);

  cave_pets_write (writer, player);
}

void
cave_party_write (CaveWriter *writer, const CaveWorld *world)
{
  write_parts (writer, world, &world->players.at[0]);

  if (world->players.count > 1)
    {
      cave_writer_begin_object (writer, SECOND_KEY, CAVE_LAYOUT_BLOCK);
      cave_fields_write (writer, &cave_player_schema, &world->players.at[1]);
      write_parts (writer, world, &world->players.at[1]);
      cave_writer_end_object (writer);
    }
}

guint64
cave_party_hash (guint64 hash, const CaveWorld *world)
{
  CAVE_FOREACH_PLAYER (player, world)
    {
      Stored stored = store (world, player);

      if (player->index > 0)
        hash = cave_fields_hash (hash, &cave_player_schema, player);

      for (const Part *part = parts; part < parts + G_N_ELEMENTS (parts); part++)
        if (has_part (world, player, part))
          hash = hash_part (hash, part, &stored);

      hash = cave_pets_hash (hash, player);
    }

  return hash;
}

static gboolean
read_part (CaveReader *reader, JsonObject *parent, const Part *part, Stored *stored)
{
  gsize mark = cave_reader_enter_key (reader, part->key);
  JsonObject *object = cave_reader_object (reader, cave_json_member (parent, part->key));

  if (object == NULL ||
      !cave_fields_read (reader, part->schema, object, G_STRUCT_MEMBER_P (stored, part->offset)))
    return FALSE;

  if (find_build (stored, part) != NULL &&
      !cave_build_read (reader, object, find_build (stored, part)))
    return FALSE;

  cave_reader_leave (reader, mark);
  return TRUE;
}

static gboolean
is_within_limits (const GPtrArray *items, const CaveHero *hero)
{
  double fastest = 1, shortest = 1;

  for (guint i = 0; i < items->len; i++)
    {
      const CaveItem *item = items->pdata[i];

      if (item->effect == CAVE_EFFECT_SPEED)
        fastest = MAX (fastest, cave_item_limit (item));
      else if (item->effect == CAVE_EFFECT_FIRE_RATE)
        shortest = MIN (shortest, cave_item_limit (item));
    }

  return hero->speed_factor <= fastest && hero->cooldown_factor >= shortest;
}

static gboolean
check_name (CaveReader *reader, const GPtrArray *map, const char *name)
{
  return cave_map_find (map, name) != NULL ||
         cave_reader_fail (reader, _ ("nothing is called “%s”"), name);
}

static gboolean
refuse_health (CaveReader *reader)
{
  return cave_reader_fail (reader, _ ("the player’s health is impossible"));
}

static gboolean
check_hero (CaveReader *reader, const CaveCatalogue *catalogue, const CaveHero *hero)
{
  if (!check_name (reader, catalogue->characters, hero->character) ||
      !check_name (reader, catalogue->weapons, hero->weapon) ||
      (hero->spare_weapon != NULL &&
       !check_name (reader, catalogue->weapons, hero->spare_weapon)) ||
      !cave_build_check (reader, catalogue, &hero->build))
    return FALSE;

  if (!is_within_limits (catalogue->items, hero))
    return cave_reader_fail (reader, _ ("the player has more than any upgrade gives"));

  return hero->health <= hero->max_health || refuse_health (reader);
}

static gboolean
check_place (CaveReader *reader, const CaveWorld *world, CaveCell cell)
{
  gboolean is_in_pit =
    cave_grid_contains (world->terrain, cell) && !cave_grid_contains (world->floor->tiles, cell);
  /* Which walls stand is not known until the props are read. */
  gboolean may_have_opened =
    world->retiling.painted != NULL && cave_grid_contains (world->floor->tiles, cell);

  return is_in_pit || may_have_opened || !cave_floor_is_solid (world->floor, cell) ||
         cave_reader_fail (reader, _ ("the player is inside a wall"));
}

static gboolean
read_player (CaveReader *reader, JsonObject *object, CaveWorld *world, CavePlayer *player)
{
  /* Fields that are newer than the file stay as in a new world. */
  Stored stored = store (world, player);

  for (const Part *part = parts; part < parts + G_N_ELEMENTS (parts); part++)
    if (has_part (world, player, part) && !read_part (reader, object, part, &stored))
      return FALSE;

  /* The arrival is not stored, but the bot counts revivals from it. */
  if (!world->floor->reroll_on_load)
    stored.arrival_hero = stored.hero;

  if (!check_hero (reader, world->catalogue, &stored.hero.hero) ||
      !check_hero (reader, world->catalogue, &stored.arrival_hero.hero) ||
      !check_place (reader, world, cave_cell_at (stored.body.position)) ||
      !cave_pets_read (reader, object, player))
    return FALSE;

  restore (world, player, &stored);
  return player->revival_left == 0 || cave_player_is_down (player) || refuse_health (reader);
}

static gboolean
read_second (CaveReader *reader, JsonNode *node, CaveWorld *world)
{
  gsize mark = cave_reader_enter_key (reader, SECOND_KEY);
  JsonObject *object = cave_reader_object (reader, node);
  CavePlayer *player = &world->players.at[1];

  player->index = 1;
  if (object == NULL || !cave_fields_read (reader, &cave_player_schema, object, player) ||
      !read_player (reader, object, world, player))
    return FALSE;

  cave_reader_leave (reader, mark);
  return TRUE;
}

/* A floor is lost once nobody is up or will be. It can start anew only with someone up. */
static gboolean
does_health_fit_status (const CaveWorld *world)
{
  gboolean has_survivor = FALSE, arrived_alive = !world->floor->reroll_on_load;

  CAVE_FOREACH_PLAYER (player, world)
    {
      has_survivor |= !cave_player_is_down (player) || player->revival_left > 0;
      arrived_alive |= world->arrival.players.at[player->index].hero.health > 0;
    }

  return world->status == CAVE_WORLD_DEAD ? !has_survivor : has_survivor && arrived_alive;
}

gboolean
cave_party_read (CaveReader *reader, JsonObject *object, CaveWorld *world)
{
  JsonNode *second = reader->version >= SECOND_SINCE ? cave_json_member (object, SECOND_KEY) : NULL;

  world->players.count = world->arrival.players.count = second != NULL ? 2 : 1;
  return read_player (reader, object, world, &world->players.at[0]) &&
         (second == NULL || read_second (reader, second, world)) &&
         (does_health_fit_status (world) || refuse_health (reader));
}

void
cave_absent_hero_write (CaveWriter *writer, const CaveHero *hero)
{
  if (hero->character != NULL)
    write_part (writer, &absent_part, &(Stored){ { *hero } });
}

guint64
cave_absent_hero_hash (guint64 hash, const CaveHero *hero)
{
  return hero->character != NULL ? hash_part (hash, &absent_part, &(Stored){ { *hero } }) : hash;
}

gboolean
cave_absent_hero_read (CaveReader *reader, JsonObject *object, const CaveCatalogue *catalogue,
                       CaveHero *hero)
{
  Stored stored = { 0 };

  if (reader->version >= SECOND_SINCE && cave_json_member (object, absent_part.key) != NULL &&
      (!read_part (reader, object, &absent_part, &stored) ||
       !check_hero (reader, catalogue, &stored.hero.hero)))
    return FALSE;

  *hero = stored.hero.hero;
  return TRUE;
}
