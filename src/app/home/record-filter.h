/* Which results the records page lists, and in what order. */
#pragma once

#include "run/records.h"

typedef enum
{
  CAVE_ORDER_BEST,
  CAVE_ORDER_NEWEST,
  CAVE_ORDER_QUICKEST, /* Wins first, since a quick death is no feat. */
  CAVE_ORDER_DEEPEST,
  CAVE_ORDER_KILLS,
  CAVE_ORDER_COINS,
  CAVE_N_ORDERS
} CaveOrder;

typedef struct
{
  CaveOrder order;
  const GPtrArray *dungeon; /* Its results, from cave_records_rank (); NULL for all. */
  const char *character;    /* Interned; NULL for any. */
  gboolean only_wins, only_daily;
  int players; /* 0 for any number. */
} CaveRecordFilter;

/* "Best First", and so on. */
const char *cave_order_title (CaveOrder order);

/* Of results that tie, the newest comes first. They stay the records'. */
GPtrArray *cave_record_filter_apply (const CaveRecordFilter *self, const CaveRecords *records);
