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

/* NULL for no result. */
static char *
describe_best (const CaveResult *best)
{
  g_autofree char *outcome = best != NULL ? cave_sum_up_outcome (best) : NULL;

  if (best != NULL && cave_result_count_players (best) > 1)
    /* Translators: the best result of two players, where there is little room. */
    return g_strdup_printf (_ ("Pair: %s"), outcome);

  return best != NULL && !best->won ? g_strdup_printf (_ ("Best: %s"), outcome)
                                    : g_steal_pointer (&outcome);
}

void
cave_dungeon_tile_show_best (CaveDungeonTile *self, const CaveCareer *career)
{
  g_autofree char *alone = describe_best (cave_career_best (career, self->emblem->name, 1));
  g_autofree char *together = describe_best (cave_career_best (career, self->emblem->name, 2));
  g_autofree char *both =
    alone != NULL && together != NULL ? g_strjoin ("\n", alone, together, NULL) : NULL;
  const char *best = alone != NULL ? alone : together;

  gtk_label_set_text (self->best, best != NULL ? best : _ (self->emblem->pitch));
  gtk_widget_set_css_classes (GTK_WIDGET (self->best),
                              (const char *[]){ "caption", best != NULL ? "gold" : "muted", NULL });
  gtk_widget_set_tooltip_text (GTK_WIDGET (self), both);
  gtk_accessible_update_property (GTK_ACCESSIBLE (self), GTK_ACCESSIBLE_PROPERTY_DESCRIPTION,
                                  both != NULL ? both : gtk_label_get_text (self->best), -1);
}
