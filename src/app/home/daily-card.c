#include "app/home/daily-card.h"

#include <glib/gi18n.h>

#include "app/career/emblems.h"
#include "app/career/result-words.h"
#include "app/common/navigation.h"
#include "app/common/portrait.h"
#include "app/common/widgets.h"
#include "dungeon/definitions/titles.h"
#include "run/daily.h"

struct _CaveDailyCard
{
  GtkButton parent_instance;

  CavePortrait *character, *weapon;
  GtkLabel *date, *terms, *standing;

  const CaveCareer *career; /* NULL until it has been read. */
  const char *unfinished;
  CaveDaily daily; /* That it shows. */
  guint clock;
};

G_DEFINE_FINAL_TYPE (CaveDailyCard, cave_daily_card, GTK_TYPE_BUTTON)

static gboolean
is_under_way (CaveDailyCard *self)
{
  return g_strcmp0 (self->unfinished, self->daily.date) == 0;
}

static char *
describe_standing (CaveDailyCard *self)
{
  const CaveResult *result = cave_career_daily (self->career, self->daily.date);
  g_autofree char *outcome = result != NULL ? cave_sum_up_result (result) : NULL;

  if (is_under_way (self))
    return g_strdup (_ ("Your scored try is under way. Go on with it."));

  if (result != NULL)
    return g_strdup_printf (_ ("Your score: %s. Now it is practice."), outcome);

  return g_strdup (cave_progress_has_daily (self->career->progress, self->daily.date)
                     ? _ ("Your scored try is used. Now it is practice.")
                     : _ ("One scored try, the same for everyone"));
}

static void
show_day (CaveDailyCard *self)
{
  const CaveCatalogue *catalogue = cave_catalogue_built_in ();
  const CaveDaily *daily = &self->daily;
  gconstpointer character = cave_map_find (catalogue->characters, daily->outfit.character);
  gconstpointer weapon = cave_map_find (catalogue->weapons, daily->outfit.weapon);
  g_autofree char *ripeness = g_strdup_printf (_ ("Ripeness %d"), daily->ripeness);
  g_autofree char *terms =
    g_strjoin (" · ", cave_dungeon_title (cave_emblem_of (daily->dungeon)->name),
               cave_definition_title (character), cave_definition_title (weapon),
               daily->ripeness > 0 ? ripeness : NULL, NULL);
  g_autofree char *standing = describe_standing (self);
  g_autofree char *spoken = g_strjoin (". ", terms, standing, NULL);

  cave_portrait_set (self->character, cave_sprite_of_definition (character), FALSE);
  cave_portrait_set (self->weapon, cave_sprite_of_definition (weapon), FALSE);
  gtk_label_set_text (self->date, daily->date);
  gtk_label_set_text (self->terms, terms);
  gtk_label_set_text (self->standing, standing);
  gtk_accessible_update_property (GTK_ACCESSIBLE (self), GTK_ACCESSIBLE_PROPERTY_DESCRIPTION,
                                  spoken, -1);
}

/* A timer set for midnight would miss a clock that is changed, or a computer that sleeps. */
static gboolean
follow_date (gpointer data)
{
  CaveDailyCard *self = data;
  CaveDaily today = cave_daily_today ();

  if (!g_str_equal (today.date, self->daily.date))
    {
      self->daily = today;
      if (self->career != NULL)
        show_day (self);
    }

  return G_SOURCE_CONTINUE;
}

static void
cave_daily_card_clicked (GtkButton *button)
{
  CaveDailyCard *self = CAVE_DAILY_CARD (button);

  follow_date (self);
  cave_go (GTK_WIDGET (self),
           &(CaveDestination){ is_under_way (self) ? CAVE_PLACE_RUN : CAVE_PLACE_DAILY });
}

static void
cave_daily_card_dispose (GObject *object)
{
  g_clear_handle_id (&CAVE_DAILY_CARD (object)->clock, g_source_remove);

  G_OBJECT_CLASS (cave_daily_card_parent_class)->dispose (object);
}

static void
cave_daily_card_class_init (CaveDailyCardClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->dispose = cave_daily_card_dispose;
  GTK_BUTTON_CLASS (klass)->clicked = cave_daily_card_clicked;

  g_type_ensure (CAVE_TYPE_PORTRAIT);
  gtk_widget_class_set_template_from_resource (widget_class, CAVE_UI ("daily-card"));
  gtk_widget_class_bind_template_child (widget_class, CaveDailyCard, character);
  gtk_widget_class_bind_template_child (widget_class, CaveDailyCard, weapon);
  gtk_widget_class_bind_template_child (widget_class, CaveDailyCard, date);
  gtk_widget_class_bind_template_child (widget_class, CaveDailyCard, terms);
  gtk_widget_class_bind_template_child (widget_class, CaveDailyCard, standing);
}

static void
cave_daily_card_init (CaveDailyCard *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
  self->clock = g_timeout_add_seconds (1, follow_date, self);
}

void
cave_daily_card_show (CaveDailyCard *self, const CaveCareer *career, const char *unfinished)
{
  self->career = career;
  self->unfinished = unfinished;
  self->daily = cave_daily_today ();
  show_day (self);
}
