/* What the palette offers: every tile, object, kind of enemy and item that suits a floor's view,
 * each in a group, with a name and a line on what it does. */
#pragma once

#include "edit/workspace.h"

#define CAVE_MOST_RECENT 5

typedef enum
{
  CAVE_GROUP_TILES,
  CAVE_GROUP_WAYS,
  CAVE_GROUP_ENEMIES,
  CAVE_GROUP_BOSSES,
  CAVE_GROUP_PICKUPS,
  CAVE_GROUP_REWARDS,
  CAVE_GROUP_TRAPS,
  CAVE_GROUP_WIRING,
  CAVE_GROUP_TOYS,
  CAVE_GROUP_SCENERY,
  CAVE_GROUP_HELD,
  CAVE_N_GROUPS
} CavePaletteGroup;

typedef struct
{
  CaveTool tool;
  CavePaletteGroup group;
  char *title, *line; /* Translated, and plain text. */
} CavePaletteEntry;

/* How well an entry answers a search, from worst to best. */
typedef enum
{
  CAVE_MATCH_NONE,
  CAVE_MATCH_WORDS, /* In its line, its group or the name that files use. */
  CAVE_MATCH_TITLE,
  CAVE_MATCH_WHOLE_TITLE,
} CavePaletteMatch;

/* The tools last used, the newest first. */
typedef struct
{
  int count;
  CaveTool tools[CAVE_MOST_RECENT];
} CaveRecentTools;

/* Translated. */
const char *cave_palette_group_title (CavePaletteGroup group);

/* Of CavePaletteEntry, for the present floor, in the order of the groups. */
GPtrArray *cave_palette_list (CaveWorkspace *workspace);

/* The entry that the tool paints or places; or NULL. Transfer none. */
const CavePaletteEntry *cave_palette_find (const GPtrArray *entries, const CaveTool *tool);
gboolean cave_palette_entry_is (const CavePaletteEntry *self, const CaveTool *tool);

/* Each word of the search must begin one of the entry's, in any case and without accents. */
CavePaletteMatch cave_palette_entry_match (const CavePaletteEntry *self, const char *search);

/* Takes it up, and keeps the present tool's shape and size. */
void cave_palette_entry_take (const CavePaletteEntry *self, CaveWorkspace *workspace);

/* One that is there already keeps its place, so that none moves away under the pointer. */
void cave_recent_tools_add (CaveRecentTools *self, const CavePaletteEntry *entry);
