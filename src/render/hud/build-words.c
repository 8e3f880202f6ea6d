#include "render/hud/build-words.h"

#include <glib/gi18n.h>

#include "dungeon/definitions/titles.h"
#include "sim/builds.h"

char *
cave_format_stat (CaveStat stat, double value)
{
  g_autofree char *number =
    g_strdup_printf (value < 1000 ? "%.3g" : "%.0f", round (100 * value) / 100);

  switch (cave_stat_traits[stat].unit)
    {
    case CAVE_UNIT_FACTOR:
      return g_strconcat ("×", number, NULL);
    case CAVE_UNIT_SECONDS:
      return g_strconcat (number, "\u00a0s", NULL);
    case CAVE_UNIT_DEGREES:
      return g_strconcat (number, "°", NULL);
    default:
      return g_steal_pointer (&number);
    }
}

char *
cave_describe_definition (gconstpointer definition)
{
  const char *title = cave_definition_title (definition);
  const char *line = cave_definition_description (definition);

  /* Translators: the name of an item or a weapon, and what it does. */
  return line != NULL && *line != '\0' ? g_strdup_printf (_ ("%s: %s"), title, line)
                                       : g_strdup (title);
}

/* Those of an item that a hero has, and that `before`, which may be NULL, has not. */
static void
add_combos (GArray *combos, const CaveItem *item, const CaveHero *hero, const CaveHero *before)
{
  for (guint i = 0; i < item->combos->len; i++)
    {
      CaveHeldCombo held = { item, item->combos->pdata[i] };

      if (cave_hero_has_combo (hero, held.combo) &&
          (before == NULL || !cave_hero_has_combo (before, held.combo)))
        g_array_append_val (combos, held);
    }
}

static GArray *
list_combos (const CavePlayer *player, const CaveHero *hero, const CaveHero *before)
{
  GArray *combos = g_array_new (FALSE, FALSE, sizeof (CaveHeldCombo));

  for (int i = 0; i < player->hero.build.items.count; i++)
    add_combos (combos, player->holdings.items[i], hero, before);

  return combos;
}

GArray *
cave_list_combos (const CavePlayer *player)
{
  return list_combos (player, &player->hero, NULL);
}

GArray *
cave_list_new_combos (const CavePlayer *player, CaveGoods goods)
{
  CaveHero after = player->hero;
  gboolean is_first_copy = goods.item != NULL && goods.item->effect == CAVE_EFFECT_HELD &&
                           cave_hero_count_item (&after, goods.item->name) == 0 &&
                           cave_hero_hold (&after, goods.item->name);
  GArray *combos;

  if (goods.weapon != NULL)
    {
      after.spare_weapon = after.spare_weapon != NULL ? after.spare_weapon : after.weapon;
      after.weapon = goods.weapon->name;
    }

  combos = list_combos (player, &after, &player->hero);
  if (is_first_copy)
    add_combos (combos, goods.item, &after, NULL);

  return combos;
}
