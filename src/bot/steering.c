#include "bot/steering.h"

#include "bot/ray.h"
#include "sim/motion/sweep.h"

/* What a move is worth, in the units of danger. */
#define FOR_PROGRESS 3.0 /* At full speed. */
#define FOR_DISTANCE 1.0 /* For each tile from the one that it likes to fight at. */
#define FOR_LINE_OF_FIRE 2.5
#define FOR_FLANKING 4.0 /* From straight in front of a shield, to behind it. */
#define FOR_COVER 0.7    /* From each shooter but the target. */
#define FOR_ROOM 0.25    /* For each tile round it that is free. */
#define FOR_STRAFING 0.9 /* Aimed shots miss one who keeps going. */
#define FOR_STEADINESS 0.3
#define FOR_KEEPING_THE_DASH 3.0
/* For each share of strength that its build gains by standing or by dashing, and at most. */
#define FOR_A_HABIT 5.0
#define MOST_FOR_STANDING 2.5
#define MOST_FOR_DASHING 4.5
#define FOR_SLIDING_INTO_LAVA 200.0
#define FOR_LEAVING_TOO_SOON 15.0

#define NEGLIGIBLE 0.2
#define MOST_SHOOTERS 3
#define ICE_BRAKING 1.6 /* The speed that it allows itself on ice, for each tile still to go. */
#define FIRM_GROUND_AHEAD 0.4 /* It does not brake for the last of the ice. */
#define SAME_HEADING 0.3

/* Twelve ways round, as on a clock. */
static const CaveVec fan[] = {
  { 1, 0 },  { 0.866, 0.5 },   { 0.5, 0.866 },   { 0, 1 },  { -0.5, 0.866 }, { -0.866, 0.5 },
  { -1, 0 }, { -0.866, -0.5 }, { -0.5, -0.866 }, { 0, -1 }, { 0.5, -0.866 }, { 0.866, -0.5 },
};

typedef struct
{
  CaveVec move;
  gboolean dashes;
  double length; /* After which it stops. */
} Move;

typedef struct
{
  const CaveMind *mind;
  const CaveWorld *world;
  const CavePlayer *player;
  CaveWish wish;
  CaveVec heading;
  gboolean is_lava_near;
  double for_standing, for_a_dash;
  Move best;
  gboolean is_best_planned;
  double best_worth, best_danger;
} Choice;

static gboolean
is_on (const CaveWorld *world, CaveVec place, CaveTile tile)
{
  return cave_grid_get (world->terrain, cave_cell_at (place)) == tile;
}

static gboolean
is_lava_near (const CaveWorld *world, const CavePlayer *player)
{
  CaveArea round = cave_area_grown (cave_cell_area (cave_cell_at (player->body.position)), 3);

  CAVE_FOREACH_CELL (cell, round)
    if (cave_grid_get (world->terrain, cell) == CAVE_TILE_LAVA)
      return TRUE;

  return FALSE;
}

/* One stride on foot; near lava, tick by tick. FALSE, with the place unchanged, if it is fatal. */
static gboolean
walk (const Choice *self, CaveVec wanted, CaveVec *place, CaveVec *velocity)
{
  const CaveWorld *world = self->world;
  int parts = self->is_lava_near ? CAVE_STRIDE_TICKS : 1;
  double seconds = CAVE_STRIDE_SECONDS / parts;
  CaveVec end = *place;

  for (int i = 0; i < parts; i++)
    {
      *velocity = is_on (world, end, CAVE_TILE_ICE)
                    ? cave_vec_mix (*velocity, wanted, world->catalogue->rules->ice_grip * seconds)
                    : wanted;
      cave_sweep (world->terrain, CAVE_TILES_SOLID, self->player->character->wall_radius, &end,
                  cave_vec_scale (*velocity, seconds));
      if (is_on (world, end, CAVE_TILE_LAVA))
        return FALSE;
    }

  *place = end;
  return TRUE;
}

/* Returns how many strides it takes; −1 if it ends in lava. */
static int
plot_dash (const Choice *self, Move move, CaveCourse *course)
{
  const CaveCharacter *character = self->player->character;
  int ticks = cave_time (character->dash_time) / CAVE_TICK, strides = 0;
  CaveVec place = course->at[0];

  for (int tick = 1; tick <= ticks; tick++)
    {
      cave_sweep (self->world->terrain, CAVE_TILES_SOLID, character->wall_radius, &place,
                  cave_vec_scale (move.move, character->dash_distance / ticks));
      if (tick % CAVE_STRIDE_TICKS == 0 && strides < CAVE_MOST_STRIDES)
        {
          course->dashes |= 1U << strides;
          course->at[++strides] = place;
        }
    }

  /* With a little to spare, since a command's direction is rounded. */
  return is_on (self->world, cave_vec_along (place, move.move, 0.1), CAVE_TILE_LAVA) ||
             is_on (self->world, cave_vec_along (place, move.move, -0.1), CAVE_TILE_LAVA) ||
             is_on (self->world, place, CAVE_TILE_LAVA)
           ? -1
           : strides;
}

