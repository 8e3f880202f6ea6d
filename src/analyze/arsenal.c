#include "analyze/arsenal.h"

#include "dungeon/carry.h"

static gboolean
is_offered (const CaveDungeon *carrier, const CaveSchema *schema, const char *name)
{
  return cave_map_find (cave_definitions_in (cave_rules_get (), schema), name) != NULL ||
         cave_map_find (cave_definitions_in (carrier, schema), name) != NULL ||
         (carrier->carried != NULL &&
          cave_map_find (cave_definitions_in (carrier->carried, schema), name) != NULL);
}

static void
add_powers (CaveArsenal *self, const GPtrArray *changes, const GPtrArray *triggers)
{
  for (guint i = 0; i < changes->len; i++)
    {
      const CaveChange *change = changes->pdata[i];

      /* With less damage, the blows of an enemy's life push it further. */
      self->has_tricks |=
        change->stat >= CAVE_STAT_SHOTS ||
        (change->stat == CAVE_STAT_DAMAGE && (change->add < 0 || change->times < 1));
      self->has_magnet |= change->stat == CAVE_STAT_MAGNET;
    }

  for (guint i = 0; i < triggers->len; i++)
    {
      const CaveTrigger *trigger = triggers->pdata[i];

      self->has_tricks |= cave_trigger_has (trigger, CAVE_TAKES_DAMAGE) ||
                          trigger->action == CAVE_DO_PUSH || trigger->action == CAVE_DO_REFLECT;
    }
}

static void
add_weapon (CaveArsenal *self, const CaveWeapon *weapon)
{
  add_powers (self, weapon->changes, weapon->triggers);
  self->boons |= cave_boons_of (weapon->changes, weapon->triggers);
  self->has_tricks |= weapon->fires != CAVE_FIRES_SHOTS;

  if (weapon->fires != CAVE_FIRES_SHOTS)
    return;

  self->range = MAX (self->range, cave_volley_range (weapon->volley));
  self->radius = MAX (self->radius, weapon->volley->radius);
  self->push = MAX (self->push, weapon->knockback / weapon->damage);
  self->bounces = MAX (self->bounces, weapon->bounces);
}

static void
add_item (CaveArsenal *self, const CaveItem *item)
{
  add_powers (self, item->changes, item->triggers);
  self->has_tricks |= item->companion != NULL;
}

CaveArsenal
cave_arsenal_find (const CaveDungeon *dungeon, const CaveCatalogue *catalogue)
{
  /* It borrows all but what it carries. */
  CaveDungeon carrier = *dungeon;
  CaveArsenal self = { 0 };

  carrier.carried = NULL;
  cave_dungeon_carry (&carrier);

  for (guint i = 0; i < catalogue->weapons->len; i++)
    if (is_offered (&carrier, &cave_weapon_schema, cave_map_key (catalogue->weapons->pdata[i])))
      add_weapon (&self, catalogue->weapons->pdata[i]);

  for (guint i = 0; i < catalogue->items->len; i++)
    if (is_offered (&carrier, &cave_item_schema, cave_map_key (catalogue->items->pdata[i])))
      add_item (&self, catalogue->items->pdata[i]);

  for (guint i = 0; i < catalogue->characters->len; i++)
    {
      const CaveCharacter *character = catalogue->characters->pdata[i];

      if (is_offered (&carrier, &cave_character_schema, character->name))
        {
          add_powers (&self, character->changes, character->triggers);
          self.boons |= cave_boons_of (character->changes, character->triggers);
        }
    }

  g_clear_pointer (&carrier.carried, cave_record_free);
  return self;
}
