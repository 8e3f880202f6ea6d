#include "device/gamepads.h"
#include "kit.h"
#include "virtual-pad.h"

#define SONY 0x054c
#define DUALSHOCK_4 0x09cc

/* The machine may have real ones plugged in. */
static int real_pads;

static CaveGamepads *
start (void)
{
  CaveGamepads *gamepads = cave_gamepads_new ();
  CavePadReading reading;

  while (reading = cave_gamepads_read (gamepads), !reading.is_ready)
    g_thread_yield ();

  real_pads = reading.count;
  return gamepads;
}

static CavePadReading
plug (CaveGamepads *gamepads, VirtualPad *pad, Uint16 vendor, Uint16 product)
{
  virtual_pad_plug (pad, vendor, product);
  return cave_gamepads_read (gamepads);
}

static void
test_sticks_buttons_and_triggers_are_read (void)
{
  g_autoptr (CaveGamepads) gamepads = start ();
  VirtualPad pad = { 0 };
  CavePadReading reading = plug (gamepads, &pad, 0, 0);

  g_assert_cmpint (reading.count, ==, real_pads + 1);
  g_assert_false (cave_pad_is_touched (&reading.pad));

  virtual_pad_set (&pad, "leftx", -1);
  virtual_pad_set (&pad, "righty", 0.5);
  virtual_pad_set (&pad, "righttrigger", 0.5);
  virtual_pad_set (&pad, "x", 1);
  virtual_pad_set (&pad, "x", 0);
  reading = cave_gamepads_read (gamepads);
  g_assert_true (cave_vec_within (reading.pad.left, cave_vec (-1, 0), 0.001));
  g_assert_true (cave_vec_within (reading.pad.right, cave_vec (0, 0.5), 0.001));
  g_assert_cmpuint (reading.pad.held, ==, CAVE_PAD_BIT (CAVE_PAD_RIGHT_TRIGGER));
  g_assert_cmpuint (reading.pad.pressed, ==, reading.pad.held | CAVE_PAD_BIT (CAVE_PAD_X));

  /* A finger that wavers round the trigger's point presses it once. */
  virtual_pad_set (&pad, "righttrigger", 0.3);
  virtual_pad_set (&pad, "righttrigger", 0.4);
  g_assert_cmpuint (cave_gamepads_read (gamepads).pad.pressed, ==, 0);
  virtual_pad_set (&pad, "righttrigger", 0);
  g_assert_cmpuint (cave_gamepads_read (gamepads).pad.held, ==, 0);
  virtual_pad_unplug (&pad);
}

static void
test_only_losing_the_pad_in_use_is_an_unplugging (void)
{
  g_autoptr (CaveGamepads) gamepads = start ();
  VirtualPad spare = { 0 }, used = { 0 };
  CavePadReading reading;

  plug (gamepads, &spare, 0, 0);
  plug (gamepads, &used, SONY, DUALSHOCK_4);
  virtual_pad_set (&used, "lefttrigger", 1);
  virtual_pad_set (&spare, "leftx", 0.1);
  reading = cave_gamepads_read (gamepads);
  g_assert_cmpuint (reading.pad.held, ==, CAVE_PAD_BIT (CAVE_PAD_LEFT_TRIGGER));

  /* SDL 3 says only that it is virtual. */
  if (SDL_GameControllerTypeForIndex (SDL_NumJoysticks () - 1) != SDL_CONTROLLER_TYPE_VIRTUAL)
    g_assert_cmpstr (cave_pad_button_name (CAVE_PAD_LEFT_TRIGGER, reading.style), ==, "L2");

  virtual_pad_unplug (&spare);
  g_assert_false (cave_gamepads_read (gamepads).was_unplugged);
  virtual_pad_unplug (&used);
  reading = cave_gamepads_read (gamepads);
  g_assert_true (reading.was_unplugged);
  g_assert_cmpint (reading.count, ==, real_pads);
  g_assert_cmpuint (reading.pad.held, ==, 0);

  plug (gamepads, &used, 0, 0);
  virtual_pad_set (&used, "a", 1);
  g_assert_cmpuint (cave_gamepads_read (gamepads).pad.held, ==, CAVE_PAD_BIT (CAVE_PAD_A));
  virtual_pad_unplug (&used);
}

static void
test_a_weak_rumble_does_not_cut_a_strong_one_short (void)
{
  g_autoptr (CaveGamepads) gamepads = start ();
  VirtualPad pad = { 0 };

  cave_gamepads_rumble (gamepads, 1, (CaveRumble){ 1, 1, 60 });
  plug (gamepads, &pad, 0, 0);
  virtual_pad_set (&pad, "a", 1);
  cave_gamepads_read (gamepads);

  cave_gamepads_rumble (gamepads, 1, (CaveRumble){ 1, 0, 60 });
  cave_gamepads_rumble (gamepads, 1, (CaveRumble){ 0, 0.2, 1 });
  g_assert_cmpint (pad.rumbles, ==, 1);
  g_assert_cmpint (pad.low, ==, G_MAXUINT16);
  virtual_pad_unplug (&pad);
}

static void
test_sdl_knows_whose_it_is (void)
{
  G_GNUC_UNUSED g_autoptr (CaveGamepads) gamepads = start ();

  g_assert_cmpstr (SDL_GetHint (SDL_HINT_APP_NAME), ==, "Cave Aged");
  g_assert_cmpstr (SDL_GetHint ("SDL_AUDIO_DEVICE_APP_ICON_NAME"), ==, CAVE_APP_ID);
}

int
main (int argc, char **argv)
{
  kit_init (&argc, &argv);
  g_set_application_name ("Cave Aged");
  KIT_ADD (test_sdl_knows_whose_it_is);
  KIT_ADD (test_sticks_buttons_and_triggers_are_read);
  KIT_ADD (test_only_losing_the_pad_in_use_is_an_unplugging);
  KIT_ADD (test_a_weak_rumble_does_not_cut_a_strong_one_short);
  return g_test_run ();
}
