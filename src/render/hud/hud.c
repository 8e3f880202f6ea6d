#include "render/hud/hud.h"

#include <glib/gi18n.h>

#include "dungeon/definitions/titles.h"
#include "render/art/looks.h"
#include "render/hud/cue-pointers.h"
#include "render/painter/badge.h"
#include "render/painter/heartbeat.h"
#include "sim/signals.h"

/* In the HUD's pixels. */
#define BAR_WIDTH 170
#define VITALS_WIDTH (BAR_WIDTH + 114)
#define BOSS_BAR_WIDTH 380
#define ROW (CAVE_CHIP_HEIGHT + CAVE_CHIP_GAP)
#define SECOND_ROW (CAVE_HUD_MARGIN + ROW)
/* The least room that it needs, and that in which a boss's bar fits on the first row. */
#define NARROWEST 560
#define SHORTEST 380
#define ROOMY 860
#define SECOND_COUNTER_ROOM 250
/* The same for two; then the height of their rows along the foot, and the minimap's share of it. */
#define NARROWEST_FOR_PAIR 780
#define SHORTEST_FOR_PAIR 560
#define PAIR_FOOT 140
#define MINIMAP_PADDING 8
#define MINIMAP_ROOM 204
#define WIDEST_PANEL 360
#define BADGE_ROOM 28

double
cave_hud_unit (const CaveCamera *camera, double scale, double size)
{
  double by_window = MIN (camera->width / 1150.0, camera->height / 700.0);
  double unit = CLAMP (by_window, 0.9 * scale, 1.6 * scale) * size;

  /* A small window gets a smaller HUD rather than one that overlaps itself. */
  return MIN (unit, MIN (camera->width / (double) NARROWEST, camera->height / (double) SHORTEST));
}

static gboolean
is_roomy (const CaveHudPainter *hud)
{
  return hud->painter->camera.width >= cave_px (hud, ROOMY);
}

int
cave_hud_measure_top (const CaveHudPainter *hud)
{
  return cave_px (hud, SECOND_ROW + ROW);
}

/* `bar` is that of health. */
static void
draw_vitals (CaveHud *self, const CaveHudPainter *hud, const CaveWorld *world,
             const CavePlayer *player, CaveArea plate, CaveArea bar)
{
  const CaveHero *hero = &player->hero;
  double share = hero->health / hero->max_health;
  double dash =
    player->body.stance.has_spent_dash
      ? 0
      : 1 - cave_time_seconds (player->body.dash_timer) / player->stats[CAVE_STAT_DASH_COOLDOWN];
  g_autofree char *text = g_strdup_printf ("%.0f / %.0f", ceil (hero->health), hero->max_health);
  int heart = bar.x - cave_px (hud, CAVE_HUD_MARGIN + 38) + cave_px (hud, CAVE_HUD_MARGIN + 19);
  int middle = bar.y + bar.height / 2, end = bar.x + bar.width;
  gboolean throbs = cave_is_low_on_health (player) && cave_heartbeat (hud->painter, world) >= 0.5;
  CaveSeeThrough through =
    cave_clearing_begin (&self->vitals_clearings[player->index], hud->painter, world, plate);

  cave_hud_draw_plate (hud, plate);
  cave_hud_draw_icon (hud, (CaveSprite){ "hud", "heart", .grow = throbs ? 3 : 0 }, heart, middle,
                      1);
  if (world->players.count > 1)
    cave_hud_draw_icon (hud, cave_badge_sprite (player->index, 3), plate.x + cave_px (hud, 19),
                        middle, 1);

  cave_hud_draw_bar (hud, bar, share, 0xe8404f);
  cave_labels_draw (hud->painter->labels, hud->painter->cr,
                    &(CaveLabel){ text, cave_px (hud, 14), CAVE_COLOUR_PAPER, 0.5 },
                    cave_vec (bar.x + bar.width / 2.0, middle), 1);

  cave_hud_draw_icon (hud, (CaveSprite){ "hud", "dash", .grow = -3 }, end + cave_px (hud, 18),
                      middle, dash >= 1 ? 1 : 0.4);
  cave_hud_draw_bar (hud,
                     (CaveArea){ end + cave_px (hud, 33), middle - cave_px (hud, 5),
                                 cave_px (hud, 34), cave_px (hud, 10) },
                     dash, dash >= 1 ? cave_player_colour (player->index) : 0x3d8fa3);
  cave_see_through_end (&through);
}

