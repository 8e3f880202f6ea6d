/* Gives a template another size. */
#pragma once

#include "edit/floors.h"

/* As for a floor, but within a template's limits, and its wall moves with the sockets in it. New
 * tiles are like the nearest of the old inside. */
CaveOffcut cave_edit_resize_template (CaveDocument *document, CaveTemplate *template, int width,
                                      int height, CaveCell anchor);
