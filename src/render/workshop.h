/* Pictures that are slow to make: a sheet of art, a frame cut from one, a chunk of terrain. Such a
 * piece can be ordered from another thread before it is needed. If it is needed first, whoever
 * needs it makes it, or waits for the one who has begun; but a window waits only until a deadline.
 */
#pragma once

#include <glib.h>

/* Deadlines are in monotonic time. */
#define CAVE_NO_DEADLINE G_MAXINT64

typedef struct
{
  gsize size;
  void (*make) (gpointer piece);
  GDestroyNotify clear;
} CaveCraft;

/* The first member of every piece. */
typedef struct
{
  const CaveCraft *craft;
  GMutex lock; /* For the next two. */
  GCond made;
  gboolean is_begun;
  gint is_made, is_abandoned;
  gboolean is_ordered, is_rushed; /* For its owner's thread alone. */
} CavePiece;

/* Zeroed. `craft` is static. */
gpointer cave_piece_new (const CaveCraft *craft);
gpointer cave_piece_ref (gpointer piece);
void cave_piece_unref (gpointer piece);
/* For its owner: an order for it that has not been begun is dropped. */
void cave_piece_abandon (gpointer piece);

/* Returns it, made. */
gpointer cave_piece_finish (gpointer piece);

static inline gboolean
cave_piece_is_made (gpointer piece)
{
  return g_atomic_int_get (&((CavePiece *) piece)->is_made);
}

/* A thread that fills orders in turn. Freeing it drops those that it has not begun. */
typedef GThreadPool CaveWorkshop;

CaveWorkshop *cave_workshop_new (void);
void cave_workshop_free (CaveWorkshop *self);

/* Both return whether the piece is made already. The second puts it at the head of the queue. */
gboolean cave_workshop_order (CaveWorkshop *self, gpointer piece);
gboolean cave_workshop_rush (CaveWorkshop *self, gpointer piece);

/* Rushes it, and returns whether it was made in time. With no deadline it is finished here, and
 * `self` may be NULL. */
gboolean cave_workshop_await (CaveWorkshop *self, gpointer piece, gint64 deadline);
