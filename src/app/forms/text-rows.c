/* The rows for a line of text, several lines, a seed and an id. */
#include <glib/gi18n.h>

#include "app/common/counter.h"
#include "app/common/toasts.h"
#include "app/common/widgets.h"
#include "app/forms/binding.h"
#include "base/text.h"
#include "edit/ids.h"

static void
type_text (CaveBinding *self, const char *typed)
{
  g_autofree char *text = cave_binding_fit_text (self, typed, (int) self->field->max);

  cave_binding_type (
    self, (CaveValue){ .text = *text != '\0' || (self->field->flags & CAVE_FIELD_REQUIRED)
                                 ? g_steal_pointer (&text)
                                 : NULL });
}

/* What has been typed past the limit stays in the control, to be cut down. */
static gboolean
stands_for (const CaveBinding *self, const char *typed, const char *text)
{
  return g_str_equal (typed, text) ||
         (g_str_has_prefix (typed, text) && g_utf8_strlen (text, -1) == (glong) self->field->max);
}

static GtkWidget *
new_entry_row (CaveBinding *self, const char *title, GCallback on_typed)
{
  self->control = g_object_new (ADW_TYPE_ENTRY_ROW, "title", title, "enable-undo", FALSE, NULL);
  g_signal_connect_swapped (self->control, "changed", on_typed, self);
  return self->control;
}

static void
on_text_typed (CaveBinding *self)
{
  type_text (self, gtk_editable_get_text (self->control));
}

static GtkWidget *
build_text (CaveBinding *self)
{
  GtkWidget *row = new_entry_row (self, _ (self->field->label), G_CALLBACK (on_text_typed));

  if (cave_binding_new_mark (self) != NULL)
    {
      adw_entry_row_add_suffix (self->control, self->mark);
      adw_entry_row_add_suffix (self->control, self->revert);
    }

  self->counter = cave_counter_new ((int) self->field->max);
  adw_entry_row_add_suffix (self->control, self->counter);
  return row;
}

static void
show_line (CaveBinding *self, CaveValue value)
{
  const char *text = value.text != NULL ? value.text : "";

  if (!g_str_equal (text, gtk_editable_get_text (self->control)))
    gtk_editable_set_text (self->control, text);
}

static void
show_text (CaveBinding *self, CaveValue value)
{
  if (value.text == NULL || !stands_for (self, gtk_editable_get_text (self->control), value.text))
    show_line (self, value);
}

const CaveRowType cave_text_row = { build_text, show_text };

static char *
read_buffer (const CaveBinding *self)
{
  char *text;

  g_object_get (self->second, "text", &text, NULL);
  return text;
}

static void
on_prose_typed (CaveBinding *self)
{
  g_autofree char *text = read_buffer (self);

  type_text (self, text);
}

static GtkWidget *
build_prose (CaveBinding *self)
{
  GtkWidget *counter = cave_counter_new ((int) self->field->max);
  GtkWidget *row = cave_binding_add_column (self, counter);
  GtkWidget *view =
    g_object_new (GTK_TYPE_TEXT_VIEW, "wrap-mode", GTK_WRAP_WORD_CHAR, "accepts-tab", FALSE, NULL);
  GtkWidget *scroller =
    g_object_new (GTK_TYPE_SCROLLED_WINDOW, "child", view, "hscrollbar-policy", GTK_POLICY_NEVER,
                  "height-request", 88, "overflow", GTK_OVERFLOW_HIDDEN, NULL);

  self->counter = counter;
  self->second = gtk_text_view_get_buffer (GTK_TEXT_VIEW (view));
  gtk_text_buffer_set_enable_undo (self->second, FALSE);
  gtk_accessible_update_property (GTK_ACCESSIBLE (view), GTK_ACCESSIBLE_PROPERTY_LABEL,
                                  _ (self->field->label), -1);
  gtk_widget_add_css_class (scroller, "prose");
  g_signal_connect_swapped (self->second, "changed", G_CALLBACK (on_prose_typed), self);
  gtk_box_append (self->control, scroller);
  return row;
}

