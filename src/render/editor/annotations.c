#include "render/editor/annotations.h"

#include <glib/gi18n.h>

#define LOCK_COLOUR 0xc9a6ff
/* In one view, and on one tile. The list of steps has them all. */
#define MOST_BADGES 200
#define MOST_NUMBERS 3

void
cave_draw_selected_area (CavePainter *painter, CaveArea area)
{
  static const double dashes[] = { 6, 4 };
  CaveArea screen = { 0, 0, painter->camera.width, painter->camera.height };
  /* Cut down, since dashes out of sight cost as much as any. */
  CaveArea box =
    cave_area_overlap (cave_camera_box (&painter->camera, area), cave_area_grown (screen, 4));

  if (cave_area_is_empty (box))
    return;

  cave_use_colour (painter->cr, CAVE_COLOUR_PLAYER, 0.14);
  cave_fill_box (painter->cr, box.x, box.y, box.width, box.height);

  cairo_save (painter->cr);
  cairo_rectangle (painter->cr, box.x, box.y, box.width, box.height);
  cave_stroke_path (painter->cr, CAVE_COLOUR_INK, 1, 2);
  cairo_set_dash (painter->cr, dashes, G_N_ELEMENTS (dashes), 0);
  cave_stroke_path (painter->cr, CAVE_COLOUR_PLAYER, 1, 2);
  cairo_new_path (painter->cr);
  cairo_restore (painter->cr);
}

void
cave_draw_locked_area (CavePainter *painter, CaveArea area)
{
  CaveArea box = cave_camera_box (&painter->camera, area);
  CaveLabel name = { _ ("Locked Area"), cave_painter_note_size (painter), LOCK_COLOUR };

  if (!cave_areas_meet (area, cave_camera_visible (&painter->camera, 1)))
    return;

  cave_use_colour (painter->cr, CAVE_COLOUR_INK, 0.6);
  cave_fill_border (painter->cr, box, 4);
  cave_use_colour (painter->cr, LOCK_COLOUR, 1);
  cave_fill_border (painter->cr, box, 3);
  cave_labels_draw (painter->labels, painter->cr, &name,
                    cave_vec (box.x + 2, box.y + 0.7 * name.size), 1);
}

void
cave_draw_problem (CavePainter *painter, const CaveProblem *problem)
{
  gboolean is_error = problem->severity >= CAVE_SEVERITY_ERROR;
  CaveVec at = cave_camera_to_pixel (&painter->camera,
                                     cave_vec (problem->cell.x + 0.9, problem->cell.y + 0.1));
  double size = 0.64 * cave_painter_note_size (painter);
  cairo_t *cr = painter->cr;

  cairo_save (cr);
  cairo_translate (cr, at.x, at.y);
  cairo_scale (cr, size, size);
  cairo_set_line_join (cr, CAIRO_LINE_JOIN_ROUND);

  if (is_error)
    cairo_arc (cr, 0, 0, 1, 0, 2 * G_PI);
  else
    {
      cairo_move_to (cr, 0, -1.3);
      cairo_line_to (cr, 1.2, 0.85);
      cairo_line_to (cr, -1.2, 0.85);
      cairo_close_path (cr);
    }

  cave_stroke_path (cr, CAVE_COLOUR_INK, 1, 0.4);
  cave_use_colour (cr, is_error ? CAVE_COLOUR_HARM : CAVE_COLOUR_CHEESE, 1);
  cairo_fill (cr);
  cairo_rectangle (cr, -0.14, -0.6, 0.28, 0.76);
  cairo_rectangle (cr, -0.14, 0.34, 0.28, 0.28);
  cave_use_colour (cr, is_error ? CAVE_COLOUR_PAPER : CAVE_COLOUR_INK, 1);
  cairo_fill (cr);
  cairo_restore (cr);
}

/* The numbers of all the steps on the tile of this one; NULL unless it is the first of them. */
static char *
number_tile (const GArray *clues, guint index)
{
  CaveCell cell = g_array_index (clues, CaveClue, index).cell;
  g_autoptr (GString) text = g_string_new (NULL);

  for (guint i = 0, count = 0; i < clues->len && count <= MOST_NUMBERS; i++)
    {
      if (!cave_cell_equal (g_array_index (clues, CaveClue, i).cell, cell))
        continue;
      if (i < index)
        return NULL;

      if (++count > MOST_NUMBERS)
        g_string_append (text, "…");
      else
        g_string_append_printf (text, count > 1 ? ", %u" : "%u", i + 1);
    }

  return g_strdup (text->str);
}

double
cave_draw_tag (CavePainter *painter, const CaveTag *tag, CaveVec pixel)
{
  CaveLabel label = { tag->text, cave_painter_note_size (painter), CAVE_COLOUR_INK, 0.5 };
  double height = 1.4 * label.size;
  double length = MAX (cave_labels_measure (painter->labels, &label).x - height + 6, 0.1);

  pixel.x += (0.5 - tag->align) * (length + height);
  cairo_save (painter->cr);
  cairo_set_line_cap (painter->cr, tag->is_square ? CAIRO_LINE_CAP_SQUARE : CAIRO_LINE_CAP_ROUND);
  cairo_move_to (painter->cr, pixel.x - length / 2, pixel.y);
  cairo_rel_line_to (painter->cr, length, 0);
  cave_stroke_path (painter->cr, CAVE_COLOUR_INK, tag->alpha, height + 3);
  cave_stroke_path (painter->cr, tag->colour, tag->alpha, height);
  cairo_new_path (painter->cr);
  cairo_restore (painter->cr);
  cave_labels_draw (painter->labels, painter->cr, &label, pixel, tag->alpha);
  return length + height;
}

