#include "crowd.h"

#include "kit.h"
#include "sim/world-private.h"

#define SHOTS 1000
#define PARTICLES 1000
#define SPREAD 14

static void
find_the_way (Crowd *self)
{
  CaveWorld *world = self->brawl.run->world;

  g_clear_pointer (&self->way, cave_flood_free);
  self->way = cave_flood_new_from (world->floor->tiles, world->exits.at[0]->cell);
  while (world->enemies.count < CROWD_ENEMIES &&
         cave_enemy_add (world, g_intern_string ("chaser"), world->spawn))
    world->enemies.at[world->enemies.count - 1].position = cave_vec (-SPREAD, -SPREAD);
}

/* Through doors and cover too. */
static void
walk_on (Crowd *self)
{
  CaveRun *run = self->brawl.run;
  CaveVec *place = &run->world->players.at[0].body.position, from = *place;
  CaveCell next = cave_cell_at (from);
  int floor = run->floor;

  for (CaveSide side = 0; side < CAVE_N_SIDES; side++)
    {
      CaveCell beside = cave_cell_add (cave_cell_at (from), cave_side_step (side));

      if (cave_flood_distance (self->way, beside) < cave_flood_distance (self->way, next))
        next = beside;
    }

  *place = cave_vec_add (
    from, cave_vec_limit (cave_vec_sub (cave_cell_centre (next), from),
                          cave_player_speed (run->world->players.at) * CAVE_TICK_SECONDS));
  kit_wait (run, 1);
  self->has_descended = run->floor != floor;

  if (self->has_descended)
    find_the_way (self);
}

/* Brings back those who have fallen out of the picture. */
static void
gather_enemies (Crowd *self)
{
  CaveWorld *world = self->brawl.run->world;

  for (int i = 0; i < world->enemies.count; i++)
    {
      CaveEnemy *enemy = &world->enemies.at[i];
      CaveVec gap = cave_vec_sub (enemy->position, world->players.at[0].body.position);

      if (fabs (gap.x) > SPREAD + 0.5 || fabs (gap.y) > (double) SPREAD * 9 / 16 + 0.5)
        enemy->position = enemy->previous =
          cave_cell_centre (cave_cell_at (brawl_pick_open_place (&self->brawl)));
    }
}

Crowd
crowd_gather (CaveRun *run)
{
  Crowd self = { { run, .shots = SHOTS, .spread = SPREAD } };

  find_the_way (&self);
  gather_enemies (&self);
  return self;
}

void
crowd_clear (Crowd *self)
{
  g_clear_pointer (&self->way, cave_flood_free);
  g_clear_pointer (&self->brawl.run, cave_run_free);
}

void
crowd_step (Crowd *self, const CaveScene *scene)
{
  self->has_descended = FALSE;
  if (!cave_scene_is_dark (scene))
    walk_on (self);

  brawl_refill (&self->brawl);
  gather_enemies (self);
}

void
crowd_add_particles (Crowd *self, CaveScene *scene)
{
  CaveEffects *effects = cave_scene_get_effects (scene);

  /* Of hostile shots, since the player's leave none in a crowded picture. */
  while (cave_effects_count_particles (effects) < PARTICLES)
    cave_effects_add (effects,
                      &(CaveEvent){ CAVE_EVENT_SHOT_ENDED, brawl_pick_open_place (&self->brawl),
                                    .harm = &cave_harm_shot });
}
