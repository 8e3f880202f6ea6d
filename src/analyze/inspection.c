#include "analyze/inspection.h"

CaveCharacter
cave_assume_character (const CaveCatalogue *catalogue, CaveOutlook outlook)
{
  CaveCharacter best = *catalogue->default_character;

  for (guint i = 0; i < catalogue->characters->len && outlook == CAVE_OUTLOOK_HOPEFUL &&
                    !catalogue->is_character_fixed;
       i++)
    {
      const CaveCharacter *other = catalogue->characters->pdata[i];

      best.wall_radius = MIN (best.wall_radius, other->wall_radius);
      best.speed = MAX (best.speed, other->speed);
      best.dash_distance = MAX (best.dash_distance, other->dash_distance);
      best.dash_cooldown = MIN (best.dash_cooldown, other->dash_cooldown);
      best.coins_per_kill = MAX (best.coins_per_kill, other->coins_per_kill);
    }

  return best;
}

gboolean
cave_character_may_outrun (const CaveCharacter *self, const CaveCharacter *other)
{
  return self->speed > other->speed || self->dash_distance > other->dash_distance ||
         self->dash_cooldown < other->dash_cooldown || self->wall_radius < other->wall_radius;
}

static double
find_haste (const GPtrArray *changes, double speed, gboolean has_fights)
{
  double added = 0, times = 1;

  for (guint i = 0; i < changes->len; i++)
    {
      const CaveChange *change = changes->pdata[i];
      double count = change->per == CAVE_COUNTER_NONE ? 1
                     : change->most > 0               ? change->most
                                                      : CAVE_HIGHEST_COUNT;

      if (change->stat == CAVE_STAT_SPEED &&
          (has_fights || change->condition != CAVE_CONDITION_IN_BATTLE))
        {
          added += count * MAX (change->add, 0);
          times *= 1 + count * MAX (change->times - 1, 0);
        }
    }

  return (1 + added / speed) * times;
}

/* Of the changes of a character, its ability and a weapon. */
static double
find_outfit_haste (const CaveInspection *site)
{
  const CaveCatalogue *catalogue = site->catalogue;
  gboolean has_fights =
    site->floor->spawning != NULL || cave_floor_find (site->floor, CAVE_OBJECT_ENEMY) != NULL;
  double speed = cave_assume_character (catalogue, CAVE_OUTLOOK_HOPEFUL).speed;
  double of_character = 1, of_weapon = 1;

  for (guint i = 0; i < catalogue->characters->len; i++)
    {
      const CaveCharacter *character = catalogue->characters->pdata[i];
      const CaveItem *ability = cave_map_find (catalogue->items, character->ability);

      if (character == catalogue->default_character || !catalogue->is_character_fixed)
        of_character = MAX (
          of_character, find_haste (character->changes, speed, has_fights) *
                          (ability != NULL ? find_haste (ability->changes, speed, has_fights) : 1));
    }

  for (guint i = 0; i < catalogue->weapons->len; i++)
    of_weapon =
      MAX (of_weapon, find_haste (((const CaveWeapon *) catalogue->weapons->pdata[i])->changes,
                                  speed, has_fights));

  return MIN (of_character * of_weapon, cave_stat_traits[CAVE_STAT_SPEED].high / speed);
}

/* As if each were the strongest that there is, and had the highest limit. */
static double
find_speed_factor (const GPtrArray *items, int speed_ups)
{
  double factor = 1, amount = 1, limit = 1;

  for (guint i = 0; i < items->len; i++)
    {
      const CaveItem *item = items->pdata[i];

      if (item->effect == CAVE_EFFECT_SPEED)
        {
          amount = MAX (amount, item->amount);
          limit = MAX (limit, cave_item_limit (item));
        }
    }

  /* By squaring, since there may be millions. */
  for (; speed_ups > 0; speed_ups /= 2)
    {
      factor = MIN (speed_ups % 2 == 1 ? factor * amount : factor, limit);
      amount = MIN (amount * amount, limit);
    }

  return factor;
}

double
cave_assume_haste (const CaveInspection *site, CaveHaul offered)
{
  double haste =
    find_outfit_haste (site) * find_speed_factor (site->catalogue->items, offered.speed_ups);

  if (!((offered.boons | site->arsenal.boons) & CAVE_BOON_SPEED))
    return MAX (haste, 1);

  return MAX (haste, cave_stat_traits[CAVE_STAT_SPEED].high /
                       cave_assume_character (site->catalogue, CAVE_OUTLOOK_HOPEFUL).speed);
}
