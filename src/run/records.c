#include "run/records.h"

#include <glib/gi18n.h>
#include <json-glib/json-glib.h>

#include "base/files/file.h"
#include "base/notice.h"

#define VERSION 2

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
  { RESULT (date, TEXT), .max = CAVE_LONGEST_DATE },
  CAVE_ASSIST_FIELDS (CaveResult),
  { RESULT (retries, INTEGER), .max = CAVE_MOST_OF_ANYTHING, .since = 2 },
  { RESULT (dungeon_id, BITS), .since = 2 },
  { RESULT (character, NAME), .since = 2 },
  { RESULT (weapon, NAME), .since = 2 },
  { CAVE_FIELD (CaveResult, second.character, "second_character", NAME), .since = 2 },
  { CAVE_FIELD (CaveResult, second.weapon, "second_weapon", NAME), .since = 2 },
  { RESULT (ripeness, INTEGER), .max = CAVE_RIPEST, .since = 2 },
  { RESULT (killer, TEXT), .max = CAVE_LONGEST_TITLE, .since = 2 },
  { RESULT (daily, TEXT), .max = CAVE_LONGEST_DATE, .since = 2 },
};

const CaveSchema cave_result_schema = { CAVE_SCHEMA (CaveResult, result_fields), CAVE_LAYOUT_LINE };

static const char *const formats[] = { "cave-aged/records", NULL };

