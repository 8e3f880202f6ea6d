#include "analyze/puzzle.h"

#include "analyze/toys.h"
#include "dungeon/tiles/door.h"
#include "sim/motion/physics.h"
#include "sim/prop-class.h"

static gpointer
key_of (const CavePuzzle *self, CaveCell cell)
{
  return GINT_TO_POINTER (cave_grid_contains (self->open, cell) ? cave_grid_index (self->open, cell)
                                                                : -1);
}

static void
index_chores (CavePuzzle *self)
{
  for (guint i = 0; i < self->chores->len; i++)
    {
      const CaveChore *chore = cave_puzzle_chore (self, i);
      CaveCell cell = chore->object->cell;

      if (!cave_chore_is_free (chore) || cave_object_is_sale (chore->object))
        g_hash_table_insert (self->by_tile, key_of (self, cell), (gpointer) chore);
      if (cave_object_deed (chore->object) == CAVE_DEED_KILL)
        cave_fall_straight (self->floor, self->open, &cell);

      if (chore->type == CAVE_CHORE_CHECKPOINT)
        g_ptr_array_add (self->checkpoints, (gpointer) chore->object);
      else if (cave_grid_contains (self->floor->tiles, cell))
        g_array_append_val (self->places, cell);

      self->is_plain &= chore->type == CAVE_CHORE_LEAVE ||
                        (chore->type == CAVE_CHORE_CHECKPOINT &&
                         (self->quest->outlook == CAVE_OUTLOOK_SURE ||
                          cave_flood_has (self->quest->site->reach->flood, cell)));
    }

  for (guint i = 0; i < self->floor->objects->len; i++)
    {
      const CaveObject *object = self->floor->objects->pdata[i];

      /* From the side, a chest that stays locked cannot be walked round. */
      if (cave_object_is_trade (object) ||
          (object->locked && !cave_object_is_door (object) && cave_floor_is_side_on (self->floor)))
        g_hash_table_add (self->crowded, key_of (self, object->cell));
    }
}

static void
change_tile (CavePuzzle *self, CaveCell cell, CaveTile tile)
{
  cave_grid_set (self->open, cell, tile);
  self->is_plain = FALSE;
}

/* Whether a player who begins the battle gets no further. */
static gboolean
is_a_trap (const CavePuzzle *self, const CaveBattleRoom *battle)
{
  if (battle->survivor[self->quest->outlook] == NULL)
    return FALSE;

  return self->quest->outlook == CAVE_OUTLOOK_SURE
           ? battle->doors->len > 0
           : battle->is_enclosed && cave_floor_find (self->floor, CAVE_OBJECT_CHECKPOINT) == NULL;
}

static void
wall_off_traps (CavePuzzle *self)
{
  for (guint i = 0; i < self->quest->battles->len; i++)
    {
      const CaveBattleRoom *battle = self->quest->battles->pdata[i];
      guint count = is_a_trap (self, battle) ? battle->starts->len : 0;

      for (guint j = 0; j < count; j++)
        change_tile (self, g_array_index (battle->starts, CaveCell, j), CAVE_TILE_WALL);
    }
}

static void
keep_within (CavePuzzle *self, const CaveFlood *bounds)
{
  CAVE_FOREACH_CELL (cell, cave_grid_area (self->open))
    if (!cave_grid_is (self->open, cell, CAVE_TILES_UNWALKABLE) && !cave_flood_has (bounds, cell))
      change_tile (self, cell, CAVE_TILE_LAVA);
}

/* In one exact tick a player passes between two tiles of lava that touch at a corner. The search
 * from the side may miss that, so the hopeful one takes the lava away. */
static void
drain_corners (CavePuzzle *self)
{
  const CaveFloor *floor = self->floor;

  CAVE_FOREACH_CELL (cell, cave_grid_area (floor->tiles))
    for (int way = -1; way <= 1 && cave_grid_get (floor->tiles, cell) == CAVE_TILE_LAVA; way += 2)
      {
        CaveCell other = { cell.x + way, cell.y + 1 };

        if (cave_grid_get (floor->tiles, other) == CAVE_TILE_LAVA &&
            !cave_floor_is_blocked (floor, cave_cell (other.x, cell.y)) &&
            !cave_floor_is_blocked (floor, cave_cell (cell.x, other.y)))
          {
            change_tile (self, cell, CAVE_TILE_OPEN);
            change_tile (self, other, CAVE_TILE_OPEN);
          }
      }
}

/* A player can cling to the side of cover, or of a barred door, and jump off it. The search takes
 * neither for a wall, so the hopeful one has ledges there instead. */
