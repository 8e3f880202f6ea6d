/* Decides where the camera is in play, and eases it from one room to the next. */

#pragma once

#include "render/camera.h"
#include "render/follower.h"

/* Unlike a camera's, its tile need not be a whole number of pixels. */
typedef struct
{
  CaveVec centre;
  double tile;
} CaveFraming;

typedef struct
{
  const CaveWorld *world;
  CaveArea open_area;
  const CaveZone *zone; /* The one that is framed; NULL without rooms, and from the side. */
  CaveCamera target;    /* Where it is easing to. Its tile is 0 until it has been aimed. */
  CaveFraming shown;
  CaveFraming lag; /* How far from the target it was when the ease began. */
  double ease_left;
  gboolean cuts;         /* From room to room, without easing. */
  CaveFollower follower; /* In the side view. */
  double unfollowed;     /* The seconds since that last moved. */
} CaveDirector;

CaveDirector cave_director_new (const CaveWorld *world);
void cave_director_advance (CaveDirector *self, double seconds);
/* Sets `target` and `shown` for a picture of the camera's size. */
void cave_director_aim (CaveDirector *self, CaveCamera picture, CaveVec player, double scale);
