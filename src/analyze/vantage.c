#include "analyze/vantage.h"

#include "analyze/reach/explorer.h"
#include "analyze/toys.h"
#include "sim/prop-class.h"
#include "sim/weapon-profile.h"

#define N_DIRECTIONS 240
#define SHOT_STEP 0.3
#define THIN_AS_A_RAY 0.01
/* An enemy that all the blows of its life move less than this stays on its tile. */
#define LEAST_PUSH 0.2

static int
dash_length (const CaveVantage *self)
{
  return (int) ceil (cave_assume_character (self->site->catalogue, self->outlook).dash_distance);
}

void
cave_vantage_clear (CaveVantage *self)
{
  g_clear_pointer (&self->to_hand, cave_flood_free);
  g_clear_pointer (&self->to_shot, cave_flood_free);
  g_clear_pointer (&self->gaps, cave_flood_free);
  g_clear_pointer (&self->to_death, cave_flood_free);
  g_clear_pointer (&self->air, cave_flood_free);
  g_clear_pointer (&self->drained, g_free);
  g_clear_pointer (&self->bare, g_free);
  g_clear_pointer (&self->shut, g_free);
}

static const CaveFlood *
get_gaps (CaveVantage *self)
{
  const CaveFlood *flood = self->flood;

  if (self->gaps != NULL)
    return self->gaps;

  self->drained = cave_grid_copy_drained (flood->grid);
  self->gaps = cave_flood_new (self->drained);
  self->bounds = cave_cell_area (flood->reached[0]);
  cave_flood_start (self->gaps, flood->reached[0]);

  for (int i = 1; i < flood->n_reached; i++)
    {
      cave_flood_add (self->gaps, flood->reached[i]);
      self->bounds = cave_area_union (self->bounds, cave_cell_area (flood->reached[i]));
    }

  cave_flood_advance (self->gaps, G_MAXINT);
  self->work += (gint64) cave_grid_count (flood->grid) / CAVE_TILES_IN_A_TICK;
  return self->gaps;
}

static const CaveFlood *
get_air (CaveVantage *self)
{
  if (self->air != NULL)
    return self->air;

  self->bare = cave_grid_copy_drained (self->flood->grid);
  for (gsize i = 0; i < cave_grid_count (self->bare); i++)
    if (self->bare->tiles[i] == CAVE_TILE_COVER)
      self->bare->tiles[i] = CAVE_TILE_OPEN;

  self->air = cave_flood_new (self->bare);
  cave_flood_start (self->air, self->flood->reached[0]);
  for (int i = 1; i < self->flood->n_reached; i++)
    cave_flood_add (self->air, self->flood->reached[i]);

  cave_flood_advance (self->air, G_MAXINT);
  self->work += (gint64) cave_grid_count (self->bare) / CAVE_TILES_IN_A_TICK;
  return self->air;
}

/* A door opens only for a player who comes near, and until then it stops shots. */
static const CaveGrid *
get_shut (CaveVantage *self)
{
  const GPtrArray *objects = self->site->floor->objects;

  if (self->shut != NULL)
    return self->shut;

  self->shut = cave_grid_copy (self->flood->grid);
  for (guint i = 0; i < objects->len; i++)
    {
      const CaveObject *object = objects->pdata[i];

      if (cave_object_is_door (object) && cave_grid_contains (self->shut, object->cell) &&
          !cave_flood_has (self->flood, object->cell))
        cave_grid_set (self->shut, object->cell, CAVE_TILE_WALL);
    }

  self->work += (gint64) (cave_grid_count (self->shut) / 64 + objects->len) / CAVE_TILES_IN_A_TICK;
  return self->shut;
}

/* A trick may go any distance and round any corner. Only a plain shot and its target, if they are
 * large, can touch through a wall. */
static gboolean
may_be_hit_by_a_trick (CaveVantage *self, CaveCell post, double radius)
{
  const CaveArsenal *arsenal = &self->site->arsenal;
  CaveArea around = cave_area_grown (cave_cell_area (post), (int) (radius + arsenal->radius + 0.5));

  if (arsenal->has_tricks)
    CAVE_FOREACH_CELL (cell, around)
      if (cave_flood_has (get_air (self), cell))
        return TRUE;

  return FALSE;
}

