/* Each item of the library does what its line says. A row plays a scene with the item and without
 * it, in both views, and compares one measure, so that tuning a figure breaks no row. */

#include "builds.h"
#include "sim/world-private.h"

#define SECOND 60
#define TOUGH 100000

#define DUMMY "'based_on': 'dummy'"
#define BITER "'speed': 2, 'goals': ['attack', 'chase']"
#define GUNNER "'based_on': 'gunner', 'shoot_every': 0.7, 'damage': 2"

typedef enum
{
  WAIT,
  WALK,
  PACE,
  FIRE,
  FIRE_ONCE,
  FIRE_WIDE,
  FIRE_PACING,
  DASH,
  DASH_THEN_FIRE,
  DASH_AND_PACE,
} Play;

/* The row is the bottom of a hall. In it, "c" dies of any blow and "x" of none. */
typedef struct
{
  const char *row;
  Play play;
  int seconds;
  const char *kind; /* The members of "x"; NULL for a dummy. */
  int coins, keys;
  double health; /* At the start; 0 for full. */
} Scene;

typedef enum
{
  DEALT, /* To the enemies "x". */
  ENEMIES_HURT,
  BLOWS_DEALT,
  FIRST_BLOW_AT,
  ENEMY_DISTANCE,
  SHOTS, /* The most in the air at once. */
  SHOT_SIZE,
  VOLLEYS,
  BLASTS,
  PUDDLES,
  DASHES,
  HEALTH,
  COINS,
  KEYS,
  N_MEASURES
} Measure;

typedef enum
{
  LESS = -1,
  SAME,
  MORE
} Outcome;

static const Scene target = { "S....x.....", FIRE_ONCE, 4 };
static const Scene queue = { "S..x.x.x......", FIRE_ONCE, 3 };
static const Scene short_queue = { "S.x.x..", FIRE_ONCE, 3 };
static const Scene firing_at_queue = { "S..x.x.x......", FIRE, 3 };
static const Scene at_heel = { "xS......................................", FIRE_ONCE, 3 };
static const Scene long_queue = { "Sxxxxxx....", FIRE_ONCE, 1, .kind = DUMMY ", 'radius': 0.15" };
static const Scene near_target = { "S.x....", FIRE_ONCE, 1 };
static const Scene out_of_reach = { "S.........x...", FIRE_ONCE, 5 };
static const Scene huddle = { "S....xx....", FIRE_ONCE, 3 };
static const Scene behind = { "x..S..", FIRE_ONCE, 3 };
static const Scene far_behind = { "x..S....................................", FIRE_ONCE, 3 };
static const Scene miss = { "S.......x........................", FIRE_WIDE, 3 };
static const Scene round_trip = { "S....................x", FIRE_ONCE, 4 };
static const Scene standing = { "S......x...", FIRE, 8 };
static const Scene pacing = { "..S......x...", FIRE_PACING, 8 };
static const Scene rich = { "S......x...", FIRE, 4, .coins = 80 };
static const Scene two_keys = { "S......x...", FIRE_ONCE, 1, .keys = 2 };
static const Scene wounded = { "S......x...", FIRE, 8, .health = 20 };
static const Scene wounded_pacing = { "..S......x...", FIRE_PACING, 8, .health = 20 };
static const Scene scratched = { "S...", WAIT, 2, .health = 80 };
static const Scene one_kill = { "S...cx....", FIRE_ONCE, 4 };
static const Scene far_kill = { "S...c...x....", FIRE_ONCE, 4 };
static const Scene massacre = { "S.cccccccccccccccccccccccx", FIRE, 14, .health = 50 };
static const Scene approach = { "S...........x", FIRE, 3, BITER };
static const Scene mauling = { "S.x......", WAIT, 4, BITER };
static const Scene wounded_mauling = { "S.x......", WAIT, 2, BITER, .health = 35 };
static const Scene idle = { "S...x....", WAIT, 5 };
static const Scene under_fire = { "S.......x", WAIT, 12, GUNNER };
static const Scene dodging = { ".....S...........x", DASH_AND_PACE, 12, GUNNER };
static const Scene restless = { "..S.......x", PACE, 12, GUNNER };
static const Scene dash_past = { "S.x......", DASH, 3 };
static const Scene dash_past_biter = { "S...x", DASH, 3, BITER };
static const Scene dash_and_fire = { "S........x", DASH_THEN_FIRE, 2 };
static const Scene loot_nearby = { "S..o....x", WAIT, 3 };
static const Scene stairs = { "S.E", WALK, 1 };
static const Scene stairs_rich = { "S.E", WALK, 1, .coins = 100 };

