/* What names mean in one dungeon: its own enemy kinds and loot tables, then the built-in ones that
 * they do not shadow. It is a snapshot, which later edits to the dungeon do not reach. */
#pragma once

#include "dungeon/definitions/rules.h"
#include "dungeon/dungeon.h"

typedef struct
{
  const CaveRules *rules;
  GPtrArray *enemy_kinds; /* With every figure filled in. One whose base is unknown is left out. */
  GPtrArray *loot_tables;
} CaveCatalogue;

CaveCatalogue *cave_catalogue_new (const CaveDungeon *dungeon);
void cave_catalogue_free (CaveCatalogue *self);

/* The map of enemy kinds, loot tables, weapons or items, whichever the schema describes. Transfer
 * none. */
const GPtrArray *cave_catalogue_map (const CaveCatalogue *self, const CaveSchema *schema);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (CaveCatalogue, cave_catalogue_free)

/* All that one of the dungeon's kinds would be if it set nothing itself. Without a base that can be
 * found, that is the defaults. */
CaveEnemyKind *cave_enemy_kind_new_base (const CaveDungeon *dungeon, const CaveEnemyKind *kind);

typedef void (*CaveNameFunc) (gconstpointer record, const CaveField *field, const char *name,
                              gpointer data);

/* Calls `func` for each name of a kind, table or item in a record and the records inside it. */
void cave_record_foreach_name (gconstpointer record, CaveNameFunc func, gpointer data);
