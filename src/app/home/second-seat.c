#include "app/home/second-seat.h"

#include <glib/gi18n.h>

#include "app/common/settings.h"
#include "app/common/widgets.h"
#include "app/pad/devices.h"
#include "dungeon/definitions/titles.h"

struct _CaveSecondSeat
{
  AdwBin parent_instance;

  GtkLabel *words;
  GtkButton *button;
  CaveJoinCard *card;
  GtkWidget *covered;

  const CaveCareer *career;
  const CaveDungeon *dungeon;
  CaveSeats seats;
  CaveNewcomer second;
};

G_DEFINE_FINAL_TYPE (CaveSecondSeat, cave_second_seat, ADW_TYPE_BIN)

static void
describe_second (CaveSecondSeat *self)
{
  g_autoptr (CaveCatalogue) catalogue = cave_catalogue_new (self->dungeon);
  gconstpointer chosen = cave_map_find (catalogue->characters, self->second.outfit.character);

  /* Translators: a character, and what they are played with. */
  cave_label_printf (self->words, _ ("Player 2: %s · %s"),
                     cave_definition_title (chosen != NULL ? chosen : catalogue->default_character),
                     cave_partner_title (self->second.partner));
}

static void
show_seat (CaveSecondSeat *self)
{
  gboolean is_taken = self->second.partner != CAVE_PARTNER_NONE;

  if (is_taken)
    describe_second (self);
  else
    gtk_label_set_text (self->words, _ ("Needs two players. Unless you add someone, a bot plays."));

  gtk_widget_set_visible (GTK_WIDGET (self->words), is_taken || self->dungeon->needs_two);
  gtk_button_set_label (self->button, is_taken ? _ ("Player 2 Leaves") : _ ("Add Player 2…"));
}

static void
seat (CaveSecondSeat *self, CaveNewcomer second)
{
  self->second = second;
  cave_seats_set_partner (&self->seats, second.partner, second.pad);
  show_seat (self);
  g_signal_emit_by_name (self, "changed");
}

static gboolean
is_asking (CaveSecondSeat *self)
{
  return gtk_widget_get_visible (GTK_WIDGET (self->card));
}

static void
ask (CaveSecondSeat *self, int pad)
{
  cave_join_card_present (
    self->card,
    &(CaveSeatOffer){ self->dungeon, cave_opened_progress (self->career), &self->seats, pad });
  gtk_widget_set_sensitive (self->covered, FALSE);
}

gboolean
cave_second_seat_answer (CaveSecondSeat *self, gboolean joins)
{
  if (!is_asking (self))
    return FALSE;

  if (joins)
    seat (self, cave_join_card_get_newcomer (self->card));

  gtk_widget_set_sensitive (self->covered, TRUE);
  gtk_widget_activate_action (GTK_WIDGET (self), "win.focus-view", NULL);
  gtk_widget_set_visible (GTK_WIDGET (self->card), FALSE);
  return TRUE;
}

static void
on_answered (CaveSecondSeat *self, gboolean joins)
{
  cave_second_seat_answer (self, joins);
}

static void
on_clicked (CaveSecondSeat *self)
{
  if (self->second.partner == CAVE_PARTNER_NONE)
    ask (self, 0);
  else
    seat (self, (CaveNewcomer){ 0 });
}

/* A chooses in the menus, so only Start asks to join. */
static gboolean
on_pad (CaveSecondSeat *self, const CavePadReading *reading)
{
  if (is_asking (self) || !gtk_widget_is_sensitive (GTK_WIDGET (self)) ||
      !gtk_widget_get_mapped (GTK_WIDGET (self)) ||
      !gtk_window_is_active (GTK_WINDOW (gtk_widget_get_root (GTK_WIDGET (self)))))
    return FALSE;

  for (int i = 0; i < reading->each.count; i++)
    if (cave_seats_place (&self->seats, &reading->each, i, g_get_monotonic_time ()) ==
          CAVE_SEAT_ASKING &&
        (reading->each.at[i].pad.pressed & CAVE_PAD_BIT (CAVE_PAD_START)))
      {
        ask (self, reading->each.at[i].id);
        return TRUE;
      }

  return FALSE;
}

/* Whoever works the menus with keys or a mouse has no pad, and is not busy with one. */
static void
follow_hands (CaveSecondSeat *self)
{
  if (!cave_devices_get_state ().uses_pad)
    cave_seats_note_key (&self->seats, 0);
}

void
cave_second_seat_attach (CaveSecondSeat *self, CaveJoinCard *card, GtkWidget *covered,
                         const CaveCareer *career)
{
  self->card = card;
  self->covered = covered;
  self->career = career;
  self->seats.pads[0] = cave_devices_get_reading ()->id;

  g_signal_connect_object (card, "answered", G_CALLBACK (on_answered), self, G_CONNECT_SWAPPED);
  g_signal_connect_object (cave_devices_get (), "pad", G_CALLBACK (on_pad), self,
                           G_CONNECT_SWAPPED);
  cave_follow (cave_devices_get (), self, G_CALLBACK (follow_hands));
}

void
cave_second_seat_set_dungeon (CaveSecondSeat *self, const CaveDungeon *dungeon)
{
  self->dungeon = dungeon;
  show_seat (self);
}

CaveNewcomer
cave_second_seat_get_newcomer (CaveSecondSeat *self)
{
  return self->second;
}

static void
cave_second_seat_class_init (CaveSecondSeatClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  cave_changed_signal_new (CAVE_TYPE_SECOND_SEAT);
  gtk_widget_class_set_template_from_resource (widget_class, CAVE_UI ("second-seat"));
  gtk_widget_class_bind_template_child (widget_class, CaveSecondSeat, words);
  gtk_widget_class_bind_template_child (widget_class, CaveSecondSeat, button);
  gtk_widget_class_bind_template_callback (widget_class, on_clicked);
}

static void
cave_second_seat_init (CaveSecondSeat *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
}
