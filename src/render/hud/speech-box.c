#include "render/hud/speech-box.h"

#include <glib/gi18n.h>
#include <pango/pangocairo.h>

#include "render/objects/talking.h"
#include "render/painter/creature-pose.h"

#define FONT "Cantarell, Sans Bold"
#define DIM_COLOUR 0x9a8cb0
/* In the HUD's pixels. */
#define WIDEST 660
#define WIDEST_REMARK 500
#define PADDING 12
#define PORTRAIT_SIDE 84
#define HEAD_ROW 30 /* Of the name, the dots and the key. */
#define TALLEST_TEXT 112
#define LARGEST_LETTERS 17
#define SMALLEST_LETTERS 11
#define DOT_PITCH 12
/* More pages than this are given in figures. */
#define MOST_DOTS 8
/* In tiles: what it leaves free round the player if it can, which is where the talker stands. */
#define ELBOW_ROOM 2
/* In seconds. Between two moves from threats, it only goes see-through. */
#define SHORTEST_STAY 1.0

enum
{
  FACE_CALM,
  FACE_TALKING,
  FACE_BLINKING,
};

void
cave_speech_box_clear (CaveSpeechBox *self)
{
  g_clear_object (&self->layout);
  g_free (self->text);
  *self = (CaveSpeechBox){ 0 };
}

static CaveCell
measure_text (PangoLayout *layout)
{
  CaveCell size;

  pango_layout_get_pixel_size (layout, &size.x, &size.y);
  return size;
}

/* In the largest letters that fit, of those that are legible. FALSE if none do. */
static gboolean
fit_letters (PangoLayout *layout, const CaveHudPainter *hud, int height)
{
  PangoFontDescription *font = pango_font_description_from_string (FONT);
  gboolean fits = FALSE;

  for (int size = LARGEST_LETTERS; size >= SMALLEST_LETTERS && !fits; size--)
    {
      pango_font_description_set_absolute_size (font, size * hud->unit * PANGO_SCALE);
      pango_layout_set_font_description (layout, font);
      fits = measure_text (layout).y <= height;
    }

  pango_font_description_free (font);
  return fits;
}

static PangoLayout *
lay_out (const CaveHudPainter *hud, const char *text, CaveCell room)
{
  PangoContext *context = pango_font_map_create_context (pango_cairo_font_map_get_default ());
  PangoLayout *layout = pango_layout_new (context);
  g_autofree char *run_on = g_strdelimit (g_strdup (text), "\n\r", ' ');

  g_object_unref (context);
  pango_layout_set_width (layout, room.x * PANGO_SCALE);
  pango_layout_set_wrap (layout, PANGO_WRAP_WORD_CHAR);
  pango_layout_set_text (layout, text, -1);
  if (fit_letters (layout, hud, room.y))
    return layout;

  /* A text of many short lines runs on instead. */
  pango_layout_set_text (layout, run_on, -1);
  if (!fit_letters (layout, hud, room.y))
    {
      pango_layout_set_height (layout, room.y * PANGO_SCALE);
      pango_layout_set_ellipsize (layout, PANGO_ELLIPSIZE_END);
    }

  return layout;
}

/* Lays the text out if it is new, and returns the size of the box. */
static CaveCell
measure (CaveSpeechBox *self, const CaveHudPainter *hud, const CaveUtterance *utterance)
{
  int width = MIN (cave_px (hud, utterance->pages > 0 ? WIDEST : WIDEST_REMARK),
                   hud->painter->camera.width - cave_px (hud, 2 * CAVE_HUD_MARGIN));
  CaveCell room = { MAX (width - cave_px (hud, PORTRAIT_SIDE + 3 * PADDING), 1),
                    cave_px (hud, TALLEST_TEXT) };

  if (g_strcmp0 (self->text, utterance->text) != 0 || !cave_cell_equal (self->room, room))
    {
      g_clear_object (&self->layout);
      g_free (self->text);
      self->text = g_strdup (utterance->text);
      self->room = room;
      self->layout = lay_out (hud, self->text, room);
    }

  return cave_cell (width,
                    MAX (cave_px (hud, HEAD_ROW) + MIN (measure_text (self->layout).y, room.y),
                         cave_px (hud, PORTRAIT_SIDE)) +
                      cave_px (hud, 2 * PADDING));
}

