#include "run/slots/career.h"

#include <glib/gi18n.h>

#include "base/files/file.h"
#include "base/notice.h"
#include "run/slots/slot-folder.h"

char *
cave_slot_records_path (int slot)
{
  return cave_slot_path (slot, "records.json");
}

char *
cave_slot_progress_path (int slot)
{
  return cave_slot_path (slot, "progress.json");
}

/* The records make up for a file that is missing, as in a slot from before there were feats. */
static CaveProgress *
load_progress (int slot, const CaveRecords *records, GError **error)
{
  g_autofree char *path = cave_slot_progress_path (slot);
  g_autofree char *previous = cave_previous_copy_path (path);
  CaveProgress *progress = NULL;

  if (cave_file_exists (path))
    {
      progress = cave_record_load (&cave_progress_schema, path, NULL, error);
      if (progress == NULL)
        progress = cave_record_load (&cave_progress_schema, previous, NULL, NULL);
    }

  if (progress == NULL)
    progress = cave_progress_new ();

  for (guint i = 0; i < records->runs->len; i++)
    cave_progress_add (progress, records->runs->pdata[i], NULL);

  return progress;
}

/* Saving sets a damaged file aside. */
static void
save_progress (int slot, const CaveProgress *progress)
{
  g_autofree char *folder = cave_slot_path (slot, NULL);
  g_autofree char *path = cave_slot_progress_path (slot);
  g_autoptr (GError) error = NULL;

  if (!cave_file_make_folder (folder, &error) || !cave_record_save (progress, path, &error))
    cave_notice (_ ("The slot’s feats and cellar book could not be saved. %s"), error->message);
}

CaveCareer *
cave_career_load (int slot)
{
  CaveCareer *self = g_new0 (CaveCareer, 1);
  g_autofree char *path = cave_slot_records_path (slot);

  self->records = cave_records_load (path, &self->records_error);
  if (self->records == NULL)
    self->records = cave_record_new (&cave_records_schema, 0);

  self->progress = load_progress (slot, self->records, &self->progress_error);
  return self;
}

void
cave_career_free (CaveCareer *self)
{
  cave_record_free (self->records);
  cave_record_free (self->progress);
  g_clear_error (&self->records_error);
  g_clear_error (&self->progress_error);
  g_free (self);
}

const CaveResult *
cave_career_best (const CaveCareer *self, const char *dungeon, int players)
{
  const CaveResult *best = NULL;

  for (guint i = 0; i < self->records->runs->len; i++)
    {
      const CaveResult *result = self->records->runs->pdata[i];

      if (g_strcmp0 (result->dungeon, dungeon) == 0 &&
          cave_result_count_players (result) == players &&
          (best == NULL || cave_result_compare (result, best) < 0))
        best = result;
    }

  return best;
}

const CaveResult *
cave_career_daily (const CaveCareer *self, const char *date)
{
  for (guint i = self->records->runs->len; i-- > 0;)
    if (g_strcmp0 (((const CaveResult *) self->records->runs->pdata[i])->daily, date) == 0)
      return self->records->runs->pdata[i];

  return NULL;
}

gboolean
cave_career_record (int slot, const CaveRun *run, GError **error)
{
  g_autofree char *path = cave_slot_records_path (slot);
  g_autoptr (CaveRecords) records = cave_records_salvage (path);
  g_autoptr (CaveProgress) progress = load_progress (slot, records, NULL);

  cave_records_add (records, run);
  if (!cave_record_save (records, path, error))
    return FALSE;

  cave_progress_add (progress, records->runs->pdata[records->runs->len - 1], run->tally);
  save_progress (slot, progress);
  return TRUE;
}

void
cave_career_enter_daily (int slot, CaveRun *run, const char *date)
{
  g_autoptr (CaveCareer) career = cave_career_load (slot);

  if (cave_progress_has_daily (career->progress, date))
    return;

  run->tally->daily = g_strdup (date);
  cave_progress_add_daily (career->progress, date);
  save_progress (slot, career->progress);
}
