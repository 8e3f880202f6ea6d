/* The pages whose definitions inherit from a base. */

#include <glib/gi18n.h>

#include "app/editor/definitions/derived-panel.h"

const CaveDefinitionType cave_enemy_kinds_type = {
  .schema = &cave_enemy_kind_schema,
  .action_group = "enemy",
  .noun = "kind",
  .chooser = N_ ("Enemy Kind"),
  .add = N_ ("Add Kind"),
  .rename = N_ ("Rename Kind"),
  .remove = N_ ("Delete Kind"),
  .empty_icon = "cave-enemy-symbolic",
  .empty_title = N_ ("No Kinds of Your Own"),
  .empty_text = N_ ("Start from any enemy, and change its figures, look, shots and goals"),
  .empty_button = N_ ("Derive a Kind"),
  .add_heading = N_ ("New Enemy Kind"),
  .remove_heading = N_ ("Delete a Kind That Is in Use?"),
  .unused =
    N_ ("Not used yet. Place it from the palette, or choose it in a generator or timed spawns."),
  .new_editor = cave_derived_panel_new,
  .show = cave_derived_panel_show,
  .range = CAVE_RANGE_ON_REQUEST,
};

const CaveDefinitionType cave_weapons_type = {
  .schema = &cave_weapon_schema,
  .action_group = "weapon",
  .noun = "weapon",
  .chooser = N_ ("Weapon"),
  .add = N_ ("Add Weapon"),
  .rename = N_ ("Rename Weapon"),
  .remove = N_ ("Delete Weapon"),
  .empty_icon = "cave-target-symbolic",
  .empty_title = N_ ("No Weapons of Your Own"),
  .empty_text = N_ ("Start from any weapon, and change how it fires and what its shots do"),
  .empty_button = N_ ("Derive a Weapon"),
  .add_heading = N_ ("New Weapon"),
  .remove_heading = N_ ("Delete a Weapon That Is in Use?"),
  .unused = N_ (
    "Players can choose it for a run. It can also go on a rack, on a stand or in a loot table."),
  .new_editor = cave_derived_panel_new,
  .show = cave_derived_panel_show,
  .range = CAVE_RANGE_SHOWN,
};

const CaveDefinitionType cave_items_type = {
  .schema = &cave_item_schema,
  .action_group = "item",
  .noun = "item",
  .chooser = N_ ("Item"),
  .add = N_ ("Add Item"),
  .rename = N_ ("Rename Item"),
  .remove = N_ ("Delete Item"),
  .empty_icon = "cave-target-symbolic",
  .empty_title = N_ ("No Items of Your Own"),
  .empty_text =
    N_ ("Start from any item or from nothing, and give it changes, triggers or a companion"),
  .empty_button = N_ ("Derive an Item"),
  .add_heading = N_ ("New Item"),
  .remove_heading = N_ ("Delete an Item That Is in Use?"),
  .unused = N_ (
    "Not used yet. Place it from the palette, or name it in a loot table or the starting gear."),
  .new_editor = cave_derived_panel_new,
  .show = cave_derived_panel_show,
  .range = CAVE_RANGE_SHOWN,
};

const CaveDefinitionType cave_characters_type = {
  .schema = &cave_character_schema,
  .action_group = "character",
  .noun = "character",
  .chooser = N_ ("Character"),
  .add = N_ ("Add Character"),
  .rename = N_ ("Rename Character"),
  .remove = N_ ("Delete Character"),
  .empty_icon = "cave-target-symbolic",
  .empty_title = N_ ("No Characters of Your Own"),
  .empty_text = N_ ("Start from any character, and change its figures and its ability"),
  .empty_button = N_ ("Derive a Character"),
  .add_heading = N_ ("New Character"),
  .remove_heading = N_ ("Delete a Character That Is in Use?"),
  .unused = N_ ("Players can choose it for a run. The starting gear can also insist on it."),
  .new_editor = cave_derived_panel_new,
  .show = cave_derived_panel_show,
  .range = CAVE_RANGE_SHOWN,
};
