#include "run/slots/progress.h"

#define VERSION 1
/* Past this many dungeons or days, the first that was noted makes room. */
#define MOST_MARKS 10000

/* How far a slot has come with a feat or a dungeon; or a day that it has played. */
typedef struct
{
  CaveRecord record;
  char *name;
  int best;
} Mark;

static const CaveField mark_fields[] = {
  { CAVE_FIELD (Mark, name, "name", TEXT), .max = CAVE_LONGEST_TITLE },
  { CAVE_FIELD (Mark, best, "best", INTEGER), .max = CAVE_MOST_OF_ANYTHING },
};

static const CaveSchema mark_schema = { CAVE_SCHEMA (Mark, mark_fields), CAVE_LAYOUT_LINE };

#define MARKS(member)                                                                              \
  CAVE_FIELD (CaveProgress, member, #member, LIST), .max = MOST_MARKS, .schema = &mark_schema

static const char *const formats[] = { "cave-aged/progress", NULL };

static const CaveField fields[] = {
  { CAVE_FORMAT_FIELD (CaveProgress, formats) },
  { CAVE_VERSION_FIELD (CaveProgress, VERSION) },
  { CAVE_FIELD (CaveProgress, book, "book", RECORD), .schema = &cave_book_schema,
    .flags = CAVE_FIELD_REQUIRED },
  { MARKS (feats) },
  { MARKS (ladders) },
  { MARKS (dailies) },
};

const CaveSchema cave_progress_schema = { CAVE_SCHEMA (CaveProgress, fields) };

CaveProgress *
cave_progress_new (void)
{
  CaveProgress *self = cave_record_new (&cave_progress_schema, 0);

  self->book = cave_record_new (&cave_book_schema, 0);
  return self;
}

static Mark *
find_mark (const GPtrArray *marks, const char *name)
{
  for (guint i = marks->len; i-- > 0;)
    if (g_strcmp0 (((Mark *) marks->pdata[i])->name, name) == 0)
      return marks->pdata[i];

  return NULL;
}

static int
get_best (const GPtrArray *marks, const char *name)
{
  const Mark *mark = find_mark (marks, name);

  return mark != NULL ? mark->best : 0;
}

static void
raise_mark (GPtrArray *marks, const char *name, int value)
{
  Mark *mark;

  if (value <= 0)
    return;

  mark = find_mark (marks, name);
  if (mark == NULL)
    {
      if (marks->len == MOST_MARKS)
        g_ptr_array_remove_index (marks, 0);

      mark = cave_record_new (&mark_schema, 0);
      mark->name = g_strdup (name);
      g_ptr_array_add (marks, mark);
    }

  mark->best = MAX (mark->best, value);
}

void
cave_progress_add (CaveProgress *self, const CaveResult *result, const CaveTally *tally)
{
  CAVE_FOREACH_FEAT (feat)
    raise_mark (self->feats, feat->name, cave_feat_measure (feat, result, tally));

  if (result->won)
    raise_mark (self->ladders, result->dungeon, result->ripeness + 1);
  if (result->daily != NULL)
    cave_progress_add_daily (self, result->daily);
  if (tally != NULL)
    cave_book_add_all (self->book, tally->book);
}

int
cave_progress_best (const CaveProgress *self, const CaveFeat *feat)
{
  int best = get_best (self->feats, feat->name);

  return MIN (best, feat->goal);
}

gboolean
cave_progress_has_feat (const CaveProgress *self, const CaveFeat *feat)
{
  return cave_progress_best (self, feat) == feat->goal;
}

const CaveFeat *
cave_progress_nearest_feat (const CaveProgress *self, const CaveResult *result,
                            const CaveTally *tally)
{
  const CaveFeat *nearest = NULL;
  double furthest = 0;

  CAVE_FOREACH_FEAT (feat)
    {
      double share = (double) cave_feat_measure (feat, result, tally) / feat->goal;

      if (share > furthest && share < 1 && !cave_progress_has_feat (self, feat))
        {
          nearest = feat;
          furthest = share;
        }
    }

  return nearest;
}

gboolean
cave_progress_is_open (const CaveProgress *self, const CaveSchema *sort, const char *name)
{
  const CaveFeat *feat = cave_feat_opening (sort, name);

  return self == NULL || feat == NULL || cave_progress_has_feat (self, feat);
}

int
cave_progress_ripest (const CaveProgress *self, const char *dungeon)
{
  int opened = self != NULL ? get_best (self->ladders, dungeon) : CAVE_RIPEST;

  return MIN (opened, CAVE_RIPEST);
}

CaveTerms
cave_progress_terms (const CaveProgress *self, int ripeness)
{
  CaveTerms terms = { ripeness };

  CAVE_FOREACH_FEAT (feat)
    if (feat->opens_sort == &cave_item_schema &&
        !cave_progress_is_open (self, &cave_item_schema, feat->opens))
      terms.withheld.at[terms.withheld.count++] = g_intern_static_string (feat->opens);

  return terms;
}

gboolean
cave_progress_has_daily (const CaveProgress *self, const char *date)
{
  return find_mark (self->dailies, date) != NULL;
}

void
cave_progress_add_daily (CaveProgress *self, const char *date)
{
  raise_mark (self->dailies, date, 1);
}
