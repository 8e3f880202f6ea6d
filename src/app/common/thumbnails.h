/* Small pictures of runs and dungeons, drawn by the game's renderer. */
#pragma once

#include <gtk/gtk.h>

#include "render/painter/painter.h"
#include "run/run.h"

/* Sizes are in device pixels. Pictures that share a painter share its sprites. */
GdkTexture *cave_thumbnail_of_run (CavePainter *painter, const CaveRun *run, int width, int height);

/* Its first floor; NULL if that cannot be generated. */
GdkTexture *cave_thumbnail_of_dungeon (CavePainter *painter, const CaveDungeon *dungeon, int width,
                                       int height);

/* The same, large enough for the game's art. */
GdkTexture *cave_preview_of_dungeon (CavePainter *painter, const CaveDungeon *dungeon, int width,
                                     int height);

/* Cut to its ink, and centred in a square that is to be shown `side` logical pixels wide. */
GdkTexture *cave_texture_of_sprite (CaveSprites *sprites, const CaveSprite *sprite, int side);

/* A copy of an image surface. */
GdkTexture *cave_texture_of_picture (cairo_surface_t *picture);
