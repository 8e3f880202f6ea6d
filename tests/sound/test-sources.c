/* Scores as they are read, what ships, and which of it is chosen. */

#include "kit.h"
#include "sim/prop-class.h"
#include "sound/jukebox.h"
#include "sound/listener.h"
#include "tape.h"

/* A step is a tenth of a second, and a bar is four. */
#define HEAD "tempo 300\nbeats 2\nsteps 2\nmelody a flute from c3\npercussion d kick\nsection s\n"
#define STEP 150

/* Each note as pitch@step:steps. */
static void
assert_notes (const char *text, const char *expected)
{
  g_autoptr (GError) error = NULL;
  g_autoptr (CaveScore) score = tape_score (text, &error);
  g_autoptr (GString) found = g_string_new (NULL);

  g_assert_no_error (error);
  for (guint i = 0; i < score->notes->len; i++)
    {
      CaveNote note = g_array_index (score->notes, CaveNote, i);

      g_string_append_printf (found, " %d@%g:%g", note.touch.pitch, (double) note.start / STEP,
                              (double) note.touch.length / STEP);
    }

  g_assert_cmpstr (found->str + 1, ==, expected);
}

static void
scores_give_their_notes (void)
{
  assert_notes (HEAD "a c4 f#4!:1 bb3 | -:2 r:1 c4+e4? # done\nloop s",
                "60@0:2 66@2:1 58@3:3 60@7:1 64@7:1");
  assert_notes (HEAD "chords Am | G7 C\na 1:1 3 5, 1' | 7:2 *\nloop s",
                "57@0:1 60@1:1 52@2:1 69@3:1 65@4:2 48@6:2 52@6:2 55@6:2");
  assert_notes (HEAD "a c4:4 | %\nd .. x.\nloop s", "60@0:4 60@2:1 60@4:4 60@6:1");
  assert_notes (HEAD "chords C\na 1:4\nd x...\nsection t like s\nchords D\nd\n"
                     "section u\nchords E\na = s a\nintro t\nloop u t",
                "50@0:4 52@4:4 50@8:4");
  assert_notes ("swing 0.5\n" HEAD "a c4:1 d4 r:2\nloop s", "60@0:1.5 62@1.5:0.5");
  assert_notes ("\xef\xbb\xbf" HEAD "A\tF♯4\u00a0B♭3 |\r\nLOOP S\r\n", "66@0:2 58@2:2");
}

static void
mistakes_are_explained (void)
{
  static const char *const cases[][2] = {
    { "", "needs a “loop” line" },
    { "\xff", "UTF-8" },
    { "tempo 1,5", "line 1: “tempo” takes one number from 30 to 300" },
    { "melody a kazoo", "“kazoo”: there is no such instrument" },
    { "melody a flute pan", "“pan” takes one number" },
    { HEAD "a c4:3\nloop s", "line 7: “c4:3”: this bar has 3 steps, but a bar here takes 4" },
    { HEAD "a h4:4\nloop s", "“h4”: a note is written like" },
    { HEAD "a c4:0\nloop s", "a length is a number of steps" },
    { HEAD "a 1:4\nloop s", "needs a “chords” line" },
    { HEAD "chords Cx\nloop s", "“Cx”: a chord is written like" },
    { HEAD "chords C C C\nloop s", "3 chords cannot share" },
    { HEAD "a c4:4|%|%\nd x...|%\nloop s", "line 8: 2 bars do not go evenly into the 3" },
    { HEAD "d x-x-\nloop s", "percussion is written with" },
    { HEAD "a %", "no bar to repeat" },
    { HEAD "b c4", "“b”: neither a keyword nor a part" },
    { HEAD "loop t", "“t”: no section above" },
  };

  for (guint i = 0; i < G_N_ELEMENTS (cases); i++)
    {
      g_autoptr (GError) error = NULL;

      g_assert_null (tape_score (cases[i][0], &error));
      kit_assert_contains (error->message, cases[i][1]);
    }
}

