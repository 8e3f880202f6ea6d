/* Characters who talk. hud/speech.c shows what they say. */

#include "dungeon/objects/speaker.h"

#include <glib/gi18n.h>

#include "render/art/looks.h"
#include "render/objects/object-drawing-private.h"
#include "render/objects/talking.h"
#include "render/painter/creature-pose.h"
#include "sim/props/speaker.h"

/* After the frames of idling. */
#define MOUTH_OPEN CAVE_FRAMES_IN_ROW
/* In tiles. */
#define LIFT 0.15
#define MARK_HEIGHT 1.12

enum
{
  MARK_UNMET,
  MARK_MET,
};

static gboolean
is_talking (const CaveDrawnObject *speaker)
{
  return speaker->prop != NULL && cave_talker_page (speaker->prop) != NULL;
}

/* For a player within reach, the prompt takes the mark's place. */
static gboolean
wears_mark (const CaveDrawnObject *speaker, CaveVec place)
{
  const CaveWorld *world = speaker->world;

  return speaker->prop != NULL && !is_talking (speaker) &&
         cave_talker_count_pages_left (world, speaker->prop) > 0 &&
         cave_player_find_usable (world, cave_world_nearest_player (world, place)) != speaker->prop;
}

static void
draw (CavePainter *painter, const CaveDrawnObject *speaker)
{
  CaveVec place = cave_object_place (painter, speaker);
  CaveSprite sprite = cave_speaker_sprite (speaker->object, speaker->catalogue);

  sprite.frame = cave_idle_frame (painter, cave_phase_at (place));
  if (is_talking (speaker) && cave_mouth_is_open (cave_talker_page (speaker->prop)->text,
                                                  speaker->world->tick - speaker->prop->changed_at))
    sprite.frame = MOUTH_OPEN;

  cave_put_object_sprite (painter, speaker, sprite, LIFT);
  if (wears_mark (speaker, place))
    cave_put_object_sprite (
      painter, speaker,
      (CaveSprite){ "speakers", "mark", speaker->prop->used_at > 0 ? MARK_MET : MARK_UNMET },
      MARK_HEIGHT + 0.05 * cave_pulse (painter, place));
}

static CaveMinimapMark
mark (const CaveDrawnObject *speaker)
{
  return (CaveMinimapMark){ .back = { CAVE_MARK_DISC, CAVE_COLOUR_INK, 1.9 },
                            .front = { CAVE_MARK_DISC, CAVE_COLOUR_PAPER, 1.3 } };
}

static CaveUsePrompt
describe_use (const CaveDrawnObject *speaker)
{
  if (is_talking (speaker))
    return (CaveUsePrompt){ NULL };

  return (CaveUsePrompt){ g_strdup (_ ("Talk")), .about = cave_talker_name (speaker->object) };
}

const CaveObjectDrawing cave_speaker_drawing = {
  .draw = draw,
  .light = cave_add_reward_light,
  .side_drop = 0.21,
  .map_colour = CAVE_COLOUR_PAPER,
  .get_minimap_mark = mark,
  .describe_use = describe_use,
};
