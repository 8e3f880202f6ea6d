#include "run/book.h"

#include "base/text.h"

#define CHAPTER(chapter, key)                                                                      \
  CAVE_FIELD (CaveBook, met[CAVE_CHAPTER_##chapter], key, CUSTOM), .codec = &cave_many_names_codec

static const CaveField fields[] = {
  { CHAPTER (ENEMIES, "enemy_kinds") },
  { CHAPTER (ITEMS, "items") },
  { CHAPTER (WEAPONS, "weapons") },
  { CHAPTER (COMBOS, "combos") },
};

const CaveSchema cave_book_schema = { CAVE_SCHEMA (CaveBook, fields) };

const char *
cave_book_name_combo (const CaveCombo *combo)
{
  g_autofree char *folded = cave_fold_name (combo->title != NULL ? combo->title : "");

  return g_intern_string (folded);
}

static void
add_entry (GArray *entries, gconstpointer definition, const CaveCombo *combo)
{
  CaveBookEntry entry = { combo != NULL ? cave_book_name_combo (combo) : cave_map_key (definition),
                          definition, combo };

  g_array_append_val (entries, entry);
}

/* Nobody comes across one. */
static gboolean
is_ability (const CaveCatalogue *catalogue, const CaveItem *item)
{
  for (guint i = 0; i < catalogue->characters->len; i++)
    if (((const CaveCharacter *) catalogue->characters->pdata[i])->ability == item->name)
      return TRUE;

  return FALSE;
}

static gpointer
list_entries (gpointer unused)
{
  static GArray *chapters[CAVE_N_CHAPTERS];
  const CaveCatalogue *catalogue = cave_catalogue_built_in ();

  for (int i = 0; i < CAVE_N_CHAPTERS; i++)
    chapters[i] = g_array_new (FALSE, FALSE, sizeof (CaveBookEntry));

  for (guint i = 0; i < catalogue->enemy_kinds->len; i++)
    add_entry (chapters[CAVE_CHAPTER_ENEMIES], catalogue->enemy_kinds->pdata[i], NULL);
  for (guint i = 0; i < catalogue->weapons->len; i++)
    add_entry (chapters[CAVE_CHAPTER_WEAPONS], catalogue->weapons->pdata[i], NULL);

  for (guint i = 0; i < catalogue->items->len; i++)
    {
      const CaveItem *item = catalogue->items->pdata[i];

      if (!is_ability (catalogue, item))
        add_entry (chapters[CAVE_CHAPTER_ITEMS], item, NULL);
      for (guint j = 0; j < item->combos->len; j++)
        add_entry (chapters[CAVE_CHAPTER_COMBOS], item, item->combos->pdata[j]);
    }

  return chapters;
}

const GArray *
cave_book_entries (CaveChapter chapter)
{
  static GOnce once = G_ONCE_INIT;

  return ((GArray **) g_once (&once, list_entries, NULL))[chapter];
}

gboolean
cave_book_has (const CaveBook *self, CaveChapter chapter, const char *name)
{
  return cave_names_have (self->met[chapter], name);
}

static gboolean
has_entry (CaveChapter chapter, const char *name)
{
  const GArray *entries = cave_book_entries (chapter);

  for (guint i = 0; i < entries->len; i++)
    if (g_array_index (entries, CaveBookEntry, i).name == name)
      return TRUE;

  return FALSE;
}

void
cave_book_add (CaveBook *self, CaveChapter chapter, const char *name)
{
  CaveNames *met;

  if (cave_book_has (self, chapter, name) || !has_entry (chapter, name))
    return;

  if (self->met[chapter] == NULL)
    self->met[chapter] = g_new0 (CaveNames, 1);

  met = self->met[chapter];
  if (met->count < CAVE_MANY_NAMES)
    met->at[met->count++] = name;
}

void
cave_book_add_all (CaveBook *self, const CaveBook *other)
{
  for (CaveChapter chapter = 0; chapter < CAVE_N_CHAPTERS; chapter++)
    for (int i = 0; other->met[chapter] != NULL && i < other->met[chapter]->count; i++)
      cave_book_add (self, chapter, other->met[chapter]->at[i]);
}
