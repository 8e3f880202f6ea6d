#include "app/forms/sections.h"

#include <glib/gi18n.h>

#include "dungeon/dungeon.h"
#include "dungeon/template.h"
#include "dungeon/twist.h"

#define HEADING "title description based_on "

/* A schema's rows stand together, and begin with the section that does not fold. A field that none
 * of them names goes at the end of that, so a new one is never hidden. */
static const struct
{
  const CaveSchema *schema;
  const char *title, *keys;
} plans[] = {
  { &cave_dungeon_schema, NULL, "name author description start endless needs_two" },
  { &cave_dungeon_schema, N_ ("Story"), "intro ending" },

  { &cave_floor_schema, NULL, "title view gravity theme own_theme music score" },
  { &cave_floor_schema, N_ ("Depth and Rules"), "depth exit_kills reroll_on_load" },

  { &cave_template_schema, NULL, "tags kind view sign" },
  { &cave_template_schema, N_ ("Where It Is Laid"), "weight min_depth max_depth turns" },

  { &cave_spawning_schema, NULL, "enemy_kind enemy_every group elites pickup_loot pickup_every" },
  { &cave_spawning_schema, N_ ("Limits and Restlessness"),
    "pickup_limit spares_rooms restless_after restless_kind" },

  { &cave_object_schema, NULL, "kind wave elite" },
  { &cave_object_schema, N_ ("Place and Id"), "x y id" },

  { &cave_generator_schema, NULL,
    "seed boss collection rooms length width height fill difficulty waves enemies enemy_kind "
    "mix" },
  { &cave_generator_schema, N_ ("Elites and Growth"), "elites elites_per_depth enemies_per_depth" },
  { &cave_generator_schema, N_ ("Branches and Locks"), "branches branch_rooms locks carrier" },
  { &cave_generator_schema, N_ ("Rewards"),
    "prizes pickups pickups_per_depth pickup_loot coins chest_coins chest_loot enemy_loot "
    "cover_loot offer reroll_price" },
  { &cave_generator_schema, N_ ("Terrain and Traps"),
    "hazards water ice lava spikes cover vents traps spikes_weight darts_weight vent_weight pools "
    "pool_size river_weight lava_weight ice_weight torches checkpoint_every" },
  { &cave_generator_schema, N_ ("Room Shapes"),
    "small_weight large_weight wide_weight tall_weight shaped_weight small_width small_height "
    "large_width large_height long_length long_breadth" },
  { &cave_generator_schema, N_ ("Distances"),
    "corridor_length corridor_width margin spacing safe_distance torch_spacing" },
  { &cave_generator_schema, N_ ("Twists and Templates"), "twists twist_count stamps pieces" },

  { &cave_twist_schema, NULL, "title theme enemy_kind" },
  { &cave_twist_schema, N_ ("Terrain and Traps"), "water ice lava spikes cover vents" },

  { &cave_loot_table_schema, NULL, HEADING },

  { &cave_enemy_kind_schema, NULL,
    HEADING "look picture recolour health damage speed phases pause_time goals volleys loot "
            "carries" },
  { &cave_enemy_kind_schema, N_ ("Attacks"),
    "reach attack_every wind_up shoot_range shoot_every charge_range charge_every charge_speed "
    "stun_time strike_radius eruption_shots" },
  { &cave_enemy_kind_schema, N_ ("Getting About"),
    "chase_range retreat_range retreat_time circle_range burrow_every burrow_speed blink_every "
    "chase_haste sight_range jump_height" },
  { &cave_enemy_kind_schema, N_ ("Shield, Trail and Mending"),
    "shield_arc shield_turn shield_strength trail_time trail_radius mend_range mend_rate" },
  { &cave_enemy_kind_schema, N_ ("Body"), "radius mass splits_into splits" },
  { &cave_enemy_kind_schema, N_ ("Growth with Depth"),
    "health_per_depth damage_per_depth speed_per_depth" },

  { &cave_volley_schema, NULL, "look count spread speed life summon brood" },
  { &cave_volley_schema, N_ ("Bursts and Turning"), "bursts burst_every turn" },
  { &cave_volley_schema, N_ ("Aim and Size"), "scatter speed_scatter lock radius" },
  { &cave_volley_schema, N_ ("Bombs"), "blast flight slick" },

  { &cave_weapon_schema, NULL,
    HEADING "fires damage cooldown charge_time charge_factor arm_time volley changes triggers" },
  { &cave_weapon_schema, N_ ("Hits"), "pierces bounces knockback slow slow_time damage_per_level" },
  { &cave_weapon_schema, N_ ("Look and Sound"), "look picture recolour sound" },
  { &cave_weapon_schema, N_ ("Price and Tags"), "price tags" },

  { &cave_item_schema, NULL, HEADING "effect amount limit changes triggers companion combos" },
  { &cave_item_schema, N_ ("Look and Sound"), "look picture recolour colour sound" },
  { &cave_item_schema, N_ ("Price and Tags"), "price tags" },

  { &cave_character_schema, NULL,
    HEADING "look picture recolour health speed ability ability_cooldown coins_per_kill changes "
            "triggers" },
  { &cave_character_schema, N_ ("Dashing"), "dash_distance dash_time dash_cooldown" },
  { &cave_character_schema, N_ ("Body"), "radius wall_radius wades" },

  { &cave_companion_schema, NULL, "look moves blocks damage every range volley" },
  { &cave_companion_schema, N_ ("Body"), "distance speed radius knockback" },

  { &cave_trigger_schema, NULL, "on do" },
  { &cave_trigger_schema, N_ ("Conditions"), "chance if every" },
};

