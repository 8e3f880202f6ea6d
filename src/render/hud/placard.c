#include "render/hud/placard.h"

#include "render/hud/hud.h"

/* In the HUD's pixels. */
#define WIDEST 300
#define PADDING 7

typedef struct
{
  CaveLabel text, detail;
  CaveCell text_size, detail_size;
  const char *key; /* May be NULL. */
  int indent;      /* For its cap. */
  CaveCell size;   /* Of the plate. */
} Layout;

static Layout
lay_out (const CavePlacard *placard, const CaveHudPainter *hud)
{
  int padding = cave_px (hud, PADDING);
  CaveCell table = { 0, 0 };
  Layout self = {
    { placard->text, cave_px (hud, 16), placard->colour, 0.5, cave_px (hud, WIDEST) },
    { placard->detail, cave_px (hud, 13), CAVE_COLOUR_PAPER, 0.5, cave_px (hud, WIDEST) },
  };

  self.text_size = cave_labels_measure (hud->painter->labels, &self.text);
  if (placard->detail != NULL)
    self.detail_size = cave_labels_measure (hud->painter->labels, &self.detail);
  if (placard->comparison != NULL)
    table = cave_comparison_measure (placard->comparison, hud);
  if (placard->keys != NULL)
    self.key = cave_key_name (placard->keys, CAVE_KEY_USE);
  if (self.key != NULL)
    self.indent = cave_hud_measure_cap (hud, self.key) + padding;

  self.size.x =
    self.indent + MAX (MAX (self.text_size.x, self.detail_size.x), table.x) + 2 * padding;
  self.size.y = self.text_size.y + self.detail_size.y + table.y + 2 * padding;
  return self;
}

/* Between the HUD's rows. */
static CaveArea
keep_in_picture (const CaveHudPainter *hud, int x, int y, CaveCell size)
{
  const CaveCamera *camera = &hud->painter->camera;
  int margin = cave_px (hud, PADDING);
  int foot = camera->height - cave_px (hud, CAVE_HUD_MARGIN + CAVE_CHIP_HEIGHT + CAVE_CHIP_GAP);

  return (CaveArea){ MAX (MIN (x, camera->width - margin - size.x), margin),
                     MAX (MIN (y, foot - size.y), cave_hud_measure_top (hud) - margin), size.x,
                     size.y };
}

/* Above, below, to either side, and then at the corners. */
/* If they meet, it goes over the other or, without room there, under it. */
static CaveArea
stack (const CaveHudPainter *hud, CaveArea box, CaveArea other)
{
  int gap = cave_px (hud, CAVE_HUD_MARGIN), above = other.y - gap - box.height;

  if (!cave_area_is_empty (other) && cave_areas_meet (box, other))
    box.y = above >= cave_px (hud, CAVE_CHIP_HEIGHT) + gap ? above : other.y + other.height + gap;

  return box;
}

static CaveArea
choose_place (const CavePlacard *self, CavePlaceChoice *choice, const CaveHudPainter *hud,
              const CaveWorld *world, CaveCell size, const GArray *others)
{
  static const CaveCell ways[] = { { 1, 0 }, { 1, 2 }, { 2, 1 }, { 0, 1 },
                                   { 2, 0 }, { 0, 0 }, { 2, 2 }, { 0, 2 } };
  const CaveCamera *camera = &hud->painter->camera;
  CaveCell first = cave_cell_at (cave_camera_to_pixel (camera, self->first));
  CaveCell middle = cave_cell_at (cave_camera_to_pixel (camera, self->subject));
  CaveCell last = cave_cell_at (cave_camera_to_pixel (camera, self->last));
  int xs[] = { first.x - size.x, middle.x - size.x / 2, last.x };
  int ys[] = { first.y - size.y, middle.y - size.y / 2, last.y };
  CaveArea places[G_N_ELEMENTS (ways)];

  for (guint i = 0; i < G_N_ELEMENTS (ways); i++)
    places[i] =
      stack (hud, keep_in_picture (hud, xs[ways[i].x], ys[ways[i].y], size), self->partners);

  return cave_choose_place (choice, hud->painter, world, places, G_N_ELEMENTS (places), others);
}

static void
draw_words (const CavePlacard *self, const Layout *layout, const CaveHudPainter *hud, CaveArea box)
{
  CavePainter *painter = hud->painter;
  double middle = box.x + (layout->indent + box.width) / 2.0;
  int below_text = box.y + layout->text_size.y;

  cave_labels_draw (painter->labels, painter->cr, &layout->text,
                    cave_vec (middle, box.y + layout->text_size.y / 2.0), 1);

  if (layout->key != NULL)
    cave_hud_draw_cap (hud, layout->key, self->keys->is_pad,
                       cave_cell (box.x, box.y + box.height / 2));

  if (self->detail != NULL)
    cave_labels_draw (painter->labels, painter->cr, &layout->detail,
                      cave_vec (middle, below_text + layout->detail_size.y / 2.0), 1);

  if (self->comparison != NULL)
    cave_comparison_draw (self->comparison, hud,
                          cave_cell ((int) middle, below_text + layout->detail_size.y));
}

void
cave_placard_draw (const CavePlacard *self, CavePlacardPlace *place, const CaveHudPainter *hud,
                   const CaveWorld *world, const GArray *others)
{
  Layout layout = lay_out (self, hud);
  CaveSeeThrough whole, plate;

  if (!cave_vec_within (place->subject, self->subject, 0.01))
    *place = (CavePlacardPlace){ self->subject };

  place->box = choose_place (self, &place->choice, hud, world, layout.size, others);
  whole = cave_clearing_begin (&place->clearing, hud->painter, world, place->box);

  /* Where harmful ground is all round, it shows between the letters. */
  plate = cave_see_through_begin (hud->painter, place->box,
                                  cave_box_count_hazards (hud->painter, place->box) > 0 ? 0.3 : 1);
  cave_hud_draw_plate (hud, place->box);
  cave_see_through_end (&plate);

  draw_words (self, &layout, hud, cave_area_grown (place->box, -cave_px (hud, PADDING)));
  cave_see_through_end (&whole);
}
