#include "run/slots/listing-index.h"

#include <glib/gi18n.h>

#include "base/files/file.h"
#include "base/files/safekeeping.h"
#include "base/hash.h"

/* The file is a run of strings, each with its NUL: a heading with a hash of the rest, and then for
 * each listing its stamp, its id and these members. */
static const gsize members[] = {
  offsetof (CaveListing, name),     offsetof (CaveListing, title), offsetof (CaveListing, author),
  offsetof (CaveListing, subtitle), offsetof (CaveListing, blurb), offsetof (CaveListing, words),
};

#define N_STRINGS (2 + G_N_ELEMENTS (members))

struct _CaveListingIndex
{
  GBytes *contents;   /* May be NULL. */
  GHashTable *stamps; /* A set, of strings in the contents. */
};

static char *
find_path (int slot, const char *name)
{
  return g_strdup_printf ("%s/cave-aged/slot-%d-%s.index", g_get_user_cache_dir (), slot, name);
}

/* An index has translated words, and another release may read the same files otherwise. */
static char *
make_heading (const char *body, gsize size)
{
  return g_strdup_printf ("1 %s %s %" G_GINT64_MODIFIER "x", CAVE_VERSION, _ ("Untitled Dungeon"),
                          cave_hash_add_bytes (0, body, size));
}

static const char *
next_string (const char *string)
{
  return string + strlen (string) + 1;
}

static void
find_stamps (CaveListingIndex *self, const char *start, const char *end)
{
  const char *body = next_string (start), *stamp = NULL;
  g_autofree char *heading = make_heading (body, (gsize) (end - body));
  guint count = 0;

  if (!g_str_equal (start, heading))
    return;

  for (const char *at = body; at < end; at = next_string (at))
    {
      if (count++ % N_STRINGS == 0)
        stamp = at;
      else if (!g_utf8_validate (at, -1, NULL))
        return;

      if (count % N_STRINGS == 0)
        g_hash_table_add (self->stamps, (gpointer) stamp);
    }
}

CaveListingIndex *
cave_listing_index_load (int slot, const char *name)
{
  CaveListingIndex *self = g_new (CaveListingIndex, 1);
  g_autofree char *path = find_path (slot, name);
  const char *start = NULL;
  gsize size = 0;

  *self = (CaveListingIndex){ cave_file_read (path, CAVE_LARGEST_FILE, NULL),
                              g_hash_table_new (g_str_hash, g_str_equal) };
  if (self->contents != NULL)
    start = g_bytes_get_data (self->contents, &size);
  if (size > 0 && start[size - 1] == '\0')
    find_stamps (self, start, start + size);

  return self;
}

void
cave_listing_index_free (CaveListingIndex *self)
{
  g_hash_table_unref (self->stamps);
  g_clear_pointer (&self->contents, g_bytes_unref);
  g_free (self);
}

gboolean
cave_listing_index_recall (const CaveListingIndex *self, CaveListing *listing)
{
  const char *at = g_hash_table_lookup (self->stamps, listing->stamp);

  if (at == NULL)
    return FALSE;

  at = next_string (at);
  listing->id = g_ascii_strtoull (at, NULL, 16);
  for (guint i = 0; i < G_N_ELEMENTS (members); i++)
    {
      at = next_string (at);
      G_STRUCT_MEMBER (char *, listing, members[i]) = g_strdup (at);
    }

  listing->is_read = TRUE;
  return TRUE;
}

static void
append_string (GString *text, const char *string)
{
  g_string_append_len (text, string, (gssize) strlen (string) + 1);
}

void
cave_listing_index_save (int slot, const char *name, const GPtrArray *listings)
{
  g_autofree char *path = find_path (slot, name);
  g_autofree char *folder = g_path_get_dirname (path);
  g_autoptr (GString) text = g_string_new (NULL);
  g_autofree char *heading = NULL;

  for (guint i = 0; i < listings->len; i++)
    {
      const CaveListing *listing = listings->pdata[i];

      if (!listing->is_read || listing->error != NULL)
        continue;

      append_string (text, listing->stamp);
      g_string_append_printf (text, "%" G_GINT64_MODIFIER "x", listing->id);
      g_string_append_c (text, '\0');
      for (guint j = 0; j < G_N_ELEMENTS (members); j++)
        append_string (text, G_STRUCT_MEMBER (const char *, listing, members[j]));
    }

  heading = make_heading (text->str, text->len);
  g_string_prepend_len (text, heading, (gssize) strlen (heading) + 1);

  /* One that is torn fails its hash, so it is not worth a wait for the disk. Without that,
   * GLib 2.74 does not shorten the file that it writes over. */
  if (cave_file_make_folder (folder, NULL) && cave_file_remove (path, NULL))
    g_file_set_contents_full (path, text->str, (gssize) text->len, G_FILE_SET_CONTENTS_NONE, 0600,
                              NULL);
}
