#include "app/shell/application.h"
#include "base/files/paths.h"

#ifdef __GLIBC__
#include <malloc.h>
#endif

int
main (int argc, char **argv)
{
  g_autoptr (CaveApplication) application = NULL;

#ifdef __GLIBC__
  /* Large files pass through one thread after another. With a heap each, every thread would keep
   * the room that its largest took. */
  mallopt (M_ARENA_MAX, 1);
#endif

  cave_init_locale ();
  application = cave_application_new ();
  return g_application_run (G_APPLICATION (application), argc, argv);
}
