/* A beam is a shot that flies all its way at once, so it bends, bounces and splits as any does. */

#include "sim/shots/trick-shot.h"

#define MOST_STEPS 160
/* Two steps whose directions agree this well are drawn as one. */
#define STRAIGHT 0.9999

static gboolean
goes_straight_on (const CaveBeamPart *part, const CaveProjectile *body)
{
  CaveVec before = cave_vec_unit (cave_vec_sub (part->to, part->from));

  return cave_vec_dot (before, cave_vec_unit (cave_vec_sub (body->position, part->to))) > STRAIGHT;
}

gboolean
cave_beam_trace (CaveWorld *world, CaveTrickShot *shot)
{
  const CaveProjectile *body = &shot->body;
  CaveBeamPart *part = NULL;
  gboolean goes_on = TRUE;

  for (int i = 0; i < MOST_STEPS && goes_on; i++)
    {
      CaveVec from = body->position;

      goes_on = cave_trick_shot_fly (world, shot);

      if (part != NULL && goes_straight_on (part, body))
        part->to = body->position;
      else if (world->beam_parts.count < world->beam_parts.capacity)
        {
          part = &world->beam_parts.at[world->beam_parts.count++];
          *part = (CaveBeamPart){ from,
                                  body->position,
                                  body->radius,
                                  body->owner,
                                  i == 0,
                                  .burns = shot->effects.burn > 0,
                                  .chills = shot->effects.chill > 0 };
        }
    }

  if (part != NULL)
    part->is_last = TRUE;

  return FALSE;
}
