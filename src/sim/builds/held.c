/* Taking items and weapons, and what follows from having them. */

#include "sim/builds/pets.h"
#include "sim/builds/stats.h"

/* On a floor without rooms, an enemy this near makes a fight. */
#define FIGHTING_RANGE 9

gboolean
cave_player_is_fighting (const CaveWorld *world, const CavePlayer *player)
{
  if (cave_player_battle (world, player) != NULL)
    return TRUE;

  for (int i = 0; i < world->enemies.count; i++)
    if (cave_vec_within (world->enemies.at[i].position, player->body.position, FIGHTING_RANGE) &&
        cave_enemy_is_awake (world, &world->enemies.at[i]))
      return TRUE;

  return FALSE;
}

static int
find_held (const CaveHero *hero, const char *name)
{
  for (int i = 0; i < hero->build.items.count; i++)
    if (hero->build.items.at[i].name == name)
      return i;

  return -1;
}

int
cave_hero_count_item (const CaveHero *hero, const char *name)
{
  int index = find_held (hero, name);

  return index >= 0 ? hero->build.items.at[index].count : 0;
}

gboolean
cave_hero_has_room_for (const CaveHero *hero, const char *name)
{
  int copies = cave_hero_count_item (hero, name);

  return copies > 0 ? copies < CAVE_MOST_COPIES : hero->build.items.count < CAVE_MOST_HELD;
}

gboolean
cave_hero_hold (CaveHero *hero, const char *name)
{
  CaveBuild *build = &hero->build;
  int index = find_held (hero, name);

  if (!cave_hero_has_room_for (hero, name))
    return FALSE;

  if (index >= 0)
    build->items.at[index].count++;
  else
    build->items.at[build->items.count++] = (CaveHeld){ name, 1 };

  return TRUE;
}

gboolean
cave_hero_has_combo (const CaveHero *hero, const CaveCombo *combo)
{
  for (int i = 0; combo->with != NULL && i < combo->with->count; i++)
    if (combo->with->at[i] != hero->weapon && combo->with->at[i] != hero->spare_weapon &&
        find_held (hero, combo->with->at[i]) < 0)
      return FALSE;

  return TRUE;
}

static void
look_up_items (CavePlayer *player, const CaveCatalogue *catalogue)
{
  const CaveBuild *build = &player->hero.build;
  CaveHoldings *holdings = &player->holdings;

  for (int i = 0; i < build->items.count; i++)
    {
      const char *name = build->items.at[i].name;
      int place = i;

      holdings->items[i] = cave_map_find (catalogue->items, name);
      holdings->copies += build->items.at[i].count;

      for (; place > 0 && strcmp (build->items.at[holdings->by_name[place - 1]].name, name) > 0;
           place--)
        holdings->by_name[place] = holdings->by_name[place - 1];
      holdings->by_name[place] = (guint8) i;
    }
}

/* What hangs on a boost needs no watching, since a boost is a timer. */
static void
note_needs (CaveHoldings *holdings, int number, const CaveSource *source)
{
  for (guint i = 0; i < source->changes->len; i++)
    {
      const CaveChange *change = source->changes->pdata[i];

      holdings->conditions |= 1u << change->condition;
      if (change->condition != CAVE_CONDITION_BOOSTED)
        holdings->needs_watching |= change->condition != CAVE_CONDITION_ALWAYS ||
                                    change->per != CAVE_COUNTER_NONE ||
                                    change->stat == CAVE_STAT_MAGNET;
    }

  for (guint i = 0; i < source->triggers->len; i++)
    {
      const CaveTrigger *trigger = source->triggers->pdata[i];

      holdings->conditions |= 1u << trigger->condition;
      holdings->source_occasions[number] |= 1u << trigger->on;
      holdings->needs_watching |=
        trigger->on == CAVE_ON_TIMER && trigger->condition != CAVE_CONDITION_BOOSTED;
    }

  holdings->occasions |= holdings->source_occasions[number];
}

