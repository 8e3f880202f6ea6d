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

CaveArrival
cave_arrival_new (const CaveCharacter *character, const CaveWeapon *weapon)
{
  return (CaveArrival){ .players = { { cave_traveller_new (character, weapon) }, 1 } };
}

double
cave_player_damage (const CavePlayer *self)
{
  double share =
    1 + self->hero.damage_bonus + self->weapon->damage_per_level * (self->hero.weapon_level - 1);

  /* To thousandths, so that three upgrades give 55 and not a hair less. */
  return floor (self->weapon->damage * share * 1000 + 0.5) / 1000;
}

double
cave_player_speed (const CavePlayer *self)
{
  return self->character->speed * self->hero.speed_factor;
}

double
cave_player_cooldown (const CavePlayer *self)
{
  return self->weapon->cooldown * self->hero.cooldown_factor;
}
