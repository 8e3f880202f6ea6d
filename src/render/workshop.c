#include "render/workshop.h"

gpointer
cave_piece_new (const CaveCraft *craft)
{
  CavePiece *self = g_atomic_rc_box_alloc0 (craft->size);

  self->craft = craft;
  g_mutex_init (&self->lock);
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

  if (!cave_piece_is_made (self))
    self->craft->make (self);

  g_atomic_int_set (&self->is_made, TRUE);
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

  g_thread_pool_move_to_front (self, piece);
  return FALSE;
}
