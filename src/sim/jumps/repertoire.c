#include "sim/jumps/repertoire.h"

#include "sim/jumps/window.h"

#define RUN_UP 4 /* In tiles. */
#define MOST_TAKE_OFFS 7
#define KICK_TICKS 4
/* A jump between things that move begins so many ticks before they are nearest. */
#define LEAD_TICKS 60
#define MOMENTS_IN_A_LAP 64

/* The presses of each kind of jump, the plainest first: J for Jump, and D for Dash. */
static const char *const kinds[] = { "", "J", "JJ", "JD", "D", "JJD", "JDJ" };

/* When to try the first press: in ticks from coming to the place of take-off, or to the top of a
 * throw. */
static const int first_times[] = { 0, 8, -14 };
/* And each later one: in times that a jump takes to rise. */
static const double later_times[] = { 1.1, 1.9, 0.6 };

typedef struct
{
  double x;
  int way;      /* In which it runs up: −1 or 1; or 0 from a stand. */
  double throw; /* The speed of the spring that is there; or 0. */
} TakeOff;

/* Beside each end of a target that is higher, and off each edge for one that is not. */
static int
list_take_offs (CaveArea from, CaveArea to, TakeOff *take_offs)
{
  double left = from.x, right = from.x + from.width;
  double to_left = to.x, to_right = to.x + to.width;
  gboolean is_higher = to.y < from.y;
  int count = 0;

  if (is_higher ? left < to_left : to_right >= right)
    take_offs[count++] = (TakeOff){ is_higher ? MIN (right, to_left - 1) : right, 1 };
  if (is_higher ? right > to_right : to_left <= left)
    take_offs[count++] = (TakeOff){ is_higher ? MAX (left, to_right + 1) : left, -1 };
  if (to_left < right && to_right > left)
    take_offs[count++] = (TakeOff){ (MAX (left, to_left) + MIN (right, to_right)) / 2, 0 };

  return count;
}

/* On to each spring, from both sides. */
static int
add_springs (const CaveFooting *from, const CavePhysics *physics, TakeOff *take_offs, int count)
{
  for (const CaveToy *spring = cave_footing_next_spring (from, physics, NULL);
       spring != NULL && count + 2 <= MOST_TAKE_OFFS;
       spring = cave_footing_next_spring (from, physics, spring))
    for (int way = -1; way <= 1; way += 2)
      take_offs[count++] = (TakeOff){ spring->object->cell.x + 0.5, way, spring->object->speed };

  return count;
}

/* In ticks from now, and no fewer than a jump needs before it. */
static int
find_nearest_moment (const CaveFooting *from, const CaveFooting *to, const CavePhysics *physics)
{
  int lap = MAX (cave_footing_count_lap (from, physics), cave_footing_count_lap (to, physics));
  int nearest = LEAD_TICKS, least = G_MAXINT;

  for (int ahead = LEAD_TICKS; ahead < LEAD_TICKS + lap; ahead += lap / MOMENTS_IN_A_LAP + 1)
    {
      int gap = cave_measure_gap (cave_footing_find_tiles (from, physics, ahead),
                                  cave_footing_find_tiles (to, physics, ahead));

      nearest = gap < least ? ahead : nearest;
      least = MIN (least, gap);
    }

  return nearest;
}

/* Without presses. From a stand over its target, it drops. */
static CaveJumpPlan
begin_jump (const CaveFooting *from, const CaveFooting *to, const CaveJumpLab *lab,
            TakeOff take_off, int ahead)
{
  const CavePhysics *physics = &lab->platforming.physics;
  CaveVec left, right;
  CaveJumpPlan jump = { *from, *to, .start.foresight.ticks = ahead };
  gboolean drops = take_off.way == 0 && cave_footing_find_tiles (to, physics, ahead).y >
                                          cave_footing_find_tiles (from, physics, ahead).y;

  cave_footing_find_ends (from, physics, ahead, &left, &right);
  jump.start.position =
    cave_vec (CLAMP (take_off.x - take_off.way * RUN_UP, left.x, right.x), left.y);
  jump.start.stance = (CaveStance){ .is_grounded = TRUE,
                                    .has_air_jump = TRUE,
                                    .grace_left = lab->platforming.grace_time };
  jump.first_turn =
    (CavePress){ CAVE_PRESS_STEER, .move = cave_stick (cave_vec (take_off.way, drops)) };
  return jump;
}

/* Tries each mix of times until one gets there. */
static gboolean
find_times (CaveJumpPlan *jump, CaveJumpLab *lab, const char *kind, TakeOff take_off,
            gboolean kicks)
{
  const CavePhysics *physics = &lab->platforming.physics;
  double rise = physics->rules->jump_speed / physics->floor->gravity * CAVE_TICK_RATE;
  double run_up = take_off.way * (take_off.x - jump->start.position.x) / lab->platforming.speed +
                  take_off.throw / physics->floor->gravity;
  int count = (int) strlen (kind), mixes = 1;

  for (int i = 0; i < count; i++)
    mixes *= G_N_ELEMENTS (later_times);

  for (int mix = 0; mix < mixes; mix++)
    {
      jump->n_presses = 0;
      for (int i = 0, rest = mix; i < count; i++, rest /= G_N_ELEMENTS (later_times))
        {
          guint choice = rest % G_N_ELEMENTS (later_times);
          double after =
            i == 0 ? run_up * CAVE_TICK_RATE + first_times[choice] : rise * later_times[choice];

          cave_jump_add (jump, (CavePress){ kind[i] == 'J' ? CAVE_PRESS_JUMP : CAVE_PRESS_DASH,
                                            (int) MAX (after, 0) });
        }

      if (kicks)
        cave_jump_add (jump, (CavePress){ CAVE_PRESS_KICK, KICK_TICKS });
      if (cave_jump_fly (jump, lab, NULL))
        return TRUE;
    }

  return FALSE;
}

static gboolean
has_wall_under_end (const CaveFooting *footing, const CaveGrid *terrain, int way)
{
  CaveArea tiles = footing->tiles;

  return way != 0 && footing->toy == NULL &&
         cave_grid_is (terrain,
                       cave_cell (way > 0 ? tiles.x : tiles.x + tiles.width - 1, tiles.y + 1),
                       CAVE_TILES_SOLID);
}

gboolean
cave_find_usual_jump (const CaveFooting *from, const CaveFooting *to, CaveJumpLab *lab,
                      gboolean is_thorough, CaveJumpPlan *best)
{
  const CavePhysics *physics = &lab->platforming.physics;
  int nearest = find_nearest_moment (from, to, physics);
  TakeOff take_offs[MOST_TAKE_OFFS];
  int n_take_offs =
    add_springs (from, physics, take_offs,
                 list_take_offs (cave_footing_find_tiles (from, physics, nearest),
                                 cave_footing_find_tiles (to, physics, nearest), take_offs));

  best->window = 0;
  for (guint kind = 0; kind < G_N_ELEMENTS (kinds); kind++)
    for (int i = 0; i < 2 * n_take_offs && best->window < lab->widest; i++)
      {
        TakeOff take_off = take_offs[i / 2];
        gboolean kicks = i % 2 == 1;
        CaveJumpPlan jump = begin_jump (from, to, lab, take_off, nearest - LEAD_TICKS);

        if ((kicks && !has_wall_under_end (to, physics->terrain, take_off.way)) ||
            !find_times (&jump, lab, kinds[kind], take_off, kicks))
          continue;

        cave_jump_centre (&jump, lab);
        if (is_thorough)
          cave_jump_polish (&jump, lab);
        if (jump.window > best->window)
          *best = jump;
      }

  return best->window > 0;
}
