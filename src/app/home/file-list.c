#include "app/home/file-list.h"

#include "app/common/curtain.h"
#include "app/common/focus.h"
#include "app/common/thumbnails.h"
#include "app/common/widgets.h"
#include "base/worker.h"

/* In device pixels: twice the size in the rows' templates. */
#define THUMBNAIL_WIDTH 168
#define THUMBNAIL_HEIGHT 104

#define ROW_HEIGHT 70
/* Beyond each edge of the view, for the focus to move on to. */
#define SPARE_ROWS 3
#define ROWS_IN_A_FRAME 10

#define STRETCH "stretch"

/* What a row of the box stands for; the row owns it. One blank row stands for each run of listings
 * that have no rows yet, so the length of a list costs no widgets. */
typedef struct
{
  GtkWidget *row;
  CaveSpan places;      /* Among those that are shown. */
  CaveListing *listing; /* NULL in a blank row, */
  GtkPicture *picture;  /* and so is this. */
  gboolean is_drawn;
} Stretch;

struct _CaveFileList
{
  AdwBin parent_instance;

  GtkListBox *box;
  const CaveFileListKind *kind;
  int slot;
  char *query;
  CaveListOrder order;

  GPtrArray *listings; /* NULL until they have been read. */
  guint n_unread;
  CaveBests *bests;
  GPtrArray *shown;  /* Those that the query finds, in order. */
  GHashTable *made;  /* From each of those that has a row to its stretch. */
  GPtrArray *blanks; /* The other stretches. */
  CaveSpan in_view;  /* As of the last frame. */
  CaveWorker *reader, *painter;
};

G_DEFINE_FINAL_TYPE (CaveFileList, cave_file_list, ADW_TYPE_BIN)

static guint changed_signal;

static Stretch *
stretch_of (gpointer row)
{
  return g_object_get_data (row, STRETCH);
}

static void
free_stretch (gpointer stretch)
{
  g_clear_pointer (&((Stretch *) stretch)->listing, cave_listing_unref);
  g_free (stretch);
}

static int
compare_rows (GtkListBoxRow *a, GtkListBoxRow *b, gpointer unused)
{
  return stretch_of (a)->places.low - stretch_of (b)->places.low;
}

static Stretch *
add_row (CaveFileList *self, Stretch stretch)
{
  Stretch *own = g_memdup2 (&stretch, sizeof stretch);

  g_object_set_data_full (G_OBJECT (own->row), STRETCH, own, free_stretch);
  gtk_list_box_append (self->box, own->row);
  return own;
}

static void
place_blank (CaveFileList *self, guint index, CaveSpan places)
{
  Stretch *blank;

  if (index == self->blanks->len)
    {
      GtkWidget *row =
        g_object_new (GTK_TYPE_LIST_BOX_ROW, "focusable", FALSE, "activatable", FALSE, NULL);

      g_ptr_array_add (self->blanks, add_row (self, (Stretch){ row, places }));
    }

  blank = self->blanks->pdata[index];
  blank->places = places;
  gtk_widget_set_size_request (blank->row, -1, (places.high - places.low + 1) * ROW_HEIGHT);
}

/* Puts the rows in order, with blanks for what is missing between them. */
static void
fill_gaps (CaveFileList *self)
{
  int count = (int) self->shown->len;
  guint used = 0;

  for (int i = 0, first = 0; i <= count; i++)
    if (i == count || g_hash_table_contains (self->made, self->shown->pdata[i]))
      {
        if (i > first)
          place_blank (self, used++, (CaveSpan){ first, i - 1 });
        first = i + 1;
      }

  while (self->blanks->len > used)
    {
      const Stretch *spare = g_ptr_array_steal_index_fast (self->blanks, used);

      gtk_list_box_remove (self->box, spare->row);
    }

  gtk_list_box_invalidate_sort (self->box);
}

/* Returns whether it made any. */
static gboolean
make_rows (CaveFileList *self, CaveSpan places)
{
  int count = 0;

  for (int i = places.low; i <= places.high && count < ROWS_IN_A_FRAME; i++)
    {
      CaveListing *listing = self->shown->pdata[i];
      Stretch stretch = { .places = { i, i },
                          .is_drawn = !listing->is_read || listing->error != NULL };

      if (g_hash_table_contains (self->made, listing))
        continue;

      stretch.listing = cave_listing_ref (listing);
      stretch.row = self->kind->make_row (self->slot, listing, &stretch.picture);
      g_hash_table_insert (self->made, listing, add_row (self, stretch));
      count++;
    }

  return count > 0;
}

