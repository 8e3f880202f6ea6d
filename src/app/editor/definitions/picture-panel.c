#include "app/editor/definitions/picture-panel.h"

#include <glib/gi18n.h>

#include "app/common/widgets.h"
#include "app/forms/form.h"
#include "app/forms/picture-files.h"
#include "edit/media/pictures.h"
#include "render/pixels/colour.h"

#define BACKGROUND 0x55426f
#define MARGIN 6
#define SHARP_FROM_ZOOM 2

#define CAVE_TYPE_PICTURE_PANEL (cave_picture_panel_get_type ())
G_DECLARE_FINAL_TYPE (CavePicturePanel, cave_picture_panel, CAVE, PICTURE_PANEL, AdwBin)

struct _CavePicturePanel
{
  AdwBin parent_instance;

  GtkDrawingArea *sheet;
  GtkLabel *size;
  CaveForm *form;

  CaveWorkspace *workspace;
  CavePicture *picture; /* May be NULL. */
  guint64 decoded;      /* The id of the PNG that these are of. */
  guint32 *pixels;
};

G_DEFINE_FINAL_TYPE (CavePicturePanel, cave_picture_panel, ADW_TYPE_BIN)

static void
draw_frames (cairo_t *cr, const CavePicture *picture, double zoom)
{
  double width = zoom * picture->png->width / picture->columns;
  double height = zoom * picture->png->height / picture->rows;
  CaveArea grid = { 0, 0, picture->columns, picture->rows };

  CAVE_FOREACH_CELL (at, grid)
    cairo_rectangle (cr, at.x * width, at.y * height, width, height);

  cave_use_colour (cr, CAVE_COLOUR_PAPER, 0.35);
  cairo_set_line_width (cr, 1);
  cairo_stroke (cr);
}

static void
draw (GtkDrawingArea *area, cairo_t *cr, int width, int height, gpointer data)
{
  const CavePicturePanel *self = data;
  const CavePng *png = self->picture != NULL ? self->picture->png : NULL;
  cairo_surface_t *surface;
  double zoom;

  if (png == NULL || MIN (width, height) <= 2 * MARGIN)
    return;

  surface = cairo_image_surface_create_for_data ((guchar *) self->pixels, CAIRO_FORMAT_ARGB32,
                                                 png->width, png->height, 4 * png->width);
  zoom = MIN ((width - 2.0 * MARGIN) / png->width, (height - 2.0 * MARGIN) / png->height);
  cave_use_colour (cr, BACKGROUND, 1);
  cairo_paint (cr);
  cairo_translate (cr, (width - zoom * png->width) / 2, (height - zoom * png->height) / 2);
  draw_frames (cr, self->picture, zoom);

  cairo_scale (cr, zoom, zoom);
  cairo_set_source_surface (cr, surface, 0, 0);
  cairo_pattern_set_filter (cairo_get_source (cr),
                            zoom >= SHARP_FROM_ZOOM ? CAIRO_FILTER_NEAREST : CAIRO_FILTER_GOOD);
  cairo_paint (cr);
  /* GTK only records the drawing, so it must take its copy of the pixels now. */
  cairo_surface_finish (surface);
  cairo_surface_destroy (surface);
}

static void
show (GtkWidget *widget, gpointer definition)
{
  CavePicturePanel *self = CAVE_PICTURE_PANEL (widget);
  const CavePng *png = definition != NULL ? ((CavePicture *) definition)->png : NULL;
  g_autofree char *bytes = NULL;

  self->picture = definition;
  cave_form_show (self->form, cave_workspace_get_document (self->workspace), definition);
  gtk_widget_queue_draw (GTK_WIDGET (self->sheet));
  if (png == NULL || png->id == self->decoded)
    return;

  g_free (self->pixels);
  self->pixels = cave_png_decode (png);
  self->decoded = png->id;
  bytes = g_format_size (g_bytes_get_size (png->bytes));
  cave_label_printf (self->size, _ ("%d × %d pixels, %s"), png->width, png->height, bytes);
}

