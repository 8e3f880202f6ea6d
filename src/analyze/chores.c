#include "analyze/chores.h"

#include "analyze/toys.h"
#include "sim/motion/physics.h"
#include "sim/props.h"

/* Of the item that it sells or, from a stock, of the cheapest that gives the same. */
static int
find_price (const CaveYields *yields, const CaveObject *object, CaveHaul haul, int depth)
{
  const CaveCatalogue *catalogue = cave_yields_get_catalogue (yields);
  CaveEffect effect = haul.keys > 0 ? CAVE_EFFECT_KEY : CAVE_EFFECT_COIN;
  const char *named = cave_object_reward (object).item;
  const CaveItem *cheapest = NULL;

  for (guint i = 0; i < catalogue->items->len && cave_object_is_sale (object); i++)
    {
      const CaveItem *item = catalogue->items->pdata[i];

      if ((named != NULL ? item->name == named : item->effect == effect) &&
          (cheapest == NULL || item->price < cheapest->price))
        cheapest = item;
    }

  return cheapest != NULL
           ? cave_price_at_depth (catalogue->rules, object, (CaveGoods){ cheapest }, depth)
           : 0;
}

CaveWallet
cave_wallet_for_floor (const CaveFloor *floor, CaveYields *yields, int depth)
{
  CaveWallet sum = { 0 };

  for (guint i = 0; floor->generator == NULL && i < floor->objects->len; i++)
    {
      const CaveObject *object = floor->objects->pdata[i];
      CaveHaul haul = cave_yield_of_object (yields, object);

      sum = cave_wallet_add (
        sum, (CaveWallet){ object->locked && (cave_object_is_door (object) || haul.keys > 0),
                           haul.keys > 0 ? find_price (yields, object, haul, depth) : 0 });
    }

  return sum;
}

CaveWallet
cave_wallet_of_haul (CaveHaul haul, const CaveCharacter *character)
{
  cave_haul_add (&haul, (CaveHaul){ .coins = character->coins_per_kill }, haul.kills);
  return (CaveWallet){ haul.keys, haul.coins };
}

static const CaveBattleRoom *
find_battle (const CaveFloor *floor, const GPtrArray *battles, CaveCell cell)
{
  int room =
    cave_grid_get (floor->tiles, cell) != CAVE_TILE_WALL ? cave_floor_room_at (floor, cell) : -1;

  for (guint i = 0; i < battles->len && room >= 0; i++)
    if (((const CaveBattleRoom *) battles->pdata[i])->room == floor->rooms->pdata[room])
      return battles->pdata[i];

  return NULL;
}

static gboolean
is_of_use (CaveWallet gain, CaveWallet use)
{
  return use.keys > 0 && (gain.keys > 0 || (gain.coins > 0 && use.coins > 0));
}

/* One of the first wave falls while it waits, and may die of that with no battle. */
static const CaveBattleRoom *
find_battle_for_kill (const CaveInspection *site, const GPtrArray *battles, const CaveObject *enemy)
{
  CaveCell end = enemy->cell;

  return enemy->wave > 1 || cave_falls_on_toy (site, &end) ||
             cave_fall_straight (site->floor, site->reach->grid, &end)
           ? find_battle (site->floor, battles, enemy->cell)
           : NULL;
}

/* A kill is paid for at once, and the end of a wave draws its coins to the player. */
static void
add_enemy (GArray *chores, const CaveInspection *site, CaveChore kill, CaveOutlook outlook,
           CaveWallet use)
{
  CaveHaul haul = cave_yield_of_object (site->yields, kill.object);
  CaveCharacter character = cave_assume_character (site->catalogue, outlook);
  int drawn = kill.battle != NULL ? haul.coins : 0;
  CaveChore rob = { CAVE_CHORE_ROB, kill.object, kill.battle,
                    .gain = { haul.keys, haul.coins - drawn } };

  /* A later wave comes only once those before it are dead. */
  if (kill.battle != NULL && kill.object->wave > 1 && outlook == CAVE_OUTLOOK_SURE &&
      kill.battle->survivor[outlook] != NULL)
    return;

  kill.gain = cave_wallet_of_haul ((CaveHaul){ .coins = drawn, .kills = haul.kills }, &character);
  if (site->floor->exit_kills > 0 || is_of_use (kill.gain, use))
    g_array_append_val (chores, kill);
  if (is_of_use (rob.gain, use))
    g_array_append_val (chores, rob);
}