static const struct
{
  const char *item;
  const Scene *scene;
  Outcome outcome;
  Measure measure;
  const char *beside; /* An item or a weapon that is there both times, as in a combo. */
} rows[] = {
  { "cocktail-stick", &queue, MORE, ENEMIES_HURT },
  { "halloumi", &behind, MORE, DEALT },
  { "mimolette", &miss, MORE, DEALT },
  { "feta", &target, MORE, SHOTS },
  { "emmental", &huddle, MORE, ENEMIES_HURT },
  { "string-cheese", &queue, MORE, ENEMIES_HURT },
  { "pepper-jack", &target, MORE, DEALT },
  { "cellar-ice", &approach, MORE, ENEMY_DISTANCE },
  { "quark", &target, MORE, FIRST_BLOW_AT },
  { "quark", &target, MORE, DEALT },
  { "croissant", &target, MORE, BLOWS_DEALT },
  { "camembert", &target, MORE, DEALT },
  { "triple-cream", &target, MORE, SHOTS },
  { "triple-cream", &round_trip, LESS, DEALT },
  { "giant-gouda", &target, MORE, SHOT_SIZE },
  { "giant-gouda", &target, MORE, DEALT },
  { "giant-gouda", &standing, LESS, VOLLEYS },
  { "double-gloucester", &far_behind, MORE, DEALT },

  { "limburger", &one_kill, MORE, DEALT },
  { "cheese-puff", &one_kill, MORE, DEALT },
  { "cheese-puff", &huddle, SAME, DEALT },
  { "cheese-straw", &massacre, MORE, HEALTH },
  { "cash-cow", &massacre, MORE, COINS },
  { "cash-cow", &one_kill, MORE, SHOTS },
  { "parmesan", &standing, MORE, SHOTS },
  { "rennet", &approach, MORE, ENEMY_DISTANCE },
  { "starter-culture", &massacre, MORE, SHOT_SIZE },
  { "starter-culture", &massacre, MORE, DEALT },
  { "starter-culture", &standing, SAME, DEALT },
  { "cheesecake", &massacre, MORE, VOLLEYS },
  { "cheesecake", &standing, SAME, VOLLEYS },
  { "casu-marzu", &far_kill, MORE, DEALT },

  { "raclette", &dash_past, MORE, DEALT },
  { "cheese-slicer", &dash_past, MORE, DEALT },
  { "cheese-slicer", &mauling, SAME, DEALT },
  { "butter", &dodging, MORE, DASHES },
  { "butter", &dash_past_biter, MORE, HEALTH },
  { "cheesecloth", &dodging, MORE, HEALTH },
  { "spring-onion", &dash_and_fire, MORE, DEALT },
  { "spring-onion", &standing, SAME, DEALT },

  { "cheese-press", &standing, MORE, VOLLEYS },
  { "cheese-press", &pacing, SAME, VOLLEYS },
  { "ripening-shelf", &wounded, MORE, HEALTH },
  { "ripening-shelf", &wounded_pacing, SAME, HEALTH },
  { "ripening-shelf", &standing, MORE, HEALTH },
  { "ripening-shelf", &scratched, SAME, HEALTH },
  { "cloche", &under_fire, MORE, HEALTH },
  { "cloche", &restless, SAME, HEALTH },

  { "big-cheese", &rich, MORE, DEALT },
  { "big-cheese", &standing, SAME, DEALT },
  { "cheddar", &stairs_rich, MORE, COINS },
  { "key-ring", &two_keys, MORE, SHOTS },
  { "key-ring", &target, SAME, SHOTS },
  { "key-ring", &massacre, MORE, KEYS },

  { "wax-coat", &mauling, MORE, HEALTH },
  { "cheese-hedgehog", &mauling, MORE, DEALT },
  { "cheese-hedgehog", &idle, SAME, DEALT },
  { "roquefort", &wounded, MORE, DEALT },
  { "roquefort", &wounded, MORE, VOLLEYS },
  { "roquefort", &wounded_mauling, MORE, HEALTH },
  { "roquefort", &standing, SAME, DEALT },
  { "emergency-crackers", &wounded, MORE, HEALTH },
  { "emergency-crackers", &scratched, SAME, HEALTH },
  { "cowbell", &mauling, MORE, HEALTH },

  { "dormouse", &idle, MORE, DEALT },
  { "green-moon", &under_fire, MORE, HEALTH },
  { "goat", &idle, MORE, DEALT },
  { "magpie", &loot_nearby, MORE, COINS },
  { "magpie", &loot_nearby, MORE, SHOTS },

  { "brittle-rind", &target, MORE, DEALT },
  { "brittle-rind", &target, LESS, HEALTH },
  { "midnight-snack", &target, MORE, SHOTS },
  { "midnight-snack", &mauling, LESS, HEALTH },
  { "baited-trap", &stairs, MORE, COINS },
  { "baited-trap", &stairs, LESS, HEALTH },
  { "spray-cheese", &standing, MORE, VOLLEYS },
  { "spray-cheese", &target, LESS, DEALT },
  { "pule", &rich, MORE, DEALT },
  { "pule", &rich, LESS, COINS },
  { "pule", &standing, SAME, DEALT },

  { "cocktail-stick", &short_queue, MORE, BLOWS_DEALT, "halloumi" },
  { "quark", &at_heel, MORE, DEALT, "giant-gouda" },
  { "feta", &huddle, MORE, BLASTS, "emmental" },
  { "casu-marzu", &far_kill, MORE, BLASTS, "emmental" },
  { "pepper-jack", &approach, MORE, DEALT, "cellar-ice" },
  { "croissant", &under_fire, MORE, DEALT, "cheese-hedgehog" },
  { "spray-cheese", &firing_at_queue, MORE, BLOWS_DEALT, "string-cheese" },
  { "spray-cheese", &standing, MORE, PUDDLES, "camembert" },
  { "raclette", &dash_past, MORE, DEALT, "cheese-slicer" },
  { "triple-cream", &far_behind, MORE, SHOTS, "double-gloucester" },
  { "triple-cream", &target, MORE, SHOTS, "midnight-snack" },
  { "cloche", &under_fire, MORE, HEALTH, "cheese-press" },
  { "cash-cow", &massacre, MORE, DEALT, "pule" },
  { "limburger", &one_kill, MORE, DEALT, "cheese-puff" },
  { "magpie", &loot_nearby, MORE, BLASTS, "emmental" },
  { "quark", &at_heel, MORE, DEALT, "wheel" },
  { "triple-cream", &target, MORE, BLASTS, "mortar" },
  { "giant-gouda", &long_queue, MORE, ENEMIES_HURT, "baguette" },
  { "halloumi", &behind, MORE, DEALT, "cheese-wire" },
  { "mimolette", &out_of_reach, MORE, DEALT, "mousetraps" },
  { "triple-cream", &near_target, MORE, DEALT, "grater" },
};