/* In the middle, or else beside the minimap, or else past it. */
static CaveArea
find_place (const CaveHudPainter *hud, CaveCell size, const CaveHudRoom *room, gboolean is_high)
{
  int gap = cave_px (hud, CAVE_CHIP_GAP), beside = room->minimap.x - gap - size.x;
  CaveArea box = { (hud->painter->camera.width - size.x) / 2,
                   is_high ? room->top : room->foot - gap - size.y, size.x, size.y };

  if (!cave_areas_meet (box, room->minimap))
    return box;

  if (beside >= cave_px (hud, CAVE_HUD_MARGIN))
    box.x = beside;
  else
    box.y = is_high ? room->minimap.y + room->minimap.height + gap : room->minimap.y - gap - size.y;

  return box;
}

typedef enum
{
  HIDES_NOTHING,
  HIDES_TALKER,
  HIDES_THREAT,
  HIDES_PLAYER,
} Hiding;

static Hiding
judge_place (const CaveCamera *camera, CaveArea box, const CaveWorld *world,
             const CavePlayer *player)
{
  CaveCell pixel = cave_cell_at (cave_camera_to_pixel (camera, player->body.position));

  if (cave_area_contains (cave_area_grown (box, camera->tile * 2 / 3), pixel))
    return HIDES_PLAYER;
  if (cave_box_covers_anyone (camera, box, world))
    return HIDES_THREAT;

  return cave_area_contains (cave_area_grown (box, ELBOW_ROOM * camera->tile), pixel)
           ? HIDES_TALKER
           : HIDES_NOTHING;
}

static void
place (CaveSpeechBox *self, const CaveHudPainter *hud, const CaveWorld *world,
       const CavePlayer *player, CaveCell size, const CaveHudRoom *room)
{
  const CavePainter *painter = hud->painter;
  Hiding here =
    judge_place (&painter->camera, find_place (hud, size, room, self->is_high), world, player);
  Hiding there =
    judge_place (&painter->camera, find_place (hud, size, room, !self->is_high), world, player);
  gboolean is_new = self->box.width == 0;

  if (is_new)
    {
      self->clearing = (CaveClearing){ painter->time };
      self->moved_at = painter->time - SHORTEST_STAY;
    }

  if (there < here && (is_new || here == HIDES_PLAYER ||
                       (here == HIDES_THREAT && painter->time - self->moved_at >= SHORTEST_STAY)))
    {
      self->is_high = !self->is_high;
      self->moved_at = painter->time;
    }

  self->box = find_place (hud, size, room, self->is_high);
}

/* The lines break as they will in the end, so no word jumps. `count` is in bytes. */
static void
draw_said (PangoLayout *layout, cairo_t *cr, CaveCell corner, int count)
{
  g_autoptr (PangoLayoutIter) lines = pango_layout_get_iter (layout);

  cairo_save (cr);
  cairo_translate (cr, corner.x, corner.y);
  do
    {
      PangoLayoutLine *line = pango_layout_iter_get_line_readonly (lines);
      g_autofree int *ranges = NULL;
      int n_ranges = 0, top, foot;

      pango_layout_iter_get_line_yrange (lines, &top, &foot);
      if (count > line->start_index)
        pango_layout_line_get_x_ranges (line, line->start_index, count, &ranges, &n_ranges);

      for (int i = 0; i < 2 * n_ranges; i += 2)
        cairo_rectangle (cr, PANGO_PIXELS (ranges[i]) - 1, PANGO_PIXELS (top),
                         PANGO_PIXELS (ranges[i + 1] - ranges[i]) + 2,
                         PANGO_PIXELS (foot) - PANGO_PIXELS (top));
    }
  while (pango_layout_iter_next_line (lines));

  cairo_clip (cr);
  cairo_move_to (cr, 0, 0);
  cave_use_colour (cr, CAVE_COLOUR_PAPER, 1);
  pango_cairo_show_layout (cr, layout);
  cairo_restore (cr);
  cairo_new_path (cr);
}

/* Each of these three ends at a pixel half-way up it, and returns where the room that is left ends.
 */
static int
draw_small_words (const CaveHudPainter *hud, const char *words, CaveCell end)
{
  CaveLabel label = { words, cave_px (hud, 14), CAVE_COLOUR_PAPER, 1 };

  cave_labels_draw (hud->painter->labels, hud->painter->cr, &label, cave_vec (end.x, end.y), 1);
  return end.x - cave_labels_measure (hud->painter->labels, &label).x;
}

