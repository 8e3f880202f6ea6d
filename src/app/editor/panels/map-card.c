#include "app/editor/panels/map-card.h"

#include "app/common/thumbnails.h"
#include "app/common/widgets.h"

struct _CaveMapCard
{
  GtkToggleButton parent_instance;

  GtkWidget *space;
  GtkPicture *map;
  GtkLabel *badge, *caption;
  GtkImage *icon;
};

G_DEFINE_FINAL_TYPE (CaveMapCard, cave_map_card, GTK_TYPE_TOGGLE_BUTTON)

void
cave_map_card_set_map (CaveMapCard *self, cairo_surface_t *map)
{
  g_autoptr (GdkTexture) texture = map != NULL ? cave_texture_of_picture (map) : NULL;

  gtk_picture_set_paintable (self->map, GDK_PAINTABLE (texture));
}

void
cave_map_card_set_words (CaveMapCard *self, const char *badge, const char *caption,
                         const char *name)
{
  cave_label_printf (self->badge, "%s", badge != NULL ? badge : "");
  gtk_widget_set_visible (GTK_WIDGET (self->badge), badge != NULL);
  cave_label_printf (self->caption, "%s", caption != NULL ? caption : "");
  gtk_widget_set_visible (GTK_WIDGET (self->caption), caption != NULL);
  cave_name_widget (self, name);
}

void
cave_map_card_set_icon (CaveMapCard *self, const char *icon)
{
  if (g_strcmp0 (icon, gtk_image_get_icon_name (self->icon)) != 0)
    gtk_image_set_from_icon_name (self->icon, icon);

  gtk_widget_set_visible (GTK_WIDGET (self->icon), icon != NULL);
}

static void
cave_map_card_class_init (CaveMapCardClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  gtk_widget_class_set_template_from_resource (widget_class, CAVE_UI ("map-card"));
  gtk_widget_class_bind_template_child (widget_class, CaveMapCard, space);
  gtk_widget_class_bind_template_child (widget_class, CaveMapCard, map);
  gtk_widget_class_bind_template_child (widget_class, CaveMapCard, badge);
  gtk_widget_class_bind_template_child (widget_class, CaveMapCard, caption);
  gtk_widget_class_bind_template_child (widget_class, CaveMapCard, icon);
}

static void
cave_map_card_init (CaveMapCard *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
}

CaveMapCard *
cave_map_card_new (int width, int height)
{
  CaveMapCard *self = g_object_new (CAVE_TYPE_MAP_CARD, NULL);

  gtk_widget_set_size_request (self->space, width, height);
  return self;
}
