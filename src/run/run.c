#include "run/run-private.h"

#include <glib/gi18n.h>

#include "base/hash.h"
#include "dungeon/floor-graph.h"
#include "dungeon/problems/exits.h"
#include "dungeon/problems/validate.h"
#include "dungeon/ripen.h"
#include "generate/generate.h"
#include "run/recording.h"

const char *const cave_run_statuses[] = { "playing", "dead", "won", NULL };

void
cave_run_find_problems (const CaveDungeon *dungeon, const CaveCatalogue *catalogue,
                        GPtrArray *problems)
{
  cave_validate_definitions (dungeon, catalogue, problems);

  for (int number = 1; number <= (int) dungeon->floors->len; number++)
    {
      const CaveFloor *floor = cave_dungeon_floor (dungeon, number);
      g_autoptr (GError) error = NULL;

      cave_validate_floor (floor, number, catalogue, problems);
      if (floor->generator != NULL && !cave_generator_check (dungeon, number, &error))
        cave_problems_add (problems, CAVE_SEVERITY_FATAL, "generator-unmet", number, CAVE_NOWHERE,
                           "%s", error->message);
    }

  for (guint i = 0; i < dungeon->templates->len; i++)
    cave_validate_template (dungeon->templates->pdata[i], catalogue, problems);

  cave_validate_exits (dungeon, problems);
}

static const CaveRipeness *
get_ripeness (const CaveDungeon *dungeon)
{
  return dungeon->carried != NULL ? dungeon->carried->ripeness : NULL;
}

int
cave_run_ripeness (const CaveRun *self)
{
  return get_ripeness (self->dungeon) != NULL ? get_ripeness (self->dungeon)->level : 0;
}

CaveCatalogue *
cave_run_make_catalogue (const CaveDungeon *dungeon)
{
  CaveCatalogue *catalogue = cave_catalogue_new_with (dungeon, dungeon->carried);

  catalogue->difficulty = dungeon->difficulty;
  cave_ripen_catalogue (catalogue, get_ripeness (dungeon));
  return catalogue;
}

CaveRun *
cave_run_new_empty (CaveDungeon *dungeon)
{
  CaveRun *self = g_new0 (CaveRun, 1);

  self->dungeon = dungeon;
  self->catalogue = cave_run_make_catalogue (dungeon);
  return self;
}

gboolean
cave_run_check (const CaveRun *self, GError **error)
{
  g_autoptr (GPtrArray) problems = cave_problems_new ();
  g_autofree char *description = NULL;
  const CaveProblem *fatal;

  cave_run_find_problems (self->dungeon, self->catalogue, problems);
  if (self->dungeon->carried != NULL)
    cave_validate_library (self->dungeon->carried, self->catalogue, problems);

  fatal = cave_problems_find (problems, CAVE_SEVERITY_FATAL);
  if (fatal != NULL)
    description = cave_problem_describe (fatal);
  else if (cave_dungeon_floor (self->dungeon, self->floor) == NULL)
    description = g_strdup_printf (_ ("There is no floor %d"), self->floor);
  else
    return TRUE;

  g_set_error_literal (error, CAVE_ERROR, CAVE_ERROR_UNPLAYABLE, description);
  return FALSE;
}

guint64
cave_run_layout_seed (const CaveRun *self, int rerolls)
{
  return rerolls > 0 ? cave_hash_add (self->seed, (guint64) -rerolls) : self->seed;
}

static CaveFloor *
lay_out (const CaveRun *self, int number, guint64 seed)
{
  CaveFloor *floor = cave_generate_floor (self->dungeon, self->catalogue, number, seed, NULL);

  /* cave_run_check () has seen that every generator's parameters can be met, whatever the seed. */
  g_assert (floor != NULL);

  cave_ripen_floor (floor, self->catalogue, get_ripeness (self->dungeon),
                    cave_hash_add (cave_hash_add_text (seed, "ripeness"), (guint64) number));
  return floor;
}

/* Takes `floor`; if that is NULL, it lays one out. */
static CaveWorld *
make_world (const CaveRun *self, int number, int rerolls, CaveFloor *floor, CaveArrival arrival)
{
  guint64 seed = cave_run_layout_seed (self, rerolls);

  if (floor == NULL)
    floor = lay_out (self, number, seed);

  return cave_world_new (self->catalogue, floor, cave_hash_add (~seed, (guint64) number), &arrival);
}

