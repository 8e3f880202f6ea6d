#include "analyze/report/floor-jumps.h"

#include <glib/gi18n.h>

#include "analyze/check.h"
#include "analyze/reach/explorer.h"
#include "dungeon/parts/patches.h"
#include "sim/jumps/easy-way.h"
#include "sim/jumps/route-jumps.h"

G_STATIC_ASSERT (CAVE_WIDEST_WINDOW_MS == (CAVE_WIDEST_WINDOW - 1) * 1000 / CAVE_TICK_RATE);

/* In ticks that may be tried on one floor. */
#define FOR_ROUTES CAVE_SEARCH_BUDGET
#define FOR_CHOOSING 16000000
#define FOR_POLISHING 8000000

typedef struct
{
  CaveJumpLab lab;
  CaveBody body; /* Where the way has got to. */
  gint64 route_budget;
  GArray *way; /* Of CaveJumpPlan. */
} Survey;

/* With all that can be opened open, and every bridge laid. A wall that comes and goes can be both
 * stood on and passed, as a ledge can. */
static CaveGrid *
copy_terrain (const CaveDungeon *dungeon, int number, const CaveFloor *painted)
{
  g_auto (CaveReach) reach = { 0 };
  g_autoptr (CaveGrid) patched = NULL;

  if (!cave_floor_is_puzzle (painted))
    return cave_reach_copy_terrain (painted);

  reach = cave_check_reach (dungeon, number, painted);
  patched = cave_grid_copy (reach.grid);
  cave_floor_lay_patches (painted, CAVE_TILES_FOOTING, patched);
  CAVE_FOREACH_CELL (cell, cave_grid_area (patched))
    if (cave_grid_is (patched, cell, CAVE_TILES_FOOTING) &&
        !cave_grid_is (reach.grid, cell, CAVE_TILES_FOOTING))
      cave_grid_set (reach.grid, cell, CAVE_TILE_LEDGE);

  return g_steal_pointer (&reach.grid);
}

/* To whichever of a GArray of CaveCell is come to first, which it sets `goal` to; or NULL. */
static GArray *
find_route (Survey *self, const GArray *goals, CaveCell *goal)
{
  g_autoptr (CaveExplorer) explorer =
    cave_explorer_new (self->lab.platforming, &self->body, &self->route_budget);

  for (gboolean goes_on = TRUE; goes_on;)
    {
      goes_on = cave_explorer_advance (explorer, goals);
      for (guint i = 0; i < goals->len; i++)
        if (cave_flood_has (explorer->flood, *goal = g_array_index (goals, CaveCell, i)))
          return cave_climb_route (explorer->climb, *goal);
    }

  return NULL;
}

/* A route ends as it touches a tile, which may be before it has come down there. */
static void
add_landing (Survey *self, GArray *route, CaveCell goal)
{
  CaveBody body = cave_jump_lab_play (&self->lab, self->body, route, 0, route->len);

  for (int tick = 0; tick < CAVE_TICK_RATE && (!body.stance.is_grounded || body.dash_left > 0);
       tick++)
    {
      CaveCommand command = { cave_stick (cave_vec (4 * (goal.x + 0.5 - body.position.x), 0)) };

      cave_platforming_step (&self->lab.platforming, &body, &command);
      g_array_append_val (route, command);
    }
}

/* FALSE if it knows no way there. */
static gboolean
go_to (Survey *self, const GArray *goals, gboolean is_the_end)
{
  g_autoptr (GArray) known = g_array_new (FALSE, FALSE, sizeof (CaveJumpPlan));
  g_autoptr (GArray) way = NULL;
  CaveCell cell;
  g_autoptr (GArray) route = find_route (self, goals, &cell);
  CaveFooting goal;
  CaveJumpSpan span = { 0 };
  CaveJumpPlan jump;

  if (route == NULL)
    return FALSE;

  goal = cave_footing_at (&self->lab.platforming.physics, cell);
  if (is_the_end && !cave_footing_exists (&goal))
    goal = (CaveFooting){ cave_cell_area (cell), .is_in_the_air = TRUE };
  else
    add_landing (self, route, cell);

  while (cave_route_find_jump (route, span.ends, &self->body, goal.is_in_the_air ? &goal : NULL,
                               &self->lab, &jump, &span))
    g_array_append_val (known, jump);

  way = cave_find_easy_way (known, &self->lab);
  g_array_append_vals (self->way, way->data, way->len);
  return TRUE;
}

/* A step that it knows no way to, as beyond a teleporter, is where it goes on from. */
static void
follow_solution (Survey *self, const GArray *clues)
{
  g_autoptr (GArray) goals = g_array_new (FALSE, FALSE, sizeof (CaveCell));

  for (guint i = 0; i < clues->len; i++)
    {
      CaveCell cell = g_array_index (clues, CaveClue, i).cell;
      CaveFooting footing = cave_footing_at (&self->lab.platforming.physics, cell);
      gboolean is_the_end = i + 1 == clues->len;

      if (!is_the_end && !cave_footing_exists (&footing))
        continue;

      g_array_append_val (g_array_set_size (goals, 0), cell);
      if (!go_to (self, goals, is_the_end))
        self->body = (CaveBody){ cave_cell_centre (cell) };
    }
}

