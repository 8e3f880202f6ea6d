#include "app/common/curtain.h"

#include <glib/gi18n.h>

#include "app/common/widgets.h"
#include "base/worker.h"

#define PATIENCE (100 * G_TIME_SPAN_MILLISECOND)
#define CURTAIN "curtain"

typedef struct
{
  GtkWidget *owner;
  const CaveWait *wait;
  gpointer job;
  GError *error;
} Turn;

struct _CaveCurtain
{
  GtkWidget parent_instance;

  GtkRevealer *revealer;
  GtkLabel *heading;
  GtkWidget *cancel;

  GtkWidget *content;
  GtkWidget *focus; /* What had it before; may be NULL. */
  CaveWorker *worker;
  Turn *turn;   /* The worker's; or NULL. */
  GQueue turns; /* Those to come, as when a file is chosen meanwhile. */
};

G_DEFINE_FINAL_TYPE (CaveCurtain, cave_curtain, GTK_TYPE_WIDGET)

static guint opened_signal;

gint64
cave_get_end_of_patience (void)
{
  GSource *source = g_main_current_source ();

  return (source != NULL ? g_source_get_time (source) : g_get_monotonic_time ()) + PATIENCE;
}

static void
draw (CaveCurtain *self)
{
  g_set_object (&self->focus, gtk_root_get_focus (gtk_widget_get_root (GTK_WIDGET (self))));
  gtk_label_set_text (self->heading, _ (self->turn->wait->heading));
  gtk_widget_set_visible (self->cancel, self->turn->wait->can_cancel);
  gtk_widget_set_visible (GTK_WIDGET (self), TRUE);
  gtk_revealer_set_reveal_child (self->revealer, TRUE);

  /* Not on Cancel, which a key that is meant for the next view would press. */
  gtk_widget_grab_focus (GTK_WIDGET (self));
  gtk_widget_set_sensitive (self->content, FALSE);
}

static void
open_again (CaveCurtain *self)
{
  g_autoptr (GtkWidget) focus = g_steal_pointer (&self->focus);

  self->turn = NULL;
  gtk_widget_set_sensitive (self->content, TRUE);
  if (focus != NULL && gtk_widget_get_mapped (focus))
    gtk_widget_grab_focus (focus);

  gtk_widget_set_visible (GTK_WIDGET (self), FALSE);
  gtk_revealer_set_reveal_child (self->revealer, FALSE);
}

static void
take_next_turn (CaveCurtain *self)
{
  /* The last turn may have closed the window. */
  if (self->turn != NULL || gtk_widget_get_root (GTK_WIDGET (self)) == NULL)
    return;

  if (g_queue_is_empty (&self->turns))
    {
      g_signal_emit (self, opened_signal, 0);
      return;
    }

  cave_worker_start (self->worker);
  if (!cave_worker_wait (self->worker, cave_get_end_of_patience ()))
    draw (self);
}

static gpointer
prepare (gpointer data)
{
  CaveCurtain *self = data;

  return self->turn = g_queue_pop_head (&self->turns);
}

static void
work (gpointer data)
{
  Turn *turn = data;

  turn->wait->work (turn->job, &turn->error);
}

static void
finish (gpointer owner, gpointer data)
{
  g_autoptr (CaveCurtain) self = g_object_ref (owner);
  Turn *turn = data;

  open_again (self);
  if (gtk_widget_get_root (turn->owner) != NULL)
    turn->wait->finish (turn->owner, turn->job, turn->error);

  take_next_turn (self);
}

static void
free_turn (gpointer data)
{
  Turn *turn = data;

  if (turn->wait->free != NULL)
    turn->wait->free (turn->job);

  g_clear_error (&turn->error);
  g_object_unref (turn->owner);
  g_free (turn);
}

static const CaveWork turn_work = { prepare, work, finish, free_turn };

void
cave_wait_for (gpointer owner, const CaveWait *wait, gpointer job)
{
  CaveCurtain *self = g_object_get_data (G_OBJECT (gtk_widget_get_root (owner)), CURTAIN);
  Turn turn = { g_object_ref (owner), wait, job };

  g_queue_push_tail (&self->turns, g_memdup2 (&turn, sizeof turn));
  take_next_turn (self);
}

void
cave_curtain_hang (CaveCurtain *self, GtkWidget *content)
{
  self->content = content;
  g_object_set_data (G_OBJECT (gtk_widget_get_root (GTK_WIDGET (self))), CURTAIN, self);
}

gboolean
cave_curtain_is_drawn (CaveCurtain *self)
{
  return self->turn != NULL;
}

void
cave_curtain_cancel (CaveCurtain *self)
{
  if (self->turn == NULL || !self->turn->wait->can_cancel)
    return;

  cave_worker_free (self->worker);
  self->worker = cave_worker_new (&turn_work, self, 0);
  open_again (self);
  take_next_turn (self);
}

void
cave_curtain_finish (CaveCurtain *self)
{
  while (self->turn != NULL)
    if (self->turn->wait->can_cancel)
      cave_curtain_cancel (self);
    else
      cave_worker_wait (self->worker, CAVE_FOR_EVER);
}

static gboolean
on_escape (GtkWidget *widget, GVariant *arguments, gpointer unused)
{
  cave_curtain_cancel (CAVE_CURTAIN (widget));
  return TRUE;
}

static void
cave_curtain_dispose (GObject *object)
{
  CaveCurtain *self = CAVE_CURTAIN (object);

  g_clear_pointer (&self->worker, cave_worker_free);
  g_queue_clear_full (&self->turns, free_turn);
  g_clear_object (&self->focus);
  gtk_widget_dispose_template (GTK_WIDGET (self), CAVE_TYPE_CURTAIN);

  G_OBJECT_CLASS (cave_curtain_parent_class)->dispose (object);
}

static void
cave_curtain_class_init (CaveCurtainClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->dispose = cave_curtain_dispose;
  opened_signal = g_signal_new ("opened", CAVE_TYPE_CURTAIN, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL,
                                G_TYPE_NONE, 0);

  gtk_widget_class_set_layout_manager_type (widget_class, GTK_TYPE_BIN_LAYOUT);
  gtk_widget_class_set_accessible_role (widget_class, GTK_ACCESSIBLE_ROLE_GROUP);
  gtk_widget_class_add_binding (widget_class, GDK_KEY_Escape, 0, on_escape, NULL);
  gtk_widget_class_set_template_from_resource (widget_class, CAVE_UI ("curtain"));
  gtk_widget_class_bind_template_child (widget_class, CaveCurtain, revealer);
  gtk_widget_class_bind_template_child (widget_class, CaveCurtain, heading);
  gtk_widget_class_bind_template_child (widget_class, CaveCurtain, cancel);
  gtk_widget_class_bind_template_callback (widget_class, cave_curtain_cancel);
}

static void
cave_curtain_init (CaveCurtain *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
  self->worker = cave_worker_new (&turn_work, self, 0);
}
