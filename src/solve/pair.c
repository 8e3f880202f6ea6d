/* What a search for two adds. The players take turns: one moves as a single player would, while the
 * other stands still and holds whatever plate is underfoot. */

#include "solve/search.h"

static gboolean
is_embattled (const CaveSearch *self, const CaveGround *ground)
{
  return ground->room >= 0 && self->now.waves[ground->room] > 0 && ground->door == NULL;
}

/* A battle that begins round the partner would fetch the player, which the search does not follow.
 */
gboolean
cave_search_partner_can_stay (const CaveSearch *self, const CaveGround *ground)
{
  const CaveGround *theirs = cave_board_ground (self->board, self->now.partner);

  return theirs->tile != CAVE_TILE_LAVA && !(theirs->is_patched && cave_ground_is_solid (theirs)) &&
         (!is_embattled (self, theirs) || theirs->room == ground->room);
}

gboolean
cave_search_brings_partner (const CaveSearch *self, CaveVisit visit)
{
  const CaveGround *ground = cave_board_ground (self->board, visit.cell);
  const CaveObject *door = cave_board_ground (self->board, visit.from)->door;

  if (door != NULL && door->one_way >= 0 && ground->door == NULL)
    return TRUE;

  return is_embattled (self, ground) &&
         cave_board_ground (self->board, self->now.partner)->room != ground->room;
}

static void
hand_over_at (CaveSearch *self, CaveVisit at)
{
  CaveStep step = { CAVE_STEP_GO, NULL, at.cell, .hands_over = TRUE,
                    .is_in_place = !cave_visit_is_moving (at) };

  cave_search_begin_move (self, at.time);

  self->next.partner = at.cell;
  cave_search_open_stage (self, step);
  cave_search_add_seed (self, (CaveVisit){ 0, self->now.partner, CAVE_NOWHERE, at.seed });
}

/* Once for each region; but while a time runs, only where the player is. */
void
cave_search_hand_over (CaveSearch *self)
{
  guint count =
    cave_situation_is_calm (&self->now) ? self->settled->len : MIN (self->settled->len, 1);
  g_autoptr (GHashTable) regions = g_hash_table_new (NULL, NULL);

  for (guint i = 0; i < count; i++)
    {
      CaveVisit at = g_array_index (self->settled, CaveVisit, i);
      const CaveGround *ground = cave_board_ground (self->board, at.cell);
      gboolean is_plain =
        ground->door == NULL && ground->teleporter == NULL && !cave_ground_is_solid (ground);

      if ((is_plain || !cave_visit_is_moving (at)) &&
          g_hash_table_add (regions, GINT_TO_POINTER (cave_board_region (self->board, at.cell))))
        hand_over_at (self, at);
    }
}

gboolean
cave_tasks_know_all_battles (const CaveTasks *tasks)
{
  const CaveWorld *world = tasks->world;

  CAVE_FOREACH_CELL (cell, cave_grid_area (world->terrain))
    {
      const CaveZone *zone = cave_world_zone_at (world, cell);

      if (zone != NULL && zone->battle == CAVE_BATTLE_WAITING &&
          cave_tasks_room_at (tasks, cell) < 0)
        return FALSE;
    }

  return TRUE;
}

static void
reach (const CaveBoard *board, CaveCell cell, guint8 *is_reached, GArray *queue)
{
  if (cave_board_region (board, cell) < 0 || is_reached[cell.y * board->width + cell.x])
    return;

  is_reached[cell.y * board->width + cell.x] = TRUE;
  g_array_append_val (queue, cell);
}

/* Two can move at once, and prop a gate open for each other, so taking turns proves nothing
 * impossible. Here every gate is open, and every teleporter has been stepped on. */
gboolean
cave_board_may_lead_out (const CaveBoard *board, const CavePremise *premise, CaveCell start)
{
  const CaveWorld *world = board->tasks->world;
  g_autofree guint8 *is_reached = g_new0 (guint8, cave_grid_count (world->terrain));
  g_autoptr (GArray) queue = g_array_new (FALSE, FALSE, sizeof (CaveCell));

  reach (board, start, is_reached, queue);
  for (guint i = 0; i < world->floor->objects->len; i++)
    {
      const CaveObject *object = world->floor->objects->pdata[i];

      if (cave_object_deed (object) == CAVE_DEED_TRAVEL)
        reach (board, cave_teleporter_destination (world->floor, world->wiring.circuit, object),
               is_reached, queue);
    }

  for (guint i = 0; i < queue->len; i++)
    {
      CaveArea round = cave_area_grown (cave_cell_area (g_array_index (queue, CaveCell, i)), 1);

      CAVE_FOREACH_CELL (cell, round)
        reach (board, cell, is_reached, queue);
    }

  for (int i = 0; i < world->exits.count; i++)
    {
      const CaveObject *exit = world->exits.at[i];

      if (cave_board_region (board, exit->cell) >= 0 &&
          is_reached[exit->cell.y * board->width + exit->cell.x] &&
          (premise->wants_exit == NULL || premise->wants_exit (exit, premise->data)))
        return TRUE;
    }

  return FALSE;
}
