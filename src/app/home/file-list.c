#include "app/home/file-list.h"

#include <glib/gstdio.h>

#include "app/common/curtain.h"
#include "app/common/thumbnails.h"
#include "app/common/widgets.h"
#include "base/abandon.h"
#include "base/files/file.h"
#include "base/worker.h"

/* In device pixels: twice the size in the rows' templates. */
#define THUMBNAIL_WIDTH 168
#define THUMBNAIL_HEIGHT 104

#define ROW_HEIGHT 70
/* Beyond each edge of the view, for the focus to move on to. */
#define SPARE_ROWS 3
#define ROWS_IN_A_FRAME 10
/* After this, the rest are listed by their files' names until their turn comes. */
#define LONGEST_READING G_USEC_PER_SEC

/* In a counted box. The other threads use only the first four members, which never change. */
typedef struct
{
  CaveListing listing;
  char *stamp; /* It differs once the file has changed. */
  char *collation;
  gboolean is_read;

  GtkWidget *row;      /* A blank one at first; NULL unless it is listed. */
  GtkPicture *picture; /* NULL in a blank row. */
  gboolean is_drawn;
} Entry;

struct _CaveFileList
{
  AdwBin parent_instance;

  GtkListBox *box;
  const CaveFileListKind *kind;
  int slot;
  GPtrArray *entries; /* In the rows' order; NULL until they have been read. */
  CaveWorker *reader, *painter;
};

G_DEFINE_FINAL_TYPE (CaveFileList, cave_file_list, ADW_TYPE_BIN)

static guint changed_signal;

/* All lists take turns, so that memory never has to hold several large files. */
G_LOCK_DEFINE_STATIC (files);

static void
clear_entry (gpointer data)
{
  Entry *entry = data;

  g_free (entry->listing.path);
  g_free (entry->listing.title);
  g_free (entry->listing.subtitle);
  g_clear_error (&entry->listing.error);
  g_free (entry->stamp);
  g_free (entry->collation);
}

static void
release_entry (gpointer entry)
{
  g_atomic_rc_box_release_full (entry, clear_entry);
}

/* The rows that show, or nearly do. */
static CaveSpan
find_rows_in_view (CaveFileList *self)
{
  GtkWidget *pane = gtk_widget_get_ancestor (GTK_WIDGET (self), GTK_TYPE_SCROLLED_WINDOW);
  int bottom = gtk_widget_get_height (GTK_WIDGET (self->box)) - 1;
  GtkListBoxRow *first, *last;
  graphene_rect_t view;

  if (!gtk_widget_get_mapped (GTK_WIDGET (self)) ||
      !gtk_widget_compute_bounds (pane, GTK_WIDGET (self->box), &view))
    return (CaveSpan){ 0, -1 };

  first = gtk_list_box_get_row_at_y (self->box, CLAMP ((int) view.origin.y, 0, bottom));
  last = gtk_list_box_get_row_at_y (self->box,
                                    CLAMP ((int) (view.origin.y + view.size.height), 0, bottom));
  if (first == NULL || last == NULL)
    return (CaveSpan){ 0, -1 };

  return (
    CaveSpan){ MAX (gtk_list_box_row_get_index (first) - SPARE_ROWS, 0),
               MIN (gtk_list_box_row_get_index (last) + SPARE_ROWS, (int) self->entries->len - 1) };
}

static void
fill_in_rows (CaveFileList *self, CaveSpan rows)
{
  for (int i = rows.low, made = 0; i <= rows.high && made < ROWS_IN_A_FRAME; i++)
    {
      Entry *entry = self->entries->pdata[i];

      if (entry->picture == NULL)
        {
          gtk_list_box_remove (self->box, entry->row);
          entry->row = self->kind->make_row (self->slot, &entry->listing, &entry->picture);
          gtk_list_box_insert (self->box, entry->row, i);
          made++;
        }

      if (!entry->is_drawn)
        cave_worker_request (self->painter);
    }
}

/* After a frame, every row has its place. */
static void
on_painted (CaveFileList *self)
{
  fill_in_rows (self, find_rows_in_view (self));
}

typedef struct
{
  const CaveFileListKind *kind;
  int slot;
  GPtrArray *old, *fresh;
  gboolean has_more;
} Reading;

static gpointer
prepare_reading (gpointer owner)
{
  CaveFileList *self = owner;
  Reading reading = { self->kind, self->slot,
                      self->entries != NULL ? g_ptr_array_ref (self->entries) : g_ptr_array_new (),
                      g_ptr_array_new_with_free_func (release_entry) };

  return g_memdup2 (&reading, sizeof reading);
}

