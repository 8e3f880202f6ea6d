#include "render/hud.h"

#include <glib/gi18n.h>

#include "dungeon/shipped.h"
#include "render/palette.h"

/* In the HUD's pixels. */
#define MARGIN 10
#define CHIP_HEIGHT 34
#define CHIP_GAP 6
#define ICON_SIDE 28
#define TEXT_SIZE 16
#define BAR_WIDTH 170

typedef struct
{
  CaveHud *hud;
  CaveStage *stage;
  double unit;
} Pen;

/* An icon and a few words on a dark plate. */
typedef struct
{
  CaveSprite icon;
  const char *text;
  CaveColour colour;
} Chip;

double
cave_hud_unit (const CaveCamera *camera, double scale)
{
  double by_size = MIN (camera->width / 1150.0, camera->height / 700.0);
  double unit = CLAMP (by_size, 0.9 * scale, 1.6 * scale);

  /* A very narrow window gets a smaller HUD rather than one that overlaps itself. */
  return MIN (unit, camera->width / 760.0);
}

static int
px (const Pen *pen, double length)
{
  return cave_nearest_pixel (length * pen->unit);
}

static void
fill_rounded (const Pen *pen, CaveArea box, double radius, CaveColour colour, double alpha)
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

static void
draw_plate (const Pen *pen, CaveArea box)
{
  fill_rounded (pen, box, 10, 0x120c1a, 0.72);
}

static void
draw_icon (const Pen *pen, CaveSprite icon, int x, int y, double alpha)
{
  cave_sprites_draw (pen->hud->icons, pen->stage->cr, &icon, cave_vec (x, y), alpha);
}

/* `align` is as for a label. Returns the room taken, with the gap after it. */
static int
draw_chip (const Pen *pen, Chip chip, int x, int y, double align)
{
  CaveLabel label = { chip.text, px (pen, TEXT_SIZE), chip.colour, 0 };
  int text_start = px (pen, ICON_SIDE + 8);
  int width = text_start + cave_labels_measure (pen->stage->labels, &label) + px (pen, 9);
  int middle = y + px (pen, CHIP_HEIGHT / 2.0);

  x -= (int) (align * width);
  draw_plate (pen, (CaveArea){ x, y, width, px (pen, CHIP_HEIGHT) });
  draw_icon (pen, chip.icon, x + px (pen, ICON_SIDE / 2.0 + 5), middle, 1);
  cave_labels_draw (pen->stage->labels, pen->stage->cr, &label, cave_vec (x + text_start, middle),
                    1);
  return width + px (pen, CHIP_GAP);
}

static void
draw_bar (const Pen *pen, CaveArea box, double share, CaveColour colour)
{
  CaveArea filled = box, shine;

  filled.width = (int) ceil (box.width * CLAMP (share, 0, 1));
  shine = (CaveArea){ filled.x + px (pen, 3), filled.y + px (pen, 2), filled.width - px (pen, 6),
                      box.height / 4 };

  fill_rounded (pen, box, 6, 0x43395a, 1);
  fill_rounded (pen, filled, 6, colour, 1);
  if (shine.width > 0)
    fill_rounded (pen, shine, 3, 0xffffff, 0.28);
}

static void
draw_vitals (const Pen *pen, const CaveWorld *world)
{
  const CaveHero *hero = &world->hero;
  double share = hero->health / hero->max_health;
  double dash = 1 - cave_time_seconds (world->player.dash_timer) / world->character->dash_cooldown;
  g_autofree char *text = g_strdup_printf ("%.0f / %.0f", ceil (hero->health), hero->max_health);
  CaveArea bar = { px (pen, MARGIN + 38), px (pen, MARGIN + 7), px (pen, BAR_WIDTH), px (pen, 20) };
  int middle = bar.y + bar.height / 2, end = bar.x + bar.width;
  gboolean throbs = share <= 0.3 && cave_stage_frame (pen->stage, 5, 2, 0) == 0;

  draw_plate (pen, (CaveArea){ px (pen, MARGIN), px (pen, MARGIN), px (pen, BAR_WIDTH + 114),
                               px (pen, CHIP_HEIGHT) });
  draw_icon (pen, (CaveSprite){ "hud", "heart", .grow = throbs ? 3 : 0 }, px (pen, MARGIN + 19),
             middle, 1);
  draw_bar (pen, bar, share, 0xe8404f);
  cave_labels_draw (pen->stage->labels, pen->stage->cr,
                    &(CaveLabel){ text, px (pen, 14), CAVE_COLOUR_PAPER, 0.5 },
                    cave_vec (bar.x + bar.width / 2.0, middle), 1);

  draw_icon (pen, (CaveSprite){ "hud", "dash", .grow = -3 }, end + px (pen, 18), middle,
             dash >= 1 ? 1 : 0.4);
  draw_bar (pen, (CaveArea){ end + px (pen, 33), middle - px (pen, 5), px (pen, 34), px (pen, 10) },
            dash, dash >= 1 ? CAVE_COLOUR_PLAYER : 0x3d8fa3);
}