static void
replace_world (CaveRun *self, CaveWorld *world)
{
  g_clear_pointer (&self->world, cave_world_free);
  self->world = world;
}

/* Once an exit has been taken. */
static int
next_floor (const CaveRun *self)
{
  return self->world->leads_to > 0 ? self->world->leads_to : self->floor + 1;
}

CaveWorld *
cave_run_lay_out_next_floor (const CaveRun *self)
{
  return make_world (self, next_floor (self), 0, NULL, cave_world_depart (self->world));
}

void
cave_run_descend (CaveRun *self, CaveWorld *next)
{
  int floor = next_floor (self);

  if (floor != self->floor + 1)
    {
      self->deepest = cave_run_deepest_floor (self);
      self->jumps = self->jumps % CAVE_MOST_OF_ANYTHING + 1;
    }

  self->floor = floor;
  self->rerolls = 0;
  self->is_descending = FALSE;
  replace_world (self, next);
}

void
cave_run_jump (CaveRun *self, int floor, int rerolls)
{
  self->floor = floor;
  self->rerolls = rerolls;
  replace_world (self, make_world (self, floor, rerolls, NULL, self->world->arrival));
}

/* A floor's fight is its battles and its seal or, if it has neither, the enemies that it placed. */
static gboolean
has_won_fight (const CaveWorld *world)
{
  gboolean has_battles = FALSE;

  for (int i = 0; i < world->zones.count; i++)
    {
      if (world->zones.at[i].battle != CAVE_BATTLE_NONE)
        return FALSE;

      has_battles |= world->zones.at[i].last_wave > 0;
    }

  if (has_battles || world->kills_to_open > 0)
    return cave_world_kills_needed (world) == 0;

  return world->starting_kills > 0 &&
         world->starting_kills >= cave_floor_count (world->floor, CAVE_OBJECT_ENEMY);
}

gboolean
cave_run_would_start_anew (const CaveRun *self)
{
  return self->world->floor->reroll_on_load && cave_run_status (self) == CAVE_RUN_PLAYING &&
         !has_won_fight (self->world);
}

int
cave_run_count_retries (const CaveRun *self)
{
  int earlier = self->recording != NULL ? cave_track_count_other_rerolls (self->recording->track,
                                                                          self->floor, self->jumps)
                                        : 0;

  return MIN (earlier + self->rerolls, CAVE_MOST_OF_ANYTHING);
}

gboolean
cave_run_has_come_back (const CaveRun *self)
{
  return self->jumps > 0 && self->recording != NULL &&
         cave_track_has_other_stay (self->recording->track, self->floor, self->jumps);
}

void
cave_run_reroll (CaveRun *self)
{
  if (self->world->floor->reroll_on_load && cave_run_status (self) == CAVE_RUN_PLAYING)
    {
      if (self->recording != NULL)
        cave_recording_add_reroll (self->recording, self);

      cave_run_jump (self, self->floor, self->rerolls % CAVE_MOST_OF_ANYTHING + 1);
    }
}

static gconstpointer
find_or (const GPtrArray *map, const char *name, gconstpointer fallback)
{
  gconstpointer found = cave_map_find (map, name);

  return found != NULL ? found : fallback;
}

CaveOutfit
cave_run_settle_outfit (const CaveRun *self, CaveOutfit wish)
{
  const CaveCatalogue *catalogue = self->catalogue;

  if (wish.character == NULL || catalogue->is_character_fixed)
    wish.character = catalogue->default_character->name;
  if (wish.weapon == NULL || catalogue->is_weapon_fixed)
    wish.weapon = catalogue->default_weapon->name;

  return wish;
}

CaveOutfit
cave_run_fit_out (const CaveRun *self, CaveArrival *arrival, int player, CaveOutfit outfit)
{
  const CaveCatalogue *catalogue = self->catalogue;
  const CaveNames *items = self->dungeon->start != NULL ? self->dungeon->start->items : NULL;
  const CaveCharacter *who =
    find_or (catalogue->characters, outfit.character, catalogue->default_character);
  const CaveWeapon *what = find_or (catalogue->weapons, outfit.weapon, catalogue->default_weapon);
  CavePurse purse = { 0 };

  arrival->players.at[player] = cave_traveller_new (who, what);
  arrival->players.count = MAX (arrival->players.count, player + 1);
  for (int i = 0; items != NULL && i < items->count; i++)
    cave_traveller_give (&arrival->players.at[player], &purse, catalogue,
                         cave_map_find (catalogue->items, items->at[i]));

  /* The purse is shared, so only the first player's items fill it. */
  if (player == 0)
    arrival->purse = purse;

  return (CaveOutfit){ who->name, what->name };
}

