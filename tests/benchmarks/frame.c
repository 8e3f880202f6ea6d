/* What a frame costs to draw. Frames come at a display's pace, since other threads paint terrain
 * and rasterise art in the time between them. An argument names one part to run. */
#include <pango/pangocairo.h>

#include "builds.h"
#include "crowd.h"
#include "render/editor/sheet-export.h"
#include "render/pixels/strips.h"
#include "timing.h"

#define WIDTH 1920
#define HEIGHT 1080
#define FRAME_TIME (G_USEC_PER_SEC / 60)
#define FRAMES_IN_A_CAVE 600
#define FRAMES_IN_A_TURN 100

#define FRAMES_OF_ENTERING 60 /* After the picture has gone dark. */
#define FRAMES_OF_A_ZOOM 36

#define ITEMS_OF_A_LATE_BUILD 24

struct _Bench
{
  Crowd crowd;
  CaveScene *scene;
  CaveFrame frame;
  void (*prepare) (Bench *bench);
  int threads; /* 0 for one on each core. */
  GArray *times;
  gint64 due;

  cairo_t *cr; /* The baseline's. */
  CaveRandom random;
};

static void
wait_for_display (Bench *bench)
{
  g_usleep ((gulong) MAX (bench->due - g_get_monotonic_time (), 0));
  bench->due = g_get_monotonic_time () + FRAME_TIME;
}

static void
prepare_frame (Bench *bench)
{
  crowd_step (&bench->crowd, bench->scene);
  if (!bench->crowd.has_descended)
    cave_scene_advance (bench->scene, CAVE_TICK_SECONDS);

  crowd_add_particles (&bench->crowd, bench->scene);
  wait_for_display (bench);
}

/* Both circle, and fire at the boss, which never falls. */
static void
prepare_boss_fight (Bench *bench)
{
  CaveRun *run = bench->crowd.brawl.run;
  CaveEnemy *boss = (CaveEnemy *) cave_world_find_boss (run->world);
  CaveCommand commands[CAVE_MOST_PLAYERS];

  brawl_refill (&bench->crowd.brawl);
  if (boss != NULL)
    boss->health = CAVE_MOST_OF_ANYTHING;

  CAVE_FOREACH_PLAYER (player, run->world)
    {
      CaveVec middle =
        boss != NULL ? boss->position : cave_area_centre (run->world->zones.at[0].area);
      CaveVec post = cave_vec_turn (cave_vec (5, 0), run->tick + 180 * player->index);
      CaveVec way =
        cave_vec_unit (cave_vec_sub (cave_vec_add (middle, post), player->body.position));
      CaveVec aim = cave_vec_unit (cave_vec_sub (middle, player->body.position));

      commands[player->index] = kit_fire (aim.x, aim.y);
      commands[player->index].move = kit_move (way.x, way.y).move;
    }

  cave_run_step (run, commands);
  cave_scene_observe (bench->scene);
  cave_scene_advance (bench->scene, CAVE_TICK_SECONDS);
  wait_for_display (bench);
}

static void
draw_frame (Bench *bench)
{
  if (bench->crowd.has_descended)
    {
      cave_scene_enter (bench->scene, bench->crowd.brawl.run->world,
                        bench->crowd.brawl.run->world->players.at, "Year 2");
      cave_scene_fade (bench->scene, TRUE);
    }

  cave_scene_draw (bench->scene, &bench->frame);
}

static Bench
begin (Crowd crowd, void (*prepare) (Bench *bench), int scale)
{
  const CaveWorld *world = crowd.brawl.run->world;
  Bench bench = { crowd,
                  cave_scene_new (),
                  { WIDTH * scale, HEIGHT * scale, scale, 0.5 },
                  prepare,
                  .times = times_new () };

  cave_scene_enter (bench.scene, world, world->players.at, "Year 1");
  return bench;
}

/* Takes the run. */
static Bench
begin_crowd (CaveRun *run, int scale)
{
  return begin (crowd_gather (run), prepare_frame, scale);
}

static Bench
begin_busy (int scale)
{
  return begin_crowd (brawl_start_cave (256, CROWD_ENEMIES), scale);
}

