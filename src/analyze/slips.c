#include "analyze/slips.h"

#include <glib/gi18n.h>

#include "analyze/toys.h"
#include "base/abandon.h"
#include "dungeon/definitions/titles.h"
#include "dungeon/loot.h"
#include "dungeon/objects/speaker.h"
#include "dungeon/parts/patches.h"
#include "sim/motion/physics.h"
#include "sim/prop-class.h"

static void
check_outline (const CaveInspection *self, guint index)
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

/* `shut` is the floor's tiles, with every door, gate, cracked wall and patch of wall as wall. */
static void
check_gaps (const CaveInspection *self, const CaveRoom *room, const CaveGrid *shut)
{
  CaveTileSet barriers = cave_floor_solids (self->floor) | CAVE_TILES (LAVA);

  for (CaveSide side = 0; side < CAVE_N_SIDES; side++)
    CAVE_FOREACH_CELL (cell, cave_area_edge (room->area, side))
      {
        CaveCell beyond = cave_cell_add (cell, cave_side_step (side));

        if (!cave_grid_is (shut, cell, barriers) && !cave_grid_is (shut, beyond, barriers))
          {
            cave_inspection_report (
              self, CAVE_SEVERITY_WARNING, "room-gap", beyond,
              _ ("This gap in a battle room has no door, so the battle shuts nobody in"));
            return;
          }
      }
}

static void
check_rooms (const CaveInspection *self)
{
  const CaveFloor *floor = self->floor;
  g_autoptr (CaveGrid) shut = cave_grid_copy (floor->tiles);
  gboolean has_enemies[CAVE_MOST_ROOMS] = { FALSE };

  cave_floor_lay_patches (floor, cave_floor_solids (floor), shut);
  for (guint i = 0; i < floor->objects->len; i++)
    {
      const CaveObject *object = floor->objects->pdata[i];
      int room = object->type == CAVE_OBJECT_ENEMY ? cave_floor_room_at (floor, object->cell) : -1;

      if (room >= 0 && room < CAVE_MOST_ROOMS)
        has_enemies[room] = TRUE;
      if (cave_prop_class (object)->shut_tile == CAVE_TILE_WALL &&
          cave_object_is (object, CAVE_TRAIT_BLOCKS | CAVE_TRAIT_HIDES))
        cave_grid_fill (shut, cave_floor_area_of (floor, object), CAVE_TILE_WALL);
    }

  for (guint i = 0; i < MIN (floor->rooms->len, CAVE_MOST_ROOMS); i++)
    {
      const CaveRoom *room = floor->rooms->pdata[i];

      check_outline (self, i);
      if (room->kind == CAVE_ROOM_BATTLE && has_enemies[i])
        check_gaps (self, room, shut);
    }
}

static void
check_route (const CaveInspection *self, const CaveObject *enemy)
{
  const CaveFloor *floor = self->floor;
  int index = cave_floor_room_at (floor, enemy->cell);
  const CaveRoom *room = index >= 0 ? floor->rooms->pdata[index] : NULL;
  gboolean is_shut_in = room != NULL && room->kind == CAVE_ROOM_BATTLE;
  int n_at_home = 0;

  for (int i = 0; i < enemy->route->count; i++)
    {
      CaveCell stop = enemy->route->stops[i];

      if (cave_floor_is_blocked (floor, stop))
        {
          cave_problems_add (self->problems, CAVE_SEVERITY_WARNING, "route-blocked", self->number,
                             enemy->cell, _ ("Its route stops at %d, %d, where it cannot stand"),
                             stop.x, stop.y);
          return;
        }

      n_at_home +=
        room != NULL ? cave_area_contains (room->area, stop) : cave_floor_room_at (floor, stop) < 0;
    }

  if (n_at_home < (is_shut_in ? enemy->route->count : MIN (enemy->route->count, 1)))
    cave_inspection_report (self, CAVE_SEVERITY_WARNING, "route-elsewhere", enemy->cell,
                            _ ("Its route has stops in another room than its own"));
}

static void
check_enemy (const CaveInspection *self, const CaveObject *enemy)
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
    cave_problems_add (
      self->problems, CAVE_SEVERITY_WARNING, "route-unused", self->number, enemy->cell,
      _ ("“%s” has no patrol goal, so it will not walk its route"),
      cave_catalogue_title (self->catalogue, &cave_enemy_kind_schema, enemy->kind));

  if (enemy->route != NULL)
    check_route (self, enemy);
}

