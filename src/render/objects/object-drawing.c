#include "render/objects/object-drawing.h"

#include "dungeon/door.h"

#define LAST_FRAME (CAVE_FRAMES_IN_ROW - 1)

CaveObjectPose
cave_object_pose_at_rest (const CaveObject *object, double alpha)
{
  const CaveRules *rules = cave_rules_get ();
  gboolean is_rack = object->type == CAVE_OBJECT_RACK;
  const char *holds = cave_object_wares (object);

  return (CaveObjectPose){
    object, alpha,
    .holds = holds != NULL && cave_map_find (is_rack ? rules->weapons : rules->items, holds) != NULL
               ? holds
               : NULL
  };
}

gboolean
cave_object_pose_is_flat (const CaveObjectPose *self)
{
  switch (self->object->type)
    {
    case CAVE_OBJECT_SPAWN:
    case CAVE_OBJECT_EXIT:
    case CAVE_OBJECT_CHECKPOINT:
    case CAVE_OBJECT_DARTS:
      return TRUE;
    case CAVE_OBJECT_VENT:
      return self->trap != CAVE_TRAP_STRIKING;
    case CAVE_OBJECT_DOOR:
      return self->opened == 1 && self->barred == 0;
    default:
      return self->damage == 1;
    }
}

void
cave_light_posed_object (CavePainter *painter, const CaveObjectPose *pose)
{
  CaveObjectType type = pose->object->type;
  CaveVec place = cave_cell_centre (pose->object->cell);
  int phase = cave_phase_at (place);
  double flame =
    cave_painter_flicker (painter, 9, phase) + cave_painter_flicker (painter, 15.3, 1.7 * phase);

  if (type == CAVE_OBJECT_TORCH || pose->trap == CAVE_TRAP_STRIKING)
    cave_painter_add_light (painter, place, type == CAVE_OBJECT_TORCH ? 4.6 : 2.6, 0xffa040,
                            pose->alpha * (0.8 + 0.04 * flame));
  else if (cave_object_is (pose->object, CAVE_TRAIT_WAY_OUT) && !pose->is_sealed)
    cave_painter_add_light (painter, place, type == CAVE_OBJECT_EXIT ? 3 : 5, 0xffdc78,
                            pose->alpha * (0.85 + 0.3 * cave_pulse (painter, place)));
  else if (pose->is_reached)
    cave_painter_add_light (painter, place, 3.4, 0x90ffa0, 0.5 * pose->alpha);
  else if (pose->barred > 0 || pose->trap == CAVE_TRAP_WARNING)
    cave_painter_add_light (painter, place, 1.8, 0xff4020, 0.6 * pose->alpha);
  else if (pose->holds != NULL || type == CAVE_OBJECT_SHOPKEEPER ||
           (type == CAVE_OBJECT_CHEST && pose->opened == 0))
    cave_painter_add_light (painter, place, 2.4, 0xffe6a0, 0.5 * pose->alpha);
}

/* What is drawn for the view from above stands this much lower from the side, on the tile's foot.
 */
static CaveVec
place_of (const CavePainter *painter, const CaveObject *object)
{
  static const double drops[CAVE_N_OBJECT_TYPES] = {
    [CAVE_OBJECT_TORCH] = 0.19, [CAVE_OBJECT_CHEST] = 0.16,   [CAVE_OBJECT_COVER] = 0.08,
    [CAVE_OBJECT_STAND] = 0.08, [CAVE_OBJECT_RACK] = 0.08,    [CAVE_OBJECT_SHOPKEEPER] = 0.04,
    [CAVE_OBJECT_SIGN] = 0.2,   [CAVE_OBJECT_TREASURE] = 0.2,
  };

  return cave_below (cave_cell_centre (object->cell),
                     cave_floor_is_side_on (painter->floor) ? drops[object->type] : 0);
}

/* Of the things that are drawn anew for the side view. */
static const char *
folder_of (const CavePainter *painter)
{
  return cave_floor_is_side_on (painter->floor) ? "side" : "things";
}

static void
put (CavePainter *painter, const CaveObjectPose *pose, CaveSprite sprite, double height)
{
  cave_painter_put (painter, &sprite, cave_below (place_of (painter, pose->object), -height),
                    pose->alpha);
}

static void
draw_door (CavePainter *painter, const CaveObjectPose *door)
{
  gboolean is_side_on = !cave_floor_is_side_on (painter->floor) &&
                        cave_door_axis (painter->floor->tiles, door->object->cell).y != 0;

  if (door->barred < 1)
    put (painter, door,
         (CaveSprite){ folder_of (painter), is_side_on ? "door-side" : "door",
                       (int) ceil (door->opened * LAST_FRAME) },
         0);

  if (door->barred > 0)
    put (painter, door,
         (CaveSprite){ folder_of (painter), is_side_on ? "bars-side" : "bars",
                       (int) ((1 - door->barred) * LAST_FRAME) },
         0);
  else if (door->object->locked && door->opened == 0)
    put (painter, door, (CaveSprite){ "things", "padlock" }, 0.16);
}

