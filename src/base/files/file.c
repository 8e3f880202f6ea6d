#include "base/files/file.h"

#include <errno.h>
#include <fcntl.h>
#include <glib/gi18n.h>
#include <glib/gstdio.h>
#include <sys/file.h>
#include <unistd.h>

#include "base/error.h"
#include "base/text.h"

#define MOST_LINKS 40
/* Nobody would give a file of their own such a name. */
#define DRAFT_PREFIX ".cave-aged-half-written-"
#define DRAFT DRAFT_PREFIX "XXXXXX"

char *
cave_file_display_name (const char *path)
{
  g_autofree char *name = g_filename_display_name (path);

  return cave_flatten (name);
}

void
cave_file_name_error (GError **error, const char *path)
{
  g_autofree char *name = cave_file_display_name (path);

  g_prefix_error (error, "%s: ", name);
}

static gboolean
fail_with_code (const char *path, int code, GError **error)
{
  g_set_error_literal (error, G_IO_ERROR, (int) g_io_error_from_errno (code), g_strerror (code));
  cave_file_name_error (error, path);
  return FALSE;
}

gboolean
cave_file_check_size (gsize size, gsize most_bytes, GError **error)
{
  if (size <= most_bytes)
    return TRUE;

  g_set_error (error, CAVE_ERROR, CAVE_ERROR_TOO_LARGE, _ ("the file is over the limit of %u MiB"),
               (guint) (most_bytes >> 20));
  return FALSE;
}

GBytes *
cave_file_read (const char *path, gsize most_bytes, GError **error)
{
  g_autoptr (GByteArray) contents = g_byte_array_new ();
  int fd = g_open (path, O_RDONLY | O_CLOEXEC, 0);
  guint8 block[65536];
  gssize got;
  int code;

  if (fd < 0)
    {
      fail_with_code (path, errno, error);
      return NULL;
    }

  /* Counting what arrives also stops a pipe or a device, which has no size to ask for. */
  do
    {
      got = read (fd, block, sizeof block);
      code = errno;
      if (got > 0)
        g_byte_array_append (contents, block, (guint) got);
    }
  while (contents->len <= most_bytes && (got > 0 || (got < 0 && code == EINTR)));
  g_close (fd, NULL);

  if (got < 0)
    {
      fail_with_code (path, code, error);
      return NULL;
    }

  if (!cave_file_check_size (contents->len, most_bytes, error))
    {
      cave_file_name_error (error, path);
      return NULL;
    }

  return g_byte_array_free_to_bytes (g_steal_pointer (&contents));
}

/* Unlike realpath (), this follows a link to a file that does not exist yet. */
static char *
follow_links (const char *path)
{
  g_autofree char *current = g_strdup (path);

  for (int i = 0; i < MOST_LINKS; i++)
    {
      g_autofree char *target = g_file_read_link (current, NULL);
      g_autofree char *folder = g_path_get_dirname (current);

      if (target == NULL)
        return g_steal_pointer (&current);

      g_free (current);
      current =
        g_path_is_absolute (target) ? g_strdup (target) : g_build_filename (folder, target, NULL);
    }

  return NULL;
}

static gboolean
write_all (int fd, GBytes *contents)
{
  gsize left;
  const char *data = g_bytes_get_data (contents, &left);

  while (left > 0)
    {
      gssize written = write (fd, data, left);

      if (written < 0 && errno != EINTR)
        return FALSE;

      data += MAX (written, 0);
      left -= (gsize) MAX (written, 0);
    }

  return TRUE;
}

/* Makes a rename survive a power cut. Not every file system can, so failing is no error. */
static void
sync_folder (const char *folder)
{
  int fd = g_open (folder, O_RDONLY | O_CLOEXEC, 0);

  if (fd >= 0)
    {
      g_fsync (fd);
      g_close (fd, NULL);
    }
}

GPtrArray *
cave_folder_list (const char *folder, const char *pattern)
{
  g_autoptr (GPatternSpec) spec = g_pattern_spec_new (pattern);
  g_autoptr (GDir) listing = g_dir_open (folder, 0, NULL);
  GPtrArray *paths = g_ptr_array_new_with_free_func (g_free);
  const char *name;

  while (listing != NULL && (name = g_dir_read_name (listing)) != NULL)
    if ((*name != '.' || *pattern == '.') && g_pattern_spec_match_string (spec, name))
      g_ptr_array_add (paths, g_build_filename (folder, name, NULL));

  return paths;
}

static void
sweep (const char *folder, const char *pattern)
{
  g_autoptr (GPtrArray) drafts = cave_folder_list (folder, pattern);

  for (guint i = 0; i < drafts->len; i++)
    {
      int fd = g_open (drafts->pdata[i], O_RDWR | O_CLOEXEC | O_NOFOLLOW, 0);

      if (fd < 0)
        continue;

      if (flock (fd, LOCK_EX | LOCK_NB) == 0)
        g_unlink (drafts->pdata[i]);
      g_close (fd, NULL);
    }
}

