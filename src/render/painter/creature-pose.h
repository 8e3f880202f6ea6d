/* Which frame of its art a creature shows, and where: in play and in the editor. */

#pragma once

#include "dungeon/definitions/rules.h"
#include "render/painter/painter.h"

#define CAVE_FLASH_TICKS 4
#define CAVE_HURT_TICKS 12
#define CAVE_ATTACK_TICKS 16

/* The rows of a creature's sheet. */
typedef enum
{
  CAVE_MOTION_IDLE,
  CAVE_MOTION_WALK,
  CAVE_MOTION_ATTACK, /* Its first frame is the wind-up. */
  CAVE_MOTION_HURT,
  CAVE_MOTION_DEATH,
} CaveMotion;

/* The frames of a sheet of leaps. An enemy's has the first four. */
typedef enum
{
  CAVE_LEAP_RISE,
  CAVE_LEAP_TOP,
  CAVE_LEAP_FALL, /* This and the next two have two frames each. */
  CAVE_LEAP_SLIDE = CAVE_LEAP_FALL + 2,
  CAVE_LEAP_CROUCH = CAVE_LEAP_SLIDE + 2,
  CAVE_LEAP_DASH = CAVE_LEAP_CROUCH + 2,
  CAVE_LEAP_LANDING,
} CaveLeap;

typedef struct
{
  CaveSprite sprite;
  double size;   /* The player's is 1. */
  double height; /* From its place to over its head, in tiles. */
} CaveCreaturePose;

CaveCreaturePose cave_enemy_pose (const CaveEnemyKind *kind, CaveMotion motion, int frame,
                                  gboolean faces_left);
CaveCreaturePose cave_character_pose (const CaveCharacter *character, CaveMotion motion, int frame,
                                      gboolean faces_left);
/* A creature with a picture of its own, or no sheet of leaps, keeps the pose that it has. */
void cave_creature_pose_leap (CaveCreaturePose *self, CaveLeap leap);

/* The last frame is a blink, so it comes round seldom. */
int cave_idle_frame (const CavePainter *painter, int phase);

/* Where to stand the picture of a body that reaches `half` below its position. */
CaveVec cave_creature_pose_place (const CavePainter *painter, const CaveCreaturePose *pose,
                                  CaveVec position, double half);

/* Each stands the creature on the ground at `position`. */
void cave_draw_creature (CavePainter *painter, const CaveCreaturePose *pose, CaveVec position,
                         double alpha);
void cave_draw_shadow (CavePainter *painter, const CaveCreaturePose *pose, CaveVec position,
                       double alpha);
void cave_draw_health_bar (CavePainter *painter, const CaveCreaturePose *pose, CaveVec position,
                           double share);

/* With its shadow, as it stands before play. */
void cave_draw_creature_on_tile (CavePainter *painter, CaveCreaturePose pose, CaveCell cell,
                                 double alpha);

/* Of a row that is played once. */
static inline int
cave_frame_within (int ticks, int duration)
{
  return ticks * CAVE_FRAMES_IN_ROW / duration;
}

/* For one who is in the air, going down at this speed. */
static inline CaveLeap
cave_leap_in_flight (const CavePainter *painter, double speed)
{
  if (fabs (speed) < 4.5)
    return CAVE_LEAP_TOP;

  return speed < 0 ? CAVE_LEAP_RISE : CAVE_LEAP_FALL + cave_painter_frame (painter, 10, 2, 0);
}
