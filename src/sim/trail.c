#include "sim/trail.h"

/* In tiles. */
#define STRIDE 0.2
#define SAME_WOUND 1.2

static void
free_leg (gpointer data)
{
  g_array_unref (((CaveLeg *) data)->footprints);
  g_array_unref (((CaveLeg *) data)->wounds);
  g_free (data);
}

GPtrArray *
cave_trail_new (void)
{
  return g_ptr_array_new_with_free_func (free_leg);
}

static CaveLeg *
get_leg (GPtrArray *trail, int floor)
{
  CaveLeg *leg = (CaveLeg *) cave_trail_find (trail, floor);

  if (leg == NULL)
    {
      leg = g_new (CaveLeg, 1);
      *leg = (CaveLeg){ floor, g_array_new (FALSE, FALSE, sizeof (CaveFootprint)),
                        g_array_new (FALSE, FALSE, sizeof (CaveWound)), .is_down = TRUE };
      g_ptr_array_add (trail, leg);
    }

  return leg;
}

static void
add_wound (CaveLeg *leg, const CaveEvent *event)
{
  CaveWound *wound = NULL;

  for (guint i = 0; i < leg->wounds->len && wound == NULL; i++)
    if (cave_vec_within (g_array_index (leg->wounds, CaveWound, i).position, event->position,
                         SAME_WOUND))
      wound = &g_array_index (leg->wounds, CaveWound, i);

  if (wound == NULL)
    {
      g_array_append_vals (leg->wounds, &(CaveWound){ event->position }, 1);
      wound = &g_array_index (leg->wounds, CaveWound, leg->wounds->len - 1);
    }

  if (event->type == CAVE_EVENT_PLAYER_DIED)
    {
      wound->is_fatal = TRUE;
      leg->deaths++;
    }
  else
    {
      wound->damage += event->amount;
      leg->damage += event->amount;
    }
}

void
cave_trail_observe (GPtrArray *trail, const CaveWorld *world, int floor)
{
  CaveLeg *leg = get_leg (trail, floor);
  CaveFootprint print = { world->player.position, !leg->is_down };
  gboolean is_up = cave_world_is_player_up (world);
  GArray *prints = leg->footprints;

  leg->ticks++;
  for (int i = 0; i < world->events.count; i++)
    if (world->events.at[i].type == CAVE_EVENT_PLAYER_HURT ||
        world->events.at[i].type == CAVE_EVENT_PLAYER_DIED)
      add_wound (leg, &world->events.at[i]);

  if (is_up == leg->is_down ||
      (is_up && !cave_vec_within (g_array_index (prints, CaveFootprint, prints->len - 1).position,
                                  print.position, STRIDE)))
    g_array_append_val (prints, print);

  leg->is_down = !is_up;
}

const CaveLeg *
cave_trail_find (const GPtrArray *trail, int floor)
{
  for (guint i = trail->len; i > 0; i--)
    if (((const CaveLeg *) trail->pdata[i - 1])->floor == floor)
      return trail->pdata[i - 1];

  return NULL;
}
