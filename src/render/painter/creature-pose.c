#include "render/painter/creature-pose.h"

/* For art that does not give its own: the radius of the body that it is drawn for, and the height
 * of its head for each unit of size. An enemy of another radius is drawn larger or smaller. */
#define USUAL_RADIUS 0.3
#define USUAL_HEIGHT 0.8
/* Creatures are a little larger than life, to read at a distance. */
#define CREATURE_GROWTH 2
#define CREATURE_SIZE ((16 + CREATURE_GROWTH) / 16.0)
/* How far below its place a creature of size 1 has its feet. */
#define FEET 0.244

static CaveSprite
pick_frame (const char *sheet, CaveSkin skin, double scale, CaveMotion motion, int frame,
            gboolean faces_left)
{
  return (CaveSprite){
    "creatures",
    sheet,
    (int) motion * CAVE_FRAMES_IN_ROW + MIN (frame, CAVE_FRAMES_IN_ROW - 1),
    .grow = cave_nearest_pixel ((16 + CREATURE_GROWTH) * scale) - 16,
    .flip_x = faces_left,
    .skin = skin,
  };
}

static double
or_usual (double given, double usual)
{
  return given > 0 ? given : usual;
}

CaveCreaturePose
cave_enemy_pose (const CaveEnemyKind *kind, CaveMotion motion, int frame, gboolean faces_left)
{
  const char *name = cave_looks[kind->look];
  const CaveArt *art = cave_art_find ("creatures", name);
  double scale = kind->radius / or_usual (art->radius, USUAL_RADIUS);
  double size = scale * or_usual (art->size, CREATURE_SIZE);
  CaveSprite sprite = pick_frame (name, kind->skin, scale, motion, frame, faces_left);

  sprite.is_budgeted = TRUE;
  return (CaveCreaturePose){ sprite, size, size * or_usual (art->height, USUAL_HEIGHT) };
}

CaveCreaturePose
cave_character_pose (const CaveCharacter *character, CaveMotion motion, int frame,
                     gboolean faces_left)
{
  return (CaveCreaturePose){
    pick_frame (character->look, character->skin, 1, motion, frame, faces_left), CREATURE_SIZE, 0.9
  };
}

void
cave_creature_pose_leap (CaveCreaturePose *self, CaveLeap leap)
{
  if (self->sprite.skin.png != 0 || !cave_art_exists ("leaps", self->sprite.name))
    return;

  self->sprite.folder = "leaps";
  self->sprite.frame = (int) leap;
}

CaveVec
cave_creature_pose_place (const CavePainter *painter, const CaveCreaturePose *pose,
                          CaveVec position, double half)
{
  return cave_floor_is_side_on (painter->floor) ? cave_below (position, half - FEET * pose->size)
                                                : position;
}

int
cave_idle_frame (const CavePainter *painter, int phase)
{
  int beat = cave_painter_frame (painter, 5, 16, phase);

  return beat == 15 ? 3 : beat % 3;
}

void
cave_draw_creature (CavePainter *painter, const CaveCreaturePose *pose, CaveVec position,
                    double alpha)
{
  cave_painter_put (painter, &pose->sprite, cave_below (position, -0.1 * pose->size), alpha);
}

void
cave_draw_shadow (CavePainter *painter, const CaveCreaturePose *pose, CaveVec position,
                  double alpha)
{
  if (!cave_floor_is_side_on (painter->floor))
    cave_painter_put (painter,
                      &(CaveSprite){ "things", "shadow",
                                     .grow = cave_nearest_pixel (16 * pose->size) - 16,
                                     .is_budgeted = pose->sprite.is_budgeted },
                      cave_below (position, 0.24 * pose->size), alpha);
}

void
cave_draw_creature_on_tile (CavePainter *painter, CaveCreaturePose pose, CaveCell cell,
                            double alpha)
{
  CaveVec position = cave_creature_pose_place (painter, &pose, cave_cell_centre (cell), 0.5);

  cave_draw_shadow (painter, &pose, position, alpha);
  cave_draw_creature (painter, &pose, position, alpha);
}

void
cave_draw_health_bar (CavePainter *painter, const CaveCreaturePose *pose, CaveVec position,
                      double share)
{
  CaveVec pixel = cave_camera_to_pixel (&painter->camera, cave_below (position, -pose->height));
  int edge = painter->camera.tile / 40 + 1;
  int width = painter->camera.tile * 5 / 8, height = painter->camera.tile / 18 + 1;
  int x = cave_nearest_pixel (pixel.x) - width / 2, y = cave_nearest_pixel (pixel.y);

  cave_painter_put_box (painter, cave_area_grown ((CaveArea){ x, y, width, height }, edge),
                        CAVE_COLOUR_INK);
  cave_painter_put_box (painter,
                        (CaveArea){ x, y, (int) ceil (width * CLAMP (share, 0, 1)), height },
                        CAVE_COLOUR_HARM);
}
