/* A battle room's course: its enemies wait, the doors are barred, wave follows wave, and it is won.
 */

#include "sim/world-private.h"

/* The number, from 1, of the battle room that an object stands in; or 0. */
static int
find_battle (const CaveWorld *world, const CaveObject *object)
{
  int number = cave_world_zone_number_at (world, object->cell);
  const CaveZone *zone = cave_world_zone (world, number);

  if (object->type != CAVE_OBJECT_ENEMY || zone == NULL || zone->room == NULL ||
      zone->room->kind != CAVE_ROOM_BATTLE)
    return 0;

  return number;
}

static CaveEnemy *
add_enemy_for (CaveWorld *world, guint index, int room)
{
  const CaveObject *object = world->floor->objects->pdata[index];
  CaveEnemy *enemy = cave_enemy_add_to_battle (world, object->kind, object->cell, room);

  if (enemy != NULL)
    {
      cave_enemy_make_elite (world, enemy, object->elite);
      enemy->starting = TRUE;
      enemy->loot = object->loot;
      enemy->object =
        object->route != NULL ? (int) index + 1 : cave_world_signal_number (world, index);
    }

  return enemy;
}

static CaveEnemy *
add_placed_enemy (CaveWorld *world, guint index)
{
  return add_enemy_for (world, index, find_battle (world, world->floor->objects->pdata[index]));
}

/* One that waits for power, or in a cracked wall, belongs to no wave. */
static gboolean
comes_by_signal (const CaveWorld *world, guint index)
{
  const CaveCircuitNode *node =
    world->wiring.circuit != NULL ? &world->wiring.circuit->nodes[index] : NULL;

  return node != NULL && (cave_object_is_wired (node->object) || node->hidden_by >= 0);
}

static void
rouse (CaveWorld *world, int room)
{
  CaveZone *zone = cave_world_zone (world, room);

  if (zone == NULL || zone->battle != CAVE_BATTLE_NONE)
    return;

  zone->battle = CAVE_BATTLE_WAITING;
  zone->wave = MAX (zone->wave, 1);
  cave_world_signal (world, (int) world->floor->objects->len + room, FALSE);
}

void
cave_battles_bring_in (CaveWorld *world, guint index, CaveProp *prop)
{
  CaveEnemy *enemy;

  world->enemies_to_come--;
  enemy = add_placed_enemy (world, index);
  if (enemy == NULL)
    return;

  cave_enemy_begin (enemy, CAVE_ACT_ARRIVING, world->catalogue->rules->arrival_time);
  rouse (world, enemy->room);
}

/* It keeps no room locked, and pays nothing. */
void
cave_battles_bring_back (CaveWorld *world, guint index)
{
  CaveEnemy *enemy = add_enemy_for (world, index, 0);

  if (enemy == NULL)
    return;

  cave_enemy_begin (enemy, CAVE_ACT_ARRIVING, world->catalogue->rules->arrival_time);
  enemy->starting = FALSE;
  enemy->summoned = TRUE;
}

void
cave_battles_init (CaveWorld *world)
{
  for (guint i = 0; i < world->floor->objects->len; i++)
    {
      const CaveObject *object = world->floor->objects->pdata[i];
      int room = find_battle (world, object);
      int wave = comes_by_signal (world, i) ? 1 : object->wave;

      if (room > 0)
        world->zones.at[room - 1].last_wave = MAX (world->zones.at[room - 1].last_wave, wave);

      if (object->type != CAVE_OBJECT_ENEMY || !cave_object_works (world, object))
        continue;

      rouse (world, room);
      if (room == 0 || wave == 1)
        add_placed_enemy (world, i);
    }

  cave_battles_restore (world);
}

void
cave_battles_restore (CaveWorld *world)
{
  world->enemies_to_come = 0;

  for (guint i = 0; i < world->floor->objects->len; i++)
    {
      const CaveObject *object = world->floor->objects->pdata[i];
      int room = find_battle (world, object);

      if (object->type == CAVE_OBJECT_ENEMY && !cave_object_works (world, object))
        world->enemies_to_come++;
      else if (!comes_by_signal (world, i))
        world->enemies_to_come +=
          room > 0 && object->wave > MAX (world->zones.at[room - 1].wave, 1);
    }
}

static gboolean
is_in_a_doorway (const CaveWorld *world, const CaveRoom *room, CaveVec position)
{
  CaveArea near = cave_area_grown (cave_cell_area (cave_cell_at (position)), 2);

  CAVE_FOREACH_CELL (cell, near)
    {
      const CaveProp *prop = cave_obstacle_at (world, cell);

      if (prop != NULL && cave_object_is_door (prop->object) && cave_room_has_door (room, cell) &&
          !cave_is_clear_of_door (position, cell))
        return TRUE;
    }

  return FALSE;
}

/* FALSE while they are where the bars would come down. */
static gboolean
bring_partner_in (CaveWorld *world, CavePlayer *player, const CaveZone *zone)
{
  const CavePlayer *partner = cave_player_partner (world, player);
  gboolean is_in_the_way = is_in_a_doorway (world, zone->room, partner->body.position);

  if (!is_in_the_way && cave_world_zone_at (world, cave_cell_at (partner->body.position)) == zone)
    return TRUE;

  return cave_player_bring_partner (world, player) || !is_in_the_way;
}

