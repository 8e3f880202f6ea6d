#include "app/editor/canvas/jumps-overlay.h"

#include <glib/gi18n.h>

#include "analyze/report/floor-jumps.h"
#include "app/common/widgets.h"
#include "app/editor/canvas/canvas-renderer.h"
#include "app/editor/canvas/floor-query.h"
#include "edit/play/played.h"
#include "render/editor/annotations.h"

#define SETTLE_MILLISECONDS 120

/* In milliseconds. The novice seldom misses the first, and the average bot the second. */
#define EASY 400
#define FAIR 200

#define STALE_ALPHA 0.3
/* In pixels. With smaller tiles only the tightest has its figure. */
#define LEAST_TILE_FOR_FIGURES 14

struct _CaveJumpsOverlay
{
  GObject parent_instance;

  CaveWorkspace *workspace;
  CaveFloorQuery *query;
  gboolean is_enabled;
};

G_DEFINE_FINAL_TYPE (CaveJumpsOverlay, cave_jumps_overlay, G_TYPE_OBJECT)

static guint changed_signal;

static gboolean
is_fresh (const CaveJumpsOverlay *self)
{
  return cave_floor_query_get_answer (self->query) != NULL &&
         cave_floor_query_is_fresh (self->query) &&
         cave_workspace_get_stroke (self->workspace) == NULL;
}

static GArray *
time_jumps (const CaveDungeon *dungeon, int number, const CaveFloor *painted, CaveCell offset)
{
  return cave_time_jumps (dungeon, number, painted);
}

static void
announce (gpointer self)
{
  g_signal_emit (self, changed_signal, 0);
}

static void
refresh (CaveJumpsOverlay *self)
{
  cave_floor_query_renew (self->query,
                          self->is_enabled &&
                            cave_floor_is_side_on (cave_workspace_get_floor (self->workspace)));
}

void
cave_jumps_overlay_set_enabled (CaveJumpsOverlay *self, gboolean enabled)
{
  if (enabled == self->is_enabled)
    return;

  self->is_enabled = enabled;
  refresh (self);
  g_signal_emit (self, changed_signal, 0);
}

static CaveColour
colour_of (const CaveTimedJump *jump)
{
  return jump->window_ms == 0
           ? CAVE_COLOUR_PAPER
           : cave_colour_of_hardship ((jump->window_ms < EASY) + (jump->window_ms < FAIR));
}

static void
draw_figure (CavePainter *painter, const CaveTimedJump *jump, gboolean is_tightest, double alpha)
{
  g_autofree char *window = cave_describe_window (jump->window_ms);
  g_autofree char *named = g_strdup_printf (_ ("Tightest jump: %s"), window);
  CaveVec top = g_array_index (jump->flight, CaveVec, 0), at;

  for (guint i = 1; i < jump->flight->len; i++)
    if (g_array_index (jump->flight, CaveVec, i).y < top.y)
      top = g_array_index (jump->flight, CaveVec, i);

  at = cave_camera_to_pixel (&painter->camera, top);
  at.y -= cave_painter_note_size (painter);
  if (cave_camera_sees (&painter->camera, top, 4))
    cave_draw_tag (painter,
                   &(CaveTag){ is_tightest ? named : window, colour_of (jump), 0.5, alpha }, at);
}

void
cave_jumps_overlay_draw (CaveJumpsOverlay *self, CavePainter *painter)
{
  CavePainter played = cave_painter_for_played (painter, self->workspace);
  double alpha = is_fresh (self) ? 1 : STALE_ALPHA;
  const GArray *jumps = cave_floor_query_get_answer (self->query);
  const CaveTimedJump *first, *end, *tightest;

  if (jumps == NULL || jumps->len == 0)
    return;

  first = &g_array_index (jumps, CaveTimedJump, 0);
  end = first + jumps->len;
  tightest = cave_find_tightest_jump (jumps);
  for (const CaveTimedJump *jump = first; jump < end; jump++)
    cave_draw_flight (&played, jump->flight, colour_of (jump), alpha);

  for (const CaveTimedJump *jump = first; jump < end; jump++)
    if (jump != tightest && jump->window_ms > 0 && jump->window_ms < CAVE_WIDEST_WINDOW_MS &&
        played.camera.tile >= LEAST_TILE_FOR_FIGURES)
      draw_figure (&played, jump, FALSE, alpha);

  if (tightest != NULL)
    draw_figure (&played, tightest, TRUE, alpha);
}

static const CaveTimedJump *
find_jump_through (const GArray *jumps, CaveCell cell)
{
  for (guint i = 0; i < jumps->len; i++)
    {
      const CaveTimedJump *jump = &g_array_index (jumps, CaveTimedJump, i);

      for (guint j = 0; j < jump->flight->len && jump->window_ms > 0; j++)
        if (cave_cell_equal (cave_cell_at (g_array_index (jump->flight, CaveVec, j)), cell))
          return jump;
    }

  return NULL;
}

char *
cave_jumps_overlay_describe (CaveJumpsOverlay *self, const CaveCell *cell)
{
  CaveCell offset = cave_played_offset (self->workspace), start;
  const GArray *jumps = cave_floor_query_get_answer (self->query);
  const CaveTimedJump *jump = !is_fresh (self) ? NULL
                              : cell != NULL
                                ? find_jump_through (jumps, cave_cell_add (*cell, offset))
                                : cave_find_tightest_jump (jumps);
  g_autofree char *window = jump != NULL ? cave_describe_window (jump->window_ms) : NULL;

  if (jump == NULL)
    return NULL;
  if (cell != NULL)
    return g_strdup_printf ("%s, %s", cave_timed_jump_title (jump), window);

  start = cave_cell_sub (cave_cell_at (g_array_index (jump->flight, CaveVec, 0)), offset);
  /* Translators: a time, a tile, and a kind of jump. */
  return g_strdup_printf (_ ("Tightest jump: %s, from %d, %d (%s)"), window, start.x, start.y,
                          cave_timed_jump_title (jump));
}

static void
cave_jumps_overlay_finalize (GObject *object)
{
  CaveJumpsOverlay *self = CAVE_JUMPS_OVERLAY (object);

  cave_floor_query_free (self->query);
  g_object_unref (self->workspace);

  G_OBJECT_CLASS (cave_jumps_overlay_parent_class)->finalize (object);
}

static void
cave_jumps_overlay_class_init (CaveJumpsOverlayClass *klass)
{
  G_OBJECT_CLASS (klass)->finalize = cave_jumps_overlay_finalize;
  changed_signal = cave_changed_signal_new (CAVE_TYPE_JUMPS_OVERLAY);
}

static void
cave_jumps_overlay_init (CaveJumpsOverlay *self)
{
}

CaveJumpsOverlay *
cave_jumps_overlay_new (CaveWorkspace *workspace)
{
  static const CaveFloorQuestion question = { time_jumps, announce, SETTLE_MILLISECONDS };
  CaveJumpsOverlay *self = g_object_new (CAVE_TYPE_JUMPS_OVERLAY, NULL);

  self->workspace = g_object_ref (workspace);
  self->query = cave_floor_query_new (&question, workspace, self);
  cave_workspace_follow (workspace, CAVE_CHANGE_FLOOR | CAVE_CHANGE_DUNGEON | CAVE_CHANGE_PREVIEW,
                         self, G_CALLBACK (refresh));
  return self;
}
