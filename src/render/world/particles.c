#include "render/world/particles.h"

#define GRAVITY 16
#define DRAG 4
#define CRUMB_HALF 0.06

void
cave_particles_add (CaveParticles *self, CaveRandom *random, const CaveBurst *kind, int count,
                    CaveVec position, CaveVec drift)
{
  for (int i = 0; i < count && self->count < CAVE_MOST_PARTICLES; i++)
    {
      CaveParticle *particle = &self->at[self->count++];
      double angle = cave_random_range (random, 0, 2 * G_PI);
      double speed = kind->speed * cave_random_range (random, 0.35, 1);

      *particle = (CaveParticle){ kind, position };
      particle->velocity =
        cave_vec_scale (cave_vec_add (cave_vec (cos (angle), sin (angle)), drift), speed);
      particle->rise = cave_random_range (random, 0.3, 1) * (kind->falls ? 4.5 : 1.2);
      particle->life = kind->life * cave_random_range (random, 0.7, 1.3);
      particle->frame = cave_random_below (random, CAVE_FRAMES_IN_ROW);
    }
}

static void
move_particle (CaveParticle *particle, double seconds)
{
  particle->position =
    cave_vec_add (particle->position, cave_vec_scale (particle->velocity, seconds));
  particle->velocity = cave_vec_scale (particle->velocity, 1 - DRAG * seconds);
  particle->height += particle->rise * seconds;
  particle->rise -= particle->burst->falls ? GRAVITY * seconds : 0;

  if (particle->height < 0)
    {
      particle->height = 0;
      particle->rise *= -0.4;
    }
}

/* From the side, debris has no height of its own: it falls onto the terrain. */
static void
drop_particle (const CavePhysics *physics, CaveParticle *particle, double seconds)
{
  CaveBlocked blocked;

  particle->velocity.y += GRAVITY * seconds - particle->rise;
  particle->rise = 0;
  blocked = cave_physics_move (physics, CRUMB_HALF, &particle->position,
                               cave_vec_scale (particle->velocity, seconds), FALSE);

  if (blocked.x)
    particle->velocity.x *= -0.4;

  if (blocked.y)
    particle->velocity = cave_vec (particle->velocity.x * 0.5, particle->velocity.y * -0.35);
}

void
cave_particles_advance (CaveParticles *self, const CavePhysics *physics, double seconds,
                        CaveDebris *debris)
{
  gboolean is_side_on = cave_floor_is_side_on (physics->floor);

  for (int i = self->count - 1; i >= 0; i--)
    {
      CaveParticle *particle = &self->at[i];

      particle->age += seconds;

      if (is_side_on && particle->burst->falls)
        drop_particle (physics, particle, seconds);
      else
        move_particle (particle, seconds);

      if (particle->age < particle->life)
        continue;

      if (particle->burst->stays)
        cave_debris_add (debris, physics->floor,
                         (CavePiece){ { "particles", particle->burst->name, particle->frame,
                                        .grow = -3, .is_dull = TRUE },
                                      particle->position });

      *particle = self->at[--self->count];
    }
}

void
cave_particles_draw (const CaveParticles *self, CavePainter *painter)
{
  for (const CaveParticle *particle = self->at; particle < self->at + self->count; particle++)
    {
      const CaveBurst *kind = particle->burst;
      int frame = (int) (particle->age / particle->life * CAVE_FRAMES_IN_ROW);

      cave_painter_put (
        painter,
        &(CaveSprite){ "particles", kind->name, kind->falls ? particle->frame : frame,
                       .grow = kind->falls && frame == 3 ? -6 : kind->grow },
        cave_vec (particle->position.x, particle->position.y - particle->height), 1);
    }
}
