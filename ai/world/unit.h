/* Creatures, players and game objects.

   Read a Unit's fields freely. Change them through functions, which wake whoever depends on the
   change; the few that may be written directly say so. */
#pragma once

#include "ai/content/content.h"
#include "ai/world/brain.h"
#include "ai/world/motion_state.h"
#include "ai/world/types.h"

typedef enum { UNIT_CREATURE, UNIT_PLAYER, UNIT_OBJECT } UnitKind;
typedef enum { REACT_PASSIVE, REACT_DEFENSIVE, REACT_AGGRESSIVE } ReactState;
typedef enum { THREAT_NONE, THREAT_OFFLINE, THREAT_SUPPRESSED, THREAT_ONLINE } ThreatState;

/* One end of a combat link, and the threat that the other end has with this unit. */
typedef struct Foe {
    Unit *unit; /* A link ends before either unit is removed. */
    float threat;
    uint8_t state; /* ThreatState */
    uint8_t taunt; /* 0, or higher for a later taunt. */
} Foe;

typedef struct Aura {
    uint32_t spell;
    uint32_t stacks;
    UnitId caster;
    Millis ends_at;
    AuraEffect effect;
} Aura;

typedef struct Cast {
    uint32_t spell; /* 0 while not casting. */
    UnitId target;
    Millis ends_at;
} Cast;

/* State that only a client would show. */
typedef enum {
    LOOK_MODEL,
    LOOK_MOUNT,
    LOOK_EMOTE_STATE,
    LOOK_STAND_STATE,
    LOOK_VISIBILITY_FLAGS,
    LOOK_ANIMATION_TIER,
    LOOK_SHEATH,
    LOOK_MAIN_HAND,
    LOOK_OFF_HAND,
    LOOK_RANGED,
    LOOK_EQUIPMENT,
    LOOK_NO_GRAVITY,
    LOOK_FLYING,
    LOOK_SWIMMING,
    LOOK_HOVERING,
    LOOK_SCALE,
    LOOK_ACTIVE,
    LOOK_DYNAMIC_FLAGS,
    LOOK_UNIT_FLAGS2,
    LOOK_MOVEMENT_FLAGS,
    LOOK_OBJECT_FLAGS,
    LOOK_COUNT
} Look;

/* On 64-bit machines it fills eight cache lines exactly. A new field belongs in UnitExtras. */
struct Unit {
    Map *map;
    UnitId id;
    uint64_t turn;   /* Its place in a tick: lower goes first. Unique in the map. */
    uint64_t random; /* Its random stream. */
    Millis born_at;
    Millis wakes_at;
    Millis brain_due; /* 0 once it has been woken. */
    struct Cell *cell;
    uint32_t cell_slot;

    uint32_t guid; /* Its spawn id; 0 for a summon or a player. */
    uint32_t entry;
    uint32_t first_entry; /* The one that its brain belongs to; action 36 changes only `entry`. */
    uint32_t faction_id;
    uint32_t work_done; /* Rows run in the tick `work_tick`, for the bound on runaway content. */
    const Faction *faction;        /* NULL for an unknown one, which is neutral. */
    const CreatureTemplate *proto; /* Creatures only. */
    const Spawn *spawn;            /* NULL without a guid. */
    Player *player;                /* Players only. */
    const BrainType *brain;        /* Never NULL. */
    void *mind;
    struct UnitExtras *extras; /* What few units need; NULL until then. */

    uint8_t kind;  /* UnitKind */
    uint8_t react; /* ReactState */
    uint8_t level;
    uint8_t aura_effects; /* Bit 1 << AuraEffect of each aura that it has. */
    uint8_t faction_bit;
    bool in_use : 1;  /* False from the end of the tick of its removal. */
    bool leaving : 1; /* Will be removed at the end of this tick. */
    bool alive : 1;   /* For a game object: spawned. */
    bool appeared : 1;
    bool engaged : 1;
    bool evading : 1;
    bool hidden : 1;
    bool rooted : 1;
    bool walks : 1;
    bool watches : 1;
    bool called_assistance : 1;
    bool sought_assistance : 1;
    bool regenerates : 1;    /* Unless its template forbids it. */
    bool swings : 1;         /* Auto-attack. A new brain turns it on. */
    bool chases : 1;         /* Combat movement. Likewise. */
    bool evade_disabled : 1; /* May be written. A new brain clears it. */
    bool escorted : 1;       /* May be written. Its home is wherever a fight finds it. */
    bool picked_victim : 1;  /* Its brain asked the threat list in its latest update. */
    bool leg_walks : 1;
    bool leg_flies : 1;
    bool in_motion_update : 1;
    bool in_formation : 1;
    bool awaits_combat : 1;
    bool overran : 1; /* Has once spent its allowance of work. */

