#include "server/watch/journal.h"

#include "ai/base/alloc.h"

static size_t size_of(const char *string)
{
    return string ? strlen(string) + 1 : 0;
}

static const char *copy_to(char **end, const char *string)
{
    if (!string)
        return NULL;
    const char *copy = memcpy(*end, string, size_of(string));
    *end += size_of(string);
    return copy;
}

/* One block: the lists' pointers, then every string. */
static void *copy_strings(TraceRecord *record)
{
    const char **strings[] = {&record->subject.name, &record->other.name, &record->label,
                              &record->text};
    size_t size = 0;
    size_t pointers = TRACE_LISTS;
    for (size_t i = 0; i < COUNT_OF(strings); i++)
        size += size_of(*strings[i]);
    for (size_t i = 0; i < TRACE_LISTS; i++)
        for (const char *const *item = record->lists[i]; item && *item; item++, pointers++)
            size += size_of(*item);
    void *block = alloc_zeroed(pointers * sizeof(char *) + size, 1);
    const char **next = block;
    char *end = (char *)(next + pointers);
    for (size_t i = 0; i < COUNT_OF(strings); i++)
        *strings[i] = copy_to(&end, *strings[i]);
    for (size_t i = 0; i < TRACE_LISTS; i++, next++) {
        const char *const *item = record->lists[i];
        record->lists[i] = item ? next : NULL;
        for (; item && *item; item++)
            *next++ = copy_to(&end, *item);
    }
    return block;
}

static void drop_older_half(Journal *journal)
{
    JournalEntry *entries = journal->entries.items;
    uint32_t half = (journal->entries.count + 1) / 2;
    for (uint32_t i = 0; i < half; i++)
        free(entries[i].strings);
    journal->entries.count -= half;
    journal->dropped += half;
    memmove(entries, entries + half, journal->entries.count * sizeof *entries);
}

void journal_add(Journal *journal, const TraceRecord *record)
{
    if (journal->limit == 0)
        return;
    if (journal->entries.count >= journal->limit)
        drop_older_half(journal);
    JournalEntry entry = {.record = *record};
    entry.strings = copy_strings(&entry.record);
    ARRAY_PUSH(journal->entries, entry);
}

void journal_clear(Journal *journal)
{
    ARRAY_EACH (entry, journal->entries)
        free(entry->strings);
    ARRAY_FREE(journal->entries);
    journal->dropped = 0;
}

uint64_t journal_first_at(const Journal *journal, Millis time)
{
    uint32_t at = journal->entries.count;
    while (at > 0 && journal->entries.items[at - 1].record.time >= time)
        at--;
    return journal->dropped + at;
}

JournalEntry *journal_entry(const Journal *journal, uint64_t number)
{
    uint64_t at = number - journal->dropped;
    return at < journal->entries.count ? &journal->entries.items[at] : NULL;
}
