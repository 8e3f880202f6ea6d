#include "app/help/help-window.h"

#include "app/common/next-frame.h"
#include "app/common/widgets.h"
#include "app/help/topic-view.h"

#define FOLDER "resource:///io/github/caveaged/CaveAged/docs"
#define MOST_RESULTS 40
#define MARGIN_OVER_MARK 80

struct _CaveHelpWindow
{
  AdwWindow parent_instance;

  AdwWindowTitle *heading;
  GtkEditable *search;
  GtkListBox *list;
  GtkScrolledWindow *list_scroller, *scroller;
  AdwClamp *clamp;

  CaveManual *manual;
  const CaveTopic *topic;
  const CaveTopic *listed_page; /* Whose topics the list has. NULL while it has results. */
  GPtrArray *history;           /* The topics before this one. */
  GStrv words;                  /* Of the search. */
  GtkWidget *first_marked;      /* May be NULL. */
};

G_DEFINE_FINAL_TYPE (CaveHelpWindow, cave_help_window, ADW_TYPE_WINDOW)

static const CaveTopic *
topic_of (GtkListBoxRow *row)
{
  return g_object_get_data (G_OBJECT (row), "topic");
}

static gboolean
is_searching (CaveHelpWindow *self)
{
  return self->words[0] != NULL;
}

static void
add_row (CaveHelpWindow *self, const CaveTopic *topic)
{
  GtkWidget *box = gtk_box_new (GTK_ORIENTATION_VERTICAL, 0);
  GtkWidget *row = g_object_new (GTK_TYPE_LIST_BOX_ROW, "child", box, NULL);
  gboolean is_page = topic == topic->page;

  gtk_widget_set_valign (box, GTK_ALIGN_CENTER);
  gtk_box_append (GTK_BOX (box), cave_paragraph_new (topic->title, is_page ? "heading" : "text"));
  if (!is_searching (self))
    gtk_widget_set_margin_start (box, 10 * (topic->level - 1));
  else if (!is_page)
    gtk_box_append (GTK_BOX (box), cave_paragraph_new (topic->page->title, "caption"));

  g_object_set_data (G_OBJECT (row), "topic", (gpointer) topic);
  gtk_accessible_update_property (GTK_ACCESSIBLE (row), GTK_ACCESSIBLE_PROPERTY_LABEL, topic->title,
                                  -1);
  gtk_list_box_append (self->list, row);
}

static void
clear_list (CaveHelpWindow *self)
{
  GtkListBoxRow *row;

  while ((row = gtk_list_box_get_row_at_index (self->list, 0)) != NULL)
    gtk_list_box_remove (self->list, GTK_WIDGET (row));
}

static gboolean
holds_focus (CaveHelpWindow *self, gpointer widget)
{
  GtkWidget *focus = gtk_window_get_focus (GTK_WINDOW (self));

  return focus != NULL && gtk_widget_is_ancestor (focus, widget);
}

/* Every page, and the topics of the one that shows. */
static void
list_contents (CaveHelpWindow *self)
{
  clear_list (self);
  self->listed_page = self->topic->page;
  for (guint i = 0; i < self->manual->topics->len; i++)
    {
      const CaveTopic *topic = self->manual->topics->pdata[i];

      if (topic == topic->page || topic->page == self->listed_page)
        add_row (self, topic);
    }
}

static void
select_row (CaveHelpWindow *self)
{
  gboolean had_focus = holds_focus (self, self->list);
  GtkListBoxRow *row;
  int index = 0;

  if (!is_searching (self) && self->listed_page != self->topic->page)
    {
      if (had_focus)
        gtk_window_set_focus (GTK_WINDOW (self), NULL);
      list_contents (self);
    }

  while ((row = gtk_list_box_get_row_at_index (self->list, index)) != NULL &&
         topic_of (row) != self->topic)
    index++;

  gtk_list_box_select_row (self->list, row);
  if (had_focus && row != NULL)
    gtk_widget_grab_focus (GTK_WIDGET (row));
}

