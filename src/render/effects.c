#include "render/effects.h"

#include "base/random.h"
#include "render/palette.h"

/* Past these, new effects are dropped. */
#define MOST_PARTICLES 2048
#define MOST_MARKS 128

#define GRAVITY 16
#define DRAG 4
#define HARD_LANDING 9 /* Tiles a second. */
#define CRUMB_HALF 0.06
#define FALL_RATE 10 /* Frames a second of a death. */
#define CORPSE_LIFE 5.0
#define NUMBER_LIFE 0.8
/* Damage that lands this soon after a number, and this near it, is added to it. */
#define SAME_BLOW_TIME 0.2
#define SAME_BLOW_DISTANCE 0.7

typedef struct
{
  const char *name;
  gboolean falls; /* Debris keeps one frame and bounces; the rest play their frames once. */
  double speed, life;
  int grow;
} Burst;

static const Burst crumbs = { "crumb", TRUE, 4.5, 0.8, 2 };
static const Burst fur = { "fur", TRUE, 3.5, 0.9, 0 };
static const Burst chips = { "chip", TRUE, 4.5, 0.9, 4 };
static const Burst embers = { "ember", FALSE, 3, 0.35, 4 };
static const Burst puffs = { "puff", FALSE, 1.6, 0.42, 0 };
static const Burst dust = { "puff", FALSE, 1.8, 0.32, -5 };
static const Burst sparks = { "spark", FALSE, 3.5, 0.5, 0 };

typedef struct
{
  const Burst *burst;
  CaveVec position, velocity;
  double height, rise;
  double age, life;
  int frame;
} Particle;

/* A fallen enemy or, without a kind, a floating number. */
typedef struct
{
  const CaveEnemyKind *kind;
  gboolean faces_left;
  CaveVec position;
  double age, life;
  CaveColour colour;
  const char *sign;
  double amount;
  double fall_speed;
} Mark;

struct _CaveEffects
{
  CavePhysics physics;
  double since_landing;
  CaveRandom random;
  Particle particles[MOST_PARTICLES];
  Mark marks[MOST_MARKS];
  int n_particles, n_marks;
  double shake_strength, shake_duration, shake_left;
};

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
  self->physics = cave_world_physics (world);
  self->since_landing = G_MAXFLOAT;
  self->n_particles = self->n_marks = 0;
  self->shake_left = 0;
}

/* `drift` is added to each particle's own direction. */
static void
burst (CaveEffects *self, const Burst *kind, int count, CaveVec position, CaveVec drift)
{
  for (int i = 0; i < count && self->n_particles < MOST_PARTICLES; i++)
    {
      Particle *particle = &self->particles[self->n_particles++];
      double angle = cave_random_range (&self->random, 0, 2 * G_PI);
      double speed = kind->speed * cave_random_range (&self->random, 0.35, 1);

      *particle = (Particle){ kind, position };
      particle->velocity =
        cave_vec_scale (cave_vec_add (cave_vec (cos (angle), sin (angle)), drift), speed);
      particle->rise = cave_random_range (&self->random, 0.3, 1) * (kind->falls ? 4.5 : 1.2);
      particle->life = kind->life * cave_random_range (&self->random, 0.7, 1.3);
      particle->frame = cave_random_below (&self->random, CAVE_FRAMES_IN_ROW);
    }
}

static void
add_mark (CaveEffects *self, const Mark *mark)
{
  if (self->n_marks < MOST_MARKS)
    self->marks[self->n_marks++] = *mark;
}

static void
add_number (CaveEffects *self, const CaveEvent *event, const char *sign, CaveColour colour)
{
  Mark mark = { .position = event->position,
                .life = NUMBER_LIFE,
                .colour = colour,
                .sign = sign,
                .amount = event->amount };

  for (Mark *other = self->marks; other < self->marks + self->n_marks; other++)
    if (other->colour == colour && other->age < SAME_BLOW_TIME &&
        cave_vec_within (other->position, event->position, SAME_BLOW_DISTANCE))
      {
        other->amount += event->amount;
        return;
      }

  mark.position.x += cave_random_range (&self->random, -0.25, 0.25);
  add_mark (self, &mark);
}

static void
shake (CaveEffects *self, double strength, double duration)
{
  if (self->shake_left > 0 &&
      strength < self->shake_strength * self->shake_left / self->shake_duration)
    return;

  self->shake_strength = strength;
  self->shake_duration = self->shake_left = duration;
}

