#include "analyze/advice/gauge.h"

#include <glib/gi18n.h>

#include "analyze/advice/room-trial.h"

/* With fewer, a figure is neither shown nor kept to compare with. */
#define FEWEST_PLAYS_SHOWN 3

typedef struct
{
  CaveArea area;
  gboolean has_enemies;
  CaveTrialCost *now, *before; /* The second may be NULL. */
} Room;

struct _CaveGauge
{
  GArray *rooms;
};

static void
clear_room (gpointer data)
{
  g_clear_pointer (&((Room *) data)->now, cave_trial_cost_free);
  g_clear_pointer (&((Room *) data)->before, cave_trial_cost_free);
}

static GArray *
new_rooms (void)
{
  GArray *rooms = g_array_new (FALSE, FALSE, sizeof (Room));

  g_array_set_clear_func (rooms, clear_room);
  return rooms;
}

CaveGauge *
cave_gauge_new (void)
{
  CaveGauge *self = g_atomic_rc_box_new (CaveGauge);

  self->rooms = new_rooms ();
  return self;
}

CaveGauge *
cave_gauge_ref (CaveGauge *self)
{
  return g_atomic_rc_box_acquire (self);
}

static void
clear (gpointer self)
{
  g_array_unref (((CaveGauge *) self)->rooms);
}

void
cave_gauge_unref (CaveGauge *self)
{
  g_atomic_rc_box_release_full (self, clear);
}

/* The old room that overlaps the area most, and that no new room has taken over; or NULL. */
static Room *
find_forerunner (const CaveGauge *self, CaveArea area)
{
  Room *found = NULL;
  int most = 0;

  for (guint i = 0; i < self->rooms->len; i++)
    {
      Room *room = &g_array_index (self->rooms, Room, i);
      CaveArea shared = cave_area_overlap (room->area, area);

      if (room->now != NULL && !cave_area_is_empty (shared) && shared.width * shared.height > most)
        {
          most = shared.width * shared.height;
          found = room;
        }
    }

  return found;
}

static void
inherit (Room *room, Room *old)
{
  if (cave_trial_cost_is_of_same_trial (room->now, old->now))
    {
      cave_trial_cost_free (room->now);
      room->now = g_steal_pointer (&old->now);
    }

  room->before = old->now != NULL && cave_trial_cost_count_plays (old->now) >= FEWEST_PLAYS_SHOWN
                   ? g_steal_pointer (&old->now)
                   : g_steal_pointer (&old->before);
  clear_room (old);
}

void
cave_gauge_update (CaveGauge *self, const CaveDungeon *dungeon, int number,
                   const CaveFloor *painted)
{
  GArray *rooms = new_rooms ();

  for (int i = painted->rooms->len > 0 ? 0 : CAVE_WHOLE_FLOOR; i < (int) painted->rooms->len; i++)
    {
      CaveDungeon *trial = cave_room_trial_new (dungeon, number, painted, i);
      Room room = { i == CAVE_WHOLE_FLOOR ? cave_grid_area (painted->tiles)
                                          : ((const CaveRoom *) painted->rooms->pdata[i])->area };
      Room *old = find_forerunner (self, room.area);

      if (trial == NULL)
        continue;

      room.has_enemies = cave_floor_find (cave_dungeon_floor (trial, 1), CAVE_OBJECT_ENEMY) != NULL;
      room.now = cave_trial_cost_new (trial);
      if (old != NULL)
        inherit (&room, old);

      g_array_append_val (rooms, room);
    }

  g_array_unref (self->rooms);
  self->rooms = rooms;
}

/* The earlier version is played as often, so that the change has as fine a margin as the cost. */
static CaveTrialCost *
find_next_to_play (const Room *room)
{
  if (room->before != NULL && !cave_trial_cost_is_exhausted (room->before) &&
      cave_trial_cost_count_plays (room->before) < cave_trial_cost_count_plays (room->now))
    return room->before;

  return cave_trial_cost_is_settled (room->now) ? NULL : room->now;
}

gboolean
cave_gauge_step (CaveGauge *self)
{
  CaveTrialCost *next = NULL;

  for (guint i = 0; i < self->rooms->len; i++)
    {
      CaveTrialCost *cost = find_next_to_play (&g_array_index (self->rooms, Room, i));

      if (cost != NULL &&
          (next == NULL || cave_trial_cost_count_plays (cost) < cave_trial_cost_count_plays (next)))
        next = cost;
    }

  if (next != NULL)
    cave_trial_cost_play (next);

  return next != NULL;
}

static CaveBadge
make_badge (const Room *room)
{
  CaveBadge badge = { room->area, .is_settled = find_next_to_play (room) == NULL };
  int plays = cave_trial_cost_count_plays (room->now);

  if (plays == 0 || (plays < FEWEST_PLAYS_SHOWN && !badge.is_settled))
    return badge;

  badge.plays = plays;
  badge.cost = cave_trial_cost_estimate (room->now);
  badge.win_rate = cave_trial_cost_win_rate (room->now);
  badge.has_change = room->before != NULL;
  if (badge.has_change)
    badge.change = cave_trial_cost_compare (room->now, room->before);

  return badge;
}

static gboolean
is_worth_showing (const CaveBadge *badge, const Room *room)
{
  if (badge->plays > 0)
    return room->has_enemies || badge->cost.mean > 0 || badge->change.mean != 0;

  return room->has_enemies && !badge->is_settled;
}

GArray *
cave_gauge_list_badges (const CaveGauge *self)
{
  GArray *badges = g_array_new (FALSE, FALSE, sizeof (CaveBadge));

  for (guint i = 0; i < self->rooms->len; i++)
    {
      CaveBadge badge = make_badge (&g_array_index (self->rooms, Room, i));

      if (is_worth_showing (&badge, &g_array_index (self->rooms, Room, i)))
        g_array_append_val (badges, badge);
    }

  return badges;
}

char *
cave_badge_describe_cost (const CaveBadge *self)
{
  if (self->plays == 0)
    return g_strdup ("…");

  /* Translators: a share of a player's health, and its margin of error. */
  return g_strdup_printf (_ ("%.0f ± %.0f%%"), 100 * self->cost.mean,
                          ceil (100 * self->cost.margin));
}

char *
cave_badge_describe_change (const CaveBadge *self)
{
  double points = round (100 * self->change.mean);

  if (!self->has_change || (self->change.mean == 0 && self->change.margin == 0))
    return NULL;

  return g_strdup_printf ("%s%.0f ± %.0f", points < 0 ? "−" : "+", fabs (points),
                          ceil (100 * self->change.margin));
}

char *
cave_badge_describe (const CaveBadge *self)
{
  g_autofree char *cost = cave_badge_describe_cost (self);
  g_autofree char *change = cave_badge_describe_change (self);
  GString *text;

  if (self->plays == 0)
    return g_strdup (_ ("The bot is trying it"));

  text = g_string_new (NULL);
  g_string_printf (text, _ ("Costs the bot %s of its health"), cost);
  if (change != NULL)
    g_string_append_printf (g_string_append (text, " · "), _ ("%s since before"), change);

  g_string_append_printf (g_string_append (text, " · "),
                          self->is_settled ? _ ("Won: %.0f of %d") : _ ("Won so far: %.0f of %d"),
                          self->win_rate * self->plays, self->plays);
  return g_string_free (text, FALSE);
}
