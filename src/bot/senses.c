#include "bot/senses.h"

#include "base/hash.h"
#include "bot/ray.h"
#include "sim/enemies/goals.h"

#define FOES_SEEN_WITHIN 18
#define SHOTS_SEEN_WITHIN 11
#define TRAPS_SEEN_WITHIN 5
#define SLICKS_SEEN_WITHIN 3.5
#define TILE_REACH 0.62 /* Of a harmful tile, taken as a circle. */
#define LONGEST_FLIGHT 1.5

#define GOAL_BIT(goal) (1u << (goal))
#define GOAL(name) GOAL_BIT (CAVE_GOAL_##name)
#define HOSTILE_GOALS                                                                              \
  (GOAL (ATTACK) | GOAL (SHOOT) | GOAL (CHARGE) | GOAL (BURROW) | GOAL (BLINK) | GOAL (EXPLODE) |  \
   GOAL (TRAIL))

static double
distance_to (const CavePlayer *player, CaveVec point)
{
  return cave_vec_length (cave_vec_sub (point, player->body.position));
}

static void
note_threat (CaveGlimpse *glimpse, const CavePlayer *player, CaveThreat threat)
{
  CaveThreat *furthest = glimpse->threats;

  threat.distance = distance_to (player, threat.position);
  if (glimpse->n_threats < CAVE_MOST_THREATS)
    {
      glimpse->threats[glimpse->n_threats++] = threat;
      return;
    }

  for (CaveThreat *other = glimpse->threats; other < glimpse->threats + CAVE_MOST_THREATS; other++)
    furthest = other->distance > furthest->distance ? other : furthest;

  if (threat.distance < furthest->distance)
    *furthest = threat;
}

/* `mark` is anything that, with its velocity, stays the same for as long as the threat lasts. */
static gboolean
notices (guint64 luck, CaveVec velocity, gint64 mark)
{
  guint64 hash = cave_hash_add_number (cave_hash_add_number (luck, velocity.x), velocity.y);

  return cave_hash_add (hash, (guint64) mark) % CAVE_ONE_OVERLOOKED_IN != 0;
}

static void
note_foe (CaveGlimpse *glimpse, CaveFoe foe)
{
  int place = glimpse->n_foes;

  glimpse->n_foes += glimpse->n_foes < CAVE_MOST_FOES;
  for (; place > 0 && glimpse->foes[place - 1].distance > foe.distance; place--)
    if (place < CAVE_MOST_FOES)
      glimpse->foes[place] = glimpse->foes[place - 1];

  if (place < CAVE_MOST_FOES)
    glimpse->foes[place] = foe;
}

static void
see_charge (CaveGlimpse *glimpse, const CaveWorld *world, const CavePlayer *player,
            const CaveEnemy *enemy)
{
  double speed = enemy->kind->charge_speed, left = cave_time_seconds (enemy->act_left);
  gboolean waits = enemy->act == CAVE_ACT_WINDING_UP;

  note_threat (glimpse, player,
               (CaveThreat){ enemy->position, cave_vec_scale (enemy->heading, speed),
                             .reach = enemy->kind->reach,
                             .damage = cave_enemy_damage (world, enemy),
                             .sets_off = waits ? left : 0,
                             .ends = left + (waits ? cave_enemy_rush_length (enemy) / speed : 0) });
}

static void
see_mark (CaveGlimpse *glimpse, const CavePlayer *player, CaveWarning warning, double damage)
{
  note_threat (glimpse, player,
               (CaveThreat){ warning.centre, .reach = warning.radius, .damage = damage,
                             .ends = warning.left, .is_a_mark = TRUE });
}

