#include "builds.h"
#include "dungeon/definitions/titles.h"
#include "generate/generate.h"
#include "render/editor/overview.h"
#include "render/hud/build-words.h"
#include "render/hud/comparison.h"
#include "render/hud/hud.h"
#include "render/hud/messages.h"
#include "render/world/shot-renderer.h"
#include "render/world/world-renderer.h"

#define TILE 32
#define WIDTH (14 * TILE)
#define HEIGHT (7 * TILE)
/* So many pixels must change for a thing to count as seen. */
#define SEEN 40

#define HALL "............|............|............|............|..S....x...E"
#define DUMMY KIT_X ("chaser", ", 'health': 100000, 'speed': 0, 'damage': 0")

typedef struct
{
  guint32 at[WIDTH * HEIGHT];
} Picture;

static const CaveCamera camera = { WIDTH, HEIGHT, TILE };

/* A run, and what is needed to draw it. */
typedef struct
{
  CaveRun *run;
  CavePlayer *player;
  CaveEffects *effects;
  CavePainter *painter;
} Stage;

static void
clear_stage (Stage *self)
{
  cave_painter_free (self->painter);
  cave_effects_free (self->effects);
  cave_run_free (self->run);
}

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (Stage, clear_stage)

/* `items` are names with spaces between. */
static Stage
set_stage (gboolean is_side_on, const char *weapon, const char *items)
{
  g_auto (GStrv) names = g_strsplit (items, " ", -1);
  g_autofree char *list = g_strjoinv ("', '", names);
  g_autofree char *definitions = *items != '\0'
                                   ? g_strdup_printf ("%s, 'start': {'items': ['%s']}", DUMMY, list)
                                   : g_strdup (DUMMY);
  CaveRun *run =
    kit_start_as ((is_side_on ? kit_side_sketch : kit_sketch) (HALL, definitions), "caver", weapon);
  Stage self = { run, builds_player (run), cave_effects_new (), cave_painter_new () };

  kit_wait (run, 10);
  cave_effects_enter (self.effects, run->world);
  return self;
}

static void
play (const Stage *stage, CaveCommand command, int ticks)
{
  const CaveWorld *world = stage->run->world;

  for (int tick = 0; tick < ticks; tick++)
    {
      kit_hold (stage->run, command, 1);
      cave_effects_advance (stage->effects, CAVE_TICK_SECONDS);
      for (int i = 0; i < world->events.count; i++)
        cave_effects_add (stage->effects, &world->events.at[i]);
    }
}

static Picture *
take_picture (const Stage *stage)
{
  cave_draw_world (stage->painter, &camera,
                   &(CaveInterpolatedWorld){ stage->run->world, stage->effects, 1 });
  cairo_surface_flush (stage->painter->picture);
  return g_memdup2 (cairo_image_surface_get_data (stage->painter->picture), sizeof (Picture));
}

/* Light alone does not count. */
static gboolean
differ (guint32 first, guint32 second)
{
  for (int part = 0; part < 3; part++)
    if (fabs (cave_colour_part (first, part) - cave_colour_part (second, part)) > 0.2)
      return TRUE;

  return FALSE;
}

static int
count_changes_in (const Stage *stage, const Picture *before, CaveArea box)
{
  g_autofree Picture *after = take_picture (stage);
  int count = 0;

  CAVE_FOREACH_CELL (at, box)
    count += differ (before->at[at.y * WIDTH + at.x], after->at[at.y * WIDTH + at.x]);

  return count;
}

static int
count_changes (const Stage *stage, const Picture *before)
{
  return count_changes_in (stage, before, (CaveArea){ 0, 0, WIDTH, HEIGHT });
}

static void
remove_shots (CaveWorld *world)
{
  world->trick_shots.count = world->beam_parts.count = world->projectiles.count = 0;
  world->puddles.count = 0;
  world->players.at[0].body.charge = 0;
}

