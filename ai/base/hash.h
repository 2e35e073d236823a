/* Hashes for fingerprints and random streams. Not for secrets. */
#pragma once

#include <stdint.h>

/* The finaliser of SplitMix64 (Steele, Lea and Flood): every input bit affects every output bit. */
static inline uint64_t hash_mix(uint64_t value)
{
    value = (value ^ (value >> 30)) * 0xBF58476D1CE4E5B9U;
    value = (value ^ (value >> 27)) * 0x94D049BB133111EBU;
    return value ^ (value >> 31);
}

static inline uint64_t hash_add(uint64_t hash, uint64_t value)
{
    return hash_mix(hash + 0x9E3779B97F4A7C15U + value);
}

static inline uint64_t hash_add_string(uint64_t hash, const char *string)
{
    for (; *string; string++)
        hash = (hash ^ (unsigned char)*string) * 0x100000001B3U;
    return hash_mix(hash);
}
