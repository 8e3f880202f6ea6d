#include "app/career/feats-page.h"

#include <glib/gi18n.h>

#include "app/career/counts.h"
#include "app/career/damage-bar.h"
#include "app/common/portrait.h"
#include "app/common/widgets.h"
#include "dungeon/definitions/titles.h"

struct _CaveFeatsPage
{
  AdwBin parent_instance;

  AdwBin *damage;
  GtkLabel *count;
  GtkFlowBox *cards;
};

G_DEFINE_FINAL_TYPE (CaveFeatsPage, cave_feats_page, ADW_TYPE_BIN)

static void
cave_feats_page_class_init (CaveFeatsPageClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  g_type_ensure (CAVE_TYPE_PORTRAIT);
  gtk_widget_class_set_template_from_resource (widget_class, CAVE_UI ("feats-page"));
  gtk_widget_class_bind_template_child (widget_class, CaveFeatsPage, damage);
  gtk_widget_class_bind_template_child (widget_class, CaveFeatsPage, count);
  gtk_widget_class_bind_template_child (widget_class, CaveFeatsPage, cards);
}

static void
cave_feats_page_init (CaveFeatsPage *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
}

static char *
describe_reward (const CaveFeat *feat)
{
  gconstpointer reward = cave_feat_reward (feat);

  if (reward == NULL)
    return g_strdup (_ ("For the glory"));

  return g_strdup_printf (feat->opens_sort == &cave_character_schema ? _ ("Opens a character: %s")
                          : feat->opens_sort == &cave_weapon_schema
                            ? _ ("Opens a starting weapon: %s")
                            : _ ("Opens an item: %s"),
                          cave_definition_title (reward));
}

static char *
describe_nearness (const CaveFeat *feat, int best)
{
  if (best == feat->goal)
    return g_strdup (_ ("Done"));

  return g_strdup_printf ("%d/%d", best, feat->goal);
}

static GtkWidget *
make_card (const CaveFeat *feat, const CaveProgress *progress)
{
  g_autoptr (GtkBuilder) builder = gtk_builder_new_from_resource (CAVE_UI ("feat-card"));
  GtkWidget *card = GTK_WIDGET (gtk_builder_get_object (builder, "card"));
  gconstpointer reward = cave_feat_reward (feat);
  int best = cave_progress_best (progress, feat);
  g_autofree char *opens = describe_reward (feat);
  g_autofree char *nearness = describe_nearness (feat, best);
  g_autofree char *spoken = g_strjoin (". ", _ (feat->description), nearness, opens, NULL);

  g_object_set (gtk_builder_get_object (builder, "title"), "label", _ (feat->title), NULL);
  g_object_set (gtk_builder_get_object (builder, "line"), "label", _ (feat->description), NULL);
  g_object_set (gtk_builder_get_object (builder, "opens"), "label", opens, NULL);
  g_object_set (gtk_builder_get_object (builder, "nearness"), "label", nearness, NULL);
  g_object_set (gtk_builder_get_object (builder, "bar"), "fraction", (double) best / feat->goal,
                NULL);

  if (reward != NULL)
    {
      cave_portrait_set (CAVE_PORTRAIT (gtk_builder_get_object (builder, "portrait")),
                         cave_sprite_of_definition (reward), FALSE);
      gtk_widget_set_tooltip_text (card, cave_definition_description (reward));
    }

  if (best == feat->goal)
    gtk_widget_add_css_class (card, "done");

  gtk_accessible_update_property (GTK_ACCESSIBLE (card), GTK_ACCESSIBLE_PROPERTY_LABEL,
                                  _ (feat->title), GTK_ACCESSIBLE_PROPERTY_DESCRIPTION, spoken, -1);
  return g_object_ref (card);
}

GtkWidget *
cave_feats_page_new (const CaveCareer *career, int slot)
{
  CaveFeatsPage *self = g_object_new (CAVE_TYPE_FEATS_PAGE, NULL);
  CaveCount count = cave_count_feats (career->progress);

  cave_show_progress_damage (self->damage, career, slot, CAVE_PLACE_FEATS);
  cave_label_printf (self->count, _ ("%d of %d Feats Done"), count.done, count.all);
  CAVE_FOREACH_FEAT (feat)
    {
      g_autoptr (GtkWidget) card = make_card (feat, career->progress);

      gtk_flow_box_append (self->cards, card);
    }

  return GTK_WIDGET (self);
}
