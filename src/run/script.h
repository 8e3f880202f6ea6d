/* An input script: a list of commands, each held for a number of ticks. */
#pragma once

#include "run/run.h"

typedef struct
{
  int ticks;
  CaveCommand commands[CAVE_MOST_PLAYERS];
  gboolean has_second;
} CaveScriptStep;

/* A GArray of CaveScriptStep. `warnings` may be NULL. Every error names the file. */
GArray *cave_script_load (const char *path, GPtrArray *warnings, GError **error);

/* Stops at death, and at victory unless the next step goes on. */
void cave_script_play (const GArray *script, CaveRun *run);
