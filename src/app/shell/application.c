#include "app/shell/application.h"

#include <glib-unix.h>
#include <glib/gi18n.h>

#include "app/common/dialogs.h"
#include "app/common/settings.h"
#include "app/common/toolkit.h"
#include "app/editor/actions/exporting.h"
#include "app/editor/editor-view.h"
#include "app/help/help-window.h"
#include "app/options/preferences.h"
#include "app/options/shortcuts.h"
#include "app/pad/devices.h"
#include "app/shell/notice-bar.h"
#include "app/shell/window.h"
#include "base/text.h"
#include "base/worker.h"
#include "cave-blank-theme.h"
#include "run/slots/slot.h"

#define EXIT_USAGE 2
#define PORTAL_SESSION_ENDING 3

struct _CaveApplication
{
  AdwApplication parent_instance;
};

G_DEFINE_FINAL_TYPE (CaveApplication, cave_application, ADW_TYPE_APPLICATION)

/* Transfer none; NULL if it is not open. */
static CaveWindow *
find_window (CaveApplication *self)
{
  for (GList *link = gtk_application_get_windows (GTK_APPLICATION (self)); link; link = link->next)
    if (CAVE_IS_WINDOW (link->data))
      return link->data;

  return NULL;
}

static void
cave_application_activate (GApplication *application)
{
  CaveWindow *window = find_window (CAVE_APPLICATION (application));

  if (window == NULL)
    window = cave_window_new (GTK_APPLICATION (application));

  gtk_window_present (GTK_WINDOW (window));
}

static gboolean
has_option (GVariantDict *options, const char *name)
{
  return g_variant_dict_contains (options, name);
}

/* Returns what is wrong, or NULL. */
static const char *
read_options (GVariantDict *options, CaveDestination *destination)
{
  g_autofree const char **files = NULL;
  const char *seed, *slot;
  guint64 number;

  if (has_option (options, "play") && has_option (options, "edit"))
    return _ ("--play and --edit do not go together");

  if (g_variant_dict_lookup (options, G_OPTION_REMAINING, "^a&ay", &files))
    {
      if (files[0] == NULL || files[1] != NULL)
        return _ ("give one dungeon at most");
      destination->source = files[0];
    }

  if (g_variant_dict_lookup (options, "slot", "&s", &slot))
    {
      if (!g_ascii_string_to_unsigned (slot, 10, 1, CAVE_N_SLOTS, &number, NULL))
        return _ ("--slot takes 1, 2 or 3");
      destination->slot = (int) number;
    }

  destination->seed.fixed = g_variant_dict_lookup (options, "seed", "&s", &seed);
  if (destination->seed.fixed && !cave_parse_seed (seed, &destination->seed.value))
    return _ ("--seed takes a whole number from 0 to 18446744073709551615");

  destination->shows_a_card =
    !has_option (options, "edit") && !has_option (options, "play") && !destination->seed.fixed;
  if (has_option (options, "edit"))
    destination->place = CAVE_PLACE_EDITOR;
  else if (has_option (options, "open") && !has_option (options, "play") &&
           !destination->seed.fixed && destination->source != NULL)
    destination->place = CAVE_PLACE_DUNGEONS;
  else if (destination->source != NULL || destination->seed.fixed)
    destination->place = CAVE_PLACE_NEW_RUN;
  else if (has_option (options, "play"))
    destination->place = CAVE_PLACE_RUN;

  return NULL;
}

static int
cave_application_handle_local_options (GApplication *application, GVariantDict *options)
{
  CaveDestination destination = { CAVE_PLACE_HOME };
  const char *mistake = read_options (options, &destination);

  if (mistake != NULL)
    {
      g_printerr ("cave-aged: %s\n", mistake);
      return EXIT_USAGE;
    }

  if (has_option (options, "version"))
    {
      g_print ("cave-aged %s\n", CAVE_VERSION);
      return EXIT_SUCCESS;
    }

  if (!cave_settings_are_installed ())
    {
      g_printerr (
        "cave-aged: %s\n",
        _ ("The settings schema is missing. Install the game, or run it from its build folder."));
      return EXIT_FAILURE;
    }

  return -1;
}