/* Also before its first tick, which a run waits at. */
static const CaveZone *
find_battle (const CaveWorld *world, const CavePlayer *player)
{
  const CaveZone *zone = cave_player_zone (world, player);

  return zone != NULL && zone->battle != CAVE_BATTLE_NONE ? zone : NULL;
}

/* Those that wait for a signal. To count them would give away an ambush. */
static int
count_in_hiding (const CaveWorld *world)
{
  int count = 0;

  for (guint i = 0; world->wiring.circuit != NULL && i < world->floor->objects->len; i++)
    {
      const CaveObject *object = world->floor->objects->pdata[i];

      count += object->type == CAVE_OBJECT_ENEMY && !cave_object_works (world, object);
    }

  return count;
}

int
cave_hud_count_enemies (const CaveWorld *world, const CavePlayer *player)
{
  int count = 0;

  if (find_battle (world, player) == NULL)
    return world->enemies.count + world->enemies_to_come - count_in_hiding (world);

  for (int i = 0; i < world->enemies.count; i++)
    count += world->enemies.at[i].room == player->zone;

  return count;
}

CaveWaveCount
cave_hud_count_waves (const CaveWorld *world, const CavePlayer *player)
{
  const CaveZone *battle = find_battle (world, player);
  gboolean has_boss[CAVE_MOST_WAVES + 1] = { FALSE };
  CaveWaveCount count = { 0 };

  if (battle == NULL || battle->last_wave <= 1)
    return (CaveWaveCount){ battle != NULL, battle != NULL };

  for (guint i = 0; i < world->floor->objects->len; i++)
    {
      const CaveObject *object = world->floor->objects->pdata[i];

      if (object->type == CAVE_OBJECT_ENEMY && cave_world_zone_at (world, object->cell) == battle)
        has_boss[object->wave] |=
          cave_enemy_kind_is_boss (cave_map_find (world->catalogue->enemy_kinds, object->kind));
    }

  for (int wave = 1; wave <= battle->last_wave; wave++)
    if (!has_boss[wave])
      {
        count.total++;
        if (wave == battle->wave)
          count.current = count.total;
      }

  return count;
}

/* Returns where the next chip would end. */
static int
draw_counters (CaveHud *self, const CaveHudPainter *hud, const CaveWorld *world,
               const CavePlayer *player)
{
  const struct
  {
    CaveSprite icon;
    int count;
  } counters[CAVE_HUD_COUNTERS] = {
    { cave_item_sprite (cave_catalogue_item_for (world->catalogue, CAVE_EFFECT_KEY), 3),
      world->purse.keys },
    { cave_item_sprite (cave_catalogue_item_for (world->catalogue, CAVE_EFFECT_COIN), 12),
      world->purse.coins },
    { { "hud", "rat" }, cave_hud_count_enemies (world, player) },
  };
  int x = hud->painter->camera.width - cave_px (hud, CAVE_HUD_MARGIN);

  for (int i = 0; i < CAVE_HUD_COUNTERS; i++)
    {
      g_autofree char *text = g_strdup_printf ("%d", counters[i].count);
      CaveChip chip = { counters[i].icon, text, CAVE_COLOUR_PAPER };

      cave_clearing_draw_chip (&self->counter_clearings[i], hud, world, chip,
                               cave_cell (x, cave_px (hud, CAVE_HUD_MARGIN)), 1);
      x -= cave_hud_measure_chip (hud, chip);
    }

  return x;
}

