#include "virtual-pad.h"

#include <glib.h>

static int
rumble (void *data, Uint16 low, Uint16 high)
{
  VirtualPad *self = data;

  if (low > 0 || high > 0)
    {
      *self = (VirtualPad){ self->joystick, self->rumbles + 1, low, high };
      g_debug ("The pad rumbles: product %d", SDL_JoystickGetProduct (self->joystick));
    }

  return 0;
}

void
virtual_pad_plug (VirtualPad *self, Uint16 vendor, Uint16 product)
{
  SDL_VirtualJoystickDesc description = {
    .version = SDL_VIRTUAL_JOYSTICK_DESC_VERSION,
    .type = SDL_JOYSTICK_TYPE_GAMECONTROLLER,
    .naxes = SDL_CONTROLLER_AXIS_MAX,
    .nbuttons = SDL_CONTROLLER_BUTTON_MAX,
    .vendor_id = vendor,
    .product_id = product,
    .userdata = self,
    .Rumble = rumble,
  };

  self->joystick = SDL_JoystickOpen (SDL_JoystickAttachVirtualEx (&description));
  g_assert_nonnull (self->joystick);
}

void
virtual_pad_unplug (VirtualPad *self)
{
  for (int i = SDL_NumJoysticks () - 1; i >= 0; i--)
    if (SDL_JoystickGetDeviceInstanceID (i) == SDL_JoystickInstanceID (self->joystick))
      SDL_JoystickDetachVirtual (i);

  g_clear_pointer (&self->joystick, SDL_JoystickClose);
}

void
virtual_pad_set (VirtualPad *self, const char *name, double value)
{
  SDL_GameControllerAxis axis = SDL_GameControllerGetAxisFromString (name);

  /* A trigger rests at one end of its axis. */
  if (axis >= SDL_CONTROLLER_AXIS_TRIGGERLEFT)
    value = 2 * value - 1;

  if (axis != SDL_CONTROLLER_AXIS_INVALID)
    SDL_JoystickSetVirtualAxis (self->joystick, axis, (Sint16) (value * SDL_JOYSTICK_AXIS_MAX));
  else
    SDL_JoystickSetVirtualButton (self->joystick, SDL_GameControllerGetButtonFromString (name),
                                  value != 0);

  SDL_JoystickUpdate ();
}
