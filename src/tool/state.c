/* The state of a run, as `simulate` and `replay` print it. */
#include "dungeon/parts/part.h"
#include "run/save.h"
#include "sim/wares.h"
#include "tool/tool.h"

static void
write_position (CaveWriter *writer, CaveVec position)
{
  cave_tool_write_figure (writer, "x", position.x);
  cave_tool_write_figure (writer, "y", position.y);
}

/* A name for each copy. */
static void
write_items (CaveWriter *writer, const CaveBuild *build)
{
  cave_writer_begin_array (writer, "items", CAVE_LAYOUT_LINE);
  for (int i = 0; i < build->items.count; i++)
    for (int copy = 0; copy < build->items.at[i].count; copy++)
      cave_writer_text (writer, NULL, build->items.at[i].name);
  cave_writer_end_array (writer);
}

static void
write_player (CaveWriter *writer, const CaveWorld *world, const CavePlayer *player)
{
  write_position (writer, player->body.position);
  cave_tool_write_figure (writer, "health", player->hero.health);
  cave_tool_write_figure (writer, "max_health", player->hero.max_health);
  cave_tool_write_figure (writer, "damage", cave_player_damage (player));
  cave_tool_write_figure (writer, "speed", cave_player_speed (player));
  cave_tool_write_figure (writer, "cooldown", cave_player_cooldown (player));
  cave_writer_number (writer, "coins", world->purse.coins);
  cave_writer_number (writer, "keys", world->purse.keys);
  cave_writer_number (writer, "kills", player->hero.kills);
  cave_writer_text (writer, "character", player->hero.character);
  cave_writer_text (writer, "weapon", player->hero.weapon);
  cave_writer_number (writer, "weapon_level", player->hero.weapon_level);
  cave_writer_flag (writer, "trap_boots", player->hero.trap_boots);
  cave_writer_text (writer, "spare_weapon", player->hero.spare_weapon);
  write_items (writer, &player->hero.build);
}

static void
write_one_of_players (CaveWriter *writer, const CaveWorld *world, int index)
{
  write_player (writer, world, &world->players.at[index]);
  cave_writer_flag (writer, "down", cave_player_is_down (&world->players.at[index]));
}

static const char *const act_names[] = { "none",       "arriving", "aiming",   "firing",
                                         "winding-up", "rushing",  "stunned",  "locked-on",
                                         "burrowing",  "erupting", "blinking", "striking",
                                         "fizzing",    "posing" };
static const char *const peril_names[] = { "bomb", "keg", "slick" };
G_STATIC_ASSERT (G_N_ELEMENTS (act_names) == CAVE_N_ACTS);
G_STATIC_ASSERT (G_N_ELEMENTS (peril_names) == CAVE_N_PERILS);

static void
write_peril (CaveWriter *writer, const CaveWorld *world, int index)
{
  const CavePeril *peril = &world->perils.at[index];

  cave_writer_text (writer, "type", peril_names[peril->type]);
  write_position (writer, peril->position);
  cave_tool_write_figure (writer, "radius", peril->radius);
}

static void
write_enemy (CaveWriter *writer, const CaveWorld *world, int index)
{
  cave_writer_text (writer, "kind", world->enemies.at[index].kind_name);
  write_position (writer, world->enemies.at[index].position);
  cave_tool_write_figure (writer, "health", world->enemies.at[index].health);
  if (world->enemies.at[index].act != CAVE_ACT_NONE)
    cave_writer_text (writer, "act", act_names[world->enemies.at[index].act]);
}

static void
write_projectile (CaveWriter *writer, const CaveWorld *world, int index)
{
  write_position (writer, cave_world_shot (world, index)->position);
  cave_writer_flag (writer, "hostile", cave_world_shot (world, index)->hostile);
}

static void
write_pickup (CaveWriter *writer, const CaveWorld *world, int index)
{
  cave_writer_text (writer, "item", world->pickups.at[index].item_name);
  write_position (writer, world->pickups.at[index].position);
}

