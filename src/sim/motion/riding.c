#include "sim/motion/riding.h"

#define A_HAIR 1e-6
/* How far each reaches from the middle of its tile's foot, and from the middle of its tile. */
#define SPRING_HALF 0.35
#define SPRING_HEIGHT 0.3
#define REFILL_HALF 0.4

/* The ticks from when it was last set off to the one in hand; G_MAXINT if it never was. */
static int
ticks_since_use (const CaveToys *toys, const CaveToy *toy, const CaveForesight *foresight)
{
  for (int i = 0; i < foresight->n_uses; i++)
    if (foresight->uses[i].toy == toy - toys->at)
      return foresight->uses[i].age + 1;

  return toy->state.used_at > 0 ? toys->now - toy->state.used_at + foresight->ticks + 1 : G_MAXINT;
}

static gboolean
holds (const CaveToys *toys, const CaveToy *toy, const CaveForesight *foresight)
{
  int since;

  if (!cave_toy_class (toy)->gives_way)
    return cave_toy_is_ledge (toy);

  since = ticks_since_use (toys, toy, foresight);
  return since < CAVE_CRUMBLING_TICKS || since >= CAVE_RETURNING_TICKS;
}

static gboolean
is_over (const CaveToy *toy, CaveVec place, double half, double x)
{
  return x + half > place.x + CAVE_SKIN && x - half < place.x + toy->object->width - CAVE_SKIN;
}

static gboolean
rests_on (const CaveToy *toy, CaveVec place, double half, CaveVec position)
{
  return fabs (position.y + half - place.y) < A_HAIR && is_over (toy, place, half, position.x);
}

/* What is under the middle of the body decides; over a drop, what is under its edge. */
const CaveToy *
cave_toy_under (const CavePhysics *physics, const CaveForesight *foresight, double half,
                CaveVec position)
{
  const CaveToy *under_edge = NULL;

  CAVE_FOREACH_TOY_NEAR (toy, physics->toys, position)
    {
      CaveVec place = cave_toy_place (toy, foresight->ticks);

      if (!rests_on (toy, place, half, position) || !holds (physics->toys, toy, foresight))
        continue;

      if (is_over (toy, place, 0, position.x))
        return toy;

      under_edge = toy;
    }

  return under_edge == NULL || cave_physics_has_footing (physics, half, position, A_HAIR, FALSE)
           ? NULL
           : under_edge;
}

const CaveToy *
cave_toy_under_player (const CavePhysics *physics, const CaveBody *player)
{
  double half = physics->rules->half;
  CaveVec position = player->position;

  if (physics->toys == NULL || !player->stance.is_grounded)
    return NULL;

  position.y -= half - cave_stance_half (&player->stance, physics->rules);
  return cave_toy_under (physics, &player->foresight, half, position);
}

CaveVec
cave_toy_carry (const CaveToy *self, const CavePhysics *physics, const CaveForesight *foresight,
                double half, CaveVec *position)
{
  CaveVec step = cave_vec_sub (cave_toy_place (self, foresight->ticks + 1),
                               cave_toy_place (self, foresight->ticks));

  if (self->state.is_on)
    step.x += cave_conveyor_speed (self->object) * CAVE_TICK_SECONDS;

  cave_physics_move (physics, half, position, step, FALSE);
  return step;
}

gboolean
cave_toys_catch (const CavePhysics *physics, const CaveForesight *foresight, double half,
                 double from_y, CaveVec *position)
{
  CaveVec end = *position;
  gboolean is_caught = FALSE;

  CAVE_FOREACH_TOY_NEAR (toy, physics->toys, end)
    {
      CaveVec place = cave_toy_place (toy, foresight->ticks + 1), lifted = end;

      if (position->y + half < place.y - A_HAIR || !is_over (toy, place, half, end.x) ||
          from_y + half > MAX (place.y, cave_toy_place (toy, foresight->ticks).y) + A_HAIR ||
          !holds (physics->toys, toy, foresight))
        continue;

      /* A platform rises through a body that has a ceiling over it. */
      if (cave_physics_move (physics, half, &lifted, cave_vec (0, place.y - half - end.y), TRUE).y)
        continue;

      position->y = place.y - half;
      is_caught = TRUE;
    }

  return is_caught;
}

