/* The pages of docs/ that are for players and designers, cut into a topic at each heading. */
#pragma once

#include <gio/gio.h>

#include "app/help/markdown.h"

typedef struct _CaveTopic CaveTopic;

struct _CaveTopic
{
  guint index;           /* In the manual. */
  const CaveTopic *page; /* The first topic of its page, which may be itself. */
  int level;             /* Of its heading; 1 for a page. */
  char *title;
  char *address; /* As a link has it: "editor.md", or "editor.md#tools". */
  char *words;   /* All that it says, as plain text in lower case. */
  CaveBlock *const *blocks;
  guint n_blocks;
};

typedef struct
{
  GPtrArray *topics; /* In the order of reading. */
  GPtrArray *pages;  /* The blocks of each. */
} CaveManual;

/* NULL if a page cannot be read. */
CaveManual *cave_manual_new (GFile *folder, GError **error);
void cave_manual_free (CaveManual *self);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (CaveManual, cave_manual_free)

/* Where a link leads from a topic, which may be NULL for a whole address. NULL if that is not in
 * the manual. */
const CaveTopic *cave_manual_find (const CaveManual *self, const CaveTopic *from,
                                   const char *target);

/* The words of a search, in the case of a topic's. */
GStrv cave_manual_split_search (const char *search);
/* The topics that have all those words, the best first. */
GPtrArray *cave_manual_search (const CaveManual *self, const char *const *words);
