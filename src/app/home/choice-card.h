/* One of a shelf of cards to choose from. One that is locked cannot be chosen, and says why. */
#pragma once

#include <adwaita.h>

#include "render/art/raster.h"
#include "run/slots/progress.h"

#define CAVE_TYPE_CHOICE_CARD (cave_choice_card_get_type ())
G_DECLARE_FINAL_TYPE (CaveChoiceCard, cave_choice_card, CAVE, CHOICE_CARD, GtkToggleButton)

typedef struct
{
  const char *name;                       /* What is chosen by it. It must outlive the card. */
  const char *title, *subtitle, *details; /* Plain text. With no subtitle, the card is small. */
  CaveSprite sprite;
  const CaveFeat *lock; /* That opens it; may be NULL. */
} CaveChoice;

/* A grid that holds only cards, and the label that shows the details of the one that is chosen, or
 * of a locked one that has the focus. */
typedef struct
{
  GtkGrid *grid;
  GtkLabel *details;
  int columns;
} CaveChoices;

/* Returns the card; transfer none. */
GtkWidget *cave_choices_add (const CaveChoices *self, const CaveChoice *choice);

/* Locks those that `progress` has not opened; with NULL, none. */
void cave_choices_lock (const CaveChoices *self, const CaveProgress *progress);

/* Chooses `name` or, if that is locked or is not there, `fallback`. */
void cave_choices_choose (const CaveChoices *self, const char *name, const char *fallback);
const char *cave_choices_get_chosen (const CaveChoices *self);
