/* A picture being drawn, with its camera and the caches that make that quick. The game, the editor
 * and the tool all draw on one. Light falls on the terrain alone, so the dark hides no creature. */
#pragma once

#include "render/labels.h"
#include "render/light.h"
#include "render/terrain.h"

typedef struct
{
  CaveCamera camera;
  cairo_surface_t *picture;
  cairo_t *cr;
  CaveSprites *sprites;
  CaveTerrain *terrain;
  CaveLight *light;
  CaveLabels *labels;
  double time; /* In seconds; it drives what flickers and ripples. */
} CaveStage;

CaveStage *cave_stage_new (void);
void cave_stage_free (CaveStage *self);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (CaveStage, cave_stage_free)

/* A picture is drawn in this order: begin, add lights, light the terrain, put sprites. */
void cave_stage_begin (CaveStage *self, const CaveCamera *camera, const CaveGrid *grid,
                       CaveColour ambient);
void cave_stage_add_light (CaveStage *self, CaveVec point, double radius, CaveColour colour,
                           double strength);

/* Also draws what glows or moves in the landscape. */
void cave_stage_light_terrain (CaveStage *self, const CaveGrid *grid);

void cave_stage_put (CaveStage *self, const CaveSprite *sprite, CaveVec point, double alpha);

/* Which of `frames` an animation shows now. `phase`, in frames, sets neighbours apart. */
int cave_stage_frame (const CaveStage *self, double rate, int frames, int phase);
