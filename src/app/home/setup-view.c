#include "app/home/setup-view.h"

#include <glib/gi18n.h>

#include "app/career/book-words.h"
#include "app/career/emblems.h"
#include "app/career/locks.h"
#include "app/career/result-words.h"
#include "app/common/focus.h"
#include "app/common/portrait.h"
#include "app/common/settings.h"
#include "app/common/widgets.h"
#include "app/home/choice-card.h"
#include "app/home/menu-backdrop.h"
#include "app/home/ripeness-chooser.h"
#include "app/home/second-seat.h"
#include "base/text.h"
#include "dungeon/definitions/catalogue.h"
#include "dungeon/definitions/shipped.h"
#include "dungeon/definitions/titles.h"
#include "render/hud/build-words.h"
#include "sim/builds.h"
#include "sim/weapon-profile.h"

struct _CaveSetupView
{
  AdwBin parent_instance;

  AdwWindowTitle *title;
  GtkLabel *items, *destination, *outfit, *best;
  CavePortrait *character, *weapon;
  CaveRipenessChooser *ripeness;
  CaveSecondSeat *second_seat;
  CaveJoinCard *join_card;
  GtkWidget *content, *start, *seed, *mistake;
  CaveChoices dungeons, characters, weapons;

  GHashTable *offered;    /* From each source to its dungeon. */
  const CaveDungeon *own; /* The only one of those, if it is the user's; or NULL. */
  CaveCatalogue *catalogue;
  CaveCareer *career;
  CavePlace way_back;
};

G_DEFINE_FINAL_TYPE (CaveSetupView, cave_setup_view, ADW_TYPE_BIN)

/* FALSE if what was typed is neither a seed nor nothing. */
static gboolean
read_seed (CaveSetupView *self, CaveSeed *seed)
{
  g_autofree char *text = g_strdup (gtk_editable_get_text (GTK_EDITABLE (self->seed)));

  *seed = (CaveSeed){ .fixed = *g_strstrip (text) != '\0' };
  return !seed->fixed || cave_parse_seed (text, &seed->value);
}

static void
on_seed_changed (CaveSetupView *self)
{
  CaveSeed seed;
  gboolean is_good = read_seed (self, &seed);

  gtk_widget_set_visible (self->mistake, !is_good);
  gtk_widget_action_set_enabled (GTK_WIDGET (self), "setup.start", is_good);
  gtk_accessible_update_state (GTK_ACCESSIBLE (self->seed), GTK_ACCESSIBLE_STATE_INVALID,
                               is_good ? GTK_ACCESSIBLE_INVALID_FALSE : GTK_ACCESSIBLE_INVALID_TRUE,
                               -1);
}

static void
start (CaveSetupView *self)
{
  CaveDestination run = { CAVE_PLACE_NEW_RUN,
                          .source = cave_choices_get_chosen (&self->dungeons),
                          .character = cave_choices_get_chosen (&self->characters),
                          .weapon = cave_choices_get_chosen (&self->weapons),
                          .ripeness = cave_ripeness_chooser_get_level (self->ripeness),
                          .second = cave_second_seat_get_newcomer (self->second_seat) };

  if (read_seed (self, &run.seed))
    cave_go (GTK_WIDGET (self), &run);
}

static void
on_start (GtkWidget *widget, const char *action, GVariant *parameter)
{
  if (!cave_second_seat_answer (CAVE_SETUP_VIEW (widget)->second_seat, TRUE))
    start (CAVE_SETUP_VIEW (widget));
}

static void
on_back (GtkWidget *widget, const char *action, GVariant *parameter)
{
  if (!cave_second_seat_answer (CAVE_SETUP_VIEW (widget)->second_seat, FALSE))
    cave_go (widget, &(CaveDestination){ CAVE_SETUP_VIEW (widget)->way_back });
}

static void
show_best (CaveSetupView *self, const CaveDungeon *dungeon)
{
  gboolean is_pair = dungeon->needs_two ||
                     cave_second_seat_get_newcomer (self->second_seat).partner != CAVE_PARTNER_NONE;
  const CaveResult *best = cave_career_best (self->career, dungeon->name, is_pair ? 2 : 1);
  g_autofree char *result = best != NULL ? cave_sum_up_outcome (best) : NULL;

  if (best != NULL)
    cave_label_printf (self->best, is_pair ? _ ("Pair: %s") : _ ("Best: %s"), result);
  else
    gtk_label_set_text (self->best,
                        is_pair ? _ ("No result as a pair yet") : _ ("No result here yet"));
}

