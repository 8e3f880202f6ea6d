/* Waiting for work that a large file can make slow. It is done in another thread. If it is quick,
 * it seems a plain call; if not, a curtain covers the view, which takes no input until it is done.
 */
#pragma once

#include <adwaita.h>

#define CAVE_TYPE_CURTAIN (cave_curtain_get_type ())
G_DECLARE_FINAL_TYPE (CaveCurtain, cave_curtain, CAVE, CURTAIN, GtkWidget)

typedef struct
{
  const char *heading; /* Untranslated. */
  /* The work then runs on unseen, so it must own all that it uses, and write nothing. Work that
   * cannot be cancelled may read what its owner has. */
  gboolean can_cancel;
  /* The only one that is called in the other thread. */
  void (*work) (gpointer job, GError **error);
  /* Not called if it is cancelled, or its owner has left the window. `error` may be NULL. */
  void (*finish) (gpointer owner, gpointer job, const GError *error);
  GDestroyNotify free; /* May be NULL. */
} CaveWait;

/* `owner` is any widget in the window, and `wait` is static. Takes the job. */
void cave_wait_for (gpointer owner, const CaveWait *wait, gpointer job);

/* The monotonic time until which this turn of the main loop may still wait without being noticed.
 */
gint64 cave_get_end_of_patience (void);

/* Makes it its window's curtain, over `content`. It emits "opened" when no work is left. */
void cave_curtain_hang (CaveCurtain *self, GtkWidget *content);

gboolean cave_curtain_is_drawn (CaveCurtain *self);

/* Gives up the work, if that can be done. */
void cave_curtain_cancel (CaveCurtain *self);

/* For when the process is about to end: blocks until no work is left. */
void cave_curtain_finish (CaveCurtain *self);
