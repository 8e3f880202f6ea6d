/* An A* search over footings. A jump is measured only when it would be the next to take even if it
 * forgave everything, so most never are. */
#include "sim/jumps/easy-way.h"

#include "base/abandon.h"
#include "base/heap.h"
#include "sim/jumps/repertoire.h"
#include "sim/jumps/route-jumps.h"
#include "sim/jumps/window.h"

/* In tiles: how far it looks for another footing, at the usual gravity. */
#define FURTHEST_ACROSS 14
#define FURTHEST_UP 8
#define FURTHEST_THROW 24
#define FURTHEST_DOWN 16

/* Costs are in tiles. Each tick that a window lacks more than doubles this one. */
#define FOR_A_RISK 8
#define FOR_A_JUMP 2

typedef struct
{
  int before; /* The index of the step that leads to its start; −1 for none. */
  CaveFooting to;
  gint64 cost; /* From the start of the way. It gains the risk once that is measured. */
  const CaveJumpPlan *known; /* NULL for a usual one. */
  CaveJumpPlan *measured;    /* NULL until then. */
} Step;

typedef struct
{
  const GArray *known;
  CaveJumpLab *lab;
  CaveFooting goal;
  GArray *steps;
  CaveHeap heap;
  GHashTable *reached;
} Search;

static Step *
step_at (const Search *self, int index)
{
  return &g_array_index (self->steps, Step, index);
}

static void
clear_step (gpointer step)
{
  g_free (((Step *) step)->measured);
}

/* A tile's key is odd, and so is never a toy's address. */
static gpointer
key_of (const Search *self, const CaveFooting *footing)
{
  return footing->toy != NULL
           ? (gpointer) footing->toy
           : GINT_TO_POINTER (2 * cave_grid_index (self->lab->platforming.physics.terrain,
                                                   cave_area_corner (footing->tiles)) +
                              1);
}

/* All that it ever covers. */
static CaveArea
area_of (const Search *self, const CaveFooting *footing)
{
  return footing->toy != NULL
           ? cave_toys_find (self->lab->platforming.physics.toys, footing->toy)->range
           : footing->tiles;
}

static gint64
measure_gap (const Search *self, const CaveFooting *a, const CaveFooting *b)
{
  return cave_measure_gap (area_of (self, a), area_of (self, b));
}

static void
queue (Search *self, int index)
{
  const Step *step = step_at (self, index);

  cave_heap_push (&self->heap,
                  (CaveLead){ step->cost + measure_gap (self, &step->to, &self->goal), index });
}

/* Two short jumps are tried before one long one. */
static void
offer (Search *self, int before, const CaveFooting *from, const CaveFooting *to,
       const CaveJumpPlan *known)
{
  gint64 gap = measure_gap (self, from, to);
  Step step = { before, *to, FOR_A_JUMP + gap + gap * gap / 4 + (known != NULL), known };

  if (g_hash_table_contains (self->reached, key_of (self, to)))
    return;

  step.cost += before >= 0 ? step_at (self, before)->cost : 0;
  queue (self, (int) g_array_append_val (self->steps, step)->len - 1);
}

static CaveArea
find_range (const Search *self, const CaveFooting *from)
{
  const CavePhysics *physics = &self->lab->platforming.physics;
  double scale = MAX (CAVE_DEFAULT_GRAVITY / physics->floor->gravity, 1);
  gboolean has_spring = cave_footing_next_spring (from, physics, NULL) != NULL;
  int up = (int) (scale * (has_spring ? FURTHEST_THROW : FURTHEST_UP));
  int across = (int) (scale * FURTHEST_ACROSS);
  CaveArea area = area_of (self, from);

  return (CaveArea){ area.x - across, area.y - up, area.width + 2 * across,
                     area.height + up + FURTHEST_DOWN };
}

