/* How each creature and pickup is drawn, in a world and on a floor that is being edited. */

#pragma once

#include "dungeon/rules.h"
#include "render/stage.h"

/* The rows of a creature's sheet. */
typedef enum
{
  CAVE_MOTION_IDLE,
  CAVE_MOTION_WALK,
  CAVE_MOTION_ATTACK, /* Its first frame is the wind-up. */
  CAVE_MOTION_HURT,
  CAVE_MOTION_DEATH,
} CaveMotion;

typedef struct
{
  CaveSprite sprite;
  double size;   /* The player's is 1. */
  double height; /* From its place to over its head, in tiles. */
} CaveFigure;

CaveFigure cave_enemy_figure (const CaveEnemyKind *kind, CaveMotion motion, int frame,
                              gboolean faces_left);
CaveFigure cave_character_figure (const CaveCharacter *character, CaveMotion motion, int frame,
                                  gboolean faces_left);
/* The last frame is a blink, so it comes round seldom. */
int cave_idle_frame (const CaveStage *stage, int phase);

/* Each stands the figure on the ground at `position`. */
void cave_draw_creature (CaveStage *stage, const CaveFigure *figure, CaveVec position,
                         double alpha);
void cave_draw_shadow (CaveStage *stage, const CaveFigure *figure, CaveVec position, double alpha);
void cave_draw_health_bar (CaveStage *stage, const CaveFigure *figure, CaveVec position,
                           double share);

void cave_light_pickup (CaveStage *stage, const CaveItem *item, CaveVec position);
void cave_draw_pickup (CaveStage *stage, const CaveItem *item, CaveVec position, double alpha);

/* In frames or radians: it keeps neighbours from flickering in step. */
static inline int
cave_phase_at (CaveVec position)
{
  return (int) (position.x * 7 + position.y * 13);
}

/* From −1 to 1; 0 in a still picture. */
static inline double
cave_pulse (const CaveStage *stage, CaveVec position)
{
  return stage->time > 0 ? sin (4 * stage->time + cave_phase_at (position)) : 0;
}

static inline CaveVec
cave_below (CaveVec position, double distance)
{
  return cave_vec (position.x, position.y + distance);
}
