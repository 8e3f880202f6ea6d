/* Shows the notices of base/notice.h. They name whole paths, for which a toast has neither the room
 * nor the time. */
#pragma once

#include <gtk/gtk.h>

#define CAVE_TYPE_NOTICE_BAR (cave_notice_bar_get_type ())
G_DECLARE_FINAL_TYPE (CaveNoticeBar, cave_notice_bar, CAVE, NOTICE_BAR, GtkBox)

/* As the game starts and ends. What is unread at the end is shown at the next start. */
void cave_notices_open (void);
void cave_notices_close (void);