/* The wave, or else the kills that the exit still wants. Returns the room taken. */
static int
draw_goal (CaveHud *self, const CaveHudPainter *hud, const CaveWorld *world,
           const CavePlayer *player, CaveCell end)
{
  CaveWaveCount waves = cave_hud_count_waves (world, player);
  int needed = cave_world_kills_needed (world);
  CaveSprite icon = { "hud", "wave" };
  g_autofree char *text = NULL;
  CaveChip chip;

  if (waves.current > 0 && waves.total > 1)
    text = g_strdup_printf (_ ("Wave %d of %d"), waves.current, waves.total);
  else if (needed > 0)
    {
      icon = (CaveSprite){ "things", "exit", 1, .grow = -3 };
      text = g_strdup_printf (
        ngettext ("%d kill opens the exit", "%d kills open the exit", (gulong) needed), needed);
    }
  else
    return 0;

  chip = (CaveChip){ icon, text, CAVE_COLOUR_PAPER };
  cave_clearing_draw_chip (&self->goal_clearing, hud, world, chip, end, 1);
  return cave_hud_measure_chip (hud, chip);
}

static CaveArea
place_boss_bar (const CaveHudPainter *hud, int *plate_top)
{
  /* It lies between the player's health and the counters or, without room for that, under the
   * health. */
  int start = cave_px (hud, is_roomy (hud) ? BAR_WIDTH + 168 : CAVE_HUD_MARGIN + 38);
  int end = hud->painter->camera.width - cave_px (hud, 240);
  int top = is_roomy (hud) ? CAVE_HUD_MARGIN : SECOND_ROW;
  int width = MIN (cave_px (hud, BOSS_BAR_WIDTH), end - start);
  int centred = (hud->painter->camera.width - width) / 2 + cave_px (hud, 15);
  CaveArea bar = { is_roomy (hud) ? MAX (centred, start) : start, cave_px (hud, top + 7), width,
                   cave_px (hud, 20) };

  *plate_top = cave_px (hud, top);
  return bar;
}

/* With a notch where each phase begins. It takes the place of the floor's title. */
static void
draw_boss_bar (CaveHud *self, const CaveHudPainter *hud, const CaveWorld *world,
               const CaveEnemy *boss, CaveArea bar, int top)
{
  int width = bar.width;
  int middle = bar.y + bar.height / 2;
  CaveArea plate = { bar.x - cave_px (hud, 38), top, width + cave_px (hud, 46),
                     cave_px (hud, CAVE_CHIP_HEIGHT) };
  CaveSeeThrough through = cave_clearing_begin (&self->title_clearing, hud->painter, world, plate);

  cave_hud_draw_plate (hud, plate);
  cave_hud_draw_icon (hud, (CaveSprite){ "hud", "skull" }, bar.x - cave_px (hud, 19), middle, 1);
  cave_hud_draw_bar (hud, bar, boss->health / cave_enemy_full_health (world, boss), 0xb44cf0);
  cave_use_colour (hud->painter->cr, CAVE_COLOUR_INK, 0.8);

  for (guint i = 0; i < boss->kind->phases->len; i++)
    cave_fill_box (hud->painter->cr,
                   bar.x +
                     (int) (width * ((const CavePhase *) boss->kind->phases->pdata[i])->below),
                   bar.y, cave_px (hud, 2), bar.height);

  cave_labels_draw (hud->painter->labels, hud->painter->cr,
                    &(CaveLabel){ cave_definition_title (boss->kind), cave_px (hud, 14),
                                  CAVE_COLOUR_PAPER, 0.5, .widest = MAX (width, 1) },
                    cave_vec (bar.x + width / 2.0, middle), 1);
  self->title_box = plate;
  cave_see_through_end (&through);
}

/* It crosses to the top of the picture rather than cover the player. */
static CaveArea
place_minimap (const CaveHud *self, const CaveHudPainter *hud, const CavePlayer *player)
{
  const CaveMinimap *minimap = &self->minimap;
  const CaveCamera *camera = &hud->painter->camera;
  int padding = cave_px (hud, MINIMAP_PADDING), inset = cave_px (hud, CAVE_HUD_MARGIN) + padding;
  CaveArea box = cave_minimap_measure (
    minimap, cave_cell (camera->width - inset, camera->height - inset), hud->unit);
  CaveVec pixel = cave_camera_to_pixel (camera, player->body.position);

  if (pixel.x > box.x - camera->tile && pixel.y > box.y - camera->tile)
    box.y = inset + cave_px (hud, 2 * (CAVE_CHIP_HEIGHT + CAVE_CHIP_GAP));

  return box;
}

