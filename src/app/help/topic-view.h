/* One topic of the manual, as labels. A link activates "help.show" with a topic's index. */
#pragma once

#include <gtk/gtk.h>

#include "app/help/manual.h"

/* Where its text has one of `marked`, which are in lower case, that is highlighted. `first_marked`
 * is set to the first label that has one, or to NULL. */
GtkWidget *cave_topic_view_new (const CaveManual *manual, const CaveTopic *topic,
                                const char *const *marked, GtkWidget **first_marked);
