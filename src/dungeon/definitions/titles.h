/* The words that players see for a definition, each on one line. A designer's are shown as they
 * are. Without any, a definition has those of the built-in one of its name, translated. */
#pragma once

#include "dungeon/definitions/catalogue.h"

/* Failing both, its name. */
const char *cave_definition_title (gconstpointer definition);
/* Failing both, NULL. */
const char *cave_definition_description (gconstpointer definition);

/* Whether players know it by a built-in title. */
gboolean cave_definition_has_built_in_title (gconstpointer definition);

/* The title of what a name means, or the name if it means nothing. */
const char *cave_catalogue_title (const CaveCatalogue *self, const CaveSchema *schema,
                                  const char *name);
