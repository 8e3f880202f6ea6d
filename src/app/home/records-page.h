/* A slot's totals and its runs, to sort and filter. */
#pragma once

#include <adwaita.h>

#define CAVE_TYPE_RECORDS_PAGE (cave_records_page_get_type ())
G_DECLARE_FINAL_TYPE (CaveRecordsPage, cave_records_page, CAVE, RECORDS_PAGE, AdwBin)

/* Call it once. They are read in another thread. */
void cave_records_page_load (CaveRecordsPage *self, int slot);