static void
go_to_an_exit (Survey *self, const CaveFloor *floor)
{
  g_autoptr (GArray) goals = g_array_new (FALSE, FALSE, sizeof (CaveCell));

  for (guint i = 0; i < floor->objects->len; i++)
    {
      const CaveObject *object = floor->objects->pdata[i];

      if (cave_object_is (object, CAVE_TRAIT_WAY_OUT) &&
          cave_grid_contains (floor->tiles, object->cell))
        g_array_append_val (goals, object->cell);
    }

  if (goals->len > 0)
    go_to (self, goals, TRUE);
}

static CaveTimedJump
trace (const CaveJumpPlan *jump, CaveJumpLab *lab)
{
  g_autoptr (GArray) commands = g_array_new (FALSE, FALSE, sizeof (CaveCommand));
  CaveTimedJump timed = { g_array_new (FALSE, FALSE, sizeof (CaveVec)),
                          MIN (jump->window * 1000 / CAVE_TICK_RATE, CAVE_WIDEST_WINDOW_MS) };
  CaveBody body = jump->start;

  cave_jump_fly (jump, lab, commands);
  g_array_append_val (timed.flight, body.position);
  for (guint i = 0; i < commands->len; i++)
    {
      gboolean is_on_wall = body.stance.grace_left > 0 && body.stance.wall != 0;
      CaveFeats feats =
        cave_platforming_step (&lab->platforming, &body, &g_array_index (commands, CaveCommand, i));

      *(is_on_wall ? &timed.kicks : &timed.jumps) += (feats & CAVE_FEAT_JUMP) != 0;
      timed.dashes += (feats & CAVE_FEAT_DASH) != 0;
      if (timed.flight->len == 1 &&
          cave_footing_holds (&jump->from, &lab->platforming.physics, &body))
        g_array_set_size (timed.flight, 0);

      g_array_append_val (timed.flight, body.position);
    }

  return timed;
}

static void
clear_timed_jump (gpointer jump)
{
  g_array_unref (((CaveTimedJump *) jump)->flight);
}

static void
survey (Survey *self, const CaveDungeon *dungeon, int number, const CaveFloor *painted)
{
  g_autoptr (GArray) clues =
    cave_floor_is_puzzle (painted) || cave_floor_has (painted, CAVE_TRAIT_LOCKABLE)
      ? cave_check_solution (dungeon, number, painted)
      : NULL;

  self->body = (CaveBody){ cave_cell_centre (cave_floor_find (painted, CAVE_OBJECT_SPAWN)->cell) };
  if (clues != NULL)
    follow_solution (self, clues);
  else
    go_to_an_exit (self, painted);

  self->lab.budget = FOR_POLISHING;
  self->lab.is_exact = TRUE;
  cave_easy_way_polish (self->way, &self->lab);
}

GArray *
cave_time_jumps (const CaveDungeon *dungeon, int number, const CaveFloor *painted)
{
  GArray *jumps = g_array_new (FALSE, FALSE, sizeof (CaveTimedJump));
  g_autoptr (GArray) way = g_array_new (FALSE, FALSE, sizeof (CaveJumpPlan));
  g_autoptr (CaveCatalogue) catalogue = NULL;
  g_autoptr (CaveGrid) terrain = NULL;
  g_autoptr (CaveToys) toys = NULL;
  Survey self = { .lab = { .budget = FOR_CHOOSING, .widest = CAVE_WIDEST_WINDOW },
                  .route_budget = FOR_ROUTES,
                  .way = way };

  g_array_set_clear_func (jumps, clear_timed_jump);
  if (!cave_floor_is_side_on (painted) || !cave_reach_can_start (painted))
    return jumps;

  catalogue = cave_catalogue_new (dungeon);
  terrain = copy_terrain (dungeon, number, painted);
  self.lab.platforming = cave_climb_platforming (painted, terrain, catalogue->default_character);
  self.lab.platforming.physics.toys = toys = cave_toys_new (painted);
  survey (&self, dungeon, number, painted);

  /* A step down, or on to a platform, takes no press. */
  for (guint i = 0; i < way->len; i++)
    if (g_array_index (way, CaveJumpPlan, i).n_presses > 0)
      g_array_append_vals (
        jumps, (CaveTimedJump[]){ trace (&g_array_index (way, CaveJumpPlan, i), &self.lab) }, 1);

  return jumps;
}

const CaveTimedJump *
cave_find_tightest_jump (const GArray *jumps)
{
  const CaveTimedJump *tightest = NULL;

  for (guint i = 0; i < jumps->len; i++)
    {
      const CaveTimedJump *jump = &g_array_index (jumps, CaveTimedJump, i);

      if (jump->window_ms > 0 && (tightest == NULL || jump->window_ms < tightest->window_ms))
        tightest = jump;
    }

  return tightest;
}

char *
cave_describe_window (int milliseconds)
{
  return milliseconds < CAVE_WIDEST_WINDOW_MS ? g_strdup_printf (_ ("%d ms"), milliseconds)
                                              : g_strdup_printf (_ ("%d ms or more"), milliseconds);
}

const char *
cave_timed_jump_title (const CaveTimedJump *self)
{
  if (self->kicks > 0)
    return self->dashes > 0 ? _ ("Dash and wall jump") : _ ("Wall jump");
  if (self->jumps > 1)
    return self->dashes > 0 ? _ ("Double jump and dash") : _ ("Double jump");
  if (self->dashes > 0)
    return self->jumps > 0 ? _ ("Jump and dash") : _ ("Dash alone");

  return self->jumps > 0 ? _ ("Single jump") : _ ("Fall");
}
