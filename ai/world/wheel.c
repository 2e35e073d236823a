#include "ai/world/wheel.h"

static void add_block(Wheel *wheel, Spoke *spoke)
{
    NoteBlock *block = wheel->unused;
    if (block)
        wheel->unused = block->next;
    else
        block = arena_alloc(&wheel->memory, 1, sizeof *block);
    block->next = spoke->newest;
    spoke->newest = block;
}

void wheel_file_notes(Wheel *wheel)
{
    for (uint32_t i = 0; i < wheel->unfiled_count; i++) {
        Spoke *spoke = wheel->unfiled[i].spoke;
        if (spoke->count % NOTES_A_BLOCK == 0)
            add_block(wheel, spoke);
        spoke->newest->notes[spoke->count++ % NOTES_A_BLOCK] = wheel->unfiled[i].note;
    }
    wheel->unfiled_count = 0;
}

void wheel_take(Wheel *wheel, uint64_t tick, Turns *out)
{
    wheel_file_notes(wheel);
    Spoke *spoke = &wheel->spokes[tick % WHEEL_TICKS];
    ARRAY_RESERVE(*out, out->count + spoke->count);
    while (spoke->count > 0) {
        NoteBlock *block = spoke->newest;
        uint32_t notes = (spoke->count - 1) % NOTES_A_BLOCK + 1;
        memcpy(out->items + out->count, block->notes, notes * sizeof(Turn));
        out->count += notes;
        spoke->count -= notes;
        spoke->newest = block->next;
        block->next = wheel->unused;
        wheel->unused = block;
    }
}

void wheel_free(Wheel *wheel)
{
    arena_free(&wheel->memory);
}
