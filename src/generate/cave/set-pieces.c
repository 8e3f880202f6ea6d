/* All of this file is revision 1 of `cave`. */

#include "generate/cave/set-pieces.h"

#include "generate/templates/choice.h"
#include "generate/templates/stamps.h"

/* No other stage draws on it, so a seed gives the same cave with or without templates. */
#define STREAM 0x57A39
#define LOOKS 32
#define MOST_LOOKS 2000
/* Any socket is dug to ground that is this near. */
#define SHORT_TUNNEL 3
/* In tiles of tunnel: what each row or column that the floor must grow by counts as. */
#define COST_OF_GROWTH 0.25
/* And how much nearer the spawn, for a template with a way out. */
#define COST_OF_NEARNESS 0.5

typedef struct
{
  CaveFloor *floor;
  GArray *taken; /* The CaveArea of each template so far. */
  CaveRandom random;
  CaveCell corner; /* Of the floor as it was carved. */
} Stamper;

typedef struct
{
  CaveTransform transform;
  int socket, tunnel;
  double cost;
} Spot;

static gboolean
meets_a_template (const Stamper *self, CaveArea area)
{
  for (guint i = 0; i < self->taken->len; i++)
    if (cave_areas_meet (area, g_array_index (self->taken, CaveArea, i)))
      return TRUE;

  return FALSE;
}

static gboolean
has_any (const Stamper *self, CaveArea area, CaveTileSet tiles)
{
  CAVE_FOREACH_CELL (cell, cave_area_overlap (area, cave_grid_area (self->floor->tiles)))
    if (cave_grid_is (self->floor->tiles, cell, tiles))
      return TRUE;

  return FALSE;
}

/* The rock between a socket and the cave's own ground; or −1 if that is not within `most`. */
static int
measure_tunnel (const Stamper *self, CaveSocket socket, int most)
{
  for (int length = 0; length <= most; length++)
    {
      socket.area = cave_socket_lane (socket, 1);
      if (meets_a_template (self, socket.area) || has_any (self, socket.area, CAVE_TILES (LAVA)))
        return -1;
      if (has_any (self, socket.area, ~CAVE_TILES (WALL)))
        return length;
    }

  return -1;
}

/* From some tile of ground, it backs away into the rock until it covers none. Its cost is
 * G_MAXDOUBLE if that will not do. */
static Spot
look_for_spot (Stamper *self, const CaveTemplate *template, const CaveSockets *sockets)
{
  const CaveGrid *tiles = self->floor->tiles;
  Spot spot = { cave_template_pick_turn (template, &self->random), .cost = G_MAXDOUBLE };
  CaveArea area, whole;
  CaveSocket socket;
  CaveCell ground, back, shift;

  spot.socket = cave_random_below (&self->random, sockets->count);
  ground.x = cave_random_below (&self->random, tiles->width);
  ground.y = cave_random_below (&self->random, tiles->height);
  socket = cave_transform_socket (spot.transform, sockets->at[spot.socket]);
  back = cave_side_step (cave_side_opposite (socket.side));
  shift = cave_cell_sub (ground, cave_area_corner (socket.area));
  area = cave_transform_area (spot.transform, cave_grid_area (template->floor.tiles));

  while (has_any (self, cave_area_moved (area, shift), ~CAVE_TILES (WALL)) ||
         meets_a_template (self, cave_area_moved (area, shift)))
    shift = cave_cell_add (shift, back);

  area = cave_area_moved (area, shift);
  whole = cave_area_union (area, cave_grid_area (tiles));
  socket.area = cave_area_moved (socket.area, shift);
  spot.transform.origin = cave_cell_add (spot.transform.origin, shift);
  spot.tunnel = measure_tunnel (self, socket, MAX (tiles->width, tiles->height));
  if (spot.tunnel < 0 || MAX (whole.width, whole.height) > CAVE_LONGEST_SIDE)
    return spot;

  spot.cost =
    spot.tunnel + COST_OF_GROWTH * (whole.width - tiles->width + whole.height - tiles->height);
  if (cave_template_brings (template, CAVE_TRAIT_WAY_OUT))
    spot.cost -= COST_OF_NEARNESS *
                 cave_cell_distance (cave_area_corner (socket.area),
                                     cave_floor_find (self->floor, CAVE_OBJECT_SPAWN)->cell);

  return spot;
}

