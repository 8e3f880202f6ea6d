/* What all definitions have in common. Each is a record in a map. Those of dungeon/media are whole
 * in themselves, and the others have the members `based_on`, `title` and `description`. As read
 * from a file, a field that one leaves to its base is CAVE_UNSET, NULL or empty; the catalogue
 * fills those in. */
#pragma once

#include <glib/gi18n.h>

#include "dungeon/media/picture.h"

#define CAVE_UNSET (-1)
#define CAVE_HIGHEST_PRICE 1000000
#define CAVE_HEAVIEST 1000000 /* Of a weight. */

/* They are declared together because each sort may name the others. */
extern const CaveSchema cave_loot_table_schema, cave_enemy_kind_schema, cave_weapon_schema,
  cave_item_schema, cave_character_schema;

/* The first members of an enemy kind, a weapon, an item and a character. */
#define CAVE_DEFINITION_MEMBERS                                                                    \
  CaveRecord record;                                                                               \
  const char *name;                                                                                \
  char *spelling;                                                                                  \
  const char *based_on;                                                                            \
  char *title, *description;                                                                       \
  const char *picture;                                                                             \
  int recolour;                                                                                    \
  CaveSkin skin /* Those two, as the catalogue found them. */

/* The starts of rows in a definition's table of fields. */
#define CAVE_BASE_FIELD(Struct, own_schema)                                                        \
  CAVE_FIELD (Struct, based_on, "based_on", NAME), .schema = &(own_schema)
#define CAVE_TITLE_FIELD(Struct)                                                                   \
  CAVE_FIELD (Struct, title, "title", TEXT), .max = 40, .flags = CAVE_FIELD_UNHASHED, .since = 2,  \
                                             .label = N_ ("Title"),                                \
                                             .about = "What players see in place of its name"
#define CAVE_DESCRIPTION_FIELD(Struct)                                                             \
  CAVE_FIELD (Struct, description, "description", TEXT), .max = 120, .flags = CAVE_FIELD_UNHASHED, \
                                                         .since = 2, .label = N_ ("Description"),  \
                                                         .about = "A line on what it is good for"

/* The first rows of a weapon, an item or a character, which `noun` calls it in the JSON Schema. */
/* clang-format off */
#define CAVE_GEAR_FIELDS(Struct, own_schema, noun)                                                 \
  { CAVE_NAME_FIELD (Struct) },                                                                    \
  { CAVE_SPELLING_FIELD (Struct) },                                                                \
  { CAVE_BASE_FIELD (Struct, own_schema), .since = 2, .flags = CAVE_FIELD_LEADING,                 \
    .label = N_ ("Based on"), .unset_label = N_ ("Nothing"),                                       \
    .about = "The " noun " that gives whatever this one leaves out" },                             \
  { CAVE_TITLE_FIELD (Struct) },                                                                   \
  { CAVE_DESCRIPTION_FIELD (Struct) },                                                             \
  { CAVE_FIELD (Struct, look, "look", NAME), .since = 2, .flags = CAVE_FIELD_UNHASHED,             \
    .label = N_ ("Look"), .about = "The look of a built-in " noun },                               \
  CAVE_SKIN_FIELDS (Struct)
/* clang-format on */

static inline const CaveSchema *
cave_definition_schema (gconstpointer self)
{
  return ((const CaveRecord *) self)->schema;
}

/* The name that it is based on, or NULL. */
const char *cave_definition_get_base (gconstpointer self);
void cave_definition_set_base (gpointer self, const char *base);

/* With its fields filled in, a definition plays the same without its base. */
gpointer cave_definition_copy_without_base (gconstpointer self);

/* A copy that takes from `base`, which may be NULL, whatever it leaves out. Its title and its
 * description are never inherited: they belong to a name. */
gpointer cave_definition_derive (gconstpointer self, gconstpointer base);
void cave_definition_clear_words (gpointer self);

typedef void (*CaveNameFunc) (gconstpointer record, const CaveField *field, const char *name,
                              gpointer data);

/* Calls `func` for each name of a definition in a record and the records inside it. The
 * field holds that name, or is a CaveNames that has it. */
void cave_record_foreach_name (gconstpointer record, CaveNameFunc func, gpointer data);
