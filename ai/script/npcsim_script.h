/* npcsim's interface for compiled creature scripts. This is the only header that a script needs,
   and a script library links against nothing: it reaches the server through a table of functions.

       static void on_engage(NpcsimSelf *self, NpcsimUnit enemy)
       {
           npcsim_talk(self, 0, enemy);
       }

       static const NpcsimScript shouter = {.name = "npc_shouter", .engaged = on_engage};
       NPCSIM_LIBRARY(&shouter);

   Build it with `cc -shared -fPIC shouter.c -o shouter.so`, run the server with
   `--scripts shouter.so`, and give a creature the ScriptName npc_shouter.

   Hooks of creatures on different maps may run at the same time, and a library can be replaced
   between any two ticks. So keep state in npcsim_state(), not in globals, and take chance from
   npcsim_random(), which repeats with the seed. Times are in milliseconds and distances in yards.
 */
#ifndef NPCSIM_SCRIPT_H
#define NPCSIM_SCRIPT_H

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

/* A server loads only libraries built with its own version. Later versions add hooks and functions
   and change none, so a script needs no more than a rebuild. */
#define NPCSIM_SCRIPT_VERSION 1

/* The creature that a hook runs for. Good until the hook returns. */
typedef struct NpcsimSelf NpcsimSelf;

/* A creature, player or game object on the creature's map. It may be kept for any time. Once the
   unit has left, or for NPCSIM_NOBODY, questions give 0 and orders do nothing. */
typedef uint64_t NpcsimUnit;
#define NPCSIM_NOBODY ((NpcsimUnit)0)

typedef struct NpcsimPosition {
    float x, y, z;
    float facing; /* Radians. */
} NpcsimPosition;

/* Without any hook a script fights like AggressorAI: it attacks on sight, chases and swings.
   Set the members by name; each hook may be left out. */
typedef struct NpcsimScript {
    const char *name;  /* Its ScriptName. */
    size_t state_size; /* Of npcsim_state(); at most 1 MiB. */

    /* On creation, at the start of each evade, and on return to life. Fight timers are cleared just
       before. */
    void (*reset)(NpcsimSelf *self);
    /* On its first update: at the first spawn, at every respawn, and after a swap of the script. */
    void (*appeared)(NpcsimSelf *self);
    /* Also for a script that takes over a creature in mid-fight. */
    void (*engaged)(NpcsimSelf *self, NpcsimUnit enemy);
    /* A timer of either kind has run out. */
    void (*timer)(NpcsimSelf *self, uint32_t id);
    /* It has just evaded for being beyond npcsim_set_leash(). */
    void (*leash_broke)(NpcsimSelf *self);
    void (*reached_home)(NpcsimSelf *self);
    /* It has reached the point of npcsim_move_to(). */
    void (*arrived)(NpcsimSelf *self, uint32_t point);
    /* Before its health changes. */
    void (*damaged)(NpcsimSelf *self, NpcsimUnit attacker, uint32_t amount);
    void (*spell_hit)(NpcsimSelf *self, NpcsimUnit caster, uint32_t spell);
    void (*killed)(NpcsimSelf *self, NpcsimUnit victim);
    /* All timers are cleared just before. */
    void (*died)(NpcsimSelf *self, NpcsimUnit killer);
    void (*summoned)(NpcsimSelf *self, NpcsimUnit summon);
    void (*summon_died)(NpcsimSelf *self, NpcsimUnit summon);
    /* From SmartAI's action 45, npcsim_send_data() or `.npc set data`. The sender may be nobody. */
    void (*data)(NpcsimSelf *self, NpcsimUnit sender, uint32_t field, uint32_t value);
    /* A sight check found that unit. Return false to keep from attacking it on sight. */
    bool (*saw)(NpcsimSelf *self, NpcsimUnit other);
    void (*gossip_selected)(NpcsimSelf *self, NpcsimUnit player, uint32_t menu, uint32_t option);
    void (*quest_accepted)(NpcsimSelf *self, NpcsimUnit player, uint32_t quest);
    void (*quest_rewarded)(NpcsimSelf *self, NpcsimUnit player, uint32_t quest);
    /* The state is about to be freed. Release what it points to, and do nothing else. */
    void (*release)(void *state);
} NpcsimScript;

