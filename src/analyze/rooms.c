#include "analyze/rooms.h"

#include <glib/gi18n.h>

#include "base/abandon.h"
#include "sim/physics.h"

typedef struct
{
  const CaveFloor *floor;
  int number;
  const CaveCatalogue *catalogue;
  GPtrArray *problems;
  const CaveReach *reach;
  CaveGrid
    *arena; /* Where shots can go during a battle: over lava, but through no door of the room. */
  CaveFlood *flood; /* Over that. */
} Survey;

static void
check_outline (const Survey *self, guint index)
{
  const GPtrArray *rooms = self->floor->rooms;
  CaveArea area = ((const CaveRoom *) rooms->pdata[index])->area;
  CaveCell corner = { area.x, area.y };

  if (!cave_grid_contains (self->floor->tiles,
                           cave_cell (area.x + area.width - 1, area.y + area.height - 1)))
    cave_problems_add (self->problems, CAVE_SEVERITY_WARNING, "room-outside", self->number, corner,
                       _ ("This room reaches outside the floor"));

  for (guint i = 0; i < index; i++)
    if (cave_areas_meet (area, ((const CaveRoom *) rooms->pdata[i])->area))
      {
        cave_problems_add (
          self->problems, CAVE_SEVERITY_WARNING, "rooms-overlap", self->number, corner,
          _ ("This room overlaps an earlier one, which keeps the tiles that they share"));
        return;
      }
}

/* Transfer container. */
static GPtrArray *
list_in_room (const CaveFloor *floor, int index, CaveObjectType type)
{
  const CaveRoom *room = floor->rooms->pdata[index];
  GPtrArray *found = g_ptr_array_new ();

  for (guint i = 0; i < floor->objects->len; i++)
    {
      CaveObject *object = floor->objects->pdata[i];

      if (object->type == type && cave_room_has_door (room, object->cell) &&
          !cave_floor_is_solid (floor, object->cell) &&
          (type == CAVE_OBJECT_DOOR || cave_floor_room_at (floor, object->cell) == index))
        g_ptr_array_add (found, object);
    }

  return found;
}

/* Whether a player in the middle of this tile starts the battle. */
static gboolean
starts_battle (CaveCell cell, const GPtrArray *doors)
{
  for (guint i = 0; i < doors->len; i++)
    if (!cave_is_clear_of_door (cave_cell_centre (cell),
                                ((const CaveObject *) doors->pdata[i])->cell))
      return FALSE;

  return TRUE;
}

static double
range_of (const CaveWeapon *weapon)
{
  return cave_volley_range (weapon->volley);
}

/* Whether a player who is shut in can walk up to the tile, or hit it from within `range`. */
static gboolean
can_hit (const Survey *self, CaveCell target, double range)
{
  CaveArea around = cave_area_grown (cave_cell_area (target), (int) range);

  if (!cave_flood_has (self->flood, target) || cave_flood_has (self->reach->flood, target))
    return cave_flood_has (self->flood, target);

  CAVE_FOREACH_CELL (cell, around)
    if (cave_flood_has (self->flood, cell) && cave_flood_has (self->reach->flood, cell) &&
        cave_vec_within (cave_cell_centre (cell), cave_cell_centre (target), range) &&
        cave_sweep_is_clear (self->arena, CAVE_TILES_SOLID, 0.05, cave_cell_centre (cell),
                             cave_cell_centre (target)))
      return TRUE;

  return FALSE;
}

/* Reports the first enemy that a player who is shut in at `cell` may not get at, if there is one.
 */
static gboolean
report_safe_enemy (const Survey *self, CaveCell cell, const GPtrArray *enemies)
{
  const GPtrArray *weapons = self->catalogue->rules->weapons;
  const CaveObject *distant = NULL;
  double shortest = G_MAXDOUBLE;

  for (guint i = 0; i < weapons->len; i++)
    shortest = MIN (shortest, range_of (weapons->pdata[i]));

  cave_flood_start (self->flood, cell);
  cave_flood_advance (self->flood, G_MAXINT);

  for (guint i = 0; i < enemies->len && !cave_is_abandoned (); i++)
    {
      const CaveObject *enemy = enemies->pdata[i];

      CaveCell post = enemy->cell;

      if (!cave_fall_straight (self->floor, self->arena, &post) || can_hit (self, post, shortest))
        continue;

      if (!can_hit (self, post, range_of (weapons->pdata[0])))
        {
          cave_problems_add (self->problems, CAVE_SEVERITY_ERROR, "enemy-unreachable", self->number,
                             enemy->cell,
                             _ ("This enemy is out of reach once the doors lock, so its room could "
                                "never be cleared"));
          return TRUE;
        }

      distant = distant != NULL ? distant : enemy;
    }

  if (distant != NULL)
    cave_problems_add (
      self->problems, CAVE_SEVERITY_WARNING, "enemy-unreachable", self->number, distant->cell,
      _ ("A player with a short-range weapon could not hit this enemy, and would be shut in"));

  return distant != NULL;
}

