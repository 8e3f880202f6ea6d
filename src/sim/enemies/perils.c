#include "sim/enemies/perils.h"

#include "sim/enemies/goals.h"
#include "sim/motion/sweep.h"
#include "sim/shots/targets.h"

/* The share of its maker's damage that a slick does at each turn of the hazard timer. */
#define SLICK_SHARE 0.35
#define BLAST_PUSH 9
/* From the side: how far a thing drops to find the ground, and how far above that it then lies. */
#define LONGEST_DROP 4
#define DEPTH 0.05

CavePeril
cave_peril_of (const CaveWorld *world, const CaveEnemy *enemy, CaveVec position, double radius)
{
  return (CavePeril){ CAVE_PERIL_BOMB,
                      position,
                      enemy->position,
                      radius,
                      cave_enemy_damage (world, enemy),
                      .maker = enemy->kind_name,
                      .owner = enemy->hurt_by };
}

static CavePeril *
make_room (CaveWorld *world)
{
  CavePeril *driest = NULL;

  if (world->perils.count < world->perils.capacity)
    return &world->perils.at[world->perils.count++];

  for (CavePeril *peril = world->perils.at; peril < world->perils.at + world->perils.count; peril++)
    if (peril->type == CAVE_PERIL_SLICK && (driest == NULL || peril->left < driest->left))
      driest = peril;

  return driest;
}

void
cave_peril_add (CaveWorld *world, CavePeril peril, double seconds)
{
  CavePeril *place = make_room (world);

  peril.left = peril.whole = MAX (cave_time (seconds), 1);
  if (place != NULL)
    *place = peril;
}

/* FALSE, with the place unchanged, if there is no ground near. */
static gboolean
settle (const CaveWorld *world, CaveVec *place)
{
  CaveCell cell = cave_cell_at (*place);

  if (!cave_floor_is_side_on (world->floor))
    return TRUE;
  if (!cave_fall_straight (world->floor, world->terrain, &cell) || cell.y > place->y + LONGEST_DROP)
    return FALSE;

  place->y = cell.y + 1 - DEPTH;
  return TRUE;
}

/* Returns whether there is ground for it. */
static gboolean
turn_to_slick (CaveWorld *world, CavePeril *peril, double seconds)
{
  if (seconds <= 0 || !settle (world, &peril->position))
    return FALSE;

  peril->type = CAVE_PERIL_SLICK;
  peril->damage *= SLICK_SHARE;
  peril->left = peril->whole = MAX (cave_time (seconds), 1);
  cave_world_emit (world, (CaveEvent){ CAVE_EVENT_SLICK_LAID, peril->position });
  return TRUE;
}

void
cave_slick_add (CaveWorld *world, CavePeril bomb, double seconds)
{
  if (turn_to_slick (world, &bomb, seconds))
    cave_peril_add (world, bomb, seconds);
}

void
cave_enemy_lob (CaveWorld *world, const CaveEnemy *enemy, const CaveVolley *volley)
{
  double distance =
    cave_vec_length (cave_vec_sub (cave_enemy_target (world, enemy), enemy->position));
  int count = cave_volley_count (world, volley);

  for (int i = 0; i < count; i++)
    {
      /* What would be a faster shot is a longer throw. */
      CaveVec velocity = cave_volley_velocity (world, volley, enemy->heading, i, count);
      double length =
        MIN (distance, enemy->kind->shoot_range) * cave_vec_length (velocity) / volley->speed;
      CaveVec place = cave_sweep_line (world->terrain, CAVE_TILES_OPAQUE, enemy->position,
                                       cave_vec_unit (velocity), length);
      CavePeril bomb;

      settle (world, &place);
      bomb = cave_peril_of (world, enemy, place, volley->blast);
      bomb.look = volley->look;
      bomb.slick = volley->slick;
      cave_peril_add (world, bomb, volley->flight);
    }
}

static gboolean
catches (const CaveWorld *world, CaveVec centre, double radius, const CavePlayer *player)
{
  return cave_vec_within (player->body.position, centre, radius) &&
         cave_is_in_sight (world->terrain, centre, player->body.position);
}

