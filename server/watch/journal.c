#include "server/watch/journal.h"

#include "ai/base/alloc.h"

static char *copy_strings(TraceRecord *record)
{
    const char **strings[] = {&record->subject.name, &record->other.name, &record->label,
                              &record->text};
    size_t size = 1;
    for (size_t i = 0; i < COUNT_OF(strings); i++)
        size += *strings[i] ? strlen(*strings[i]) + 1 : 0;
    char *block = alloc_zeroed(size, 1);
    char *end = block;
    for (size_t i = 0; i < COUNT_OF(strings); i++) {
        if (!*strings[i])
            continue;
        size_t length = strlen(*strings[i]) + 1;
        *strings[i] = memcpy(end, *strings[i], length);
        end += length;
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