static void
set_doors (const Survey *self, const GPtrArray *doors, CaveTile tile)
{
  for (guint i = 0; i < doors->len; i++)
    cave_grid_set (self->arena, ((const CaveObject *) doors->pdata[i])->cell, tile);
}

static void
check_battle (const Survey *self, int index)
{
  const CaveRoom *room = self->floor->rooms->pdata[index];
  CaveArea inside = cave_area_overlap (room->area, cave_grid_area (self->arena));
  g_autoptr (GPtrArray) enemies = list_in_room (self->floor, index, CAVE_OBJECT_ENEMY);
  g_autoptr (GPtrArray) doors = list_in_room (self->floor, index, CAVE_OBJECT_DOOR);
  gboolean is_entered = FALSE, can_start = FALSE, has_reported = FALSE;

  if (enemies->len == 0)
    return;

  set_doors (self, doors, CAVE_TILE_WALL);
  cave_flood_clear (self->flood);

  CAVE_FOREACH_CELL (cell, inside)
    if (!has_reported && cave_flood_has (self->reach->flood, cell) &&
        !cave_flood_has (self->flood, cell) && !cave_is_abandoned ())
      {
        is_entered = TRUE;

        if (starts_battle (cell, doors))
          {
            can_start = TRUE;
            has_reported = report_safe_enemy (self, cell, enemies);
          }
      }

  set_doors (self, doors, CAVE_TILE_OPEN);

  if (is_entered && !can_start)
    cave_problems_add (
      self->problems, CAVE_SEVERITY_ERROR, "enemy-unreachable", self->number,
      ((const CaveObject *) enemies->pdata[0])->cell,
      _ ("This enemy would never wake: no tile of its room is clear of the doors"));
}

static void
check_enemy (const Survey *self, const CaveObject *enemy)
{
  const CaveEnemyKind *kind = cave_map_find (self->catalogue->enemy_kinds, enemy->kind);
  const CaveFloor *floor = self->floor;
  int room = enemy->wave > 1 ? cave_floor_room_at (floor, enemy->cell) : -1;

  if (enemy->wave > 1 &&
      (room < 0 || ((const CaveRoom *) floor->rooms->pdata[room])->kind != CAVE_ROOM_BATTLE))
    cave_problems_add (self->problems, CAVE_SEVERITY_WARNING, "wave-unused", self->number,
                       enemy->cell,
                       _ ("Only battle rooms have waves, so this enemy is there from the start"));

  if (enemy->route != NULL && kind != NULL && !cave_enemy_kind_ever_has (kind, CAVE_GOAL_PATROL))
    cave_problems_add (self->problems, CAVE_SEVERITY_WARNING, "route-unused", self->number,
                       enemy->cell, _ ("“%s” has no patrol goal, so it will not walk its route"),
                       cave_object_title (enemy));

  for (int i = 0; enemy->route != NULL && i < enemy->route->count; i++)
    if (cave_floor_is_blocked (floor, enemy->route->stops[i]))
      {
        cave_problems_add (self->problems, CAVE_SEVERITY_WARNING, "route-blocked", self->number,
                           enemy->cell, _ ("Its route stops at %d, %d, where it cannot stand"),
                           enemy->route->stops[i].x, enemy->route->stops[i].y);
        return;
      }
}

void
cave_check_rooms (const CaveFloor *floor, int number, const CaveCatalogue *catalogue,
                  const CaveReach *reach, GPtrArray *problems)
{
  g_autoptr (CaveGrid) arena = floor->rooms->len > 0 ? cave_grid_copy_drained (reach->grid) : NULL;
  g_autoptr (CaveFlood) flood = arena != NULL ? cave_flood_new (arena) : NULL;
  Survey self = { floor, number, catalogue, problems, reach, arena, flood };

  for (guint i = 0; arena != NULL && i < floor->rooms->len; i++)
    {
      check_outline (&self, i);

      if (((const CaveRoom *) floor->rooms->pdata[i])->kind == CAVE_ROOM_BATTLE &&
          !reach->is_cut_short && !cave_is_abandoned ())
        check_battle (&self, (int) i);
    }

  for (guint i = 0; i < floor->objects->len; i++)
    if (((const CaveObject *) floor->objects->pdata[i])->type == CAVE_OBJECT_ENEMY)
      check_enemy (&self, floor->objects->pdata[i]);
}
