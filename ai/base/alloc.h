/* Allocation that cannot fail: a simulation has no useful way to go on without memory. */
#pragma once

#include <stddef.h>

#define COUNT_OF(array) (sizeof(array) / sizeof((array)[0]))

/* Zeroed. Release all of these with free(). */
void *alloc_zeroed(size_t count, size_t size) __attribute__((returns_nonnull));
void *alloc_resize(void *memory, size_t count, size_t size) __attribute__((returns_nonnull));
char *alloc_string(const char *string) __attribute__((returns_nonnull));

enum { CACHE_LINE = 64, SLAB_BYTES = 2 << 20 /* A huge page. */ };
/* Not zeroed. `bytes` must be a multiple of `alignment`. */
void *alloc_aligned(size_t alignment, size_t bytes) __attribute__((returns_nonnull));

#define NEW(type) ((type *)alloc_zeroed(1, sizeof(type)))