static void
every_track_is_whole (void)
{
  g_autoptr (GList) scores = g_hash_table_get_values (cave_bank_get ()->scores);

  g_assert_cmpuint (g_list_length (scores), >=, 6);

  for (const GList *link = scores; link != NULL; link = link->next)
    {
      const CaveScore *score = link->data;
      int in_loop[CAVE_PART_PERCUSSION + 1] = { 0 };

      g_assert_cmpint (score->loop_start, >=, cave_blocks (2));
      g_assert_cmpint (score->end - score->loop_start, >=, cave_blocks (30));
      g_assert_cmpint (g_array_index (score->notes, CaveNote, 0).start, ==, 0);

      for (guint i = 0; i < score->notes->len; i++)
        {
          CaveNote note = g_array_index (score->notes, CaveNote, i);

          in_loop[score->parts[note.part].role] += note.start >= score->loop_start;
        }

      for (guint role = 0; role < G_N_ELEMENTS (in_loop); role++)
        g_assert_cmpint (in_loop[role], >=, 40);
    }
}

/* Silence, the widest swings that there are, and noise; read in no order. */
static void
packing_loses_nothing (void)
{
  gint16 samples[701] = { 0 };
  int length = G_N_ELEMENTS (samples) - 1;
  CaveWaveReader reader = { 0 };
  CavePackedWave *wave;

  for (int i = 200; i < length; i++)
    samples[i] = (gint16) (i < 400 ? G_MININT16 + i % 2 * G_MAXUINT16
                                   : g_test_rand_int_range (G_MININT16, G_MAXINT16));

  wave = cave_packed_wave_new (samples, length);
  for (int i = 0; i < length; i++)
    {
      int index = i * 33 % length;

      g_assert_cmpmem (cave_packed_wave_read (wave, &reader, index), 2 * sizeof *samples,
                       &samples[index], 2 * sizeof *samples);
    }

  cave_packed_wave_free (wave);
}

static void
effects_end_cleanly_within_range (void)
{
  g_autoptr (GList) clips = g_hash_table_get_values (cave_bank_get ()->clips);

  for (const GList *link = clips; link != NULL; link = link->next)
    {
      const CaveClip *clip = link->data;
      CaveWaveReader reader = { 0 };
      double sum = 0, peak = 0, sample = 0;

      for (int i = 0; i < clip->length; i++)
        {
          sample = clip->step * (float) *cave_packed_wave_read (clip->wave, &reader, i);
          sum += sample;
          peak = MAX (peak, fabs (sample));
        }

      g_assert_cmpfloat (peak, >, 0.03);
      g_assert_cmpfloat (peak * cave_pan (0, 1).left, <, cave_bank_get ()->mix->ceiling);
      g_assert_cmpfloat (fabs (sum / clip->length), <, 0.001);
      g_assert_cmpfloat (fabs (sample), <, 0.001);
    }
}

static const char *const bosses[] = { "rat-king", "mother-mould", "geode-mole",
                                      "rindworm", "sphinx",       "scarab-pharaoh" };

static void
no_track_comes_twice_running (void)
{
  CaveJukebox jukebox = cave_jukebox_new (cave_bank_get (), 1);
  CaveRandom random = cave_random_new (1, 0);
  g_autoptr (GHashTable) heard = g_hash_table_new (NULL, NULL);
  const CaveScore *last = NULL;

  for (int i = 0; i < 500; i++)
    {
      const CaveScore *score =
        cave_jukebox_pick (&jukebox, cave_theme_names[cave_random_below (&random, CAVE_N_THEMES)]);

      g_assert_true (score != NULL && score != last);
      g_hash_table_add (heard, (gpointer) score);
      last = score;

      if (i % 3 == 0)
        {
          score = cave_jukebox_pick (&jukebox, "menu");
          g_assert_true (cave_jukebox_pick (&jukebox, "menu") == score);
          g_hash_table_add (heard, (gpointer) score);
        }
    }

  /* Each boss has a track that is heard nowhere else. */
  for (guint i = 0; i < G_N_ELEMENTS (bosses); i++)
    {
      const CaveScore *score = cave_jukebox_pick (&jukebox, bosses[i]);

      g_assert_true (score != NULL && g_hash_table_add (heard, (gpointer) score));
    }

  g_assert_cmpuint (g_hash_table_size (heard), ==, g_hash_table_size (cave_bank_get ()->scores));
  g_assert_null (cave_jukebox_pick (&jukebox, NULL));
}

