#include "sim/motion/riding.h"
#include "sim/motion/sweep.h"
#include "sim/world-private.h"

#define SCATTER 0.4

/* The dead take only keys, which they may need when they come back. */
static gboolean
can_take (const CaveWorld *world, const CavePlayer *player, const CaveItem *item)
{
  return cave_player_is_up (world, player) || item->effect == CAVE_EFFECT_KEY;
}

/* With no room for it, it goes straight to the nearest player. */
void
cave_pickup_add (CaveWorld *world, const CaveItem *item, CaveVec position)
{
  CavePlayer *nearest = cave_world_pick_player (world, position);

  if (world->pickups.count < world->pickups.capacity)
    world->pickups.at[world->pickups.count++] =
      (CavePickup){ item, item->name, position, position,
                    .is_falling = world->tick > 0 && cave_floor_is_side_on (world->floor) };
  else if (can_take (world, nearest, item))
    cave_item_give (world, nearest, item, position);
}

/* `from` can be nearer a wall than this body may stand, and a sweep must start clear of it. */
CaveVec
cave_world_place_beside (const CaveWorld *world, CaveVec from, double radius, CaveVec step)
{
  CaveVec middle = cave_cell_centre (cave_cell_at (from));
  CaveVec place = cave_vec_add (middle, cave_vec_limit (cave_vec_sub (from, middle), 0.5 - radius));

  cave_sweep (world->terrain, CAVE_TILES_UNWALKABLE, radius, &place, step);
  return place;
}

static CaveVec
scatter (CaveWorld *world, CaveVec position)
{
  /* Two statements, since C leaves the order of arguments open. */
  double x = cave_random_range (&world->random, -SCATTER, SCATTER);
  double y = cave_random_range (&world->random, -SCATTER, SCATTER);

  return cave_world_place_beside (world, position, world->catalogue->rules->pickup_radius,
                                  cave_vec (x, y));
}

/* Returns by how much it rose. One that another item took past this limit stays as it is. */
static double
raise_to (double *figure, double value, double limit)
{
  double before = *figure;

  *figure = MAX (before, MIN (value, limit));
  return *figure - before;
}

static double
add_to_count (int *count, double amount, double limit)
{
  int before = *count;

  *count = (int) MAX (before, MIN (before + amount, limit));
  return *count - before;
}

/* Returns what was gained, which is 0 once a figure is at its limit. */
static double
upgrade (CavePlayer *player, CavePurse *purse, const CaveItem *item)
{
  CaveHero *hero = &player->hero;
  double before, *base;

  switch (item->effect)
    {
    case CAVE_EFFECT_HEAL:
      return raise_to (&hero->health, hero->health + floor (hero->max_health * item->amount + 1e-9),
                       hero->max_health);

    case CAVE_EFFECT_MAX_HEALTH:
      base = hero->base_health > 0 ? &hero->base_health : &hero->max_health;
      raise_to (base, *base + item->amount, CAVE_MOST_OF_ANYTHING);
      return item->amount;

    case CAVE_EFFECT_DAMAGE:
      return player->weapon->damage * raise_to (&hero->damage_bonus,
                                                hero->damage_bonus + item->amount,
                                                CAVE_MOST_OF_ANYTHING);

    case CAVE_EFFECT_SPEED:
      return raise_to (&hero->speed_factor, hero->speed_factor * item->amount,
                       cave_item_limit (item));

    case CAVE_EFFECT_FIRE_RATE:
      before = hero->cooldown_factor;
      hero->cooldown_factor = MIN (before, MAX (before * item->amount, cave_item_limit (item)));
      return before - hero->cooldown_factor;

    case CAVE_EFFECT_COIN:
      return add_to_count (&purse->coins, item->amount, CAVE_MOST_OF_ANYTHING);

    case CAVE_EFFECT_KEY:
      return add_to_count (&purse->keys, item->amount, CAVE_MOST_OF_ANYTHING);
    case CAVE_EFFECT_TRAP_BOOTS:
      return add_to_count (&hero->trap_boots, 1, TRUE);
    case CAVE_EFFECT_WEAPON_LEVEL:
      return add_to_count (&hero->weapon_level, item->amount, cave_item_limit (item));
    default:
      g_assert_not_reached ();
    }
}

/* Coins and keys come by the thousand, and change the stats only through a counter. */
static double
apply (const CaveWorld *world, CavePlayer *player, CavePurse *purse, const CaveItem *item)
{
  double gain;

  if (item->effect == CAVE_EFFECT_HELD)
    return cave_player_hold (world, player, item);

  gain = upgrade (player, purse, item);
  if (item->effect != CAVE_EFFECT_COIN && item->effect != CAVE_EFFECT_KEY)
    cave_player_refresh (world, player);
  if (item->effect == CAVE_EFFECT_MAX_HEALTH)
    player->hero.health = player->hero.max_health;

  return gain;
}

void
cave_traveller_give (CaveTraveller *self, CavePurse *purse, const CaveCatalogue *catalogue,
                     const CaveItem *item)
{
  CavePlayer player = { .hero = self->hero };

  cave_player_look_up (&player, catalogue, &(CaveSurroundings){ *purse });
  if (item->effect == CAVE_EFFECT_HELD)
    cave_hero_hold (&player.hero, item->name);
  else
    upgrade (&player, purse, item);

  cave_player_look_up (&player, catalogue, &(CaveSurroundings){ *purse });
  self->hero = player.hero;
  self->hero.health = self->hero.max_health;
}

