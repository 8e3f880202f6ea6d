#include "render/hud/hud-painter.h"

#include "render/painter/badge.h"

#define TEXT_SIZE 16
#define CAP_SIDE 28
#define CAP_TEXT_SIZE 14

static void
fill_rounded (const CaveHudPainter *hud, CaveArea box, double radius, CaveColour colour,
              double alpha)
{
  cairo_t *cr = hud->painter->cr;
  double r = MIN (radius * hud->unit, MIN (box.width, box.height) / 2.0);

  cairo_new_sub_path (cr);
  cairo_arc (cr, box.x + box.width - r, box.y + r, r, -G_PI_2, 0);
  cairo_arc (cr, box.x + box.width - r, box.y + box.height - r, r, 0, G_PI_2);
  cairo_arc (cr, box.x + r, box.y + box.height - r, r, G_PI_2, G_PI);
  cairo_arc (cr, box.x + r, box.y + r, r, G_PI, 3 * G_PI_2);
  cave_use_colour (cr, colour, alpha);
  cairo_fill (cr);
}

void
cave_hud_draw_plate (const CaveHudPainter *hud, CaveArea box)
{
  fill_rounded (hud, box, 10, 0x120c1a, hud->painter->comfort.high_contrast ? 1 : 0.72);
}

void
cave_hud_draw_icon (const CaveHudPainter *hud, CaveSprite icon, int x, int y, double alpha)
{
  cave_sprites_draw (hud->icons, hud->painter->cr, &icon, cave_vec (x, y), alpha);
}

void
cave_hud_draw_badge (const CaveHudPainter *hud, int player, CaveArea box)
{
  cave_hud_draw_icon (hud, cave_badge_sprite (player, 3), box.x + cave_px (hud, 2),
                      box.y + cave_px (hud, 2), 1);
}

/* The room that a chip takes beside its words. */
static int
measure_trimmings (const CaveHudPainter *hud)
{
  return cave_px (hud, CAVE_ICON_SIDE + 17) + cave_px (hud, CAVE_CHIP_GAP);
}

static CaveLabel
chip_label (const CaveHudPainter *hud, CaveChip chip)
{
  return (CaveLabel){ chip.text, cave_px (hud, TEXT_SIZE), chip.colour,
                      .widest =
                        chip.widest > 0 ? MAX (chip.widest - measure_trimmings (hud), 1) : 0 };
}

int
cave_hud_measure_chip (const CaveHudPainter *hud, CaveChip chip)
{
  CaveLabel label = chip_label (hud, chip);

  return measure_trimmings (hud) + cave_labels_measure (hud->painter->labels, &label).x;
}

CaveArea
cave_hud_locate_chip (const CaveHudPainter *hud, CaveChip chip, int x, int y, double align)
{
  int width = cave_hud_measure_chip (hud, chip) - cave_px (hud, CAVE_CHIP_GAP);

  return (CaveArea){ x - (int) (align * width), y, width, cave_px (hud, CAVE_CHIP_HEIGHT) };
}

int
cave_hud_draw_chip (const CaveHudPainter *hud, CaveChip chip, int x, int y, double align)
{
  CaveLabel label = chip_label (hud, chip);
  CaveArea box = cave_hud_locate_chip (hud, chip, x, y, align);
  int middle = y + cave_px (hud, CAVE_CHIP_HEIGHT / 2.0);

  cave_hud_draw_plate (hud, box);
  cave_hud_draw_icon (hud, chip.icon, box.x + cave_px (hud, CAVE_ICON_SIDE / 2.0 + 5 + chip.nudge),
                      middle, 1);
  cave_labels_draw (hud->painter->labels, hud->painter->cr, &label,
                    cave_vec (box.x + cave_px (hud, CAVE_ICON_SIDE + 8), middle), 1);
  return box.width + cave_px (hud, CAVE_CHIP_GAP);
}

static CaveLabel
cap_label (const CaveHudPainter *hud, const char *name)
{
  return (CaveLabel){ name, cave_px (hud, CAP_TEXT_SIZE), CAVE_COLOUR_INK, 0.5 };
}

int
cave_hud_measure_cap (const CaveHudPainter *hud, const char *name)
{
  CaveLabel label = cap_label (hud, name);

  return MAX (cave_labels_measure (hud->painter->labels, &label).x + cave_px (hud, 11),
              cave_px (hud, CAP_SIDE));
}

void
cave_hud_draw_cap (const CaveHudPainter *hud, const char *name, gboolean is_round, CaveCell start)
{
  CaveLabel label = cap_label (hud, name);
  int height = cave_px (hud, CAP_SIDE), depth = cave_px (hud, 3);
  CaveArea box = { start.x, start.y - height / 2, cave_hud_measure_cap (hud, name), height };
  double radius = is_round ? CAP_SIDE : 6;

  fill_rounded (hud, box, radius, 0x9a8cb0, 1);
  box.height -= depth;
  fill_rounded (hud, box, radius, CAVE_COLOUR_PAPER, 1);
  cave_labels_draw (hud->painter->labels, hud->painter->cr, &label,
                    cave_vec (box.x + box.width / 2.0, box.y + box.height / 2.0), 1);
}

void
cave_hud_draw_bar (const CaveHudPainter *hud, CaveArea box, double share, CaveColour colour)
{
  CaveArea filled = box, shine;

  filled.width = (int) ceil (box.width * CLAMP (share, 0, 1));
  shine = (CaveArea){ filled.x + cave_px (hud, 3), filled.y + cave_px (hud, 2),
                      filled.width - cave_px (hud, 6), box.height / 4 };

  fill_rounded (hud, box, 6, 0x43395a, 1);
  fill_rounded (hud, filled, 6, colour, 1);
  if (shine.width > 0)
    fill_rounded (hud, shine, 3, 0xffffff, 0.28);
}