static char *
make_stamp (const char *path)
{
  GStatBuf status = { 0 };

  g_stat (path, &status);
  return g_strdup_printf ("%s %ju %jd.%ld", path, (uintmax_t) status.st_ino,
                          (intmax_t) status.st_mtim.tv_sec, status.st_mtim.tv_nsec);
}

static void
read_listing (const CaveFileListKind *kind, CaveListing *listing)
{
  CaveDungeon *dungeon;

  G_LOCK (files);
  dungeon = kind->read (listing->path, &listing->subtitle, &listing->error);
  listing->title = dungeon != NULL ? g_strdup (cave_dungeon_title (dungeon->name)) : NULL;
  g_clear_pointer (&dungeon, cave_record_free);
  G_UNLOCK (files);
}

static Entry *
new_entry (const CaveFileListKind *kind, const char *path, const char *stamp, gboolean reads)
{
  Entry *entry = g_atomic_rc_box_new0 (Entry);
  CaveListing *listing = &entry->listing;
  g_autofree char *name = g_path_get_basename (path);

  listing->path = g_strdup (path);
  if (reads)
    read_listing (kind, listing);
  else
    listing->subtitle = g_strdup ("…");
  if (listing->title == NULL)
    listing->title = cave_file_display_name (name);

  entry->stamp = g_strdup (stamp);
  entry->collation = g_utf8_collate_key (listing->title, -1);
  entry->is_read = reads;
  entry->is_drawn = !reads || listing->error != NULL;
  return entry;
}

static int
compare_titles (gconstpointer first, gconstpointer second)
{
  const Entry *a = *(Entry *const *) first, *b = *(Entry *const *) second;
  int order = strcmp (a->collation, b->collation);

  return order != 0 ? order : strcmp (a->listing.path, b->listing.path);
}

static void
read_files (gpointer data)
{
  Reading *reading = data;
  g_autoptr (GHashTable) known = g_hash_table_new (g_str_hash, g_str_equal);
  g_autoptr (GPtrArray) paths = NULL;
  gint64 deadline;

  for (guint i = 0; i < reading->old->len; i++)
    g_hash_table_insert (known, ((Entry *) reading->old->pdata[i])->stamp, reading->old->pdata[i]);

  G_LOCK (files);
  paths = reading->kind->list (reading->slot);
  G_UNLOCK (files);

  deadline = g_get_monotonic_time () + LONGEST_READING;
  for (guint i = 0; i < paths->len && !cave_is_abandoned (); i++)
    {
      g_autofree char *stamp = make_stamp (paths->pdata[i]);
      Entry *entry = g_hash_table_lookup (known, stamp);
      gboolean has_time = g_get_monotonic_time () < deadline;

      entry = entry != NULL && (entry->is_read || !has_time)
                ? g_atomic_rc_box_acquire (entry)
                : new_entry (reading->kind, paths->pdata[i], stamp, has_time);
      reading->has_more |= !entry->is_read;
      g_ptr_array_add (reading->fresh, entry);
    }

  if (reading->kind->sorts_by_title)
    g_ptr_array_sort (reading->fresh, compare_titles);
}

static void
remove_stale_rows (CaveFileList *self, const Reading *reading)
{
  g_autoptr (GHashTable) staying = g_hash_table_new (NULL, NULL);

  for (guint i = 0; i < reading->fresh->len; i++)
    g_hash_table_add (staying, reading->fresh->pdata[i]);

  for (guint i = 0; i < reading->old->len; i++)
    {
      Entry *entry = reading->old->pdata[i];

      if (!g_hash_table_contains (staying, entry))
        cave_list_box_remove (self->box, GTK_LIST_BOX_ROW (g_steal_pointer (&entry->row)));
    }
}

static void
show_entries (gpointer owner, gpointer data)
{
  CaveFileList *self = owner;
  const Reading *reading = data;
  int count = (int) reading->fresh->len;

  remove_stale_rows (self, reading);
  g_clear_pointer (&self->entries, g_ptr_array_unref);
  self->entries = g_ptr_array_ref (reading->fresh);

  for (int i = 0; i < count; i++)
    {
      Entry *entry = self->entries->pdata[i];

      if (entry->row != NULL)
        continue;

      entry->row = g_object_new (GTK_TYPE_LIST_BOX_ROW, "height-request", ROW_HEIGHT, "focusable",
                                 FALSE, "activatable", FALSE, NULL);
      gtk_list_box_insert (self->box, entry->row, i);
    }

  fill_in_rows (self, (CaveSpan){ 0, MIN (count, ROWS_IN_A_FRAME) - 1 });
  gtk_widget_set_visible (owner, count > 0);
  if (reading->has_more)
    cave_worker_request (self->reader);

  g_signal_emit (self, changed_signal, 0);
}

