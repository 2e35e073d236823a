/* A timing wheel: for each of the coming ticks, notes of who wants a turn in it. Private to
   ai/world. A zeroed wheel is ready for use.

   Notes lie in small blocks that are used again and again. So a world that runs does not call the
   allocator, whose locks would hold up the threads of other maps. */
#pragma once

#include "ai/base/arena.h"
#include "ai/world/turns.h"

enum { WHEEL_TICKS = 2048, NOTES_A_BLOCK = 32, MOST_UNFILED = 32 };

typedef struct NoteBlock {
    struct NoteBlock *next;
    Turn notes[NOTES_A_BLOCK];
} NoteBlock;

typedef struct Spoke {
    NoteBlock *newest; /* The only one that may have room. */
    uint32_t count;
} Spoke;

typedef struct UnfiledNote {
    Spoke *spoke;
    Turn note;
} UnfiledNote;

typedef struct Wheel {
    /* Spokes are seldom in the cache. Filing many notes in one go lets those waits overlap. */
    uint32_t unfiled_count;
    UnfiledNote unfiled[MOST_UNFILED];
    NoteBlock *unused;
    Arena memory;
    Spoke spokes[WHEEL_TICKS];
} Wheel;

void wheel_file_notes(Wheel *wheel);

static inline void wheel_add(Wheel *wheel, uint64_t tick, Turn note)
{
    wheel->unfiled[wheel->unfiled_count++] =
        (UnfiledNote){&wheel->spokes[tick % WHEEL_TICKS], note};
    if (wheel->unfiled_count == MOST_UNFILED)
        wheel_file_notes(wheel);
}

/* Moves the tick's notes to the end of `out`, in no order. */
void wheel_take(Wheel *wheel, uint64_t tick, Turns *out);
void wheel_free(Wheel *wheel);
