#include "app/common/dialogs.h"

#include <glib/gi18n.h>

#include "app/common/counter.h"
#include "app/common/toolkit.h"

#define CANCEL "cancel"

typedef struct
{
  GtkWidget *owner;
  CaveAnswerFunc on_answer;
  char *answer, *text;
} Request;

static Request *
request_new (gpointer owner, CaveAnswerFunc on_answer)
{
  Request *request = g_rc_box_new (Request);

  *request = (Request){ g_object_ref (owner), on_answer };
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
on_response (CaveAlert *alert, const char *answer, Request *request)
{
  GtkWidget *entry = g_object_get_data (G_OBJECT (alert), "entry");

  if (g_str_equal (answer, CANCEL) || request->answer != NULL)
    return;

  request->answer = g_strdup (answer);
  request->text = entry != NULL ? g_strdup (gtk_editable_get_text (GTK_EDITABLE (entry))) : NULL;
  g_timeout_add_once (0, deliver_answer, g_rc_box_acquire (request));
}

static void
cancel_alerts (GtkWindow *window)
{
  cave_close_dialogs_of_type (window, CAVE_TYPE_ALERT);
}

static CaveAlert *
new_alert (gpointer owner, const char *heading, const char *body, const char *dismissal)
{
  CaveAlert *alert = g_object_new (CAVE_TYPE_ALERT, "heading", heading, "body",
                                   body != NULL ? body : "", "close-response", CANCEL, NULL);

  cancel_alerts (window_of (owner));
  cave_alert_add_response (alert, CANCEL, dismissal);
  g_object_set (alert, "default-response", CANCEL, NULL);
  return alert;
}

/* A text that is too long cannot be given until it is cut down. */
static void
on_counted (CaveAlert *alert, GParamSpec *unused, GtkWidget *counter)
{
  cave_alert_set_response_enabled (alert, g_object_get_data (G_OBJECT (counter), "answer"),
                                   !cave_counter_is_over (counter));
}

/* Once the alert has its answers. */
static GtkWidget *
add_entry (CaveAlert *alert, const CaveQuestion *question)
{
  GtkBox *box =
    g_object_new (GTK_TYPE_BOX, "orientation", GTK_ORIENTATION_VERTICAL, "spacing", 4, NULL);
  GtkWidget *entry = g_object_new (GTK_TYPE_ENTRY, "activates-default", TRUE, NULL);
  GtkWidget *counter = cave_counter_new_for (GTK_EDITABLE (entry), question->longest_text);

  g_object_set_data_full (G_OBJECT (counter), "answer", g_strdup (question->answers[0].id), g_free);
  g_signal_connect_object (counter, "notify::css-classes", G_CALLBACK (on_counted), alert,
                           G_CONNECT_SWAPPED);
  gtk_editable_set_text (GTK_EDITABLE (entry), question->text);
  gtk_accessible_update_property (GTK_ACCESSIBLE (entry), GTK_ACCESSIBLE_PROPERTY_LABEL, _ ("Name"),
                                  -1);
  gtk_box_append (box, entry);
  gtk_box_append (box, counter);
  g_object_set (alert, "extra-child", box, NULL);
  g_object_set_data (G_OBJECT (alert), "entry", entry);
  return entry;
}

void
cave_ask (gpointer owner, const CaveQuestion *question, CaveAnswerFunc func)
{
  CaveAlert *alert = new_alert (owner, question->heading, question->body,
                                question->dismissal != NULL ? question->dismissal : _ ("_Cancel"));
  GtkWidget *entry;

  for (guint i = 0; i < G_N_ELEMENTS (question->answers) && question->answers[i].id != NULL; i++)
    {
      const CaveAnswer *answer = &question->answers[i];

      cave_alert_add_response (alert, answer->id, answer->label);
      cave_alert_set_response_appearance (alert, answer->id, answer->appearance);
      if (answer->appearance == ADW_RESPONSE_SUGGESTED)
        g_object_set (alert, "default-response", answer->id, NULL);
    }

  if (question->extra != NULL)
    g_object_set (alert, "extra-child", question->extra, NULL);

  entry = question->text != NULL ? add_entry (alert, question) : NULL;
  g_signal_connect_data (alert, "response", G_CALLBACK (on_response), request_new (owner, func),
                         request_unref, G_CONNECT_DEFAULT);
  cave_dialog_present (alert, window_of (owner));
  if (entry != NULL)
    gtk_widget_grab_focus (entry);
}

void
cave_show_error (gpointer owner, const char *heading, const GError *error)
{
  cave_dialog_present (new_alert (owner, heading, error->message, _ ("_Close")), window_of (owner));
}

void
cave_close_dialogs (GtkWindow *window)
{
  cancel_alerts (window);
  cave_close_dialogs_of_type (window, CAVE_TYPE_PAGES);
  cave_close_dialogs_of_type (window, CAVE_TYPE_ABOUT);
}

void
cave_show_pages (GtkWidget *parent, const char *title, AdwPreferencesPage **pages)
{
  gpointer dialog = g_object_new (CAVE_TYPE_PAGES, "title", title, "search-enabled", FALSE, NULL);

  for (; *pages != NULL; pages++)
    cave_pages_add (dialog, *pages);

  cave_close_dialogs (window_of (parent));
  cave_dialog_set_size (dialog, 680, CLAMP (gtk_widget_get_height (parent) - 40, 480, 720));
  cave_dialog_present (dialog, window_of (parent));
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
  GtkWidget *about = g_object_new (
    CAVE_TYPE_ABOUT, "application-name", _ ("Cave Aged"), "application-icon", CAVE_APP_ID,
    "version", CAVE_VERSION, "developer-name", _ ("The Cave Aged developers"), "license-type",
    GTK_LICENSE_MIT_X11, "comments",
    _ ("You are shut in a cave with a cheese launcher. Each floor is a year. Last ten."), NULL);

  /* Translators: say who made this translation. */
  g_object_set (about, "translator-credits", _ ("translator-credits"), NULL);
  name_version_button (about);
  cave_close_dialogs (window_of (parent));
  cave_dialog_present (about, window_of (parent));
}