/* Of a fan of them, the one that passes nearest. */
static void
see_sight_line (CaveGlimpse *glimpse, const CaveWorld *world, const CavePlayer *player,
                const CaveEnemy *enemy)
{
  const CaveVolley *volley = cave_enemy_volley (enemy);
  CaveVec gap = cave_vec_sub (player->body.position, enemy->position), nearest = enemy->heading;
  CaveVec passing;

  for (int i = 0; i < volley->count.high; i++)
    {
      CaveVec way =
        cave_vec_turn (enemy->heading, cave_volley_angle (volley, i, volley->count.high));

      if (i == 0 || cave_vec_dot (way, gap) > cave_vec_dot (nearest, gap))
        nearest = way;
    }

  /* The shot is too fast to follow, so where it will pass is as good as a marked circle. */
  passing = cave_vec_along (enemy->position, nearest, cave_vec_dot (nearest, gap));
  if (cave_ray_is_clear (world->terrain, CAVE_TILES_SOLID, enemy->position, passing))
    note_threat (glimpse, player,
                 (CaveThreat){ passing, .reach = volley->radius + player->character->radius,
                               .damage = cave_enemy_damage (world, enemy),
                               .ends = cave_time_seconds (enemy->act_left) +
                                       cave_vec_length (gap) / volley->speed,
                               .is_a_mark = TRUE, .along = nearest });
}

static void
see_attack (CaveGlimpse *glimpse, const CaveWorld *world, const CavePlayer *player,
            const CaveEnemy *enemy)
{
  CaveWarning warning;

  if (enemy->act == CAVE_ACT_WINDING_UP || enemy->act == CAVE_ACT_RUSHING)
    see_charge (glimpse, world, player, enemy);
  else if (enemy->act == CAVE_ACT_LOCKED_ON)
    see_sight_line (glimpse, world, player, enemy);
  else if (cave_enemy_get_warning (enemy, &warning))
    see_mark (glimpse, player, warning, cave_enemy_damage (world, enemy));
}

/* A bit for each. */
static guint
list_goals (const CaveEnemy *enemy)
{
  const CaveGoals *goals = cave_enemy_goals (enemy);
  guint all = 0;

  for (int i = 0; i < goals->count; i++)
    all |= GOAL_BIT (goals->goals[i]);

  return all;
}

static void
see_enemy (CaveGlimpse *glimpse, const CaveWorld *world, const CavePlayer *player,
           const CaveEnemy *enemy)
{
  const CaveEnemyKind *kind = enemy->kind;
  guint goals = list_goals (enemy);
  double damage = cave_enemy_damage (world, enemy);
  gboolean is_out_of_reach = cave_enemy_is_in (enemy, CAVE_ACTS_UNDERGROUND | CAVE_ACTS (POSING));
  gboolean bites = (goals & (GOAL (ATTACK) | GOAL (EXPLODE))) && enemy->act != CAVE_ACT_STUNNED &&
                   !is_out_of_reach;
  gboolean shoots = (goals & GOAL (SHOOT)) != 0;
  gboolean pursues = enemy->act == CAVE_ACT_NONE && (goals & GOAL (CHASE));
  gboolean is_a_source = (goals & GOAL (MEND)) || (shoots && !cave_enemy_kind_is_boss (kind) &&
                                                   cave_enemy_volley (enemy)->summon != NULL);
  CaveVec velocity =
    cave_vec_scale (cave_vec_sub (enemy->position, enemy->previous), CAVE_TICK_RATE);
  double speed = (kind->speed + kind->speed_per_depth * world->floor->depth) *
                 cave_enemy_pace (enemy) * kind->chase_haste;

  /* A blow moves it for an instant only. */
  if (!cave_vec_is_zero (enemy->knockback))
    velocity = cave_vec_limit (cave_vec_sub (velocity, enemy->knockback), speed);

  note_foe (glimpse,
            (CaveFoe){ enemy->id, kind, enemy->position, velocity,
                       distance_to (player, enemy->position), bites ? damage : 0,
                       pursues ? speed : 0, shoots,
                       is_a_source || (damage > 0 && (goals & HOSTILE_GOALS)),
                       enemy->act == CAVE_ACT_ARRIVING, .is_out_of_reach = is_out_of_reach,
                       .is_a_source = is_a_source,
                       .guard = cave_enemy_is_guarding (enemy) ? enemy->guard : cave_vec (0, 0) });
}

