/* What loot gives and a stand sells: an item or a weapon. */
#pragma once

#include "dungeon/definitions/item.h"
#include "dungeon/definitions/weapon.h"

/* At most one is set. */
typedef struct
{
  const CaveItem *item;
  const CaveWeapon *weapon;
} CaveGoods;

/* NULL if they are empty. */
static inline gconstpointer
cave_goods_definition (CaveGoods self)
{
  return self.item != NULL ? (gconstpointer) self.item : self.weapon;
}

static inline gboolean
cave_goods_are_empty (CaveGoods self)
{
  return cave_goods_definition (self) == NULL;
}

static inline gboolean
cave_goods_equal (CaveGoods a, CaveGoods b)
{
  return a.item == b.item && a.weapon == b.weapon;
}

/* At depth 1; 0 if they are empty. */
static inline int
cave_goods_price (CaveGoods self)
{
  if (self.item != NULL)
    return self.item->price;

  return self.weapon != NULL ? self.weapon->price : 0;
}
