/* Loaded into the game with LD_PRELOAD. It works a virtual pad from the lines written to the FIFO
 * that CAVE_PAD_FIFO names: "plug", "unplug", or a button or an axis and its value. "2 " or "3 "
 * before that means another pad. */
#include <fcntl.h>
#include <glib.h>
#include <stdio.h>

#include "virtual-pad.h"

#define POLL_MILLISECONDS 5

static void
obey (const char *line)
{
  static VirtualPad pads[3];
  int number = line[0] == '2' || line[0] == '3' ? line[0] - '1' : 0;
  VirtualPad *pad = &pads[number];
  g_auto (GStrv) words = g_strsplit (number > 0 ? line + 2 : line, " ", 2);

  if (g_str_equal (words[0], "plug"))
    virtual_pad_plug (pad, (Uint16) number, (Uint16) number); /* A model of its own. */
  else if (g_str_equal (words[0], "unplug"))
    virtual_pad_unplug (pad);
  else
    virtual_pad_set (pad, words[0], g_ascii_strtod (words[1], NULL));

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
