#include "input/controls.h"

#include "input/aim.h"

/* Pointing closer to oneself than this keeps the last direction. */
#define POINTER_DEAD_ZONE 0.15
/* A stick that springs back overshoots a little, which must not turn the aim round. */
#define AIMING_TILT 0.2

#define STICK_ASSIST_DEGREES 12
#define STICK_ASSIST_PULL 0.6
/* Keys have eight directions, so they need the whole gap between two to hit anything. */
#define KEYS_ASSIST_DEGREES 23

/* From the side: the share of a stick's tilt that is a full run, so that a thumb which is a little
 * off the level makes no jump shorter; and how steeply down it must point to crouch. */
#define RUNNING_TILT 0.6
#define CROUCHING_SLOPE 1.2

/* One of these may still be down from choosing Resume, so they count only once pressed anew. */
#define MENU_BUTTONS                                                                               \
  (CAVE_PAD_BIT (CAVE_PAD_A) | CAVE_PAD_BIT (CAVE_PAD_B) | CAVE_PAD_BIT (CAVE_PAD_START))

#define KEYBOARD_SLOTS ((1 << CAVE_FIRST_PAD_SLOT) - 1)
/* The bit of Pause for its two inputs that are not in any slot. */
#define FIXED_SLOT (1 << CAVE_N_BINDING_SLOTS)

static gboolean
is_side_on (const CaveWorld *world)
{
  return world != NULL && cave_floor_is_side_on (world->floor);
}

static guint8
find_slots (const CaveControls *self, CaveAction action, CaveInput input)
{
  guint8 slots = 0;

  for (int slot = 0; slot < CAVE_N_BINDING_SLOTS; slot++)
    if (cave_input_equal (self->scheme.bindings.of[action][slot], input))
      slots |= (guint8) (1 << slot);

  if (action == CAVE_ACTION_PAUSE &&
      (cave_input_equal (input, CAVE_PAUSE_KEY) || cave_input_equal (input, CAVE_PAUSE_BUTTON)))
    slots |= FIXED_SLOT;

  return slots;
}

static gboolean
aims (CaveAction action)
{
  return action == CAVE_ACTION_FIRE_UP || action == CAVE_ACTION_FIRE_DOWN ||
         action == CAVE_ACTION_FIRE_LEFT || action == CAVE_ACTION_FIRE_RIGHT;
}

CaveIntent
cave_controls_set (CaveControls *self, CaveInput input, gboolean down, const CaveWorld *world)
{
  gboolean is_new[CAVE_N_ACTIONS];

  if (down && input.type == CAVE_INPUT_MOUSE)
    self->aim_source = CAVE_AIM_POINTER;

  for (CaveAction action = 0; action < CAVE_N_ACTIONS; action++)
    {
      guint8 slots = find_slots (self, action, input);

      if (action == CAVE_ACTION_ABILITY && down && is_side_on (world) &&
          cave_bindings_has (&self->scheme.bindings, CAVE_ACTION_JUMP, input))
        slots = 0;

      is_new[action] = down && (slots & ~self->held[action]) != 0;
      self->held[action] = down ? self->held[action] | slots : self->held[action] & ~slots;
      self->tapped[action] |= is_new[action] ? slots : 0;

      if (is_new[action] && aims (action))
        self->aim_source = CAVE_AIM_KEYS;
    }

  if (is_new[CAVE_ACTION_RESTART] && (world == NULL || world->status != CAVE_WORLD_PLAYING))
    return CAVE_INTENT_RESTART;

  return is_new[CAVE_ACTION_PAUSE] && !(is_new[CAVE_ACTION_JUMP] && is_side_on (world))
           ? CAVE_INTENT_PAUSE
           : CAVE_INTENT_PLAY;
}

CaveIntent
cave_controls_set_pad (CaveControls *self, const CavePad *pad, const CaveWorld *world)
{
  CaveIntent intent = CAVE_INTENT_PLAY;

  self->move_stick = cave_pad_tilt (pad->left, self->scheme.dead_zone);
  self->aim_stick = cave_pad_tilt (pad->right, self->scheme.dead_zone);

  /* Only as it is picked up, or aims: some move with a stick and aim with a mouse. */
  if ((cave_pad_is_touched (pad) && !self->was_pad_touched) ||
      cave_vec_length (self->aim_stick) > AIMING_TILT)
    self->aim_source = CAVE_AIM_STICK;

  self->was_pad_touched = cave_pad_is_touched (pad);

  for (CavePadButton button = 0; button < CAVE_N_PAD_BUTTONS; button++)
    {
      CaveInput input = { CAVE_INPUT_PAD, button };

      if (pad->pressed & CAVE_PAD_BIT (button))
        {
          CaveIntent meant;

          cave_controls_set (self, input, FALSE, world);
          meant = cave_controls_set (self, input, TRUE, world);
          intent = MAX (intent, meant);
        }

      if (!(pad->held & CAVE_PAD_BIT (button)))
        cave_controls_set (self, input, FALSE, world);
      else if (!(MENU_BUTTONS & CAVE_PAD_BIT (button)))
        cave_controls_set (self, input, TRUE, world);
    }

  return intent;
}

void
cave_controls_drop_taps (CaveControls *self)
{
  memset (self->tapped, 0, sizeof self->tapped);
}

void
cave_controls_let_go (CaveControls *self)
{
  *self = (CaveControls){ self->scheme, self->aim_source };
}

static guint8
slots_down (const CaveControls *self, CaveAction action)
{
  return self->held[action] | self->tapped[action];
}

