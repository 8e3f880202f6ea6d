#include "run/daily.h"

#include "base/hash.h"
#include "dungeon/definitions/shipped.h"

#define RIPEST_DAILY 3

/* Spelt out, so that a day keeps its run when the library grows. */
static const char *const dungeons[] = { CAVE_DEFAULT_DUNGEON, CAVE_DEFAULT_DUNGEON, "expedition" };
static const char *const characters[] = { "caver", "wader", "prospector", "monk", "rat" };
static const char *const weapons[] = { "launcher",    "grater",         "fondue",   "wheel",
                                       "cheese-wire", "parmesan-spear", "mortar",   "rind",
                                       "mousetraps",  "baguette",       "mite-jar", "fondue-fork" };

#define PICK(random, names)                                                                        \
  g_intern_static_string ((names)[cave_random_between ((random), 0, G_N_ELEMENTS (names) - 1)])

static CaveDaily
make_daily (GDateTime *day)
{
  CaveDaily self;
  CaveRandom random;

  g_snprintf (self.date, sizeof self.date, "%04d-%02d-%02d", g_date_time_get_year (day),
              g_date_time_get_month (day), g_date_time_get_day_of_month (day));
  self.seed = cave_hash_add_text (0, self.date);

  random = cave_random_new (self.seed, 0);
  self.dungeon = PICK (&random, dungeons);
  self.outfit.character = PICK (&random, characters);
  self.outfit.weapon = PICK (&random, weapons);
  self.ripeness = cave_random_between (&random, 0, RIPEST_DAILY);
  return self;
}

CaveDaily
cave_daily_today (void)
{
  g_autoptr (GDateTime) now = g_date_time_new_now_utc ();

  return make_daily (now);
}

gboolean
cave_daily_parse (const char *date, CaveDaily *daily)
{
  g_autofree char *midnight = g_strconcat (date, "T00:00:00Z", NULL);
  g_autoptr (GDateTime) day = g_date_time_new_from_iso8601 (midnight, NULL);

  if (day == NULL)
    return FALSE;

  *daily = make_daily (day);
  return g_str_equal (daily->date, date);
}

CaveRun *
cave_daily_start (const CaveDaily *self, GError **error)
{
  g_autoptr (CaveDungeon) dungeon = cave_dungeon_load (self->dungeon, NULL, error);
  CaveRun *run = dungeon != NULL ? cave_run_new (dungeon, self->seed, 1, error) : NULL;

  if (run != NULL)
    {
      cave_run_set_terms (run, &(CaveTerms){ self->ripeness });
      cave_run_equip (run, 0, self->outfit.character, self->outfit.weapon);
      run->tally->is_daily = TRUE;
    }

  return run;
}
