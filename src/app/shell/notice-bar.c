#include "app/shell/notice-bar.h"

#include "app/common/widgets.h"
#include "base/files/file.h"
#include "base/notice.h"
#include "base/text.h"

#define SECONDS_SHOWN 30
#define MOST_AT_ONCE 3

struct _CaveNoticeBar
{
  GtkBox parent_instance;

  GtkLabel *text;
  guint n_shown, timeout;
};

G_DEFINE_FINAL_TYPE (CaveNoticeBar, cave_notice_bar, GTK_TYPE_BOX)

static GAsyncQueue *arriving;
static GPtrArray *unread;
static CaveNoticeBar *bar; /* NULL without a window. */

static void dismiss (gpointer data);

static void
on_timeout (gpointer self)
{
  CAVE_NOTICE_BAR (self)->timeout = 0;
  dismiss (self);
}

static char *
join_unread (guint count, const char *separator)
{
  GString *text = g_string_new (NULL);

  for (guint i = 0; i < count; i++)
    g_string_append_printf (text, "%s%s", i > 0 ? separator : "", (char *) unread->pdata[i]);

  return g_string_free (text, FALSE);
}

static void
show_unread (CaveNoticeBar *self)
{
  g_autofree char *text = NULL;

  self->n_shown = MIN (unread->len, MOST_AT_ONCE);
  text = join_unread (self->n_shown, "\n\n");
  gtk_label_set_text (self->text, text);
  gtk_widget_set_visible (GTK_WIDGET (self), self->n_shown > 0);

  g_clear_handle_id (&self->timeout, g_source_remove);
  if (self->n_shown > 0)
    self->timeout = g_timeout_add_once (SECONDS_SHOWN * 1000, on_timeout, self);
}

static void
dismiss (gpointer data)
{
  CaveNoticeBar *self = data;

  cave_give_up_focus (GTK_WIDGET (self));
  g_ptr_array_remove_range (unread, 0, self->n_shown);
  show_unread (self);
}

static void
collect (gpointer unused)
{
  char *text;

  while ((text = g_async_queue_try_pop (arriving)) != NULL)
    g_ptr_array_add (unread, text);

  if (bar != NULL)
    show_unread (bar);
}

static void
receive (const char *text)
{
  g_async_queue_push (arriving, cave_flatten (text));
  g_timeout_add_once (0, collect, NULL);
}

static char *
get_unread_path (void)
{
  return g_build_filename (g_get_user_state_dir (), "cave-aged", "notices", NULL);
}

void
cave_notices_open (void)
{
  g_autofree char *path = get_unread_path ();
  g_autofree char *text = NULL;
  g_auto (GStrv) lines = NULL;

  arriving = g_async_queue_new ();
  unread = g_ptr_array_new_with_free_func (g_free);
  cave_notices_send_to (receive);

  if (!g_file_get_contents (path, &text, NULL, NULL))
    return;

  cave_file_remove (path, NULL);
  lines = g_strsplit (text, "\n", -1);
  for (char **line = lines; *line != NULL; line++)
    receive (*line);
}

void
cave_notices_close (void)
{
  g_autofree char *path = get_unread_path ();
  g_autofree char *folder = g_path_get_dirname (path);
  g_autofree char *text = NULL;

  collect (NULL);
  text = join_unread (unread->len, "\n");
  if (unread->len > 0 &&
      !(cave_file_make_folder (folder, NULL) && g_file_set_contents (path, text, -1, NULL)))
    g_message ("%s", text);
}

static void
cave_notice_bar_dispose (GObject *object)
{
  g_clear_handle_id (&CAVE_NOTICE_BAR (object)->timeout, g_source_remove);
  bar = NULL;

  G_OBJECT_CLASS (cave_notice_bar_parent_class)->dispose (object);
}

static void
cave_notice_bar_class_init (CaveNoticeBarClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->dispose = cave_notice_bar_dispose;

  gtk_widget_class_set_accessible_role (widget_class, GTK_ACCESSIBLE_ROLE_STATUS);
  gtk_widget_class_set_template_from_resource (widget_class, CAVE_UI ("notice-bar"));
  gtk_widget_class_bind_template_child (widget_class, CaveNoticeBar, text);
  gtk_widget_class_bind_template_callback (widget_class, dismiss);
}

static void
cave_notice_bar_init (CaveNoticeBar *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
  bar = self;
}