static void
test_every_weapon_is_seen_to_fire_in_both_views (void)
{
  const GPtrArray *weapons = cave_catalogue_built_in ()->weapons;

  for (guint i = 0; i < 2 * weapons->len; i++)
    {
      g_auto (Stage) stage = set_stage (i % 2 == 1, cave_map_key (weapons->pdata[i / 2]), "");
      g_autofree Picture *firing = NULL;

      play (&stage, kit_fire (1, 0), 7);
      firing = take_picture (&stage);
      remove_shots (stage.run->world);
      g_test_message ("%s", stage.player->weapon->name);
      g_assert_cmpint (count_changes (&stage, firing), >, SEEN);
    }
}

static void
test_a_lob_has_a_shadow (void)
{
  g_auto (Stage) stage = set_stage (FALSE, "mortar", "");
  const CaveTrickShot *lob = stage.run->world->trick_shots.at;
  g_autofree Picture *flying = NULL, *gone = NULL;
  CaveCell under;

  stage.painter->comfort.fewer_flashes = TRUE;
  play (&stage, kit_fire (1, 0), 10);
  g_assert_cmpfloat (lob->height, >, 0.6);
  under = cave_cell_at (cave_camera_to_pixel (&camera, cave_below (lob->body.position, 0.15)));
  flying = take_picture (&stage);
  remove_shots (stage.run->world);
  gone = take_picture (&stage);
  g_assert_cmpfloat (cave_colour_part (flying->at[under.y * WIDTH + under.x], 0), <,
                     0.9 * cave_colour_part (gone->at[under.y * WIDTH + under.x], 0));
}

static void
test_each_effect_changes_the_picture (void)
{
  static const char *const items[] = {
    "cocktail-stick", "halloumi",   "mimolette", "feta",      "emmental",  "string-cheese",
    "pepper-jack",    "cellar-ice", "quark",     "croissant", "camembert", "giant-gouda",
    "dormouse",       "green-moon", "goat",      "magpie"
  };

  for (guint i = 0; i < 2 * G_N_ELEMENTS (items); i++)
    {
      g_auto (Stage) plain = set_stage (i % 2 == 1, "launcher", "");
      g_auto (Stage) stage = set_stage (i % 2 == 1, "launcher", items[i / 2]);
      int changes = 0;

      for (int step = 0; step < 12 && changes <= SEEN; step++)
        {
          g_autofree Picture *without = NULL;

          /* After one shot that hits, the rest miss. */
          play (&plain, step == 0 ? kit_fire (1, 0) : kit_fire (-1, -1), 5);
          play (&stage, step == 0 ? kit_fire (1, 0) : kit_fire (-1, -1), 5);
          without = take_picture (&plain);
          changes = count_changes (&stage, without);
        }

      g_test_message ("%s", items[i / 2]);
      g_assert_cmpint (changes, >, SEEN);
    }
}

static void
test_what_happens_in_an_instant_is_seen_and_then_goes (void)
{
  static const CaveEventType types[] = { CAVE_EVENT_EXPLODED,       CAVE_EVENT_CHAINED,
                                         CAVE_EVENT_SHOT_REFLECTED, CAVE_EVENT_SHIELD_HIT,
                                         CAVE_EVENT_ABILITY_USED,   CAVE_EVENT_ABILITY_READY,
                                         CAVE_EVENT_ENEMY_CHILLED,  CAVE_EVENT_ENEMY_IGNITED,
                                         CAVE_EVENT_COMBO };
  g_auto (Stage) stage = set_stage (FALSE, "launcher", "");
  g_autofree Picture *calm = take_picture (&stage);

  for (guint i = 0; i < G_N_ELEMENTS (types); i++)
    {
      cave_effects_add (stage.effects, &(CaveEvent){ types[i],
                                                     { 6, 3 },
                                                     { 2, 0 },
                                                     1.5,
                                                     .item = stage.player->ability,
                                                     .player = stage.player });
      cave_effects_advance (stage.effects, 0.05);
      g_test_message ("%u", i);
      g_assert_cmpint (count_changes (&stage, calm), >, SEEN);

      for (int step = 0; step < 40; step++)
        cave_effects_advance (stage.effects, 0.05);
      g_assert_cmpint (count_changes (&stage, calm), ==, 0);
    }
}

