#include "analyze/toll.h"

#include "base/abandon.h"

/* Tolls are whole numbers, in this many parts of full health. */
#define FULL_HEALTH 1000
/* Lengths are in tenths of a tile. */
#define STRAIGHT 10
#define DIAGONAL 14

typedef struct
{
  guint16 health; /* The most with which the player gets here; 0 for not alive. */
  guint8 dash;    /* How much further the dash from the last safe tile goes. */
} Label;

typedef struct
{
  const CaveFlood *reach;
  double tolls[CAVE_N_TILES]; /* For each length that is walked. */
  guint8 dash;
  Label *labels;
  GArray *queues[FULL_HEALTH + 1]; /* The tiles to go on from, by health; each may be NULL. */
} Search;

/* A dash's cooldown is a cycle: so many blows, for so many tiles. */
static double
find_toll (const CaveRules *rules, const CaveCharacter *character, double damage)
{
  double on_foot = character->dash_cooldown - character->dash_time;
  double tiles = character->dash_distance + on_foot * character->speed;

  return ceil (on_foot / rules->hazard_every) * damage / character->health * FULL_HEALTH /
         (tiles * STRAIGHT);
}

static void
offer (Search *self, CaveCell cell, int health, int dash)
{
  Label *label = &self->labels[cave_grid_index (self->reach->grid, cell)];

  if (health <= 0 || health < label->health || (health == label->health && dash <= label->dash))
    return;

  *label = (Label){ (guint16) health, (guint8) dash };
  if (self->queues[health] == NULL)
    self->queues[health] = g_array_new (FALSE, FALSE, sizeof (CaveCell));

  g_array_append_val (self->queues[health], cell);
}

static void
step (Search *self, CaveCell from, CaveCell to)
{
  const CaveGrid *grid = self->reach->grid;
  Label label = self->labels[cave_grid_index (grid, from)];
  CaveTile tile = cave_grid_get (grid, to);
  int length = from.x != to.x && from.y != to.y ? DIAGONAL : STRAIGHT;
  int dashed = MIN (label.dash, length);

  if (cave_grid_is (grid, cave_cell (from.x, to.y), CAVE_TILES_SOLID) ||
      cave_grid_is (grid, cave_cell (to.x, from.y), CAVE_TILES_SOLID))
    return;

  /* The reach has judged which lava can be crossed. */
  if (tile == CAVE_TILE_LAVA && (dashed > 0 || cave_grid_get (grid, from) != CAVE_TILE_LAVA))
    offer (self, to, label.health, dashed > 0 ? label.dash - dashed : self->dash);
  else if (cave_flood_has (self->reach, to))
    offer (self, to, label.health - (int) (self->tolls[tile] * (length - dashed) + 0.5),
           self->tolls[tile] > 0 ? label.dash - dashed : self->dash);
}

static void
spread (Search *self)
{
  for (int health = FULL_HEALTH; health > 0; health--)
    {
      for (guint i = 0; self->queues[health] != NULL && i < self->queues[health]->len; i++)
        {
          CaveCell from = g_array_index (self->queues[health], CaveCell, i);
          CaveArea around = cave_area_grown (cave_cell_area (from), 1);

          CAVE_FOREACH_CELL (to, around)
            step (self, from, to);
        }

      g_clear_pointer (&self->queues[health], g_array_unref);
    }
}

/* The labels of the ways from the spawn, or from the exits. */
static Label *
label_from (Search *self, const CaveFloor *floor, gboolean starts_at_exits)
{
  self->labels = g_new0 (Label, cave_grid_count (self->reach->grid));

  for (guint i = 0; i < floor->objects->len && starts_at_exits; i++)
    {
      const CaveObject *object = floor->objects->pdata[i];

      if (cave_object_is (object, CAVE_TRAIT_WAY_OUT) && cave_flood_has (self->reach, object->cell))
        offer (self, object->cell, FULL_HEALTH, self->dash);
    }

  if (!starts_at_exits)
    offer (self, self->reach->reached[0], FULL_HEALTH, self->dash);

  spread (self);
  return g_steal_pointer (&self->labels);
}

/* Whether there is a way to every object within reach that takes no toll, as there nearly always
 * is. */
static gboolean
is_all_free (const Search *self, const CaveFloor *floor)
{
  const CaveFlood *reach = self->reach;
  g_autoptr (CaveGrid) safe =
    cave_grid_new (reach->grid->width, reach->grid->height, CAVE_TILE_WALL);
  g_autoptr (CaveFlood) flood = NULL;
  int n_safe = 0;

  for (int i = 0; i < reach->n_reached; i++)
    if (self->tolls[cave_grid_get (reach->grid, reach->reached[i])] == 0)
      {
        cave_grid_set (safe, reach->reached[i], CAVE_TILE_OPEN);
        n_safe++;
      }

  if (n_safe == reach->n_reached)
    return TRUE;

  flood = cave_flood_new_from (safe, reach->reached[0]);
  for (guint i = 0; i < floor->objects->len; i++)
    {
      CaveCell cell = ((const CaveObject *) floor->objects->pdata[i])->cell;

      if (cave_flood_has (reach, cell) && !cave_flood_has (flood, cell))
        return FALSE;
    }

  return TRUE;
}

static gboolean
has_boots_on_the_way (const CaveInspection *site, const Label *labels)
{
  for (guint i = 0; i < site->floor->objects->len; i++)
    {
      const CaveObject *object = site->floor->objects->pdata[i];

      if (cave_flood_has (site->reach->flood, object->cell) &&
          labels[cave_grid_index (site->reach->grid, object->cell)].health > 0 &&
          cave_yield_of_object (site->yields, object).boots > 0)
        return TRUE;
    }

  return cave_yield_of_spawning (site->yields, site->floor->spawning).boots > 0;
}

CaveFlood *
cave_toll_find_survivable (const CaveInspection *site, gboolean has_boots)
{
  const CaveRules *rules = site->catalogue->rules;
  const CaveCharacter *character = site->catalogue->default_character;
  const CaveFlood *reach = site->reach->flood;
  g_autofree Label *there = NULL;
  g_autofree Label *onward = NULL;
  g_autoptr (CaveFlood) alive = NULL;
  Search self = { reach, .dash = (guint8) (character->dash_distance * STRAIGHT) };

  self.tolls[CAVE_TILE_RIVER] =
    character->wades ? 0 : find_toll (rules, character, rules->river_damage);
  self.tolls[CAVE_TILE_SPIKES] = has_boots ? 0 : find_toll (rules, character, rules->spike_damage);
  if (is_all_free (&self, site->floor) || cave_is_abandoned ())
    return NULL;

  there = label_from (&self, site->floor, FALSE);
  if (!has_boots && has_boots_on_the_way (site, there))
    return cave_toll_find_survivable (site, TRUE);

  /* A checkpoint spares the player the way back from a key. */
  if (cave_floor_find (site->floor, CAVE_OBJECT_CHECKPOINT) == NULL)
    onward = label_from (&self, site->floor, TRUE);

  alive = cave_flood_new (reach->grid);
  cave_flood_start (alive, reach->reached[0]);
  for (int i = 1; i < reach->n_reached; i++)
    {
      int index = cave_grid_index (reach->grid, reach->reached[i]);

      if (there[index].health + (onward != NULL ? onward[index].health : FULL_HEALTH) > FULL_HEALTH)
        cave_flood_add (alive, reach->reached[i]);
    }

  return alive->n_reached < reach->n_reached ? g_steal_pointer (&alive) : NULL;
}
