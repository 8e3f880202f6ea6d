#include "app/editor/panels/side-panes.h"

/* In logical pixels. */
#define PANE_WIDTH 310
#define LEAST_WINDOW_FOR_A_ROW 1240

struct _CaveSidePanes
{
  GtkBox parent_instance;
};

G_DEFINE_FINAL_TYPE (CaveSidePanes, cave_side_panes, GTK_TYPE_BOX)

static void
follow_window (GtkWidget *self)
{
  GdkSurface *surface = gtk_native_get_surface (gtk_widget_get_native (self));
  gboolean is_wide = gdk_surface_get_width (surface) >= LEAST_WINDOW_FOR_A_ROW;

  gtk_box_set_homogeneous (GTK_BOX (self), !is_wide);
  gtk_orientable_set_orientation (GTK_ORIENTABLE (self),
                                  is_wide ? GTK_ORIENTATION_HORIZONTAL : GTK_ORIENTATION_VERTICAL);
}

static void
cave_side_panes_realize (GtkWidget *widget)
{
  GTK_WIDGET_CLASS (cave_side_panes_parent_class)->realize (widget);

  gtk_widget_set_size_request (gtk_widget_get_first_child (widget), PANE_WIDTH, -1);
  gtk_widget_set_size_request (gtk_widget_get_last_child (widget), PANE_WIDTH, -1);
  g_signal_connect_swapped (gtk_native_get_surface (gtk_widget_get_native (widget)),
                            "notify::width", G_CALLBACK (follow_window), widget);
  follow_window (widget);
}

static void
cave_side_panes_unrealize (GtkWidget *widget)
{
  g_signal_handlers_disconnect_by_data (gtk_native_get_surface (gtk_widget_get_native (widget)),
                                        widget);

  GTK_WIDGET_CLASS (cave_side_panes_parent_class)->unrealize (widget);
}

static void
cave_side_panes_class_init (CaveSidePanesClass *klass)
{
  GTK_WIDGET_CLASS (klass)->realize = cave_side_panes_realize;
  GTK_WIDGET_CLASS (klass)->unrealize = cave_side_panes_unrealize;
}

static void
cave_side_panes_init (CaveSidePanes *self)
{
  gtk_widget_add_css_class (GTK_WIDGET (self), "side-panes");
}
