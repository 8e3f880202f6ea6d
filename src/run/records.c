#include "run/records.h"

#include "base/file.h"
#include "run/run-private.h"

#define RESULT(member, kind) CAVE_FIELD (CaveResult, member, #member, kind)
#define COUNT(member) RESULT (member, INTEGER), .max = G_MAXINT, .flags = CAVE_FIELD_ALWAYS

static const CaveField result_fields[] = {
  { RESULT (dungeon, TEXT), .max = CAVE_LONGEST_TITLE },
  { RESULT (seed, BITS), .flags = CAVE_FIELD_ALWAYS },
  { RESULT (won, FLAG), .flags = CAVE_FIELD_ALWAYS },
  { COUNT (floor) },
  { COUNT (kills) },
  { COUNT (coins) },
  { COUNT (ticks) },
  { RESULT (date, TEXT), .max = 64 },
  CAVE_ASSIST_FIELDS (CaveResult),
};

const CaveSchema cave_result_schema = { CAVE_SCHEMA (CaveResult, result_fields), CAVE_LAYOUT_LINE };

static const char *const formats[] = { "cave-aged/records", NULL };

static const CaveField fields[] = {
  { CAVE_FORMAT_FIELD (CaveRecords, formats) },
  { CAVE_VERSION_FIELD (CaveRecords, 1) },
  { CAVE_FIELD (CaveRecords, runs, "runs", LIST), .max = CAVE_MOST_RESULTS,
    .schema = &cave_result_schema },
};

const CaveSchema cave_records_schema = { CAVE_SCHEMA (CaveRecords, fields) };

CaveRecords *
cave_records_load (const char *path, GError **error)
{
  return cave_file_exists (path) ? cave_record_load (&cave_records_schema, path, NULL, error)
                                 : cave_record_new (&cave_records_schema, 0);
}

int
cave_result_compare (const CaveResult *a, const CaveResult *b)
{
  if (a->won != b->won)
    return b->won - a->won;
  if (a->floor != b->floor)
    return b->floor - a->floor;

  /* A quick death is nothing to be proud of. */
  return a->won ? a->ticks - b->ticks : b->kills - a->kills;
}

static int
compare_results (gconstpointer a, gconstpointer b)
{
  return cave_result_compare (*(CaveResult *const *) a, *(CaveResult *const *) b);
}

GPtrArray *
cave_records_rank (const CaveRecords *self)
{
  GPtrArray *ranked = g_ptr_array_new ();

  g_ptr_array_extend (ranked, self->runs, NULL, NULL);
  g_ptr_array_sort (ranked, compare_results);
  return ranked;
}

static void
make_room (CaveRecords *self, const CaveRun *run)
{
  const CaveResult *last = self->runs->len > 0 ? self->runs->pdata[self->runs->len - 1] : NULL;

  if (run->aged && last != NULL && last->won && last->seed == run->seed &&
      last->ticks <= run->tick && last->floor == run->catalogue->rules->years)
    g_ptr_array_remove_index (self->runs, self->runs->len - 1);

  if (self->runs->len == CAVE_MOST_RESULTS)
    {
      g_autoptr (GPtrArray) ranked = cave_records_rank (self);

      g_ptr_array_remove (self->runs, ranked->pdata[ranked->len - 1]);
    }
}

CaveResult *
cave_result_new (const CaveRun *run)
{
  CaveResult *result = cave_record_new (&cave_result_schema, 0);
  g_autoptr (GDateTime) now = g_date_time_new_now_local ();

  result->dungeon = g_strdup (run->dungeon->name);
  result->seed = run->seed;
  result->won = run->aged || cave_run_status (run) == CAVE_RUN_WON;
  result->floor = run->floor;
  result->kills = run->world->hero.kills;
  result->coins = run->world->hero.coins;
  result->ticks = run->tick;
  result->assists = run->assists;
  result->date = g_date_time_format_iso8601 (now);
  return result;
}

void
cave_records_add (CaveRecords *self, const CaveRun *run)
{
  make_room (self, run);
  g_ptr_array_add (self->runs, cave_result_new (run));
}
