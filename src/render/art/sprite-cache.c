#include "render/art/sprite-cache.h"

#include "base/hash.h"
#include "render/pixels/blit.h"

/* In place of a frame. */
#define WHOLE_SHEET (-1)
#define SHORT_SHEET (-2)

/* With larger frames than this, each is rasterised on its own, and no sheet is kept. */
#define LARGEST_FRAME_IN_SHEET 640
/* Art that overflows the budget is mostly stand-ins whatever is spent on it, so it gets less. */
#define LEAN_BUDGET (CAVE_ART_BUDGET / 4)
#define LEAST_COST_OF_A_RASTER 16384
/* When the budget is full, what has not been drawn for so many pictures makes room. */
#define PICTURES_KEPT 300
#define PICTURES_BETWEEN_SWEEPS 60

typedef struct
{
  CaveSprite key;   /* With one of those two frames, it is a sheet; otherwise a raster. */
  gpointer job;     /* NULL if there was no room for it. */
  gsize cost;       /* To the budget. */
  guint kept_until; /* The number of a picture. */
} Entry;

typedef struct
{
  int tile;
  GHashTable *entries;
  gsize cost;
} Size;

struct _CaveSpriteCache
{
  CaveRasterQueue *queue;      /* May be NULL. */
  int n_expected;              /* The first sizes. */
  Size sizes[CAVE_SIZES_KEPT]; /* The one in use, then the others by when they last were. */
  gsize budget;
  guint picture;
  guint full_until; /* The picture in which it may next try to make room. */
};

static guint
hash_sprite (gconstpointer key)
{
  const CaveSprite *s = key;
  int pose = ((s->frame * CAVE_TURNS + s->turn) * 256 + s->grow) * 8 + s->flip_x * 4 +
             s->flip_y * 2 + s->flash;

  return (guint) cave_hash_scramble (GPOINTER_TO_SIZE (s->name) ^ s->skin.png ^ s->skin.dye ^
                                     (guint64) pose << 32);
}

static gboolean
sprites_equal (gconstpointer first, gconstpointer second)
{
  const CaveSprite *a = first, *b = second;

  return a->folder == b->folder && a->name == b->name && a->frame == b->frame &&
         a->turn == b->turn && a->grow == b->grow && a->flip_x == b->flip_x &&
         a->flip_y == b->flip_y && a->flash == b->flash && a->is_dull == b->is_dull &&
         a->outline == b->outline && a->is_budgeted == b->is_budgeted &&
         cave_skin_equal (a->skin, b->skin);
}

static void
free_entry (gpointer data)
{
  Entry *entry = data;

  g_clear_pointer (&entry->job, cave_raster_job_abandon);
  g_free (entry);
}

static Size
new_size (int tile)
{
  return (Size){ tile, g_hash_table_new_full (hash_sprite, sprites_equal, free_entry, NULL) };
}

static void
start_afresh (CaveSpriteCache *self)
{
  self->budget = CAVE_ART_BUDGET;
  self->full_until = 0;
}

CaveSpriteCache *
cave_sprite_cache_new (void)
{
  CaveSpriteCache *self = g_new0 (CaveSpriteCache, 1);

  for (int i = 0; i < CAVE_SIZES_KEPT; i++)
    self->sizes[i] = new_size (0);

  return self;
}

void
cave_sprite_cache_free (CaveSpriteCache *self)
{
  for (int i = 0; i < CAVE_SIZES_KEPT; i++)
    g_hash_table_unref (self->sizes[i].entries);

  g_free (self);
}

void
cave_sprite_cache_set_tile (CaveSpriteCache *self, int pixels)
{
  int index = 0;
  Size size;

  if (self->sizes[0].tile != pixels)
    start_afresh (self);

  while (index < CAVE_SIZES_KEPT - 1 && self->sizes[index].tile != pixels)
    index++;

  size = self->sizes[index];

  if (size.tile != pixels)
    {
      g_hash_table_unref (size.entries);
      size = new_size (pixels);
    }

  for (; index > 0; index--)
    self->sizes[index] = self->sizes[index - 1];

  self->sizes[0] = size;
}

void
cave_sprite_cache_expect (CaveSpriteCache *self, CaveRasterQueue *queue, const int *tiles,
                          int count)
{
  self->queue = queue;
  self->n_expected = 0;
  start_afresh (self);

  for (int i = 0; i < count; i++)
    {
      self->n_expected += i == 0 || tiles[i] != tiles[i - 1];
      cave_sprite_cache_set_tile (self, tiles[i]);
    }
}