static void
sum_up_choices (CaveSetupView *self)
{
  const char *source = cave_choices_get_chosen (&self->dungeons);
  const CaveDungeon *dungeon = source != NULL ? g_hash_table_lookup (self->offered, source) : NULL;
  /* The shipped dungeons share one shelf of weapons, and one of them may leave no choice. */
  const char *fixed =
    self->own == NULL && dungeon != NULL && dungeon->start != NULL ? dungeon->start->weapon : NULL;
  gconstpointer character =
    cave_map_find (self->catalogue->characters, cave_choices_get_chosen (&self->characters));
  gconstpointer weapon = cave_map_find (
    self->catalogue->weapons, fixed != NULL ? fixed : cave_choices_get_chosen (&self->weapons));

  /* One card is let go before the next is chosen. */
  if (dungeon == NULL || character == NULL || weapon == NULL)
    return;

  gtk_widget_set_sensitive (GTK_WIDGET (self->weapons.grid), fixed == NULL);
  gtk_widget_set_sensitive (GTK_WIDGET (self->weapons.details), fixed == NULL);

  cave_portrait_set (self->character, cave_sprite_of_definition (character), FALSE);
  cave_portrait_set (self->weapon, cave_sprite_of_definition (weapon), FALSE);
  gtk_label_set_text (self->destination, cave_dungeon_title (dungeon->name));
  cave_label_printf (self->outfit, "%s · %s", cave_definition_title (character),
                     cave_definition_title (weapon));
  show_best (self, dungeon);
  cave_second_seat_set_dungeon (self->second_seat, dungeon);
  cave_ripeness_chooser_set_ripest (
    self->ripeness, cave_progress_ripest (cave_opened_progress (self->career), dungeon->name));
}

/* A name may be locked in this slot, or have been another dungeon's own. */
static void
choose_outfit (CaveSetupView *self, const char *character, const char *weapon)
{
  const CaveProgress *progress = cave_opened_progress (self->career);

  cave_choices_lock (&self->characters, progress);
  cave_choices_lock (&self->weapons, progress);
  cave_choices_choose (&self->characters, character, self->catalogue->default_character->name);
  cave_choices_choose (&self->weapons, weapon, self->catalogue->default_weapon->name);
  sum_up_choices (self);
}

static void
on_preference_changed (CaveSetupView *self)
{
  choose_outfit (self, cave_choices_get_chosen (&self->characters),
                 cave_choices_get_chosen (&self->weapons));
}

static void
add_choice (CaveSetupView *self, const CaveChoices *choices, const CaveChoice *choice)
{
  g_signal_connect_object (cave_choices_add (choices, choice), "toggled",
                           G_CALLBACK (sum_up_choices), self, G_CONNECT_SWAPPED);
}

/* Adds " · " and a part, which may be NULL. */
static void
append_part (GString *text, const char *part)
{
  if (part != NULL && *part != '\0')
    g_string_append_printf (text, "%s%s", text->len > 0 ? " · " : "", part);
}

/* Takes the dungeon. */
static void
add_dungeon (CaveSetupView *self, const char *source, CaveDungeon *dungeon)
{
  g_autofree char *length = cave_dungeon_describe_length (dungeon);
  g_autofree char *blurb = cave_dungeon_blurb (dungeon);
  char *key = g_strdup (source);

  g_hash_table_insert (self->offered, key, dungeon);
  add_choice (self, &self->dungeons,
              &(CaveChoice){ key, cave_dungeon_title (dungeon->name), length, blurb,
                             cave_emblem_of (source)->sprite });
}

/* As a run would begin, with their own changes. */
static CavePlayer
imagine_player (const CaveCatalogue *catalogue, const CaveCharacter *character,
                const CaveWeapon *weapon)
{
  CavePlayer player = { .hero = cave_traveller_new (character, weapon).hero };

  cave_player_look_up (&player, catalogue, &(CaveSurroundings){ 0 });
  return player;
}