/* The place of the listing at that height in the box, or −1. */
static int
find_place (CaveFileList *self, float y)
{
  int inside = CLAMP ((int) y, 0, gtk_widget_get_height (GTK_WIDGET (self->box)) - 1);
  GtkListBoxRow *row = gtk_list_box_get_row_at_y (self->box, inside);
  graphene_rect_t bounds;
  CaveSpan places;

  if (row == NULL || !gtk_widget_compute_bounds (GTK_WIDGET (row), GTK_WIDGET (self->box), &bounds))
    return -1;

  places = stretch_of (row)->places;
  return CLAMP (places.low + (inside - (int) bounds.origin.y) / ROW_HEIGHT, places.low,
                places.high);
}

/* The rows that show, or nearly do. */
static CaveSpan
find_rows_in_view (CaveFileList *self)
{
  GtkWidget *pane = gtk_widget_get_ancestor (GTK_WIDGET (self), GTK_TYPE_SCROLLED_WINDOW);
  graphene_rect_t view;
  int first, last;

  if (!gtk_widget_get_mapped (GTK_WIDGET (self)) ||
      !gtk_widget_compute_bounds (pane, GTK_WIDGET (self->box), &view))
    return (CaveSpan){ 0, -1 };

  first = find_place (self, view.origin.y);
  last = find_place (self, view.origin.y + view.size.height);
  if (first < 0 || last < 0)
    return (CaveSpan){ 0, -1 };

  return (CaveSpan){ MAX (first - SPARE_ROWS, 0),
                     MIN (last + SPARE_ROWS, (int) self->shown->len - 1) };
}

static Stretch *
find_undrawn_row (CaveFileList *self)
{
  for (int i = self->in_view.low; i <= self->in_view.high; i++)
    {
      Stretch *stretch = g_hash_table_lookup (self->made, self->shown->pdata[i]);

      if (stretch != NULL && !stretch->is_drawn)
        return stretch;
    }

  return NULL;
}

/* After a frame, every row has its place. */
static void
on_painted (CaveFileList *self)
{
  self->in_view = find_rows_in_view (self);
  if (make_rows (self, self->in_view))
    fill_gaps (self);
  if (find_undrawn_row (self) != NULL)
    cave_worker_request (self->painter);
}

static gboolean
remove_if_placeless (gpointer listing, gpointer data, gpointer self)
{
  const Stretch *stretch = data;

  if (stretch->places.low >= 0)
    return FALSE;

  cave_list_box_remove (CAVE_FILE_LIST (self)->box, GTK_LIST_BOX_ROW (stretch->row));
  return TRUE;
}

static void
forget_place (gpointer listing, gpointer stretch, gpointer unused)
{
  ((Stretch *) stretch)->places.low = -1;
}

/* A row that is still shown stays, with its picture, its focus and any open menu. */
static void
arrange (CaveFileList *self)
{
  g_ptr_array_unref (self->shown);
  self->shown = cave_listings_select (self->listings, self->query,
                                      self->kind->is_sorted ? self->order : CAVE_LISTED_AS_GIVEN);
  self->in_view = (CaveSpan){ 0, -1 };

  g_hash_table_foreach (self->made, forget_place, NULL);
  for (int i = 0; i < (int) self->shown->len; i++)
    {
      Stretch *stretch = g_hash_table_lookup (self->made, self->shown->pdata[i]);

      if (stretch != NULL)
        stretch->places = (CaveSpan){ i, i };
    }

  g_hash_table_foreach_remove (self->made, remove_if_placeless, self);
  make_rows (self, (CaveSpan){ 0, MIN ((int) self->shown->len, ROWS_IN_A_FRAME) - 1 });
  fill_gaps (self);

  gtk_widget_set_visible (GTK_WIDGET (self), self->shown->len > 0);
  g_signal_emit (self, changed_signal, 0);
}

static gpointer
prepare_reading (gpointer owner)
{
  CaveFileList *self = owner;
  CaveFileReading reading = { &self->kind->source, self->slot,
                              self->listings != NULL ? g_ptr_array_ref (self->listings) : NULL,
                              self->bests != NULL ? cave_bests_ref (self->bests) : NULL };

  return g_memdup2 (&reading, sizeof reading);
}

static void
read_files (gpointer reading)
{
  cave_file_reading_run (reading);
}

static void
take_listings (gpointer owner, gpointer data)
{
  CaveFileList *self = owner;
  CaveFileReading *reading = data;

  g_clear_pointer (&self->listings, g_ptr_array_unref);
  g_clear_pointer (&self->bests, cave_bests_unref);
  self->listings = g_steal_pointer (&reading->listings);
  self->bests = g_steal_pointer (&reading->bests);
  self->n_unread = reading->n_unread;
  if (self->n_unread > 0)
    cave_worker_request (self->reader);

  arrange (self);
}

