#include "analyze/battles.h"

#include <glib/gi18n.h>

#include "base/abandon.h"
#include "sim/prop-class.h"
#include "sim/weapon-profile.h"

typedef struct
{
  const CaveInspection *site;
  CaveGrid *unclaimed;         /* With wall where an earlier room has the tile. */
  CaveGrid *terrain, *drained; /* With the doors of the room in hand barred. */
  CaveFlood *inside;           /* Over `drained`: what a player is shut in with. */
  CaveFlood *ground;           /* Over `terrain`: as much of that as is within reach. */
  CaveFlood *seen;             /* Over `drained`: every `inside` of this room so far. */
} Survey;

static void
free_battle (gpointer data)
{
  CaveBattleRoom *self = data;

  g_ptr_array_unref (self->enemies);
  g_ptr_array_unref (self->doors);
  g_array_unref (self->starts);
  g_free (self);
}

static void
list_starts (const Survey *self, CaveBattleRoom *battle, CaveArea area)
{
  g_autoptr (CaveGrid) clear = cave_grid_cut (self->unclaimed, area);

  for (guint i = 0; i < battle->doors->len; i++)
    {
      CaveCell door = ((const CaveObject *) battle->doors->pdata[i])->cell;
      CaveArea near = cave_area_overlap (cave_area_grown (cave_cell_area (door), 2), area);

      CAVE_FOREACH_CELL (cell, near)
        if (!cave_is_clear_of_door (cave_cell_centre (cell), door))
          cave_grid_set (clear, cave_cell_sub (cell, cave_area_corner (area)), CAVE_TILE_WALL);
    }

  CAVE_FOREACH_CELL (cell, area)
    if (cave_grid_get (clear, cave_cell_sub (cell, cave_area_corner (area))) != CAVE_TILE_WALL)
      g_array_append_val (battle->starts, cell);
}

/* `area` is as much of the room as is on the floor. */
static CaveBattleRoom *
new_battle (const Survey *self, const CaveRoom *room, CaveArea area)
{
  const CaveFloor *floor = self->site->floor;
  CaveBattleRoom *battle = g_new (CaveBattleRoom, 1);

  *battle = (CaveBattleRoom){ room, g_ptr_array_new (), g_ptr_array_new (),
                              g_array_new (FALSE, FALSE, sizeof (CaveCell)), .is_enclosed = TRUE };

  for (guint i = 0; i < floor->objects->len; i++)
    {
      CaveObject *object = floor->objects->pdata[i];

      if (cave_object_is_door (object) && cave_room_has_door (room, object->cell) &&
          !cave_object_is_left_out (object, floor))
        g_ptr_array_add (battle->doors, object);
      else if (object->type == CAVE_OBJECT_ENEMY && cave_area_contains (area, object->cell) &&
               cave_grid_get (self->unclaimed, object->cell) != CAVE_TILE_WALL)
        g_ptr_array_add (battle->enemies, object);
    }

  if (battle->enemies->len > 0)
    list_starts (self, battle, area);

  return battle;
}

static void
set_doors (const Survey *self, const GPtrArray *doors, gboolean are_barred)
{
  for (guint i = 0; i < doors->len; i++)
    {
      CaveCell cell = ((const CaveObject *) doors->pdata[i])->cell;
      CaveTile tile = are_barred ? CAVE_TILE_WALL : cave_grid_get (self->site->reach->grid, cell);

      cave_grid_set (self->terrain, cell, tile);
      cave_grid_set (self->drained, cell, tile == CAVE_TILE_LAVA ? CAVE_TILE_OPEN : tile);
    }
}

/* Makes `ground` the tiles of `within` that the player can get to. */
static void
find_ground (const Survey *self, const CaveFlood *within)
{
  cave_flood_start (self->ground, within->reached[0]);

  for (int i = 1; i < within->n_reached; i++)
    if (cave_flood_has (self->site->reach->flood, within->reached[i]))
      cave_flood_add (self->ground, within->reached[i]);
}

