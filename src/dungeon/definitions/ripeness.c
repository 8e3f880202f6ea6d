#include "dungeon/definitions/ripeness.h"

#include <glib/gi18n.h>

#define FIELD(member, kind) CAVE_FIELD (CaveRipeness, member, #member, kind)
#define FACTOR(member) FIELD (member, NUMBER), CAVE_RANGE (0.1, 10), .fallback = 1

static const CaveField fields[] = {
  { FIELD (level, INTEGER), CAVE_RANGE (1, CAVE_RIPEST), .flags = CAVE_FIELD_REQUIRED,
    .about = "The ripeness" },
  { FACTOR (enemy_health), .about = "Multiplies the health of all but bosses" },
  { FACTOR (boss_health), .about = "Multiplies the health of bosses" },
  { FACTOR (enemy_damage), .about = "Multiplies the damage of enemies" },
  { FACTOR (enemy_speed), .about = "Multiplies the speed of enemies" },
  { FACTOR (shot_speed), .about = "Multiplies the speed of enemies' shots, but not their range" },
  { FACTOR (healing), .about = "Multiplies what a heal restores" },
  { FACTOR (prices), .about = "Multiplies the prices of rerolls, and of items other than keys" },
  { FIELD (elites, NUMBER), .max = 1, .about = "The share of plain enemies that become elites" },
  { FIELD (more_bursts, INTEGER), .max = 10, .about = "Added to the volleys of all but bosses" },
  { FIELD (fewer_choices, INTEGER), .max = 10, .about = "Taken from each offer, down to two" },
};

const CaveSchema cave_ripeness_schema = { CAVE_SCHEMA (CaveRipeness, fields), CAVE_LAYOUT_LINE };

/* None touches a player's movement, health or keys, so what can be finished still can. */
static const struct
{
  const char *title, *description;
  const char *key;
  CaveValue value;
} hardships[CAVE_RIPEST] = {
  { N_ ("Thick Rinds"),
    N_ ("Enemies have a quarter more health"),
    "enemy_health",
    { .number = 1.25 } },
  { N_ ("Thin Soup"), N_ ("A heal restores half as much"), "healing", { .number = 0.5 } },
  { N_ ("Blue Veins"), N_ ("One enemy in ten becomes an elite"), "elites", { .number = 0.1 } },
  { N_ ("Inflation"), N_ ("Items and rerolls cost twice as much"), "prices", { .number = 2 } },
  { N_ ("Runny"), N_ ("Enemies move a fifth faster"), "enemy_speed", { .number = 1.2 } },
  { N_ ("Set Menu"), N_ ("Offers have one choice fewer"), "fewer_choices", { .integer = 1 } },
  { N_ ("Old Masters"),
    N_ ("Bosses have half as much health again"),
    "boss_health",
    { .number = 1.5 } },
  { N_ ("Sharp Tang"),
    N_ ("Enemies’ shots fly half as fast again"),
    "shot_speed",
    { .number = 1.5 } },
  { N_ ("Ammonia"), N_ ("Enemies hurt a quarter more"), "enemy_damage", { .number = 1.25 } },
  { N_ ("Second Helpings"),
    N_ ("Enemies follow each volley with another"),
    "more_bursts",
    { .integer = 1 } },
};

CaveRipeness *
cave_ripeness_new (int level)
{
  CaveRipeness *self = cave_record_new (&cave_ripeness_schema, 0);

  self->level = level;
  for (int i = 0; i < level; i++)
    cave_field_put (cave_record_field (self, hardships[i].key), self, hardships[i].value);

  return self;
}

const char *
cave_hardship_title (int level)
{
  return _ (hardships[level - 1].title);
}

const char *
cave_hardship_description (int level)
{
  return _ (hardships[level - 1].description);
}
