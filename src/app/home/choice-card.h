/* One of a row of cards to choose from: a picture, a title, figures and a line about it. */

#pragma once

#include <adwaita.h>

#include "render/art/sprites.h"

#define CAVE_TYPE_CHOICE_CARD (cave_choice_card_get_type ())
G_DECLARE_FINAL_TYPE (CaveChoiceCard, cave_choice_card, CAVE, CHOICE_CARD, GtkToggleButton)

typedef struct
{
  const char *name;                    /* What is chosen by it. It must outlive the card. */
  const char *title, *figures, *blurb; /* Plain text. */
  CaveSprite sprite;
  CaveVec offset; /* Of the sprite from the middle of the picture, in tiles. */
} CaveChoice;

/* Adds a card to a grid that holds only cards. The first, or the one called `chosen`, is checked.
 */
void cave_shelf_add (GtkGrid *shelf, const CaveChoice *choice, const char *chosen,
                     CaveSprites *sprites);
const char *cave_shelf_get_chosen (GtkGrid *shelf);
