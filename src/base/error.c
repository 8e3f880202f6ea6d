#include "base/error.h"

/* clang-format off */
G_DEFINE_QUARK (cave-error, cave_error)
/* clang-format on */
