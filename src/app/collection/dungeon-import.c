#include "app/collection/dungeon-import.h"

#include <glib/gi18n.h>

#include "app/common/curtain.h"
#include "app/common/dialogs.h"
#include "app/common/toasts.h"
#include "base/text.h"
#include "dungeon/definitions/shipped.h"
#include "edit/versions/differences.h"
#include "edit/versions/kinship.h"
#include "run/slots/replaced.h"
#include "run/slots/slot.h"

#define QUESTION "import-in-question"
#define UNDO_SECONDS 10
/* In pixels. With the rest of the alert, it fits a window of 800 × 600. */
#define LIST_WIDTH 440
#define TALLEST_LIST 340

/* In a counted box. The steps take turns with it. */
typedef struct
{
  GtkWidget *window;
  int slot;
  const char *failure;
  CaveImportedFunc on_imported;

  CaveDungeon *dungeon;
  char *returning; /* The replaced version that it was read from; or NULL. */
  CaveRelative relative;
  GPtrArray *differences; /* NULL unless the relative is another version. */
  char *replaced;         /* Where the relative went; or NULL. */
} Import;

static void
clear_import (gpointer data)
{
  Import *import = data;

  cave_record_free (import->dungeon);
  g_free (import->returning);
  cave_relative_clear (&import->relative);
  g_clear_pointer (&import->differences, g_ptr_array_unref);
  g_free (import->replaced);
}

static void
release_import (gpointer import)
{
  g_atomic_rc_box_release_full (import, clear_import);
}

static void
take_step (Import *import, const CaveWait *wait)
{
  cave_wait_for (import->window, wait, g_atomic_rc_box_acquire (import));
}

static void
add (gpointer data, GError **error)
{
  const Import *import = data;

  if (import->returning != NULL)
    cave_slot_bring_back (import->slot, import->returning, error);
  else
    g_free (cave_slot_add_dungeon (import->slot, import->dungeon, error));
}

static void
on_added (gpointer window, gpointer data, const GError *error)
{
  const Import *import = data;

  if (error != NULL)
    {
      cave_show_error (window, import->failure, error);
      return;
    }

  cave_show_toast (
    window, cave_toast_new (import->returning != NULL ? _ ("“%s” is back") : _ ("“%s” imported"),
                            cave_dungeon_title (import->dungeon->name)));
  import->on_imported (window);
}

static const CaveWait adding = { N_ ("Saving…"), FALSE, add, on_added, release_import };

/* The imported version may have been edited since, so it is kept in its turn. */
static void
undo (gpointer data, GError **error)
{
  const Import *import = data;

  g_free (cave_slot_swap_back (import->slot, import->relative.source, import->replaced, error));
}

static void
on_undone (gpointer window, gpointer import, const GError *error)
{
  if (error == NULL)
    ((Import *) import)->on_imported (window);
  else
    cave_show_error (window, _ ("Could Not Bring the Dungeon Back"), error);
}

static void
on_undo_clicked (AdwToast *toast, Import *import)
{
  static const CaveWait wait = { N_ ("Saving…"), FALSE, undo, on_undone, release_import };

  /* A toast can be clicked again as it slides away. */
  g_signal_handlers_block_by_func (toast, on_undo_clicked, import);
  take_step (import, &wait);
}

static void
on_toast_gone (gpointer import, GClosure *closure)
{
  release_import (import);
}

static void
replace (gpointer data, GError **error)
{
  Import *import = data;
  const char *path = import->relative.source;

  import->replaced = import->returning != NULL
                       ? cave_slot_swap_back (import->slot, path, import->returning, error)
                       : cave_slot_replace_dungeon (import->slot, path, import->dungeon, error);
}

static void
on_replaced (gpointer window, gpointer data, const GError *error)
{
  Import *import = data;
  AdwToast *toast;

  if (error != NULL)
    {
      cave_show_error (window, import->failure, error);
      return;
    }

  toast = cave_toast_new (_ ("“%s” replaced"), cave_dungeon_title (import->relative.dungeon->name));
  adw_toast_set_button_label (toast, _ ("_Undo"));
  adw_toast_set_timeout (toast, UNDO_SECONDS);
  adw_toast_set_priority (toast, ADW_TOAST_PRIORITY_HIGH);
  g_signal_connect_data (toast, "button-clicked", G_CALLBACK (on_undo_clicked),
                         g_atomic_rc_box_acquire (import), on_toast_gone, G_CONNECT_DEFAULT);
  cave_show_toast (window, toast);
  import->on_imported (window);
}

static void
on_answered (gpointer window, const char *answer, const char *text)
{
  static const CaveWait replacing = { N_ ("Saving…"), FALSE, replace, on_replaced, release_import };
  Import *import = g_object_steal_data (window, QUESTION);

  if (import != NULL)
    cave_wait_for (window, g_str_equal (answer, "replace") ? &replacing : &adding, import);
}