static void
add_trap_events (GArray *events, GPtrArray *traps, CaveObjectType type)
{
  CaveObject *trap = cave_object_new (type, cave_cell (0, 0));
  const CavePropClass *class = cave_prop_class (trap);
  const CaveHarm *harm =
    class->strike != NULL ? class->strike (cave_rules_get (), trap).harm : NULL;
  CaveEvent both[] = { { CAVE_EVENT_TRAP_STRUCK, .object = trap },
                       { CAVE_EVENT_PLAYER_HURT, .harm = harm } };

  g_ptr_array_add (traps, trap);
  if (harm != NULL)
    g_array_append_vals (events, both, G_N_ELEMENTS (both));
  if (class->harm != NULL)
    g_array_append_vals (events, &(CaveEvent){ CAVE_EVENT_PLAYER_HURT, .harm = class->harm }, 1);
}

static void
a_definition_has_the_sound_of_its_base (void)
{
  g_autoptr (CaveDungeon) dungeon =
    kit_sketch ("S", "'weapons': {'sniper': {'based_on': 'wheel'}},"
                     "'items': {'ruby': {'based_on': 'coin', 'sound': 'key'}}");
  g_autoptr (CaveCatalogue) own = cave_catalogue_new (dungeon);
  const CaveBank *bank = cave_bank_get ();
  CaveEvent shot = { CAVE_EVENT_SHOT, .weapon = own->weapons->pdata[0] };
  CaveEvent pickup = { CAVE_EVENT_PICKUP_TAKEN, .item = own->items->pdata[0] };

  g_assert_true (cave_event_clip (bank, &shot) == cave_bank_clip (bank, "shot-wheel"));
  g_assert_true (cave_event_clip (bank, &pickup) == cave_bank_clip (bank, "pickup-key"));
}

static void
everything_has_its_effect (void)
{
  const CaveHarm *harms[] = { &cave_harm_shot,   &cave_harm_dart, &cave_harm_river,
                              &cave_harm_spikes, &cave_harm_lava, &cave_harm_fall,
                              &cave_harm_bargain };
  g_autoptr (GPtrArray) traps = g_ptr_array_new_with_free_func (cave_record_free);
  static const char *const by_name[] = { "menu-move", "menu-choose", "menu-back", "pause",
                                         "resume",    "descend",     "victory",   "defeat",
                                         "sample",    "entrance" };
  const CaveBank *bank = cave_bank_get ();
  const CaveCatalogue *built_in = cave_catalogue_built_in ();
  g_autoptr (GHashTable) used = g_hash_table_new (NULL, NULL);
  g_autoptr (GArray) events = g_array_new (FALSE, FALSE, sizeof (CaveEvent));

  for (CaveEventType type = 0; type < CAVE_N_EVENT_TYPES; type++)
    if (type != CAVE_EVENT_TRAP_STRUCK && type != CAVE_EVENT_TRIGGERED)
      g_array_append_vals (events, &(CaveEvent){ type }, 1);

  /* The first weapon has the plain effect. */
  for (guint i = 1; i < built_in->weapons->len; i++)
    g_array_append_vals (events,
                         &(CaveEvent){ CAVE_EVENT_SHOT, .weapon = built_in->weapons->pdata[i] }, 1);

  for (guint i = 0; i < built_in->items->len; i++)
    if (((const CaveItem *) built_in->items->pdata[i])->effect != CAVE_EFFECT_HELD)
      g_array_append_vals (
        events, &(CaveEvent){ CAVE_EVENT_PICKUP_TAKEN, .item = built_in->items->pdata[i] }, 1);

  for (guint i = 0; i < built_in->characters->len; i++)
    {
      const CaveCharacter *character = built_in->characters->pdata[i];

      if (character->ability != NULL)
        g_array_append_vals (
          events,
          &(CaveEvent){ CAVE_EVENT_ABILITY_USED,
                        .item = cave_map_find (built_in->items, character->ability) },
          1);
    }

  g_array_append_vals (events,
                       &(CaveEvent){ CAVE_EVENT_ENEMY_APPEARED, .elite = CAVE_ELITE_SPITEFUL }, 1);
  g_array_append_vals (events, &(CaveEvent){ CAVE_EVENT_ENEMY_DIED, .elite = CAVE_ELITE_SPITEFUL },
                       1);
  g_array_append_vals (events, &(CaveEvent){ CAVE_EVENT_PURCHASED, .amount = 10 }, 1);

  for (guint i = 0; i < G_N_ELEMENTS (harms); i++)
    g_array_append_vals (events, &(CaveEvent){ CAVE_EVENT_PLAYER_HURT, .harm = harms[i] }, 1);

  for (CaveObjectType type = 0; type < CAVE_N_OBJECT_TYPES; type++)
    add_trap_events (events, traps, type);

  for (guint i = 0; i < events->len; i++)
    {
      const CaveClip *clip = cave_event_clip (bank, &g_array_index (events, CaveEvent, i));

      g_test_message ("Event %d", g_array_index (events, CaveEvent, i).type);
      g_assert_nonnull (clip);
      g_assert_true (g_hash_table_add (used, (gpointer) clip));
    }

  for (guint i = 0; i < G_N_ELEMENTS (by_name); i++)
    g_assert_nonnull (cave_bank_clip (bank, by_name[i]));
}

