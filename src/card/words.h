/* What a card and the window both say. All of it is plain text, to be freed. */
#pragma once

#include "run/replay.h"

/* Those that a run has used, or NULL if it has used none. */
char *cave_describe_assists (const CaveAssists *assists);

/* "Cleared by its author in 2:41". */
char *cave_describe_proof (const CaveReplay *proof);
/* Its ripeness, retries and assists; NULL if it had none. */
char *cave_describe_proof_terms (const CaveReplay *proof);
/* "by Ada"; NULL if it names nobody. */
char *cave_describe_author (const CaveDungeon *dungeon);