static void
end (Bench *benches, int count)
{
  for (Bench *bench = benches; bench < benches + count; bench++)
    {
      cave_scene_free (bench->scene);
      crowd_clear (&bench->crowd);
      g_array_unref (bench->times);
    }
}

/* So that a busy moment of the machine falls on all of them. They have no fade, so the first frame
 * of each waits for all its art and is left out; time_rooms () has a run's real start. */
static void
take_turns (Bench *benches, int count)
{
  for (Bench *bench = benches; bench < benches + count; bench++)
    measure (bench, 1, bench->prepare, draw_frame);

  while (benches->times->len < FRAMES_IN_A_CAVE)
    for (Bench *bench = benches; bench < benches + count; bench++)
      {
        cave_strips_set_threads (bench->threads);
        for (int i = 0; i < FRAMES_IN_A_TURN; i++)
          times_add (bench->times, measure (bench, 1, bench->prepare, draw_frame));
      }

  cave_strips_set_threads (0);
}

static double
median_of (const Bench *bench)
{
  return times_rank (bench->times, 0.5);
}

static void
copy_picture (Bench *bench)
{
  cave_blit_opaque (cave_image_of (cairo_get_target (bench->cr)),
                    cave_image_of (cave_scene_get_painter (bench->scene)->picture),
                    cave_cell (0, 0));
}

/* No frame can cost much less than its share of this on each core. */
static void
report_limit (Bench *bench)
{
  cairo_surface_t *copy =
    cairo_image_surface_create (CAIRO_FORMAT_RGB24, bench->frame.width, bench->frame.height);

  bench->cr = cairo_create (copy);
  g_print ("  the limit, copying one %d x %d frame on one core: %.3f ms\n", bench->frame.width,
           bench->frame.height, measure (bench, 15, wait_for_display, copy_picture));
  g_clear_pointer (&bench->cr, cairo_destroy);
  cairo_surface_destroy (copy);
}

static void
compare (const char *work, Bench *bench, const char *baseline, const Bench *other)
{
  report_cost (work, median_of (bench), baseline, median_of (other));
  report_limit (bench);
}

static void
draw_with_paths (Bench *bench)
{
  cairo_pattern_t *dark =
    cairo_pattern_create_radial (WIDTH / 2.0, HEIGHT / 2.0, 100, WIDTH / 2.0, HEIGHT / 2.0, 900);

  cave_use_colour (bench->cr, 0x806040, 1);
  cairo_paint (bench->cr);

  for (int i = 0; i < 2200; i++)
    {
      double x = cave_random_range (&bench->random, 0, WIDTH);

      cairo_arc (bench->cr, x, cave_random_range (&bench->random, 0, HEIGHT), i < 200 ? 19 : 8, 0,
                 2 * G_PI);
      cave_use_colour (bench->cr, CAVE_COLOUR_CHEESE, 1);
      cairo_fill_preserve (bench->cr);
      cave_use_colour (bench->cr, CAVE_COLOUR_INK, 1);
      cairo_stroke (bench->cr);
    }

  cairo_pattern_add_color_stop_rgba (dark, 0, 0, 0, 0, 0);
  cairo_pattern_add_color_stop_rgba (dark, 1, 0, 0, 0, 0.7);
  cairo_set_source (bench->cr, dark);
  cairo_paint (bench->cr);
  cairo_pattern_destroy (dark);
}

static void
do_nothing (Bench *bench)
{
}

static double
time_the_baseline (void)
{
  cairo_surface_t *surface = cairo_image_surface_create (CAIRO_FORMAT_RGB24, WIDTH, HEIGHT);
  Bench bench = { .cr = cairo_create (surface) };
  double cost = measure (&bench, 15, do_nothing, draw_with_paths);

  cairo_destroy (bench.cr);
  cairo_surface_destroy (surface);
  return cost;
}

static void
report_spikes (const char *frames, GArray *times, Bench *bench)
{
  g_autofree char *work = g_strdup_printf ("The worst of %u frames %s", times->len, frames);

  report_cost (work, times_rank (times, 1), "the median frame", median_of (bench));
  g_print ("  their 99th percentile: %.3f ms, %.2f times the median\n", times_rank (times, 0.99),
           times_rank (times, 0.99) / median_of (bench));
  report_limit (bench);
}

