/* What a trick shot does where it strikes: it burns, chills, chains, explodes, splits and spills.
 */

#include "sim/shots/targets.h"
#include "sim/shots/trick-shot.h"
#include "sim/weapon-profile.h"

#define BLAST_PUSH 4
#define CHAIN_RANGE 3.5
#define LONGEST_CHAIN 12

#define PIECE_SIZE 0.7
#define PIECE_FAN 110
#define PIECE_SECONDS 0.4
#define SLOWEST_PIECE 9
#define FASTEST_PIECE 16

#define PUDDLE_RADIUS 0.8

typedef struct
{
  const CavePlayer *player;
  CaveVec centre;
  double radius, damage;
  double burn, chill;
  const CaveEnemy *spared;
} Blast;

void
cave_enemy_afflict (CaveWorld *world, CaveEnemy *enemy, const CavePlayer *player, double damage,
                    double burn, double chill)
{
  if (burn > 0)
    cave_enemy_burn (world, enemy, player, damage * CAVE_BURN_SHARE, burn);

  if (chill > 0)
    cave_enemy_chill (world, enemy, chill);
}

static void
detonate (CaveWorld *world, const Blast *blast)
{
  CaveTargets targets = cave_targets (world, blast->centre, blast->radius);
  CaveEnemy *enemy;

  cave_world_emit (world, (CaveEvent){ CAVE_EVENT_EXPLODED, blast->centre, .amount = blast->radius,
                                       .player = blast->player });

  while ((enemy = cave_targets_next (&targets)) != NULL)
    if (enemy != blast->spared)
      {
        CaveVec away = cave_vec_unit (cave_vec_sub (enemy->position, blast->centre));

        cave_enemy_hurt (world, enemy, blast->player, blast->damage,
                         cave_vec_scale (away, BLAST_PUSH));
        cave_enemy_afflict (world, enemy, blast->player, blast->damage, blast->burn, blast->chill);
      }

  cave_cover_hit_round (world, blast->centre, blast->radius, cave_vec (1, 0), 360, blast->damage);
}

void
cave_explode (CaveWorld *world, const CavePlayer *player, CaveVec centre, double radius,
              double damage)
{
  detonate (world, &(Blast){ player, centre, radius, damage });
}

void
cave_trick_shot_explode (CaveWorld *world, const CaveTrickShot *shot, const CaveEnemy *spared)
{
  const CaveShotEffects *effects = &shot->effects;

  if (effects->explode > 0 && !shot->is_harmless && world->blasts++ < CAVE_MOST_BLASTS)
    detonate (world, &(Blast){ cave_trick_shot_owner (world, shot), shot->body.position,
                               effects->explode, shot->body.damage * cave_blast_share (shot->way),
                               effects->burn, effects->chill, spared });
}

static void
chain (CaveWorld *world, const CaveTrickShot *shot, const CaveEnemy *from)
{
  const CavePlayer *owner = cave_trick_shot_owner (world, shot);
  double damage = shot->body.damage * CAVE_CHAIN_SHARE;
  int passed[LONGEST_CHAIN];

  for (int i = 0; i < MIN (shot->effects.chain, LONGEST_CHAIN) && world->arcs++ < CAVE_MOST_ARCS;
       i++)
    {
      CaveEnemy *to;

      passed[i] = from->id + 1;
      to = cave_targets_nearest (world, from->position, CHAIN_RANGE, passed, i + 1);
      if (to == NULL)
        return;

      cave_world_emit (world, (CaveEvent){ CAVE_EVENT_CHAINED, from->position,
                                           cave_vec_sub (to->position, from->position), damage,
                                           .player = owner });
      cave_enemy_hurt (world, to, owner, damage, cave_vec (0, 0));
      cave_enemy_afflict (world, to, owner, damage, shot->effects.burn, shot->effects.chill);
      from = to;
    }
}

static CaveTrickShot
make_piece (const CaveTrickShot *shot, const CaveEnemy *spared)
{
  CaveTrickShot piece = { shot->body, shot->effects, .depth = shot->depth };

  piece.body.previous = piece.body.position;
  piece.body.damage *= CAVE_PIECE_SHARE;
  piece.body.knockback *= CAVE_PIECE_SHARE;
  piece.body.radius = MAX (piece.body.radius * PIECE_SIZE, CAVE_SMALLEST_SHOT);
  piece.body.life = cave_time (PIECE_SECONDS);
  piece.body.look = CAVE_SHOT_CRUMB;
  piece.body.is_new = TRUE;
  piece.effects.split = 0;
  piece.effects.explode *= PIECE_SIZE;
  piece.struck[0] = spared != NULL ? spared->id + 1 : 0;
  return piece;
}

static void
split (CaveWorld *world, const CaveTrickShot *shot, CaveVec onward, const CaveEnemy *spared)
{
  int count = shot->effects.split;
  CaveTrickShot piece = make_piece (shot, spared);
  double speed = CLAMP (cave_vec_length (onward), SLOWEST_PIECE, FASTEST_PIECE);
  /* What lay still, or came from above, has no way to favour. */
  gboolean is_ring = cave_vec_is_zero (onward) || shot->way == CAVE_FIRES_LOB;
  CaveVec middle = cave_vec_is_zero (onward) ? cave_vec (1, 0) : cave_vec_unit (onward);

  cave_world_emit (world, (CaveEvent){ CAVE_EVENT_SHOT_SPLIT, shot->body.position, middle, count });

  for (int i = 0; i < count; i++)
    {
      double angle = (is_ring ? 360 : PIECE_FAN) * ((i + 0.5) / count - 0.5);

      piece.body.velocity = cave_vec_scale (cave_vec_turn (middle, angle), speed);
      cave_trick_shot_add (world, &piece);
    }
}

/* A shot splits and spills only once, however much it goes through. */
static void
break_open (CaveWorld *world, CaveTrickShot *shot, CaveVec onward, const CaveEnemy *struck)
{
  CaveShotEffects *effects = &shot->effects;

  cave_trick_shot_explode (world, shot, struck);

  if (effects->split > 0)
    split (world, shot, onward, struck);

  if (effects->puddle > 0)
    cave_puddle_pour (world, (CavePuddle){ struck != NULL ? struck->position : shot->body.position,
                                           PUDDLE_RADIUS + shot->body.radius,
                                           shot->body.damage * CAVE_PUDDLE_SHARE, effects->burn,
                                           effects->chill, cave_time (effects->puddle),
                                           .owner = shot->body.owner });

  effects->split = 0;
  effects->puddle = 0;
}

void
cave_trick_shot_strike (CaveWorld *world, CaveTrickShot *shot, CaveEnemy *enemy)
{
  if (shot->is_harmless)
    return;

  cave_shot_strike (world, &shot->body, enemy);
  cave_enemy_afflict (world, enemy, cave_trick_shot_owner (world, shot), shot->body.damage,
                      shot->effects.burn, shot->effects.chill);
  chain (world, shot, enemy);
  break_open (world, shot, shot->body.velocity, enemy);
}

void
cave_trick_shot_burst (CaveWorld *world, CaveTrickShot *shot, CaveVec onward)
{
  if (!shot->is_harmless)
    break_open (world, shot, onward, NULL);
}
