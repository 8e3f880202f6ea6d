#include "card/picture.h"

#include <glib/gi18n.h>
#include <librsvg/rsvg.h>

#include "card/lettering.h"
#include "card/scenery.h"
#include "card/words.h"
#include "cave-logo.h"
#include "render/editor/png.h"
#include "run/cards/card.h"
#include "run/cards/medal.h"

#define WIDTH CAVE_CARD_WIDTH
#define HEIGHT CAVE_CARD_HEIGHT
#define CORNER 40
#define RIM 10
#define MARGIN 52

/* From the top: the view fades into the panel, which has the name, the facts and the footnote. */
#define VIEW_HEIGHT 560
#define NAME_MIDDLE 562
#define RULE 656
#define FACTS_MIDDLE 704
#define FOOTNOTE_MIDDLE 766

#define STAR_RADIUS 112
#define MAP_WIDTH 76
#define MAP_HEIGHT 56
#define PIP 40

#define PANEL 0x1b1426
#define STONE 0x4f3e6e
#define MUTED 0xc9bbd9

static void
trace_box (cairo_t *cr, CaveArea box, double radius)
{
  double left = box.x + radius, right = box.x + box.width - radius;
  double top = box.y + radius, bottom = box.y + box.height - radius;

  cairo_new_path (cr);
  cairo_arc (cr, right, top, radius, -G_PI_2, 0);
  cairo_arc (cr, right, bottom, radius, 0, G_PI_2);
  cairo_arc (cr, left, bottom, radius, G_PI_2, G_PI);
  cairo_arc (cr, left, top, radius, G_PI, 3 * G_PI_2);
  cairo_close_path (cr);
}

static void
add_stop (cairo_pattern_t *pattern, double offset, CaveColour colour, double alpha)
{
  cairo_pattern_add_color_stop_rgba (pattern, offset, cave_colour_part (colour, 0),
                                     cave_colour_part (colour, 1), cave_colour_part (colour, 2),
                                     alpha);
}

/* Takes the pattern. */
static void
use_pattern (cairo_t *cr, cairo_pattern_t *pattern)
{
  cairo_set_source (cr, pattern);
  cairo_pattern_destroy (pattern);
}

static void
use_gold (cairo_t *cr, int top, int bottom)
{
  cairo_pattern_t *gold = cairo_pattern_create_linear (0, top, 0, bottom);

  add_stop (gold, 0, 0xffe98f, 1);
  add_stop (gold, 0.45, CAVE_COLOUR_CHEESE, 1);
  add_stop (gold, 1, 0xd9912a, 1);
  use_pattern (cr, gold);
}

static void
draw_view (cairo_t *cr, CaveScenery *scenery)
{
  cairo_pattern_t *shade = cairo_pattern_create_linear (0, 0, 0, VIEW_HEIGHT);

  cave_use_colour (cr, PANEL, 1);
  cairo_paint (cr);
  cave_scenery_draw_view (scenery, cr, WIDTH, VIEW_HEIGHT,
                          (CaveArea){ MARGIN, 84, WIDTH - 2 * MARGIN, 384 });

  add_stop (shade, 0, PANEL, 0.7);
  add_stop (shade, 0.2, PANEL, 0);
  add_stop (shade, 0.78, PANEL, 0);
  add_stop (shade, 0.9, PANEL, 0.8);
  add_stop (shade, 1, PANEL, 1);
  use_pattern (cr, shade);
  cave_fill_box (cr, 0, 0, WIDTH, VIEW_HEIGHT);
}

static void
draw_logo (cairo_t *cr)
{
  g_autoptr (GBytes) svg = g_resource_lookup_data (cave_logo_get_resource (), "/card/logo.svg",
                                                   G_RESOURCE_LOOKUP_FLAGS_NONE, NULL);
  RsvgHandle *logo =
    rsvg_handle_new_from_data (g_bytes_get_data (svg, NULL), g_bytes_get_size (svg), NULL);

  rsvg_handle_render_document (logo, cr, &(RsvgRectangle){ MARGIN - 14, 28, 252, 67.5 }, NULL);
  g_object_unref (logo);
}