static int
cave_application_command_line (GApplication *application, GApplicationCommandLine *command_line)
{
  CaveDestination destination = { CAVE_PLACE_HOME };
  g_autofree char *path = NULL;

  if (read_options (g_application_command_line_get_options_dict (command_line), &destination) !=
      NULL)
    return EXIT_USAGE;

  /* A second launch may have been started in another folder. */
  if (destination.source != NULL && !cave_dungeon_is_shipped (destination.source))
    {
      g_autoptr (GFile) file =
        g_application_command_line_create_file_for_arg (command_line, destination.source);

      path = g_file_get_path (file);
      destination.source = path != NULL ? path : destination.source;
    }

  g_application_activate (application);
  if (destination.place != CAVE_PLACE_HOME || destination.slot != 0)
    cave_go (GTK_WIDGET (find_window (CAVE_APPLICATION (application))), &destination);

  return EXIT_SUCCESS;
}

/* Through the window, which saves a run and asks about unsaved work. */
static gboolean
request_quit (gpointer self)
{
  CaveWindow *window = find_window (self);

  if (window != NULL)
    cave_go (GTK_WIDGET (window), &(CaveDestination){ CAVE_PLACE_OUT });

  return G_SOURCE_CONTINUE;
}

static void
on_quit (GSimpleAction *action, GVariant *parameter, gpointer self)
{
  request_quit (self);
}

static void
on_about (GSimpleAction *action, GVariant *parameter, gpointer self)
{
  if (find_window (self) != NULL)
    cave_show_about (GTK_WIDGET (find_window (self)));
}

static void
on_preferences (GSimpleAction *action, GVariant *parameter, gpointer self)
{
  if (find_window (self) != NULL)
    cave_show_preferences (GTK_WIDGET (find_window (self)));
}

static void
on_shortcuts (GSimpleAction *action, GVariant *parameter, gpointer self)
{
  CaveWindow *window = find_window (self);

  if (window != NULL)
    cave_show_shortcuts (GTK_WIDGET (window), CAVE_IS_EDITOR_VIEW (cave_window_get_view (window)));
}

static void
on_help (GSimpleAction *action, GVariant *parameter, gpointer self)
{
  CaveWindow *window = find_window (self);

  if (window != NULL)
    cave_show_help (GTK_WINDOW (window), CAVE_IS_EDITOR_VIEW (cave_window_get_view (window))
                                           ? "editor.md"
                                           : "playing.md");
}

static void
on_help_topic (GSimpleAction *action, GVariant *address, gpointer self)
{
  CaveWindow *window = find_window (self);

  if (window != NULL)
    cave_show_help (GTK_WINDOW (window), g_variant_get_string (address, NULL));
}

static void
keep_work (CaveApplication *self)
{
  g_autoptr (CaveWindow) window = NULL;

  if (g_set_object (&window, find_window (self)))
    cave_window_keep_work (window);
}

/* GTK should quit at this itself, but 4.8 gives g_application_quit () the wrong object. */
static void
on_portal_session_changed (GDBusConnection *bus, const char *sender, const char *path,
                           const char *interface, const char *signal, GVariant *parameters,
                           gpointer application)
{
  g_autoptr (GVariant) state = g_variant_get_child_value (parameters, 1);
  guint32 session;

  if (g_variant_lookup (state, "session-state", "u", &session) && session == PORTAL_SESSION_ENDING)
    g_application_quit (application);
}

static void
follow_session (GApplication *application)
{
  GDBusConnection *bus = g_application_get_dbus_connection (application);

  g_signal_connect (application, "query-end", G_CALLBACK (keep_work), NULL);
  if (bus != NULL)
    g_dbus_connection_signal_subscribe (
      bus, "org.freedesktop.portal.Desktop", "org.freedesktop.portal.Inhibit", "StateChanged", NULL,
      NULL, G_DBUS_SIGNAL_FLAGS_NONE, on_portal_session_changed, application, NULL);

  g_unix_signal_add (SIGTERM, request_quit, application);
  g_unix_signal_add (SIGINT, request_quit, application);
  g_unix_signal_add (SIGHUP, request_quit, application);
}

/* libadwaita loads style.css by itself. */
static void
load_card_style (void)
{
  g_autoptr (GtkCssProvider) provider = gtk_css_provider_new ();

  gtk_css_provider_load_from_resource (provider, "/io/github/caveaged/CaveAged/cards.css");
  gtk_style_context_add_provider_for_display (gdk_display_get_default (),
                                              GTK_STYLE_PROVIDER (provider),
                                              GTK_STYLE_PROVIDER_PRIORITY_APPLICATION + 1);
}

