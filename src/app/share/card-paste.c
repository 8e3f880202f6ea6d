#include "app/share/card-paste.h"

#include <glib/gi18n.h>

#include "app/common/curtain.h"
#include "app/common/dialogs.h"
#include "app/common/navigation.h"
#include "app/common/toasts.h"
#include "base/files/card-file.h"
#include "base/files/file.h"

#define PNG "image/png"
#define BLOCK (1 << 20)

typedef struct
{
  GtkWidget *window;
  GInputStream *stream;
  GByteArray *data;
  char *path;
} Paste;

static void
free_paste (gpointer data)
{
  Paste *paste = data;

  g_object_unref (paste->window);
  g_object_unref (paste->stream);
  g_clear_pointer (&paste->data, g_byte_array_unref);
  g_free (paste->path);
  g_free (paste);
}

G_DEFINE_AUTOPTR_CLEANUP_FUNC (Paste, free_paste)

static GdkContentFormats *
get_formats (GtkWidget *window)
{
  return gdk_clipboard_get_formats (gtk_widget_get_clipboard (window));
}

static gboolean
has_file (GtkWidget *window)
{
  return gdk_content_formats_contain_mime_type (get_formats (window), "text/uri-list");
}

static gboolean
has_png (GtkWidget *window)
{
  return gdk_content_formats_contain_mime_type (get_formats (window), PNG);
}

static gboolean
has_picture (GtkWidget *window)
{
  return has_png (window) ||
         gdk_content_formats_contain_gtype (get_formats (window), GDK_TYPE_TEXTURE);
}

gboolean
cave_can_paste_card (GtkWidget *window)
{
  return has_file (window) || has_picture (window);
}

static void
show_failure (GtkWidget *window, const GError *error)
{
  if (gtk_widget_get_visible (window))
    cave_show_error (window, _ ("Could Not Open the Card"), error);
}

static void
open_path (GtkWidget *window, const char *path)
{
  cave_go (window, &(CaveDestination){ CAVE_PLACE_EDITOR, .source = path, .shows_a_card = TRUE });
}

/* As a file, it can be played, edited and imported like any other card. */
static void
keep_card (gpointer data, GError **error)
{
  Paste *paste = data;
  g_autofree char *folder = g_build_filename (g_get_user_cache_dir (), "cave-aged", NULL);
  g_autoptr (GBytes) file = g_byte_array_free_to_bytes (g_steal_pointer (&paste->data));
  g_autoptr (GBytes) dungeon = cave_card_file_unpack (file, NULL, error);

  paste->path = g_build_filename (folder, "pasted-card.png", NULL);
  if (dungeon != NULL && cave_file_make_folder (folder, error))
    cave_file_write (paste->path, file, error);
}

static void
on_kept (gpointer window, gpointer paste, const GError *error)
{
  if (error == NULL)
    open_path (window, ((Paste *) paste)->path);
  else
    show_failure (window, error);
}

static void read_on (gpointer data);

static void
on_block_read (GObject *stream, GAsyncResult *result, gpointer data)
{
  static const CaveWait wait = { N_ ("Opening…"), FALSE, keep_card, on_kept, free_paste };
  g_autoptr (Paste) paste = data;
  GtkWidget *window = paste->window;
  g_autoptr (GError) error = NULL;
  g_autoptr (GBytes) block = g_input_stream_read_bytes_finish (paste->stream, result, &error);
  gsize size = block != NULL ? g_bytes_get_size (block) : 0;

  if (paste->data->len + size > CAVE_LARGEST_CARD)
    g_set_error (&error, CAVE_ERROR, CAVE_ERROR_TOO_LARGE,
                 _ ("the file is over the limit of %u MiB"), (guint) (CAVE_LARGEST_CARD >> 20));

  if (error != NULL)
    show_failure (window, error);
  else if (size > 0)
    {
      g_byte_array_append (paste->data, g_bytes_get_data (block, NULL), (guint) size);
      /* Under X11, GTK 4.8 never answers a read that is begun from the last one's callback. */
      g_timeout_add_once (0, read_on, g_steal_pointer (&paste));
    }
  else if (gtk_widget_get_visible (window))
    cave_wait_for (window, &wait, g_steal_pointer (&paste));
}

static void
read_on (gpointer data)
{
  g_input_stream_read_bytes_async (((Paste *) data)->stream, BLOCK, G_PRIORITY_DEFAULT, NULL,
                                   on_block_read, data);
}

static void
on_png_offered (GObject *clipboard, GAsyncResult *result, gpointer data)
{
  g_autoptr (GtkWidget) window = data;
  g_autoptr (GError) error = NULL;
  GInputStream *stream =
    gdk_clipboard_read_finish (GDK_CLIPBOARD (clipboard), result, NULL, &error);

  if (stream != NULL)
    read_on (g_memdup2 (&(Paste){ g_steal_pointer (&window), stream, g_byte_array_new () },
                        sizeof (Paste)));
  else
    show_failure (window, error);
}

/* It reads the PNG's bytes, since a texture would have lost the dungeon in them. */
static void
paste_picture (GtkWidget *window)
{
  g_autoptr (GError) error = NULL;

  if (has_png (window))
    gdk_clipboard_read_async (gtk_widget_get_clipboard (window), (const char *[]){ PNG, NULL },
                              G_PRIORITY_DEFAULT, NULL, on_png_offered, g_object_ref (window));
  else if (has_picture (window))
    {
      cave_card_file_fail_as_stripped (&error);
      show_failure (window, error);
    }
  else
    cave_show_toast (window, cave_toast_new (_ ("There is no card on the clipboard")));
}

/* A browser offers a picture's address too, which is never followed. */
static void
on_file_read (GObject *clipboard, GAsyncResult *result, gpointer data)
{
  g_autoptr (GtkWidget) window = data;
  const GValue *value = gdk_clipboard_read_value_finish (GDK_CLIPBOARD (clipboard), result, NULL);
  GFile *file = value != NULL ? g_value_get_object (value) : NULL;

  if (!gtk_widget_get_visible (window))
    return;

  if (file != NULL && g_file_is_native (file) && g_file_peek_path (file) != NULL)
    open_path (window, g_file_peek_path (file));
  else
    paste_picture (window);
}

void
cave_paste_card (GtkWidget *window)
{
  if (has_file (window))
    gdk_clipboard_read_value_async (gtk_widget_get_clipboard (window), G_TYPE_FILE,
                                    G_PRIORITY_DEFAULT, NULL, on_file_read, g_object_ref (window));
  else
    paste_picture (window);
}
