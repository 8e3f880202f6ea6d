/* Each reads any bytes as a file of one format, and plays a few ticks of what it accepts. libFuzzer
 * and the mutation test both call these. They return whether the bytes were accepted. */
#pragma once

#include <glib.h>

/* A card; or, since few changes survive compression, the texts of one's dungeon and proof, with a
 * form feed between them. */
gboolean fuzz_card (GBytes *bytes);
gboolean fuzz_dungeon (GBytes *bytes);
gboolean fuzz_picture (GBytes *bytes);
gboolean fuzz_replay (GBytes *bytes);
gboolean fuzz_save (GBytes *bytes);
gboolean fuzz_score (GBytes *bytes);
gboolean fuzz_tiled (GBytes *bytes);
