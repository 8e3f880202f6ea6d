/* A row that edits one field of one record, through the document's history. */
#pragma once

#include <adwaita.h>

#include "edit/document.h"

/* The row borrows the document and the record. If it inherits, every refresh gives it a base. */
GtkWidget *cave_field_row_new (CaveDocument *document, gpointer record, const CaveField *field,
                               gboolean inherits);

/* Shows the field's present value. It borrows both until the next call: `base`, and `resolved`,
 * which is the record with what it takes from that. */
void cave_field_row_refresh (GtkWidget *row, gconstpointer base, gconstpointer resolved);

/* The record is gone: the row must not touch it, even as it loses the focus. */
void cave_field_row_detach (GtkWidget *row);
