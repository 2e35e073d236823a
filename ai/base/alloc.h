/* Allocation that cannot fail: a simulation has no useful way to go on without memory. */
#pragma once

#include <stddef.h>

#define COUNT_OF(array) (sizeof(array) / sizeof((array)[0]))

/* Zeroed. Release all of these with free(). */
void *alloc_zeroed(size_t count, size_t size) __attribute__((returns_nonnull));
void *alloc_resize(void *memory, size_t count, size_t size) __attribute__((returns_nonnull));
char *alloc_string(const char *string) __attribute__((returns_nonnull));

/* Not zeroed. It has the size and the alignment of a huge page. */
enum { SLAB_BYTES = 2 << 20 };
void *alloc_slab(void) __attribute__((returns_nonnull));

#define NEW(type) ((type *)alloc_zeroed(1, sizeof(type)))
