/* Edits to a dungeon's list of templates, and what the editor says of them. */
#pragma once

#include "edit/document.h"

/* The stem, or the stem and a number: a name that no template has. */
char *cave_offer_template_name (const CaveDungeon *dungeon, const char *stem);

/* Takes the template, and gives it the name. FALSE if that is taken, or the dungeon is full. */
gboolean cave_edit_add_template (CaveDocument *document, CaveTemplate *template, const char *typed,
                                 GError **error);

/* The nodes, stamps and pieces that name it go on doing so, unless that name is a tag too. */
gboolean cave_edit_rename_template (CaveDocument *document, CaveTemplate *template,
                                    const char *typed, GError **error);

/* Copies some templates of another dungeon, with the definitions that they need. Whatever would
 * clash gets a new name, and one that is there already is left out. It takes all, or none and
 * fails; `count` is how many were new. */
gboolean cave_edit_take_templates (CaveDocument *document, const CaveDungeon *from,
                                   const GPtrArray *templates, guint *count, GError **error);

/* Gives a new name to each of the guest's templates whose own is that of another in the host, and
 * has the guest's floors follow. Returns how many there were. Reconcile the definitions first. */
guint cave_reconcile_templates (CaveDungeon *guest, const CaveDungeon *host);

/* Whether the generator of some floor may lay it. */
gboolean cave_template_is_used (const CaveTemplate *self, const CaveDungeon *dungeon);

/* Whether each word of the text is in its name or in one of its tags. */
gboolean cave_template_matches (const CaveTemplate *self, const char *text);

/* The interned tags of the templates that have that view, in order, and then their names. */
GPtrArray *cave_list_template_tags (const CaveDungeon *dungeon, CaveView view);
