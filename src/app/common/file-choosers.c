#include "app/common/file-choosers.h"

#include <glib/gi18n.h>

#include "app/common/dialogs.h"
#include "app/common/toasts.h"
#include "app/common/toolkit.h"
#include "base/files/file.h"
#include "run/extensions.h"
#include "tiled/export.h"

#define LONGEST_FILE_NAME 50
#define CHOICE "file-choice"

/* The first suffix is the one that is added. */
static const struct
{
  const char *title;
  const char *suffixes[7];
} types[] = {
  [CAVE_FILE_DUNGEON] = { N_ ("Dungeons"), { CAVE_DUNGEON_EXTENSION, "json" } },
  [CAVE_FILE_DUNGEON_OR_MAP] = { N_ ("Dungeons and Tiled Maps"),
                                 { CAVE_DUNGEON_EXTENSION, "json", "tmx", "tmj", "ldtk" } },
  [CAVE_FILE_REPLAY] = { N_ ("Replays"), { CAVE_REPLAY_EXTENSION, "json" } },
  [CAVE_FILE_PICTURE] = { N_ ("Pictures"), { "png" } },
  [CAVE_FILE_MAP] = { N_ ("Tiled Maps"), { "tmx", "tmj" } },
  [CAVE_FILE_SCORE] = { N_ ("Scores"), { "score", "txt" } },
};

/* Its owner keeps it. */
typedef struct
{
  CavePathFunc func;
  gboolean writes;
  CaveFileType type;
  char *path;
} Choice;

static void
free_choice (gpointer choice)
{
  g_free (((Choice *) choice)->path);
  g_free (choice);
}

gboolean
cave_is_sandboxed (void)
{
  return g_file_test ("/.flatpak-info", G_FILE_TEST_EXISTS);
}

static char *
add_suffix (const char *path, CaveFileType type)
{
  const char *dot = strrchr (path, '.');
  g_autofree char *suffix = g_ascii_strdown (dot != NULL ? dot + 1 : "", -1);

  /* The portal would hide a file of any other name than the chosen one. */
  if (g_strv_contains (types[type].suffixes, suffix) || cave_is_sandboxed ())
    return g_strdup (path);

  return g_strconcat (path, ".", types[type].suffixes[0], NULL);
}

static void
deliver (gpointer owner, const char *answer, const char *text)
{
  const Choice *choice = g_object_get_data (owner, CHOICE);

  choice->func (owner, choice->path);
}

static void
list_if_there (GString *list, const char *path)
{
  g_autofree char *file = g_path_get_basename (path);
  g_autofree char *name = cave_file_display_name (file);

  if (cave_file_exists (path))
    g_string_append_printf (list, "\n%s", name);
}

/* Returns whether it had to. */
static gboolean
ask_about_unseen_files (gpointer owner, const Choice *choice, const char *chosen)
{
  g_autofree char *tileset = cave_tiled_picture_path (choice->path);
  g_autoptr (GString) list = g_string_new (NULL);
  g_autofree char *body = NULL;

  if (!g_str_equal (choice->path, chosen))
    list_if_there (list, choice->path);
  if (choice->type == CAVE_FILE_MAP)
    list_if_there (list, tileset);

  if (list->len == 0)
    return FALSE;

  /* Translators: the names of one or two files follow. */
  body = g_strconcat (_ ("A copy is kept of what this replaces:"), "\n", list->str, NULL);
  cave_ask (owner,
            &(CaveQuestion){ _ ("Replace What Is There?"),
                             body,
                             { { "replace", _ ("_Replace"), ADW_RESPONSE_DESTRUCTIVE } } },
            deliver);
  return TRUE;
}

