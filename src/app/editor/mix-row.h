/* A row that unfolds into a weight for each kind of enemy in a generator's mix. */

#pragma once

#include <adwaita.h>

#include "edit/document.h"

/* Called when the designer changes a weight. */
typedef void (*CaveWeighFunc) (gpointer data, const char *kind, double weight);

GtkWidget *cave_mix_row_new (const char *title, const CaveCatalogue *catalogue, CaveWeighFunc func,
                             gpointer data);
/* `mix` holds CaveShares. */
void cave_mix_row_show (GtkWidget *row, const GPtrArray *mix);
