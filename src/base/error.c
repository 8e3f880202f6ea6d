#include "base/error.h"

GQuark
cave_error_quark (void)
{
  return g_quark_from_static_string ("cave-error");
}
