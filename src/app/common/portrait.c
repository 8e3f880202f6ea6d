#include "app/common/portrait.h"

#include "app/common/thumbnails.h"
#include "base/worker.h"
#include "dungeon/definitions/catalogue.h"
#include "render/art/palette.h"
#include "render/art/sheet.h"

/* Pixels of the texture in a logical one, which is enough for a zoomed menu too. */
#define DENSITY 2
/* The ink may fill only half of its frame. */
#define OVERSIZE 2

typedef struct
{
  const char *folder, *name; /* Interned. */
  CaveSkin skin;
  int frame;
  gboolean is_silhouette;
  int side; /* In pixels; 0 until it is asked for. */
} Subject;

struct _CavePortrait
{
  GtkWidget parent_instance;

  Subject subject;
  CaveWorker *painter;
  GdkTexture *texture;
};

G_DEFINE_FINAL_TYPE (CavePortrait, cave_portrait, GTK_TYPE_WIDGET)

typedef struct
{
  Subject subject;
  GdkTexture *texture;
} Painting;

static gpointer
prepare_painting (gpointer owner)
{
  const Subject *subject = &CAVE_PORTRAIT (owner)->subject;

  return subject->side > 0 ? g_memdup2 (&(Painting){ *subject }, sizeof (Painting)) : NULL;
}

static void
paint (gpointer job)
{
  Painting *painting = job;
  const Subject *subject = &painting->subject;
  double frames =
    (double) CAVE_UNITS_IN_TILE / cave_art_find (subject->folder, subject->name)->side;
  CaveSheet *sheet = cave_sheet_new (subject->folder, subject->name, subject->skin,
                                     OVERSIZE * subject->side * frames, subject->frame);
  int frame_side;
  cairo_surface_t *art = cave_sheet_get (sheet, &frame_side);
  CaveArea ink = cave_find_ink (cave_image_of (art));
  double zoom = (double) subject->side / MAX (MAX (ink.width, ink.height), 1);
  cairo_surface_t *picture =
    cairo_image_surface_create (CAIRO_FORMAT_ARGB32, subject->side, subject->side);
  cairo_t *cr = cairo_create (picture);

  cairo_translate (cr, subject->side / 2.0, subject->side / 2.0);
  cairo_scale (cr, zoom, zoom);
  cairo_set_source_surface (cr, art, -ink.x - ink.width / 2.0, -ink.y - ink.height / 2.0);
  cairo_paint (cr);
  if (subject->is_silhouette)
    {
      cave_use_colour (cr, CAVE_COLOUR_INK, 1);
      cairo_set_operator (cr, CAIRO_OPERATOR_IN);
      cairo_paint (cr);
    }

  cairo_destroy (cr);
  painting->texture = cave_texture_of_picture (picture);
  cairo_surface_destroy (picture);
  cave_raster_job_unref (sheet);
}

static void
hang_painting (gpointer owner, gpointer painting)
{
  g_set_object (&CAVE_PORTRAIT (owner)->texture, ((Painting *) painting)->texture);
  gtk_widget_queue_draw (owner);
}

static void
free_painting (gpointer painting)
{
  g_object_unref (((Painting *) painting)->texture);
  g_free (painting);
}

static void
cave_portrait_snapshot (GtkWidget *widget, GtkSnapshot *snapshot)
{
  CavePortrait *self = CAVE_PORTRAIT (widget);
  int width = gtk_widget_get_width (widget), height = gtk_widget_get_height (widget);
  int side = MIN (width, height);
  int left = (width - side) / 2, top = (height - side) / 2;

  if (self->subject.name != NULL && self->subject.side < DENSITY * side)
    {
      self->subject.side = DENSITY * side;
      cave_worker_request (self->painter);
    }

  if (self->texture != NULL)
    gtk_snapshot_append_texture (
      snapshot, self->texture,
      &GRAPHENE_RECT_INIT ((float) left, (float) top, (float) side, (float) side));
}

static void
cave_portrait_set_property (GObject *object, guint id, const GValue *value, GParamSpec *pspec)
{
  g_auto (GStrv) parts = g_strsplit (g_value_get_string (value), "/", 2);

  cave_portrait_set (CAVE_PORTRAIT (object), (CaveSprite){ parts[0], parts[1] }, FALSE);
}

static void
cave_portrait_finalize (GObject *object)
{
  cave_worker_free (CAVE_PORTRAIT (object)->painter);
  g_clear_object (&CAVE_PORTRAIT (object)->texture);

  G_OBJECT_CLASS (cave_portrait_parent_class)->finalize (object);
}

static void
cave_portrait_class_init (CavePortraitClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->set_property = cave_portrait_set_property;
  G_OBJECT_CLASS (klass)->finalize = cave_portrait_finalize;
  widget_class->snapshot = cave_portrait_snapshot;

  g_object_class_install_property (
    G_OBJECT_CLASS (klass), 1,
    g_param_spec_string ("art", NULL, NULL, NULL, G_PARAM_WRITABLE | G_PARAM_STATIC_STRINGS));
  gtk_widget_class_set_css_name (widget_class, "portrait");
  gtk_widget_class_set_accessible_role (widget_class, GTK_ACCESSIBLE_ROLE_PRESENTATION);
}

static void
cave_portrait_init (CavePortrait *self)
{
  static const CaveWork work = { prepare_painting, paint, hang_painting, free_painting };

  self->painter = cave_worker_new (&work, self, 0);
}

GtkWidget *
cave_portrait_new (CaveSprite sprite, gboolean is_silhouette)
{
  CavePortrait *self = g_object_new (CAVE_TYPE_PORTRAIT, NULL);

  cave_portrait_set (self, sprite, is_silhouette);
  return GTK_WIDGET (self);
}

void
cave_portrait_set (CavePortrait *self, CaveSprite sprite, gboolean is_silhouette)
{
  self->subject = (Subject){ g_intern_string (sprite.folder), g_intern_string (sprite.name),
                             sprite.skin, sprite.frame, is_silhouette };
  gtk_widget_queue_draw (GTK_WIDGET (self));
}