static void
free_reading (gpointer reading)
{
  cave_file_reading_free (reading);
}

typedef struct
{
  const CaveFileListKind *kind;
  CaveListing *listing;
  GdkTexture *thumbnail;
} Painting;

/* One row at a time, since the view may move on meanwhile. */
static gpointer
prepare_painting (gpointer owner)
{
  CaveFileList *self = owner;
  const Stretch *stretch = find_undrawn_row (self);

  if (stretch == NULL)
    return NULL;

  return g_memdup2 (&(Painting){ self->kind, cave_listing_ref (stretch->listing) },
                    sizeof (Painting));
}

static void
paint_thumbnail (gpointer data)
{
  Painting *painting = data;
  g_autoptr (CavePainter) painter = cave_painter_new ();
  g_autoptr (CaveDungeon) dungeon =
    cave_file_source_load (&painting->kind->source, painting->listing->path);

  if (dungeon != NULL)
    painting->thumbnail =
      cave_thumbnail_of_dungeon (painter, dungeon, THUMBNAIL_WIDTH, THUMBNAIL_HEIGHT);
}

static void
show_thumbnail (gpointer owner, gpointer data)
{
  CaveFileList *self = owner;
  const Painting *painting = data;
  Stretch *stretch = g_hash_table_lookup (self->made, painting->listing);

  if (stretch != NULL)
    {
      stretch->is_drawn = TRUE;
      gtk_picture_set_paintable (stretch->picture, GDK_PAINTABLE (painting->thumbnail));
    }

  cave_worker_request (self->painter);
}

static void
free_painting (gpointer data)
{
  Painting *painting = data;

  cave_listing_unref (painting->listing);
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

void
cave_file_list_search (CaveFileList *self, const char *query, CaveListOrder order)
{
  g_free (self->query);
  self->query = g_strdup (query);
  self->order = order;
  if (self->listings != NULL)
    arrange (self);
}

int
cave_file_list_count (CaveFileList *self)
{
  return self->listings != NULL ? (int) self->listings->len : -1;
}

int
cave_file_list_count_shown (CaveFileList *self)
{
  return (int) self->shown->len;
}

int
cave_file_list_count_unread (CaveFileList *self)
{
  return (int) self->n_unread;
}

gboolean
cave_file_list_focus_first (CaveFileList *self)
{
  GtkListBoxRow *row = gtk_list_box_get_row_at_index (self->box, 0);

  return row != NULL && cave_focus_move (GTK_WIDGET (row), cave_vec (0, 1));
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

  G_OBJECT_CLASS (cave_file_list_parent_class)->dispose (object);
}

static void
cave_file_list_finalize (GObject *object)
{
  CaveFileList *self = CAVE_FILE_LIST (object);

  g_free (self->query);
  g_clear_pointer (&self->listings, g_ptr_array_unref);
  g_clear_pointer (&self->bests, cave_bests_unref);
  g_ptr_array_unref (self->shown);
  g_hash_table_unref (self->made);
  g_ptr_array_unref (self->blanks);

  G_OBJECT_CLASS (cave_file_list_parent_class)->finalize (object);
}

static void
cave_file_list_class_init (CaveFileListClass *klass)
{
  G_OBJECT_CLASS (klass)->dispose = cave_file_list_dispose;
  G_OBJECT_CLASS (klass)->finalize = cave_file_list_finalize;
  GTK_WIDGET_CLASS (klass)->realize = cave_file_list_realize;
  GTK_WIDGET_CLASS (klass)->unrealize = cave_file_list_unrealize;
  changed_signal = cave_changed_signal_new (CAVE_TYPE_FILE_LIST);
}

static void
cave_file_list_init (CaveFileList *self)
{
  static const CaveWork reading = { prepare_reading, read_files, take_listings, free_reading };
  static const CaveWork painting = { prepare_painting, paint_thumbnail, show_thumbnail,
                                     free_painting };

  self->shown = g_ptr_array_new ();
  self->made = g_hash_table_new (NULL, NULL);
  self->blanks = g_ptr_array_new ();
  self->in_view = (CaveSpan){ 0, -1 };
  self->reader = cave_worker_new (&reading, self, 0);
  self->painter = cave_worker_new (&painting, self, 0);
  self->box = g_object_new (GTK_TYPE_LIST_BOX, "selection-mode", GTK_SELECTION_NONE, NULL);
  gtk_list_box_set_sort_func (self->box, compare_rows, NULL, NULL);
  gtk_widget_add_css_class (GTK_WIDGET (self->box), "boxed-list");
  adw_bin_set_child (ADW_BIN (self), GTK_WIDGET (self->box));
  gtk_widget_set_visible (GTK_WIDGET (self), FALSE);
}
