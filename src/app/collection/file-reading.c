#include "app/collection/file-reading.h"

#include "base/abandon.h"
#include "run/slots/listing-index.h"
#include "run/slots/slot.h"

/* The first reading stops at a windowful, so that a long list opens as soon as a short one. */
#define FIRST_FILES 20
#define LONGEST_READING (G_USEC_PER_SEC / 2)

/* All lists take turns, so that memory never has to hold several large files. */
G_LOCK_DEFINE_STATIC (files);

static void
read_listing (const CaveFileSource *source, CaveListing *listing)
{
  g_autofree char *subtitle = NULL;
  CaveDungeon *dungeon;

  G_LOCK (files);
  dungeon = source->read (listing->path, &subtitle, &listing->error);
  if (dungeon != NULL)
    cave_listing_describe (listing, dungeon, subtitle);
  cave_record_free (dungeon);
  G_UNLOCK (files);

  listing->is_read = TRUE;
}

static GHashTable *
list_by_stamp (const GPtrArray *listings)
{
  GHashTable *table = g_hash_table_new (g_str_hash, g_str_equal);

  for (guint i = 0; listings != NULL && i < listings->len; i++)
    g_hash_table_insert (table, ((CaveListing *) listings->pdata[i])->stamp, listings->pdata[i]);

  return table;
}

/* Returns whether it read any file that an index could hold. */
static gboolean
list_files (CaveFileReading *self, const GPtrArray *paths, const CaveListingIndex *index)
{
  g_autoptr (GHashTable) known = list_by_stamp (self->known);
  guint files_left = self->known == NULL ? FIRST_FILES : G_MAXUINT;
  gint64 deadline = 0; /* From the first file, so that each reading gets on. */
  gboolean has_news = FALSE;

  for (guint i = 0; i < paths->len && !cave_is_abandoned (); i++)
    {
      g_autoptr (CaveListing) listing = cave_listing_new (paths->pdata[i]);
      CaveListing *old = g_hash_table_lookup (known, listing->stamp);
      gboolean has_time = files_left > 0 && (deadline == 0 || g_get_monotonic_time () < deadline);

      if (old != NULL && (old->is_read || !has_time))
        {
          self->n_unread += !old->is_read;
          g_ptr_array_add (self->listings, cave_listing_ref (old));
          continue;
        }

      if ((index == NULL || !cave_listing_index_recall (index, listing)) && has_time)
        {
          deadline = deadline != 0 ? deadline : g_get_monotonic_time () + LONGEST_READING;
          files_left--;
          read_listing (self->source, listing);
          has_news |= listing->error == NULL;
        }

      cave_listing_finish (listing, self->bests);
      self->n_unread += !listing->is_read;
      g_ptr_array_add (self->listings, g_steal_pointer (&listing));
    }

  return has_news;
}

void
cave_file_reading_run (CaveFileReading *self)
{
  const CaveFileSource *source = self->source;
  g_autoptr (CaveListingIndex) index = NULL;
  g_autoptr (GPtrArray) paths = NULL;

  G_LOCK (files);
  paths = source->list (self->slot);
  G_UNLOCK (files);

  if (source->has_bests && self->bests == NULL && paths->len > 0)
    self->bests = cave_bests_new (cave_slot_load_records (self->slot, NULL));
  if (source->index != NULL && self->known == NULL && paths->len > 0)
    index = cave_listing_index_load (self->slot, source->index);

  self->listings = g_ptr_array_new_with_free_func (cave_listing_unref);
  if (list_files (self, paths, index) && source->index != NULL && !cave_is_abandoned ())
    cave_listing_index_save (self->slot, source->index, self->listings);
}

void
cave_file_reading_free (CaveFileReading *self)
{
  g_clear_pointer (&self->known, g_ptr_array_unref);
  g_clear_pointer (&self->bests, cave_bests_unref);
  g_clear_pointer (&self->listings, g_ptr_array_unref);
  g_free (self);
}

CaveDungeon *
cave_file_source_load (const CaveFileSource *self, const char *path)
{
  g_autofree char *subtitle = NULL;
  CaveDungeon *dungeon;

  G_LOCK (files);
  dungeon = self->read (path, &subtitle, NULL);
  G_UNLOCK (files);

  return dungeon;
}
