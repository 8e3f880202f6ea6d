#include "app/dialogs.h"

#include <glib/gi18n.h>

#define CANCEL "cancel"
#define LONGEST_FILE_NAME 50

typedef struct
{
  GtkWidget *owner;
  CaveAnswerFunc on_answer;
  CavePathFunc on_path;
  char *answer, *text;
} Request;

static Request *
request_new (gpointer owner, CaveAnswerFunc on_answer, CavePathFunc on_path)
{
  Request *request = g_rc_box_new (Request);

  *request = (Request){ g_object_ref (owner), on_answer, on_path };
  return request;
}

static void
request_clear (gpointer data)
{
  Request *request = data;

  g_object_unref (request->owner);
  g_free (request->answer);
  g_free (request->text);
}

static void
request_unref (gpointer request, GClosure *closure)
{
  g_rc_box_release_full (request, request_clear);
}

static GtkWindow *
window_of (gpointer widget)
{
  return GTK_WINDOW (gtk_widget_get_root (widget));
}

static void
deliver_answer (gpointer data)
{
  Request *request = data;

  if (window_of (request->owner) != NULL)
    request->on_answer (request->owner, request->answer, request->text);
  request_unref (request, NULL);
}

/* The answer waits until the alert has gone, since it may close the alert's parent. */
static void
on_response (AdwMessageDialog *dialog, const char *answer, Request *request)
{
  GtkWidget *entry = adw_message_dialog_get_extra_child (dialog);

  if (g_str_equal (answer, CANCEL) || request->answer != NULL)
    return;

  request->answer = g_strdup (answer);
  request->text = entry != NULL ? g_strdup (gtk_editable_get_text (GTK_EDITABLE (entry))) : NULL;
  g_timeout_add_once (0, deliver_answer, g_rc_box_acquire (request));
}

void
cave_cancel_alerts (GtkWindow *window)
{
  g_autoptr (GList) windows = gtk_window_list_toplevels ();

  for (GList *link = windows; link != NULL; link = link->next)
    if (ADW_IS_MESSAGE_DIALOG (link->data) && gtk_widget_get_visible (link->data) &&
        gtk_window_get_transient_for (link->data) == window)
      gtk_window_close (link->data);
}

static AdwMessageDialog *
new_alert (gpointer owner, const char *heading, const char *body, const char *dismissal)
{
  AdwMessageDialog *dialog;

  cave_cancel_alerts (window_of (owner));
  dialog = ADW_MESSAGE_DIALOG (adw_message_dialog_new (window_of (owner), heading, body));
  adw_message_dialog_add_response (dialog, CANCEL, dismissal);
  adw_message_dialog_set_close_response (dialog, CANCEL);
  adw_message_dialog_set_default_response (dialog, CANCEL);
  return dialog;
}

static GtkWidget *
add_entry (AdwMessageDialog *dialog, const CaveQuestion *question)
{
  GtkWidget *entry = g_object_new (GTK_TYPE_ENTRY, "text", question->text, "activates-default",
                                   TRUE, "max-length", question->longest_text, NULL);

  gtk_accessible_update_property (GTK_ACCESSIBLE (entry), GTK_ACCESSIBLE_PROPERTY_LABEL, _ ("Name"),
                                  -1);
  adw_message_dialog_set_extra_child (dialog, entry);
  return entry;
}

void
cave_ask (gpointer owner, const CaveQuestion *question, CaveAnswerFunc func)
{
  AdwMessageDialog *dialog =
    new_alert (owner, question->heading, question->body,
               question->dismissal != NULL ? question->dismissal : _ ("_Cancel"));
  GtkWidget *entry = question->text != NULL ? add_entry (dialog, question) : NULL;

  for (guint i = 0; i < G_N_ELEMENTS (question->answers) && question->answers[i].id != NULL; i++)
    {
      const CaveAnswer *answer = &question->answers[i];

      adw_message_dialog_add_response (dialog, answer->id, answer->label);
      adw_message_dialog_set_response_appearance (dialog, answer->id, answer->appearance);
      if (answer->appearance == ADW_RESPONSE_SUGGESTED)
        adw_message_dialog_set_default_response (dialog, answer->id);
    }

  g_signal_connect_data (dialog, "response", G_CALLBACK (on_response),
                         request_new (owner, func, NULL), request_unref, G_CONNECT_DEFAULT);
  gtk_window_present (GTK_WINDOW (dialog));
  if (entry != NULL)
    gtk_widget_grab_focus (entry);
}

void
cave_show_error (gpointer owner, const char *heading, const GError *error)
{
  gtk_window_present (GTK_WINDOW (new_alert (owner, heading, error->message, _ ("_Close"))));
}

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
  GObject *overlay =
    G_OBJECT (adw_application_window_get_content (ADW_APPLICATION_WINDOW (window_of (owner))));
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

static void
on_file_chosen (GtkFileChooserNative *chooser, int response, const Request *request)
{
  g_autoptr (GFile) file =
    response == GTK_RESPONSE_ACCEPT ? gtk_file_chooser_get_file (GTK_FILE_CHOOSER (chooser)) : NULL;

  if (file != NULL && window_of (request->owner) != NULL)
    {
      if (g_file_peek_path (file) != NULL)
        request->on_path (request->owner, g_file_peek_path (file));
      else
        cave_show_toast (request->owner, cave_toast_new (_ ("Choose a file on this computer")));
    }

  g_object_unref (chooser);
}

