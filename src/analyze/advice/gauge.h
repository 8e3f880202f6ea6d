/* What each room of a floor costs, kept from one edit to the next. Each room is played alone, so an
 * edit costs only the plays of the rooms that it changes. A floor without rooms counts as one. It
 * is for one thread at a time, and heeds cave_is_abandoned (). */
#pragma once

#include "analyze/advice/cost.h"

typedef struct _CaveGauge CaveGauge;

typedef struct
{
  CaveArea area;
  int plays; /* 0 while it has no figures. */
  gboolean is_settled;
  CaveEstimate cost;
  double win_rate;
  gboolean has_change;
  CaveEstimate change; /* Since the last edit to it that was measured. */
} CaveBadge;

CaveGauge *cave_gauge_new (void);
CaveGauge *cave_gauge_ref (CaveGauge *self);
void cave_gauge_unref (CaveGauge *self);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (CaveGauge, cave_gauge_unref)

/* The floor as it now is. `painted` is floor `number`, or what its generator made. */
void cave_gauge_update (CaveGauge *self, const CaveDungeon *dungeon, int number,
                        const CaveFloor *painted);

/* One play, of the room that has had fewest. FALSE once all have enough. */
gboolean cave_gauge_step (CaveGauge *self);

/* A GArray of CaveBadge. A room has none if it cannot be played, or has neither enemies nor a cost.
 */
GArray *cave_gauge_list_badges (const CaveGauge *self);

/* Translated: "23 ± 4%"; "+8 ± 3", or NULL; and all that it says, as a sentence. */
char *cave_badge_describe_cost (const CaveBadge *self);
char *cave_badge_describe_change (const CaveBadge *self);
char *cave_badge_describe (const CaveBadge *self);
