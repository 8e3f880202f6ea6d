#include "render/editor/wires.h"

#define WIRE_COLOUR 0xffb45c
#define WAY_COLOUR 0xd9a6ff

/* That are so much as looked at in one picture. */
#define MOST_LINKS 40000
#define PIECES 12
/* In tiles: how far an arrow keeps from the middle of each end, and how far it bows at most. */
#define CLEARANCE 0.36
#define DEEPEST_BOW 1.6
/* What an arrow costs beside its length, in pixels of line. */
#define HEAD_COST 60

CaveArrow
cave_arrow_between (gconstpointer from, gconstpointer to, CaveLinkKind kind)
{
  return (CaveArrow){ cave_area_centre (cave_part_area (from)),
                      cave_area_centre (cave_part_area (to)), kind };
}

static double
distance_between (CaveVec a, CaveVec b)
{
  return cave_vec_length (cave_vec_sub (a, b));
}

static CaveVec
step_towards (CaveVec from, CaveVec to, double distance)
{
  return cave_vec_along (from, cave_vec_unit (cave_vec_sub (to, from)), distance);
}

/* It bows to its left, so that those along one row, and those that go both ways, lie apart. */
static void
trace (const CaveArrow *arrow, CaveVec points[PIECES + 1])
{
  CaveVec span = cave_vec_sub (arrow->to, arrow->from), along = cave_vec_unit (span);
  double length = cave_vec_length (span), bow = MIN (0.22 * length, DEEPEST_BOW);
  CaveVec pull = cave_vec_add (cave_vec_mix (arrow->from, arrow->to, 0.5),
                               cave_vec (along.y * bow, -along.x * bow));
  CaveVec first = step_towards (arrow->from, pull, MIN (CLEARANCE, length / 5));
  CaveVec last = step_towards (arrow->to, pull, MIN (CLEARANCE, length / 5));

  for (int i = 0; i <= PIECES; i++)
    {
      double share = (double) i / PIECES;

      points[i] =
        cave_vec_mix (cave_vec_mix (first, pull, share), cave_vec_mix (pull, last, share), share);
    }
}

/* About the pixels of the picture that it crosses; 0 if it is out of sight. */
static int
measure (const CaveCamera *camera, const CaveArrow *arrow)
{
  CaveArea tiles = cave_area_between (cave_cell_at (arrow->from), cave_cell_at (arrow->to));
  CaveArea box = cave_area_overlap (cave_camera_box (camera, cave_area_grown (tiles, 1)),
                                    (CaveArea){ 0, 0, camera->width, camera->height });

  return cave_area_is_empty (box) ? 0 : HEAD_COST + MAX (box.width, box.height);
}

typedef struct
{
  CaveColour colour;
  double width, alpha;
  gboolean is_outlined;
} Pen;

static Pen
choose_pen (const CavePainter *painter, CaveLinkKind kind, CaveArrowStyle style)
{
  double width = CLAMP (painter->camera.tile / 14.0, 1.6 * painter->density, 4 * painter->density);
  CaveColour colour = style == CAVE_ARROW_LIVE     ? CAVE_COLOUR_SAFE
                      : style == CAVE_ARROW_LOOSE  ? CAVE_COLOUR_PAPER
                      : style == CAVE_ARROW_DOOMED ? CAVE_COLOUR_HARM
                      : kind == CAVE_LINK_WAY      ? WAY_COLOUR
                                                   : WIRE_COLOUR;

  return style == CAVE_ARROW_FAINT ? (Pen){ colour, 0.7 * width, 0.62 }
                                   : (Pen){ colour, width, 1, TRUE };
}

static void
ink (cairo_t *cr, const Pen *pen, gboolean fills)
{
  if (pen->is_outlined)
    cave_stroke_path (cr, CAVE_COLOUR_INK, 0.8, (fills ? 0 : pen->width) + 2.5);

  cave_use_colour (cr, pen->colour, pen->alpha);
  cairo_set_line_width (cr, pen->width);
  (fills ? cairo_fill : cairo_stroke) (cr);
}

/* Both return where the line must end. */
static CaveVec
draw_ring (cairo_t *cr, const Pen *pen, CaveVec tip, CaveVec behind)
{
  double radius = 1.4 * pen->width + 1.5;
  CaveVec centre = step_towards (tip, behind, radius);

  cairo_arc (cr, centre.x, centre.y, radius, 0, 2 * G_PI);
  ink (cr, pen, FALSE);
  return step_towards (tip, behind, 2 * radius);
}

