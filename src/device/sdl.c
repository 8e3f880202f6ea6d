#include "device/sdl.h"

G_LOCK_DEFINE_STATIC (sdl);

gboolean
cave_sdl_start (Uint32 subsystem)
{
  gboolean has_started;

  G_LOCK (sdl);
  /* SDL would turn SIGTERM into an event that nobody reads. */
  SDL_SetHint (SDL_HINT_NO_SIGNAL_HANDLERS, "1");
  has_started = SDL_InitSubSystem (subsystem) == 0;
  if (!has_started)
    g_debug ("SDL: %s", SDL_GetError ());
  G_UNLOCK (sdl);

  return has_started;
}

void
cave_sdl_stop (Uint32 subsystem)
{
  G_LOCK (sdl);
  SDL_QuitSubSystem (subsystem);
  G_UNLOCK (sdl);
}
