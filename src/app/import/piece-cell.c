#include "app/import/piece-cell.h"

#include <glib/gi18n.h>

#include "app/common/widgets.h"

struct _CavePieceCell
{
  AdwBin parent_instance;

  GtkImage *picture;
  GtkLabel *meaning, *id;
};

G_DEFINE_FINAL_TYPE (CavePieceCell, cave_piece_cell, ADW_TYPE_BIN)

void
cave_piece_cell_show (CavePieceCell *self, const CaveTiledPiece *piece, const char *meaning,
                      GdkTexture *picture)
{
  const char *title = meaning != NULL ? cave_tiled_meaning_title (meaning) : "?";
  const char *id = piece->name != NULL ? piece->name : piece->id;
  const char *icon = piece->picture != NULL ? "image-missing-symbolic" : "insert-object-symbolic";
  g_autofree char *name = g_strdup_printf (
    ngettext ("%s, used %d time: %s", "%s, used %d times: %s", (gulong) piece->count), id,
    piece->count, title);

  /* Setting an image lays the grid out again, even if it is the same. */
  if (picture != NULL && gtk_image_get_paintable (self->picture) != GDK_PAINTABLE (picture))
    gtk_image_set_from_paintable (self->picture, GDK_PAINTABLE (picture));
  else if (picture == NULL && g_strcmp0 (gtk_image_get_icon_name (self->picture), icon) != 0)
    gtk_image_set_from_icon_name (self->picture, icon);

  cave_label_printf (self->meaning, "%s", title);
  cave_label_printf (self->id, "%s", id);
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