typedef struct NpcsimLibrary {
    uint32_t version;                   /* First in every version. */
    const NpcsimScript *const *scripts; /* Ends with NULL. */
} NpcsimLibrary;

/* The one symbol that the server looks for. */
extern __attribute__((visibility("default"))) const NpcsimLibrary npcsim_library;

/* Write it once in a library, with the address of each script. */
#define NPCSIM_LIBRARY(...)                                                          \
    static const NpcsimScript *const npcsim_library_scripts[] = {__VA_ARGS__, NULL}; \
    const NpcsimLibrary npcsim_library = {NPCSIM_SCRIPT_VERSION, npcsim_library_scripts}

/* What npcsim_get() can tell of a unit. */
typedef enum NpcsimFact {
    NPCSIM_EXISTS = 0,
    NPCSIM_IS_ALIVE = 1,
    NPCSIM_IS_PLAYER = 2,
    NPCSIM_IS_GM = 3,
    NPCSIM_IS_CASTING = 4,
    NPCSIM_IN_COMBAT = 5,
    NPCSIM_IS_HOSTILE = 6,    /* The script's creature is hostile to it. */
    NPCSIM_IS_ATTACKABLE = 7, /* The script's creature may attack it. */
    NPCSIM_ENTRY = 8,
    NPCSIM_GUID = 9, /* Its spawn id; 0 for a summon or a player. */
    NPCSIM_LEVEL = 10,
    NPCSIM_HEALTH = 11,
    NPCSIM_MAX_HEALTH = 12,
    NPCSIM_HEALTH_PERCENT = 13,
    NPCSIM_MANA = 14,
    NPCSIM_FACTION = 15,
    NPCSIM_NPC_FLAGS = 16,
    NPCSIM_UNIT_FLAGS = 17,
    NPCSIM_REACT_STATE = 18, /* 0 passive, 1 defensive, 2 aggressive. */
} NpcsimFact;

/* Whom npcsim_find() looks for. The last two take a radius, and leave out the creature itself and
   the dead. */
typedef enum NpcsimSearch {
    NPCSIM_FIND_SELF = 0,
    NPCSIM_FIND_VICTIM = 1,
    NPCSIM_FIND_SUMMONER = 2,
    NPCSIM_FIND_SUMMONS = 3,
    NPCSIM_FIND_THREAT_LIST = 4, /* Highest first. */
    NPCSIM_FIND_PLAYERS = 5,     /* Nearest first; GMs too. */
    NPCSIM_FIND_CREATURES = 6,   /* Nearest first. */
} NpcsimSearch;

/* The server's side. Scripts call the functions below it. */
typedef struct NpcsimHost {
    void *(*state)(NpcsimSelf *);
    int64_t (*now)(NpcsimSelf *);
    uint32_t (*random)(NpcsimSelf *, uint32_t, uint32_t);
    void (*set_timer)(NpcsimSelf *, uint32_t, uint32_t, uint32_t, bool);
    void (*cancel_timer)(NpcsimSelf *, uint32_t);
    uint32_t (*find)(NpcsimSelf *, NpcsimSearch, uint32_t, float, NpcsimUnit *, uint32_t);
    uint32_t (*get)(NpcsimSelf *, NpcsimUnit, NpcsimFact);
    bool (*set)(NpcsimSelf *, NpcsimUnit, NpcsimFact, uint32_t);
    NpcsimPosition (*position)(NpcsimSelf *, NpcsimUnit);
    NpcsimPosition (*home)(NpcsimSelf *);
    float (*distance)(NpcsimSelf *, NpcsimUnit);
    float (*distance_from_home)(NpcsimSelf *);
    uint32_t (*aura_stacks)(NpcsimSelf *, NpcsimUnit, uint32_t);
    void (*remove_aura)(NpcsimSelf *, NpcsimUnit, uint32_t);
    bool (*cast)(NpcsimSelf *, NpcsimUnit, uint32_t, bool);
    void (*talk)(NpcsimSelf *, uint32_t, NpcsimUnit);
    void (*say)(NpcsimSelf *, const char *);
    void (*attack)(NpcsimSelf *, NpcsimUnit);
    void (*add_threat)(NpcsimSelf *, NpcsimUnit, float);
    void (*evade)(NpcsimSelf *);
    void (*set_leash)(NpcsimSelf *, float);
    void (*move_to)(NpcsimSelf *, uint32_t, NpcsimPosition);
    NpcsimUnit (*summon)(NpcsimSelf *, uint32_t, NpcsimPosition, uint32_t);
    void (*despawn)(NpcsimSelf *, NpcsimUnit, uint32_t);
    void (*send_data)(NpcsimSelf *, NpcsimUnit, uint32_t, uint32_t);
} NpcsimHost;

