/* Long work asks this as it goes, so that it need not hand a GCancellable down through every call.
 * Whoever starts it in a thread pushes one, and makes no use of a result that was cut short. */
#pragma once

#include <gio/gio.h>

static inline gboolean
cave_is_abandoned (void)
{
  return g_cancellable_is_cancelled (g_cancellable_get_current ());
}
