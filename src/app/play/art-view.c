#include "app/play/art-view.h"

#include "base/worker.h"
#include "render/pixels/blit.h"

/* Fainter than this is a glow or a shadow. */
#define INK_ALPHA 0x80

struct _CaveArtView
{
  GtkDrawingArea parent_instance;

  CaveWorker *worker;
  CaveSprite sprite;
  cairo_surface_t *picture; /* NULL until the first is made. */
  CaveArea ink;
};

G_DEFINE_FINAL_TYPE (CaveArtView, cave_art_view, GTK_TYPE_DRAWING_AREA)

typedef struct
{
  CaveSprite sprite;
  int height;
  cairo_surface_t *picture;
  CaveArea ink;
} Painting;

static gboolean
are_alike (const CaveSprite *a, const CaveSprite *b)
{
  return a->folder == b->folder && a->name == b->name && a->frame == b->frame;
}

static gpointer
prepare_painting (gpointer owner)
{
  Painting painting = { CAVE_ART_VIEW (owner)->sprite,
                        gtk_widget_get_height (owner) * gtk_widget_get_scale_factor (owner) };

  return painting.sprite.name != NULL && painting.height > 0
           ? g_memdup2 (&painting, sizeof painting)
           : NULL;
}

static CaveArea
find_ink (CaveImage image)
{
  CaveCell low = { image.area.width, image.area.height }, high = { 0, 0 };

  CAVE_FOREACH_CELL (at, image.area)
    if (image.pixels[at.y * image.stride + at.x] >> 24 >= INK_ALPHA)
      {
        low = cave_cell (MIN (low.x, at.x), MIN (low.y, at.y));
        high = cave_cell (MAX (high.x, at.x), MAX (high.y, at.y));
      }

  return low.x <= high.x ? (CaveArea){ low.x, low.y, high.x + 1 - low.x, high.y + 1 - low.y }
                         : image.area;
}

static void
paint (gpointer data)
{
  Painting *job = data;
  const CaveSprite *sprite = &job->sprite;
  /* A frame's ink may be only half of it. */
  int side = sprite->frame == CAVE_ALL_FRAMES ? job->height : 2 * job->height;
  double tile =
    (double) CAVE_UNITS_IN_TILE * side / cave_art_find (sprite->folder, sprite->name)->side;
  CaveSheet *sheet = cave_sheet_new (sprite->folder, sprite->name, tile, sprite->frame);

  job->picture = cairo_surface_reference (cave_sheet_get (sheet, &side));
  job->ink = find_ink (cave_image_of (job->picture));
  cave_raster_job_unref (sheet);
}

static void
take_painting (gpointer owner, gpointer data)
{
  CaveArtView *self = owner;
  Painting *job = data;

  if (!are_alike (&job->sprite, &self->sprite))
    return;

  g_clear_pointer (&self->picture, cairo_surface_destroy);
  self->picture = g_steal_pointer (&job->picture);
  self->ink = job->ink;
  gtk_widget_queue_draw (owner);
}

static void
free_painting (gpointer data)
{
  g_clear_pointer (&((Painting *) data)->picture, cairo_surface_destroy);
  g_free (data);
}

static void
draw (GtkDrawingArea *area, cairo_t *cr, int width, int height, gpointer data)
{
  CaveArtView *self = CAVE_ART_VIEW (area);
  CaveVec centre = cave_area_centre (self->ink);
  double zoom;

  if (self->picture == NULL)
    return;

  zoom = MIN ((double) width / self->ink.width, (double) height / self->ink.height);
  cairo_translate (cr, floor (width / 2.0 - zoom * centre.x),
                   floor (height / 2.0 - zoom * centre.y));
  cairo_scale (cr, zoom, zoom);
  cairo_set_source_surface (cr, self->picture, 0, 0);
  cairo_paint (cr);
}

void
cave_art_view_show (CaveArtView *self, CaveSprite sprite)
{
  if (are_alike (&sprite, &self->sprite))
    return;

  self->sprite = sprite;
  g_clear_pointer (&self->picture, cairo_surface_destroy);
  gtk_widget_queue_draw (GTK_WIDGET (self));
  cave_worker_request (self->worker);
}

static void
cave_art_view_resize (GtkDrawingArea *area, int width, int height)
{
  cave_worker_request (CAVE_ART_VIEW (area)->worker);
}

static void
cave_art_view_dispose (GObject *object)
{
  CaveArtView *self = CAVE_ART_VIEW (object);

  g_clear_pointer (&self->worker, cave_worker_free);
  g_clear_pointer (&self->picture, cairo_surface_destroy);

  G_OBJECT_CLASS (cave_art_view_parent_class)->dispose (object);
}

static void
cave_art_view_class_init (CaveArtViewClass *klass)
{
  G_OBJECT_CLASS (klass)->dispose = cave_art_view_dispose;
  GTK_DRAWING_AREA_CLASS (klass)->resize = cave_art_view_resize;
  gtk_widget_class_set_accessible_role (GTK_WIDGET_CLASS (klass), GTK_ACCESSIBLE_ROLE_PRESENTATION);
}

static void
cave_art_view_init (CaveArtView *self)
{
  static const CaveWork work = { prepare_painting, paint, take_painting, free_painting };

  self->worker = cave_worker_new (&work, self, 0);
  gtk_drawing_area_set_draw_func (GTK_DRAWING_AREA (self), draw, NULL, NULL);
}