static CaveCommand
command_at (Play play, int tick)
{
  double way = tick / 15 % 2 == 0 ? 1 : -1;
  CaveCommand command = kit_fire (1, 0);

  switch (play)
    {
    case WALK:
      return kit_move (1, 0);
    case PACE:
      return kit_move (way, 0);
    case FIRE:
      return command;
    case FIRE_ONCE:
      return tick == 0 ? command : kit_move (0, 0);
    case FIRE_WIDE:
      return tick == 0 ? kit_fire (1, -0.25) : kit_move (0, 0);
    case FIRE_PACING:
      command.move = kit_move (way, 0).move;
      return command;
    case DASH:
      return tick == 0 ? kit_press (1, 0, CAVE_BUTTON_DASH) : kit_move (0, 0);
    case DASH_THEN_FIRE:
      return tick == 0 ? kit_press (1, 0, CAVE_BUTTON_DASH) : command;
    case DASH_AND_PACE:
      return kit_press (way, 0, tick % 2 == 0 ? CAVE_BUTTON_DASH : 0);
    default:
      return kit_move (0, 0);
    }
}

static gboolean
is_weapon (const char *name)
{
  return cave_map_find (cave_catalogue_built_in ()->weapons, g_intern_string (name)) != NULL;
}

/* `gear` is names of items, and perhaps of a weapon. */
static CaveRun *
start_scene (const Scene *scene, CaveView view, const char *const *gear)
{
  g_autofree char *air = g_strnfill (strlen (scene->row), '.');
  g_autofree char *hall = g_strjoin ("|", air, air, air, air, scene->row, NULL);
  g_autoptr (GString) items = g_string_new (NULL);
  g_autofree char *definitions = NULL;
  const char *weapon = NULL;
  CaveDungeon *dungeon;
  CaveRun *run;

  for (guint i = 0; gear[i] != NULL; i++)
    if (is_weapon (gear[i]))
      weapon = gear[i];
    else
      g_string_append_printf (items, ", {'item': '%s'}", gear[i]);

  /* A run brings only those of the library's items that its dungeon names. */
  definitions = g_strdup_printf ("'loot_tables': {'gear': {'entries': [{'item': 'coin'}%s]}},"
                                 " 'enemy_kinds': {'chaser': {'based_on': 'dummy', 'health': 1},"
                                 " 'x': {%s, 'health': %d, 'health_per_depth': 0}}",
                                 items->str, scene->kind != NULL ? scene->kind : DUMMY, TOUGH);
  dungeon = kit_sketch (hall, definitions);
  cave_dungeon_floor (dungeon, 1)->view = view;
  kit_add_floor (dungeon, "S.........");
  run = kit_start_as (dungeon, NULL, weapon);
  run->world->purse = (CavePurse){ .coins = scene->coins, .keys = scene->keys };
  if (scene->health > 0)
    run->world->players.at[0].hero.health = scene->health;

  kit_wait (run, 10);
  for (guint i = 0; gear[i] != NULL; i++)
    if (!is_weapon (gear[i]))
      cave_item_give (run->world, builds_player (run),
                      cave_map_find (run->catalogue->items, g_intern_string (gear[i])),
                      builds_player (run)->body.position);

  return run;
}

