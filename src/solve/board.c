#include "solve/board.h"

/* The tiles of all the things on a board. */
#define MOST_COVERED 8000000
/* How far from lava a dash is tried. */
#define SHORE_WIDTH 3

/* In the order in which they act on a tile. */
typedef enum
{
  THING_NONE,
  THING_COAT,
  THING_START, /* A player may appear there, so no coat lies over it. */
  THING_OBSTACLE,
  THING_ROOM,
  THING_SENSOR,
  THING_TOUCHED,
  THING_TELEPORTER,
  THING_EXIT,
  THING_CHECKPOINT,
} ThingType;

typedef struct
{
  ThingType type;
  const CaveObject *object;
  int index; /* Of its node, its task or its object; for a start, its bare tile. */
} Thing;

/* The first sorts are the bare tiles. Each of the others is one of those before it, and a thing. */
struct _CaveTileSort
{
  int below;
  Thing thing;
  gboolean may_be_deadly;
  int last_above; /* The newest that was made from it. */
  guint look;     /* In which `ground` was worked out. */
  CaveGround ground;
};

static CaveTileSort *
sort_at (const CaveBoard *self, int index)
{
  return &g_array_index (self->sorts, CaveTileSort, index);
}

static int
index_of (const CaveBoard *self, CaveCell cell)
{
  return cell.y * self->width + cell.x;
}

/* One who flies goes over lava. */
static CaveTile
simplify (const CaveFloor *floor, CaveTile tile)
{
  if (cave_floor_solids (floor) >> tile & 1)
    return CAVE_TILE_WALL;

  return !cave_floor_is_side_on (floor) && (tile == CAVE_TILE_LAVA || tile == CAVE_TILE_ICE)
           ? tile
           : CAVE_TILE_OPEN;
}

static void
put_on_tile (CaveBoard *self, Thing thing, CaveCell cell, int first_new)
{
  int *sort = &self->sort_of[index_of (self, cell)];

  if (sort_at (self, *sort)->last_above < first_new)
    {
      CaveTileSort above = { *sort, thing, sort_at (self, *sort)->may_be_deadly };

      above.may_be_deadly |=
        thing.type == THING_COAT && cave_coat_tile (thing.object) == CAVE_TILE_LAVA;
      sort_at (self, *sort)->last_above = (int) self->sorts->len;
      g_array_append_val (self->sorts, above);
    }

  *sort = sort_at (self, *sort)->last_above;
}

typedef struct
{
  CaveBoard *board;
  const CaveWorld *world;
  gint64 covered;
} Laying;

static gboolean
goes_on (const Laying *self, Thing thing, CaveCell cell)
{
  if (thing.type == THING_COAT)
    return TRUE;

  return self->board->sort_of[index_of (self->board, cell)] != CAVE_TILE_WALL &&
         (thing.type != THING_ROOM || cave_tasks_room_at (self->board->tasks, cell) == thing.index);
}

static void
put (Laying *self, Thing thing, CaveArea area)
{
  int first_new = (int) self->board->sorts->len;

  area = cave_area_overlap (area, cave_grid_area (self->world->floor->tiles));
  self->covered += cave_area_is_empty (area) ? 0 : area.width * area.height;
  if (self->covered > MOST_COVERED)
    return;

  CAVE_FOREACH_CELL (cell, area)
    if (goes_on (self, thing, cell))
      put_on_tile (self->board, thing, cell, first_new);
}