static const CaveField fields[] = {
  { CAVE_FORMAT_FIELD (CaveRecords, formats) },
  { CAVE_VERSION_FIELD (CaveRecords, VERSION) },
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

/* The game writes a result to a line, so damage in one spares the others. */
static CaveResult *
read_line (const char *line)
{
  g_autofree char *text = g_strconcat ("[", line, "]", NULL);
  g_autoptr (GBytes) bytes = g_bytes_new_static (text, strlen (text));
  g_auto (CaveReader) reader = cave_reader_new (NULL, NULL);
  JsonArray *one =
    cave_reader_array (&reader, cave_reader_open (&reader, bytes, CAVE_DOCUMENT_LIMITS), 1, 1);

  return one != NULL
           ? cave_record_read (&reader, &cave_result_schema, json_array_get_element (one, 0))
           : NULL;
}

/* `known` has the hashes of the results that are there already. */
static void
salvage_lines (CaveRecords *self, const char *path, GHashTable *known)
{
  g_autoptr (GBytes) bytes = cave_file_read (path, CAVE_DOCUMENT_LIMITS.bytes, NULL);
  g_autofree char *text =
    bytes != NULL && g_bytes_get_size (bytes) > 0
      ? g_utf8_make_valid (g_bytes_get_data (bytes, NULL), (gssize) g_bytes_get_size (bytes))
      : g_strdup ("");
  g_auto (GStrv) lines = g_strsplit (text, "\n", 2 * CAVE_MOST_RESULTS);

  for (char **line = lines; *line != NULL && self->runs->len < CAVE_MOST_RESULTS; line++)
    {
      g_autoptr (CaveResult) result =
        strstr (*line, "\"ticks\"") != NULL ? read_line (*line) : NULL;
      guint64 hash = result != NULL ? cave_record_hash (result) : 0;

      if (result != NULL && g_hash_table_add (known, g_memdup2 (&hash, sizeof hash)))
        g_ptr_array_add (self->runs, g_steal_pointer (&result));
    }
}

CaveRecords *
cave_records_salvage (const char *path)
{
  CaveRecords *self = cave_records_load (path, NULL);
  g_autofree char *previous = cave_previous_copy_path (path);
  g_autoptr (GHashTable) known = g_hash_table_new_full (g_int64_hash, g_int64_equal, g_free, NULL);

  if (self != NULL)
    return self;

  self = cave_record_new (&cave_records_schema, 0);
  salvage_lines (self, previous, known);
  salvage_lines (self, path, known);
  cave_notice (
    ngettext ("The records could not be opened. %u earlier run was recovered from them.",
              "The records could not be opened. %u earlier runs were recovered from them.",
              self->runs->len),
    self->runs->len);
  return self;
}

int
cave_result_compare (const CaveResult *a, const CaveResult *b)
{
  if (a->won != b->won)
    return b->won - a->won;
  if (a->won && a->ripeness != b->ripeness)
    return b->ripeness - a->ripeness;
  if (a->floor != b->floor)
    return b->floor - a->floor;

  /* A quick death is nothing to be proud of. */
  return a->won ? a->ticks - b->ticks : b->kills - a->kills;
}

int
cave_result_compare_apart (const CaveResult *a, const CaveResult *b)
{
  int order = cave_result_count_players (a) - cave_result_count_players (b);

  return order != 0 ? order : cave_result_compare (a, b);
}

static int
compare_results (gconstpointer a, gconstpointer b)
{
  return cave_result_compare (*(CaveResult *const *) a, *(CaveResult *const *) b);
}

GPtrArray *
cave_records_rank (const CaveRecords *self)
{
  GPtrArray *dungeons = g_ptr_array_new_with_free_func ((GDestroyNotify) g_ptr_array_unref);
  g_autoptr (GHashTable) by_id = g_hash_table_new (g_int64_hash, g_int64_equal);
  g_autoptr (GHashTable) by_name = g_hash_table_new (g_str_hash, g_str_equal);

  /* A result without an id goes with the next dungeon of its name that was played. */
  for (guint i = self->runs->len; i-- > 0;)
    {
      CaveResult *result = self->runs->pdata[i];
      const char *name = result->dungeon != NULL ? result->dungeon : "";
      GPtrArray *results = result->dungeon_id != 0
                             ? g_hash_table_lookup (by_id, &result->dungeon_id)
                             : g_hash_table_lookup (by_name, name);

      if (results == NULL)
        g_ptr_array_add (dungeons, results = g_ptr_array_new ());

      g_hash_table_insert (by_id, &result->dungeon_id, results);
      g_hash_table_insert (by_name, (gpointer) name, results);
      g_ptr_array_insert (results, 0, result);
    }

  for (guint i = 0; i < dungeons->len; i++)
    g_ptr_array_sort (dungeons->pdata[i], compare_results);

  return dungeons;
}

/* The last of a ranking, unless no other was had by as many players: then it is their best. */
static CaveResult *
find_weakest (const GPtrArray *results)
{
  CaveResult *last = results->pdata[results->len - 1];

  for (guint i = 0; i + 1 < results->len; i++)
    if (cave_result_count_players (results->pdata[i]) == cave_result_count_players (last))
      return last;

  return results->len > 2 ? results->pdata[results->len - 2] : last;
}

static void
drop_weakest (CaveRecords *self)
{
  g_autoptr (GPtrArray) dungeons = cave_records_rank (self);
  const GPtrArray *most = dungeons->pdata[0];

  for (guint i = 1; i < dungeons->len; i++)
    if (((const GPtrArray *) dungeons->pdata[i])->len >= most->len)
      most = dungeons->pdata[i];

  g_ptr_array_remove (self->runs, find_weakest (most));
}

void
cave_records_withdraw (CaveRecords *self, const CaveRun *run)
{
  const CaveResult *last = self->runs->len > 0 ? self->runs->pdata[self->runs->len - 1] : NULL;

  if (run->aged && last != NULL && last->won && last->seed == run->seed &&
      last->ticks <= run->tick && last->floor <= run->catalogue->rules->years &&
      g_strcmp0 (last->dungeon, run->dungeon->name) == 0)
    g_ptr_array_remove_index (self->runs, self->runs->len - 1);
}

CaveResult *
cave_result_new (const CaveRun *run)
{
  CaveResult *result = cave_record_new (&cave_result_schema, 0);
  g_autoptr (GDateTime) now = g_date_time_new_now_local ();

  result->dungeon = g_strdup (run->dungeon->name);
  result->seed = run->seed;
  result->won = run->aged || cave_run_status (run) == CAVE_RUN_WON;
  result->floor = cave_run_deepest_floor (run);
  result->kills =
    MIN (cave_world_count_kills (run->world) + run->absent.kills, CAVE_MOST_OF_ANYTHING);
  result->coins = run->world->purse.coins;
  result->ticks = run->tick;
  result->assists = run->assists;
  result->date = g_date_time_format_iso8601 (now);
  result->character = run->outfits[0].character;
  result->weapon = run->outfits[0].weapon;
  result->second = run->outfits[1];
  result->ripeness = cave_run_ripeness (run);
  if (run->tally != NULL)
    {
      result->daily = g_strdup (run->tally->daily);
      result->killer =
        cave_run_status (run) == CAVE_RUN_DEAD ? g_strdup (run->tally->killer) : NULL;
    }

  return result;
}

void
cave_records_add (CaveRecords *self, const CaveRun *run)
{
  CaveResult *result = cave_result_new (run);

  result->dungeon_id = cave_dungeon_id (run->dungeon);
  result->retries = cave_run_count_retries (run);
  cave_records_withdraw (self, run);
  if (self->runs->len == CAVE_MOST_RESULTS)
    drop_weakest (self);

  g_ptr_array_add (self->runs, result);
}
