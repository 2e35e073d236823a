#include "ai/base/array.h"

#include "ai/base/alloc.h"

void *array_grow(void *items, uint32_t *capacity, size_t size)
{
    if (*capacity > UINT32_MAX / 2)
        abort();
    *capacity = *capacity ? *capacity * 2 : 2;
    return alloc_resize(items, *capacity, size);
}
