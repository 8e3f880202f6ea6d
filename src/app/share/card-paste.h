/* Opening a card from the clipboard, where it may be a picture or a copied file. */
#pragma once

#include <gtk/gtk.h>

/* Whether the clipboard has either. */
gboolean cave_can_paste_card (GtkWidget *window);
/* Goes to its page, or says why not. */
void cave_paste_card (GtkWidget *window);
