#include "device/gamepads.h"

#include "device/sdl.h"

/* A trigger goes down at one and up at the other, so that it does not chatter. */
#define TRIGGER_DOWN 11000
#define TRIGGER_UP 7000
/* A stick takes over from another pad past this. */
#define TAKING_TILT 18000

struct _CaveGamepads
{
  GThread *starter; /* Until it is joined. */
  int has_finished; /* Atomic. */
  gboolean has_started;

  GPtrArray *controllers;
  SDL_GameController *current; /* May be NULL. */
  guint triggers;              /* The bits of those that are down on it. */
  double rumble_strength;
  gint64 rumble_end;
};

static const SDL_GameControllerButton sdl_buttons[CAVE_N_PAD_BUTTONS] = {
  [CAVE_PAD_A] = SDL_CONTROLLER_BUTTON_A,
  [CAVE_PAD_B] = SDL_CONTROLLER_BUTTON_B,
  [CAVE_PAD_X] = SDL_CONTROLLER_BUTTON_X,
  [CAVE_PAD_Y] = SDL_CONTROLLER_BUTTON_Y,
  [CAVE_PAD_LEFT_BUMPER] = SDL_CONTROLLER_BUTTON_LEFTSHOULDER,
  [CAVE_PAD_RIGHT_BUMPER] = SDL_CONTROLLER_BUTTON_RIGHTSHOULDER,
  [CAVE_PAD_LEFT_TRIGGER] = SDL_CONTROLLER_BUTTON_INVALID,
  [CAVE_PAD_RIGHT_TRIGGER] = SDL_CONTROLLER_BUTTON_INVALID,
  [CAVE_PAD_LEFT_STICK] = SDL_CONTROLLER_BUTTON_LEFTSTICK,
  [CAVE_PAD_RIGHT_STICK] = SDL_CONTROLLER_BUTTON_RIGHTSTICK,
  [CAVE_PAD_UP] = SDL_CONTROLLER_BUTTON_DPAD_UP,
  [CAVE_PAD_DOWN] = SDL_CONTROLLER_BUTTON_DPAD_DOWN,
  [CAVE_PAD_LEFT] = SDL_CONTROLLER_BUTTON_DPAD_LEFT,
  [CAVE_PAD_RIGHT] = SDL_CONTROLLER_BUTTON_DPAD_RIGHT,
  [CAVE_PAD_BACK] = SDL_CONTROLLER_BUTTON_BACK,
  [CAVE_PAD_START] = SDL_CONTROLLER_BUTTON_START,
};

static gpointer
start (gpointer data)
{
  CaveGamepads *self = data;

  self->has_started = cave_sdl_start (SDL_INIT_GAMECONTROLLER);
  cave_sdl_leave_thread ();
  g_atomic_int_set (&self->has_finished, TRUE);
  return NULL;
}

static void
close_controller (gpointer controller)
{
  cave_sdl.GameControllerClose (controller);
}

CaveGamepads *
cave_gamepads_new (void)
{
  CaveGamepads *self = g_new0 (CaveGamepads, 1);

  self->controllers = g_ptr_array_new_with_free_func (close_controller);
  self->starter = g_thread_new ("gamepads", start, self);
  return self;
}

void
cave_gamepads_free (CaveGamepads *self)
{
  g_clear_pointer (&self->starter, g_thread_join);
  g_ptr_array_unref (self->controllers);
  if (self->has_started)
    cave_sdl_stop (SDL_INIT_GAMECONTROLLER);
  g_free (self);
}

static void
plug (CaveGamepads *self, int index)
{
  SDL_GameController *controller;

  if (cave_sdl.GameControllerFromInstanceID (cave_sdl.JoystickGetDeviceInstanceID (index)) != NULL)
    return;

  controller = cave_sdl.GameControllerOpen (index);
  if (controller != NULL)
    g_ptr_array_add (self->controllers, controller);
}

static void
take_over (CaveGamepads *self, SDL_GameController *controller)
{
  self->triggers = controller == self->current ? self->triggers : 0;
  self->current = controller;
}

static void
unplug (CaveGamepads *self, SDL_GameController *controller, CavePadReading *reading)
{
  if (controller != NULL && controller == self->current)
    {
      reading->was_unplugged = TRUE;
      take_over (self, NULL);
    }

  g_ptr_array_remove (self->controllers, controller);
}

static void
press (CaveGamepads *self, const SDL_ControllerButtonEvent *event, CavePad *pad)
{
  take_over (self, cave_sdl.GameControllerFromInstanceID (event->which));

  for (CavePadButton button = 0; button < CAVE_N_PAD_BUTTONS; button++)
    if (sdl_buttons[button] == event->button)
      pad->pressed |= CAVE_PAD_BIT (button);
}

