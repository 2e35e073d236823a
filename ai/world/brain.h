/* All that the world knows of an AI: a table of hooks. */
#pragma once

#include "ai/content/content.h"
#include "ai/world/types.h"

/* What has happened to a unit. Each comment gives `other`, then `a`, `b`, where they are used. */
typedef enum {
    NOTICE_APPEARED,         /* Its first update, or its return under the old respawn scheme. */
    NOTICE_ENGAGED,          /* enemy */
    NOTICE_REACHED_HOME,     /* - */
    NOTICE_KILLED,           /* victim */
    NOTICE_DIED,             /* killer */
    NOTICE_CORPSE_REMOVED,   /* - */
    NOTICE_DESPAWNING,       /* - */
    NOTICE_DAMAGED,          /* attacker; amount. Before health changes. */
    NOTICE_DEALT_DAMAGE,     /* victim; amount */
    NOTICE_HEALED,           /* healer; amount */
    NOTICE_SPELL_HIT,        /* caster; spell, school */
    NOTICE_SPELL_HIT_TARGET, /* target; spell, school */
    NOTICE_CAST_STARTED,     /* -; spell */
    NOTICE_CAST_FINISHED,    /* -; spell */
    NOTICE_CAST_FAILED,      /* -; spell */
    NOTICE_AURA_APPLIED,     /* -; spell */
    NOTICE_AURA_REMOVED,     /* -; spell */
    NOTICE_SUMMONED,         /* the summon */
    NOTICE_WAS_SUMMONED,     /* summoner */
    NOTICE_SUMMON_DIED,      /* the summon */
    NOTICE_SUMMON_DESPAWNED, /* the summon */
    NOTICE_SUMMON_EVADED,    /* the summon */
    NOTICE_DATA,             /* sender; field, value */
    NOTICE_ACTION,           /* -; action id */
    NOTICE_ARRIVED,          /* -; ArrivalType, point id or node index */
    NOTICE_NODE_REACHED,     /* -; point, path */
    NOTICE_PATH_ENDED,       /* -; point, path */
    NOTICE_QUEST_ACCEPTED,   /* player; quest */
    NOTICE_QUEST_REWARDED,   /* player; quest */
    NOTICE_GOSSIP_HELLO,     /* player; 1 for a game object's report of use */
    NOTICE_GOSSIP_SELECT,    /* player; menu, option */
    NOTICE_EMOTE,            /* player; text emote */
    NOTICE_SPELL_CLICK,      /* player */
    NOTICE_CHARMED,          /* charmer; 1 on release */
    NOTICE_GAME_EVENT_START, /* -; event */
    NOTICE_GAME_EVENT_END,   /* -; event */
    NOTICE_LOOT_STATE,       /* user; state */
    NOTICE_OBJECT_EVENT,     /* -; event id */
    NOTICE_OWNER_FIGHTS,     /* the owner's attacker or victim */
    NOTICE_COUNT
} NoticeKind;

typedef struct Notice {
    NoticeKind kind;
    Unit *other; /* May be NULL. */
    uint32_t a, b;
} Notice;

struct Why;

/* Any hook may be NULL.

   A brain sleeps. `update` returns the time at which it next has something to do (any time up to
   the present means the next tick), and the world also wakes it for every notice, and whenever its
   own state or an enemy's changes. The world may call `update` at other ticks too, as --poll-all
   does, and such a call must change nothing and roll no dice. Victim choice, swings, casts and
   movement keep their own deadlines. */
typedef struct BrainType {
    const char *name;
    const void *data;   /* For hooks that serve several types. */
    bool never_engages; /* It can be in combat, but is never engaged. */
    /* Notices do not wake it; it calls unit_wake() itself when one changes its deadlines. */
    bool wakes_itself;
    /* Sets `self->mind`, which the other hooks may then rely on. Must not act on the world. */
    void (*create)(Unit *self);
    /* The brain's first chance to act, just after `create`. */
    void (*start)(Unit *self);
    /* Frees the mind. Never called while another hook of this unit runs. */
    void (*destroy)(Unit *self);
    /* Not called on a corpse. */
    Millis (*update)(Unit *self);
    void (*notice)(Unit *self, const Notice *notice);
    /* A sight check found `other`. Unless the unit has called sight_watch(), the world may skip
       checks that could not start a fight. sight_aggro() is the usual hook. */
    void (*see)(Unit *self, Unit *other);
    /* Replaces evade_and_go_home(). */
    void (*evade)(Unit *self);
    /* Replaces combat_attack_and_chase(). */
    void (*attack)(Unit *self, Unit *victim);
    /* The map has a new snapshot, and the old one is still readable. Points the mind at the new
       one, or returns false if its definition changed, to get a new brain. Must not act. */
    bool (*rebind)(Unit *self);
    /* Lines for `.npc info`. */
    void (*describe)(const Unit *self, Text *out);
    /* Answers for `.why`: see why.h. Without it, `.why` shows what `describe` says. */
    void (*why)(const Unit *self, struct Why *why);
} BrainType;

/* What lies above the world: the choice of brains, and scripts that belong to no unit. */
typedef struct BrainSource {
    void *context;
    /* For a creature or a game object; NULL gives it no brain. Called from any map's thread. */
    const BrainType *(*choose)(void *context, Unit *unit);
    void (*enter_area_trigger)(Unit *player, uint32_t trigger);
    /* The `conditions` of a gossip option (group: its menu) or of a quest (group 0, no owner). */
    bool (*conditions_allow)(int32_t source, uint32_t group, uint32_t entry, Unit *player,
                             Unit *owner);
} BrainSource;

/* Tells a unit's brain, at once, and wakes it. Notices nested too deeply are dropped and reported.
 */
void brain_notify(Unit *unit, Notice notice);

/* Destroys the unit's brain and chooses again. Only between ticks. Position, health and combat
   stay; the new brain starts and appears as on a new creature. */
void brain_replace(Unit *unit);