static void
test_what_lasts_is_seen_while_it_does (void)
{
  for (int is_side_on = FALSE; is_side_on <= TRUE; is_side_on++)
    {
      g_auto (Stage) stage = set_stage (is_side_on, "launcher", "");
      g_autofree Picture *calm = take_picture (&stage);
      CaveWorld *world = stage.run->world;
      CaveBuild *build = &stage.player->hero.build;
      int *const switches[] = { &build->shield, &build->reflect_left,
                                &build->gear[CAVE_GEAR_ABILITY].boost_left,
                                &world->enemies.at[0].ailments.burn_left,
                                &world->enemies.at[0].ailments.chill_left };

      world->may_have_ailments = TRUE;
      build->reflect_radius = 2;
      for (guint i = 0; i < G_N_ELEMENTS (switches); i++)
        {
          *switches[i] = cave_time (1);
          g_assert_cmpint (count_changes (&stage, calm), >, SEEN);
          *switches[i] = 0;
        }

      world->puddles.at[world->puddles.count++] =
        (CavePuddle){ { 6, 6 }, 1, .left = cave_time (1), .age = 20 };
      g_assert_cmpint (count_changes (&stage, calm), >, SEEN);
    }
}

static void
test_with_fewer_flashes_a_blast_is_dimmer (void)
{
  double brightness[2];

  for (int is_calm = FALSE; is_calm <= TRUE; is_calm++)
    {
      g_auto (Stage) stage = set_stage (FALSE, "launcher", "");
      g_autofree Picture *picture = NULL;

      stage.painter->comfort.fewer_flashes = is_calm;
      cave_effects_add (stage.effects, &(CaveEvent){ CAVE_EVENT_EXPLODED, { 6, 3 }, .amount = 2 });
      picture = take_picture (&stage);
      brightness[is_calm] = cave_colour_part (picture->at[(3 * TILE - 20) * WIDTH + 6 * TILE], 1);
    }

  g_assert_cmpfloat (brightness[TRUE], <, 0.8 * brightness[FALSE]);
}

static CaveArea
box_round (CaveVec point, int half)
{
  return cave_area_grown (cave_cell_area (cave_cell_at (cave_camera_to_pixel (&camera, point))),
                          half);
}

/* Heaps all that a player can make on one place. */
static void
bury (const Stage *stage, CaveVec place)
{
  CaveWorld *world = stage->run->world;

  for (int i = 0; i < 100; i++)
    world->trick_shots.at[world->trick_shots.count++] =
      (CaveTrickShot){ { place, place, cave_vec_turn (cave_vec (9, 0), 37 * i), .radius = 0.5 },
                       .effects = { .burn = 1, .explode = 1 },
                       .way = i % 2 == 0 ? CAVE_FIRES_SHOTS : CAVE_FIRES_LOB,
                       .height = i % 2 * 0.1 };

  world->beam_parts.at[world->beam_parts.count++] = (CaveBeamPart){ { 1, 1 }, place, 0.3 };
  world->puddles.at[world->puddles.count++] =
    (CavePuddle){ place, 2, .left = cave_time (9), .age = 9 };
  cave_effects_add (stage->effects, &(CaveEvent){ CAVE_EVENT_EXPLODED, place, .amount = 2 });
  cave_effects_add (stage->effects, &(CaveEvent){ CAVE_EVENT_CHAINED, place, { 2, 0 } });
}

static void
test_nothing_of_a_build_hides_a_hostile_shot_or_the_player (void)
{
  for (int is_side_on = FALSE; is_side_on <= TRUE; is_side_on++)
    {
      g_auto (Stage) stage = set_stage (is_side_on, "launcher", "feta");
      CaveWorld *world = stage.run->world;
      CaveVec shot = { 6, 3 }, player = stage.player->body.position;
      g_autofree Picture *clear = NULL;

      world->projectiles.at[world->projectiles.count++] =
        (CaveProjectile){ shot, shot, { 1, 0 }, .radius = 0.25, .look = CAVE_SHOT_FIREBALL, TRUE };
      clear = take_picture (&stage);
      bury (&stage, shot);
      bury (&stage, player);

      g_assert_cmpint (count_changes_in (&stage, clear, box_round (shot, TILE)), >, 1000);
      g_assert_cmpint (count_changes_in (&stage, clear, box_round (shot, 3)), ==, 0);
      g_assert_cmpint (count_changes_in (&stage, clear, box_round (cave_below (player, -0.1), 4)),
                       ==, 0);
    }
}

