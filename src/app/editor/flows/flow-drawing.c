#include "app/editor/flows/flow-drawing.h"

#include "base/text.h"
#include "render/pixels/colour.h"

#define GROUND 0x241b33
#define PLAIN 0xb9b0cc
#define TEMPLATE_FILL 0x5a4a80
#define EXIT_COLOUR 0xff9d5c
#define ONE_WAY_COLOUR 0x7db8ff
#define SECRET_COLOUR 0xd9a6ff

#define SPACING_FOR_TWO_LINES 72

/* Glyphs are drawn in a square from −1 to 1. */
typedef void (*GlyphFunc) (cairo_t *cr);

static void
trace_play (cairo_t *cr)
{
  cairo_move_to (cr, -0.6, -0.9);
  cairo_line_to (cr, 1, 0);
  cairo_line_to (cr, -0.6, 0.9);
  cairo_close_path (cr);
}

static void
trace_flag (cairo_t *cr)
{
  cairo_rectangle (cr, -0.7, -1, 0.3, 2);
  cairo_move_to (cr, -0.4, -1);
  cairo_line_to (cr, 1, -0.4);
  cairo_line_to (cr, -0.4, 0.2);
  cairo_close_path (cr);
}

static void
trace_pips (cairo_t *cr)
{
  for (int i = -1; i <= 1; i++)
    {
      cairo_new_sub_path (cr);
      cairo_arc (cr, 0.65 * i, -0.65 * i, 0.3, 0, 2 * G_PI);
    }
}

/* A room's four corners, with its sockets between them. */
static void
trace_room (cairo_t *cr)
{
  for (int x = -1; x <= 1; x += 2)
    for (int y = -1; y <= 1; y += 2)
      {
        cairo_move_to (cr, 0.3 * x, 0.9 * y);
        cairo_line_to (cr, 0.9 * x, 0.9 * y);
        cairo_line_to (cr, 0.9 * x, 0.3 * y);
        cairo_line_to (cr, 0.6 * x, 0.3 * y);
        cairo_line_to (cr, 0.6 * x, 0.6 * y);
        cairo_line_to (cr, 0.3 * x, 0.6 * y);
        cairo_close_path (cr);
      }
}

static void
trace_star (cairo_t *cr)
{
  for (int i = 0; i < 10; i++)
    {
      CaveVec point = cave_vec_turn (cave_vec (0, i % 2 == 0 ? -1.15 : -0.5), 36 * i);

      cairo_line_to (cr, point.x, point.y);
    }
}

static void
trace_key (cairo_t *cr)
{
  cairo_arc (cr, -0.5, 0, 0.55, 0, 2 * G_PI);
  cairo_rectangle (cr, -0.2, -0.18, 1.3, 0.36);
  cairo_rectangle (cr, 0.6, 0, 0.35, 0.6);
}

static void
trace_padlock (cairo_t *cr)
{
  cairo_arc (cr, 0, -0.35, 0.62, 0.9 * G_PI, 2.1 * G_PI);
  cairo_arc_negative (cr, 0, -0.35, 0.34, 2.1 * G_PI, 0.9 * G_PI);
  cairo_close_path (cr);
  cairo_rectangle (cr, -0.75, -0.22, 1.5, 1.1);
}

static void
trace_question (cairo_t *cr)
{
  cairo_arc (cr, 0, -0.4, 0.65, G_PI, 2.5 * G_PI);
  cairo_arc_negative (cr, 0, -0.4, 0.3, 2.5 * G_PI, G_PI);
  cairo_close_path (cr);
  cairo_rectangle (cr, -0.2, -0.1, 0.36, 0.55);
  cairo_rectangle (cr, -0.2, 0.65, 0.36, 0.36);
}

static void
trace_exclamation (cairo_t *cr)
{
  cairo_rectangle (cr, -0.2, -0.95, 0.4, 1.2);
  cairo_rectangle (cr, -0.2, 0.55, 0.4, 0.4);
}

static void
trace_plus (cairo_t *cr)
{
  cairo_rectangle (cr, -0.9, -0.2, 1.8, 0.4);
  cairo_rectangle (cr, -0.2, -0.9, 0.4, 1.8);
}

static void
draw_glyph (cairo_t *cr, GlyphFunc trace, CaveVec at, double size, double angle, CaveColour colour)
{
  cairo_save (cr);
  cairo_translate (cr, at.x, at.y);
  cairo_rotate (cr, angle);
  cairo_scale (cr, size, size);
  trace (cr);
  cave_use_colour (cr, colour, 1);
  cairo_fill (cr);
  cairo_restore (cr);
}

