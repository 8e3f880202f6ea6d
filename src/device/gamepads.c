#include "device/gamepads.h"

#include "device/sdl.h"

/* A trigger goes down at one and up at the other, so that it does not chatter. */
#define TRIGGER_DOWN 11000
#define TRIGGER_UP 7000
/* A stick takes over from another pad past this. */
#define TAKING_TILT 18000

/* It is remembered after it has been unplugged. */
typedef struct
{
  int id;
  char *identity;                 /* Its model, and its serial number if it has one. */
  SDL_GameController *controller; /* NULL while it is unplugged. */
  guint triggers;                 /* The bits of those that are down. */
  guint pressed;
  double rumble_strength;
  gint64 rumble_end;
} Gamepad;

struct _CaveGamepads
{
  GThread *starter; /* Until it is joined. */
  int has_finished; /* Atomic. */
  gboolean has_started;

  GPtrArray *known; /* Of Gamepad, in the order of their ids. */
  Gamepad *current; /* May be NULL. */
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
free_gamepad (gpointer data)
{
  Gamepad *gamepad = data;

  g_clear_pointer (&gamepad->controller, cave_sdl.GameControllerClose);
  g_free (gamepad->identity);
  g_free (gamepad);
}

CaveGamepads *
cave_gamepads_new (void)
{
  CaveGamepads *self = g_new0 (CaveGamepads, 1);

  self->known = g_ptr_array_new_with_free_func (free_gamepad);
  self->starter = g_thread_new ("gamepads", start, self);
  return self;
}

void
cave_gamepads_free (CaveGamepads *self)
{
  g_clear_pointer (&self->starter, g_thread_join);
  g_ptr_array_unref (self->known);
  if (self->has_started)
    cave_sdl_stop (SDL_INIT_GAMECONTROLLER);
  g_free (self);
}

/* NULL if it is not open. */
static Gamepad *
find_gamepad (CaveGamepads *self, SDL_JoystickID instance)
{
  SDL_GameController *controller = cave_sdl.GameControllerFromInstanceID (instance);

  for (guint i = 0; controller != NULL && i < self->known->len; i++)
    if (((Gamepad *) self->known->pdata[i])->controller == controller)
      return self->known->pdata[i];

  return NULL;
}

static Gamepad *
recognise (CaveGamepads *self, SDL_GameController *controller)
{
  const char *serial = cave_sdl.GameControllerGetSerial (controller);
  g_autofree char *identity =
    g_strdup_printf ("%x:%x:%s", cave_sdl.GameControllerGetVendor (controller),
                     cave_sdl.GameControllerGetProduct (controller), serial != NULL ? serial : "");
  Gamepad *gamepad;

  for (guint i = 0; i < self->known->len; i++)
    {
      gamepad = self->known->pdata[i];
      if (gamepad->controller == NULL && g_str_equal (gamepad->identity, identity))
        return gamepad;
    }

  gamepad = g_new (Gamepad, 1);
  *gamepad = (Gamepad){ (int) self->known->len + 1, g_steal_pointer (&identity) };
  g_ptr_array_add (self->known, gamepad);
  return gamepad;
}

static void
plug (CaveGamepads *self, int index)
{
  SDL_GameController *controller;

  if (find_gamepad (self, cave_sdl.JoystickGetDeviceInstanceID (index)) != NULL)
    return;

  controller = cave_sdl.GameControllerOpen (index);
  if (controller != NULL)
    recognise (self, controller)->controller = controller;
}

static void
unplug (CaveGamepads *self, Gamepad *gamepad, CavePadReading *reading)
{
  if (gamepad == NULL)
    return;

  if (gamepad == self->current)
    {
      reading->was_unplugged = TRUE;
      self->current = NULL;
    }

  cave_sdl.GameControllerClose (gamepad->controller);
  *gamepad = (Gamepad){ gamepad->id, gamepad->identity };
}

static void
press (CaveGamepads *self, const SDL_ControllerButtonEvent *event)
{
  Gamepad *gamepad = find_gamepad (self, event->which);

  if (gamepad == NULL)
    return;

  self->current = gamepad;
  for (CavePadButton button = 0; button < CAVE_N_PAD_BUTTONS; button++)
    if (sdl_buttons[button] == event->button)
      gamepad->pressed |= CAVE_PAD_BIT (button);
}

static void
move_axis (CaveGamepads *self, const SDL_ControllerAxisEvent *event)
{
  Gamepad *gamepad = find_gamepad (self, event->which);
  guint trigger = 0;

  if (gamepad == NULL)
    return;

  if (event->axis == SDL_CONTROLLER_AXIS_TRIGGERLEFT)
    trigger = CAVE_PAD_BIT (CAVE_PAD_LEFT_TRIGGER);
  else if (event->axis == SDL_CONTROLLER_AXIS_TRIGGERRIGHT)
    trigger = CAVE_PAD_BIT (CAVE_PAD_RIGHT_TRIGGER);

  if (self->current == NULL || ABS (event->value) > (trigger != 0 ? TRIGGER_DOWN : TAKING_TILT))
    self->current = gamepad;

  if (event->value > TRIGGER_DOWN)
    {
      gamepad->pressed |= trigger & ~gamepad->triggers;
      gamepad->triggers |= trigger;
    }
  else if (event->value < TRIGGER_UP)
    gamepad->triggers &= ~trigger;
}

static void
handle (CaveGamepads *self, const SDL_Event *event, CavePadReading *reading)
{
  if (event->type == SDL_CONTROLLERDEVICEADDED)
    plug (self, event->cdevice.which);
  else if (event->type == SDL_CONTROLLERDEVICEREMOVED)
    unplug (self, find_gamepad (self, event->cdevice.which), reading);
  else if (event->type == SDL_CONTROLLERBUTTONDOWN)
    press (self, &event->cbutton);
  else if (event->type == SDL_CONTROLLERAXISMOTION)
    move_axis (self, &event->caxis);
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

static CavePluggedPad
read_gamepad (Gamepad *gamepad)
{
  SDL_GameController *controller = gamepad->controller;
  CavePad pad = {
    read_stick (controller, SDL_CONTROLLER_AXIS_LEFTX, SDL_CONTROLLER_AXIS_LEFTY),
    read_stick (controller, SDL_CONTROLLER_AXIS_RIGHTX, SDL_CONTROLLER_AXIS_RIGHTY),
    gamepad->triggers,
    gamepad->pressed,
  };

  for (CavePadButton button = 0; button < CAVE_N_PAD_BUTTONS; button++)
    if (sdl_buttons[button] != SDL_CONTROLLER_BUTTON_INVALID &&
        cave_sdl.GameControllerGetButton (controller, sdl_buttons[button]))
      pad.held |= CAVE_PAD_BIT (button);

  gamepad->pressed = 0;
  return (CavePluggedPad){ gamepad->id, pad, style_of (controller) };
}

CavePadReading
cave_gamepads_read (CaveGamepads *self)
{
  CavePadReading reading = { .is_ready = g_atomic_int_get (&self->has_finished) };
  const CavePluggedPad *current;
  SDL_Event event;

  if (!reading.is_ready || !self->has_started)
    return reading;

  /* SDL_PollEvent () may look at the sound too, which another thread starts and stops. */
  cave_sdl.GameControllerUpdate ();
  while (cave_sdl.PeepEvents (&event, 1, SDL_GETEVENT, SDL_FIRSTEVENT, SDL_LASTEVENT) > 0)
    handle (self, &event, &reading);

  for (guint i = 0; i < self->known->len && reading.each.count < CAVE_MOST_PADS; i++)
    if (((Gamepad *) self->known->pdata[i])->controller != NULL)
      reading.each.at[reading.each.count++] = read_gamepad (self->known->pdata[i]);

  reading.count = reading.each.count;
  reading.id = self->current != NULL ? self->current->id : 0;
  current = cave_pad_list_find (&reading.each, reading.id);
  reading.style = (current != NULL ? current : reading.each.at)->style;
  if (current != NULL)
    reading.pad = current->pad;

  for (int i = 0; i < reading.count; i++)
    reading.pad.pressed |= reading.each.at[i].pad.pressed;

  return reading;
}

void
cave_gamepads_rumble (CaveGamepads *self, int id, CaveRumble rumble)
{
  Gamepad *gamepad = id > 0 && id <= (int) self->known->len ? self->known->pdata[id - 1] : NULL;
  gint64 now = g_get_monotonic_time ();
  double strength = rumble.low + rumble.high;

  if (gamepad == NULL || gamepad->controller == NULL || rumble.seconds == 0 ||
      (now < gamepad->rumble_end && strength < gamepad->rumble_strength))
    return;

  gamepad->rumble_strength = strength;
  gamepad->rumble_end = now + (gint64) (rumble.seconds * G_USEC_PER_SEC);
  cave_sdl.GameControllerRumble (gamepad->controller, (Uint16) (rumble.low * G_MAXUINT16),
                                 (Uint16) (rumble.high * G_MAXUINT16),
                                 (Uint32) (rumble.seconds * 1000));
}
