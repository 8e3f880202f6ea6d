#include "dungeon/definitions/goal-list.h"

#include <glib/gi18n.h>
#include <json-glib/json-glib.h>

#include "base/hash.h"
#include "base/schema/schema-export.h"

static const char *const goal_names[] = { "attack", "chase",   "idle",   "shoot", "retreat",
                                          "charge", "patrol",  "circle", "mend",  "burrow",
                                          "blink",  "explode", "guard",  "trail", NULL };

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

static void
describe_goals (CaveWriter *writer)
{
  cave_describe_array (writer, 0, CAVE_MOST_GOALS);
  cave_writer_begin_object (writer, "items", CAVE_LAYOUT_LINE);
  cave_describe_choices (writer, goal_names);
  cave_writer_end_object (writer);
}

const CaveCodec cave_goals_codec = { read_goals, write_goals, copy_goals,
                                     hash_goals, g_free,      describe_goals };

static const struct
{
  const char *title, *blurb;
} words[CAVE_N_GOALS] = {
  [CAVE_GOAL_ATTACK] = { N_ ("Attack"), N_ ("Bites a player who is within reach") },
  [CAVE_GOAL_CHASE] = { N_ ("Chase"), N_ ("Follows a player who is within range") },
  [CAVE_GOAL_IDLE] = { N_ ("Idle"), N_ ("Stands still; no later goal gets a turn") },
  [CAVE_GOAL_SHOOT] = { N_ ("Shoot"), N_ ("Fires a volley at a player in sight") },
  [CAVE_GOAL_RETREAT] = { N_ ("Retreat"), N_ ("Runs off after a strike, or when crowded") },
  [CAVE_GOAL_CHARGE] = { N_ ("Charge"), N_ ("Rushes at a player in sight") },
  [CAVE_GOAL_PATROL] = { N_ ("Patrol"), N_ ("Walks its route") },
  [CAVE_GOAL_CIRCLE] = { N_ ("Circle"), N_ ("Walks round a player who is near") },
  [CAVE_GOAL_MEND] = { N_ ("Mend"), N_ ("Keeps behind other enemies, and heals them") },
  [CAVE_GOAL_BURROW] = { N_ ("Burrow"), N_ ("Dives, and erupts under a player") },
  [CAVE_GOAL_BLINK] = { N_ ("Blink"), N_ ("Appears beside a player, and strikes") },
  [CAVE_GOAL_EXPLODE] = { N_ ("Explode"), N_ ("Blows up within reach, or when killed") },
  [CAVE_GOAL_GUARD] = { N_ ("Guard"), N_ ("Holds up a shield; takes no turn") },
  [CAVE_GOAL_TRAIL] = { N_ ("Trail"), N_ ("Leaves harmful ground; takes no turn") },
};

const char *
cave_goal_title (CaveGoal goal)
{
  return _ (words[goal].title);
}

const char *
cave_goal_blurb (CaveGoal goal)
{
  return _ (words[goal].blurb);
}
