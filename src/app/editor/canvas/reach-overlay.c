#include "app/editor/canvas/reach-overlay.h"

#include <glib/gi18n.h>

#include "analyze/check.h"
#include "analyze/reach/arcs.h"
#include "app/common/widgets.h"
#include "app/editor/canvas/canvas-renderer.h"
#include "base/hash.h"
#include "base/worker.h"
#include "edit/play/played.h"
#include "render/editor/guides.h"

#define SETTLE_MILLISECONDS 30

struct _CaveReachOverlay
{
  GObject parent_instance;

  CaveWorkspace *workspace;
  CaveWorker *worker;
  gboolean is_enabled;
  gconstpointer floor; /* Only to tell when another comes. */
  CaveGrid *terrain;   /* Made when it is needed. */
  CaveReach reach;     /* Until a search ends, that of the floor as it was. */
  CaveFloor *searched; /* That floor, as it is played. */
  guint64 hash;        /* Of all that the last search began from. */
  gboolean is_searching;
};

G_DEFINE_FINAL_TYPE (CaveReachOverlay, cave_reach_overlay, G_TYPE_OBJECT)

static guint changed_signal;

typedef struct
{
  CaveDungeon *dungeon;
  int number;
  CaveFloor *painted;
  guint64 hash;
  CaveReach reach;
} Job;

static const CaveFloor *
get_floor (CaveReachOverlay *self)
{
  return self->is_enabled && cave_floor_is_side_on (cave_workspace_get_floor (self->workspace))
           ? cave_workspace_get_preview (self->workspace)
           : NULL;
}

/* A template is given a spawn when it is played. */
static gboolean
can_search (const CaveFloor *floor)
{
  return floor != NULL && (cave_floor_as_template (floor) != NULL || cave_reach_can_start (floor));
}

static gpointer
prepare (gpointer owner)
{
  CaveReachOverlay *self = owner;
  const CaveDungeon *dungeon = cave_workspace_get_dungeon (self->workspace);
  const CaveFloor *floor = get_floor (self);
  Job job = { .number = cave_played_number (self->workspace) };

  if (!can_search (floor))
    return NULL;

  job.hash = cave_hash_add (cave_hash_add (cave_record_hash (dungeon), cave_record_hash (floor)),
                            (guint64) job.number);
  if (job.hash == self->hash)
    return NULL;

  self->hash = job.hash;
  self->is_searching = TRUE;
  job.dungeon = cave_played_dungeon_new (self->workspace);
  job.painted = cave_played_floor_new (self->workspace, job.dungeon);
  return g_memdup2 (&job, sizeof job);
}

static void
search (gpointer data)
{
  Job *job = data;

  if (cave_reach_can_start (job->painted))
    job->reach = cave_check_reach (job->dungeon, job->number, job->painted);

  g_clear_pointer (&job->dungeon, cave_record_free);
}

static void
finish (gpointer owner, gpointer data)
{
  CaveReachOverlay *self = owner;
  Job *job = data;
  CaveReach old = self->reach;

  self->is_searching = FALSE;
  if (job->hash == self->hash)
    {
      self->reach = job->reach;
      job->reach = old;
      cave_record_free (self->searched);
      self->searched = g_steal_pointer (&job->painted);
    }

  g_signal_emit (self, changed_signal, 0);
}

static void
free_job (gpointer data)
{
  cave_reach_clear (&((Job *) data)->reach);
  cave_record_free (((Job *) data)->painted);
  g_free (data);
}

static void
refresh (CaveReachOverlay *self)
{
  const CaveFloor *floor = get_floor (self);

  if (!can_search (floor) || self->floor != cave_workspace_get_floor (self->workspace))
    {
      cave_reach_clear (&self->reach);
      self->hash = 0;
    }

  self->floor = cave_workspace_get_floor (self->workspace);
  g_clear_pointer (&self->terrain, g_free);
  if (can_search (floor) && cave_workspace_get_stroke (self->workspace) == NULL)
    cave_worker_request (self->worker);
}

void
cave_reach_overlay_set_enabled (CaveReachOverlay *self, gboolean enabled)
{
  self->is_enabled = enabled;
  refresh (self);
  g_signal_emit (self, changed_signal, 0);
}

static void
draw_arcs (CaveReachOverlay *self, CavePainter *painter, CaveCell start)
{
  const CaveCatalogue *catalogue =
    cave_document_get_catalogue (cave_workspace_get_document (self->workspace));
  CaveArc arc;

  if (!cave_arc_find_start (painter->floor, &start))
    return;

  if (self->terrain == NULL)
    self->terrain = cave_floor_copy_terrain (painter->floor);

  /* The shorter flights go on top of the part that they share with the longer. */
  for (int kind = CAVE_N_ARC_KINDS - 1; kind >= 0; kind--)
    for (int way = -1; way <= 1; way += 2)
      {
        cave_arc_trace (&arc, painter->floor, self->terrain, catalogue->default_character, start,
                        way, (CaveArcKind) kind);
        cave_draw_arc_guide (painter, arc.points, arc.count, kind, arc.is_deadly);
      }
}

/* The arcs wait for a stroke's end, since they need a copy of the whole floor. */
void
cave_reach_overlay_draw (CaveReachOverlay *self, CavePainter *painter, const CaveCell *cursor)
{
  CavePainter played = cave_painter_for_played (painter, self->workspace);

  played.floor = self->searched;
  if (self->reach.flood != NULL)
    cave_draw_reach_guide (&played, self->reach.flood);

  if (get_floor (self) != NULL && cursor != NULL &&
      cave_workspace_get_stroke (self->workspace) == NULL)
    draw_arcs (self, painter, *cursor);
}

const char *
cave_reach_overlay_describe (CaveReachOverlay *self, CaveCell cell)
{
  if (self->reach.flood == NULL || self->is_searching ||
      cave_floor_is_blocked (get_floor (self), cell))
    return NULL;

  if (cave_flood_has (self->reach.flood,
                      cave_cell_add (cell, cave_played_offset (self->workspace))))
    return _ ("within reach");

  return self->reach.is_cut_short ? _ ("too far to tell") : _ ("out of reach");
}

static void
cave_reach_overlay_finalize (GObject *object)
{
  CaveReachOverlay *self = CAVE_REACH_OVERLAY (object);

  cave_worker_free (self->worker);
  g_object_unref (self->workspace);
  cave_reach_clear (&self->reach);
  cave_record_free (self->searched);
  g_free (self->terrain);

  G_OBJECT_CLASS (cave_reach_overlay_parent_class)->finalize (object);
}

static void
cave_reach_overlay_class_init (CaveReachOverlayClass *klass)
{
  G_OBJECT_CLASS (klass)->finalize = cave_reach_overlay_finalize;
  changed_signal = cave_changed_signal_new (CAVE_TYPE_REACH_OVERLAY);
}

static void
cave_reach_overlay_init (CaveReachOverlay *self)
{
  static const CaveWork work = { prepare, search, finish, free_job };

  self->worker = cave_worker_new (&work, self, SETTLE_MILLISECONDS);
  self->is_enabled = TRUE;
}

CaveReachOverlay *
cave_reach_overlay_new (CaveWorkspace *workspace)
{
  CaveReachOverlay *self = g_object_new (CAVE_TYPE_REACH_OVERLAY, NULL);

  self->workspace = g_object_ref (workspace);
  cave_workspace_follow (
    workspace, CAVE_CHANGE_FLOOR | CAVE_CHANGE_DUNGEON | CAVE_CHANGE_PREVIEW | CAVE_CHANGE_STROKE,
    self, G_CALLBACK (refresh));
  return self;
}