static int
draw_key (const CaveHudPainter *hud, const CaveKeyNames *keys, gboolean is_last, CaveCell end)
{
  const char *key = cave_key_name (keys, CAVE_KEY_USE);

  /* Translators: what a key does while a character talks: it shows the next page, or ends the talk.
   */
  end.x = draw_small_words (hud, is_last ? _ ("Goodbye") : _ ("Go on"), end);
  end.x -= cave_px (hud, CAVE_CHIP_GAP) + cave_hud_measure_cap (hud, key);
  cave_hud_draw_cap (hud, key, keys->is_pad, end);
  return end.x - cave_px (hud, PADDING);
}

static int
draw_dots (const CaveHudPainter *hud, int page, int pages, CaveCell end)
{
  cairo_t *cr = hud->painter->cr;
  g_autofree char *figures = pages > MOST_DOTS ? g_strdup_printf ("%d/%d", page, pages) : NULL;

  if (figures != NULL)
    return draw_small_words (hud, figures, end);

  for (int dot = pages; dot > 0; dot--, end.x -= cave_px (hud, DOT_PITCH))
    {
      cairo_new_sub_path (cr);
      cairo_arc (cr, end.x - cave_px (hud, DOT_PITCH / 2.0), end.y,
                 (dot == page ? 4.5 : 2.8) * hud->unit, 0, 2 * G_PI);
      cave_use_colour (cr, dot <= page ? CAVE_COLOUR_CHEESE : DIM_COLOUR, 1);
      cairo_fill (cr);
    }

  return end.x;
}

static void
draw_head_row (const CaveHudPainter *hud, const CaveUtterance *utterance, const CaveKeyNames *keys,
               int start, CaveCell end)
{
  if (utterance->pages > 0)
    end.x = draw_key (hud, keys, utterance->page == utterance->pages, end);
  if (utterance->pages > 1)
    end.x = draw_dots (hud, utterance->page, utterance->pages, end);

  cave_labels_draw (hud->painter->labels, hud->painter->cr,
                    &(CaveLabel){ utterance->name, cave_px (hud, 18), CAVE_COLOUR_CHEESE,
                                  .widest = MAX (end.x - start - cave_px (hud, PADDING), 1) },
                    cave_vec (start - cave_px (hud, 2), end.y), 1);
}

static int
choose_face (const CavePainter *painter, const CaveUtterance *utterance)
{
  if (cave_mouth_is_open (utterance->text, utterance->ticks))
    return FACE_TALKING;

  return cave_idle_frame (painter, 0) == CAVE_FRAMES_IN_ROW - 1 ? FACE_BLINKING : FACE_CALM;
}

static void
paint (const CaveSpeechBox *self, const CaveHudPainter *hud, const CaveUtterance *utterance,
       const CaveKeyNames *keys)
{
  CaveArea inner = cave_area_grown (self->box, -cave_px (hud, PADDING));
  int half = cave_px (hud, PORTRAIT_SIDE / 2.0);
  int start = inner.x + cave_px (hud, PORTRAIT_SIDE + PADDING);
  const char *unsaid = cave_find_unsaid (
    self->text, hud->painter->comfort.reduced_motion ? G_MAXINT : utterance->ticks);

  /* Twice, since long lines need a calmer ground than a chip's few words. */
  cave_hud_draw_plate (hud, self->box);
  cave_hud_draw_plate (hud, cave_area_grown (self->box, -cave_px (hud, 3)));
  cave_hud_draw_icon (hud,
                      (CaveSprite){ "portraits", utterance->portrait,
                                    choose_face (hud->painter, utterance),
                                    .skin = utterance->skin },
                      inner.x + half, inner.y + half, 1);
  draw_head_row (hud, utterance, keys, start,
                 cave_cell (inner.x + inner.width, inner.y + cave_px (hud, 12)));
  draw_said (self->layout, hud->painter->cr, cave_cell (start, inner.y + cave_px (hud, HEAD_ROW)),
             (int) (unsaid - self->text));
}

void
cave_speech_box_draw (CaveSpeechBox *self, const CaveHudPainter *hud, const CaveWorld *world,
                      const CavePlayer *player, const CaveUtterance *utterance,
                      const CaveKeyNames *keys, CaveHudRoom *room)
{
  CaveSeeThrough through;

  place (self, hud, world, player, measure (self, hud, utterance), room);
  through = cave_clearing_begin (&self->clearing, hud->painter, world, self->box);
  paint (self, hud, utterance, keys);
  cave_see_through_end (&through);

  if (self->is_high)
    room->top = self->box.y + self->box.height + cave_px (hud, CAVE_CHIP_GAP);
  else
    room->foot = self->box.y;
}
