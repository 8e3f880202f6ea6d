/* The rule for every name that a designer types. */
#pragma once

#include <glib.h>

/* Refuses a folded name that is empty or too long, or else one that the caller has found taken. */
gboolean cave_check_new_name (const char *folded, gboolean is_taken, GError **error);
