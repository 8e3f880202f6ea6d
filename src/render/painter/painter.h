/* A picture being drawn, with its camera and the caches that make that quick. The game, the editor
 * and the tool all draw on one. Light falls on the terrain alone, so the dark hides no creature. */
#pragma once

#include "render/art/sprites.h"
#include "render/art/theme.h"
#include "render/painter/comfort.h"
#include "render/pixels/batch.h"
#include "render/pixels/labels.h"
#include "render/pixels/light.h"
#include "render/terrain/backdrop.h"
#include "render/terrain/terrain.h"

typedef struct
{
  CaveCamera camera;
  const CaveFloor *floor; /* Of the picture that is being drawn. */
  const CaveGrid *ground; /* Its tiles, with its pits. */
  CaveThemeArt theme;
  cairo_surface_t *picture;
  cairo_t *cr;
  cairo_t
    *other_cr; /* Of the picture or the draft, whichever is not being drawn on; may be NULL. */
  guint32 *draft_pixels; /* They only grow, since new memory is slow to touch. */
  gsize draft_bytes;
  gboolean is_draft;
  CaveRasterQueue *queue; /* For sprites and the backdrop; NULL until it is needed. */
  gboolean is_dry_run;
  gboolean skips_budgeted; /* In a dry run, for what is not needed yet and could fill the budget. */
  gboolean is_ready;       /* Nothing that the picture wanted was late. */
  gint64 patience, deadline;
  CaveSprites *sprites;
  CaveTerrain *terrain;
  CaveBackdrop backdrop;
  CaveLight *light;
  CaveBatch *batch;
  gboolean is_gathering, is_terrain_due;
  const GArray *stencil; /* Of CaveArea: the tiles to which strokes are kept; NULL for all. */
  CaveLabels *labels;
  CaveComfort comfort;
  double density;    /* Pixels of the picture in a logical one, for the editor's lettering. */
  gint64 pixels_put; /* In this picture, while gathering; for tests. */
  double time;       /* In seconds; it drives what flickers and ripples. */
} CavePainter;

CavePainter *cave_painter_new (void);
void cave_painter_free (CavePainter *self);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (CavePainter, cave_painter_free)

/* For a window: each picture waits only so many microseconds for its art and terrain, and makes do
 * without the rest. It should be drawn again soon, unless it ends with `is_ready`. */
#define CAVE_USUAL_PATIENCE (50 * G_TIME_SPAN_MILLISECOND)
void cave_painter_set_patience (CavePainter *self, gint64 patience);

/* Before moving pictures of another floor, or of another size: the sizes of tile that they will
 * have. The art is then made for them all in another thread. */
void cave_painter_expect (CavePainter *self, const int *tiles, int count);

/* A picture is drawn in this order: begin, add lights, draw the terrain, put sprites. */
void cave_painter_begin (CavePainter *self, const CaveCamera *camera, const CaveFloor *floor,
                         const CaveCatalogue *catalogue, CaveColour ambient);
void cave_painter_begin_world (CavePainter *self, const CaveCamera *camera, const CaveWorld *world);
void cave_painter_add_light (CavePainter *self, CaveVec point, double radius, CaveColour colour,
                             double strength);

void cave_painter_draw_terrain (CavePainter *self);

void cave_painter_put (CavePainter *self, const CaveSprite *sprite, CaveVec point, double alpha);
/* In pixels. */
void cave_painter_put_box (CavePainter *self, CaveArea box, CaveColour colour);

void cave_painter_put_label (CavePainter *self, const CaveLabel *label, CaveVec point,
                             double alpha);
/* Plain text of a size that suits the camera, centred on a point of the floor. */
void cave_painter_write (CavePainter *self, const char *text, CaveColour colour, CaveVec point,
                         double alpha);

/* While it gathers, the terrain and all that is put or written wait in a batch, which is much
 * quicker for a crowd. Whoever draws on `cr` meanwhile must have it catch up first. */
void cave_painter_gather (CavePainter *self, gboolean gathers);
void cave_painter_catch_up (CavePainter *self);

/* Makes a black picture of that size. */
void cave_painter_blacken (CavePainter *self, int width, int height);
/* Keeps that share of the picture's brightness. */
void cave_painter_dim (CavePainter *self, double kept);

/* Terrain is slow to make at a new size, so a zoom stretches a draft that is drawn at an old one.
 * So does half resolution. The two have the same point in their middle, and `zoom` is how much
 * larger the picture shows it. */
void cave_painter_begin_draft (CavePainter *self);
void cave_painter_stretch_draft (CavePainter *self, const CaveCamera *camera, double zoom);

/* Whatever is drawn between these leaves the picture alone, and only orders the art and the terrain
 * that it would need. Ending returns whether they are all there. */
void cave_painter_begin_dry_run (CavePainter *self);
gboolean cave_painter_end_dry_run (CavePainter *self);
/* In a dry run: takes the memory for a draft now, which costs as much as several frames. */
void cave_painter_reserve_draft (CavePainter *self, int width, int height);

/* Of a name or a mark on a floor that is being edited: it follows the zoom, and stays legible. */
static inline int
cave_painter_note_size (const CavePainter *self)
{
  return CLAMP (self->camera.tile / 2, (int) (11 * self->density), (int) (22 * self->density));
}

/* From −1 to 1, at `speed` radians a second: for what flickers, unless the player wants it still.
 */
double cave_painter_flicker (const CavePainter *self, double speed, double phase);

/* Which of `frames` an animation shows now. `phase`, in frames, sets neighbours apart. */
int cave_painter_frame (const CavePainter *self, double rate, int frames, int phase);

/* In frames or radians: it keeps neighbours from flickering in step. */
static inline int
cave_phase_at (CaveVec position)
{
  return (int) (position.x * 7 + position.y * 13);
}

/* From −1 to 1; 0 in a still picture, or a calm one. */
static inline double
cave_pulse (const CavePainter *painter, CaveVec position)
{
  return painter->time > 0 ? cave_painter_flicker (painter, 4, cave_phase_at (position)) : 0;
}

static inline CaveVec
cave_below (CaveVec position, double distance)
{
  return cave_vec (position.x, position.y + distance);
}