static void
see_trap (CaveGlimpse *glimpse, const CaveWorld *world, const CavePlayer *player,
          const CaveTrap *trap)
{
  const CaveStrike *strike = &trap->strike;
  CaveTrapState state = cave_trap_state (world, trap->object);

  if (strike->volley == NULL && state != CAVE_TRAP_RESTING)
    CAVE_FOREACH_CELL (cell, strike->area)
      note_threat (glimpse, player,
                   (CaveThreat){ cave_cell_centre (cell), .reach = TILE_REACH,
                                 .damage = strike->damage, .ends = LONGEST_FLIGHT });
  else if (state == CAVE_TRAP_WARNING)
    note_threat (glimpse, player,
                 (CaveThreat){ cave_cell_centre (trap->object->cell),
                               cave_vec_scale (strike->aim, strike->volley->speed),
                               .reach = strike->volley->radius + player->character->radius,
                               .damage = strike->damage,
                               .sets_off = cave_trap_seconds_left (world, trap->object),
                               .ends = world->catalogue->rules->trap_warning + LONGEST_FLIGHT });
}

static void
take_glimpse (CaveGlimpse *glimpse, const CaveWorld *world, const CavePlayer *player, guint64 luck)
{
  CaveVec here = player->body.position;

  glimpse->n_foes = glimpse->n_threats = 0;

  for (const CaveEnemy *enemy = world->enemies.at; enemy < world->enemies.at + world->enemies.count;
       enemy++)
    if (cave_vec_within (enemy->position, here, FOES_SEEN_WITHIN) &&
        !cave_enemy_is_waiting (world, enemy))
      {
        see_enemy (glimpse, world, player, enemy);
        if (enemy->act != CAVE_ACT_NONE &&
            notices (luck,
                     cave_enemy_is_in (enemy, CAVE_ACTS (ERUPTING) | CAVE_ACTS (BLINKING) |
                                                CAVE_ACTS (STRIKING))
                       ? enemy->mark
                       : enemy->heading,
                     enemy->id))
          see_attack (glimpse, world, player, enemy);
      }

  for (const CavePeril *bomb = world->perils.at; bomb < world->perils.at + world->perils.count;
       bomb++)
    if (bomb->type != CAVE_PERIL_SLICK && bomb->damage > 0 &&
        cave_vec_within (bomb->position, here, SHOTS_SEEN_WITHIN) &&
        notices (luck, bomb->position, 0))
      see_mark (glimpse, player,
                (CaveWarning){ bomb->position, bomb->radius, cave_time_seconds (bomb->left) },
                bomb->damage);

  for (int i = 0; i < world->projectiles.count; i++)
    {
      const CaveProjectile *shot = &world->projectiles.at[i];

      if (shot->hostile && cave_vec_within (shot->position, here, SHOTS_SEEN_WITHIN) &&
          (shot->shooter != NULL || !player->hero.trap_boots) &&
          notices (luck, shot->velocity, world->tick + shot->life / CAVE_TICK))
        note_threat (glimpse, player,
                     (CaveThreat){ shot->position, shot->velocity,
                                   .reach = shot->radius + player->character->radius,
                                   .damage = shot->damage,
                                   .ends = cave_time_seconds (shot->life) });
    }

  for (int i = 0; i < world->traps.count && !player->hero.trap_boots; i++)
    if (cave_vec_within (cave_cell_centre (world->traps.at[i].object->cell), here,
                         TRAPS_SEEN_WITHIN))
      see_trap (glimpse, world, player, &world->traps.at[i]);
}

