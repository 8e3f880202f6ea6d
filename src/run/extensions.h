/* What the names of dungeons and replays end in, so that the desktop knows them. The files are
 * JSON, and are known by their content: ".json" does as well, and is what a slot names its own. */
#pragma once

#define CAVE_DUNGEON_EXTENSION "cavedungeon"
#define CAVE_REPLAY_EXTENSION "cavereplay"
