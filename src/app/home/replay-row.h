/* A replay in a slot's list: it can be watched, raced and exported. */
#pragma once

#include <adwaita.h>

#include "render/stage.h"
#include "run/replay.h"

#define CAVE_TYPE_REPLAY_ROW (cave_replay_row_get_type ())
G_DECLARE_FINAL_TYPE (CaveReplayRow, cave_replay_row, CAVE, REPLAY_ROW, AdwActionRow)

typedef struct
{
  char *path;
  gboolean is_imported; /* Only those can be deleted. */
  CaveReplay *replay;
  GError *error; /* In its place, if the file cannot be read. */
} CaveShelved;

/* Takes the path and the replay out of `shelved`. */
GtkWidget *cave_replay_row_new (CaveShelved *shelved, CaveStage *stage);
