#include "ai/base/alloc.h"

#include <stdint.h>
#include <stdlib.h>
#include <string.h>

static void *or_abort(void *memory)
{
    if (!memory)
        abort();
    return memory;
}

void *alloc_zeroed(size_t count, size_t size)
{
    return or_abort(calloc(count ? count : 1, size ? size : 1));
}

void *alloc_resize(void *memory, size_t count, size_t size)
{
    if (size && count > SIZE_MAX / size)
        abort();
    size_t bytes = count * size;
    return or_abort(realloc(memory, bytes ? bytes : 1));
}

void *alloc_aligned(size_t alignment, size_t bytes)
{
    return or_abort(aligned_alloc(alignment, bytes));
}

char *alloc_string(const char *string)
{
    return or_abort(strdup(string));
}