static void
on_chosen (GFile *file, gpointer data)
{
  g_autoptr (GtkWidget) owner = data;
  Choice *choice = g_object_get_data (data, CHOICE);
  const char *chosen = file != NULL ? g_file_peek_path (file) : NULL;

  if (file == NULL || gtk_widget_get_root (owner) == NULL)
    return;

  if (chosen == NULL)
    {
      cave_show_toast (owner, cave_toast_new (_ ("Choose a file on this computer")));
      return;
    }

  g_free (choice->path);
  choice->path = choice->writes ? add_suffix (chosen, choice->type) : g_strdup (chosen);
  if (!choice->writes || !ask_about_unseen_files (owner, choice, chosen))
    deliver (owner, NULL, NULL);
}

/* Takes the filter. */
static void
choose (gpointer owner, const char *heading, GtkFileFilter *filter, const char *name, Choice choice)
{
  g_object_set_data_full (owner, CHOICE, g_memdup2 (&choice, sizeof choice), free_choice);
  cave_run_file_chooser (GTK_WINDOW (gtk_widget_get_root (owner)), heading, filter, name, on_chosen,
                         g_object_ref (owner));
  g_clear_object (&filter);
}

static GtkFileFilter *
make_filter (CaveFileType type)
{
  GtkFileFilter *filter = gtk_file_filter_new ();

  gtk_file_filter_set_name (filter, _ (types[type].title));
  for (const char *const *suffix = types[type].suffixes; *suffix != NULL; suffix++)
    gtk_file_filter_add_suffix (filter, *suffix);

  return filter;
}

void
cave_choose_folder (gpointer owner, const char *heading, CavePathFunc func)
{
  choose (owner, heading, NULL, NULL, (Choice){ func });
}

void
cave_choose_file_to_read (gpointer owner, const char *heading, CaveFileType type, CavePathFunc func)
{
  GtkFileFilter *filter = make_filter (type);

  /* A card is read as a dungeon, but no dungeon is written under its extension. */
  if (type == CAVE_FILE_DUNGEON || type == CAVE_FILE_DUNGEON_OR_MAP)
    gtk_file_filter_add_suffix (filter, "png");

  choose (owner, heading, filter, NULL, (Choice){ func });
}

/* Letters and digits alone, so that no name can lead out of the chosen folder. */
static char *
suggest_file_name (const char *title, const char *suffix)
{
  GString *name = g_string_new (NULL);

  for (const char *at = title; *at != '\0' && name->len < LONGEST_FILE_NAME;
       at = g_utf8_next_char (at))
    {
      if (g_unichar_isalnum (g_utf8_get_char (at)))
        g_string_append_unichar (name, g_unichar_tolower (g_utf8_get_char (at)));
      else if (name->len > 0 && name->str[name->len - 1] != '-')
        g_string_append_c (name, '-');
    }

  if (g_str_has_suffix (name->str, "-"))
    g_string_truncate (name, name->len - 1);

  g_string_append_printf (name, "%s.%s", name->len > 0 ? "" : "dungeon", suffix);
  return g_string_free (name, FALSE);
}

void
cave_choose_file_to_write (gpointer owner, const char *heading, const char *title,
                           CaveFileType type, CavePathFunc func)
{
  g_autofree char *name = suggest_file_name (title, types[type].suffixes[0]);

  choose (owner, heading, make_filter (type), name, (Choice){ func, TRUE, type });
}

static gboolean
on_drop (GtkEventController *target, const GValue *value, double x, double y, CavePathFunc func)
{
  gpointer owner = gtk_event_controller_get_widget (target);
  GFile *file = g_value_get_object (value);

  if (file == NULL || g_file_peek_path (file) == NULL)
    {
      cave_show_toast (owner, cave_toast_new (_ ("Choose a file on this computer")));
      return FALSE;
    }

  func (owner, g_file_peek_path (file));
  return TRUE;
}

void
cave_accept_dropped_files (gpointer owner, CavePathFunc func)
{
  GtkDropTarget *target = gtk_drop_target_new (G_TYPE_FILE, GDK_ACTION_COPY);

  g_signal_connect (target, "drop", G_CALLBACK (on_drop), (gpointer) func);
  gtk_widget_add_controller (owner, GTK_EVENT_CONTROLLER (target));
}
