#include "analyze/report/playtest.h"

#include "analyze/report/floor-jumps.h"
#include "dungeon/floor-graph.h"
#include "generate/generate.h"

/* With heat maps: as many as a file can paint. Generators can make eight times that. */
#define MOST_MAPPED_TILES ((gsize) 32 << 20)

#define PLAYS_FOR_A_SAMPLE 4

struct _CavePlaytest
{
  CavePlan plan;
  CaveDungeon *dungeon;
  CaveDungeon *sampled; /* The same with its layouts fixed; NULL if there are no samples. */
  int first_floor, n_floors, n_samples;
  gboolean has_layouts;
  CaveHeat **heats, **sampled_heats; /* A floor has a map in one of them at most. */
  CaveReport *report;

  /* While it runs. */
  CaveAttempt *attempts;
  GCancellable *cancellable;
  int n_begun, n_played;
};

/* Lists an endless dungeon's repeats as floors of their own, as far as a file could hold them. */
static void
spell_out_repeats (CaveDungeon *dungeon, int last_floor)
{
  for (int number = (int) dungeon->floors->len + 1; number <= MIN (last_floor, CAVE_MOST_FLOORS);
       number++)
    {
      CaveFloor *repeat = cave_record_copy (cave_dungeon_floor (dungeon, number));

      repeat->depth = cave_dungeon_depth (dungeon, number);
      g_ptr_array_add (dungeon->floors, repeat);
    }
}

static void
fix_layouts (const CavePlaytest *self, CaveDungeon *dungeon)
{
  int last_listed = (int) dungeon->floors->len;

  /* In an endless dungeon, the first to be played may be a repeat of the last that is listed. */
  for (int number = self->first_floor; number <= MAX (last_listed, self->first_floor); number++)
    {
      CaveGenerator *generator = cave_dungeon_floor (dungeon, number)->generator;

      if (generator != NULL)
        generator->seed =
          (CaveSeed){ TRUE, cave_generator_seed (generator, number, self->plan.seed) };
    }
}

CavePlaytest *
cave_playtest_new (const CaveDungeon *dungeon, const CavePlan *plan, GError **error)
{
  g_autoptr (CaveRun) run = plan->floor > 0
                              ? cave_run_new_trial (dungeon, plan->seed, plan->floor, error)
                              : cave_run_new (dungeon, plan->seed, 1, error);
  CavePlaytest *self;

  if (run == NULL)
    return NULL;

  if (plan->ripeness > 0)
    cave_run_set_terms (run, &(CaveTerms){ plan->ripeness });

  self = g_atomic_rc_box_new0 (CavePlaytest);
  self->plan = *plan;
  self->plan.players = cave_dungeon_count_players (dungeon, plan->players);
  if (run->catalogue->is_character_fixed)
    self->plan.character = run->catalogue->default_character->name;
  if (run->catalogue->is_weapon_fixed)
    self->plan.weapon = run->catalogue->default_weapon->name;

  self->dungeon = cave_record_copy (run->dungeon);
  self->first_floor = run->floor;
  self->n_floors = plan->floor > 0    ? 1
                   : dungeon->endless ? run->catalogue->rules->years
                                      : (int) dungeon->floors->len;
  self->heats = g_new0 (CaveHeat *, self->n_floors);
  self->sampled_heats = g_new0 (CaveHeat *, self->n_floors);

  /* A repeat of a painted floor could be a large thing to copy, and has one layout anyway. */
  if (cave_dungeon_floor (self->dungeon, (int) self->dungeon->floors->len)->generator != NULL)
    spell_out_repeats (self->dungeon, self->first_floor + self->n_floors - 1);

  /* So that a replay ends in a win where the play does. An exit may name any floor, though. */
  if (plan->floor > 0 && plan->floor <= (int) self->dungeon->floors->len &&
      !cave_dungeon_has_jumps (self->dungeon))
    {
      g_ptr_array_set_size (self->dungeon->floors, plan->floor);
      self->dungeon->endless = FALSE;
    }

  for (int i = 0; i < self->n_floors; i++)
    self->has_layouts |=
      cave_floor_varies (cave_dungeon_floor (self->dungeon, self->first_floor + i));

  if (plan->keeps_layouts)
    fix_layouts (self, self->dungeon);
  else if (plan->samples_layouts && self->has_layouts)
    self->n_samples = (plan->plays + PLAYS_FOR_A_SAMPLE - 1) / PLAYS_FOR_A_SAMPLE;

  return self;
}

