/* Presses D and A in turn through the X server, and prints for each press the milliseconds until a
 * patch of the screen changed. It takes the patch's corner, and the number of presses. */
#include <X11/Xlib.h>
#include <X11/Xutil.h>
#include <X11/extensions/XTest.h>
#include <glib.h>

#define SIDE 64

/* In microseconds. */
#define POLL 250
#define STILLNESS 120000
#define PATIENCE (20L * G_USEC_PER_SEC)
#define FRAME 16667

typedef struct
{
  Display *display;
  int x, y;
  GBytes *pixels;
} Patch;

static gboolean
has_changed (Patch *self)
{
  XImage *image = XGetImage (self->display, DefaultRootWindow (self->display), self->x, self->y,
                             SIDE, SIDE, AllPlanes, ZPixmap);
  g_autoptr (GBytes) before = self->pixels;

  self->pixels = g_bytes_new (image->data, (gsize) image->bytes_per_line * SIDE);
  XDestroyImage (image);
  return before == NULL || !g_bytes_equal (before, self->pixels);
}

/* So that the next change can only be the key's doing. */
static void
wait_until_still (Patch *self)
{
  gint64 start = g_get_monotonic_time (), changed_at = start;

  while (g_get_monotonic_time () - changed_at < STILLNESS)
    {
      g_usleep (FRAME / 4);
      changed_at = has_changed (self) ? g_get_monotonic_time () : changed_at;
      g_assert_cmpint (changed_at - start, <, PATIENCE);
    }
}

static gint64
time_key (Patch *self, KeySym key)
{
  KeyCode code = XKeysymToKeycode (self->display, key);
  gint64 start = g_get_monotonic_time (), spent;

  XTestFakeKeyEvent (self->display, code, True, CurrentTime);
  while (!has_changed (self))
    {
      g_assert_cmpint (g_get_monotonic_time () - start, <, PATIENCE);
      g_usleep (POLL);
    }

  spent = g_get_monotonic_time () - start;
  XTestFakeKeyEvent (self->display, code, False, CurrentTime);
  XSync (self->display, False);
  return spent;
}

int
main (int argc, char **argv)
{
  Patch patch = { XOpenDisplay (NULL) };
  int presses;

  g_assert_cmpint (argc, ==, 4);
  g_assert_nonnull (patch.display);
  patch.x = (int) g_ascii_strtoll (argv[1], NULL, 10);
  patch.y = (int) g_ascii_strtoll (argv[2], NULL, 10);
  presses = (int) g_ascii_strtoll (argv[3], NULL, 10);

  for (int i = 0; i < presses; i++)
    {
      wait_until_still (&patch);
      /* The presses are spread evenly over a frame. */
      g_usleep ((gulong) (FRAME * i / presses));
      g_print ("%f\n", (double) time_key (&patch, i % 2 == 0 ? XK_d : XK_a) / 1000);
    }

  g_bytes_unref (patch.pixels);
  XCloseDisplay (patch.display);
  return 0;
}
