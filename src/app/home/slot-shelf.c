#include "app/home/slot-shelf.h"

#include <glib/gi18n.h>

#include "app/career/counts.h"
#include "app/career/damage-bar.h"
#include "app/common/widgets.h"
#include "app/home/daily-card.h"
#include "app/home/dungeon-tile.h"
#include "dungeon/definitions/shipped.h"

struct _CaveSlotShelf
{
  AdwBin parent_instance;

  GtkLabel *number, *feats, *book;
  AdwBin *damage;
  GtkWidget *tiles;
  CaveDailyCard *daily;
};

G_DEFINE_FINAL_TYPE (CaveSlotShelf, cave_slot_shelf, ADW_TYPE_BIN)

static const struct
{
  const char *action;
  CavePlace place;
} links[] = {
  { "slot.dungeons", CAVE_PLACE_DUNGEONS },  { "slot.records", CAVE_PLACE_RECORDS },
  { "slot.feats", CAVE_PLACE_FEATS },        { "slot.book", CAVE_PLACE_BOOK },
  { "slot.new-dungeon", CAVE_PLACE_EDITOR },
};

static void
on_go (GtkWidget *widget, const char *action, GVariant *parameter)
{
  for (guint i = 0; i < G_N_ELEMENTS (links); i++)
    if (g_str_equal (action, links[i].action))
      cave_go (widget, &(CaveDestination){ links[i].place });
}

static void
cave_slot_shelf_class_init (CaveSlotShelfClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  for (guint i = 0; i < G_N_ELEMENTS (links); i++)
    gtk_widget_class_install_action (widget_class, links[i].action, NULL, on_go);

  g_type_ensure (CAVE_TYPE_DAILY_CARD);
  gtk_widget_class_set_accessible_role (widget_class, GTK_ACCESSIBLE_ROLE_GROUP);
  gtk_widget_class_set_template_from_resource (widget_class, CAVE_UI ("slot-shelf"));
  gtk_widget_class_bind_template_child (widget_class, CaveSlotShelf, number);
  gtk_widget_class_bind_template_child (widget_class, CaveSlotShelf, feats);
  gtk_widget_class_bind_template_child (widget_class, CaveSlotShelf, book);
  gtk_widget_class_bind_template_child (widget_class, CaveSlotShelf, damage);
  gtk_widget_class_bind_template_child (widget_class, CaveSlotShelf, tiles);
  gtk_widget_class_bind_template_child (widget_class, CaveSlotShelf, daily);
}

static void
cave_slot_shelf_init (CaveSlotShelf *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
  for (guint i = 0; cave_shipped_dungeons[i] != NULL; i++)
    gtk_box_append (GTK_BOX (self->tiles), cave_dungeon_tile_new (cave_shipped_dungeons[i]));
}

static void
show_count (GtkLabel *label, CaveCount count)
{
  cave_label_printf (label, "%d/%d", count.done, count.all);
}

void
cave_slot_shelf_show (CaveSlotShelf *self, int slot, const CaveCareer *career,
                      const char *unfinished)
{
  cave_label_printf (self->number, _ ("Slot %d"), slot);
  gtk_accessible_update_property (GTK_ACCESSIBLE (self), GTK_ACCESSIBLE_PROPERTY_LABEL,
                                  gtk_label_get_text (self->number), -1);
  if (career == NULL)
    return;

  show_count (self->feats, cave_count_feats (career->progress));
  show_count (self->book, cave_count_book (career->progress->book));
  cave_show_progress_damage (self->damage, career, slot, CAVE_PLACE_HOME);
  cave_daily_card_show (self->daily, career, unfinished);
  for (GtkWidget *tile = gtk_widget_get_first_child (self->tiles); tile != NULL;
       tile = gtk_widget_get_next_sibling (tile))
    cave_dungeon_tile_show_best (CAVE_DUNGEON_TILE (tile), career);
}
