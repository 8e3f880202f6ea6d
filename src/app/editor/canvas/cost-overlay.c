#include "app/editor/canvas/cost-overlay.h"

#include <glib/gi18n.h>

#include "analyze/advice/gauge.h"
#include "app/common/widgets.h"
#include "app/editor/canvas/canvas-renderer.h"
#include "base/abandon.h"
#include "base/worker.h"
#include "edit/play/played.h"
#include "generate/generate.h"
#include "render/editor/annotations.h"

#define SETTLE_MILLISECONDS 120
/* Between two showings of its figures: the first time, and afterwards. */
#define FIRST_SHIFT (100 * G_TIME_SPAN_MILLISECOND)
#define LATER_SHIFT (500 * G_TIME_SPAN_MILLISECOND)

/* In whole healths. */
#define MILD 0.15
#define HARSH 0.5

#define STALE_ALPHA 0.35
/* A room that is narrower than so many letters has fewer words, and its change under them. */
#define ROOM_FOR_WORDS 11

struct _CaveCostOverlay
{
  GObject parent_instance;

  CaveWorkspace *workspace;
  CaveWorker *worker;
  gboolean is_enabled;
  CaveGauge *gauge;    /* Only jobs use it. */
  gconstpointer floor; /* These two only tell when another comes. */
  guint64 seed;
  guint asked, answered; /* They count the changes. */
  gboolean has_enough;
  GArray *badges; /* May be NULL. */
};

G_DEFINE_FINAL_TYPE (CaveCostOverlay, cave_cost_overlay, G_TYPE_OBJECT)

static guint changed_signal;

typedef struct
{
  CaveGauge *gauge;
  guint question;
  CaveDungeon *dungeon; /* NULL if the gauge knows the floor as it is. */
  int number;
  CaveFloor *painted;
  gboolean has_enough;
  GArray *badges;
} Job;

static gboolean
is_fresh (const CaveCostOverlay *self)
{
  return self->answered == self->asked && cave_workspace_get_stroke (self->workspace) == NULL;
}

static gpointer
prepare (gpointer owner)
{
  CaveCostOverlay *self = owner;
  Job job = { .question = self->asked, .number = cave_played_number (self->workspace) };

  /* The end of a stroke asks again, and so does a preview that comes. */
  if (!self->is_enabled || (is_fresh (self) && self->has_enough) ||
      cave_workspace_get_stroke (self->workspace) != NULL ||
      !cave_workspace_preview_is_current (self->workspace) ||
      cave_workspace_get_preview (self->workspace) == NULL)
    return NULL;

  job.gauge = cave_gauge_ref (self->gauge);
  if (!is_fresh (self))
    {
      job.dungeon = cave_played_dungeon_new (self->workspace);
      job.painted = cave_played_floor_new (self->workspace, job.dungeon);
    }

  return g_memdup2 (&job, sizeof job);
}

static void
play (gpointer data)
{
  Job *job = data;
  gint64 end;

  if (job->dungeon != NULL)
    cave_gauge_update (job->gauge, job->dungeon, job->number, job->painted);

  end = g_get_monotonic_time () + (job->dungeon != NULL ? FIRST_SHIFT : LATER_SHIFT);
  g_clear_pointer (&job->dungeon, cave_record_free);
  g_clear_pointer (&job->painted, cave_record_free);
  while (!job->has_enough && g_get_monotonic_time () < end && !cave_is_abandoned ())
    job->has_enough = !cave_gauge_step (job->gauge);

  job->badges = cave_gauge_list_badges (job->gauge);
}

static void
finish (gpointer owner, gpointer data)
{
  CaveCostOverlay *self = owner;
  Job *job = data;
  gboolean shows_any = job->badges->len > 0 || (self->badges != NULL && self->badges->len > 0);

  if (job->question != self->asked)
    return;

  g_clear_pointer (&self->badges, g_array_unref);
  self->badges = g_steal_pointer (&job->badges);
  self->answered = job->question;
  self->has_enough = job->has_enough;
  cave_worker_start (self->worker);
  if (shows_any)
    g_signal_emit (self, changed_signal, 0);
}

static void
free_job (gpointer data)
{
  g_clear_pointer (&((Job *) data)->badges, g_array_unref);
  cave_gauge_unref (((Job *) data)->gauge);
  g_free (data);
}

/* It makes way for the designer's own work. */
static void
pause_or_go_on (CaveCostOverlay *self)
{
  if (!self->is_enabled || cave_workspace_get_stroke (self->workspace) != NULL)
    cave_worker_abandon (self->worker);
  else
    cave_worker_request (self->worker);
}

