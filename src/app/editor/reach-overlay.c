#include "app/editor/reach-overlay.h"

#include <glib/gi18n.h>

#include "analyze/arcs.h"
#include "analyze/check.h"
#include "app/widgets.h"
#include "render/guides.h"

struct _CaveReachOverlay
{
  GObject parent_instance;

  CaveWorkspace *workspace;
  gboolean is_enabled;
  guint64 hash; /* Of the floor that was last seen; 0 if that needs no search. */
  int floor_number;
  CaveGrid *terrain; /* Of that floor. */
  CaveReach reach;   /* Until a search ends, that of the floor as it was. */
  /* One search runs at a time, so that a long stroke does not queue one for every tile. */
  gboolean is_searching, is_stale;
};

G_DEFINE_FINAL_TYPE (CaveReachOverlay, cave_reach_overlay, G_TYPE_OBJECT)

static guint changed_signal;

typedef struct
{
  CaveDungeon *dungeon;
  int number;
  CaveFloor *painted;
  CaveReach reach;
} Job;

static void
free_job (gpointer data)
{
  Job *job = data;

  cave_record_free (job->dungeon);
  cave_record_free (job->painted);
  cave_reach_clear (&job->reach);
  g_free (job);
}

static void
search_in_thread (GTask *task, gpointer source, gpointer data, GCancellable *cancellable)
{
  Job *job = data;

  job->reach = cave_check_reach (job->dungeon, job->number, job->painted);
  g_task_return_boolean (task, TRUE);
}

static void start_search (CaveReachOverlay *self);

static void
on_searched (GObject *source, GAsyncResult *result, gpointer data)
{
  g_autoptr (CaveReachOverlay) self = data;
  Job *job = g_task_get_task_data (G_TASK (result));

  self->is_searching = FALSE;

  if (self->hash != 0 && job->number == self->floor_number)
    {
      cave_reach_clear (&self->reach);
      self->reach = job->reach;
      job->reach = (CaveReach){ 0 };
    }

  if (self->is_stale)
    start_search (self);

  g_signal_emit (self, changed_signal, 0);
}

static void
start_search (CaveReachOverlay *self)
{
  g_autoptr (GTask) task = NULL;
  Job *job;

  self->is_stale = self->hash != 0 && self->is_searching;

  if (self->hash == 0 || self->is_searching)
    return;

  job = g_new (Job, 1);
  *job = (Job){
    cave_record_copy (cave_document_get_dungeon (cave_workspace_get_document (self->workspace))),
    self->floor_number, cave_record_copy (cave_workspace_get_preview (self->workspace))
  };
  self->is_searching = TRUE;
  /* Not as its source, or the last reference might be dropped in the other thread. */
  task = g_task_new (NULL, NULL, on_searched, g_object_ref (self));
  g_task_set_task_data (task, job, free_job);
  g_task_run_in_thread (task, search_in_thread);
}

static const CaveFloor *
get_floor (CaveReachOverlay *self)
{
  return self->is_enabled && cave_floor_is_side_on (cave_workspace_get_floor (self->workspace))
           ? cave_workspace_get_preview (self->workspace)
           : NULL;
}

static void
refresh (CaveReachOverlay *self)
{
  const CaveFloor *floor = get_floor (self);
  int number = cave_workspace_get_floor_number (self->workspace);
  guint64 hash = floor != NULL && cave_reach_can_start (floor)
                   ? cave_fields_hash ((guint64) number, &cave_floor_schema, floor)
                   : 0;

  g_clear_pointer (&self->terrain, g_free);
  self->terrain = floor != NULL ? cave_floor_copy_terrain (floor) : NULL;

  if (hash == self->hash)
    return;

  if (hash == 0 || number != self->floor_number)
    cave_reach_clear (&self->reach);

  self->hash = hash;
  self->floor_number = number;
  start_search (self);
}

void
cave_reach_overlay_set_enabled (CaveReachOverlay *self, gboolean enabled)
{
  self->is_enabled = enabled;
  refresh (self);
  g_signal_emit (self, changed_signal, 0);
}

static void
draw_arcs (CaveReachOverlay *self, CaveStage *stage, CaveCell start)
{
  static const CaveColour colours[CAVE_N_ARC_KINDS] = { CAVE_COLOUR_PAPER, CAVE_COLOUR_CHEESE,
                                                        CAVE_COLOUR_PLAYER };
  CaveArc arc;

  if (!cave_arc_find_start (stage->floor, &start))
    return;

  /* The shorter flights go on top of the part that they share with the longer. */
  for (int kind = CAVE_N_ARC_KINDS - 1; kind >= 0; kind--)
    for (int way = -1; way <= 1; way += 2)
      {
        cave_arc_trace (&arc, stage->floor, self->terrain, start, way, (CaveArcKind) kind);
        cave_draw_arc_guide (stage, arc.points, arc.count, colours[kind], arc.is_deadly);
      }
}

void
cave_reach_overlay_draw (CaveReachOverlay *self, CaveStage *stage, const CaveCell *cursor)
{
  if (self->reach.flood != NULL)
    cave_draw_reach_guide (stage, self->reach.flood);

  if (self->terrain != NULL && cursor != NULL)
    draw_arcs (self, stage, *cursor);
}

const char *
cave_reach_overlay_describe (CaveReachOverlay *self, CaveCell cell)
{
  if (self->reach.flood == NULL || self->is_searching ||
      cave_grid_is (self->terrain, cell, CAVE_TILES_UNWALKABLE))
    return NULL;

  if (cave_flood_has (self->reach.flood, cell))
    return _ ("within reach");

  return self->reach.is_cut_short ? _ ("too far to tell") : _ ("out of reach");
}

static void
cave_reach_overlay_finalize (GObject *object)
{
  CaveReachOverlay *self = CAVE_REACH_OVERLAY (object);

  g_object_unref (self->workspace);
  cave_reach_clear (&self->reach);
  g_free (self->terrain);

  G_OBJECT_CLASS (cave_reach_overlay_parent_class)->finalize (object);
}

static void
cave_reach_overlay_class_init (CaveReachOverlayClass *klass)
{
  G_OBJECT_CLASS (klass)->finalize = cave_reach_overlay_finalize;
  changed_signal = g_signal_new ("changed", CAVE_TYPE_REACH_OVERLAY, G_SIGNAL_RUN_LAST, 0, NULL,
                                 NULL, NULL, G_TYPE_NONE, 0);
}

static void
cave_reach_overlay_init (CaveReachOverlay *self)
{
  self->is_enabled = TRUE;
}

CaveReachOverlay *
cave_reach_overlay_new (CaveWorkspace *workspace)
{
  CaveReachOverlay *self = g_object_new (CAVE_TYPE_REACH_OVERLAY, NULL);

  self->workspace = g_object_ref (workspace);
  cave_follow (workspace, self, G_CALLBACK (refresh));
  return self;
}
