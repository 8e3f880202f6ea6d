#include "sim/search/state-filter.h"

#define SPEED_BANDS 3
#define FAST 7
/* Range is measured to a level this far under the square. */
#define REFERENCE_DROP 2
/* Added to every promise, so that a cleared one is beaten by any. */
#define BIAS 8
#define LEAST_GAIN 0.01

enum
{
  LEFT,
  RIGHT,
  UP,
  N_PROMISES
};

/* The best so far with each set of means, or with more. */
typedef struct
{
  float best[CAVE_N_MEANS][N_PROMISES];
} Square;

struct _CaveStateFilter
{
  const CavePlatforming *platforming;
  CaveMesh mesh;
  guint *numbers; /* From 1, of each square that has been visited. */
  GArray *squares;
};

CaveStateFilter *
cave_state_filter_new (const CavePlatforming *platforming, CaveMesh mesh)
{
  CaveStateFilter *self = g_new (CaveStateFilter, 1);
  gsize in_tile =
    (gsize) mesh.squares * (gsize) mesh.squares * (mesh.sorts_by_speed ? SPEED_BANDS : 1);

  *self =
    (CaveStateFilter){ platforming, mesh,
                       g_new0 (guint, cave_grid_count (platforming->physics.terrain) * in_tile),
                       g_array_new (FALSE, TRUE, sizeof (Square)) };
  return self;
}

void
cave_state_filter_free (CaveStateFilter *self)
{
  g_array_unref (self->squares);
  g_free (self->numbers);
  g_free (self);
}

static Square *
get_square (CaveStateFilter *self, CaveCell place, double speed)
{
  int index = place.y * self->platforming->physics.terrain->width * self->mesh.squares + place.x;

  if (self->mesh.sorts_by_speed)
    index = index * SPEED_BANDS + (speed < -FAST) + (speed < 0);

  if (self->numbers[index] == 0)
    self->numbers[index] = g_array_set_size (self->squares, self->squares->len + 1)->len;

  return &g_array_index (self->squares, Square, self->numbers[index] - 1);
}

static gboolean
sift (CaveStateFilter *self, const CaveBody *player, double tolerance, gboolean remembers)
{
  CaveCell place = cave_cell_at (cave_vec_scale (player->position, self->mesh.squares));
  CaveVec corner = cave_vec_scale (cave_vec (place.x, place.y), 1.0 / self->mesh.squares);
  CaveVec offset = cave_vec_sub (player->position, corner);
  CaveProspects prospects =
    cave_prospects_of (self->platforming, player, corner.y + REFERENCE_DROP);
  float promises[N_PROMISES] = {
    [LEFT] = (float) (BIAS + prospects.left - offset.x),
    [RIGHT] = (float) (BIAS + prospects.right + offset.x),
    [UP] = (float) (BIAS + prospects.rise - offset.y),
  };
  Square *square = get_square (self, place, player->velocity.y);
  guint means = cave_means_of (player);
  gboolean is_better = FALSE;

  for (int i = 0; i < N_PROMISES; i++)
    is_better |= promises[i] > square->best[means][i] + tolerance;

  for (guint fewer = 0; remembers && is_better && fewer <= means; fewer++)
    for (int i = 0; (fewer & ~means) == 0 && i < N_PROMISES; i++)
      square->best[fewer][i] = MAX (square->best[fewer][i], promises[i]);

  return is_better;
}

gboolean
cave_state_filter_pass (CaveStateFilter *self, const CaveBody *player, gboolean carries_on)
{
  return sift (self, player, carries_on ? LEAST_GAIN : self->mesh.tolerance, TRUE);
}

gboolean
cave_state_filter_would_pass (CaveStateFilter *self, const CaveBody *player)
{
  return sift (self, player, self->mesh.tolerance, FALSE);
}