/* FALSE if every way from the tile to the player's, over lava too, is surely longer than that. */
static gboolean
may_be_within (CaveVantage *self, CaveCell cell, double distance)
{
  return cave_flood_distance (get_gaps (self), cell) <= G_SQRT2 * distance &&
         cave_vec_within (cave_cell_centre (cell),
                          cave_cell_centre (cave_area_clamp (self->bounds, cell)), distance);
}

/* Whether a dash may take the player through this lava, if only to die. */
static gboolean
may_dash_through (CaveVantage *self, CaveCell cell)
{
  return cave_grid_get (self->flood->grid, cell) == CAVE_TILE_LAVA &&
         may_be_within (self, cell, dash_length (self) + 1);
}

static gboolean
find_beside (const CaveVantage *self, CaveCell cell, CaveCell *from)
{
  for (int side = CAVE_N_SIDES - 1; side >= 0; side--)
    {
      *from = cave_cell_add (cell, cave_side_step (side));
      if (cave_flood_has (self->flood, *from))
        return TRUE;
    }

  return FALSE;
}

static gboolean
may_touch (CaveVantage *self, CaveCell cell, CaveCell *from)
{
  CaveArea around = cave_area_grown (cave_cell_area (cell), 1);

  if (find_beside (self, cell, from))
    return TRUE;

  CAVE_FOREACH_CELL (near, around)
    if (cave_flood_has (self->flood, near))
      {
        *from = near;
        return TRUE;
      }

  *from = self->flood->reached[0];
  CAVE_FOREACH_CELL (near, around)
    if (may_dash_through (self, near))
      return TRUE;

  return FALSE;
}

gboolean
cave_vantage_can_touch (CaveVantage *self, CaveCell cell, CaveCell *from)
{
  if (self->outlook == CAVE_OUTLOOK_HOPEFUL && may_touch (self, cell, from))
    return TRUE;

  *from = cell;
  return cave_flood_has (self->flood, cell);
}

gboolean
cave_vantage_can_collect (CaveVantage *self, CaveCell cell, CaveCell *from)
{
  if (cave_vantage_can_touch (self, cell, from))
    return TRUE;

  if (self->outlook == CAVE_OUTLOOK_SURE || !self->site->arsenal.has_magnet)
    return FALSE;

  *from = self->flood->reached[0];
  return cave_flood_has (get_air (self), cell);
}

gboolean
cave_vantage_can_enter (CaveVantage *self, CaveCell cell, CaveCell *from)
{
  *from = cell;
  return cave_flood_has (self->flood, cell) ||
         (self->outlook == CAVE_OUTLOOK_HOPEFUL && may_dash_through (self, cell));
}

gboolean
cave_vantage_can_light (CaveVantage *self, CaveCell checkpoint, CaveCell *from)
{
  int radius = (int) (self->site->catalogue->rules->checkpoint_radius + 0.5);
  CaveArea around = cave_area_grown (cave_cell_area (checkpoint), radius);

  *from = self->outlook == CAVE_OUTLOOK_SURE ? checkpoint : self->flood->reached[0];
  if (self->outlook == CAVE_OUTLOOK_SURE || cave_flood_has (self->flood, checkpoint))
    return cave_flood_has (self->flood, checkpoint);

  CAVE_FOREACH_CELL (cell, around)
    if ((cave_flood_has (self->flood, cell) || may_dash_through (self, cell)) &&
        may_be_within (self, checkpoint, dash_length (self) + radius + 1))
      return TRUE;

  return FALSE;
}

gboolean
cave_vantage_can_shoot (CaveVantage *self, const CaveObject *enemy, double range, CaveCell *from)
{
  const CaveFloor *floor = self->site->floor;
  const CaveGrid *terrain = self->flood->grid;
  const CaveWeapon *weapon = self->site->catalogue->default_weapon;
  CaveCell post = enemy->cell;
  int least = G_MAXINT;
  CaveArea around;

  *from = self->flood->reached[0];

  /* A toy may take it anywhere, so the player must be able to get on too. */
  if (cave_falls_on_toy (self->site, &post))
    {
      *from = cave_flood_has (self->flood, post) ? post : *from;
      return cave_flood_has (self->flood, post) || self->outlook == CAVE_OUTLOOK_HOPEFUL;
    }

  if (!cave_fall_straight (floor, terrain, &post) ||
      (!cave_floor_is_side_on (floor) && cave_flood_has (self->flood, post)))
    return TRUE;

  around = cave_area_overlap (cave_area_grown (cave_cell_area (post), (int) range),
                              cave_grid_area (terrain));
  self->work += around.width * around.height / CAVE_TILES_IN_A_TICK;

  /* From the side there may be no way back, so the best place is a footing near the start. */
  CAVE_FOREACH_CELL (cell, around)
    if (cave_flood_has (self->flood, cell))
      {
        int cost = cave_cell_distance (cell, self->flood->reached[0]) +
                   (cave_can_stand (floor, terrain, cell) ? 0 : CAVE_LONGEST_SIDE);

        if (cost < least &&
            cave_vec_within (cave_cell_centre (cell), cave_cell_centre (post), range) &&
            cave_sweep_is_clear (get_shut (self), CAVE_TILES_SOLID, weapon->volley->radius,
                                 cave_cell_centre (cell), cave_cell_centre (post)))
          {
            least = cost;
            *from = cell;
          }
      }

  return least < G_MAXINT;
}

