/* A picture being drawn, with its camera and the caches that make that quick. The game, the editor
 * and the tool all draw on one. Light falls on the terrain alone, so the dark hides no creature. */
#pragma once

#include "render/backdrop.h"
#include "render/batch.h"
#include "render/comfort.h"
#include "render/labels.h"
#include "render/light.h"
#include "render/sprites.h"
#include "render/terrain.h"
#include "render/theme.h"

typedef struct
{
  CaveCamera camera;
  const CaveFloor *floor; /* Of the picture that is being drawn. */
  cairo_surface_t *picture;
  cairo_t *cr;
  cairo_t
    *other_cr; /* Of the picture or the draft, whichever is not being drawn on; may be NULL. */
  CaveWorkshop *workshop; /* For sprites and the backdrop; NULL until it is needed. */
  gboolean is_rehearsing;
  gboolean is_ready; /* Nothing that the picture wanted was late. */
  gint64 patience, deadline;
  CaveSprites *sprites;
  CaveTerrain *terrain;
  CaveBackdrop backdrop;
  CaveLight *light;
  CaveBatch *batch;
  gboolean is_gathering, is_terrain_due;
  CaveLabels *labels;
  CaveComfort comfort;
  double density;    /* Pixels of the picture in a logical one, for the editor's lettering. */
  gint64 pixels_put; /* In this picture, while gathering; for tests. */
  double time;       /* In seconds; it drives what flickers and ripples. */
} CaveStage;

CaveStage *cave_stage_new (void);
void cave_stage_free (CaveStage *self);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (CaveStage, cave_stage_free)

/* For a window: each picture waits only so many microseconds for its art and terrain, and makes do
 * without the rest. It should be drawn again soon, unless it ends with `is_ready`. */
#define CAVE_USUAL_PATIENCE (50 * G_TIME_SPAN_MILLISECOND)
void cave_stage_set_patience (CaveStage *self, gint64 patience);

/* Before moving pictures of another floor, or of another size: the sizes of tile that they will
 * have. The art is then made for them all in another thread. */
void cave_stage_expect (CaveStage *self, const int *tiles, int count);

/* A picture is drawn in this order: begin, add lights, draw the terrain, put sprites. */
void cave_stage_begin (CaveStage *self, const CaveCamera *camera, const CaveFloor *floor,
                       CaveColour ambient);
void cave_stage_add_light (CaveStage *self, CaveVec point, double radius, CaveColour colour,
                           double strength);

void cave_stage_draw_terrain (CaveStage *self);

void cave_stage_put (CaveStage *self, const CaveSprite *sprite, CaveVec point, double alpha);
/* In pixels. */
void cave_stage_put_box (CaveStage *self, CaveArea box, CaveColour colour);

void cave_stage_put_label (CaveStage *self, const CaveLabel *label, CaveVec point, double alpha);
/* Plain text of a size that suits the camera, centred on a point of the floor. */
void cave_stage_write (CaveStage *self, const char *text, CaveColour colour, CaveVec point,
                       double alpha);

/* While it gathers, the terrain and all that is put or written wait in a batch, which is much
 * quicker for a crowd. Whoever draws on `cr` meanwhile must have it catch up first. */
void cave_stage_gather (CaveStage *self, gboolean gathers);
void cave_stage_catch_up (CaveStage *self);

/* Terrain is slow to make at a new size, so a zoom stretches a draft that is drawn at an old one.
 * The two have the same point in their middle, and `zoom` is how much larger the picture shows it.
 */
void cave_stage_begin_draft (CaveStage *self);
void cave_stage_stretch_draft (CaveStage *self, const CaveCamera *camera, double zoom);

/* Whatever is drawn between these leaves the picture alone, and only orders the art and the terrain
 * that it would need. Ending returns whether they are all there. */
void cave_stage_begin_rehearsal (CaveStage *self);
gboolean cave_stage_end_rehearsal (CaveStage *self);

/* Of a name or a mark on a floor that is being edited: it follows the zoom, and stays legible. */
static inline int
cave_stage_note_size (const CaveStage *self)
{
  return CLAMP (self->camera.tile / 2, (int) (11 * self->density), (int) (22 * self->density));
}

/* From −1 to 1, at `speed` radians a second: for what flickers, unless the player wants it still.
 */
double cave_stage_flicker (const CaveStage *self, double speed, double phase);

/* Which of `frames` an animation shows now. `phase`, in frames, sets neighbours apart. */
int cave_stage_frame (const CaveStage *self, double rate, int frames, int phase);
