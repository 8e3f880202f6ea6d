#include "app/home/setup-view.h"

#include <glib/gi18n.h>

#include "app/common/focus.h"
#include "app/common/widgets.h"
#include "app/home/choice-card.h"
#include "app/home/menu-backdrop.h"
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
  GtkLabel *items;
  GtkWidget *start, *seed, *mistake;
  CaveChoices dungeons, characters, weapons;
  char *source; /* May be NULL. */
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
  CaveDestination run = { CAVE_PLACE_NEW_RUN, .source = cave_choices_get_chosen (&self->dungeons),
                          .character = cave_choices_get_chosen (&self->characters),
                          .weapon = cave_choices_get_chosen (&self->weapons) };

  if (read_seed (self, &run.seed))
    cave_go (GTK_WIDGET (self), &run);
}

static void
on_start (GtkWidget *widget, const char *action, GVariant *parameter)
{
  start (CAVE_SETUP_VIEW (widget));
}

static void
on_back (GtkWidget *widget, const char *action, GVariant *parameter)
{
  cave_go (widget,
           &(CaveDestination){ CAVE_SETUP_VIEW (widget)->source != NULL ? CAVE_PLACE_DUNGEONS
                                                                        : CAVE_PLACE_HOME });
}

static CaveSprite
emblem_of (const char *source)
{
  static const struct
  {
    const char *source;
    CaveSprite sprite;
  } emblems[] = {
    { "endless-cave", { "creatures", "chaser", .grow = -2 } },
    { "vault", { "things", "chest", 1, .grow = -2 } },
    { "expedition", { "creatures", "sphinx", .grow = -9 } },
    { "abyss", { "creatures", "stalker", .grow = -3 } },
    { "creamery", { "speakers", "cow", .grow = -2 } },
  };

  for (guint i = 0; i < G_N_ELEMENTS (emblems); i++)
    if (g_str_equal (source, emblems[i].source))
      return emblems[i].sprite;

  return (CaveSprite){ "things", "exit", .grow = -3 };
}

/* Adds " · " and a part, which may be NULL. */
static void
append_part (GString *text, const char *part)
{
  if (part != NULL && *part != '\0')
    g_string_append_printf (text, "%s%s", text->len > 0 ? " · " : "", part);
}

