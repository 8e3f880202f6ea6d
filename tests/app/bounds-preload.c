/* Loaded into the game with LD_PRELOAD, where GTK is new. That finds a widget's place for AT-SPI by
 * adding up each one's within its parent, and so loses every border and padding on the way. The
 * tests click on those places. */
#include <gtk/gtk.h>

#if GTK_CHECK_VERSION(4, 10, 0)

static gboolean (*get_bounds_in_content) (GtkAccessible *self, int *x, int *y, int *width,
                                          int *height);

static gboolean
get_bounds (GtkAccessible *self, int *x, int *y, int *width, int *height)
{
  GtkWidget *parent = gtk_widget_get_parent (GTK_WIDGET (self));
  gboolean has_bounds = get_bounds_in_content (self, x, y, width, height);
  graphene_rect_t frame;

  if (has_bounds && parent != NULL && gtk_widget_compute_bounds (parent, parent, &frame))
    {
      *x -= (int) frame.origin.x;
      *y -= (int) frame.origin.y;
    }

  return has_bounds;
}

__attribute__ ((constructor)) static void
start (void)
{
  GtkAccessibleInterface *methods =
    g_type_interface_peek (g_type_class_ref (GTK_TYPE_WIDGET), GTK_TYPE_ACCESSIBLE);

  get_bounds_in_content = methods->get_bounds;
  methods->get_bounds = get_bounds;
}

#endif
