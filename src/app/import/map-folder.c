#include "app/import/map-folder.h"

#include <glib/gi18n.h>

#include "app/common/dialogs.h"
#include "app/common/file-choosers.h"
#include "app/common/navigation.h"
#include "app/common/toasts.h"

#define MAP_NAME "map-name"
#define MOST_FOLDERS 500

/* The nearest first. NULL if there is none. */
static char *
find_below (const char *top, const char *name)
{
  g_autoptr (GPtrArray) folders = g_ptr_array_new_with_free_func (g_free);

  g_ptr_array_add (folders, g_strdup (top));

  for (guint i = 0; i < folders->len; i++)
    {
      g_autoptr (GDir) listing = g_dir_open (folders->pdata[i], 0, NULL);
      const char *entry;

      while (listing != NULL && (entry = g_dir_read_name (listing)) != NULL)
        {
          g_autofree char *path = g_build_filename (folders->pdata[i], entry, NULL);

          if (g_str_equal (entry, name))
            return g_steal_pointer (&path);

          if (folders->len < MOST_FOLDERS && *entry != '.' &&
              g_file_test (path, G_FILE_TEST_IS_DIR))
            g_ptr_array_add (folders, g_steal_pointer (&path));
        }
    }

  return NULL;
}

static void
reopen (gpointer owner, const char *folder)
{
  g_autofree char *path = find_below (folder, g_object_get_data (owner, MAP_NAME));

  if (path != NULL)
    cave_go (owner, &(CaveDestination){ CAVE_PLACE_IMPORT, .source = path });
  else
    cave_show_toast (owner, cave_toast_new (_ ("The map is not in that folder")));
}

static void
ask_for_folder (gpointer owner, const char *answer, const char *text)
{
  cave_choose_folder (owner, _ ("Choose the Folder with the Map and Its Tilesets"), reopen);
}

void
cave_reopen_map_in_folder (gpointer owner, const char *path)
{
  g_object_set_data_full (owner, MAP_NAME, g_path_get_basename (path), g_free);
  ask_for_folder (owner, NULL, NULL);
}

void
cave_show_map_error (gpointer owner, const char *path, const GError *error)
{
  CaveQuestion question = { _ ("Could Not Import the Dungeon"), error->message,
                            .dismissal = _ ("_Close") };

  if (cave_is_sandboxed () && g_error_matches (error, G_IO_ERROR, G_IO_ERROR_NOT_FOUND))
    question.answers[0] =
      (CaveAnswer){ "folder", _ ("Choose Its _Folder…"), ADW_RESPONSE_SUGGESTED };

  g_object_set_data_full (owner, MAP_NAME, g_path_get_basename (path), g_free);
  cave_ask (owner, &question, ask_for_folder);
}
