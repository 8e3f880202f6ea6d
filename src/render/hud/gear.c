#include "render/hud/gear.h"

#include <glib/gi18n.h>

#include "dungeon/definitions/titles.h"
#include "render/art/looks.h"
#include "render/art/palette.h"
#include "render/painter/badge.h"

/* In the HUD's pixels. */
#define MINIMAP_ROOM 205
#define WIDEST_WEAPON 260
#define TIGHT_ITEM_ROWS 2
#define KEY_ICON_ROOM 38
#define LARGE_ITEM 28
#define SMALL_ITEM 21
#define ITEM_PADDING 3

/* Things are put from left to right, in as many rows as it takes to keep clear of the minimap. */
typedef struct
{
  CaveGearPanel *panel;
  const CaveHudPainter *hud;
  int start, end; /* Of a row. */
  int foot;
  gboolean is_tight; /* It may not grow, so names and items give way. */
} Layout;

static CaveArea *
last_row (const Layout *layout)
{
  return &layout->panel->rows[layout->panel->n_rows - 1];
}

static void
begin_row (const Layout *layout, int height)
{
  CaveGearPanel *panel = layout->panel;
  int foot = panel->n_rows > 0 ? last_row (layout)->y - cave_px (layout->hud, CAVE_CHIP_GAP - 2)
                               : layout->foot;

  panel->n_rows = MIN (panel->n_rows + 1, CAVE_MOST_GEAR_ROWS);
  *last_row (layout) = (CaveArea){ layout->start, foot - height, 0, height };
}

/* `room` includes the gap after it. Returns its upper left corner. */
static CaveCell
make_room (const Layout *layout, int room)
{
  CaveArea *row = last_row (layout);

  if (row->width > 0 && row->x + row->width + room > layout->end)
    begin_row (layout, row->height);

  row = last_row (layout);
  row->width += room;
  return cave_cell (row->x + row->width - room, row->y);
}

static void
add_chip (const Layout *layout, CaveChip chip)
{
  CaveCell at = make_room (layout, cave_hud_measure_chip (layout->hud, chip));

  cave_hud_draw_chip (layout->hud, chip, at.x, at.y, 0);
}

/* With the gap after it. */
static int
measure_key (const CaveHudPainter *hud, const CaveKeyNames *keys, CaveKey key)
{
  const char *name = keys->of[key];

  return cave_px (hud, KEY_ICON_ROOM) + cave_px (hud, CAVE_CHIP_GAP) +
         (name != NULL ? cave_hud_measure_cap (hud, name) + cave_px (hud, 4) : 0);
}

/* A plate with the cap of a key. Returns the middle of the room before that, for a picture. */
static CaveCell
add_key (const Layout *layout, const CaveKeyNames *keys, CaveKey key)
{
  const CaveHudPainter *hud = layout->hud;
  const char *name = keys->of[key]; /* A replay has none. */
  int room = cave_px (hud, KEY_ICON_ROOM), height = cave_px (hud, CAVE_CHIP_HEIGHT);
  int width = measure_key (hud, keys, key) - cave_px (hud, CAVE_CHIP_GAP);
  CaveCell at = make_room (layout, width + cave_px (hud, CAVE_CHIP_GAP));

  cave_hud_draw_plate (hud, (CaveArea){ at.x, at.y, width, height });
  if (name != NULL)
    cave_hud_draw_cap (hud, name, keys->is_pad, cave_cell (at.x + room, at.y + height / 2));

  return cave_cell (at.x + room / 2, at.y + height / 2);
}

/* What the keys beside it leave of the row. */
static int
measure_weapon_room (const Layout *layout, const CavePlayer *player, const CaveKeyNames *keys)
{
  return layout->end - layout->start -
         (player->spare_weapon != NULL ? measure_key (layout->hud, keys, CAVE_KEY_SWAP) : 0) -
         (player->ability != NULL ? measure_key (layout->hud, keys, CAVE_KEY_ABILITY) : 0);
}

