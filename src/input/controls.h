/* The keys, buttons and sticks that are down, turned into a command for each tick. */
#pragma once

#include "input/bindings.h"
#include "sim/world.h"

/* The player's choices. */
typedef struct
{
  CaveBindings bindings;
  double dead_zone;
  gboolean aim_assist; /* For a stick. */
  CaveAssists assists;
} CaveScheme;

/* Whichever was used last. */
typedef enum
{
  CAVE_AIM_POINTER,
  CAVE_AIM_KEYS,
  CAVE_AIM_STICK,
} CaveAimSource;

/* Starts zeroed, but for the scheme. */
typedef struct
{
  CaveScheme scheme;
  CaveAimSource aim_source;

  /* A bit for each of an action's slots. A tap is a press since the last command, kept so that one
   * shorter than a tick counts. */
  guint8 held[CAVE_N_ACTIONS], tapped[CAVE_N_ACTIONS];
  CaveVec move_stick, aim_stick;
  CaveVec stick_aim; /* Where the sticks last aimed, before any help. */
  gboolean was_pad_touched;
  gboolean was_jumping; /* In the last command. */
} CaveControls;

typedef enum
{
  CAVE_INTENT_PLAY, /* Nothing to do beyond the next command; also any key that is repeating. */
  CAVE_INTENT_PAUSE,
  CAVE_INTENT_RESTART,
} CaveIntent;

/* Both return what the player wants besides playing. `world` is the one that is running, or NULL
 * while none is. */
CaveIntent cave_controls_set (CaveControls *self, CaveInput input, gboolean down,
                              const CaveWorld *world);
CaveIntent cave_controls_set_pad (CaveControls *self, const CavePad *pad, const CaveWorld *world);

/* Forgets the taps, after a pause; or everything, when releases may go unheard. */
void cave_controls_drop_taps (CaveControls *self);
void cave_controls_let_go (CaveControls *self);

/* Whether the player is moving, firing or dashing, or has just pressed another button. Aiming does
 * not count, nor does a key that is still held from a menu. */
gboolean cave_controls_are_used (const CaveControls *self, const CaveWorld *world);

/* `to_pointer` is from the player, in tiles. */
CaveCommand cave_controls_take_command (CaveControls *self, const CaveWorld *world,
                                        const CavePlayer *player, CaveVec to_pointer);
