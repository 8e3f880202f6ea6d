/* A second player comes or goes in the middle of a floor. */

#include "sim/players/footholds.h"
#include "sim/world-private.h"

/* Each keeps its share of health, once the number of players has changed. */
static void
scale_enemies (CaveWorld *world)
{
  for (CaveEnemy *enemy = world->enemies.at; enemy < world->enemies.at + world->enemies.count;
       enemy++)
    {
      double toughness = cave_enemy_pair_toughness (enemy);
      double factor = world->players.count > 1 ? toughness : 1 / toughness;

      enemy->health = MIN (enemy->health * factor, cave_enemy_full_health (world, enemy));
      enemy->shield *= factor;
      enemy->guard_wear *= factor;
    }
}

void
cave_world_join (CaveWorld *world, const CaveHero *hero)
{
  CavePlayer *first = world->players.at, *second = first + 1;

  g_return_if_fail (world->players.count == 1);

  world->events.count = 0;
  world->players.count = world->arrival.players.count = 2;
  world->arrival.players.at[1] = cave_traveller_rested ((CaveTraveller){ *hero, first->body.aim });
  scale_enemies (world);

  *second = (CavePlayer){ 1, *hero, .zone = first->zone };
  cave_player_equip (world, second);
  cave_player_begin_build (world, second, hero);
  cave_player_appear (second, cave_cell_at (first->body.position), first->body.aim);

  /* They hover over the first until that one has safe ground. */
  second->pair =
    (CavePairing){ CAVE_NOWHERE, .float_left = 1, .float_from = second->body.position };
  cave_player_bring_partner (world, first);
  cave_world_emit (
    world, (CaveEvent){ CAVE_EVENT_PLAYER_JOINED, second->body.position, .player = second });
}

/* What the second has fired or set alight goes on, as the first's. */
static void
hand_over (CaveWorld *world)
{
  for (int i = 0; i < world->enemies.count; i++)
    world->enemies.at[i].hurt_by = 0;
  for (int i = 0; i < world->projectiles.count; i++)
    world->projectiles.at[i].owner = 0;
  for (int i = 0; i < world->trick_shots.count; i++)
    world->trick_shots.at[i].body.owner = 0;
  for (int i = 0; i < world->puddles.count; i++)
    world->puddles.at[i].owner = 0;
  for (int i = 0; i < world->perils.count; i++)
    world->perils.at[i].owner = 0;

  world->beam_parts.count = 0;
}

/* The run goes on, but leaving is no free cure: the one who leaves is down in their stead. */
static void
change_places (CaveWorld *world, CavePlayer *first, CavePlayer *second)
{
  CaveCell here = cave_cell_at (first->body.position);

  if (!cave_world_is_safe_at (world, here))
    cave_player_appear (first,
                        cave_world_is_safe_at (world, second->pair.foothold) ? second->pair.foothold
                                                                             : world->spawn,
                        first->body.aim);

  cave_player_get_up (world, first);
  second->hero.health = 0;
}

CaveHero
cave_world_leave (CaveWorld *world)
{
  CavePlayer *first = world->players.at, *second = first + 1;
  CaveHero leaver;

  g_return_val_if_fail (world->players.count == 2, (CaveHero){ 0 });

  world->events.count = 0;
  if (cave_player_is_down (first) && !cave_player_is_down (second))
    change_places (world, first, second);

  cave_world_emit (world, (CaveEvent){ CAVE_EVENT_PLAYER_LEFT, second->body.position });
  leaver = second->hero;
  *second = (CavePlayer){ 0 };
  first->pair = (CavePairing){ 0 };
  world->players.count = world->arrival.players.count = 1;
  hand_over (world);
  scale_enemies (world);

  /* Nobody may be left outside the bars of a battle that the other began. */
  cave_battles_break_off (world, first);

  return leaver;
}
