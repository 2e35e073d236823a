/* What one console may ask of the server. docs/server.md states these. */
#pragma once

enum {
    LIMIT_CONSOLES = 256,
    LIMIT_HTTP_CONNECTIONS = 512,
    LIMIT_LINE_BYTES = 16 * 1024,
    LIMIT_COMMANDS_A_SECOND = 200, /* Also the size of a burst. */
    LIMIT_UNREAD_BYTES = 64 * 1024,
    /* With this much output queued, records are skipped and commands wait. */
    LIMIT_QUEUED_BYTES = 1024 * 1024,
    LIMIT_STALLED_MS = 30000, /* A console that stays so far behind for this long is closed. */
    LIMIT_SIGN_IN_MS = 30000,
    LIMIT_PASSWORD_DELAY_MS = 1000,
};