static void
free_reading (gpointer data)
{
  Reading *reading = data;

  g_ptr_array_unref (reading->old);
  g_ptr_array_unref (reading->fresh);
  g_free (reading);
}

typedef struct
{
  const CaveFileListKind *kind;
  Entry *entry;
  GdkTexture *thumbnail;
} Painting;

/* One row at a time, since the view may move on meanwhile. */
static gpointer
prepare_painting (gpointer owner)
{
  CaveFileList *self = owner;
  CaveSpan rows = find_rows_in_view (self);

  for (int i = rows.low; i <= rows.high; i++)
    {
      Entry *entry = self->entries->pdata[i];

      if (entry->picture != NULL && !entry->is_drawn)
        return g_memdup2 (&(Painting){ self->kind, g_atomic_rc_box_acquire (entry) },
                          sizeof (Painting));
    }

  return NULL;
}

static void
paint_thumbnail (gpointer data)
{
  Painting *painting = data;
  g_autoptr (CavePainter) painter = cave_painter_new ();
  g_autoptr (CaveDungeon) dungeon = NULL;
  g_autofree char *subtitle = NULL;

  G_LOCK (files);
  dungeon = painting->kind->read (painting->entry->listing.path, &subtitle, NULL);
  G_UNLOCK (files);

  if (dungeon != NULL)
    painting->thumbnail =
      cave_thumbnail_of_dungeon (painter, dungeon, THUMBNAIL_WIDTH, THUMBNAIL_HEIGHT);
}

static void
show_thumbnail (gpointer owner, gpointer data)
{
  const Painting *painting = data;
  Entry *entry = painting->entry;

  entry->is_drawn = TRUE;
  if (entry->row != NULL)
    gtk_picture_set_paintable (entry->picture, GDK_PAINTABLE (painting->thumbnail));

  cave_worker_request (CAVE_FILE_LIST (owner)->painter);
}

static void
free_painting (gpointer data)
{
  Painting *painting = data;

  release_entry (painting->entry);
  g_clear_object (&painting->thumbnail);
  g_free (painting);
}

void
cave_file_list_load (CaveFileList *self, const CaveFileListKind *kind, int slot)
{
  self->kind = kind;
  self->slot = slot;
  cave_worker_start (self->reader);
}

void
cave_file_list_wait (CaveFileList *self)
{
  cave_worker_wait (self->reader, cave_get_end_of_patience ());
}

int
cave_file_list_count (CaveFileList *self)
{
  return self->entries != NULL ? (int) self->entries->len : -1;
}

static void
cave_file_list_realize (GtkWidget *widget)
{
  GTK_WIDGET_CLASS (cave_file_list_parent_class)->realize (widget);
  g_signal_connect_swapped (gtk_widget_get_frame_clock (widget), "after-paint",
                            G_CALLBACK (on_painted), widget);
}

static void
cave_file_list_unrealize (GtkWidget *widget)
{
  g_signal_handlers_disconnect_by_func (gtk_widget_get_frame_clock (widget), on_painted, widget);
  GTK_WIDGET_CLASS (cave_file_list_parent_class)->unrealize (widget);
}

static void
cave_file_list_dispose (GObject *object)
{
  CaveFileList *self = CAVE_FILE_LIST (object);

  g_clear_pointer (&self->reader, cave_worker_free);
  g_clear_pointer (&self->painter, cave_worker_free);
  g_clear_pointer (&self->entries, g_ptr_array_unref);

  G_OBJECT_CLASS (cave_file_list_parent_class)->dispose (object);
}

static void
cave_file_list_class_init (CaveFileListClass *klass)
{
  G_OBJECT_CLASS (klass)->dispose = cave_file_list_dispose;
  GTK_WIDGET_CLASS (klass)->realize = cave_file_list_realize;
  GTK_WIDGET_CLASS (klass)->unrealize = cave_file_list_unrealize;
  changed_signal = cave_changed_signal_new (CAVE_TYPE_FILE_LIST);
}

static void
cave_file_list_init (CaveFileList *self)
{
  static const CaveWork reading = { prepare_reading, read_files, show_entries, free_reading };
  static const CaveWork painting = { prepare_painting, paint_thumbnail, show_thumbnail,
                                     free_painting };

  self->reader = cave_worker_new (&reading, self, 0);
  self->painter = cave_worker_new (&painting, self, 0);
  self->box = g_object_new (GTK_TYPE_LIST_BOX, "selection-mode", GTK_SELECTION_NONE, NULL);
  gtk_widget_add_css_class (GTK_WIDGET (self->box), "boxed-list");
  adw_bin_set_child (ADW_BIN (self), GTK_WIDGET (self->box));
  gtk_widget_set_visible (GTK_WIDGET (self), FALSE);
}
