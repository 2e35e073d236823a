#include "ai/base/alloc.h"
#include "ai/world/internal.h"

static void make_room(UnitList *list)
{
    if (list->capacity == 0) {
        list->items = list->first_few;
        list->capacity = COUNT_OF(list->first_few);
        return;
    }
    bool allocated = list->items != list->first_few;
    list->items = array_grow(allocated ? list->items : NULL, &list->capacity, sizeof(Unit *));
    if (!allocated)
        memcpy(list->items, list->first_few, sizeof list->first_few);
}

void unit_list_add(UnitList *list, Unit *unit)
{
    if (!unit)
        return;
    if (list->count == list->capacity)
        make_room(list);
    list->items[list->count++] = unit;
}

void unit_list_free(UnitList *list)
{
    if (list->items != list->first_few)
        free(list->items);
    list->items = NULL;
    list->count = list->capacity = 0;
}

static int compare_turns(const void *a, const void *b)
{
    uint64_t first = (*(Unit *const *)a)->turn;
    uint64_t second = (*(Unit *const *)b)->turn;
    return (first > second) - (first < second);
}

void sort_by_turn(UnitList *list, uint32_t from)
{
    if (list->count > from + 1)
        qsort(list->items + from, list->count - from, sizeof(Unit *), compare_turns);
}
