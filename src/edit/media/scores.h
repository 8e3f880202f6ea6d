/* Where the text of a dungeon's own score comes from. */
#pragma once

#include "edit/document.h"

/* A short tune whose comments, which are translated, teach the notation. */
char *cave_score_text_new_example (void);

/* A file's text as a dungeon keeps it: UTF-8, with plain line ends. It may still have mistakes, for
 * the designer to mend, but is refused if it is not text or is too long. */
char *cave_score_text_load (const char *path, GError **error);

/* As cave_edit_define (), with this text. */
CaveOwnScore *cave_edit_add_score (CaveDocument *document, const char *name, const char *text,
                                   GError **error);
