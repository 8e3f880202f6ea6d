/* What the bot would like to do on a floor, in either view. Whether it can get there is for the
 * view to find out. */
#pragma once

#include "bot/mind.h"

/* It does the nearest errand of the first of these that has one. */
typedef enum
{
  CAVE_NEED_RESCUE,
  CAVE_NEED_FIGHT,
  CAVE_NEED_LOOT,
  CAVE_NEED_KEY,
  CAVE_NEED_HUNT, /* To open a sealed exit. */
  CAVE_NEED_TOP_UP,
  CAVE_NEED_COMPANY, /* To keep with a partner. */
  CAVE_NEED_PUZZLE,
  CAVE_NEED_EXIT,
  CAVE_NEED_ANYTHING, /* With no way out, whatever might open one. */
  CAVE_N_NEEDS
} CaveNeed;

/* The worth of an errand that must be done, however far off it is. */
#define CAVE_VITAL 1e9

typedef struct
{
  CaveNeed need;
  CaveDeed deed;
  CaveVec place;
  double worth;         /* How many tiles it would walk for it. */
  const CaveProp *prop; /* To use or to break; NULL for a ware. */
  int enemy_id;         /* To kill. */
  double rank;          /* Orders those of one need: the tiles as the crow flies, less `favour`. */
  double favour;
  int waits_in;        /* The room whose battle must begin before that enemy can be hurt; or 0. */
  gboolean is_offer;   /* It goes as far for one as for what is vital, but can do without. */
  gboolean is_planned; /* It is a step of a puzzle's solution. */
  gboolean is_meeting; /* With a partner, who will not stay there. */
  CaveVec aim;         /* To shoot at, from its place. */
} CaveErrand;

/* Fills a GArray of CaveErrand, by need and then by rank. */
void cave_list_errands (const CaveMind *mind, GArray *errands);

/* step-errands.c. Going to where a step is done, and doing it. */
CaveErrand cave_errand_for_step (const CaveWorld *world, CaveStep step);
/* Puts the next step of the plan in the place of the errands that the plan sees to, or may be
 * spoilt by. */
void cave_errands_follow_plan (const CaveMind *mind, GArray *errands);
/* The one that the floor's object stands for; NULL if it is dead, or has yet to come. */
const CaveEnemy *cave_find_enemy_of (const CaveWorld *world, const CaveObject *object);

/* Changes whenever that list may have changed by more than enemies moving. */
guint64 cave_errands_stamp (const CaveMind *mind);

/* `shunned` is a set of the tiles on which errands have come to nothing. A vital one is never
 * shunned. */
void cave_errand_shun (const CaveErrand *self, const CaveWorld *world, GHashTable *shunned);
gboolean cave_errand_is_shunned (const CaveErrand *self, const CaveWorld *world,
                                 GHashTable *shunned);

/* Whether it is any use to go to that tile for it. An enemy that waits is woken only from inside
 * its room, and clear of the doors. */
gboolean cave_errand_can_begin_at (const CaveErrand *self, const CaveWorld *world, CaveCell cell);

/* What to press for it just now: nothing, unless it is to use something that is within reach. */
CaveButtons cave_errand_press (const CaveErrand *self, CaveMind *mind);

/* Whether they are the same thing to do. */
gboolean cave_errand_equal (const CaveErrand *a, const CaveErrand *b);

/* company.c. Takes out the errands that are a partner's, and adds those of keeping with them. */
void cave_errands_keep_company (const CaveMind *mind, GArray *errands);
/* Changes whenever what that does may have. */
int cave_company_stamp (const CaveMind *mind);
/* Use, to float to a partner whom it cannot keep up with or get to; or nothing. */
CaveButtons cave_company_press (const CaveMind *mind, gboolean has_errand);

/* What to shoot at for it from there, unless an enemy is in the way; or NULL. */
static inline const CaveVec *
cave_errand_get_mark (const CaveErrand *self, CaveVec position)
{
  return self->need != CAVE_N_NEEDS && self->deed == CAVE_DEED_SHOOT &&
             cave_vec_within (position, self->place, 0.6)
           ? &self->aim
           : NULL;
}

static inline gboolean
cave_errand_is_vital (const CaveErrand *self)
{
  return self->worth == CAVE_VITAL;
}
