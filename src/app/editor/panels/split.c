#include "app/editor/panels/split.h"

#define FIRST_SHARE 0.64
/* In logical pixels. */
#define LEAST_WIDTH_FOR_A_ROW 760

struct _CaveSplit
{
  GtkWidget parent_instance;
};

G_DEFINE_FINAL_TYPE (CaveSplit, cave_split, GTK_TYPE_WIDGET)

/* A child that is hidden measures 0. */
static int
least_of (GtkWidget *child, GtkOrientation orientation)
{
  int least;

  gtk_widget_measure (child, orientation, -1, &least, NULL, NULL, NULL);
  return least;
}

static int
least_height (GtkWidget *child)
{
  int least;

  gtk_widget_measure (child, GTK_ORIENTATION_VERTICAL, least_of (child, GTK_ORIENTATION_HORIZONTAL),
                      &least, NULL, NULL, NULL);
  return least;
}

static void
cave_split_measure (GtkWidget *widget, GtkOrientation orientation, int for_size, int *minimum,
                    int *natural, int *minimum_baseline, int *natural_baseline)
{
  GtkWidget *first = gtk_widget_get_first_child (widget),
            *last = gtk_widget_get_last_child (widget);

  *minimum = *natural = orientation == GTK_ORIENTATION_VERTICAL
                          ? least_height (first) + least_height (last)
                          : MAX (least_of (first, orientation), least_of (last, orientation));
}

static void
cave_split_size_allocate (GtkWidget *widget, int width, int height, int baseline)
{
  GtkWidget *first = gtk_widget_get_first_child (widget),
            *last = gtk_widget_get_last_child (widget);
  int left = least_of (first, GTK_ORIENTATION_HORIZONTAL),
      right = least_of (last, GTK_ORIENTATION_HORIZONTAL);
  GtkAllocation part = { 0, 0, width, height }, rest = part;

  if (gtk_widget_get_visible (first))
    {
      if (width >= MAX (LEAST_WIDTH_FOR_A_ROW, left + right) && width > height)
        rest.x = part.width = CLAMP ((int) (FIRST_SHARE * width), left, width - right);
      else
        rest.y = part.height =
          CLAMP ((int) (FIRST_SHARE * height), least_height (first), height - least_height (last));

      rest.width -= rest.x;
      rest.height -= rest.y;
      gtk_widget_size_allocate (first, &part, -1);
    }

  gtk_widget_size_allocate (last, &rest, -1);
}

static void
cave_split_dispose (GObject *object)
{
  GtkWidget *child;

  while ((child = gtk_widget_get_first_child (GTK_WIDGET (object))) != NULL)
    gtk_widget_unparent (child);

  G_OBJECT_CLASS (cave_split_parent_class)->dispose (object);
}

static void
cave_split_class_init (CaveSplitClass *klass)
{
  G_OBJECT_CLASS (klass)->dispose = cave_split_dispose;
  GTK_WIDGET_CLASS (klass)->measure = cave_split_measure;
  GTK_WIDGET_CLASS (klass)->size_allocate = cave_split_size_allocate;
  gtk_widget_class_set_accessible_role (GTK_WIDGET_CLASS (klass), GTK_ACCESSIBLE_ROLE_GROUP);
}

static void
cave_split_init (CaveSplit *self)
{
}
