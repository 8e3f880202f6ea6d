/* Edits one definition that inherits from a base: a kind of enemy, a weapon, an item or a
 * character. */
#pragma once

#include "app/editor/definitions/definition-page.h"

#define CAVE_TYPE_DERIVED_PANEL (cave_derived_panel_get_type ())
G_DECLARE_FINAL_TYPE (CaveDerivedPanel, cave_derived_panel, CAVE, DERIVED_PANEL, AdwBin)

/* For a CaveDefinitionType. */
GtkWidget *cave_derived_panel_new (CaveWorkspace *workspace, CaveSwatches *swatches);
void cave_derived_panel_show (GtkWidget *widget, gpointer definition);

/* In derived-types.c. */
extern const CaveDefinitionType cave_enemy_kinds_type, cave_weapons_type, cave_items_type,
  cave_characters_type;
