#include "render/world/boss-renderer.h"

#include "render/art/art.h"
#include "render/painter/elite-marks.h"
#include "render/painter/strokes.h"

#define ROUSED 0xff8a2e
#define ENRAGED 0xff2e4a
#define AURA_FLAMES 6
#define POSING_RINGS 3

gboolean
cave_creature_pose_enrage (CaveCreaturePose *self)
{
  char name[2 * CAVE_LONGEST_NAME];

  g_snprintf (name, sizeof name, "%s-enraged", self->sprite.name);
  if (self->sprite.skin.png != 0 || !cave_art_exists (self->sprite.folder, name))
    return FALSE;

  self->sprite.name = g_intern_string (name);
  return TRUE;
}

/* A file may list them in any order. */
static gboolean
is_in_last_phase (const CaveEnemy *boss)
{
  const CavePhase **phases = (const CavePhase **) boss->kind->phases->pdata;

  for (guint i = 0; i < boss->kind->phases->len; i++)
    if (phases[i]->below < phases[boss->phase - 1]->below)
      return FALSE;

  return TRUE;
}

/* Crescents wheel round it. Unlike a warning's circle, it has no edge and never fills. */
static void
draw_aura (CavePainter *painter, CaveVec middle, double radius, CaveColour colour, double speed)
{
  double turn = painter->comfort.reduced_motion ? 0 : speed * painter->time;

  for (int i = 0; i < AURA_FLAMES; i++)
    {
      CaveVec facing =
        cave_vec_turn (cave_vec (1, 0), (i % 2 ? turn : -turn) + 360.0 * i / AURA_FLAMES);

      cave_put_ring (painter,
                     (CaveRing){ middle, radius * (2 + 0.3 * (i % 2)), 0.22 * radius, facing, 70 },
                     colour, 0.75);
    }
}

/* Rings close in on it while it gathers itself, and cannot be hurt. */
static void
draw_gathering (CavePainter *painter, CaveVec middle, double radius)
{
  double flow = painter->comfort.reduced_motion ? 0.5 : fmod (2 * painter->time, 1);

  for (int i = 0; i < POSING_RINGS; i++)
    {
      double share = (i + flow) / POSING_RINGS;

      cave_put_ring (painter,
                     (CaveRing){ middle, radius * (4.6 - 2.7 * share), 0.05 + 0.1 * share },
                     0xb44cf0, 0.8 * share);
    }
}

void
cave_draw_under_boss (CavePainter *painter, const CaveEnemy *boss, CaveCreaturePose *pose,
                      CaveVec position)
{
  CaveVec middle = cave_creature_middle (pose, position);
  gboolean is_last = boss->phase > 0 && is_in_last_phase (boss);

  if (boss->act == CAVE_ACT_POSING)
    draw_gathering (painter, middle, boss->kind->radius);
  if (boss->phase == 0)
    return;

  draw_aura (painter, middle, boss->kind->radius, is_last ? ENRAGED : ROUSED, is_last ? 220 : 90);
  if (!(is_last && cave_creature_pose_enrage (pose)) && pose->sprite.outline == 0)
    pose->sprite.outline = is_last ? ENRAGED : ROUSED;
}
