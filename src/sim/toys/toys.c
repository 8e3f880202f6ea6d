/* Joins a world to its toys. A toy's prop is what is saved, and the toy itself is kept alike for
 * the code in motion/, which knows no props. */

#include "sim/world-private.h"

static void
copy_from_prop (CaveWorld *world, int index)
{
  const CaveProp *prop = world->toy_props[index];

  world->toys->at[index].state = (CaveToyState){ prop->is_active, prop->progress, prop->used_at };
}

void
cave_world_init_toys (CaveWorld *world)
{
  CaveProp *prop = world->props.at;

  world->toys = cave_toys_new (world->floor);
  if (world->toys == NULL)
    return;

  world->toy_props = g_new (CaveProp *, (gsize) world->toys->count);
  for (int i = 0; i < world->toys->count; i++)
    {
      while (prop->object != world->toys->at[i].object)
        prop++;

      prop->is_active = cave_object_works (world, prop->object);
      world->toy_props[i] = prop;
      copy_from_prop (world, i);
    }
}

void
cave_world_clear_toys (CaveWorld *world)
{
  g_clear_pointer (&world->toys, cave_toys_free);
  g_free (world->toy_props);
}

void
cave_world_restore_toys (CaveWorld *world)
{
  if (world->toys == NULL)
    return;

  world->toys->now = world->tick;
  for (int i = 0; i < world->toys->count; i++)
    copy_from_prop (world, i);
}

void
cave_player_set_off_toys (CaveWorld *world, CavePlayer *player)
{
  CaveForesight *foresight = &player->body.foresight;

  for (int i = 0; i < foresight->n_uses; i++)
    {
      CaveProp *prop = world->toy_props[foresight->uses[i].toy];

      prop->used_at = world->tick;
      copy_from_prop (world, foresight->uses[i].toy);
      if (cave_prop_class (prop->object)->set_off != NULL)
        cave_prop_class (prop->object)->set_off (world, prop, player);
    }

  *foresight = (CaveForesight){ 0 };
}

/* Pickups rest while everyone is down, but one on a platform must not be left behind. */
static void
keep_loot_riding (CaveWorld *world)
{
  for (int i = 0; i < world->pickups.count; i++)
    if (world->pickups.at[i].is_falling && !world->pickups.at[i].is_drawn)
      cave_pickup_fall (world, &world->pickups.at[i]);
}

/* The clocks move last, so that within a tick and between two, the next step is the one to come. */
void
cave_step_toys (CaveWorld *world)
{
  if (!cave_world_is_anyone_up (world))
    keep_loot_riding (world);

  for (int i = 0; i < world->toys->count; i++)
    {
      CaveProp *prop = world->toy_props[i];

      prop->progress = cave_toy_clock (&world->toys->at[i], 1);
      if (cave_prop_class (prop->object)->give_way != NULL && prop->used_at > 0 &&
          world->tick - prop->used_at == CAVE_CRUMBLING_TICKS)
        cave_prop_class (prop->object)->give_way (world, prop);
    }

  cave_world_restore_toys (world);
}

static gboolean
follow_power (CaveWorld *world, CaveProp *prop, gboolean has_power)
{
  const CaveToy *toy;

  if (prop->is_active == has_power || world->toys == NULL)
    return TRUE;

  prop->is_active = has_power;
  prop->changed_at = world->tick;
  toy = cave_toys_find (world->toys, prop->object);
  if (toy != NULL)
    copy_from_prop (world, (int) (toy - world->toys->at));

  return TRUE;
}

static void
announce (CaveWorld *world, CaveEventType type, const CaveObject *object, const CavePlayer *player)
{
  cave_world_emit (world, (CaveEvent){ type, cave_area_centre (cave_object_area (object)),
                                       .object = object, .player = player });
}

static void
crumble (CaveWorld *world, const CaveProp *prop)
{
  announce (world, CAVE_EVENT_CRUMBLED, prop->object, NULL);
}

static void
spring (CaveWorld *world, const CaveProp *prop, const CavePlayer *player)
{
  announce (world, CAVE_EVENT_SPRUNG, prop->object, player);
}

static void
refill (CaveWorld *world, const CaveProp *prop, const CavePlayer *player)
{
  announce (world, CAVE_EVENT_REFILLED, prop->object, player);
}

#define A_TOY .has_state = TRUE, .follow_power = follow_power

const CavePropClass cave_mover_prop_class = { A_TOY };
const CavePropClass cave_crumble_prop_class = { A_TOY, .give_way = crumble };
const CavePropClass cave_conveyor_prop_class = { A_TOY };
const CavePropClass cave_spring_prop_class = { A_TOY, .set_off = spring };
const CavePropClass cave_refill_prop_class = { A_TOY, .set_off = refill };