static void
add_holds_beside (CavePuzzle *self, CaveCell hold)
{
  CaveArea around = { hold.x - 1, hold.y + 1, 3, 2 };

  CAVE_FOREACH_CELL (cell, cave_area_overlap (around, cave_grid_area (self->open)))
    if (cell.x != hold.x && !cave_grid_is (self->open, cell, CAVE_TILES_FOOTING) &&
        !cave_grid_is (self->open, cave_cell (cell.x, hold.y), CAVE_TILES_SOLID))
      change_tile (self, cell, CAVE_TILE_LEDGE);
}

static void
add_holds (CavePuzzle *self)
{
  for (guint i = 0; i < self->floor->objects->len; i++)
    if (cave_object_deed (self->floor->objects->pdata[i]) == CAVE_DEED_BREAK)
      add_holds_beside (self, ((const CaveObject *) self->floor->objects->pdata[i])->cell);

  for (guint i = 0; i < self->quest->battles->len; i++)
    {
      const GPtrArray *doors = ((const CaveBattleRoom *) self->quest->battles->pdata[i])->doors;

      for (guint j = 0; j < doors->len; j++)
        add_holds_beside (self, ((const CaveObject *) doors->pdata[j])->cell);
    }
}

CavePuzzle *
cave_puzzle_new (const CaveQuest *quest)
{
  const CaveInspection *site = quest->site;
  CaveWallet use =
    cave_wallet_add (quest->wanted, cave_wallet_for_floor (site->floor, site->yields, site->depth));
  gboolean is_side_on = cave_floor_is_side_on (site->floor);
  CaveCharacter character = cave_assume_character (site->catalogue, quest->outlook);
  CavePuzzle *self = g_new (CavePuzzle, 1);

  *self = (CavePuzzle){
    .quest = quest,
    .floor = site->floor,
    .character = character,
    .chores = cave_chores_new (site, quest->battles, quest->outlook, use),
    .by_tile = g_hash_table_new (NULL, NULL),
    .crowded = g_hash_table_new (NULL, NULL),
    .checkpoints = g_ptr_array_new (),
    .places = g_array_new (FALSE, FALSE, sizeof (CaveCell)),
    .open = quest->terrain != NULL ? cave_grid_copy (quest->terrain)
                                   : cave_reach_copy_terrain (site->floor),
    .is_plain = quest->trail == NULL && quest->terrain == NULL && !quest->is_fine &&
                !(is_side_on && quest->speed_factor > 1) &&
                !cave_character_may_outrun (&character, site->catalogue->default_character),
  };
  index_chores (self);

  if (is_side_on && quest->outlook == CAVE_OUTLOOK_HOPEFUL)
    {
      drain_corners (self);
      add_holds (self);
      self->is_plain &= !cave_toys_lay_as_ledges (site, self->open);
    }

  if (quest->bounds != NULL)
    keep_within (self, quest->bounds);

  wall_off_traps (self);
  return self;
}

void
cave_puzzle_free (CavePuzzle *self)
{
  g_array_unref (self->chores);
  g_hash_table_unref (self->by_tile);
  g_hash_table_unref (self->crowded);
  g_ptr_array_unref (self->checkpoints);
  g_array_unref (self->places);
  g_free (self->open);
  g_free (self);
}

/* Whether a player who passes through the tile cannot help doing the chore. */
static gboolean
is_done_in_passing (const CaveChore *chore, CaveCell cell)
{
  if (chore->battle != NULL && chore->type != CAVE_CHORE_LEAVE)
    return chore->battle->is_enclosed && cave_area_contains (chore->battle->room->area, cell);

  return chore->type == CAVE_CHORE_TAKE && cave_object_deed (chore->object) == CAVE_DEED_TOUCH &&
         cave_cell_equal (chore->object->cell, cell);
}

CavePuzzleStage *
cave_puzzle_first_stage (const CavePuzzle *self)
{
  const CaveQuest *quest = self->quest;
  CaveHaul timed = cave_yield_of_spawning (quest->site->yields, self->floor->spawning);
  CavePuzzleStage *stage = g_malloc0 (sizeof (CavePuzzleStage) + self->chores->len);
  CaveCell cell = cave_floor_find (self->floor, CAVE_OBJECT_SPAWN)->cell;

  stage->wallet = cave_wallet_add (quest->arrival, cave_wallet_of_haul (timed, &self->character));

  for (guint step = 0; quest->trail != NULL && step < quest->trail->len; step++)
    {
      cell = g_array_index (quest->trail, CaveCell, step);
      for (guint i = 0; i < self->chores->len; i++)
        if (!stage->is_done[i] && is_done_in_passing (cave_puzzle_chore (self, i), cell))
          cave_puzzle_do (self, stage, i);
    }

  stage->player.position = cave_cell_centre (cell);
  return stage;
}

