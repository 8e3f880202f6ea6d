/* What names mean in one dungeon. Of each sort it has the dungeon's own definitions, and then the
 * built-in ones that they do not shadow: those of the rules, and then of the library. All have
 * every field filled in. One whose base is unknown is left out. It is a snapshot, which later edits
 * to the dungeon do not reach. */
#pragma once

#include "dungeon/definitions/library.h"
#include "dungeon/definitions/rules.h"
#include "dungeon/media/own-score.h"
#include "dungeon/media/own-theme.h"

typedef struct _CaveDungeon CaveDungeon;

typedef struct
{
  const CaveRules *rules;
  GPtrArray *loot_tables, *enemy_kinds, *weapons, *items, *characters;
  GPtrArray *pictures, *themes, *scores; /* None is built in. */
  /* For a player who has not chosen: those of the dungeon's start, or else the first built-in ones
   * or what shadows them. */
  const CaveCharacter *default_character;
  const CaveWeapon *default_weapon;
  gboolean is_character_fixed, is_weapon_fixed; /* By the start, whatever a player chooses. */
  double prices;      /* Multiplies those of rerolls, and of items other than keys. */
  double difficulty;  /* In a run, the dungeon's. */
  gboolean needs_two; /* As the dungeon says. */
} CaveCatalogue;

/* A sort of definition. */
typedef struct
{
  const CaveSchema *schema;
  const char *key;          /* Of its map in a dungeon, and in the rules and the library. */
  gsize offset;             /* Of its map in a catalogue. */
  gsize skin_offset;        /* Of a definition's skin; 0 if it has none. */
  const char *defaults_key; /* In the rules: what one without a base is based on. May be NULL. */
  const char *reserved;     /* A name that none may have, or NULL. */
  /* Whether one with every field filled in makes sense: NULL, or why not. May be NULL. */
  char *(*find_fault) (gconstpointer definition);
  /* Fills in what follows from its own fields, over what it inherited. May be NULL. */
  void (*imply) (gpointer resolved, gconstpointer written);
  gboolean is_trimming; /* Whatever names one still plays the same without it. */
  const char *cycle_code;
  /* Untranslated, for cave_sort_phrase (). */
  const char *mention, *unknown, *cycle;
} CaveSort;

/* It ends with a row that has no schema. */
extern const CaveSort cave_sorts[];

#define CAVE_FOREACH_SORT(sort)                                                                    \
  for (const CaveSort *(sort) = cave_sorts; (sort)->schema != NULL; (sort)++)

/* `schema` is that of a definition, here and below. */
const CaveSort *cave_sort_of (const CaveSchema *schema);
/* One of a sort's phrases, translated, with a name in it. */
char *cave_sort_phrase (const char *phrase, const char *name);

/* With NULL, it has only what is built in. */
CaveCatalogue *cave_catalogue_new (const CaveDungeon *dungeon);
/* With another library in place of the shipped one, or with none for NULL. */
CaveCatalogue *cave_catalogue_new_with (const CaveDungeon *dungeon, const CaveLibrary *library);
void cave_catalogue_free (CaveCatalogue *self);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (CaveCatalogue, cave_catalogue_free)

/* Of a dungeon that defines nothing, with and without the library. Each is made once, and never
 * changed or freed. */
const CaveCatalogue *cave_catalogue_built_in (void);
const CaveCatalogue *cave_catalogue_of_rules (void);

/* All three are transfer none. */
const GPtrArray *cave_catalogue_map (const CaveCatalogue *self, const CaveSchema *schema);
gconstpointer cave_catalogue_find (const CaveCatalogue *self, const CaveSchema *schema,
                                   const char *name);
/* The item that stands for an effect: the built-in one that has it, or what shadows that. */
const CaveItem *cave_catalogue_item_for (const CaveCatalogue *self, CaveEffect effect);

/* What a record with CAVE_SKIN_FIELDS wears. A picture that is unknown leaves it its look. */
CaveSkin cave_catalogue_skin (const CaveCatalogue *self, const char *picture, int recolour);

/* Those of a dungeon, the rules or a library, as its file has them. Transfer none. If the owner is
 * NULL or cannot have that sort, the map is empty and must stay so. */
GPtrArray *cave_definitions_in (gconstpointer owner, const CaveSchema *schema);
/* As its file has it. Transfer none. */
gconstpointer cave_built_in_definition (const CaveSchema *schema, const char *name);

/* All that one of the dungeon's definitions would be if it set nothing itself. Without a base that
 * can be found, that is the defaults. */
gpointer cave_definition_new_base (const CaveDungeon *dungeon, gconstpointer definition);
