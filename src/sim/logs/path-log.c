#include "sim/logs/path-log.h"

/* In tiles. */
#define STRIDE 0.2
#define SAME_WOUND 1.2

typedef struct
{
  int tick;
  CaveWound wound;
} Blow;

static void
free_leg (gpointer data)
{
  g_array_unref (((CaveLeg *) data)->footprints);
  g_array_unref (((CaveLeg *) data)->wounds);
  g_array_unref (((CaveLeg *) data)->blows);
  g_free (data);
}

GPtrArray *
cave_path_log_new (void)
{
  return g_ptr_array_new_with_free_func (free_leg);
}

static CaveLeg *
get_leg (GPtrArray *legs, const CaveWorld *world, int floor)
{
  CaveLeg *leg = legs->len > 0 ? legs->pdata[legs->len - 1] : NULL;

  if (leg == NULL || leg->floor != floor || world->tick == 0)
    {
      leg = g_new (CaveLeg, 1);
      *leg = (CaveLeg){ floor, g_array_new (FALSE, FALSE, sizeof (CaveFootprint)),
                        g_array_new (FALSE, FALSE, sizeof (CaveWound)),
                        g_array_new (FALSE, FALSE, sizeof (Blow)), .is_down = TRUE };
      g_ptr_array_add (legs, leg);
    }

  return leg;
}

static void
add_wound (CaveLeg *leg, const CaveWound *blow)
{
  CaveWound *wound = NULL;

  for (guint i = 0; i < leg->wounds->len && wound == NULL; i++)
    if (cave_vec_within (g_array_index (leg->wounds, CaveWound, i).position, blow->position,
                         SAME_WOUND))
      wound = &g_array_index (leg->wounds, CaveWound, i);

  if (wound == NULL)
    {
      g_array_append_vals (leg->wounds, &(CaveWound){ blow->position }, 1);
      wound = &g_array_index (leg->wounds, CaveWound, leg->wounds->len - 1);
    }

  wound->is_fatal |= blow->is_fatal;
  wound->damage += blow->damage;
  leg->deaths += blow->is_fatal;
  leg->damage += blow->damage;
}

static void
add_blow (CaveLeg *leg, const CaveEvent *event)
{
  gboolean is_fatal = event->type == CAVE_EVENT_PLAYER_DIED;
  Blow blow = { leg->ticks, { event->position, is_fatal ? 0 : event->amount, is_fatal } };

  g_array_append_val (leg->blows, blow);
  add_wound (leg, &blow.wound);
}

void
cave_path_log_observe (GPtrArray *legs, const CaveWorld *world, const CavePlayer *player, int floor)
{
  CaveLeg *leg = get_leg (legs, world, floor);
  gboolean is_up = cave_player_is_up (world, player);
  CaveFootprint print = { player->body.position, !leg->is_down, !is_up, leg->ticks + 1 };
  GArray *prints = leg->footprints;

  leg->ticks++;
  for (int i = 0; i < world->events.count; i++)
    if (world->events.at[i].player == player &&
        (world->events.at[i].type == CAVE_EVENT_PLAYER_HURT ||
         world->events.at[i].type == CAVE_EVENT_PLAYER_DIED))
      add_blow (leg, &world->events.at[i]);

  if (is_up == leg->is_down ||
      (is_up && !cave_vec_within (g_array_index (prints, CaveFootprint, prints->len - 1).position,
                                  print.position, STRIDE)))
    g_array_append_val (prints, print);

  leg->is_down = !is_up;
}

static void
truncate_leg (CaveLeg *leg, int ticks)
{
  GArray *prints = leg->footprints, *blows = leg->blows;

  while (prints->len > 0 && g_array_index (prints, CaveFootprint, prints->len - 1).tick > ticks)
    g_array_set_size (prints, prints->len - 1);
  while (blows->len > 0 && g_array_index (blows, Blow, blows->len - 1).tick > ticks)
    g_array_set_size (blows, blows->len - 1);

  leg->ticks = ticks;
  leg->damage = leg->deaths = 0;
  leg->is_down = prints->len == 0 || g_array_index (prints, CaveFootprint, prints->len - 1).is_last;
  g_array_set_size (leg->wounds, 0);
  for (guint i = 0; i < blows->len; i++)
    add_wound (leg, &g_array_index (blows, Blow, i).wound);
}

void
cave_path_log_truncate (GPtrArray *legs, int ticks)
{
  guint kept = 0;

  for (; kept < legs->len && ticks > 0; kept++)
    {
      CaveLeg *leg = legs->pdata[kept];

      truncate_leg (leg, MIN (leg->ticks, ticks));
      ticks -= leg->ticks;
    }

  g_ptr_array_set_size (legs, (int) kept);
}

const CaveLeg *
cave_path_log_find (const GPtrArray *legs, int floor)
{
  for (guint i = legs->len; i > 0; i--)
    if (((const CaveLeg *) legs->pdata[i - 1])->floor == floor)
      return legs->pdata[i - 1];

  return NULL;
}