/* Those that are leading come first. */
static GPtrArray *
list_fields (const CaveRecord *record)
{
  const CaveSchema *schema = record->schema;
  GPtrArray *fields = g_ptr_array_new ();
  int n_leading = 0;

  for (const CaveField *field = schema->fields; field < schema->fields + schema->n_fields; field++)
    if ((field->label != NULL || field->type == CAVE_FIELD_ID) &&
        cave_field_applies (schema, field, record))
      g_ptr_array_insert (fields, field->flags & CAVE_FIELD_LEADING ? n_leading++ : -1,
                          (gpointer) field);

  return fields;
}

static gboolean
has_key (gconstpointer field, gconstpointer key)
{
  return g_str_equal (((const CaveField *) field)->key, key);
}

static void
move_fields (GPtrArray *to, GPtrArray *from, const char *keys)
{
  g_auto (GStrv) words = g_strsplit (keys, " ", -1);
  guint index;

  for (char **key = words; *key != NULL; key++)
    while (g_ptr_array_find_with_equal_func (from, *key, has_key, &index))
      g_ptr_array_add (to, g_ptr_array_steal_index (from, index));
}

static void
clear_section (gpointer section)
{
  g_ptr_array_unref (((CaveFormSection *) section)->fields);
}

GArray *
cave_form_sections_new (gconstpointer record)
{
  GArray *sections = g_array_new (FALSE, FALSE, sizeof (CaveFormSection));
  GPtrArray *rest = list_fields (record), *first = g_ptr_array_new ();

  g_array_set_clear_func (sections, clear_section);
  g_array_append_vals (sections, &(CaveFormSection){ NULL, first }, 1);

  for (guint i = 0; i < G_N_ELEMENTS (plans); i++)
    {
      g_autoptr (GPtrArray) fields = NULL;

      if (!cave_record_is (record, plans[i].schema))
        continue;

      fields = g_ptr_array_new ();
      move_fields (fields, rest, plans[i].keys);
      /* To fold a single row would save no room. */
      if (plans[i].title == NULL || fields->len < 2)
        g_ptr_array_extend (first, fields, NULL, NULL);
      else
        g_array_append_vals (sections,
                             &(CaveFormSection){ plans[i].title, g_steal_pointer (&fields) }, 1);
    }

  g_ptr_array_extend_and_steal (first, rest);
  return sections;
}