static GtkFileChooserNative *
new_chooser (gpointer owner, const char *title, GtkFileChooserAction action, const char *suffix,
             CavePathFunc func)
{
  GtkFileChooserNative *chooser =
    gtk_file_chooser_native_new (title, window_of (owner), action, NULL, NULL);
  g_autoptr (GtkFileFilter) filter = gtk_file_filter_new ();

  gtk_file_filter_set_name (filter, g_str_equal (suffix, "png") ? _ ("Pictures") : _ ("Dungeons"));
  gtk_file_filter_add_suffix (filter, suffix);
  gtk_file_chooser_add_filter (GTK_FILE_CHOOSER (chooser), filter);
  gtk_native_dialog_set_modal (GTK_NATIVE_DIALOG (chooser), TRUE);
  g_signal_connect_data (chooser, "response", G_CALLBACK (on_file_chosen),
                         request_new (owner, NULL, func), request_unref, G_CONNECT_DEFAULT);
  return chooser;
}

void
cave_choose_dungeon (gpointer owner, const char *heading, CavePathFunc func)
{
  gtk_native_dialog_show (
    GTK_NATIVE_DIALOG (new_chooser (owner, heading, GTK_FILE_CHOOSER_ACTION_OPEN, "json", func)));
}

/* Letters and digits alone, so that no name can lead out of the chosen folder. */
static char *
suggest_file_name (const char *title, const char *suffix)
{
  GString *name = g_string_new (NULL);

  for (const char *at = title; *at != '\0' && name->len < LONGEST_FILE_NAME;
       at = g_utf8_next_char (at))
    {
      if (g_unichar_isalnum (g_utf8_get_char (at)))
        g_string_append_unichar (name, g_unichar_tolower (g_utf8_get_char (at)));
      else if (name->len > 0 && name->str[name->len - 1] != '-')
        g_string_append_c (name, '-');
    }

  if (g_str_has_suffix (name->str, "-"))
    g_string_truncate (name, name->len - 1);

  g_string_append_printf (name, "%s.%s", name->len > 0 ? "" : "dungeon", suffix);
  return g_string_free (name, FALSE);
}

void
cave_choose_file_to_write (gpointer owner, const char *heading, const char *title,
                           const char *suffix, CavePathFunc func)
{
  GtkFileChooserNative *chooser =
    new_chooser (owner, heading, GTK_FILE_CHOOSER_ACTION_SAVE, suffix, func);
  g_autofree char *name = suggest_file_name (title, suffix);

  gtk_file_chooser_set_current_name (GTK_FILE_CHOOSER (chooser), name);
  gtk_native_dialog_show (GTK_NATIVE_DIALOG (chooser));
}

/* One of these at a time, however often its shortcut is pressed. */
static void
close_informants (GtkWindow *parent)
{
  g_autoptr (GList) windows = gtk_window_list_toplevels ();

  for (GList *link = windows; link != NULL; link = link->next)
    if ((ADW_IS_PREFERENCES_WINDOW (link->data) || ADW_IS_ABOUT_WINDOW (link->data)) &&
        gtk_window_get_transient_for (link->data) == parent)
      gtk_window_close (link->data);
}

void
cave_show_pages (GtkWidget *parent, const char *title, AdwPreferencesPage **pages)
{
  AdwPreferencesWindow *window;

  close_informants (window_of (parent));
  window =
    g_object_new (ADW_TYPE_PREFERENCES_WINDOW, "title", title, "transient-for", window_of (parent),
                  "destroy-with-parent", TRUE, "search-enabled", FALSE, "default-width", 680,
                  "default-height", CLAMP (gtk_widget_get_height (parent) - 40, 480, 720), NULL);

  for (; *pages != NULL; pages++)
    adw_preferences_window_add (window, *pages);

  gtk_window_present (GTK_WINDOW (window));
}

/* libadwaita 1.2 gives the button that copies the version no name. */
static void
name_version_button (GtkWidget *widget)
{
  if (GTK_IS_BUTTON (widget) && gtk_widget_has_css_class (widget, "app-version"))
    gtk_accessible_update_property (GTK_ACCESSIBLE (widget), GTK_ACCESSIBLE_PROPERTY_LABEL,
                                    CAVE_VERSION, -1);

  for (GtkWidget *child = gtk_widget_get_first_child (widget); child != NULL;
       child = gtk_widget_get_next_sibling (child))
    name_version_button (child);
}

void
cave_show_about (GtkWidget *parent)
{
  GtkWidget *about;

  close_informants (window_of (parent));
  about = g_object_new (
    ADW_TYPE_ABOUT_WINDOW, "transient-for", window_of (parent), "destroy-with-parent", TRUE,
    "application-name", _ ("Cave Aged"), "application-icon", CAVE_APP_ID, "version", CAVE_VERSION,
    "developer-name", _ ("The Cave Aged developers"), "license-type", GTK_LICENSE_MIT_X11,
    "comments",
    _ ("You are shut in a cave with a cheese launcher. Each floor is a year. Last ten."), NULL);
  name_version_button (about);
  gtk_window_present (GTK_WINDOW (about));
}