static void
draw_disc (cairo_t *cr, CaveVec at, double radius, CaveColour colour)
{
  cairo_arc (cr, at.x, at.y, radius, 0, 2 * G_PI);
  cave_use_colour (cr, colour, 1);
  cairo_fill (cr);
}

static void
draw_badge (cairo_t *cr, GlyphFunc trace, CaveVec at, double radius, CaveColour colour)
{
  draw_disc (cr, at, radius + 1.5, GROUND);
  draw_disc (cr, at, radius, colour);
  draw_glyph (cr, trace, at, 0.68 * radius, 0, CAVE_COLOUR_INK);
}

static void
draw_line (cairo_t *cr, CaveVec from, CaveVec to, CaveColour colour, double width,
           gboolean is_dashed)
{
  static const double dashes[] = { 5, 4 };

  cairo_set_dash (cr, dashes, is_dashed ? G_N_ELEMENTS (dashes) : 0, 0);
  cairo_move_to (cr, from.x, from.y);
  cairo_line_to (cr, to.x, to.y);
  cave_stroke_path (cr, colour, 1, width);
  cairo_new_path (cr);
  cairo_set_dash (cr, NULL, 0, 0);
}

gboolean
cave_flow_drawing_find_ends (const CaveFlowDrawing *self, const CaveFlowLink *link, CaveVec *from,
                             CaveVec *to)
{
  int first = cave_flow_find_node (self->flow, link->from),
      second = cave_flow_find_node (self->flow, link->to);

  if (first < 0 || second < 0)
    return FALSE;

  *from = self->at[first];
  *to = self->at[second];
  return TRUE;
}

static void
draw_link (const CaveFlowDrawing *self, cairo_t *cr, const CaveFlowLink *link)
{
  static const CaveColour colours[] = { PLAIN, CAVE_COLOUR_CHEESE, ONE_WAY_COLOUR, SECRET_COLOUR };
  gboolean is_blamed = cave_flow_part_is_blamed (link, self->error);
  CaveColour colour = is_blamed ? CAVE_COLOUR_HARM : colours[link->kind];
  double size = 0.55 * self->radius;
  CaveVec from, to, middle;

  if (!cave_flow_drawing_find_ends (self, link, &from, &to))
    return;

  if (link == self->selected)
    {
      draw_line (cr, from, to, CAVE_COLOUR_PLAYER, 10, FALSE);
      draw_line (cr, from, to, GROUND, 6, FALSE);
    }

  middle = cave_vec_mix (from, to, 0.5);
  draw_line (cr, from, to, colour, is_blamed ? 4 : 2.5, link->kind == CAVE_FLOW_LINK_SECRET);
  if (link->kind == CAVE_FLOW_LINK_ONE_WAY)
    draw_glyph (cr, trace_play, middle, size, atan2 (to.y - from.y, to.x - from.x), colour);
  else if (link->kind != CAVE_FLOW_LINK_OPEN)
    draw_badge (cr, link->kind == CAVE_FLOW_LINK_LOCKED ? trace_padlock : trace_question, middle,
                size, colour);
}

static CaveVec
find_on_rim (const CaveFlowDrawing *self, int node, double degrees)
{
  return cave_vec_along (self->at[node], cave_vec_turn (cave_vec (1, 0), degrees),
                         1.1 * self->radius);
}

static void
draw_node (const CaveFlowDrawing *self, cairo_t *cr, int index)
{
  const CaveFlowNode *node = cave_flow_node (self->flow, index);
  CaveNodeRole role = self->roles[index];
  gboolean is_blamed = cave_flow_part_is_blamed (node, self->error);
  CaveVec at = self->at[index];
  double badge = 0.48 * self->radius;

  if (node == self->selected)
    draw_disc (cr, at, self->radius + 5, CAVE_COLOUR_PLAYER);

  draw_disc (cr, at, self->radius + 2, GROUND);
  draw_disc (cr, at, self->radius, is_blamed ? CAVE_COLOUR_HARM : PLAIN);
  draw_disc (cr, at, self->radius - (is_blamed ? 3 : 1.5),
             role.is_start  ? CAVE_COLOUR_SAFE
             : role.is_exit ? EXIT_COLOUR
                            : TEMPLATE_FILL);
  draw_glyph (cr,
              role.is_start                         ? trace_play
              : role.is_exit                        ? trace_flag
              : node->room != CAVE_RANDOM_ROOM_NONE ? trace_pips
                                                    : trace_room,
              at, 0.5 * self->radius, 0,
              role.is_start || role.is_exit ? CAVE_COLOUR_INK : CAVE_COLOUR_PAPER);

  if (node->prize)
    draw_badge (cr, trace_star, find_on_rim (self, index, -50), badge, CAVE_COLOUR_CHEESE);
  if (node->key)
    draw_badge (cr, trace_key, find_on_rim (self, index, -130), badge, CAVE_COLOUR_CHEESE);
  if (is_blamed)
    draw_badge (cr, trace_exclamation, find_on_rim (self, index, 170), badge, CAVE_COLOUR_HARM);
}