static const CaveObject *
find_survivor (const Survey *self, const CaveBattleRoom *battle, CaveOutlook outlook)
{
  g_auto (CaveVantage) vantage = { self->site, outlook, self->ground };
  CaveCell from;

  for (guint i = 0; i < battle->enemies->len && !cave_is_abandoned (); i++)
    if (!cave_vantage_can_kill (&vantage, battle->enemies->pdata[i], &from))
      return battle->enemies->pdata[i];

  return NULL;
}

/* The library's weapons grow and are tuned, so a dungeon answers only for one that it starts with.
 */
static gboolean
must_suit (const CaveCatalogue *catalogue, const CaveWeapon *weapon)
{
  return weapon == catalogue->default_weapon ||
         cave_map_find (cave_library_get ()->weapons, weapon->name) == NULL;
}

static const CaveObject *
find_distant (const Survey *self, const CaveBattleRoom *battle)
{
  const GPtrArray *weapons = self->site->catalogue->weapons;
  g_auto (CaveVantage) vantage = { self->site, CAVE_OUTLOOK_SURE, self->ground };
  double shortest = G_MAXDOUBLE;
  CaveCell from;

  for (guint i = 0; i < weapons->len; i++)
    if (must_suit (self->site->catalogue, weapons->pdata[i]))
      shortest = MIN (shortest, cave_weapon_profile (weapons->pdata[i], NULL).range);

  for (guint i = 0; i < battle->enemies->len && !cave_is_abandoned (); i++)
    if (!cave_vantage_can_shoot (&vantage, battle->enemies->pdata[i], shortest, &from))
      return battle->enemies->pdata[i];

  return NULL;
}

static void
fight_from (const Survey *self, CaveBattleRoom *battle, CaveCell start)
{
  const CaveObject *distant;

  /* A gap may let the search out over the whole floor, which is seldom needed. */
  cave_flood_start (self->inside, start);
  cave_flood_advance (self->inside, 4 * battle->room->area.width * battle->room->area.height);
  find_ground (self, self->inside);
  distant = find_distant (self, battle);

  if (distant != NULL && !cave_flood_is_done (self->inside))
    {
      cave_flood_advance (self->inside, G_MAXINT);
      find_ground (self, self->inside);
      distant = find_distant (self, battle);
    }

  if (distant != NULL && battle->survivor[CAVE_OUTLOOK_SURE] == NULL)
    {
      battle->distant = distant;
      battle->survivor[CAVE_OUTLOOK_SURE] = find_survivor (self, battle, CAVE_OUTLOOK_SURE);
    }

  if (!battle->is_entered)
    cave_flood_start (self->seen, start);

  battle->is_entered = TRUE;
  for (int i = 0; i < self->inside->n_reached; i++)
    {
      cave_flood_add (self->seen, self->inside->reached[i]);
      battle->is_enclosed &= cave_area_contains (battle->room->area, self->inside->reached[i]);
    }
}

/* A win is sure if it can be had from every part of the room, and may be had from all together. */
static void
judge (const Survey *self, CaveBattleRoom *battle)
{
  set_doors (self, battle->doors, TRUE);

  for (guint i = 0; i < battle->starts->len && !cave_is_abandoned (); i++)
    {
      CaveCell start = g_array_index (battle->starts, CaveCell, i);

      if (cave_flood_has (self->site->reach->flood, start) &&
          !(battle->is_entered && cave_flood_has (self->seen, start)))
        fight_from (self, battle, start);
    }

  if (battle->survivor[CAVE_OUTLOOK_SURE] != NULL && !self->site->reach->is_cut_short)
    {
      find_ground (self, self->seen);
      battle->survivor[CAVE_OUTLOOK_HOPEFUL] = find_survivor (self, battle, CAVE_OUTLOOK_HOPEFUL);
    }

  set_doors (self, battle->doors, FALSE);
}

