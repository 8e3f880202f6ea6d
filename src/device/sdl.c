#include "device/sdl.h"

#include <dlfcn.h>

#define LIBRARY "libSDL2-2.0.so.0"
#define ENTRY(name) { "SDL_" #name, (void **) &cave_sdl.name },

CaveSdl cave_sdl;

G_LOCK_DEFINE_STATIC (sdl);

static gboolean
find_functions (void *library)
{
  static const struct
  {
    const char *name;
    void **function;
  } entries[] = { CAVE_SDL_FUNCTIONS (ENTRY) };

  for (guint i = 0; i < G_N_ELEMENTS (entries); i++)
    {
      *entries[i].function = dlsym (library, entries[i].name);
      if (*entries[i].function == NULL)
        return FALSE;
    }

  return TRUE;
}

static gpointer
load (gpointer unused)
{
  void *library = dlopen (LIBRARY, RTLD_LAZY);

  if (library == NULL || !find_functions (library))
    {
      g_message ("Playing without sound or gamepads: %s", dlerror ());
      return NULL;
    }

  /* SDL would turn SIGTERM into an event that nobody reads. */
  cave_sdl.SetHint (SDL_HINT_NO_SIGNAL_HANDLERS, "1");
  /* It has no window here, and would take that to mean that the game never has the focus. */
  cave_sdl.SetHint (SDL_HINT_JOYSTICK_ALLOW_BACKGROUND_EVENTS, "1");
  /* What the desktop's volume control shows. The last two are for an SDL 3 behind SDL 2. */
  cave_sdl.SetHint (SDL_HINT_APP_NAME, g_get_application_name ());
  cave_sdl.SetHint ("SDL_APP_ID", CAVE_APP_ID);
  cave_sdl.SetHint ("SDL_AUDIO_DEVICE_APP_ICON_NAME", CAVE_APP_ID);
  return library;
}

static gboolean
has_loaded (void)
{
  static GOnce once = G_ONCE_INIT;

  return g_once (&once, load, NULL) != NULL;
}

gboolean
cave_sdl_start (Uint32 subsystem)
{
  gboolean has_started;

  if (!has_loaded ())
    return FALSE;

  G_LOCK (sdl);
  has_started = cave_sdl.InitSubSystem (subsystem) == 0;
  if (!has_started)
    g_debug ("SDL: %s", cave_sdl.GetError ());
  G_UNLOCK (sdl);

  return has_started;
}

void
cave_sdl_stop (Uint32 subsystem)
{
  G_LOCK (sdl);
  cave_sdl.QuitSubSystem (subsystem);
  G_UNLOCK (sdl);
}

void
cave_sdl_leave_thread (void)
{
  if (has_loaded ())
    cave_sdl.TLSCleanup ();
}
