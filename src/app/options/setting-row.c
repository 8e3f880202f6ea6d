#include "app/options/setting-row.h"

#include <glib/gi18n.h>

#include "app/common/settings.h"
#include "app/common/widgets.h"
#include "app/forms/inputs.h"

#define STEP 5
#define SLIDER_WIDTH 200

struct _CaveSettingRow
{
  AdwActionRow parent_instance;

  const char *key; /* Interned. */
  GStrv choices;   /* May be NULL. */
  GtkDropDown *chooser;
};

enum
{
  PROP_KEY = 1,
  PROP_CHOICES,
};

G_DEFINE_FINAL_TYPE (CaveSettingRow, cave_setting_row, ADW_TYPE_ACTION_ROW)

static void
show_per_cent (GtkLabel *label, GtkAdjustment *adjustment)
{
  cave_label_printf (label, _ ("%.0f%%"), gtk_adjustment_get_value (adjustment));
}

/* A drag keeps to whole steps. */
static gboolean
on_slid (GtkRange *slider, GtkScrollType scroll, double value)
{
  gtk_range_set_value (slider, STEP * round (value / STEP));
  return GDK_EVENT_STOP;
}

static GtkWidget *
add_slider (AdwActionRow *row, const char *key, GSettingsSchemaKey *about)
{
  g_autoptr (GVariant) described = g_settings_schema_key_get_range (about);
  g_autoptr (GVariant) range = NULL;
  GtkWidget *label = g_object_new (GTK_TYPE_LABEL, "width-chars", 5, "xalign", 1.0, NULL);
  GtkWidget *slider;
  GtkAdjustment *adjustment;
  int lowest, highest;

  g_variant_get (described, "(sv)", NULL, &range);
  g_variant_get (range, "(ii)", &lowest, &highest);
  adjustment = gtk_adjustment_new (lowest, lowest, highest, STEP, 2 * STEP, 0);
  slider = g_object_new (GTK_TYPE_SCALE, "adjustment", adjustment, "width-request", SLIDER_WIDTH,
                         "valign", GTK_ALIGN_CENTER, NULL);

  g_settings_bind (cave_settings_get (), key, adjustment, "value", G_SETTINGS_BIND_NO_SENSITIVITY);
  g_signal_connect (slider, "change-value", G_CALLBACK (on_slid), NULL);
  g_signal_connect_object (adjustment, "value-changed", G_CALLBACK (show_per_cent), label,
                           G_CONNECT_SWAPPED);
  show_per_cent (GTK_LABEL (label), adjustment);

  gtk_widget_add_css_class (label, "numeric");
  adw_action_row_add_suffix (row, slider);
  adw_action_row_add_suffix (row, label);
  return slider;
}

static GtkWidget *
add_switch (AdwActionRow *row, const char *key)
{
  GtkWidget *toggle = g_object_new (GTK_TYPE_SWITCH, "valign", GTK_ALIGN_CENTER, NULL);

  g_settings_bind (cave_settings_get (), key, toggle, "active", G_SETTINGS_BIND_DEFAULT);
  adw_action_row_add_suffix (row, toggle);
  adw_action_row_set_activatable_widget (row, toggle);
  return toggle;
}

static void
on_chosen (CaveSettingRow *self)
{
  g_settings_set_enum (cave_settings_get (), self->key,
                       (int) gtk_drop_down_get_selected (self->chooser));
}

static void
show_choice (CaveSettingRow *self)
{
  cave_chooser_show (self->chooser, (const char *const *) self->choices,
                     (guint) g_settings_get_enum (cave_settings_get (), self->key));
}

static GtkWidget *
add_chooser (CaveSettingRow *self)
{
  self->chooser = cave_chooser_new (adw_preferences_row_get_title (ADW_PREFERENCES_ROW (self)));
  gtk_widget_set_valign (GTK_WIDGET (self->chooser), GTK_ALIGN_CENTER);
  adw_action_row_add_suffix (ADW_ACTION_ROW (self), GTK_WIDGET (self->chooser));
  cave_follow (cave_settings_get (), self, G_CALLBACK (show_choice));
  g_signal_connect_swapped (self->chooser, "notify::selected", G_CALLBACK (on_chosen), self);
  return GTK_WIDGET (self->chooser);
}

static void
set_key (CaveSettingRow *self, const char *key)
{
  AdwActionRow *row = ADW_ACTION_ROW (self);
  g_autoptr (GSettingsSchema) schema = NULL;
  g_autoptr (GSettingsSchemaKey) about = NULL;
  GtkWidget *control;

  g_object_get (cave_settings_get (), "settings-schema", &schema, NULL);
  about = g_settings_schema_get_key (schema, key);
  self->key = g_intern_string (key);

  if (self->choices != NULL)
    control = add_chooser (self);
  else if (g_variant_type_equal (g_settings_schema_key_get_value_type (about),
                                 G_VARIANT_TYPE_BOOLEAN))
    control = add_switch (row, key);
  else
    control = add_slider (row, key, about);

  gtk_widget_set_focusable (GTK_WIDGET (row), FALSE);
  gtk_accessible_update_property (GTK_ACCESSIBLE (control), GTK_ACCESSIBLE_PROPERTY_LABEL,
                                  adw_preferences_row_get_title (ADW_PREFERENCES_ROW (row)), -1);
}

/* The title and the choices come before the key. */
static void
cave_setting_row_set_property (GObject *object, guint id, const GValue *value, GParamSpec *pspec)
{
  if (id == PROP_CHOICES)
    CAVE_SETTING_ROW (object)->choices = g_value_dup_boxed (value);
  else
    set_key (CAVE_SETTING_ROW (object), g_value_get_string (value));
}

static void
cave_setting_row_finalize (GObject *object)
{
  g_strfreev (CAVE_SETTING_ROW (object)->choices);

  G_OBJECT_CLASS (cave_setting_row_parent_class)->finalize (object);
}

static void
cave_setting_row_class_init (CaveSettingRowClass *klass)
{
  G_OBJECT_CLASS (klass)->set_property = cave_setting_row_set_property;
  G_OBJECT_CLASS (klass)->finalize = cave_setting_row_finalize;
  g_object_class_install_property (G_OBJECT_CLASS (klass), PROP_CHOICES,
                                   g_param_spec_boxed ("choices", NULL, NULL, G_TYPE_STRV,
                                                       G_PARAM_WRITABLE | G_PARAM_STATIC_STRINGS));
  g_object_class_install_property (
    G_OBJECT_CLASS (klass), PROP_KEY,
    g_param_spec_string ("key", NULL, NULL, NULL, G_PARAM_WRITABLE | G_PARAM_STATIC_STRINGS));
}

static void
cave_setting_row_init (CaveSettingRow *self)
{
}
