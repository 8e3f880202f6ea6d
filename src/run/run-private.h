/* What starting a run and loading one have in common. */
#pragma once

#include "run/run.h"

/* Takes the dungeon. The run has no world yet. */
CaveRun *cave_run_new_empty (CaveDungeon *dungeon);

/* Takes the dungeon of an earlier run, and plays it with the definitions that it carries. */
CaveRun *cave_run_new_as_carried (CaveDungeon *dungeon, guint64 seed, int floor, GError **error);

CaveCatalogue *cave_run_make_catalogue (const CaveDungeon *dungeon);

/* What a player who asks for this gets: the dungeon's start overrules them. */
CaveOutfit cave_run_settle_outfit (const CaveRun *self, CaveOutfit wish);
/* Puts a new player, with the start's items, in the arrival. A name that the catalogue lacks is the
 * default. Returns what they got. */
CaveOutfit cave_run_fit_out (const CaveRun *self, CaveArrival *arrival, int player,
                             CaveOutfit outfit);
/* Before the first tick: the same floor, for other players. */
void cave_run_arrive_anew (CaveRun *self, CaveArrival arrival);

/* Joining and leaving as a recording has them. Each does nothing if it cannot be done. */
void cave_run_admit (CaveRun *self, CaveOutfit newcomer);
void cave_run_dismiss (CaveRun *self);

/* Whether the dungeon can be played, and has the run's floor. */
gboolean cave_run_check (const CaveRun *self, GError **error);

/* Starts a floor that is marked `reroll_on_load` anew, as the player entered it. It asks no more
 * than that, since a recording may have done so after the fight was won. */
void cave_run_reroll (CaveRun *self);

/* What its floors are laid out from, after that many rerolls. */
guint64 cave_run_layout_seed (const CaveRun *self, int rerolls);

/* Lays any floor of the dungeon out, as it is after that many rerolls. */
void cave_run_jump (CaveRun *self, int floor, int rerolls);
