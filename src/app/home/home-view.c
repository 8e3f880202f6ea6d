#include "app/home/home-view.h"

#include "app/focus.h"
#include "app/home/scenery.h"
#include "app/home/slot-card.h"
#include "app/widgets.h"
#include "run/slot.h"

struct _CaveHomeView
{
  AdwBin parent_instance;

  GtkBox *shelf;
  CaveSlotCard *cards[CAVE_N_SLOTS];
  int slot;
  guint picture_source;
};

G_DEFINE_FINAL_TYPE (CaveHomeView, cave_home_view, ADW_TYPE_BIN)

static gboolean
draw_pictures (gpointer data)
{
  CaveHomeView *self = data;
  g_autoptr (CaveStage) stage = cave_stage_new ();

  for (int i = 0; i < CAVE_N_SLOTS; i++)
    cave_slot_card_draw_picture (self->cards[i], stage);

  self->picture_source = 0;
  return G_SOURCE_REMOVE;
}

static gboolean
cave_home_view_grab_focus (GtkWidget *widget)
{
  CaveHomeView *self = CAVE_HOME_VIEW (widget);

  return gtk_widget_grab_focus (GTK_WIDGET (self->cards[self->slot - 1]));
}

static void
cave_home_view_dispose (GObject *object)
{
  g_clear_handle_id (&CAVE_HOME_VIEW (object)->picture_source, g_source_remove);

  G_OBJECT_CLASS (cave_home_view_parent_class)->dispose (object);
}

static void
cave_home_view_class_init (CaveHomeViewClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->dispose = cave_home_view_dispose;
  cave_focus_install (widget_class, cave_home_view_grab_focus);

  g_type_ensure (CAVE_TYPE_SCENERY);
  gtk_widget_class_set_template_from_resource (widget_class, CAVE_UI ("home-view"));
  gtk_widget_class_bind_template_child (widget_class, CaveHomeView, shelf);
}

static void
cave_home_view_init (CaveHomeView *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));

  for (int i = 0; i < CAVE_N_SLOTS; i++)
    {
      self->cards[i] = cave_slot_card_new (i + 1);
      gtk_box_append (self->shelf, GTK_WIDGET (self->cards[i]));
    }

  self->picture_source = g_idle_add (draw_pictures, self);
}

CaveHomeView *
cave_home_view_new (int slot)
{
  CaveHomeView *self = g_object_new (CAVE_TYPE_HOME_VIEW, NULL);

  self->slot = slot;
  return self;
}