static void
add_weapons (const Layout *layout, const CavePlayer *player, const CaveKeyNames *keys)
{
  /* Translators: a weapon's name and its level. */
  g_autofree char *weapon = g_strdup_printf (
    _ ("%s · Level %d"), cave_definition_title (player->weapon), player->hero.weapon_level);
  CaveChip chip = { cave_weapon_sprite (player->weapon, 3), weapon, CAVE_COLOUR_PAPER, -9,
                    cave_px (layout->hud, WIDEST_WEAPON) };
  char level[12];
  CaveCell at;

  /* Its picture says what it is. */
  if (layout->is_tight &&
      cave_hud_measure_chip (layout->hud, chip) > measure_weapon_room (layout, player, keys))
    {
      g_snprintf (level, sizeof level, "%d", player->hero.weapon_level);
      chip.text = level;
    }

  add_chip (layout, chip);
  if (player->spare_weapon == NULL)
    return;

  at = add_key (layout, keys, CAVE_KEY_SWAP);
  cave_hud_draw_icon (layout->hud, cave_weapon_sprite (player->spare_weapon, 3),
                      at.x - cave_px (layout->hud, 9), at.y, 1);
}

/* While it recharges, a ring fills round it and the seconds count down. */
static void
add_ability (const Layout *layout, const CavePlayer *player, const CaveKeyNames *keys)
{
  const CaveHudPainter *hud = layout->hud;
  cairo_t *cr = hud->painter->cr;
  double left = cave_time_seconds (player->hero.build.ability_timer);
  double share = 1 - MIN (left / player->stats[CAVE_STAT_ABILITY_COOLDOWN], 1);
  CaveCell at = add_key (layout, keys, CAVE_KEY_ABILITY);
  char text[16];

  cave_hud_draw_icon (hud, cave_item_sprite (player->ability, 3), at.x, at.y, left > 0 ? 0.3 : 1);
  if (left == 0)
    return;

  cairo_new_sub_path (cr);
  cairo_arc (cr, at.x, at.y, 13.5 * hud->unit, -G_PI_2, 2 * G_PI * share - G_PI_2);
  cave_stroke_path (cr, cave_player_colour (player->index), 1, 2.5 * hud->unit);
  cairo_new_path (cr);

  g_snprintf (text, sizeof text, "%.0f", ceil (left));
  cave_labels_draw (hud->painter->labels, cr,
                    &(CaveLabel){ text, cave_px (hud, 14), CAVE_COLOUR_PAPER, 0.5 },
                    cave_vec (at.x, at.y), 1);
}

static void
add_upgrades (const Layout *layout, const CaveCatalogue *catalogue, const CaveHero *hero)
{
  const struct
  {
    CaveEffect effect;
    double bonus;
  } upgrades[] = {
    { CAVE_EFFECT_DAMAGE, hero->damage_bonus },
    { CAVE_EFFECT_FIRE_RATE, 1 / hero->cooldown_factor - 1 },
    { CAVE_EFFECT_SPEED, hero->speed_factor - 1 },
  };

  for (guint i = 0; i < G_N_ELEMENTS (upgrades); i++)
    if (upgrades[i].bonus > 0)
      {
        const CaveItem *item = cave_catalogue_item_for (catalogue, upgrades[i].effect);
        g_autofree char *text = g_strdup_printf (_ ("+%.0f%%"), 100 * upgrades[i].bonus);

        add_chip (layout, (CaveChip){ cave_item_sprite (item, 4), text, cave_item_colour (item) });
      }

  if (hero->trap_boots)
    add_chip (layout, (CaveChip){ cave_item_sprite (
                                    cave_catalogue_item_for (catalogue, CAVE_EFFECT_TRAP_BOOTS), 4),
                                  _ ("Boots"), CAVE_COLOUR_PAPER });
}

/* One whose boost is running is underlined. */
static void
draw_item (const CaveHudPainter *hud, const CaveItem *item, const CaveHeld *held, CaveArea cell)
{
  int grow = cell.width < cave_px (hud, LARGE_ITEM) ? -2 : 3;
  char text[12];

  cave_hud_draw_icon (hud, cave_item_sprite (item, grow), cell.x + cell.width / 2,
                      cell.y + cell.height / 2, 1);

  if (held->memory.boost_left > 0)
    {
      cave_use_colour (hud->painter->cr, CAVE_COLOUR_CHEESE, 1);
      cave_fill_box (hud->painter->cr, cell.x + 1, cell.y + cell.height, cell.width - 2,
                     cave_px (hud, 2));
    }

  if (held->count == 1)
    return;

  g_snprintf (text, sizeof text, "%d", held->count);
  cave_labels_draw (hud->painter->labels, hud->painter->cr,
                    &(CaveLabel){ text, cave_px (hud, 11), CAVE_COLOUR_PAPER, 1 },
                    cave_vec (cell.x + cell.width + hud->unit, cell.y + 0.8 * cell.height), 1);
}

