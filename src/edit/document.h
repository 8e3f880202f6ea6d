/* A dungeon that is open for editing, with its history and its file. Read the dungeon freely, but
 * change it only through these functions. "changed" is emitted after every edit, undo, redo and
 * save, with the CaveChanges of the parts that it touched; a record that has left the dungeon by
 * then must not be used again. */
#pragma once

#include <glib-object.h>

#include "dungeon/definitions/catalogue.h"
#include "dungeon/dungeon.h"
#include "edit/history.h"

#define CAVE_TYPE_DOCUMENT (cave_document_get_type ())
G_DECLARE_FINAL_TYPE (CaveDocument, cave_document, CAVE, DOCUMENT, GObject)

/* Takes the dungeon. `path` is NULL for one that has no file yet. */
CaveDocument *cave_document_new (CaveDungeon *dungeon, const char *path);

/* The same for work that was never saved. The hash is of the file that the work began from. */
CaveDocument *cave_document_new_recovered (CaveDungeon *dungeon, const char *path,
                                           guint64 file_hash);

/* Transfer none. The catalogue lasts until the next change. */
CaveDungeon *cave_document_get_dungeon (CaveDocument *self);
const CaveCatalogue *cave_document_get_catalogue (CaveDocument *self);
const char *cave_document_get_path (CaveDocument *self);

guint64 cave_document_get_file_hash (CaveDocument *self);
gboolean cave_document_is_modified (CaveDocument *self);
/* It counts the changes. */
guint cave_document_get_edition (CaveDocument *self);
/* It counts those that may have changed the catalogue. */
guint cave_document_get_catalogue_edition (CaveDocument *self);

/* Whether its file now holds something other than what was last opened or saved. */
gboolean cave_document_has_changed_on_disk (CaveDocument *self);

/* Once the dungeon, as it stands, has been written there: makes `path` the document's file. */
void cave_document_mark_saved (CaveDocument *self, const char *path);

/* The edits between these two are undone together, and announced once, at the end or by
 * cave_document_announce (). Pairs may nest. */
void cave_document_begin (CaveDocument *self);
void cave_document_end (CaveDocument *self);
void cave_document_announce (CaveDocument *self);
/* Begins, or goes on with the step that this gesture began, if that was the last thing to happen.
 * Returns whether it went on. A gesture of 0 is given a number of its own. */
gboolean cave_document_prolong (CaveDocument *self, guint *gesture);
/* Takes back the edits since the outermost begin, and goes on from there. */
void cave_document_revert (CaveDocument *self);

/* Takes the value. Amending joins the step before it if that set the same field, as typing does. */
void cave_document_set (CaveDocument *self, gpointer record, const char *key, CaveValue value);
void cave_document_amend (CaveDocument *self, gpointer record, const char *key, CaveValue value);
/* The first of those, as a CaveSetFunc. */
void cave_document_set_field (gpointer record, const CaveField *field, CaveValue value,
                              gpointer document);

/* Takes `member` into the owner's list `key`. Both return FALSE, and leave the list alone, at the
 * limits that a file has. When floors come, go or move, each exit follows the one that it leads to.
 */
gboolean cave_document_insert (CaveDocument *self, gpointer owner, const char *key, guint index,
                               gpointer member);
gboolean cave_document_remove (CaveDocument *self, gpointer owner, const char *key,
                               gconstpointer member);

/* Inside a step: if it ends with no part of the floor having the id `from`, the references to that
 * become `to`, or are dropped for NULL. Removing a part does this by itself. `from` may be NULL. */
void cave_document_redirect (CaveDocument *self, CaveFloor *floor, const char *from,
                             const char *to);

/* An index past the end of the list is its end. */
void cave_document_move (CaveDocument *self, gpointer owner, const char *key, guint from, guint to);

/* Both leave out what is outside the floor. */
void cave_document_paint (CaveDocument *self, CaveFloor *floor, CaveArea area, CaveTile tile);
void cave_document_paint_grid (CaveDocument *self, CaveFloor *floor, const CaveGrid *grid,
                               CaveCell corner);

/* Edits remember the place that the designer was in, and undoing or redoing one returns it. A place
 * is a floor's number or, counting down from −1, a template. */
void cave_document_set_place (CaveDocument *self, int place);
int cave_document_get_place (CaveDocument *self);
/* That floor or template, for a form that shows one of its parts. */
CaveFloor *cave_document_get_floor (CaveDocument *self);

gboolean cave_document_can_undo (CaveDocument *self);
gboolean cave_document_can_redo (CaveDocument *self);
int cave_document_undo (CaveDocument *self);
int cave_document_redo (CaveDocument *self);
/* As cave_history_read_step (). */
void cave_document_read_step (CaveDocument *self, gboolean is_done, CaveHistoryFunc func,
                              gpointer data);

/* For benchmarks: the bytes of its history. */
gsize cave_document_measure_history (CaveDocument *self);
