/* Loads SDL, and starts and stops its parts, which it allows in only one thread at a time. It is
 * not linked, because the first frame would wait for the thirty libraries that it may bring. */
#pragma once

#include <SDL.h>
#include <glib.h>

#define CAVE_SDL_FUNCTIONS(EACH)                                                                   \
  EACH (CloseAudioDevice)                                                                          \
  EACH (GameControllerClose)                                                                       \
  EACH (GameControllerFromInstanceID)                                                              \
  EACH (GameControllerGetAxis)                                                                     \
  EACH (GameControllerGetButton)                                                                   \
  EACH (GameControllerGetProduct)                                                                  \
  EACH (GameControllerGetSerial)                                                                   \
  EACH (GameControllerGetVendor)                                                                   \
  EACH (GameControllerGetType)                                                                     \
  EACH (GameControllerOpen)                                                                        \
  EACH (GameControllerRumble)                                                                      \
  EACH (GameControllerUpdate)                                                                      \
  EACH (GetAudioDeviceStatus)                                                                      \
  EACH (GetError)                                                                                  \
  EACH (GetNumAudioDevices)                                                                        \
  EACH (InitSubSystem)                                                                             \
  EACH (JoystickGetDeviceInstanceID)                                                               \
  EACH (OpenAudioDevice)                                                                           \
  EACH (PauseAudioDevice)                                                                          \
  EACH (PeepEvents)                                                                                \
  EACH (QuitSubSystem)                                                                             \
  EACH (SetHint)                                                                                   \
  EACH (TLSCleanup)

#define CAVE_SDL_POINTER(name) __typeof__ (SDL_##name) *(name);

typedef struct
{
  CAVE_SDL_FUNCTIONS (CAVE_SDL_POINTER)
} CaveSdl;

/* For use once a part has started. */
extern CaveSdl cave_sdl;

/* It may wait on a device, or on another part that does, so the window's thread never calls it.
 * FALSE if there is no such device here, or no SDL, which is not an error. */
gboolean cave_sdl_start (Uint32 subsystem);
void cave_sdl_stop (Uint32 subsystem);

/* The last call of a thread that has tried to start a part. */
void cave_sdl_leave_thread (void);