/* Returns the danger of lava: G_MAXDOUBLE if there would be no time to turn back. */
static double
plot (const Choice *self, Move move, CaveCourse *course)
{
  const CaveWorld *world = self->world;
  double speed = cave_player_speed (self->player), left = move.length, danger = 0;
  CaveVec velocity = self->player->body.velocity, place;
  int stride;

  *course = (CaveCourse){ { self->player->body.position } };
  stride = move.dashes ? plot_dash (self, move, course) : 0;
  if (stride < 0)
    return G_MAXDOUBLE;

  for (place = course->at[stride]; stride < cave_mind_strides (self->mind); stride++)
    {
      double pace = MIN (speed, left / CAVE_STRIDE_SECONDS);

      left -= pace * CAVE_STRIDE_SECONDS;
      if (!walk (self, cave_vec_scale (move.move, pace), &place, &velocity))
        {
          if (is_on (world, place, CAVE_TILE_ICE))
            danger += FOR_SLIDING_INTO_LAVA;
          else if (stride == 0)
            return G_MAXDOUBLE;
        }

      course->at[stride + 1] = place;
    }

  return danger;
}

static int
count_free_tiles (const CaveWorld *world, CaveVec place)
{
  CaveArea round = cave_area_grown (cave_cell_area (cave_cell_at (place)), 1);
  int count = 0;

  CAVE_FOREACH_CELL (cell, round)
    count += !cave_grid_is (world->terrain, cell, CAVE_TILES_UNWALKABLE);

  return count;
}

/* What its place in a fight costs the player, beyond the distance. */
static double
judge_exposure (const Choice *self, CaveVec place)
{
  const CaveGlimpse *belief = self->mind->belief;
  const CaveFoe *target = self->mind->target;
  double cost = cave_has_line_of_fire (self->world, self->player, place, target->position)
                  ? 0
                  : FOR_LINE_OF_FIRE;
  int shooters = 0;

  if (cave_foe_is_shielded_from (target, place))
    cost += FOR_FLANKING *
            (1 - cave_vec_length (cave_vec_sub (
                   cave_vec_unit (cave_vec_sub (place, target->position)), target->guard)) /
                   2);

  for (const CaveFoe *foe = belief->foes;
       foe < belief->foes + belief->n_foes && shooters < MOST_SHOOTERS; foe++)
    if (foe->shoots && foe != target && foe->is_in_view)
      {
        shooters++;
        cost += FOR_COVER *
                cave_ray_is_clear (self->world->terrain, CAVE_TILES_SOLID, foe->position, place);
      }

  return cost + FOR_ROOM * (9 - count_free_tiles (self->world, place));
}

static gboolean
is_under_fire (const CaveGlimpse *belief)
{
  for (int i = 0; i < belief->n_foes; i++)
    if (belief->foes[i].shoots && belief->foes[i].is_in_view)
      return TRUE;

  return FALSE;
}

static double
judge_gain (const Choice *self, const CaveCourse *course)
{
  double run = 2 * CAVE_STRIDE_SECONDS * cave_player_speed (self->player);
  CaveVec gone = cave_vec_limit (cave_vec_sub (course->at[2], course->at[0]), run);
  double onward = cave_vec_dot (gone, self->heading) / run, gap;
  const CaveFoe *target = self->mind->target;

  if (self->wish.kind != CAVE_WISH_FIGHT)
    return FOR_STEADINESS * onward +
           FOR_PROGRESS / run *
             (cave_vec_length (cave_vec_sub (self->wish.place, course->at[0])) -
              cave_vec_length (
                cave_vec_sub (self->wish.place, cave_vec_add (course->at[0], gone))));

  gap = cave_vec_length (cave_vec_sub (target->position, course->at[2])) - target->kind->radius;
  return -FOR_DISTANCE * MAX (fabs (gap - cave_fighting_distance (self->mind)) - 0.5, 0) +
         (cave_vec_is_zero (gone) ? self->for_standing : 0) +
         (is_under_fire (self->mind->belief)
            ? FOR_STRAFING * (onward + cave_vec_length (gone) / run)
            : FOR_STEADINESS * (onward - cave_vec_length (gone) / run));
}

static gboolean
would_leave_too_soon (const Choice *self, const CaveCourse *course)
{
  return cave_passes_an_exit (self->mind, self->wish.may_leave, course->at[0], course->at[2]);
}

/* The way to an errand has already been weighed against the ground that it crosses. */
static void
try_move (Choice *self, Move move, gboolean is_planned)
{
  CaveCourse course;
  double danger = plot (self, move, &course), worth;

  if (danger == G_MAXDOUBLE)
    return;

  if (!is_planned && would_leave_too_soon (self, &course))
    danger += FOR_LEAVING_TOO_SOON;

  worth = judge_gain (self, &course) + (move.dashes ? self->for_a_dash : 0) -
          (is_planned ? 0 : cave_danger_of_ground (self->mind, &course));
  if (worth - danger <= self->best_worth)
    return;

  danger += cave_danger_of_course (self->mind, &course);
  worth -= danger;
  if (self->wish.kind == CAVE_WISH_FIGHT && worth > self->best_worth)
    worth -= judge_exposure (self, course.at[2]);

  if (worth > self->best_worth)
    {
      self->best = move;
      self->is_best_planned = is_planned;
      self->best_worth = worth;
      self->best_danger = danger;
    }
}

