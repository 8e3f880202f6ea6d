/* Ripeness, and items that a slot has yet to open. */
#include "bot/bot.h"
#include "dungeon/definitions/shipped.h"
#include "dungeon/odds.h"
#include "kit.h"
#include "run/replay.h"
#include "run/slots/progress.h"
#include "sim/props.h"
#include "sim/wares.h"

#define NAME(text) g_intern_static_string (text)

/* Takes the dungeon. */
static CaveRun *
start_on (CaveDungeon *dungeon, CaveTerms terms)
{
  CaveRun *run = kit_start (dungeon);

  cave_run_set_terms (run, &terms);
  return run;
}

static CaveRun *
start_ripe (const char *rows, const char *definitions, int ripeness)
{
  return start_on (kit_sketch (rows, definitions), (CaveTerms){ ripeness });
}

static CaveTerms
first_terms (int ripeness)
{
  g_autoptr (CaveProgress) progress = cave_progress_new ();

  return cave_progress_terms (progress, ripeness);
}

static double
chaser_health (int ripeness)
{
  g_autoptr (CaveRun) run = start_ripe ("S.....c.E", NULL, ripeness);

  return cave_world_full_health (run->world, run->world->enemies.at[0].kind);
}

static double
boss_health (int ripeness)
{
  g_autoptr (CaveRun) run = start_ripe ("S.....x.E", KIT_X ("rat-king", ""), ripeness);

  return run->world->enemies.at[0].health;
}

static double
health_healed (int ripeness)
{
  g_autoptr (CaveRun) run = start_ripe ("Sh.....E", NULL, ripeness);

  run->world->players.at[0].hero.health = 10;
  kit_hold (run, kit_move (1, 0), 15);
  return run->world->players.at[0].hero.health - 10;
}

static double
count_elites (int ripeness)
{
  CaveDungeon *dungeon = kit_sketch ("S.E", NULL);
  g_autoptr (CaveRun) run = NULL;
  int count = 0;

  for (int i = 0; i < 1000; i++)
    cave_floor_add (dungeon->floors->pdata[0], CAVE_OBJECT_ENEMY, cave_cell (2, 1));

  run = start_on (dungeon, (CaveTerms){ ripeness });
  for (int i = 0; i < run->world->enemies.count; i++)
    count += run->world->enemies.at[i].elite != CAVE_ELITE_NONE;

  return count;
}

static int
price_of (const char *item, int ripeness)
{
  CaveDungeon *dungeon = kit_sketch ("S$E", NULL);
  CaveObject *stand = cave_floor_find (dungeon->floors->pdata[0], CAVE_OBJECT_STAND);
  g_autoptr (CaveRun) run = NULL;

  stand->item = NAME (item);
  stand->price = 20;
  run = start_on (dungeon, (CaveTerms){ ripeness });
  return cave_stand_price (run->world, &run->world->props.at[0]);
}

static double
heal_price (int ripeness)
{
  return price_of ("heal", ripeness);
}

static double
ground_covered (int ripeness)
{
  g_autoptr (CaveRun) run = start_ripe (
    "E.S.....x",
    KIT_X ("dummy", ", 'speed': 2, 'goals': ['chase'], 'chase_range': 20, 'damage': 0"), ripeness);
  double from = run->world->enemies.at[0].position.x;

  kit_wait (run, 60);
  return from - run->world->enemies.at[0].position.x;
}

static double
count_choices (int ripeness)
{
  CaveDungeon *dungeon = kit_sketch ("S........E", NULL);
  g_autoptr (CaveRun) run = NULL;
  int count = 0;

  cave_floor_add (dungeon->floors->pdata[0], CAVE_OBJECT_OFFER, cave_cell (5, 1))->stock =
    NAME ("cheeseboard");
  run = start_on (dungeon, (CaveTerms){ ripeness });
  for (int i = 0; i < run->world->wares.count; i++)
    count += !run->world->wares.at[i].is_bell;

  return count;
}

/* In the first volley of a gunner who stands still. */
static CaveRun *
face_a_gunner (int ripeness)
{
  CaveRun *run = start_ripe (
    "E.S......x", KIT_X ("gunner", ", 'speed': 0, 'speed_per_depth': 0, 'shoot_every': 10"),
    ripeness);

  g_assert_cmpint (run->world->enemies.at[0].elite, ==, CAVE_ELITE_NONE);
  while (run->world->projectiles.count == 0)
    kit_wait (run, 1);

  return run;
}

