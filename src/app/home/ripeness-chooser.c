#include "app/home/ripeness-chooser.h"

#include <glib/gi18n.h>

#include "app/common/widgets.h"
#include "dungeon/definitions/ripeness.h"

struct _CaveRipenessChooser
{
  AdwBin parent_instance;

  GtkRange *slider;
  GtkLabel *level, *newest, *others;
  int ripest;
};

G_DEFINE_FINAL_TYPE (CaveRipenessChooser, cave_ripeness_chooser, ADW_TYPE_BIN)

static void
append_hardship (GString *text, int level)
{
  g_string_append_printf (text, _ ("%s: %s"), cave_hardship_title (level),
                          cave_hardship_description (level));
}

/* There is room to spell out only the last. The tooltip has them all. */
static void
show_hardships (CaveRipenessChooser *self, int level)
{
  g_autoptr (GString) newest = g_string_new (NULL);
  g_autoptr (GString) titles = g_string_new (NULL);
  g_autoptr (GString) all = g_string_new (NULL);

  for (int lower = 1; lower < level; lower++)
    {
      g_string_append_printf (titles, "%s%s", lower > 1 ? ", " : "", cave_hardship_title (lower));
      append_hardship (all, lower);
      g_string_append_c (all, '\n');
    }

  append_hardship (newest, level);
  g_string_append (all, newest->str);
  gtk_label_set_text (self->newest, newest->str);
  /* Translators: a list of hardships. */
  cave_label_printf (self->others, _ ("Also: %s"), titles->str);
  gtk_widget_set_tooltip_text (GTK_WIDGET (self), all->str);
}

static void
show_level (CaveRipenessChooser *self)
{
  int level = cave_ripeness_chooser_get_level (self);

  cave_label_printf (self->level, "%d/%d", level, self->ripest);
  gtk_widget_set_visible (GTK_WIDGET (self->level), self->ripest > 0);
  gtk_widget_set_visible (GTK_WIDGET (self->slider), self->ripest > 0);
  gtk_widget_set_visible (GTK_WIDGET (self->others), level > 1);
  gtk_widget_set_tooltip_text (GTK_WIDGET (self), NULL);

  if (level > 0)
    show_hardships (self, level);
  else
    gtk_label_set_text (self->newest, self->ripest > 0
                                        ? _ ("Mild. Each step adds a hardship.")
                                        : _ ("Win this dungeon, and you can play it riper."));

  gtk_accessible_update_property (GTK_ACCESSIBLE (self->slider),
                                  GTK_ACCESSIBLE_PROPERTY_DESCRIPTION,
                                  gtk_label_get_text (self->newest), -1);
}

static void
cave_ripeness_chooser_class_init (CaveRipenessChooserClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  gtk_widget_class_set_template_from_resource (widget_class, CAVE_UI ("ripeness-chooser"));
  gtk_widget_class_bind_template_child (widget_class, CaveRipenessChooser, slider);
  gtk_widget_class_bind_template_child (widget_class, CaveRipenessChooser, level);
  gtk_widget_class_bind_template_child (widget_class, CaveRipenessChooser, newest);
  gtk_widget_class_bind_template_child (widget_class, CaveRipenessChooser, others);
  gtk_widget_class_bind_template_callback (widget_class, show_level);
}

static void
cave_ripeness_chooser_init (CaveRipenessChooser *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
  gtk_range_set_increments (self->slider, 1, 1);
}

void
cave_ripeness_chooser_set_ripest (CaveRipenessChooser *self, int ripest)
{
  self->ripest = ripest;
  gtk_range_set_range (self->slider, 0, ripest);
  show_level (self);
}

int
cave_ripeness_chooser_get_level (CaveRipenessChooser *self)
{
  return (int) lround (gtk_range_get_value (self->slider));
}
