#include "analyze/walkthrough.h"

#include "analyze/reach/explorer.h"
#include "analyze/reach/gulf.h"
#include "sim/prop-class.h"

typedef struct
{
  const CaveQuest *quest;
  const CavePuzzle *puzzle;
  CaveGrid *terrain;        /* With the doors of the stage in hand. */
  GHashTable *seen;         /* The stages that have been tried. */
  const CaveCovers *covers; /* NULL unless the search is sure, and the floor has any. */
  guint64 misused_cover;    /* On a way that left the floor. */
  gboolean *is_ever_done;
  gboolean has_met_seal;
  gint64 budget;
  CaveWalkthrough result;
} Search;

/* A chore that can be done next, and how it leaves the player. */
typedef struct
{
  guint chore;
  CaveBody player;
  const CaveObject *checkpoint;
  CaveCoverUse cover;
} Move;

static void
do_chore (Search *self, CavePuzzleStage *stage, guint index)
{
  self->is_ever_done[index] = TRUE;
  cave_puzzle_do (self->puzzle, stage, index);
}

/* Whether going on from the stage could do better than the best so far. */
static gboolean
is_promising (Search *self, const CavePuzzleStage *stage)
{
  CaveWallet most = stage->wallet, wanted = self->quest->wanted, best = self->result.left;

  self->budget -= self->puzzle->chores->len;
  for (guint i = 0; i < self->puzzle->chores->len; i++)
    if (!stage->is_done[i])
      most = cave_wallet_add (most, cave_puzzle_chore (self->puzzle, i)->gain);

  return self->budget > 0 && (!self->result.is_won || MIN (most.keys, wanted.keys) > best.keys ||
                              MIN (most.coins, wanted.coins) > best.coins);
}

static gboolean
is_new (Search *self, const CavePuzzleStage *stage)
{
  CaveCell cell = cave_cell_at (stage->player.position);
  GByteArray *bytes = g_byte_array_new ();

  g_byte_array_append (bytes, stage->is_done, self->puzzle->chores->len);
  g_byte_array_append (bytes, (const guint8 *) &cell, sizeof cell);
  return g_hash_table_add (self->seen, g_byte_array_free_to_bytes (bytes));
}

/* The hopeful search takes the most keys and the most coins, even if no one way gives both. */
static void
leave (Search *self, const CavePuzzleStage *stage, CaveCoverUse cover)
{
  CaveWallet *best = &self->result.left, wallet = stage->wallet;

  if (stage->kills < cave_floor_kills_to_open (self->puzzle->floor))
    {
      self->has_met_seal = TRUE;
      return;
    }

  self->result.is_won = TRUE;
  self->misused_cover |= cover.misused;
  if (self->quest->outlook == CAVE_OUTLOOK_HOPEFUL)
    *best = (CaveWallet){ MAX (best->keys, wallet.keys), MAX (best->coins, wallet.coins) };
  else if (wallet.keys > best->keys || (wallet.keys == best->keys && wallet.coins > best->coins))
    *best = wallet;
}

static CaveCoverUse
use_cover_on_way (const Search *self, const CavePuzzleStage *stage, const CaveExplorer *explorer,
                  CaveCell cell)
{
  CaveCoverUse use = stage->cover;

  if (self->covers != NULL)
    {
      g_autoptr (GArray) trace = cave_climb_trace (explorer->climb, cell);

      cave_covers_follow (self->covers, trace, &use);
    }

  return use;
}

/* Whether a jump has taken the player's middle up through a ledge, but not yet the feet. */
static gboolean
is_below_ledge (const Search *self, const CaveBody *player)
{
  CaveVec feet = { player->position.x, player->position.y + cave_rules_get ()->side->half };

  return !player->stance.is_grounded &&
         cave_grid_get (self->terrain, cave_cell_at (feet)) == CAVE_TILE_LEDGE;
}