/* Returns the box of its plate. */
static CaveArea
draw_minimap (CaveHud *self, const CaveHudPainter *hud, const CaveWorld *world,
              const CavePlayer *player, CaveArea box)
{
  const CaveMinimap *minimap = &self->minimap;
  int padding = cave_px (hud, MINIMAP_PADDING);
  CaveSeeThrough through = cave_clearing_begin (&self->minimap_clearing, hud->painter, world,
                                                cave_area_grown (box, padding));

  cave_hud_draw_plate (hud, cave_area_grown (box, padding));
  cave_minimap_draw (minimap, hud->painter->cr, world, player, box, hud->unit);
  cave_minimap_draw_pings (minimap, hud->painter, self->cues, player, box, hud->unit);
  cave_see_through_end (&through);
  return cave_area_grown (box, padding);
}

void
cave_hud_draw_title (CaveHud *self, const CaveHudPainter *hud, const CaveWorld *world)
{
  CaveChip chip = { { "hud", "year" },
                    self->floor_title,
                    CAVE_COLOUR_CHEESE,
                    .widest = hud->painter->camera.width - cave_px (hud, SECOND_COUNTER_ROOM) };
  int middle = hud->painter->camera.width / 2;

  if (middle - cave_hud_measure_chip (hud, chip) / 2 >=
      cave_px (hud, CAVE_HUD_MARGIN + VITALS_WIDTH))
    cave_clearing_draw_chip (&self->title_clearing, hud, world, chip,
                             cave_cell (middle, cave_px (hud, CAVE_HUD_MARGIN)), 0.5);
  else
    cave_clearing_draw_chip (&self->title_clearing, hud, world, chip,
                             cave_cell (cave_px (hud, CAVE_HUD_MARGIN), cave_px (hud, SECOND_ROW)),
                             0);
}

int
cave_hud_draw (CaveHud *self, const CaveHudPainter *hud, const CaveWorld *world,
               const CavePlayer *player, const CaveKeyNames *keys)
{
  const CaveEnemy *boss = cave_world_find_boss (world);
  int top = cave_px (hud, SECOND_ROW), margin = cave_px (hud, CAVE_HUD_MARGIN), boss_top, foot;
  CaveArea boss_bar = place_boss_bar (hud, &boss_top);

  draw_vitals (
    self, hud, world, player,
    (CaveArea){ margin, margin, cave_px (hud, VITALS_WIDTH), cave_px (hud, CAVE_CHIP_HEIGHT) },
    (CaveArea){ cave_px (hud, CAVE_HUD_MARGIN + 38), cave_px (hud, CAVE_HUD_MARGIN + 7),
                cave_px (hud, BAR_WIDTH), cave_px (hud, 20) });

  if (boss != NULL)
    draw_boss_bar (self, hud, world, boss, boss_bar, boss_top);
  else
    cave_hud_draw_title (self, hud, world);

  draw_counters (self, hud, world, player);
  draw_goal (self, hud, world, player, cave_cell (hud->painter->camera.width - margin, top));
  cave_minimap_fill_in (&self->minimap, world);
  self->minimap_box = draw_minimap (self, hud, world, player, place_minimap (self, hud, player));
  foot = cave_gear_panel_draw (&self->gear[0], hud, world, player, keys);

  /* Above the row in which a message says what they point to. */
  cave_draw_cue_pointers (
    hud, world, self->cues,
    (CaveArea){ 0, top, hud->painter->camera.width, foot - cave_px (hud, ROW) - top },
    self->minimap_box, &self->pointer_clearing);
  return foot;
}

double
cave_hud_largest_pair_unit (const CaveCamera *camera)
{
  return MIN (camera->width / (double) NARROWEST_FOR_PAIR,
              camera->height / (double) SHORTEST_FOR_PAIR);
}