/* One that is covered or gone has neither an item nor a weapon. */
static void
write_ware (CaveWriter *writer, const CaveWorld *world, int index)
{
  const CaveWare *ware = &world->wares.at[index];

  if (ware->item_name != NULL)
    cave_writer_text (writer, "item", ware->item_name);
  if (ware->weapon_name != NULL)
    cave_writer_text (writer, "weapon", ware->weapon_name);
  if (ware->is_bell && cave_ware_is_usable (world, ware))
    cave_writer_number (writer, "reroll_price",
                        cave_offer_reroll_price (world, cave_ware_offer (world, ware)));

  write_position (writer, ware->position);
}

static void
write_list (CaveWriter *writer, const char *key, const CaveWorld *world, int count,
            void (*write) (CaveWriter *writer, const CaveWorld *world, int index))
{
  cave_writer_begin_array (writer, key, CAVE_LAYOUT_BLOCK);
  for (int i = 0; i < count; i++)
    {
      cave_writer_begin_object (writer, NULL, CAVE_LAYOUT_LINE);
      write (writer, world, i);
      cave_writer_end_object (writer);
    }
  cave_writer_end_array (writer);
}

static void
write_doors (CaveWriter *writer, const CaveWorld *world)
{
  cave_writer_begin_array (writer, "doors", CAVE_LAYOUT_BLOCK);

  for (int i = 0; i < world->props.count; i++)
    {
      const CaveProp *door = &world->props.at[i];

      if (!cave_object_is_door (door->object))
        continue;

      cave_writer_begin_object (writer, NULL, CAVE_LAYOUT_LINE);
      write_position (writer, cave_vec (door->object->cell.x, door->object->cell.y));
      cave_writer_flag (writer, "locked", cave_door_is_locked (door));
      cave_writer_end_object (writer);
    }

  cave_writer_end_array (writer);
}

static void
write_signals (CaveWriter *writer, const CaveWorld *world)
{
  cave_writer_begin_object (writer, "signals", CAVE_LAYOUT_BLOCK);

  for (guint i = 0; i < cave_floor_count_parts (world->floor); i++)
    {
      const char *id = cave_part_id (cave_floor_part (world->floor, i));

      if (id != NULL)
        cave_writer_flag (writer, id, cave_world_id_is_on (world, id));
    }

  cave_writer_end_object (writer);
}

GBytes *
cave_tool_format_state (const CaveRun *run)
{
  g_autofree char *hash = g_strdup_printf ("%016" G_GINT64_MODIFIER "x", cave_run_hash (run));
  const CaveWorld *world = run->world;
  CaveWriter writer = cave_writer_new ();

  cave_writer_begin_object (&writer, NULL, CAVE_LAYOUT_BLOCK);
  cave_writer_number (&writer, "tick", run->tick);
  cave_writer_text (&writer, "status", cave_run_statuses[cave_run_status (run)]);
  cave_writer_number (&writer, "floor", run->floor);
  cave_writer_number (&writer, "ripeness", cave_run_ripeness (run));
  cave_writer_text (&writer, "hash", hash);
  cave_writer_begin_object (&writer, "player", CAVE_LAYOUT_LINE);
  write_player (&writer, world, &world->players.at[0]);
  cave_writer_end_object (&writer);
  write_list (&writer, "players", world, world->players.count, write_one_of_players);
  write_list (&writer, "enemies", world, world->enemies.count, write_enemy);
  write_list (&writer, "projectiles", world, cave_world_count_shots (world), write_projectile);
  if (world->perils.count > 0)
    write_list (&writer, "perils", world, world->perils.count, write_peril);
  write_list (&writer, "pickups", world, world->pickups.count, write_pickup);
  write_list (&writer, "wares", world, world->wares.count, write_ware);
  write_doors (&writer, world);
  write_signals (&writer, world);
  cave_writer_end_object (&writer);

  return cave_writer_finish (&writer);
}
