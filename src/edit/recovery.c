#include "edit/recovery.h"

#include <glib/gstdio.h>

#include "base/files/file.h"
#include "base/worker.h"

/* From an edit to the start of writing. */
#define DELAY_MILLISECONDS 3000

#define GROUP "Origin"
#define NOTE_SUFFIX ".origin"

/* What the thread that writes shares with the one that removes. */
typedef struct
{
  GMutex mutex;
  char *path;
  guint removals;
} Copy;

struct _CaveRecovery
{
  CaveDocument *document;
  gulong handler;
  int slot;
  CaveTroubleFunc func; /* NULL once called. */
  gpointer data;
  CaveWorker *worker;
  Copy *copy;
  gboolean may_exist;
};

typedef struct
{
  Copy *copy;
  guint removals; /* If there has been another since, this work is no longer unsaved. */
  CaveDungeon *dungeon;
  GBytes *note;
  GError *error;
} Job;

/* The paths that this process is keeping up. */
static GSList *kept;

static char *
get_folder (void)
{
  return g_build_filename (g_get_user_state_dir (), "cave-aged", "recovery", NULL);
}

static void
clear_copy (gpointer data)
{
  g_mutex_clear (&((Copy *) data)->mutex);
  g_free (((Copy *) data)->path);
}

static GBytes *
write_note (const CaveRecovery *self)
{
  const char *path = cave_document_get_path (self->document);
  g_autoptr (GKeyFile) note = g_key_file_new ();
  g_autoptr (GFile) file = path != NULL ? g_file_new_for_path (path) : NULL;
  g_autofree char *uri = file != NULL ? g_file_get_uri (file) : NULL;
  char *text;

  g_key_file_set_integer (note, GROUP, "Slot", self->slot);
  g_key_file_set_uint64 (note, GROUP, "FileHash", cave_document_get_file_hash (self->document));
  if (uri != NULL)
    g_key_file_set_string (note, GROUP, "File", uri);

  text = g_key_file_to_data (note, NULL, NULL);
  return g_bytes_new_take (text, strlen (text));
}

static gpointer
prepare (gpointer owner)
{
  CaveRecovery *self = owner;
  Job *job;

  if (!cave_document_is_modified (self->document))
    return NULL;

  self->may_exist = TRUE;
  job = g_new (Job, 1);
  *job = (Job){ g_rc_box_acquire (self->copy), self->copy->removals,
                cave_record_copy (cave_document_get_dungeon (self->document)), write_note (self) };
  return job;
}

static void
write_copy (gpointer data)
{
  Job *job = data;
  g_autofree char *folder = g_path_get_dirname (job->copy->path);
  g_autofree char *note = g_strconcat (job->copy->path, NOTE_SUFFIX, NULL);
  G_GNUC_UNUSED g_autoptr (GMutexLocker) locker = g_mutex_locker_new (&job->copy->mutex);

  if (job->removals == job->copy->removals && cave_file_make_folder (folder, &job->error) &&
      cave_file_write (note, job->note, &job->error))
    cave_record_overwrite (job->dungeon, job->copy->path, &job->error);
}

static void
finish (gpointer owner, gpointer data)
{
  CaveRecovery *self = owner;
  const Job *job = data;
  CaveTroubleFunc func = self->func;

  if (job->error == NULL || func == NULL)
    return;

  self->func = NULL;
  func (self->data, job->error);
}

static void
free_job (gpointer data)
{
  Job *job = data;

  g_rc_box_release_full (job->copy, clear_copy);
  cave_record_free (job->dungeon);
  g_bytes_unref (job->note);
  g_clear_error (&job->error);
  g_free (job);
}

static void
remove_copy (CaveRecovery *self)
{
  if (!self->may_exist)
    return;

  g_mutex_lock (&self->copy->mutex);
  self->copy->removals++;
  cave_recovery_discard (self->copy->path);
  g_mutex_unlock (&self->copy->mutex);
  self->may_exist = FALSE;
}