CavePlaytest *
cave_playtest_ref (CavePlaytest *self)
{
  return g_atomic_rc_box_acquire (self);
}

static void
clear (gpointer data)
{
  CavePlaytest *self = data;

  for (int i = 0; i < self->n_floors; i++)
    {
      g_clear_pointer (&self->heats[i], cave_heat_free);
      g_clear_pointer (&self->sampled_heats[i], cave_heat_free);
    }

  g_free (self->heats);
  g_free (self->sampled_heats);
  g_clear_pointer (&self->sampled, cave_record_free);
  g_clear_pointer (&self->report, cave_report_free);
  cave_record_free (self->dungeon);
}

void
cave_playtest_unref (CavePlaytest *self)
{
  g_atomic_rc_box_release_full (self, clear);
}

static gboolean
is_sample (const CavePlaytest *self, int play)
{
  return play >= self->plan.plays;
}

static CaveHeat **
heats_for (const CavePlaytest *self, int play)
{
  return is_sample (self, play) ? self->sampled_heats : self->heats;
}

static CaveRun *
start_run (const CavePlaytest *self, int play)
{
  CaveRun *run = cave_run_new_unchecked (is_sample (self, play) ? self->sampled : self->dungeon,
                                         self->plan.seed + (guint64) play, self->first_floor);

  for (int i = 0; i < self->plan.players; i++)
    cave_run_equip (run, i, self->plan.character, self->plan.weapon);

  return run;
}

static CaveBrief
brief_for (const CavePlaytest *self, int play, GCancellable *cancellable)
{
  return (CaveBrief){ play,
                      self->plan.skill,
                      self->first_floor + self->n_floors - 1,
                      .cancellable = cancellable,
                      .keeps_weapon = self->plan.keeps_weapon,
                      .is_one_floor = self->plan.floor > 0,
                      .manner = self->plan.manner };
}

static gpointer
play_until_done (gpointer data)
{
  CavePlaytest *self = data;

  for (int play = g_atomic_int_add (&self->n_begun, 1);
       play < cave_playtest_count_plays (self) && !g_cancellable_is_cancelled (self->cancellable);
       play = g_atomic_int_add (&self->n_begun, 1))
    {
      g_autoptr (CaveRun) run = start_run (self, play);
      CaveBrief brief = brief_for (self, play, self->cancellable);

      brief.heats = heats_for (self, play);
      cave_run_stop_recording (run);
      cave_attempt_play (&self->attempts[play], run, &brief);
      g_atomic_int_inc (&self->n_played);
    }

  return NULL;
}

static void
make_heats (CavePlaytest *self)
{
  g_autoptr (CaveCatalogue) catalogue = cave_catalogue_new (self->dungeon);
  gsize mapped = 0;

  for (int i = 0; i < self->n_floors && mapped < MOST_MAPPED_TILES &&
                  !g_cancellable_is_cancelled (self->cancellable);
       i++)
    {
      gboolean is_sampled =
        self->sampled != NULL &&
        cave_floor_varies (cave_dungeon_floor (self->dungeon, self->first_floor + i));
      const CaveDungeon *dungeon = is_sampled ? self->sampled : self->dungeon;
      const CaveFloor *floor = cave_dungeon_floor (dungeon, self->first_floor + i);
      CaveHeat **heats = is_sampled ? self->sampled_heats : self->heats;
      g_autoptr (CaveFloor) generated = NULL;

      if (floor->generator != NULL && floor->generator->seed.fixed)
        floor = generated =
          cave_generate_floor (dungeon, catalogue, self->first_floor + i, 0, NULL);

      if (floor->tiles != NULL)
        {
          heats[i] = cave_heat_new (floor);
          mapped += cave_grid_count (floor->tiles);
        }
    }
}

static void
mark_mishaps (const CavePlaytest *self, int play)
{
  const GArray *mishaps = self->attempts[play].mishaps;

  for (guint i = 0; i < mishaps->len; i++)
    {
      const CaveMishap *mishap = &g_array_index (mishaps, CaveMishap, i);
      CaveHeat *heat = heats_for (self, play)[mishap->floor - self->first_floor];

      if (heat != NULL)
        g_array_append_vals (heat->mishaps, mishap, 1);
    }
}

