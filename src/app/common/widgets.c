#include "app/common/widgets.h"

void
cave_paint_picture (cairo_t *cr, cairo_surface_t *picture, double density)
{
  cairo_scale (cr, 1 / density, 1 / density);
  cairo_set_source_surface (cr, picture, 0, 0);
  cairo_pattern_set_filter (cairo_get_source (cr), CAIRO_FILTER_FAST);
  cairo_paint (cr);
  g_debug ("Drew a frame");
}

void
cave_name_widget (gpointer widget, const char *name)
{
  if (g_strcmp0 (gtk_widget_get_tooltip_text (widget), name) == 0)
    return;

  gtk_widget_set_tooltip_text (widget, name);
  gtk_accessible_update_property (widget, GTK_ACCESSIBLE_PROPERTY_LABEL, name, -1);
}

void
cave_label_printf (GtkLabel *label, const char *format, ...)
{
  g_autofree char *text = NULL;
  va_list arguments;

  va_start (arguments, format);
  text = g_strdup_vprintf (format, arguments);
  va_end (arguments);

  /* Setting the same text would still redraw. */
  if (!g_str_equal (text, gtk_label_get_text (label)))
    gtk_label_set_text (label, text);
}

GtkWidget *
cave_paragraph_new (const char *text, const char *style)
{
  GtkWidget *label = g_object_new (GTK_TYPE_LABEL, "label", text, "xalign", 0.0, "wrap", TRUE,
                                   "wrap-mode", PANGO_WRAP_WORD_CHAR, NULL);

  gtk_widget_add_css_class (label, style);
  return label;
}

void
cave_remove_children (gpointer parent)
{
  while (gtk_widget_get_first_child (parent) != NULL)
    gtk_widget_unparent (gtk_widget_get_first_child (parent));
}

void
cave_follow (gpointer model, gpointer follower, GCallback func)
{
  g_signal_connect_object (model, "changed", func, follower, G_CONNECT_SWAPPED);
  ((void (*) (gpointer)) func) (follower);
}

guint
cave_changed_signal_new (GType type)
{
  return g_signal_new ("changed", type, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL, G_TYPE_NONE, 0);
}

GtkWidget *
cave_small_button_new (const char *icon, const char *name, GCallback func, gpointer data)
{
  GtkWidget *button = g_object_new (GTK_TYPE_BUTTON, "icon-name", icon, "has-frame", FALSE,
                                    "valign", GTK_ALIGN_CENTER, NULL);

  gtk_widget_add_css_class (button, "small");
  cave_name_widget (button, name);
  g_signal_connect_swapped (button, "clicked", func, data);
  return button;
}

GtkShortcutController *
cave_shortcuts_new (GtkWidget *widget, GtkPropagationPhase phase)
{
  GtkEventController *controller =
    g_object_new (GTK_TYPE_SHORTCUT_CONTROLLER, "scope", GTK_SHORTCUT_SCOPE_GLOBAL,
                  "propagation-phase", phase, NULL);

  gtk_widget_add_controller (widget, controller);
  return GTK_SHORTCUT_CONTROLLER (controller);
}

void
cave_hide_in_fullscreen (GtkWidget *widget)
{
  g_object_bind_property (gtk_widget_get_root (widget), "fullscreened", widget, "visible",
                          G_BINDING_SYNC_CREATE | G_BINDING_INVERT_BOOLEAN);
}

void
cave_give_up_focus (GtkWidget *widget)
{
  GtkRoot *root = gtk_widget_get_root (widget);
  GtkWidget *focus = root != NULL ? gtk_root_get_focus (root) : NULL;

  if (focus == widget || (focus != NULL && gtk_widget_is_ancestor (focus, widget)))
    gtk_widget_activate_action (GTK_WIDGET (root), "win.focus-view", NULL);
}

void
cave_list_box_remove (GtkListBox *list, GtkListBoxRow *row)
{
  cave_give_up_focus (GTK_WIDGET (row));
  gtk_list_box_remove (list, GTK_WIDGET (row));
}

void
cave_list_box_clear (GtkListBox *list)
{
  GtkListBoxRow *row;

  while ((row = gtk_list_box_get_row_at_index (list, 0)) != NULL)
    cave_list_box_remove (list, row);
}

GtkWidget *
cave_plain_row_new (const char *title, const char *subtitle)
{
  GtkWidget *row = adw_action_row_new ();

  adw_preferences_row_set_use_markup (ADW_PREFERENCES_ROW (row), FALSE);
  adw_preferences_row_set_title (ADW_PREFERENCES_ROW (row), title);
  if (subtitle != NULL)
    adw_action_row_set_subtitle (ADW_ACTION_ROW (row), subtitle);

  return row;
}