void
cave_enemy_strike_round (CaveWorld *world, CaveEnemy *enemy, CaveVec centre, CaveEventType type)
{
  const CaveEnemyKind *kind = enemy->kind;

  enemy->since_attack = 0;
  enemy->attack_timer = cave_time (kind->attack_every);
  cave_world_emit (world, (CaveEvent){ type, centre, .amount = kind->strike_radius, .kind = kind });

  CAVE_FOREACH_PLAYER (player, world)
    if (catches (world, centre, kind->strike_radius, player))
      cave_player_hurt (world, player, cave_enemy_damage (world, enemy), &cave_harm_contact, kind);
}

static void
hurt (CaveWorld *world, CavePlayer *player, const CavePeril *peril, const CaveHarm *harm)
{
  cave_player_hurt (world, player, peril->damage, harm,
                    cave_map_find (world->catalogue->enemy_kinds, peril->maker));
}

static void
burst (CaveWorld *world, const CavePeril *bomb)
{
  CaveTargets targets = cave_targets (world, bomb->position, bomb->radius);
  CaveEnemy *enemy;

  cave_world_emit (world,
                   (CaveEvent){ CAVE_EVENT_BOMB_BURST, bomb->position, .amount = bomb->radius });

  CAVE_FOREACH_PLAYER (player, world)
    if (catches (world, bomb->position, bomb->radius, player))
      hurt (world, player, bomb, &cave_harm_blast);

  while (bomb->damage_to_enemies > 0 && (enemy = cave_targets_next (&targets)) != NULL)
    {
      CaveVec away = cave_vec_unit (cave_vec_sub (enemy->position, bomb->position));

      cave_enemy_push (enemy, cave_vec_scale (away, BLAST_PUSH));
      cave_enemy_scald (world, enemy, &world->players.at[bomb->owner], bomb->damage_to_enemies);
    }
}

static gboolean
stands_in (const CaveWorld *world, const CavePeril *slick, const CavePlayer *player)
{
  CaveVec gap = cave_vec_sub (slick->position, player->body.position);

  if (!cave_floor_is_side_on (world->floor))
    return catches (world, slick->position, cave_slick_radius (slick), player);

  return fabs (gap.x) <= cave_slick_radius (slick) && gap.y >= 0 && gap.y <= CAVE_SLICK_HEIGHT &&
         cave_is_in_sight (world->terrain, slick->position, player->body.position);
}

/* Slicks share the timer of rivers and spikes, so a heap of them hurts no more than one. */
static void
foul (CaveWorld *world, const CavePeril *slick)
{
  if (slick->damage == 0 || cave_peril_age (slick) < CAVE_SLICK_SPREADS_FOR)
    return;

  CAVE_FOREACH_PLAYER (player, world)
    if (stands_in (world, slick, player) && !cave_player_is_immune (player, &cave_harm_slick) &&
        cave_timer_take (&player->body.hazard_timer, world->catalogue->rules->hazard_every))
      hurt (world, player, slick, &cave_harm_slick);
}

/* Returns whether it lasts. */
static gboolean
step_peril (CaveWorld *world, CavePeril *peril)
{
  peril->left -= CAVE_TICK;

  if (peril->type == CAVE_PERIL_SLICK)
    {
      foul (world, peril);
      return peril->left > 0;
    }

  if (peril->left > 0)
    return TRUE;

  burst (world, peril);
  return turn_to_slick (world, peril, peril->slick);
}

void
cave_step_perils (CaveWorld *world)
{
  gboolean had_kegs = FALSE;
  int kept = 0;

  for (int i = 0; i < world->perils.count; i++)
    {
      had_kegs |= world->perils.at[i].type == CAVE_PERIL_KEG;
      if (step_peril (world, &world->perils.at[i]))
        world->perils.at[kept++] = world->perils.at[i];
    }

  /* A full pool may have dropped the keg of one that blew itself up. */
  had_kegs |= world->perils.count == world->perils.capacity;
  world->perils.count = kept;
  if (had_kegs)
    cave_enemies_remove_dead (world);
}

void
cave_perils_disarm (CaveWorld *world, CaveArea area)
{
  for (CavePeril *peril = world->perils.at; peril < world->perils.at + world->perils.count; peril++)
    if (cave_area_contains (area, cave_cell_at (peril->position)))
      {
        peril->damage = peril->slick = 0;
        if (peril->type == CAVE_PERIL_SLICK)
          peril->left = MIN (peril->left, cave_time (CAVE_SLICK_DRIES_FOR));
      }
}
