#include "app/play/join-card.h"

#include <glib/gi18n.h>

#include "app/career/locks.h"
#include "app/common/widgets.h"
#include "app/pad/devices.h"
#include "dungeon/definitions/titles.h"

struct _CaveJoinCard
{
  AdwBin parent_instance;

  GtkDropDown *device, *character, *weapon;
  GtkWidget *returning, *join;
  CavePartner first_device; /* The others follow in their order. */
  int pad;
  GPtrArray *characters, *weapons; /* The interned names behind the choices. */
};

G_DEFINE_FINAL_TYPE (CaveJoinCard, cave_join_card, ADW_TYPE_BIN)

static void
add_choice (GtkDropDown *list, GPtrArray *names, gconstpointer definition, const char *name,
            gboolean is_default)
{
  gtk_string_list_append (GTK_STRING_LIST (gtk_drop_down_get_model (list)),
                          cave_definition_title (definition));
  g_ptr_array_add (names, (gpointer) name);
  if (is_default)
    gtk_drop_down_set_selected (list, names->len - 1);
}

static void
set_titles (GtkDropDown *list, const char *const *titles)
{
  g_autoptr (GtkStringList) model = gtk_string_list_new (titles);

  gtk_drop_down_set_model (list, G_LIST_MODEL (model));
}

static void
offer_outfits (CaveJoinCard *self, const CaveDungeon *dungeon, const CaveProgress *progress)
{
  /* A run carries only what is in use, and a newcomer may bring anything. */
  g_autoptr (CaveCatalogue) catalogue = cave_catalogue_new (dungeon);

  for (guint i = 0; i < catalogue->characters->len && !catalogue->is_character_fixed; i++)
    {
      const CaveCharacter *character = catalogue->characters->pdata[i];

      if (!cave_is_locked (dungeon, progress, &cave_character_schema, character->name))
        add_choice (self->character, self->characters, character, character->name,
                    character == catalogue->default_character);
    }

  for (guint i = 0; i < catalogue->weapons->len && !catalogue->is_weapon_fixed; i++)
    {
      const CaveWeapon *weapon = catalogue->weapons->pdata[i];

      if (!cave_is_locked (dungeon, progress, &cave_weapon_schema, weapon->name))
        add_choice (self->weapon, self->weapons, weapon, weapon->name,
                    weapon == catalogue->default_weapon);
    }
}

const char *
cave_partner_title (CavePartner partner)
{
  if (partner == CAVE_PARTNER_PAD)
    return _ ("Gamepad");

  return partner == CAVE_PARTNER_KEYS ? _ ("Shared Keyboard") : _ ("Bot");
}

static void
offer_devices (CaveJoinCard *self, const CaveSeatOffer *offer)
{
  const CavePadList *pads = &cave_devices_get_reading ()->each;
  gboolean takes_over = offer->dungeon == NULL && offer->seats->partner != CAVE_PARTNER_NONE;
  const char *titles[] = { cave_partner_title (CAVE_PARTNER_PAD),
                           cave_partner_title (CAVE_PARTNER_KEYS),
                           takes_over ? NULL : cave_partner_title (CAVE_PARTNER_BOT), NULL };

  self->pad = offer->pad != 0 ? offer->pad : cave_seats_find_spare (offer->seats, pads);

  /* The only pad may be handed over, which leaves the first player the keyboard. */
  if (self->pad == 0 && pads->count > 0)
    self->pad = pads->at[0].id;

  self->first_device = self->pad != 0 ? CAVE_PARTNER_PAD : CAVE_PARTNER_KEYS;
  set_titles (self->device, self->pad != 0 ? titles : titles + 1);
}

void
cave_join_card_present (CaveJoinCard *self, const CaveSeatOffer *offer)
{
  offer_devices (self, offer);
  set_titles (self->character, NULL);
  set_titles (self->weapon, NULL);
  g_ptr_array_set_size (self->characters, 0);
  g_ptr_array_set_size (self->weapons, 0);
  if (offer->dungeon != NULL)
    offer_outfits (self, offer->dungeon, offer->progress);

  gtk_widget_set_visible (GTK_WIDGET (self->character), self->characters->len > 0);
  gtk_widget_set_visible (GTK_WIDGET (self->weapon), self->weapons->len > 0);
  gtk_widget_set_visible (self->returning, offer->dungeon == NULL);
  gtk_widget_set_visible (GTK_WIDGET (self), TRUE);
  gtk_widget_grab_focus (self->join);
}

static const char *
find_chosen (GtkDropDown *list, const GPtrArray *names)
{
  guint chosen = gtk_drop_down_get_selected (list);

  return chosen < names->len ? names->pdata[chosen] : NULL;
}

CaveNewcomer
cave_join_card_get_newcomer (CaveJoinCard *self)
{
  return (CaveNewcomer){ self->first_device + gtk_drop_down_get_selected (self->device),
                         self->pad,
                         { find_chosen (self->character, self->characters),
                           find_chosen (self->weapon, self->weapons) } };
}

static void
on_clicked (CaveJoinCard *self, GtkWidget *button)
{
  g_signal_emit_by_name (self, "answered", button == self->join);
}

static void
cave_join_card_finalize (GObject *object)
{
  g_ptr_array_unref (CAVE_JOIN_CARD (object)->characters);
  g_ptr_array_unref (CAVE_JOIN_CARD (object)->weapons);

  G_OBJECT_CLASS (cave_join_card_parent_class)->finalize (object);
}

static void
cave_join_card_class_init (CaveJoinCardClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->finalize = cave_join_card_finalize;
  g_signal_new ("answered", CAVE_TYPE_JOIN_CARD, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL,
                G_TYPE_NONE, 1, G_TYPE_BOOLEAN);
  gtk_widget_class_set_template_from_resource (widget_class, CAVE_UI ("join-card"));
  gtk_widget_class_bind_template_child (widget_class, CaveJoinCard, device);
  gtk_widget_class_bind_template_child (widget_class, CaveJoinCard, character);
  gtk_widget_class_bind_template_child (widget_class, CaveJoinCard, weapon);
  gtk_widget_class_bind_template_child (widget_class, CaveJoinCard, returning);
  gtk_widget_class_bind_template_child (widget_class, CaveJoinCard, join);
  gtk_widget_class_bind_template_callback (widget_class, on_clicked);
}

static void
cave_join_card_init (CaveJoinCard *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
  self->characters = g_ptr_array_new ();
  self->weapons = g_ptr_array_new ();
}
