#include "base/safekeeping.h"

#include <glib/gi18n.h>
#include <glib/gstdio.h>

#include "base/error.h"
#include "base/file.h"
#include "base/hash.h"
#include "base/json-scan.h"

#define PREVIOUS ".previous"
#define LONGEST_STEM 100
/* Of the previous copies in the state folder. What was set aside is never dropped. */
#define MOST_KEPT 100
#define LARGEST_FILE (CAVE_SAVE_LIMITS.bytes)

static char *
get_kept_folder (void)
{
  return g_build_filename (g_get_user_state_dir (), "cave-aged", "kept", NULL);
}

/* What the names of its copies start with. */
static char *
find_stem (const char *path)
{
  g_autofree char *slots = g_build_filename (g_get_user_data_dir (), "cave-aged", "slot-", NULL);
  g_autofree char *whole = g_canonicalize_filename (path, NULL);
  g_autofree char *name = g_path_get_basename (whole);
  g_autofree char *folder = get_kept_folder ();

  if (g_str_has_prefix (whole, slots))
    return g_steal_pointer (&whole);

  return g_strdup_printf ("%s/%016" G_GINT64_MODIFIER "x-%.*s", folder,
                          cave_hash_add_text (0, whole), LONGEST_STEM, name);
}

char *
cave_previous_copy_path (const char *path)
{
  g_autofree char *stem = find_stem (path);

  return g_strconcat (stem, PREVIOUS, NULL);
}

void
cave_previous_copy_remove (const char *path)
{
  g_autofree char *copy = cave_previous_copy_path (path);

  cave_file_remove (copy, NULL);
}

static gboolean
write_copy (const char *path, GBytes *contents)
{
  g_autofree char *folder = g_path_get_dirname (path);

  return cave_file_make_folder (folder, NULL) && cave_file_write (path, contents, NULL);
}

static char *
find_free_name (const char *stem)
{
  for (guint number = 1;; number++)
    {
      g_autofree char *path = g_strdup_printf ("%s.unreadable-%u", stem, number);

      if (!cave_file_exists (path))
        return g_steal_pointer (&path);
    }
}

/* Copying leaves a link where it is. What cannot be copied is renamed. */
char *
cave_file_set_aside (const char *path, GError **error)
{
  g_autoptr (GBytes) contents = cave_file_read (path, LARGEST_FILE, NULL);
  g_autofree char *stem = find_stem (path);
  g_autofree char *copy = find_free_name (stem);
  g_autofree char *beside = find_free_name (path);

  if (contents != NULL && write_copy (copy, contents))
    return g_steal_pointer (&copy);

  return cave_file_move (path, beside, error) ? g_steal_pointer (&beside) : NULL;
}

static gint64
find_time (const char *path)
{
  GStatBuf status;

  return g_stat (path, &status) == 0 ? status.st_mtime : 0;
}

static void
drop_oldest_copy (void)
{
  g_autofree char *folder = get_kept_folder ();
  g_autoptr (GDir) listing = g_dir_open (folder, 0, NULL);
  g_autofree char *oldest = NULL;
  const char *name;
  int count = 0;

  while (listing != NULL && (name = g_dir_read_name (listing)) != NULL)
    if (g_str_has_suffix (name, PREVIOUS))
      {
        g_autofree char *path = g_build_filename (folder, name, NULL);

        if (count++ == 0 || find_time (path) < find_time (oldest))
          {
            g_free (oldest);
            oldest = g_steal_pointer (&path);
          }
      }

  if (count > MOST_KEPT)
    cave_file_remove (oldest, NULL);
}

/* What this thread saved last is known to be good, which spares reading it again. */
static _Thread_local guint64 last_saved;

static guint64
hash_contents (GBytes *contents)
{
  return cave_hash_add_bytes (0, g_bytes_get_data (contents, NULL), g_bytes_get_size (contents));
}

/* No room for a previous copy is no reason to lose the new work too. */
static gboolean
keep_old (const char *path, GBytes *contents, const CaveFileKind *kind, GError **error)
{
  g_autoptr (GBytes) old = cave_file_read (path, kind->most_bytes, NULL);
  g_autofree char *copy = NULL;

  if (old != NULL && (g_bytes_get_size (old) == 0 || g_bytes_equal (old, contents)))
    return TRUE;

  if (old == NULL || (hash_contents (old) != last_saved && !kind->can_read (old, kind->data)))
    {
      copy = cave_file_set_aside (path, error);
      return copy != NULL;
    }

  copy = cave_previous_copy_path (path);
  write_copy (copy, old);
  drop_oldest_copy ();
  return TRUE;
}

gboolean
cave_file_save (const char *path, GBytes *contents, const CaveFileKind *kind, GError **error)
{
  gboolean is_new = !cave_file_exists (path);

  if (g_file_test (path, G_FILE_TEST_IS_REGULAR) &&
      (!cave_file_check_writable (path, error) || !keep_old (path, contents, kind, error)))
    return FALSE;

  if (!cave_file_write (path, contents, error))
    return FALSE;

  /* That was of some other file with this name. */
  if (is_new)
    cave_previous_copy_remove (path);

  last_saved = hash_contents (contents);
  return TRUE;
}

/* A newer release's file is not damaged, and one that cannot be opened may not be. */
GDateTime *
cave_previous_copy_offer (const char *path, const GError *error)
{
  g_autofree char *copy = cave_previous_copy_path (path);

  if (error->domain != CAVE_ERROR || error->code == CAVE_ERROR_NEWER || !cave_file_exists (copy))
    return NULL;

  return g_date_time_new_from_unix_local (find_time (copy));
}

void
cave_previous_copy_mention (const char *path, GError **error)
{
  g_autoptr (GDateTime) when =
    error != NULL && *error != NULL ? cave_previous_copy_offer (path, *error) : NULL;
  g_autofree char *copy = cave_previous_copy_path (path);
  g_autofree char *name = g_filename_display_name (copy);
  g_autoptr (GError) cause = when != NULL ? g_steal_pointer (error) : NULL;

  if (cause != NULL)
    g_set_error (error, cause->domain, cause->code, _ ("%s\nIts previous good copy is %s"),
                 cause->message, name);
}

char *
cave_previous_copy_restore (const char *path, GError **error)
{
  g_autofree char *copy = cave_previous_copy_path (path);
  g_autoptr (GBytes) contents = cave_file_read (copy, LARGEST_FILE, error);
  g_autofree char *aside = NULL;

  if (contents != NULL && cave_file_check_writable (path, error))
    aside = cave_file_set_aside (path, error);

  if (aside == NULL || !cave_file_write (path, contents, error))
    return NULL;

  /* If it is damaged too, it is not offered for ever. */
  cave_file_remove (copy, NULL);
  return g_steal_pointer (&aside);
}
