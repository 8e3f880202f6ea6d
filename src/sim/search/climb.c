#include "sim/search/climb.h"

#include "base/abandon.h"
#include "sim/search/climb-private.h"

/* Long enough to wait for a dash. */
#define LONGEST_LEG CAVE_TICK_RATE
#define MOMENTS_AT_ONCE 500

/* The first is as good as exact in open air. The others are for tight places. */
static const CaveMesh coarse_mesh = { .squares = 1, .tolerance = 1.2 };
/* A fall that a rise would beat may be the only way down on to a toy. */
static const CaveMesh toy_mesh = { .squares = 1, .tolerance = 1.2, .sorts_by_speed = TRUE };
static const CaveMesh close_mesh = { .squares = 2, .tolerance = 0.2, .sorts_by_speed = TRUE };
static const CaveMesh fine_mesh = { .squares = 4, .tolerance = 0.05, .sorts_by_speed = TRUE };

static void
init_pass (Pass *pass, const CavePlatforming *platforming, CaveMesh mesh)
{
  *pass = (Pass){ mesh, cave_state_filter_new (platforming, mesh) };

  for (int rank = 0; rank < N_RANKS; rank++)
    pass->queues[rank] = g_array_new (FALSE, FALSE, sizeof (Moment));
}

static void
clear_pass (Pass *pass)
{
  cave_state_filter_free (pass->filter);

  for (int rank = 0; rank < N_RANKS; rank++)
    g_array_unref (pass->queues[rank]);
}

static gboolean
take_next (Pass *pass, Moment *moment)
{
  for (int rank = N_RANKS - 1; rank >= 0; rank--)
    {
      GArray *queue = pass->queues[rank];

      if (pass->heads[rank] == queue->len)
        continue;

      *moment = g_array_index (queue, Moment, pass->heads[rank]++);

      if (2 * pass->heads[rank] > queue->len)
        {
          g_array_remove_range (queue, 0, pass->heads[rank]);
          pass->heads[rank] = 0;
        }

      return TRUE;
    }

  return FALSE;
}

static gboolean
carries_on (const CaveClimb *self, Leg leg)
{
  const CaveCommand *before =
    leg.before > 0 ? &g_array_index (self->legs, Leg, leg.before - 1).command : NULL;

  return before != NULL && leg.command.move.x != 0 && leg.command.move.x == before->move.x &&
         (leg.command.buttons & ~before->buttons) == 0;
}

static gboolean
is_worth_offering (const CaveClimb *self, const Pass *pass, const CaveBody *player)
{
  return pass == &self->coarse || cave_frontier_is_in_range (self->frontier, player);
}

static void
offer (CaveClimb *self, Pass *pass, const CaveBody *player, Leg leg)
{
  Moment moment;

  if (self->toys != NULL)
    cave_climb_ride (self, player, leg);

  if (!is_worth_offering (self, pass, player) ||
      !cave_state_filter_pass (pass->filter, player, carries_on (self, leg)))
    return;

  moment = (Moment){ *player, keep_leg (self, leg) };
  enqueue (pass, &moment);

  if (pass == &self->coarse && (player->stance.is_grounded || player->stance.is_clinging))
    g_array_append_val (self->footholds, moment);
}

static CaveCell
square_of (const Pass *pass, const CaveBody *player)
{
  return cave_cell_at (cave_vec_scale (player->position, pass->mesh.squares));
}

/* The top of a jump and the last tick of grace are the best times to jump again. */
static gboolean
is_at_a_peak (const CaveBody *player, double speed_before)
{
  return player->stance.is_jumping ? speed_before < 0 && player->velocity.y >= 0
                                   : player->stance.grace_left == CAVE_TICK;
}

/* Holds the leg's command until there is something new to decide. */
static void
follow (CaveClimb *self, Pass *pass, CaveBody *player, Leg *leg, gboolean *has_peaked)
{
  CaveCell square = square_of (pass, player);
  CaveMeans means = cave_means_of (player);

  while (leg->ticks < LONGEST_LEG)
    {
      CaveMeans had = means;
      CaveVec before = player->position;
      double speed_before = player->velocity.y;

      if (!advance (self, player, leg))
        return;

      if (player->dash_left > 0)
        continue;

      means = cave_means_of (player);

      /* Not where it loses means: in the same square, it would be beaten by its own start. */
      if (means & ~had || !cave_cell_equal (square_of (pass, player), square))
        break;

      if (has_peaked != NULL && is_at_a_peak (player, speed_before))
        {
          *has_peaked = TRUE;
          return;
        }

      if (means & CAVE_MEANS_DASH && means & CAVE_MEANS_GROUND &&
          cave_vec_within (before, player->position, 0))
        return;
    }

  offer (self, pass, player, *leg);

  if (pass == &self->close && (player->stance.is_grounded || player->stance.is_clinging))
    offer (self, &self->coarse, player, *leg);
}

