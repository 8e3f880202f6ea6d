#include "dungeon/objects/door-sign.h"

#include <glib/gi18n.h>

const char *const cave_door_sign_names[] = { "none",      "coins", "health", "upgrade",  "item",
                                             "weapon",    "key",   "shop",   "treasure", "shrine",
                                             "challenge", "boss",  "exit",   NULL };
const char *const cave_door_sign_labels[] = {
  N_ ("None"), N_ ("Coins"), N_ ("Health"),   N_ ("Upgrade"), N_ ("Item"),      N_ ("Weapon"),
  N_ ("Key"),  N_ ("Shop"),  N_ ("Treasure"), N_ ("Shrine"),  N_ ("Challenge"), N_ ("Boss"),
  N_ ("Exit"), NULL
};

G_STATIC_ASSERT (G_N_ELEMENTS (cave_door_sign_names) == CAVE_N_DOOR_SIGNS + 1);
G_STATIC_ASSERT (G_N_ELEMENTS (cave_door_sign_labels) == CAVE_N_DOOR_SIGNS + 1);
