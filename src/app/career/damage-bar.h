/* Says where and why a slot's progress cannot be read, and offers its previous good copy. */
#pragma once

#include <adwaita.h>

#include "app/common/navigation.h"
#include "run/slots/career.h"

/* Fills `holder`, or hides it if nothing is wrong. Restoring leads to `place`. */
void cave_show_progress_damage (AdwBin *holder, const CaveCareer *career, int slot,
                                CavePlace place);