static void
test_shots_fade_only_when_they_are_many (void)
{
  g_auto (Stage) stage = set_stage (FALSE, "grater", "feta");
  CaveInterpolatedWorld now = { stage.run->world, stage.effects, 1 };

  play (&stage, kit_fire (1, 0), 3);
  g_assert_cmpfloat (cave_measure_clutter (&now, &camera), ==, 0);
  bury (&stage, cave_vec (6, 3));
  g_assert_cmpfloat (cave_measure_clutter (&now, &camera), ==, 1);
}

static void
test_fifty_items_keep_to_the_foot_of_a_small_window_and_give_way_to_a_threat (void)
{
  g_auto (Stage) stage = set_stage (FALSE, "launcher", "feta");
  g_autoptr (CaveSprites) icons = cave_sprites_new ();
  CaveWorld *world = stage.run->world;
  CaveCamera small = { 800, 553, TILE };
  CaveHudPainter hud = { stage.painter, icons, cave_hud_unit (&small, 1, 1) };
  CaveGearPanel panel = { 0 };
  CaveKeyNames keys = { 0 };

  for (int i = 1; i < 50; i++)
    {
      stage.player->hero.build.items.at[stage.player->hero.build.items.count++].count = 2;
      stage.player->holdings.items[i] = stage.player->holdings.items[0];
    }

  cave_painter_begin (stage.painter, &small, world->floor, cave_catalogue_of_rules (), 0);
  cave_sprites_set_tile (icons, cave_px (&hud, CAVE_ICON_SIDE));
  g_assert_cmpint (cave_gear_panel_draw (&panel, &hud, world, stage.player, &keys), >, 553 - 95);

  for (int is_threatened = FALSE; is_threatened <= TRUE; is_threatened++)
    {
      world->projectiles.at[0] =
        (CaveProjectile){ cave_camera_to_floor (&small, cave_vec (200, 490)), .hostile = TRUE };
      world->projectiles.count = is_threatened;
      stage.painter->time += 0.2;
      cave_gear_panel_draw (&panel, &hud, world, stage.player, &keys);
      g_assert_cmpfloat (panel.clearing.clearness, ==, is_threatened);
    }
}

static void
test_goods_are_compared_with_what_the_player_has (void)
{
  g_autoptr (CaveRun) run =
    builds_start (kit_sketch ("S.E", "'items': {'old': {'changes': [{'stat': 'pierce', 'add': 1}]},"
                                     "'it': {'changes': [{'stat': 'damage', 'times': 2},"
                                     "                   {'stat': 'cooldown', 'add': 0.2}],"
                                     "       'combos': [{'with': ['old'], 'title': 'Pair'},"
                                     "                  {'with': ['wheel'], 'title': 'Other'}]}}"),
                  "old");
  CaveGoods it = { cave_map_find (run->catalogue->items, g_intern_string ("it")) };
  CaveGoods wheel = { NULL, cave_map_find (run->catalogue->weapons, g_intern_string ("wheel")) };
  g_auto (CaveComparison) table = cave_compare_goods (run->world, builds_player (run), it);
  g_autoptr (GArray) again = NULL, armed = NULL;

  g_assert_cmpint (table.count, ==, 3);
  g_assert_cmpstr (table.rows[0].title, ==, "Damage");
  g_assert_cmpstr (table.rows[0].change, ==, "▲ 25 → 50");
  g_assert_cmpstr (table.rows[1].change, ==, "▼ 0.3\u00a0s → 0.5\u00a0s");
  g_assert_cmpstr (table.rows[2].title, ==, "Combo: Pair");

  builds_give (run, 0, "it");
  again = cave_list_new_combos (builds_player (run), it);
  armed = cave_list_new_combos (builds_player (run), wheel);
  g_assert_cmpuint (again->len, ==, 0);
  g_assert_cmpuint (armed->len, ==, 1);
}

