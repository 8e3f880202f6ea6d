#include "app/common/toasts.h"

AdwToast *
cave_toast_new (const char *format, ...)
{
  g_autofree char *text = NULL;
  g_autofree char *markup = NULL;
  va_list arguments;

  va_start (arguments, format);
  text = g_strdup_vprintf (format, arguments);
  va_end (arguments);

  markup = g_markup_escape_text (text, -1);
  return adw_toast_new (markup);
}

/* Under which an overlay knows its present toasts. */
static const char *const toast_keys[] = { "plain-toast", "toast-with-button" };

static const char *
key_of_toast (AdwToast *toast)
{
  return toast_keys[adw_toast_get_button_label (toast) != NULL];
}

static void
forget_toast (AdwToast *toast, GObject *overlay)
{
  g_object_set_data (overlay, key_of_toast (toast), NULL);
}

/* Plain toasts take turns in one, since libadwaita 1.2 crashes if a toast that is taking another's
 * place is dismissed at once. A toast with a button is replaced only by another. */
void
cave_show_toast (gpointer owner, AdwToast *toast)
{
  GObject *overlay = G_OBJECT (
    adw_application_window_get_content (ADW_APPLICATION_WINDOW (gtk_widget_get_root (owner))));
  const char *key = key_of_toast (toast);
  AdwToast *last = g_object_get_data (overlay, key);

  if (last != NULL && adw_toast_get_button_label (toast) == NULL)
    {
      adw_toast_set_title (last, adw_toast_get_title (toast));
      adw_toast_overlay_add_toast (ADW_TOAST_OVERLAY (overlay), g_object_ref (last));
      g_object_unref (toast);
      return;
    }

  for (int i = 0; i < 2 && adw_toast_get_button_label (toast) != NULL; i++)
    if (g_object_get_data (overlay, toast_keys[i]) != NULL)
      adw_toast_dismiss (g_object_get_data (overlay, toast_keys[i]));

  g_object_set_data (overlay, key, toast);
  g_signal_connect_object (toast, "dismissed", G_CALLBACK (forget_toast), overlay,
                           G_CONNECT_DEFAULT);
  adw_toast_overlay_add_toast (ADW_TOAST_OVERLAY (overlay), toast);
}
