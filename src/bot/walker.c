#include "bot/walker.h"

#include "bot/errands.h"
#include "bot/ray.h"
#include "bot/steering.h"
#include "bot/ways.h"

/* A plan lasts this many ticks, or longer if it took a wide search. */
#define CHASE_TICKS 18
#define WALK_TICKS 90
#define TILES_SEARCHED_A_TICK 12

#define LONGEST_AMBUSH 4 /* The seconds for which a camper waits for an enemy to no effect. */
#define CORNERS_CUT 6    /* How many tiles of the way it looks along for a straight line. */
#define ENGAGING_SLACK 2
#define AT_THE_MIDDLE 0.1
#define CLEAR_OF_WALLS 0.2 /* From the middle of a tile. */
#define LONGEST_TRY 12     /* The seconds for which it keeps at a detour that gets no nearer. */

struct _CaveWalker
{
  CaveWays *ways;
  GArray *errands;
  CaveErrand errand;  /* Its need is CAVE_N_NEEDS if there is none. */
  CaveVec goal;       /* Its place, or one to shoot at it from. */
  GArray *path;       /* The tiles that are still ahead, the last first. */
  guint fewest_steps; /* That the path to this errand has had. */
  GHashTable *shunned;
  guint64 stamp;
  int planned_until;
  CaveHelm helm;
  CaveCommand command;
};

CaveWalker *
cave_walker_new (const CaveMind *mind)
{
  CaveWalker *self = g_new0 (CaveWalker, 1);

  self->ways = cave_ways_new (mind->world, mind->player, mind->manner.handicaps);
  self->errands = g_array_new (FALSE, FALSE, sizeof (CaveErrand));
  self->path = g_array_new (FALSE, FALSE, sizeof (CaveCell));
  self->shunned = g_hash_table_new (NULL, NULL);
  return self;
}

void
cave_walker_free (CaveWalker *self)
{
  cave_ways_free (self->ways);
  g_array_unref (self->errands);
  g_array_unref (self->path);
  g_hash_table_unref (self->shunned);
  g_free (self);
}

/* Less than 0 if the way out needs more than the player has. */
static int
count_spare_keys (CaveWalker *self, const CaveWorld *world)
{
  CaveToll least = CAVE_NO_WAY, toll;

  for (int i = 0; i < world->exits.count; i++)
    if (cave_ways_reach (self->ways, world->exits.at[i]->cell, least, &toll))
      least = toll;

  return world->purse.keys - least.locks;
}

static gboolean
can_afford (CaveWalker *self, const CaveWorld *world, const CaveErrand *errand, CaveToll toll)
{
  int keys =
    toll.locks + (errand->deed == CAVE_DEED_USE && errand->prop != NULL &&
                  errand->prop->object->locked && !cave_object_is_door (errand->prop->object));

  if (keys == 0 || errand->is_planned)
    return TRUE;
  if (errand->is_meeting)
    return FALSE;
  if (!cave_errand_is_vital (errand))
    return keys <= count_spare_keys (self, world);

  return keys <= world->purse.keys &&
         (errand->need != CAVE_NEED_KEY || count_spare_keys (self, world) < 0);
}

/* For an enemy that cannot be walked to: the nearest tile from which it can be shot. */
static gboolean
find_firing_place (CaveWalker *self, const CaveWorld *world, const CavePlayer *player,
                   CaveVec enemy, CaveCell *cell)
{
  for (int i = 0; cave_ways_get (self->ways, i, cell); i++)
    if (cave_vec_within (cave_cell_centre (*cell), enemy, cave_longest_shot (player)) &&
        !cave_grid_is (world->terrain, *cell, CAVE_TILES_SOLID) &&
        cave_has_line_of_fire (world, player, cave_cell_centre (*cell), enemy))
      return TRUE;

  return FALSE;
}

/* For an enemy that waits: the nearest tile on which its battle begins. */
static gboolean
find_waking_place (CaveWalker *self, const CaveWorld *world, const CaveErrand *errand,
                   CaveCell *cell)
{
  for (int i = 0; cave_ways_get (self->ways, i, cell); i++)
    if (cave_errand_can_begin_at (errand, world, *cell))
      return TRUE;

  return FALSE;
}

/* Near the middle of its tile, but further out if a small player could not touch it from there. */
static CaveVec
find_standing_place (const CaveWorld *world, const CavePlayer *player, CaveVec place)
{
  CaveVec middle = cave_cell_centre (cave_cell_at (place)), way = cave_vec_sub (place, middle);
  double reach = cave_player_pickup_reach (world, player) - 0.02;

  return cave_vec_add (middle,
                       cave_vec_limit (way, MAX (CLEAR_OF_WALLS, cave_vec_length (way) - reach)));
}