typedef gboolean (*EntryTest) (const Entry *entry, guint picture);

static void
drop (Size *size, EntryTest test, guint picture)
{
  GHashTableIter iter;
  gpointer entry;

  g_hash_table_iter_init (&iter, size->entries);

  while (g_hash_table_iter_next (&iter, &entry, NULL))
    if (test (entry, picture))
      {
        size->cost -= ((Entry *) entry)->cost;
        g_hash_table_iter_remove (&iter);
      }
}

static gboolean
is_costly_to_keep (const Entry *entry, guint picture)
{
  const CaveSheet *sheet = entry->job;

  return entry->key.frame >= 0 || !cave_raster_job_is_made (entry->job) ||
         (entry->key.frame == WHOLE_SHEET && sheet->art->rows > 1);
}

static gboolean
is_stale (const Entry *entry, guint picture)
{
  return entry->key.is_budgeted && (entry->job == NULL || entry->kept_until < picture);
}

void
cave_sprite_cache_thin_out (CaveSpriteCache *self)
{
  for (int i = 0; i < CAVE_SIZES_KEPT; i++)
    drop (&self->sizes[i], is_costly_to_keep, 0);
}

gboolean
cave_sprite_cache_is_full (const CaveSpriteCache *self)
{
  return self->picture < self->full_until;
}

void
cave_sprite_cache_begin (CaveSpriteCache *self)
{
  self->picture++;
}

/* Takes the entry's job. NULL if it would cost more than is left of `budget`. */
static Entry *
add_entry (const CaveSpriteCache *self, Size *size, Entry entry, gsize budget)
{
  gsize total = entry.cost;
  Entry *added;

  for (int i = 0; i < CAVE_SIZES_KEPT; i++)
    total += self->sizes[i].cost;

  if (!entry.key.is_budgeted)
    entry.cost = 0;
  else if (total > budget)
    {
      cave_raster_job_unref (entry.job);
      return NULL;
    }

  added = g_memdup2 (&entry, sizeof entry);
  size->cost += added->cost;
  g_hash_table_add (size->entries, added);
  return added;
}

/* Where no sizes are expected, the picture is a still one, and a first frame is likely to be the
 * only one. */
static CaveSprite
key_of_sheet (const CaveSpriteCache *self, const CaveSprite *sprite)
{
  return (CaveSprite){ sprite->folder,
                       sprite->name,
                       sprite->frame == 0 && self->n_expected == 0 ? SHORT_SHEET : WHOLE_SHEET,
                       .grow = sprite->turn != 0 ? 16 + 2 * sprite->grow : sprite->grow,
                       .is_budgeted = sprite->is_budgeted,
                       .skin = sprite->skin };
}

/* Transfer full: the sheet that a sprite is cut from. If the whole is too large to keep, or there
 * is no room for it, it has only the one frame. */
static CaveSheet *
find_sheet (const CaveSpriteCache *self, Size *size, const CaveSprite *sprite)
{
  CaveSprite key = key_of_sheet (self, sprite);
  Entry *entry = g_hash_table_lookup (size->entries, &key);
  double tile = size->tile * (16 + key.grow) / 16.0;

  if (entry == NULL)
    {
      CaveSheet *sheet = cave_sheet_new (key.folder, key.name, key.skin, tile,
                                         key.frame == SHORT_SHEET ? 0 : CAVE_ALL_FRAMES);

      /* Sheets leave room for the rasters that are cut from them. */
      if (key.is_budgeted && sheet->side > LARGEST_FRAME_IN_SHEET)
        cave_raster_job_unref (sheet);
      else
        entry = add_entry (self, size, (Entry){ key, sheet, sheet->cost }, self->budget / 2);
    }

  if (entry == NULL)
    return cave_sheet_new (key.folder, key.name, key.skin, tile, sprite->frame);

  entry->kept_until = self->picture + PICTURES_KEPT;
  return cave_raster_job_ref (entry->job);
}

/* It shrinks once the raster has been cropped. */
static gsize
cost_of_raster (CaveRaster *raster)
{
  gsize bytes = cave_raster_job_is_made (raster)
                  ? cave_count_bytes (raster->surface)
                  : sizeof (guint32) * (gsize) raster->side * (gsize) raster->side;

  return MAX (bytes, LEAST_COST_OF_A_RASTER);
}

