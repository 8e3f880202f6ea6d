#include "run/slots/listing.h"

#include <glib/gi18n.h>
#include <glib/gstdio.h>
#include <stdint.h>

#include "base/files/file.h"
#include "base/text.h"

/* Without capitals or accents. */
static char *
fold (const char *text)
{
  g_autofree char *valid = g_utf8_make_valid (text, -1);
  g_autofree char *lower = g_utf8_casefold (valid, -1);
  g_autofree char *parts = g_utf8_normalize (lower, -1, G_NORMALIZE_ALL);
  GString *folded = g_string_new (NULL);

  for (const char *at = parts; *at != '\0'; at = g_utf8_next_char (at))
    if (!g_unichar_ismark (g_utf8_get_char (at)))
      g_string_append_unichar (folded, g_utf8_get_char (at));

  return g_string_free (folded, FALSE);
}

CaveListing *
cave_listing_new (const char *path)
{
  CaveListing *self = g_atomic_rc_box_new0 (CaveListing);
  GStatBuf status = { 0 };

  if (!cave_dungeon_is_shipped (path))
    g_stat (path, &status);

  self->path = g_strdup (path);
  self->modified = (gint64) MIN (status.st_mtim.tv_sec, G_MAXUINT32) * G_USEC_PER_SEC +
                   status.st_mtim.tv_nsec / 1000;
  /* A program may put the time of the last writing back, but not that of the last change. */
  self->stamp = g_strdup_printf ("%s %ju %jd %jd.%ld", path, (uintmax_t) status.st_ino,
                                 (intmax_t) status.st_size, (intmax_t) status.st_ctim.tv_sec,
                                 status.st_ctim.tv_nsec);
  return self;
}

CaveListing *
cave_listing_ref (CaveListing *self)
{
  return g_atomic_rc_box_acquire (self);
}

static void
clear_listing (gpointer data)
{
  CaveListing *self = data;
  char *texts[] = { self->path,     self->stamp, self->name,  self->title,     self->author,
                    self->subtitle, self->blurb, self->words, self->title_key, self->author_key };

  for (guint i = 0; i < G_N_ELEMENTS (texts); i++)
    g_free (texts[i]);

  g_clear_error (&self->error);
  cave_record_free (self->best);
}

void
cave_listing_unref (gpointer self)
{
  g_atomic_rc_box_release_full (self, clear_listing);
}

void
cave_listing_describe (CaveListing *self, const CaveDungeon *dungeon, const char *subtitle)
{
  g_autofree char *all = NULL;

  self->name = g_strdup (dungeon->name != NULL ? dungeon->name : "");
  self->title = g_strdup (cave_dungeon_title (dungeon->name));
  self->author = g_strstrip (cave_flatten (dungeon->author != NULL ? dungeon->author : ""));
  self->subtitle = g_strdup (subtitle);
  self->blurb = cave_dungeon_blurb (dungeon);
  self->id = cave_dungeon_id (dungeon);

  all = g_strjoin (" ", self->title, self->author, self->blurb, NULL);
  self->words = fold (all);
}

struct _CaveBests
{
  CaveRecords *records;
  GHashTable *by_id, *by_name;
};

static void
keep_if_better (GHashTable *bests, gpointer key, CaveResult *result)
{
  const CaveResult *other = g_hash_table_lookup (bests, key);

  if (other == NULL || cave_result_compare_apart (result, other) < 0)
    g_hash_table_insert (bests, key, result);
}

CaveBests *
cave_bests_new (CaveRecords *records)
{
  CaveBests *self = g_atomic_rc_box_new (CaveBests);

  *self = (CaveBests){ records, g_hash_table_new (g_int64_hash, g_int64_equal),
                       g_hash_table_new (g_str_hash, g_str_equal) };
  for (guint i = 0; records != NULL && i < records->runs->len; i++)
    {
      CaveResult *result = records->runs->pdata[i];

      keep_if_better (self->by_id, &result->dungeon_id, result);
      if (result->dungeon != NULL)
        keep_if_better (self->by_name, result->dungeon, result);
    }

  return self;
}

CaveBests *
cave_bests_ref (CaveBests *self)
{
  return g_atomic_rc_box_acquire (self);
}

static void
clear_bests (gpointer data)
{
  CaveBests *self = data;

  g_hash_table_unref (self->by_id);
  g_hash_table_unref (self->by_name);
  cave_record_free (self->records);
}

void
cave_bests_unref (CaveBests *self)
{
  g_atomic_rc_box_release_full (self, clear_bests);
}

