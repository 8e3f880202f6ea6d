#include "app/editor/report/start-bar.h"

#include <glib/gi18n.h>

#include "app/common/widgets.h"

struct _CaveStartBar
{
  AdwBin parent_instance;

  GtkWidget *start, *cancel, *progress_box;
  GtkProgressBar *progress;
  GtkLabel *note;
  CavePlaytester *playtester; /* May be NULL. */
};

G_DEFINE_FINAL_TYPE (CaveStartBar, cave_start_bar, ADW_TYPE_BIN)

void
cave_start_bar_show_progress (CaveStartBar *self, int played, int all)
{
  gboolean passes_focus = gtk_widget_is_focus (all > 0 ? self->start : self->cancel);
  g_autofree char *text = g_strdup_printf (_ ("Played: %d of %d"), played, all);

  gtk_widget_set_visible (all > 0 ? self->progress_box : self->start, TRUE);
  if (passes_focus)
    gtk_widget_grab_focus (all > 0 ? self->cancel : self->start);
  gtk_widget_set_visible (all > 0 ? self->start : self->progress_box, FALSE);

  gtk_progress_bar_set_fraction (self->progress, (double) played / MAX (all, 1));
  gtk_progress_bar_set_text (self->progress, text);
}

void
cave_start_bar_show_note (CaveStartBar *self, const GError *error, gboolean is_outdated)
{
  if (error != NULL)
    cave_label_printf (self->note, _ ("The bot cannot start. %s"), error->message);
  else if (is_outdated)
    gtk_label_set_text (self->note, _ ("The dungeon has changed since this report."));

  gtk_widget_set_visible (GTK_WIDGET (self->note), error != NULL || is_outdated);
}

static void
show_plays (CaveStartBar *self)
{
  int played, all;

  cave_playtester_get_progress (self->playtester, &played, &all);
  cave_start_bar_show_progress (self, played, all);
}

static void
refresh (CaveStartBar *self)
{
  if (!gtk_widget_get_mapped (GTK_WIDGET (self)))
    return;

  show_plays (self);
  cave_start_bar_show_note (self, cave_playtester_get_error (self->playtester),
                            cave_playtester_is_outdated (self->playtester));
}

void
cave_start_bar_follow (CaveStartBar *self, CavePlaytester *playtester, CaveWorkspace *workspace)
{
  self->playtester = g_object_ref (playtester);
  cave_workspace_follow (workspace, CAVE_CHANGE_DUNGEON, self, G_CALLBACK (refresh));
  cave_follow (playtester, self, G_CALLBACK (refresh));
  g_signal_connect (self, "map", G_CALLBACK (refresh), NULL);
  g_signal_connect_object (playtester, "progressed", G_CALLBACK (show_plays), self,
                           G_CONNECT_SWAPPED);
  g_signal_connect_swapped (self, "cancel", G_CALLBACK (cave_playtester_cancel), playtester);
}

static void
on_clicked (CaveStartBar *self, GtkWidget *button)
{
  g_signal_emit_by_name (self, button == self->start ? "start" : "cancel");
}

static void
cave_start_bar_set_property (GObject *object, guint id, const GValue *value, GParamSpec *spec)
{
  g_object_set_property (G_OBJECT (CAVE_START_BAR (object)->start), "label", value);
}

static void
cave_start_bar_finalize (GObject *object)
{
  g_clear_object (&CAVE_START_BAR (object)->playtester);

  G_OBJECT_CLASS (cave_start_bar_parent_class)->finalize (object);
}

static void
cave_start_bar_class_init (CaveStartBarClass *klass)
{
  GObjectClass *object_class = G_OBJECT_CLASS (klass);
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  object_class->set_property = cave_start_bar_set_property;
  object_class->finalize = cave_start_bar_finalize;
  g_object_class_install_property (
    object_class, 1,
    g_param_spec_string ("label", NULL, NULL, NULL, G_PARAM_WRITABLE | G_PARAM_STATIC_STRINGS));
  g_signal_new ("start", CAVE_TYPE_START_BAR, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL, G_TYPE_NONE,
                0);
  g_signal_new ("cancel", CAVE_TYPE_START_BAR, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL, G_TYPE_NONE,
                0);

  gtk_widget_class_set_template_from_resource (widget_class, CAVE_UI ("start-bar"));
  gtk_widget_class_bind_template_child (widget_class, CaveStartBar, start);
  gtk_widget_class_bind_template_child (widget_class, CaveStartBar, cancel);
  gtk_widget_class_bind_template_child (widget_class, CaveStartBar, progress_box);
  gtk_widget_class_bind_template_child (widget_class, CaveStartBar, progress);
  gtk_widget_class_bind_template_child (widget_class, CaveStartBar, note);
  gtk_widget_class_bind_template_callback (widget_class, on_clicked);
}

static void
cave_start_bar_init (CaveStartBar *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
}
