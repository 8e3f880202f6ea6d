#include "app/editor/definitions/late-scrollbar.h"

/* The scrollbar owns it. */
typedef struct
{
  GtkAdjustment *model, *copy;
  guint source;
} Link;

static void
follow_bar (Link *self)
{
  /* While a copy is due, the bar is behind. */
  if (self->source == 0)
    gtk_adjustment_set_value (self->model, gtk_adjustment_get_value (self->copy));
}

static void
copy_now (gpointer data)
{
  Link *self = data;
  GtkAdjustment *model = self->model;

  gtk_adjustment_configure (
    self->copy, gtk_adjustment_get_value (model), 0, gtk_adjustment_get_upper (model),
    gtk_adjustment_get_step_increment (model), gtk_adjustment_get_page_increment (model),
    gtk_adjustment_get_page_size (model));
  self->source = 0;
}

static void
copy_soon (Link *self)
{
  if (self->source == 0)
    self->source = g_idle_add_once (copy_now, self);
}

/* A move that came from the bar needs no copy, which would hold up the next. */
static void
on_view_scrolled (Link *self)
{
  if (gtk_adjustment_get_value (self->model) != gtk_adjustment_get_value (self->copy))
    copy_soon (self);
}

static void
free_link (gpointer data)
{
  Link *self = data;

  g_clear_handle_id (&self->source, g_source_remove);
  g_signal_handlers_disconnect_by_data (self->model, self);
  g_signal_handlers_disconnect_by_data (self->copy, self);
  g_object_unref (self->model);
  g_object_unref (self->copy);
  g_free (self);
}

GtkWidget *
cave_late_scrollbar_new (GtkTextView *view)
{
  GtkWidget *bar = gtk_scrollbar_new (GTK_ORIENTATION_VERTICAL, NULL);
  Link *self = g_new0 (Link, 1);

  self->model = g_object_ref (gtk_scrollable_get_vadjustment (GTK_SCROLLABLE (view)));
  self->copy = g_object_ref (gtk_scrollbar_get_adjustment (GTK_SCROLLBAR (bar)));
  g_signal_connect_swapped (self->model, "changed", G_CALLBACK (copy_soon), self);
  g_signal_connect_swapped (self->model, "value-changed", G_CALLBACK (on_view_scrolled), self);
  g_signal_connect_swapped (self->copy, "value-changed", G_CALLBACK (follow_bar), self);
  g_object_set_data_full (G_OBJECT (bar), "link", self, free_link);
  return bar;
}
