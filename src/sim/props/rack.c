/* A rack swaps its weapon for the player's. */

#include "sim/world-private.h"

static gboolean
is_usable (const CaveProp *rack, const CavePlayer *player)
{
  return rack->holds != player->hero.weapon;
}

static void
swap (CaveWorld *world, CaveProp *rack, CavePlayer *player)
{
  const char *taken = rack->holds;

  rack->holds = player->hero.weapon;
  cave_player_replace_weapon (world, player, taken);
  cave_world_emit (world,
                   (CaveEvent){ CAVE_EVENT_WEAPON_TAKEN, cave_cell_centre (rack->object->cell),
                                .weapon = player->weapon, .player = player });
  cave_player_announce_combos (world, player, taken);
}

static const CaveUsage usage = {
  .allowance = 0.25, .is_trade = TRUE, .is_usable = is_usable, .use = swap
};

const CavePropClass cave_rack_prop_class = {
  .deed = CAVE_DEED_USE,
  .has_state = TRUE,
  .holds = &cave_weapon_schema,
  .is_never_empty = TRUE,
  .usage = &usage,
};