static void
put_node (Laying *self, int index)
{
  const CaveTasks *tasks = self->board->tasks;
  const CaveCircuitNode *node = &tasks->circuit->nodes[index];
  const CaveObject *object = node->object;
  const CaveTask *task =
    tasks->task_of[index] >= 0 ? cave_tasks_get (tasks, tasks->task_of[index]) : NULL;

  if (object == NULL)
    put (self, (Thing){ THING_ROOM, NULL, index },
         self->world->zones.at[node->part - (int) self->world->floor->objects->len].area);
  else if (cave_object_deed (object) == CAVE_DEED_STAND)
    {
      put (self, (Thing){ THING_SENSOR, object, index }, cave_object_area (object));
      g_array_append_val (self->board->sensors, index);
    }
  else if (task != NULL && !task->is_doubtful &&
           (task->deed == CAVE_DEED_TOUCH || task->deed == CAVE_DEED_BREAK))
    put (self, (Thing){ THING_TOUCHED, object, tasks->task_of[index] }, task->area);
  else if (cave_object_deed (object) == CAVE_DEED_TRAVEL)
    put (self, (Thing){ THING_TELEPORTER, object, index }, cave_object_area (object));
  else if (cave_object_is (object, CAVE_TRAIT_WAY_OUT))
    put (self, (Thing){ THING_EXIT, object, index }, cave_object_area (object));
}

static void
put_start (Laying *self, const CaveObject *start)
{
  CaveTile bare =
    simplify (self->world->floor, cave_grid_get (cave_world_bare_tiles (self->world), start->cell));

  if (cave_grid_contains (self->world->floor->tiles, start->cell) &&
      self->board->sort_of[index_of (self->board, start->cell)] != (int) bare)
    put (self, (Thing){ THING_START, start, (int) bare }, cave_object_area (start));
}

static void
put_things (CaveBoard *board)
{
  const CaveWorld *world = board->tasks->world;
  const CaveCircuit *circuit = board->tasks->circuit;
  Laying self = { board, world };

  for (int i = 0; i < world->retiling.coats.count; i++)
    {
      const CaveObject *coat = world->retiling.coats.at[i]->object;
      int node = cave_circuit_find (circuit, coat);

      if (node >= 0)
        put (&self, (Thing){ THING_COAT, coat, node }, cave_object_area (coat));
    }

  put_start (&self, cave_floor_find (world->floor, CAVE_OBJECT_SPAWN));
  for (int i = 0; i < world->checkpoints.count; i++)
    put_start (&self, world->floor->objects->pdata[world->checkpoints.at[i] - 1]);

  for (const CaveProp *prop = world->props.at; prop < world->props.at + world->props.count; prop++)
    if (cave_object_is (prop->object, CAVE_TRAIT_BLOCKS))
      put (&self,
           (Thing){ THING_OBSTACLE, prop->object, cave_circuit_find (circuit, prop->object) },
           cave_object_area (prop->object));

  for (int i = 0; i < circuit->count; i++)
    put_node (&self, i);

  for (int i = 0; i < world->checkpoints.count; i++)
    {
      const CaveObject *checkpoint = world->floor->objects->pdata[world->checkpoints.at[i] - 1];

      put (&self, (Thing){ THING_CHECKPOINT, checkpoint, world->checkpoints.at[i] },
           cave_area_grown (cave_object_area (checkpoint), 1));
    }

  board->is_too_large = self.covered > MOST_COVERED;
}

static void
fill_region (CaveBoard *self, CaveCell start, GArray *queue)
{
  CaveArea all = { 0, 0, self->width, self->height };
  int sort = self->sort_of[index_of (self, start)];

  self->region_of[index_of (self, start)] = self->n_regions;
  g_array_append_val (g_array_set_size (queue, 0), start);

  for (guint i = 0; i < queue->len; i++)
    for (CaveSide side = 0; side < CAVE_N_SIDES; side++)
      {
        CaveCell next = cave_cell_add (g_array_index (queue, CaveCell, i), cave_side_step (side));

        if (cave_area_contains (all, next) && self->region_of[index_of (self, next)] < 0 &&
            self->sort_of[index_of (self, next)] == sort)
          {
            self->region_of[index_of (self, next)] = self->n_regions;
            g_array_append_val (queue, next);
          }
      }

  self->n_regions++;
}

gboolean
cave_board_may_be_deadly (const CaveBoard *self, CaveCell cell)
{
  return cave_board_region (self, cell) >= 0 &&
         sort_at (self, self->sort_of[index_of (self, cell)])->may_be_deadly;
}