static void
show_prose (CaveBinding *self, CaveValue value)
{
  g_autofree char *shown = read_buffer (self);
  const char *text = value.text != NULL ? value.text : "";

  if (!stands_for (self, shown, text))
    gtk_text_buffer_set_text (self->second, text, -1);
}

const CaveRowType cave_prose_row = { build_prose, show_prose };

static void
on_seed_typed (CaveBinding *self)
{
  CaveSeed seed = { 0 };

  seed.fixed = cave_parse_seed (gtk_editable_get_text (self->control), &seed.value);
  adw_preferences_row_set_title (self->control, seed.fixed ? _ (self->field->label)
                                                           : _ (self->field->unset_label));
  cave_binding_type (self, (CaveValue){ .seed = seed });
}

/* The entry takes nothing that is not a seed, so what it shows is always what is saved. */
static void
on_seed_inserting (GtkEditable *entry, const char *text, int length, const int *position)
{
  g_autoptr (GString) result = g_string_new (gtk_editable_get_text (entry));
  guint64 seed;

  g_string_insert_len (result, MIN (*position, (int) result->len), text, length);
  if (result->len > 0 && !cave_parse_seed (result->str, &seed))
    {
      cave_show_toast (
        entry, cave_toast_new (_ ("A seed is a whole number from 0 to 18446744073709551615")));
      g_signal_stop_emission_by_name (entry, "insert-text");
    }
}

/* Short enough to read out to a friend. */
static void
on_dice_clicked (CaveBinding *self)
{
  self->last_edit = 0;
  cave_binding_set (self,
                    (CaveValue){ .seed = { TRUE, (guint64) g_random_int_range (0, 1000000) } });
}

static GtkWidget *
build_seed (CaveBinding *self)
{
  GtkWidget *row = new_entry_row (self, _ (self->field->unset_label), G_CALLBACK (on_seed_typed));

  g_signal_connect (gtk_editable_get_delegate (self->control), "insert-text",
                    G_CALLBACK (on_seed_inserting), NULL);
  adw_entry_row_add_suffix (ADW_ENTRY_ROW (row),
                            cave_small_button_new ("cave-dice-symbolic", _ ("Pick a Seed"),
                                                   G_CALLBACK (on_dice_clicked), self));
  return row;
}

static void
show_seed (CaveBinding *self, CaveValue value)
{
  g_autofree char *text =
    value.seed.fixed ? g_strdup_printf ("%" G_GUINT64_FORMAT, value.seed.value) : NULL;

  show_line (self, (CaveValue){ .text = text });
}

const CaveRowType cave_seed_row = { build_seed, show_seed };

/* Only once it is whole, since half of it may be another part's. */
static void
on_id_applied (CaveBinding *self)
{
  g_autoptr (GError) error = NULL;

  if (!cave_binding_is_live (self))
    return;

  if (!cave_edit_set_id (self->document, cave_document_get_floor (self->document), self->record,
                         gtk_editable_get_text (self->control), &error))
    cave_show_toast (self->control, cave_toast_new ("%s", error->message));

  /* One that is too long stays, to be cut down. */
  if (!cave_counter_is_over (self->counter))
    show_line (self, cave_field_get (self->field, self->record));
}

static GtkWidget *
build_id (CaveBinding *self)
{
  self->control = g_object_new (ADW_TYPE_ENTRY_ROW, "title", cave_binding_get_label (self),
                                "enable-undo", FALSE, "show-apply-button", TRUE, NULL);
  g_signal_connect_swapped (self->control, "apply", G_CALLBACK (on_id_applied), self);
  self->counter = cave_counter_new_for (self->control, CAVE_LONGEST_NAME);
  adw_entry_row_add_suffix (self->control, self->counter);
  return self->control;
}

/* Translators: the name by which wires refer to an object. */
const CaveRowType cave_id_row = { build_id, show_line, .label = N_ ("Id") };