static double
shot_speed (int ripeness)
{
  g_autoptr (CaveRun) run = face_a_gunner (ripeness);

  return -run->world->projectiles.at[0].velocity.x;
}

static double
health_shot_away (int ripeness)
{
  g_autoptr (CaveRun) run = face_a_gunner (ripeness);
  const CaveHero *hero = &run->world->players.at[0].hero;

  kit_wait (run, 2 * CAVE_TICK_RATE);
  return hero->max_health - hero->health;
}

static void
test_each_level_adds_its_hardship (void)
{
  static const struct
  {
    int level;
    double (*measure) (int ripeness);
    double factor;
  } hardships[] = {
    { 1, chaser_health, 1.25 }, { 2, health_healed, 0.5 },     { 4, heal_price, 2 },
    { 5, ground_covered, 1.2 }, { 6, count_choices, 2.0 / 3 }, { 7, boss_health, 1.5 },
    { 8, shot_speed, 1.5 },     { 9, health_shot_away, 1.25 }, { 10, health_shot_away, 2 },
  };

  for (guint i = 0; i < G_N_ELEMENTS (hardships); i++)
    {
      int level = hardships[i].level;

      g_test_message ("%s", cave_hardship_title (level));
      kit_assert_near (hardships[i].measure (level) / hardships[i].measure (level - 1),
                       hardships[i].factor);
    }

  g_assert_cmpfloat (count_elites (2), ==, 0);
  g_assert_cmpfloat_with_epsilon (count_elites (3), 100, 30);
  kit_assert_near (chaser_health (CAVE_RIPEST), chaser_health (1));
}

static void
test_a_key_keeps_its_price (void)
{
  g_assert_cmpint (price_of ("key", CAVE_RIPEST), ==, 20);
}

static void
test_an_outfit_does_not_ripen_the_floor_again (void)
{
  g_autoptr (CaveDungeon) dungeon = cave_dungeon_load ("expedition", NULL, NULL);
  g_autoptr (CaveRun) run = start_on (cave_record_copy (dungeon), (CaveTerms){ CAVE_RIPEST });
  CaveFloor painted = cave_world_painted_floor (run->world);
  guint64 hash = cave_record_hash (&painted);

  cave_run_equip (run, 0, NAME ("monk"), NAME ("rind"));
  painted = cave_world_painted_floor (run->world);
  g_assert_cmpuint (cave_record_hash (&painted), ==, hash);
  g_assert_cmpint (cave_run_ripeness (run), ==, CAVE_RIPEST);
  g_assert_cmpuint (cave_dungeon_id (run->dungeon), ==, cave_dungeon_id (dungeon));
}

static void
let_the_bot_play (CaveRun *run, int ticks)
{
  g_autoptr (CaveBot) bot = cave_bot_new (0, &cave_skills[CAVE_SKILL_EXPERT], 1);

  while (ticks-- > 0 && cave_run_status (run) == CAVE_RUN_PLAYING)
    {
      CaveCommand command = cave_bot_decide (bot, run->world);

      cave_run_step (run, &command);
    }
}

static void
test_saves_replays_and_races_keep_the_terms (void)
{
  for (const char *const *name = cave_shipped_dungeons; *name != NULL; name++)
    {
      g_autoptr (CaveRun) run =
        start_on (cave_dungeon_load (*name, NULL, NULL), first_terms (CAVE_RIPEST));
      guint64 first_hash = cave_run_hash (run);
      g_autofree char *path = kit_path ("replay.json");
      g_autoptr (CaveRun) resumed = NULL, verified = NULL, race = NULL;
      g_autoptr (CaveReplay) kept = NULL, replay = NULL;

      let_the_bot_play (run, 600);
      resumed = kit_save_and_load (run);
      let_the_bot_play (run, 1800);
      let_the_bot_play (resumed, 1800);
      g_assert_cmpuint (cave_run_hash (resumed), ==, cave_run_hash (run));
      g_assert_cmpuint (cave_record_hash (resumed->tally), ==, cave_record_hash (run->tally));

      kept = cave_replay_new (resumed);
      g_assert_true (cave_replay_save (kept, path, NULL));
      replay = cave_replay_load (path, NULL, NULL);
      verified = cave_replay_verify (replay, NULL);
      race = cave_replay_start_race (replay, NULL);
      g_assert_cmpint (replay->result->ripeness, ==, CAVE_RIPEST);
      g_assert_cmpuint (cave_run_hash (verified), ==, cave_run_hash (run));
      g_assert_cmpuint (cave_run_hash (race), ==, first_hash);
      g_assert_null (cave_map_find (race->catalogue->items, NAME ("pule")));
    }
}

