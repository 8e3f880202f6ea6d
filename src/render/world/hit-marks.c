#include "render/world/hit-marks.h"

#define FALL_RATE 10 /* Frames a second of a death. */
#define CORPSE_LIFE 5.0
#define NUMBER_LIFE 0.8
/* Damage that lands this soon after a number, and this near it, is added to it. */
#define SAME_BLOW_TIME 0.2
#define SAME_BLOW_DISTANCE 0.7
/* Of one colour. More could not be read, and would hide the fight. */
#define MOST_NUMBERS 7

static void
add_mark (CaveHitMarks *self, const CaveHitMark *mark)
{
  if (self->count < CAVE_MOST_HIT_MARKS)
    self->at[self->count++] = *mark;
}

void
cave_hit_marks_add_number (CaveHitMarks *self, CaveRandom *random, const CaveEvent *event,
                           const char *sign, CaveColour colour)
{
  CaveHitMark mark = { .position = event->position,
                       .life = NUMBER_LIFE,
                       .colour = colour,
                       .sign = sign,
                       .amount = event->amount };
  int alike = 0;

  for (CaveHitMark *other = self->at; other < self->at + self->count; other++)
    if (other->colour == colour && other->age < SAME_BLOW_TIME &&
        cave_vec_within (other->position, event->position, SAME_BLOW_DISTANCE))
      {
        other->amount += event->amount;
        return;
      }

  for (int i = 0; i < self->count; i++)
    alike += self->at[i].colour == colour;
  if (alike >= MOST_NUMBERS)
    return;

  mark.position.x += cave_random_range (random, -0.25, 0.25);
  add_mark (self, &mark);
}

void
cave_hit_marks_add_corpse (CaveHitMarks *self, const CaveEvent *death, double age)
{
  add_mark (
    self, &(CaveHitMark){ death->kind, death->direction.x < 0, death->position, age, CORPSE_LIFE });
}

static void
drop_corpse (const CavePhysics *physics, CaveHitMark *corpse, double seconds)
{
  corpse->fall_speed += physics->floor->gravity * seconds;

  if (cave_physics_move (physics, cave_enemy_kind_wall_radius (corpse->kind), &corpse->position,
                         cave_vec (0, corpse->fall_speed * seconds), FALSE)
        .y)
    corpse->fall_speed = 0;

  if (cave_physics_is_deadly (physics, corpse->position))
    corpse->life = 0;
}

void
cave_hit_marks_advance (CaveHitMarks *self, const CavePhysics *physics, double seconds)
{
  for (int i = self->count - 1; i >= 0; i--)
    {
      CaveHitMark *mark = &self->at[i];

      mark->age += seconds;

      if (mark->kind != NULL && cave_floor_is_side_on (physics->floor))
        drop_corpse (physics, mark, seconds);

      if (mark->age >= mark->life)
        *mark = self->at[--self->count];
    }
}

static void
draw_corpse (CavePainter *painter, const CaveHitMark *corpse)
{
  CaveCreaturePose pose = cave_enemy_pose (corpse->kind, CAVE_MOTION_DEATH,
                                           (int) (corpse->age * FALL_RATE), corpse->faces_left);
  CaveVec place = cave_creature_pose_place (painter, &pose, corpse->position,
                                            cave_enemy_kind_wall_radius (corpse->kind));

  /* The fallen dim quickly, so that nobody takes them for the living. */
  cave_draw_creature (painter, &pose, place,
                      CLAMP (1.4 - corpse->age, 0.45, 1) * MIN (corpse->life - corpse->age, 1));
}

void
cave_hit_marks_draw_corpses (const CaveHitMarks *self, CavePainter *painter)
{
  for (int i = 0; i < self->count; i++)
    if (self->at[i].kind != NULL)
      draw_corpse (painter, &self->at[i]);
}

static void
draw_number (CavePainter *painter, const CaveHitMark *number)
{
  double left = 1 - number->age / number->life;
  CaveVec place = { number->position.x, number->position.y - 1.5 + 0.7 * left * left };
  char text[32];

  g_snprintf (text, sizeof text, "%s%.0f", number->sign, number->amount);
  cave_painter_write (painter, text, number->colour, place, MIN (3 * left, 1));
}

void
cave_hit_marks_draw_numbers (const CaveHitMarks *self, CavePainter *painter)
{
  for (int i = 0; i < self->count; i++)
    if (self->at[i].kind == NULL)
      draw_number (painter, &self->at[i]);
}
