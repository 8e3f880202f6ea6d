/* libFuzzer's entry, to the target that FUZZ_TARGET names. build-aux/fuzz builds and runs it. */
#include <stdint.h>

#include "targets.h"

#ifndef FUZZ_TARGET
#define FUZZ_TARGET fuzz_dungeon
#endif

int LLVMFuzzerTestOneInput (const uint8_t *data, size_t size);

int
LLVMFuzzerTestOneInput (const uint8_t *data, size_t size)
{
  g_autoptr (GBytes) bytes = g_bytes_new (data, size);

  g_log_set_always_fatal (G_LOG_LEVEL_WARNING | G_LOG_LEVEL_CRITICAL);
  FUZZ_TARGET (bytes);
  return 0;
}
