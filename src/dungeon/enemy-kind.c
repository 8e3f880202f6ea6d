#include "dungeon/enemy-kind.h"

#include "base/hash.h"
#include "dungeon/rules.h"

const char *const cave_looks[] = { "chaser",  "gunner",   "ash-gunner", "runner",      "scatterer",
                                   "charger", "splitter", "splitling",  "key-carrier", "dummy",
                                   "stalker", "rat-king", "geode-mole", "sphinx",      NULL };

static const char *const goal_names[] = { "attack",  "chase",  "idle",   "shoot",
                                          "retreat", "charge", "patrol", NULL };

static gpointer
copy_goals (gconstpointer value)
{
  return g_memdup2 (value, sizeof (CaveGoals));
}

static gpointer
read_goals (CaveReader *reader, JsonNode *node)
{
  JsonArray *array = cave_reader_array (reader, node, 0, CAVE_MOST_GOALS);
  CaveGoals goals = { 0 };

  if (array == NULL)
    return NULL;

  for (guint i = 0; i < json_array_get_length (array); i++)
    {
      gsize mark = cave_reader_enter_index (reader, i);
      int goal;

      if (!cave_reader_choice (reader, json_array_get_element (array, i), goal_names, &goal))
        return NULL;

      goals.goals[goals.count++] = (CaveGoal) goal;
      cave_reader_leave (reader, mark);
    }

  return copy_goals (&goals);
}

static void
write_goals (CaveWriter *writer, const char *key, gconstpointer value)
{
  const CaveGoals *goals = value;

  cave_writer_begin_array (writer, key, CAVE_LAYOUT_LINE);
  for (int i = 0; i < goals->count; i++)
    cave_writer_text (writer, NULL, goal_names[goals->goals[i]]);
  cave_writer_end_array (writer);
}

static guint64
hash_goals (guint64 hash, gconstpointer value)
{
  const CaveGoals *goals = value;

  for (int i = 0; i < goals->count; i++)
    hash = cave_hash_add_text (hash, goal_names[goals->goals[i]]);

  return hash;
}

static const CaveCodec goals_codec = { read_goals, write_goals, copy_goals, hash_goals, g_free };

#define PHASE(member, kind) CAVE_FIELD (CavePhase, member, #member, kind)

static const CaveField phase_fields[] = {
  { PHASE (below, NUMBER), CAVE_RANGE (0, 1), .flags = CAVE_FIELD_REQUIRED },
  { PHASE (haste, NUMBER), CAVE_RANGE (0.25, 4), .fallback = 1 },
  { PHASE (goals, CUSTOM), .codec = &goals_codec },
  { PHASE (volleys, LIST), .max = CAVE_MOST_VOLLEYS, .schema = &cave_volley_schema },
};

static const CaveSchema phase_schema = { CAVE_SCHEMA (CavePhase, phase_fields), CAVE_LAYOUT_LINE };

#define KIND(member, kind) CAVE_FIELD (CaveEnemyKind, member, #member, kind)
#define FIGURE(member, low, high) KIND (member, NUMBER), CAVE_RANGE (low, high), .fallback = -1

static const CaveField fields[] = {
  { KIND (name, NAME), .flags = CAVE_FIELD_KEY },
  { KIND (based_on, NAME), .schema = &cave_enemy_kind_schema },
  { KIND (look, CHOICE), .choices = cave_looks, .fallback = -1 },
  { FIGURE (radius, 0.1, 2) },
  { FIGURE (mass, 0.1, 1000) },
  { FIGURE (speed, 0, 100) },
  { FIGURE (speed_per_depth, 0, 10) },
  { FIGURE (health, 1, 1000000) },
  { FIGURE (health_per_depth, 0, 100000) },
  { FIGURE (damage, 0, 1000000) },
  { FIGURE (damage_per_depth, 0, 100000) },
  { FIGURE (reach, 0, 10) },
  { FIGURE (attack_every, 0.05, 3600) },
  { FIGURE (chase_range, 0, 10000) },
  { FIGURE (chase_haste, 0.25, 4), .flags = CAVE_FIELD_FORGIVING },
  { FIGURE (sight_range, 0, 64), .flags = CAVE_FIELD_FORGIVING },
  { FIGURE (jump_height, 0, 8), .flags = CAVE_FIELD_FORGIVING },
  { FIGURE (wind_up, 0, 60) },
  { FIGURE (shoot_range, 0, 64) },
  { FIGURE (shoot_every, 0.05, 3600) },
  { FIGURE (retreat_range, 0, 64) },
  { FIGURE (retreat_time, 0, 60) },
  { FIGURE (charge_range, 0, 64) },
  { FIGURE (charge_every, 0.05, 3600) },
  { FIGURE (charge_speed, 1, 60) },
  { FIGURE (stun_time, 0, 60) },
  { KIND (goals, CUSTOM), .codec = &goals_codec },
  { KIND (volleys, LIST), .max = CAVE_MOST_VOLLEYS, .schema = &cave_volley_schema },
  { KIND (phases, LIST), .max = CAVE_MOST_PHASES, .schema = &phase_schema },
  { KIND (splits_into, NAME), .schema = &cave_enemy_kind_schema },
  { KIND (splits, INTEGER), .max = 8, .fallback = -1 },
  { KIND (carries, NAME), .schema = &cave_item_schema },
  { KIND (loot, NAME), .schema = &cave_loot_table_schema },
};

const CaveSchema cave_enemy_kind_schema = { CAVE_SCHEMA (CaveEnemyKind, fields), CAVE_LAYOUT_LINE };
