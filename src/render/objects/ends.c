/* Spawns, checkpoints, exits and treasure. */

#include <glib/gi18n.h>

#include "render/objects/object-drawing-private.h"
#include "render/painter/creature-pose.h"

/* Before play, the default character stands on it. */
static void
draw_spawn (CavePainter *painter, const CaveDrawnObject *spawn)
{
  const CaveCharacter *character = spawn->catalogue->default_character;

  cave_put_object_sprite (painter, spawn, (CaveSprite){ cave_view_folder (painter), "spawn" }, 0);

  if (spawn->world == NULL)
    cave_draw_creature_on_tile (painter,
                                cave_character_pose (character, CAVE_MOTION_IDLE, 0, FALSE),
                                spawn->object->cell, spawn->alpha);
}

const CaveObjectDrawing cave_spawn_drawing = {
  .draw = draw_spawn,
  .layer = CAVE_DRAWN_ON_GROUND,
  .map_colour = CAVE_COLOUR_PLAYER,
  .has_large_dot = TRUE,
};

static gboolean
is_reached (const CaveDrawnObject *checkpoint)
{
  return checkpoint->world != NULL &&
         checkpoint->object == cave_world_checkpoint (checkpoint->world);
}

static void
draw_checkpoint (CavePainter *painter, const CaveDrawnObject *checkpoint)
{
  CaveSprite flag = { "things", "checkpoint" };

  if (is_reached (checkpoint))
    flag.frame = 1 + cave_painter_frame (painter, 7, CAVE_FRAMES_IN_ROW, 0);

  cave_put_object_sprite (painter, checkpoint, flag,
                          cave_floor_is_side_on (painter->floor) ? 0 : 0.2);
}

static void
light_checkpoint (CavePainter *painter, const CaveDrawnObject *checkpoint)
{
  if (is_reached (checkpoint))
    cave_add_object_light (painter, checkpoint, 3.4, 0x90ffa0, 0.5);
}

static CaveMinimapMark
mark_checkpoint (const CaveDrawnObject *checkpoint)
{
  if (!is_reached (checkpoint))
    return (CaveMinimapMark){ 0 };

  return (CaveMinimapMark){ CAVE_MARK_LANDMARK,
                            .front = { CAVE_MARK_FLAG, CAVE_COLOUR_SAFE, 1.75 } };
}

const CaveObjectDrawing cave_checkpoint_drawing = {
  .draw = draw_checkpoint,
  .light = light_checkpoint,
  .layer = CAVE_DRAWN_ON_GROUND,
  .map_colour = CAVE_COLOUR_SAFE,
  .get_minimap_mark = mark_checkpoint,
};

static gboolean
is_sealed (const CaveDrawnObject *way_out)
{
  return way_out->world != NULL && !cave_world_exit_is_open (way_out->world, way_out->object);
}

static void
light_way_out (CavePainter *painter, const CaveDrawnObject *way_out, double radius)
{
  double pulse = cave_pulse (painter, cave_cell_centre (way_out->object->cell));

  if (!is_sealed (way_out))
    cave_add_object_light (painter, way_out, radius, 0xffdc78, 0.85 + 0.3 * pulse);
}

static CaveMinimapMark
mark_way_out (const CaveDrawnObject *way_out)
{
  gboolean sealed = is_sealed (way_out);

  return (CaveMinimapMark){
    CAVE_MARK_GOAL,
    .back = { CAVE_MARK_SQUARE, sealed ? 0xb8b4c8 : CAVE_COLOUR_CHEESE, 2.25 },
    .front = { sealed ? CAVE_MARK_CROSS : CAVE_MARK_SQUARE, CAVE_COLOUR_INK, 1.25 },
  };
}

static void
draw_exit (CavePainter *painter, const CaveDrawnObject *exit)
{
  gboolean sealed = is_sealed (exit);
  gboolean throbs = !sealed && cave_pulse (painter, cave_object_place (painter, exit)) > 0;
  CaveSprite sprite = { cave_view_folder (painter), "exit", .frame = sealed, .grow = throbs };

  cave_put_object_sprite (painter, exit, sprite, 0);
}

static void
light_exit (CavePainter *painter, const CaveDrawnObject *exit)
{
  light_way_out (painter, exit, 3);
}

const CaveObjectDrawing cave_exit_drawing = {
  .draw = draw_exit,
  .light = light_exit,
  .on_news = N_ ("An exit opens"),
  .off_news = N_ ("An exit is sealed"),
  .layer = CAVE_DRAWN_ON_GROUND,
  .map_colour = CAVE_COLOUR_CHEESE,
  .has_large_dot = TRUE,
  .get_minimap_mark = mark_way_out,
};

static void
draw_treasure (CavePainter *painter, const CaveDrawnObject *treasure)
{
  int frame =
    cave_drawn_object_works (treasure) ? cave_painter_frame (painter, 5, CAVE_FRAMES_IN_ROW, 0) : 0;

  cave_put_object_sprite (painter, treasure, (CaveSprite){ "things", "treasure", frame, .grow = 4 },
                          0.2);
}

static void
light_treasure (CavePainter *painter, const CaveDrawnObject *treasure)
{
  light_way_out (painter, treasure, 5);
}

const CaveObjectDrawing cave_treasure_drawing = {
  .draw = draw_treasure,
  .light = light_treasure,
  .is_dull_without_power = TRUE,
  .side_drop = 0.2,
  .map_colour = CAVE_COLOUR_CHEESE,
  .has_large_dot = TRUE,
  .get_minimap_mark = mark_way_out,
};
