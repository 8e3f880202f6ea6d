#include "app/editor/definitions/range-view.h"

#include <glib/gi18n.h>

#include "app/common/pixels.h"
#include "app/common/settings.h"
#include "app/common/widgets.h"
#include "render/world/world-renderer.h"
#include "run/firing-range.h"
#include "run/pacer.h"

/* In microseconds: how long a picture waits for its art. */
#define PATIENCE 10000
#define TICKS_BETWEEN_FIGURES (CAVE_TICK_RATE / 2)
/* In logical pixels. */
#define LARGEST_TILE 48

struct _CaveRangeView
{
  AdwBin parent_instance;

  GtkDrawingArea *area;
  GtkLabel *figure;

  const CaveSchema *schema;
  CaveFiringRange *range; /* NULL while it hides, or the definitions have a fault. */
  CavePainter *painter;   /* These two are NULL while it hides. */
  CaveEffects *effects;
  CavePacer pacer;
  guint clock;
};

G_DEFINE_FINAL_TYPE (CaveRangeView, cave_range_view, ADW_TYPE_BIN)

static void
draw (GtkDrawingArea *area, cairo_t *cr, int width, int height, gpointer data)
{
  CaveRangeView *self = data;
  CavePixels pixels = cave_pixels_of (GTK_WIDGET (area));
  CaveCamera camera = { pixels.width, pixels.height };
  CaveArea floor;

  if (self->range == NULL || pixels.width == 0 || pixels.height == 0)
    return;

  floor = cave_grid_area (self->range->world->floor->tiles);
  camera.tile =
    MIN (cave_camera_fitting_tile (&camera, floor, 0), (int) (LARGEST_TILE * pixels.scale));
  cave_camera_look_at (&camera, cave_vec (floor.width / 2.0, floor.height / 2.0));
  cave_draw_world (
    self->painter, &camera,
    &(CaveInterpolatedWorld){ self->range->world, self->effects, cave_pacer_blend (&self->pacer) });
  cave_paint_picture (cr, self->painter->picture, pixels.scale);
}

static void
show_figure (CaveRangeView *self)
{
  cave_label_printf (self->figure,
                     self->schema == &cave_enemy_kind_schema
                       ? _ ("Does %.0f damage a second to a player who stands still")
                       : _ ("%.0f damage a second on the firing range"),
                     cave_firing_range_damage_rate (self->range));
}

static void
step (CaveRangeView *self)
{
  gboolean is_same_round = cave_firing_range_step (self->range);
  const CaveWorld *world = self->range->world;

  if (!is_same_round)
    {
      cave_effects_enter (self->effects, world);
      return;
    }

  for (int i = 0; i < world->events.count; i++)
    cave_effects_add (self->effects, &world->events.at[i]);

  if (world->tick % TICKS_BETWEEN_FIGURES == 0)
    show_figure (self);
}

static gboolean
on_frame (GtkWidget *widget, GdkFrameClock *clock, gpointer unused)
{
  CaveRangeView *self = CAVE_RANGE_VIEW (widget);
  gint64 now = gdk_frame_clock_get_frame_time (clock);
  double seconds;

  /* At half the display's rate, a slow machine has time left for the form. */
  if (now - self->pacer.last_frame < G_USEC_PER_SEC / 40)
    return G_SOURCE_CONTINUE;

  seconds = cave_pacer_begin_frame (&self->pacer, now);
  self->painter->time += seconds;
  cave_effects_advance (self->effects, seconds);
  while (cave_pacer_take_tick (&self->pacer))
    step (self);

  gtk_widget_queue_draw (GTK_WIDGET (self->area));
  return G_SOURCE_CONTINUE;
}

static void
stop (CaveRangeView *self)
{
  if (self->clock != 0)
    gtk_widget_remove_tick_callback (GTK_WIDGET (self), self->clock);

  self->clock = 0;
  g_clear_pointer (&self->range, cave_firing_range_free);
}

static void
drop_picture (CaveRangeView *self)
{
  g_clear_pointer (&self->effects, cave_effects_free);
  g_clear_pointer (&self->painter, cave_painter_free);
}

void
cave_range_view_show (CaveRangeView *self, const CaveDungeon *dungeon, gconstpointer definition)
{
  stop (self);
  self->schema = cave_definition_schema (definition);
  self->range = cave_firing_range_new (dungeon, self->schema, cave_map_key (definition));
  gtk_widget_set_visible (GTK_WIDGET (self), TRUE);
  gtk_widget_queue_draw (GTK_WIDGET (self->area));

  if (self->range == NULL)
    {
      cave_label_printf (self->figure,
                         _ ("The firing range waits until the definitions’ problems are mended"));
      return;
    }

  if (self->painter == NULL)
    {
      self->painter = cave_painter_new ();
      self->effects = cave_effects_new ();
      cave_painter_set_patience (self->painter, PATIENCE);
    }

  self->painter->comfort = cave_settings_get_comfort ();
  cave_effects_enter (self->effects, self->range->world);
  show_figure (self);
  self->pacer = (CavePacer){ 0 };
  self->clock = gtk_widget_add_tick_callback (GTK_WIDGET (self), on_frame, NULL, NULL);
}

void
cave_range_view_hide (CaveRangeView *self, const CaveSchema *schema)
{
  if (schema != self->schema)
    return;

  stop (self);
  drop_picture (self);
  gtk_widget_set_visible (GTK_WIDGET (self), FALSE);
}

static void
cave_range_view_dispose (GObject *object)
{
  stop (CAVE_RANGE_VIEW (object));
  drop_picture (CAVE_RANGE_VIEW (object));

  G_OBJECT_CLASS (cave_range_view_parent_class)->dispose (object);
}

static void
cave_range_view_class_init (CaveRangeViewClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->dispose = cave_range_view_dispose;

  gtk_widget_class_set_template_from_resource (widget_class, CAVE_UI ("range-view"));
  gtk_widget_class_bind_template_child (widget_class, CaveRangeView, area);
  gtk_widget_class_bind_template_child (widget_class, CaveRangeView, figure);
}

static void
cave_range_view_init (CaveRangeView *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
  gtk_drawing_area_set_draw_func (self->area, draw, self, NULL);
}
