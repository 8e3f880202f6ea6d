/* One floor of a dungeon: painted tiles and objects, or a generator that makes them. */
#pragma once

#include "dungeon/generator.h"
#include "dungeon/objects/object.h"
#include "dungeon/tiles/room.h"
#include "dungeon/tiles/theme-names.h"

#define CAVE_MOST_OBJECTS 20000
/* The tiles in all the areas of a floor's objects that change tiles. */
#define CAVE_MOST_RETILED 65536

/* In tiles a second, each second. */
#define CAVE_LEAST_GRAVITY 10
#define CAVE_DEFAULT_GRAVITY 50
#define CAVE_MOST_GRAVITY 150

/* The open rows under a side-view floor's terrain. Whoever gets to the second has fallen out. */
#define CAVE_PIT_ROWS 3

typedef enum
{
  CAVE_VIEW_TOP_DOWN,
  CAVE_VIEW_SIDE,
} CaveView;

/* As files spell them, and untranslated. */
extern const char *const cave_view_names[], *const cave_view_labels[];

typedef struct
{
  CaveRecord record;
  double enemy_every, pickup_every; /* In seconds; 0 for never. */
  int pickup_limit;                 /* −1 for none. */
  const char *enemy_kind, *pickup_loot;
  double elites;             /* Their share of the enemies. */
  int group;                 /* The enemies that come at each turn. */
  double restless_after;     /* The seconds from which each turn brings more than the last; or 0. */
  const char *restless_kind; /* Of those; NULL for `enemy_kind`. */
  gboolean spares_rooms;     /* Nothing appears in a room, or during a battle. */
} CaveSpawning;

typedef struct
{
  CaveRecord record;
  CaveView view;
  double gravity;    /* It acts only in the side view. */
  char *title;       /* May be NULL. */
  int music;         /* See media/tracks.h. */
  const char *score; /* Played in its place; may be NULL. */
  CaveTheme theme;
  const char *own_theme; /* Shown in its place; may be NULL. */
  double darkness;       /* From 0 to 1. No rule reads it. */
  int depth;             /* 0 for the floor's number. */
  double difficulty;
  double exit_kills;
  gboolean reroll_on_load;
  CaveSpawning *spawning;   /* May be NULL. */
  CaveGenerator *generator; /* Exactly one of these two is set. */
  CaveGrid *tiles;
  GPtrArray *rooms, *objects;
  /* These two are the editor's, for rerolling a painted floor. */
  CaveGenerator *painted_from; /* May be NULL. */
  GPtrArray *locked_areas;     /* Of CavePatch. */
} CaveFloor;

extern const CaveSchema cave_spawning_schema;
extern const CaveSchema cave_floor_schema;

/* A walled room with a spawn and an exit, ready to play. */
CaveFloor *cave_floor_new_room (void);
/* The same from the side, with a pit to jump. */
CaveFloor *cave_floor_new_course (void);

/* A generated floor with something on it to fight and to find. */
CaveFloor *cave_floor_new_generated (CaveGeneratorType type);

/* One of those three, by the name of a generator or of a view. Anything else gives the room. */
CaveFloor *cave_floor_new_from (const char *blueprint);

/* Each returns an object that the floor owns; the last two, NULL if there is none. */
CaveObject *cave_floor_add (CaveFloor *self, CaveObjectType type, CaveCell cell);
CaveObject *cave_floor_find (const CaveFloor *self, CaveObjectType type);
CaveObject *cave_floor_object_at (const CaveFloor *self, CaveCell cell);

int cave_floor_count (const CaveFloor *self, CaveObjectType type);
/* Whether some object has any of these traits. */
gboolean cave_floor_has (const CaveFloor *self, CaveTraits traits);

/* The index of the first room that holds the tile, or −1. */
int cave_floor_room_at (const CaveFloor *self, CaveCell cell);
/* How many of its enemies must die before its exits open. */
int cave_floor_kills_to_open (const CaveFloor *self);

/* The built-in theme that it shows, or that its own is based on. */
CaveTheme cave_floor_base_theme (const CaveFloor *self, const CaveCatalogue *catalogue);

/* Whether the way through it may depend on signals, teleporters or one-way doors. */
gboolean cave_floor_is_puzzle (const CaveFloor *self);

/* Its tiles as bodies meet them: with lava for what is always deadly and, from the side, with ice
 * as wall and a pit underneath. */
CaveGrid *cave_floor_copy_terrain (const CaveFloor *self);
/* Its tiles once every cracked wall is broken. */
CaveGrid *cave_floor_copy_uncracked (const CaveFloor *self);

/* As much of an object's area as is on the floor. */
static inline CaveArea
cave_floor_area_of (const CaveFloor *self, const CaveObject *object)
{
  return cave_area_overlap (cave_object_area (object), cave_grid_area (self->tiles));
}

/* The sum of that for the objects that change tiles. Past CAVE_MOST_RETILED it cannot be played. */
gint64 cave_floor_count_retiled (const CaveFloor *self);

/* A floor may have this many moving platforms, springs and the like. */
#define CAVE_MOST_TOYS 1024
int cave_floor_count_toys (const CaveFloor *self);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (CaveFloor, cave_record_free)

static inline gboolean
cave_floor_is_side_on (const CaveFloor *self)
{
  return self->view == CAVE_VIEW_SIDE;
}

/* Whether it is laid out anew with each run's seed. */
static inline gboolean
cave_floor_varies (const CaveFloor *self)
{
  return self->generator != NULL && !self->generator->seed.fixed;
}

/* The tiles that no body enters. */
static inline CaveTileSet
cave_floor_solids (const CaveFloor *self)
{
  return CAVE_TILES_SOLID | (cave_floor_is_side_on (self) ? CAVE_TILES (ICE) : 0);
}

static inline gboolean
cave_floor_is_solid (const CaveFloor *self, CaveCell cell)
{
  return cave_grid_is (self->tiles, cell, cave_floor_solids (self));
}

/* Whether a body there has fallen out. */
static inline gboolean
cave_floor_is_below (const CaveFloor *self, CaveVec position)
{
  return position.y >= self->tiles->height + 1;
}

/* As much of it as is on the floor, which may be nothing. */
static inline CaveArea
cave_floor_locked_area (const CaveFloor *self, guint index)
{
  return cave_area_overlap (((const CavePatch *) self->locked_areas->pdata[index])->area,
                            cave_grid_area (self->tiles));
}

/* Whether the tile is one that nobody can be on. */
static inline gboolean
cave_floor_is_blocked (const CaveFloor *self, CaveCell cell)
{
  return cave_grid_is (self->tiles, cell, cave_floor_solids (self) | CAVE_TILES (LAVA));
}
