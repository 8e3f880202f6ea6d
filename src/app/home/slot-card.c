#include "app/home/slot-card.h"

#include <glib/gi18n.h>

#include "app/career/result-words.h"
#include "app/common/damaged-file.h"
#include "app/common/focus.h"
#include "app/common/navigation.h"
#include "app/common/portrait.h"
#include "app/common/run-words.h"
#include "app/common/widgets.h"
#include "base/files/file.h"
#include "dungeon/definitions/titles.h"
#include "run/slots/slot.h"

struct _CaveSlotCard
{
  AdwBin parent_instance;

  GtkPicture *picture;
  CavePortrait *weapon_picture;
  GtkLabel *number, *time, *heading, *progress, *health, *coins, *weapon, *last, *best;
  GtkWidget *choose, *figures, *results;
  GtkButton *lead; /* Play, Continue, or what is to be done about a damaged run. */

  int slot;
  gboolean has_records;
};

G_DEFINE_FINAL_TYPE (CaveSlotCard, cave_slot_card, ADW_TYPE_BIN)

static void
on_go (GtkWidget *widget, const char *action, GVariant *parameter)
{
  static const struct
  {
    const char *action;
    CavePlace place;
  } places[] = {
    { "slot.continue", CAVE_PLACE_RUN },
    { "slot.new-run", CAVE_PLACE_NEW_RUN },
    { "slot.set-up", CAVE_PLACE_SETUP },
  };

  for (guint i = 0; i < G_N_ELEMENTS (places); i++)
    if (g_str_equal (action, places[i].action))
      cave_go (widget, &(CaveDestination){ places[i].place, CAVE_SLOT_CARD (widget)->slot });
}

static void
show_run (CaveSlotCard *self, const CaveRun *run)
{
  const CaveHero *hero = &run->world->players.at[0].hero;
  const CaveWeapon *weapon = run->world->players.at[0].weapon;
  g_autofree char *floor = cave_describe_floor (run);
  g_autofree char *progress =
    CAVE_JOIN_FACTS (floor, run->world->players.count > 1 ? _ ("Two players") : NULL);
  g_autofree char *time = cave_format_ticks (run->tick);

  gtk_label_set_text (self->heading, cave_dungeon_title (run->dungeon->name));
  gtk_label_set_text (self->progress, progress);
  cave_label_printf (self->time, _ ("%s played"), time);
  cave_label_printf (self->health, "%.0f/%.0f", ceil (hero->health), hero->max_health);
  cave_label_printf (self->coins, "%d", run->world->purse.coins);
  gtk_label_set_text (self->weapon, cave_definition_title (weapon));
  cave_portrait_set (self->weapon_picture, cave_sprite_of_definition (weapon), FALSE);
  gtk_widget_set_visible (self->figures, TRUE);
  gtk_widget_set_visible (GTK_WIDGET (self->time), TRUE);
}

static void
show_no_run (CaveSlotCard *self)
{
  gtk_label_set_text (self->heading, self->has_records ? _ ("Between Runs") : _ ("No Run Yet"));
  gtk_label_set_text (self->progress, _ ("The Endless Cave is waiting"));
  gtk_button_set_label (self->lead, _ ("Play"));
  gtk_actionable_set_action_name (GTK_ACTIONABLE (self->lead), "slot.new-run");
  gtk_widget_add_css_class (GTK_WIDGET (self), "vacant");
}

static void
show_damage (CaveSlotCard *self, const GError *error)
{
  g_autofree char *path = cave_slot_run_path (self->slot);

  gtk_label_set_text (self->heading, _ ("This Run Cannot Be Read"));
  gtk_label_set_text (self->progress, _ ("Its file has been left as it is"));
  gtk_button_set_label (self->lead, cave_can_mend (path, error) ? _ ("Restore…") : _ ("Show Why"));
  gtk_widget_add_css_class (GTK_WIDGET (self->heading), "error");
  gtk_widget_add_css_class (GTK_WIDGET (self), "vacant");
}

static gboolean
cave_slot_card_grab_focus (GtkWidget *widget)
{
  CaveSlotCard *self = CAVE_SLOT_CARD (widget);

  return gtk_widget_grab_focus (GTK_WIDGET (self->lead));
}

