/* A button that shows a small map of a floor, with a badge on it and a caption under it. */
#pragma once

#include <adwaita.h>

#define CAVE_TYPE_MAP_CARD (cave_map_card_get_type ())
G_DECLARE_FINAL_TYPE (CaveMapCard, cave_map_card, CAVE, MAP_CARD, GtkToggleButton)

/* The map's size. */
CaveMapCard *cave_map_card_new (int width, int height);

/* The map, the badge, the caption and the icon may each be NULL. */
void cave_map_card_set_map (CaveMapCard *self, cairo_surface_t *map);
void cave_map_card_set_words (CaveMapCard *self, const char *badge, const char *caption,
                              const char *name);
void cave_map_card_set_icon (CaveMapCard *self, const char *icon);
