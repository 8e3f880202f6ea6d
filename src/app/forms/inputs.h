/* The controls that the editor's panels are made of. */
#pragma once

#include <adwaita.h>

#include "base/schema/schema.h"

/* Adjustments that follow each other within this many microseconds are one undo step. */
#define CAVE_SAME_GESTURE G_USEC_PER_SEC

/* A drop-down of plain, shortened text, which can be searched if it is long. `name` is for screen
 * readers. It notifies "selected" only when the user chooses, and only then may that be read. */
GtkDropDown *cave_chooser_new (const char *name);

/* `labels` ends with NULL. The list is left alone if it reads the same already. */
void cave_chooser_show (GtkDropDown *chooser, const char *const *labels, guint selected);
/* For a list that is costly to make: `fill (data)` shows it each time that it opens. */
void cave_chooser_fill_late (GtkDropDown *chooser, GCallback fill, gpointer data);

/* A spin button for a number field or one end of a span, which says in words when the field is not
 * set. What is typed is clamped to the field's range; what is not a number leaves the value as it
 * was. */
GtkSpinButton *cave_spinner_new (const CaveField *field);

/* Makes its value follow each key, as long as what has been typed is within the range. */
void cave_spinner_follow_typing (GtkSpinButton *spinner);
/* Whether the last change came from typing, and not from a button or an arrow. */
gboolean cave_spinner_was_typed (GtkSpinButton *spinner);
/* Reads what it shows as a number, with a decimal point or a comma. */
gboolean cave_spinner_parse_text (GtkSpinButton *spinner, double *value);

/* In the widget's window; NULL if the focus is elsewhere. */
GtkSpinButton *cave_find_focused_spinner (GtkWidget *widget);

CaveValue cave_spinner_get (GtkSpinButton *spinner);
void cave_spinner_show (GtkSpinButton *spinner, CaveValue value);

/* Its colours are 0xRRGGBB. It notifies "rgba". */
GtkWidget *cave_colour_button_new (const char *name);
void cave_colour_button_show (GtkWidget *button, int colour);
int cave_colour_button_get (GtkWidget *button);