static void
try_command (CaveClimb *self, Pass *pass, const Moment *moment, CaveCommand command)
{
  CaveBody player = moment->player;
  Leg leg = { moment->leg, command };

  follow (self, pass, &player, &leg, NULL);
}

/* An air jump that replaces a fast rise gains nothing. */
static void
try_jump (CaveClimb *self, Pass *pass, const Moment *moment, int run)
{
  CaveMeans means = cave_means_of (&moment->player);
  gboolean rises_fast =
    moment->player.velocity.y < -self->platforming.physics.rules->air_jump_speed / 2;
  Leg release = { moment->leg, command_of (run, 0, 0) };
  Moment ready;

  if (!(means & CAVE_MEANS_PUSH_OFF) && (!(means & CAVE_MEANS_AIR_JUMP) || rises_fast))
    return;

  ready = *moment;

  if (ready.player.stance.holds_jump && !advance (self, &ready.player, &release))
    return;

  ready.leg = keep_leg (self, release);
  try_command (self, pass, &ready, command_of (run, 0, CAVE_BUTTON_JUMP));
}

/* A dash is the longest leg. Through open air that is known, its end can be judged beforehand. */
static void
try_dash (CaveClimb *self, Pass *pass, const Moment *moment, int run)
{
  const CaveGrid *terrain = self->platforming.physics.terrain;
  const CaveCharacter *character = self->platforming.character;
  CaveCell cell = cave_cell_at (moment->player.position);
  CaveBody end = moment->player;
  gboolean is_known = self->toys == NULL;

  if (!cave_body_can_dash (&end) || end.stance.holds_dash)
    return;

  end.position.x += run * character->dash_distance;
  end.velocity = cave_vec (run * character->speed, 0);
  end.stance.is_jumping = FALSE;
  end.stance.kick_left = 0;
  end.dash_timer = CAVE_TICK;
  end.stance.grace_left *= end.stance.is_grounded;

  for (int i = 0; i <= (int) character->dash_distance && is_known; i++)
    {
      cell.x += run;
      is_known =
        cave_grid_contains (terrain, cell) && self->visits[cave_grid_index (terrain, cell)] > 0;
    }

  if (!is_known ||
      (is_worth_offering (self, pass, &end) && cave_state_filter_would_pass (pass->filter, &end)))
    try_command (self, pass, moment, command_of (run, 0, CAVE_BUTTON_DASH));
}

static void
try_coasting (CaveClimb *self, Pass *pass, Moment moment, int run)
{
  Leg leg = { moment.leg,
              command_of (run, 0, moment.player.stance.is_jumping ? CAVE_BUTTON_JUMP : 0) };
  gboolean has_peaked = FALSE;

  follow (self, pass, &moment.player, &leg, &has_peaked);

  if (!has_peaked)
    return;

  moment.leg = keep_leg (self, leg);
  try_jump (self, pass, &moment, run);
  try_command (self, pass, &moment, leg.command);

  if (run != 0)
    try_dash (self, pass, &moment, run);
}

/* A body that is partly on rock shuffles to the middle of its ledge, which may be one tile wide. */
static void
try_dropping (CaveClimb *self, Pass *pass, const Moment *moment)
{
  const CavePhysics *physics = &self->platforming.physics;
  CaveVec position = moment->player.position;
  CaveCell under = cave_cell_at (cave_vec (position.x, position.y + 1));

  if (!cave_physics_has_footing (physics, physics->rules->half, position, 0.5, TRUE))
    try_command (self, pass, moment, command_of (0, 1, 0));
  else if (cave_grid_get (physics->terrain, under) == CAVE_TILE_LEDGE)
    try_command (self, pass, moment, command_of (position.x < under.x + 0.5 ? 1 : -1, 1, 0));
}

/* Up a wall without kicking off it: the player lets go while rising, waits for the air jump that
 * this gives back, and touches the wall again. Other moments look better than each part of that. */
