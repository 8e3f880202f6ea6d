/* What a list says of a dungeon or a replay, and how such listings are searched and sorted. */
#pragma once

#include "run/records.h"

/* Counted, and shared between threads: once it has been handed on, it never changes. */
typedef struct
{
  char *path;
  char *stamp;     /* It differs once the file has changed. */
  gint64 modified; /* In microseconds of Unix time; 0 for what is no file. */
  gboolean is_read;
  GError *error; /* If the file cannot be read. */

  /* None is NULL. Until the file has been read, the title is its name and the rest are empty. */
  char *name; /* As the records have it. */
  char *title, *author, *subtitle, *blurb;
  char *words; /* What a search looks in. */
  guint64 id;

  char *title_key, *author_key; /* For sorting. */
  CaveResult *best;             /* May be NULL. */
  gboolean is_best_of_other;    /* It was had in another dungeon of this name. */
} CaveListing;

/* One that has not been read. */
CaveListing *cave_listing_new (const char *path);
CaveListing *cave_listing_ref (CaveListing *self);
void cave_listing_unref (gpointer self);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (CaveListing, cave_listing_unref)

void cave_listing_describe (CaveListing *self, const CaveDungeon *dungeon, const char *subtitle);

/* A slot's best result in each dungeon: a pair's only where nobody has played alone. */
typedef struct _CaveBests CaveBests;

/* Takes the records, which may be NULL. It is counted, as a listing is. */
CaveBests *cave_bests_new (CaveRecords *records);
CaveBests *cave_bests_ref (CaveBests *self);
void cave_bests_unref (CaveBests *self);

/* The last step before it is handed on. `bests` may be NULL. */
void cave_listing_finish (CaveListing *self, const CaveBests *bests);

typedef enum
{
  CAVE_LISTED_BY_NAME,
  CAVE_LISTED_BY_DATE,
  CAVE_LISTED_BY_AUTHOR,
  CAVE_LISTED_BY_BEST,
  CAVE_LISTED_AS_GIVEN,
} CaveListOrder;

/* Translated. */
const char *cave_list_order_title (CaveListOrder order);

/* Those that have each word of the query in their title, their author or their blurb, without
 * regard to case or accents. Any that have not been read come last. `query` may be NULL. */
GPtrArray *cave_listings_select (const GPtrArray *listings, const char *query, CaveListOrder order);