CaveArea
cave_hud_measure_clear (const CaveCamera *camera, double unit)
{
  int top = cave_nearest_pixel (SECOND_ROW * unit);

  return (CaveArea){ 0, top, camera->width,
                     MAX (camera->height - top - cave_nearest_pixel (PAIR_FOOT * unit), 1) };
}

/* The title or a boss takes what the counters and the goal leave. */
static void
draw_shared_row (CaveHud *self, const CaveHudPainter *hud, const CaveWorld *world,
                 const CavePlayer *followed)
{
  const CaveEnemy *boss = cave_world_find_boss (world);
  int margin = cave_px (hud, CAVE_HUD_MARGIN), end = draw_counters (self, hud, world, followed);
  int room = end - draw_goal (self, hud, world, followed, cave_cell (end, margin)) - margin;
  CaveChip title = {
    { "hud", "year" }, self->floor_title, CAVE_COLOUR_CHEESE, .widest = MAX (room, 1)
  };

  if (boss != NULL)
    draw_boss_bar (self, hud, world, boss,
                   (CaveArea){ margin + cave_px (hud, 38), margin + cave_px (hud, 7),
                               CLAMP (room - cave_px (hud, 46), 1, cave_px (hud, BOSS_BAR_WIDTH)),
                               cave_px (hud, 20) },
                   margin);
  else
    {
      self->title_box = cave_hud_locate_chip (hud, title, margin, margin, 0);
      cave_clearing_draw_chip (&self->title_clearing, hud, world, title, cave_cell (margin, margin),
                               0);
    }
}

/* Their gear stands on their health. Returns its box. */
static CaveArea
draw_one_of_pair (CaveHud *self, const CaveHudPainter *hud, const CaveWorld *world,
                  const CavePlayer *player, const CaveKeyNames *keys)
{
  const CaveCamera *camera = &hud->painter->camera;
  CaveGearPanel *gear = &self->gear[player->index];
  int margin = cave_px (hud, CAVE_HUD_MARGIN), height = cave_px (hud, CAVE_CHIP_HEIGHT);
  int width =
    MIN ((camera->width - cave_px (hud, MINIMAP_ROOM)) / 2 - margin, cave_px (hud, WIDEST_PANEL));
  CaveArea box = { player->index == 0 ? margin : camera->width - margin - width,
                   camera->height - margin - height, width, height };

  draw_vitals (self, hud, world, player, box,
               (CaveArea){ box.x + cave_px (hud, BADGE_ROOM + 38), box.y + cave_px (hud, 7),
                           width - cave_px (hud, BADGE_ROOM + VITALS_WIDTH - BAR_WIDTH),
                           cave_px (hud, 20) });
  cave_gear_panel_draw_within (
    gear, hud, world, player, keys,
    (CaveArea){ box.x, 0, width, box.y - cave_px (hud, CAVE_CHIP_GAP - 2) });
  for (int row = 0; row < gear->n_rows; row++)
    box = cave_area_union (box, gear->rows[row]);

  return box;
}

int
cave_hud_draw_pair (CaveHud *self, const CaveHudPainter *hud, const CaveWorld *world,
                    const CavePlayer *followed, const CaveKeyNames *keys)
{
  const CaveCamera *camera = &hud->painter->camera;
  int inset = cave_px (hud, CAVE_HUD_MARGIN) + cave_px (hud, MINIMAP_PADDING), foot;
  CaveArea map;

  draw_shared_row (self, hud, world, followed);
  cave_minimap_fill_in (&self->minimap, world);
  map = cave_minimap_measure (&self->minimap, cave_cell (0, camera->height - inset), hud->unit);
  map.x = (camera->width - map.width) / 2;
  self->minimap_box = draw_minimap (self, hud, world, followed, map);
  foot = self->minimap_box.y;

  CAVE_FOREACH_PLAYER (player, world)
    {
      self->player_boxes[player->index] =
        draw_one_of_pair (self, hud, world, player, &keys[player->index]);
      foot = MIN (foot, self->player_boxes[player->index].y);
    }

  cave_draw_cue_pointers (hud, world, self->cues, cave_hud_measure_clear (camera, hud->unit),
                          self->minimap_box, &self->pointer_clearing);
  return foot;
}
