#include "app/common/counter.h"

#include "app/common/widgets.h"

gboolean
cave_counter_is_over (GtkWidget *counter)
{
  return gtk_widget_has_css_class (counter, "error");
}

gboolean
cave_counter_show (GtkWidget *counter, glong count)
{
  int most = GPOINTER_TO_INT (g_object_get_data (G_OBJECT (counter), "most"));
  gboolean was_over = cave_counter_is_over (counter);

  cave_label_printf (GTK_LABEL (counter), "%ld/%d", count, most);
  gtk_widget_set_css_classes (
    counter, (const char *[]){ "caption", "numeric", count > most ? "error" : "dim-label", NULL });
  return count > most && !was_over;
}

GtkWidget *
cave_counter_new (int most)
{
  GtkWidget *counter = g_object_new (GTK_TYPE_LABEL, "halign", GTK_ALIGN_END, "valign",
                                     GTK_ALIGN_CENTER, "margin-start", 4, NULL);

  g_object_set_data (G_OBJECT (counter), "most", GINT_TO_POINTER (most));
  cave_counter_show (counter, 0);
  return counter;
}

static void
count_characters (GtkEditable *entry, GtkWidget *counter)
{
  cave_counter_show (counter, g_utf8_strlen (gtk_editable_get_text (entry), -1));
}

GtkWidget *
cave_counter_new_for (GtkEditable *entry, int most)
{
  GtkWidget *counter = cave_counter_new (most);

  g_signal_connect_object (entry, "changed", G_CALLBACK (count_characters), counter,
                           G_CONNECT_DEFAULT);
  count_characters (entry, counter);
  return counter;
}
