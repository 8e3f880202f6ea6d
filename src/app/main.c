#include "app/application.h"
#include "base/paths.h"

int
main (int argc, char **argv)
{
  g_autoptr (CaveApplication) application = NULL;

  cave_init_locale ();
  application = cave_application_new ();
  return g_application_run (G_APPLICATION (application), argc, argv);
}
