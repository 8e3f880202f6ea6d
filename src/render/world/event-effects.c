/* Which particles, marks, flares and shake each of a world's events gives. */

#include "render/art/palette.h"
#include "render/painter/badge.h"
#include "render/painter/strokes.h"
#include "render/world/effects-private.h"

#define HARD_LANDING 9 /* Tiles a second. */
/* Among more particles than this, a player's shots and hits make none. */
#define CROWD 120
/* Of an area that changes, so many tiles at most give off dust. */
#define MOST_DUSTY_TILES 24
/* A weapon that takes this many seconds between shots kicks the camera. */
#define HEAVY_WEAPON 0.5

static const CaveBurst crumbs = { "crumb", TRUE, 4.5, 0.8, 2 };
static const CaveBurst fur = { "fur", TRUE, 3.5, 0.9, 0 };
static const CaveBurst tufts = { "fur", TRUE, 3.5, 0.9, 0, .stays = TRUE };
static const CaveBurst chips = { "chip", TRUE, 4.5, 0.9, 4, .stays = TRUE };
static const CaveBurst embers = { "ember", FALSE, 3, 0.35, 4 };
static const CaveBurst puffs = { "puff", FALSE, 1.6, 0.42, 0 };
static const CaveBurst dust = { "puff", FALSE, 1.8, 0.32, -5 };
static const CaveBurst sparks = { "spark", FALSE, 3.5, 0.5, 0 };
static const CaveBurst flakes = { "flake", FALSE, 2.5, 0.5, 0 };
static const CaveBurst glints = { "glint", FALSE, 3, 0.5, 0 };
static const CaveBurst chunks = { "crumb", TRUE, 15, 1.7, 16 };
static const CaveBurst rubble = { "rubble", TRUE, 4, 0.9, 6, .stays = TRUE };

static void
burst (CaveEffects *self, const CaveBurst *kind, int count, CaveVec position, CaveVec drift)
{
  cave_particles_add (&self->particles, &self->random, kind, count, position, drift);
}

/* For what a build can do hundreds of times a second. */
static void
sprinkle (CaveEffects *self, const CaveBurst *kind, int count, CaveVec position, CaveVec drift)
{
  if (self->particles.count < CROWD)
    burst (self, kind, count, position, drift);
}

static void
add_number (CaveEffects *self, const CaveEvent *event, const char *sign, CaveColour colour)
{
  cave_hit_marks_add_number (&self->marks, &self->random, event, sign, colour);
}

static void
shake (CaveEffects *self, double strength, double duration)
{
  if (self->shake_left > 0 &&
      strength < self->shake_strength * self->shake_left / self->shake_duration)
    return;

  self->shake_strength = strength;
  self->shake_duration = self->shake_left = duration;
}

/* From the side there is no ground to see. */
static void
stain (CaveEffects *self, const char *name, CaveVec position, double scale)
{
  CaveSprite sprite = { "particles", name, cave_random_below (&self->random, CAVE_FRAMES_IN_ROW) };

  if (!cave_floor_is_side_on (self->physics.floor))
    cave_debris_add (&self->debris, self->physics.floor,
                     (CavePiece){ cave_sprite_scaled (sprite, MIN (scale, 2)), position });
}

static void
land (CaveEffects *self, const CavePlayer *player, CaveVec feet)
{
  self->since_landing[player->index] = 0;
  burst (self, &dust, 2, feet, cave_vec (-1.2, -0.2));
  burst (self, &dust, 2, feet, cave_vec (1.2, -0.2));
}

static void
add_wave (CaveEffects *self, CaveVec centre, double radius, CaveColour colour)
{
  cave_flares_add (&self->flares, (CaveFlare){ CAVE_FLARE_WAVE, centre, radius, colour });
}

static gboolean
is_shared (const CaveEffects *self)
{
  return self->world != NULL && self->world->players.count > 1;
}

/* While the partner stands, it is only a setback. */
static void
add_fall (CaveEffects *self, const CaveEvent *event)
{
  gboolean is_last = !is_shared (self) || !cave_world_is_anyone_up (self->world);

  burst (self, &crumbs, is_last ? 24 : 8, event->position, cave_vec (0, 0));
  shake (self, is_last ? 0.35 : 0.12, is_last ? 0.6 : 0.25);
  if (!is_last)
    add_wave (self, event->position, 3, cave_player_colour (event->player->index));
}

