/* The warnings of an import. Thousands of objects can have the same fault, so each kind gets one
 * line: that of the first, and how many more there are. */
#pragma once

#include "tiled/syntax/node.h"

typedef struct _CaveNotes CaveNotes;

CaveNotes *cave_notes_new (void);
void cave_notes_free (CaveNotes *self);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (CaveNotes, cave_notes_free)

/* Those with the same `kind` are alike. */
void cave_notes_add (CaveNotes *self, const char *kind, const char *format, ...)
  G_GNUC_PRINTF (3, 4);
/* All properties that the game does not know share a line. */
void cave_notes_add_unknown (CaveNotes *self, const char *property);

/* A path that a line starts with is looked up in `xml`, which may be NULL. */
void cave_notes_write (const CaveNotes *self, const CaveNode *xml, GPtrArray *warnings);

/* Adds to a list of names, of which this is the count-th. A long one ends in an ellipsis. */
void cave_notes_list (GString *list, guint count, const char *name);