static void
move_axis (CaveGamepads *self, const SDL_ControllerAxisEvent *event, CavePad *pad)
{
  SDL_GameController *controller = cave_sdl.GameControllerFromInstanceID (event->which);
  guint trigger = 0;

  if (event->axis == SDL_CONTROLLER_AXIS_TRIGGERLEFT)
    trigger = CAVE_PAD_BIT (CAVE_PAD_LEFT_TRIGGER);
  else if (event->axis == SDL_CONTROLLER_AXIS_TRIGGERRIGHT)
    trigger = CAVE_PAD_BIT (CAVE_PAD_RIGHT_TRIGGER);

  if (self->current == NULL || ABS (event->value) > (trigger != 0 ? TRIGGER_DOWN : TAKING_TILT))
    take_over (self, controller);

  if (controller == self->current && event->value > TRIGGER_DOWN)
    {
      pad->pressed |= trigger & ~self->triggers;
      self->triggers |= trigger;
    }
  else if (controller == self->current && event->value < TRIGGER_UP)
    self->triggers &= ~trigger;
}

static void
handle (CaveGamepads *self, const SDL_Event *event, CavePadReading *reading)
{
  if (event->type == SDL_CONTROLLERDEVICEADDED)
    plug (self, event->cdevice.which);
  else if (event->type == SDL_CONTROLLERDEVICEREMOVED)
    unplug (self, cave_sdl.GameControllerFromInstanceID (event->cdevice.which), reading);
  else if (event->type == SDL_CONTROLLERBUTTONDOWN)
    press (self, &event->cbutton, &reading->pad);
  else if (event->type == SDL_CONTROLLERAXISMOTION)
    move_axis (self, &event->caxis, &reading->pad);
}

static CaveVec
read_stick (SDL_GameController *controller, SDL_GameControllerAxis x, SDL_GameControllerAxis y)
{
  return cave_vec_scale (cave_vec (cave_sdl.GameControllerGetAxis (controller, x),
                                   cave_sdl.GameControllerGetAxis (controller, y)),
                         1.0 / SDL_JOYSTICK_AXIS_MAX);
}

static CavePadStyle
style_of (SDL_GameController *controller)
{
  switch (cave_sdl.GameControllerGetType (controller))
    {
    case SDL_CONTROLLER_TYPE_PS3:
    case SDL_CONTROLLER_TYPE_PS4:
    case SDL_CONTROLLER_TYPE_PS5:
      return CAVE_PAD_PLAYSTATION;
    case SDL_CONTROLLER_TYPE_NINTENDO_SWITCH_PRO:
    case SDL_CONTROLLER_TYPE_NINTENDO_SWITCH_JOYCON_PAIR:
      return CAVE_PAD_NINTENDO;
    default:
      return CAVE_PAD_XBOX;
    }
}

CavePadReading
cave_gamepads_read (CaveGamepads *self)
{
  CavePadReading reading = { .is_ready = g_atomic_int_get (&self->has_finished) };
  CavePad *pad = &reading.pad;
  SDL_Event event;

  if (!reading.is_ready || !self->has_started)
    return reading;

  /* SDL_PollEvent () may look at the sound too, which another thread starts and stops. */
  cave_sdl.GameControllerUpdate ();
  while (cave_sdl.PeepEvents (&event, 1, SDL_GETEVENT, SDL_FIRSTEVENT, SDL_LASTEVENT) > 0)
    handle (self, &event, &reading);

  reading.count = (int) self->controllers->len;
  if (reading.count > 0)
    reading.style = style_of (self->current != NULL ? self->current : self->controllers->pdata[0]);

  if (self->current == NULL)
    return reading;

  pad->left = read_stick (self->current, SDL_CONTROLLER_AXIS_LEFTX, SDL_CONTROLLER_AXIS_LEFTY);
  pad->right = read_stick (self->current, SDL_CONTROLLER_AXIS_RIGHTX, SDL_CONTROLLER_AXIS_RIGHTY);
  pad->held = self->triggers;

  for (CavePadButton button = 0; button < CAVE_N_PAD_BUTTONS; button++)
    if (sdl_buttons[button] != SDL_CONTROLLER_BUTTON_INVALID &&
        cave_sdl.GameControllerGetButton (self->current, sdl_buttons[button]))
      pad->held |= CAVE_PAD_BIT (button);

  return reading;
}

void
cave_gamepads_rumble (CaveGamepads *self, CaveRumble rumble)
{
  gint64 now = g_get_monotonic_time ();
  double strength = rumble.low + rumble.high;

  if (self->current == NULL || rumble.seconds == 0 ||
      (now < self->rumble_end && strength < self->rumble_strength))
    return;

  self->rumble_strength = strength;
  self->rumble_end = now + (gint64) (rumble.seconds * G_USEC_PER_SEC);
  cave_sdl.GameControllerRumble (self->current, (Uint16) (rumble.low * G_MAXUINT16),
                                 (Uint16) (rumble.high * G_MAXUINT16),
                                 (Uint32) (rumble.seconds * 1000));
}
