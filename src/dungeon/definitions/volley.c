#include "dungeon/definitions/volley.h"

#include <glib/gi18n.h>

const char *const cave_shot_looks[] = { "wedge", "shred",  "drop",      "round",   "fireball",
                                        "spore", "shard",  "curse",     "dart",    "spear",
                                        "ball",  "rind",   "mousetrap", "mite",    "spark",
                                        "stick", "maggot", "crumb",     "feather", "nugget",
                                        NULL };
static const char *const look_labels[] = {
  N_ ("Wedge"),     N_ ("Shred"),  N_ ("Drop"),  N_ ("Round"), N_ ("Fireball"), N_ ("Spore"),
  N_ ("Shard"),     N_ ("Curse"),  N_ ("Dart"),  N_ ("Spear"), N_ ("Ball"),     N_ ("Rind"),
  N_ ("Mousetrap"), N_ ("Mite"),   N_ ("Spark"), N_ ("Stick"), N_ ("Maggot"),   N_ ("Crumb"),
  N_ ("Feather"),   N_ ("Nugget"), NULL
};

static gboolean
summons (gconstpointer volley)
{
  return ((const CaveVolley *) volley)->summon != NULL;
}

static gboolean
is_lobbed (gconstpointer volley)
{
  return ((const CaveVolley *) volley)->blast > 0;
}

#define FIELD(member, kind) CAVE_FIELD (CaveVolley, member, #member, kind)

static const CaveField fields[] = {
  { FIELD (look, CHOICE), .choices = cave_shot_looks, .fallback = CAVE_SHOT_FIREBALL,
    .choice_labels = look_labels, .label = N_ ("Look") },
  { FIELD (count, SPAN), CAVE_RANGE (1, 64), .fallback_span = { 1, 1 }, .label = N_ ("Shots") },
  { FIELD (spread, NUMBER), .max = 360, .label = N_ ("Spread (°)"), .step = 5 },
  { FIELD (scatter, NUMBER), .max = 180, .label = N_ ("Scatter (°)") },
  { FIELD (speed, NUMBER), CAVE_RANGE (0.5, 60), .fallback = 7, .label = N_ ("Speed"),
    .step = 0.5 },
  { FIELD (speed_scatter, NUMBER), .max = 0.9, .flags = CAVE_FIELD_SHARE,
    .label = N_ ("Speed scatter (%)") },
  { FIELD (radius, NUMBER), CAVE_RANGE (0.05, 1), .fallback = 0.12, .label = N_ ("Radius"),
    .step = 0.02 },
  { FIELD (life, NUMBER), CAVE_RANGE (0.05, 60), .fallback = 5, .label = N_ ("Lasts (s)"),
    .step = 0.5 },
  { FIELD (bursts, INTEGER), CAVE_RANGE (1, CAVE_MOST_BURSTS), .fallback = 1,
    .label = N_ ("Bursts") },
  { FIELD (burst_every, NUMBER), CAVE_RANGE (0.02, 10), .fallback = 0.2,
    .label = N_ ("Burst every (s)"), .step = 0.05 },
  { FIELD (turn, NUMBER), CAVE_RANGE (-180, 180), .label = N_ ("Turn (°)"), .step = 5 },
  { FIELD (summon, NAME), .schema = &cave_enemy_kind_schema, .label = N_ ("Summons"),
    .unset_label = N_ ("Nothing") },
  { FIELD (brood, INTEGER), .max = 32, .since = 2, .label = N_ ("Most summoned (0: usual)"),
    .matters = summons },
  { FIELD (lock, NUMBER), .max = 5, .since = 2, .label = N_ ("Sight line locks for (s)"),
    .step = 0.05 },
  { FIELD (blast, NUMBER), .max = CAVE_WIDEST_BLAST, .since = 2, .label = N_ ("Bomb’s radius"),
    .step = 0.1 },
  { FIELD (flight, NUMBER), CAVE_RANGE (0.3, 10), .fallback = 1.1, .since = 2,
    .label = N_ ("Bomb flies for (s)"), .step = 0.1, .matters = is_lobbed },
  { FIELD (slick, NUMBER), .max = 30, .since = 2, .label = N_ ("Fouls the ground for (s)"),
    .step = 0.5, .matters = is_lobbed },
};

const CaveSchema cave_volley_schema = { CAVE_SCHEMA (CaveVolley, fields), CAVE_LAYOUT_LINE };

char *
cave_volley_find_player_fault (const CaveVolley *self)
{
  if (self != NULL && (self->bursts > 1 || self->summon != NULL))
    return g_strdup (_ ("only an enemy’s volley can have “bursts” or “summon”"));
  if (self != NULL && (self->lock > 0 || self->blast > 0))
    return g_strdup (_ ("only an enemy’s volley can have “lock” or “blast”"));

  return NULL;
}
