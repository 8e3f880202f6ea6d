/* Something that stands on a floor. Its class says what fields it has and what sort of thing it is;
 * sim/props says what it does. */
#pragma once

#include "dungeon/definitions/catalogue.h"
#include "dungeon/definitions/elite.h"
#include "dungeon/objects/door-sign.h"
#include "dungeon/objects/types.h"
#include "dungeon/tiles/route.h"

#define CAVE_MOST_WAVES 20
#define CAVE_MOST_CHOICES 5
#define CAVE_USUAL_REROLL_PRICE 10
#define CAVE_MOST_WIRES 64 /* To one object. */
#define CAVE_MOST_PAGES 32

typedef enum
{
  CAVE_TRAIT_START = 1 << 0,     /* A player appears there. */
  CAVE_TRAIT_WAY_OUT = 1 << 1,   /* Reaching it ends the floor. */
  CAVE_TRAIT_UNIQUE = 1 << 2,    /* A floor uses only the first. */
  CAVE_TRAIT_ESSENTIAL = 1 << 3, /* No tool replaces it in passing. */
  CAVE_TRAIT_BODY = 1 << 4,      /* In play it leaves its tile. */
  CAVE_TRAIT_BLOCKS = 1 << 5,    /* Its tile is solid until it is opened or broken. */
  CAVE_TRAIT_LOCKABLE = 1 << 6,  /* It has `locked`. */
  CAVE_TRAIT_FACES = 1 << 7,     /* It has `facing`. */
  CAVE_TRAIT_ROUTE = 1 << 8,     /* It has `route`. */
  CAVE_TRAIT_AREA = 1 << 9, /* It has `width` and `height`, from its own tile at the top left. */
  CAVE_TRAIT_OVERLAY = 1 << 10,    /* It goes on any tile, under whatever else is there. */
  CAVE_TRAIT_DECORATION = 1 << 11, /* It changes only how the floor looks. */
  CAVE_TRAIT_HAZARD = 1 << 12,     /* To stand on its tile may hurt. */
  CAVE_TRAIT_SOURCE = 1 << 13,     /* Its signal is a state of its own, and not whether it works. */
  CAVE_TRAIT_SWITCHED =
    1 << 14, /* It works while it has power. Others are absent until they first do. */
  CAVE_TRAIT_PUZZLE = 1 << 15,  /* It is part of a puzzle, wired or not. */
  CAVE_TRAIT_UNSEEN = 1 << 16,  /* Only the editor shows it. */
  CAVE_TRAIT_RETILES = 1 << 17, /* It changes the tiles of its area. */
  CAVE_TRAIT_DEADLY = 1 << 18,  /* Bodies meet its area as they do lava. */
  CAVE_TRAIT_HIDES = 1 << 19,   /* Its area is rock until it is on, and then has no wall. */
  CAVE_TRAIT_TOP_DOWN_ONLY = 1 << 20,
  CAVE_TRAIT_SIDE_ONLY = 1 << 21,
  CAVE_TRAIT_STRIP = 1 << 22, /* With an area: it is one tile high, and has no `height`. */
  CAVE_TRAIT_TOY = 1 << 23,   /* It carries, drops or throws a body. */
} CaveTraits;

/* The values of `needs` that have names. */
enum
{
  CAVE_NEEDS_ALL,
  CAVE_NEEDS_ANY,
};

/* Which kinds of a floor's mix may take an enemy's place, when its template is laid. */
typedef enum
{
  CAVE_SLOT_NONE,
  CAVE_SLOT_ANY,
  CAVE_SLOT_RANGED,
  CAVE_SLOT_MELEE,
} CaveSlotRole;

/* Something that a speaker says, if all of `when` are on; or with `invert`, if not. */
typedef struct
{
  CaveRecord record;
  char *text;
  GStrv when;
  gboolean invert;
} CavePage;