static CaveHeat *
heat_at (const CavePlaytest *self, int index)
{
  return self->heats[index] != NULL ? self->heats[index] : self->sampled_heats[index];
}

static void
time_jumps (CavePlaytest *self, CaveFloorReport *floor)
{
  g_autoptr (CaveCatalogue) catalogue = cave_catalogue_new (self->dungeon);
  g_autoptr (CaveFloor) painted =
    cave_generate_floor (self->dungeon, catalogue, floor->number, self->plan.seed, NULL);
  g_autoptr (GArray) jumps = cave_time_jumps (self->dungeon, floor->number, painted);
  const CaveTimedJump *tightest = cave_find_tightest_jump (jumps);

  floor->tightest_jump_ms = tightest != NULL ? tightest->window_ms : 0;
}

static void
sum_up (CavePlaytest *self)
{
  self->report = cave_report_new (self->attempts, self->plan.plays, self->first_floor);

  for (guint i = 0; i < self->report->floors->len && self->plan.times_jumps &&
                    !g_cancellable_is_cancelled (self->cancellable);
       i++)
    {
      CaveFloorReport *floor = &g_array_index (self->report->floors, CaveFloorReport, i);

      if (cave_floor_is_side_on (cave_dungeon_floor (self->dungeon, floor->number)))
        time_jumps (self, floor);
    }

  for (int play = 0; play < cave_playtest_count_plays (self); play++)
    mark_mishaps (self, play);

  for (int i = 0; i < self->n_floors; i++)
    if (heat_at (self, i) != NULL)
      cave_heat_settle (heat_at (self, i));
}

gboolean
cave_playtest_run (CavePlaytest *self, guint n_threads, GCancellable *cancellable)
{
  g_autoptr (GPtrArray) helpers = g_ptr_array_new ();
  int n_plays = cave_playtest_count_plays (self);

  if (self->n_samples > 0)
    {
      self->sampled = cave_record_copy (self->dungeon);
      fix_layouts (self, self->sampled);
    }

  self->cancellable = cancellable;
  self->attempts = g_new0 (CaveAttempt, n_plays);
  if (!self->plan.has_no_maps)
    make_heats (self);

  /* Where no more threads can be had, fewer do the work. */
  for (guint i = 1; i < MIN (n_threads, (guint) n_plays); i++)
    g_ptr_array_add (helpers, g_thread_try_new ("playtest", play_until_done, self, NULL));

  play_until_done (self);

  for (guint i = 0; i < helpers->len; i++)
    if (helpers->pdata[i] != NULL)
      g_thread_join (helpers->pdata[i]);

  if (!g_cancellable_is_cancelled (cancellable))
    sum_up (self);

  for (int play = 0; play < n_plays; play++)
    cave_attempt_clear (&self->attempts[play]);

  g_clear_pointer (&self->attempts, g_free);
  self->cancellable = NULL;
  return self->report != NULL;
}

gboolean
cave_playtest_has_layouts (const CavePlaytest *self)
{
  return self->has_layouts;
}

int
cave_playtest_count_plays (const CavePlaytest *self)
{
  return self->plan.plays + self->n_samples;
}

int
cave_playtest_count_played (CavePlaytest *self)
{
  return g_atomic_int_get (&self->n_played);
}

const CavePlan *
cave_playtest_get_plan (const CavePlaytest *self)
{
  return &self->plan;
}

const CaveDungeon *
cave_playtest_get_dungeon (const CavePlaytest *self)
{
  return self->dungeon;
}

const CaveReport *
cave_playtest_get_report (const CavePlaytest *self)
{
  return self->report;
}

const CaveHeat *
cave_playtest_get_heat (const CavePlaytest *self, int floor)
{
  int index = floor - self->first_floor;

  return index >= 0 && index < self->n_floors ? heat_at (self, index) : NULL;
}

int
cave_playtest_count_samples (const CavePlaytest *self, int floor)
{
  return cave_floor_varies (cave_dungeon_floor (self->dungeon, floor)) ? self->n_samples : 0;
}

CaveRun *
cave_playtest_repeat (const CavePlaytest *self, int play, GCancellable *cancellable)
{
  g_auto (CaveAttempt) attempt = { 0 };
  CaveRun *run = start_run (self, play);
  CaveBrief brief = brief_for (self, play, cancellable);

  cave_attempt_play (&attempt, run, &brief);
  return run;
}
