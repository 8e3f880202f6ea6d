/* Alerts, windows of pages, and About. All text is shown as it is, never as markup.
 * A callback gets `owner`, which is kept alive until then. */
#pragma once

#include <adwaita.h>

typedef struct
{
  const char *id;
  const char *label; /* With a mnemonic. */
  AdwResponseAppearance appearance;
} CaveAnswer;

typedef struct
{
  const char *heading, *body;
  CaveAnswer answers[3]; /* After Cancel. A suggested one is the default. */
  const char *text;      /* If set, the alert has an entry that starts with it. */
  int longest_text;      /* Past it, the first answer cannot be given. */
  const char *dismissal; /* In place of Cancel; may be NULL. */
  GtkWidget *extra;      /* A new widget to show under the body, if there is no entry; or NULL. */
} CaveQuestion;

/* Not called for Cancel. `text` is NULL without an entry. */
typedef void (*CaveAnswerFunc) (gpointer owner, const char *answer, const char *text);

/* A window shows one alert at a time: a new one cancels the last. */
void cave_ask (gpointer owner, const CaveQuestion *question, CaveAnswerFunc func);
void cave_show_error (gpointer owner, const char *heading, const GError *error);

/* Cancels an alert, and closes the pages and About. */
void cave_close_dialogs (GtkWindow *window);

/* A window of these pages, which end with NULL. */
void cave_show_pages (GtkWidget *parent, const char *title, AdwPreferencesPage **pages);

void cave_show_about (GtkWidget *parent);
