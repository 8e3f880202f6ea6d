/* How one record differs from another, as short clauses such as "Health: 20 → 35". They come from
 * the record's table of fields, so a new field needs no code here. */
#pragma once

#include "edit/versions/digest.h"

typedef struct
{
  GPtrArray *said;
  gboolean has_more; /* Something else differs, for which there are no words. */
  gboolean inherits; /* What is not set comes from a base, and so may be anything. */
} CaveClauses;

CaveClauses cave_clauses_new (void);
void cave_clauses_clear (CaveClauses *self);

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (CaveClauses, cave_clauses_clear)

void cave_clauses_add (CaveClauses *self, const char *format, ...) G_GNUC_PRINTF (2, 3);

/* Of two records of one schema or family. `ignores` may be NULL. */
void cave_clauses_add_fields (CaveClauses *self, gconstpointer before, gconstpointer after,
                              CaveFieldTest ignores);

/* The subject with the first few clauses, and how many more there are; NULL if nothing differs. */
char *cave_clauses_sum_up (const CaveClauses *self, const char *subject);