static void
draw_vent (CavePainter *painter, const CaveObjectPose *vent)
{
  int phase = cave_phase_at (cave_cell_centre (vent->object->cell));
  int glow =
    vent->trap == CAVE_TRAP_WARNING ? 1 + cave_painter_frame (painter, 8, 2, 0) : (int) vent->trap;

  put (painter, vent,
       (CaveSprite){ folder_of (painter), "vent", glow,
                     .grow = cave_floor_is_side_on (painter->floor) ? 0 : -1 },
       0);

  if (vent->trap == CAVE_TRAP_STRIKING)
    put (painter, vent,
         (CaveSprite){ "things", "flame",
                       cave_painter_frame (painter, 14, CAVE_FRAMES_IN_ROW, phase), .grow = 3 },
         cave_floor_is_side_on (painter->floor) ? -0.22 : -0.1);
}

/* Any harm shows as a crack, and the last frame is rubble, which lies in the dark with the floor.
 */
static void
draw_cover (CavePainter *painter, const CaveObjectPose *cover)
{
  int frame = cover->damage == 1 ? LAST_FRAME : (int) ceil (cover->damage * (LAST_FRAME - 1));
  CaveObjectPose dimmed = *cover;

  dimmed.alpha *= frame == LAST_FRAME ? 0.6 : 1;
  put (
    painter, &dimmed,
    (CaveSprite){ cave_theme_art (painter->floor->theme)->folder, "cover", frame,
                  .flash = cover->flash && frame < LAST_FRAME && !painter->comfort.fewer_flashes },
    0.04);
}

static void
draw_wares (CavePainter *painter, const CaveObjectPose *pose, CaveVec place)
{
  gboolean is_rack = pose->object->type == CAVE_OBJECT_RACK;

  put (painter, pose, (CaveSprite){ "things", is_rack ? "rack" : "stand", .grow = 2 }, 0);

  if (pose->holds == NULL)
    return;

  if (is_rack)
    cave_painter_put (painter, &(CaveSprite){ "things", pose->holds, .grow = 4 },
                      cave_vec (place.x - 0.25, place.y - 0.25), pose->alpha);
  else
    put (painter, pose, (CaveSprite){ "items", pose->holds, .grow = 3 },
         0.48 + 0.04 * cave_pulse (painter, place));
}

void
cave_draw_posed_object (CavePainter *painter, const CaveObjectPose *pose)
{
  const CaveObject *object = pose->object;
  CaveVec place = place_of (painter, object);

  switch (object->type)
    {
    case CAVE_OBJECT_SPAWN:
      put (painter, pose, (CaveSprite){ folder_of (painter), "spawn" }, 0);
      break;
    case CAVE_OBJECT_EXIT:
      put (painter, pose,
           (CaveSprite){ folder_of (painter), "exit", pose->is_sealed,
                         .grow = !pose->is_sealed && cave_pulse (painter, place) > 0 },
           0);
      break;
    case CAVE_OBJECT_TORCH:
      put (
        painter, pose,
        (CaveSprite){ "things", "torch",
                      cave_painter_frame (painter, 9, CAVE_FRAMES_IN_ROW, cave_phase_at (place)) },
        0);
      break;
    case CAVE_OBJECT_DOOR:
      draw_door (painter, pose);
      break;
    case CAVE_OBJECT_CHEST:
      put (painter, pose,
           (CaveSprite){ "things", "chest", pose->opened > 0 ? 2 : object->locked, .grow = 2 },
           0.05);
      break;
    case CAVE_OBJECT_COVER:
      draw_cover (painter, pose);
      break;
    case CAVE_OBJECT_DARTS:
      put (painter, pose,
           (CaveSprite){ "things", "darts", pose->trap != CAVE_TRAP_RESTING,
                         (int) object->facing * CAVE_TURNS / CAVE_N_SIDES },
           0);
      break;
    case CAVE_OBJECT_VENT:
      draw_vent (painter, pose);
      break;
    case CAVE_OBJECT_STAND:
    case CAVE_OBJECT_RACK:
      draw_wares (painter, pose, place);
      break;
    case CAVE_OBJECT_SHOPKEEPER:
      put (painter, pose,
           (CaveSprite){ "things", "shopkeeper", cave_idle_frame (painter, 0), .grow = 4 }, 0.1);
      break;
    case CAVE_OBJECT_SIGN:
      put (painter, pose, (CaveSprite){ "things", "sign" }, 0.1);
      break;
    case CAVE_OBJECT_TREASURE:
      put (painter, pose,
           (CaveSprite){ "things", "treasure",
                         cave_painter_frame (painter, 5, CAVE_FRAMES_IN_ROW, 0), .grow = 4 },
           0.2);
      break;
    case CAVE_OBJECT_CHECKPOINT:
      put (painter, pose,
           (CaveSprite){
             "things", "checkpoint",
             pose->is_reached ? 1 + cave_painter_frame (painter, 7, CAVE_FRAMES_IN_ROW, 0) : 0 },
           cave_floor_is_side_on (painter->floor) ? 0 : 0.2);
      break;
    default:
      break;
    }
}
