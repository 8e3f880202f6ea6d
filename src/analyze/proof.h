/* The check of a floor that is a puzzle. It takes the place of the reach, the verdict and the order
 * of locks, none of which knows of signals. */
#pragma once

#include "analyze/verdict.h"

typedef struct _CaveProof CaveProof;

/* Solves it. The site's floor has no fatal problem, and it needs no reach. It borrows the site. */
CaveProof *cave_proof_new (const CaveInspection *site, const CaveBaggage *baggage);
void cave_proof_free (CaveProof *self);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (CaveProof, cave_proof_free)

/* An array of CaveClue for a sure way to an exit; NULL if none was found. */
GArray *cave_proof_list_clues (const CaveProof *self);

/* Goes everywhere that it can, which takes longer than solving does. */
CaveReach cave_proof_explore (CaveProof *self);

/* After that, with the site's reach set: reports, and updates the baggage for the next floor. */
void cave_proof_report (CaveProof *self, CaveBaggage *baggage);