void
cave_run_arrive_anew (CaveRun *self, CaveArrival arrival)
{
  CaveFloor *floor = NULL;

  if (self->world != NULL)
    {
      CaveFloor painted = cave_world_painted_floor (self->world);

      floor = cave_record_copy (&painted);
    }

  replace_world (self, make_world (self, self->floor, self->rerolls, floor, arrival));
}

void
cave_run_equip (CaveRun *self, int player, const char *character, const char *weapon)
{
  CaveArrival arrival = self->world != NULL ? self->world->arrival : (CaveArrival){ 0 };
  CaveOutfit outfit = cave_run_settle_outfit (self, (CaveOutfit){ character, weapon });
  g_autoptr (CaveCatalogue) old = NULL; /* The world uses it until it is replaced. */

  g_return_if_fail (self->tick == 0);
  g_return_if_fail (player <= arrival.players.count && player < CAVE_MOST_PLAYERS);

  if (cave_dungeon_carry_outfit (self->dungeon, outfit.character, outfit.weapon))
    {
      old = self->catalogue;
      self->catalogue = cave_run_make_catalogue (self->dungeon);
    }

  outfit = cave_run_fit_out (self, &arrival, player, outfit);
  if (old == NULL && memcmp (&outfit, &self->outfits[player], sizeof outfit) == 0)
    return;

  self->outfits[player] = outfit;
  cave_run_arrive_anew (self, arrival);
}

void
cave_run_equip_all (CaveRun *self, const CaveOutfit outfits[CAVE_MOST_PLAYERS])
{
  for (int i = 0; i < CAVE_MOST_PLAYERS && outfits[i].character != NULL; i++)
    cave_run_equip (self, i, outfits[i].character, outfits[i].weapon);
}

void
cave_run_set_terms (CaveRun *self, const CaveTerms *terms)
{
  g_return_if_fail (self->tick == 0);

  g_clear_pointer (&self->world, cave_world_free);
  cave_catalogue_free (self->catalogue);
  memset (self->outfits, 0, sizeof self->outfits);

  cave_dungeon_carry_on_terms (self->dungeon, terms);
  self->catalogue = cave_run_make_catalogue (self->dungeon);
  cave_run_equip (self, 0, NULL, NULL);
}

static CaveRun *
begin (CaveRun *self)
{
  cave_run_equip (self, 0, NULL, NULL);
  self->recording = cave_recording_new (self);
  self->tally = cave_tally_new ();
  return self;
}

CaveRun *
cave_run_new_as_carried (CaveDungeon *dungeon, guint64 seed, int floor, GError **error)
{
  g_autoptr (CaveRun) self = cave_run_new_empty (dungeon);

  self->seed = seed;
  self->floor = floor;
  return cave_run_check (self, error) ? begin (g_steal_pointer (&self)) : NULL;
}

CaveRun *
cave_run_new_unchecked (const CaveDungeon *dungeon, guint64 seed, int floor)
{
  CaveRun *self = cave_run_new_empty (cave_record_copy (dungeon));

  self->seed = seed;
  self->floor = floor;
  return begin (self);
}

/* Takes the dungeon. */
static CaveRun *
start (CaveDungeon *dungeon, guint64 seed, int floor, GError **error)
{
  cave_dungeon_carry (dungeon);
  return cave_run_new_as_carried (dungeon, seed, floor, error);
}

CaveRun *
cave_run_new (const CaveDungeon *dungeon, guint64 seed, int floor, GError **error)
{
  return start (cave_record_copy (dungeon), seed, floor, error);
}

/* Whoever comes to it has won. */
static CaveFloor *
make_stand_in (void)
{
  CaveFloor *room = cave_floor_new_room ();

  cave_floor_add (room, CAVE_OBJECT_TREASURE, cave_floor_find (room, CAVE_OBJECT_SPAWN)->cell);
  return room;
}