static inline const NpcsimHost *npcsim_host(NpcsimSelf *self)
{
    return *(const NpcsimHost *const *)(void *)self;
}

/* State, time and chance */

/* `state_size` bytes of this creature's own, zeroed at creation. A reset leaves them alone. */
static inline void *npcsim_state(NpcsimSelf *self)
{
    return npcsim_host(self)->state(self);
}

/* Since the world began. */
static inline int64_t npcsim_now(NpcsimSelf *self)
{
    return npcsim_host(self)->now(self);
}

/* Both ends included. */
static inline uint32_t npcsim_random(NpcsimSelf *self, uint32_t least, uint32_t most)
{
    return npcsim_host(self)->random(self, least, most);
}

/* Timers. Each runs out once, after a random time in the range, and replaces any timer of its id.
   Between timers the creature sleeps, and costs nothing. */

/* Counts only while the creature has a victim, and when due waits for a cast to end. */
static inline void npcsim_set_fight_timer(NpcsimSelf *self, uint32_t id, uint32_t least,
                                          uint32_t most)
{
    npcsim_host(self)->set_timer(self, id, least, most, true);
}

/* Counts for as long as the creature lives. 0 is its next update. */
static inline void npcsim_set_timer(NpcsimSelf *self, uint32_t id, uint32_t least, uint32_t most)
{
    npcsim_host(self)->set_timer(self, id, least, most, false);
}

static inline void npcsim_cancel_timer(NpcsimSelf *self, uint32_t id)
{
    npcsim_host(self)->cancel_timer(self, id);
}

/* Questions */

/* Returns how many units there are, and stores the first `capacity` of them in `found`.
   An `entry` of 0 is any. */
static inline uint32_t npcsim_find(NpcsimSelf *self, NpcsimSearch search, uint32_t entry,
                                   float radius, NpcsimUnit *found, uint32_t capacity)
{
    return npcsim_host(self)->find(self, search, entry, radius, found, capacity);
}

static inline NpcsimUnit npcsim_find_first(NpcsimSelf *self, NpcsimSearch search, uint32_t entry,
                                           float radius)
{
    NpcsimUnit found = NPCSIM_NOBODY;
    npcsim_find(self, search, entry, radius, &found, 1);
    return found;
}

static inline NpcsimUnit npcsim_me(NpcsimSelf *self)
{
    return npcsim_find_first(self, NPCSIM_FIND_SELF, 0, 0);
}

static inline NpcsimUnit npcsim_victim(NpcsimSelf *self)
{
    return npcsim_find_first(self, NPCSIM_FIND_VICTIM, 0, 0);
}

/* Yes and no are 1 and 0. */
static inline uint32_t npcsim_get(NpcsimSelf *self, NpcsimUnit unit, NpcsimFact fact)
{
    return npcsim_host(self)->get(self, unit, fact);
}

static inline NpcsimPosition npcsim_position(NpcsimSelf *self, NpcsimUnit unit)
{
    return npcsim_host(self)->position(self, unit);
}