/* In the air, the hopeful search gives the player every jump back. */
static Move
plan_move (const Search *self, const CavePuzzleStage *stage, const CaveExplorer *explorer,
           guint chore, CaveCell cell)
{
  Move move = { chore, stage->player, stage->checkpoint,
                use_cover_on_way (self, stage, explorer, cell) };

  if (explorer->climb == NULL || cave_cell_equal (cell, explorer->flood->reached[0]))
    return move;

  if (self->quest->outlook == CAVE_OUTLOOK_SURE)
    move.player = cave_explorer_go_to (explorer, cell, self->puzzle->checkpoints, &move.checkpoint);
  else
    move.player = (CaveBody){ cave_cell_centre (cell),
                              .stance = { .has_air_jump = TRUE,
                                          .grace_left = explorer->platforming.grace_time } };

  if (cave_can_stand (self->puzzle->floor, self->terrain, cell) &&
      !is_below_ledge (self, &move.player))
    move.player = (CaveBody){ cave_cell_centre (cell) };

  return move;
}

/* Lists the moves that are not yet `is_listed`, and tries the exits. What is free is done on the
 * spot if the player need not move or, from above, can walk back. */
static GArray *
list_moves (Search *self, CavePuzzleStage *stage, const CaveExplorer *explorer, guint8 *is_listed)
{
  g_auto (CaveVantage) vantage = { self->quest->site, self->quest->outlook, explorer->flood };
  GArray *moves = g_array_new (FALSE, FALSE, sizeof (Move));
  CaveCell from, exit = CAVE_NOWHERE;

  for (guint i = 0; i < self->puzzle->chores->len && vantage.work < self->budget; i++)
    {
      if (is_listed[i] || !cave_puzzle_can_do (self->puzzle, stage, i, &vantage, &from))
        continue;

      if (cave_puzzle_chore (self->puzzle, i)->type == CAVE_CHORE_LEAVE)
        exit = from;
      else if ((explorer->climb == NULL || cave_cell_equal (from, explorer->flood->reached[0])) &&
               cave_chore_is_free (cave_puzzle_chore (self->puzzle, i)))
        do_chore (self, stage, i);
      else
        {
          Move move = plan_move (self, stage, explorer, i, from);

          g_array_append_val (moves, move);
          is_listed[i] = TRUE;
        }
    }

  if (!cave_cell_equal (exit, CAVE_NOWHERE))
    leave (self, stage, use_cover_on_way (self, stage, explorer, exit));

  self->budget -= vantage.work;
  return moves;
}

static gboolean play (Search *self, CavePuzzleStage *stage, CaveCell origin);

/* From above, with a key for every lock the order is of no account. */
static gboolean
has_keys_to_spare (const Search *self, const CavePuzzleStage *stage)
{
  int needed = self->quest->wanted.keys;

  for (guint i = 0; i < self->puzzle->chores->len; i++)
    needed += stage->is_done[i] ? 0 : cave_puzzle_chore (self->puzzle, i)->cost.keys;

  return !cave_floor_is_side_on (self->puzzle->floor) && stage->wallet.keys >= needed;
}

/* From the side, cover may be a step to something else. */
static gboolean
loses_nothing (const Search *self, guint index)
{
  const CaveChore *chore = cave_puzzle_chore (self->puzzle, index);

  return cave_chore_is_free (chore) && !(cave_floor_is_side_on (self->puzzle->floor) &&
                                         cave_object_deed (chore->object) == CAVE_DEED_BREAK);
}

