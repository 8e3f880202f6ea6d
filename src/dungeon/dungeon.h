/* A dungeon: the document that people design, keep and share. Floors are numbered from 1. */
#pragma once

#include "base/schema/record-file.h"
#include "dungeon/definitions/catalogue.h"
#include "dungeon/definitions/start.h"
#include "dungeon/template.h"

/* Of its format, and of every format that holds a dungeon or a floor. */
#define CAVE_DUNGEON_VERSION 2

#define CAVE_MOST_FLOORS 256
#define CAVE_LONGEST_TITLE 200

struct _CaveDungeon
{
  CaveRecord record;
  int format, version;
  char *name, *author, *description; /* Each may be NULL. */
  char *intro, *ending;              /* Shown as a run starts and when it is won; may be NULL. */
  gboolean endless;                  /* The last floor repeats, one deeper each time. */
  gboolean needs_two;                /* Its puzzles may be for two players. */
  double difficulty;
  GPtrArray *floors;
  GPtrArray *loot_tables, *enemy_kinds, *weapons, *items, *characters;
  GPtrArray *templates;
  GPtrArray *pictures, *themes, *scores;
  CaveStart *start;     /* May be NULL. */
  CaveLibrary *carried; /* Of a run's dungeon: see carry.h. May be NULL. */
};

extern const CaveSchema cave_dungeon_schema;
extern const CaveMigration cave_dungeon_migration;

/* A dungeon without a floor, which must be given one. */
CaveDungeon *cave_dungeon_new (const char *name);

/* Takes its one floor. */
CaveDungeon *cave_dungeon_new_with (CaveFloor *floor);

/* `source` is a shipped name or a path. `warnings`, which may be NULL, gets strings to free. */
CaveDungeon *cave_dungeon_load (const char *source, GPtrArray *warnings, GError **error);
gboolean cave_dungeon_is_shipped (const char *source);

/* A dungeon's name, which may be NULL, as the screen shows it: one line, never empty. */
const char *cave_dungeon_title (const char *name);

/* "Endless" or "3 floors", translated. */
char *cave_dungeon_describe_length (const CaveDungeon *self);
/* As much of its description as a card or a row could show, on one line; it may be empty. */
char *cave_dungeon_blurb (const CaveDungeon *self);
/* Cuts a name that is longer than a file may hold. */
void cave_dungeon_set_name (CaveDungeon *self, const char *name);
void cave_dungeon_name_as_copy (CaveDungeon *self);

/* How many play it: the number that was asked for, or for 0 the number that it needs. */
static inline int
cave_dungeon_count_players (const CaveDungeon *self, int asked)
{
  return asked > 0 ? asked : 1 + (self->needs_two != FALSE);
}

/* Transfer none. NULL past the last floor, unless the dungeon is endless. */
CaveFloor *cave_dungeon_floor (const CaveDungeon *self, int number);
int cave_dungeon_depth (const CaveDungeon *self, int number);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (CaveDungeon, cave_record_free)