static void
draw_proof (cairo_t *cr, CaveScenery *scenery, const CaveReplay *proof)
{
  g_autofree char *claim = cave_describe_proof (proof);
  g_autofree char *terms = cave_describe_proof_terms (proof);
  CaveWords heading = { claim, 30, CAVE_COLOUR_CHEESE, 680, TRUE };
  CaveWords detail = { terms != NULL ? terms : "", 21, CAVE_COLOUR_PAPER, 680 };
  int width = MAX (cave_words_measure (&heading), cave_words_measure (&detail)) + 108;
  CaveArea plate = { WIDTH - 32 - width, 30, width, terms != NULL ? 90 : 70 };

  trace_box (cr, plate, 22);
  cave_use_colour (cr, PANEL, 0.92);
  cairo_fill_preserve (cr);
  cave_stroke_path (cr, CAVE_COLOUR_CHEESE, 1, 3);
  cairo_new_path (cr);

  cave_scenery_draw_sprite (scenery, cr, (CaveSprite){ "hud", "medal", CAVE_MEDAL_GOLD },
                            cave_vec (plate.x + 44, plate.y + plate.height / 2.0), 52, 1);
  cave_words_draw (&heading, cr, plate.x + 80, plate.y + (terms != NULL ? 30 : 35), 0);
  cave_words_draw (&detail, cr, plate.x + 80, plate.y + 64, 0);
}

static void
draw_star (cairo_t *cr, CaveScenery *scenery)
{
  CaveVec centre = { WIDTH - MARGIN - STAR_RADIUS, RULE - 22 - STAR_RADIUS };
  cairo_pattern_t *glow =
    cairo_pattern_create_radial (centre.x, centre.y - 20, 0, centre.x, centre.y, STAR_RADIUS);

  add_stop (glow, 0, 0xa486a8, 1);
  add_stop (glow, 1, 0x43335f, 1);
  cairo_arc (cr, centre.x, centre.y, STAR_RADIUS, 0, 2 * G_PI);
  use_pattern (cr, glow);
  cairo_fill_preserve (cr);
  cave_stroke_path (cr, CAVE_COLOUR_INK, 1, 15);
  use_gold (cr, (int) centre.y - STAR_RADIUS, (int) centre.y + STAR_RADIUS);
  cairo_set_line_width (cr, 7);
  cairo_stroke (cr);

  cave_scenery_draw_sprite (scenery, cr, cave_scenery_find_star (scenery), centre,
                            STAR_RADIUS * 3 / 2, 1);
}

static void
draw_name (cairo_t *cr, const CaveDungeon *dungeon)
{
  g_autofree char *author = cave_describe_author (dungeon);
  int width = WIDTH - 2 * MARGIN - 2 * STAR_RADIUS - 32;
  CaveWords name = {
    cave_dungeon_title (dungeon->name), 80, CAVE_COLOUR_PAPER, width, TRUE, 34, 108
  };

  cave_words_draw (&name, cr, MARGIN, NAME_MIDDLE + (author != NULL ? -12 : 22), 0);
  if (author != NULL)
    cave_words_draw (&(CaveWords){ author, 30, CAVE_COLOUR_CHEESE, width }, cr, MARGIN + 2,
                     RULE - 36, 0);
}

/* As many maps as there is room for, up to `right`. */
static void
draw_floors (cairo_t *cr, CaveScenery *scenery, int right)
{
  g_autofree char *length = cave_dungeon_describe_length (scenery->dungeon);
  CaveArea box = { MARGIN + 20, FACTS_MIDDLE - MAP_HEIGHT / 2, MAP_WIDTH, MAP_HEIGHT };
  guint shown = 0;

  box.x += cave_words_draw (&(CaveWords){ length, 32, CAVE_COLOUR_PAPER, 200, TRUE }, cr, MARGIN,
                            FACTS_MIDDLE, 0);
  for (; shown < scenery->floors->len && box.x + box.width + 44 <= right; shown++)
    {
      cairo_save (cr);
      trace_box (cr, box, 8);
      cairo_clip (cr);
      cave_scenery_draw_map (scenery, cr, shown, box);
      cairo_restore (cr);

      trace_box (cr, box, 8);
      cave_stroke_path (cr, STONE, 1, 2);
      cairo_new_path (cr);
      box.x += box.width + 8;
    }

  if (shown > 0 && cave_dungeon_floor (scenery->dungeon, (int) shown + 1) != NULL)
    cave_words_draw (&(CaveWords){ "…", 30, MUTED, 40 }, cr, box.x, FACTS_MIDDLE, 0);
}

