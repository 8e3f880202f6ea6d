#include "app/play/join-card.h"

#include <glib/gi18n.h>

#include "app/common/widgets.h"
#include "dungeon/definitions/titles.h"
#include "run/company.h"

struct _CaveJoinCard
{
  AdwBin parent_instance;

  GtkDropDown *device, *character, *weapon;
  GtkWidget *returning, *join;
  CavePartner first_device;        /* The others follow in their order. */
  GPtrArray *characters, *weapons; /* The names behind the choices. */
};

G_DEFINE_FINAL_TYPE (CaveJoinCard, cave_join_card, ADW_TYPE_BIN)

static void
add_choice (GtkDropDown *list, GPtrArray *names, gconstpointer definition, const char *name,
            gboolean is_default)
{
  gtk_string_list_append (GTK_STRING_LIST (gtk_drop_down_get_model (list)),
                          cave_definition_title (definition));
  g_ptr_array_add (names, g_strdup (name));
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
offer_outfits (CaveJoinCard *self, const CaveCatalogue *catalogue, const CaveProgress *progress)
{
  for (guint i = 0; i < catalogue->characters->len && !catalogue->is_character_fixed; i++)
    {
      const CaveCharacter *character = catalogue->characters->pdata[i];

      if (cave_progress_is_open (progress, &cave_character_schema, character->name))
        add_choice (self->character, self->characters, character, character->name,
                    character == catalogue->default_character);
    }

  for (guint i = 0; i < catalogue->weapons->len && !catalogue->is_weapon_fixed; i++)
    {
      const CaveWeapon *weapon = catalogue->weapons->pdata[i];

      if (cave_progress_is_open (progress, &cave_weapon_schema, weapon->name))
        add_choice (self->weapon, self->weapons, weapon, weapon->name,
                    weapon == catalogue->default_weapon);
    }
}

void
cave_join_card_present (CaveJoinCard *self, const CaveRun *run, const CaveProgress *progress,
                        gboolean has_pad)
{
  gboolean takes_over = run->world->players.count > 1;
  const char *devices[] = { _ ("Gamepad"), _ ("Shared Keyboard"), takes_over ? NULL : _ ("Bot"),
                            NULL };

  self->first_device = has_pad ? CAVE_PARTNER_PAD : CAVE_PARTNER_KEYS;
  set_titles (self->device, has_pad ? devices : devices + 1);
  set_titles (self->character, NULL);
  set_titles (self->weapon, NULL);
  g_ptr_array_set_size (self->characters, 0);
  g_ptr_array_set_size (self->weapons, 0);

  if (!takes_over && !cave_run_has_absent_player (run))
    {
      /* The run carries only what is in use, and a newcomer may bring anything. */
      g_autoptr (CaveCatalogue) catalogue = cave_catalogue_new (run->dungeon);

      offer_outfits (self, catalogue, progress);
    }

  gtk_widget_set_visible (GTK_WIDGET (self->character), self->characters->len > 0);
  gtk_widget_set_visible (GTK_WIDGET (self->weapon), self->weapons->len > 0);
  gtk_widget_set_visible (self->returning, takes_over || cave_run_has_absent_player (run));
  gtk_widget_set_visible (GTK_WIDGET (self), TRUE);
  gtk_widget_grab_focus (self->join);
}

CavePartner
cave_join_card_get_partner (CaveJoinCard *self)
{
  return self->first_device + gtk_drop_down_get_selected (self->device);
}

static const char *
find_chosen (GtkDropDown *list, const GPtrArray *names)
{
  guint chosen = gtk_drop_down_get_selected (list);

  return chosen < names->len ? names->pdata[chosen] : NULL;
}

CaveOutfit
cave_join_card_get_outfit (CaveJoinCard *self)
{
  return (CaveOutfit){ find_chosen (self->character, self->characters),
                       find_chosen (self->weapon, self->weapons) };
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
  gtk_widget_class_set_template_from_resource (widget_class, CAVE_UI ("join-card"));
  gtk_widget_class_bind_template_child (widget_class, CaveJoinCard, device);
  gtk_widget_class_bind_template_child (widget_class, CaveJoinCard, character);
  gtk_widget_class_bind_template_child (widget_class, CaveJoinCard, weapon);
  gtk_widget_class_bind_template_child (widget_class, CaveJoinCard, returning);
  gtk_widget_class_bind_template_child (widget_class, CaveJoinCard, join);
}

static void
cave_join_card_init (CaveJoinCard *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
  self->characters = g_ptr_array_new_with_free_func (g_free);
  self->weapons = g_ptr_array_new_with_free_func (g_free);
}