/* Returns FALSE if the stage has nothing more to offer. */
static gboolean
try_moves (Search *self, const CavePuzzleStage *stage, const GArray *moves)
{
  CaveCell here = cave_cell_at (stage->player.position);
  gboolean does_all = has_keys_to_spare (self, stage);

  for (guint i = 0; i < moves->len && is_promising (self, stage); i++)
    {
      const Move *move = &g_array_index (moves, Move, i);
      g_autoptr (CavePuzzleStage) next = cave_puzzle_copy_stage (self->puzzle, stage);

      next->player = move->player;
      next->checkpoint = move->checkpoint;
      next->cover = move->cover;
      next->has_gone_back = FALSE;
      do_chore (self, next, move->chore);

      for (guint j = 0; does_all && j < moves->len; j++)
        if (!next->is_done[g_array_index (moves, Move, j).chore] &&
            cave_puzzle_chore (self->puzzle, g_array_index (moves, Move, j).chore)->cost.coins == 0)
          do_chore (self, next, g_array_index (moves, Move, j).chore);

      /* With a way back from a chore that loses nothing, all else has been tried. */
      if (play (self, next, here) && loses_nothing (self, move->chore))
        return FALSE;
    }

  return TRUE;
}

/* The sure search goes back to the last checkpoint on its way, and the hopeful one to any so far.
 */
static void
go_back (Search *self, const CavePuzzleStage *stage)
{
  for (guint i = 0; i < self->puzzle->chores->len && !stage->has_gone_back; i++)
    {
      const CaveChore *chore = cave_puzzle_chore (self->puzzle, i);

      if (chore->type == CAVE_CHORE_CHECKPOINT &&
          (self->quest->outlook == CAVE_OUTLOOK_SURE ? chore->object == stage->checkpoint
                                                     : stage->is_done[i]))
        {
          g_autoptr (CavePuzzleStage) next = cave_puzzle_copy_stage (self->puzzle, stage);

          next->player = (CaveBody){ cave_cell_centre (chore->object->cell) };
          next->has_gone_back = TRUE;
          play (self, next, CAVE_NOWHERE);
        }
    }
}

/* Tries all that can follow a stage, each chore as soon as the search comes to it. Returns whether
 * there is a way back to `origin`. */
static gboolean
play (Search *self, CavePuzzleStage *stage, CaveCell origin)
{
  g_autoptr (CaveExplorer) explorer = NULL;
  g_autofree guint8 *is_listed = NULL;
  CavePlatforming platforming =
    cave_climb_platforming (self->puzzle->floor, self->terrain, &self->puzzle->character);
  gboolean leads_back = cave_cell_equal (origin, cave_cell_at (stage->player.position));

  if (!is_promising (self, stage) || !is_new (self, stage))
    return leads_back;

  platforming.speed *= self->quest->speed_factor;
  explorer = cave_explorer_new (platforming, &stage->player, &self->budget);
  cave_puzzle_set_obstacles (self->puzzle, stage, self->terrain);
  if (self->quest->is_fine)
    cave_explorer_refine (explorer);

  is_listed = g_malloc0 (self->puzzle->chores->len);
  /* For its memory, which is kept while later stages are tried. */
  self->budget -= explorer->climb != NULL ? (gint64) cave_grid_count (self->terrain) : 0;

  while (explorer != NULL && is_promising (self, stage))
    {
      g_autoptr (GArray) moves = NULL;
      gboolean has_more;

      cave_puzzle_set_obstacles (self->puzzle, stage, self->terrain);
      do
        has_more = cave_explorer_advance (explorer, self->puzzle->places);
      while (has_more && explorer->climb == NULL);

      moves = list_moves (self, stage, explorer, is_listed);
      leads_back |= cave_flood_has (explorer->flood, origin);

      if (!has_more)
        g_clear_pointer (&explorer, cave_explorer_free);
      if (!try_moves (self, stage, moves))
        return leads_back;
    }

  go_back (self, stage);
  return leads_back;
}

static void
leave_at_once (Search *self, const CavePuzzleStage *stage)
{
  const CaveInspection *site = self->quest->site;
  g_auto (CaveVantage) vantage = { site, self->quest->outlook, site->reach->flood };
  CaveCoverUse cover = { 0 };
  CaveCell from;

  if (self->covers != NULL && site->reach->way_out != NULL)
    cave_covers_follow (self->covers, site->reach->way_out, &cover);

  for (guint i = 0; i < self->puzzle->chores->len; i++)
    if (cave_puzzle_chore (self->puzzle, i)->type == CAVE_CHORE_LEAVE &&
        cave_puzzle_can_do (self->puzzle, stage, i, &vantage, &from))
      leave (self, stage, cover);

  self->result.is_cut_short = !self->result.is_won && site->reach->is_cut_short;
}