/* Plays on, and counts the cues of one effect. The last of them is left in `last`. */
static int
count_cues (CaveRun *run, CaveCommand command, int ticks, const char *name, CaveCue *last)
{
  CaveListener listener = { cave_bank_get () };
  int count = 0;

  while (ticks-- > 0)
    {
      kit_hold (run, command, 1);
      cave_listener_hear (&listener, run->world);

      for (int i = 0; i < listener.n_cues; i++)
        if (g_str_equal (listener.cues[i].clip->source->name, name))
          {
            *last = listener.cues[i];
            count++;
          }
    }

  return count;
}

static void
play_is_heard (void)
{
  static const struct
  {
    const char *rows, *kinds;
    double move;
    CaveButtons buttons;
    int ticks;
    const char *effect;
    int count;
  } cases[] = {
    { "S....x", KIT_X ("gunner", ""), 0, 0, 100, "aim", 1 },
    { "S....x", KIT_X ("gunner", ""), 0, 0, 140, "volley", 1 },
    { "S....x", KIT_X ("charger", ""), 0, 0, 200, "wind-up", 1 },
    { "S....x", KIT_X ("charger", ""), 0, 0, 200, "rush", 1 },
    { "S..V", NULL, 0, 0, 220, "vent", 1 },
    { "S.>..", NULL, 0, 0, 220, "volley-dart", 1 },
    { "S...D...", NULL, 1, 0, 60, "door", 1 },
    { "S.L.", NULL, 1, CAVE_BUTTON_USE, 60, "refuse", 1 },
    { "Sk..L.", NULL, 1, CAVE_BUTTON_USE, 60, "refuse", 0 },
    { "S.$", NULL, 1, CAVE_BUTTON_USE, 60, "refuse", 1 },
    { "SCCCC.$", NULL, 1, CAVE_BUTTON_USE, 90, "purchase", 1 },
    { "Sx", KIT_X ("chaser", ", 'damage': 40"), 0, 0, 30, "low-health", 0 },
    { "Sx", KIT_X ("chaser", ", 'damage': 80"), 0, 0, 30, "low-health", 1 },
    /* Once for each of its strikes, and not from afar. */
    { "S..V", NULL, 0, 0, 350, "vent-warning", 2 },
    { "S........V", NULL, 0, 0, 350, "vent-warning", 0 },
  };

  for (guint i = 0; i < G_N_ELEMENTS (cases); i++)
    {
      g_autoptr (CaveRun) run = kit_start (kit_sketch (cases[i].rows, cases[i].kinds));
      CaveCommand command = kit_press (cases[i].move, 0, cases[i].buttons);
      CaveCue cue;

      g_test_message ("%s in %s", cases[i].effect, cases[i].rows);
      g_assert_cmpint (count_cues (run, command, cases[i].ticks, cases[i].effect, &cue), ==,
                       cases[i].count);
    }
}

static void
a_heart_beats_for_as_long_as_health_is_low (void)
{
  g_autoptr (CaveRun) run = kit_start (kit_sketch ("S.E", NULL));
  CaveCue cue;

  run->world->players.at[0].hero.health = 35;
  g_assert_cmpint (count_cues (run, kit_move (0, 0), 5 * CAVE_TICK_RATE, "heartbeat", &cue), ==, 5);
  run->world->players.at[0].hero.health = 36;
  g_assert_cmpint (count_cues (run, kit_move (0, 0), 5 * CAVE_TICK_RATE, "heartbeat", &cue), ==, 0);
}