static gboolean
is_border (const CaveBoard *self, CaveCell cell)
{
  CAVE_FOREACH_CELL (next, cave_area_grown (cave_cell_area (cell), 1))
    if (cave_board_region (self, next) >= 0 &&
        cave_board_region (self, next) != cave_board_region (self, cell))
      return TRUE;

  return FALSE;
}

static void
mark_shore (CaveBoard *self, CaveCell lava)
{
  CaveArea near = cave_area_overlap (cave_area_grown (cave_cell_area (lava), SHORE_WIDTH - 1),
                                     (CaveArea){ 0, 0, self->width, self->height });

  CAVE_FOREACH_CELL (cell, near)
    self->is_shore[index_of (self, cell)] = TRUE;
}

static void
find_regions (CaveBoard *self)
{
  CaveArea all = { 0, 0, self->width, self->height };
  g_autoptr (GArray) cells = g_array_new (FALSE, FALSE, sizeof (CaveCell));

  CAVE_FOREACH_CELL (cell, all)
    if (self->region_of[index_of (self, cell)] < 0 &&
        self->sort_of[index_of (self, cell)] != CAVE_TILE_WALL)
      fill_region (self, cell, cells);

  CAVE_FOREACH_CELL (cell, all)
    if (cave_board_may_be_deadly (self, cell) && is_border (self, cell))
      mark_shore (self, cell);

  self->first_border = g_new0 (int, (gsize) self->n_regions + 1);
  g_array_set_size (cells, 0);
  CAVE_FOREACH_CELL (cell, all)
    if (cave_board_region (self, cell) >= 0 &&
        (self->is_shore[index_of (self, cell)] || is_border (self, cell)))
      {
        self->first_border[cave_board_region (self, cell)]++;
        g_array_append_val (cells, cell);
      }

  for (int i = 0; i < self->n_regions; i++)
    self->first_border[i + 1] += self->first_border[i];

  self->borders = g_new (CaveCell, cells->len);
  for (guint i = cells->len; i > 0; i--)
    {
      CaveCell cell = g_array_index (cells, CaveCell, i - 1);

      self->borders[--self->first_border[cave_board_region (self, cell)]] = cell;
    }
}

CaveBoard *
cave_board_new (const CaveTasks *tasks)
{
  const CaveWorld *world = tasks->world;
  const CaveGrid *tiles = cave_world_bare_tiles (world);
  gsize count = cave_grid_count (tiles);
  CaveBoard *self = g_new (CaveBoard, 1);

  *self = (CaveBoard){ tasks,
                       tiles->width,
                       tiles->height,
                       g_new (int, count),
                       g_new (int, count),
                       g_new0 (guint8, count),
                       .sorts = g_array_new (FALSE, TRUE, sizeof (CaveTileSort)),
                       .sensors = g_array_new (FALSE, FALSE, sizeof (int)) };
  g_array_set_size (self->sorts, CAVE_N_TILES);
  for (CaveTile tile = 0; tile < CAVE_N_TILES; tile++)
    *sort_at (self, (int) tile) =
      (CaveTileSort){ .may_be_deadly = tile == CAVE_TILE_LAVA,
                      .ground = { tile, .touched = -1, .room = -1, .exit = -1 } };

  for (gsize i = 0; i < count; i++)
    {
      self->sort_of[i] = (int) simplify (world->floor, tiles->tiles[i]);
      self->region_of[i] = -1;
    }

  put_things (self);
  if (!self->is_too_large)
    find_regions (self);

  return self;
}

void
cave_board_free (CaveBoard *self)
{
  g_free (self->sort_of);
  g_free (self->region_of);
  g_free (self->is_shore);
  g_free (self->borders);
  g_free (self->first_border);
  g_array_unref (self->sorts);
  g_array_unref (self->sensors);
  g_free (self);
}