static GtkWidget *
make_line (const char *text)
{
  GtkBox *line = g_object_new (GTK_TYPE_BOX, "spacing", 8, NULL);

  gtk_box_append (line, g_object_new (GTK_TYPE_LABEL, "label", "•", "valign", GTK_ALIGN_START,
                                      "accessible-role", GTK_ACCESSIBLE_ROLE_PRESENTATION, NULL));
  gtk_box_append (line, g_object_new (GTK_TYPE_LABEL, "label", text, "xalign", 0.0, "hexpand", TRUE,
                                      "wrap", TRUE, "wrap-mode", PANGO_WRAP_WORD_CHAR, NULL));
  return GTK_WIDGET (line);
}

static GtkWidget *
make_list (const GPtrArray *lines)
{
  GtkWidget *box =
    g_object_new (GTK_TYPE_BOX, "orientation", GTK_ORIENTATION_VERTICAL, "spacing", 4, NULL);
  GtkWidget *pane;
  int height;

  gtk_widget_add_css_class (box, "differences");
  for (guint i = 0; i < lines->len; i++)
    gtk_box_append (GTK_BOX (box), make_line (lines->pdata[i]));

  /* A scrolled window would take its height from lines that do not wrap. */
  gtk_widget_measure (box, GTK_ORIENTATION_VERTICAL, LIST_WIDTH, NULL, &height, NULL, NULL);
  pane = g_object_new (GTK_TYPE_SCROLLED_WINDOW, "hscrollbar-policy", GTK_POLICY_NEVER,
                       "overlay-scrolling", FALSE, "width-request", LIST_WIDTH, "height-request",
                       MIN (height, TALLEST_LIST), "child", box, NULL);
  gtk_widget_add_css_class (pane, "card");
  gtk_accessible_update_property (GTK_ACCESSIBLE (pane), GTK_ACCESSIBLE_PROPERTY_LABEL,
                                  _ ("What Differs"), -1);
  return pane;
}

static void
ask (Import *import)
{
  g_autofree char *title = cave_excerpt (cave_dungeon_title (import->relative.dungeon->name));
  g_autofree char *body = g_strdup_printf (
    _ ("This is how it differs from your “%s”. If you replace yours, that stays under Replaced "
       "Versions."),
    title);

  cave_ask (import->window,
            &(CaveQuestion){ _ ("You Have Another Version"),
                             body,
                             { { "both", _ ("_Keep Both") },
                               { "replace", _ ("_Replace"), ADW_RESPONSE_SUGGESTED } },
                             .extra = make_list (import->differences) },
            on_answered);
  g_object_set_data_full (G_OBJECT (import->window), QUESTION, g_atomic_rc_box_acquire (import),
                          release_import);
}

static void
compare (gpointer data, GError **error)
{
  Import *import = data;
  g_autoptr (GPtrArray) sources = cave_slot_list_dungeons (import->slot);

  for (const char *const *name = cave_shipped_dungeons; *name != NULL; name++)
    g_ptr_array_add (sources, g_strdup (*name));

  import->relative = cave_find_relative (import->dungeon, sources);
  if (import->relative.kin == CAVE_KIN_VERSION)
    import->differences = cave_list_differences (import->relative.dungeon, import->dungeon);
}

/* It is all that happens, so it does not wait behind another toast. */
static void
tell_of_twin (const Import *import)
{
  AdwToast *toast = cave_toast_new (_ ("You already have “%s”, and nothing differs"),
                                    cave_dungeon_title (import->dungeon->name));

  adw_toast_set_priority (toast, ADW_TOAST_PRIORITY_HIGH);
  cave_show_toast (import->window, toast);
}

static void
on_compared (gpointer window, gpointer data, const GError *error)
{
  Import *import = data;

  if (import->relative.kin == CAVE_KIN_NONE)
    take_step (import, &adding);
  else if (import->relative.kin == CAVE_KIN_VERSION)
    ask (import);
  else
    tell_of_twin (import);
}

void
cave_import_dungeon (GtkWidget *owner, CaveDungeon *dungeon, const char *source, int slot,
                     const char *failure, CaveImportedFunc on_imported)
{
  static const CaveWait wait = { N_ ("Comparing…"), TRUE, compare, on_compared, release_import };
  g_autofree char *replaced = cave_slot_path (slot, CAVE_REPLACED_FOLDER);
  g_autofree char *folder = g_path_get_dirname (source);
  Import *import = g_atomic_rc_box_new (Import);

  *import = (Import){ GTK_WIDGET (gtk_widget_get_root (owner)),
                      slot,
                      failure,
                      on_imported,
                      dungeon,
                      g_str_equal (folder, replaced) ? g_strdup (source) : NULL };
  cave_wait_for (import->window, &wait, import);
}