static void
try_scrambling (CaveClimb *self, Pass *pass, Moment moment)
{
  int wall = moment.player.stance.wall;
  Leg wait = { moment.leg, command_of (0, 0, CAVE_BUTTON_JUMP) };
  const CaveCommand rest[] = { command_of (0, 0, 0), command_of (0, 0, CAVE_BUTTON_JUMP) };

  while (moment.player.stance.grace_left > CAVE_TICK)
    if (wait.ticks == LONGEST_LEG || !advance (self, &moment.player, &wait))
      return;

  moment.leg = keep_leg (self, wait);
  for (guint i = 0; i < G_N_ELEMENTS (rest); i++)
    {
      Leg leg = { moment.leg, rest[i] };

      if (!advance (self, &moment.player, &leg))
        return;

      moment.leg = keep_leg (self, leg);
    }

  try_command (self, pass, &moment, command_of (wall, 0, CAVE_BUTTON_JUMP));
}

static void
try_everything (CaveClimb *self, Pass *pass, const Moment *moment)
{
  const CaveBody *player = &moment->player;
  /* In flight, the coarse search leaves out braking and turning back from a short hop. */
  gboolean is_sparing =
    pass == &self->coarse && !player->stance.is_grounded && player->velocity.x != 0;
  int onward = player->velocity.x < 0 ? -1 : 1;

  /* Onward first, since the first to get to a square keeps it unless it is clearly beaten. */
  for (int run = onward; run != -2 * onward; run -= onward)
    {
      if (run == 0 && is_sparing)
        continue;

      try_coasting (self, pass, *moment, run);
      try_jump (self, pass, moment, run);

      if (player->stance.is_jumping && player->velocity.y < 0 && (run == onward || !is_sparing))
        try_command (self, pass, moment, command_of (run, 0, 0));

      if (run != 0)
        try_dash (self, pass, moment, run);
    }

  if (player->stance.is_grounded)
    try_dropping (self, pass, moment);
  else if (self->is_fine && player->stance.is_clinging && player->stance.is_jumping)
    try_scrambling (self, pass, *moment);

  if (self->toys != NULL && pass == &self->coarse)
    cave_climb_try_boarding (self, moment);
}

CavePlatforming
cave_climb_platforming (const CaveFloor *floor, const CaveGrid *terrain,
                        const CaveCharacter *character)
{
  return cave_platforming_new ((CavePhysics){ floor, terrain, cave_rules_get ()->side }, character,
                               character->speed);
}

/* It keeps its own, since a world may play on. */
static void
init_toys (CaveClimb *self)
{
  CavePhysics *physics = &self->platforming.physics;

  self->toys = cave_toys_new (physics->floor);
  if (self->toys == NULL)
    return;

  if (physics->toys != NULL)
    cave_toys_copy_state (self->toys, physics->toys);

  physics->toys = self->toys;
  self->ridden = g_hash_table_new (NULL, NULL);
  self->rests = g_hash_table_new_full (NULL, NULL, NULL, g_free);
}

CaveClimb *
cave_climb_new (CavePlatforming platforming, const CaveBody *start, CaveFlood *flood,
                gint64 *budget)
{
  CaveClimb *self = g_new0 (CaveClimb, 1);

  self->platforming = platforming;
  self->start = *start;
  self->flood = flood;
  self->budget = budget;
  self->legs = g_array_new (FALSE, FALSE, sizeof (Leg));
  self->footholds = g_array_new (FALSE, FALSE, sizeof (Moment));
  self->visits = g_new0 (guint, cave_grid_count (flood->grid));
  init_toys (self);
  init_pass (&self->coarse, &self->platforming, self->toys != NULL ? toy_mesh : coarse_mesh);
  init_pass (&self->close, &self->platforming, close_mesh);
  *budget -= (gint64) cave_grid_count (flood->grid) / 4;

  if (!cave_physics_is_deadly (&platforming.physics, start->position))
    offer (self, &self->coarse, start, (Leg){ 0 });

  return self;
}

CaveClimb *
cave_climb_new_at_spawn (const CaveFloor *floor, const CaveCharacter *character, CaveFlood *flood,
                         gint64 *budget)
{
  return cave_climb_new (cave_climb_platforming (floor, flood->grid, character),
                         &(CaveBody){ cave_cell_centre (flood->reached[0]) }, flood, budget);
}

void
cave_climb_refine (CaveClimb *self)
{
  self->is_fine = TRUE;
  clear_pass (&self->close);
  init_pass (&self->close, &self->platforming, fine_mesh);
  *self->budget -= 4 * (gint64) cave_grid_count (self->flood->grid);
}

