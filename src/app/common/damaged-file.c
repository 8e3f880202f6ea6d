#include "app/common/damaged-file.h"

#include <glib/gi18n.h>

#include "app/common/curtain.h"
#include "app/common/dialogs.h"
#include "base/files/safekeeping.h"

#define OFFER "damage-offer"

typedef struct
{
  CaveProceedFunc retry;
  char path[];
} Offer;

static void
put_copy_back (gpointer offer, GError **error)
{
  cave_previous_copy_restore (((Offer *) offer)->path, error);
}

static void
on_restored (gpointer owner, gpointer offer, const GError *error)
{
  if (error == NULL)
    ((Offer *) offer)->retry (owner);
  else
    cave_show_error (owner, _ ("Could Not Restore the File"), error);
}

static void
restore (gpointer owner, const char *answer, const char *text)
{
  static const CaveWait wait = { N_ ("Saving…"), FALSE, put_copy_back, on_restored, g_free };

  cave_wait_for (owner, &wait, g_object_steal_data (owner, OFFER));
}

gboolean
cave_can_mend (const char *path, const GError *error)
{
  g_autoptr (GDateTime) when = path != NULL ? cave_previous_copy_offer (path, error) : NULL;

  return when != NULL;
}

void
cave_show_damage (gpointer owner, const char *heading, const char *path, const GError *error,
                  CaveProceedFunc retry)
{
  g_autoptr (GDateTime) when = path != NULL ? cave_previous_copy_offer (path, error) : NULL;
  g_autofree char *time = when != NULL ? g_date_time_format (when, "%x %R") : NULL;
  g_autofree char *body = NULL;
  Offer *offer;

  if (when == NULL)
    {
      cave_show_error (owner, heading, error);
      return;
    }

  offer = g_malloc (sizeof *offer + strlen (path) + 1);
  offer->retry = retry;
  g_strlcpy (offer->path, path, strlen (path) + 1);
  g_object_set_data_full (owner, OFFER, offer, g_free);

  /* Translators: an error, and a date and time. */
  body = g_strdup_printf (_ ("%s\n\nThere is a good copy from before the save of %s. If you "
                             "restore it, the damaged file is set aside."),
                          error->message, time);
  cave_ask (
    owner,
    &(CaveQuestion){ heading, body, { { "restore", _ ("_Restore"), ADW_RESPONSE_SUGGESTED } } },
    restore);
}

typedef struct
{
  const char *heading;
  char *path;
  GError *error;
  CavePlace place;
} Damage;

static void
free_damage (gpointer data)
{
  g_free (((Damage *) data)->path);
  g_error_free (((Damage *) data)->error);
  g_free (data);
}

static void
look_again (gpointer button)
{
  cave_go (button, &(CaveDestination){ ((Damage *) g_object_get_data (button, "damage"))->place });
}

static void
on_mend (GtkWidget *button, const Damage *damage)
{
  cave_show_damage (button, damage->heading, damage->path, damage->error, look_again);
}

GtkWidget *
cave_mend_button_new (const char *heading, const char *path, const GError *error, CavePlace place)
{
  GtkWidget *button;
  Damage *damage;

  if (!cave_can_mend (path, error))
    return NULL;

  damage = g_new (Damage, 1);
  *damage = (Damage){ g_intern_string (heading), g_strdup (path), g_error_copy (error), place };
  button = g_object_new (GTK_TYPE_BUTTON, "label", _ ("Restore…"), "halign", GTK_ALIGN_CENTER,
                         "valign", GTK_ALIGN_CENTER, NULL);
  g_object_set_data_full (G_OBJECT (button), "damage", damage, free_damage);
  g_signal_connect (button, "clicked", G_CALLBACK (on_mend), damage);
  return button;
}

void
cave_row_show_damage (AdwActionRow *row, const char *heading, const char *path, const GError *error,
                      CavePlace place, GtkWidget *const *useless)
{
  GtkWidget *mend = cave_mend_button_new (heading, path, error, place);

  if (mend != NULL)
    gtk_box_prepend (GTK_BOX (gtk_widget_get_parent (useless[0])), mend);

  adw_action_row_set_subtitle (row, error->message);
  adw_action_row_set_subtitle_lines (row, 0);
  adw_action_row_set_icon_name (row, "dialog-warning-symbolic");
  for (; *useless != NULL; useless++)
    gtk_widget_set_visible (*useless, FALSE);
}