static int
is_down (const CaveControls *self, CaveAction action)
{
  return slots_down (self, action) != 0;
}

/* Of four actions that go up, left, down and right. */
static CaveVec
direction_of (const CaveControls *self, CaveAction up)
{
  return cave_vec (is_down (self, up + 3) - is_down (self, up + 1),
                   is_down (self, up + 2) - is_down (self, up));
}

static CaveVec
find_move (const CaveControls *self, const CaveWorld *world)
{
  CaveVec keys = direction_of (self, CAVE_ACTION_UP), stick = self->move_stick;

  if (is_side_on (world))
    {
      keys.y = is_down (self, CAVE_ACTION_DOWN);
      stick = cave_vec (stick.x / RUNNING_TILT,
                        stick.y > RUNNING_TILT && stick.y > CROUCHING_SLOPE * fabs (stick.x));
    }

  return cave_vec (CLAMP (keys.x + stick.x, -1, 1), CLAMP (keys.y + stick.y, -1, 1));
}

gboolean
cave_controls_are_used (const CaveControls *self, const CaveWorld *world)
{
  gboolean jumps = self->tapped[CAVE_ACTION_JUMP] != 0 || self->tapped[CAVE_ACTION_UP] != 0;

  return !cave_vec_is_zero (find_move (self, world)) ||
         !cave_vec_is_zero (direction_of (self, CAVE_ACTION_FIRE_UP)) ||
         is_down (self, CAVE_ACTION_FIRE) || is_down (self, CAVE_ACTION_DASH) ||
         self->tapped[CAVE_ACTION_ABILITY] != 0 || self->tapped[CAVE_ACTION_SWAP] != 0 ||
         self->tapped[CAVE_ACTION_USE] != 0 || (jumps && is_side_on (world));
}

/* A new press must show as one, though no tick saw the release, or another key holds Jump. So it
 * is let go for a tick, and the tap is kept for the next. */
static gboolean
take_jump (CaveControls *self, const CaveWorld *world)
{
  guint8 jump_taps = self->tapped[CAVE_ACTION_JUMP];
  guint8 up_taps = self->tapped[CAVE_ACTION_UP] & KEYBOARD_SLOTS;
  gboolean jumps =
    is_down (self, CAVE_ACTION_JUMP) || (slots_down (self, CAVE_ACTION_UP) & KEYBOARD_SLOTS);

  cave_controls_drop_taps (self);

  if (self->was_jumping && (jump_taps | up_taps) != 0)
    {
      self->tapped[CAVE_ACTION_JUMP] = jump_taps;
      self->tapped[CAVE_ACTION_UP] = up_taps;
      jumps = FALSE;
    }

  self->was_jumping = jumps && is_side_on (world);
  return self->was_jumping;
}

/* With the right stick at rest the aim follows the left, but from above it holds during fire. */
static CaveVec
aim_with_sticks (CaveControls *self, const CaveWorld *world, const CavePlayer *player, CaveVec move,
                 gboolean fires)
{
  CaveVec way = is_side_on (world) ? cave_vec (move.x, 0) : move;

  if (cave_vec_length (self->aim_stick) > AIMING_TILT)
    self->stick_aim = cave_vec_unit (self->aim_stick);
  else if (cave_vec_length (way) > AIMING_TILT && (!fires || is_side_on (world)))
    self->stick_aim = cave_vec_unit (way);
  else if (cave_vec_is_zero (self->stick_aim))
    self->stick_aim = player->body.aim;

  return self->scheme.aim_assist && fires
           ? cave_aim_bend (world, player, self->stick_aim, STICK_ASSIST_DEGREES, STICK_ASSIST_PULL)
           : self->stick_aim;
}

CaveCommand
cave_controls_take_command (CaveControls *self, const CaveWorld *world, const CavePlayer *player,
                            CaveVec to_pointer)
{
  CaveVec move = find_move (self, world), keys = direction_of (self, CAVE_ACTION_FIRE_UP);
  CaveVec aim = { 0, 0 }, target = { 0, 0 };
  gboolean fires = is_down (self, CAVE_ACTION_FIRE) || !cave_vec_is_zero (keys);
  CaveCommand command = { cave_stick (move), .assists = self->scheme.assists };

  if (!cave_vec_is_zero (keys))
    aim = cave_aim_bend (world, player, cave_vec_unit (keys), KEYS_ASSIST_DEGREES, 1);
  else if (self->aim_source == CAVE_AIM_STICK)
    aim = aim_with_sticks (self, world, player, move, fires);
  else if (self->aim_source == CAVE_AIM_POINTER && cave_vec_length (to_pointer) > POINTER_DEAD_ZONE)
    aim = cave_vec_unit (to_pointer);

  if (!fires && self->scheme.assists.auto_fire)
    target = cave_aim_at_nearest (world, player);

  command.aim = cave_stick (cave_vec_is_zero (target) ? aim : target);
  command.buttons = (guint8) ((fires || !cave_vec_is_zero (target) ? CAVE_BUTTON_FIRE : 0) |
                              (is_down (self, CAVE_ACTION_DASH) ? CAVE_BUTTON_DASH : 0) |
                              (is_down (self, CAVE_ACTION_ABILITY) ? CAVE_BUTTON_ABILITY : 0) |
                              (is_down (self, CAVE_ACTION_SWAP) ? CAVE_BUTTON_SWAP : 0) |
                              (is_down (self, CAVE_ACTION_USE) ? CAVE_BUTTON_USE : 0));
  command.buttons |= take_jump (self, world) ? CAVE_BUTTON_JUMP : 0;
  return command;
}