/* Returns where it begins. */
static int
draw_rating (cairo_t *cr, CaveScenery *scenery, const CaveRating *rating)
{
  g_autofree char *figures =
    rating != NULL ? cave_rating_describe (rating) : g_strdup (_ ("The bot is playing it"));
  CaveWords title = { rating != NULL ? cave_rating_title (rating) : "…", 30, CAVE_COLOUR_CHEESE,
                      290, TRUE };
  CaveWords detail = { figures, 20, MUTED, 290 };
  int left = WIDTH - MARGIN - CAVE_STRONGEST_RATING * (PIP + 4);

  for (int i = 0; i < CAVE_STRONGEST_RATING; i++)
    {
      gboolean is_lit = rating != NULL && i < rating->strength;

      cave_scenery_draw_sprite (scenery, cr, (CaveSprite){ "hud", "year", .is_dull = !is_lit },
                                cave_vec (left + i * (PIP + 4) + 4 + PIP / 2.0, FACTS_MIDDLE), PIP,
                                is_lit ? 1 : 0.3);
    }

  left -= 12;
  return left - MAX (cave_words_draw (&title, cr, left, FACTS_MIDDLE - 14, 1),
                     cave_words_draw (&detail, cr, left, FACTS_MIDDLE + 18, 1));
}

/* It is all that is left to say what happened, once a chat program has stripped the data. */
static void
draw_footnote (cairo_t *cr)
{
  cave_use_colour (cr, 0x120c1a, 1);
  cave_fill_box (cr, 0, FOOTNOTE_MIDDLE - 20, WIDTH, HEIGHT);
  cave_words_draw (&(CaveWords){ _ ("The dungeon is inside this picture. Drop it on Cave Aged to "
                                    "play, and pass it on as a file."),
                                 19, MUTED, WIDTH - 2 * MARGIN },
                   cr, WIDTH / 2, FOOTNOTE_MIDDLE + 1, 0.5);
}

static void
draw_rim (cairo_t *cr)
{
  trace_box (cr, (CaveArea){ RIM, RIM, WIDTH - 2 * RIM, HEIGHT - 2 * RIM }, CORNER - RIM);
  cave_stroke_path (cr, CAVE_COLOUR_INK, 1, 6);
  cairo_rectangle (cr, 0, 0, WIDTH, HEIGHT);
  cairo_set_fill_rule (cr, CAIRO_FILL_RULE_EVEN_ODD);
  use_gold (cr, 0, HEIGHT);
  cairo_fill (cr);
}

static void
round_corners (cairo_t *cr)
{
  trace_box (cr, (CaveArea){ 0, 0, WIDTH, HEIGHT }, CORNER);
  cairo_set_operator (cr, CAIRO_OPERATOR_DEST_IN);
  cave_use_colour (cr, CAVE_COLOUR_INK, 1);
  cairo_fill (cr);
}

cairo_surface_t *
cave_draw_card (const CaveCardFace *face)
{
  g_autoptr (CaveScenery) scenery = cave_scenery_new (face->dungeon);
  cairo_surface_t *picture = cairo_image_surface_create (CAIRO_FORMAT_ARGB32, WIDTH, HEIGHT);
  cairo_t *cr = cairo_create (picture);

  draw_view (cr, scenery);
  draw_logo (cr);
  if (face->proof != NULL)
    draw_proof (cr, scenery, face->proof);

  draw_star (cr, scenery);
  draw_name (cr, face->dungeon);
  cave_use_colour (cr, STONE, 1);
  cave_fill_box (cr, MARGIN, RULE, WIDTH - 2 * MARGIN, 2);
  draw_floors (cr, scenery, draw_rating (cr, scenery, face->rating));
  draw_footnote (cr);
  draw_rim (cr);
  round_corners (cr);

  cairo_destroy (cr);
  return picture;
}

GBytes *
cave_make_card (const CaveCardFace *face, cairo_surface_t *drawn, GError **error)
{
  g_autoptr (GBytes) png = cave_encode_png (drawn);

  return cave_card_pack (png, face->dungeon, face->proof, error);
}
