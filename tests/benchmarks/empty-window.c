/* The baseline for launching and for memory: libadwaita's window, of the size that is given, with
 * only its title bar. */
#include <adwaita.h>

static void
on_activate (GtkApplication *application, char **size)
{
  GtkWidget *bar = g_object_new (ADW_TYPE_HEADER_BAR, "valign", GTK_ALIGN_START, NULL);

  gtk_window_present (g_object_new (ADW_TYPE_APPLICATION_WINDOW, "application", application,
                                    "title", "Empty", "content", bar, "default-width",
                                    (int) g_ascii_strtoll (size[0], NULL, 10), "default-height",
                                    (int) g_ascii_strtoll (size[1], NULL, 10), NULL));
}

int
main (int argc, char **argv)
{
  g_autoptr (AdwApplication) application =
    adw_application_new (CAVE_APP_ID ".Empty", G_APPLICATION_DEFAULT_FLAGS);

  g_assert_cmpint (argc, ==, 3);
  g_signal_connect (application, "activate", G_CALLBACK (on_activate), argv + 1);
  return g_application_run (G_APPLICATION (application), 0, NULL);
}