CaveColour
cave_colour_of_hardship (int level)
{
  static const CaveColour colours[] = { CAVE_COLOUR_SAFE, CAVE_COLOUR_CHEESE, 0xff8a7a };

  return colours[level];
}

void
cave_draw_flight (CavePainter *painter, const GArray *points, CaveColour colour, double alpha)
{
  double width = painter->camera.tile / 14.0 + 1.5;
  CaveVec start = cave_camera_to_pixel (&painter->camera, g_array_index (points, CaveVec, 0));

  cairo_save (painter->cr);
  cairo_set_line_join (painter->cr, CAIRO_LINE_JOIN_ROUND);
  cairo_arc (painter->cr, start.x, start.y, width / 2, 0, 2 * G_PI);
  for (guint i = 0; i < points->len; i++)
    {
      CaveVec point = g_array_index (points, CaveVec, i);
      CaveVec pixel = cave_camera_to_pixel (&painter->camera, point);

      if (cave_camera_sees (&painter->camera, point, 2))
        cairo_line_to (painter->cr, pixel.x, pixel.y);
      else
        cairo_new_sub_path (painter->cr);
    }

  cave_stroke_path (painter->cr, CAVE_COLOUR_INK, 0.7 * alpha, width + 2);
  cave_stroke_path (painter->cr, colour, alpha, width);
  cairo_new_path (painter->cr);
  cairo_restore (painter->cr);
}

void
cave_draw_clues (CavePainter *painter, const GArray *clues, gboolean is_dead_end)
{
  for (guint i = 0, drawn = 0; i < clues->len && drawn < MOST_BADGES; i++)
    {
      CaveCell cell = g_array_index (clues, CaveClue, i).cell;
      g_autofree char *text =
        cell.x >= 0 && cave_camera_sees (&painter->camera, cave_cell_centre (cell), 2)
          ? number_tile (clues, i)
          : NULL;

      if (text != NULL)
        {
          cave_draw_tag (
            painter,
            &(CaveTag){ text, is_dead_end ? CAVE_COLOUR_CHEESE : CAVE_COLOUR_SAFE, 0.5, 1,
                        is_dead_end },
            cave_camera_to_pixel (&painter->camera, cave_vec (cell.x + 0.1, cell.y + 0.1)));
          drawn++;
        }
    }
}

static void
draw_footprints (CavePainter *painter, const GArray *prints)
{
  double width = painter->camera.tile / 16.0 + 1.2;
  CaveVec last = { 0 };

  for (guint i = 0; i < prints->len; i++)
    {
      const CaveFootprint *print = &g_array_index (prints, CaveFootprint, i);
      CaveVec pixel = cave_camera_to_pixel (&painter->camera, print->position);

      if (!print->is_joined || !cave_camera_sees (&painter->camera, print->position, 2))
        cairo_new_sub_path (painter->cr);
      else if (cave_vec_within (pixel, last, 3) && i + 1 < prints->len)
        continue;

      cairo_line_to (painter->cr, pixel.x, pixel.y);
      last = pixel;
    }

  cave_stroke_path (painter->cr, CAVE_COLOUR_INK, 0.6, width + 2);
  cave_stroke_path (painter->cr, CAVE_COLOUR_PLAYER, 1, width);
  cairo_new_path (painter->cr);
}

static void
draw_wound (CavePainter *painter, const CaveWound *wound)
{
  CaveVec at = cave_camera_to_pixel (&painter->camera, wound->position);
  double radius = MAX (painter->camera.tile * CLAMP (sqrt (wound->damage) / 14, 0.25, 0.8), 6);
  g_autofree char *damage = g_strdup_printf ("−%.0f", wound->damage);
  CaveLabel label = { damage, cave_painter_note_size (painter), CAVE_COLOUR_PAPER, 0.5 };

  cairo_arc (painter->cr, at.x, at.y, radius, 0, 2 * G_PI);
  cave_stroke_path (painter->cr, CAVE_COLOUR_HARM, 1, 2);
  cave_use_colour (painter->cr, CAVE_COLOUR_HARM, 0.5);
  cairo_fill (painter->cr);

  for (int way = -1; wound->is_fatal && way <= 1; way += 2)
    {
      cairo_move_to (painter->cr, at.x - radius / 2, at.y - way * radius / 2);
      cairo_line_to (painter->cr, at.x + radius / 2, at.y + way * radius / 2);
    }

  cave_stroke_path (painter->cr, CAVE_COLOUR_INK, 1, 5);
  cave_stroke_path (painter->cr, CAVE_COLOUR_PAPER, 1, 3);
  cairo_new_path (painter->cr);

  if (wound->damage > 0)
    cave_labels_draw (painter->labels, painter->cr, &label,
                      cave_vec (at.x, at.y - radius - 0.5 * label.size), 1);
}

void
cave_draw_leg (CavePainter *painter, const CaveLeg *leg)
{
  cairo_save (painter->cr);
  cairo_set_line_join (painter->cr, CAIRO_LINE_JOIN_ROUND);
  cairo_set_line_cap (painter->cr, CAIRO_LINE_CAP_ROUND);
  draw_footprints (painter, leg->footprints);

  for (guint i = 0; i < leg->wounds->len; i++)
    if (cave_camera_sees (&painter->camera, g_array_index (leg->wounds, CaveWound, i).position, 2))
      draw_wound (painter, &g_array_index (leg->wounds, CaveWound, i));

  cairo_restore (painter->cr);
}
