#include "app/play/build-card.h"

#include <glib/gi18n.h>

#include "app/common/portrait.h"
#include "app/common/run-words.h"
#include "app/common/thumbnails.h"
#include "app/common/widgets.h"
#include "app/play/takings.h"
#include "dungeon/definitions/titles.h"
#include "render/art/looks.h"
#include "render/hud/build-words.h"
#include "sim/builds.h"

#define PICTURE_SIDE 36

struct _CaveBuildCard
{
  AdwBin parent_instance;

  GtkListBox *list;
  GtkScrolledWindow *scroller;
  CaveSprites *sprites;
  const char *heading; /* For the next row; or NULL. */
};

G_DEFINE_FINAL_TYPE (CaveBuildCard, cave_build_card, ADW_TYPE_BIN)

static GtkWidget *
new_label (const char *text, const char *style)
{
  GtkWidget *label =
    g_object_new (GTK_TYPE_LABEL, "label", text, "xalign", 0.0, "wrap", TRUE, "wrap-mode",
                  PANGO_WRAP_WORD_CHAR, "max-width-chars", 24, "hexpand", TRUE, NULL);

  gtk_widget_add_css_class (label, style);
  return label;
}

static GtkWidget *
add_row (CaveBuildCard *self, GtkWidget *child, const char *spoken)
{
  GtkListBoxRow *row =
    g_object_new (GTK_TYPE_LIST_BOX_ROW, "child", child, "activatable", FALSE, NULL);

  gtk_accessible_update_property (GTK_ACCESSIBLE (row), GTK_ACCESSIBLE_PROPERTY_LABEL, spoken, -1);
  g_object_set_data (G_OBJECT (row), "heading", (gpointer) g_steal_pointer (&self->heading));
  gtk_list_box_append (self->list, GTK_WIDGET (row));
  return GTK_WIDGET (row);
}

static void
update_header (GtkListBoxRow *row, GtkListBoxRow *before, gpointer data)
{
  const char *heading = g_object_get_data (G_OBJECT (row), "heading");

  if (heading != NULL && gtk_list_box_row_get_header (row) == NULL)
    gtk_list_box_row_set_header (row, new_label (heading, "section"));
}

/* `line` may be NULL. */
static void
add_entry (CaveBuildCard *self, CaveSprite sprite, const char *title, const char *line)
{
  g_autoptr (GdkTexture) picture = cave_texture_of_sprite (self->sprites, &sprite, PICTURE_SIDE);
  g_autofree char *spoken =
    line != NULL ? g_strdup_printf (_ ("%s: %s"), title, line) : g_strdup (title);
  GtkBox *box = g_object_new (GTK_TYPE_BOX, "spacing", 8, NULL);
  GtkBox *words = g_object_new (GTK_TYPE_BOX, "orientation", GTK_ORIENTATION_VERTICAL, "valign",
                                GTK_ALIGN_CENTER, NULL);

  gtk_box_append (words, new_label (title, "heading"));
  if (line != NULL)
    gtk_box_append (words, new_label (line, "caption"));

  gtk_box_append (box, g_object_new (GTK_TYPE_IMAGE, "paintable", picture, "accessible-role",
                                     GTK_ACCESSIBLE_ROLE_PRESENTATION, NULL));
  gtk_box_append (box, GTK_WIDGET (words));
  add_row (self, GTK_WIDGET (box), spoken);
}

static GtkWidget *
new_meter (const CaveNews *news, const char *count)
{
  GtkBox *box = g_object_new (GTK_TYPE_BOX, "spacing", 6, NULL);
  GtkWidget *number = gtk_label_new (count);

  gtk_widget_add_css_class (number, "caption-heading");
  gtk_box_append (box, g_object_new (GTK_TYPE_PROGRESS_BAR, "fraction",
                                     (double) news->reached / news->goal, "hexpand", TRUE, "valign",
                                     GTK_ALIGN_CENTER, "accessible-role",
                                     GTK_ACCESSIBLE_ROLE_PRESENTATION, NULL));
  gtk_box_append (box, number);
  return GTK_WIDGET (box);
}

static void
add_news (CaveBuildCard *self, const CaveNews *news, gboolean is_first)
{
  gboolean is_won = news->goal == 0;
  g_autofree char *count = is_won ? NULL : g_strdup_printf ("%d/%d", news->reached, news->goal);
  g_autofree char *spoken = CAVE_JOIN_FACTS (news->title, news->line, count, news->reward);
  GtkBox *box = g_object_new (GTK_TYPE_BOX, "spacing", 8, NULL);
  GtkBox *words = g_object_new (GTK_TYPE_BOX, "orientation", GTK_ORIENTATION_VERTICAL, "valign",
                                GTK_ALIGN_CENTER, NULL);

  gtk_box_append (words, new_label (news->title, "heading"));
  gtk_box_append (words, new_label (news->line, "caption"));
  if (!is_won)
    gtk_box_append (words, new_meter (news, count));
  if (news->reward != NULL)
    gtk_box_append (words, new_label (news->reward, "reward"));

  gtk_box_append (box, cave_portrait_new (news->picture, FALSE));
  gtk_box_append (box, GTK_WIDGET (words));
  if (is_first || !is_won)
    self->heading = is_won ? _ ("Earned") : _ ("Within Reach");

  gtk_widget_add_css_class (add_row (self, GTK_WIDGET (box), spoken), is_won ? "earned" : "near");
}

static CaveSprite
picture_of_item (const CaveItem *item)
{
  return cave_item_sprite (item, 7);
}