static void
refresh (CaveCostOverlay *self)
{
  const CaveFloor *floor = cave_workspace_get_floor (self->workspace);
  guint64 seed = cave_workspace_get_preview_seed (self->workspace);

  if (floor->generator != NULL)
    seed = cave_generator_seed (floor->generator, cave_workspace_get_floor_number (self->workspace),
                                seed);

  if (self->floor != floor || self->seed != seed)
    {
      g_clear_pointer (&self->badges, g_array_unref);
      g_clear_pointer (&self->gauge, cave_gauge_unref);
      self->gauge = cave_gauge_new ();
    }

  self->floor = floor;
  self->seed = seed;
  self->asked++;
  cave_worker_abandon (self->worker);
  pause_or_go_on (self);
}

void
cave_cost_overlay_set_enabled (CaveCostOverlay *self, gboolean enabled)
{
  self->is_enabled = enabled;
  pause_or_go_on (self);
  g_signal_emit (self, changed_signal, 0);
}

static CaveColour
colour_of_cost (const CaveBadge *badge)
{
  if (badge->plays == 0)
    return CAVE_COLOUR_PAPER;

  return cave_colour_of_hardship ((badge->cost.mean >= MILD) + (badge->cost.mean >= HARSH));
}

/* On the wall under the room, or as near to that as is in view. */
static void
draw_badge (CavePainter *painter, const CaveBadge *badge, double alpha)
{
  CaveArea box = cave_camera_box (&painter->camera, badge->area);
  int size = cave_painter_note_size (painter);
  gboolean is_roomy = box.width >= ROOM_FOR_WORDS * size;
  g_autofree char *cost = cave_badge_describe_cost (badge);
  g_autofree char *change = cave_badge_describe_change (badge);
  g_autofree char *words = g_strdup_printf (is_roomy ? _ ("Bot loses %s") : _ ("Bot: %s"), cost);
  CaveVec at = { MAX (box.x, 4), MIN (box.y + box.height + 0.5 * MAX (painter->camera.tile, size),
                                      painter->camera.height - size) };
  double width =
    cave_draw_tag (painter, &(CaveTag){ words, colour_of_cost (badge), .alpha = alpha }, at);

  if (change != NULL)
    cave_draw_tag (
      painter, &(CaveTag){ change, CAVE_COLOUR_PAPER, .alpha = alpha },
      cave_vec_add (at, is_roomy ? cave_vec (width + 4, 0) : cave_vec (0, 1.4 * size + 3)));
}

void
cave_cost_overlay_draw (CaveCostOverlay *self, CavePainter *painter)
{
  CavePainter played = cave_painter_for_played (painter, self->workspace);

  for (guint i = 0; self->is_enabled && self->badges != NULL && i < self->badges->len; i++)
    if (cave_areas_meet (g_array_index (self->badges, CaveBadge, i).area,
                         cave_camera_visible (&played.camera, 0)))
      draw_badge (&played, &g_array_index (self->badges, CaveBadge, i),
                  is_fresh (self) ? 1 : STALE_ALPHA);
}

char *
cave_cost_overlay_describe (CaveCostOverlay *self, CaveCell cell)
{
  cell = cave_cell_add (cell, cave_played_offset (self->workspace));

  for (guint i = 0; self->is_enabled && is_fresh (self) && i < self->badges->len; i++)
    {
      const CaveBadge *badge = &g_array_index (self->badges, CaveBadge, i);
      CaveArea wall = { badge->area.x, badge->area.y + badge->area.height, badge->area.width, 1 };

      if (cave_area_contains (wall, cell) || cave_cell_equal (cave_area_corner (badge->area), cell))
        return cave_badge_describe (badge);
    }

  return NULL;
}

static void
cave_cost_overlay_finalize (GObject *object)
{
  CaveCostOverlay *self = CAVE_COST_OVERLAY (object);

  cave_worker_free (self->worker);
  cave_gauge_unref (self->gauge);
  g_clear_pointer (&self->badges, g_array_unref);
  g_object_unref (self->workspace);

  G_OBJECT_CLASS (cave_cost_overlay_parent_class)->finalize (object);
}

static void
cave_cost_overlay_class_init (CaveCostOverlayClass *klass)
{
  G_OBJECT_CLASS (klass)->finalize = cave_cost_overlay_finalize;
  changed_signal = cave_changed_signal_new (CAVE_TYPE_COST_OVERLAY);
}

static void
cave_cost_overlay_init (CaveCostOverlay *self)
{
  static const CaveWork work = { prepare, play, finish, free_job };

  self->worker = cave_worker_new (&work, self, SETTLE_MILLISECONDS);
}

CaveCostOverlay *
cave_cost_overlay_new (CaveWorkspace *workspace)
{
  CaveCostOverlay *self = g_object_new (CAVE_TYPE_COST_OVERLAY, NULL);

  self->workspace = g_object_ref (workspace);
  cave_workspace_follow (workspace, CAVE_CHANGE_FLOOR | CAVE_CHANGE_DUNGEON | CAVE_CHANGE_PREVIEW,
                         self, G_CALLBACK (refresh));
  cave_workspace_follow (workspace, CAVE_CHANGE_STROKE, self, G_CALLBACK (pause_or_go_on));
  return self;
}