static void
measure_tick (const CaveWorld *world, double *measures)
{
  int shots = world->trick_shots.count;

  for (int i = 0; i < world->projectiles.count; i++)
    if (!world->projectiles.at[i].hostile)
      {
        shots++;
        measures[SHOT_SIZE] = MAX (measures[SHOT_SIZE], world->projectiles.at[i].radius);
      }
  for (int i = 0; i < world->trick_shots.count; i++)
    measures[SHOT_SIZE] = MAX (measures[SHOT_SIZE], world->trick_shots.at[i].body.radius);
  measures[PUDDLES] = MAX (measures[PUDDLES], world->puddles.count);
  measures[SHOTS] = MAX (measures[SHOTS], shots);

  for (int i = 0; i < world->events.count; i++)
    {
      CaveEventType type = world->events.at[i].type;

      measures[VOLLEYS] += type == CAVE_EVENT_SHOT;
      measures[BLASTS] += type == CAVE_EVENT_EXPLODED;
      measures[DASHES] += type == CAVE_EVENT_DASHED;
      if (type == CAVE_EVENT_ENEMY_HURT && measures[BLOWS_DEALT]++ == 0)
        measures[FIRST_BLOW_AT] = world->tick;
    }
}

static void
measure_end (const CaveWorld *world, double *measures)
{
  const CavePlayer *player = world->players.at;

  measures[HEALTH] = player->hero.health;
  measures[COINS] = world->purse.coins;
  measures[KEYS] = world->purse.keys;
  for (int i = 0; i < world->pickups.count; i++)
    measures[KEYS] += world->pickups.at[i].item->effect == CAVE_EFFECT_KEY;

  for (int i = 0; i < world->enemies.count; i++)
    {
      const CaveEnemy *enemy = &world->enemies.at[i];

      if (enemy->kind->health != TOUGH)
        continue;

      measures[DEALT] += TOUGH - enemy->health;
      measures[ENEMIES_HURT] += enemy->health < TOUGH;
      measures[ENEMY_DISTANCE] = enemy->position.x - player->body.position.x;
    }
}

static double
play_scene (const Scene *scene, CaveView view, const char *const *gear, Measure measure)
{
  g_autoptr (CaveRun) run = start_scene (scene, view, gear);
  double measures[N_MEASURES] = { 0 };

  for (int tick = 0; tick < scene->seconds * SECOND; tick++)
    {
      kit_hold (run, command_at (scene->play, tick), 1);
      measure_tick (run->world, measures);
    }

  measure_end (run->world, measures);
  return measures[measure];
}

