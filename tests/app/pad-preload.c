/* Loaded into the game with LD_PRELOAD. It works a virtual pad from the lines written to the FIFO
 * that CAVE_PAD_FIFO names: "plug", "unplug", or a button or an axis and its value. */
#include <fcntl.h>
#include <glib.h>
#include <stdio.h>

#include "virtual-pad.h"

#define POLL_MILLISECONDS 5

static void
obey (const char *line)
{
  static VirtualPad pad;
  g_auto (GStrv) words = g_strsplit (line, " ", 2);

  if (g_str_equal (line, "plug"))
    virtual_pad_plug (&pad, 0, 0);
  else if (g_str_equal (line, "unplug"))
    virtual_pad_unplug (&pad);
  else
    virtual_pad_set (&pad, words[0], g_ascii_strtod (words[1], NULL));

  g_debug ("The pad did %s", line);
}

/* On the game's own thread, a line at a time. */
static gboolean
read_line (gpointer fifo)
{
  char line[64];

  clearerr (fifo);
  if (SDL_WasInit (SDL_INIT_GAMECONTROLLER) != 0 && fgets (line, sizeof line, fifo) != NULL)
    obey (g_strchomp (line));

  return G_SOURCE_CONTINUE;
}

__attribute__ ((constructor)) static void
start (void)
{
  const char *path = g_getenv ("CAVE_PAD_FIFO");

  if (path != NULL)
    g_timeout_add (POLL_MILLISECONDS, read_line, fdopen (open (path, O_RDONLY | O_NONBLOCK), "r"));
}
