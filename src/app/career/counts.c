#include "app/career/counts.h"

CaveCount
cave_count_feats (const CaveProgress *progress)
{
  CaveCount count = { 0 };

  CAVE_FOREACH_FEAT (feat)
    {
      count.done += cave_progress_has_feat (progress, feat);
      count.all++;
    }

  return count;
}

CaveCount
cave_count_chapter (const CaveBook *book, CaveChapter chapter)
{
  const GArray *entries = cave_book_entries (chapter);
  CaveCount count = { 0, (int) entries->len };

  for (guint i = 0; i < entries->len; i++)
    count.done += cave_book_has (book, chapter, g_array_index (entries, CaveBookEntry, i).name);

  return count;
}

CaveCount
cave_count_book (const CaveBook *book)
{
  CaveCount count = { 0 };

  for (CaveChapter chapter = 0; chapter < CAVE_N_CHAPTERS; chapter++)
    {
      CaveCount part = cave_count_chapter (book, chapter);

      count.done += part.done;
      count.all += part.all;
    }

  return count;
}
