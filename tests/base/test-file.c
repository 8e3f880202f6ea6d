#include <glib/gstdio.h>
#include <signal.h>
#include <sys/resource.h>
#include <unistd.h>

#include "base/files/file.h"
#include "kit.h"

static gboolean
write_text (const char *path, const char *text, GError **error)
{
  g_autoptr (GBytes) bytes = g_bytes_new (text, strlen (text));

  return cave_file_write (path, bytes, error);
}

static void
assert_holds (const char *path, const char *expected)
{
  g_autofree char *text = kit_read (path);

  g_assert_cmpstr (text, ==, expected);
}

static void
test_a_full_disk_keeps_the_old_file (void)
{
  g_autofree char *path = kit_path ("file");
  g_autofree char *large = g_strnfill (10000, 'x');
  g_autoptr (GError) error = NULL;
  g_autoptr (GDir) folder = NULL;
  struct rlimit normal;
  gboolean written;

  g_assert_true (write_text (path, "old", NULL));
  signal (SIGXFSZ, SIG_IGN);
  getrlimit (RLIMIT_FSIZE, &normal);
  setrlimit (RLIMIT_FSIZE, &(struct rlimit){ 100, normal.rlim_max });
  written = write_text (path, large, &error);
  setrlimit (RLIMIT_FSIZE, &normal);

  g_assert_false (written);
  kit_assert_contains (error->message, path);
  assert_holds (path, "old");

  folder = g_dir_open (g_get_user_cache_dir (), 0, NULL);
  g_assert_cmpstr (g_dir_read_name (folder), ==, "file");
  g_assert_null (g_dir_read_name (folder));
}

static void
test_keeps_links_and_permissions (void)
{
  g_autofree char *target = kit_path ("target");
  g_autofree char *link = kit_path ("link");
  GStatBuf status;

  g_assert_no_errno (symlink ("target", link));
  g_assert_true (write_text (link, "first", NULL));
  g_assert_no_errno (g_chmod (target, 0640));
  g_assert_true (write_text (link, "second", NULL));

  assert_holds (target, "second");
  g_assert_true (g_file_test (link, G_FILE_TEST_IS_SYMLINK));
  g_assert_no_errno (g_stat (target, &status));
  g_assert_cmpuint (status.st_mode & 0777, ==, 0640);
}

static void
test_refuses_a_read_only_file (void)
{
  g_autofree char *path = kit_path ("file");
  g_autoptr (GError) error = NULL;

  g_assert_true (write_text (path, "old", NULL));
  g_assert_no_errno (g_chmod (path, 0444));
  g_assert_false (write_text (path, "new", &error));
  g_assert_error (error, G_IO_ERROR, G_IO_ERROR_PERMISSION_DENIED);
  assert_holds (path, "old");
}

static void
test_moving_never_replaces (void)
{
  g_autofree char *from = kit_path ("from");
  g_autofree char *to = kit_path ("to");

  g_assert_true (write_text (from, "from", NULL) && write_text (to, "to", NULL));
  g_assert_false (cave_file_move (from, to, NULL));
  assert_holds (to, "to");
}

static void
test_reading_stops_at_the_limit (void)
{
  g_autoptr (GError) error = NULL;

  g_assert_null (cave_file_read ("/dev/zero", 1 << 20, &error));
  g_assert_cmpstr (error->message, ==, "/dev/zero: the file is over the limit of 1 MiB");
}

int
main (int argc, char **argv)
{
  kit_init (&argc, &argv);
  KIT_ADD (test_a_full_disk_keeps_the_old_file);
  KIT_ADD (test_keeps_links_and_permissions);
  KIT_ADD (test_refuses_a_read_only_file);
  KIT_ADD (test_moving_never_replaces);
  KIT_ADD (test_reading_stops_at_the_limit);
  return g_test_run ();
}
