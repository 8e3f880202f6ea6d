#include "dungeon/object.h"

#include <glib/gi18n.h>

#include "dungeon/rules.h"
#include "dungeon/shipped.h"

static const char *const types[] = { "spawn", "exit", "enemy", "pickup", "torch", NULL };

#define FIELD(member, kind) CAVE_FIELD (CaveObject, member, #member, kind)
#define PLACE(axis)                                                                                \
  CAVE_FIELD (CaveObject, cell.axis, #axis, INTEGER), .max = CAVE_LONGEST_SIDE - 1,                \
                                                      .flags = CAVE_FIELD_ALWAYS
#define ONLY(type) .variants = 1U << CAVE_OBJECT_##type

static const CaveField fields[] = {
  { FIELD (type, CHOICE), .choices = types, .flags = CAVE_FIELD_SELECTS | CAVE_FIELD_REQUIRED },
  { FIELD (kind, NAME), ONLY (ENEMY), .fallback_name = "chaser", .flags = CAVE_FIELD_ALWAYS,
    .schema = &cave_enemy_kind_schema, .label = N_ ("Kind") },
  { FIELD (item, NAME), ONLY (PICKUP), .fallback_name = "heal", .flags = CAVE_FIELD_ALWAYS,
    .schema = &cave_item_schema, .label = N_ ("Item") },
  { PLACE (x) },
  { PLACE (y) },
  { FIELD (loot, NAME), ONLY (ENEMY), .schema = &cave_loot_table_schema, .label = N_ ("Drops"),
    .unset_label = N_ ("As its kind") },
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
cave_object_title (const CaveObject *self)
{
  switch (self->type)
    {
    case CAVE_OBJECT_SPAWN:
      return _ ("Spawn");
    case CAVE_OBJECT_EXIT:
      return _ ("Exit");
    case CAVE_OBJECT_ENEMY:
      return cave_shipped_title (self->kind);
    case CAVE_OBJECT_PICKUP:
      return cave_shipped_title (self->item);
    case CAVE_OBJECT_TORCH:
      return _ ("Torch");
    }

  g_assert_not_reached ();
}