static void
draw_counters (const Pen *pen, const CaveWorld *world)
{
  const struct
  {
    CaveSprite icon;
    int count;
  } counters[] = {
    { { "items", "key", .grow = 3 }, world->hero.keys },
    { { "items", "coin", .grow = 12 }, world->hero.coins },
    { { "hud", "rat" }, world->enemies.count },
  };
  int x = pen->stage->camera.width - px (pen, MARGIN);
  int needed = cave_world_kills_needed (world);

  for (guint i = 0; i < G_N_ELEMENTS (counters); i++)
    {
      g_autofree char *text = g_strdup_printf ("%d", counters[i].count);

      x -= draw_chip (pen, (Chip){ counters[i].icon, text, CAVE_COLOUR_PAPER }, x, px (pen, MARGIN),
                      1);
    }

  if (needed > 0)
    {
      g_autofree char *text = g_strdup_printf (
        ngettext ("%d kill opens the exit", "%d kills open the exit", (gulong) needed), needed);

      draw_chip (pen, (Chip){ { "things", "exit", 1, .grow = -3 }, text, CAVE_COLOUR_PAPER },
                 pen->stage->camera.width - px (pen, MARGIN),
                 px (pen, MARGIN + CHIP_HEIGHT + CHIP_GAP), 1);
    }
}

static void
draw_equipment (const Pen *pen, const CaveWorld *world)
{
  const CaveHero *hero = &world->hero;
  const struct
  {
    const char *item;
    double bonus;
  } upgrades[] = {
    { "damage", hero->damage_bonus },
    { "fire-rate", 1 / hero->cooldown_factor - 1 },
    { "speed", hero->speed_factor - 1 },
  };
  /* Translators: a weapon's name and its level. */
  g_autofree char *weapon =
    g_strdup_printf (_ ("%s · Level %d"), cave_shipped_title (hero->weapon), hero->weapon_level);
  int x = px (pen, MARGIN), y = pen->stage->camera.height - px (pen, MARGIN + CHIP_HEIGHT);

  x += draw_chip (pen, (Chip){ { "things", "wedge", .grow = 10 }, weapon, CAVE_COLOUR_PAPER }, x, y,
                  0);

  for (guint i = 0; i < G_N_ELEMENTS (upgrades); i++)
    if (upgrades[i].bonus > 0)
      {
        const CaveItem *item =
          cave_map_find (world->catalogue->rules->items, g_intern_static_string (upgrades[i].item));
        g_autofree char *text = g_strdup_printf (_ ("+%.0f%%"), 100 * upgrades[i].bonus);

        x += draw_chip (pen,
                        (Chip){ { "items", item->name, .grow = 4 }, text, cave_item_colour (item) },
                        x, y, 0);
      }
}

/* It crosses to the top of the picture rather than cover the player. */
static void
draw_minimap (const Pen *pen, const CaveWorld *world)
{
  const CaveCamera *camera = &pen->stage->camera;
  int padding = px (pen, 8), inset = px (pen, MARGIN) + padding;
  CaveArea box = cave_minimap_measure (
    &pen->hud->minimap, cave_cell (camera->width - inset, camera->height - inset), pen->unit);
  CaveVec player = cave_camera_to_pixel (camera, world->player.position);

  if (player.x > box.x - camera->tile && player.y > box.y - camera->tile)
    box.y = inset + px (pen, 2 * (CHIP_HEIGHT + CHIP_GAP));

  draw_plate (pen, cave_area_grown (box, padding));
  cave_minimap_draw (&pen->hud->minimap, pen->stage->cr, world, box, pen->unit);
}

void
cave_hud_draw (CaveHud *self, CaveStage *stage, const CaveWorld *world, double unit)
{
  Pen pen = { self, stage, unit };

  cave_sprites_set_tile (self->icons, MAX (px (&pen, ICON_SIDE), 1));
  draw_vitals (&pen, world);
  draw_chip (&pen, (Chip){ { "hud", "year" }, self->floor_title, CAVE_COLOUR_CHEESE },
             stage->camera.width / 2, px (&pen, MARGIN), 0.5);
  draw_counters (&pen, world);
  draw_equipment (&pen, world);
  draw_minimap (&pen, world);
}
