#include "base/notice.h"

static void
log_notice (const char *text)
{
  g_message ("%s", text);
}

static CaveNoticeFunc listener = log_notice;

void
cave_notices_send_to (CaveNoticeFunc func)
{
  listener = func;
}

void
cave_notice (const char *format, ...)
{
  g_autofree char *text = NULL;
  va_list arguments;

  va_start (arguments, format);
  text = g_strdup_vprintf (format, arguments);
  va_end (arguments);

  listener (text);
}
