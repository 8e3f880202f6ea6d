#include "run/firing-range.h"

#include "dungeon/problems/validate.h"
#include "sim/builds.h"
#include "sim/weapon-profile.h"

#define WIDTH 15
#define HEIGHT 9
#define MIDDLE_ROW (HEIGHT / 2)
#define POST cave_cell (3, MIDDLE_ROW)

#define LONGEST_ROUND (16 * CAVE_TICK_RATE)
#define PAUSE_BETWEEN_ROUNDS CAVE_TICK_RATE
/* The seconds that a kind on show lasts. */
#define DUEL 12
/* Enough for whatever counts them, or costs them. */
#define PURSE ((CavePurse){ .coins = 50, .keys = 2 })
#define ENDLESS_HEALTH 1000000

static gboolean
shows_an_enemy (const CaveFiringRange *self)
{
  return self->schema == &cave_enemy_kind_schema;
}

static void
add_enemy (CaveFloor *floor, const char *kind, int x, int y)
{
  cave_floor_add (floor, CAVE_OBJECT_ENEMY, cave_cell (x, y))->kind = g_intern_string (kind);
}

/* It is a battle room, so that what needs a fight or its end is set off. */
static CaveFloor *
new_floor (const CaveFiringRange *self)
{
  CaveFloor *floor = cave_record_new (&cave_floor_schema, 0);
  CaveArea inside = { 1, 1, WIDTH - 2, HEIGHT - 2 };
  CaveRoom *room = cave_record_new (&cave_room_schema, 0);

  floor->depth = 1;
  floor->theme = CAVE_THEME_CELLAR;
  floor->tiles = cave_grid_new (WIDTH, HEIGHT, CAVE_TILE_WALL);
  CAVE_FOREACH_CELL (cell, inside)
    cave_grid_set (floor->tiles, cell, CAVE_TILE_OPEN);

  room->kind = CAVE_ROOM_BATTLE;
  room->area = inside;
  g_ptr_array_add (floor->rooms, room);
  cave_floor_add (floor, CAVE_OBJECT_SPAWN, POST);

  if (shows_an_enemy (self))
    {
      add_enemy (floor, self->name, 10, MIDDLE_ROW);
      return floor;
    }

  cave_floor_add (floor, CAVE_OBJECT_PICKUP, cave_cell (POST.x + 2, POST.y))->item =
    g_intern_static_string ("coin");
  add_enemy (floor, "dummy", 8, MIDDLE_ROW);
  add_enemy (floor, "dummy", 10, MIDDLE_ROW);
  add_enemy (floor, "dummy", 9, MIDDLE_ROW - 2);
  add_enemy (floor, "gunner", 12, MIDDLE_ROW + 2);
  add_enemy (floor, "chaser", 13, 1);
  add_enemy (floor, "chaser", 13, 2);
  return floor;
}

static gconstpointer
choose (const CaveFiringRange *self, const CaveSchema *schema, gconstpointer otherwise)
{
  return self->schema == schema ? cave_catalogue_find (self->catalogue, schema, self->name)
                                : otherwise;
}

static void
arm_for_a_duel (const CaveFiringRange *self, CaveHero *hero)
{
  const CaveEnemyKind *kind = choose (self, &cave_enemy_kind_schema, NULL);
  double rate = cave_weapon_profile (self->catalogue->default_weapon, NULL).damage_rate;

  hero->health = hero->max_health = ENDLESS_HEALTH;
  hero->damage_bonus = (kind->health + kind->health_per_depth) / (rate * DUEL) - 1;
}

static void
begin_round (CaveFiringRange *self)
{
  const CaveCatalogue *catalogue = self->catalogue;
  const CaveItem *item = choose (self, &cave_item_schema, NULL);
  CaveArrival arrival =
    cave_arrival_new (choose (self, &cave_character_schema, catalogue->default_character),
                      choose (self, &cave_weapon_schema, catalogue->default_weapon));
  CaveFloor *floor = new_floor (self);

  arrival.purse = PURSE;
  /* Every other round begins a blow away from low health. */
  if (self->round % 2 == 1)
    arrival.players.at[0].hero.health *= CAVE_LOW_HEALTH + 0.02;

  if (shows_an_enemy (self))
    arm_for_a_duel (self, &arrival.players.at[0].hero);
  else if (item != NULL && item->effect == CAVE_EFFECT_HELD)
    cave_hero_hold (&arrival.players.at[0].hero, item->name);
  else if (item != NULL)
    cave_floor_add (floor, CAVE_OBJECT_PICKUP, POST)->item = item->name;

  g_clear_pointer (&self->world, cave_world_free);
  self->world = cave_world_new (catalogue, floor, (guint64) ++self->round, &arrival);
  self->idle_ticks = 0;
}

