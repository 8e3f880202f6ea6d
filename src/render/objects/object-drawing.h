/* How each object that stays on its tile is drawn: all but enemies and pickups. */

#pragma once

#include "render/painter/creature-pose.h"
#include "sim/props/props.h"

/* All zero, but for `alpha`, is how it stands before play. */
typedef struct
{
  const CaveObject *object;
  double alpha;
  gboolean is_sealed;    /* An exit. */
  gboolean is_reached;   /* A checkpoint. */
  double opened, barred; /* From 0 to 1: how far a door has sunk, and its bars have risen. */
  double damage;         /* From 0 to 1: cover. */
  gboolean flash;
  CaveTrapState trap;
  const char *holds; /* The name of a built-in item or weapon; or NULL. */
} CaveObjectPose;

/* Before play. A name that nothing has is left out. */
CaveObjectPose cave_object_pose_at_rest (const CaveObject *object, double alpha);
/* Whether it lies flat, under everything else. The rest stand among the creatures. */
gboolean cave_object_pose_is_flat (const CaveObjectPose *self);

void cave_light_posed_object (CavePainter *painter, const CaveObjectPose *pose);
void cave_draw_posed_object (CavePainter *painter, const CaveObjectPose *pose);