static void
add_emblem (CaveEffects *self, const CaveEvent *event)
{
  if (event->item != NULL)
    cave_flares_add (&self->flares,
                     (CaveFlare){ CAVE_FLARE_EMBLEM, event->player->body.position,
                                  .look = event->item->look, .skin = event->item->skin });
}

static void
add_blast (CaveEffects *self, CaveVec centre, double radius)
{
  if (!cave_flares_add (&self->flares,
                        (CaveFlare){ CAVE_FLARE_BLAST, centre, radius, CAVE_COLOUR_CREAM }))
    return;

  sprinkle (self, &crumbs, 4, centre, cave_vec (0, 0));
  if (self->flares.count <= 2)
    stain (self, "scorch", centre, 0.7 * radius);

  /* A barrage would never let the picture rest. */
  if (radius >= 2 && self->flares.count <= 2)
    shake (self, 0.07, 0.2);
}

/* An action that makes a shot, a blast, a puddle or a pickup is seen by that. */
static void
show_action (CaveEffects *self, const CaveEvent *event)
{
  CaveEvent on_player = { .position = event->player->body.position,
                          .amount = fabs (event->amount) };
  CaveOccasion on = event->trigger->on;

  switch (event->trigger->action)
    {
    case CAVE_DO_HEAL:
      if (event->amount >= 0.5)
        add_number (self, &on_player, "+", CAVE_COLOUR_SAFE);
      break;
    case CAVE_DO_COINS:
      if (on != CAVE_ON_SHOT)
        add_number (self, &on_player, event->amount > 0 ? "+" : "−", CAVE_COLOUR_CHEESE);
      break;
    case CAVE_DO_BURN:
      add_wave (self, event->position, event->amount, CAVE_COLOUR_TOAST);
      break;
    case CAVE_DO_CHILL:
      add_wave (self, event->position, event->amount, CAVE_COLOUR_FROST);
      break;
    case CAVE_DO_STRIKE:
    case CAVE_DO_STUN:
    case CAVE_DO_PUSH:
    case CAVE_DO_CLEAR_SHOTS:
      add_wave (self, event->position, event->amount, CAVE_COLOUR_PAPER);
      break;
    case CAVE_DO_SHIELD:
    case CAVE_DO_BOOST:
    case CAVE_DO_RECHARGE:
      add_wave (self, on_player.position, 1, CAVE_COLOUR_CREAM);
      break;
    case CAVE_DO_GROW:
      sprinkle (self, &sparks, 1, on_player.position, cave_vec (0, -1));
      break;
    default:
      break;
    }

  /* What happens seldom says which item did it. */
  if (on == CAVE_ON_HURT || on == CAVE_ON_LOW_HEALTH || on == CAVE_ON_ROOM_CLEARED ||
      on == CAVE_ON_NEW_FLOOR)
    add_emblem (self, event);
}

static void
add_of_build (CaveEffects *self, const CaveEvent *event)
{
  CaveVec place = event->position, still = { 0, 0 };

  switch (event->type)
    {
    case CAVE_EVENT_EXPLODED:
      add_blast (self, place, event->amount);
      break;
    case CAVE_EVENT_CHAINED:
      cave_flares_add (&self->flares, (CaveFlare){ CAVE_FLARE_BOLT, place, 0, CAVE_COLOUR_CHEESE,
                                                   event->direction });
      break;
    case CAVE_EVENT_SHOT_SPLIT:
    case CAVE_EVENT_PUDDLE_MADE:
      sprinkle (self, &crumbs, 2, place, still);
      break;
    case CAVE_EVENT_SHOT_BOUNCED:
    case CAVE_EVENT_SHOT_TURNED:
    case CAVE_EVENT_MINE_ARMED:
      sprinkle (self, &sparks, 1, place, still);
      break;
    case CAVE_EVENT_SHOT_REFLECTED:
      add_wave (self, place, 0.5, CAVE_COLOUR_PAPER);
      sprinkle (self, &sparks, 2, place, event->direction);
      break;
    case CAVE_EVENT_ENEMY_IGNITED:
    case CAVE_EVENT_ENEMY_DAZED:
      sprinkle (self, &sparks, 3, place, cave_vec (0, -0.6));
      break;
    case CAVE_EVENT_ENEMY_CHILLED:
      sprinkle (self, &flakes, 4, place, still);
      break;
    case CAVE_EVENT_ENEMY_SCALDED:
      if (event->amount >= 0.5)
        add_number (self, event, "", CAVE_COLOUR_PAPER);
      break;
    case CAVE_EVENT_TRIGGERED:
      show_action (self, event);
      break;
    case CAVE_EVENT_SHIELD_HIT:
      add_wave (self, place, 1.4, CAVE_COLOUR_PAPER);
      burst (self, &flakes, 10, place, still);
      shake (self, 0.06, 0.2);
      break;
    case CAVE_EVENT_ABILITY_USED:
      add_wave (self, place, 1.2, CAVE_COLOUR_CHEESE);
      burst (self, &sparks, 8, place, still);
      break;
    case CAVE_EVENT_ABILITY_READY:
      add_emblem (self, event);
      break;
    case CAVE_EVENT_COMBO:
      add_wave (self, place, 3, CAVE_COLOUR_CHEESE);
      burst (self, &sparks, 24, place, still);
      break;
    default:
      break;
    }
}

