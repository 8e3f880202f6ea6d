#include "render/terrain/decals.h"

#include "base/hash.h"
#include "render/art/looks.h"
#include "render/art/ornament-art.h"
#include "render/terrain/contour.h"
#include "sim/signals.h"

#define NOISE_DECAL 41
/* They may be heaped without limit, so a chunk shows only the last so many that reach it. */
#define MOST_IN_A_CHUNK 64

/* In tiles. */
#define REACH 2 /* Of a picture, beyond its ornament's area. */
#define CIRCLE_SIDE 3
#define LARGEST_CIRCLE 7

/* The frames of each picture. */
enum
{
  CARPET_FIELD,
  CARPET_HEMS, /* One for each CaveSide. */
  CARPET_FROM_THE_SIDE = CARPET_HEMS + CAVE_N_SIDES,
};

enum
{
  RAILS_ACROSS,
  RAILS_DOWN,
  RAILS_FROM_THE_SIDE,
};

typedef struct
{
  CaveOrnamentLook look;
  CaveArea area;
  const char *folder;
  CaveSkin skin;
} Decal;

typedef struct
{
  cairo_t *cr;
  CaveSprites *sprites;
  gboolean is_side_on;
  int tile;
} Painter;

static void
add_decal (GArray *decals, const CaveObject *ornament, CaveSprite sprite)
{
  Decal decal = { ornament->look, cave_object_area (ornament), sprite.folder, sprite.skin };

  g_array_append_val (decals, decal);
}

GArray *
cave_list_decals (const CaveFloor *floor, const CaveCatalogue *catalogue, const CaveWorld *world)
{
  GArray *decals = g_array_new (FALSE, FALSE, sizeof (Decal));

  for (guint i = 0; i < floor->objects->len; i++)
    {
      const CaveObject *object = floor->objects->pdata[i];

      if (object->type == CAVE_OBJECT_ORNAMENT &&
          cave_ornament_art (object)->posture == CAVE_ORNAMENT_LIES &&
          (world == NULL || cave_object_is_present (world, object)))
        add_decal (decals, object, cave_ornament_sprite (object, floor, catalogue));
    }

  return decals;
}

gboolean
cave_decals_equal (const GArray *a, const GArray *b)
{
  for (guint i = 0; i < MIN (a->len, b->len); i++)
    {
      const Decal *one = &g_array_index (a, Decal, i), *other = &g_array_index (b, Decal, i);

      if (one->look != other->look || !cave_area_equal (one->area, other->area) ||
          one->folder != other->folder || !cave_skin_equal (one->skin, other->skin))
        return FALSE;
    }

  return a->len == b->len;
}

/* Fills `near` from the top one down, and returns how many there are. */
static int
find_near (const GArray *decals, CaveArea area, const Decal *near[MOST_IN_A_CHUNK])
{
  CaveArea reached = cave_area_grown (area, REACH);
  int count = 0;

  for (guint i = decals->len; i > 0 && count < MOST_IN_A_CHUNK; i--)
    if (cave_areas_meet (g_array_index (decals, Decal, i - 1).area, reached))
      near[count++] = &g_array_index (decals, Decal, i - 1);

  return count;
}

gboolean
cave_decals_are_heaped (const GArray *decals, CaveArea area)
{
  const Decal *near[MOST_IN_A_CHUNK];

  return find_near (decals, area, near) == MOST_IN_A_CHUNK;
}

guint64
cave_decals_hash (const GArray *decals, guint64 hash, CaveArea area)
{
  const Decal *near[MOST_IN_A_CHUNK];

  for (int i = find_near (decals, area, near); i > 0; i--)
    {
      const Decal *decal = near[i - 1];

      hash =
        cave_hash_add_bytes (cave_hash_add (hash, decal->look), &decal->area, sizeof (CaveArea));
      hash = cave_skin_hash (cave_hash_add_text (hash, decal->folder), decal->skin);
    }

  return hash;
}

static void
put (const Painter *self, const Decal *decal, CaveSprite sprite, CaveVec point)
{
  sprite.folder = decal->folder;
  sprite.skin = decal->skin;
  sprite.is_budgeted = cave_skin_is_worn (decal->skin);
  sprite.name = cave_ornament_looks[decal->look];
  cave_sprites_draw (self->sprites, self->cr, &sprite, cave_vec_scale (point, self->tile), 1);
}

static int
pick_frame (const Painter *self, const Decal *decal, CaveCell cell)
{
  if (decal->look == CAVE_ORNAMENT_CARPET)
    return self->is_side_on ? CARPET_FROM_THE_SIDE : CARPET_FIELD;

  if (decal->look == CAVE_ORNAMENT_LITTER)
    return (int) (cave_noise (cell, NOISE_DECAL) >> 16 & 7);

  if (decal->look != CAVE_ORNAMENT_RAILS)
    return (int) (cave_noise (cell, NOISE_DECAL) >> 16 & 3) +
           (self->is_side_on ? CAVE_FRAMES_IN_ROW : 0);

  if (self->is_side_on)
    return RAILS_FROM_THE_SIDE;

  return decal->area.height > decal->area.width ? RAILS_DOWN : RAILS_ACROSS;
}

static void
paint_hems (const Painter *self, const Decal *carpet, CaveArea shown)
{
  for (CaveSide side = 0; side < CAVE_N_SIDES; side++)
    CAVE_FOREACH_CELL (cell, shown)
      if (!cave_area_contains (carpet->area, cave_cell_add (cell, cave_side_step (side))))
        put (self, carpet, (CaveSprite){ .frame = CARPET_HEMS + (int) side },
             cave_cell_centre (cell));
}

static void
paint_repeated (const Painter *self, const Decal *decal, CaveArea area)
{
  CaveArea covered = decal->area, shown;

  /* From the side, only its last row has ground under it. */
  if (self->is_side_on)
    covered = (CaveArea){ covered.x, covered.y + covered.height - 1, covered.width, 1 };

  shown = cave_area_overlap (covered, cave_area_grown (area, 1));
  CAVE_FOREACH_CELL (cell, shown)
    put (self, decal, (CaveSprite){ .frame = pick_frame (self, decal, cell) },
         cave_cell_centre (cell));

  if (decal->look == CAVE_ORNAMENT_CARPET && !self->is_side_on)
    paint_hems (self, decal, shown);
}

/* It grows to fit its area. */
static void
paint_circle (const Painter *self, const Decal *circle)
{
  int side = CLAMP (MIN (circle->area.width, circle->area.height), CIRCLE_SIDE, LARGEST_CIRCLE);

  put (self, circle, (CaveSprite){ .grow = 16 * (side - CIRCLE_SIDE) / CIRCLE_SIDE },
       cave_area_centre (circle->area));
}

void
cave_decals_paint (const GArray *decals, cairo_t *cr, CaveSprites *sprites, CaveView view,
                   CaveArea area, int tile)
{
  Painter self = { cr, sprites, view == CAVE_VIEW_SIDE, tile };
  const Decal *near[MOST_IN_A_CHUNK];

  for (int i = find_near (decals, area, near); i > 0; i--)
    if (near[i - 1]->look == CAVE_ORNAMENT_RUNE_CIRCLE)
      paint_circle (&self, near[i - 1]);
    else
      paint_repeated (&self, near[i - 1], area);
}
