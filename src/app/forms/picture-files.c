#include "app/forms/picture-files.h"

#include <glib/gi18n.h>

#include "app/common/curtain.h"
#include "app/common/dialogs.h"
#include "app/common/toasts.h"
#include "edit/media/pictures.h"

typedef struct
{
  char *path;
  CavePictureFunc func;
  CavePicture *picture;
} Reading;

static void
load (gpointer job, GError **error)
{
  Reading *reading = job;

  reading->picture = cave_picture_load (reading->path, error);
}

static void
hand_over (gpointer owner, gpointer job, const GError *error)
{
  const Reading *reading = job;
  g_autoptr (GError) refusal = NULL;

  if (error != NULL || !reading->func (owner, reading->picture, &refusal))
    cave_show_error (owner, _ ("Could Not Use the Picture"), error != NULL ? error : refusal);
}

static void
free_reading (gpointer job)
{
  Reading *reading = job;

  cave_record_free (reading->picture);
  g_free (reading->path);
  g_free (reading);
}

void
cave_read_picture (gpointer owner, const char *path, CavePictureFunc func)
{
  static const CaveWait wait = { N_ ("Opening…"), TRUE, load, hand_over, free_reading };

  cave_wait_for (owner, &wait, g_memdup2 (&(Reading){ g_strdup (path), func }, sizeof (Reading)));
}

typedef struct
{
  char *path;
  GBytes *(*make) (gconstpointer data);
  gpointer data;
} Writing;

static void
save (gpointer job, GError **error)
{
  const Writing *writing = job;
  g_autoptr (GBytes) png = writing->make (writing->data);

  cave_file_save (writing->path, png, NULL, error);
}

static void
report (gpointer owner, gpointer job, const GError *error)
{
  g_autofree char *name = g_filename_display_basename (((const Writing *) job)->path);

  if (error != NULL)
    cave_show_error (owner, _ ("Could Not Export the Picture"), error);
  else
    cave_show_toast (owner, cave_toast_new (_ ("Exported “%s”"), name));
}

static void
free_writing (gpointer job)
{
  Writing *writing = job;

  g_free (writing->data);
  g_free (writing->path);
  g_free (writing);
}

void
cave_write_picture (gpointer owner, const char *path, GBytes *(*make) (gconstpointer data),
                    gpointer data)
{
  static const CaveWait wait = { N_ ("Saving…"), FALSE, save, report, free_writing };

  cave_wait_for (owner, &wait,
                 g_memdup2 (&(Writing){ g_strdup (path), make, data }, sizeof (Writing)));
}
