#include "analyze/junctions.h"

#include "base/abandon.h"
#include "dungeon/floor-graph.h"

typedef struct
{
  CaveCoinRange purse;
  CaveBaggage baggage;
} Load;

typedef struct
{
  CaveHaul haul;   /* All that it has. */
  CaveWallet cost; /* All that it could take. */
  Load departure;  /* Once it has been passed. */
} Junction;

struct _CaveJunctions
{
  const CaveCatalogue *catalogue;
  CaveFloorGraph *graph; /* NULL if each floor leads to the next. */
  int count;
  Junction *floors; /* By their numbers; 0 is the start. */
};

CaveJunctions *
cave_junctions_new (const CaveDungeon *dungeon, const CaveCatalogue *catalogue)
{
  CaveJunctions *self = g_new0 (CaveJunctions, 1);

  if (!cave_dungeon_has_jumps (dungeon))
    return self;

  self->catalogue = catalogue;
  self->graph = cave_floor_graph_new (dungeon);
  self->count = cave_floor_graph_count (self->graph);
  self->floors = g_new0 (Junction, self->count + 1);
  for (int number = 1; number <= self->count && !cave_is_abandoned (); number++)
    {
      const CaveFloor *floor = cave_dungeon_floor (dungeon, number);
      int depth = cave_dungeon_depth (dungeon, number);
      g_autoptr (CaveYields) yields = cave_yields_new (catalogue, depth);

      self->floors[number].haul = cave_yield_of_floor (yields, floor);
      self->floors[number].cost = cave_wallet_for_floor (floor, yields, depth);
    }

  return self;
}

void
cave_junctions_free (CaveJunctions *self)
{
  g_clear_pointer (&self->graph, cave_floor_graph_free);
  g_free (self->floors);
  g_free (self);
}

static gboolean
leads (const CaveJunctions *self, int from, int to)
{
  return from == 0 ? to == 1 : cave_floor_graph_leads (self->graph, from, to);
}

static gboolean
forks (const CaveJunctions *self, int number)
{
  int ways = 0;

  for (int to = CAVE_THE_ENDING; to <= self->count; to++)
    ways += leads (self, number, to);

  return ways > 1;
}

/* What is left was worked out for the best exit, and the others may be behind any of the locks. */
static void
allow_for_fork (Load *load, CaveWallet cost)
{
  CaveWallet *sure = &load->baggage.wallets[CAVE_OUTLOOK_SURE];

  *sure = (CaveWallet){ MAX (sure->keys - cost.keys, 0), MAX (sure->coins - cost.coins, 0) };
}

/* The player may have come by either way: only the lesser is sure, and the greater is hoped for. */
static void
merge (Load *self, const Load *other)
{
  CaveWallet *sure = &self->baggage.wallets[CAVE_OUTLOOK_SURE];
  CaveWallet *hoped = &self->baggage.wallets[CAVE_OUTLOOK_HOPEFUL];
  CaveWallet other_sure = other->baggage.wallets[CAVE_OUTLOOK_SURE];
  CaveWallet other_hoped = other->baggage.wallets[CAVE_OUTLOOK_HOPEFUL];

  *sure = (CaveWallet){ MIN (sure->keys, other_sure.keys), MIN (sure->coins, other_sure.coins) };
  *hoped =
    (CaveWallet){ MAX (hoped->keys, other_hoped.keys), MAX (hoped->coins, other_hoped.coins) };
  cave_haul_add (&self->baggage.offered, other->baggage.offered, 1);
  if (other->purse.most > self->purse.most)
    self->purse = other->purse;
}

/* The player may come from a floor that has yet to be checked, and so with anything from the floors
 * that lead here. One in a circle gives its all each time round. */
static void
hope_for_later_floors (const CaveJunctions *self, int number, Load *load)
{
  CaveWallet sure = load->baggage.wallets[CAVE_OUTLOOK_SURE];
  CaveHaul all = { 0 };

  for (int from = 1; from <= self->count; from++)
    if (cave_floor_graph_connects (self->graph, from, number))
      cave_haul_add (&all, self->floors[from].haul,
                     cave_floor_graph_connects (self->graph, from, from) ? CAVE_PLENTY : 1);

  cave_baggage_add (&load->baggage, self->catalogue, all);
  load->baggage.wallets[CAVE_OUTLOOK_SURE] = sure;
  load->purse.most = MIN (load->purse.most + all.keys, CAVE_PLENTY);
  load->purse = (CaveCoinRange){ load->purse.most, load->purse.most };
}

/* A floor that nothing leads to is judged as if the one before did. */
static Load
find_arrival (const CaveJunctions *self, int number)
{
  Load load = self->floors[number - 1].departure;
  gboolean has_earlier = FALSE, has_later = FALSE;

  for (int from = 0; from <= self->count; from++)
    {
      if (!leads (self, from, number) ||
          (from > 1 && !cave_floor_graph_connects (self->graph, 1, from)))
        continue;

      if (from >= number)
        has_later = TRUE;
      else if (has_earlier)
        merge (&load, &self->floors[from].departure);
      else
        load = self->floors[from].departure;

      has_earlier |= from < number;
    }

  if (has_later && !has_earlier)
    {
      load = self->floors[0].departure;
      load.baggage.wallets[CAVE_OUTLOOK_SURE] = (CaveWallet){ 0 };
    }

  if (has_later)
    hope_for_later_floors (self, number, &load);

  return load;
}

void
cave_junctions_pass (CaveJunctions *self, int number, CaveCoinRange *purse, CaveBaggage *baggage)
{
  Load load = { *purse, *baggage };

  if (number >= self->count)
    return;

  if (forks (self, number))
    allow_for_fork (&load, self->floors[number].cost);

  self->floors[number].departure = load;
  load = find_arrival (self, number + 1);
  *purse = load.purse;
  *baggage = load.baggage;
}
