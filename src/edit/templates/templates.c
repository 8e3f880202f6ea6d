#include "edit/templates/templates.h"

#include <glib/gi18n.h>

#include "base/text.h"
#include "dungeon/extract.h"
#include "dungeon/reconcile.h"
#include "edit/definitions.h"
#include "edit/names.h"

static CaveTemplate *
find_by_typed_name (const CaveDungeon *dungeon, const char *typed)
{
  g_autofree char *folded = cave_fold_name (typed);

  return cave_map_find (dungeon->templates, g_intern_string (folded));
}

/* The stem is cut, so that the number fits. */
static char *
number_name (const char *stem, int number)
{
  g_autofree char *start = g_utf8_substring (
    stem, 0, MIN (g_utf8_strlen (stem, -1), CAVE_LONGEST_NAME - (int) strlen (" 999")));

  return g_strdup_printf ("%s %d", start, number);
}

char *
cave_offer_template_name (const CaveDungeon *dungeon, const char *stem)
{
  char *name = g_strdup (stem);

  for (int number = 2; find_by_typed_name (dungeon, name) != NULL; number++)
    {
      g_free (name);
      name = number_name (stem, number);
    }

  return name;
}

/* Returns it folded and interned. */
static const char *
check_name (const CaveDungeon *dungeon, const CaveTemplate *template, const char *typed,
            GError **error)
{
  g_autofree char *folded = cave_fold_name (typed);
  const CaveTemplate *namesake = find_by_typed_name (dungeon, typed);

  return cave_check_new_name (folded, namesake != NULL && namesake != template, error)
           ? g_intern_string (folded)
           : NULL;
}

gboolean
cave_edit_add_template (CaveDocument *document, CaveTemplate *template, const char *typed,
                        GError **error)
{
  CaveDungeon *dungeon = cave_document_get_dungeon (document);

  if (check_name (dungeon, template, typed, error) == NULL)
    {
      cave_record_free (template);
      return FALSE;
    }

  cave_map_name (template, typed);
  if (cave_document_insert (document, dungeon, "templates", G_MAXUINT, template))
    return TRUE;

  g_set_error (error, CAVE_ERROR, CAVE_ERROR_TOO_LARGE, _ ("A dungeon holds up to %d templates"),
               CAVE_MOST_KEYS);
  return FALSE;
}

static gboolean
is_a_tag (const CaveDungeon *dungeon, const char *name)
{
  for (guint i = 0; i < dungeon->templates->len; i++)
    if (cave_names_have (((const CaveTemplate *) dungeon->templates->pdata[i])->tags, name))
      return TRUE;

  return FALSE;
}

/* In a list of nodes, stamps or pieces, which may be NULL. */
static void
retag (CaveDocument *document, const GPtrArray *askers, const char *old, const char *name)
{
  for (guint i = 0; askers != NULL && i < askers->len; i++)
    if (cave_field_get (cave_record_field (askers->pdata[i], "tag"), askers->pdata[i]).name == old)
      cave_document_set (document, askers->pdata[i], "tag", (CaveValue){ .name = name });
}

static void
retag_generator (CaveDocument *document, CaveGenerator *generator, const char *old,
                 const char *name)
{
  if (generator == NULL)
    return;

  if (generator->collection == old)
    cave_document_set (document, generator, "collection", (CaveValue){ .name = name });

  retag (document, generator->stamps, old, name);
  for (guint i = 0; generator->flows != NULL && i < generator->flows->len; i++)
    retag (document, ((const CaveFlow *) generator->flows->pdata[i])->nodes, old, name);
}

gboolean
cave_edit_rename_template (CaveDocument *document, CaveTemplate *template, const char *typed,
                           GError **error)
{
  const CaveDungeon *dungeon = cave_document_get_dungeon (document);
  const char *name = check_name (dungeon, template, typed, error);
  gboolean is_followed = !is_a_tag (dungeon, template->name);

  if (name == NULL)
    return FALSE;

  cave_document_begin (document);
  for (guint i = 0; i < dungeon->floors->len && is_followed; i++)
    {
      const CaveFloor *floor = dungeon->floors->pdata[i];

      retag_generator (document, floor->generator, template->name, name);
      retag_generator (document, floor->painted_from, template->name, name);
    }

  cave_document_set (document, template, "name", (CaveValue){ .name = name });
  cave_document_set (document, template, "spelling",
                     (CaveValue){ .text = cave_spelling_new (typed) });
  cave_document_end (document);
  return TRUE;
}

/* A dungeon of those templates and what they name, which a floor of all their objects names too. */
static CaveDungeon *
extract_templates (const CaveDungeon *from, const GPtrArray *templates)
{
  CaveFloor *sampler = cave_record_new (&cave_floor_schema, 0);
  CaveDungeon *guest;

  for (guint i = 0; i < templates->len; i++)
    cave_record_list_extend (sampler->objects, ((const CaveFloor *) templates->pdata[i])->objects);

  guest = cave_dungeon_extract (from, sampler);
  cave_record_list_extend (guest->templates, templates);
  return guest;
}