CaveBlocked
cave_toys_move (const CavePhysics *physics, int ahead, double half, CaveVec *position, CaveVec step)
{
  CaveForesight foresight = { ahead };
  const CaveToy *under = cave_toy_under (physics, &foresight, half, *position);
  double from_y;
  CaveBlocked blocked;

  if (under != NULL)
    cave_toy_carry (under, physics, &foresight, half, position);

  from_y = position->y;
  blocked = cave_physics_move (physics, half, position, step, FALSE);
  blocked.y |= cave_toys_catch (physics, &foresight, half, from_y, position);
  return blocked;
}

static void
give_back_moves (CaveBody *player)
{
  player->dash_timer = 0;
  player->stance.has_spent_dash = FALSE;
  player->stance.has_air_jump = TRUE;
}

static gboolean
try_spring (const CaveToy *spring, double half, CaveBody *player)
{
  CaveVec foot = cave_vec_add (spring->stops[0].place, cave_vec (0.5, 1));
  CaveStance *stance = &player->stance;

  if (player->velocity.y < 0 || fabs (player->position.x - foot.x) > half + SPRING_HALF ||
      player->position.y + half < foot.y - SPRING_HEIGHT || player->position.y > foot.y)
    return FALSE;

  give_back_moves (player);
  player->velocity.y = -spring->object->speed;
  player->dash_left = 0;
  stance->is_grounded = stance->is_clinging = stance->is_crouching = stance->is_jumping = FALSE;
  /* A jump would only be slower. */
  stance->grace_left = stance->buffer_left = stance->kick_left = 0;
  return TRUE;
}

/* It stays for a player who has no need of it. */
static gboolean
try_refill (const CaveToy *refill, double half, CaveBody *player)
{
  CaveVec off = cave_vec_sub (player->position, cave_cell_centre (refill->object->cell));
  CaveStance *stance = &player->stance;

  if (MAX (fabs (off.x), fabs (off.y)) > half + REFILL_HALF ||
      (player->dash_timer <= 0 && !stance->has_spent_dash && stance->has_air_jump))
    return FALSE;

  give_back_moves (player);
  stance->is_refilled = player->dash_left > 0;
  return TRUE;
}

static gboolean
try_crumble (const CaveToy *ledge, double half, CaveBody *player)
{
  return player->stance.is_grounded &&
         rests_on (ledge, ledge->stops[0].place, half, player->position);
}

const CaveToyClass cave_toy_classes[CAVE_N_OBJECT_TYPES] = {
  [CAVE_OBJECT_CRUMBLE] = { try_crumble, .is_spent_by_use = TRUE, .gives_way = TRUE },
  [CAVE_OBJECT_SPRING] = { try_spring, .throws = TRUE },
  [CAVE_OBJECT_REFILL] = { try_refill, .is_spent_by_use = TRUE },
};

static gboolean
try_toy (const CavePhysics *physics, const CaveToy *toy, CaveBody *player)
{
  const CaveToyClass *class = cave_toy_class (toy);

  return class->set_off != NULL &&
         (!class->is_spent_by_use ||
          ticks_since_use (physics->toys, toy, &player->foresight) >= CAVE_RETURNING_TICKS) &&
         class->set_off (toy, physics->rules->half, player);
}

/* A use is as old as 0 once the tick has been counted. */
static void
note_use (CaveForesight *self, int toy)
{
  if (self->n_uses < CAVE_MOST_FORESEEN_USES)
    self->uses[self->n_uses++] = (CaveToyUse){ (gint16) toy, -1 };
  else
    self->is_lost = TRUE;
}

static void
count_tick (CaveForesight *self)
{
  int kept = 0;

  for (int i = 0; i < self->n_uses; i++)
    if (++self->uses[i].age < CAVE_RETURNING_TICKS - 1)
      self->uses[kept++] = self->uses[i];

  self->n_uses = kept;
  self->ticks++;
}

void
cave_toys_meet_player (const CavePhysics *physics, CaveBody *player)
{
  if (player->stance.is_refilled)
    player->stance.has_spent_dash = FALSE;

  player->stance.is_refilled &= player->dash_left > 0;

  CAVE_FOREACH_TOY_NEAR (toy, physics->toys, player->position)
    if (toy->state.is_on && try_toy (physics, toy, player))
      note_use (&player->foresight, (int) (toy - physics->toys->at));

  count_tick (&player->foresight);
}
