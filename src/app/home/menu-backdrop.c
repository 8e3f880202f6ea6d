#include "app/home/menu-backdrop.h"

#include "app/common/thumbnails.h"
#include "base/worker.h"

#define WIDTH 1600
#define HEIGHT 960
#define TILE 64
#define SHADE 0.5

/* The menus are laid out for a window of this size at most. A larger one zooms them, in steps. */
#define MENU_WIDTH 1200.0
#define MENU_HEIGHT 780.0
#define ZOOM_STEP 0.25

struct _CaveMenuBackdrop
{
  AdwBin parent_instance;

  CaveWorker *worker;
};

G_DEFINE_FINAL_TYPE (CaveMenuBackdrop, cave_menu_backdrop, ADW_TYPE_BIN)

/* Kept from one menu to the next, so that only the first waits for it; but not through a run. */
static GdkTexture *cavern;
static int n_backdrops;

static gpointer
prepare (gpointer owner)
{
  return cavern == NULL ? cairo_image_surface_create (CAIRO_FORMAT_RGB24, WIDTH, HEIGHT) : NULL;
}

static void
draw (gpointer picture)
{
  CaveBackdrop backdrop = { 0 };
  cairo_t *cr = cairo_create (picture);

  cave_backdrop_draw (&backdrop, cave_image_of (picture), cave_theme_art (CAVE_THEME_CAVE),
                      &(CaveCamera){ WIDTH, HEIGHT, TILE }, TRUE);
  cairo_surface_mark_dirty (picture);
  cave_backdrop_clear (&backdrop);
  cave_use_colour (cr, CAVE_COLOUR_INK, SHADE);
  cairo_paint (cr);
  cairo_destroy (cr);
}

static void
finish (gpointer owner, gpointer picture)
{
  if (cavern == NULL)
    cavern = cave_texture_of_picture (picture);

  gtk_widget_queue_draw (owner);
}

/* A small window sees the middle of it, and a large one stretches it. */
static void
cave_menu_backdrop_snapshot (GtkWidget *widget, GtkSnapshot *snapshot)
{
  float width = (float) gtk_widget_get_width (widget),
        height = (float) gtk_widget_get_height (widget);
  float zoom = MAX (MAX (width / WIDTH, height / HEIGHT), 1);

  /* Only now, so that the first frame does not share the processor with it. */
  if (cavern == NULL && !cave_worker_is_busy (CAVE_MENU_BACKDROP (widget)->worker))
    cave_worker_request (CAVE_MENU_BACKDROP (widget)->worker);

  if (cavern != NULL)
    gtk_snapshot_append_texture (snapshot, cavern,
                                 &GRAPHENE_RECT_INIT (floorf ((width - zoom * WIDTH) / 2),
                                                      floorf ((height - zoom * HEIGHT) / 2),
                                                      zoom * WIDTH, zoom * HEIGHT));

  GTK_WIDGET_CLASS (cave_menu_backdrop_parent_class)->snapshot (widget, snapshot);
}

static void
measure_menu (GtkWidget *widget, GtkOrientation orientation, int for_size, int *minimum,
              int *natural, int *minimum_baseline, int *natural_baseline)
{
  gtk_widget_measure (gtk_widget_get_first_child (widget), orientation, -1, minimum, natural, NULL,
                      NULL);
}

static void
allocate_menu (GtkWidget *widget, int width, int height, int baseline)
{
  double room = MIN (width / MENU_WIDTH, height / MENU_HEIGHT);
  double zoom = MAX (ZOOM_STEP * floor (room / ZOOM_STEP), 1);

  gtk_widget_allocate (gtk_widget_get_first_child (widget), (int) (width / zoom),
                       (int) (height / zoom), -1,
                       zoom > 1 ? gsk_transform_scale (NULL, (float) zoom, (float) zoom) : NULL);
}

static void
cave_menu_backdrop_finalize (GObject *object)
{
  cave_worker_free (CAVE_MENU_BACKDROP (object)->worker);
  if (--n_backdrops == 0)
    g_clear_object (&cavern);

  G_OBJECT_CLASS (cave_menu_backdrop_parent_class)->finalize (object);
}

static void
cave_menu_backdrop_class_init (CaveMenuBackdropClass *klass)
{
  G_OBJECT_CLASS (klass)->finalize = cave_menu_backdrop_finalize;
  GTK_WIDGET_CLASS (klass)->snapshot = cave_menu_backdrop_snapshot;
}

static void
cave_menu_backdrop_init (CaveMenuBackdrop *self)
{
  static const CaveWork work = { prepare, draw, finish, (GDestroyNotify) cairo_surface_destroy };

  gtk_widget_set_layout_manager (GTK_WIDGET (self),
                                 gtk_custom_layout_new (NULL, measure_menu, allocate_menu));
  gtk_widget_set_overflow (GTK_WIDGET (self), GTK_OVERFLOW_HIDDEN);
  gtk_widget_add_css_class (GTK_WIDGET (self), "cavern");
  self->worker = cave_worker_new (&work, self, 0);
  n_backdrops++;
}
