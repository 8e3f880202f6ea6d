#include "render/workshop.h"

gpointer
cave_piece_new (const CaveCraft *craft)
{
  CavePiece *self = g_atomic_rc_box_alloc0 (craft->size);

  self->craft = craft;
  g_mutex_init (&self->lock);
  g_cond_init (&self->made);
  return self;
}

gpointer
cave_piece_ref (gpointer piece)
{
  return g_atomic_rc_box_acquire (piece);
}

static void
clear (gpointer piece)
{
  CavePiece *self = piece;

  self->craft->clear (self);
  g_mutex_clear (&self->lock);
  g_cond_clear (&self->made);
}

void
cave_piece_unref (gpointer piece)
{
  g_atomic_rc_box_release_full (piece, clear);
}

void
cave_piece_abandon (gpointer piece)
{
  g_atomic_int_set (&((CavePiece *) piece)->is_abandoned, TRUE);
  cave_piece_unref (piece);
}

gpointer
cave_piece_finish (gpointer piece)
{
  CavePiece *self = piece;

  if (cave_piece_is_made (self))
    return self;

  g_mutex_lock (&self->lock);

  if (!self->is_begun)
    {
      self->is_begun = TRUE;
      g_mutex_unlock (&self->lock);
      self->craft->make (self);
      g_mutex_lock (&self->lock);
      g_atomic_int_set (&self->is_made, TRUE);
      g_cond_broadcast (&self->made);
    }

  while (!cave_piece_is_made (self))
    g_cond_wait (&self->made, &self->lock);

  g_mutex_unlock (&self->lock);
  return self;
}

static void
fill_order (gpointer piece, gpointer unused)
{
  if (!g_atomic_int_get (&((CavePiece *) piece)->is_abandoned))
    cave_piece_finish (piece);

  cave_piece_unref (piece);
}

CaveWorkshop *
cave_workshop_new (void)
{
  return g_thread_pool_new_full (fill_order, NULL, cave_piece_unref, 1, FALSE, NULL);
}

void
cave_workshop_free (CaveWorkshop *self)
{
  g_thread_pool_free (self, TRUE, TRUE);
}

gboolean
cave_workshop_order (CaveWorkshop *self, gpointer piece)
{
  if (cave_piece_is_made (piece))
    return TRUE;

  if (!((CavePiece *) piece)->is_ordered)
    g_thread_pool_push (self, cave_piece_ref (piece), NULL);

  ((CavePiece *) piece)->is_ordered = TRUE;
  return FALSE;
}

gboolean
cave_workshop_rush (CaveWorkshop *self, gpointer piece)
{
  if (cave_workshop_order (self, piece))
    return TRUE;

  /* Once, since the queue is searched for it. */
  if (!((CavePiece *) piece)->is_rushed)
    g_thread_pool_move_to_front (self, piece);

  ((CavePiece *) piece)->is_rushed = TRUE;
  return FALSE;
}

gboolean
cave_workshop_await (CaveWorkshop *self, gpointer piece, gint64 deadline)
{
  CavePiece *awaited = piece;

  if (deadline == CAVE_NO_DEADLINE)
    cave_piece_finish (piece);
  else if (!cave_workshop_rush (self, piece) && g_get_monotonic_time () < deadline)
    {
      g_mutex_lock (&awaited->lock);
      while (!cave_piece_is_made (piece) &&
             g_cond_wait_until (&awaited->made, &awaited->lock, deadline))
        continue;
      g_mutex_unlock (&awaited->lock);
    }

  return cave_piece_is_made (piece);
}
