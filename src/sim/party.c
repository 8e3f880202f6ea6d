#include "sim/party.h"

CaveArrival
cave_arrival_new (const CaveCharacter *character, const CaveWeapon *weapon)
{
  CaveArrival self = { 0 };

  cave_arrival_add (&self, character, weapon);
  return self;
}

void
cave_arrival_add (CaveArrival *self, const CaveCharacter *character, const CaveWeapon *weapon)
{
  CaveHero hero = {
    .character = character->name,
    .weapon = weapon->name,
    .weapon_level = 1,
    .health = character->health,
    .max_health = character->health,
    .speed_factor = 1,
    .cooldown_factor = 1,
  };

  g_return_if_fail (self->players.count < CAVE_MOST_PLAYERS);

  self->players.at[self->players.count++] = (CaveTraveller){ hero, cave_vec (1, 0) };
}
