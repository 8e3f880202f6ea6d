#include "app/home/choice-card.h"

#include <glib/gi18n.h>

#include "app/career/locks.h"
#include "app/common/portrait.h"
#include "app/common/widgets.h"

struct _CaveChoiceCard
{
  GtkToggleButton parent_instance;

  CavePortrait *portrait;
  GtkOrientable *box;
  GtkLabel *title, *subtitle;
  GtkWidget *padlock;

  const char *name;
  char *open_subtitle, *details;
  const CaveFeat *lock;
  char *why_locked; /* NULL while it is open. */
};

G_DEFINE_FINAL_TYPE (CaveChoiceCard, cave_choice_card, GTK_TYPE_TOGGLE_BUTTON)

#define FOREACH_CARD(card, grid)                                                                   \
  for (CaveChoiceCard * (card) = (gpointer) gtk_widget_get_first_child (GTK_WIDGET (grid));        \
       (card) != NULL; (card) = (gpointer) gtk_widget_get_next_sibling (GTK_WIDGET (card)))

static void
cave_choice_card_clicked (GtkButton *button)
{
  if (CAVE_CHOICE_CARD (button)->why_locked == NULL)
    GTK_BUTTON_CLASS (cave_choice_card_parent_class)->clicked (button);
}

static void
cave_choice_card_finalize (GObject *object)
{
  CaveChoiceCard *self = CAVE_CHOICE_CARD (object);

  g_free (self->open_subtitle);
  g_free (self->details);
  g_free (self->why_locked);

  G_OBJECT_CLASS (cave_choice_card_parent_class)->finalize (object);
}

static void
cave_choice_card_class_init (CaveChoiceCardClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->finalize = cave_choice_card_finalize;
  GTK_BUTTON_CLASS (klass)->clicked = cave_choice_card_clicked;

  g_type_ensure (CAVE_TYPE_PORTRAIT);
  gtk_widget_class_set_template_from_resource (widget_class, CAVE_UI ("choice-card"));
  gtk_widget_class_bind_template_child (widget_class, CaveChoiceCard, portrait);
  gtk_widget_class_bind_template_child (widget_class, CaveChoiceCard, padlock);
  gtk_widget_class_bind_template_child (widget_class, CaveChoiceCard, title);
  gtk_widget_class_bind_template_child (widget_class, CaveChoiceCard, subtitle);
  gtk_widget_class_bind_template_child (widget_class, CaveChoiceCard, box);
}

static void
cave_choice_card_init (CaveChoiceCard *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
}

static void
show_details (GtkWidget *grid, GtkLabel *details)
{
  const char *chosen = "", *why_locked = NULL;

  FOREACH_CARD (card, grid)
    if (gtk_toggle_button_get_active (GTK_TOGGLE_BUTTON (card)))
      chosen = card->details;
    else if (gtk_widget_has_focus (GTK_WIDGET (card)))
      why_locked = card->why_locked;

  gtk_label_set_text (details, why_locked != NULL ? why_locked : chosen);
  gtk_widget_set_css_classes (
    GTK_WIDGET (details), (const char *[]){ "details", why_locked != NULL ? "gold" : NULL, NULL });
}

static void
on_card_changed (GtkWidget *card, GParamSpec *property, GtkLabel *details)
{
  show_details (gtk_widget_get_parent (card), details);
}

/* The title goes beside the picture. */
static void
make_small (CaveChoiceCard *self)
{
  gtk_widget_add_css_class (GTK_WIDGET (self), "small");
  gtk_orientable_set_orientation (self->box, GTK_ORIENTATION_HORIZONTAL);
  gtk_label_set_xalign (self->title, 0);
  gtk_label_set_xalign (self->subtitle, 0);
  gtk_label_set_justify (self->title, GTK_JUSTIFY_LEFT);
  gtk_label_set_justify (self->subtitle, GTK_JUSTIFY_LEFT);
  gtk_widget_set_hexpand (GTK_WIDGET (self->portrait), FALSE);
}

/* Takes the reason, which is NULL to open it. */
static void
set_lock (CaveChoiceCard *self, char *why)
{
  const char *subtitle = why != NULL ? _ (self->lock->title) : self->open_subtitle;

  g_free (self->why_locked);
  self->why_locked = why;

  gtk_label_set_text (self->subtitle, subtitle != NULL ? subtitle : "");
  gtk_widget_set_visible (GTK_WIDGET (self->subtitle), subtitle != NULL);
  gtk_widget_set_visible (self->padlock, why != NULL);
  gtk_widget_set_tooltip_text (GTK_WIDGET (self), why);
  gtk_accessible_update_property (GTK_ACCESSIBLE (self), GTK_ACCESSIBLE_PROPERTY_DESCRIPTION,
                                  why != NULL ? why : self->details, -1);
  if (why != NULL)
    gtk_widget_add_css_class (GTK_WIDGET (self), "locked");
  else
    gtk_widget_remove_css_class (GTK_WIDGET (self), "locked");
}

GtkWidget *
cave_choices_add (const CaveChoices *self, const CaveChoice *choice)
{
  GtkWidget *first = gtk_widget_get_first_child (GTK_WIDGET (self->grid));
  CaveChoiceCard *card = g_object_new (CAVE_TYPE_CHOICE_CARD, "group", first, NULL);
  int count = 0;

  FOREACH_CARD (other, self->grid)
    count++;

  card->name = choice->name;
  card->open_subtitle = g_strdup (choice->subtitle);
  card->details = g_strdup (choice->details);
  card->lock = choice->lock;
  cave_portrait_set (card->portrait, choice->sprite, FALSE);
  gtk_label_set_text (card->title, choice->title);
  gtk_accessible_update_property (GTK_ACCESSIBLE (card), GTK_ACCESSIBLE_PROPERTY_LABEL,
                                  choice->title, -1);
  set_lock (card, NULL);
  if (choice->subtitle == NULL)
    make_small (card);

  gtk_grid_attach (self->grid, GTK_WIDGET (card), count % self->columns, count / self->columns, 1,
                   1);
  g_signal_connect_object (card, "notify::active", G_CALLBACK (on_card_changed), self->details, 0);
  g_signal_connect_object (card, "notify::has-focus", G_CALLBACK (on_card_changed), self->details,
                           0);
  return GTK_WIDGET (card);
}

void
cave_choices_lock (const CaveChoices *self, const CaveProgress *progress)
{
  FOREACH_CARD (card, self->grid)
    {
      gboolean is_locked =
        card->lock != NULL && progress != NULL && !cave_progress_has_feat (progress, card->lock);

      set_lock (card, is_locked ? cave_describe_lock (card->lock, progress) : NULL);
    }

  show_details (GTK_WIDGET (self->grid), self->details);
}

static CaveChoiceCard *
find_open_card (const CaveChoices *self, const char *name)
{
  FOREACH_CARD (card, self->grid)
    if (g_strcmp0 (card->name, name) == 0 && card->why_locked == NULL)
      return card;

  return NULL;
}

void
cave_choices_choose (const CaveChoices *self, const char *name, const char *fallback)
{
  CaveChoiceCard *card = find_open_card (self, name);

  gtk_toggle_button_set_active (
    GTK_TOGGLE_BUTTON (card != NULL ? card : find_open_card (self, fallback)), TRUE);
}

const char *
cave_choices_get_chosen (const CaveChoices *self)
{
  FOREACH_CARD (card, self->grid)
    if (gtk_toggle_button_get_active (GTK_TOGGLE_BUTTON (card)))
      return card->name;

  return NULL;
}