/* With an outline, since links pass under it. Returns its height. */
static int
write_line (cairo_t *cr, PangoLayout *layout, const char *text, CaveVec top, CaveColour colour)
{
  int height;

  pango_layout_set_text (layout, text, -1);
  pango_layout_get_pixel_size (layout, NULL, &height);
  top.x -= pango_units_to_double (pango_layout_get_width (layout)) / 2;

  cairo_move_to (cr, round (top.x), round (top.y));
  pango_cairo_layout_path (cr, layout);
  cave_stroke_path (cr, GROUND, 1, 4);
  cairo_new_path (cr);

  cairo_move_to (cr, round (top.x), round (top.y));
  cave_use_colour (cr, colour, 1);
  pango_cairo_show_layout (cr, layout);
  cairo_new_path (cr);
  return height;
}

/* Its id and, where there is room, what it takes. */
static void
label_node (const CaveFlowDrawing *self, cairo_t *cr, PangoLayout *layout, int index)
{
  const CaveFlowNode *node = cave_flow_node (self->flow, index);
  CaveVec top = cave_vec (self->at[index].x, self->at[index].y + self->radius + 3);

  top.y += write_line (cr, layout, cave_one_line (node->id), top, CAVE_COLOUR_PAPER) - 2;
  if (self->spacing >= SPACING_FOR_TWO_LINES && node->tag != node->id)
    write_line (cr, layout, cave_flow_node_describe (node), top, PLAIN);
}

void
cave_flow_drawing_draw (const CaveFlowDrawing *self, cairo_t *cr, PangoLayout *layout)
{
  g_autoptr (PangoAttrList) small = pango_attr_list_new ();

  pango_attr_list_insert (small, pango_attr_scale_new (self->radius > 14 ? 0.82 : 0.72));
  pango_layout_set_attributes (layout, small);
  pango_layout_set_width (layout, pango_units_from_double (MAX (self->spacing, 60)));
  pango_layout_set_ellipsize (layout, PANGO_ELLIPSIZE_END);
  pango_layout_set_alignment (layout, PANGO_ALIGN_CENTER);
  cairo_set_line_join (cr, CAIRO_LINE_JOIN_ROUND);

  for (int i = 0; i < (int) self->flow->links->len; i++)
    draw_link (self, cr, cave_flow_link (self->flow, i));
  for (int i = 0; i < (int) self->flow->nodes->len; i++)
    label_node (self, cr, layout, i);
  for (int i = 0; i < (int) self->flow->nodes->len; i++)
    draw_node (self, cr, i);
}

CaveVec
cave_flow_drawing_find_knob (const CaveFlowDrawing *self, int node)
{
  return cave_vec (self->at[node].x + self->radius + CAVE_KNOB_RADIUS, self->at[node].y + 2);
}

void
cave_flow_drawing_draw_knob (const CaveFlowDrawing *self, cairo_t *cr, int node)
{
  draw_badge (cr, trace_plus, cave_flow_drawing_find_knob (self, node), CAVE_KNOB_RADIUS,
              CAVE_COLOUR_PLAYER);
}

void
cave_flow_drawing_draw_thread (const CaveFlowDrawing *self, cairo_t *cr, int node, CaveVec end)
{
  CaveVec way = cave_vec_unit (cave_vec_sub (end, self->at[node]));

  draw_line (cr, cave_vec_along (self->at[node], way, self->radius),
             cave_vec_along (end, way, -self->radius - 4), CAVE_COLOUR_PLAYER, 3, FALSE);
  cairo_arc (cr, end.x, end.y, self->radius + 4, 0, 2 * G_PI);
  cave_stroke_path (cr, CAVE_COLOUR_PLAYER, 1, 2.5);
  cairo_new_path (cr);
}