static void
strew (CaveEffects *self, const CaveBurst *kind, int count, const CaveObject *object)
{
  CaveArea area = cave_floor_area_of (self->physics.floor, object);
  int tiles = cave_area_is_empty (area) ? 0 : area.width * area.height;
  int dusty = MIN (tiles, MOST_DUSTY_TILES);

  for (int i = 0; i < dusty; i++)
    {
      int index = i * tiles / dusty;
      CaveCell cell = { area.x + index % area.width, area.y + index / area.width };

      sprinkle (self, kind, count, cave_cell_centre (cell), cave_vec (0, 0));
    }
}

static void
add_hostile_blast (CaveEffects *self, const CaveEvent *event, const CaveBurst *debris)
{
  add_wave (self, event->position, event->amount, CAVE_COLOUR_THREAT);
  burst (self, debris, 10, event->position, cave_vec (0, 0));
  burst (self, &puffs, 5, event->position, cave_vec (0, 0));
  shake (self, 0.05 * event->amount, 0.25);
}

static void
add_of_goals (CaveEffects *self, const CaveEvent *event)
{
  CaveVec place = event->position, still = { 0, 0 };

  switch (event->type)
    {
    case CAVE_EVENT_GUARDED:
      sprinkle (self, &chips, 1, place, event->direction);
      sprinkle (self, &sparks, 2, place, event->direction);
      break;
    case CAVE_EVENT_GUARD_BROKEN:
      burst (self, &chips, 10, place, event->direction);
      break;
    case CAVE_EVENT_BURROWED:
    case CAVE_EVENT_RUMBLED:
      burst (self, &rubble, 5, place, still);
      burst (self, &dust, 5, place, still);
      break;
    case CAVE_EVENT_BLINKED:
      burst (self, &puffs, 6, cave_vec_add (place, event->direction), still);
      burst (self, &embers, 8, place, still);
      break;
    case CAVE_EVENT_FUSE_LIT:
      burst (self, &embers, 6, place, cave_vec (0, -1));
      break;
    case CAVE_EVENT_ERUPTED:
      add_hostile_blast (self, event, &rubble);
      break;
    case CAVE_EVENT_ENEMY_STRUCK:
      add_hostile_blast (self, event, &embers);
      break;
    case CAVE_EVENT_BOMB_BURST:
      cave_flares_add (&self->flares, (CaveFlare){ CAVE_FLARE_FIREBALL, place, event->amount,
                                                   CAVE_COLOUR_THREAT });
      add_hostile_blast (self, event, &embers);
      stain (self, "scorch", place, 0.7 * event->amount);
      break;
    default:
      add_of_build (self, event);
      break;
    }
}

static void
add_of_pair (CaveEffects *self, const CaveEvent *event)
{
  CaveVec place = event->position, still = { 0, 0 };

  switch (event->type)
    {
    case CAVE_EVENT_PLAYER_JOINED:
    case CAVE_EVENT_PLAYER_GOT_UP:
      add_wave (self, place, 2, cave_player_colour (event->player->index));
      burst (self, &sparks, 16, place, still);
      break;
    case CAVE_EVENT_PLAYER_LEFT:
      add_wave (self, place, 1.2, cave_player_colour (1));
      burst (self, &puffs, 10, place, still);
      break;
    case CAVE_EVENT_PLAYER_FLOATED:
      burst (self, &puffs, 5, cave_vec_add (place, event->direction), still);
      break;
    default:
      add_of_goals (self, event);
      break;
    }
}