/* A shot flies the same way backwards, so this follows one from its target. */
static gboolean
leads_to_player (CaveVantage *self, CaveVec position, CaveVec step)
{
  int bounces = 0;

  for (int i = 0;
       i * SHOT_STEP <= self->site->arsenal.range && bounces <= self->site->arsenal.bounces; i++)
    {
      CaveBlocked blocked =
        cave_sweep (self->flood->grid, CAVE_TILES_SOLID, THIN_AS_A_RAY, &position, step);
      CaveCell cell = cave_cell_at (position);

      self->work++;
      if (!blocked.x && !blocked.y &&
          (cave_flood_has (self->flood, cell) || may_dash_through (self, cell)))
        return TRUE;

      bounces += blocked.x || blocked.y;
      step = cave_vec (blocked.x ? -step.x : step.x, blocked.y ? -step.y : step.y);
    }

  return FALSE;
}

static gboolean
may_be_hit (CaveVantage *self, CaveCell post, double radius)
{
  for (int turn = 0; turn < N_DIRECTIONS; turn++)
    for (int side = -1; side <= 1; side++)
      {
        CaveVec way = cave_vec_turn (cave_vec (1, 0), 360.0 * turn / N_DIRECTIONS);
        CaveVec edge = cave_vec_along (cave_cell_centre (post), cave_vec_turn (way, 90.0 * side),
                                       radius + self->site->arsenal.radius);

        if (!cave_grid_is (self->flood->grid, cave_cell_at (edge), CAVE_TILES_SOLID) &&
            leads_to_player (self, edge, cave_vec_scale (way, SHOT_STEP)))
          return TRUE;
      }

  return FALSE;
}

static gboolean
can_move (const CaveEnemyKind *kind)
{
  return cave_enemy_kind_ever_has (kind, CAVE_GOAL_CHARGE) ||
         cave_enemy_kind_ever_has (kind, CAVE_GOAL_BURROW) ||
         cave_enemy_kind_ever_has (kind, CAVE_GOAL_BLINK) ||
         (kind->speed + kind->speed_per_depth > 0 &&
          (cave_enemy_kind_ever_has (kind, CAVE_GOAL_CHASE) ||
           cave_enemy_kind_ever_has (kind, CAVE_GOAL_RETREAT) ||
           cave_enemy_kind_ever_has (kind, CAVE_GOAL_CIRCLE) ||
           cave_enemy_kind_ever_has (kind, CAVE_GOAL_MEND) ||
           cave_enemy_kind_ever_has (kind, CAVE_GOAL_PATROL)));
}

/* Whether an enemy may get from its post to within that distance of the player. From the side it
 * leaps and falls, so any opening may do. `ground` keeps the tiles from which one can. */
static gboolean
may_come_within (CaveVantage *self, CaveCell post, double distance, CaveFlood **ground)
{
  const CaveFlood *gaps = get_gaps (self);

  if (cave_floor_is_side_on (self->site->floor))
    return cave_flood_has (gaps, post);

  if (*ground == NULL)
    {
      *ground = cave_flood_new (self->flood->grid);
      cave_flood_start (*ground, gaps->reached[0]);
      for (int i = 1; i < gaps->n_reached; i++)
        if (may_be_within (self, gaps->reached[i], distance))
          cave_flood_add (*ground, gaps->reached[i]);

      cave_flood_advance (*ground, G_MAXINT);
    }

  return cave_flood_has (*ground, post) || cave_flood_is_beside (*ground, post);
}

