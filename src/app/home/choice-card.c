#include "app/home/choice-card.h"

#include "app/common/thumbnails.h"
#include "app/common/widgets.h"

/* Twice the size it is shown at, for screens with a scale of 2. */
#define PORTRAIT_SIDE 128
#define PORTRAIT_TILE 104
#define CARDS_IN_A_ROW 4

struct _CaveChoiceCard
{
  GtkToggleButton parent_instance;

  GtkImage *portrait;
  GtkLabel *title, *figures, *blurb;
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
  gtk_widget_class_bind_template_child (widget_class, CaveChoiceCard, figures);
  gtk_widget_class_bind_template_child (widget_class, CaveChoiceCard, blurb);
}

static void
cave_choice_card_init (CaveChoiceCard *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
}

static GdkTexture *
draw_portrait (const CaveChoice *choice, CaveSprites *sprites)
{
  cairo_surface_t *surface =
    cairo_image_surface_create (CAIRO_FORMAT_ARGB32, PORTRAIT_SIDE, PORTRAIT_SIDE);
  cairo_t *cr = cairo_create (surface);
  GdkTexture *texture;

  cave_sprites_set_tile (sprites, PORTRAIT_TILE);
  cave_sprites_draw (sprites, cr, &choice->sprite,
                     cave_vec_add (cave_vec (PORTRAIT_SIDE / 2.0, PORTRAIT_SIDE / 2.0),
                                   cave_vec_scale (choice->offset, PORTRAIT_TILE)),
                     1);
  cairo_destroy (cr);
  texture = cave_texture_of_picture (surface);
  cairo_surface_destroy (surface);
  return texture;
}

void
cave_shelf_add (GtkGrid *shelf, const CaveChoice *choice, const char *chosen, CaveSprites *sprites)
{
  GtkWidget *first = gtk_widget_get_first_child (GTK_WIDGET (shelf));
  CaveChoiceCard *self = g_object_new (CAVE_TYPE_CHOICE_CARD, "group", first, NULL);
  g_autoptr (GdkTexture) portrait = draw_portrait (choice, sprites);
  int count = 0;

  for (GtkWidget *card = first; card != NULL; card = gtk_widget_get_next_sibling (card))
    count++;

  self->name = choice->name;
  gtk_image_set_from_paintable (self->portrait, GDK_PAINTABLE (portrait));
  gtk_label_set_text (self->title, choice->title);
  gtk_label_set_text (self->figures, choice->figures);
  gtk_label_set_text (self->blurb, choice->blurb);
  gtk_accessible_update_property (GTK_ACCESSIBLE (self), GTK_ACCESSIBLE_PROPERTY_LABEL,
                                  choice->title, GTK_ACCESSIBLE_PROPERTY_DESCRIPTION, choice->blurb,
                                  -1);
  gtk_grid_attach (shelf, GTK_WIDGET (self), count % CARDS_IN_A_ROW, count / CARDS_IN_A_ROW, 1, 1);

  if (first == NULL || g_strcmp0 (choice->name, chosen) == 0)
    gtk_toggle_button_set_active (GTK_TOGGLE_BUTTON (self), TRUE);
}

const char *
cave_shelf_get_chosen (GtkGrid *shelf)
{
  GtkWidget *card = gtk_widget_get_first_child (GTK_WIDGET (shelf));

  while (card != NULL && !gtk_toggle_button_get_active (GTK_TOGGLE_BUTTON (card)))
    card = gtk_widget_get_next_sibling (card);

  return card != NULL ? CAVE_CHOICE_CARD (card)->name : NULL;
}