static gboolean
lands (const CaveFloor *floor, const CaveGrid *terrain, CaveCell from)
{
  return cave_fall_straight (floor, terrain, &from);
}

/* What starts in lava or in a wall has been reported as that. A checkpoint cannot count on cover,
 * which may be gone by the time that it is needed, so it falls through `bare`, which has only the
 * tiles and the bridges that patches may lay. */
static void
check_fall (const CaveInspection *self, const CaveObject *object, const CaveGrid *bare)
{
  const CaveFloor *floor = self->floor;
  CaveCell end = object->cell;

  if (cave_floor_is_blocked (floor, end) || cave_falls_on_toy (self, &end) ||
      lands (floor, bare, end) ||
      cave_fall_straight (floor, object->type == CAVE_OBJECT_CHECKPOINT ? bare : self->reach->grid,
                          &end))
    return;

  cave_problems_add (
    self->problems,
    cave_object_is (object, CAVE_TRAIT_START) ? CAVE_SEVERITY_ERROR : CAVE_SEVERITY_WARNING,
    "deadly-fall", self->number, object->cell,
    end.y < floor->tiles->height ? _ ("“%s” is over lava") : _ ("“%s” is over a pit"),
    cave_object_title (object, self->catalogue));
}

static gboolean
is_blank (const char *text)
{
  for (; text != NULL && *text != '\0'; text = g_utf8_next_char (text))
    if (!g_unichar_isspace (g_utf8_get_char (text)))
      return FALSE;

  return TRUE;
}

static void
check_chests (const CaveInspection *self)
{
  g_autoptr (CaveLoot) loot = NULL;

  for (guint i = 0; i < self->floor->objects->len && !cave_is_abandoned (); i++)
    {
      const CaveObject *object = self->floor->objects->pdata[i];

      if (object->type != CAVE_OBJECT_CHEST || object->coins > 0)
        continue;
      if (loot == NULL)
        loot = cave_loot_new (self->catalogue, self->depth);

      if (!cave_loot_can_drop (loot, object->loot))
        cave_inspection_report (self, CAVE_SEVERITY_WARNING, "chest-empty", object->cell,
                                _ ("This chest has no coins, and no loot at this depth"));
    }
}

/* Not where the exits are out of reach too, since that error has the same cause. */
static void
check_pickups (const CaveInspection *self)
{
  const CaveFlood *flood = self->reach->flood;

  if (self->reach->is_cut_short || !cave_reach_has_exit (self->reach, self->floor))
    return;

  for (guint i = 0; i < self->floor->objects->len; i++)
    {
      const CaveObject *object = self->floor->objects->pdata[i];

      if (object->type == CAVE_OBJECT_PICKUP &&
          !cave_floor_is_blocked (self->floor, object->cell) &&
          !cave_flood_has (flood, object->cell) && !cave_flood_is_beside (flood, object->cell))
        cave_inspection_report (self, CAVE_SEVERITY_WARNING, "pickup-unreachable", object->cell,
                                _ ("This pickup cannot be reached from the spawn"));
    }
}

void
cave_check_slips (const CaveInspection *site)
{
  g_autoptr (CaveGrid) bare = cave_floor_copy_terrain (site->floor);

  cave_floor_lay_patches (site->floor, CAVE_TILES (WALL) | CAVE_TILES (LEDGE), bare);
  if (site->floor->rooms->len > 0)
    check_rooms (site);

  for (guint i = 0; i < site->floor->objects->len; i++)
    {
      const CaveObject *object = site->floor->objects->pdata[i];

      if (cave_object_is (object, CAVE_TRAIT_START) || object->type == CAVE_OBJECT_ENEMY)
        check_fall (site, object, bare);

      if (object->type == CAVE_OBJECT_ENEMY)
        check_enemy (site, object);
      else if (cave_object_is (object, CAVE_TRAIT_TOY))
        cave_check_toy (site, object);
      else if (object->type == CAVE_OBJECT_SIGN && is_blank (object->text))
        cave_inspection_report (site, CAVE_SEVERITY_WARNING, "sign-empty", object->cell,
                                _ ("This sign has no text"));
      else if (object->type == CAVE_OBJECT_SPEAKER && !cave_talker_has_words (object))
        cave_inspection_report (site, CAVE_SEVERITY_WARNING, "speaker-empty", object->cell,
                                _ ("This speaker has nothing to say"));
    }

  check_chests (site);
  check_pickups (site);
}
