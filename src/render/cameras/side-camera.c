#include "render/cameras/side-camera.h"

/* In tiles. */
#define LEAD 3.2
#define LIFT 1.7
#define RISE_UNFOLLOWED 2.6
#define LOOK_DOWN 4 /* In the fastest fall, and from a crouch. */

/* The share of the way that is left to go shrinks by e this many times a second. */
#define LEAD_RATE 1.6
#define ACROSS_RATE 9
#define DOWN_RATE 5.5

static double
ease (double now, double wanted, double rate, double seconds)
{
  return wanted + (now - wanted) * exp (-rate * seconds);
}

static double
lead_of (const CaveBody *body)
{
  return body->stance.faces_left ? -LEAD : LEAD;
}

CaveSideCamera
cave_side_camera_new (const CaveBody *body)
{
  return (CaveSideCamera){ cave_vec_add (body->position, cave_vec (lead_of (body), -LIFT)),
                           lead_of (body), body->position.y };
}

void
cave_side_camera_advance (CaveSideCamera *self, const CaveWorld *world, const CavePlayer *player,
                          CaveVec position, double seconds)
{
  const CaveStance *stance = &player->body.stance;
  double plunge = stance->is_crouching ? 0.6 : 0;

  if (!cave_player_is_up (world, player))
    return;

  /* Wall jumps turn the player round all the time, and the camera should not swing with them. */
  if (stance->wall == 0 && fabs (player->body.velocity.x) > 1)
    self->lead = ease (self->lead, lead_of (&player->body), LEAD_RATE, seconds);
  else if (stance->is_clinging)
    self->lead = ease (self->lead, 0, LEAD_RATE, seconds);

  if (position.y > self->level)
    plunge = MAX (player->body.velocity.y / world->catalogue->rules->side->fastest_fall, plunge);

  self->level = stance->is_grounded || stance->is_clinging
                  ? position.y
                  : CLAMP (self->level, position.y, position.y + RISE_UNFOLLOWED);
  self->focus.x = ease (self->focus.x, position.x + self->lead, ACROSS_RATE, seconds);
  self->focus.y = ease (self->focus.y, self->level - LIFT + LOOK_DOWN * plunge, DOWN_RATE, seconds);
}