/* Every enemy wears a dyed sheet, and the player the whole of it as a still picture. */
static CaveRun *
dress (CaveRun *run, const CavePng *sheet)
{
  const GPtrArray *kinds = run->catalogue->enemy_kinds;

  for (guint i = 0; i < kinds->len; i++)
    ((CaveEnemyKind *) kinds->pdata[i])->skin = (CaveSkin){ sheet->id, 4, 5, 0xff3080ff };

  ((CaveCharacter *) run->world->players.at[0].character)->skin = (CaveSkin){ sheet->id, 1, 1 };
  return run;
}

static void
time_busy (void)
{
  Bench benches[] = { begin_busy (1), begin_busy (1) };

  benches[1].threads = 1;
  take_turns (benches, G_N_ELEMENTS (benches));
  report ("A 1080p frame with 200 enemies, 1,000 shots, 1,000 particles, light and HUD",
          median_of (benches), "as many Cairo circles under a radial gradient",
          time_the_baseline ());
  report_limit (benches);
  report_spikes ("on the move", benches->times, benches);
  compare ("That frame on one thread", &benches[1], "that on every core", benches);
  end (benches, G_N_ELEMENTS (benches));
}

static void
time_4k (void)
{
  Bench benches[] = { begin_busy (1), begin_busy (2), begin_busy (2) };

  benches[1].frame.halves_world = TRUE;
  take_turns (benches, G_N_ELEMENTS (benches));
  compare (
    "The busy frame at 4K, with the world at half resolution (1920 x 1080) and the HUD at full",
    &benches[1], "that at 1080p", benches);
  compare ("The busy frame at 4K, with the world at full resolution (3840 x 2160)", &benches[2],
           "that at 1080p", benches);
  end (benches, G_N_ELEMENTS (benches));
}

static void
time_dungeons (void)
{
  g_autoptr (GBytes) exported = cave_export_sheet (&(CaveSprite){ "creatures", "gunner" });
  g_autoptr (CavePng) sheet = cave_png_new (exported, NULL);
  Bench benches[] = { begin_busy (1),
                      begin_crowd (brawl_start_cave (CAVE_LONGEST_SIDE, CROWD_ENEMIES), 1),
                      begin_crowd (dress (brawl_start_cave (256, CROWD_ENEMIES), sheet), 1) };

  take_turns (benches, G_N_ELEMENTS (benches));
  compare ("The busy frame on a 1024 x 1024 floor", &benches[1], "that on 256 x 256", benches);
  compare ("The busy frame with a dungeon's own pictures", &benches[2], "the built-in ones",
           benches);
  end (benches, G_N_ELEMENTS (benches));
}

/* The items are dealt out in turn, and the waves before the boss are fought without a picture. */
static Bench
begin_boss_fight (void)
{
  CaveRun *run = builds_start (
    kit_dungeon ("'floors': [{'generator': {'type': 'arena', 'boss': 'sphinx'}}]"), "");
  Bench bench;

  cave_run_equip (run, 1, NULL, NULL);
  bench = begin ((Crowd){ { run } }, prepare_boss_fight, 1);

  for (guint i = 0, dealt = 0; i < run->catalogue->items->len; i++)
    {
      const CaveItem *item = run->catalogue->items->pdata[i];

      if (item->effect == CAVE_EFFECT_HELD)
        builds_give (run, (int) (dealt++ % 2), item->name);
    }

  CAVE_FOREACH_PLAYER (player, run->world)
    g_assert_cmpint (player->hero.build.items.count, >=, ITEMS_OF_A_LATE_BUILD);

  while (cave_world_find_boss (run->world) == NULL)
    {
      g_assert_cmpint (run->tick, <, 600 * CAVE_TICK_RATE);
      bench.due = 0;
      prepare_boss_fight (&bench);
    }

  return bench;
}