static gboolean
take_template (CaveDocument *document, const CaveTemplate *template, GError **error)
{
  const CaveDungeon *dungeon = cave_document_get_dungeon (document);
  const CaveTemplate *namesake = cave_map_find (dungeon->templates, template->name);
  g_autofree char *name = cave_offer_template_name (dungeon, cave_map_spelling (template));

  return (namesake != NULL && cave_record_hash (namesake) == cave_record_hash (template)) ||
         cave_edit_add_template (document, cave_record_copy (template), name, error);
}

gboolean
cave_edit_take_templates (CaveDocument *document, const CaveDungeon *from,
                          const GPtrArray *templates, guint *count, GError **error)
{
  const CaveDungeon *dungeon = cave_document_get_dungeon (document);
  g_autoptr (CaveDungeon) guest = extract_templates (from, templates);
  guint before = dungeon->templates->len;
  gboolean fits = TRUE;

  cave_dungeon_reconcile (guest, dungeon);
  cave_document_begin (document);
  cave_edit_adopt (document, guest);
  for (guint i = 0; i < guest->templates->len && fits; i++)
    fits = take_template (document, guest->templates->pdata[i], error);

  if (!fits)
    cave_document_revert (document);

  cave_document_end (document);
  *count = dungeon->templates->len - before;
  return fits;
}

static gboolean
clashes (const CaveTemplate *template, const CaveDungeon *host)
{
  const CaveTemplate *namesake = cave_map_find (host->templates, template->name);

  return namesake != NULL && cave_record_hash (namesake) != cave_record_hash (template);
}

/* The first that the host lacks, or has for this very template from an earlier paste. */
static char *
find_guest_name (const CaveTemplate *template, const CaveDungeon *guest, const CaveDungeon *host)
{
  g_autoptr (CaveTemplate) trial = cave_record_copy (template);

  for (int number = 2;; number++)
    {
      g_autofree char *name = number_name (cave_map_spelling (template), number);

      cave_map_name (trial, name);
      if (!clashes (trial, host) && cave_map_find (guest->templates, trial->name) == NULL)
        return g_steal_pointer (&name);
    }
}

guint
cave_reconcile_templates (CaveDungeon *guest, const CaveDungeon *host)
{
  g_autoptr (CaveDocument) scratch = cave_document_new (cave_record_copy (guest), NULL);
  CaveDungeon *renamed = cave_document_get_dungeon (scratch);
  guint count = 0;

  for (guint i = 0; i < renamed->templates->len; i++)
    if (clashes (renamed->templates->pdata[i], host))
      {
        g_autofree char *name = find_guest_name (renamed->templates->pdata[i], renamed, host);

        count += cave_edit_rename_template (scratch, renamed->templates->pdata[i], name, NULL);
      }

  g_ptr_array_set_size (guest->templates, 0);
  cave_record_list_extend (guest->templates, renamed->templates);
  g_ptr_array_set_size (guest->floors, 0);
  cave_record_list_extend (guest->floors, renamed->floors);
  return count;
}

gboolean
cave_template_is_used (const CaveTemplate *self, const CaveDungeon *dungeon)
{
  for (guint i = 0; i < dungeon->floors->len; i++)
    {
      const CaveGenerator *generator = ((const CaveFloor *) dungeon->floors->pdata[i])->generator;

      if (generator != NULL && cave_generator_may_use (generator, self))
        return TRUE;
    }

  return FALSE;
}

static gboolean
has_word (const CaveTemplate *self, const char *word)
{
  for (int i = 0; self->tags != NULL && i < self->tags->count; i++)
    if (strstr (self->tags->at[i], word) != NULL)
      return TRUE;

  return strstr (self->name, word) != NULL;
}

gboolean
cave_template_matches (const CaveTemplate *self, const char *text)
{
  g_autofree char *folded = cave_fold_name (text);
  g_auto (GStrv) words = g_strsplit_set (folded, " ,", -1);

  for (char **word = words; *word != NULL; word++)
    if (!has_word (self, *word))
      return FALSE;

  return TRUE;
}

static int
compare_names (gconstpointer a, gconstpointer b)
{
  return strcmp (*(const char *const *) a, *(const char *const *) b);
}

GPtrArray *
cave_list_template_tags (const CaveDungeon *dungeon, CaveView view)
{
  GPtrArray *tags = g_ptr_array_new (), *names = g_ptr_array_new ();
  g_autoptr (GHashTable) seen = g_hash_table_new (NULL, NULL);

  for (guint i = 0; i < dungeon->templates->len; i++)
    {
      const CaveTemplate *template = dungeon->templates->pdata[i];

      if (template->floor.view != view)
        continue;

      g_ptr_array_add (names, (gpointer) template->name);
      for (int j = 0; template->tags != NULL && j < template->tags->count; j++)
        if (g_hash_table_add (seen, (gpointer) template->tags->at[j]))
          g_ptr_array_add (tags, (gpointer) template->tags->at[j]);
    }

  g_ptr_array_sort (tags, compare_names);
  g_ptr_array_sort (names, compare_names);
  g_ptr_array_extend_and_steal (tags, names);
  return tags;
}