static void
wiring_is_heard_by_subject (void)
{
  static const struct
  {
    CaveEventType type;
    CaveObjectType subject;
    double amount;
    const char *effect;
  } cases[] = {
    { CAVE_EVENT_SWITCHED, CAVE_OBJECT_LEVER, 1, "switch-on" },
    { CAVE_EVENT_SWITCHED, CAVE_OBJECT_LEVER, 0, "switch-off" },
    { CAVE_EVENT_SWITCHED, CAVE_OBJECT_PLATE, 1, "switch-on-plate" },
    { CAVE_EVENT_SWITCHED, CAVE_OBJECT_PLATE, 0, "switch-off-plate" },
    { CAVE_EVENT_SWITCHED, CAVE_OBJECT_TARGET, 1, "switch-on-target" },
    { CAVE_EVENT_SWITCHED, CAVE_OBJECT_TARGET, 0, "switch-off-target" },
    { CAVE_EVENT_POWERED, CAVE_OBJECT_GATE, 1, "power-on-gate" },
    { CAVE_EVENT_POWERED, CAVE_OBJECT_GATE, 0, "power-off-gate" },
    { CAVE_EVENT_POWERED, CAVE_OBJECT_PATCH, 1, "power-on-patch" },
    { CAVE_EVENT_POWERED, CAVE_OBJECT_PATCH, 0, "power-off-patch" },
    { CAVE_EVENT_POWERED, CAVE_OBJECT_TORCH, 1, "power-on" },
    { CAVE_EVENT_POWERED, CAVE_OBJECT_TORCH, 0, "power-off" },
    { CAVE_EVENT_HURRIED, CAVE_OBJECT_GATE, 2, "hurry" },
    { CAVE_EVENT_HURRIED, CAVE_OBJECT_GATE, 1, "hurry-last" },
  };

  for (guint i = 0; i < G_N_ELEMENTS (cases); i++)
    {
      g_autoptr (CaveObject) object = cave_object_new (cases[i].subject, cave_cell (0, 0));
      CaveEvent event = { cases[i].type, .amount = cases[i].amount, .object = object };

      g_assert_cmpstr (cave_event_clip (cave_bank_get (), &event)->source->name, ==,
                       cases[i].effect);
    }
}

/* How loud a gate is, 50 tiles from the source that opens it; 0 if it is not heard. */
static double
hear_far_gate (CaveObjectType source)
{
  CaveDungeon *dungeon = kit_sketch ("S...................................................", NULL);
  CaveFloor *floor = cave_dungeon_floor (dungeon, 1);
  g_autoptr (CaveRun) run = NULL;
  CaveCue cue = { 0 };

  cave_floor_add (floor, source, cave_cell (1, 1))->id = g_strdup ("a");
  cave_floor_add (floor, CAVE_OBJECT_GATE, cave_cell (51, 1))->when = g_strsplit ("a", " ", -1);
  run = kit_start (dungeon);
  count_cues (run, kit_press (0, 0, CAVE_BUTTON_USE), 300, "power-on-gate", &cue);
  return cue.gain;
}

static void
a_far_gate_is_heard_only_if_a_player_opened_it (void)
{
  kit_assert_near (hear_far_gate (CAVE_OBJECT_LEVER), 0.45);
  kit_assert_near (hear_far_gate (CAVE_OBJECT_TIMER), 0);
}

/* The player takes an item with these members, and walks on, firing at a dummy. */
static void
assert_item_is_heard (const char *members, const char *effect)
{
  g_autofree char *definitions = g_strdup_printf (
    KIT_X ("dummy", "") ", 'items': {'coin': {'effect': 'held', 'sound': 'heal', %s}}", members);
  g_autoptr (CaveRun) run = kit_start (kit_sketch ("So...x.", definitions));
  CaveCommand command = kit_fire (1, 0);
  CaveCue cue;

  g_test_message ("%s from %s", effect, members);
  command.move = kit_move (0.3, 0).move;
  /* Something to heal, and something to recharge. */
  run->world->players.at[0].hero.health = 50;
  run->world->players.at[0].hero.build.ability_timer = cave_time (10);
  g_assert_cmpint (count_cues (run, command, 150, effect, &cue), >, 0);
}

static void
shot_effects_are_heard (void)
{
  static const char *const cases[][2] = {
    { "'explode', 'add': 1", "explode" },
    { "'burn', 'add': 1", "burn" },
    { "'burn', 'add': 1", "scald" },
    { "'chill', 'add': 1", "chill" },
    { "'split', 'add': 2", "split" },
    { "'puddle', 'add': 1", "puddle" },
    { "'return', 'add': 1", "return" },
    { "'bounces', 'add': 1}, {'stat': 'homing', 'add': 1}, {'stat': 'pierce', 'add': 1", "bounce" },
    { "'speed', 'add': 1", "pickup-held" },
  };

  for (guint i = 0; i < G_N_ELEMENTS (cases); i++)
    {
      g_autofree char *members = g_strdup_printf ("'changes': [{'stat': %s}]", cases[i][0]);

      assert_item_is_heard (members, cases[i][1]);
    }
}

