#include "base/files/lock.h"

#include <errno.h>
#include <fcntl.h>
#include <glib/gstdio.h>
#include <sys/file.h>

#include "base/files/file.h"

struct _CaveFileLock
{
  int fd; /* May be −1. */
};

static CaveFileLock *
take (const char *path, int how)
{
  g_autofree char *folder = g_path_get_dirname (path);
  g_autoptr (CaveFileLock) self = g_new (CaveFileLock, 1);

  cave_file_make_folder (folder, NULL);
  self->fd = g_open (path, O_RDWR | O_CREAT | O_CLOEXEC, 0600);
  if (self->fd >= 0 && flock (self->fd, how) != 0 && errno == EWOULDBLOCK)
    return NULL;

  return g_steal_pointer (&self);
}

CaveFileLock *
cave_lock_try (const char *path)
{
  return take (path, LOCK_EX | LOCK_NB);
}

CaveFileLock *
cave_lock_share (const char *path)
{
  return take (path, LOCK_SH);
}

void
cave_lock_free (CaveFileLock *self)
{
  if (self->fd >= 0)
    g_close (self->fd, NULL);

  g_free (self);
}
