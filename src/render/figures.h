/* How each creature, pickup and fixture is drawn, in a world and on a floor that is being edited.
 */
#pragma once

#include "dungeon/catalogue.h"
#include "render/stage.h"

/* The rows of a creature's sheet. */
typedef enum
{
  CAVE_MOTION_IDLE,
  CAVE_MOTION_WALK,
  CAVE_MOTION_ATTACK,
  CAVE_MOTION_HURT,
  CAVE_MOTION_DEATH,
} CaveMotion;

/* `kind` is NULL for the player. */
CaveSprite cave_creature_sprite (const CaveEnemyKind *kind, CaveMotion motion, int frame,
                                 gboolean faces_left);

/* Both stand the sprite on the ground at `position`. */
void cave_draw_creature (CaveStage *stage, const CaveSprite *sprite, CaveVec position,
                         double alpha);
void cave_draw_shadow (CaveStage *stage, const CaveSprite *sprite, CaveVec position);

void cave_draw_health_bar (CaveStage *stage, const CaveSprite *sprite, CaveVec position,
                           double share);

void cave_light_pickup (CaveStage *stage, const CaveItem *item, CaveVec position);
void cave_draw_pickup (CaveStage *stage, const CaveItem *item, CaveVec position);

/* The spawn, the exits and the torches. */
void cave_light_fixtures (CaveStage *stage, const CaveFloor *floor, gboolean sealed);
void cave_draw_fixtures (CaveStage *stage, const CaveFloor *floor, gboolean sealed);

/* An object as a designer sees it, before play. One with an unknown name is a question mark. */
void cave_draw_object (CaveStage *stage, const CaveObject *object, const CaveCatalogue *catalogue,
                       double alpha);
