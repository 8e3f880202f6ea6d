/* Undo and redo. Every edit is one of four changes: a field's value, a list's member, its place in
 * the list, or a run of tiles. Each holds what the document does not, and is undone and redone by
 * swapping the two, so a record keeps its address for as long as any step can bring it back. */
#pragma once

#include "dungeon/tiles/grid.h"
#include "edit/changes.h"

typedef struct _CaveHistory CaveHistory;

CaveHistory *cave_history_new (void);
void cave_history_free (CaveHistory *self);

/* The changes between these two are one step. Pairs may nest, and an empty step is dropped. */
void cave_history_begin (CaveHistory *self);
void cave_history_end (CaveHistory *self);
gboolean cave_history_is_open (const CaveHistory *self);
/* How many pairs are open. */
int cave_history_get_nesting (const CaveHistory *self);

/* Like cave_history_begin (), but goes on with the last step if all it did was set this field. */
void cave_history_resume (CaveHistory *self, gconstpointer record, const CaveField *field);

/* The same if the last step was begun by this gesture, which is a number other than 0, and nothing
 * has been done, undone or saved since. Returns whether it went on with it. */
gboolean cave_history_prolong (CaveHistory *self, guint gesture);

/* These make the change, inside an open step. They take the value or the record. */
void cave_history_set (CaveHistory *self, gpointer record, const CaveField *field, CaveValue value);
void cave_history_insert (CaveHistory *self, GPtrArray *list, guint index, gpointer record);
void cave_history_remove (CaveHistory *self, GPtrArray *list, guint index);
void cave_history_move (CaveHistory *self, GPtrArray *list, guint from, guint to);
/* The cell is inside the grid. */
void cave_history_paint (CaveHistory *self, CaveGrid *grid, CaveCell cell, CaveTile tile);

/* Notes that the open step is about those parts of the dungeon. */
void cave_history_touch (CaveHistory *self, CaveChanges parts);
/* The parts that have been touched, taken back, undone or redone since the last call. */
CaveChanges cave_history_take_touched (CaveHistory *self);

/* Takes back what the open step has done so far, and leaves it open. */
void cave_history_revert (CaveHistory *self);

/* Steps remember where they were made, as a number that means something to the caller. */
void cave_history_set_place (CaveHistory *self, int place);

/* Neither is possible while a step is open. Each returns the step's place. */
gboolean cave_history_can_undo (const CaveHistory *self);
gboolean cave_history_can_redo (const CaveHistory *self);
int cave_history_undo (CaveHistory *self);
int cave_history_redo (CaveHistory *self);

typedef enum
{
  CAVE_HISTORY_SET,
  CAVE_HISTORY_INSERT,
  CAVE_HISTORY_REMOVE,
  CAVE_HISTORY_MOVE,
  CAVE_HISTORY_PAINT,
} CaveHistoryEntryType;

/* One change, as it was first made. */
typedef struct
{
  CaveHistoryEntryType type;
  gconstpointer target; /* The record, the list or the grid. */
  const CaveField *field;
  CaveValue other;      /* The field's value that is not in place. */
  gconstpointer member; /* Of the list. */
  guint index, length;  /* In the list; or of a run in the grid. */
} CaveHistoryEntry;

typedef void (*CaveHistoryFunc) (const CaveHistoryEntry *entry, gpointer data);

/* Visits the changes of the step that undo, or else redo, would take, as they were made. */
void cave_history_read_step (const CaveHistory *self, gboolean is_done, CaveHistoryFunc func,
                             gpointer data);

/* The bytes that its changes take, without the values and records that they hold. */
gsize cave_history_measure (const CaveHistory *self);

void cave_history_mark_saved (CaveHistory *self);
void cave_history_mark_unsaved (CaveHistory *self);
gboolean cave_history_is_modified (const CaveHistory *self);