static void
go_on_from (Search *self, int before, CaveFooting from)
{
  g_autoptr (GArray) near = g_array_new (FALSE, FALSE, sizeof (CaveFooting));
  CaveArea range = find_range (self, &from);

  g_hash_table_add (self->reached, key_of (self, &from));
  for (guint i = 0; i < self->known->len; i++)
    {
      const CaveJumpPlan *jump = &g_array_index (self->known, CaveJumpPlan, i);

      if (!cave_footing_equal (&jump->from, &from))
        continue;

      offer (self, before, &from, &jump->to, jump);
      if (jump->to.is_in_the_air || !cave_areas_meet (range, area_of (self, &jump->to)))
        g_array_append_val (near, jump->to);
    }

  if (self->lab->budget <= 0)
    return;

  cave_list_footings (&self->lab->platforming.physics, range, near);
  self->lab->budget -= range.width * range.height / 8;
  for (guint i = 0; i < near->len; i++)
    offer (self, before, &from, &g_array_index (near, CaveFooting, i), NULL);
}

/* One that cannot be timed counts as the tightest of all. FALSE if there is no such jump. */
static gboolean
measure (Search *self, Step *step)
{
  const CaveFooting *from = step->before >= 0 ? &step_at (self, step->before)->to
                                              : &g_array_index (self->known, CaveJumpPlan, 0).from;
  CaveJumpPlan jump;

  if (step->known != NULL)
    {
      jump = *step->known;
      cave_jump_tidy (&jump, self->lab);
    }
  else if (self->lab->budget <= 0 ||
           !cave_find_usual_jump (from, &step->to, self->lab, FALSE, &jump))
    return FALSE;

  step->measured = g_memdup2 (&jump, sizeof jump);
  step->cost += FOR_A_RISK * (((gint64) 1 << 4 * (self->lab->widest - jump.window + 1) / 3) - 2);
  return TRUE;
}

/* Returns the last step; −1 if it was abandoned, or has no need of any. */
static int
search (Search *self)
{
  go_on_from (self, -1, g_array_index (self->known, CaveJumpPlan, 0).from);

  while (self->heap.count > 0 &&
         !g_hash_table_contains (self->reached, key_of (self, &self->goal)) &&
         !cave_is_abandoned ())
    {
      int index = cave_heap_pop (&self->heap).index;
      Step *step = step_at (self, index);

      if (g_hash_table_contains (self->reached, key_of (self, &step->to)))
        continue;

      if (step->measured != NULL && cave_footing_equal (&step->to, &self->goal))
        return index;

      if (step->measured != NULL)
        go_on_from (self, index, step->to);
      else if (measure (self, step))
        queue (self, index);
    }

  return -1;
}

GArray *
cave_find_easy_way (const GArray *known, CaveJumpLab *lab)
{
  GArray *way = g_array_new (FALSE, FALSE, sizeof (CaveJumpPlan));
  g_autoptr (GArray) steps = g_array_new (FALSE, FALSE, sizeof (Step));
  g_autoptr (GHashTable) reached = g_hash_table_new (NULL, NULL);
  Search self = { known, lab, .steps = steps, .reached = reached };

  if (known->len == 0)
    return way;

  g_array_set_clear_func (steps, clear_step);
  self.goal = g_array_index (known, CaveJumpPlan, known->len - 1).to;
  for (int index = search (&self); index >= 0; index = step_at (&self, index)->before)
    g_array_prepend_vals (way, step_at (&self, index)->measured, 1);

  g_free (self.heap.at);
  return way;
}

void
cave_easy_way_polish (GArray *way, CaveJumpLab *lab)
{
  for (guint i = 0; i < way->len && !cave_is_abandoned (); i++)
    {
      CaveJumpPlan *jump = &g_array_index (way, CaveJumpPlan, i), other;

      if (jump->window > 0)
        cave_jump_polish (jump, lab);

      if (jump->window < lab->widest && lab->budget > 0 &&
          cave_find_usual_jump (&jump->from, &jump->to, lab, TRUE, &other) &&
          other.window > jump->window)
        *jump = other;
    }
}