static void
add_character (CaveSetupView *self, const CaveCharacter *character)
{
  CavePlayer player = imagine_player (self->catalogue, character, self->catalogue->default_weapon);
  g_autoptr (GString) details = g_string_new (NULL);
  g_autofree char *figures = g_strdup_printf (
    _ ("Health %g · Speed %g"), player.stats[CAVE_STAT_MAX_HEALTH], cave_player_speed (&player));
  g_autofree char *ability =
    player.ability != NULL ? cave_describe_definition (player.ability) : NULL;

  append_part (details, figures);
  append_part (details, cave_definition_description (character));
  if (ability != NULL)
    g_string_append_printf (details, "\n%s", ability);

  add_choice (self, &self->characters,
              &(CaveChoice){ character->name, cave_definition_title (character),
                             ability != NULL ? cave_definition_title (player.ability) : "",
                             details->str, cave_sprite_of_definition (character),
                             cave_find_lock (self->own, &cave_character_schema, character->name) });
}

static void
add_weapon (CaveSetupView *self, const CaveWeapon *weapon)
{
  CaveWeaponProfile profile = cave_weapon_profile (weapon, NULL);
  g_autoptr (GString) details = g_string_new (cave_definition_description (weapon));
  g_autofree char *damage = cave_describe_weapon_damage (weapon);
  g_autofree char *figures = g_strdup_printf (_ ("Damage %s · Attacks %.1f/s · Range %.0f"), damage,
                                              profile.rate, profile.range);

  g_string_append_printf (details, "%s%s", details->len > 0 ? "\n" : "", figures);
  add_choice (self, &self->weapons,
              &(CaveChoice){ weapon->name, cave_definition_title (weapon), NULL, details->str,
                             cave_sprite_of_definition (weapon),
                             cave_find_lock (self->own, &cave_weapon_schema, weapon->name) });
}

static gboolean
cave_setup_view_grab_focus (GtkWidget *widget)
{
  return gtk_widget_grab_focus (CAVE_SETUP_VIEW (widget)->start);
}

static void
cave_setup_view_finalize (GObject *object)
{
  CaveSetupView *self = CAVE_SETUP_VIEW (object);

  g_hash_table_unref (self->offered);
  cave_catalogue_free (self->catalogue);
  cave_career_free (self->career);

  G_OBJECT_CLASS (cave_setup_view_parent_class)->finalize (object);
}

static void
bind_choices (GtkWidgetClass *klass, const char *grid, const char *details, gssize offset)
{
  gtk_widget_class_bind_template_child_full (klass, grid, FALSE,
                                             offset + G_STRUCT_OFFSET (CaveChoices, grid));
  gtk_widget_class_bind_template_child_full (klass, details, FALSE,
                                             offset + G_STRUCT_OFFSET (CaveChoices, details));
}

static void
cave_setup_view_class_init (CaveSetupViewClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->finalize = cave_setup_view_finalize;
  cave_focus_install (widget_class, cave_setup_view_grab_focus);

  gtk_widget_class_install_action (widget_class, "setup.start", NULL, on_start);
  gtk_widget_class_install_action (widget_class, "setup.back", NULL, on_back);

  g_type_ensure (CAVE_TYPE_JOIN_CARD);
  g_type_ensure (CAVE_TYPE_SECOND_SEAT);
  g_type_ensure (CAVE_TYPE_MENU_BACKDROP);
  g_type_ensure (CAVE_TYPE_PORTRAIT);
  g_type_ensure (CAVE_TYPE_RIPENESS_CHOOSER);
  gtk_widget_class_set_template_from_resource (widget_class, CAVE_UI ("setup-view"));
  gtk_widget_class_bind_template_child (widget_class, CaveSetupView, title);
  gtk_widget_class_bind_template_child (widget_class, CaveSetupView, start);
  bind_choices (widget_class, "dungeons", "dungeon_details",
                G_STRUCT_OFFSET (CaveSetupView, dungeons));
  bind_choices (widget_class, "characters", "character_details",
                G_STRUCT_OFFSET (CaveSetupView, characters));
  bind_choices (widget_class, "weapons", "weapon_details",
                G_STRUCT_OFFSET (CaveSetupView, weapons));
  gtk_widget_class_bind_template_child (widget_class, CaveSetupView, seed);
  gtk_widget_class_bind_template_child (widget_class, CaveSetupView, character);
  gtk_widget_class_bind_template_child (widget_class, CaveSetupView, weapon);
  gtk_widget_class_bind_template_child (widget_class, CaveSetupView, destination);
  gtk_widget_class_bind_template_child (widget_class, CaveSetupView, outfit);
  gtk_widget_class_bind_template_child (widget_class, CaveSetupView, best);
  gtk_widget_class_bind_template_child (widget_class, CaveSetupView, ripeness);
  gtk_widget_class_bind_template_child (widget_class, CaveSetupView, items);
  gtk_widget_class_bind_template_child (widget_class, CaveSetupView, mistake);
  gtk_widget_class_bind_template_child (widget_class, CaveSetupView, second_seat);
  gtk_widget_class_bind_template_child (widget_class, CaveSetupView, join_card);
  gtk_widget_class_bind_template_child (widget_class, CaveSetupView, content);
  gtk_widget_class_bind_template_callback (widget_class, sum_up_choices);
  gtk_widget_class_bind_template_callback (widget_class, on_seed_changed);
  gtk_widget_class_bind_template_callback (widget_class, start);
}