/* From the side, an enemy that moves may leap or fall to its death with no help. */
static gboolean
may_blunder (CaveVantage *self, const CaveEnemyKind *kind, CaveCell post)
{
  const CaveGrid *terrain = self->flood->grid;

  if (!cave_floor_is_side_on (self->site->floor) || !can_move (kind))
    return FALSE;

  if (self->to_death == NULL)
    {
      self->to_death = cave_flood_new (get_air (self)->grid);
      CAVE_FOREACH_CELL (cell, cave_grid_area (terrain))
        if (cave_grid_get (terrain, cell) == CAVE_TILE_LAVA ||
            cell.y >= self->site->floor->tiles->height)
          cave_flood_add_origin (self->to_death, cell);

      cave_flood_advance (self->to_death, G_MAXINT);
      self->work += (gint64) cave_grid_count (terrain) / CAVE_TILES_IN_A_TICK;
    }

  return cave_flood_has (self->to_death, post);
}

gboolean
cave_vantage_can_kill (CaveVantage *self, const CaveObject *enemy, CaveCell *from)
{
  const CaveCatalogue *catalogue = self->site->catalogue;
  const CaveEnemyKind *kind = cave_map_find (catalogue->enemy_kinds, enemy->kind);
  const CaveWeapon *weapon = catalogue->default_weapon;
  double furthest = self->site->arsenal.range + dash_length (self) + 2;
  gboolean is_sure =
    cave_vantage_can_shoot (self, enemy, cave_weapon_profile (weapon, NULL).range, from);
  CaveCell post = enemy->cell;

  if (self->outlook == CAVE_OUTLOOK_SURE)
    return is_sure;

  /* The tile that was found need not be the best, so the hopeful search stays where it is. */
  *from = self->flood->reached[0];
  if (is_sure || kind == NULL)
    return TRUE;

  cave_fall_straight (self->site->floor, self->flood->grid, &post);
  return may_be_hit_by_a_trick (self, post, kind->radius) || may_blunder (self, kind, post) ||
         (can_move (kind) && may_come_within (self, post, furthest, &self->to_shot)) ||
         ((may_be_within (self, post, furthest) || cave_enemy_kind_is_large (kind) ||
           cave_floor_is_solid (self->site->floor, post)) &&
          may_be_hit (self, post, kind->radius));
}

static gboolean
can_be_pushed (const CaveInspection *site, const CaveEnemyKind *kind, CaveElite elite)
{
  const CaveRules *rules = site->catalogue->rules;

  return site->arsenal.has_tricks || site->arsenal.push * cave_elite_toughness (elite, kind) *
                                         (kind->health + kind->health_per_depth * site->depth) >=
                                       LEAST_PUSH * kind->mass * rules->knockback_decay;
}

gboolean
cave_vantage_can_rob (CaveVantage *self, const CaveObject *enemy, CaveCell *from)
{
  const CaveEnemyKind *kind = cave_map_find (self->site->catalogue->enemy_kinds, enemy->kind);
  CaveCell post = enemy->cell, unused;

  if (cave_falls_on_toy (self->site, &post))
    return cave_vantage_can_kill (self, enemy, from);

  /* What falls with it into lava or a pit flies to the player. */
  *from = self->flood->reached[0];
  if (!cave_fall_straight (self->site->floor, self->flood->grid, &post) ||
      (self->outlook == CAVE_OUTLOOK_HOPEFUL && kind != NULL && may_blunder (self, kind, post)))
    return TRUE;

  if (self->outlook == CAVE_OUTLOOK_HOPEFUL && kind != NULL &&
      (can_move (kind) || can_be_pushed (self->site, kind, enemy->elite) ||
       kind->splits_into != NULL) &&
      may_come_within (self, post, dash_length (self) + 2, &self->to_hand))
    return cave_vantage_can_kill (self, enemy, from);

  return cave_vantage_can_collect (self, post, from) &&
         cave_vantage_can_kill (self, enemy, &unused);
}

gboolean
cave_vantage_can_empty_cover (CaveVantage *self, const CaveObject *cover, CaveCell *from)
{
  CaveCell end = cover->cell;
  gboolean can_break = cave_vantage_can_touch (self, cover->cell, from) ||
                       (self->outlook == CAVE_OUTLOOK_HOPEFUL &&
                        (may_be_hit_by_a_trick (self, end, 0) || may_be_hit (self, end, 0.5)));

  return can_break && (!cave_fall_straight (self->site->floor, self->flood->grid, &end) ||
                       cave_vantage_can_collect (self, end, from));
}
