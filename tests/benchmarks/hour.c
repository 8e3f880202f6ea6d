/* Whether memory stays flat through hours of the bot's play, drawn at 720p. */
#include <unistd.h>

#include "bot/bot.h"
#include "render/scene.h"
#include "run/recording.h"
#include "run/run.h"

#define MINUTE (60 * CAVE_TICK_RATE)
#define TICKS_IN_FRAME 120

static double
weigh_process (void)
{
  g_autofree char *pages = NULL;

  if (!g_file_get_contents ("/proc/self/statm", &pages, NULL, NULL))
    return NAN;

  return g_ascii_strtod (strchr (pages, ' '), NULL) * (double) sysconf (_SC_PAGESIZE) / 1e6;
}

static double
weigh_commands (const CaveRun *run)
{
  return (double) (run->recording->commands[0]->len * sizeof (CaveHeldCommand)) / 1e6;
}

/* One run must last the hour, so its player is healed. */
static void
play_tick (CaveRun *run, CaveBot *bot, CaveScene *scene)
{
  CaveCommand command = cave_bot_decide (bot, run->world);
  int floor = run->floor;

  run->world->players.at[0].hero.health = run->world->players.at[0].hero.max_health =
    CAVE_MOST_OF_ANYTHING;
  cave_run_step (run, &command);
  g_assert_cmpint (cave_run_status (run), ==, CAVE_RUN_PLAYING);

  if (run->floor != floor)
    {
      cave_scene_enter (scene, run->world, run->world->players.at, "A floor");
      cave_scene_fade (scene, TRUE);
      cave_scene_skip_fade (scene);
    }
  else
    cave_scene_observe (scene);

  cave_scene_advance (scene, CAVE_TICK_SECONDS);
  if (run->tick % TICKS_IN_FRAME == 0)
    cave_scene_draw (scene, &(CaveFrame){ 1280, 720, 1, 1 });
}

/* The Expedition, with all but its last floor many times over. */
static CaveRun *
start_laps (void)
{
  g_autoptr (CaveDungeon) dungeon = cave_dungeon_load ("expedition", NULL, NULL);
  guint lap = dungeon->floors->len - 1;

  g_ptr_array_remove_index (dungeon->floors, lap);
  for (guint i = 0; i < 5 * lap; i++)
    g_ptr_array_add (dungeon->floors, cave_record_copy (dungeon->floors->pdata[i]));

  return cave_run_new (dungeon, 1, 1, NULL);
}

/* Returns the peak. */
static double
play_an_hour (CaveScene *scene, int hour)
{
  g_autoptr (CaveRun) run = start_laps ();
  g_autoptr (CaveBot) bot = cave_bot_new (0, &cave_skills[CAVE_SKILL_EXPERT], 1);
  double highest = 0;

  cave_scene_enter (scene, run->world, run->world->players.at, "A floor");

  for (int minute = 60 * hour; minute < 60 * (hour + 1); minute += 20)
    {
      double peak = 0;

      for (int tick = 0; tick < 20 * MINUTE; tick++)
        {
          play_tick (run, bot, scene);
          if (tick % CAVE_TICK_RATE == 0)
            peak = fmax (peak, weigh_process ());
        }

      g_print ("Peak memory in minutes %d to %d of the bot's play: %.1f MB\n"
               "  it is on floor %d, and its recorded commands take %.1f MB\n",
               minute, minute + 20, peak, run->floor, weigh_commands (run));
      highest = fmax (highest, peak);
    }

  return highest;
}

/* Some floors need more than others, so only the same hour again can tell those from a leak. */
int
main (void)
{
  g_autoptr (CaveScene) scene = cave_scene_new ();
  double first = play_an_hour (scene, 0), second = play_an_hour (scene, 1);

  g_print ("The second hour's peak is %.2f times the first's\n", second / first);
  return 0;
}
