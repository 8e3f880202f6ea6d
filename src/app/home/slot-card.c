#include "app/home/slot-card.h"

#include <glib/gi18n.h>

#include "app/common/damaged-file.h"
#include "app/common/focus.h"
#include "app/common/local-player.h"
#include "app/common/navigation.h"
#include "app/common/portrait.h"
#include "app/common/run-words.h"
#include "app/common/widgets.h"
#include "app/home/result-words.h"
#include "dungeon/definitions/titles.h"
#include "run/slots/slot.h"

struct _CaveSlotCard
{
  AdwBin parent_instance;

  GtkPicture *picture;
  CavePortrait *weapon_picture;
  GtkLabel *number, *time, *heading, *progress, *health, *coins, *weapon, *last, *best;
  GtkWidget *choose, *figures, *results, *play, *resume, *explain;

  int slot;
  CaveRun *run; /* Until it is taken. */
  GError *error;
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
describe_run (CaveSlotCard *self)
{
  const CaveHero *hero = &cave_local_player (self->run->world)->hero;
  const CaveWeapon *weapon = cave_local_player (self->run->world)->weapon;
  g_autofree char *floor = cave_describe_floor (self->run);
  g_autofree char *time = cave_format_ticks (self->run->tick);

  gtk_label_set_text (self->heading, cave_dungeon_title (self->run->dungeon->name));
  gtk_label_set_text (self->progress, floor);
  cave_label_printf (self->time, _ ("%s played"), time);
  cave_label_printf (self->health, "%.0f/%.0f", ceil (hero->health), hero->max_health);
  cave_label_printf (self->coins, "%d", self->run->world->purse.coins);
  gtk_label_set_text (self->weapon, cave_definition_title (weapon));
  cave_portrait_set (self->weapon_picture, cave_sprite_of_definition (weapon), FALSE);
}

static gboolean
cave_slot_card_grab_focus (GtkWidget *widget)
{
  CaveSlotCard *self = CAVE_SLOT_CARD (widget);

  if (self->error != NULL)
    return gtk_widget_grab_focus (self->explain);

  if (gtk_widget_get_visible (self->resume))
    return gtk_widget_grab_focus (self->resume);

  return gtk_widget_get_visible (self->play) && gtk_widget_grab_focus (self->play);
}

static void
cave_slot_card_finalize (GObject *object)
{
  CaveSlotCard *self = CAVE_SLOT_CARD (object);

  g_clear_pointer (&self->run, cave_run_free);
  g_clear_error (&self->error);

  G_OBJECT_CLASS (cave_slot_card_parent_class)->finalize (object);
}

static void
cave_slot_card_class_init (CaveSlotCardClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->finalize = cave_slot_card_finalize;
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
  gtk_widget_class_bind_template_child (widget_class, CaveSlotCard, play);
  gtk_widget_class_bind_template_child (widget_class, CaveSlotCard, resume);
  gtk_widget_class_bind_template_child (widget_class, CaveSlotCard, explain);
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

  self->slot = slot;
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
cave_slot_card_set_run (CaveSlotCard *self, CaveRun *run, GError *error, gboolean has_records)
{
  self->run = run;
  self->error = error;

  if (self->run != NULL)
    describe_run (self);
  else
    {
      gtk_label_set_text (self->heading, has_records ? _ ("Between Runs") : _ ("No Run Yet"));
      gtk_label_set_text (self->progress, _ ("The Endless Cave is waiting"));
      gtk_widget_add_css_class (GTK_WIDGET (self), "vacant");
    }

  if (self->error != NULL)
    {
      g_autofree char *path = cave_slot_run_path (self->slot);

      if (cave_can_mend (path, self->error))
        gtk_button_set_label (GTK_BUTTON (self->explain), _ ("Restore…"));

      gtk_label_set_text (self->heading, _ ("This Run Cannot Be Read"));
      gtk_label_set_text (self->progress, _ ("Its file has been left as it is"));
      gtk_widget_add_css_class (GTK_WIDGET (self->heading), "error");
    }

  gtk_widget_set_visible (self->figures, self->run != NULL);
  gtk_widget_set_visible (GTK_WIDGET (self->time), self->run != NULL);
  gtk_widget_set_visible (self->resume, self->run != NULL);
  gtk_widget_set_visible (self->explain, self->error != NULL);
  gtk_widget_set_visible (self->play, self->run == NULL && self->error == NULL);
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
    if (best == NULL || cave_result_compare (runs->pdata[i], best) < 0)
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

CaveRun *
cave_slot_card_take_run (CaveSlotCard *self)
{
  return g_steal_pointer (&self->run);
}

void
cave_slot_card_set_picture (CaveSlotCard *self, GdkTexture *picture)
{
  gtk_picture_set_paintable (self->picture, GDK_PAINTABLE (picture));
}
