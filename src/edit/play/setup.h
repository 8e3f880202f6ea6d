/* What a designer wants a playtest to start with. It is no part of the document, and changes only
 * the copy that is played, so that a playtest is still wholly its dungeon, seed and commands. */
#pragma once

#include "edit/workspace.h"

#define CAVE_MOST_SETUP_ITEMS 20
#define CAVE_MOST_SETUP_KEYS 99
#define CAVE_MOST_SETUP_COINS 9999

/* A definition that follows its renaming. While it is deleted it counts for nothing. */
typedef struct
{
  const char *name;  /* NULL for none. */
  gconstpointer own; /* The dungeon's record of it, only to be compared. */
} CaveSetupPick;

/* All zero is the dungeon as it is, without its opening words. */
typedef struct
{
  CaveSetupPick character, weapon, items[CAVE_MOST_SETUP_ITEMS];
  int n_items;
  int keys, coins;
  int depth; /* 0 for the floor's own. */
  gboolean tells_story;
  GSList *signals;
} CavePlaySetup;

void cave_play_setup_reset (CavePlaySetup *self);

/* Call it after each change to the dungeon or to the picks. */
void cave_play_setup_follow (CavePlaySetup *self, const CaveDungeon *dungeon);

/* What it means in the catalogue; or NULL. */
gconstpointer cave_setup_pick_find (const CaveSetupPick *self, const CaveCatalogue *catalogue,
                                    const CaveSchema *schema);

/* The floor's objects and rooms that a wire leads from, in an array that borrows them. */
GPtrArray *cave_list_signal_sources (const CaveFloor *floor);
gboolean cave_play_setup_starts_on (const CavePlaySetup *self, gconstpointer part);
void cave_play_setup_set_signal (CavePlaySetup *self, const CaveFloor *floor, gconstpointer part,
                                 gboolean starts_on);

/* How many things it would change in a playtest of the floor that shows. */
int cave_play_setup_count (const CavePlaySetup *self, CaveWorkspace *workspace);

/* `played` is from cave_played_dungeon_new (). */
void cave_play_setup_apply (const CavePlaySetup *self, CaveWorkspace *workspace,
                            CaveDungeon *played);
