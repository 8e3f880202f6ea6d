/* The items and weapons that the bot could choose, and how those that it took fared. Upgrades that
 * simply lie about are no choice, and are left out. */
#pragma once

#include "sim/world.h"

typedef struct
{
  const char *name, *title; /* Interned. */
  gboolean is_weapon;
  int offered, taken;
  int plays, wins; /* In which it was taken. Only a sum of plays has these. */
} CaveFind;

/* Both add to a GArray of CaveFind for one play: what waits on a new floor, and what has happened.
 */
void cave_finds_note_floor (GArray *finds, const CaveWorld *world);
void cave_finds_note_event (GArray *finds, const CaveEvent *event);

void cave_finds_add_play (GArray *sum, const GArray *finds, gboolean is_won);
/* The most taken first. */
void cave_finds_sort (GArray *finds);
