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

struct _CaveSetupView
{
  AdwBin parent_instance;

  AdwWindowTitle *title;
  GtkWidget *start, *seed, *mistake;
  GtkGrid *dungeons, *characters, *weapons;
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
  CaveDestination run = { CAVE_PLACE_NEW_RUN, .source = cave_shelf_get_chosen (self->dungeons),
                          .character = cave_shelf_get_chosen (self->characters),
                          .weapon = cave_shelf_get_chosen (self->weapons) };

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
  };

  for (guint i = 0; i < G_N_ELEMENTS (emblems); i++)
    if (g_str_equal (source, emblems[i].source))
      return emblems[i].sprite;

  return (CaveSprite){ "things", "exit", .grow = -3 };
}

static void
add_dungeon (CaveSetupView *self, const char *source, const CaveDungeon *dungeon,
             CaveSprites *sprites)
{
  g_autofree char *length = cave_dungeon_describe_length (dungeon);
  g_autofree char *blurb = cave_dungeon_blurb (dungeon);

  cave_shelf_add (
    self->dungeons,
    &(CaveChoice){ source, cave_dungeon_title (dungeon->name), length, blurb, emblem_of (source) },
    self->source, sprites);
}

static void
add_character (CaveSetupView *self, const CaveCharacter *character, const char *chosen,
               CaveSprites *sprites)
{
  g_autofree char *figures =
    g_strdup_printf (_ ("Health %g\nSpeed %g"), character->health, character->speed);

  cave_shelf_add (self->characters,
                  &(CaveChoice){ character->name,
                                 cave_definition_title (character),
                                 figures,
                                 cave_definition_description (character),
                                 { "creatures", character->look },
                                 { 0, 0.1 } },
                  chosen, sprites);
}

static void
add_weapon (CaveSetupView *self, const CaveWeapon *weapon, const char *chosen, CaveSprites *sprites)
{
  const CaveVolley *volley = weapon->volley;
  g_autofree char *damage = volley->count.low > 1
                              ? g_strdup_printf ("%g×%d", weapon->damage, volley->count.low)
                              : g_strdup_printf ("%g", weapon->damage);
  g_autofree char *figures = g_strdup_printf (_ ("Damage %s\nShots %.1f/s\nRange %.0f"), damage,
                                              1 / weapon->cooldown, cave_volley_range (volley));

  cave_shelf_add (self->weapons,
                  &(CaveChoice){ weapon->name,
                                 cave_definition_title (weapon),
                                 figures,
                                 cave_definition_description (weapon),
                                 { "weapons", weapon->look, .grow = 3 },
                                 { -0.34, 0.02 } },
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
  gtk_widget_class_bind_template_child (widget_class, CaveSetupView, dungeons);
  gtk_widget_class_bind_template_child (widget_class, CaveSetupView, characters);
  gtk_widget_class_bind_template_child (widget_class, CaveSetupView, weapons);
  gtk_widget_class_bind_template_child (widget_class, CaveSetupView, seed);
  gtk_widget_class_bind_template_child (widget_class, CaveSetupView, mistake);
  gtk_widget_class_bind_template_callback (widget_class, on_seed_changed);
  gtk_widget_class_bind_template_callback (widget_class, start);
}

static void
cave_setup_view_init (CaveSetupView *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
}

/* The last choice may have been another dungeon's own. */
static const char *
choose (const GPtrArray *map, const char *last, gconstpointer fallback)
{
  return cave_map_find (map, last) != NULL ? last : cave_map_key (fallback);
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
    add_character (self, catalogue->characters->pdata[i], character, sprites);

  for (guint i = 0; i < catalogue->weapons->len; i++)
    add_weapon (self, catalogue->weapons->pdata[i], weapon, sprites);

  return self;
}
