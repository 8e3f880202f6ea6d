#include "app/forms/inputs.h"

#include "base/text.h"

#define CHOOSER_CHARACTERS 14
/* In characters. The list is as wide as its longest line, and must fit a small screen. */
#define LONGEST_LINE 44

/* GTK makes a row for every line, shown or not. So a list that is longer than this has only its
 * chosen line until it opens. */
#define LONG_LIST 24

typedef struct
{
  GStrv labels;
  guint selected;
  gboolean is_setting;
  void (*fill) (gpointer data); /* May be NULL. */
  gpointer fill_data;
} Chooser;

static Chooser *
state_of (GtkDropDown *chooser)
{
  return g_object_get_data (G_OBJECT (chooser), "state");
}

static void
free_state (gpointer state)
{
  g_strfreev (((Chooser *) state)->labels);
  g_free (state);
}

static void
set_up_item (GtkSignalListItemFactory *factory, GtkListItem *item, gpointer unused)
{
  gtk_list_item_set_child (item, g_object_new (GTK_TYPE_LABEL, "xalign", 0.0, "ellipsize",
                                               PANGO_ELLIPSIZE_END, "single-line-mode", TRUE,
                                               "max-width-chars", CHOOSER_CHARACTERS, NULL));
}

static void
bind_item (GtkSignalListItemFactory *factory, GtkListItem *item, gpointer unused)
{
  gtk_label_set_text (GTK_LABEL (gtk_list_item_get_child (item)),
                      gtk_string_object_get_string (gtk_list_item_get_item (item)));
}

/* Names that are alike mostly differ at one end, so it is the middle that goes. */
static char *
fit_line (const char *label)
{
  char *line = cave_flatten (label);
  glong length = g_utf8_strlen (line, -1);

  if (length > LONGEST_LINE)
    {
      g_autofree char *whole = line;
      g_autofree char *start = g_utf8_substring (whole, 0, LONGEST_LINE / 2);

      line = g_strconcat (start, "…",
                          g_utf8_offset_to_pointer (whole, length - LONGEST_LINE / 2 + 1), NULL);
    }

  return line;
}

static void
set_lines (GtkDropDown *chooser, const char *const *labels, guint selected)
{
  GtkStringList *list = GTK_STRING_LIST (gtk_drop_down_get_model (chooser));
  g_auto (GStrv) lines = g_new0 (char *, g_strv_length ((GStrv) labels) + 1);
  guint same = 0;

  for (guint i = 0; labels[i] != NULL; i++)
    lines[i] = fit_line (labels[i]);

  while (lines[same] != NULL &&
         g_strcmp0 (lines[same], gtk_string_list_get_string (list, same)) == 0)
    same++;

  state_of (chooser)->is_setting = TRUE;
  if (lines[same] != NULL || gtk_string_list_get_string (list, same) != NULL)
    gtk_string_list_splice (list, 0, g_list_model_get_n_items (G_LIST_MODEL (list)),
                            (const char *const *) lines);

  gtk_drop_down_set_selected (chooser, selected);
  state_of (chooser)->is_setting = FALSE;
}

static void
on_opening (GtkDropDown *chooser)
{
  const Chooser *state = state_of (chooser);

  if (state->fill != NULL)
    state->fill (state->fill_data);
  if (state->labels != NULL)
    set_lines (chooser, (const char *const *) state->labels, state->selected);
}

/* It is connected first, so that others hear only of what the user chooses. */
static void
on_selected (GtkDropDown *chooser)
{
  if (state_of (chooser)->is_setting)
    g_signal_stop_emission_by_name (chooser, "notify::selected");
  else
    state_of (chooser)->selected = gtk_drop_down_get_selected (chooser);
}

static GtkWidget *
find_search_entry (GtkWidget *widget)
{
  GtkWidget *found = GTK_IS_SEARCH_ENTRY (widget) ? widget : NULL;

  for (GtkWidget *child = gtk_widget_get_first_child (widget); child != NULL && found == NULL;
       child = gtk_widget_get_next_sibling (child))
    found = find_search_entry (child);

  return found;
}