static void
add_of_wiring (CaveEffects *self, const CaveEvent *event)
{
  CaveVec place = event->position, still = { 0, 0 };

  switch (event->type)
    {
    case CAVE_EVENT_SWITCHED:
      if (event->amount > 0)
        sprinkle (self, &glints, 4, place, still);
      break;
    case CAVE_EVENT_POWERED:
      if (cave_object_is (event->object, CAVE_TRAIT_RETILES))
        strew (self, &dust, 2, event->object);
      else if (!cave_object_is (event->object, CAVE_TRAIT_SWITCHED | CAVE_TRAIT_BODY))
        sprinkle (self, &puffs, 6, place, still);
      break;
    case CAVE_EVENT_TELEPORTED:
      burst (self, &glints, 8, cave_vec_add (place, event->direction), still);
      burst (self, &glints, 14, place, still);
      add_wave (self, place, 1.6, CAVE_COLOUR_POWER);
      break;
    case CAVE_EVENT_SECRET_FOUND:
      burst (self, &sparks, 12, place, still);
      strew (self, &rubble, 4, event->object);
      strew (self, &puffs, 2, event->object);
      shake (self, 0.12, 0.35);
      break;
    default:
      add_of_pair (self, event);
      break;
    }
}

void
cave_effects_add (CaveEffects *self, const CaveEvent *event)
{
  CaveVec place = event->position, still = { 0, 0 };

  switch (event->type)
    {
    case CAVE_EVENT_SHOT:
      /* One player's weapon must not throw the other's aim. */
      if (event->weapon != NULL && event->weapon->cooldown >= HEAVY_WEAPON && !is_shared (self))
        self->kick = cave_vec_scale (event->direction, CAVE_KICK);
      break;
    case CAVE_EVENT_SHOT_ENDED:
      if (event->harm != NULL || self->particles.count < CROWD)
        burst (self, event->harm != NULL ? &embers : &crumbs, event->amount < 20 ? 2 : 6, place,
               cave_vec_scale (event->direction, -0.6));
      break;
    case CAVE_EVENT_DASHED:
      burst (self, &puffs, 4, place, cave_vec_scale (event->direction, -1));
      break;
    case CAVE_EVENT_ENEMY_APPEARED:
      burst (self, &puffs, 10, place, still);
      break;
    case CAVE_EVENT_ENEMY_HURT:
      sprinkle (self, &fur, event->amount < 20 ? 1 : 2, place, event->direction);
      add_number (self, event, "", CAVE_COLOUR_PAPER);
      break;
    case CAVE_EVENT_ENEMY_DIED:
      burst (self, &fur, 4, place, still);
      burst (self, &tufts, 3, place, still);
      stain (self, "stain", cave_below (place, 0.15), 4 * event->kind->radius);
      burst (self, &puffs, 4, place, still);
      if (cave_enemy_kind_is_boss (event->kind) && cave_boss_deaths_add (&self->boss_deaths, event))
        {
          burst (self, &sparks, 30, place, still);
          shake (self, 0.3, 0.6);
        }
      else
        cave_hit_marks_add_corpse (&self->marks, event, 0);
      break;
    case CAVE_EVENT_ELITE_BLOCKED:
      burst (self, event->amount > 0 ? &sparks : &chips, event->amount > 0 ? 2 : 10, place,
             event->direction);
      break;
    case CAVE_EVENT_ELITE_ACTED:
      burst (self, event->elite == CAVE_ELITE_MENDING ? &sparks : &puffs, 5, place, still);
      break;
    case CAVE_EVENT_ENEMY_STUNNED:
      burst (self, &chips, 6, cave_vec_add (place, cave_vec_scale (event->direction, 0.4)),
             cave_vec_scale (event->direction, -0.7));
      shake (self, 0.2 * event->kind->radius, 0.25);
      break;
    case CAVE_EVENT_PHASE_BEGAN:
      burst (self, &embers, 40, place, still);
      add_wave (self, place, 7 * event->kind->radius, CAVE_COLOUR_HARM);
      shake (self, 0.25, 0.6);
      break;
    case CAVE_EVENT_BATTLE_BEGAN:
      shake (self, 0.08, 0.25);
      break;
    case CAVE_EVENT_COVER_HIT:
      burst (self, &chips, 1, place, still);
      break;
    case CAVE_EVENT_COVER_BROKE:
      burst (self, &chips, 12, place, still);
      burst (self, &puffs, 5, place, still);
      break;
    case CAVE_EVENT_CHEST_OPENED:
      burst (self, &sparks, 18, place, still);

      if (event->amount > 0)
        add_number (self, event, "+", CAVE_COLOUR_CHEESE);
      break;
    case CAVE_EVENT_DOOR_UNLOCKED:
    case CAVE_EVENT_WEAPON_TAKEN:
      burst (self, &sparks, 8, place, still);
      break;
    case CAVE_EVENT_PLAYER_HURT:
      add_number (self, event, "−", CAVE_COLOUR_HARM);
      shake (self, event->kind != NULL && !is_shared (self) ? 0.16 : 0.05, 0.25);
      break;
    case CAVE_EVENT_PLAYER_DIED:
      add_fall (self, event);
      break;
    case CAVE_EVENT_PICKUP_APPEARED:
      burst (self, &sparks, 4, place, still);
      break;
    case CAVE_EVENT_PICKUP_TAKEN:
      burst (self, &sparks, event->item->effect == CAVE_EFFECT_COIN ? 3 : 12, place, still);
      if (event->item->effect == CAVE_EFFECT_HEAL && event->amount > 0)
        add_number (self, event, "+", cave_item_colour (event->item));
      break;
    case CAVE_EVENT_JUMPED:
      burst (self, &dust, 4, cave_below (place, 0.35), cave_vec_scale (event->direction, -0.5));
      break;
    case CAVE_EVENT_LANDED:
      if (event->amount > HARD_LANDING)
        land (self, event->player, cave_below (place, 0.35));
      break;
    case CAVE_EVENT_SPRUNG:
      burst (self, &dust, 6, cave_below (place, 0.3), cave_vec (0, -1.2));
      break;
    case CAVE_EVENT_REFILLED:
      add_wave (self, place, 1, CAVE_COLOUR_SAFE);
      burst (self, &sparks, 8, place, still);
      break;
    case CAVE_EVENT_CRUMBLED:
      CAVE_FOREACH_CELL (cell, cave_object_area (event->object))
        sprinkle (self, &dust, 3, cave_cell_centre (cell), cave_vec (0, 0.6));
      break;
    case CAVE_EVENT_CHECKPOINT_REACHED:
    case CAVE_EVENT_PLAYER_REVIVED:
      burst (self, &sparks, 16, place, still);
      break;
    default:
      add_of_wiring (self, event);
      break;
    }
}

