#include "app/career/damage-bar.h"

#include <glib/gi18n.h>

#include "app/common/damaged-file.h"
#include "app/common/widgets.h"

static GtkWidget *
make_bar (const GError *error, int slot, CavePlace place)
{
  const char *heading = _ ("The Feats and the Cellar Book Cannot Be Read");
  g_autofree char *path = cave_slot_progress_path (slot);
  GtkWidget *mend = cave_mend_button_new (heading, path, error, place);
  GtkBox *bar = g_object_new (GTK_TYPE_BOX, "spacing", 10, NULL);
  GtkBox *words =
    g_object_new (GTK_TYPE_BOX, "orientation", GTK_ORIENTATION_VERTICAL, "hexpand", TRUE, NULL);

  gtk_box_append (words, cave_paragraph_new (heading, "heading"));
  gtk_box_append (words, cave_paragraph_new (error->message, "caption"));
  gtk_box_append (bar, GTK_WIDGET (words));
  if (mend != NULL)
    gtk_box_append (bar, mend);

  gtk_widget_add_css_class (GTK_WIDGET (bar), "damage-bar");
  return GTK_WIDGET (bar);
}

void
cave_show_progress_damage (AdwBin *holder, const CaveCareer *career, int slot, CavePlace place)
{
  const GError *error = career->progress_error;

  adw_bin_set_child (holder, error != NULL ? make_bar (error, slot, place) : NULL);
  gtk_widget_set_visible (GTK_WIDGET (holder), error != NULL);
}
