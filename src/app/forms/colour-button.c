#include "app/forms/inputs.h"

#include <math.h>

#include "app/common/widgets.h"

GtkWidget *
cave_colour_button_new (const char *name)
{
  GtkWidget *button = g_object_new (GTK_TYPE_COLOR_BUTTON, "title", name, "modal", TRUE,
                                    "use-alpha", FALSE, "valign", GTK_ALIGN_CENTER, NULL);

  cave_name_widget (gtk_widget_get_first_child (button), name);
  return button;
}

void
cave_colour_button_show (GtkWidget *button, int colour)
{
  GdkRGBA rgba = { (float) (colour >> 16 & 0xff) / 255, (float) (colour >> 8 & 0xff) / 255,
                   (float) (colour & 0xff) / 255, 1 };

  g_object_set (button, "rgba", &rgba, NULL);
}

int
cave_colour_button_get (GtkWidget *button)
{
  g_autoptr (GdkRGBA) rgba = NULL;

  g_object_get (button, "rgba", &rgba, NULL);
  return (int) (lroundf (rgba->red * 255) << 16 | lroundf (rgba->green * 255) << 8 |
                lroundf (rgba->blue * 255));
}