    uint32_t health, max_health;
    uint32_t least_health; /* Invincibility. May be written. A new brain clears it. */
    uint32_t mana, max_mana;
    uint32_t armor;
    uint32_t unit_flags;
    uint32_t npc_flags; /* May be written. */
    uint32_t phase_mask;
    float reach;
    float least_damage, most_damage;
    float walk_speed, run_speed; /* Yards a second. */

    Position home; /* Use unit_home() and unit_set_home(). */
    Leg leg;
    Millis moved_at;
    Motion motions[MOTION_SLOT_COUNT];

    ARRAY(Foe) foes;
    Unit *victim;        /* Whom it attacks; NULL for nobody. */
    Unit *threat_choice; /* Whom its threat list last picked. */
    Millis swing_at;
    Millis pick_victim_at;
    Millis damaged_at;
    UnitId tapper; /* The player who first hurt it. */
    Cast cast;
    ARRAY(Aura) auras;
    Millis work_tick;
};

static inline bool unit_is_creature(const Unit *unit)
{
    return unit->kind == UNIT_CREATURE;
}

static inline bool unit_is_player(const Unit *unit)
{
    return unit->kind == UNIT_PLAYER;
}

static inline bool unit_is_object(const Unit *unit)
{
    return unit->kind == UNIT_OBJECT;
}

static inline bool unit_in_combat(const Unit *unit)
{
    return unit->foes.count > 0;
}

static inline bool unit_is_casting(const Unit *unit)
{
    return unit->cast.spell != 0;
}

static inline bool unit_has_effect(const Unit *unit, AuraEffect effect)
{
    return (unit->aura_effects >> effect & 1) != 0;
}

static inline UnitId unit_id(const Unit *unit)
{
    return unit ? unit->id : NOBODY;
}

const char *unit_name(const Unit *unit);
const Content *unit_content(const Unit *unit);
bool unit_is_gm(const Unit *unit);
bool unit_has_string_id(const Unit *unit, const char *string_id);
uint32_t unit_zone(const Unit *unit);
uint32_t unit_area(const Unit *unit);

/* The time of the unit's latest turn: the map's time, or a tick less if its turn is still ahead.
   A countdown of T that starts now ends in the first update at or after unit_clock() + T. */
Millis unit_clock(const Unit *unit);

/* True during the unit's own update. */
bool unit_has_turn(const Unit *unit);

/* Updates the unit at its next turn: in this tick if that is still ahead, else in the next. */
void unit_wake(Unit *unit);

Position unit_position(const Unit *unit);
Position unit_home(const Unit *unit);
void unit_set_home(Unit *unit, Position home);
/* Where it spawned or was summoned. */
Position unit_origin(const Unit *unit);
/* Between the edges: less both reaches, and at least 0. */
float unit_distance(const Unit *a, const Unit *b);
bool unit_within(const Unit *a, const Unit *b, float distance);
/* Between the centres. */
float unit_melee_range(const Unit *a, const Unit *b);
bool unit_in_melee_range(const Unit *a, const Unit *b);
bool unit_shares_phase(const Unit *a, const Unit *b);
bool unit_can_see(const Unit *viewer, const Unit *target);

/* Truncated, as scripts see it. */
uint32_t unit_health_percent(const Unit *unit);

/* These raise no event. Values are clamped; health 0 is left to combat_kill(). */
void unit_set_health(Unit *unit, uint32_t health);
void unit_set_max_health(Unit *unit, uint32_t health);
void unit_set_mana(Unit *unit, uint32_t mana);
void unit_set_level(Unit *unit, uint32_t level);
void unit_set_faction(Unit *unit, uint32_t faction);
void unit_set_react(Unit *unit, ReactState react);
/* Replaces unit_flags. Enemies that the flags now bar go offline; the links stay. */
void unit_set_flags(Unit *unit, uint32_t unit_flags);
void unit_set_phase_mask(Unit *unit, uint32_t mask);
void unit_set_hidden(Unit *unit, bool hidden);
void unit_set_regenerates(Unit *unit, bool regenerates);
void unit_set_sight_distance(Unit *unit, float yards);

/* Changes the state and traces it. LOOK_MODEL 0 restores its own model. */
void unit_set_look(Unit *unit, Look look, uint32_t value);
uint32_t unit_look(const Unit *unit, Look look);
const char *look_name(Look look);

/* NULL if there is none, or it has left the map. */
Unit *unit_summoner(const Unit *unit);
Unit *unit_owner(const Unit *unit);
Unit *unit_charmer(const Unit *unit);
bool unit_is_summon(const Unit *unit);
/* The unit itself if it is a player, else its charmer or owner if that is one. */
Unit *unit_controlling_player(const Unit *unit);
/* A NULL charmer releases it. It takes the charmer's faction meanwhile. */
void unit_set_charmer(Unit *unit, Unit *charmer);

/* Counts one row or step against the unit's allowance for this tick; false once that is spent. */
bool unit_spend_work(Unit *unit);
enum { WORK_A_TICK = 500, WORK_A_TICK_AFTER_OVERRUN = 50 };
