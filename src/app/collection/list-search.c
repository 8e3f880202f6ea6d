#include "app/collection/list-search.h"

#include <glib/gi18n.h>

#include "app/common/settings.h"
#include "app/common/widgets.h"
#include "app/forms/inputs.h"

#define ORDER_KEY "dungeon-order"
#define COLUMNS 10

struct _CaveListSearch
{
  AdwBin parent_instance;

  GtkBox *bar;
  GtkEditable *entry;
  GtkMenuButton *letters;
  GtkGrid *keys;
  GtkDropDown *order;
};

G_DEFINE_FINAL_TYPE (CaveListSearch, cave_list_search, ADW_TYPE_BIN)

static guint changed_signal;

static void
on_changed (CaveListSearch *self)
{
  g_signal_emit (self, changed_signal, 0);
}

static void
on_order_chosen (CaveListSearch *self)
{
  g_settings_set_enum (cave_settings_get (), ORDER_KEY, (int) cave_list_search_get_order (self));
  on_changed (self);
}

/* Enter goes on to what was found. A gamepad's button has yet to find it. */
static void
on_activated (CaveListSearch *self)
{
  GtkWidget *window = GTK_WIDGET (gtk_widget_get_root (GTK_WIDGET (self)));

  if (gtk_widget_has_css_class (window, "with-pad"))
    gtk_menu_button_popup (self->letters);
  else
    gtk_widget_activate_action (GTK_WIDGET (self), "slot.focus-found", NULL);
}

/* The entry keeps Escape to itself. */
static void
on_stopped (CaveListSearch *self)
{
  gtk_widget_activate_action (GTK_WIDGET (self), "slot.escape", NULL);
}

static void
type (CaveListSearch *self, const char *text)
{
  int end = (int) g_utf8_strlen (gtk_editable_get_text (self->entry), -1);

  gtk_editable_insert_text (self->entry, text, -1, &end);
}

static void
on_letter (CaveListSearch *self, GtkButton *key)
{
  type (self, gtk_button_get_label (key));
}

static void
on_space (CaveListSearch *self)
{
  type (self, " ");
}

static void
on_erase (CaveListSearch *self)
{
  int end = (int) g_utf8_strlen (gtk_editable_get_text (self->entry), -1);

  gtk_editable_delete_text (self->entry, MAX (end - 1, 0), end);
}

static GtkWidget *
add_key (CaveListSearch *self, GtkWidget *key, int place, int width, GCallback func)
{
  g_signal_connect_swapped (key, "clicked", func, self);
  gtk_grid_attach (self->keys, key, place % COLUMNS, place / COLUMNS, width, 1);
  return key;
}

/* A search ignores accents, so these spell any Latin name. */
static void
add_keys (CaveListSearch *self)
{
  static const char letters[] = "abcdefghijklmnopqrstuvwxyz0123456789";
  int count = (int) strlen (letters);

  for (int i = 0; i < count; i++)
    add_key (self, gtk_button_new_with_label ((char[]){ letters[i], '\0' }), i, 1,
             G_CALLBACK (on_letter));

  cave_name_widget (
    add_key (self, gtk_button_new_with_label ("␣"), count, 2, G_CALLBACK (on_space)), _ ("Space"));
  cave_name_widget (add_key (self, gtk_button_new_from_icon_name ("edit-clear-symbolic"), count + 2,
                             2, G_CALLBACK (on_erase)),
                    _ ("Delete the Last Letter"));
}

/* They are made only now, which is after the popover has looked for something to focus. */
static void
on_letters_shown (CaveListSearch *self)
{
  if (gtk_grid_get_child_at (self->keys, 0, 0) == NULL)
    add_keys (self);

  gtk_widget_grab_focus (gtk_grid_get_child_at (self->keys, 0, 0));
}

const char *
cave_list_search_get_query (CaveListSearch *self)
{
  return gtk_editable_get_text (self->entry);
}

CaveListOrder
cave_list_search_get_order (CaveListSearch *self)
{
  return MIN (gtk_drop_down_get_selected (self->order), CAVE_LISTED_BY_BEST);
}

void
cave_list_search_begin (CaveListSearch *self)
{
  gtk_widget_grab_focus (GTK_WIDGET (self->entry));
  gtk_editable_select_region (self->entry, 0, -1);
}

gboolean
cave_list_search_clear (CaveListSearch *self)
{
  gboolean had_text = *cave_list_search_get_query (self) != '\0';

  gtk_editable_set_text (self->entry, "");
  return had_text;
}

static void
cave_list_search_class_init (CaveListSearchClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  changed_signal = cave_changed_signal_new (CAVE_TYPE_LIST_SEARCH);

  gtk_widget_class_set_template_from_resource (widget_class, CAVE_UI ("list-search"));
  gtk_widget_class_bind_template_child (widget_class, CaveListSearch, entry);
  gtk_widget_class_bind_template_child (widget_class, CaveListSearch, letters);
  gtk_widget_class_bind_template_child (widget_class, CaveListSearch, keys);
  gtk_widget_class_bind_template_child (widget_class, CaveListSearch, bar);
  gtk_widget_class_bind_template_callback (widget_class, on_changed);
  gtk_widget_class_bind_template_callback (widget_class, on_activated);
  gtk_widget_class_bind_template_callback (widget_class, on_stopped);
  gtk_widget_class_bind_template_callback (widget_class, on_letters_shown);
}

static void
cave_list_search_init (CaveListSearch *self)
{
  const char *titles[CAVE_LISTED_AS_GIVEN + 1] = { NULL };

  gtk_widget_init_template (GTK_WIDGET (self));
  for (CaveListOrder order = 0; order < CAVE_LISTED_AS_GIVEN; order++)
    titles[order] = cave_list_order_title (order);

  self->order = cave_chooser_new (_ ("Order"));
  gtk_box_append (self->bar, GTK_WIDGET (self->order));
  cave_chooser_show (self->order, titles,
                     (guint) g_settings_get_enum (cave_settings_get (), ORDER_KEY));
  g_signal_connect_object (self->order, "notify::selected", G_CALLBACK (on_order_chosen), self,
                           G_CONNECT_SWAPPED);
}