/* If the widget, which may be NULL, is not wholly in view. */
static void
scroll_to (GtkScrolledWindow *scroller, gpointer content, gpointer widget)
{
  GtkAdjustment *position = gtk_scrolled_window_get_vadjustment (scroller);
  double top = gtk_adjustment_get_value (position);
  graphene_rect_t bounds;

  if (widget != NULL && gtk_widget_compute_bounds (widget, content, &bounds) &&
      (bounds.origin.y < top ||
       bounds.origin.y + bounds.size.height > top + gtk_adjustment_get_page_size (position)))
    gtk_adjustment_set_value (position, bounds.origin.y - MARGIN_OVER_MARK);
}

static void
reveal (CaveHelpWindow *self)
{
  scroll_to (self->list_scroller, self->list, gtk_list_box_get_selected_row (self->list));
  scroll_to (self->scroller, self->clamp, self->first_marked);
}

/* The next frame lays the new labels out, and the one after knows their places. */
static void
reveal_when_laid_out (CaveHelpWindow *self)
{
  cave_call_next_frame (GTK_WIDGET (self), G_CALLBACK (reveal), self);
}

static void
show_topic (CaveHelpWindow *self, const CaveTopic *topic)
{
  if (holds_focus (self, self->clamp))
    gtk_widget_grab_focus (GTK_WIDGET (self->scroller));

  self->topic = topic;
  adw_clamp_set_child (self->clamp,
                       cave_topic_view_new (self->manual, topic, (const char *const *) self->words,
                                            &self->first_marked));
  adw_window_title_set_subtitle (self->heading, topic->page->title);
  gtk_adjustment_set_value (gtk_scrolled_window_get_vadjustment (self->scroller), 0);
  gtk_adjustment_set_value (gtk_scrolled_window_get_hadjustment (self->scroller), 0);
  gtk_widget_action_set_enabled (GTK_WIDGET (self), "help.back", self->history->len > 0);
  select_row (self);
  cave_call_next_frame (GTK_WIDGET (self), G_CALLBACK (reveal_when_laid_out), self);
}

static void
go_to (CaveHelpWindow *self, const CaveTopic *topic)
{
  if (topic == self->topic)
    return;

  g_ptr_array_add (self->history, (gpointer) self->topic);
  show_topic (self, topic);
}

static void
on_show (GtkWidget *widget, const char *action, GVariant *parameter)
{
  CaveHelpWindow *self = CAVE_HELP_WINDOW (widget);
  guint index = g_variant_get_uint32 (parameter);
  /* The label whose link this is goes with the old topic, and is not done with the click yet. */
  GtkWidget *old = g_object_ref (adw_clamp_get_child (self->clamp));

  g_object_set_data_full (G_OBJECT (self), "last-topic", old, g_object_unref);
  if (index < self->manual->topics->len)
    go_to (self, self->manual->topics->pdata[index]);
}

static void
on_back (GtkWidget *widget, const char *action, GVariant *parameter)
{
  CaveHelpWindow *self = CAVE_HELP_WINDOW (widget);

  show_topic (self, g_ptr_array_steal_index (self->history, self->history->len - 1));
}

static void
on_find (GtkWidget *widget, const char *action, GVariant *parameter)
{
  CaveHelpWindow *self = CAVE_HELP_WINDOW (widget);

  gtk_widget_grab_focus (GTK_WIDGET (self->search));
  gtk_editable_select_region (self->search, 0, -1);
}

static void
on_row_activated (CaveHelpWindow *self, GtkListBoxRow *row)
{
  go_to (self, topic_of (row));
}

/* The best result shows at once. Back then leads to what showed before the search. */
static void
on_search_changed (CaveHelpWindow *self)
{
  g_auto (GStrv) words = cave_manual_split_search (gtk_editable_get_text (self->search));
  g_autoptr (GPtrArray) found = NULL;

  if (g_strv_equal ((const char *const *) words, (const char *const *) self->words))
    return;

  found = cave_manual_search (self->manual, (const char *const *) words);
  if (!is_searching (self))
    g_ptr_array_add (self->history, (gpointer) self->topic);

  g_strfreev (self->words);
  self->words = g_steal_pointer (&words);
  self->listed_page = NULL;
  clear_list (self);
  for (guint i = 0; i < MIN (found->len, MOST_RESULTS); i++)
    add_row (self, found->pdata[i]);

  show_topic (self, found->len > 0 ? found->pdata[0] : self->topic);
}

static void
on_search_activated (CaveHelpWindow *self)
{
  GtkListBoxRow *row;

  on_search_changed (self);
  row = gtk_list_box_get_selected_row (self->list);
  if (row != NULL)
    gtk_widget_grab_focus (GTK_WIDGET (row));
}

