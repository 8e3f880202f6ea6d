/* A result in the records. Its buttons activate "records.play" with the line's index, and the
 * line's own action. */
#pragma once

#include "app/common/long-list.h"
#include "run/records.h"

/* `replay` is a path, and may be NULL. */
CaveLine *cave_record_line_new (const CaveResult *result, gboolean names_dungeon,
                                const char *replay);

GtkWidget *cave_record_row_new (const CaveLine *line);
