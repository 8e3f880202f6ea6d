/* The project's errors. Their messages are translated and fit to show as plain text. */
#pragma once

#include <glib.h>

#define CAVE_ERROR (cave_error_quark ())

typedef enum
{
  CAVE_ERROR_INVALID,    /* A file, or an argument, breaks its format. */
  CAVE_ERROR_TOO_LARGE,  /* It passes one of the limits. */
  CAVE_ERROR_NEWER,      /* A later release wrote it. */
  CAVE_ERROR_UNPLAYABLE, /* It was read, but cannot be played as it is. */
  CAVE_ERROR_MISMATCH,   /* A replay was read, but plays out otherwise than it says. */
} CaveError;

GQuark cave_error_quark (void);
