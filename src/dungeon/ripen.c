#include "dungeon/ripen.h"

#define FEWEST_CHOICES 2

/* Within what a file could have said, which is all that the rules are made for. */
static void
scale (gpointer record, const char *key, double factor)
{
  const CaveField *field = cave_record_field (record, key);
  double scaled = cave_field_get (field, record).number * factor;

  cave_field_put (field, record, (CaveValue){ .number = CLAMP (scaled, field->min, field->max) });
}

static void
ripen_volleys (const GPtrArray *volleys, double speed, int more_bursts)
{
  for (guint i = 0; i < volleys->len; i++)
    {
      CaveVolley *volley = volleys->pdata[i];

      if (volley->summon != NULL)
        continue;

      scale (volley, "speed", speed);
      scale (volley, "life", 1 / speed);
      volley->bursts = MIN (volley->bursts + more_bursts, CAVE_MOST_BURSTS);
    }
}

static void
ripen_kind (CaveEnemyKind *kind, const CaveRipeness *ripeness)
{
  gboolean is_boss = cave_enemy_kind_is_boss (kind);
  double health = is_boss ? ripeness->boss_health : ripeness->enemy_health;

  scale (kind, "health", health);
  scale (kind, "health_per_depth", health);
  scale (kind, "damage", ripeness->enemy_damage);
  scale (kind, "damage_per_depth", ripeness->enemy_damage);
  scale (kind, "speed", ripeness->enemy_speed);
  scale (kind, "speed_per_depth", ripeness->enemy_speed);

  ripen_volleys (kind->volleys, ripeness->shot_speed, is_boss ? 0 : ripeness->more_bursts);
  for (guint i = 0; i < kind->phases->len; i++)
    ripen_volleys (((CavePhase *) kind->phases->pdata[i])->volleys, ripeness->shot_speed, 0);
}

void
cave_ripen_catalogue (CaveCatalogue *catalogue, const CaveRipeness *ripeness)
{
  if (ripeness == NULL)
    return;

  catalogue->prices = ripeness->prices;
  for (guint i = 0; i < catalogue->enemy_kinds->len; i++)
    ripen_kind (catalogue->enemy_kinds->pdata[i], ripeness);

  for (guint i = 0; i < catalogue->items->len; i++)
    if (((CaveItem *) catalogue->items->pdata[i])->effect == CAVE_EFFECT_HEAL)
      scale (catalogue->items->pdata[i], "amount", ripeness->healing);
}

static void
ripen_offer (CaveObject *offer, const CaveRipeness *ripeness)
{
  if (offer->choices > FEWEST_CHOICES)
    offer->choices = MAX (offer->choices - ripeness->fewer_choices, FEWEST_CHOICES);
}

void
cave_ripen_floor (CaveFloor *floor, const CaveCatalogue *catalogue, const CaveRipeness *ripeness,
                  guint64 seed)
{
  CaveRandom random = cave_random_new (seed, 0);

  if (ripeness == NULL)
    return;

  if (floor->spawning != NULL)
    floor->spawning->elites = MIN (floor->spawning->elites + ripeness->elites, 1);

  for (guint i = 0; i < floor->objects->len; i++)
    {
      CaveObject *object = floor->objects->pdata[i];

      if (object->type == CAVE_OBJECT_OFFER)
        ripen_offer (object, ripeness);

      if (object->type == CAVE_OBJECT_ENEMY && object->elite == CAVE_ELITE_NONE)
        object->elite = cave_elite_roll (&random, ripeness->elites,
                                         cave_map_find (catalogue->enemy_kinds, object->kind));
    }
}
