/* A score as it is written, in sections of bars. draft.c reads the lines, and score.c the bars. */
#pragma once

#include "sound/part.h"

/* The chords are kept as one more part. */
#define CAVE_CHORDS CAVE_MOST_PARTS

/* Counted, with g_rc_box_acquire (). */
typedef struct
{
  int line;
  char text[];
} CaveBar;

typedef struct
{
  char *name;
  int line;
  GPtrArray *bars[CAVE_MOST_PARTS + 1]; /* NULL for a part that is silent. Sections share them. */
  gboolean is_own[CAVE_MOST_PARTS + 1];
} CaveSection;

typedef struct
{
  double tempo, swing;
  double beats, steps; /* In a bar, and in a beat. */
  double echo;         /* In steps. */
  double reverb;
  CavePart parts[CAVE_MOST_PARTS];
  char *part_names[CAVE_MOST_PARTS];
  int n_parts;
  GHashTable *sections; /* By name. */
  CaveSection *latest;
  GPtrArray *intro, *loop; /* Of borrowed sections. */
  int faulty_line;         /* 0 until one is blamed. */
} CaveDraft;

/* The draft must be cleared even if this fails. */
gboolean cave_draft_read (CaveDraft *self, GBytes *text, const GPtrArray *instruments,
                          GError **error);
void cave_draft_clear (CaveDraft *self);

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (CaveDraft, cave_draft_clear)

/* Sets the error, and returns FALSE. */
gboolean cave_score_fail (GError **error, const char *format, ...) G_GNUC_PRINTF (2, 3);
/* The same, with "“word”: " before the problem. */
gboolean cave_score_reject (GError **error, const char *word, const char *problem);
/* Puts the line in front of the error's message, and returns FALSE. */
gboolean cave_draft_blame (CaveDraft *self, int line, GError **error);
