/* cave-aged-tool: what its commands share. Results go to standard output, messages to standard
 * error. */
#pragma once

#include "analyze/report/playtest.h"

typedef enum
{
  CAVE_EXIT_FINE = 0,
  CAVE_EXIT_FAILS = 1,   /* The file was read, and has errors or does not match. */
  CAVE_EXIT_TROUBLE = 2, /* Bad usage, or a file that cannot be read or written. */
} CaveExit;

typedef struct
{
  char **files;
  int floor;      /* 0 if it was not given. */
  char *template; /* In place of a floor. */
  CaveSeed seed;
  char *output;
  gboolean json;
  char **map;
  int rolls, depth;
  char *inputs, *resume, *save, *record, *character, *weapon;
  int players;  /* 0 if it was not given. */
  int ripeness; /* −1 if it was not given. */
  char *date;
  char *score;
  int runs, threads;
  const CaveSkill *skill;
  char *heatmap;
  gboolean same_layouts;
  CavePlayManner manner;
  double win_rate; /* 0 if it was not given. */
  char *proof;
} CaveArguments;

/* Each returns its exit status, unless it sets the error, which then decides. */
CaveExit cave_tool_cheap_ways (const CaveArguments *arguments, GError **error);
CaveExit cave_tool_check (const CaveArguments *arguments, GError **error);
CaveExit cave_tool_convert (const CaveArguments *arguments, GError **error);
CaveExit cave_tool_daily (const CaveArguments *arguments, GError **error);
CaveExit cave_tool_generate (const CaveArguments *arguments, GError **error);
CaveExit cave_tool_list (const CaveArguments *arguments, GError **error);
CaveExit cave_tool_loot (const CaveArguments *arguments, GError **error);
CaveExit cave_tool_playtest (const CaveArguments *arguments, GError **error);
CaveExit cave_tool_render (const CaveArguments *arguments, GError **error);
CaveExit cave_tool_replay (const CaveArguments *arguments, GError **error);
CaveExit cave_tool_schema (const CaveArguments *arguments, GError **error);
CaveExit cave_tool_sheet (const CaveArguments *arguments, GError **error);
CaveExit cave_tool_simulate (const CaveArguments *arguments, GError **error);
CaveExit cave_tool_solve (const CaveArguments *arguments, GError **error);
CaveExit cave_tool_sound (const CaveArguments *arguments, GError **error);
CaveExit cave_tool_tune (const CaveArguments *arguments, GError **error);

static inline CaveExit
cave_exit_status (gboolean is_done)
{
  return is_done ? CAVE_EXIT_FINE : CAVE_EXIT_TROUBLE;
}

/* Sets an error of usage, and returns CAVE_EXIT_TROUBLE. */
CaveExit cave_tool_misuse (GError **error, const char *format, ...) G_GNUC_PRINTF (2, 3);

/* Refuses an output that would replace another file of the same command. Either may be NULL. */
gboolean cave_tool_check_apart (const char *output, const char *other, GError **error);

/* Loads the first file, prints its warnings, and sees that it has the floor that was asked for.
 * With a template, that alone is its floor. */
CaveDungeon *cave_tool_load (const CaveArguments *arguments, GError **error);
/* `proof` gets the text of a card's, or NULL. */
CaveDungeon *cave_tool_load_with_proof (const CaveArguments *arguments, GBytes **proof,
                                        GError **error);

/* The same, cut down to that one floor, painted. */
CaveDungeon *cave_tool_load_painted (const CaveArguments *arguments, GError **error);

/* Both print to standard error, with nothing in it that a terminal would obey. */
void cave_tool_say (const char *message);
void cave_tool_warn (const char *file, const GPtrArray *warnings);

/* Both come back interned. */
gboolean cave_tool_read_outfit (const CaveArguments *arguments, const CaveDungeon *dungeon,
                                const char **character, const char **weapon, GError **error);

/* How the bot is to play. */
gboolean cave_tool_read_plan (const CaveArguments *arguments, const CaveDungeon *dungeon,
                              CavePlan *plan, GError **error);

gboolean cave_tool_record (const CaveRun *run, const char *path, GError **error);

/* Writes the second file as a card. Its proof is that of --proof or, failing that, `carried`, the
 * text of an earlier card's, if that is given and still holds. */
gboolean cave_tool_write_card (const CaveArguments *arguments, const CaveDungeon *dungeon,
                               GBytes *carried, GError **error);

GBytes *cave_tool_format_state (const CaveRun *run);
/* An array of CaveClue, which may be NULL. */
void cave_tool_write_steps (CaveWriter *writer, const GArray *clues);
void cave_tool_write_figure (CaveWriter *writer, const char *key, double value);

/* Takes the bytes, which are JSON or text that has been flattened, and writes them as UTF-8. */
CaveExit cave_tool_print (GBytes *bytes, GError **error);