void
cave_effects_add_trail (CaveEffects *self, CaveVec position)
{
  burst (self, cave_floor_is_side_on (self->physics.floor) ? &dust : &puffs, 1,
         cave_below (position, 0.2), cave_vec (0, 0));
}

void
cave_effects_greet_boss (CaveEffects *self, const CaveEnemy *boss)
{
  add_wave (self, boss->position, 7 * boss->kind->radius, CAVE_COLOUR_PAPER);
  burst (self, &rubble, 20, boss->position, cave_vec (0, 0));
  shake (self, 0.22, 0.7);
}

void
cave_effects_crack_boss (CaveEffects *self, const CaveBossDeath *death)
{
  double radius = death->kind->radius, angle = cave_random_range (&self->random, 0, 360);
  CaveVec way = cave_vec_turn (cave_vec (1, 0), angle),
          place = cave_vec_along (death->position, way, 1.1 * radius);

  cave_flares_add (&self->flares,
                   (CaveFlare){ CAVE_FLARE_BLAST, place, radius, CAVE_COLOUR_CREAM });
  burst (self, &crumbs, 5, place, way);
  burst (self, &sparks, 4, place, way);
  shake (self, 0.08, 0.2);
}

void
cave_effects_shatter_boss (CaveEffects *self, const CaveBossDeath *death)
{
  CaveVec place = death->position, still = { 0, 0 };

  cave_flares_add (&self->flares, (CaveFlare){ CAVE_FLARE_BLAST, place, 3.5 * death->kind->radius,
                                               CAVE_COLOUR_CREAM });
  add_wave (self, place, 10 * death->kind->radius, CAVE_COLOUR_CHEESE);
  burst (self, &sparks, 50, place, still);
  burst (self, &chunks, 36, place, still);
  burst (self, &crumbs, 40, place, still);
  shake (self, 0.4, 0.9);
  /* It has fallen already. */
  cave_hit_marks_add_corpse (&self->marks,
                             &(CaveEvent){ .position = place,
                                           .direction.x = death->faces_left ? -1 : 1,
                                           .kind = death->kind },
                             0.5);
}