static void
cave_slot_card_class_init (CaveSlotCardClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  cave_focus_install (widget_class, cave_slot_card_grab_focus);
  gtk_widget_class_set_accessible_role (widget_class, GTK_ACCESSIBLE_ROLE_GROUP);

  gtk_widget_class_install_action (widget_class, "slot.continue", NULL, on_go);
  gtk_widget_class_install_action (widget_class, "slot.new-run", NULL, on_go);
  gtk_widget_class_install_action (widget_class, "slot.set-up", NULL, on_go);

  g_type_ensure (CAVE_TYPE_PORTRAIT);
  gtk_widget_class_set_template_from_resource (widget_class, CAVE_UI ("slot-card"));
  gtk_widget_class_bind_template_child (widget_class, CaveSlotCard, picture);
  gtk_widget_class_bind_template_child (widget_class, CaveSlotCard, number);
  gtk_widget_class_bind_template_child (widget_class, CaveSlotCard, time);
  gtk_widget_class_bind_template_child (widget_class, CaveSlotCard, heading);
  gtk_widget_class_bind_template_child (widget_class, CaveSlotCard, progress);
  gtk_widget_class_bind_template_child (widget_class, CaveSlotCard, health);
  gtk_widget_class_bind_template_child (widget_class, CaveSlotCard, coins);
  gtk_widget_class_bind_template_child (widget_class, CaveSlotCard, weapon);
  gtk_widget_class_bind_template_child (widget_class, CaveSlotCard, figures);
  gtk_widget_class_bind_template_child (widget_class, CaveSlotCard, choose);
  gtk_widget_class_bind_template_child (widget_class, CaveSlotCard, results);
  gtk_widget_class_bind_template_child (widget_class, CaveSlotCard, last);
  gtk_widget_class_bind_template_child (widget_class, CaveSlotCard, best);
  gtk_widget_class_bind_template_child (widget_class, CaveSlotCard, weapon_picture);
  gtk_widget_class_bind_template_child (widget_class, CaveSlotCard, lead);
}

static void
cave_slot_card_init (CaveSlotCard *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
}

CaveSlotCard *
cave_slot_card_new (int slot)
{
  CaveSlotCard *self = g_object_new (CAVE_TYPE_SLOT_CARD, NULL);
  g_autofree char *save = cave_slot_run_path (slot);
  g_autofree char *records = cave_slot_records_path (slot);

  self->slot = slot;
  self->has_records = cave_file_exists (records);
  if (!cave_file_exists (save))
    show_no_run (self);

  cave_label_printf (self->number, _ ("Slot %d"), slot);
  gtk_accessible_update_property (GTK_ACCESSIBLE (self), GTK_ACCESSIBLE_PROPERTY_LABEL,
                                  gtk_label_get_text (self->number), -1);
  gtk_accessible_update_property (GTK_ACCESSIBLE (self->choose), GTK_ACCESSIBLE_PROPERTY_LABEL,
                                  gtk_label_get_text (self->number), -1);
  gtk_actionable_set_action_target (GTK_ACTIONABLE (self->choose), "i", slot);
  gtk_actionable_set_action_name (GTK_ACTIONABLE (self->choose), "home.slot");
  return self;
}

void
cave_slot_card_set_run (CaveSlotCard *self, const CaveRun *run, const GError *error)
{
  if (run != NULL)
    show_run (self, run);
  else if (error != NULL)
    show_damage (self, error);
  else
    show_no_run (self);
}

gboolean
cave_slot_card_has_records (CaveSlotCard *self)
{
  return self->has_records;
}

void
cave_slot_card_expect_results (CaveSlotCard *self)
{
  gtk_widget_set_visible (self->results, TRUE);
}

static void
show_result (GtkLabel *label, const char *heading, const CaveResult *result)
{
  g_autofree char *outcome = cave_sum_up_result (result);

  cave_label_printf (label, "%s %s · %s", heading, outcome, cave_dungeon_title (result->dungeon));
  gtk_widget_set_tooltip_text (GTK_WIDGET (label), gtk_label_get_text (label));
}

void
cave_slot_card_set_career (CaveSlotCard *self, const CaveCareer *career)
{
  const GPtrArray *runs = career->records->runs;
  const CaveResult *best = NULL;

  for (guint i = 0; i < runs->len; i++)
    if (best == NULL || cave_result_compare_apart (runs->pdata[i], best) < 0)
      best = runs->pdata[i];

  if (best == NULL)
    {
      gtk_label_set_text (self->last, career->records_error != NULL
                                        ? _ ("Its records cannot be read")
                                        : _ ("No run has ended here"));
      return;
    }

  /* Translators: each is followed by how a run ended. */
  show_result (self->last, _ ("Last:"), runs->pdata[runs->len - 1]);
  show_result (self->best, _ ("Best:"), best);
}

void
cave_slot_card_set_chosen (CaveSlotCard *self, gboolean is_chosen)
{
  if (is_chosen)
    gtk_widget_add_css_class (GTK_WIDGET (self), "chosen");
  else
    gtk_widget_remove_css_class (GTK_WIDGET (self), "chosen");
}

void
cave_slot_card_set_picture (CaveSlotCard *self, GdkTexture *picture)
{
  gtk_picture_set_paintable (self->picture, GDK_PAINTABLE (picture));
}