static void
add_dungeon (CaveSetupView *self, const char *source, const CaveDungeon *dungeon,
             CaveSprites *sprites)
{
  g_autofree char *length = cave_dungeon_describe_length (dungeon);
  g_autofree char *blurb = cave_dungeon_blurb (dungeon);
  GtkWidget *card =
    cave_choices_add (&self->dungeons,
                      &(CaveChoice){ source, cave_dungeon_title (dungeon->name), length,
                                     blurb != NULL ? blurb : "", emblem_of (source) },
                      self->source, sprites);

  /* The shipped dungeons share one shelf of weapons, and one of them may leave no choice. */
  if (cave_dungeon_is_shipped (source) && dungeon->start != NULL && dungeon->start->weapon != NULL)
    {
      GBindingFlags flags = G_BINDING_SYNC_CREATE | G_BINDING_INVERT_BOOLEAN;

      g_object_bind_property (card, "active", self->weapons.grid, "sensitive", flags);
      g_object_bind_property (card, "active", self->weapons.details, "sensitive", flags);
    }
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
add_character (CaveSetupView *self, const CaveCatalogue *catalogue, const CaveCharacter *character,
               const char *chosen, CaveSprites *sprites)
{
  CavePlayer player = imagine_player (catalogue, character, catalogue->default_weapon);
  g_autoptr (GString) details = g_string_new (NULL);
  g_autofree char *figures = g_strdup_printf (
    _ ("Health %g · Speed %g"), player.stats[CAVE_STAT_MAX_HEALTH], cave_player_speed (&player));
  g_autofree char *ability =
    player.ability != NULL ? cave_describe_definition (player.ability) : NULL;

  append_part (details, figures);
  append_part (details, cave_definition_description (character));
  if (ability != NULL)
    g_string_append_printf (details, "\n%s", ability);

  cave_choices_add (&self->characters,
                    &(CaveChoice){ character->name,
                                   cave_definition_title (character),
                                   ability != NULL ? cave_definition_title (player.ability) : "",
                                   details->str,
                                   { "creatures", character->look } },
                    chosen, sprites);
}

static void
add_weapon (CaveSetupView *self, const CaveWeapon *weapon, const char *chosen, CaveSprites *sprites)
{
  CaveWeaponProfile profile = cave_weapon_profile (weapon, NULL);
  double blow = weapon->damage * (weapon->fires == CAVE_FIRES_CHARGED ? weapon->charge_factor : 1);
  int shots = weapon->volley->count.low;
  g_autoptr (GString) details = g_string_new (cave_definition_description (weapon));
  g_autofree char *damage =
    shots > 1 ? g_strdup_printf ("%g×%d", blow, shots) : g_strdup_printf ("%g", blow);
  g_autofree char *figures = g_strdup_printf (_ ("Damage %s · Attacks %.1f/s · Range %.0f"), damage,
                                              profile.rate, profile.range);

  g_string_append_printf (details, "%s%s", details->len > 0 ? "\n" : "", figures);
  cave_choices_add (&self->weapons,
                    &(CaveChoice){ weapon->name,
                                   cave_definition_title (weapon),
                                   NULL,
                                   details->str,
                                   { "weapons", weapon->look, .grow = 10 } },
                    chosen, sprites);
}

static gboolean
cave_setup_view_grab_focus (GtkWidget *widget)
{
  return gtk_widget_grab_focus (CAVE_SETUP_VIEW (widget)->start);
}

static void
cave_setup_view_finalize (GObject *object)
{
  g_free (CAVE_SETUP_VIEW (object)->source);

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

  g_type_ensure (CAVE_TYPE_MENU_BACKDROP);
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
  gtk_widget_class_bind_template_child (widget_class, CaveSetupView, items);
  gtk_widget_class_bind_template_child (widget_class, CaveSetupView, mistake);
  gtk_widget_class_bind_template_callback (widget_class, on_seed_changed);
  gtk_widget_class_bind_template_callback (widget_class, start);
}

static void
cave_setup_view_init (CaveSetupView *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
  self->dungeons.columns = 5;
  self->characters.columns = 5;
  self->weapons.columns = 6;
}

/* The last choice may have been another dungeon's own. */
static const char *
choose (const GPtrArray *map, const char *last, gconstpointer fallback)
{
  return cave_map_find (map, last) != NULL ? last : cave_map_key (fallback);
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

CaveSetupView *
cave_setup_view_new (const CaveDestination *destination, const CaveDungeon *dungeon)
{
  CaveSetupView *self = g_object_new (CAVE_TYPE_SETUP_VIEW, NULL);
  g_autofree char *slot = g_strdup_printf (_ ("Slot %d"), destination->slot);
  g_autoptr (CaveSprites) sprites = cave_sprites_new ();
  gboolean is_own = destination->source != NULL && !cave_dungeon_is_shipped (destination->source);
  g_autoptr (CaveCatalogue) catalogue = cave_catalogue_new (is_own ? dungeon : NULL);
  const char *character =
    choose (catalogue->characters, destination->character, catalogue->default_character);
  const char *weapon = choose (catalogue->weapons, destination->weapon, catalogue->default_weapon);
  CaveStart fixed = is_own && dungeon->start != NULL ? *dungeon->start : (CaveStart){ 0 };

  self->source = g_strdup (destination->source);
  adw_window_title_set_subtitle (self->title, slot);

  if (is_own)
    add_dungeon (self, self->source, dungeon, sprites);

  for (guint i = 0; !is_own && cave_shipped_dungeons[i] != NULL; i++)
    {
      g_autoptr (CaveDungeon) shipped = cave_dungeon_load (cave_shipped_dungeons[i], NULL, NULL);

      add_dungeon (self, cave_shipped_dungeons[i], shipped, sprites);
    }

  for (guint i = 0; i < catalogue->characters->len; i++)
    if (is_offered (catalogue->characters, i, fixed.character))
      add_character (self, catalogue, catalogue->characters->pdata[i], character, sprites);

  for (guint i = 0; i < catalogue->weapons->len; i++)
    if (is_offered (catalogue->weapons, i, fixed.weapon))
      add_weapon (self, catalogue->weapons->pdata[i], weapon, sprites);

  name_items (self, catalogue, fixed.items);
  return self;
}
