#include "app/career/result-words.h"

#include <glib/gi18n.h>

#include "app/career/emblems.h"
#include "dungeon/definitions/shipped.h"
#include "sim/tick/timer.h"

char *
cave_sum_up_outcome (const CaveResult *result)
{
  gboolean is_cave = g_strcmp0 (result->dungeon, cave_emblem_of (CAVE_DEFAULT_DUNGEON)->name) == 0;
  g_autofree char *time = cave_format_ticks (result->ticks);

  if (!result->won)
    return g_strdup_printf (is_cave ? _ ("Year %d") : _ ("Floor %d"), result->floor);

  if (result->ripeness > 0)
    return g_strdup_printf (_ ("Won at ripeness %d"), result->ripeness);

  return is_cave ? g_strdup_printf (_ ("Won · year %d"), result->floor)
                 : g_strdup_printf (_ ("Won in %s"), time);
}

char *
cave_sum_up_result (const CaveResult *result)
{
  g_autofree char *outcome = cave_sum_up_outcome (result);

  return g_strjoin (" · ", outcome,
                    cave_result_count_players (result) > 1 ? _ ("Two players") : NULL, NULL);
}
