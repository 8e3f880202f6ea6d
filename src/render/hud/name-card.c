#include "render/hud/name-card.h"

#include <glib/gi18n.h>

#include "dungeon/definitions/titles.h"

#define LIFE 3.2
#define FADE_IN 0.3
#define FADE_OUT 0.5
/* One that is met with less of its health is in a fight that was resumed. */
#define FRESH 0.9
/* In the HUD's pixels. */
#define NAME_SIZE 40
#define LINE_SIZE 17
#define PADDING 12
#define SLIDE 60
#define RULE_COLOUR 0xb44cf0

const CaveEnemy *
cave_name_card_observe (CaveNameCard *self, const CaveWorld *world)
{
  const CaveEnemy *boss = cave_world_find_boss (world);

  if (boss == NULL)
    return NULL;

  for (int i = 0; i < CAVE_BOSSES_REMEMBERED; i++)
    if (self->met[i] == boss->id + 1)
      return NULL;

  self->met[self->n_met++ % CAVE_BOSSES_REMEMBERED] = boss->id + 1;
  if (boss->health < FRESH * cave_enemy_full_health (world, boss))
    return NULL;

  self->kind = boss->kind;
  self->age = 0;
  self->is_placed = FALSE;
  return boss;
}

void
cave_name_card_advance (CaveNameCard *self, double seconds)
{
  self->age += seconds;
  if (self->age >= LIFE)
    self->kind = NULL;
}

/* Its description or, without one, a line that suits its look. */
static const char *
line_for (const CaveEnemyKind *kind)
{
  static const struct
  {
    const char *look, *line;
  } lines[] = {
    { "rat-king", N_ ("First in line for every cheese in the cellar.") },
    { "geode-mole", N_ ("Rough on the outside. Worse on the inside.") },
    { "sphinx", N_ ("She has one riddle, and the answer is cheese.") },
  };
  const char *description = cave_definition_description (kind);

  if (description != NULL && *description != '\0')
    return description;

  for (guint i = 0; i < G_N_ELEMENTS (lines); i++)
    if (g_str_equal (lines[i].look, cave_looks[kind->look]))
      return _ (lines[i].line);

  return _ ("It has been expecting you.");
}

static CaveArea
place_card (CaveNameCard *self, const CaveCamera *camera, const CaveWorld *world, CaveCell size)
{
  CaveArea high = { (camera->width - size.x) / 2, camera->height / 4 - size.y / 2, size.x, size.y };
  CaveArea low = { high.x, camera->height * 7 / 10 - size.y / 2, size.x, size.y };

  if (!self->is_placed)
    self->is_low = cave_box_covers_anyone (camera, cave_area_grown (high, camera->tile), world) &&
                   !cave_box_covers_anyone (camera, low, world);

  self->is_placed = TRUE;
  return self->is_low ? low : high;
}

/* It fades away to either side. */
static void
fill_band (cairo_t *cr, CaveArea box, CaveColour colour, double alpha)
{
  cairo_pattern_t *pattern = cairo_pattern_create_linear (box.x, 0, box.x + box.width, 0);
  static const double stops[] = { 0, 0.2, 0.8, 1 };

  for (guint i = 0; i < G_N_ELEMENTS (stops); i++)
    cairo_pattern_add_color_stop_rgba (pattern, stops[i], (colour >> 16 & 0xff) / 255.0,
                                       (colour >> 8 & 0xff) / 255.0, (colour & 0xff) / 255.0,
                                       i == 1 || i == 2 ? alpha : 0);

  cairo_set_source (cr, pattern);
  cave_fill_box (cr, box.x, box.y, box.width, box.height);
  cairo_pattern_destroy (pattern);
}

static void
draw_band (const CaveHudPainter *hud, CaveArea box, double alpha)
{
  int rule = cave_px (hud, 3);

  fill_band (hud->painter->cr, box, 0x120c1a, 0.82 * alpha);
  fill_band (hud->painter->cr, (CaveArea){ box.x, box.y, box.width, rule }, RULE_COLOUR, alpha);
  fill_band (hud->painter->cr, (CaveArea){ box.x, box.y + box.height - rule, box.width, rule },
             RULE_COLOUR, alpha);
}

static void
draw_card (CaveNameCard *self, const CaveHudPainter *hud, const CaveWorld *world)
{
  CavePainter *painter = hud->painter;
  int room = painter->camera.width * 3 / 4, padding = cave_px (hud, PADDING);
  CaveLabel name = { cave_definition_title (self->kind), cave_px (hud, NAME_SIZE),
                     CAVE_COLOUR_PAPER, 0.5, .widest = room };
  CaveLabel line = { line_for (self->kind), cave_px (hud, LINE_SIZE), CAVE_COLOUR_CHEESE, 0.5,
                     .widest = room };
  CaveCell name_size = cave_labels_measure (painter->labels, &name),
           line_size = cave_labels_measure (painter->labels, &line);
  CaveArea box =
    place_card (self, &painter->camera, world,
                cave_cell (MAX (name_size.x, line_size.x), name_size.y + line_size.y + padding));
  double early = MAX (1 - self->age / FADE_IN, 0), middle = painter->camera.width / 2.0;
  double slide = painter->comfort.reduced_motion ? 0 : early * early * cave_px (hud, SLIDE);
  double shown = MIN (1 - early, (LIFE - self->age) / FADE_OUT);
  double clear;

  self->band = (CaveArea){ box.x - box.width / 3, box.y, box.width * 5 / 3, box.height };
  clear = cave_clearing_update (&self->clearing, painter, world, &self->band, 1);
  draw_band (hud, self->band, shown * clear);
  cave_labels_draw (painter->labels, painter->cr, &name,
                    cave_vec (middle - slide, box.y + (padding + name_size.y) / 2.0),
                    shown * sqrt (clear));
  cave_labels_draw (painter->labels, painter->cr, &line,
                    cave_vec (middle + slide, box.y + box.height - padding - line_size.y / 2.0),
                    shown * sqrt (clear));
}

void
cave_name_card_draw (CaveNameCard *self, const CaveHudPainter *hud, const CaveWorld *world)
{
  self->band = (CaveArea){ 0 };
  if (self->kind != NULL)
    draw_card (self, hud, world);
}
