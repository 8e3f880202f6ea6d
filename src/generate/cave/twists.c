/* All of this file is revision 1 of `cave`. */

#include "generate/cave/twists.h"

#include "dungeon/twist.h"
#include "generate/parts/span.h"

/* No other stage draws on it, so a seed gives the same rock with or without twists. */
#define STREAM 0x7F157
/* Of a twist's kind, against all of the generator's own. */
#define WEIGHT_OF_A_KIND 0.3

static void
add_ground (CaveGroundPlan *sum, const CaveGroundPlan *more)
{
  sum->water += more->water;
  sum->ice += more->ice;
  sum->lava += more->lava;
  sum->spikes += more->spikes;
  sum->cover = (CaveSpan){ sum->cover.low + more->cover.low, sum->cover.high + more->cover.high };
  sum->vents = (CaveSpan){ sum->vents.low + more->vents.low, sum->vents.high + more->vents.high };
}

static double
weigh_mix (const GPtrArray *mix)
{
  double weight = 0;

  for (guint i = 0; i < mix->len; i++)
    weight += ((const CaveShare *) mix->pdata[i])->weight;

  return weight;
}

static void
add_to_mix (CaveGenerator *generator, const char *kind, double weight)
{
  if (kind != NULL && generator->mix->len < CAVE_MOST_KEYS)
    g_ptr_array_add (generator->mix, cave_share_new (kind, weight));
}

/* One that would make the title too long for a file is left out. */
static void
add_to_title (CaveFloor *floor, const char *title)
{
  g_autofree char *longer = floor->title != NULL
                              ? g_strconcat (floor->title, CAVE_TWIST_JOINER, title, NULL)
                              : g_strdup (title);

  if ((double) g_utf8_strlen (longer, -1) > cave_record_field (floor, "title")->max)
    return;

  g_free (floor->title);
  floor->title = g_steal_pointer (&longer);
}

void
cave_draw_twists (CaveGenerator *generator, CaveFloor *floor, guint64 seed)
{
  GPtrArray *twists = generator->twists;
  CaveRandom random = cave_random_new (seed, STREAM);
  int wanted = cave_pick_in_span (&random, generator->twist_count);
  int count = MIN (wanted, (int) twists->len);
  double weight;

  if (count == 0)
    return;

  if (weigh_mix (generator->mix) == 0)
    add_to_mix (generator, generator->enemy_kind, 1);

  weight = WEIGHT_OF_A_KIND * weigh_mix (generator->mix);
  cave_random_shuffle (&random, twists->pdata, (int) twists->len, sizeof *twists->pdata);
  floor->theme = ((const CaveTwist *) twists->pdata[0])->theme;

  for (int i = 0; i < count; i++)
    {
      const CaveTwist *twist = twists->pdata[i];

      floor->darkness = MAX (floor->darkness, twist->darkness);
      add_ground (&generator->ground, &twist->ground);
      add_to_mix (generator, twist->enemy_kind, weight);
      if (twist->title != NULL)
        add_to_title (floor, twist->title);
    }
}
