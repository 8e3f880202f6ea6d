/* What the tests of replays share. */
#pragma once

#include "kit.h"
#include "run/playback.h"
#include "run/save.h"

/* Floors on which aimless play lasts: a cave, rooms, a course from the side, and one to reroll. */
#define REEL_CAVE "{'generator': {'enemies': 6, 'pickups': 4, 'enemy_kind': 'x'}}"
#define REEL_ROOMS "{'generator': {'type': 'arena', 'enemy_kind': 'x', 'traps': 0}}"
#define REEL_SIDE "{'generator': {'type': 'ledges', 'enemy_kind': 'x'}}"
#define REEL_REROLLED "{'reroll_on_load': true, 'generator': {'enemies': 3, 'enemy_kind': 'x'}}"

CaveRun *reel_start (const char *floors);

/* Aimless play with every button and assist, which depends only on the run's ticks. */
void reel_play (CaveRun *run, int ticks);

/* Saves the run, and replaces it with what loading gives. */
void reel_resume (CaveRun **run);

/* The run's replay, as it comes back from a file. */
CaveReplay *reel_replay (const CaveRun *run);

/* A file's text with the first `from` changed to `to`; ' stands for " in both. */
GBytes *reel_edit (const char *text, const char *from, const char *to);

/* The run's save, changed so and loaded. */
CaveRun *reel_load_edited (const CaveRun *run, const char *from, const char *to);

void reel_assert_replays (const CaveRun *run);
