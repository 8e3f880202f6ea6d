#include "analyze/advice/cheap-ways.h"

#include <glib/gi18n.h>

#define JUMPS (CAVE_WITHOUT_DOUBLE_JUMP | CAVE_WITHOUT_WALL_JUMP)

/* Against plain play. */
#define POINTS_THAT_COUNT 0.05
#define KILLS_OF_SKIPPING 0.7
#define COINS_OF_FARMING 1.5
#define FEWEST_FARMED_COINS 10

gboolean
cave_dungeon_has_side_view (const CaveDungeon *dungeon, int floor)
{
  for (int number = MAX (floor, 1); number <= (floor > 0 ? floor : (int) dungeon->floors->len);
       number++)
    if (cave_floor_is_side_on (cave_dungeon_floor (dungeon, number)))
      return TRUE;

  return FALSE;
}

int
cave_list_manners (gboolean has_jumps, CavePlayManner manners[CAVE_MOST_MANNERS])
{
  int count = 0;

  for (CaveStyle style = 0; style < CAVE_N_STYLES; style++)
    manners[count++] = (CavePlayManner){ style };

  for (int bit = 0; bit < CAVE_N_HANDICAPS; bit++)
    if (!(1 << bit & JUMPS) || has_jumps)
      manners[count++] = (CavePlayManner){ .handicaps = 1 << bit };

  return count;
}

const char *
cave_manner_title (CavePlayManner self)
{
  return _ (self.handicaps != 0 ? cave_handicap_labels[g_bit_nth_lsf (self.handicaps, -1)]
                                : cave_style_labels[self.style]);
}

const char *
cave_manner_name (CavePlayManner self)
{
  return self.handicaps != 0 ? cave_handicap_names[g_bit_nth_lsf (self.handicaps, -1)]
                             : cave_style_names[self.style];
}

/* For each floor that was reached, so that dying early does not look like skipping fights. */
static double
per_floor (const CaveReport *report, double per_play)
{
  int floors = 0;

  for (guint i = 0; i < report->floors->len; i++)
    floors += g_array_index (report->floors, CaveFloorReport, i).reached;

  return per_play * report->plays / floors;
}

/* By more than luck would explain. */
static gboolean
wins_more (const CaveReport *own, const CaveReport *plain)
{
  double variance =
    (own->win_rate * (1 - own->win_rate) + plain->win_rate * (1 - plain->win_rate)) / own->plays;

  return own->win_rate - plain->win_rate >
         MAX (POINTS_THAT_COUNT, CAVE_CONFIDENCE * sqrt (variance));
}

CaveCheapness
cave_judge_manner (const CavePlaytest *playtest, const CavePlaytest *plain)
{
  const CaveReport *own = cave_playtest_get_report (playtest);
  const CaveReport *usual = cave_playtest_get_report (plain);
  double coins = per_floor (own, own->earned), usual_coins = per_floor (usual, usual->earned);

  if (cave_playtest_get_plan (playtest)->manner.handicaps != 0)
    return own->win_rate > 0 ? CAVE_CHEAP_DOES_WITHOUT : CAVE_CHEAP_NOT;
  if (wins_more (own, usual))
    return CAVE_CHEAP_WINS_MORE;
  if (own->win_rate == 0 || own->win_rate < usual->win_rate - POINTS_THAT_COUNT)
    return CAVE_CHEAP_NOT;
  if (per_floor (own, own->kills) < KILLS_OF_SKIPPING * per_floor (usual, usual->kills))
    return CAVE_CHEAP_SKIPS;

  return coins > MAX (COINS_OF_FARMING * usual_coins, usual_coins + FEWEST_FARMED_COINS)
           ? CAVE_CHEAP_FARMS
           : CAVE_CHEAP_NOT;
}

const char *
cave_cheapness_name (CaveCheapness self)
{
  static const char *const names[] = { "nothing", "wins-more", "skips", "farms", "does-without" };

  return names[self];
}

char *
cave_describe_manner (const CavePlaytest *playtest, const CavePlaytest *plain)
{
  static const char *const verdicts[] = {
    [CAVE_CHEAP_NOT] = N_ ("It does not pay."),
    [CAVE_CHEAP_WINS_MORE] = N_ ("It wins more often than plain play."),
    [CAVE_CHEAP_SKIPS] = N_ ("Fights can be skipped at no cost."),
    [CAVE_CHEAP_FARMS] = N_ ("Coins can be farmed at no cost."),
    [CAVE_CHEAP_DOES_WITHOUT] = N_ ("It can be finished that way."),
  };
  const CaveReport *own = cave_playtest_get_report (playtest);
  CaveCheapness cheapness = cave_judge_manner (playtest, plain);
  g_autofree char *time = cave_format_ticks (
    (int) ((own->win_rate > 0 ? own->median_win_seconds : own->median_seconds) * CAVE_TICK_RATE));
  g_autofree char *figures =
    g_strdup_printf (_ ("Won: %d of %d · %s · Kills: %.0f · Coins: %.0f"),
                     own->outcomes[CAVE_OUTCOME_WON], own->plays, time, own->kills, own->earned);

  if (playtest == plain)
    return g_steal_pointer (&figures);

  return g_strconcat (own->win_rate == 0 ? _ ("The bot never finished it that way.")
                                         : _ (verdicts[cheapness]),
                      "\n", figures, NULL);
}