static inline NpcsimPosition npcsim_home(NpcsimSelf *self)
{
    return npcsim_host(self)->home(self);
}

/* From the creature to that unit, less both combat reaches. */
static inline float npcsim_distance(NpcsimSelf *self, NpcsimUnit unit)
{
    return npcsim_host(self)->distance(self, unit);
}

/* In the plane, less the creature's combat reach. */
static inline float npcsim_distance_from_home(NpcsimSelf *self)
{
    return npcsim_host(self)->distance_from_home(self);
}

/* 0 if the unit lacks the aura. */
static inline uint32_t npcsim_aura_stacks(NpcsimSelf *self, NpcsimUnit unit, uint32_t spell)
{
    return npcsim_host(self)->aura_stacks(self, unit, spell);
}

/* Orders. Other hooks, this script's too, may run before one returns. */

/* Changes a living creature's level, health, maximum health, mana, faction, flags or react state.
   False for anything else. */
static inline bool npcsim_set(NpcsimSelf *self, NpcsimUnit unit, NpcsimFact fact, uint32_t value)
{
    return npcsim_host(self)->set(self, unit, fact, value);
}

/* False if the cast could not start. */
static inline bool npcsim_cast(NpcsimSelf *self, NpcsimUnit target, uint32_t spell)
{
    return npcsim_host(self)->cast(self, target, spell, false);
}

/* Instant and free, and leaves a cast in progress alone. */
static inline bool npcsim_cast_triggered(NpcsimSelf *self, NpcsimUnit target, uint32_t spell)
{
    return npcsim_host(self)->cast(self, target, spell, true);
}

/* Spell 0 removes all. */
static inline void npcsim_remove_aura(NpcsimSelf *self, NpcsimUnit unit, uint32_t spell)
{
    npcsim_host(self)->remove_aura(self, unit, spell);
}

/* Says a line of the creature's creature_text group. The addressee may be nobody. */
static inline void npcsim_talk(NpcsimSelf *self, uint32_t group, NpcsimUnit addressee)
{
    npcsim_host(self)->talk(self, group, addressee);
}

/* Says a UTF-8 text that is in no table. */
static inline void npcsim_say(NpcsimSelf *self, const char *text)
{
    npcsim_host(self)->say(self, text);
}

static inline void npcsim_attack(NpcsimSelf *self, NpcsimUnit victim)
{
    npcsim_host(self)->attack(self, victim);
}

static inline void npcsim_add_threat(NpcsimSelf *self, NpcsimUnit enemy, float amount)
{
    npcsim_host(self)->add_threat(self, enemy, amount);
}

static inline void npcsim_evade(NpcsimSelf *self)
{
    npcsim_host(self)->evade(self);
}

/* While it has a victim, it evades as soon as npcsim_distance_from_home() is more than that.
   0 removes the leash. */
static inline void npcsim_set_leash(NpcsimSelf *self, float yards)
{
    npcsim_host(self)->set_leash(self, yards);
}

/* `point` is any number; `arrived` gets it back. */
static inline void npcsim_move_to(NpcsimSelf *self, uint32_t point, NpcsimPosition to)
{
    npcsim_host(self)->move_to(self, point, to);
}

/* The summon goes after `duration`, or if that is 0 when its corpse decays. Nobody if it fails. */
static inline NpcsimUnit npcsim_summon(NpcsimSelf *self, uint32_t entry, NpcsimPosition at,
                                       uint32_t duration)
{
    return npcsim_host(self)->summon(self, entry, at, duration);
}

/* Removes a creature without a death. A spawn comes back after its respawn time. */
static inline void npcsim_despawn(NpcsimSelf *self, NpcsimUnit creature, uint32_t delay)
{
    npcsim_host(self)->despawn(self, creature, delay);
}

/* SmartAI gets it as event 38, with no invoker, as upstream; a script gets it in `data`. */
static inline void npcsim_send_data(NpcsimSelf *self, NpcsimUnit receiver, uint32_t field,
                                    uint32_t value)
{
    npcsim_host(self)->send_data(self, receiver, field, value);
}

#endif