/* A member that its type does not have is zero. */
typedef struct
{
  CaveRecord record;
  CaveObjectType type;
  CaveCell cell;
  char *id;         /* May be NULL. */
  double chance;    /* That it is there, when its template is laid. */
  const char *kind; /* Of an enemy. */
  CaveRoute *route;
  int wave;
  CaveElite elite;
  const char *loot;  /* Of an enemy, a chest or cover. */
  const char *item;  /* Of a pickup; of a stand, which without one takes it from `stock`. */
  const char *stock; /* Of a stand or an offer. */
  int price;         /* −1 for the item's own. */
  gboolean locked;   /* Of a door or a chest. */
  int coins;
  CaveSide facing; /* Of a trap. */
  double every, delay;
  const char *weapon;  /* Of a rack or a stand. */
  char *text;          /* Of a sign. */
  gboolean names_keys; /* Its {jump} and the like stand for the keys that are bound. */
  int width, height;

  GStrv when; /* The ids that give it power; or NULL, for always. */
  double hold;
  int needs;
  gboolean invert, latch;

  /* A dungeon may have half a million objects. Read these only of a type that has them. */
  union
  {
    int colour;
    int tile;     /* Of a patch: a CaveTile. */
    int to_floor; /* Of an exit; 0 for the next. */
    char *to;     /* Of a teleporter; may be NULL. */
    double speed; /* Of a mover, a conveyor or a spring, in tiles a second. */
    struct
    {
      int one_way; /* Of a door: a CaveSide, or −1. */
      CaveDoorSign sign;
    };
    struct
    {
      int choices, reroll_price; /* Of an offer. With a price of 0 it has no bell. */
    };
    struct
    {
      double on_for;     /* Of a source: after which it goes off by itself; 0 for never. */
      gboolean once;     /* Of a lever. */
      CaveSlotRole slot; /* Of an enemy. */
    };
    struct
    {
      char *name; /* Of a speaker; may be NULL. */
      GPtrArray *pages;
      int portrait;
      int recolour; /* These two are also an ornament's. */
      const char *picture;
    };
    struct
    {
      int look;  /* Of an ornament: a CaveOrnamentLook. */
      int theme; /* That a theme's look is taken from; −1 for the floor's. */
    };
  };
} CaveObject;

typedef struct
{
  CaveSchema schema;
  CaveTraits traits;
  const char *title, *locked_title; /* Untranslated. */
  /* The field that names a definition, if each such definition is a thing of its own to a designer,
   * as each kind of enemy is. */
  const CaveField *named_by;
} CaveObjectClass;

/* The family of every class's schema. */
extern const CaveSchema cave_object_schema;
extern const CaveSchema cave_page_schema;
extern const CaveObjectClass *const cave_object_classes[CAVE_N_OBJECT_TYPES];

/* The choices of every field that holds a CaveSide. A transform turns the fields that have them. */
extern const char *const cave_side_names[];

CaveObject *cave_object_new (CaveObjectType type, CaveCell cell);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (CaveObject, cave_record_free)

/* As files spell it. */
const char *cave_object_type_name (CaveObjectType type);
/* What to call it on screen, translated. */
const char *cave_object_title (const CaveObject *self, const CaveCatalogue *catalogue);

/* The value of its class's `named_by`. Without such a field it is NULL, and cannot be set. */
const char *cave_object_get_name (const CaveObject *self);
void cave_object_set_name (CaveObject *self, const char *name);

/* Whether it has any of these traits. */
static inline gboolean
cave_object_type_is (CaveObjectType type, CaveTraits traits)
{
  return (cave_object_classes[type]->traits & traits) != 0;
}

static inline gboolean
cave_object_is (const CaveObject *self, CaveTraits traits)
{
  return cave_object_type_is (self->type, traits);
}

/* The only side towards which it can be passed; or −1. */
static inline int
cave_object_one_way (const CaveObject *self)
{
  return self->type == CAVE_OBJECT_DOOR ? self->one_way : -1;
}

/* The seconds after which its signal goes off by itself; 0 for never. */
double cave_object_on_for (const CaveObject *self);

/* Whether it has to wait for power. The delay of a trap without wires only shifts its clock. */
static inline gboolean
cave_object_is_wired (const CaveObject *self)
{
  return self->when != NULL ||
         (self->delay > 0 && (self->every == 0 || cave_object_is (self, CAVE_TRAIT_SOURCE)));
}

/* The weapon or the item that the floor puts on it, or NULL. */
static inline const char *
cave_object_wares (const CaveObject *self)
{
  return self->weapon != NULL ? self->weapon : self->item;
}

static inline CaveArea
cave_object_area (const CaveObject *self)
{
  return cave_object_is (self, CAVE_TRAIT_AREA)
           ? (CaveArea){ self->cell.x, self->cell.y, self->width, MAX (self->height, 1) }
           : cave_cell_area (self->cell);
}

static inline void
cave_object_set_area (CaveObject *self, CaveArea area)
{
  gboolean has_area = cave_object_is (self, CAVE_TRAIT_AREA);

  self->cell = cave_area_corner (area);
  self->width = has_area ? area.width : 0;
  self->height = has_area && !cave_object_is (self, CAVE_TRAIT_STRIP) ? area.height : 0;
}
