#include "app/career/book-words.h"

#include <glib/gi18n.h>

#include "dungeon/definitions/titles.h"
#include "sim/weapon-profile.h"

/* The rules never change, and have no descriptions of these. */
static const struct
{
  const char *name, *line;
} lines[] = {
  { "chaser", N_ ("Always knows where you are. It is the smell.") },
  { "gunner", N_ ("Sits still and spits fireballs. Step aside, and spit back.") },
  { "ash-gunner", N_ ("A gunner that was left in the oven. It spits faster.") },
  { "runner", N_ ("Closes in, shoots, and skips away.") },
  { "scatterer", N_ ("Coughs up slow spores by the handful. Walk through the gaps.") },
  { "charger", N_ ("Rushes along the red lane. Let it meet a wall.") },
  { "splitter", N_ ("Kill it, and you have two problems.") },
  { "splitling", N_ ("Half a splitter, and twice the hurry.") },
  { "key-carrier", N_ ("Walks its round with a key that you need more than it does.") },
  { "dummy", N_ ("Has never hurt anyone. That has not helped it.") },
  { "stalker", N_ ("Paces its ledge until it sees you, and then it runs.") },
  { "rat-king", N_ ("Rules the cellars, and has the whole family to call on.") },
  { "geode-mole", N_ ("Has dug more of the mines than the miners did.") },
  { "sphinx", N_ ("Guards the oldest cheese in the world, and has run out of riddles.") },
  { "coin", N_ ("Shopkeepers like them.") },
};

const char *
cave_entry_title (const CaveBookEntry *entry)
{
  return entry->combo != NULL ? cave_combo_title (entry->combo)
                              : cave_definition_title (entry->definition);
}

const char *
cave_entry_line (const CaveBookEntry *entry)
{
  const char *line = cave_definition_description (entry->definition);

  if (entry->combo != NULL)
    return _ ("Hold these together.");

  for (guint i = 0; line == NULL && i < G_N_ELEMENTS (lines); i++)
    if (g_str_equal (lines[i].name, entry->name))
      line = _ (lines[i].line);

  return line;
}

GPtrArray *
cave_entry_list_parts (const CaveBookEntry *entry)
{
  const CaveCatalogue *catalogue = cave_catalogue_built_in ();
  const CaveNames *with = entry->combo != NULL ? entry->combo->with : NULL;
  GPtrArray *parts = g_ptr_array_new ();

  g_ptr_array_add (parts, (gpointer) entry->definition);
  for (int i = 0; with != NULL && i < with->count; i++)
    {
      gpointer item = cave_map_find (catalogue->items, with->at[i]);

      g_ptr_array_add (parts,
                       item != NULL ? item : cave_map_find (catalogue->weapons, with->at[i]));
    }

  return parts;
}

char *
cave_describe_weapon_damage (const CaveWeapon *weapon)
{
  double blow = weapon->damage * (weapon->fires == CAVE_FIRES_CHARGED ? weapon->charge_factor : 1);
  int shots = weapon->volley->count.low;

  return shots > 1 ? g_strdup_printf ("%g×%d", blow, shots) : g_strdup_printf ("%g", blow);
}

/* Takes the value. */
static void
add_figure (GPtrArray *figures, const char *name, char *value)
{
  g_ptr_array_add (figures, g_strdup (name));
  g_ptr_array_add (figures, value);
}

static void
add_growing_figure (GPtrArray *figures, const char *name, double base, double per_depth)
{
  if (per_depth > 0)
    add_figure (figures, name, g_strdup_printf ("%g (+%g)", base + per_depth, per_depth));
  else if (base > 0)
    add_figure (figures, name, g_strdup_printf ("%g", base));
}

static void
add_enemy_figures (GPtrArray *figures, const CaveEnemyKind *kind)
{
  add_growing_figure (figures, _ ("Health"), kind->health, kind->health_per_depth);
  add_growing_figure (figures, _ ("Damage"), kind->damage, kind->damage_per_depth);
  add_growing_figure (figures, _ ("Speed"), kind->speed, kind->speed_per_depth);
  if (cave_enemy_kind_is_boss (kind))
    add_figure (figures, _ ("Phases"), g_strdup_printf ("%u", kind->phases->len + 1));
}

static void
add_weapon_figures (GPtrArray *figures, const CaveWeapon *weapon)
{
  CaveWeaponProfile profile = cave_weapon_profile (weapon, NULL);

  add_figure (figures, _ ("Damage"), cave_describe_weapon_damage (weapon));
  add_figure (figures, _ ("Attacks a Second"), g_strdup_printf ("%.1f", profile.rate));
  add_figure (figures, _ ("Damage a Second"), g_strdup_printf ("%.0f", profile.damage_rate));
  add_figure (figures, _ ("Range"), g_strdup_printf ("%.0f", profile.range));
}

/* A change that depends on something is left to the item's line. */
static void
add_item_figures (GPtrArray *figures, const CaveItem *item)
{
  for (guint i = 0; i < item->changes->len; i++)
    {
      const CaveChange *change = item->changes->pdata[i];
      const char *name = cave_stat_title (change->stat);

      if (change->condition != CAVE_CONDITION_ALWAYS || change->per != CAVE_COUNTER_NONE)
        continue;

      if (change->add != 0)
        add_figure (figures, name, g_strdup_printf ("%+g", change->add));
      if (change->times != 1)
        add_figure (figures, name, g_strdup_printf ("×%g", change->times));
    }

  if (item->price > 0 && item->effect != CAVE_EFFECT_COIN)
    add_figure (figures, _ ("Price"), g_strdup_printf ("%d", item->price));
}

GPtrArray *
cave_entry_list_figures (const CaveBookEntry *entry)
{
  const CaveSchema *sort = ((const CaveRecord *) entry->definition)->schema;
  GPtrArray *figures = g_ptr_array_new_with_free_func (g_free);

  if (sort == &cave_weapon_schema)
    add_weapon_figures (figures, entry->definition);
  else if (sort != &cave_item_schema)
    add_enemy_figures (figures, entry->definition);
  else if (entry->combo == NULL)
    add_item_figures (figures, entry->definition);

  return figures;
}
