/* Tells a workspace's followers what has changed. */
#include "edit/workspace-private.h"

#define CHANGED_BY_STROKES (CAVE_CHANGE_CONTENTS | CAVE_CHANGE_SELECTION)

/* In the order of CaveChanges. */
static const char *const signal_names[] = {
  "floor-changed",       "floors-changed",  "settings-changed", "contents-changed",
  "definitions-changed", "details-changed", "preview-changed",  "stroke-changed",
  "selection-changed",   "tool-changed",    "history-changed",
};
static guint signals[G_N_ELEMENTS (signal_names)];

G_STATIC_ASSERT (CAVE_CHANGE_HISTORY == 1 << (G_N_ELEMENTS (signal_names) - 1));

void
cave_workspace_install_signals (CaveWorkspaceClass *klass)
{
  for (guint i = 0; i < G_N_ELEMENTS (signals); i++)
    signals[i] = g_signal_new (signal_names[i], G_TYPE_FROM_CLASS (klass), G_SIGNAL_RUN_LAST, 0,
                               NULL, NULL, NULL, G_TYPE_NONE, 0);
}

static gboolean
is_same_selection (const CaveSelection *a, const CaveSelection *b)
{
  return a->object == b->object && a->room == b->room && a->in_flow == b->in_flow &&
         a->group == b->group && cave_area_equal (a->area, b->area);
}

/* What "history-changed" is about, as bits. */
static int
sum_up_history (CaveDocument *document)
{
  return cave_document_can_undo (document) | cave_document_can_redo (document) << 1 |
         cave_document_is_modified (document) << 2 |
         (cave_document_get_path (document) != NULL) << 3;
}

void
cave_workspace_announce (CaveWorkspace *self, CaveChanges changes)
{
  int history = sum_up_history (self->document);

  changes |= self->untold;
  if (!is_same_selection (&self->selection, &self->last_selection))
    changes |= CAVE_CHANGE_SELECTION;
  if (history != self->last_history)
    changes |= CAVE_CHANGE_HISTORY;

  self->last_selection = self->selection;
  self->last_history = history;
  self->untold = self->stroke.document != NULL ? changes & CHANGED_BY_STROKES : 0;
  if (self->untold != 0)
    changes = (changes & ~CHANGED_BY_STROKES) | CAVE_CHANGE_STROKE;

  self->announcements++;
  for (guint i = 0; i < G_N_ELEMENTS (signals); i++)
    if (changes & 1U << i)
      g_signal_emit (self, signals[i], 0);
}

typedef struct
{
  gpointer object;
  void (*func) (gpointer object);
  guint64 heard; /* The last announcement that it was called for. */
} Follower;

static void
call_follower (CaveWorkspace *self, Follower *follower)
{
  if (follower->heard == self->announcements)
    return;

  follower->heard = self->announcements;
  follower->func (follower->object);
}

static void
free_follower (gpointer follower, GClosure *closure)
{
  g_free (follower);
}

void
cave_workspace_follow (CaveWorkspace *self, CaveChanges changes, gpointer follower, GCallback func)
{
  Follower entry = { follower, (void (*) (gpointer)) func };
  GClosure *closure =
    g_cclosure_new (G_CALLBACK (call_follower), g_memdup2 (&entry, sizeof entry), free_follower);

  g_object_watch_closure (follower, closure);
  for (guint i = 0; i < G_N_ELEMENTS (signals); i++)
    if (changes & 1U << i)
      g_signal_connect_closure_by_id (self, signals[i], 0, closure, FALSE);

  entry.func (follower);
}
