#include "app/import/map-previews.h"

#include <glib/gi18n.h>

#include "app/common/thumbnails.h"
#include "app/common/widgets.h"
#include "app/import/map-picture.h"
#include "base/worker.h"

#define PICTURE_WIDTH 1200
#define PICTURE_HEIGHT 720

struct _CaveMapPreviews
{
  AdwBin parent_instance;

  GtkPicture *original, *floor;
  GtkToggleButton *from_side;
  GtkLabel *summary, *warnings;
  GtkMenuButton *warnings_button;

  CaveTiledMap *map;
  CaveTiledLegend *legend;
  CaveWorker *original_worker, *floor_worker;
};

G_DEFINE_FINAL_TYPE (CaveMapPreviews, cave_map_previews, ADW_TYPE_BIN)

typedef struct
{
  CaveTiledMap *map;
  CaveTiledLegend *legend;
  GPtrArray *warnings;
  GdkTexture *picture;
  gboolean is_side_on;
  guint unnamed;
  GError *error;
} Job;

static gpointer
prepare (gpointer owner)
{
  CaveMapPreviews *self = owner;
  Job job = { cave_tiled_map_ref (self->map), cave_tiled_legend_copy (self->legend),
              g_ptr_array_new_null_terminated (1, g_free, TRUE) };

  return g_memdup2 (&job, sizeof job);
}

static void
free_job (gpointer data)
{
  Job *job = data;

  cave_tiled_map_unref (job->map);
  g_free (job->legend);
  g_ptr_array_unref (job->warnings);
  g_clear_object (&job->picture);
  g_clear_error (&job->error);
  g_free (job);
}

static void
draw_original (gpointer data)
{
  Job *job = data;

  job->picture = cave_draw_map (job->map, PICTURE_WIDTH, PICTURE_HEIGHT);
}

static void
show_original (gpointer owner, gpointer job)
{
  gtk_picture_set_paintable (CAVE_MAP_PREVIEWS (owner)->original,
                             GDK_PAINTABLE (((Job *) job)->picture));
}

static void
draw_floor (gpointer data)
{
  Job *job = data;
  const GPtrArray *pieces = cave_tiled_map_get_pieces (job->map);
  g_autoptr (CaveDungeon) dungeon =
    cave_tiled_map_to_dungeon (job->map, job->legend, job->warnings, &job->error);
  g_autoptr (CavePainter) painter = cave_painter_new ();

  if (dungeon == NULL)
    return;

  for (guint i = 0; i < pieces->len; i++)
    job->unnamed += cave_tiled_legend_get (job->legend, pieces->pdata[i]) == NULL;

  /* The first warning lists the tiles without a meaning, which the page itself shows. */
  if (job->unnamed > 0)
    g_ptr_array_remove_index (job->warnings, 0);

  job->is_side_on = cave_floor_is_side_on (cave_dungeon_floor (dungeon, 1));
  job->picture = cave_preview_of_dungeon (painter, dungeon, PICTURE_WIDTH, PICTURE_HEIGHT);
}

static void
show_warnings (CaveMapPreviews *self, const GPtrArray *warnings)
{
  g_autofree char *text = g_strjoinv ("\n\n", (char **) warnings->pdata);
  g_autofree char *count =
    g_strdup_printf (ngettext ("%u Warning", "%u Warnings", warnings->len), warnings->len);

  gtk_label_set_text (self->warnings, text);
  gtk_menu_button_set_label (self->warnings_button, count);
  gtk_widget_set_visible (GTK_WIDGET (self->warnings_button), warnings->len > 0);
}

static void
show_floor (gpointer owner, gpointer data)
{
  CaveMapPreviews *self = owner;
  const Job *job = data;

  gtk_picture_set_paintable (self->floor, GDK_PAINTABLE (job->picture));
  show_warnings (self, job->warnings);

  if (self->legend->view < 0 && job->is_side_on)
    gtk_toggle_button_set_active (self->from_side, TRUE);

  if (job->error != NULL)
    gtk_label_set_text (self->summary, job->error->message);
  else if (job->unnamed > 0)
    cave_label_printf (self->summary,
                       ngettext ("%u tile has no meaning yet, and will be open ground",
                                 "%u tiles have no meaning yet, and will be open ground",
                                 job->unnamed),
                       job->unnamed);
  else
    gtk_label_set_text (self->summary, _ ("Every tile has a meaning"));
}

static void
on_view_toggled (CaveMapPreviews *self)
{
  self->legend->view =
    gtk_toggle_button_get_active (self->from_side) ? CAVE_VIEW_SIDE : CAVE_VIEW_TOP_DOWN;
  cave_map_previews_update (self);
}

void
cave_map_previews_update (CaveMapPreviews *self)
{
  cave_worker_request (self->floor_worker);
}

void
cave_map_previews_open (CaveMapPreviews *self, CaveTiledMap *map, CaveTiledLegend *legend)
{
  self->map = cave_tiled_map_ref (map);
  self->legend = legend;
  cave_worker_request (self->floor_worker);
  cave_worker_request (self->original_worker);
}

static void
cave_map_previews_finalize (GObject *object)
{
  CaveMapPreviews *self = CAVE_MAP_PREVIEWS (object);

  cave_worker_free (self->original_worker);
  cave_worker_free (self->floor_worker);
  g_clear_pointer (&self->map, cave_tiled_map_unref);

  G_OBJECT_CLASS (cave_map_previews_parent_class)->finalize (object);
}

static void
cave_map_previews_class_init (CaveMapPreviewsClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->finalize = cave_map_previews_finalize;

  gtk_widget_class_set_template_from_resource (widget_class, CAVE_UI ("map-previews"));
  gtk_widget_class_bind_template_child (widget_class, CaveMapPreviews, original);
  gtk_widget_class_bind_template_child (widget_class, CaveMapPreviews, floor);
  gtk_widget_class_bind_template_child (widget_class, CaveMapPreviews, from_side);
  gtk_widget_class_bind_template_child (widget_class, CaveMapPreviews, summary);
  gtk_widget_class_bind_template_child (widget_class, CaveMapPreviews, warnings);
  gtk_widget_class_bind_template_child (widget_class, CaveMapPreviews, warnings_button);
  gtk_widget_class_bind_template_callback (widget_class, on_view_toggled);
}

static void
cave_map_previews_init (CaveMapPreviews *self)
{
  static const CaveWork original = { prepare, draw_original, show_original, free_job };
  static const CaveWork made = { prepare, draw_floor, show_floor, free_job };

  gtk_widget_init_template (GTK_WIDGET (self));
  self->original_worker = cave_worker_new (&original, self, 0);
  self->floor_worker = cave_worker_new (&made, self, 0);
}