CavePuzzleStage *
cave_puzzle_copy_stage (const CavePuzzle *self, const CavePuzzleStage *stage)
{
  return g_memdup2 (stage, sizeof (CavePuzzleStage) + self->chores->len);
}

/* The index of the chore on a tile, or −1. */
static int
find_chore (const CavePuzzle *self, CaveCell cell)
{
  const CaveChore *chore = g_hash_table_lookup (self->by_tile, key_of (self, cell));

  return chore != NULL ? (int) (chore - cave_puzzle_chore (self, 0)) : -1;
}

/* Use goes to what is nearest, so a stand in front of a door hides it until it is sold. */
static gboolean
find_doorstep (const CavePuzzle *self, const CavePuzzleStage *stage, CaveCell door,
               const CaveFlood *flood, CaveCell *from)
{
  for (CaveSide side = 0; side < CAVE_N_SIDES; side++)
    {
      int rival;

      *from = cave_cell_add (door, cave_side_step (side));
      rival = find_chore (self, *from);
      if (cave_flood_has (flood, *from) &&
          (!g_hash_table_contains (self->crowded, key_of (self, *from)) ||
           (rival >= 0 && stage->is_done[rival])))
        return TRUE;
    }

  return FALSE;
}

gboolean
cave_puzzle_can_do (const CavePuzzle *self, const CavePuzzleStage *stage, guint index,
                    CaveVantage *vantage, CaveCell *from)
{
  const CaveChore *chore = cave_puzzle_chore (self, index);
  const CaveBattleRoom *battle = chore->battle;

  if (stage->is_done[index] || chore->cost.keys > stage->wallet.keys ||
      chore->cost.coins > stage->wallet.coins)
    return FALSE;

  if (chore->type == CAVE_CHORE_UNLOCK && vantage->outlook == CAVE_OUTLOOK_SURE)
    return find_doorstep (self, stage, chore->object->cell, vantage->flood, from);

  if (battle != NULL && chore->type == CAVE_CHORE_LEAVE &&
      battle->survivor[vantage->outlook] != NULL)
    return FALSE;

  return (battle == NULL || cave_battle_room_can_begin (battle, vantage)) &&
         cave_chore_is_at_hand (chore, vantage, from);
}

static void
open_along (const CavePuzzle *self, CavePuzzleStage *stage, CaveCell cell, CaveCell step)
{
  for (;;)
    {
      int index;

      cell = cave_cell_add (cell, step);
      index = find_chore (self, cell);
      if (index < 0 || cave_puzzle_chore (self, (guint) index)->type != CAVE_CHORE_UNLOCK ||
          stage->is_done[index])
        return;

      stage->is_done[index] = TRUE;
    }
}

void
cave_puzzle_do (const CavePuzzle *self, CavePuzzleStage *stage, guint index)
{
  const CaveChore *chore = cave_puzzle_chore (self, index);

  stage->is_done[index] = TRUE;
  stage->wallet.keys -= chore->cost.keys;
  stage->wallet.coins -= chore->cost.coins;
  stage->wallet = cave_wallet_add (stage->wallet, chore->gain);
  stage->kills += chore->type == CAVE_CHORE_KILL;

  if (chore->type == CAVE_CHORE_UNLOCK)
    {
      CaveCell axis = cave_door_axis (self->floor->tiles, chore->object->cell);

      open_along (self, stage, chore->object->cell, axis);
      open_along (self, stage, chore->object->cell, cave_cell (-axis.x, -axis.y));
    }
}

void
cave_puzzle_set_obstacles (const CavePuzzle *self, const CavePuzzleStage *stage, CaveGrid *terrain)
{
  for (guint i = 0; i < self->chores->len; i++)
    {
      const CaveObject *object = cave_puzzle_chore (self, i)->object;
      CaveTile open = cave_grid_get (self->open, object->cell);

      if (cave_object_is_door (object))
        cave_grid_set (terrain, object->cell, stage->is_done[i] ? open : CAVE_TILE_WALL);
      else if (cave_object_deed (object) == CAVE_DEED_BREAK && open == CAVE_TILE_LEDGE)
        cave_grid_set (terrain, object->cell,
                       stage->is_done[i] ? cave_grid_get (self->floor->tiles, object->cell) : open);
    }
}
