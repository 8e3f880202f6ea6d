#include "dungeon/object.h"

#include <glib/gi18n.h>

#include "dungeon/definitions/rules.h"
#include "dungeon/shipped.h"

static const char *const types[] = { "spawn",      "exit",  "enemy",      "pickup", "torch",
                                     "door",       "chest", "cover",      "darts",  "vent",
                                     "stand",      "rack",  "shopkeeper", "sign",   "treasure",
                                     "checkpoint", "tint",  NULL };
static const char *const sides[] = { "right", "down", "left", "up", NULL };
static const char *const side_labels[] = { N_ ("Right"), N_ ("Down"), N_ ("Left"), N_ ("Up"),
                                           NULL };

#define FIELD(member, kind) CAVE_FIELD (CaveObject, member, #member, kind)
#define PLACE(axis)                                                                                \
  CAVE_FIELD (CaveObject, cell.axis, #axis, INTEGER), .max = CAVE_LONGEST_SIDE - 1,                \
                                                      .flags = CAVE_FIELD_ALWAYS
#define ONLY(type) .variants = 1U << CAVE_OBJECT_##type
#define BOTH(one, other) ONLY (one) | 1U << CAVE_OBJECT_##other

static const CaveField fields[] = {
  { FIELD (type, CHOICE), .choices = types, .flags = CAVE_FIELD_SELECTS | CAVE_FIELD_REQUIRED,
    .about = "What it is" },
  { FIELD (kind, NAME), ONLY (ENEMY), .fallback_name = "chaser", .flags = CAVE_FIELD_ALWAYS,
    .schema = &cave_enemy_kind_schema, .label = N_ ("Kind") },
  { FIELD (item, NAME), ONLY (PICKUP), .fallback_name = "heal", .flags = CAVE_FIELD_ALWAYS,
    .schema = &cave_item_schema, .label = N_ ("Item") },
  { PLACE (x), .label = N_ ("Column") },
  { PLACE (y), .label = N_ ("Row") },
  { FIELD (loot, NAME), ONLY (ENEMY), .schema = &cave_loot_table_schema, .label = N_ ("Drops"),
    .unset_label = N_ ("As its kind") },
  { FIELD (wave, INTEGER), ONLY (ENEMY), CAVE_RANGE (1, CAVE_MOST_WAVES), .fallback = 1,
    .flags = CAVE_FIELD_FORGIVING, .label = N_ ("Wave") },
  { FIELD (route, CUSTOM), ONLY (ENEMY), .codec = &cave_route_codec, .label = N_ ("Patrol route") },
  { FIELD (locked, FLAG), BOTH (DOOR, CHEST), .label = N_ ("Locked") },
  { FIELD (coins, INTEGER), ONLY (CHEST), .max = CAVE_HIGHEST_PRICE, .label = N_ ("Coins") },
  { FIELD (loot, NAME), BOTH (CHEST, COVER), .schema = &cave_loot_table_schema,
    .label = N_ ("Drops"), .unset_label = N_ ("Nothing") },
  { FIELD (facing, CHOICE), ONLY (DARTS), .choices = sides, .choice_labels = side_labels,
    .flags = CAVE_FIELD_ALWAYS, .label = N_ ("Fires") },
  { FIELD (every, NUMBER), ONLY (DARTS), CAVE_RANGE (0.2, 600), .fallback = 2,
    .label = N_ ("Every (s)"), .step = 0.5 },
  { FIELD (every, NUMBER), ONLY (VENT), CAVE_RANGE (2, 600), .fallback = 3,
    .label = N_ ("Every (s)"), .step = 0.5 },
  { FIELD (delay, NUMBER), BOTH (DARTS, VENT), .max = 600, .label = N_ ("Delay (s)"),
    .step = 0.25 },
  { FIELD (item, NAME), ONLY (STAND), .schema = &cave_item_schema, .label = N_ ("Sells"),
    .unset_label = N_ ("From its stock") },
  { FIELD (stock, NAME), ONLY (STAND), .fallback_name = "shop", .schema = &cave_loot_table_schema,
    .label = N_ ("Stock") },
  { FIELD (price, INTEGER), ONLY (STAND), .max = CAVE_HIGHEST_PRICE, .fallback = -1,
    .label = N_ ("Price"), .unset_label = N_ ("Auto") },
  { FIELD (weapon, NAME), ONLY (RACK), .fallback_name = "grater", .flags = CAVE_FIELD_ALWAYS,
    .schema = &cave_weapon_schema, .label = N_ ("Weapon") },
  { FIELD (text, TEXT), ONLY (SIGN), .max = 200, .label = N_ ("Text"),
    .flags = CAVE_FIELD_PROSE | CAVE_FIELD_LEADING },
  { FIELD (names_keys, FLAG), ONLY (SIGN), .flags = CAVE_FIELD_FORGIVING,
    .label = N_ ("Show {jump} as its key") },
  { FIELD (width, INTEGER), ONLY (TINT), CAVE_RANGE (1, CAVE_LONGEST_SIDE), .fallback = 1,
    .flags = CAVE_FIELD_ALWAYS, .label = N_ ("Width") },
  { FIELD (height, INTEGER), ONLY (TINT), CAVE_RANGE (1, CAVE_LONGEST_SIDE), .fallback = 1,
    .flags = CAVE_FIELD_ALWAYS, .label = N_ ("Height") },
  { FIELD (colour, COLOUR), ONLY (TINT), .fallback = 0xffb02e, .flags = CAVE_FIELD_ALWAYS,
    .label = N_ ("Colour") },
};

const CaveSchema cave_object_schema = { CAVE_SCHEMA (CaveObject, fields), CAVE_LAYOUT_LINE };

CaveObject *
cave_object_new (CaveObjectType type, CaveCell cell)
{
  CaveObject *self = cave_record_new (&cave_object_schema, (int) type);

  self->cell = cell;
  return self;
}

const char *
cave_object_title (const CaveObject *self, const GPtrArray *kinds)
{
  static const char *const titles[CAVE_N_OBJECT_TYPES] = {
    [CAVE_OBJECT_SPAWN] = N_ ("Spawn"),
    [CAVE_OBJECT_EXIT] = N_ ("Exit"),
    [CAVE_OBJECT_TORCH] = N_ ("Torch"),
    [CAVE_OBJECT_DOOR] = N_ ("Door"),
    [CAVE_OBJECT_CHEST] = N_ ("Chest"),
    [CAVE_OBJECT_COVER] = N_ ("Cover"),
    [CAVE_OBJECT_DARTS] = N_ ("Dart Trap"),
    [CAVE_OBJECT_VENT] = N_ ("Flame Vent"),
    [CAVE_OBJECT_STAND] = N_ ("Shop Stand"),
    [CAVE_OBJECT_RACK] = N_ ("Weapon Rack"),
    [CAVE_OBJECT_SHOPKEEPER] = N_ ("Shopkeeper"),
    [CAVE_OBJECT_SIGN] = N_ ("Sign"),
    [CAVE_OBJECT_TREASURE] = N_ ("Treasure"),
    [CAVE_OBJECT_CHECKPOINT] = N_ ("Checkpoint"),
    [CAVE_OBJECT_TINT] = N_ ("Tint"),
  };

  if (self->type == CAVE_OBJECT_ENEMY)
    return cave_kind_title (kinds, self->kind);

  if (self->type == CAVE_OBJECT_PICKUP)
    return cave_shipped_title (self->item);

  if (self->locked)
    return self->type == CAVE_OBJECT_DOOR ? _ ("Locked Door") : _ ("Locked Chest");

  return _ (titles[self->type]);
}