static void
look_up (CavePlayer *player, const CaveCatalogue *catalogue)
{
  player->character = cave_map_find (catalogue->characters, player->hero.character);
  player->weapon = cave_map_find (catalogue->weapons, player->hero.weapon);
  player->spare_weapon = cave_map_find (catalogue->weapons, player->hero.spare_weapon);
  player->ability = cave_map_find (catalogue->items, player->character->ability);
  player->holdings = (CaveHoldings){ .has_timers = TRUE };
  look_up_items (player, catalogue);

  for (int i = 0; i < cave_player_count_sources (player); i++)
    {
      CaveSource source = cave_player_source (player, i);

      note_needs (&player->holdings, i, &source);
    }

  cave_pets_gather (player);
  player->holdings.needs_watching |= player->pets.count > 0 || cave_player_minds_motion (player);
}

void
cave_player_look_up (CavePlayer *player, const CaveCatalogue *catalogue,
                     const CaveSurroundings *surroundings)
{
  look_up (player, catalogue);
  cave_player_settle_stats (player, surroundings);
}

void
cave_player_equip (const CaveWorld *world, CavePlayer *player)
{
  look_up (player, world->catalogue);
  cave_player_refresh (world, player);
}

gboolean
cave_player_hold (const CaveWorld *world, CavePlayer *player, const CaveItem *item)
{
  CaveHero *hero = &player->hero;
  double before = hero->max_health;

  if (!cave_hero_hold (hero, item->name))
    return FALSE;

  cave_player_equip (world, player);
  if (hero->max_health > before && !cave_player_is_down (player))
    hero->health = MIN (hero->health + hero->max_health - before, hero->max_health);

  return TRUE;
}

void
cave_player_announce_combos (CaveWorld *world, const CavePlayer *player, const char *newcomer)
{
  for (int i = 0; i < player->hero.build.items.count; i++)
    {
      const CaveItem *item = player->holdings.items[i];

      for (guint j = 0; j < item->combos->len; j++)
        {
          const CaveCombo *combo = item->combos->pdata[j];

          if ((item->name == newcomer || cave_names_have (combo->with, newcomer)) &&
              cave_hero_has_combo (&player->hero, combo))
            cave_world_emit (world, (CaveEvent){ CAVE_EVENT_COMBO, player->body.position,
                                                 .item = item, .combo = combo, .player = player });
        }
    }
}

static void
swap_weapons (CaveHero *hero)
{
  CaveMemory *gear = hero->build.gear, memory = gear[CAVE_GEAR_WEAPON];
  const char *name = hero->weapon;

  hero->weapon = hero->spare_weapon;
  hero->spare_weapon = name;
  gear[CAVE_GEAR_WEAPON] = gear[CAVE_GEAR_SPARE_WEAPON];
  gear[CAVE_GEAR_SPARE_WEAPON] = memory;
}

void
cave_player_swap_weapons (CaveWorld *world, CavePlayer *player)
{
  swap_weapons (&player->hero);
  cave_player_equip (world, player);
  cave_world_emit (world,
                   (CaveEvent){ CAVE_EVENT_WEAPON_SWAPPED, player->body.position, player->body.aim,
                                .weapon = player->weapon, .player = player });
}

void
cave_player_replace_weapon (const CaveWorld *world, CavePlayer *player, const char *name)
{
  player->hero.weapon = name;
  player->hero.build.gear[CAVE_GEAR_WEAPON] = (CaveMemory){ 0 };
  cave_player_equip (world, player);
}

const CaveWeapon *
cave_player_give_weapon (CaveWorld *world, CavePlayer *player, const CaveWeapon *weapon,
                         CaveVec from)
{
  const CaveWeapon *dropped = player->spare_weapon != NULL ? player->weapon : NULL;

  if (dropped == NULL)
    swap_weapons (&player->hero);

  cave_player_replace_weapon (world, player, weapon->name);
  cave_world_emit (
    world, (CaveEvent){ CAVE_EVENT_WEAPON_TAKEN, from, .weapon = weapon, .player = player });
  cave_player_announce_combos (world, player, weapon->name);
  return dropped;
}

void
cave_player_preview_weapon (const CaveWorld *world, const CavePlayer *player,
                            const CaveWeapon *weapon, CaveStats stats)
{
  CavePlayer trial = *player;

  cave_player_replace_weapon (world, &trial, weapon->name);
  memcpy (stats, trial.stats, sizeof trial.stats);
}
