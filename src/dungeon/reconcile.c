#include "dungeon/reconcile.h"

#include "base/text.h"

/* A definition is known by its record in the guest's catalogue. */
typedef struct
{
  CaveCatalogue *guest;
  const CaveDungeon *home; /* The host, and then its catalogue. */
  const CaveCatalogue *host;
  GPtrArray *used;
  GHashTable *clashing; /* Some of those, each to its new name once it has one. */
  gboolean leads_to_clash;
} Comparison;

static gpointer
find (const CaveCatalogue *catalogue, const CaveSchema *schema, const char *name)
{
  return (gpointer) cave_catalogue_find (catalogue, schema, name);
}

static gpointer
find_namesake (const CaveCatalogue *catalogue, gconstpointer definition)
{
  return find (catalogue, cave_definition_schema (definition), cave_map_key (definition));
}

static guint64
hash_figures (gconstpointer definition)
{
  gpointer copy = cave_definition_copy_without_base (definition);
  guint64 hash;

  cave_map_name (copy, "");
  hash = cave_record_hash (copy);
  cave_record_free (copy);
  return hash;
}

/* One whose base is unknown is in no catalogue, but has its name all the same. */
static gboolean
is_taken (const Comparison *self, gconstpointer meant)
{
  return find_namesake (self->host, meant) != NULL ||
         cave_map_find (cave_definitions_in (self->home, cave_definition_schema (meant)),
                        cave_map_key (meant)) != NULL;
}

static void
add_used (gconstpointer record, const CaveField *field, const char *name, gpointer data)
{
  Comparison *self = data;
  gpointer meant = find (self->guest, field->schema, name);

  if (meant != NULL && !g_ptr_array_find (self->used, meant, NULL))
    g_ptr_array_add (self->used, meant);
}

static void
note_clash (gconstpointer record, const CaveField *field, const char *name, gpointer data)
{
  Comparison *self = data;

  self->leads_to_clash |=
    !g_str_equal (field->key, "based_on") &&
    g_hash_table_contains (self->clashing, find (self->guest, field->schema, name));
}

/* Equal figures are not enough: a kind may drop from a table that clashes. */
static gboolean
spread_clashes (Comparison *self)
{
  gboolean has_spread = FALSE;

  for (guint i = self->used->len; i > 0; i--)
    {
      gpointer meant = self->used->pdata[i - 1];

      if (g_hash_table_contains (self->clashing, meant) || !is_taken (self, meant))
        continue;

      self->leads_to_clash = FALSE;
      cave_record_foreach_name (meant, note_clash, self);
      if (self->leads_to_clash)
        has_spread = g_hash_table_insert (self->clashing, meant, NULL);
    }

  return has_spread;
}

static Comparison
compare (const CaveDungeon *guest, const CaveDungeon *home, const CaveCatalogue *host)
{
  Comparison self = { cave_catalogue_new (guest), home, host, g_ptr_array_new (),
                      g_hash_table_new (NULL, NULL) };

  for (guint i = 0; i < guest->floors->len; i++)
    cave_record_foreach_name (guest->floors->pdata[i], add_used, &self);
  for (guint i = 0; i < guest->templates->len; i++)
    cave_record_foreach_name (guest->templates->pdata[i], add_used, &self);

  for (guint i = 0; i < self.used->len; i++)
    {
      gpointer meant = self.used->pdata[i], namesake = find_namesake (host, meant);

      cave_record_foreach_name (meant, add_used, &self);
      if (is_taken (&self, meant) &&
          (namesake == NULL || hash_figures (namesake) != hash_figures (meant)))
        g_hash_table_insert (self.clashing, meant, NULL);
    }

  while (spread_clashes (&self))
    continue;

  return self;
}

static void
clear_comparison (Comparison *self)
{
  cave_catalogue_free (self->guest);
  g_ptr_array_unref (self->used);
  g_hash_table_unref (self->clashing);
}

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (Comparison, clear_comparison)

static void
follow_name (gconstpointer record, const CaveField *field, const char *name, gpointer data)
{
  const Comparison *self = data;
  const char *renamed =
    g_hash_table_lookup (self->clashing, find (self->guest, field->schema, name));

  if (renamed != NULL && field->type == CAVE_FIELD_NAME)
    cave_field_put (field, (gpointer) record, (CaveValue){ .name = renamed });
}

/* The dungeon's own record of it. What was built in, or built on what it shadowed, can no longer be
 * reached by that name, and so is written out. */
static gpointer
make_own (CaveDungeon *dungeon, gconstpointer meant)
{
  GPtrArray *definitions = cave_definitions_in (dungeon, cave_definition_schema (meant));
  gpointer own = cave_map_find (definitions, cave_map_key (meant));

  if (own != NULL && cave_definition_get_base (own) != cave_map_key (own))
    return own;

  g_ptr_array_remove (definitions, own);
  own = cave_definition_copy_without_base (meant);
  g_ptr_array_add (definitions, own);
  return own;
}

/* With that number, or the next that is free in the dungeon. */
static const char *
rename_definition (CaveDungeon *dungeon, gconstpointer meant, int number)
{
  const GPtrArray *definitions = cave_definitions_in (dungeon, cave_definition_schema (meant));
  gpointer own = make_own (dungeon, meant);
  g_autofree char *stem =
    cave_truncate (cave_map_spelling (meant), CAVE_LONGEST_NAME - (glong) strlen (" 999"));

  for (;; number++)
    {
      g_autofree char *typed = g_strdup_printf ("%s %d", stem, number),
                      *name = cave_fold_name (typed);

      if (cave_map_find (definitions, g_intern_string (name)) == NULL)
        {
          cave_map_name (own, typed);
          return cave_map_key (own);
        }
    }
}

/* `dungeon` is the guest, or a copy of it. */
static void
rename_clashing (Comparison *self, CaveDungeon *dungeon, int number)
{
  for (guint i = 0; i < self->used->len; i++)
    if (g_hash_table_contains (self->clashing, self->used->pdata[i]))
      g_hash_table_insert (self->clashing, self->used->pdata[i],
                           (gpointer) rename_definition (dungeon, self->used->pdata[i], number));

  cave_record_foreach_name (dungeon, follow_name, self);
}

/* A number serves if the host has no such names yet, or has them from an earlier paste. */
static gboolean
is_usable_suffix (Comparison *self, const CaveDungeon *guest, int number)
{
  g_autoptr (CaveDungeon) trial = cave_record_copy (guest);
  Comparison after;
  guint count;

  rename_clashing (self, trial, number);
  after = compare (trial, self->home, self->host);
  count = g_hash_table_size (after.clashing);
  clear_comparison (&after);
  return count == 0;
}

guint
cave_dungeon_reconcile (CaveDungeon *guest, const CaveDungeon *host)
{
  g_autoptr (CaveCatalogue) catalogue = cave_catalogue_new (host);
  g_auto (Comparison) self = compare (guest, host, catalogue);
  int number = 2;

  if (g_hash_table_size (self.clashing) == 0)
    return 0;

  /* The host cannot have enough names to rule out every number up to this. */
  while (number <= 2 * CAVE_MOST_KEYS + 1 && !is_usable_suffix (&self, guest, number))
    number++;

  rename_clashing (&self, guest, number);
  return g_hash_table_size (self.clashing);
}
