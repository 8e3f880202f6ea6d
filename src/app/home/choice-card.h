/* One of a shelf of cards to choose from. */
#pragma once

#include <adwaita.h>

#include "render/art/sprites.h"

#define CAVE_TYPE_CHOICE_CARD (cave_choice_card_get_type ())
G_DECLARE_FINAL_TYPE (CaveChoiceCard, cave_choice_card, CAVE, CHOICE_CARD, GtkToggleButton)

typedef struct
{
  const char *name;                       /* What is chosen by it. It must outlive the card. */
  const char *title, *subtitle, *details; /* Plain text. With no subtitle, the card is small. */
  CaveSprite sprite;
} CaveChoice;

/* A grid that holds only cards, and the label that shows the details of the one that is chosen. */
typedef struct
{
  GtkGrid *grid;
  GtkLabel *details;
  int columns;
} CaveChoices;

/* The first, or the one called `chosen`, is checked. Returns the card; transfer none. */
GtkWidget *cave_choices_add (const CaveChoices *self, const CaveChoice *choice, const char *chosen,
                             CaveSprites *sprites);
const char *cave_choices_get_chosen (const CaveChoices *self);