static const CaveObject *
find_survivor (const Search *self)
{
  const CaveObject *any = NULL;

  for (guint i = 0; i < self->puzzle->chores->len && self->has_met_seal; i++)
    if (cave_puzzle_chore (self->puzzle, i)->type == CAVE_CHORE_KILL)
      {
        any = cave_puzzle_chore (self->puzzle, i)->object;
        if (!self->is_ever_done[i])
          break;
      }

  return any;
}

static gboolean
is_plainly_hopeless (const CavePuzzle *puzzle)
{
  const CaveFloor *floor = puzzle->floor;
  CavePlatforming platforming = cave_climb_platforming (floor, puzzle->open, &puzzle->character);

  platforming.speed *= puzzle->quest->speed_factor;
  return puzzle->quest->outlook == CAVE_OUTLOOK_HOPEFUL && cave_floor_is_side_on (floor) &&
         cave_grid_count (floor->tiles) >= CAVE_TILES_ALWAYS_DECIDED &&
         !cave_reach_has_exit (puzzle->quest->site->reach, floor) &&
         !cave_floor_has (floor, CAVE_TRAIT_SIDE_ONLY) &&
         cave_exits_are_beyond_a_gulf (&platforming);
}

static CaveWalkthrough find_way (const CaveQuest *quest, gint64 *budget);

/* Looks again with the cover that the way cheated with: first broken, then whole. */
static CaveWalkthrough
find_honest_way (Search *self)
{
  CaveWalkthrough way = { 0 };

  for (gboolean is_whole = FALSE; is_whole <= TRUE && !way.is_won; is_whole++)
    {
      g_autoptr (CaveGrid) terrain =
        cave_covers_decide (self->covers, self->misused_cover, is_whole);
      CaveQuest quest = *self->quest;

      quest.terrain = terrain;
      way = find_way (&quest, &self->budget);
    }

  way.is_doubtful = !way.is_won;
  return way;
}

static CaveWalkthrough
find_way (const CaveQuest *quest, gint64 *budget)
{
  g_autoptr (CavePuzzle) puzzle = cave_puzzle_new (quest);
  g_autoptr (CaveGrid) terrain = cave_grid_copy (puzzle->open);
  g_autoptr (GHashTable) seen =
    g_hash_table_new_full (g_bytes_hash, g_bytes_equal, (GDestroyNotify) g_bytes_unref, NULL);
  g_autofree gboolean *is_ever_done = g_new0 (gboolean, puzzle->chores->len + 1);
  g_autoptr (CavePuzzleStage) start = cave_puzzle_first_stage (puzzle);
  g_autoptr (CaveCovers) covers =
    quest->outlook == CAVE_OUTLOOK_SURE ? cave_covers_new (puzzle->floor, puzzle->open) : NULL;
  Search self = {
    quest, puzzle, terrain, seen, covers, .is_ever_done = is_ever_done, .budget = *budget
  };

  if (puzzle->is_plain)
    leave_at_once (&self, start);
  else if (!is_plainly_hopeless (puzzle))
    play (&self, start, CAVE_NOWHERE);

  self.result.is_cut_short |= self.budget <= 0;
  self.result.survivor = find_survivor (&self);
  if (self.misused_cover != 0)
    self.result = find_honest_way (&self);

  *budget = self.budget;
  return self.result;
}

CaveWalkthrough
cave_walkthrough_find (const CaveQuest *quest)
{
  return find_way (quest,
                   &(gint64){ quest->is_fine ? CAVE_SEARCH_BUDGET / 8 : CAVE_SEARCH_BUDGET });
}
