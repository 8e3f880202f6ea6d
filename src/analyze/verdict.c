#include "analyze/verdict.h"

#include <glib/gi18n.h>

#include "analyze/dead-ends.h"
#include "analyze/exit-words.h"
#include "analyze/reach/walk.h"
#include "analyze/toll.h"
#include "analyze/walkthrough.h"

void
cave_baggage_add (CaveBaggage *self, const CaveCatalogue *catalogue, CaveHaul haul)
{
  for (CaveOutlook outlook = 0; outlook < CAVE_N_OUTLOOKS; outlook++)
    {
      CaveCharacter character = cave_assume_character (catalogue, outlook);

      self->wallets[outlook] =
        cave_wallet_add (self->wallets[outlook], cave_wallet_of_haul (haul, &character));
    }

  cave_haul_add (&self->offered, haul, 1);
}

/* Reports each exit that is within the floor's reach or, if not `is_reached`, beyond it. Returns
 * whether there was any. */
static gboolean
report_exits (const CaveInspection *site, gboolean is_reached, CaveSeverity severity,
              const char *code, const char *message)
{
  gboolean has_any = FALSE;

  for (guint i = 0; i < site->floor->objects->len; i++)
    {
      const CaveObject *object = site->floor->objects->pdata[i];

      if (cave_object_is (object, CAVE_TRAIT_WAY_OUT) &&
          cave_flood_has (site->reach->flood, object->cell) == is_reached)
        {
          cave_inspection_report (site, severity, code, object->cell, message);
          has_any = TRUE;
        }
    }

  return has_any;
}

static void
report_far_exits (const CaveInspection *site, CaveSeverity severity)
{
  if (site->reach->is_cut_short && severity == CAVE_SEVERITY_WARNING)
    report_exits (site, FALSE, severity, "exit-undecided", CAVE_EXIT_IS_TOO_FAR);
  else
    report_exits (site, FALSE, severity, "exit-unreachable",
                  cave_floor_count (site->floor, CAVE_OBJECT_DOOR) > 0
                    ? _ ("This exit cannot be reached from the spawn with the keys that there are")
                    : _ ("This exit cannot be reached from the spawn"));
}

static void
report_impossible (const CaveInspection *site, const GPtrArray *battles, const CaveObject *survivor)
{
  gboolean has_lost_battle = cave_check_battles (site, battles, CAVE_SEVERITY_ERROR);

  report_far_exits (site, CAVE_SEVERITY_ERROR);
  if (has_lost_battle)
    return;

  if (survivor != NULL)
    cave_inspection_report (
      site, CAVE_SEVERITY_ERROR, "enemy-unreachable", survivor->cell,
      _ ("Too many enemies are out of harm’s way for the exits ever to open"));
  else
    report_exits (site, TRUE, CAVE_SEVERITY_ERROR, "exit-unreachable",
                  _ ("Too few keys can be had, paid for and brought back to get to this exit"));
}

static void
report_undecided (const CaveInspection *site, const GPtrArray *battles, gboolean is_cut_short)
{
  const char *message = is_cut_short ? CAVE_EXIT_IS_TOO_FAR : CAVE_EXIT_IS_DOUBTFUL;

  if (!report_exits (site, TRUE, CAVE_SEVERITY_WARNING, "exit-undecided", message))
    report_exits (site, FALSE, CAVE_SEVERITY_WARNING, "exit-undecided", message);

  cave_check_battles (site, battles, CAVE_SEVERITY_WARNING);
}

/* Does the quest again on only those tiles, which may be NULL for all. */
static gboolean
is_lost_within (CaveQuest quest, const CaveFlood *bounds)
{
  CaveWalkthrough way;

  if (bounds == NULL)
    return FALSE;

  quest.bounds = bounds;
  way = cave_walkthrough_find (&quest);
  return !way.is_won && !way.is_cut_short;
}

static void
report_possible (CaveQuest quest, gboolean has_boots)
{
  g_autoptr (CaveFlood) survivable = cave_toll_find_survivable (quest.site, has_boots);
  g_autoptr (CaveFlood) two_way = NULL;

  quest.wanted = (CaveWallet){ 0 };
  /* If the reach has no exit at all, the walkthrough has found a tight way that it missed. */
  if (cave_reach_has_exit (quest.site->reach, quest.site->floor))
    report_far_exits (quest.site, CAVE_SEVERITY_WARNING);

  cave_check_battles (quest.site, quest.battles, CAVE_SEVERITY_WARNING);
  if (is_lost_within (quest, survivable))
    report_exits (quest.site, TRUE, CAVE_SEVERITY_WARNING, "deadly-route", CAVE_EXIT_IS_DEADLY);

  two_way = cave_check_dead_ends (&quest);
  if (is_lost_within (quest, two_way))
    report_exits (quest.site, TRUE, CAVE_SEVERITY_WARNING, "exit-undecided", CAVE_EXIT_IS_DOUBTFUL);
}

/* `offered` is all that this floor and those before it have. */
static CaveWalkthrough
find_hopeful_way (CaveQuest sure, CaveWallet wallet, CaveHaul offered)
{
  const CaveInspection *site = sure.site;
  CaveBoons all = offered.boons | site->arsenal.boons;
  CaveWallet boons = { all & CAVE_BOON_KEYS ? CAVE_PLENTY : 0,
                       all & CAVE_BOON_COINS ? CAVE_PLENTY : 0 };
  CaveQuest quest = { site,
                      sure.battles,
                      CAVE_OUTLOOK_HOPEFUL,
                      cave_wallet_add (wallet, boons),
                      sure.wanted,
                      cave_assume_haste (site, offered) };
  CaveWalkthrough way = cave_walkthrough_find (&quest), second;

  if (way.is_won || way.is_cut_short ||
      (cave_floor_is_side_on (site->floor)
         ? cave_grid_count (site->floor->tiles) >= CAVE_TILES_ALWAYS_DECIDED
         : !cave_has_lava (site->floor->tiles)))
    return way;

  /* No search tries every leap or dash, so it can miss a tight way. */
  quest.is_fine = TRUE;
  second = cave_walkthrough_find (&quest);
  return second.is_won ? second : way;
}

void
cave_check_finish (const CaveInspection *site, CaveWallet wanted, CaveBaggage *baggage)
{
  g_autoptr (GPtrArray) battles = cave_battle_rooms_new (site);
  CaveBaggage arrival = *baggage;
  CaveQuest quest = { site,   battles, CAVE_OUTLOOK_SURE, arrival.wallets[CAVE_OUTLOOK_SURE],
                      wanted, 1 };
  CaveWalkthrough sure = cave_walkthrough_find (&quest), hopeful = { 0 };

  /* Where nothing better is known, later floors are judged as if this one gave all that it has. */
  cave_baggage_add (baggage, site->catalogue, cave_yield_of_floor (site->yields, site->floor));

  if (!sure.is_won || sure.left.keys < wanted.keys)
    hopeful = find_hopeful_way (quest, arrival.wallets[CAVE_OUTLOOK_HOPEFUL], baggage->offered);

  if (sure.is_won)
    baggage->wallets[CAVE_OUTLOOK_SURE] = sure.left;
  if (hopeful.is_won && !hopeful.is_cut_short)
    baggage->wallets[CAVE_OUTLOOK_HOPEFUL] = hopeful.left;

  if (sure.is_won)
    report_possible (quest, arrival.offered.boots > 0);
  else if (hopeful.is_won || hopeful.is_cut_short || sure.is_doubtful)
    report_undecided (site, battles, sure.is_cut_short || hopeful.is_cut_short);
  else
    report_impossible (site, battles, hopeful.survivor);
}