static CaveVec
draw_head (cairo_t *cr, const Pen *pen, CaveVec tip, CaveVec behind)
{
  CaveVec base = step_towards (tip, behind, 3.2 * pen->width + 3);
  CaveVec wing = cave_vec (0.55 * (tip.y - base.y), 0.55 * (base.x - tip.x));

  cairo_move_to (cr, tip.x, tip.y);
  cairo_line_to (cr, base.x + wing.x, base.y + wing.y);
  cairo_line_to (cr, base.x - wing.x, base.y - wing.y);
  cairo_close_path (cr);
  ink (cr, pen, TRUE);
  return base;
}

void
cave_draw_arrow (CavePainter *painter, const CaveArrow *arrow, CaveArrowStyle style, int *budget)
{
  int cost = *budget > 0 ? measure (&painter->camera, arrow) : 0;
  Pen pen = choose_pen (painter, arrow->kind, style);
  double dashes[] = { 2.5 * pen.width + 1, 2 * pen.width + 1 };
  CaveVec points[PIECES + 1], tip, behind, end;
  cairo_t *cr = painter->cr;

  if (cost == 0 || cave_vec_within (arrow->from, arrow->to, 0.01))
    return;

  *budget -= cost;
  trace (arrow, points);
  for (int i = 0; i <= PIECES; i++)
    points[i] = cave_camera_to_pixel (&painter->camera, points[i]);

  tip = end = points[PIECES];
  behind = step_towards (tip, points[PIECES - 2], 100 * pen.width);
  cairo_save (cr);
  cairo_set_line_join (cr, CAIRO_LINE_JOIN_ROUND);
  if (arrow->kind == CAVE_LINK_INVERTED_WIRE)
    end = draw_ring (cr, &pen, end, behind);
  end = draw_head (cr, &pen, end, behind);

  for (int i = 0; i < PIECES && !cave_vec_within (points[i], tip, distance_between (end, tip)); i++)
    cairo_line_to (cr, points[i].x, points[i].y);

  cairo_line_to (cr, end.x, end.y);
  if (arrow->kind == CAVE_LINK_WAY || style == CAVE_ARROW_DOOMED)
    cairo_set_dash (cr, dashes, G_N_ELEMENTS (dashes), 0);
  ink (cr, &pen, FALSE);

  cairo_set_dash (cr, NULL, 0, 0);
  cairo_arc (cr, points[0].x, points[0].y, 1.2 * pen.width, 0, 2 * G_PI);
  ink (cr, &pen, TRUE);
  cairo_restore (cr);
}

static void
draw_links_of (CavePainter *painter, const CaveFloor *floor, gconstpointer part,
               CaveArrowStyle style)
{
  g_autoptr (GArray) links = cave_floor_list_links (floor, part, MOST_LINKS);
  int budget = CAVE_ARROW_BUDGET;

  for (guint i = 0; i < links->len && budget > 0; i++)
    {
      const CaveLink *link = &g_array_index (links, CaveLink, i);
      CaveArrow arrow = cave_arrow_between (link->from, link->to, link->kind);

      cave_draw_arrow (painter, &arrow, style, &budget);
    }
}

void
cave_draw_links (CavePainter *painter, const CaveFloor *floor, gconstpointer selected)
{
  draw_links_of (painter, floor, NULL, CAVE_ARROW_FAINT);
  if (selected != NULL)
    draw_links_of (painter, floor, selected, CAVE_ARROW_BRIGHT);
}

static double
distance_to_piece (CaveVec point, CaveVec from, CaveVec to)
{
  CaveVec along = cave_vec_unit (cave_vec_sub (to, from));
  double gone = cave_vec_dot (cave_vec_sub (point, from), along);

  return distance_between (point,
                           step_towards (from, to, CLAMP (gone, 0, distance_between (from, to))));
}

gpointer
cave_find_far_end (const CaveFloor *floor, gconstpointer part, CaveVec point, double reach)
{
  /* No more than these can have been drawn. */
  g_autoptr (GArray) links = cave_floor_list_links (floor, part, CAVE_ARROW_BUDGET / HEAD_COST);
  gpointer found = NULL;

  for (guint i = 0; i < links->len; i++)
    {
      const CaveLink *link = &g_array_index (links, CaveLink, i);
      CaveArrow arrow = cave_arrow_between (link->from, link->to, link->kind);
      CaveVec points[PIECES + 1];

      trace (&arrow, points);
      for (int j = 0; j < PIECES; j++)
        {
          double distance = distance_to_piece (point, points[j], points[j + 1]);

          if (distance < reach)
            {
              reach = distance;
              found = cave_link_other_end (link, part);
            }
        }
    }

  return found;
}
