/* Outlined lettering, laid out once and then copied. Text is always plain, never markup. */
#pragma once

#include "dungeon/tiles/grid.h"
#include "render/pixels/colour.h"

typedef struct
{
  const char *text;
  int size;          /* In pixels. */
  CaveColour colour; /* Ink itself has no outline. */
  double align;      /* 0 starts at the point, 0.5 is centred on it, and 1 ends at it. */
  int wrap;          /* The pixels after which lines break, centred; 0 for one line. */
  int widest;        /* The pixels after which that one line is cut short; 0 for none. */
} CaveLabel;

typedef struct _CaveLabels CaveLabels;

CaveLabels *cave_labels_new (void);
void cave_labels_free (CaveLabels *self);

/* Its width and its height. */
CaveCell cave_labels_measure (CaveLabels *self, const CaveLabel *label);

/* `pixel` is half-way up the line. */
void cave_labels_draw (CaveLabels *self, cairo_t *cr, const CaveLabel *label, CaveVec pixel,
                       double alpha);
/* Transfer none: what that would draw, and where. */
cairo_surface_t *cave_labels_place (CaveLabels *self, const CaveLabel *label, CaveVec pixel,
                                    CaveCell *corner);