/* Drops the search, or else closes the window. */
static void
escape (CaveHelpWindow *self)
{
  if (*gtk_editable_get_text (self->search) == '\0')
    {
      gtk_window_close (GTK_WINDOW (self));
      return;
    }

  gtk_widget_grab_focus (GTK_WIDGET (self->scroller));
  gtk_editable_set_text (self->search, "");
}

static void
on_escape (GtkWidget *widget, const char *action, GVariant *parameter)
{
  escape (CAVE_HELP_WINDOW (widget));
}

static void
cave_help_window_finalize (GObject *object)
{
  CaveHelpWindow *self = CAVE_HELP_WINDOW (object);

  g_clear_pointer (&self->manual, cave_manual_free);
  g_ptr_array_unref (self->history);
  g_strfreev (self->words);

  G_OBJECT_CLASS (cave_help_window_parent_class)->finalize (object);
}

static void
cave_help_window_class_init (CaveHelpWindowClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->finalize = cave_help_window_finalize;

  gtk_widget_class_install_action (widget_class, "help.show", "u", on_show);
  gtk_widget_class_install_action (widget_class, "help.back", NULL, on_back);
  gtk_widget_class_install_action (widget_class, "help.find", NULL, on_find);
  gtk_widget_class_install_action (widget_class, "help.escape", NULL, on_escape);
  gtk_widget_class_add_binding_action (widget_class, GDK_KEY_Left, GDK_ALT_MASK, "help.back", NULL);
  gtk_widget_class_add_binding_action (widget_class, GDK_KEY_f, GDK_CONTROL_MASK, "help.find",
                                       NULL);
  gtk_widget_class_add_binding_action (widget_class, GDK_KEY_w, GDK_CONTROL_MASK, "window.close",
                                       NULL);
  gtk_widget_class_add_binding_action (widget_class, GDK_KEY_Escape, 0, "help.escape", NULL);

  gtk_widget_class_set_template_from_resource (widget_class, CAVE_UI ("help-window"));
  gtk_widget_class_bind_template_child (widget_class, CaveHelpWindow, heading);
  gtk_widget_class_bind_template_child (widget_class, CaveHelpWindow, search);
  gtk_widget_class_bind_template_child (widget_class, CaveHelpWindow, list);
  gtk_widget_class_bind_template_child (widget_class, CaveHelpWindow, list_scroller);
  gtk_widget_class_bind_template_child (widget_class, CaveHelpWindow, scroller);
  gtk_widget_class_bind_template_child (widget_class, CaveHelpWindow, clamp);
  gtk_widget_class_bind_template_callback (widget_class, escape);
  gtk_widget_class_bind_template_callback (widget_class, on_row_activated);
  gtk_widget_class_bind_template_callback (widget_class, on_search_activated);
  gtk_widget_class_bind_template_callback (widget_class, on_search_changed);
}

static void
cave_help_window_init (CaveHelpWindow *self)
{
  g_autoptr (GFile) folder = g_file_new_for_uri (FOLDER);
  g_autoptr (GError) error = NULL;

  self->history = g_ptr_array_new ();
  self->words = g_new0 (char *, 1);
  self->manual = cave_manual_new (folder, &error);
  g_assert_no_error (error);

  gtk_widget_init_template (GTK_WIDGET (self));
}

void
cave_show_help (GtkWindow *parent, const char *address)
{
  static GWeakRef open;
  g_autoptr (CaveHelpWindow) shown = g_weak_ref_get (&open);
  CaveHelpWindow *self = shown;

  if (self == NULL || !gtk_widget_get_visible (GTK_WIDGET (self)))
    {
      self = g_object_new (CAVE_TYPE_HELP_WINDOW, NULL);
      g_weak_ref_set (&open, self);
      /* It is not transient, so that the game's window can come in front of it. */
      g_signal_connect_object (parent, "unrealize", G_CALLBACK (gtk_window_destroy), self,
                               G_CONNECT_SWAPPED);
      show_topic (self, cave_manual_find (self->manual, NULL, address));
      gtk_widget_grab_focus (GTK_WIDGET (self->search));
    }

  gtk_window_present (GTK_WINDOW (self));
}
