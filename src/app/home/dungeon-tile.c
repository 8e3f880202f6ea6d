#include "app/home/dungeon-tile.h"

#include <glib/gi18n.h>

#include "app/career/emblems.h"
#include "app/career/result-words.h"
#include "app/common/navigation.h"
#include "app/common/portrait.h"
#include "app/common/widgets.h"

struct _CaveDungeonTile
{
  GtkButton parent_instance;

  CavePortrait *portrait;
  GtkLabel *title, *best;
  const CaveEmblem *emblem;
};

G_DEFINE_FINAL_TYPE (CaveDungeonTile, cave_dungeon_tile, GTK_TYPE_BUTTON)

static void
cave_dungeon_tile_clicked (GtkButton *button)
{
  cave_go (
    GTK_WIDGET (button),
    &(CaveDestination){ CAVE_PLACE_SETUP, .source = CAVE_DUNGEON_TILE (button)->emblem->source });
}

static void
cave_dungeon_tile_class_init (CaveDungeonTileClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  GTK_BUTTON_CLASS (klass)->clicked = cave_dungeon_tile_clicked;

  g_type_ensure (CAVE_TYPE_PORTRAIT);
  gtk_widget_class_set_template_from_resource (widget_class, CAVE_UI ("dungeon-tile"));
  gtk_widget_class_bind_template_child (widget_class, CaveDungeonTile, portrait);
  gtk_widget_class_bind_template_child (widget_class, CaveDungeonTile, title);
  gtk_widget_class_bind_template_child (widget_class, CaveDungeonTile, best);
}

static void
cave_dungeon_tile_init (CaveDungeonTile *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
}

GtkWidget *
cave_dungeon_tile_new (const char *source)
{
  CaveDungeonTile *self = g_object_new (CAVE_TYPE_DUNGEON_TILE, NULL);

  self->emblem = cave_emblem_of (source);
  cave_portrait_set (self->portrait, self->emblem->sprite, FALSE);
  gtk_label_set_text (self->title, cave_dungeon_title (self->emblem->name));
  gtk_widget_add_css_class (GTK_WIDGET (self), source);
  gtk_accessible_update_property (GTK_ACCESSIBLE (self), GTK_ACCESSIBLE_PROPERTY_LABEL,
                                  gtk_label_get_text (self->title), -1);
  return GTK_WIDGET (self);
}

void
cave_dungeon_tile_show_best (CaveDungeonTile *self, const CaveCareer *career)
{
  const CaveResult *best = cave_career_best (career, self->emblem->name);
  g_autofree char *result = best != NULL ? cave_sum_up_result (best) : NULL;

  if (best != NULL && !best->won)
    cave_label_printf (self->best, _ ("Best: %s"), result);
  else
    gtk_label_set_text (self->best, best != NULL ? result : _ (self->emblem->pitch));

  gtk_widget_set_css_classes (GTK_WIDGET (self->best),
                              (const char *[]){ "caption", best != NULL ? "gold" : "muted", NULL });
  gtk_accessible_update_property (GTK_ACCESSIBLE (self), GTK_ACCESSIBLE_PROPERTY_DESCRIPTION,
                                  gtk_label_get_text (self->best), -1);
}