void
cave_battle_try_to_begin (CaveWorld *world, CavePlayer *player)
{
  CaveZone *zone = cave_world_zone (world, player->zone);

  if (zone->battle != CAVE_BATTLE_WAITING || player->pair.is_summoned ||
      is_in_a_doorway (world, zone->room, player->body.position) ||
      (world->players.count > 1 && !bring_partner_in (world, player, zone)))
    return;

  zone->battle = CAVE_BATTLE_ON;
  cave_doors_follow_battles (world);
  cave_world_emit (world,
                   (CaveEvent){ CAVE_EVENT_BATTLE_BEGAN, player->body.position, .player = player });
}

void
cave_battles_break_off (CaveWorld *world, const CavePlayer *stayer)
{
  for (int i = 0; i < world->zones.count; i++)
    if (world->zones.at[i].battle == CAVE_BATTLE_ON && (stayer == NULL || stayer->zone != i + 1))
      world->zones.at[i].battle = CAVE_BATTLE_WAITING;

  /* One that waited in the middle of an attack would show its warning for as long. */
  for (int i = 0; i < world->enemies.count; i++)
    if (cave_enemy_is_waiting (world, &world->enemies.at[i]))
      {
        cave_enemy_begin (&world->enemies.at[i], CAVE_ACT_NONE, 0);
        world->enemies.at[i].bursts_fired = 0;
      }

  cave_doors_follow_battles (world);
}

static gboolean
has_enemies (const CaveWorld *world, int room)
{
  for (int i = 0; i < world->enemies.count; i++)
    if (world->enemies.at[i].room == room)
      return TRUE;

  return FALSE;
}

/* Tells of a turn in a room's battle, at a player who is fighting it. */
static void
announce (CaveWorld *world, const CaveZone *zone, CaveEvent event)
{
  event.player =
    cave_world_nearest_player (world, cave_cell_centre (cave_cell (zone->area.x, zone->area.y)));

  CAVE_FOREACH_PLAYER (player, world)
    if (cave_player_zone (world, player) == zone && !cave_player_is_down (player))
      event.player = player;

  event.position = event.player->body.position;
  cave_world_emit (world, event);
}

static void
send_next_wave (CaveWorld *world, int room)
{
  int wave = ++world->zones.at[room - 1].wave, before = world->enemies.count;

  for (guint i = 0; i < world->floor->objects->len; i++)
    {
      const CaveObject *object = world->floor->objects->pdata[i];
      CaveEnemy *enemy;

      if (object->wave != wave || find_battle (world, object) != room || comes_by_signal (world, i))
        continue;

      world->enemies_to_come--;
      enemy = add_placed_enemy (world, i);

      if (enemy != NULL)
        cave_enemy_begin (enemy, CAVE_ACT_ARRIVING, world->catalogue->rules->arrival_time);
    }

  if (world->enemies.count > before)
    announce (world, cave_world_zone (world, room),
              (CaveEvent){ CAVE_EVENT_WAVE_BEGAN, .amount = wave });
}

/* Nothing that the fallen fired can still do harm. */
static void
win (CaveWorld *world, CaveZone *zone)
{
  zone->battle = CAVE_BATTLE_NONE;
  cave_world_signal (world, (int) (world->floor->objects->len + (zone - world->zones.at)) + 1,
                     TRUE);
  cave_doors_follow_battles (world);
  announce (world, zone, (CaveEvent){ CAVE_EVENT_ROOM_CLEARED });
  CAVE_FOREACH_PLAYER (player, world)
    {
      cave_player_get_up (world, player);
      cave_player_notify (world, player, CAVE_ON_ROOM_CLEARED, cave_vec (0, 0));
    }

  for (int i = 0; i < world->projectiles.count; i++)
    if (world->projectiles.at[i].shooter != NULL)
      world->projectiles.at[i].life = 0;

  cave_perils_disarm (world, zone->area);
}

/* Nobody has to sweep up, and no coin lies about to be taken for a shot. */
static void
draw_prizes (CaveWorld *world, const CaveZone *zone)
{
  for (int i = 0; i < world->pickups.count; i++)
    {
      CavePickup *pickup = &world->pickups.at[i];
      CaveEffect effect = pickup->item->effect;

      pickup->is_drawn |= (effect == CAVE_EFFECT_COIN || effect == CAVE_EFFECT_WEAPON_LEVEL) &&
                          cave_area_contains (zone->area, cave_cell_at (pickup->position));
    }
}

void
cave_step_battles (CaveWorld *world)
{
  for (int room = 1; room <= (int) world->floor->rooms->len; room++)
    {
      CaveZone *zone = &world->zones.at[room - 1];

      if (zone->battle != CAVE_BATTLE_ON || has_enemies (world, room))
        continue;

      draw_prizes (world, zone);

      if (zone->wave < zone->last_wave)
        send_next_wave (world, room);
      else
        win (world, zone);
    }
}
