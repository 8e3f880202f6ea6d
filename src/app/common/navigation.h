/* Going from one view to another. Every way out of a view passes through here, so none can skip
 * saving a run or asking about unsaved work. */
#pragma once

#include <gtk/gtk.h>

#include "input/seats.h"
#include "run/replay.h"

typedef enum
{
  CAVE_PLACE_HOME,
  CAVE_PLACE_DUNGEONS, /* With a `source`, it asks what that dungeon is for. */
  CAVE_PLACE_RECORDS,
  CAVE_PLACE_REPLAYS,
  CAVE_PLACE_FEATS,
  CAVE_PLACE_BOOK,
  CAVE_PLACE_RUN,      /* The slot's run, or a new one if it has none. */
  CAVE_PLACE_SETUP,    /* The choices for a new run. */
  CAVE_PLACE_NEW_RUN,  /* Of `source` or `imported`, or else of the Endless Cave. */
  CAVE_PLACE_DAILY,    /* Today's run: its scored try, or else practice. */
  CAVE_PLACE_RACE,     /* A new run against the ghost of `replay`, or of `source`. */
  CAVE_PLACE_REPLAY,   /* Of `replay`, or else of the file that is `source`. */
  CAVE_PLACE_EDITOR,   /* On `source`, or on a new dungeon. */
  CAVE_PLACE_RECOVERY, /* The editor, on the recovery copy that is `source`. */
  CAVE_PLACE_PLAYTEST,
  CAVE_PLACE_BOT_REPLAY, /* Of `replay`, from the editor, which waits as it does for a playtest. */
  CAVE_PLACE_IMPORT,     /* Of the Tiled map that is `source`; an editor waits for this too. */
  CAVE_PLACE_SHARE, /* A card of `source`, or else of the dungeon of the editor, which waits. */
  CAVE_PLACE_CARD,  /* The page of the card that is `source`. */
  CAVE_PLACE_BACK_TO_EDITOR, /* Which gains the floor of `imported`, if that is given. */
  CAVE_PLACE_OUT,            /* The window closes. */
} CavePlace;

/* A second player who has yet to join; or zero. */
typedef struct
{
  CavePartner partner;
  int pad;
  CaveOutfit outfit; /* Its names are NULL where there was no choice. */
} CaveNewcomer;

typedef struct
{
  CavePlace place;
  int slot;           /* 0 for the last one used. */
  const char *source; /* A path or a shipped name; may be NULL. */
  CaveSeed seed;
  const char *character, *weapon; /* Interned; NULL for those last chosen. */
  const char *blueprint;       /* Interned: what a new dungeon's floor is made from; may be NULL. */
  const CaveDungeon *imported; /* For the editor to start with, unsaved, or to play; may be NULL. */
  const CaveReplay *replay;    /* May be NULL. */
  int tick;                    /* At which watching it starts. */
  int ripeness;                /* Of a new run, as far as the slot has opened it. */
  const char *date; /* Interned: of an earlier daily run, in place of today's; may be NULL. */
  gboolean is_from_records; /* A replay then leads back there. */
  const char *card;         /* Interned: the path of a card that it leads back to; may be NULL. */
  gboolean shows_a_card;    /* A `source` that is a card goes to its page instead. */
  CaveNewcomer second;      /* Of a new run. */
} CaveDestination;

/* With its own source, dungeon and replay. */
CaveDestination cave_destination_copy (const CaveDestination *self);
/* Frees those three of a copy, and leaves the rest. */
void cave_destination_clear (CaveDestination *self);

/* What a view calls once it may be left. It is not called if the user chooses to stay. */
typedef void (*CaveProceedFunc) (gpointer data);

/* Emits "go" on the window that `from` is in. The destination is copied, with its source, dungeon
 * and replay, so those stay the caller's. A `source` that is a replay is shown, unless it is to be
 * raced; one that is a map is imported. */
void cave_go (GtkWidget *from, const CaveDestination *destination);