static void
add_battles (const CaveInspection *site, GPtrArray *battles)
{
  g_autoptr (CaveGrid) unclaimed = cave_grid_copy (site->floor->tiles);
  g_autoptr (CaveGrid) terrain = cave_grid_copy (site->reach->grid);
  g_autoptr (CaveGrid) drained = cave_grid_copy_drained (terrain);
  g_autoptr (CaveFlood) inside = cave_flood_new (drained);
  g_autoptr (CaveFlood) ground = cave_flood_new (terrain);
  g_autoptr (CaveFlood) seen = cave_flood_new (drained);
  Survey self = { site, unclaimed, terrain, drained, inside, ground, seen };

  for (guint i = 0; i < site->floor->rooms->len && !cave_is_abandoned (); i++)
    {
      const CaveRoom *room = site->floor->rooms->pdata[i];
      CaveArea area = cave_area_overlap (room->area, cave_grid_area (unclaimed));
      CaveBattleRoom *battle;

      if (cave_area_is_empty (area))
        continue;

      battle = room->kind == CAVE_ROOM_BATTLE ? new_battle (&self, room, area) : NULL;
      if (battle != NULL && battle->enemies->len > 0)
        {
          judge (&self, battle);
          g_ptr_array_add (battles, g_steal_pointer (&battle));
        }

      g_clear_pointer (&battle, free_battle);
      cave_grid_fill (unclaimed, area, CAVE_TILE_WALL);
    }
}

GPtrArray *
cave_battle_rooms_new (const CaveInspection *site)
{
  GPtrArray *battles = g_ptr_array_new_with_free_func (free_battle);

  if (site->floor->rooms->len > 0 && cave_floor_find (site->floor, CAVE_OBJECT_ENEMY) != NULL)
    add_battles (site, battles);

  return battles;
}

gboolean
cave_battle_room_can_begin (const CaveBattleRoom *self, CaveVantage *vantage)
{
  CaveCell from;
  guint i = 0;

  while (i < self->starts->len &&
         !cave_vantage_can_enter (vantage, g_array_index (self->starts, CaveCell, i), &from))
    i++;

  vantage->work += i / CAVE_TILES_IN_A_TICK;
  return i < self->starts->len;
}

static gboolean
check_battle (const CaveInspection *site, const CaveBattleRoom *battle, CaveSeverity severity)
{
  const CaveObject *first = battle->enemies->pdata[0];
  const CaveObject *safe = battle->survivor[CAVE_OUTLOOK_HOPEFUL];
  const CaveObject *hidden = battle->survivor[CAVE_OUTLOOK_SURE];

  if (battle->starts->len == 0)
    cave_inspection_report (
      site, severity, "enemy-unreachable", first->cell,
      _ ("This enemy would never wake: no tile of its room is clear of the doors"));
  else if (safe != NULL)
    cave_inspection_report (site, severity, "enemy-unreachable", safe->cell,
                            _ ("This enemy is out of reach once the doors lock, so its room could "
                               "never be cleared"));
  else if (hidden != NULL)
    cave_inspection_report (
      site, CAVE_SEVERITY_WARNING, "enemy-unreachable", hidden->cell,
      _ ("No straight shot hits this enemy once the doors lock, so its room may "
         "never be cleared"));
  else if (battle->distant != NULL)
    cave_inspection_report (
      site, CAVE_SEVERITY_WARNING, "enemy-unreachable", battle->distant->cell,
      _ ("A player with a short-range weapon could not hit this enemy, and would be shut in"));

  return battle->starts->len == 0 || safe != NULL;
}

gboolean
cave_check_battles (const CaveInspection *site, const GPtrArray *battles, CaveSeverity severity)
{
  gboolean is_any_lost = FALSE;

  for (guint i = 0; i < battles->len && !site->reach->is_cut_short; i++)
    is_any_lost |= check_battle (site, battles->pdata[i], severity);

  return is_any_lost;
}
