#include "sim/builds/pets.h"

#include "sim/builds/sources.h"
#include "sim/motion/sweep.h"
#include "sim/shots/shots.h"
#include "sim/shots/targets.h"

#define WALL_RADIUS 0.2
/* Between two that follow in a line. */
#define GAP 0.7
/* One that a wall has kept this much too far from its place leaps back to the player. */
#define LEASH 3
#define DEGREES_IN_A_RADIAN (180 / G_PI)

static CavePet
take_pet (CavePet *old, int count, const CavePlayer *player, const CaveItem *item)
{
  CavePet pet = {
    item, item->name, player->body.position, player->body.position, 1, .since_attack = CAVE_LONG_AGO
  };

  for (int i = 0; i < count; i++)
    if (old[i].item_name == item->name)
      {
        pet = old[i];
        pet.item = item;
        old[i].item_name = NULL;
        break;
      }

  return pet;
}

/* A first copy of each comes before a second of any, so a flock of one sort crowds no other out. */
void
cave_pets_gather (CavePlayer *player)
{
  CavePet old[CAVE_MOST_COMPANIONS];
  int count = player->pets.count;

  memcpy (old, player->pets.at, sizeof old);
  player->pets.count = 0;

  for (int copy = 0; copy <= player->pets.count && copy < CAVE_MOST_COMPANIONS; copy++)
    for (int i = 0; i < cave_player_count_sources (player); i++)
      {
        CaveSource source = cave_player_source (player, i);

        if (source.item != NULL && source.item->companion != NULL && source.copies > copy &&
            player->pets.count < CAVE_MOST_COMPANIONS)
          player->pets.at[player->pets.count++] = take_pet (old, count, player, source.item);
      }
}

/* Only one that orbits can be in a wall. */
static CaveVec
find_footing (const CaveWorld *world, const CavePlayer *player, const CavePet *pet)
{
  if (pet->item->companion->moves != CAVE_MOVES_ORBIT)
    return pet->position;

  return cave_world_place_beside (world, player->body.position, WALL_RADIUS,
                                  cave_vec_sub (pet->position, player->body.position));
}

CaveVec
cave_pets_locate (const CaveWorld *world, const CavePlayer *player, const CaveItem *item)
{
  for (int i = 0; i < player->pets.count; i++)
    if (player->pets.at[i].item == item)
      return find_footing (world, player, &player->pets.at[i]);

  return player->body.position;
}

static void
orbit (const CaveWorld *world, const CavePlayer *player, CavePet *pet)
{
  const CaveCompanion *companion = pet->item->companion;
  double angle =
    world->tick * CAVE_TICK_SECONDS * companion->speed / companion->distance * DEGREES_IN_A_RADIAN;
  int place = 0, count = 0;

  for (const CavePet *other = player->pets.at; other < player->pets.at + player->pets.count;
       other++)
    if (other->item->companion->moves == CAVE_MOVES_ORBIT)
      {
        place += other < pet;
        count++;
      }

  angle += 360.0 * place / MAX (count, 1);
  pet->position =
    cave_vec_add (player->body.position, cave_vec_turn (cave_vec (companion->distance, 0),
                                                        angle - 360 * floor (angle / 360)));
}

static void
approach (const CaveWorld *world, CavePet *pet, CaveVec goal, double distance, double speed)
{
  CaveVec way = cave_vec_sub (goal, pet->position);
  double step = MIN (cave_vec_length (way) - distance, speed * CAVE_TICK_SECONDS);

  if (step > 0)
    cave_sweep (world->terrain, CAVE_TILES_SOLID, WALL_RADIUS, &pet->position,
                cave_vec_scale (cave_vec_unit (way), step));
}

static void
follow (const CaveWorld *world, const CavePlayer *player, CavePet *pet, const CavePet *ahead)
{
  const CaveCompanion *companion = pet->item->companion;
  CaveVec goal = ahead != NULL ? ahead->position : player->body.position;
  double distance = ahead != NULL ? GAP : companion->distance;

  approach (world, pet, goal, distance, MAX (companion->speed, cave_player_speed (player)));

  if (!cave_vec_within (pet->position, goal, distance + LEASH) &&
      !cave_is_in_sight (world->terrain, pet->position, goal))
    pet->position = pet->previous = player->body.position;
}

/* A hunter takes what is near itself, for as long as that is near the player too. */
static gboolean
hunt (CaveWorld *world, const CavePlayer *player, CavePet *pet)
{
  const CaveCompanion *companion = pet->item->companion;
  const CaveEnemy *prey = cave_targets_nearest (world, pet->position, companion->range, NULL, 0);
  double reach;

  if (prey == NULL || !cave_vec_within (prey->position, player->body.position, companion->range))
    return FALSE;

  reach =
    companion->volley != NULL ? companion->range / 2 : prey->kind->radius + companion->radius / 2;
  approach (world, pet, prey->position, reach, companion->speed);
  return TRUE;
}

/* Returns whether it found something to attack. */
static gboolean
attack (CaveWorld *world, CavePlayer *player, CavePet *pet)
{
  const CaveCompanion *companion = pet->item->companion;
  double damage =
    MIN (companion->damage * cave_player_damage_factor (player), CAVE_MOST_OF_ANYTHING);
  CaveVec from = find_footing (world, player, pet), aim;
  CaveEnemy *enemy = cave_targets_nearest (
    world, from, companion->volley != NULL ? companion->range : companion->radius, NULL, 0);

  if (enemy == NULL)
    return FALSE;

  aim = cave_vec_unit (cave_vec_sub (enemy->position, from));
  aim = cave_vec_is_zero (aim) ? player->body.aim : aim;
  pet->facing = aim.x < 0 ? -1 : 1;
  pet->attack_timer = cave_time (companion->every);
  pet->since_attack = 0;
  cave_world_emit (world, (CaveEvent){ CAVE_EVENT_COMPANION_ATTACKED, from, aim, .item = pet->item,
                                       .volley = companion->volley, .player = player });

  if (companion->volley != NULL)
    cave_player_fire_volley (world, player, &(CaveFiring){ companion->volley, from, aim, damage });
  else
    cave_enemy_hurt (world, enemy, player, damage, cave_vec_scale (aim, companion->knockback));

  return TRUE;
}

gboolean
cave_pets_step (CaveWorld *world, CavePlayer *player)
{
  const CavePet *ahead = NULL;
  gboolean has_attacked = FALSE;

  for (CavePet *pet = player->pets.at; pet < player->pets.at + player->pets.count; pet++)
    {
      const CaveCompanion *companion = pet->item->companion;

      /* A door can shut on one, and a save can put one anywhere. */
      if (companion->moves != CAVE_MOVES_ORBIT &&
          cave_grid_is (world->terrain, cave_cell_at (pet->position), CAVE_TILES_SOLID))
        pet->position = player->body.position;

      pet->previous = pet->position;
      if (companion->moves == CAVE_MOVES_ORBIT)
        orbit (world, player, pet);
      else if (companion->moves == CAVE_MOVES_FOLLOW || !hunt (world, player, pet))
        {
          follow (world, player, pet, ahead);
          ahead = pet;
        }

      if (pet->position.x != pet->previous.x)
        pet->facing = pet->position.x < pet->previous.x ? -1 : 1;

      cave_count_tick (&pet->since_attack);
      pet->attack_timer = MAX (pet->attack_timer - CAVE_TICK, 0);
      if (companion->damage > 0 && pet->attack_timer == 0)
        has_attacked |= attack (world, player, pet);
      if (companion->blocks)
        cave_shots_clear (world, pet->position, companion->radius);
    }

  return has_attacked;
}
