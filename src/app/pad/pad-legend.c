#include "app/pad/pad-legend.h"

#include "app/common/widgets.h"
#include "app/pad/devices.h"

struct _CavePadLegend
{
  AdwBin parent_instance;

  GtkLabel *choose, *back;
};

G_DEFINE_FINAL_TYPE (CavePadLegend, cave_pad_legend, ADW_TYPE_BIN)

static void
refresh (CavePadLegend *self)
{
  CaveDeviceState state = cave_devices_get_state ();

  gtk_label_set_text (self->choose, cave_pad_button_name (CAVE_PAD_A, state.style));
  gtk_label_set_text (self->back, cave_pad_button_name (CAVE_PAD_B, state.style));
  gtk_widget_set_visible (adw_bin_get_child (ADW_BIN (self)), state.uses_pad);
}

static void
cave_pad_legend_class_init (CavePadLegendClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  gtk_widget_class_set_template_from_resource (widget_class, CAVE_UI ("pad-legend"));
  gtk_widget_class_bind_template_child (widget_class, CavePadLegend, choose);
  gtk_widget_class_bind_template_child (widget_class, CavePadLegend, back);
}

static void
cave_pad_legend_init (CavePadLegend *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
  cave_follow (cave_devices_get (), self, G_CALLBACK (refresh));
}
