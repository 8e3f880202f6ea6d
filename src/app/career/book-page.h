/* The cellar book: the enemies, items, weapons and combos that a slot has met. */
#pragma once

#include <adwaita.h>

#include "run/slots/career.h"

#define CAVE_TYPE_BOOK_PAGE (cave_book_page_get_type ())
G_DECLARE_FINAL_TYPE (CaveBookPage, cave_book_page, CAVE, BOOK_PAGE, AdwBin)

GtkWidget *cave_book_page_new (const CaveCareer *career, int slot);
