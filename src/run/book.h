/* The built-in enemies, items, weapons and combos that have been met, in one run or in all. */
#pragma once

#include "dungeon/definitions/catalogue.h"

typedef enum
{
  CAVE_CHAPTER_ENEMIES,
  CAVE_CHAPTER_ITEMS,
  CAVE_CHAPTER_WEAPONS,
  CAVE_CHAPTER_COMBOS,
  CAVE_N_CHAPTERS
} CaveChapter;

typedef struct
{
  CaveRecord record;
  CaveNames *met[CAVE_N_CHAPTERS]; /* Each may be NULL. */
} CaveBook;

extern const CaveSchema cave_book_schema;

/* Something that the book has room for. */
typedef struct
{
  const char *name;         /* Interned. */
  gconstpointer definition; /* A kind, an item or a weapon; for a combo, its item. */
  const CaveCombo *combo;   /* NULL in the other chapters. */
} CaveBookEntry;

/* Of CaveBookEntry, in the catalogue's order. Made once, and never changed or freed. */
const GArray *cave_book_entries (CaveChapter chapter);
/* Interned. */
const char *cave_book_name_combo (const CaveCombo *combo);

gboolean cave_book_has (const CaveBook *self, CaveChapter chapter, const char *name);
/* A name that is not built in is passed over. */
void cave_book_add (CaveBook *self, CaveChapter chapter, const char *name);
void cave_book_add_all (CaveBook *self, const CaveBook *other);
