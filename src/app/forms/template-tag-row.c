/* The row for the tag by which a generator asks for templates. It is typed or chosen, and the row
 * says how many templates fit. */
#include <glib/gi18n.h>

#include "app/common/counter.h"
#include "app/common/widgets.h"
#include "app/forms/binding.h"
#include "app/forms/inputs.h"
#include "base/text.h"
#include "edit/flows/roles.h"
#include "edit/templates/templates.h"

/* The binding's parts; its `second` is the entry. */
enum
{
  CHOOSER,
  COUNT,
};

static const char *
read_tag (CaveBinding *self)
{
  g_autofree char *typed =
    cave_binding_fit_text (self, gtk_editable_get_text (self->second), CAVE_LONGEST_NAME);
  g_autofree char *folded = cave_fold_name (typed);

  return *folded != '\0' ? g_intern_string (folded) : NULL;
}

static GPtrArray *
list_tags (const CaveBinding *self)
{
  return cave_list_template_tags (cave_document_get_dungeon (self->document),
                                  cave_document_get_floor (self->document)->view);
}

static void
show_count (CaveBinding *self)
{
  g_autoptr (GPtrArray) fitting = cave_list_fitting_templates (self->document, self->record);
  gboolean is_unmet = fitting->len == 0 && (read_tag (self) != NULL ||
                                            !cave_record_is (self->record, &cave_generator_schema));

  cave_label_printf (
    self->parts->pdata[COUNT],
    ngettext ("%u template fits at depth %d", "%u templates fit at depth %d", fitting->len),
    fitting->len, cave_document_get_depth (self->document));
  gtk_widget_set_css_classes (
    self->parts->pdata[COUNT],
    (const char *[]){ "caption", is_unmet ? "warning" : "dim-label", NULL });
}

static void
on_typed (CaveBinding *self)
{
  const char *tag = read_tag (self);

  if (!cave_binding_is_live (self))
    return;

  cave_binding_type (self, (CaveValue){ .name = tag });
  show_count (self);
}

/* The chooser's first line only invites. */
static void
on_chosen (CaveBinding *self)
{
  g_autoptr (GPtrArray) tags = list_tags (self);
  guint index = gtk_drop_down_get_selected (self->parts->pdata[CHOOSER]) - 1;

  if (index < tags->len && cave_binding_is_live (self))
    cave_binding_set (self, (CaveValue){ .name = tags->pdata[index] });
}

static GtkWidget *
build (CaveBinding *self)
{
  GtkDropDown *chooser = cave_chooser_new (_ ("Choose a Tag or a Template"));
  GtkWidget *counter = cave_counter_new (CAVE_LONGEST_NAME);
  GtkWidget *row = cave_binding_add_column (self, counter);
  GtkBox *line = g_object_new (GTK_TYPE_BOX, "spacing", 6, NULL);

  self->counter = counter;
  self->second = g_object_new (GTK_TYPE_ENTRY, "placeholder-text", _ (self->field->unset_label),
                               "enable-undo", FALSE, "width-chars", 6, "hexpand", TRUE, NULL);
  gtk_accessible_update_property (self->second, GTK_ACCESSIBLE_PROPERTY_LABEL,
                                  _ (self->field->label), -1);
  g_signal_connect_swapped (self->second, "changed", G_CALLBACK (on_typed), self);
  g_signal_connect_swapped (chooser, "notify::selected", G_CALLBACK (on_chosen), self);
  g_ptr_array_add (self->parts, chooser);
  g_ptr_array_add (self->parts, g_object_new (GTK_TYPE_LABEL, "xalign", 0.0, "wrap", TRUE, NULL));
  gtk_box_append (line, self->second);
  gtk_box_append (line, GTK_WIDGET (chooser));
  gtk_box_append (self->control, GTK_WIDGET (line));
  gtk_box_append (self->control, self->parts->pdata[COUNT]);
  return row;
}

static void
show (CaveBinding *self, CaveValue value)
{
  g_autoptr (GPtrArray) labels = list_tags (self);

  gtk_widget_set_sensitive (self->parts->pdata[CHOOSER], labels->len > 0);
  g_ptr_array_insert (labels, 0, _ ("Choose…"));
  g_ptr_array_add (labels, NULL);
  cave_chooser_show (self->parts->pdata[CHOOSER], (const char *const *) labels->pdata, 0);

  if (value.name != read_tag (self))
    gtk_editable_set_text (self->second, value.name != NULL ? value.name : "");

  show_count (self);
}

const CaveRowType cave_template_tag_row = { build, show };
