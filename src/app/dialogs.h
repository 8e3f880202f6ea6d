/* Alerts, file choosers, windows of pages, and About. All text is shown as it is, never as markup.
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
  CaveAnswer answers[2]; /* After Cancel. A suggested one is the default. */
  const char *text;      /* If set, the alert has an entry that starts with it. */
  int longest_text;
  const char *dismissal; /* In place of Cancel; may be NULL. */
} CaveQuestion;

/* Not called for Cancel. `text` is NULL without an entry. */
typedef void (*CaveAnswerFunc) (gpointer owner, const char *answer, const char *text);

/* A window shows one alert at a time: a new one cancels the last. */
void cave_ask (gpointer owner, const CaveQuestion *question, CaveAnswerFunc func);
void cave_show_error (gpointer owner, const char *heading, const GError *error);

/* Cancels an alert, and closes the pages and About. */
void cave_close_dialogs (GtkWindow *window);

/* Whether a file that is chosen is all that can be reached, without those beside it. */
gboolean cave_is_sandboxed (void);

/* Not called for Cancel. */
typedef void (*CavePathFunc) (gpointer owner, const char *path);

/* Or a Tiled map. */
void cave_choose_dungeon (gpointer owner, const char *heading, CavePathFunc func);
void cave_choose_folder (gpointer owner, const char *heading, CavePathFunc func);

/* `title` only suggests a file name. `suffix` is "json", "png" or "tmx". */
void cave_choose_file_to_write (gpointer owner, const char *heading, const char *title,
                                const char *suffix, CavePathFunc func);

/* One to read; or, with a `title` to suggest its name, one to write. */
void cave_choose_replay (gpointer owner, const char *heading, const char *title, CavePathFunc func);

/* A window of these pages, which end with NULL. */
void cave_show_pages (GtkWidget *parent, const char *title, AdwPreferencesPage **pages);

void cave_show_about (GtkWidget *parent);