static void
land (CaveEffects *self, CaveVec feet)
{
  self->since_landing = 0;
  burst (self, &dust, 2, feet, cave_vec (-1.2, -0.2));
  burst (self, &dust, 2, feet, cave_vec (1.2, -0.2));
}

void
cave_effects_add (CaveEffects *self, const CaveEvent *event)
{
  CaveVec place = event->position, still = { 0, 0 };

  switch (event->type)
    {
    case CAVE_EVENT_SHOT_ENDED:
      burst (self, event->harm != CAVE_HARM_NONE ? &embers : &crumbs, event->amount < 20 ? 2 : 6,
             place, cave_vec_scale (event->direction, -0.6));
      break;

    case CAVE_EVENT_DASHED:
      burst (self, &puffs, 4, place, cave_vec_scale (event->direction, -1));
      break;

    case CAVE_EVENT_ENEMY_APPEARED:
      burst (self, &puffs, 10, place, still);
      break;

    case CAVE_EVENT_ENEMY_HURT:
      burst (self, &fur, event->amount < 20 ? 1 : 2, place, event->direction);
      add_number (self, event, "", CAVE_COLOUR_PAPER);
      break;

    case CAVE_EVENT_ENEMY_DIED:
      burst (self, &fur, 7, place, still);
      burst (self, &puffs, 4, place, still);
      add_mark (self, &(Mark){ event->kind, event->direction.x < 0, place, .life = CORPSE_LIFE });

      if (cave_enemy_kind_is_boss (event->kind))
        {
          burst (self, &sparks, 60, place, still);
          burst (self, &crumbs, 60, place, still);
          shake (self, 0.4, 1);
        }
      break;
    case CAVE_EVENT_ENEMY_STUNNED:
      burst (self, &chips, 6, cave_vec_add (place, cave_vec_scale (event->direction, 0.4)),
             cave_vec_scale (event->direction, -0.7));
      shake (self, 0.2 * event->kind->radius, 0.25);
      break;
    case CAVE_EVENT_PHASE_BEGAN:
      burst (self, &embers, 40, place, still);
      shake (self, 0.25, 0.6);
      break;
    case CAVE_EVENT_BATTLE_BEGAN:
      shake (self, 0.08, 0.25);
      break;
    case CAVE_EVENT_COVER_HIT:
      burst (self, &chips, 1, place, still);
      break;
    case CAVE_EVENT_COVER_BROKE:
      burst (self, &chips, 12, place, still);
      burst (self, &puffs, 5, place, still);
      break;
    case CAVE_EVENT_CHEST_OPENED:
      burst (self, &sparks, 18, place, still);

      if (event->amount > 0)
        add_number (self, event, "+", CAVE_COLOUR_CHEESE);
      break;
    case CAVE_EVENT_DOOR_UNLOCKED:
    case CAVE_EVENT_WEAPON_TAKEN:
      burst (self, &sparks, 8, place, still);
      break;

    case CAVE_EVENT_PLAYER_HURT:
      add_number (self, event, "−", CAVE_COLOUR_HARM);
      shake (self, event->kind != NULL ? 0.16 : 0.05, 0.25);
      break;

    case CAVE_EVENT_PLAYER_DIED:
      burst (self, &crumbs, 24, place, still);
      shake (self, 0.35, 0.6);
      break;

    case CAVE_EVENT_PICKUP_APPEARED:
      burst (self, &sparks, 4, place, still);
      break;

    case CAVE_EVENT_PICKUP_TAKEN:
      burst (self, &sparks, event->item->effect == CAVE_EFFECT_COIN ? 3 : 12, place, still);
      if (event->item->effect == CAVE_EFFECT_HEAL && event->amount > 0)
        add_number (self, event, "+", cave_item_colour (event->item));
      break;

    case CAVE_EVENT_JUMPED:
      burst (self, &dust, 4, cave_below (place, 0.35), cave_vec_scale (event->direction, -0.5));
      break;
    case CAVE_EVENT_LANDED:
      if (event->amount > HARD_LANDING)
        land (self, cave_below (place, 0.35));
      break;
    case CAVE_EVENT_CHECKPOINT_REACHED:
    case CAVE_EVENT_PLAYER_REVIVED:
      burst (self, &sparks, 16, place, still);
      break;

    default:
      break;
    }
}

void
cave_effects_add_trail (CaveEffects *self, CaveVec position)
{
  burst (self, cave_floor_is_side_on (self->physics.floor) ? &dust : &puffs, 1,
         cave_below (position, 0.2), cave_vec (0, 0));
}