static void
add_object (GArray *chores, const CaveInspection *site, const CaveObject *object, CaveWallet use)
{
  CaveHaul haul = cave_yield_of_object (site->yields, object);
  CaveChore chore = { CAVE_CHORE_TAKE, object,
                      .cost = { object->locked,
                                find_price (site->yields, object, haul, site->depth) },
                      .gain = { haul.keys, haul.coins } };

  if (cave_object_is_locked_door (object))
    chore.type = CAVE_CHORE_UNLOCK;
  else if (object->type == CAVE_OBJECT_CHECKPOINT &&
           (cave_floor_is_side_on (site->floor) ||
            !cave_flood_has (site->reach->flood, object->cell)))
    chore.type = CAVE_CHORE_CHECKPOINT;

  if (cave_object_is_left_out (object, site->floor))
    return;

  if (chore.type != CAVE_CHORE_TAKE || is_of_use (chore.gain, use))
    g_array_append_val (chores, chore);
}

/* Of those that cost something, the ones that give something back come first. */
static int
rank_of (const CaveChore *chore)
{
  return cave_chore_is_free (chore)         ? 0
         : chore->gain.keys > 0             ? 1
         : chore->type == CAVE_CHORE_UNLOCK ? 2
                                            : 3;
}

static int
compare_chores (gconstpointer a, gconstpointer b)
{
  return rank_of (a) - rank_of (b);
}

GArray *
cave_chores_new (const CaveInspection *site, const GPtrArray *battles, CaveOutlook outlook,
                 CaveWallet use)
{
  const CaveFloor *floor = site->floor;
  GArray *chores = g_array_new (FALSE, FALSE, sizeof (CaveChore));

  for (guint i = 0; i < floor->objects->len; i++)
    {
      const CaveObject *object = floor->objects->pdata[i];

      if (cave_object_deed (object) == CAVE_DEED_KILL)
        add_enemy (
          chores, site,
          (CaveChore){ CAVE_CHORE_KILL, object, find_battle_for_kill (site, battles, object) },
          outlook, use);
      else if (cave_object_is (object, CAVE_TRAIT_WAY_OUT))
        g_array_append_vals (
          chores,
          &(CaveChore){ CAVE_CHORE_LEAVE, object, find_battle (floor, battles, object->cell) }, 1);
      else
        add_object (chores, site, object, use);
    }

  g_array_sort (chores, compare_chores);
  return chores;
}

gboolean
cave_chore_is_at_hand (const CaveChore *self, CaveVantage *vantage, CaveCell *from)
{
  CaveCell cell = self->object->cell;

  switch (self->type)
    {
    case CAVE_CHORE_KILL:
      return cave_vantage_can_kill (vantage, self->object, from);
    case CAVE_CHORE_ROB:
      return cave_vantage_can_rob (vantage, self->object, from);
    case CAVE_CHORE_LEAVE:
      return cave_vantage_can_enter (vantage, cell, from);
    case CAVE_CHORE_CHECKPOINT:
      return cave_vantage_can_light (vantage, cell, from);
    default:
      if (self->object->type == CAVE_OBJECT_PICKUP)
        return cave_vantage_can_collect (vantage, cell, from);

      return cave_object_deed (self->object) == CAVE_DEED_BREAK
               ? cave_vantage_can_empty_cover (vantage, self->object, from)
               : cave_vantage_can_touch (vantage, cell, from);
    }
}
