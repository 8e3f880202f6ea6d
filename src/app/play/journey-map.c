#include "app/play/journey-map.h"

#include <glib/gi18n.h>

#include "app/common/run-words.h"
#include "base/text.h"
#include "render/art/theme.h"
#include "run/journey.h"

#define FEWEST_COLUMNS 5
#define MOST_COLUMNS 6
#define MOST_ROWS 3
#define MOST_STOPS (MOST_COLUMNS * MOST_ROWS)

/* Lengths are in ems, so that the map grows with the card's words. */
#define NARROWEST 30.0
#define COLUMN_WIDTH 5.5
#define ROW_HEIGHT 3.75
#define RADIUS 0.8
#define TOP 1.3 /* To the middle of the first row's stops. */
#define TRAIL_WIDTH 0.25
#define SMALL_TEXT 0.72

#define CRUST 0xb9814f

typedef struct
{
  char *number;
  char *title, *time; /* NULL on a floor that lies ahead; the title may be on any. */
  CaveColour colour;
  gboolean has_flag;
} Stop;

struct _CaveJourneyMap
{
  GtkWidget parent_instance;

  GArray *stops;
  int columns;
  int reached; /* How many of the stops. */
};

G_DEFINE_FINAL_TYPE (CaveJourneyMap, cave_journey_map, GTK_TYPE_WIDGET)

typedef struct
{
  cairo_t *cr;
  PangoLayout *layout;
  double em, column_width;
} Pen;

static double
get_em (GtkWidget *widget)
{
  PangoContext *context = gtk_widget_get_pango_context (widget);
  const PangoFontDescription *font = pango_context_get_font_description (context);
  double size = pango_units_to_double (pango_font_description_get_size (font));

  return pango_font_description_get_size_is_absolute (font) ? size : size * 96 / 72;
}

/* Every other row runs from right to left. */
static CaveVec
place_stop (CaveJourneyMap *self, const Pen *pen, int index)
{
  int row = index / self->columns, step = index % self->columns;
  int column = row % 2 == 0 ? step : self->columns - 1 - step;

  return cave_vec ((column + 0.5) * pen->column_width, (TOP + row * ROW_HEIGHT) * pen->em);
}

/* From the stop before. A bend goes round the title under that one. */
static void
draw_trail (CaveJourneyMap *self, const Pen *pen, int index)
{
  CaveVec from = place_stop (self, pen, index - 1), to = place_stop (self, pen, index);
  double bulge = (index / self->columns % 2 == 1 ? 0.78 : -0.78) * pen->column_width;
  gboolean is_ahead = index >= self->reached;

  cairo_move_to (pen->cr, from.x, from.y);
  if (index % self->columns == 0)
    cairo_curve_to (pen->cr, from.x + bulge, from.y - 0.4 * pen->em, to.x + bulge,
                    to.y + 0.4 * pen->em, to.x, to.y);
  else
    cairo_line_to (pen->cr, to.x, to.y);

  cairo_set_dash (pen->cr, (double[]){ 0, 0.5 * pen->em }, is_ahead ? 2 : 0, 0);
  cave_stroke_path (pen->cr, CRUST, is_ahead ? 0.6 : 1, TRAIL_WIDTH * pen->em);
  cairo_set_dash (pen->cr, NULL, 0, 0);
  cairo_new_path (pen->cr);
}

/* Returns its size in pixels. */
static CaveVec
set_text (const Pen *pen, const char *text, PangoWeight weight)
{
  PangoContext *context = pango_layout_get_context (pen->layout);
  g_autoptr (PangoFontDescription) font =
    pango_font_description_copy (pango_context_get_font_description (context));
  int width, height;

  pango_font_description_set_absolute_size (font, SMALL_TEXT * pen->em * PANGO_SCALE);
  pango_font_description_set_weight (font, weight);
  pango_layout_set_font_description (pen->layout, font);
  pango_layout_set_text (pen->layout, text, -1);
  pango_layout_get_pixel_size (pen->layout, &width, &height);
  return cave_vec (width, height);
}

static void
show_text (const Pen *pen, double centre, double top, CaveColour colour, double alpha)
{
  cave_use_colour (pen->cr, colour, alpha);
  cairo_move_to (pen->cr, centre - pango_units_to_double (pango_layout_get_width (pen->layout)) / 2,
                 top);
  pango_cairo_show_layout (pen->cr, pen->layout);
  cairo_new_path (pen->cr);
}

/* With round ends, `length` apart. It keeps the path. */
static void
fill_capsule (const Pen *pen, CaveVec left, double length, double radius, CaveColour colour)
{
  cairo_new_path (pen->cr);
  cairo_arc (pen->cr, left.x, left.y, radius, G_PI / 2, -G_PI / 2);
  cairo_arc (pen->cr, left.x + length, left.y, radius, -G_PI / 2, G_PI / 2);
  cairo_close_path (pen->cr);
  cave_use_colour (pen->cr, colour, 1);
  cairo_fill_preserve (pen->cr);
}

