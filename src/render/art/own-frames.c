#include "render/art/own-frames.h"

#include <math.h>

#include "base/vec.h"
#include "render/pixels/blit.h"

/* A frame with no more pixels than this is pixel art, and is enlarged without blurring. */
#define LARGEST_PIXEL_ART 64
/* From this zoom, a whole one changes its size too little to notice. */
#define LEAST_WHOLE_ZOOM 3
/* Of the look's height, so that a tall picture stays under its health bar. */
#define TALLEST 1.25
/* A picture so many times too large is first made twice the size that it shows at. */
#define SHRUNK_FROM 3
#define MOTIONS 5

/* What is done to a picture, about the middle of its foot. Lengths are in its own height. */
typedef struct
{
  double stretch; /* It is so much taller, and as much narrower. */
  double lean;    /* In degrees, forward. */
  double step, lift;
  double fade;
} Pose;

/* The rows of a creature's sheet: idle, walk, attack, hurt and death. */
static const Pose poses[MOTIONS][CAVE_FRAMES_IN_ROW] = {
  { { 0 }, { 0.035 }, { -0.025 }, { 0 } },
  { { -0.05, -5 }, { 0.04, -1, .lift = 0.08 }, { -0.05, 6 }, { 0.04, 2, .lift = 0.08 } },
  { { -0.12, -12, -0.06 }, { 0.08, 16, 0.12 }, { 0.02, 10, 0.07 }, { -0.03, 3 } },
  { { -0.12, -16, -0.07 }, { 0.04, -10, -0.05 }, { -0.04, -5, -0.02 }, { 0, -2 } },
  { { 0.12, -14, .lift = 0.08 },
    { -0.15, -26, .fade = 0.1 },
    { -0.42, -10, .fade = 0.3 },
    { -0.62, .fade = 0.5 } },
};

/* A speaker has four idle frames and one that talks; its portrait is calm, talks and blinks. */
static const int faces[] = { 0, CAVE_FRAMES_IN_ROW, CAVE_FRAMES_IN_ROW - 1 };
static const Pose talking = { 0.05, 2 };

static CaveArea
find_frame (const CaveOwnFrames *self, int frame)
{
  int width = cairo_image_surface_get_width (self->picture) / self->skin.columns;
  int height = cairo_image_surface_get_height (self->picture) / self->skin.rows;

  return (CaveArea){ frame % self->skin.columns * width, frame / self->skin.columns * height, width,
                     height };
}

/* All of it, if it has none. */
static CaveArea
find_ink (cairo_surface_t *surface, CaveArea frame)
{
  CaveImage image = cave_image_of (surface);
  CaveArea ink;

  image.area = frame;
  ink = cave_find_ink (image);
  return ink.width > 0 ? ink : frame;
}

static CaveArea
find_place (const CaveArt *art)
{
  static GMutex lock;
  static GHashTable *known;
  G_GNUC_UNUSED g_autoptr (GMutexLocker) locker = g_mutex_locker_new (&lock);
  CaveArea *place;

  if (known == NULL)
    known = g_hash_table_new (NULL, NULL);

  place = g_hash_table_lookup (known, art);
  if (place == NULL)
    {
      cairo_surface_t *first = cave_art_rasterise (art, art->side, 0);

      place = g_new (CaveArea, 1);
      *place = find_ink (first, cave_image_of (first).area);
      g_hash_table_insert (known, (gpointer) art, place);
      cairo_surface_destroy (first);
    }

  return *place;
}

/* Units in a pixel: it covers as much as the look does, as far as it fits in the frame. */
static double
measure_scale (const CaveOwnFrames *self)
{
  CaveArea ink = self->ink, place = self->place;
  double middle = place.x + place.width / 2.0;
  double widest = 2 * MIN (middle, self->art->side - middle);
  double tallest = MIN (TALLEST * place.height, place.y + place.height);

  return MIN (sqrt ((double) place.width * place.height / ink.width / ink.height),
              MIN (widest / ink.width, tallest / ink.height));
}

/* Each frame would otherwise filter all of a large picture again. */
static void
shrink (CaveOwnFrames *self, double share)
{
  CaveArea frame = find_frame (self, 0);
  int width = (int) ceil (share * frame.width), height = (int) ceil (share * frame.height);
  cairo_surface_t *small = cairo_image_surface_create (
    CAIRO_FORMAT_ARGB32, width * self->skin.columns, height * self->skin.rows);
  cairo_t *cr = cairo_create (small);

  cairo_scale (cr, (double) width / frame.width, (double) height / frame.height);
  cairo_set_source_surface (cr, self->picture, 0, 0);
  cairo_paint (cr);
  cairo_destroy (cr);
  cave_own_frames_clear (self);
  cairo_surface_flush (small);
  self->pixels = NULL;
  self->picture = small;
  self->ink = find_ink (small, find_frame (self, 0));
}

