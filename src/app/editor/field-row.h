/* A row that edits one field of one record, through the document's history. */
#pragma once

#include <adwaita.h>

#include "edit/document.h"

/* The row borrows the document and the record. */
GtkWidget *cave_field_row_new (CaveDocument *document, gpointer record, const CaveField *field);

/* Shows the field's present value. */
void cave_field_row_refresh (GtkWidget *row);

/* The record is gone: the row must not touch it, even as it loses the focus. */
void cave_field_row_detach (GtkWidget *row);
