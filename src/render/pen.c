#include "render/pen.h"

#define TEXT_SIZE 16
#define CAP_SIDE 28
#define CAP_TEXT_SIZE 14

static void
fill_rounded (const CavePen *pen, CaveArea box, double radius, CaveColour colour, double alpha)
{
  cairo_t *cr = pen->stage->cr;
  double r = MIN (radius * pen->unit, MIN (box.width, box.height) / 2.0);

  cairo_new_sub_path (cr);
  cairo_arc (cr, box.x + box.width - r, box.y + r, r, -G_PI_2, 0);
  cairo_arc (cr, box.x + box.width - r, box.y + box.height - r, r, 0, G_PI_2);
  cairo_arc (cr, box.x + r, box.y + box.height - r, r, G_PI_2, G_PI);
  cairo_arc (cr, box.x + r, box.y + r, r, G_PI, 3 * G_PI_2);
  cave_use_colour (cr, colour, alpha);
  cairo_fill (cr);
}

void
cave_pen_plate (const CavePen *pen, CaveArea box)
{
  fill_rounded (pen, box, 10, 0x120c1a, pen->stage->comfort.high_contrast ? 1 : 0.72);
}

void
cave_pen_icon (const CavePen *pen, CaveSprite icon, int x, int y, double alpha)
{
  cave_sprites_draw (pen->icons, pen->stage->cr, &icon, cave_vec (x, y), alpha);
}

/* The room that a chip takes beside its words. */
static int
measure_trimmings (const CavePen *pen)
{
  return cave_px (pen, CAVE_ICON_SIDE + 17) + cave_px (pen, CAVE_CHIP_GAP);
}

static CaveLabel
chip_label (const CavePen *pen, CaveChip chip)
{
  return (CaveLabel){ chip.text, cave_px (pen, TEXT_SIZE), chip.colour,
                      .widest =
                        chip.widest > 0 ? MAX (chip.widest - measure_trimmings (pen), 1) : 0 };
}

int
cave_pen_measure_chip (const CavePen *pen, CaveChip chip)
{
  CaveLabel label = chip_label (pen, chip);

  return measure_trimmings (pen) + cave_labels_measure (pen->stage->labels, &label).x;
}

int
cave_pen_chip (const CavePen *pen, CaveChip chip, int x, int y, double align)
{
  CaveLabel label = chip_label (pen, chip);
  int room = cave_pen_measure_chip (pen, chip), width = room - cave_px (pen, CAVE_CHIP_GAP);
  int middle = y + cave_px (pen, CAVE_CHIP_HEIGHT / 2.0);

  x -= (int) (align * width);
  cave_pen_plate (pen, (CaveArea){ x, y, width, cave_px (pen, CAVE_CHIP_HEIGHT) });
  cave_pen_icon (pen, chip.icon, x + cave_px (pen, CAVE_ICON_SIDE / 2.0 + 5 + chip.nudge), middle,
                 1);
  cave_labels_draw (pen->stage->labels, pen->stage->cr, &label,
                    cave_vec (x + cave_px (pen, CAVE_ICON_SIDE + 8), middle), 1);
  return room;
}

static CaveLabel
cap_label (const CavePen *pen, const char *name)
{
  return (CaveLabel){ name, cave_px (pen, CAP_TEXT_SIZE), CAVE_COLOUR_INK, 0.5 };
}

int
cave_pen_measure_cap (const CavePen *pen, const char *name)
{
  CaveLabel label = cap_label (pen, name);

  return MAX (cave_labels_measure (pen->stage->labels, &label).x + cave_px (pen, 11),
              cave_px (pen, CAP_SIDE));
}

void
cave_pen_cap (const CavePen *pen, const char *name, gboolean is_round, CaveCell start)
{
  CaveLabel label = cap_label (pen, name);
  int height = cave_px (pen, CAP_SIDE), depth = cave_px (pen, 3);
  CaveArea box = { start.x, start.y - height / 2, cave_pen_measure_cap (pen, name), height };
  double radius = is_round ? CAP_SIDE : 6;

  fill_rounded (pen, box, radius, 0x9a8cb0, 1);
  box.height -= depth;
  fill_rounded (pen, box, radius, CAVE_COLOUR_PAPER, 1);
  cave_labels_draw (pen->stage->labels, pen->stage->cr, &label,
                    cave_vec (box.x + box.width / 2.0, box.y + box.height / 2.0), 1);
}

void
cave_pen_bar (const CavePen *pen, CaveArea box, double share, CaveColour colour)
{
  CaveArea filled = box, shine;

  filled.width = (int) ceil (box.width * CLAMP (share, 0, 1));
  shine = (CaveArea){ filled.x + cave_px (pen, 3), filled.y + cave_px (pen, 2),
                      filled.width - cave_px (pen, 6), box.height / 4 };

  fill_rounded (pen, box, 6, 0x43395a, 1);
  fill_rounded (pen, filled, 6, colour, 1);
  if (shine.width > 0)
    fill_rounded (pen, shine, 3, 0xffffff, 0.28);
}
