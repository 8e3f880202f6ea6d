#include "app/editor/canvas/steps-overlay.h"

#include "analyze/check.h"
#include "app/common/widgets.h"
#include "base/worker.h"
#include "edit/play/played.h"
#include "render/editor/annotations.h"

#define SETTLE_MILLISECONDS 60

struct _CaveStepsOverlay
{
  GObject parent_instance;

  CaveWorkspace *workspace;
  CaveWorker *worker;
  gboolean shows_solution;
  gconstpointer floor;         /* Only to tell when another comes. */
  guint asked, answered;       /* They count the changes that call for a search. */
  GArray *solution, *dead_end; /* Either may be NULL. */
};

G_DEFINE_FINAL_TYPE (CaveStepsOverlay, cave_steps_overlay, G_TYPE_OBJECT)

static guint changed_signal;

typedef struct
{
  guint question;
  CaveDungeon *dungeon;
  int number;
  CaveCell offset;
  CaveFloor *painted; /* NULL if there is nothing to search. */
  GArray *solution;
} Job;

static gpointer
prepare (gpointer owner)
{
  CaveStepsOverlay *self = owner;
  Job job = { self->asked, .number = cave_played_number (self->workspace),
              .offset = cave_played_offset (self->workspace) };

  /* The end of a stroke asks again, and so does a preview that comes. */
  if (!self->shows_solution || cave_workspace_get_stroke (self->workspace) != NULL ||
      !cave_workspace_preview_is_current (self->workspace))
    return NULL;

  job.dungeon = cave_played_dungeon_new (self->workspace);
  job.painted = cave_played_floor_new (self->workspace, job.dungeon);
  return g_memdup2 (&job, sizeof job);
}

/* A step in a template's porch is shown in its socket. */
static void
move_onto_canvas (GArray *solution, const CaveFloor *painted, CaveCell offset)
{
  CaveArea shown = cave_area_grown (cave_grid_area (painted->tiles), -offset.x);

  for (guint i = 0; solution != NULL && i < solution->len; i++)
    {
      CaveClue *clue = &g_array_index (solution, CaveClue, i);

      if (!cave_cell_equal (clue->cell, CAVE_NOWHERE))
        clue->cell = cave_cell_sub (cave_area_clamp (shown, clue->cell), offset);
    }
}

static void
search (gpointer data)
{
  Job *job = data;

  if (job->painted != NULL && cave_reach_can_start (job->painted))
    {
      job->solution = cave_check_solution (job->dungeon, job->number, job->painted);
      move_onto_canvas (job->solution, job->painted, job->offset);
    }

  g_clear_pointer (&job->dungeon, cave_record_free);
  g_clear_pointer (&job->painted, cave_record_free);
}

static void
finish (gpointer owner, gpointer data)
{
  CaveStepsOverlay *self = owner;
  Job *job = data;

  if (job->question != self->asked)
    return;

  g_clear_pointer (&self->solution, g_array_unref);
  self->solution = g_steal_pointer (&job->solution);
  self->answered = job->question;
  g_signal_emit (self, changed_signal, 0);
}

static void
free_job (gpointer data)
{
  g_clear_pointer (&((Job *) data)->solution, g_array_unref);
  g_free (data);
}

static void
refresh (CaveStepsOverlay *self)
{
  if (!self->shows_solution || self->floor != cave_workspace_get_floor (self->workspace))
    g_clear_pointer (&self->solution, g_array_unref);

  g_clear_pointer (&self->dead_end, g_array_unref);
  self->floor = cave_workspace_get_floor (self->workspace);
  self->asked++;
  if (self->shows_solution)
    cave_worker_request (self->worker);

  g_signal_emit (self, changed_signal, 0);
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
  if (self->answered != self->asked)
    return CAVE_STEPS_SOUGHT;

  return self->solution != NULL ? CAVE_STEPS_SOLUTION : CAVE_STEPS_NO_SOLUTION;
}

GArray *
cave_steps_overlay_get_clues (CaveStepsOverlay *self)
{
  return self->dead_end != NULL ? self->dead_end : self->solution;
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

  cave_worker_free (self->worker);
  g_object_unref (self->workspace);
  g_clear_pointer (&self->solution, g_array_unref);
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
  static const CaveWork work = { prepare, search, finish, free_job };

  self->worker = cave_worker_new (&work, self, SETTLE_MILLISECONDS);
}

CaveStepsOverlay *
cave_steps_overlay_new (CaveWorkspace *workspace)
{
  CaveStepsOverlay *self = g_object_new (CAVE_TYPE_STEPS_OVERLAY, NULL);

  self->workspace = g_object_ref (workspace);
  cave_workspace_follow (workspace, CAVE_CHANGE_FLOOR | CAVE_CHANGE_DUNGEON | CAVE_CHANGE_PREVIEW,
                         self, G_CALLBACK (refresh));
  return self;
}
