/* A PNG that is dropped on a creature, a thing to pick up or a decoration becomes its picture. */
#include "app/editor/canvas/canvas-private.h"

#include <glib/gi18n.h>

#include "app/common/curtain.h"
#include "app/common/navigation.h"
#include "app/common/toasts.h"
#include "app/forms/picture-files.h"
#include "base/files/card-file.h"
#include "base/files/file.h"
#include "base/files/png-chunks.h"
#include "dungeon/definitions/titles.h"
#include "edit/media/pictures.h"

/* An ornament lies under whatever else is on its tiles. A generated floor's objects are only a
 * preview, but the kinds that they show are real. */
static gconstpointer
find_wearer (CaveCanvas *self)
{
  const CaveFloor *floor = cave_workspace_get_preview (self->workspace);
  const CaveCatalogue *catalogue =
    cave_document_get_catalogue (cave_workspace_get_document (self->workspace));
  gconstpointer found = NULL;

  for (guint i = 0; floor != NULL && i < floor->objects->len; i++)
    {
      const CaveObject *object = floor->objects->pdata[i];
      gconstpointer wearer = cave_area_contains (cave_object_area (object), self->cursor)
                               ? cave_find_wearer (object, catalogue)
                               : NULL;

      if (wearer == NULL ||
          (wearer == object && floor != cave_workspace_get_floor (self->workspace)))
        continue;
      if (found == NULL || !cave_object_is (object, CAVE_TRAIT_OVERLAY))
        found = wearer;
    }

  return found;
}

static gboolean
dress (gpointer owner, const CavePicture *picture, GError **error)
{
  CaveCanvas *self = owner;
  gconstpointer wearer = find_wearer (self);
  const char *title = NULL;

  if (wearer == NULL)
    {
      g_set_error_literal (error, CAVE_ERROR, CAVE_ERROR_INVALID,
                           _ ("Drop a picture on an enemy, the spawn, an item, a weapon, a speaker "
                              "or an ornament. If it was "
                              "meant to be a card, it has lost its dungeon: ask for the original "
                              "PNG, sent as a file."));
      return FALSE;
    }

  if (!cave_record_is (wearer, &cave_object_schema))
    title = g_intern_string (cave_definition_title (wearer));
  if (!cave_edit_dress (cave_workspace_get_document (self->workspace), wearer, picture, error))
    return FALSE;

  if (title != NULL)
    cave_show_toast (self, cave_toast_new (_ ("“%s” wears this picture on every floor"), title));

  return TRUE;
}

typedef struct
{
  char *path;
  gboolean is_picture;
} Drop;

/* A card is a picture too, but is there to be opened. */
static void
sort_drop (gpointer job, GError **error)
{
  Drop *drop = job;
  g_autoptr (GBytes) file =
    cave_is_png_file (drop->path) ? cave_file_read (drop->path, CAVE_LARGEST_CARD, NULL) : NULL;
  g_autoptr (GBytes) dungeon = file != NULL ? cave_card_file_unpack (file, NULL, NULL) : NULL;
  g_autofree char *type = g_content_type_guess (drop->path, NULL, 0, NULL);

  drop->is_picture = dungeon == NULL && (file != NULL || g_str_has_prefix (type, "image/"));
}

static void
use_drop (gpointer canvas, gpointer job, const GError *error)
{
  const Drop *drop = job;

  if (drop->is_picture)
    cave_read_picture (canvas, drop->path, dress);
  else
    cave_go (canvas,
             &(CaveDestination){ CAVE_PLACE_EDITOR, .source = drop->path, .shows_a_card = TRUE });
}

static void
free_drop (gpointer job)
{
  g_free (((Drop *) job)->path);
  g_free (job);
}

static void
take_file (gpointer canvas, const char *path)
{
  static const CaveWait wait = { N_ ("Opening…"), TRUE, sort_drop, use_drop, free_drop };

  cave_wait_for (canvas, &wait, g_memdup2 (&(Drop){ g_strdup (path) }, sizeof (Drop)));
}

static void
follow_drag (CaveCanvas *self, double x, double y)
{
  cave_canvas_move_cursor (
    self, cave_cell_at (cave_viewport_locate (cave_canvas_get_viewport (self), cave_vec (x, y))));
}

void
cave_canvas_accept_drops (CaveCanvas *self)
{
  GtkEventController *motion = gtk_drop_controller_motion_new ();

  g_signal_connect_swapped (motion, "enter", G_CALLBACK (follow_drag), self);
  g_signal_connect_swapped (motion, "motion", G_CALLBACK (follow_drag), self);
  cave_accept_dropped_files (self, take_file);
  gtk_widget_add_controller (GTK_WIDGET (self), motion);
}