static Move
head_for (const CaveWorld *world, const CavePlayer *player, CaveVec place)
{
  CaveVec way = cave_vec_sub (place, player->body.position);
  double length = cave_vec_length (way), speed = cave_player_speed (player);
  CaveVec wanted = cave_vec_limit (cave_vec_scale (way, ICE_BRAKING), speed);

  if (!is_on (world, player->body.position, CAVE_TILE_ICE) ||
      !is_on (world, cave_vec_along (player->body.position, cave_vec_unit (way), FIRM_GROUND_AHEAD),
              CAVE_TILE_ICE))
    return (Move){ cave_vec_unit (way), .length = length };

  /* On ice it leans against its slide. */
  wanted = cave_vec_along (wanted, cave_vec_sub (wanted, player->body.velocity), 4);
  return (Move){ cave_vec_limit (cave_vec_scale (wanted, 1 / speed), 1), .length = G_MAXDOUBLE };
}

static CaveCommand
command_for (const CavePlayer *player, Move move)
{
  double stride = cave_player_speed (player) * CAVE_STRIDE_SECONDS;

  return (CaveCommand){ cave_stick (cave_vec_scale (move.move, MIN (move.length / stride, 1))),
                        .buttons = move.dashes ? CAVE_BUTTON_DASH : 0 };
}

static void
weigh_habits (Choice *self)
{
  CaveHabits habits = cave_taste_get_habits (self->mind->taste);

  self->for_a_dash = -FOR_KEEPING_THE_DASH;
  if (self->wish.kind != CAVE_WISH_FIGHT)
    return;

  self->for_standing = CLAMP (FOR_A_HABIT * habits.standing, 0, MOST_FOR_STANDING);
  if (self->mind->target->distance < cave_fighting_distance (self->mind) + 1)
    self->for_a_dash += CLAMP (FOR_A_HABIT * habits.dashing, 0, MOST_FOR_DASHING);
}

static void
choose (Choice *self)
{
  const CaveWorld *world = self->world;
  CaveWish wish = self->wish;
  gboolean can_dash = self->player->body.dash_timer <= CAVE_TICK &&
                      !(self->mind->manner.handicaps & CAVE_WITHOUT_DASH);

  if (wish.kind == CAVE_WISH_LEAP && can_dash)
    try_move (self,
              (Move){ cave_vec_unit (cave_vec_sub (wish.place, self->player->body.position)), TRUE,
                      self->player->character->dash_distance },
              TRUE);
  else if (wish.kind != CAVE_WISH_FIGHT)
    try_move (self,
              head_for (world, self->player,
                        wish.kind == CAVE_WISH_WALK ? wish.place : self->player->body.position),
              TRUE);

  if (self->best_danger < NEGLIGIBLE)
    return;

  try_move (self, (Move){ .length = 0 }, FALSE);
  for (guint i = 0; i < G_N_ELEMENTS (fan); i++)
    try_move (self, (Move){ fan[i], FALSE, G_MAXDOUBLE }, FALSE);

  if (can_dash && self->best_danger > -self->for_a_dash)
    for (guint i = 0; i < G_N_ELEMENTS (fan); i++)
      try_move (self, (Move){ fan[i], TRUE, G_MAXDOUBLE }, FALSE);
}

/* Lava and exits do not move, so turning back from one is no reaction. */
static gboolean
can_keep_on (const Choice *self)
{
  CaveCourse course;

  return plot (self, (Move){ self->heading, FALSE, G_MAXDOUBLE }, &course) == 0 &&
         !would_leave_too_soon (self, &course);
}

CaveCommand
cave_steer (CaveHelm *helm, const CaveMind *mind, CaveWish wish)
{
  const CaveWorld *world = mind->world;
  Choice choice = { mind,
                    world,
                    mind->player,
                    wish,
                    helm->heading,
                    is_lava_near (world, mind->player),
                    .best_worth = -G_MAXDOUBLE,
                    .best_danger = G_MAXDOUBLE };
  CaveCommand command;

  if (mind->player->body.dash_left > 0)
    return (CaveCommand){ 0 };

  if (world->tick < helm->held_until && can_keep_on (&choice))
    return (CaveCommand){ cave_stick (helm->heading) };

  weigh_habits (&choice);
  choose (&choice);
  command = command_for (mind->player, choice.best);
  helm->heading = cave_stick_direction (command.move);
  helm->held_until = 0;

  if (!choice.is_best_planned && !cave_vec_within (helm->heading, choice.heading, SAME_HEADING))
    helm->held_until = world->tick + cave_time (mind->skill->reaction) / CAVE_TICK;

  return command;
}