static void
every_action_is_heard (void)
{
  /* These are heard by what follows from them. */
  static const char *const outcomes[CAVE_N_TRIGGER_ACTIONS] = {
    [CAVE_DO_HURT] = "hurt-bargain", [CAVE_DO_EXPLODE] = "explode", [CAVE_DO_BURN] = "burn",
    [CAVE_DO_CHILL] = "chill",       [CAVE_DO_STUN] = "daze",       [CAVE_DO_PUDDLE] = "puddle",
    [CAVE_DO_DROP] = "drop",
  };

  for (CaveTriggerAction action = 0; action < CAVE_N_TRIGGER_ACTIONS; action++)
    {
      const char *name = cave_trigger_action_names[action];
      g_autofree char *own = g_strconcat ("trigger-", name, NULL);
      g_autofree char *members =
        g_strdup_printf ("'triggers': [{'on': 'hit', 'do': '%s', 'amount': 2, 'radius': 4, "
                         "'seconds': 1, 'table': 'upgrades'}]",
                         name);

      assert_item_is_heard (members, outcomes[action] != NULL ? outcomes[action] : own);
    }
}

static CaveCue
hear_gunner (const char *rows)
{
  g_autoptr (CaveRun) run = kit_start (kit_sketch (rows, KIT_X ("gunner", "")));
  CaveCue cue = { 0 };

  g_assert_cmpint (count_cues (run, kit_move (0, 0), 100, "aim", &cue), >, 0);
  return cue;
}

static void
sounds_come_from_their_place (void)
{
  CaveCue near_left = hear_gunner ("x..S"), far_right = hear_gunner ("S..............x");

  g_assert_cmpfloat (near_left.pan, <, -0.1);
  g_assert_cmpfloat (far_right.pan, >, -near_left.pan);
  g_assert_cmpfloat (near_left.gain, ==, 1);
  g_assert_cmpfloat (far_right.gain, <, 0.7);
}

static void
one_of_two_falls_on_their_side_and_not_as_the_end (void)
{
  g_autoptr (CaveRun) run = kit_start (kit_sketch ("S..........E", NULL));
  CaveListener listener = { cave_bank_get () };
  CaveWorld *world;
  CavePlayer *second;

  cave_run_equip (run, 1, NULL, NULL);
  world = run->world;
  second = &world->players.at[1];
  second->body.position.x += 8;
  second->hero.health = 0;
  world->events.count = 1;
  world->events.at[0] =
    (CaveEvent){ CAVE_EVENT_PLAYER_DIED, second->body.position, .player = second };

  cave_listener_hear (&listener, world);
  g_assert_nonnull (listener.cues[0].clip);
  g_assert_true (listener.cues[0].clip == cave_bank_clip (listener.bank, "down"));
  g_assert_cmpfloat (listener.cues[0].pan, >, 0);

  world->players.at[0].hero.health = 0;
  cave_listener_hear (&listener, world);
  g_assert_true (listener.cues[0].clip == cave_bank_clip (listener.bank, "death"));
}

int
main (int argc, char **argv)
{
  kit_init (&argc, &argv);
  KIT_ADD (scores_give_their_notes);
  KIT_ADD (mistakes_are_explained);
  KIT_ADD (every_track_is_whole);
  KIT_ADD (packing_loses_nothing);
  KIT_ADD (effects_end_cleanly_within_range);
  KIT_ADD (no_track_comes_twice_running);
  KIT_ADD (everything_has_its_effect);
  KIT_ADD (a_definition_has_the_sound_of_its_base);
  KIT_ADD (play_is_heard);
  KIT_ADD (a_heart_beats_for_as_long_as_health_is_low);
  KIT_ADD (wiring_is_heard_by_subject);
  KIT_ADD (a_far_gate_is_heard_only_if_a_player_opened_it);
  KIT_ADD (shot_effects_are_heard);
  KIT_ADD (every_action_is_heard);
  KIT_ADD (sounds_come_from_their_place);
  KIT_ADD (one_of_two_falls_on_their_side_and_not_as_the_end);
  return g_test_run ();
}