CaveRun *
cave_run_new_trial (const CaveDungeon *dungeon, guint64 seed, int floor, GError **error)
{
  CaveDungeon *playable = cave_record_copy (dungeon);
  g_autoptr (CaveCatalogue) catalogue = cave_catalogue_new (dungeon);
  g_autoptr (GPtrArray) problems = cave_problems_new ();
  gboolean has_jumps = cave_dungeon_has_jumps (dungeon);

  cave_run_find_problems (dungeon, catalogue, problems);
  for (guint i = 0; i < problems->len; i++)
    {
      const CaveProblem *problem = problems->pdata[i];
      int index = problem->floor - 1;

      if (problem->severity != CAVE_SEVERITY_FATAL || index < 0 ||
          index >= (int) playable->floors->len)
        continue;

      if (problem->floor > floor && !has_jumps)
        {
          g_ptr_array_set_size (playable->floors, index);
          playable->endless = FALSE;
        }
      else if (problem->floor != floor)
        {
          /* The floors after it keep their numbers. */
          cave_record_free (playable->floors->pdata[index]);
          playable->floors->pdata[index] = make_stand_in ();
        }
    }

  return start (playable, seed, floor, error);
}

void
cave_run_free (CaveRun *self)
{
  cave_run_stop_recording (self);
  g_clear_pointer (&self->ghost, cave_track_free);
  g_clear_pointer (&self->world, cave_world_free);
  g_clear_pointer (&self->retired, cave_run_free);
  cave_catalogue_free (self->catalogue);
  cave_record_free (self->dungeon);
  g_free (self);
}

void
cave_run_stop_recording (CaveRun *self)
{
  g_clear_pointer (&self->recording, cave_recording_free);
  g_clear_pointer (&self->tally, cave_record_free);
}

CaveRunStatus
cave_run_status (const CaveRun *self)
{
  static const CaveRunStatus statuses[] = {
    [CAVE_WORLD_PLAYING] = CAVE_RUN_PLAYING,
    [CAVE_WORLD_DEAD] = CAVE_RUN_DEAD,
    [CAVE_WORLD_LEFT] = CAVE_RUN_WON,
    [CAVE_WORLD_WON] = CAVE_RUN_WON,
  };

  return self->is_descending ? CAVE_RUN_PLAYING : statuses[self->world->status];
}

gboolean
cave_run_can_go_on (const CaveRun *self)
{
  return self->world->status == CAVE_WORLD_LEFT && self->dungeon->endless && !self->is_descending;
}

static void
note_assists (CaveRun *self, CaveAssists assists)
{
  self->assists.slowdown = MAX (self->assists.slowdown, assists.slowdown);
  self->assists.mercy = MAX (self->assists.mercy, assists.mercy);
  self->assists.auto_fire |= assists.auto_fire;
}

gboolean
cave_run_would_step (const CaveRun *self, const CaveCommand *commands)
{
  CAVE_FOREACH_PLAYER (player, self->world)
    if ((commands[player->index].buttons & CAVE_BUTTON_GO_ON) && cave_run_can_go_on (self))
      return TRUE;

  return cave_run_status (self) == CAVE_RUN_PLAYING;
}

static void
step_world (CaveRun *self, const CaveCommand *commands)
{
  CAVE_FOREACH_PLAYER (player, self->world)
    note_assists (self, commands[player->index].assists);

  cave_world_step (self->world, commands);
  if (self->tally != NULL)
    cave_tally_observe (self->tally, self->world);

  if (self->world->status != CAVE_WORLD_LEFT)
    return;

  if (!self->aged && cave_dungeon_ages_between (self->dungeon, self->floor, next_floor (self)))
    self->aged = TRUE;
  else
    self->is_descending = cave_dungeon_floor (self->dungeon, next_floor (self)) != NULL;
}

gboolean
cave_run_step_on_floor (CaveRun *self, const CaveCommand *commands)
{
  gboolean goes_on = cave_run_can_go_on (self);

  if (!cave_run_would_step (self, commands))
    return FALSE;

  if (self->recording != NULL)
    cave_recording_add_step (self->recording, self, commands);

  self->tick++;
  if (goes_on)
    self->is_descending = TRUE;
  else
    step_world (self, commands);

  return self->is_descending;
}

void
cave_run_step (CaveRun *self, const CaveCommand *commands)
{
  if (cave_run_step_on_floor (self, commands))
    cave_run_descend (self, cave_run_lay_out_next_floor (self));
}

guint64
cave_run_random_seed (void)
{
  return (guint64) g_random_int () << 32 | g_random_int ();
}