void
cave_player_preview_item (const CaveWorld *world, const CavePlayer *player, const CaveItem *item,
                          CaveStats stats)
{
  CavePlayer trial = *player;
  CavePurse purse = world->purse;
  CaveSurroundings surroundings;

  apply (world, &trial, &purse, item);
  surroundings = cave_player_surroundings (world, &trial);
  surroundings.purse = purse;
  cave_player_work_out_stats (&trial, &surroundings, stats);
}

gboolean
cave_item_is_useful (const CaveWorld *world, const CavePlayer *player, const CaveItem *item)
{
  CavePlayer trial;
  CavePurse purse = world->purse;

  if (item->effect == CAVE_EFFECT_HELD)
    return cave_hero_has_room_for (&player->hero, item->name);

  /* The bot asks this of every pickup, and the build is most of a player's size. */
  memcpy (&trial.hero, &player->hero, offsetof (CaveHero, build));
  trial.weapon = player->weapon;
  return upgrade (&trial, &purse, item) > 0;
}

void
cave_item_give (CaveWorld *world, CavePlayer *player, const CaveItem *item, CaveVec from)
{
  double gain = apply (world, player, &world->purse, item);

  cave_world_emit (world, (CaveEvent){ CAVE_EVENT_PICKUP_TAKEN, from, .amount = gain, .item = item,
                                       .player = player });
  cave_player_notify (world, player, CAVE_ON_PICKUP, cave_vec (0, 0));

  if (item->effect == CAVE_EFFECT_HELD && cave_hero_count_item (&player->hero, item->name) == 1)
    cave_player_announce_combos (world, player, item->name);
}

static void
drop (CaveWorld *world, const CaveItem *item, CaveVec position, gboolean is_scattered)
{
  /* With no room for it or for word of it, its place is of no account. A great crowd that dies at
   * once may drop millions. */
  if (world->pickups.count == world->pickups.capacity &&
      !cave_world_has_room_for (world, CAVE_EVENT_PICKUP_TAKEN))
    {
      CavePlayer *nearest = cave_world_pick_player (world, position);

      cave_random_skip (&world->random, is_scattered ? 2 : 0);
      if (can_take (world, nearest, item))
        apply (world, nearest, &world->purse, item);
      return;
    }

  position = is_scattered ? scatter (world, position) : position;
  cave_pickup_add (world, item, position);
  cave_world_emit (world, (CaveEvent){ CAVE_EVENT_PICKUP_APPEARED, position, .item = item });
}

int
cave_pickups_drop (CaveWorld *world, const char *table, CaveVec position, int most)
{
  CaveLootRoll roll = { world->loot, &world->random, world->ledger };
  CaveDrops drops;

  cave_loot_roll (&roll, table, &drops);
  drops.count = MIN (drops.count, most);

  for (int i = 0; i < drops.count; i++)
    if (drops.at[i].weapon != NULL || cave_item_is_bargain (drops.at[i].item))
      cave_ware_drop (world, drops.at[i], position);
    else
      drop (world, drops.at[i].item, position, drops.count > 1);

  return drops.count;
}

void
cave_pickup_take (CaveWorld *world, CavePlayer *player, int index)
{
  CavePickup *pickup = &world->pickups.at[index];

  cave_world_signal (world, pickup->object, TRUE);
  cave_item_give (world, player, pickup->item, pickup->position);
  *pickup = world->pickups.at[--world->pickups.count];
}

/* What would be lost in lava or a pit comes to a player instead: it may be the only key. */
void
cave_pickup_fall (const CaveWorld *world, CavePickup *pickup)
{
  CavePhysics physics = cave_world_physics (world);

  pickup->previous = pickup->position;
  pickup->fall_speed = cave_physics_fall (&physics, pickup->fall_speed, 1);

  if (cave_physics_ride (&physics, 0, world->catalogue->rules->pickup_radius, &pickup->position,
                         cave_vec (0, pickup->fall_speed * CAVE_TICK_SECONDS))
        .y)
    pickup->fall_speed = 0;

  pickup->is_drawn = cave_physics_is_deadly (&physics, pickup->position);
}

void
cave_step_pickups (CaveWorld *world)
{
  const CaveRules *rules = world->catalogue->rules;

  for (int i = world->pickups.count - 1; i >= 0; i--)
    {
      CavePickup *pickup = &world->pickups.at[i];
      CavePlayer *player = cave_world_pick_player (world, pickup->position);

      if (pickup->is_drawn)
        {
          pickup->previous = pickup->position;
          pickup->position =
            cave_vec_add (pickup->position,
                          cave_vec_limit (cave_vec_sub (player->body.position, pickup->position),
                                          rules->coin_speed * CAVE_TICK_SECONDS));
        }
      else if (pickup->is_falling)
        cave_pickup_fall (world, pickup);

      if (cave_vec_within (pickup->position, player->body.position,
                           cave_player_pickup_reach (world, player)))
        cave_pickup_take (world, player, i);
    }
}