static void
time_boss (void)
{
  Bench benches[] = { begin_busy (1), begin_boss_fight () };

  take_turns (benches, G_N_ELEMENTS (benches));
  g_assert_nonnull (cave_world_find_boss (benches[1].crowd.brawl.run->world));
  compare ("Two players who share every item, firing at a boss", &benches[1], "the busy frame",
           benches);
  end (benches, G_N_ELEMENTS (benches));
}

/* A window has set its own words by the time that a run starts, though not in the game's weight. */
static void
open_fonts (void)
{
  PangoContext *context = pango_font_map_create_context (pango_cairo_font_map_get_default ());
  g_autoptr (PangoFontDescription) font = pango_font_description_from_string ("Cantarell 11");
  g_autoptr (PangoLayout) layout = pango_layout_new (context);

  pango_layout_set_font_description (layout, font);
  pango_layout_set_text (layout, "Play", -1);
  pango_layout_get_size (layout, NULL, NULL);
  g_object_unref (context);
}

/* Each floor has another theme, so its art is new. */
static void
time_rooms (CaveTheme themes)
{
  g_autoptr (GString) floors = g_string_new ("'floors': [");
  g_autoptr (GArray) starting = times_new ();
  g_autoptr (GArray) entering = times_new ();
  g_autoptr (GArray) zooming = times_new ();
  int since_entering = 0, since_zoom = FRAMES_OF_A_ZOOM, zone;
  Bench bench;

  for (CaveTheme theme = 0; theme < themes; theme++)
    g_string_append_printf (floors,
                            "%s{'theme': '%s', 'generator': {'type': 'rooms', 'rooms': 2, "
                            "'branches': 0, 'locks': 0, 'enemies': 0, 'pools': 0}}",
                            theme > 0 ? ", " : "", cave_theme_names[theme]);

  open_fonts ();
  bench = begin_crowd (kit_start (kit_dungeon (g_string_append (floors, "]")->str)), 1);
  cave_scene_fade (bench.scene, FALSE);
  zone = bench.crowd.brawl.run->world->players.at[0].zone;

  while (cave_run_status (bench.crowd.brawl.run) == CAVE_RUN_PLAYING)
    {
      double cost = measure (&bench, 1, prepare_frame, draw_frame);

      since_entering = cave_scene_is_dark (bench.scene) ? 0 : since_entering + 1;
      since_zoom = zone != bench.crowd.brawl.run->world->players.at[0].zone && since_entering > 1
                     ? 0
                     : since_zoom + 1;
      zone = bench.crowd.brawl.run->world->players.at[0].zone;
      times_add (bench.times, cost);

      if (since_entering < FRAMES_OF_ENTERING)
        times_add (bench.crowd.brawl.run->floor == 1 ? starting : entering, cost);
      if (since_zoom < FRAMES_OF_A_ZOOM)
        times_add (zooming, cost);
    }

  report_spikes ("at the start of a run, from its very first", starting, &bench);
  report_spikes ("on entering a floor of rooms", entering, &bench);
  report_spikes ("in which the camera zooms or pans to another room", zooming, &bench);
  end (&bench, 1);
}

static void
time_all_rooms (void)
{
  time_rooms (CAVE_N_THEMES);
}

static void
time_few_rooms (void)
{
  time_rooms (3);
}

int
main (int argc, char **argv)
{
  /* The rooms are first, so that their run starts with no art. */
  static const struct
  {
    const char *name;
    void (*run) (void);
    gboolean is_extra; /* It only runs by name. */
  } parts[] = { { "rooms", time_all_rooms },
                { "busy", time_busy },
                { "4k", time_4k },
                { "boss", time_boss },
                { "dungeons", time_dungeons },
                { "few-rooms", time_few_rooms, TRUE } };
  gboolean has_run = FALSE;

  for (guint i = 0; i < G_N_ELEMENTS (parts); i++)
    if (argc == 1 ? !parts[i].is_extra : g_str_equal (argv[1], parts[i].name))
      {
        parts[i].run ();
        has_run = TRUE;
      }

  if (!has_run)
    g_printerr ("The parts are rooms, busy, 4k, boss, dungeons and few-rooms.\n");

  return has_run ? 0 : 2;
}