static gboolean
replace (gpointer owner, const CavePicture *picture, GError **error)
{
  CavePicturePanel *self = owner;

  return self->picture == NULL ||
         cave_edit_replace_picture (cave_workspace_get_document (self->workspace), self->picture,
                                    picture, error);
}

static void
read_replacement (gpointer owner, const char *path)
{
  cave_read_picture (owner, path, replace);
}

static void
on_replace_clicked (CavePicturePanel *self)
{
  cave_choose_file_to_read (self, _ ("Choose a Picture"), CAVE_FILE_PICTURE, read_replacement);
}

static GBytes *
get_bytes (gconstpointer picture)
{
  return g_bytes_ref (((const CavePicture *) picture)->png->bytes);
}

static void
export_to (gpointer owner, const char *path)
{
  const CavePicturePanel *self = owner;

  if (self->picture != NULL)
    cave_write_picture (owner, path, get_bytes, g_memdup2 (self->picture, sizeof *self->picture));
}

static void
on_export_clicked (CavePicturePanel *self)
{
  cave_choose_file_to_write (self, _ ("Export the Picture"), cave_map_spelling (self->picture),
                             CAVE_FILE_PICTURE, export_to);
}

static void
cave_picture_panel_finalize (GObject *object)
{
  g_clear_object (&CAVE_PICTURE_PANEL (object)->workspace);
  g_free (CAVE_PICTURE_PANEL (object)->pixels);

  G_OBJECT_CLASS (cave_picture_panel_parent_class)->finalize (object);
}

static void
cave_picture_panel_class_init (CavePicturePanelClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->finalize = cave_picture_panel_finalize;

  g_type_ensure (CAVE_TYPE_FORM);
  gtk_widget_class_set_template_from_resource (widget_class, CAVE_UI ("picture-panel"));
  gtk_widget_class_bind_template_child (widget_class, CavePicturePanel, sheet);
  gtk_widget_class_bind_template_child (widget_class, CavePicturePanel, size);
  gtk_widget_class_bind_template_child (widget_class, CavePicturePanel, form);
  gtk_widget_class_bind_template_callback (widget_class, on_replace_clicked);
  gtk_widget_class_bind_template_callback (widget_class, on_export_clicked);
}

static void
cave_picture_panel_init (CavePicturePanel *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
  gtk_drawing_area_set_draw_func (self->sheet, draw, self, NULL);
}

static GtkWidget *
new_panel (CaveWorkspace *workspace, CaveSwatches *swatches)
{
  CavePicturePanel *self = g_object_new (CAVE_TYPE_PICTURE_PANEL, NULL);

  self->workspace = g_object_ref (workspace);
  return GTK_WIDGET (self);
}

static gboolean
add (gpointer page, const CavePicture *picture, GError **error)
{
  const char *name =
    cave_edit_add_picture (cave_definition_page_get_document (page), picture, error);

  if (name != NULL)
    cave_definition_page_choose (page, name);

  return name != NULL;
}

static void
add_from_file (gpointer page, const char *path)
{
  cave_read_picture (page, path, add);
}

const CaveDefinitionType cave_pictures_type = {
  .schema = &cave_picture_schema,
  .action_group = "picture",
  .noun = "picture",
  .chooser = N_ ("Own Picture"),
  .add = N_ ("Add Picture"),
  .rename = N_ ("Rename Picture"),
  .remove = N_ ("Delete Picture"),
  .empty_icon = "cave-brush-symbolic",
  .empty_title = N_ ("No Pictures of Your Own"),
  .empty_text = N_ ("Drop a PNG on an enemy, an item, a speaker or an ornament. One still picture "
                    "is enough."),
  .empty_button = N_ ("Choose a PNG…"),
  .add_heading = N_ ("Choose a Picture"),
  .remove_heading = N_ ("Delete a Picture That Is in Use?"),
  .unused = N_ ("Not used yet. Choose it as the picture of a kind, a character, a weapon, an item, "
                "a speaker or an ornament."),
  .new_editor = new_panel,
  .show = show,
  .add_from_file = add_from_file,
};