CaveOwnFrames
cave_own_frames_new (const CaveArt *art, const CavePng *png, CaveSkin skin, int side)
{
  CaveOwnFrames self = { art, skin, side, cave_png_decode (png), .place = find_place (art) };
  double zoom;

  self.picture = cairo_image_surface_create_for_data ((guchar *) self.pixels, CAIRO_FORMAT_ARGB32,
                                                      png->width, png->height, 4 * png->width);
  self.ink = find_ink (self.picture, find_frame (&self, 0));
  zoom = measure_scale (&self) * side / art->side;
  if (zoom < 1.0 / SHRUNK_FROM)
    shrink (&self, 2 * zoom);

  return self;
}

void
cave_own_frames_clear (CaveOwnFrames *self)
{
  cairo_surface_destroy (self->picture);
  g_free (self->pixels);
}

static gboolean
is_of (const CaveOwnFrames *self, const char *folder)
{
  return g_str_equal (self->art->folder, folder);
}

/* A motion that has no row of its own borrows the first, and is posed. A single row is a walk, of
 * which one who stands still shows only the start. */
static int
pick_for_creature (const CaveOwnFrames *self, int frame, Pose *pose)
{
  int motion = frame / CAVE_FRAMES_IN_ROW % MOTIONS, beat = frame % CAVE_FRAMES_IN_ROW;
  int columns = self->skin.columns, column = beat * columns / CAVE_FRAMES_IN_ROW;

  if (self->skin.rows > 1 && motion < self->skin.rows)
    return motion * columns + column;
  if (motion == 1 && columns > 1)
    return column;

  *pose = poses[motion][beat];
  return 0;
}

/* Which of the picture's frames stands for that one of the look's. */
static int
pick (const CaveOwnFrames *self, int frame, Pose *pose)
{
  int count = self->skin.columns * self->skin.rows;

  if (is_of (self, "creatures"))
    return pick_for_creature (self, frame, pose);
  if (!is_of (self, "speakers") && !is_of (self, "portraits"))
    return frame % count;

  frame = is_of (self, "portraits") ? faces[frame % (int) G_N_ELEMENTS (faces)] : frame;
  if (frame < count)
    return frame;

  *pose = frame < CAVE_FRAMES_IN_ROW ? poses[0][frame] : talking;
  return 0;
}

/* About the origin, which is the middle of its foot. It shifts sideways to stay in the frame. */
static void
strike_pose (cairo_t *cr, Pose pose, CaveVec size)
{
  double left = G_MAXDOUBLE, right = -G_MAXDOUBLE;
  cairo_matrix_t bend;
  CaveVec start, end;

  cairo_matrix_init_translate (&bend, round (pose.step * size.y), -round (pose.lift * size.y));
  cairo_matrix_rotate (&bend, pose.lean * G_PI / 180);
  cairo_matrix_scale (&bend, 1 - pose.stretch / 2, 1 + pose.stretch);
  for (int i = 0; i < 4; i++)
    {
      CaveVec corner = { (i % 2 - 0.5) * size.x, i < 2 ? -size.y : 0 };

      cairo_matrix_transform_point (&bend, &corner.x, &corner.y);
      left = MIN (left, corner.x);
      right = MAX (right, corner.x);
    }

  cairo_clip_extents (cr, &start.x, &start.y, &end.x, &end.y);
  cairo_translate (cr, round (MAX (start.x - left, 0) - MAX (right - end.x, 0)), 0);
  cairo_transform (cr, &bend);
}

void
cave_own_frames_paint (const CaveOwnFrames *self, cairo_t *cr, int frame)
{
  int side = self->side;
  Pose pose = { 0 };
  CaveArea cut = find_frame (self, pick (self, frame, &pose)), ink = self->ink, place = self->place;
  double unit = (double) side / self->art->side, zoom = measure_scale (self) * unit;
  gboolean is_crisp = zoom >= 1 && MAX (cut.width, cut.height) <= LARGEST_PIXEL_ART;
  /* What lies on the ground stands on the look's foot, and what floats shares its middle. */
  double height, foot = (place.y + place.height) * unit;
  cairo_surface_t *source =
    cairo_surface_create_for_rectangle (self->picture, cut.x, cut.y, cut.width, cut.height);

  zoom = is_crisp && zoom >= LEAST_WHOLE_ZOOM ? floor (zoom + 0.25) : zoom;
  height = zoom * ink.height;
  if (is_of (self, "items") || is_of (self, "weapons") || is_of (self, "portraits"))
    foot -= (place.height * unit - height) / 2;

  cairo_save (cr);
  cairo_rectangle (cr, 0, 0, side, side);
  cairo_clip (cr);
  cairo_translate (cr, round ((place.x + place.width / 2.0) * unit), round (foot));
  strike_pose (cr, pose, cave_vec (zoom * ink.width, height));
  cairo_scale (cr, zoom, zoom);
  cairo_set_source_surface (cr, source, -ink.x - ink.width / 2.0, -ink.y - ink.height);
  cairo_pattern_set_filter (cairo_get_source (cr),
                            is_crisp ? CAIRO_FILTER_NEAREST : CAIRO_FILTER_GOOD);
  cairo_paint_with_alpha (cr, 1 - pose.fade);
  cairo_restore (cr);
  cairo_surface_destroy (source);
}