static void
test_each_item_does_what_its_line_says (void)
{
  static const CaveView views[] = { CAVE_VIEW_TOP_DOWN, CAVE_VIEW_SIDE };

  for (guint i = 0; i < G_N_ELEMENTS (rows); i++)
    for (guint j = 0; j < G_N_ELEMENTS (views); j++)
      {
        const char *gear[] = { rows[i].item, rows[i].beside, NULL };
        double with = play_scene (rows[i].scene, views[j], gear, rows[i].measure);
        double without = play_scene (rows[i].scene, views[j], gear + 1, rows[i].measure);

        if ((with > without) - (with < without) != rows[i].outcome)
          {
            g_test_message ("Row %u, %s, from %s: %g with it and %g without", i, rows[i].item,
                            views[j] == CAVE_VIEW_SIDE ? "the side" : "above", with, without);
            g_test_fail ();
          }
      }
}

static gboolean
is_found_in_play (const CaveItem *item)
{
  const GPtrArray *characters = cave_catalogue_built_in ()->characters;

  for (guint i = 0; i < characters->len; i++)
    if (((const CaveCharacter *) characters->pdata[i])->ability == item->name)
      return FALSE;

  return item->effect == CAVE_EFFECT_HELD;
}

static gboolean
has_row (const CaveItem *item)
{
  for (guint i = 0; i < G_N_ELEMENTS (rows); i++)
    if (g_str_equal (rows[i].item, item->name) && rows[i].beside == NULL && rows[i].outcome != SAME)
      return TRUE;

  return FALSE;
}

/* Whether all that it does is change how much, how fast or how large. */
static gboolean
is_only_numbers (const CaveItem *item)
{
  for (guint i = 0; i < item->changes->len; i++)
    if (((const CaveChange *) item->changes->pdata[i])->stat >= CAVE_STAT_PIERCE)
      return FALSE;

  return item->triggers->len == 0 && item->companion == NULL;
}

static void
test_each_item_has_a_row_and_few_are_only_numbers (void)
{
  const GPtrArray *items = cave_catalogue_built_in ()->items;
  int count = 0, plain = 0;

  for (guint i = 0; i < items->len; i++)
    {
      const CaveItem *item = items->pdata[i];

      if (!is_found_in_play (item))
        continue;

      if (!has_row (item))
        g_test_fail_printf ("No row shows what %s does", item->name);
      g_assert_cmpstr (item->look, ==, item->name);
      count++;
      plain += is_only_numbers (item);
    }

  g_assert_cmpint (count, >=, 48);
  g_assert_cmpint (plain, <=, count / 4);
}

static int
count_namings (const char *const *gear, const CaveCombo *combo)
{
  g_autoptr (CaveRun) run = start_scene (&idle, CAVE_VIEW_TOP_DOWN, gear);
  int count = 0;

  for (int i = 0; i < run->world->events.count; i++)
    {
      const CaveEvent *event = &run->world->events.at[i];

      count += event->type == CAVE_EVENT_COMBO && g_str_equal (event->combo->title, combo->title);
    }

  return count;
}

static void
check_combo (const CaveItem *item, const CaveCombo *combo)
{
  g_autofree const char **gear = g_new0 (const char *, combo->with->count + 2);

  gear[0] = item->name;
  for (int i = 0; i < combo->with->count; i++)
    {
      g_assert_cmpint (count_namings (gear, combo), ==, 0);
      gear[i + 1] = combo->with->at[i];
    }

  g_assert_cmpint (count_namings (gear, combo), ==, 1);
}

static void
test_each_combo_is_named_once_it_is_whole (void)
{
  const GPtrArray *items = cave_catalogue_built_in ()->items;
  guint count = 0;

  for (guint i = 0; i < items->len; i++)
    {
      const CaveItem *item = items->pdata[i];

      for (guint j = 0; j < item->combos->len; j++)
        check_combo (item, item->combos->pdata[j]);
      count += item->combos->len;
    }

  g_assert_cmpuint (count, >=, 14);
}

int
main (int argc, char **argv)
{
  kit_init (&argc, &argv);
  KIT_ADD (test_each_item_has_a_row_and_few_are_only_numbers);
  KIT_ADD (test_each_combo_is_named_once_it_is_whole);
  KIT_ADD (test_each_item_does_what_its_line_says);
  return g_test_run ();
}