static void
draw_flag (const Pen *pen, CaveVec foot)
{
  cairo_move_to (pen->cr, foot.x, foot.y);
  cairo_rel_line_to (pen->cr, 0, -1.15 * pen->em);
  cairo_rel_line_to (pen->cr, 0.75 * pen->em, 0.28 * pen->em);
  cairo_rel_line_to (pen->cr, -0.75 * pen->em, 0.28 * pen->em);
  cave_stroke_path (pen->cr, CAVE_COLOUR_CHEESE, 1, 0.12 * pen->em);
  cairo_fill (pen->cr);
}

/* Its number in a disc, its time on a tag beside that, and its title under both. */
static void
draw_stop (const Pen *pen, const Stop *stop, CaveVec at)
{
  double radius = RADIUS * pen->em;
  CaveVec time =
    stop->time != NULL ? set_text (pen, stop->time, PANGO_WEIGHT_BOLD) : cave_vec (0, 0);
  double tag = stop->time != NULL ? time.x + 0.7 * pen->em : 0;
  CaveVec disc = { at.x - tag / 2, at.y }, number;

  fill_capsule (pen, disc, tag, radius, CAVE_COLOUR_INK);
  cave_stroke_path (pen->cr, stop->colour, 1, 0.12 * pen->em);
  if (stop->time != NULL)
    {
      fill_capsule (pen, disc, 0, radius, stop->colour);
      show_text (pen, disc.x + radius + 0.25 * pen->em + time.x / 2, at.y - time.y / 2,
                 CAVE_COLOUR_PAPER, 1);
    }

  number = set_text (pen, stop->number, PANGO_WEIGHT_BOLD);
  show_text (pen, disc.x, at.y - number.y / 2,
             stop->time != NULL ? CAVE_COLOUR_INK : CAVE_COLOUR_PAPER,
             stop->time != NULL ? 1 : 0.6);

  if (stop->title != NULL)
    {
      set_text (pen, stop->title, PANGO_WEIGHT_NORMAL);
      show_text (pen, at.x, at.y + radius + 0.1 * pen->em, CAVE_COLOUR_PAPER, 0.85);
    }

  if (stop->has_flag)
    draw_flag (pen, cave_vec (disc.x + tag + radius + 0.25 * pen->em, at.y - 0.1 * pen->em));
}

static void
cave_journey_map_snapshot (GtkWidget *widget, GtkSnapshot *snapshot)
{
  CaveJourneyMap *self = CAVE_JOURNEY_MAP (widget);
  g_autoptr (PangoLayout) layout = gtk_widget_create_pango_layout (widget, NULL);
  double em = get_em (widget);
  /* The bends need a margin. */
  double margin = (int) self->stops->len > self->columns ? 0.8 * em : 0;
  Pen pen = {
    gtk_snapshot_append_cairo (snapshot,
                               &GRAPHENE_RECT_INIT (0, 0, (float) gtk_widget_get_width (widget),
                                                    (float) gtk_widget_get_height (widget))),
    layout,
    em,
    (gtk_widget_get_width (widget) - 2 * margin) / self->columns,
  };

  pango_layout_set_width (layout, pango_units_from_double (pen.column_width - 0.3 * em));
  pango_layout_set_height (layout, -2);
  pango_layout_set_line_spacing (layout, 0.92f);
  pango_layout_set_wrap (layout, PANGO_WRAP_WORD_CHAR);
  pango_layout_set_ellipsize (layout, PANGO_ELLIPSIZE_END);
  pango_layout_set_alignment (layout, PANGO_ALIGN_CENTER);
  cairo_set_line_cap (pen.cr, CAIRO_LINE_CAP_ROUND);
  cairo_set_line_join (pen.cr, CAIRO_LINE_JOIN_ROUND);
  cairo_translate (pen.cr, margin, 0);

  for (int i = 1; i < (int) self->stops->len; i++)
    draw_trail (self, &pen, i);
  for (int i = 0; i < (int) self->stops->len; i++)
    draw_stop (&pen, &g_array_index (self->stops, Stop, i), place_stop (self, &pen, i));

  cairo_destroy (pen.cr);
}

static void
cave_journey_map_measure (GtkWidget *widget, GtkOrientation orientation, int for_size, int *minimum,
                          int *natural, int *minimum_baseline, int *natural_baseline)
{
  CaveJourneyMap *self = CAVE_JOURNEY_MAP (widget);
  int rows = ((int) self->stops->len + self->columns - 1) / self->columns;
  double ems = orientation == GTK_ORIENTATION_HORIZONTAL
                 ? MAX (NARROWEST, self->columns * COLUMN_WIDTH)
                 : 0.3 + rows * ROW_HEIGHT;

  *minimum = *natural = (int) ceil (ems * get_em (widget));
}

