#include "app/import/piece-cell.h"

#include <glib/gi18n.h>

#include "app/widgets.h"

/* Twice the size it is shown at, for screens with a scale of 2. */
#define PICTURE_SIDE 96
#define LARGEST_IMAGE (8192.0 * 8192.0)

struct _CavePieceCell
{
  AdwBin parent_instance;

  GtkImage *picture;
  GtkLabel *meaning, *id;
};

G_DEFINE_FINAL_TYPE (CavePieceCell, cave_piece_cell, ADW_TYPE_BIN)

static void
free_image (gpointer image)
{
  g_clear_object (&image);
}

GHashTable *
cave_piece_images_new (void)
{
  return g_hash_table_new_full (g_str_hash, g_str_equal, g_free, free_image);
}

/* A map can name anything as its image: a pipe, or a picture that would fill the memory. */
static GdkPixbuf *
load_image (const char *path)
{
  int width, height;

  if (!g_file_test (path, G_FILE_TEST_IS_REGULAR) ||
      gdk_pixbuf_get_file_info (path, &width, &height) == NULL ||
      (double) width * height > LARGEST_IMAGE)
    return NULL;

  return gdk_pixbuf_new_from_file (path, NULL);
}

/* NULL if it has none. Small tiles keep their pixels sharp. */
static GdkTexture *
cut_picture (const CaveTiledPiece *piece, GHashTable *images)
{
  g_autoptr (GdkPixbuf) tile = NULL;
  g_autoptr (GdkPixbuf) scaled = NULL;
  GdkPixbuf *image;
  CaveArea cut;
  int longest;

  if (piece->picture == NULL)
    return NULL;

  if (!g_hash_table_contains (images, piece->picture))
    g_hash_table_insert (images, g_strdup (piece->picture), load_image (piece->picture));

  image = g_hash_table_lookup (images, piece->picture);
  if (image == NULL)
    return NULL;

  cut = (CaveArea){ 0, 0, gdk_pixbuf_get_width (image), gdk_pixbuf_get_height (image) };
  cut = cave_area_is_empty (piece->cut) ? cut : cave_area_overlap (cut, piece->cut);
  if (cave_area_is_empty (cut))
    return NULL;

  longest = MAX (cut.width, cut.height);
  tile = gdk_pixbuf_new_subpixbuf (image, cut.x, cut.y, cut.width, cut.height);
  scaled = gdk_pixbuf_scale_simple (
    tile, MAX (cut.width * PICTURE_SIDE / longest, 1), MAX (cut.height * PICTURE_SIDE / longest, 1),
    longest < PICTURE_SIDE ? GDK_INTERP_NEAREST : GDK_INTERP_BILINEAR);
  return gdk_texture_new_for_pixbuf (scaled);
}

void
cave_piece_cell_show (CavePieceCell *self, const CaveTiledPiece *piece, const char *meaning,
                      GHashTable *images)
{
  g_autoptr (GdkTexture) picture = cut_picture (piece, images);
  const char *title = meaning != NULL ? cave_tiled_meaning_title (meaning) : "?";
  g_autofree char *name = g_strdup_printf (
    ngettext ("%s, used %d time: %s", "%s, used %d times: %s", (gulong) piece->count), piece->id,
    piece->count, title);

  if (picture != NULL)
    gtk_image_set_from_paintable (self->picture, GDK_PAINTABLE (picture));
  else
    gtk_image_set_from_icon_name (self->picture, "image-missing-symbolic");

  gtk_label_set_text (self->meaning, title);
  gtk_label_set_text (self->id, piece->id);
  cave_name_widget (self, name);
}

static void
cave_piece_cell_class_init (CavePieceCellClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  gtk_widget_class_set_accessible_role (widget_class, GTK_ACCESSIBLE_ROLE_IMG);
  gtk_widget_class_set_template_from_resource (widget_class, CAVE_UI ("piece-cell"));
  gtk_widget_class_bind_template_child (widget_class, CavePieceCell, picture);
  gtk_widget_class_bind_template_child (widget_class, CavePieceCell, meaning);
  gtk_widget_class_bind_template_child (widget_class, CavePieceCell, id);
}

static void
cave_piece_cell_init (CavePieceCell *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
}
