/* Watches the allocator of any test that links it. */
#pragma once

/* How many allocations this thread has made since the last call. */
int allocations_take_count (void);