static void
test_an_item_is_named_with_its_line_and_a_combo_by_its_title (void)
{
  const CaveItem *item =
    cave_map_find (cave_catalogue_built_in ()->items, g_intern_string ("emmental"));
  g_autofree char *line = g_strconcat ("Emmental: ", cave_definition_description (item), NULL);
  CaveMessages messages = { 0 };

  cave_messages_tell (&messages, &(CaveEvent){ CAVE_EVENT_PICKUP_TAKEN, .item = item });
  for (int i = 0; i < 2; i++)
    cave_messages_tell (&messages,
                        &(CaveEvent){ CAVE_EVENT_COMBO, .combo = item->combos->pdata[i] });

  g_assert_cmpint (messages.count, ==, 2);
  g_assert_cmpstr (messages.lines[0].text, ==, "Combo: Cluster Crumble · Guided Maggots");
  g_assert_cmpstr (messages.lines[1].text, ==, line);
  cave_messages_clear (&messages);
}

static void
test_pictures_of_a_floor_have_the_dungeons_own_character_and_colours (void)
{
  g_autoptr (CaveDungeon) dungeon =
    kit_sketch ("S....o....E", "'characters': {'caver': {'based_on': 'wader'}},"
                               "'items': {'coin': {'based_on': 'key', 'colour': '#123456'}}");
  g_autoptr (CaveDungeon) painted = cave_generate_dungeon (dungeon, 1, 0, NULL);
  g_autoptr (CaveCatalogue) catalogue = cave_catalogue_new (painted);
  cairo_surface_t *map =
    cave_draw_overview (cave_dungeon_floor (painted, 1), catalogue, 130, 30, NULL);

  cairo_surface_flush (map);
  g_assert_cmphex (cave_image_of (map).pixels[15 * 130 + 65] & 0xffffff, ==, 0x123456);
  g_assert_cmpstr (catalogue->default_character->look, ==, "wader");
  cairo_surface_destroy (map);
}

static void
test_a_map_has_the_colours_of_the_floors_own_theme (void)
{
  g_autoptr (CaveDungeon) dungeon =
    kit_sketch ("S.........E", "'themes': {'swamp': {'ground': '#20c020'}}");
  g_autoptr (CaveCatalogue) catalogue = cave_catalogue_new (dungeon);
  CaveFloor *floor = cave_dungeon_floor (dungeon, 1);
  cairo_surface_t *map;
  guint32 ground;

  floor->own_theme = g_intern_string ("swamp");
  map = cave_draw_overview (floor, catalogue, 130, 30, NULL);
  cairo_surface_flush (map);
  ground = cave_image_of (map).pixels[15 * 130 + 65];
  g_assert_cmpuint (ground >> 8 & 0xff, >, (ground >> 16 & 0xff) + 0x20);
  cairo_surface_destroy (map);
}

int
main (int argc, char **argv)
{
  kit_init (&argc, &argv);
  KIT_ADD (test_a_map_has_the_colours_of_the_floors_own_theme);
  KIT_ADD (test_every_weapon_is_seen_to_fire_in_both_views);
  KIT_ADD (test_a_lob_has_a_shadow);
  KIT_ADD (test_each_effect_changes_the_picture);
  KIT_ADD (test_what_happens_in_an_instant_is_seen_and_then_goes);
  KIT_ADD (test_what_lasts_is_seen_while_it_does);
  KIT_ADD (test_with_fewer_flashes_a_blast_is_dimmer);
  KIT_ADD (test_nothing_of_a_build_hides_a_hostile_shot_or_the_player);
  KIT_ADD (test_shots_fade_only_when_they_are_many);
  KIT_ADD (test_fifty_items_keep_to_the_foot_of_a_small_window_and_give_way_to_a_threat);
  KIT_ADD (test_goods_are_compared_with_what_the_player_has);
  KIT_ADD (test_an_item_is_named_with_its_line_and_a_combo_by_its_title);
  KIT_ADD (test_pictures_of_a_floor_have_the_dungeons_own_character_and_colours);
  return g_test_run ();
}
