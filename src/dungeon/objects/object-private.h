/* What a class is written with. Its table of fields opens with TYPE and has PLACE. Files are
 * written and hashed in a table's order, so a new field goes at the end. */
#pragma once

#include <glib/gi18n.h>

#include "dungeon/objects/object.h"

#define DECLARE(TYPE, type) extern const CaveObjectClass cave_##type##_class;
CAVE_OBJECT_TYPES (DECLARE)
#undef DECLARE

extern const char *const cave_object_type_names[];
extern const char *const cave_side_labels[];
extern const char *const cave_needs_names[];

/* For a field's `matters`. */
gboolean cave_object_has_wires (gconstpointer object);
gboolean cave_object_has_many_wires (gconstpointer object);
gboolean cave_object_can_lose_power (gconstpointer object);

#define FIELD(member, kind) CAVE_FIELD (CaveObject, member, #member, kind)

/* clang-format off */
#define TYPE                                                                                       \
  { FIELD (type, CHOICE), .choices = cave_object_type_names,                                       \
    .flags = CAVE_FIELD_SELECTS | CAVE_FIELD_REQUIRED, .about = "What it is" }
#define AXIS(axis, words)                                                                          \
  { CAVE_FIELD (CaveObject, cell.axis, #axis, INTEGER), .max = CAVE_LONGEST_SIDE - 1,              \
    .flags = CAVE_FIELD_ALWAYS, .label = (words) }
/* How an object is found on its floor, by its tile or by its id; and whether it is there at all. */
#define PLACE                                                                                      \
  AXIS (x, N_ ("Column")), AXIS (y, N_ ("Row")), { CAVE_ID_FIELD (CaveObject), .since = 2 },       \
  { FIELD (chance, NUMBER), .max = 1, .fallback = 1, .since = 2,                                   \
    .flags = CAVE_FIELD_SHARE | CAVE_FIELD_OF_TEMPLATES, .label = N_ ("Chance (%)") }

#define LOCKED { FIELD (locked, FLAG), .label = N_ ("Locked") }
#define DROPS(otherwise)                                                                           \
  { FIELD (loot, NAME), .schema = &cave_loot_table_schema, .label = N_ ("Drops"),                  \
    .unset_label = (otherwise) }
#define FACING(words)                                                                              \
  { FIELD (facing, CHOICE), .choices = cave_side_names, .choice_labels = cave_side_labels,         \
    .flags = CAVE_FIELD_ALWAYS, .label = (words) }
#define EXTENT(member, words)                                                                      \
  { FIELD (member, INTEGER), CAVE_RANGE (1, CAVE_LONGEST_SIDE), .fallback = 1,                     \
    .flags = CAVE_FIELD_ALWAYS, .label = (words) }
#define SIZE EXTENT (width, N_ ("Width")), EXTENT (height, N_ ("Height"))
/* Of a trap, in seconds. */
#define TIMING(shortest, usual)                                                                    \
  { FIELD (every, NUMBER), CAVE_RANGE (shortest, 600), .fallback = (usual),                        \
    .label = N_ ("Every (s)"), .step = 0.5 },                                                      \
  { FIELD (delay, NUMBER), .max = 600, .label = N_ ("Delay (s)"), .step = 0.25 }
#define ON_FOR(words, otherwise)                                                                   \
  FIELD (on_for, NUMBER), CAVE_RANGE (0.1, 600), .since = 2, .label = (words), .step = 0.5,        \
    .unset_label = (otherwise)

/* What gives it power. A trap has these, with the delay of its TIMING; any other type, WIRING. */
#define WIRES                                                                                      \
  { FIELD (when, REFERENCES), .max = CAVE_MOST_WIRES, .since = 2, .label = N_ ("Wired from"),      \
    .about = "The ids whose signals give it power" },                                              \
  { FIELD (needs, INTEGER), CAVE_RANGE (1, CAVE_MOST_WIRES), .choices = cave_needs_names,          \
    .since = 2, .label = N_ ("Wires that must be on"), .unset_label = N_ ("All"),                  \
    .matters = cave_object_has_many_wires },                                                       \
  { FIELD (invert, FLAG), .since = 2, .label = N_ ("Invert"), .matters = cave_object_has_wires },  \
  { FIELD (latch, FLAG), .since = 2, .label = N_ ("Stay on for good"),                             \
    .matters = cave_object_can_lose_power },                                                       \
  { FIELD (hold, NUMBER), .max = 600, .since = 2, .label = N_ ("Stay on afterwards (s)"),          \
    .step = 0.5, .matters = cave_object_can_lose_power }
#define WIRING                                                                                     \
  WIRES, { FIELD (delay, NUMBER), .max = 600, .since = 2, .label = N_ ("Delay (s)"), .step = 0.25 }

#define SCHEMA(table) { CAVE_SCHEMA (CaveObject, table), CAVE_LAYOUT_LINE, .family = &cave_object_schema }
/* clang-format on */
