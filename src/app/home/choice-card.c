#include "app/home/choice-card.h"

#include "app/common/thumbnails.h"
#include "app/common/widgets.h"

#define PORTRAIT_SIDE 44

struct _CaveChoiceCard
{
  GtkToggleButton parent_instance;

  GtkImage *portrait;
  GtkOrientable *box;
  GtkLabel *title, *subtitle;
  const char *name;
};

G_DEFINE_FINAL_TYPE (CaveChoiceCard, cave_choice_card, GTK_TYPE_TOGGLE_BUTTON)

static void
cave_choice_card_class_init (CaveChoiceCardClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  gtk_widget_class_set_template_from_resource (widget_class, CAVE_UI ("choice-card"));
  gtk_widget_class_bind_template_child (widget_class, CaveChoiceCard, portrait);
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
on_toggled (GtkToggleButton *card, GtkLabel *details)
{
  if (gtk_toggle_button_get_active (card))
    gtk_label_set_text (details, g_object_get_data (G_OBJECT (card), "details"));
}

/* The title goes under the picture. */
static void
make_small (CaveChoiceCard *self)
{
  gtk_widget_add_css_class (GTK_WIDGET (self), "small");
  gtk_orientable_set_orientation (self->box, GTK_ORIENTATION_VERTICAL);
  gtk_box_set_spacing (GTK_BOX (self->box), 2);
  gtk_widget_set_visible (GTK_WIDGET (self->subtitle), FALSE);
  gtk_widget_set_css_classes (GTK_WIDGET (self->title),
                              (const char *[]){ "caption-heading", NULL });
  g_object_set (self->title, "xalign", 0.5, "wrap", FALSE, NULL);
}

GtkWidget *
cave_choices_add (const CaveChoices *self, const CaveChoice *choice, const char *chosen,
                  CaveSprites *sprites)
{
  GtkWidget *first = gtk_widget_get_first_child (GTK_WIDGET (self->grid));
  CaveChoiceCard *card = g_object_new (CAVE_TYPE_CHOICE_CARD, "group", first, NULL);
  g_autoptr (GdkTexture) portrait =
    cave_texture_of_sprite (sprites, &choice->sprite, PORTRAIT_SIDE);
  int count = 0;

  for (GtkWidget *other = first; other != NULL; other = gtk_widget_get_next_sibling (other))
    count++;

  card->name = choice->name;
  gtk_image_set_from_paintable (card->portrait, GDK_PAINTABLE (portrait));
  gtk_image_set_pixel_size (card->portrait, PORTRAIT_SIDE);
  gtk_label_set_text (card->title, choice->title);
  if (choice->subtitle != NULL)
    gtk_label_set_text (card->subtitle, choice->subtitle);
  else
    make_small (card);

  g_object_set_data_full (G_OBJECT (card), "details", g_strdup (choice->details), g_free);
  g_signal_connect_object (card, "toggled", G_CALLBACK (on_toggled), self->details, 0);
  gtk_accessible_update_property (GTK_ACCESSIBLE (card), GTK_ACCESSIBLE_PROPERTY_LABEL,
                                  choice->title, GTK_ACCESSIBLE_PROPERTY_DESCRIPTION,
                                  choice->details, -1);
  gtk_grid_attach (self->grid, GTK_WIDGET (card), count % self->columns, count / self->columns, 1,
                   1);

  if (first == NULL || g_strcmp0 (choice->name, chosen) == 0)
    gtk_toggle_button_set_active (GTK_TOGGLE_BUTTON (card), TRUE);

  return GTK_WIDGET (card);
}

const char *
cave_choices_get_chosen (const CaveChoices *self)
{
  GtkWidget *card = gtk_widget_get_first_child (GTK_WIDGET (self->grid));

  while (card != NULL && !gtk_toggle_button_get_active (GTK_TOGGLE_BUTTON (card)))
    card = gtk_widget_get_next_sibling (card);

  return card != NULL ? CAVE_CHOICE_CARD (card)->name : NULL;
}