/* Takes it in place of the errand that has that toll, if it is cheaper. */
static void
consider (CaveWalker *self, const CaveWorld *world, const CavePlayer *player,
          const CaveErrand *errand, CaveToll *best)
{
  gboolean is_first = self->errand.need == CAVE_N_NEEDS;
  CaveToll most = { MIN (world->purse.keys, best->locks), errand->worth }, toll;
  CaveCell cell = cave_cell_at (errand->place);
  CaveVec goal = find_standing_place (world, player, errand->place);

  if (cave_errand_is_shunned (errand, world, self->shunned))
    return;

  if (!is_first && most.locks == best->locks)
    most.tiles = MIN (most.tiles, best->tiles + errand->favour - self->errand.favour - 0.1);

  if (!cave_ways_reach (self->ways, cell, most, &toll))
    {
      if (!is_first || errand->deed != CAVE_DEED_KILL || !cave_errand_is_vital (errand) ||
          cave_ways_reach (self->ways, cell, CAVE_NO_WAY, &toll) ||
          !find_firing_place (self, world, player, errand->place, &cell) ||
          !cave_ways_reach (self->ways, cell, most, &toll))
        return;

      goal = cave_cell_centre (cell);
    }

  if (!cave_errand_can_begin_at (errand, world, cell))
    {
      if (!find_waking_place (self, world, errand, &cell) ||
          !cave_ways_reach (self->ways, cell, most, &toll))
        return;

      goal = cave_cell_centre (cell);
    }

  if (toll.tiles <= errand->worth && can_afford (self, world, errand, toll))
    {
      self->errand = *errand;
      self->goal = goal;
      *best = toll;
    }
}

static void
plan (CaveWalker *self, const CaveMind *mind)
{
  const CaveWorld *world = mind->world;
  CaveToll best = CAVE_NO_WAY;
  CaveErrand last = self->errand;

  if (mind->idle_for > LONGEST_TRY && last.need != CAVE_N_NEEDS && last.deed != CAVE_DEED_KILL)
    cave_errand_shun (&last, world, self->shunned);

  cave_list_errands (mind, self->errands);
  cave_ways_start (self->ways, mind->agenda.solver);
  self->errand.need = CAVE_N_NEEDS;
  g_array_set_size (self->path, 0);

  for (guint i = 0; i < self->errands->len; i++)
    if (g_array_index (self->errands, CaveErrand, i).need <= self->errand.need)
      consider (self, world, mind->player, &g_array_index (self->errands, CaveErrand, i), &best);

  if (self->errand.need != CAVE_N_NEEDS)
    cave_ways_trace (self->ways, cave_cell_at (self->goal), self->path);

  if (!cave_errand_equal (&last, &self->errand))
    self->fewest_steps = self->path->len;

  self->stamp = cave_errands_stamp (mind);
  self->planned_until =
    world->tick + MAX (self->errand.deed == CAVE_DEED_KILL ? CHASE_TICKS : WALK_TICKS,
                       cave_ways_count_searched (self->ways) / TILES_SEARCHED_A_TICK);
}

/* 0 is the tile that the player was last on. */
static CaveCell
tile_ahead (const CaveWalker *self, guint steps)
{
  return g_array_index (self->path, CaveCell, self->path->len - 1 - steps);
}

/* Drops the tiles that are behind the player. FALSE if they have strayed from the way. */
static gboolean
keep_up (CaveWalker *self, CaveVec position)
{
  double least = G_MAXDOUBLE;
  guint passed = 0;

  for (guint i = 0; i < MIN (self->path->len, CORNERS_CUT); i++)
    {
      double distance =
        cave_vec_length (cave_vec_sub (cave_cell_centre (tile_ahead (self, i)), position));

      passed = distance < least ? i : passed;
      least = MIN (least, distance);
    }

  g_array_set_size (self->path, self->path->len - passed);
  return self->path->len == 0 || least < 2;
}

static gboolean
can_walk_straight (const CaveWorld *world, const CavePlayer *player, CaveVec to,
                   CaveTileSet shunned)
{
  CaveVec from = player->body.position;

  return cave_lane_is_clear (world->terrain, CAVE_TILES_UNWALKABLE,
                             player->character->wall_radius - 0.01, from, to) &&
         cave_ray_is_clear (world->terrain, shunned | CAVE_TILES (LAVA), from, to);
}

/* Whether the straight way to a tile comes near another on which something would happen. */
static gboolean
passes_a_trigger (const CaveMind *mind, CaveCell goal)
{
  CaveCell here = cave_cell_at (mind->player->body.position);

  if (mind->agenda.solver == NULL)
    return FALSE;

  CAVE_FOREACH_CELL (cell, cave_area_between (here, goal))
    if (!cave_cell_equal (cell, here) && !cave_cell_equal (cell, goal) &&
        !cave_grid_is (mind->world->terrain, cell, CAVE_TILES_SOLID) &&
        cave_solver_is_trigger (mind->agenda.solver, cell))
      return TRUE;

  return FALSE;
}

