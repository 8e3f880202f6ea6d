/* Rows for all the labelled fields of a record, made from its table of fields and arranged as
 * sections.h says. */
#pragma once

#include <adwaita.h>

#include "edit/document.h"

#define CAVE_TYPE_FORM (cave_form_get_type ())
G_DECLARE_FINAL_TYPE (CaveForm, cave_form, CAVE, FORM, AdwBin)

/* Call it whenever the record or the definitions change. With a NULL record, the form hides. */
void cave_form_show (CaveForm *self, CaveDocument *document, gpointer record);

/* The same for a record that takes what it leaves out from `base`, which the form takes. */
void cave_form_show_derived (CaveForm *self, CaveDocument *document, gpointer record,
                             gpointer base);

/* The same for the settings that several objects share. An edit sets them all, as one step. */
void cave_form_show_group (CaveForm *self, CaveDocument *document, const GPtrArray *group);

/* For a record inside another: `own` can be edited. Without one, it shows a copy of `inherited`,
 * which cannot. Both may be NULL. */
void cave_form_show_own_or_inherited (CaveForm *self, CaveDocument *document, gpointer own,
                                      gconstpointer inherited, gpointer base);

/* Before it first shows. The key is static. */
void cave_form_skip (CaveForm *self, const char *key);