static void
add_stay (CaveJourneyMap *self, const CaveStay *stay)
{
  Stop stop = { g_strdup_printf ("%d", stay->floor), g_strdup (cave_floor_title (stay->title)),
                cave_format_ticks (stay->ticks), cave_theme_art (stay->theme)->edge };

  g_array_append_val (self->stops, stop);
}

/* One stop stands for the first `count` stays. */
static void
fold_stays (CaveJourneyMap *self, const GArray *stays, int count)
{
  Stop stop = { g_strdup ("…"),
                g_strdup_printf (ngettext ("%d floor", "%d floors", (gulong) count), count),
                .colour = CRUST };
  int ticks = 0;

  for (int i = 0; i < count; i++)
    ticks += g_array_index (stays, CaveStay, i).ticks;

  stop.time = cave_format_ticks (ticks);
  g_array_append_val (self->stops, stop);
}

/* The rest of the row shows what there was still to come, but not what that is. */
static void
add_floors_ahead (CaveJourneyMap *self, const CaveRun *run, int best_floor)
{
  for (int floor = run->floor + 1; (int) self->stops->len % self->columns != 0 &&
                                   cave_dungeon_floor (run->dungeon, floor) != NULL;
       floor++)
    {
      Stop stop = { g_strdup_printf ("%d", floor),
                    g_strdup (floor == best_floor ? _ ("Your best") : NULL),
                    .colour = cave_theme_art (CAVE_THEME_CAVE)->rim, floor == best_floor };

      g_array_append_val (self->stops, stop);
    }
}

static void
name_for_readers (CaveJourneyMap *self)
{
  g_autoptr (GString) words = g_string_new (_ ("The way you came"));

  for (int i = 0; i < self->reached; i++)
    {
      const Stop *stop = &g_array_index (self->stops, Stop, i);

      g_string_append_printf (words, "\n%s · ", stop->number);
      if (stop->title != NULL)
        g_string_append_printf (words, "%s · ", stop->title);
      g_string_append (words, stop->time);
    }

  gtk_accessible_update_property (GTK_ACCESSIBLE (self), GTK_ACCESSIBLE_PROPERTY_LABEL, words->str,
                                  -1);
}

void
cave_journey_map_show (CaveJourneyMap *self, const CaveRun *run, int best_floor)
{
  g_autoptr (GArray) stays = cave_journey_new (run);
  int count = (int) stays->len, folded = count > MOST_STOPS ? count - MOST_STOPS + 1 : 0;

  g_array_set_size (self->stops, 0);
  if (folded > 0)
    fold_stays (self, stays, folded);

  for (int i = folded; i < count; i++)
    {
      const CaveStay *stay = &g_array_index (stays, CaveStay, i);

      add_stay (self, stay);
      g_array_index (self->stops, Stop, self->stops->len - 1).has_flag = stay->floor == best_floor;
    }

  self->reached = (int) self->stops->len;
  self->columns = self->reached > FEWEST_COLUMNS * MOST_ROWS ? MOST_COLUMNS : FEWEST_COLUMNS;
  if (self->reached > 0)
    g_array_index (self->stops, Stop, self->reached - 1).colour =
      cave_run_status (run) == CAVE_RUN_DEAD ? CAVE_COLOUR_HARM : CAVE_COLOUR_CHEESE;
  if (cave_run_status (run) == CAVE_RUN_DEAD)
    add_floors_ahead (self, run, best_floor);

  self->columns = CLAMP ((int) self->stops->len, 1, self->columns);
  gtk_widget_set_visible (
    GTK_WIDGET (self),
    self->stops->len > 1 ||
      (self->reached == 1 && g_array_index (self->stops, Stop, 0).title != NULL));
  name_for_readers (self);
  gtk_widget_queue_resize (GTK_WIDGET (self));
}

static void
clear_stop (gpointer data)
{
  Stop *stop = data;

  g_free (stop->number);
  g_free (stop->title);
  g_free (stop->time);
}

static void
cave_journey_map_finalize (GObject *object)
{
  g_array_unref (CAVE_JOURNEY_MAP (object)->stops);

  G_OBJECT_CLASS (cave_journey_map_parent_class)->finalize (object);
}

static void
cave_journey_map_class_init (CaveJourneyMapClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->finalize = cave_journey_map_finalize;
  widget_class->measure = cave_journey_map_measure;
  widget_class->snapshot = cave_journey_map_snapshot;
  gtk_widget_class_set_accessible_role (widget_class, GTK_ACCESSIBLE_ROLE_IMG);
}

static void
cave_journey_map_init (CaveJourneyMap *self)
{
  self->columns = 1;
  self->stops = g_array_new (FALSE, FALSE, sizeof (Stop));
  g_array_set_clear_func (self->stops, clear_stop);
}
