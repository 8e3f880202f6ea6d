#include "render/fixtures.h"

#include "dungeon/door.h"

#define LAST_FRAME (CAVE_FRAMES_IN_ROW - 1)

CaveFixture
cave_fixture_at_rest (const CaveObject *object, double alpha)
{
  const CaveRules *rules = cave_rules_get ();
  gboolean is_rack = object->type == CAVE_OBJECT_RACK;
  const char *holds = cave_object_wares (object);

  return (CaveFixture){
    object, alpha,
    .holds = holds != NULL && cave_map_find (is_rack ? rules->weapons : rules->items, holds) != NULL
               ? holds
               : NULL
  };
}

gboolean
cave_fixture_is_flat (const CaveFixture *self)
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
cave_light_fixture (CaveStage *stage, const CaveFixture *fixture)
{
  CaveObjectType type = fixture->object->type;
  CaveVec place = cave_cell_centre (fixture->object->cell);
  int phase = cave_phase_at (place);
  double flame =
    cave_stage_flicker (stage, 9, phase) + cave_stage_flicker (stage, 15.3, 1.7 * phase);

  if (type == CAVE_OBJECT_TORCH || fixture->trap == CAVE_TRAP_STRIKING)
    cave_stage_add_light (stage, place, type == CAVE_OBJECT_TORCH ? 4.6 : 2.6, 0xffa040,
                          fixture->alpha * (0.8 + 0.04 * flame));
  else if (cave_object_is_way_out (fixture->object) && !fixture->is_sealed)
    cave_stage_add_light (stage, place, type == CAVE_OBJECT_EXIT ? 3 : 5, 0xffdc78,
                          fixture->alpha * (0.85 + 0.3 * cave_pulse (stage, place)));
  else if (fixture->is_reached)
    cave_stage_add_light (stage, place, 3.4, 0x90ffa0, 0.5 * fixture->alpha);
  else if (fixture->barred > 0 || fixture->trap == CAVE_TRAP_WARNING)
    cave_stage_add_light (stage, place, 1.8, 0xff4020, 0.6 * fixture->alpha);
  else if (fixture->holds != NULL || type == CAVE_OBJECT_SHOPKEEPER ||
           (type == CAVE_OBJECT_CHEST && fixture->opened == 0))
    cave_stage_add_light (stage, place, 2.4, 0xffe6a0, 0.5 * fixture->alpha);
}

/* What is drawn for the view from above stands this much lower from the side, on the tile's foot.
 */
static CaveVec
place_of (const CaveStage *stage, const CaveObject *object)
{
  static const double drops[CAVE_N_OBJECT_TYPES] = {
    [CAVE_OBJECT_TORCH] = 0.19, [CAVE_OBJECT_CHEST] = 0.16,   [CAVE_OBJECT_COVER] = 0.08,
    [CAVE_OBJECT_STAND] = 0.08, [CAVE_OBJECT_RACK] = 0.08,    [CAVE_OBJECT_SHOPKEEPER] = 0.04,
    [CAVE_OBJECT_SIGN] = 0.2,   [CAVE_OBJECT_TREASURE] = 0.2,
  };

  return cave_below (cave_cell_centre (object->cell),
                     cave_floor_is_side_on (stage->floor) ? drops[object->type] : 0);
}

/* Of the things that are drawn anew for the side view. */
static const char *
folder_of (const CaveStage *stage)
{
  return cave_floor_is_side_on (stage->floor) ? "side" : "things";
}

static void
put (CaveStage *stage, const CaveFixture *fixture, CaveSprite sprite, double height)
{
  cave_stage_put (stage, &sprite, cave_below (place_of (stage, fixture->object), -height),
                  fixture->alpha);
}

static void
draw_door (CaveStage *stage, const CaveFixture *door)
{
  gboolean is_side_on = !cave_floor_is_side_on (stage->floor) &&
                        cave_door_axis (stage->floor->tiles, door->object->cell).y != 0;

  if (door->barred < 1)
    put (stage, door,
         (CaveSprite){ folder_of (stage), is_side_on ? "door-side" : "door",
                       (int) ceil (door->opened * LAST_FRAME) },
         0);

  if (door->barred > 0)
    put (stage, door,
         (CaveSprite){ folder_of (stage), is_side_on ? "bars-side" : "bars",
                       (int) ((1 - door->barred) * LAST_FRAME) },
         0);
  else if (door->object->locked && door->opened == 0)
    put (stage, door, (CaveSprite){ "things", "padlock" }, 0.16);
}

