#include "sim/sweep.h"
#include "sim/world-private.h"

#define SCATTER 0.4

void
cave_pickup_add (CaveWorld *world, const CaveItem *item, CaveVec position)
{
  if (world->pickups.count < world->pickups.capacity)
    world->pickups.at[world->pickups.count++] = (CavePickup){ item, item->name, position };
}

/* A small enemy can die nearer a wall than a pickup may lie, and a sweep must start clear of it. */
static CaveVec
scatter (CaveWorld *world, CaveVec position)
{
  double radius = world->catalogue->rules->pickup_radius;
  CaveVec middle = cave_cell_centre (cave_cell_at (position));
  CaveVec place =
    cave_vec_add (middle, cave_vec_limit (cave_vec_sub (position, middle), 0.5 - radius));
  /* Two statements, since C leaves the order of arguments open. */
  double x = cave_random_range (&world->random, -SCATTER, SCATTER);
  double y = cave_random_range (&world->random, -SCATTER, SCATTER);

  cave_sweep (world->floor->tiles, CAVE_TILES_UNWALKABLE, radius, &place, cave_vec (x, y));
  return place;
}

int
cave_pickups_drop (CaveWorld *world, const char *table, CaveVec position, int most)
{
  CaveLootRoll roll = { world->catalogue, &world->random, world->ledger, world->floor->depth };
  CaveDrops drops;

  cave_loot_roll (&roll, table, &drops);
  drops.count = MIN (drops.count, most);

  for (int i = 0; i < drops.count; i++)
    {
      CaveVec place = drops.count > 1 ? scatter (world, position) : position;

      cave_pickup_add (world, drops.items[i], place);
      cave_world_emit (world,
                       (CaveEvent){ CAVE_EVENT_PICKUP_APPEARED, place, .item = drops.items[i] });
    }

  return drops.count;
}

/* Sets a figure, and returns by how much it rose. */
static double
raise_to (double *figure, double value, double limit)
{
  double before = *figure;

  *figure = MIN (value, limit);
  return *figure - before;
}

static double
add_to_count (int *count, double amount)
{
  *count = MIN (*count + (int) amount, CAVE_MOST_OF_ANYTHING);
  return amount;
}

/* Returns what was gained, which is 0 once a figure is at its limit. */
static double
apply (CaveWorld *world, const CaveItem *item)
{
  CaveHero *hero = &world->hero;
  double before;

  switch (item->effect)
    {
    case CAVE_EFFECT_HEAL:
      return raise_to (&hero->health, hero->health + floor (hero->max_health * item->amount + 1e-9),
                       hero->max_health);

    case CAVE_EFFECT_MAX_HEALTH:
      raise_to (&hero->max_health, hero->max_health + item->amount, CAVE_MOST_OF_ANYTHING);
      hero->health = hero->max_health;
      return item->amount;

    case CAVE_EFFECT_DAMAGE:
      return world->weapon->damage * raise_to (&hero->damage_bonus,
                                               hero->damage_bonus + item->amount,
                                               CAVE_MOST_OF_ANYTHING);

    case CAVE_EFFECT_SPEED:
      return raise_to (&hero->speed_factor, hero->speed_factor * item->amount, item->limit);

    case CAVE_EFFECT_FIRE_RATE:
      before = hero->cooldown_factor;
      hero->cooldown_factor = MAX (before * item->amount, item->limit);
      return before - hero->cooldown_factor;

    case CAVE_EFFECT_COIN:
      return add_to_count (&hero->coins, item->amount);

    case CAVE_EFFECT_KEY:
      return add_to_count (&hero->keys, item->amount);
    }

  g_assert_not_reached ();
}

void
cave_step_pickups (CaveWorld *world)
{
  double reach = world->character->radius + world->catalogue->rules->pickup_radius;

  for (int i = world->pickups.count - 1; i >= 0; i--)
    {
      CavePickup pickup = world->pickups.at[i];

      if (!cave_vec_within (pickup.position, world->player.position, reach))
        continue;

      world->pickups.at[i] = world->pickups.at[--world->pickups.count];
      cave_world_emit (world,
                       (CaveEvent){ CAVE_EVENT_PICKUP_TAKEN, pickup.position,
                                    .amount = apply (world, pickup.item), .item = pickup.item });
    }
}
