#include "app/editor/canvas/steps-overlay.h"

#include "analyze/check.h"
#include "app/common/widgets.h"
#include "app/editor/canvas/floor-query.h"
#include "render/editor/annotations.h"

#define SETTLE_MILLISECONDS 60

struct _CaveStepsOverlay
{
  GObject parent_instance;

  CaveWorkspace *workspace;
  CaveFloorQuery *query;
  gboolean shows_solution;
  GArray *dead_end; /* May be NULL. */
};

G_DEFINE_FINAL_TYPE (CaveStepsOverlay, cave_steps_overlay, G_TYPE_OBJECT)

static guint changed_signal;

static GArray *
solve (const CaveDungeon *dungeon, int number, const CaveFloor *painted, CaveCell offset)
{
  GArray *solution =
    cave_reach_can_start (painted) ? cave_check_solution (dungeon, number, painted) : NULL;
  CaveArea shown = cave_area_grown (cave_grid_area (painted->tiles), -offset.x);

  for (guint i = 0; solution != NULL && i < solution->len; i++)
    {
      CaveClue *clue = &g_array_index (solution, CaveClue, i);

      /* A step in a template's porch is shown in its socket. */
      if (!cave_cell_equal (clue->cell, CAVE_NOWHERE))
        clue->cell = cave_cell_sub (cave_area_clamp (shown, clue->cell), offset);
    }

  return solution;
}

static void
announce (gpointer self)
{
  g_signal_emit (self, changed_signal, 0);
}

static void
refresh (CaveStepsOverlay *self)
{
  g_clear_pointer (&self->dead_end, g_array_unref);
  cave_floor_query_renew (self->query, self->shows_solution);
  announce (self);
}

void
cave_steps_overlay_show_solution (CaveStepsOverlay *self, gboolean shows)
{
  if (shows == self->shows_solution)
    return;

  self->shows_solution = shows;
  refresh (self);
}

void
cave_steps_overlay_show_dead_end (CaveStepsOverlay *self, GArray *clues)
{
  g_clear_pointer (&self->dead_end, g_array_unref);
  self->dead_end = clues != NULL ? g_array_ref (clues) : NULL;
  g_signal_emit (self, changed_signal, 0);
}

CaveStepsState
cave_steps_overlay_get_state (CaveStepsOverlay *self)
{
  if (self->dead_end != NULL)
    return CAVE_STEPS_DEAD_END;
  if (!self->shows_solution)
    return CAVE_STEPS_HIDDEN;
  if (!cave_floor_query_is_fresh (self->query))
    return CAVE_STEPS_SOUGHT;

  return cave_floor_query_get_answer (self->query) != NULL ? CAVE_STEPS_SOLUTION
                                                           : CAVE_STEPS_NO_SOLUTION;
}

GArray *
cave_steps_overlay_get_clues (CaveStepsOverlay *self)
{
  return self->dead_end != NULL ? self->dead_end : cave_floor_query_get_answer (self->query);
}

void
cave_steps_overlay_draw (CaveStepsOverlay *self, CavePainter *painter)
{
  if (cave_steps_overlay_get_clues (self) != NULL)
    cave_draw_clues (painter, cave_steps_overlay_get_clues (self), self->dead_end != NULL);
}

static void
cave_steps_overlay_finalize (GObject *object)
{
  CaveStepsOverlay *self = CAVE_STEPS_OVERLAY (object);

  cave_floor_query_free (self->query);
  g_object_unref (self->workspace);
  g_clear_pointer (&self->dead_end, g_array_unref);

  G_OBJECT_CLASS (cave_steps_overlay_parent_class)->finalize (object);
}

static void
cave_steps_overlay_class_init (CaveStepsOverlayClass *klass)
{
  G_OBJECT_CLASS (klass)->finalize = cave_steps_overlay_finalize;
  changed_signal = cave_changed_signal_new (CAVE_TYPE_STEPS_OVERLAY);
}

static void
cave_steps_overlay_init (CaveStepsOverlay *self)
{
}

CaveStepsOverlay *
cave_steps_overlay_new (CaveWorkspace *workspace)
{
  static const CaveFloorQuestion question = { solve, announce, SETTLE_MILLISECONDS };
  CaveStepsOverlay *self = g_object_new (CAVE_TYPE_STEPS_OVERLAY, NULL);

  self->workspace = g_object_ref (workspace);
  self->query = cave_floor_query_new (&question, workspace, self);
  cave_workspace_follow (workspace, CAVE_CHANGE_FLOOR | CAVE_CHANGE_DUNGEON | CAVE_CHANGE_PREVIEW,
                         self, G_CALLBACK (refresh));
  return self;
}
