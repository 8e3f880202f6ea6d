/* Notices at the foot of the window. Their text is never markup. */
#pragma once

#include <adwaita.h>

AdwToast *cave_toast_new (const char *format, ...) G_GNUC_PRINTF (1, 2);

/* Takes the toast. `owner` is any widget in the window. */
void cave_show_toast (gpointer owner, AdwToast *toast);
