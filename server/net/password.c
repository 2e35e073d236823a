#include "server/net/password.h"

#include <errno.h>
#include <sodium.h>
#include <stdio.h>
#include <string.h>

bool password_read(const char *file, Text *password, Text *error)
{
    if (!file) {
        const char *value = getenv(PASSWORD_VARIABLE);
        text_add(password, value ? value : "");
        return true;
    }
    FILE *stream = fopen(file, "r");
    if (!stream) {
        text_printf(error, "%s: %s", file, strerror(errno));
        return false;
    }
    char line[1024];
    if (fgets(line, sizeof line, stream))
        text_add_bytes(password, line, strcspn(line, "\r\n"));
    fclose(stream);
    if (password->length == 0)
        text_printf(error, "%s: its first line should be the password, and is empty", file);
    return password->length > 0;
}

bool password_matches(const char *password, const char *given)
{
    /* Hashes have one length, so the comparison does not give the password's away. */
    unsigned char wanted[crypto_hash_sha256_BYTES];
    unsigned char got[crypto_hash_sha256_BYTES];
    crypto_hash_sha256(wanted, (const unsigned char *)password, strlen(password));
    crypto_hash_sha256(got, (const unsigned char *)given, strlen(given));
    return sodium_init() >= 0 && sodium_memcmp(wanted, got, sizeof got) == 0;
}