static CaveWish
follow_path (const CaveWalker *self, const CaveMind *mind)
{
  const CaveWorld *world = mind->world;
  const CavePlayer *player = mind->player;
  CaveVec position = player->body.position, here = cave_cell_centre (tile_ahead (self, 0));
  CaveWish wish = { CAVE_WISH_WALK, self->path->len == 1 ? self->goal : here };

  for (guint i = 1; i < MIN (self->path->len, CORNERS_CUT); i++)
    {
      CaveCell cell = tile_ahead (self, i);
      CaveVec place = i == self->path->len - 1 ? self->goal : cave_cell_centre (cell);

      if (cave_cell_distance (cell, tile_ahead (self, i - 1)) > 1)
        return i == 1 && cave_vec_within (position, here, AT_THE_MIDDLE)
                 ? (CaveWish){ CAVE_WISH_LEAP, cave_cell_centre (cell) }
                 : wish;

      /* A shut door opens to one who walks up. */
      if (i == 1 && cave_grid_get (world->terrain, cell) == CAVE_TILE_WALL)
        return (CaveWish){ CAVE_WISH_WALK, place };

      if (!can_walk_straight (world, player, place,
                              i > 1 ? CAVE_TILES (RIVER) | CAVE_TILES (SPIKES) : 0) ||
          (i > 1 &&
           (cave_passes_an_exit (mind, self->errand.need == CAVE_NEED_EXIT, position, place) ||
            passes_a_trigger (mind, cell))))
        break;

      wish.place = place;
    }

  return wish;
}

/* The first door or cover on the next few tiles of the way, or NULL. */
static const CaveProp *
find_obstacle (const CaveWalker *self, const CaveWorld *world)
{
  for (guint i = 0; i < MIN (self->path->len, 3); i++)
    if (cave_grid_is (world->terrain, tile_ahead (self, i), CAVE_TILES_SOLID))
      return cave_obstacle_at (world, tile_ahead (self, i));

  return NULL;
}

static gboolean
is_engaged (const CaveWalker *self, const CaveMind *mind)
{
  const CaveFoe *target = mind->target;

  return target != NULL && self->errand.deed == CAVE_DEED_KILL &&
         self->errand.need != CAVE_N_NEEDS &&
         (target->is_hostile || target->id == self->errand.enemy_id) &&
         target->distance - target->kind->radius < cave_fighting_distance (mind) + ENGAGING_SLACK;
}

static gboolean
lets_it_come (const CaveWalker *self, const CaveMind *mind)
{
  return mind->manner.style == CAVE_STYLE_CAMPER && self->errand.need == CAVE_NEED_FIGHT &&
         mind->target != NULL && mind->idle_for < LONGEST_AMBUSH;
}

static CaveCommand
think (CaveWalker *self, CaveMind *mind)
{
  const CaveWorld *world = mind->world;
  CaveWish wish = { CAVE_WISH_WALK, mind->player->body.position };
  const CaveProp *obstacle = NULL;
  CaveCommand command;
  CaveVec cover;

  if (self->stamp != cave_errands_stamp (mind) ||
      (!is_engaged (self, mind) &&
       (world->tick >= self->planned_until || !keep_up (self, mind->player->body.position))))
    plan (self, mind);

  /* A long way back over old ground is getting somewhere too. */
  if (self->path->len < self->fewest_steps)
    {
      self->fewest_steps = self->path->len;
      mind->idle_for = 0;
    }

  if (is_engaged (self, mind))
    wish.kind = CAVE_WISH_FIGHT;
  else if (self->path->len > 0 && !lets_it_come (self, mind))
    {
      wish = follow_path (self, mind);
      obstacle = find_obstacle (self, world);
    }

  wish.may_leave = self->errand.need == CAVE_NEED_EXIT;
  command = cave_steer (&self->helm, mind, wish);

  if (obstacle != NULL && cave_object_deed (obstacle->object) == CAVE_DEED_BREAK)
    {
      cover = cave_cell_centre (obstacle->object->cell);
      cave_take_aim (mind, &cover, &command);
    }
  else
    cave_take_aim (mind, cave_errand_get_mark (&self->errand, mind->player->body.position),
                   &command);

  command.buttons |= obstacle != NULL && cave_player_find_usable (world, mind->player) == obstacle
                       ? CAVE_BUTTON_USE
                       : cave_errand_press (&self->errand, mind);
  if (command.buttons & CAVE_BUTTON_USE)
    self->planned_until = 0;

  return command;
}

CaveCommand
cave_walker_decide (CaveWalker *self, CaveMind *mind)
{
  self->command.buttons &= CAVE_BUTTON_FIRE;
  if (cave_is_time_to_think (mind->world))
    self->command = think (self, mind);

  return self->command;
}

gboolean
cave_walker_has_errand (const CaveWalker *self)
{
  return self->errand.need != CAVE_N_NEEDS;
}

GArray *
cave_walker_list_reach (CaveWalker *self, const CaveWorld *world)
{
  GArray *cells = g_array_new (FALSE, FALSE, sizeof (CaveCell));
  CaveToll most = { world->purse.keys, G_MAXDOUBLE }, toll;
  CaveCell cell;

  cave_ways_start (self->ways, NULL);
  for (int i = 0;
       cave_ways_get (self->ways, i, &cell) && cave_ways_reach (self->ways, cell, most, &toll); i++)
    g_array_append_val (cells, cell);

  return cells;
}
