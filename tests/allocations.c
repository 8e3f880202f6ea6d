#include "allocations.h"

#include <stdlib.h>

static _Thread_local int n_allocations;

/* Neither a sanitizer's allocator nor glibc's can be watched in the other's way. */
#if defined(__SANITIZE_ADDRESS__) || defined(__SANITIZE_THREAD__)
void __sanitizer_malloc_hook (const volatile void *memory, size_t size);

void
__sanitizer_malloc_hook (const volatile void *memory, size_t size)
{
  n_allocations++;
}
#else
void *__libc_malloc (size_t size);
void *__libc_calloc (size_t nmemb, size_t size);
void *__libc_realloc (void *ptr, size_t size);

void *
malloc (size_t size)
{
  n_allocations++;
  return __libc_malloc (size);
}

void *
calloc (size_t nmemb, size_t size)
{
  n_allocations++;
  return __libc_calloc (nmemb, size);
}

void *
realloc (void *ptr, size_t size)
{
  n_allocations++;
  return __libc_realloc (ptr, size);
}
#endif

int
allocations_take_count (void)
{
  int count = n_allocations;

  n_allocations = 0;
  return count;
}
