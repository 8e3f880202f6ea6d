#include "app/common/navigation.h"

CaveDestination
cave_destination_copy (const CaveDestination *self)
{
  CaveDestination copy = *self;

  copy.source = g_strdup (self->source);
  copy.imported = self->imported != NULL ? cave_record_copy (self->imported) : NULL;
  copy.replay = self->replay != NULL ? cave_replay_ref (self->replay) : NULL;
  return copy;
}

void
cave_destination_clear (CaveDestination *self)
{
  g_clear_pointer ((gpointer *) &self->source, g_free);
  g_clear_pointer ((gpointer *) &self->imported, cave_record_free);
  g_clear_pointer ((CaveReplay **) &self->replay, cave_replay_free);
}

void
cave_go (GtkWidget *from, const CaveDestination *destination)
{
  g_signal_emit_by_name (gtk_widget_get_root (from), "go", destination);
}