static void
test_the_strongest_kind_ripens_and_saves (void)
{
  CaveDungeon *dungeon = kit_sketch ("S......x.E", KIT_X ("gunner", ""));
  CaveEnemyKind *kind = dungeon->enemy_kinds->pdata[0];
  g_autoptr (CaveRun) run = NULL, resumed = NULL;

  kind->health = cave_record_field (kind, "health")->max;
  kind->damage = cave_record_field (kind, "damage")->max;
  kind->speed = cave_record_field (kind, "speed")->max;
  run = start_on (dungeon, (CaveTerms){ CAVE_RIPEST });
  kit_wait (run, 30);
  resumed = kit_save_and_load (run);
  g_assert_cmpuint (cave_run_hash (resumed), ==, cave_run_hash (run));
}

static double
chance_of (const CaveRun *run, const char *table, const char *item)
{
  int n_measured;
  g_autoptr (GArray) odds = cave_odds_new (run->catalogue, NAME (table), 1, 0, 1, &n_measured);

  for (guint i = 0; i < odds->len; i++)
    if (g_array_index (odds, CaveOdds, i).item == NAME (item))
      return g_array_index (odds, CaveOdds, i).chance;

  return 0;
}

static void
test_withheld_items_come_only_where_a_dungeon_names_them (void)
{
  static const char tables[] =
    "'loot_tables': {'all': {'entries': [{'table': 'cheeseboard'}]},"
    " 'deals': {'entries': [{'tag': 'bargain'}]}, 'pet': {'entries': [{'item': 'goat'}]}}";
  CaveTerms terms = first_terms (0);
  g_autoptr (CaveRun) open = start_ripe ("SE", tables, 0);
  g_autoptr (CaveRun) run = start_on (kit_sketch ("SE", tables), terms);

  for (int i = 0; i < terms.withheld.count; i++)
    {
      kit_assert_near (chance_of (open, "all", terms.withheld.at[i]), 1.0 / 48);
      g_assert_cmpfloat (chance_of (run, "all", terms.withheld.at[i]), ==, 0);
      g_assert_cmpfloat (chance_of (run, "deals", terms.withheld.at[i]), ==, 0);
    }

  g_assert_cmpint (terms.withheld.count, ==, 17);
  kit_assert_near (chance_of (run, "all", "feta"), 1.0 / 31);
  kit_assert_near (chance_of (run, "deals", "spray-cheese"), 1.0 / 3);
  kit_assert_near (chance_of (run, "pet", "goat"), 1);
}

static gboolean
has_open_item (const CaveTerms *terms, const char *tag)
{
  const GPtrArray *items = cave_catalogue_built_in ()->items;

  for (guint i = 0; i < items->len; i++)
    if (cave_names_have (((const CaveItem *) items->pdata[i])->tags, tag) &&
        !cave_names_have (&terms->withheld, cave_map_key (items->pdata[i])))
      return TRUE;

  return FALSE;
}

/* Or a dungeon that rolls by that tag would come up empty. */
static void
test_every_tag_has_an_item_that_is_open (void)
{
  CaveTerms terms = first_terms (0);

  for (int i = 0; i < terms.withheld.count; i++)
    {
      const CaveItem *item =
        cave_map_find (cave_catalogue_built_in ()->items, terms.withheld.at[i]);

      for (int j = 0; j < item->tags->count; j++)
        g_assert_true (has_open_item (&terms, item->tags->at[j]));
    }
}

int
main (int argc, char **argv)
{
  kit_init (&argc, &argv);

  KIT_ADD (test_each_level_adds_its_hardship);
  KIT_ADD (test_a_key_keeps_its_price);
  KIT_ADD (test_an_outfit_does_not_ripen_the_floor_again);
  KIT_ADD (test_saves_replays_and_races_keep_the_terms);
  KIT_ADD (test_the_strongest_kind_ripens_and_saves);
  KIT_ADD (test_withheld_items_come_only_where_a_dungeon_names_them);
  KIT_ADD (test_every_tag_has_an_item_that_is_open);

  return g_test_run ();
}
