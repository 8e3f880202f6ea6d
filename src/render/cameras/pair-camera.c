#include "render/cameras/pair-camera.h"

#include "sim/pair.h"

/* In tiles, between a player and the edge of the clear: the least; what it zooms out to keep; and
 * what there must be before it zooms in again. The gap between the last two stops it pumping. */
#define LEAST_MARGIN 1.0
#define MARGIN_TO_KEEP 2.5
#define MARGIN_TO_CLOSE_IN 3.75
/* Round a leader whose partner is far out of the picture. */
#define LEADER_MARGIN 7.0
#define BOUNDS_MARGIN 0.5

/* In seconds. */
#define WAIT_TO_CLOSE_IN 1.2
#define WAIT_FOR_NEW_LEADER 0.8
/* The way that is left to go shrinks by e this many times a second. */
#define RATE 9
#define RATE_OVER_JUMPS 7
#define FASTEST_PUSH 45 /* In tiles a second. */

static int
fit (CaveArea clear, CaveVec size, double margin)
{
  return MAX ((int) MIN (clear.width / (fabs (size.x) + 2 * margin),
                         clear.height / (fabs (size.y) + 2 * margin)),
              1);
}

void
cave_pair_camera_choose_sizes (CavePairCamera *self, const CaveWorld *world, CaveArea clear,
                               int closest)
{
  int widest = MIN (fit (clear, cave_pair_span (world), LEAST_MARGIN), closest);

  self->tiles[0] = closest;
  self->tiles[1] = (int) sqrt (closest * widest);
  self->tiles[2] = widest;
}

/* A float from far away is not followed: the camera waits where it will land. */
static CaveVec
locate (const CavePairCamera *self, const CaveWorld *world, const CavePairView *view, int index)
{
  const CavePlayer *player = &world->players.at[index];

  return cave_player_is_floating (player) &&
             fit (view->clear, cave_vec_sub (player->pair.float_from, player->body.position),
                  MARGIN_TO_CLOSE_IN) < self->tiles[CAVE_PAIR_ZOOMS - 1]
           ? player->body.position
           : view->players[index];
}

static int
pick_zoom (const CavePairCamera *self, int fitting)
{
  int zoom = 0;

  while (zoom + 1 < CAVE_PAIR_ZOOMS && self->tiles[zoom] > fitting)
    zoom++;

  return zoom;
}

int
cave_pair_camera_zoom (CavePairCamera *self, const CaveWorld *world, const CavePairView *view,
                       CaveArea room, double seconds)
{
  CaveVec gap = cave_vec_sub (locate (self, world, view, 0), locate (self, world, view, 1));
  /* A room alone is no reason for the widest. */
  int for_room =
    MIN (pick_zoom (self, fit (view->clear, cave_vec (room.width, room.height), 0)), 1);
  int needed = MAX (pick_zoom (self, fit (view->clear, gap, MARGIN_TO_KEEP)), for_room);
  int roomy = MAX (pick_zoom (self, fit (view->clear, gap, MARGIN_TO_CLOSE_IN)), for_room);

  self->roomy_for = roomy < self->zoom ? self->roomy_for + seconds : 0;
  if (needed > self->zoom || isinf (seconds))
    self->zoom = needed;
  else if (self->roomy_for >= WAIT_TO_CLOSE_IN)
    self->zoom = roomy;

  if (self->zoom <= roomy)
    self->roomy_for = 0;

  return self->tiles[self->zoom];
}

/* These work along one axis, of which `half` shows each way. */
static double
keep_within (double wanted, int start, int length, double half)
{
  double middle = start + length / 2.0, leeway = MAX (length / 2.0 + BOUNDS_MARGIN - half, 0);

  return CLAMP (wanted, middle - leeway, middle + leeway);
}

/* As they part by more than fits, the leader is given more room, a little at a time. */
static double
keep_in_view (double wanted, double leader, double other, double half, double margin)
{
  double spare = half - fabs (leader - other) / 2;
  double reach = half - MIN (spare >= LEAST_MARGIN ? MIN (margin, spare)
                                                   : MIN (2 * LEAST_MARGIN - spare, LEADER_MARGIN),
                             half);

  wanted = CLAMP (wanted, other - reach, other + reach);
  return CLAMP (wanted, leader - reach, leader + reach);
}

static CaveVec
keep_both_in_view (CaveVec wanted, CaveVec leader, CaveVec other, CaveVec half, double margin)
{
  return cave_vec (keep_in_view (wanted.x, leader.x, other.x, half.x, margin),
                   keep_in_view (wanted.y, leader.y, other.y, half.y, margin));
}

/* Two who walk apart lead by turns, and the camera must not swing between them. */
static void
heed_leader (CavePairCamera *self, const CaveWorld *world, const CavePairView *view, double seconds)
{
  int leader = cave_world_leader (world)->index;
  CaveVec gap = cave_vec_sub (view->players[0], view->players[1]);
  gboolean both_fit = fit (view->clear, gap, MARGIN_TO_KEEP) >= self->tiles[CAVE_PAIR_ZOOMS - 1];

  self->misled_for = leader != self->followed && !both_fit ? self->misled_for + seconds : 0;
  if (self->misled_for >= WAIT_FOR_NEW_LEADER)
    {
      self->followed = leader;
      self->misled_for = 0;
    }
}

static CaveVec
ease (CaveVec now, CaveVec wanted, double rate_down, double seconds)
{
  return cave_vec (wanted.x + (now.x - wanted.x) * exp (-RATE * seconds),
                   wanted.y + (now.y - wanted.y) * exp (-rate_down * seconds));
}

void
cave_pair_camera_move (CavePairCamera *self, const CaveWorld *world, const CavePairView *view,
                       CaveArea bounds, double tile, double seconds)
{
  CaveVec half = cave_vec_scale (cave_vec (view->clear.width, view->clear.height), 0.5 / tile);
  double rate_down = cave_floor_is_side_on (world->floor) ? RATE_OVER_JUMPS : RATE;
  CaveVec leader, other, wanted, push;

  heed_leader (self, world, view, seconds);
  leader = locate (self, world, view, self->followed);
  other = locate (self, world, view, 1 - self->followed);

  wanted = cave_vec_mix (leader, other, 0.5);
  wanted = cave_vec (keep_within (wanted.x, bounds.x, bounds.width, half.x),
                     keep_within (wanted.y, bounds.y, bounds.height, half.y));
  wanted = keep_both_in_view (wanted, leader, other, half, 1.5 * LEAST_MARGIN);
  self->guide = ease (self->guide, wanted, rate_down, seconds);
  self->focus = ease (self->focus, self->guide, rate_down, seconds);

  /* Easing alone would lose one who dashes or falls. */
  wanted = keep_both_in_view (self->focus, leader, other, half, LEAST_MARGIN);
  push = cave_vec_limit (cave_vec_sub (wanted, self->focus), FASTEST_PUSH * MIN (seconds, 1));
  self->focus = cave_vec_add (self->focus, push);
  self->guide = cave_vec_add (self->guide, push);
}