/* The list opens with the focus, for the arrows. A letter or a digit begins a search. */
static gboolean
on_key_pressed (GtkEventControllerKey *keys, guint key, guint code, GdkModifierType modifiers,
                GtkDropDown *chooser)
{
  GtkWidget *entry = find_search_entry (GTK_WIDGET (chooser));
  GtkWidget *text = GTK_WIDGET (gtk_editable_get_delegate (GTK_EDITABLE (entry)));

  if (!gtk_drop_down_get_enable_search (chooser) || gtk_widget_is_focus (text) ||
      !g_unichar_isalnum (gdk_keyval_to_unicode (key)))
    return GDK_EVENT_PROPAGATE;

  gtk_widget_grab_focus (entry);
  return gtk_event_controller_key_forward (keys, text);
}

static void
watch_popover (GtkDropDown *chooser, GtkWidget *popover)
{
  GtkEventController *keys = gtk_event_controller_key_new ();

  gtk_event_controller_set_propagation_phase (keys, GTK_PHASE_CAPTURE);
  g_signal_connect (keys, "key-pressed", G_CALLBACK (on_key_pressed), chooser);
  gtk_widget_add_controller (popover, keys);
  g_signal_connect_swapped (popover, "map", G_CALLBACK (on_opening), chooser);
}

GtkDropDown *
cave_chooser_new (const char *name)
{
  GtkDropDown *chooser = GTK_DROP_DOWN (
    gtk_drop_down_new (G_LIST_MODEL (gtk_string_list_new (NULL)),
                       gtk_property_expression_new (GTK_TYPE_STRING_OBJECT, NULL, "string")));
  /* The list keeps GTK's own rows, which tick the chosen one and take the room they need. */
  g_autoptr (GtkListItemFactory) rows = g_object_ref (gtk_drop_down_get_factory (chooser));
  g_autoptr (GtkListItemFactory) button = gtk_signal_list_item_factory_new ();

  g_object_set_data_full (G_OBJECT (chooser), "state", g_new0 (Chooser, 1), free_state);
  g_signal_connect (chooser, "notify::selected", G_CALLBACK (on_selected), NULL);
  for (GtkWidget *child = gtk_widget_get_first_child (GTK_WIDGET (chooser)); child != NULL;
       child = gtk_widget_get_next_sibling (child))
    if (GTK_IS_POPOVER (child))
      watch_popover (chooser, child);
    else
      /* It is this button that takes the focus. */
      gtk_accessible_update_relation (GTK_ACCESSIBLE (child), GTK_ACCESSIBLE_RELATION_LABELLED_BY,
                                      chooser, NULL, -1);

  g_signal_connect (button, "setup", G_CALLBACK (set_up_item), NULL);
  g_signal_connect (button, "bind", G_CALLBACK (bind_item), NULL);
  gtk_drop_down_set_factory (chooser, button);
  gtk_drop_down_set_list_factory (chooser, rows);
  gtk_widget_set_valign (GTK_WIDGET (chooser), GTK_ALIGN_CENTER);
  /* A newer GTK would name it after its value, which is said anyway. */
  gtk_accessible_reset_relation (GTK_ACCESSIBLE (chooser), GTK_ACCESSIBLE_RELATION_LABELLED_BY);
  gtk_accessible_update_property (GTK_ACCESSIBLE (chooser), GTK_ACCESSIBLE_PROPERTY_LABEL, name,
                                  -1);
  return chooser;
}

void
cave_chooser_show (GtkDropDown *chooser, const char *const *labels, guint selected)
{
  Chooser *state = state_of (chooser);
  gboolean is_long = g_strv_length ((GStrv) labels) > LONG_LIST;
  gboolean is_whole = g_list_model_get_n_items (gtk_drop_down_get_model (chooser)) > LONG_LIST;

  g_strfreev (state->labels);
  state->labels = g_strdupv ((GStrv) labels);
  state->selected = selected;

  gtk_drop_down_set_enable_search (chooser, is_long);
  if (is_long && !is_whole)
    set_lines (chooser, (const char *[]){ labels[selected], NULL }, 0);
  else
    set_lines (chooser, labels, selected);
}

void
cave_chooser_fill_late (GtkDropDown *chooser, GCallback fill, gpointer data)
{
  state_of (chooser)->fill = (void (*) (gpointer)) fill;
  state_of (chooser)->fill_data = data;
}
