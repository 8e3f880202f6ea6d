/* Where the camera looks while two play: between them, at the closest of a few sizes that shows
 * both. If none does, it keeps to the leader. */
#pragma once

#include "render/pixels/camera.h"
#include "sim/world.h"

/* They are few, since the art is made for each. */
#define CAVE_PAIR_ZOOMS 3

/* What one picture has to show. */
typedef struct
{
  CaveVec players[CAVE_MOST_PLAYERS]; /* Where they are drawn. */
  CaveArea clear;                     /* The pixels that the HUD leaves free. */
} CavePairView;

/* Starts zeroed. */
typedef struct
{
  int tiles[CAVE_PAIR_ZOOMS]; /* The largest first. */
  int zoom;                   /* Which of them is wanted. */
  double roomy_for;           /* The seconds for which a closer one would have done. */
  CaveVec focus;              /* The point of the floor in the middle of the clear pixels. */
  CaveVec
    guide; /* Eases to where it should look, as the focus does to this: so no start is sudden. */
  int followed;      /* The index of the one who stays in the picture. */
  double misled_for; /* The seconds for which the other has led. */
} CavePairCamera;

/* From `closest` down to the size at which the whole of cave_pair_span () is in the clear. */
void cave_pair_camera_choose_sizes (CavePairCamera *self, const CaveWorld *world, CaveArea clear,
                                    int closest);

/* Both take the seconds since the last picture; a cut is an infinity of them. `room` is the one
 * that both are in, or empty. The first returns the size of tile that is wanted. */
int cave_pair_camera_zoom (CavePairCamera *self, const CaveWorld *world, const CavePairView *view,
                           CaveArea room, double seconds);
/* It shows little past `bounds` if it can. `tile` is the size that is shown, which lags in a zoom.
 */
void cave_pair_camera_move (CavePairCamera *self, const CaveWorld *world, const CavePairView *view,
                            CaveArea bounds, double tile, double seconds);