void
cave_climb_free (CaveClimb *self)
{
  clear_pass (&self->coarse);
  clear_pass (&self->close);
  g_array_unref (self->legs);
  g_array_unref (self->footholds);
  g_clear_pointer (&self->toys, cave_toys_free);
  g_clear_pointer (&self->ridden, g_hash_table_unref);
  g_clear_pointer (&self->rests, g_hash_table_unref);
  g_free (self->visits);
  g_free (self);
}

/* If a ledge or a refill was gone as the search began, all is tried again once they are back. */
static gboolean
wait_for_toys (CaveClimb *self)
{
  guint count = self->footholds->len;

  if (self->toys == NULL || self->has_waited_for_toys ||
      (self->start.foresight.n_uses == 0 && !cave_toys_are_any_spent (self->toys)))
    return FALSE;

  self->has_waited_for_toys = TRUE;
  clear_pass (&self->coarse);
  init_pass (&self->coarse, &self->platforming, toy_mesh);

  for (guint i = 0; i < count; i++)
    {
      Moment moment = g_array_index (self->footholds, Moment, i);

      if (cave_climb_wait (self, &moment, CAVE_RETURNING_TICKS))
        offer (self, &self->coarse, &moment.player, (Leg){ moment.leg });
    }

  return TRUE;
}

gboolean
cave_climb_spread (CaveClimb *self, int most)
{
  Moment moment;

  for (; most > 0 && *self->budget > 0; most--)
    if (take_next (&self->coarse, &moment))
      try_everything (self, &self->coarse, &moment);
    else if (!wait_for_toys (self))
      break;

  return most == 0;
}

gboolean
cave_climb_advance (CaveClimb *self)
{
  return cave_climb_spread (self, MOMENTS_AT_ONCE);
}

gboolean
cave_climb_look_closer (CaveClimb *self, const GArray *wanted)
{
  g_autoptr (CaveFrontier) frontier =
    cave_frontier_new (&self->platforming, wanted, self->visits, self->budget);
  Moment moment;

  self->frontier = frontier;
  self->has_found = FALSE;

  while (*self->budget > 0 && !self->has_found && !cave_is_abandoned ())
    {
      for (; self->n_looked_at < self->footholds->len; self->n_looked_at++)
        {
          moment = g_array_index (self->footholds, Moment, self->n_looked_at);
          offer (self, &self->close, &moment.player, (Leg){ moment.leg });
        }

      if (!take_next (&self->close, &moment))
        break;

      if (cave_frontier_is_in_range (frontier, &moment.player))
        try_everything (self, &self->close, &moment);

      cave_climb_spread (self, G_MAXINT);
    }

  self->frontier = NULL;
  return self->has_found;
}

static GArray *
route_after (const CaveClimb *self, guint last)
{
  GArray *route = g_array_new (FALSE, FALSE, sizeof (CaveCommand));
  guint length = 0;

  for (guint leg = last; leg > 0; leg = g_array_index (self->legs, Leg, leg - 1).before)
    length += g_array_index (self->legs, Leg, leg - 1).ticks;

  g_array_set_size (route, length);

  while (last > 0)
    {
      const Leg *leg = &g_array_index (self->legs, Leg, last - 1);

      for (int i = 0; i < leg->ticks; i++)
        g_array_index (route, CaveCommand, --length) = leg->command;

      last = leg->before;
    }

  return route;
}

GArray *
cave_climb_route (const CaveClimb *self, CaveCell cell)
{
  guint last = self->visits[cave_grid_index (self->flood->grid, cell)];

  return last > 0 ? route_after (self, last) : NULL;
}

GArray *
cave_climb_trace (const CaveClimb *self, CaveCell cell)
{
  g_autoptr (GArray) route =
    route_after (self, self->visits[cave_grid_index (self->flood->grid, cell)]);
  GArray *trace = g_array_sized_new (FALSE, FALSE, sizeof (CaveBody), route->len);
  CaveBody player = self->start;

  for (guint tick = 0; tick < route->len; tick++)
    {
      cave_platforming_step (&self->platforming, &player,
                             &g_array_index (route, CaveCommand, tick));
      g_array_append_val (trace, player);
    }

  return trace;
}

GArray *
cave_climb_route_to_ground (const CaveClimb *self)
{
  for (guint i = 0; i < self->footholds->len; i++)
    {
      const Moment *moment = &g_array_index (self->footholds, Moment, i);

      if (cave_body_has_landed (&self->platforming.physics, &moment->player))
        return route_after (self, moment->leg);
    }

  return NULL;
}