static void
add_figure (CaveBuildCard *self, CaveStat stat, double value)
{
  g_autofree char *figure = cave_format_stat (stat, value);
  g_autofree char *spoken = g_strdup_printf (_ ("%s: %s"), cave_stat_title (stat), figure);
  GtkWidget *number = gtk_label_new (figure);
  GtkBox *box = g_object_new (GTK_TYPE_BOX, "spacing", 8, NULL);

  gtk_widget_add_css_class (number, "caption-heading");
  gtk_widget_add_css_class (number, "numeric");
  gtk_box_append (box, new_label (cave_stat_title (stat), "caption"));
  gtk_box_append (box, number);
  add_row (self, GTK_WIDGET (box), spoken);
}

/* The main ones, and any other that the build has changed. */
static void
add_figures (CaveBuildCard *self, const CavePlayer *player)
{
  CaveStats base;

  cave_player_base_stats (player, base);
  self->heading = _ ("Figures");
  for (CaveStat stat = 0; stat < CAVE_N_STATS; stat++)
    if (stat <= CAVE_STAT_MAX_HEALTH || player->stats[stat] != base[stat] ||
        (stat == CAVE_STAT_ABILITY_COOLDOWN && player->ability != NULL))
      add_figure (self, stat, player->stats[stat]);
}

static void
add_weapon (CaveBuildCard *self, const CaveWeapon *weapon)
{
  add_entry (self, cave_weapon_sprite (weapon, 3), cave_definition_title (weapon),
             cave_definition_description (weapon));
}

/* "Feta + Emmental". */
static char *
name_parts (const CaveCatalogue *catalogue, CaveHeldCombo held)
{
  GString *text = g_string_new (cave_definition_title (held.item));

  for (int i = 0; held.combo->with != NULL && i < held.combo->with->count; i++)
    {
      const char *name = held.combo->with->at[i];
      const CaveSchema *sort =
        cave_map_find (catalogue->items, name) != NULL ? &cave_item_schema : &cave_weapon_schema;

      g_string_append_printf (text, " + %s", cave_catalogue_title (catalogue, sort, name));
    }

  return g_string_free (text, FALSE);
}

static void
add_combos (CaveBuildCard *self, const CaveCatalogue *catalogue, const CavePlayer *player)
{
  g_autoptr (GArray) combos = cave_list_combos (player);

  self->heading = _ ("Combos");
  for (guint i = 0; i < combos->len; i++)
    {
      CaveHeldCombo held = g_array_index (combos, CaveHeldCombo, i);
      g_autofree char *parts = name_parts (catalogue, held);

      add_entry (self, picture_of_item (held.item), cave_combo_title (held.combo), parts);
    }
}

static void
add_items (CaveBuildCard *self, const CavePlayer *player)
{
  self->heading = _ ("Items");
  for (int i = 0; i < player->hero.build.items.count; i++)
    {
      const CaveItem *item = player->holdings.items[i];
      int copies = player->hero.build.items.at[i].count;
      g_autofree char *counted = g_strdup_printf ("%s ×%d", cave_definition_title (item), copies);

      add_entry (self, picture_of_item (item), copies > 1 ? counted : cave_definition_title (item),
                 cave_definition_description (item));
    }
}

void
cave_build_card_fill_in (CaveBuildCard *self, const CaveWorld *world, const CavePlayer *player,
                         const GArray *news)
{
  GtkListBoxRow *row;

  /* The card is filled in anew when the player takes up other controls. The build is the same then,
   * and they keep their place in it. */
  if (gtk_widget_get_mapped (GTK_WIDGET (self)) &&
      (gtk_widget_get_state_flags (GTK_WIDGET (self)) & GTK_STATE_FLAG_FOCUS_WITHIN))
    return;

  /* Handing the focus to the view first, as other lists do, would fill this one in again. */
  while ((row = gtk_list_box_get_row_at_index (self->list, 0)) != NULL)
    gtk_list_box_remove (self->list, GTK_WIDGET (row));

  gtk_adjustment_set_value (gtk_scrolled_window_get_vadjustment (self->scroller), 0);

  for (guint i = 0; news != NULL && i < news->len; i++)
    add_news (self, &g_array_index (news, CaveNews, i), i == 0);

  self->heading = player->spare_weapon != NULL ? _ ("Weapons") : _ ("Weapon");
  add_weapon (self, player->weapon);
  if (player->spare_weapon != NULL)
    add_weapon (self, player->spare_weapon);

  self->heading = _ ("Ability");
  if (player->ability != NULL)
    add_entry (self, picture_of_item (player->ability), cave_definition_title (player->ability),
               cave_definition_description (player->ability));

  add_combos (self, world->catalogue, player);
  add_items (self, player);
  add_figures (self, player);
}

static void
cave_build_card_finalize (GObject *object)
{
  cave_sprites_free (CAVE_BUILD_CARD (object)->sprites);

  G_OBJECT_CLASS (cave_build_card_parent_class)->finalize (object);
}

static void
cave_build_card_class_init (CaveBuildCardClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->finalize = cave_build_card_finalize;
  gtk_widget_class_set_template_from_resource (widget_class, CAVE_UI ("build-card"));
  gtk_widget_class_bind_template_child (widget_class, CaveBuildCard, list);
  gtk_widget_class_bind_template_child (widget_class, CaveBuildCard, scroller);
}

static void
cave_build_card_init (CaveBuildCard *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
  gtk_list_box_set_header_func (self->list, update_header, NULL, NULL);
  self->sprites = cave_sprites_new ();
}