/* NULL if there is no room for it. */
static Entry *
add_raster (const CaveSpriteCache *self, Size *size, const CaveSprite *sprite)
{
  CaveSheet *sheet = find_sheet (self, size, sprite);
  CaveRaster *raster = cave_raster_new (sprite, sheet, size->tile);

  cave_raster_job_unref (sheet);
  return add_entry (self, size, (Entry){ *sprite, raster, cost_of_raster (raster) }, self->budget);
}

static void
order_sizes (CaveSpriteCache *self, const CaveSprite *sprite, int first)
{
  for (int i = first; i < self->n_expected; i++)
    if (!g_hash_table_contains (self->sizes[i].entries, sprite) &&
        !(sprite->is_budgeted && cave_sprite_cache_is_full (self)))
      {
        const Entry *entry = add_raster (self, &self->sizes[i], sprite);

        if (entry != NULL)
          cave_raster_queue_order (self->queue, entry->job);
      }
}

void
cave_sprite_cache_order (CaveSpriteCache *self, const CaveSprite *sprite)
{
  order_sizes (self, sprite, 0);
}

/* Drops what is stale, and the other sizes. NULL if that is not enough. */
static Entry *
add_in_new_room (CaveSpriteCache *self, const CaveSprite *sprite)
{
  Entry *entry;

  for (int i = 0; i < CAVE_SIZES_KEPT; i++)
    drop (&self->sizes[i], is_stale, i == 0 ? self->picture : G_MAXUINT);

  entry = add_raster (self, self->sizes, sprite);
  if (entry != NULL)
    return entry;

  if (self->budget > LEAN_BUDGET)
    drop (self->sizes, is_stale, G_MAXUINT);

  self->budget = LEAN_BUDGET;
  self->full_until = self->picture + PICTURES_BETWEEN_SWEEPS;
  return NULL;
}

CaveRaster *
cave_sprite_cache_find (CaveSpriteCache *self, const CaveSprite *sprite)
{
  Size *size = &self->sizes[0];
  Entry *entry = g_hash_table_lookup (size->entries, sprite);

  if (entry == NULL)
    {
      order_sizes (self, sprite, 1);
      entry = add_raster (self, size, sprite);
    }

  if ((entry == NULL || entry->job == NULL) && !cave_sprite_cache_is_full (self))
    entry = add_in_new_room (self, sprite);

  /* The refusal is kept, or a crowd would ask again for each of its members. */
  if (entry == NULL)
    g_hash_table_add (size->entries, g_memdup2 (&(Entry){ *sprite }, sizeof (Entry)));

  if (entry == NULL || entry->job == NULL)
    return NULL;

  if (entry->key.is_budgeted && entry->kept_until != self->picture + PICTURES_KEPT)
    {
      size->cost -= entry->cost;
      entry->cost = cost_of_raster (entry->job);
      size->cost += entry->cost;
      entry->kept_until = self->picture + PICTURES_KEPT;
    }

  return entry->job;
}

gboolean
cave_sprite_cache_has_sheet (const CaveSpriteCache *self, const CaveSprite *sprite)
{
  CaveSprite key = key_of_sheet (self, sprite);
  const Entry *sheet = g_hash_table_lookup (self->sizes[0].entries, &key);

  return sheet != NULL && cave_raster_job_is_made (sheet->job);
}

CaveSheet *
cave_sprite_cache_ref_sheet (CaveSpriteCache *self, CaveSprite sprite)
{
  sprite.frame = WHOLE_SHEET;
  return find_sheet (self, self->sizes, &sprite);
}

gsize
cave_sprite_cache_count_bytes (const CaveSpriteCache *self)
{
  gsize bytes = 0;

  for (int i = 0; i < CAVE_SIZES_KEPT; i++)
    {
      g_autoptr (GList) entries = g_hash_table_get_keys (self->sizes[i].entries);

      for (const GList *link = entries; link != NULL; link = link->next)
        {
          const Entry *entry = link->data;

          if (entry->job != NULL && cave_raster_job_is_made (entry->job))
            bytes += cave_count_bytes (entry->key.frame >= 0 ? ((CaveRaster *) entry->job)->surface
                                                             : ((CaveSheet *) entry->job)->surface);
        }
    }

  return bytes;
}
