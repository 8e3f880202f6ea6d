/* What the person must be told of their files although the work succeeded, such as where a replaced
 * one is kept. It goes straight to the program, so that no caller on the way can drop it. */
#pragma once

#include <glib.h>

/* Gets translated, plain text, in whichever thread has something to tell. */
typedef void (*CaveNoticeFunc) (const char *text);

/* Call it before there are other threads. Until then, notices are logged. */
void cave_notices_send_to (CaveNoticeFunc func);

void cave_notice (const char *format, ...) G_GNUC_PRINTF (1, 2);
