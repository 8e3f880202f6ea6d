/* The options of cave-aged-tool's commands, and their parsing. */
#pragma once

#include "tool/tool.h"

/* Each stands for one option, or for a few that go together. */
typedef enum
{
  CAVE_OPTION_FLOOR = 1 << 0,
  CAVE_OPTION_OUTPUT = 1 << 1,
  CAVE_OPTION_JSON = 1 << 2,
  CAVE_OPTION_PLAY = 1 << 3,
  CAVE_OPTION_SEED = 1 << 4,
  CAVE_OPTION_ROLLS = 1 << 5,
  CAVE_OPTION_MAP = 1 << 6,
  CAVE_OPTION_SCRIPT = 1 << 7,
  CAVE_OPTION_BOT = 1 << 8,
  CAVE_OPTION_DATE = 1 << 9,
  CAVE_OPTION_RECORD = 1 << 10,
  CAVE_OPTION_RUNS = 1 << 11,
  CAVE_OPTION_REPORT = 1 << 12,
  CAVE_OPTION_WIN_RATE = 1 << 13,
  CAVE_OPTION_SCORE = 1 << 14,
  CAVE_OPTION_PROOF = 1 << 15,
} CaveOptions;

/* With the default of each option. */
CaveArguments cave_arguments_new (void);
void cave_arguments_clear (CaveArguments *arguments);
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (CaveArguments, cave_arguments_clear)

/* The options that a command takes, and its files. Parsing fills in `arguments`. */
GOptionGroup *cave_arguments_make_options (CaveArguments *arguments, const char *command,
                                           CaveOptions takes);