static void
draw_vent (CaveStage *stage, const CaveFixture *vent)
{
  int phase = cave_phase_at (cave_cell_centre (vent->object->cell));
  int glow =
    vent->trap == CAVE_TRAP_WARNING ? 1 + cave_stage_frame (stage, 8, 2, 0) : (int) vent->trap;

  put (stage, vent,
       (CaveSprite){ folder_of (stage), "vent", glow,
                     .grow = cave_floor_is_side_on (stage->floor) ? 0 : -1 },
       0);

  if (vent->trap == CAVE_TRAP_STRIKING)
    put (stage, vent,
         (CaveSprite){ "things", "flame", cave_stage_frame (stage, 14, CAVE_FRAMES_IN_ROW, phase),
                       .grow = 3 },
         cave_floor_is_side_on (stage->floor) ? -0.22 : -0.1);
}

/* Any harm shows as a crack, and the last frame is rubble, which lies in the dark with the floor.
 */
static void
draw_cover (CaveStage *stage, const CaveFixture *cover)
{
  int frame = cover->damage == 1 ? LAST_FRAME : (int) ceil (cover->damage * (LAST_FRAME - 1));
  CaveFixture dimmed = *cover;

  dimmed.alpha *= frame == LAST_FRAME ? 0.6 : 1;
  put (stage, &dimmed,
       (CaveSprite){ cave_theme_art (stage->floor->theme)->folder, "cover", frame,
                     .flash = cover->flash && frame < LAST_FRAME && !stage->comfort.fewer_flashes },
       0.04);
}

static void
draw_wares (CaveStage *stage, const CaveFixture *fixture, CaveVec place)
{
  gboolean is_rack = fixture->object->type == CAVE_OBJECT_RACK;

  put (stage, fixture, (CaveSprite){ "things", is_rack ? "rack" : "stand", .grow = 2 }, 0);

  if (fixture->holds == NULL)
    return;

  if (is_rack)
    cave_stage_put (stage, &(CaveSprite){ "things", fixture->holds, .grow = 4 },
                    cave_vec (place.x - 0.25, place.y - 0.25), fixture->alpha);
  else
    put (stage, fixture, (CaveSprite){ "items", fixture->holds, .grow = 3 },
         0.48 + 0.04 * cave_pulse (stage, place));
}

void
cave_draw_fixture (CaveStage *stage, const CaveFixture *fixture)
{
  const CaveObject *object = fixture->object;
  CaveVec place = place_of (stage, object);

  switch (object->type)
    {
    case CAVE_OBJECT_SPAWN:
      put (stage, fixture, (CaveSprite){ folder_of (stage), "spawn" }, 0);
      break;
    case CAVE_OBJECT_EXIT:
      put (stage, fixture,
           (CaveSprite){ folder_of (stage), "exit", fixture->is_sealed,
                         .grow = !fixture->is_sealed && cave_pulse (stage, place) > 0 },
           0);
      break;
    case CAVE_OBJECT_TORCH:
      put (stage, fixture,
           (CaveSprite){ "things", "torch",
                         cave_stage_frame (stage, 9, CAVE_FRAMES_IN_ROW, cave_phase_at (place)) },
           0);
      break;
    case CAVE_OBJECT_DOOR:
      draw_door (stage, fixture);
      break;
    case CAVE_OBJECT_CHEST:
      put (stage, fixture,
           (CaveSprite){ "things", "chest", fixture->opened > 0 ? 2 : object->locked, .grow = 2 },
           0.05);
      break;
    case CAVE_OBJECT_COVER:
      draw_cover (stage, fixture);
      break;
    case CAVE_OBJECT_DARTS:
      put (stage, fixture,
           (CaveSprite){ "things", "darts", fixture->trap != CAVE_TRAP_RESTING,
                         (int) object->facing * CAVE_TURNS / CAVE_N_SIDES },
           0);
      break;
    case CAVE_OBJECT_VENT:
      draw_vent (stage, fixture);
      break;
    case CAVE_OBJECT_STAND:
    case CAVE_OBJECT_RACK:
      draw_wares (stage, fixture, place);
      break;
    case CAVE_OBJECT_SHOPKEEPER:
      put (stage, fixture,
           (CaveSprite){ "things", "shopkeeper", cave_idle_frame (stage, 0), .grow = 4 }, 0.1);
      break;
    case CAVE_OBJECT_SIGN:
      put (stage, fixture, (CaveSprite){ "things", "sign" }, 0.1);
      break;
    case CAVE_OBJECT_TREASURE:
      put (stage, fixture,
           (CaveSprite){ "things", "treasure", cave_stage_frame (stage, 5, CAVE_FRAMES_IN_ROW, 0),
                         .grow = 4 },
           0.2);
      break;
    case CAVE_OBJECT_CHECKPOINT:
      put (stage, fixture,
           (CaveSprite){
             "things", "checkpoint",
             fixture->is_reached ? 1 + cave_stage_frame (stage, 7, CAVE_FRAMES_IN_ROW, 0) : 0 },
           cave_floor_is_side_on (stage->floor) ? 0 : 0.2);
      break;
    default:
      break;
    }
}
