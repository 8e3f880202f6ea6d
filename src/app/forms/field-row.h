/* A row that edits one field of one record, through the document's history. */
#pragma once

#include <adwaita.h>

#include "edit/document.h"

/* The row borrows the document and the record. If it inherits, every refresh gives it a base. */
GtkWidget *cave_field_row_new (CaveDocument *document, gpointer record, const CaveField *field,
                               gboolean inherits);

/* For a field that the objects share. The row borrows the group. */
GtkWidget *cave_field_row_new_for_group (CaveDocument *document, const GPtrArray *group,
                                         const CaveField *field);
/* For what refers to a part of a floor, by its id. */
GtkWidget *cave_field_row_new_for_listeners (CaveDocument *document, gpointer part);

/* Shows the field's present value. It borrows both until the next call: `base`, and `resolved`,
 * which is the record with what it takes from that. */
void cave_field_row_refresh (GtkWidget *row, gconstpointer base, gconstpointer resolved);

/* After a refresh. A row without effect is to be hidden, and never counts as changed from its
 * default or its base. Nor does a place, or a row that cannot be edited. */
gboolean cave_field_row_has_effect (GtkWidget *row);
gboolean cave_field_row_is_changed (GtkWidget *row);
/* Translated. */
const char *cave_field_row_get_label (GtkWidget *row);

/* The record is gone: the row must not touch it, even as it loses the focus. */
void cave_field_row_detach (GtkWidget *row);
