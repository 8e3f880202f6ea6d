#include "app/common/toolkit.h"

#if CAVE_HAS_INNER_DIALOGS

void
cave_dialog_set_size (gpointer dialog, int width, int height)
{
  g_object_set (dialog, "content-width", width, "content-height", height, NULL);
}

void
cave_dialog_present (gpointer dialog, GtkWindow *window)
{
  adw_dialog_present (dialog, GTK_WIDGET (window));
}

void
cave_dialog_close (gpointer dialog)
{
  adw_dialog_close (dialog);
}

void
cave_close_dialogs_of_type (GtkWindow *window, GType type)
{
  g_autoptr (GListModel) dialogs =
    adw_application_window_get_dialogs (ADW_APPLICATION_WINDOW (window));

  for (guint i = g_list_model_get_n_items (dialogs); i > 0; i--)
    {
      g_autoptr (GObject) dialog = g_list_model_get_item (dialogs, i - 1);

      if (G_TYPE_CHECK_INSTANCE_TYPE (dialog, type))
        cave_dialog_close (dialog);
    }
}

GtkWidget *
cave_get_inner_dialog (GtkWindow *window)
{
  return ADW_IS_APPLICATION_WINDOW (window)
           ? GTK_WIDGET (
               adw_application_window_get_visible_dialog (ADW_APPLICATION_WINDOW (window)))
           : NULL;
}

void
cave_follow_inner_dialog (GtkWindow *window, gpointer follower, GCallback func)
{
  g_signal_connect_object (window, "notify::visible-dialog", func, follower, G_CONNECT_SWAPPED);
}

#else

void
cave_dialog_set_size (gpointer dialog, int width, int height)
{
  gtk_window_set_default_size (dialog, width, height);
}

void
cave_dialog_present (gpointer dialog, GtkWindow *window)
{
  g_object_set (dialog, "transient-for", window, "destroy-with-parent", TRUE, NULL);
  gtk_window_present (dialog);
}

void
cave_dialog_close (gpointer dialog)
{
  gtk_window_close (dialog);
}

void
cave_close_dialogs_of_type (GtkWindow *window, GType type)
{
  g_autoptr (GList) windows = gtk_window_list_toplevels ();

  for (GList *link = windows; link != NULL; link = link->next)
    if (G_TYPE_CHECK_INSTANCE_TYPE (link->data, type) && gtk_widget_get_visible (link->data) &&
        gtk_window_get_transient_for (link->data) == window)
      cave_dialog_close (link->data);
}

GtkWidget *
cave_get_inner_dialog (GtkWindow *window)
{
  return NULL;
}

void
cave_follow_inner_dialog (GtkWindow *window, gpointer follower, GCallback func)
{
}

#endif

typedef struct
{
  CaveFileFunc func;
  gpointer data;
  gboolean writes, is_folder;
} Choice;

#if GTK_CHECK_VERSION(4, 10, 0)

static void
on_file_chosen (GObject *chooser, GAsyncResult *result, gpointer data)
{
  g_autofree Choice *choice = data;
  g_autoptr (GFile) file = NULL;

  if (choice->is_folder)
    file = gtk_file_dialog_select_folder_finish (GTK_FILE_DIALOG (chooser), result, NULL);
  else if (choice->writes)
    file = gtk_file_dialog_save_finish (GTK_FILE_DIALOG (chooser), result, NULL);
  else
    file = gtk_file_dialog_open_finish (GTK_FILE_DIALOG (chooser), result, NULL);

  choice->func (file, choice->data);
}

static void
show_chooser (GtkWindow *window, const char *title, GtkFileFilter *filter, const char *name,
              Choice *choice)
{
  g_autoptr (GtkFileDialog) chooser =
    g_object_new (GTK_TYPE_FILE_DIALOG, "title", title, "initial-name", name, NULL);
  g_autoptr (GListStore) filters = g_list_store_new (GTK_TYPE_FILE_FILTER);

  if (choice->is_folder)
    {
      gtk_file_dialog_select_folder (chooser, window, NULL, on_file_chosen, choice);
      return;
    }

  g_list_store_append (filters, filter);
  gtk_file_dialog_set_filters (chooser, G_LIST_MODEL (filters));

  if (choice->writes)
    gtk_file_dialog_save (chooser, window, NULL, on_file_chosen, choice);
  else
    gtk_file_dialog_open (chooser, window, NULL, on_file_chosen, choice);
}

#else

static void
on_file_chosen (GtkFileChooser *chooser, int response, gpointer data)
{
  g_autofree Choice *choice = data;
  g_autoptr (GFile) file =
    response == GTK_RESPONSE_ACCEPT ? gtk_file_chooser_get_file (chooser) : NULL;

  choice->func (file, choice->data);
  g_object_unref (chooser);
}

static void
show_chooser (GtkWindow *window, const char *title, GtkFileFilter *filter, const char *name,
              Choice *choice)
{
  gpointer chooser = gtk_file_chooser_native_new (
    title, window, choice->writes ? GTK_FILE_CHOOSER_ACTION_SAVE : GTK_FILE_CHOOSER_ACTION_OPEN,
    NULL, NULL);

  if (choice->is_folder)
    gtk_file_chooser_set_action (chooser, GTK_FILE_CHOOSER_ACTION_SELECT_FOLDER);
  else
    gtk_file_chooser_add_filter (chooser, filter);
  if (choice->writes)
    gtk_file_chooser_set_current_name (chooser, name);

  g_signal_connect (chooser, "response", G_CALLBACK (on_file_chosen), choice);
  gtk_native_dialog_set_modal (chooser, TRUE);
  gtk_native_dialog_show (chooser);
}

