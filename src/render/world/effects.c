/* Keeps effects, ages them and draws them. */

#include "render/world/effects-private.h"

#define KICK_TIME 0.14

CaveEffects *
cave_effects_new (void)
{
  return g_new0 (CaveEffects, 1);
}

void
cave_effects_free (CaveEffects *self)
{
  g_free (self);
}

void
cave_effects_enter (CaveEffects *self, const CaveWorld *world)
{
  self->world = world;
  self->physics = cave_world_physics (world);
  for (int i = 0; i < CAVE_MOST_PLAYERS; i++)
    self->since_landing[i] = G_MAXFLOAT;
  self->particles.count = self->marks.count = self->flares.count = self->boss_deaths.count = 0;
  self->debris.count = self->debris.next = 0;
  self->shake_left = 0;
  self->kick = cave_vec (0, 0);
}

static void
advance_boss_deaths (CaveEffects *self, double seconds)
{
  for (int i = self->boss_deaths.count - 1; i >= 0; i--)
    {
      CaveBossDeath *death = &self->boss_deaths.at[i];

      death->age += seconds;
      if (death->age >= CAVE_BOSS_DEATH_SECONDS)
        {
          cave_effects_shatter_boss (self, death);
          *death = self->boss_deaths.at[--self->boss_deaths.count];
        }
      else if (cave_boss_death_take_burst (death))
        cave_effects_crack_boss (self, death);
    }
}

void
cave_effects_advance (CaveEffects *self, double seconds)
{
  cave_particles_advance (&self->particles, &self->physics, seconds, &self->debris);
  cave_hit_marks_advance (&self->marks, &self->physics, seconds);
  cave_flares_advance (&self->flares, seconds);
  advance_boss_deaths (self, seconds);
  for (int i = 0; i < CAVE_MOST_PLAYERS; i++)
    self->since_landing[i] += seconds;
  self->shake_left = MAX (self->shake_left - seconds, 0);
  self->kick = cave_vec_limit (
    self->kick, MAX (cave_vec_length (self->kick) - CAVE_KICK * seconds / KICK_TIME, 0));
}

CaveVec
cave_effects_shake (const CaveEffects *self)
{
  if (self->shake_left == 0)
    return self->kick;

  return cave_vec_along (self->kick,
                         cave_vec (sin (self->shake_left * 83), cos (self->shake_left * 67)),
                         self->shake_strength * self->shake_left / self->shake_duration);
}

double
cave_effects_since_landing (const CaveEffects *self, const CavePlayer *player)
{
  return self->since_landing[player->index];
}

int
cave_effects_count_particles (const CaveEffects *self)
{
  return self->particles.count;
}

int
cave_effects_count_flares (const CaveEffects *self)
{
  return self->flares.count;
}

void
cave_effects_draw_debris (const CaveEffects *self, CavePainter *painter)
{
  cave_debris_draw (&self->debris, painter);
}

void
cave_effects_draw_ground (const CaveEffects *self, CavePainter *painter)
{
  cave_hit_marks_draw_corpses (&self->marks, painter);
  cave_boss_deaths_draw (&self->boss_deaths, painter);
}

void
cave_effects_draw_blasts (const CaveEffects *self, CavePainter *painter)
{
  cave_flares_draw_ground (&self->flares, painter);
}

void
cave_effects_draw_air (const CaveEffects *self, CavePainter *painter)
{
  cave_flares_draw_air (&self->flares, painter);
  cave_particles_draw (&self->particles, painter);
  cave_hit_marks_draw_numbers (&self->marks, painter);
}
