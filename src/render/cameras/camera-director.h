/* Decides where the camera is in play, and eases it from one room to the next. */

#pragma once

#include "render/cameras/pair-camera.h"
#include "render/cameras/side-camera.h"
#include "render/pixels/camera.h"

/* Unlike a camera's, its tile need not be a whole number of pixels. */
typedef struct
{
  CaveVec centre;
  double tile;
} CaveFraming;

typedef struct
{
  const CaveWorld *world;
  const CavePlayer *player; /* Whom it follows. */
  CaveArea open_area;       /* With all that may yet open. */
  const CaveZone *zone;     /* The one that is framed; NULL without rooms, and from the side. */
  CaveCamera target;        /* Where it is easing to. Its tile is 0 until it has been aimed. */
  CaveRoomZooms zooms;      /* For a picture of that size. */
  CaveFraming shown;
  CaveFraming lag; /* How far from the target it was when the ease began. */
  double ease_left;
  gboolean cuts;              /* From room to room, without easing. */
  CaveSideCamera side_camera; /* In the side view. */
  CaveVec lean;               /* From above, towards open ground. */
  double unfollowed;          /* The seconds since it was last aimed. */
  int jumped_at;              /* The tick of a teleport, until the camera has caught up; or 0. */
  gboolean frames_pair;       /* When it was last aimed. */
  CavePairCamera pair;
} CaveCameraDirector;

CaveCameraDirector cave_camera_director_new (const CaveWorld *world, const CavePlayer *player);
/* Cuts to a player who has just been sent that far. */
void cave_camera_director_jump (CaveCameraDirector *self, double distance);
void cave_camera_director_advance (CaveCameraDirector *self, double seconds);
/* Sets `target` and `shown` for a picture of the camera's size. `position` is where the player is
 * drawn. */
void cave_camera_director_aim (CaveCameraDirector *self, CaveCamera picture, CaveVec position,
                               double scale);
/* The same while there are two. It eases from one kind of aim to the other. */
void cave_camera_director_aim_at_pair (CaveCameraDirector *self, CaveCamera picture,
                                       const CavePairView *view, double scale);