/* GTK would spend a good part of the launch on reading its own theme, which libadwaita then puts
 * aside, unless GTK_THEME is set. Of two resources of one name the later counts, and GTK's counts
 * as registered only once something has been looked up. */
static void
skip_unused_theme (void)
{
  gtk_init ();
  if (g_getenv ("GTK_THEME") == NULL &&
      g_resources_get_info ("/org/gtk/libgtk/theme/Default/gtk.css", 0, NULL, NULL, NULL))
    cave_blank_theme_register_resource ();
}

static void
cave_application_startup (GApplication *application)
{
  static const GActionEntry actions[] = {
    { "quit", on_quit },           { "about", on_about }, { "preferences", on_preferences },
    { "shortcuts", on_shortcuts }, { "help", on_help },   { "help-topic", on_help_topic, "s" },
  };
  static const char *const keys[][3] = {
    { "app.quit", "<Control>q" },
    { "app.preferences", "<Control>comma" },
    { "app.shortcuts", "<Control>question" },
    { "app.fullscreen", "F11" },
  };
  g_autoptr (GAction) fullscreen = g_settings_create_action (cave_settings_get (), "fullscreen");

  skip_unused_theme ();
  G_APPLICATION_CLASS (cave_application_parent_class)->startup (application);

  g_set_application_name (_ ("Cave Aged"));
  gtk_window_set_default_icon_name (CAVE_APP_ID);
  g_action_map_add_action_entries (G_ACTION_MAP (application), actions, G_N_ELEMENTS (actions),
                                   application);
  g_action_map_add_action (G_ACTION_MAP (application), fullscreen);
  for (guint i = 0; i < G_N_ELEMENTS (keys); i++)
    gtk_application_set_accels_for_action (GTK_APPLICATION (application), keys[i][0], &keys[i][1]);

  load_card_style ();
  cave_toolkit_init ();
  cave_notices_open ();
  cave_devices_open ();
  follow_session (application);
}

/* At a logout the window is still open. */
static void
cave_application_shutdown (GApplication *application)
{
  keep_work (CAVE_APPLICATION (application));
  cave_exports_finish ();
  cave_workers_wait ();
  cave_notices_close ();
  cave_devices_close ();

  G_APPLICATION_CLASS (cave_application_parent_class)->shutdown (application);
}

static void
cave_application_class_init (CaveApplicationClass *klass)
{
  GApplicationClass *application_class = G_APPLICATION_CLASS (klass);

  application_class->startup = cave_application_startup;
  application_class->shutdown = cave_application_shutdown;
  application_class->activate = cave_application_activate;
  application_class->handle_local_options = cave_application_handle_local_options;
  application_class->command_line = cave_application_command_line;
}

static void
cave_application_init (CaveApplication *self)
{
  static const GOptionEntry options[] = {
    { "play", 0, 0, G_OPTION_ARG_NONE, NULL, N_ ("Play the dungeon, or continue the slot’s run") },
    { "edit", 0, 0, G_OPTION_ARG_NONE, NULL, N_ ("Edit the dungeon, or a new one") },
    { "open", 0, 0, G_OPTION_ARG_NONE, NULL,
      N_ ("Ask whether to play, import or edit the dungeon") },
    { "slot", 0, 0, G_OPTION_ARG_STRING, NULL, N_ ("The save slot, from 1 to 3"), "N" },
    { "seed", 0, 0, G_OPTION_ARG_STRING, NULL, N_ ("Start a run with this seed"), "S" },
    { "version", 0, 0, G_OPTION_ARG_NONE, NULL, N_ ("Print the version") },
    { G_OPTION_REMAINING, 0, 0, G_OPTION_ARG_FILENAME_ARRAY, NULL, NULL, N_ ("[DUNGEON]") },
    { NULL },
  };

  g_application_add_main_option_entries (G_APPLICATION (self), options);
}

CaveApplication *
cave_application_new (void)
{
  return g_object_new (CAVE_TYPE_APPLICATION, "application-id", CAVE_APP_ID, "flags",
                       G_APPLICATION_HANDLES_COMMAND_LINE, "register-session", TRUE, NULL);
}