static void
cave_setup_view_init (CaveSetupView *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
  self->dungeons.columns = 6;
  self->characters.columns = 5;
  self->weapons.columns = 3;
  self->offered = g_hash_table_new_full (g_str_hash, g_str_equal, g_free, cave_record_free);
}

/* A dungeon's start overrules the player, so nothing else is offered. */
static gboolean
is_offered (const GPtrArray *map, guint index, const char *fixed)
{
  gconstpointer only = cave_map_find (map, fixed);

  return only == NULL || only == map->pdata[index];
}

static void
name_items (CaveSetupView *self, const CaveCatalogue *catalogue, const CaveNames *items)
{
  g_autoptr (GString) list = g_string_new (NULL);

  for (int i = 0; items != NULL && i < items->count; i++)
    g_string_append_printf (list, "%s%s", i > 0 ? ", " : "",
                            cave_catalogue_title (catalogue, &cave_item_schema, items->at[i]));

  cave_label_printf (self->items, _ ("You begin with: %s"), list->str);
  gtk_widget_set_visible (GTK_WIDGET (self->items), list->len > 0);
}

/* Takes the one that has been read. */
static void
add_dungeons (CaveSetupView *self, const char *source, CaveDungeon *dungeon)
{
  if (cave_dungeon_is_shipped (source))
    for (const char *const *name = cave_shipped_dungeons; *name != NULL; name++)
      add_dungeon (self, *name,
                   g_str_equal (*name, source) ? dungeon : cave_dungeon_load (*name, NULL, NULL));
  else
    {
      self->own = dungeon;
      add_dungeon (self, source, dungeon);
    }

  self->catalogue = cave_catalogue_new (self->own);
  cave_choices_choose (&self->dungeons, source, NULL);
}

static void
add_outfits (CaveSetupView *self)
{
  const CaveCatalogue *catalogue = self->catalogue;
  CaveStart fixed =
    self->own != NULL && self->own->start != NULL ? *self->own->start : (CaveStart){ 0 };

  for (guint i = 0; i < catalogue->characters->len; i++)
    if (is_offered (catalogue->characters, i, fixed.character))
      add_character (self, catalogue->characters->pdata[i]);

  for (guint i = 0; i < catalogue->weapons->len; i++)
    if (is_offered (catalogue->weapons, i, fixed.weapon))
      add_weapon (self, catalogue->weapons->pdata[i]);

  name_items (self, catalogue, fixed.items);
}

CaveSetupView *
cave_setup_view_new (const CaveDestination *destination, CaveDungeon *dungeon, CaveCareer *career,
                     CavePlace way_back)
{
  CaveSetupView *self = g_object_new (CAVE_TYPE_SETUP_VIEW, NULL);
  g_autofree char *slot = g_strdup_printf (_ ("Slot %d"), destination->slot);

  self->career = career;
  self->way_back = way_back;
  adw_window_title_set_subtitle (self->title, slot);

  cave_second_seat_attach (self->second_seat, self->join_card, self->content, career);
  add_dungeons (self, destination->source, dungeon);
  add_outfits (self);
  g_signal_connect_object (cave_settings_get (), "changed::open-everything",
                           G_CALLBACK (on_preference_changed), self, G_CONNECT_SWAPPED);
  choose_outfit (self, destination->character, destination->weapon);
  return self;
}