static CaveFoe
carry_foe_on (CaveFoe foe, const CaveWorld *world, const CavePlayer *player, double age)
{
  CaveVec ahead = cave_vec_along (foe.position, foe.velocity, age);

  if (cave_ray_is_clear (world->terrain, CAVE_TILES_SOLID, foe.position, ahead))
    foe.position = ahead;

  foe.distance = distance_to (player, foe.position);
  foe.is_in_view =
    cave_ray_is_clear (world->terrain, CAVE_TILES_OPAQUE, player->body.position, foe.position);
  return foe;
}

/* Returns whether it could still meet the player within the time. */
static gboolean
carry_threat_on (CaveThreat *threat, const CaveWorld *world, const CavePlayer *player, double age,
                 double foresight)
{
  double flight = MIN (threat->ends - threat->sets_off, LONGEST_FLIGHT);
  CaveVec seen_at = threat->position;
  double range = cave_player_speed (player) * foresight + player->character->dash_distance / 2;

  threat->position = cave_vec_along (seen_at, threat->velocity, MAX (age - threat->sets_off, 0));
  if (!cave_vec_within (cave_vec_along (threat->position, threat->velocity, foresight / 2),
                        player->body.position,
                        range + threat->reach + cave_vec_length (threat->velocity) * foresight / 2))
    return FALSE;

  flight *= cave_ray_cast (world->terrain, CAVE_TILES_SOLID, seen_at,
                           cave_vec_along (seen_at, threat->velocity, flight));
  threat->ends = threat->sets_off + flight - age;
  threat->sets_off = MAX (threat->sets_off - age, 0);
  return threat->ends > 0;
}

static void
see_slicks (CaveSlicks *slicks, const CaveWorld *world, const CavePlayer *player)
{
  double gaps[CAVE_MOST_SLICKS];

  slicks->count = 0;

  for (const CavePeril *peril = world->perils.at; peril < world->perils.at + world->perils.count;
       peril++)
    if (peril->type == CAVE_PERIL_SLICK && peril->damage > 0 &&
        cave_vec_within (peril->position, player->body.position,
                         SLICKS_SEEN_WITHIN + peril->radius))
      {
        double gap = distance_to (player, peril->position) - peril->radius;
        int place = 0;

        if (slicks->count < CAVE_MOST_SLICKS)
          gaps[place = slicks->count++] = G_MAXDOUBLE;
        else
          for (int i = 1; i < CAVE_MOST_SLICKS; i++)
            place = gaps[i] > gaps[place] ? i : place;

        if (gap < gaps[place])
          {
            gaps[place] = gap;
            slicks->at[place] = (CaveSlick){ peril->position, peril->radius, peril->damage };
          }
      }
}

static CaveGlimpse *
glimpse_for (CaveSenses *self, int tick)
{
  return &self->glimpses[tick / CAVE_THOUGHT_TICKS % CAVE_N_GLIMPSES];
}

void
cave_senses_update (CaveSenses *self, const CaveSkill *skill, const CaveWorld *world,
                    const CavePlayer *player)
{
  int delay = cave_time (skill->reaction) / CAVE_TICK;
  double age = delay * CAVE_TICK_SECONDS;
  const CaveGlimpse *due = glimpse_for (self, world->tick);

  if ((world->tick + delay) % CAVE_THOUGHT_TICKS == 0)
    take_glimpse (glimpse_for (self, world->tick + delay), world, player, self->luck);

  if (!cave_is_time_to_think (world))
    return;

  see_slicks (&self->slicks, world, player);
  self->belief.n_foes = self->belief.n_threats = 0;

  for (int i = 0; i < due->n_foes; i++)
    note_foe (&self->belief, carry_foe_on (due->foes[i], world, player, age));

  for (int i = 0; i < due->n_threats; i++)
    {
      CaveThreat threat = due->threats[i];

      if (carry_threat_on (&threat, world, player, age, skill->foresight))
        self->belief.threats[self->belief.n_threats++] = threat;
    }
}