static gboolean
bears_on_the_ability (gconstpointer definition)
{
  const CaveField *field = cave_record_field (definition, "triggers");
  const GPtrArray *triggers = field != NULL ? cave_field_get (field, definition).list : NULL;

  for (guint i = 0; triggers != NULL && i < triggers->len; i++)
    if (((const CaveTrigger *) triggers->pdata[i])->on == CAVE_ON_ABILITY)
      return TRUE;

  return cave_record_is (definition, &cave_character_schema);
}

CaveFiringRange *
cave_firing_range_new (const CaveDungeon *dungeon, const CaveSchema *schema, const char *name)
{
  g_autoptr (CaveCatalogue) catalogue = cave_catalogue_new (dungeon);
  g_autoptr (GPtrArray) problems = cave_problems_new ();
  CaveFiringRange *self;

  cave_validate_definitions (dungeon, catalogue, problems);
  if (cave_problems_find (problems, CAVE_SEVERITY_FATAL) != NULL ||
      cave_catalogue_find (catalogue, schema, name) == NULL)
    return NULL;

  self = g_new (CaveFiringRange, 1);
  *self = (CaveFiringRange){ g_steal_pointer (&catalogue), .schema = schema, .name = name };
  self->uses_ability = bears_on_the_ability (choose (self, schema, NULL));
  begin_round (self);
  return self;
}

void
cave_firing_range_free (CaveFiringRange *self)
{
  cave_world_free (self->world);
  cave_catalogue_free (self->catalogue);
  g_free (self);
}

static CaveVec
find_way_to_nearest (const CaveWorld *world, CaveVec from)
{
  CaveVec nearest = { WIDTH + HEIGHT, 0 };

  for (int i = 0; i < world->enemies.count; i++)
    {
      CaveVec way = cave_vec_sub (world->enemies.at[i].position, from);

      if (cave_vec_length (way) < cave_vec_length (nearest))
        nearest = way;
    }

  return nearest;
}

/* In every four seconds it stands still, dashes forward, uses its ability, and walks back. With a
 * short weapon it goes up to its target instead. */
static CaveCommand
decide (const CaveFiringRange *self, const CavePlayer *player)
{
  const CaveWorld *world = self->world;
  CaveVec way = find_way_to_nearest (world, player->body.position);
  CaveVec back = cave_vec_sub (cave_cell_centre (POST), player->body.position);
  double range = cave_weapon_profile (player->weapon, player->stats).useful_range;
  int beat = world->tick % (4 * CAVE_TICK_RATE);
  CaveCommand command = { .aim = cave_stick (cave_vec_unit (way)), .buttons = CAVE_BUTTON_FIRE };

  if (world->enemies.count == 0)
    return (CaveCommand){ 0 };
  if (shows_an_enemy (self))
    return command;

  if (beat == 2 * CAVE_TICK_RATE)
    command.buttons |= CAVE_BUTTON_DASH;
  else if (beat == 5 * CAVE_TICK_RATE / 2 && self->uses_ability)
    command.buttons |= CAVE_BUTTON_ABILITY;

  if (cave_vec_length (way) > range)
    command.move = command.aim;
  else if (beat > 3 * CAVE_TICK_RATE && cave_vec_length (way) < range - 1)
    command.move = cave_stick (back);

  return command;
}

static void
count_damage (CaveFiringRange *self)
{
  const CaveWorld *world = self->world;

  for (const CaveEvent *event = world->events.at; event < world->events.at + world->events.count;
       event++)
    if (event->type == CAVE_EVENT_ENEMY_HURT || event->type == CAVE_EVENT_ENEMY_SCALDED)
      self->dealt += event->amount;
    else if (event->type == CAVE_EVENT_PLAYER_HURT)
      self->taken += event->amount;
}

gboolean
cave_firing_range_step (CaveFiringRange *self)
{
  CaveWorld *world = self->world;
  CaveCommand commands[CAVE_MOST_PLAYERS];

  if (world->status != CAVE_WORLD_PLAYING || world->tick >= LONGEST_ROUND ||
      self->idle_ticks >= PAUSE_BETWEEN_ROUNDS)
    {
      begin_round (self);
      return FALSE;
    }

  CAVE_FOREACH_PLAYER (player, world)
    commands[player->index] = decide (self, player);

  self->fighting_ticks += world->enemies.count > 0;
  self->idle_ticks += world->enemies.count == 0;
  cave_world_step (world, commands);
  count_damage (self);
  return TRUE;
}

double
cave_firing_range_damage_rate (const CaveFiringRange *self)
{
  return (shows_an_enemy (self) ? self->taken : self->dealt) * CAVE_TICK_RATE /
         MAX (self->fighting_ticks, 1);
}