#endif

void
cave_run_file_chooser (GtkWindow *window, const char *title, GtkFileFilter *filter,
                       const char *name, CaveFileFunc func, gpointer data)
{
  show_chooser (window, title, filter, name,
                g_memdup2 (&(Choice){ func, data, name != NULL, filter == NULL }, sizeof (Choice)));
}

gboolean
cave_window_has_attention (GtkWindow *window)
{
  return gtk_window_is_active (window) && cave_get_inner_dialog (window) == NULL;
}

/* GTK 4.22 has a menu's item labelled by a label that it hides, which leaves it no name. */
static gboolean
name_menu_item (GSignalInvocationHint *hint, guint count, const GValue *values, gpointer data)
{
  GtkAccessible *widget = g_value_get_object (values);
  GtkAccessibleRole role = gtk_accessible_get_accessible_role (widget);
  GtkWidget *label =
    role == GTK_ACCESSIBLE_ROLE_MENU_ITEM ? gtk_widget_get_first_child (GTK_WIDGET (widget)) : NULL;

  while (label != NULL && !GTK_IS_LABEL (label))
    label = gtk_widget_get_next_sibling (label);

  if (label != NULL)
    {
      gtk_accessible_reset_relation (widget, GTK_ACCESSIBLE_RELATION_LABELLED_BY);
      gtk_accessible_update_property (widget, GTK_ACCESSIBLE_PROPERTY_LABEL,
                                      gtk_label_get_text (GTK_LABEL (label)), -1);
    }

  return TRUE;
}

void
cave_toolkit_init (void)
{
  if (gtk_check_version (4, 22, 0) != NULL)
    return;

  g_type_class_unref (g_type_class_ref (GTK_TYPE_WIDGET));
  g_signal_add_emission_hook (g_signal_lookup ("map", GTK_TYPE_WIDGET), 0, name_menu_item, NULL,
                              NULL);
}

GdkRGBA
cave_get_text_colour (GtkWidget *widget)
{
  GdkRGBA colour;

#if GTK_CHECK_VERSION(4, 10, 0)
  gtk_widget_get_color (widget, &colour);
#else
  gtk_style_context_get_color (gtk_widget_get_style_context (widget), &colour);
#endif
  return colour;
}

static GdkSurface *
surface_of (GtkWidget *widget)
{
  return gtk_native_get_surface (gtk_widget_get_native (widget));
}

double
cave_get_scale (GtkWidget *widget)
{
#if GTK_CHECK_VERSION(4, 12, 0)
  return gdk_surface_get_scale (surface_of (widget));
#else
  return gdk_surface_get_scale_factor (surface_of (widget));
#endif
}

/* GTK sees to a change of whole scale itself, which is all that there is before 4.12. */
void
cave_redraw_with_scale (GtkWidget *widget)
{
  g_signal_connect_object (surface_of (widget), "notify::scale", G_CALLBACK (gtk_widget_queue_draw),
                           widget, G_CONNECT_SWAPPED);
}

#if GTK_CHECK_VERSION(4, 14, 0)

static GdkMemoryFormat
make_opaque (cairo_surface_t *picture)
{
  return G_BYTE_ORDER == G_LITTLE_ENDIAN ? GDK_MEMORY_B8G8R8X8 : GDK_MEMORY_X8R8G8B8;
}

#else

/* There is no format with a spare byte, so that byte, which Cairo ignores, becomes a full alpha. */
static GdkMemoryFormat
make_opaque (cairo_surface_t *picture)
{
  cairo_surface_t *with_alpha = cairo_image_surface_create_for_data (
    cairo_image_surface_get_data (picture), CAIRO_FORMAT_ARGB32,
    cairo_image_surface_get_width (picture), cairo_image_surface_get_height (picture),
    cairo_image_surface_get_stride (picture));
  cairo_t *cr = cairo_create (with_alpha);

  cairo_set_source_rgb (cr, 0, 0, 0);
  cairo_set_operator (cr, CAIRO_OPERATOR_ADD);
  cairo_paint (cr);
  cairo_destroy (cr);
  cairo_surface_destroy (with_alpha);
  return GDK_MEMORY_DEFAULT;
}

#endif

GdkTexture *
cave_texture_over_picture (cairo_surface_t *picture)
{
  int height = cairo_image_surface_get_height (picture);
  gsize stride = (gsize) cairo_image_surface_get_stride (picture);
  g_autoptr (GBytes) pixels = g_bytes_new_with_free_func (
    cairo_image_surface_get_data (picture), stride * (gsize) height,
    (GDestroyNotify) cairo_surface_destroy, cairo_surface_reference (picture));

  cairo_surface_flush (picture);
  return gdk_memory_texture_new (cairo_image_surface_get_width (picture), height,
                                 make_opaque (picture), pixels, stride);
}