void
cave_board_look (CaveBoard *self, const CaveSituation *situation)
{
  self->situation = situation;
  self->look++;
  self->n_on = 0;

  for (guint i = 0; i < self->sensors->len; i++)
    {
      int node = g_array_index (self->sensors, int, i);
      gboolean is_on = situation->signals.at[node].is_on;

      /* One that has yet to feel the partner makes every tile a change. */
      self->n_on +=
        cave_situation_partner_is_on (situation, self->tasks->circuit->nodes[node].object)
          ? is_on != cave_situation_works (situation, node)
          : is_on;
    }
}

static void
add_coat (const CaveSituation *situation, Thing coat, CaveGround *ground)
{
  CaveCoat layer = cave_prop_class (coat.object)->coat;

  ground->is_patched |= layer == CAVE_COAT_PATCH;
  if (cave_coat_is_laid (layer, situation->signals.at[coat.index].is_on) &&
      (layer != CAVE_COAT_HOLE || !cave_ground_is_solid (ground)))
    ground->tile = simplify (situation->tasks->world->floor, cave_coat_tile (coat.object));
}

static void
add_obstacle (const CaveSituation *situation, Thing obstacle, CaveGround *ground)
{
  const CaveObject *object = obstacle.object;
  gboolean works = cave_situation_works (situation, obstacle.index);
  gboolean is_on = obstacle.index >= 0 && situation->signals.at[obstacle.index].is_on;

  if (cave_object_deed (object) == CAVE_DEED_BREAK)
    ground->hides = ground->has_cover = ground->is_shut = works && !is_on;
  else if (cave_object_is_door (object))
    {
      ground->door = object;
      ground->hides = TRUE;
      ground->is_shut = !is_on || object->one_way >= 0;
      ground->tile = is_on || (works && !object->locked) ? ground->tile : CAVE_TILE_WALL;
    }
  else if (ground->tile != CAVE_TILE_WALL &&
           (cave_object_deed (object) == CAVE_DEED_SHOOT || !works))
    ground->tile = cave_prop_class (object)->shut_tile;
}

static gboolean
has_appeared (const CaveSituation *situation, const CaveObject *object)
{
  return cave_situation_works (situation, cave_circuit_find (situation->tasks->circuit, object));
}

static void
add_thing (const CaveSituation *situation, Thing thing, CaveGround *ground)
{
  switch (thing.type)
    {
    case THING_COAT:
      add_coat (situation, thing, ground);
      break;
    case THING_START:
      if (has_appeared (situation, thing.object))
        ground->tile = (CaveTile) thing.index;
      break;
    case THING_OBSTACLE:
      add_obstacle (situation, thing, ground);
      break;
    case THING_ROOM:
      ground->room = thing.index;
      break;
    case THING_SENSOR:
      if (cave_situation_partner_is_on (situation, thing.object))
        break;

      ground->n_sensors += cave_situation_works (situation, thing.index);
      ground->n_on +=
        cave_situation_works (situation, thing.index) && situation->signals.at[thing.index].is_on;
      break;
    case THING_TOUCHED:
      ground->touched =
        cave_situation_allows (situation, thing.index) ? thing.index : ground->touched;
      break;
    case THING_TELEPORTER:
      if (ground->teleporter == NULL && cave_situation_works (situation, thing.index))
        ground->teleporter = thing.object;
      break;
    case THING_EXIT:
      ground->exit =
        cave_situation_opens_exit (situation, thing.index) ? thing.index : ground->exit;
      break;
    default:
      ground->checkpoint =
        has_appeared (situation, thing.object) ? thing.index : ground->checkpoint;
    }
}

static const CaveGround *
work_out (CaveBoard *self, int index)
{
  CaveTileSort *sort = sort_at (self, index);

  if (index >= CAVE_N_TILES && sort->look != self->look)
    {
      sort->look = self->look;
      sort->ground = *work_out (self, sort->below);
      add_thing (self->situation, sort->thing, &sort->ground);
    }

  return &sort->ground;
}

const CaveGround *
cave_board_ground (CaveBoard *self, CaveCell cell)
{
  return work_out (self, cave_board_region (self, cell) >= 0 ? self->sort_of[index_of (self, cell)]
                                                             : CAVE_TILE_WALL);
}