/* A few go beside the chips. They shrink once they no longer fit one row of their own, and then
 * share the rows evenly. */
static void
add_items (const Layout *layout, const CavePlayer *player)
{
  const CaveHudPainter *hud = layout->hud;
  int count = player->hero.build.items.count, padding = cave_px (hud, ITEM_PADDING);
  int room = layout->end - layout->start - 2 * padding;
  int side =
    MAX (cave_px (hud, count * cave_px (hud, LARGE_ITEM) <= room ? LARGE_ITEM : SMALL_ITEM), 1);
  int rows =
    MIN ((count - 1) / MAX (room / side, 1) + 1, layout->is_tight ? TIGHT_ITEM_ROWS : count);
  int columns = (count - 1) / rows + 1;
  /* In too few rows, they overlap. */
  int pitch = layout->is_tight ? MIN (side, (room - side) / MAX (columns - 1, 1)) : side;
  CaveArea box = { .width = (columns - 1) * pitch + side + 2 * padding,
                   .height = rows * side + 2 * padding };
  const CaveArea *row = last_row (layout);
  CaveCell at;

  if (rows > 1 || row->x + row->width + box.width > layout->end)
    begin_row (layout, box.height);

  at = make_room (layout, box.width);
  box = cave_area_moved (box, at);
  cave_hud_draw_plate (hud, box);

  for (int i = 0; i < count; i++)
    draw_item (hud, player->holdings.items[i], &player->hero.build.items.at[i],
               (CaveArea){ box.x + padding + i % columns * pitch,
                           box.y + padding + i / columns * side, side, side });
}

static int
draw (const Layout *layout, const CaveWorld *world, const CavePlayer *player,
      const CaveKeyNames *keys)
{
  CaveGearPanel *self = layout->panel;
  const CaveHudPainter *hud = layout->hud;
  cairo_t *cr = hud->painter->cr;
  double alpha =
    cave_clearing_update (&self->clearing, hud->painter, world, self->rows, self->n_rows);

  if (alpha < 1)
    {
      cairo_save (cr);
      cairo_rectangle (cr, 0, last_row (layout)->y,
                       MAX (layout->end, self->rows[0].x + self->rows[0].width),
                       hud->painter->camera.height);
      cairo_clip (cr);
      cairo_push_group (cr);
    }

  self->n_rows = 0;
  begin_row (layout, cave_px (hud, CAVE_CHIP_HEIGHT));
  add_weapons (layout, player, keys);
  if (player->ability != NULL)
    add_ability (layout, player, keys);

  if (!layout->is_tight)
    add_upgrades (layout, world->catalogue, &player->hero);
  if (player->hero.build.items.count > 0)
    add_items (layout, player);

  if (alpha < 1)
    {
      cairo_pop_group_to_source (cr);
      cairo_paint_with_alpha (cr, alpha);
      cairo_restore (cr);
    }

  return last_row (layout)->y;
}

int
cave_gear_panel_draw (CaveGearPanel *self, const CaveHudPainter *hud, const CaveWorld *world,
                      const CavePlayer *player, const CaveKeyNames *keys)
{
  const CaveCamera *camera = &hud->painter->camera;
  int margin = cave_px (hud, CAVE_HUD_MARGIN);
  Layout layout = { self, hud, margin, camera->width - cave_px (hud, MINIMAP_ROOM),
                    camera->height - margin };

  return draw (&layout, world, player, keys);
}

int
cave_gear_panel_draw_within (CaveGearPanel *self, const CaveHudPainter *hud, const CaveWorld *world,
                             const CavePlayer *player, const CaveKeyNames *keys, CaveArea room)
{
  Layout layout = { self, hud, room.x, room.x + room.width, room.y + room.height, TRUE };

  return draw (&layout, world, player, keys);
}