static void
on_document_changed (CaveRecovery *self)
{
  if (cave_document_is_modified (self->document))
    cave_worker_request (self->worker);
  else
    remove_copy (self);
}

CaveRecovery *
cave_recovery_new (CaveDocument *document, int slot, const char *leftover, CaveTroubleFunc func,
                   gpointer data)
{
  static const CaveWork work = { prepare, write_copy, finish, free_job };
  CaveRecovery *self = g_new (CaveRecovery, 1);
  g_autofree char *folder = get_folder ();
  g_autofree char *name = g_uuid_string_random ();

  *self = (CaveRecovery){ g_object_ref (document),
                          0,
                          slot,
                          func,
                          data,
                          cave_worker_new (&work, self, DELAY_MILLISECONDS),
                          g_rc_box_new0 (Copy),
                          leftover != NULL };
  self->handler =
    g_signal_connect_swapped (document, "changed", G_CALLBACK (on_document_changed), self);
  g_mutex_init (&self->copy->mutex);
  self->copy->path =
    leftover != NULL ? g_strdup (leftover) : g_strconcat (folder, "/", name, ".json", NULL);
  kept = g_slist_prepend (kept, self->copy->path);
  return self;
}

void
cave_recovery_free (CaveRecovery *self)
{
  remove_copy (self);
  kept = g_slist_remove (kept, self->copy->path);
  cave_worker_free (self->worker);
  g_signal_handler_disconnect (self->document, self->handler);
  g_object_unref (self->document);
  g_rc_box_release_full (self->copy, clear_copy);
  g_free (self);
}

void
cave_recovery_flush (CaveRecovery *self)
{
  cave_worker_wait (self->worker, CAVE_FOR_EVER);
  cave_worker_start (self->worker);
  cave_worker_wait (self->worker, CAVE_FOR_EVER);
}

static gint64
written_at (gconstpointer element)
{
  GStatBuf status;

  return g_stat (*(char *const *) element, &status) == 0 ? status.st_mtime : 0;
}

static int
compare_ages (gconstpointer a, gconstpointer b)
{
  return (written_at (a) < written_at (b)) - (written_at (a) > written_at (b));
}

GPtrArray *
cave_recovery_list_leftovers (void)
{
  g_autofree char *folder = get_folder ();
  GPtrArray *paths = cave_folder_list (folder, "*.json");

  cave_file_sweep_drafts (folder);
  for (guint i = paths->len; i-- > 0;)
    if (g_slist_find_custom (kept, paths->pdata[i], (GCompareFunc) g_strcmp0) != NULL)
      g_ptr_array_remove_index (paths, i);

  g_ptr_array_sort (paths, compare_ages);
  return paths;
}

/* Without its note, the work is still there: it only has no file. */
CaveDocument *
cave_recovery_open (const char *leftover, int *slot, GError **error)
{
  CaveDungeon *dungeon = cave_record_load (&cave_dungeon_schema, leftover, NULL, error);
  g_autofree char *note_path = g_strconcat (leftover, NOTE_SUFFIX, NULL);
  g_autoptr (GKeyFile) note = g_key_file_new ();
  g_autofree char *uri = NULL;
  g_autofree char *path = NULL;

  if (dungeon == NULL)
    return NULL;

  g_key_file_load_from_file (note, note_path, G_KEY_FILE_NONE, NULL);
  uri = g_key_file_get_string (note, GROUP, "File", NULL);
  path = uri != NULL ? g_filename_from_uri (uri, NULL, NULL) : NULL;
  *slot = g_key_file_get_integer (note, GROUP, "Slot", NULL);
  return cave_document_new_recovered (dungeon, path,
                                      g_key_file_get_uint64 (note, GROUP, "FileHash", NULL));
}

void
cave_recovery_discard (const char *leftover)
{
  g_autofree char *note = g_strconcat (leftover, NOTE_SUFFIX, NULL);

  cave_file_remove (leftover, NULL);
  cave_file_remove (note, NULL);
}