static Spot
choose_spot (Stamper *self, const CaveTemplate *template, const CaveSockets *sockets)
{
  Spot best = { .cost = G_MAXDOUBLE };

  for (int found = 0, looks = 0; found < LOOKS && looks < MOST_LOOKS; looks++)
    {
      Spot spot = look_for_spot (self, template, sockets);

      found += spot.cost < G_MAXDOUBLE;
      best = spot.cost < best.cost ? spot : best;
    }

  return best;
}

static void
grow_to_hold (Stamper *self, CaveArea area, Spot *spot)
{
  CaveArea whole = cave_area_union (area, cave_grid_area (self->floor->tiles));
  CaveCell shift = { -whole.x, -whole.y };
  g_autoptr (CaveGrid) old = self->floor->tiles;

  self->floor->tiles = cave_grid_cut (old, whole);
  for (guint i = 0; i < cave_floor_count_parts (self->floor); i++)
    cave_transform_part (cave_transform_from_corner (shift), cave_floor_part (self->floor, i));

  spot->transform.origin = cave_cell_add (spot->transform.origin, shift);
  self->corner = cave_cell_add (self->corner, shift);
  g_array_append_val (self->taken, area);
  for (guint i = 0; i < self->taken->len; i++)
    g_array_index (self->taken, CaveArea, i) =
      cave_area_moved (g_array_index (self->taken, CaveArea, i), shift);
}

static CaveSocketSet
dig_tunnels (const Stamper *self, const Spot *spot, const CaveSockets *sockets)
{
  CaveSocketSet open = 0;

  for (int i = 0; i < sockets->count; i++)
    {
      CaveSocket socket = cave_transform_socket (spot->transform, sockets->at[i]);
      int length = i == spot->socket ? spot->tunnel : measure_tunnel (self, socket, SHORT_TUNNEL);
      CaveArea inside = cave_area_grown (cave_grid_area (self->floor->tiles), -1);

      if (length < 0)
        continue;

      /* Up to and with the row that has ground, so that every tile of the socket leads there. */
      open |= 1U << i;
      CAVE_FOREACH_CELL (cell, cave_area_overlap (cave_socket_lane (socket, length + 1), inside))
        if (cave_grid_get (self->floor->tiles, cell) == CAVE_TILE_WALL)
          cave_grid_set (self->floor->tiles, cell, CAVE_TILE_OPEN);
    }

  return open;
}

static void
stamp (Stamper *self, const CaveCommission *commission, const CaveTemplate *template)
{
  CaveSockets sockets = cave_template_find_sockets (template);
  Spot spot = choose_spot (self, template, &sockets);
  g_autoptr (CaveFloor) cast = NULL;

  if (spot.cost == G_MAXDOUBLE ||
      !cave_bulk_fits_a_floor (cave_bulk_add (cave_floor_measure_bulk (self->floor),
                                              cave_floor_measure_bulk (&template->floor))))
    return;

  grow_to_hold (self, cave_transform_area (spot.transform, cave_grid_area (template->floor.tiles)),
                &spot);
  cast = cave_template_cast_at_random (template, dig_tunnels (self, &spot, &sockets), commission,
                                       &self->random);
  cave_cast_remove_plain_doors (cast);
  if (cave_floor_has (cast, CAVE_TRAIT_UNIQUE))
    cave_floor_remove_all (self->floor, CAVE_TRAIT_UNIQUE);
  if (cave_template_brings (template, CAVE_TRAIT_WAY_OUT))
    cave_floor_remove_all (self->floor, CAVE_TRAIT_WAY_OUT);

  cave_floor_lay (self->floor, cast, spot.transform);
}

CaveCell
cave_add_set_pieces (const CaveCommission *commission, CaveFloor *floor)
{
  g_autoptr (GArray) taken = g_array_new (FALSE, FALSE, sizeof (CaveArea));
  Stamper self = { floor, taken, cave_random_new (commission->seed, STREAM) };
  g_autoptr (GPtrArray) templates = cave_stamps_draw (commission, &self.random);

  for (guint i = 0; i < templates->len; i++)
    stamp (&self, commission, templates->pdata[i]);

  return self.corner;
}
