#include "base/files/safekeeping.h"

#include <glib/gi18n.h>
#include <glib/gstdio.h>

#include "base/error.h"
#include "base/files/file.h"
#include "base/hash.h"
#include "base/notice.h"

#define PREVIOUS ".previous"
#define LONGEST_STEM 100
/* Of the previous copies in the state folder. What is kept for good is never dropped. */
#define MOST_KEPT 100

static char *
get_kept_folder (void)
{
  return g_build_filename (g_get_user_state_dir (), "cave-aged", "kept", NULL);
}

static gboolean
is_in_slot (const char *path)
{
  g_autofree char *slots = g_build_filename (g_get_user_data_dir (), "cave-aged", "slot-", NULL);
  g_autofree char *whole = g_canonicalize_filename (path, NULL);

  return g_str_has_prefix (whole, slots);
}

/* A slot's run, records and replays are replaced without anyone's asking. */
static gboolean
is_bookkeeping (const char *path)
{
  g_autofree char *folder = g_path_get_dirname (path);

  return is_in_slot (path) && !g_str_has_suffix (folder, G_DIR_SEPARATOR_S "dungeons");
}

/* What the names of its copies start with. */
static char *
find_stem (const char *path)
{
  g_autofree char *whole = g_canonicalize_filename (path, NULL);
  g_autofree char *name = g_path_get_basename (whole);
  g_autofree char *folder = get_kept_folder ();

  if (is_in_slot (path))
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

/* Its receipt has the hashes of what the game wrote there: the last contents, and those before
 * them in case the last never arrived. */
static char *
find_receipt (const char *path)
{
  g_autofree char *stem = find_stem (path);
  const char *name = strrchr (stem, G_DIR_SEPARATOR) + 1;

  return g_strdup_printf ("%.*s.%s.written", (int) (name - stem), stem, name);
}

/* The version is part of it, so that no receipt vouches for a file of an older one. */
static char *
hash_contents (GBytes *contents, const CaveFileKind *kind)
{
  guint64 version = kind != NULL ? (guint64) kind->version : 0;

  return g_strdup_printf (
    "%016" G_GINT64_MODIFIER "x\n",
    cave_hash_add_bytes (version, g_bytes_get_data (contents, NULL), g_bytes_get_size (contents)));
}

/* `earlier` may be NULL. A receipt that is lost costs at most one copy too many, so it is not worth
 * a wait for the disk; but one that is out of date would cost a copy at each save. */
static void
write_receipt (const char *path, GBytes *contents, GBytes *earlier, const CaveFileKind *kind)
{
  g_autofree char *receipt = find_receipt (path);
  g_autofree char *folder = g_path_get_dirname (receipt);
  g_autofree char *hash = hash_contents (contents, kind);
  g_autofree char *earlier_hash = earlier != NULL ? hash_contents (earlier, kind) : NULL;
  g_autofree char *text = g_strconcat (hash, earlier_hash, NULL);

  if (!cave_file_make_folder (folder, NULL) ||
      !g_file_set_contents_full (receipt, text, -1, G_FILE_SET_CONTENTS_NONE, 0600, NULL))
    cave_file_remove (receipt, NULL);
}

typedef enum
{
  ORIGIN_GAME,
  ORIGIN_PERSON,
  ORIGIN_OLDER_VERSION,
  ORIGIN_UNREADABLE,
} Origin;

/* A file without a receipt, such as one from a friend, is known by its layout. */
static Origin
find_origin (const char *path, GBytes *old, const CaveFileKind *kind)
{
  g_autofree char *receipt_path = find_receipt (path);
  g_autofree char *hash = hash_contents (old, kind);
  g_autofree char *receipt = NULL;
  g_autoptr (GBytes) rewritten = NULL;
  gsize length = 0;
  int version;

  if (g_file_get_contents (receipt_path, &receipt, &length, NULL) && strstr (receipt, hash) != NULL)
    return ORIGIN_GAME;

  if (kind == NULL)
    return ORIGIN_PERSON;

  rewritten = kind->rewrite (old, kind->data, &version);
  if (rewritten == NULL)
    return ORIGIN_UNREADABLE;
  if (version < kind->version)
    return ORIGIN_OLDER_VERSION;

  return length == 0 && g_bytes_equal (rewritten, old) ? ORIGIN_GAME : ORIGIN_PERSON;
}

void
cave_file_forget (const char *path)
{
  g_autofree char *copy = cave_previous_copy_path (path);
  g_autofree char *receipt = find_receipt (path);

  cave_file_remove (copy, NULL);
  cave_file_remove (receipt, NULL);
}

static gboolean
write_copy (const char *path, GBytes *contents)
{
  g_autofree char *folder = g_path_get_dirname (path);

  return cave_file_make_folder (folder, NULL) && cave_file_write (path, contents, NULL);
}

static char *
find_free_name (const char *stem, Origin origin)
{
  for (guint number = 1;; number++)
    {
      g_autofree char *path = g_strdup_printf (
        "%s.%s-%u", stem, origin == ORIGIN_UNREADABLE ? "unreadable" : "original", number);

      if (!cave_file_exists (path))
        return g_steal_pointer (&path);
    }
}

/* Copying leaves a link where it is. What cannot be copied is renamed. `contents` may be NULL. */
static gboolean
keep_for_good (const char *path, GBytes *contents, Origin origin, GError **error)
{
  g_autofree char *stem = find_stem (path);
  g_autofree char *copy = find_free_name (stem, origin);
  g_autofree char *beside = find_free_name (path, origin);
  g_autofree char *file = g_path_get_basename (path);
  g_autofree char *name = cave_file_display_name (file);
  gboolean is_copied = contents != NULL && write_copy (copy, contents);
  g_autofree char *place = cave_file_display_name (is_copied ? copy : beside);

  if (!is_copied && !cave_file_move (path, beside, error))
    return FALSE;

  if (origin == ORIGIN_UNREADABLE)
    cave_notice (_ ("“%s” could not be read. It is kept as %s"), name, place);
  else if (origin == ORIGIN_PERSON)
    cave_notice (_ ("“%s” was not written by Cave Aged, so the original is kept as %s"), name,
                 place);
  else if (!is_bookkeeping (path))
    cave_notice (_ ("“%s” was in an older format, so the original is kept as %s"), name, place);

  return TRUE;
}

gboolean
cave_file_set_aside (const char *path, GError **error)
{
  g_autoptr (GBytes) contents = cave_file_read (path, CAVE_LARGEST_FILE, NULL);

  return keep_for_good (path, contents, ORIGIN_UNREADABLE, error);
}

static gint64
get_modified_time (const char *path)
{
  GStatBuf status;

  return g_stat (path, &status) == 0 ? status.st_mtime : 0;
}

/* A failure is ignored: the save must go on even if there is no room for this copy. */
static void
keep_as_previous (const char *path, GBytes *contents)
{
  g_autofree char *copy = cave_previous_copy_path (path);
  g_autofree char *folder = get_kept_folder ();
  g_autoptr (GPtrArray) copies = NULL;
  const char *oldest = NULL;

  if (!write_copy (copy, contents) || !g_str_has_prefix (copy, folder))
    return;

  copies = cave_folder_list (folder, "*" PREVIOUS);
  for (guint i = 0; copies->len > MOST_KEPT && i < copies->len; i++)
    if (!g_str_equal (copies->pdata[i], copy) &&
        (oldest == NULL || get_modified_time (copies->pdata[i]) < get_modified_time (oldest)))
      oldest = copies->pdata[i];

  if (oldest != NULL)
    cave_file_remove (oldest, NULL);
}

static gboolean
keep_old (const char *path, GBytes *contents, const CaveFileKind *kind, GError **error)
{
  g_autoptr (GBytes) old =
    cave_file_read (path, kind != NULL ? kind->most_bytes : CAVE_LARGEST_FILE, NULL);
  gboolean holds_nothing_else =
    old != NULL && (g_bytes_get_size (old) == 0 || g_bytes_equal (old, contents));
  Origin origin = ORIGIN_GAME;

  if (!holds_nothing_else)
    origin = old != NULL ? find_origin (path, old, kind) : ORIGIN_UNREADABLE;

  if (origin != ORIGIN_GAME && !keep_for_good (path, old, origin, error))
    return FALSE;

  if (origin != ORIGIN_UNREADABLE && !holds_nothing_else)
    keep_as_previous (path, old);

  write_receipt (path, contents, origin == ORIGIN_GAME ? old : NULL, kind);
  return TRUE;
}

gboolean
cave_file_save (const char *path, GBytes *contents, const CaveFileKind *kind, GError **error)
{
  gboolean is_new = !g_file_test (path, G_FILE_TEST_EXISTS);

  if (g_file_test (path, G_FILE_TEST_IS_REGULAR) &&
      (!cave_file_check_writable (path, error) || !keep_old (path, contents, kind, error)))
    return FALSE;

  if (!cave_file_write (path, contents, error))
    return FALSE;

  if (is_new)
    {
      /* Any copy or receipt is left over from an earlier file of this name. */
      cave_file_forget (path);
      write_receipt (path, contents, NULL, kind);
    }

  return TRUE;
}

/* A newer release's file is not damaged, and one that cannot be opened may not be. */
GDateTime *
cave_previous_copy_offer (const char *path, const GError *error)
{
  g_autofree char *copy = cave_previous_copy_path (path);

  if (error->domain != CAVE_ERROR || error->code == CAVE_ERROR_NEWER || !cave_file_exists (copy))
    return NULL;

  return g_date_time_new_from_unix_local (get_modified_time (copy));
}

void
cave_previous_copy_mention (const char *path, GError **error)
{
  g_autoptr (GDateTime) when =
    error != NULL && *error != NULL ? cave_previous_copy_offer (path, *error) : NULL;
  g_autofree char *copy = cave_previous_copy_path (path);
  g_autofree char *name = cave_file_display_name (copy);
  g_autoptr (GError) cause = when != NULL ? g_steal_pointer (error) : NULL;

  if (cause != NULL)
    g_set_error (error, cause->domain, cause->code, _ ("%s\nIts previous good copy is %s"),
                 cause->message, name);
}

gboolean
cave_previous_copy_restore (const char *path, GError **error)
{
  g_autofree char *copy = cave_previous_copy_path (path);
  g_autoptr (GBytes) contents = cave_file_read (copy, CAVE_LARGEST_FILE, error);

  if (contents == NULL || !cave_file_check_writable (path, error) ||
      !cave_file_set_aside (path, error) || !cave_file_write (path, contents, error))
    return FALSE;

  /* If it is damaged too, it is not offered for ever. */
  cave_file_forget (path);
  return TRUE;
}