static void
move_particle (Particle *particle, double seconds)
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
drop_particle (const CaveEffects *self, Particle *particle, double seconds)
{
  CaveBlocked blocked;

  particle->velocity.y += GRAVITY * seconds - particle->rise;
  particle->rise = 0;
  blocked = cave_physics_move (&self->physics, CRUMB_HALF, &particle->position,
                               cave_vec_scale (particle->velocity, seconds), FALSE);

  if (blocked.x)
    particle->velocity.x *= -0.4;

  if (blocked.y)
    particle->velocity = cave_vec (particle->velocity.x * 0.5, particle->velocity.y * -0.35);
}

static void
drop_corpse (const CaveEffects *self, Mark *corpse, double seconds)
{
  corpse->fall_speed += self->physics.floor->gravity * seconds;

  if (cave_physics_move (&self->physics, cave_enemy_kind_wall_radius (corpse->kind),
                         &corpse->position, cave_vec (0, corpse->fall_speed * seconds), FALSE)
        .y)
    corpse->fall_speed = 0;

  if (cave_physics_is_deadly (&self->physics, corpse->position))
    corpse->life = 0;
}

void
cave_effects_advance (CaveEffects *self, double seconds)
{
  gboolean is_side_on = cave_floor_is_side_on (self->physics.floor);

  self->since_landing += seconds;

  for (int i = self->n_particles - 1; i >= 0; i--)
    {
      Particle *particle = &self->particles[i];

      particle->age += seconds;

      if (is_side_on && particle->burst->falls)
        drop_particle (self, particle, seconds);
      else
        move_particle (particle, seconds);

      if (particle->age >= particle->life)
        *particle = self->particles[--self->n_particles];
    }

  for (int i = self->n_marks - 1; i >= 0; i--)
    {
      self->marks[i].age += seconds;

      if (is_side_on && self->marks[i].kind != NULL)
        drop_corpse (self, &self->marks[i], seconds);

      if (self->marks[i].age >= self->marks[i].life)
        self->marks[i] = self->marks[--self->n_marks];
    }

  self->shake_left = MAX (self->shake_left - seconds, 0);
}

CaveVec
cave_effects_shake (const CaveEffects *self)
{
  if (self->shake_left == 0)
    return cave_vec (0, 0);

  return cave_vec_scale (cave_vec (sin (self->shake_left * 83), cos (self->shake_left * 67)),
                         self->shake_strength * self->shake_left / self->shake_duration);
}

double
cave_effects_since_landing (const CaveEffects *self)
{
  return self->since_landing;
}

int
cave_effects_count_particles (const CaveEffects *self)
{
  return self->n_particles;
}

void
cave_effects_draw_ground (const CaveEffects *self, CaveStage *stage)
{
  for (int i = 0; i < self->n_marks; i++)
    {
      const Mark *mark = &self->marks[i];
      CaveFigure figure;
      /* The fallen dim quickly, so that nobody takes them for the living. */
      double alpha = CLAMP (1.4 - mark->age, 0.45, 1) * MIN (mark->life - mark->age, 1);

      if (mark->kind == NULL)
        continue;

      figure = cave_enemy_figure (mark->kind, CAVE_MOTION_DEATH, (int) (mark->age * FALL_RATE),
                                  mark->faces_left);
      cave_draw_creature (stage, &figure,
                          cave_figure_place (stage, &figure, mark->position,
                                             cave_enemy_kind_wall_radius (mark->kind)),
                          alpha);
    }
}

void
cave_effects_draw_air (const CaveEffects *self, CaveStage *stage)
{
  for (int i = 0; i < self->n_particles; i++)
    {
      const Particle *particle = &self->particles[i];
      const Burst *kind = particle->burst;
      int frame = (int) (particle->age / particle->life * CAVE_FRAMES_IN_ROW);

      cave_stage_put (stage,
                      &(CaveSprite){ "particles", kind->name, kind->falls ? particle->frame : frame,
                                     .grow = kind->falls && frame == 3 ? -6 : kind->grow },
                      cave_vec (particle->position.x, particle->position.y - particle->height), 1);
    }

  for (int i = 0; i < self->n_marks; i++)
    {
      const Mark *mark = &self->marks[i];
      double left = 1 - mark->age / mark->life;
      CaveVec place = { mark->position.x, mark->position.y - 1.5 + 0.7 * left * left };
      char text[32];

      if (mark->kind != NULL)
        continue;

      g_snprintf (text, sizeof text, "%s%.0f", mark->sign, mark->amount);
      cave_stage_write (stage, text, mark->colour, place, MIN (3 * left, 1));
    }
}
