#include "app/import/piece-pictures.h"

#include "app/import/tile-images.h"
#include "base/worker.h"

/* Twice the size it is shown at, for screens with a scale of 2. */
#define PICTURE_SIDE 96
#define MOST_KEPT 1024

struct _CavePiecePictures
{
  void (*func) (gpointer data);
  gpointer data;
  CaveWorker *worker;
  GHashTable *textures; /* From a piece; NULL for one that has no picture after all. */
  GPtrArray *wanted;    /* Pieces. */
};

typedef struct
{
  gconstpointer piece;      /* Only as a key: the map may be gone before the job ends. */
  CaveTiledPicture picture; /* Its path is not to be read. */
  GdkTexture *texture;
} Cut;

/* One image, so that only one is ever in memory. */
typedef struct
{
  char *path;
  GArray *cuts;
} Job;

static gpointer
prepare (gpointer owner)
{
  const CavePiecePictures *self = owner;
  Job job;

  if (self->wanted->len == 0)
    return NULL;

  job = (Job){ g_strdup (((const CaveTiledPiece *) self->wanted->pdata[0])->picture->path),
               g_array_new (FALSE, FALSE, sizeof (Cut)) };

  for (guint i = 0; i < self->wanted->len && job.cuts->len < MOST_KEPT; i++)
    {
      const CaveTiledPiece *piece = self->wanted->pdata[i];

      if (g_str_equal (piece->picture->path, job.path))
        g_array_append_val (job.cuts, ((Cut){ piece, *piece->picture }));
    }

  return g_memdup2 (&job, sizeof job);
}

/* NULL if the picture misses the image. */
static GdkTexture *
cut_picture (const CaveTileImage *image, const CaveTiledPicture *picture)
{
  CaveArea area = cave_tile_image_find (image, picture);
  int longest = MAX (area.width, area.height);
  g_autoptr (GdkPixbuf) scaled = NULL;

  if (cave_area_is_empty (area))
    return NULL;

  scaled = cave_tile_image_cut (image, picture, MAX (area.width * PICTURE_SIDE / longest, 1),
                                MAX (area.height * PICTURE_SIDE / longest, 1));
  return gdk_texture_new_for_pixbuf (scaled);
}

static void
cut_pictures (gpointer data)
{
  const Job *job = data;
  g_autoptr (CaveTileImage) image = cave_tile_image_open (job->path);

  for (guint i = 0; i < job->cuts->len; i++)
    g_array_index (job->cuts, Cut, i).texture =
      cut_picture (image, &g_array_index (job->cuts, Cut, i).picture);
}

static void
finish (gpointer owner, gpointer data)
{
  CavePiecePictures *self = owner;
  const Job *job = data;

  if (g_hash_table_size (self->textures) > MOST_KEPT)
    g_hash_table_remove_all (self->textures);

  for (guint i = 0; i < job->cuts->len; i++)
    {
      Cut *cut = &g_array_index (job->cuts, Cut, i);

      g_hash_table_insert (self->textures, (gpointer) cut->piece, g_steal_pointer (&cut->texture));
    }

  g_ptr_array_set_size (self->wanted, 0);
  self->func (self->data);
}

static void
free_texture (gpointer texture)
{
  g_clear_object (&texture);
}

static void
free_job (gpointer data)
{
  Job *job = data;

  for (guint i = 0; i < job->cuts->len; i++)
    free_texture (g_array_index (job->cuts, Cut, i).texture);

  g_array_unref (job->cuts);
  g_free (job->path);
  g_free (job);
}

CavePiecePictures *
cave_piece_pictures_new (void (*func) (gpointer data), gpointer data)
{
  static const CaveWork work = { prepare, cut_pictures, finish, free_job };
  CavePiecePictures *self = g_new (CavePiecePictures, 1);

  *self = (CavePiecePictures){ func, data, cave_worker_new (&work, self, 0),
                               g_hash_table_new_full (NULL, NULL, NULL, free_texture),
                               g_ptr_array_new () };
  return self;
}

void
cave_piece_pictures_free (CavePiecePictures *self)
{
  cave_worker_free (self->worker);
  g_hash_table_unref (self->textures);
  g_ptr_array_unref (self->wanted);
  g_free (self);
}

GdkTexture *
cave_piece_pictures_get (CavePiecePictures *self, const CaveTiledPiece *piece)
{
  gpointer texture = NULL;

  if (piece->picture != NULL && piece->picture->path != NULL &&
      !g_hash_table_lookup_extended (self->textures, piece, NULL, &texture))
    {
      g_ptr_array_add (self->wanted, (gpointer) piece);
      cave_worker_request (self->worker);
    }

  return texture;
}