void
cave_file_sweep_drafts (const char *folder)
{
  sweep (folder, ".cave-aged-*");
}

/* Its lock tells a sweep that its writer is alive. `name` ends in the six X's. */
static int
open_draft (char *name, int mode)
{
  char *end = name + strlen (name) - strlen (DRAFT);

  for (;;)
    {
      int fd = g_mkstemp_full (name, O_WRONLY | O_CLOEXEC, mode);

      if (fd < 0 || flock (fd, LOCK_EX) != 0 || cave_file_exists (name))
        return fd;

      /* A sweep came before the lock. */
      g_close (fd, NULL);
      g_strlcpy (end, DRAFT, sizeof DRAFT);
    }
}

/* Returns 0 or an errno. g_file_set_contents_full () works the same way, but GLib 2.74 drops the
 * old permissions, and its messages name the temporary file instead of the user's. */
static int
replace_file (const char *path, const GStatBuf *old, GBytes *contents)
{
  g_autofree char *folder = g_path_get_dirname (path);
  g_autofree char *draft = g_build_filename (folder, DRAFT, NULL);
  int fd = open_draft (draft, old != NULL ? 0600 : 0666);
  int code = 0;

  if (fd < 0)
    return errno;

  /* Some file systems have no permissions to keep. */
  if (old != NULL)
    (void) fchmod (fd, old->st_mode & 0777);

  if (!write_all (fd, contents) || g_fsync (fd) != 0 || g_rename (draft, path) != 0)
    {
      code = errno;
      g_unlink (draft);
    }

  g_close (fd, NULL);
  sweep (folder, DRAFT_PREFIX "??????");
  sync_folder (folder);
  return code;
}

/* A pipe or a device, such as /dev/stdout, must be written to and never replaced. */
static int
write_in_place (const char *path, GBytes *contents)
{
  int fd = g_open (path, O_WRONLY | O_CLOEXEC, 0);
  int code = fd >= 0 && write_all (fd, contents) ? 0 : errno;

  if (fd >= 0)
    g_close (fd, NULL);

  return code;
}

gboolean
cave_file_check_writable (const char *path, GError **error)
{
  g_autofree char *target = follow_links (path);
  g_autofree char *folder = g_path_get_dirname (target != NULL ? target : path);
  GStatBuf status;

  if (g_stat (path, &status) == 0 && (status.st_mode & 0222) == 0)
    return fail_with_code (path, EACCES, error);

  if (g_access (path, W_OK) != 0)
    return fail_with_code (path, errno, error);

  if (g_access (folder, W_OK) == 0)
    return TRUE;

  g_set_error_literal (error, G_IO_ERROR, G_IO_ERROR_PERMISSION_DENIED,
                       _ ("its folder is read-only, so it cannot be replaced safely"));
  cave_file_name_error (error, path);
  return FALSE;
}

gboolean
cave_file_write (const char *path, GBytes *contents, GError **error)
{
  g_autofree char *target = follow_links (path);
  GStatBuf old;
  int code;

  if (target == NULL)
    code = ELOOP;
  else if (g_stat (path, &old) != 0)
    code = replace_file (target, NULL, contents);
  else if (!S_ISREG (old.st_mode))
    code = write_in_place (path, contents);
  else if (!cave_file_check_writable (path, error))
    return FALSE;
  else
    code = replace_file (target, &old, contents);

  return code == 0 || fail_with_code (path, code, error);
}

gboolean
cave_file_make_folder (const char *path, GError **error)
{
  return g_mkdir_with_parents (path, 0700) == 0 || fail_with_code (path, errno, error);
}

gboolean
cave_file_move (const char *from, const char *to, GError **error)
{
  if (cave_file_exists (to))
    return fail_with_code (to, EEXIST, error);

  return g_rename (from, to) == 0 || fail_with_code (from, errno, error);
}

gboolean
cave_file_remove (const char *path, GError **error)
{
  return g_unlink (path) == 0 || errno == ENOENT || fail_with_code (path, errno, error);
}

gboolean
cave_file_exists (const char *path)
{
  GStatBuf status;

  return g_lstat (path, &status) == 0;
}

gboolean
cave_file_is_same (const char *a, const char *b)
{
  g_autofree char *whole_a = g_canonicalize_filename (a, NULL);
  g_autofree char *whole_b = g_canonicalize_filename (b, NULL);
  GStatBuf status_a, status_b;

  if (g_stat (a, &status_a) != 0 || g_stat (b, &status_b) != 0)
    return g_str_equal (whole_a, whole_b);

  return S_ISREG (status_a.st_mode) && status_a.st_dev == status_b.st_dev &&
         status_a.st_ino == status_b.st_ino;
}
