#include "app/home/logo.h"

#include <librsvg/rsvg.h>

#include "app/common/thumbnails.h"
#include "base/worker.h"

#define WIDTH 392
#define HEIGHT 105
#define LEAST_HEIGHT 56
#define DENSITY 2

struct _CaveLogo
{
  GtkWidget parent_instance;

  CaveWorker *painter;
};

G_DEFINE_FINAL_TYPE (CaveLogo, cave_logo, GTK_TYPE_WIDGET)

/* Kept, so that only the first home view waits for it. */
static GdkTexture *logo;

static gpointer
prepare (gpointer owner)
{
  return cairo_image_surface_create (CAIRO_FORMAT_ARGB32, DENSITY * WIDTH, DENSITY * HEIGHT);
}

static void
draw (gpointer picture)
{
  g_autoptr (GBytes) svg = g_resources_lookup_data ("/io/github/caveaged/CaveAged/art/logo.svg",
                                                    G_RESOURCE_LOOKUP_FLAGS_NONE, NULL);
  RsvgHandle *drawing =
    rsvg_handle_new_from_data (g_bytes_get_data (svg, NULL), g_bytes_get_size (svg), NULL);
  cairo_t *cr = cairo_create (picture);

  rsvg_handle_render_document (drawing, cr,
                               &(RsvgRectangle){ 0, 0, DENSITY * WIDTH, DENSITY * HEIGHT }, NULL);
  cairo_destroy (cr);
  g_object_unref (drawing);
}

static void
finish (gpointer owner, gpointer picture)
{
  if (logo == NULL)
    logo = cave_texture_of_picture (picture);

  gtk_widget_queue_draw (owner);
}

static void
cave_logo_measure (GtkWidget *widget, GtkOrientation orientation, int for_size, int *minimum,
                   int *natural, int *minimum_baseline, int *natural_baseline)
{
  *minimum = orientation == GTK_ORIENTATION_VERTICAL ? LEAST_HEIGHT : WIDTH;
  *natural = orientation == GTK_ORIENTATION_VERTICAL ? HEIGHT : WIDTH;
}

static void
cave_logo_snapshot (GtkWidget *widget, GtkSnapshot *snapshot)
{
  float height = (float) gtk_widget_get_height (widget);
  float width = height * WIDTH / HEIGHT;
  float left = floorf (((float) gtk_widget_get_width (widget) - width) / 2);

  if (logo != NULL)
    gtk_snapshot_append_texture (snapshot, logo, &GRAPHENE_RECT_INIT (left, 0, width, height));
  else if (!cave_worker_is_busy (CAVE_LOGO (widget)->painter))
    cave_worker_request (CAVE_LOGO (widget)->painter);
}

static void
cave_logo_finalize (GObject *object)
{
  cave_worker_free (CAVE_LOGO (object)->painter);

  G_OBJECT_CLASS (cave_logo_parent_class)->finalize (object);
}

static void
cave_logo_class_init (CaveLogoClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->finalize = cave_logo_finalize;
  widget_class->measure = cave_logo_measure;
  widget_class->snapshot = cave_logo_snapshot;
  gtk_widget_class_set_accessible_role (widget_class, GTK_ACCESSIBLE_ROLE_IMG);
}

static void
cave_logo_init (CaveLogo *self)
{
  static const CaveWork work = { prepare, draw, finish, (GDestroyNotify) cairo_surface_destroy };

  self->painter = cave_worker_new (&work, self, 0);
}