/* A result from release 0.1 has no id, and so may well be of this very dungeon. */
static void
find_best (CaveListing *self, const CaveBests *bests)
{
  const CaveResult *own = g_hash_table_lookup (bests->by_id, &self->id);
  const CaveResult *best = own != NULL ? own : g_hash_table_lookup (bests->by_name, self->name);
  gboolean is_of_other = best != NULL && own == NULL && best->dungeon_id != 0;

  /* The name that the editor gives them all says nothing. */
  if (best == NULL || (is_of_other && g_str_equal (self->name, _ ("New Dungeon"))))
    return;

  self->best = cave_record_copy (best);
  self->is_best_of_other = is_of_other;
}

static void
describe_by_name (CaveListing *self)
{
  g_autofree char *name = g_path_get_basename (self->path);

  self->title = cave_file_display_name (name);
  self->words = fold (self->title);
  self->name = g_strdup ("");
  self->author = g_strdup ("");
  self->subtitle = g_strdup ("");
  self->blurb = g_strdup ("");
}

/* "Level 9" comes before "Level 10", and capitals do not count even in the C locale. */
static char *
make_key (const char *text)
{
  g_autofree char *lower = g_utf8_casefold (text, -1);

  return g_utf8_collate_key_for_filename (lower, -1);
}

void
cave_listing_finish (CaveListing *self, const CaveBests *bests)
{
  if (self->title == NULL)
    describe_by_name (self);
  else if (bests != NULL)
    find_best (self, bests);

  /* Nothing is sorted by a name that is about to go. */
  self->title_key = self->is_read ? make_key (self->title) : g_strdup ("");
  self->author_key = *self->author != '\0' ? make_key (self->author) : NULL;
}

const char *
cave_list_order_title (CaveListOrder order)
{
  static const char *const titles[CAVE_LISTED_AS_GIVEN] = {
    [CAVE_LISTED_BY_NAME] = N_ ("By Name"),
    [CAVE_LISTED_BY_DATE] = N_ ("Newest First"),
    [CAVE_LISTED_BY_AUTHOR] = N_ ("By Author"),
    [CAVE_LISTED_BY_BEST] = N_ ("Best First"),
  };

  return _ (titles[order]);
}

static int
compare_dates (const CaveListing *a, const CaveListing *b)
{
  return (a->modified < b->modified) - (a->modified > b->modified);
}

static int
compare_in_order (const CaveListing *a, const CaveListing *b, CaveListOrder order)
{
  switch (order)
    {
    case CAVE_LISTED_BY_DATE:
      return compare_dates (a, b);
    case CAVE_LISTED_BY_AUTHOR:
      return a->author_key != NULL && b->author_key != NULL
               ? strcmp (a->author_key, b->author_key)
               : (a->author_key == NULL) - (b->author_key == NULL);
    case CAVE_LISTED_BY_BEST:
      return a->best != NULL && b->best != NULL ? cave_result_compare_apart (a->best, b->best)
                                                : (a->best == NULL) - (b->best == NULL);
    default:
      return 0;
    }
}

static int
compare_listings (gconstpointer first, gconstpointer second, gpointer data)
{
  const CaveListing *a = *(CaveListing *const *) first, *b = *(CaveListing *const *) second;
  int order = b->is_read - a->is_read;

  if (order == 0)
    order = compare_in_order (a, b, *(const CaveListOrder *) data);
  if (order == 0)
    order = strcmp (a->title_key, b->title_key);
  if (order == 0 && a->is_read)
    order = compare_dates (a, b);

  return order != 0 ? order : strcmp (a->path, b->path);
}

static gboolean
has_all (const CaveListing *listing, GStrv words)
{
  for (; *words != NULL; words++)
    if (strstr (listing->words, *words) == NULL)
      return FALSE;

  return TRUE;
}

GPtrArray *
cave_listings_select (const GPtrArray *listings, const char *query, CaveListOrder order)
{
  g_autofree char *folded = fold (query != NULL ? query : "");
  g_auto (GStrv) words = g_strsplit_set (folded, " \t\n", -1);
  GPtrArray *chosen = g_ptr_array_new_with_free_func (cave_listing_unref);

  for (guint i = 0; i < listings->len; i++)
    if (has_all (listings->pdata[i], words))
      g_ptr_array_add (chosen, cave_listing_ref (listings->pdata[i]));

  if (order != CAVE_LISTED_AS_GIVEN)
    g_ptr_array_sort_with_data (chosen, compare_listings, &order);

  return chosen;
}
