#include "sim/party.h"

CaveTraveller
cave_traveller_new (const CaveCharacter *character, const CaveWeapon *weapon)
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

  return (CaveTraveller){ hero, cave_vec (1, 0) };
}

CaveTraveller
cave_traveller_rested (CaveTraveller self)
{
  if (self.hero.health == 0)
    self.hero.health = CAVE_HEALTH_ON_GETTING_UP * self.hero.max_health;

  return self;
}

CaveArrival
cave_arrival_new (const CaveCharacter *character, const CaveWeapon *weapon)
{
  return (CaveArrival){ .players = { { cave_traveller_new (character, weapon) }, 1 } };
}
