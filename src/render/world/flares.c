#include "render/world/flares.h"

#include "render/art/palette.h"
#include "render/painter/harm-marks.h"
#include "render/painter/strokes.h"

#define BLAST_ART_RADIUS 0.95
/* Past this a blast's cloud grows no more, and its ring alone shows its reach. */
#define LARGEST_CLOUD 2.8
#define FIREBALL_CORE 0xffa070
#define BOLT_STEP 0.45
#define MOST_BOLT_STEPS 12

static const double lives[CAVE_N_FLARE_KINDS] = {
  [CAVE_FLARE_BLAST] = 0.32, [CAVE_FLARE_FIREBALL] = 0.3, [CAVE_FLARE_WAVE] = 0.35,
  [CAVE_FLARE_BOLT] = 0.18,  [CAVE_FLARE_EMBLEM] = 0.9,
};

static gboolean
repeats (const CaveFlare *flare, const CaveFlare *other)
{
  if (flare->kind == CAVE_FLARE_EMBLEM)
    return flare->look == other->look || other->age < 0.3;

  return other->age < lives[other->kind] / 3 && flare->radius <= other->radius &&
         flare->colour == other->colour && cave_vec_within (flare->reach, other->reach, 0.3) &&
         cave_vec_within (flare->position, other->position, 0.3 + flare->radius / 3);
}

gboolean
cave_flares_add (CaveFlares *self, CaveFlare flare)
{
  int alike = 0;

  for (const CaveFlare *other = self->at; other < self->at + self->count; other++)
    if (other->kind == flare.kind &&
        (++alike == CAVE_MOST_FLARES_OF_A_KIND || repeats (&flare, other)))
      return FALSE;

  self->at[self->count++] = flare;
  return TRUE;
}

void
cave_flares_advance (CaveFlares *self, double seconds)
{
  int kept = 0;

  for (int i = 0; i < self->count; i++)
    {
      self->at[i].age += seconds;
      if (self->at[i].age < lives[self->at[i].kind])
        self->at[kept++] = self->at[i];
    }

  self->count = kept;
}

/* The more there are, the fainter each is. */
static double
opacity_of (const CaveFlares *self, const CavePainter *painter)
{
  return sqrt (4.0 / MAX (self->count, 4)) * (painter->comfort.fewer_flashes ? 0.5 : 1);
}

static void
draw_wave (CavePainter *painter, const CaveFlare *wave, double alpha)
{
  double left = 1 - wave->age / lives[wave->kind];
  CaveRing ring = { wave->position, wave->radius * (1 - 0.7 * left * left * left),
                    MIN (0.2 * wave->radius, 0.5) * (0.3 + 0.7 * left) };

  cave_put_ring (painter, ring, wave->colour, 0.4 * left * alpha);
  ring.thickness /= 3;
  cave_put_ring (painter, ring, wave->colour, MIN (2 * left, 0.9) * alpha);
}

/* With fewer flashes it skips its first frame, which is bright and solid. */
static void
draw_blast (CavePainter *painter, const CaveFlare *blast, double alpha)
{
  int frame = (int) (blast->age / lives[blast->kind] * CAVE_FRAMES_IN_ROW);
  CaveSprite cloud = { "things", "blast", MAX (frame, painter->comfort.fewer_flashes ? 1 : 0) };

  cloud = cave_sprite_scaled (cloud, MIN (blast->radius, LARGEST_CLOUD) / BLAST_ART_RADIUS);
  cave_painter_put (painter, &cloud, blast->position, 0.85 * alpha);
  draw_wave (painter, blast, alpha);
}

/* It burns out from the middle. */
static void
draw_fireball (CavePainter *painter, const CaveFlare *fireball, double alpha)
{
  double left = 1 - fireball->age / lives[fireball->kind];
  double radius = fireball->radius * (1 - 0.3 * left * left);

  cave_put_ring (painter, (CaveRing){ fireball->position, radius, radius * left }, fireball->colour,
                 0.85 * alpha);
  cave_put_ring (painter,
                 (CaveRing){ fireball->position, 0.8 * radius, 0.8 * radius * left * left },
                 FIREBALL_CORE, 0.9 * alpha);
}

/* A string of cheese, which zigzags between its ends and thins away. */
static void
draw_bolt (CavePainter *painter, const CaveFlare *bolt, double alpha)
{
  double left = 1 - bolt->age / lives[bolt->kind];
  int steps = CLAMP ((int) (cave_vec_length (bolt->reach) / BOLT_STEP), 2, MOST_BOLT_STEPS);
  CaveVec across = cave_vec_unit (cave_vec (-bolt->reach.y, bolt->reach.x));

  for (int is_core = FALSE; is_core <= TRUE; is_core++)
    {
      CaveVec from = bolt->position;

      for (int i = 1; i <= steps; i++)
        {
          double swerve = (i % 2 - 0.5) * (0.28 + 0.14 * sin (i * 5 + bolt->position.x * 9));
          CaveVec to = cave_vec_along (bolt->position, bolt->reach, (double) i / steps);

          to = cave_vec_along (to, across, i < steps ? swerve : 0);
          cave_put_line (painter, from, to, (is_core ? 0.03 : 0.075) * (0.4 + 0.6 * left),
                         is_core ? CAVE_COLOUR_PAPER : bolt->colour, alpha);
          from = to;
        }
    }
}

static void
draw_emblem (CavePainter *painter, const CaveFlare *emblem)
{
  double left = 1 - emblem->age / lives[emblem->kind];

  cave_painter_put (painter,
                    &(CaveSprite){ "items", emblem->look, .grow = -3, .skin = emblem->skin },
                    cave_below (emblem->position, -1.6 + 0.6 * left * left), MIN (3 * left, 0.9));
}

void
cave_flares_draw_ground (const CaveFlares *self, CavePainter *painter)
{
  for (const CaveFlare *flare = self->at; flare < self->at + self->count; flare++)
    {
      /* A hostile blast ends where its warning did. */
      g_autoptr (GArray) reached =
        flare->colour == CAVE_COLOUR_THREAT
          ? cave_list_reached_tiles (painter->ground, flare->position, flare->radius)
          : NULL;

      painter->stencil = reached;
      if (flare->kind == CAVE_FLARE_BLAST)
        draw_blast (painter, flare, opacity_of (self, painter));
      else if (flare->kind == CAVE_FLARE_FIREBALL)
        draw_fireball (painter, flare, opacity_of (self, painter));
      else if (flare->kind == CAVE_FLARE_WAVE)
        draw_wave (painter, flare, opacity_of (self, painter));

      painter->stencil = NULL;
    }
}

void
cave_flares_draw_air (const CaveFlares *self, CavePainter *painter)
{
  for (const CaveFlare *flare = self->at; flare < self->at + self->count; flare++)
    if (flare->kind == CAVE_FLARE_BOLT)
      draw_bolt (painter, flare, opacity_of (self, painter));
    else if (flare->kind == CAVE_FLARE_EMBLEM)
      draw_emblem (painter, flare);
}
