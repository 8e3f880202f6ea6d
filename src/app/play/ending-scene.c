#include "app/play/ending-scene.h"

#include "base/worker.h"
#include "render/art/sheet.h"

#define FOLDER "endings"

struct _CaveEndingScene
{
  GtkDrawingArea parent_instance;

  CaveWorker *painter;
  const char *name;         /* Of its file; NULL until it is shown. */
  cairo_surface_t *picture; /* NULL until the first is made. */
};

G_DEFINE_FINAL_TYPE (CaveEndingScene, cave_ending_scene, GTK_TYPE_DRAWING_AREA)

static const char *
choose_scene (const char *dungeon)
{
  static const char *const scenes[][2] = {
    { "Fondue for Two", "vault" },      { "The Abyss", "abyss" },
    { "The Creamery", "creamery" },     { "The Endless Cave", "endless-cave" },
    { "The Expedition", "expedition" }, { "The Vault", "vault" },
  };

  for (guint i = 0; i < G_N_ELEMENTS (scenes); i++)
    if (g_strcmp0 (scenes[i][0], dungeon) == 0)
      return scenes[i][1];

  return "daylight";
}

static gpointer
prepare_sheet (gpointer owner)
{
  const char *name = CAVE_ENDING_SCENE (owner)->name;
  double height = gtk_widget_get_height (owner) * gtk_widget_get_scale_factor (owner);

  if (name == NULL || height == 0)
    return NULL;

  return cave_sheet_new (FOLDER, name, (CaveSkin){ 0 },
                         CAVE_UNITS_IN_TILE * height / cave_art_find (FOLDER, name)->side,
                         CAVE_ALL_FRAMES);
}

static void
rasterise (gpointer sheet)
{
  int side;

  cave_sheet_get (sheet, &side);
}

static void
take_sheet (gpointer owner, gpointer sheet)
{
  CaveEndingScene *self = owner;

  g_clear_pointer (&self->picture, cairo_surface_destroy);
  self->picture = cairo_surface_reference (((CaveSheet *) sheet)->surface);
  gtk_widget_queue_draw (owner);
}

/* After a resize, the last picture is stretched until the next is ready. */
static void
draw (GtkDrawingArea *area, cairo_t *cr, int width, int height, gpointer data)
{
  cairo_surface_t *picture = CAVE_ENDING_SCENE (area)->picture;

  if (picture == NULL)
    return;

  cairo_scale (cr, (double) width / cairo_image_surface_get_width (picture),
               (double) height / cairo_image_surface_get_height (picture));
  cairo_set_source_surface (cr, picture, 0, 0);
  cairo_paint (cr);
}

void
cave_ending_scene_show (CaveEndingScene *self, const char *dungeon)
{
  if (self->name == choose_scene (dungeon))
    return;

  self->name = choose_scene (dungeon);
  cave_worker_request (self->painter);
}

static void
cave_ending_scene_resize (GtkDrawingArea *area, int width, int height)
{
  cave_worker_request (CAVE_ENDING_SCENE (area)->painter);
}

static void
cave_ending_scene_dispose (GObject *object)
{
  CaveEndingScene *self = CAVE_ENDING_SCENE (object);

  g_clear_pointer (&self->painter, cave_worker_free);
  g_clear_pointer (&self->picture, cairo_surface_destroy);

  G_OBJECT_CLASS (cave_ending_scene_parent_class)->dispose (object);
}

static void
cave_ending_scene_class_init (CaveEndingSceneClass *klass)
{
  G_OBJECT_CLASS (klass)->dispose = cave_ending_scene_dispose;
  GTK_DRAWING_AREA_CLASS (klass)->resize = cave_ending_scene_resize;
  gtk_widget_class_set_accessible_role (GTK_WIDGET_CLASS (klass), GTK_ACCESSIBLE_ROLE_PRESENTATION);
}

static void
cave_ending_scene_init (CaveEndingScene *self)
{
  static const CaveWork work = { prepare_sheet, rasterise, take_sheet, cave_raster_job_unref };

  self->painter = cave_worker_new (&work, self, 0);
  gtk_drawing_area_set_draw_func (GTK_DRAWING_AREA (self), draw, NULL, NULL);
}
