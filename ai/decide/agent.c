#include "ai/base/alloc.h"
#include "ai/base/hash.h"
#include "ai/decide/terms.h"
#include "ai/world/combat.h"
#include "ai/world/map.h"
#include "ai/world/motion.h"
#include "ai/world/trace.h"

const char *const event_names[] = {
    [EVENT_AGGRO] = "aggro",
    [EVENT_DAMAGED] = "damaged",
    [EVENT_DATA] = "data",
    [EVENT_ARRIVED] = "arrived",
    [EVENT_SIGHT] = "sight",
    [EVENT_SPELL_HIT] = "spell_hit",
    [EVENT_KILL] = "kill",
    [EVENT_EVADE] = "evade",
    [EVENT_HOME] = "reached_home",
    [EVENT_DEATH] = "death",
    [EVENT_GOSSIP] = "gossip",
    [EVENT_EMOTE] = "emote",
    [EVENT_QUEST_ACCEPTED] = "quest_accepted",
    [EVENT_QUEST_REWARDED] = "quest_rewarded",
    [EVENT_KINDS] = NULL,
};

static const struct {
    NoticeKind notice;
    EventKind event;
} heard_notices[] = {
    {NOTICE_ENGAGED, EVENT_AGGRO},
    {NOTICE_DAMAGED, EVENT_DAMAGED},
    {NOTICE_DATA, EVENT_DATA},
    {NOTICE_ARRIVED, EVENT_ARRIVED},
    {NOTICE_SPELL_HIT, EVENT_SPELL_HIT},
    {NOTICE_KILLED, EVENT_KILL},
    {NOTICE_REACHED_HOME, EVENT_HOME},
    {NOTICE_DIED, EVENT_DEATH},
    {NOTICE_GOSSIP_HELLO, EVENT_GOSSIP},
    {NOTICE_EMOTE, EVENT_EMOTE},
    {NOTICE_QUEST_ACCEPTED, EVENT_QUEST_ACCEPTED},
    {NOTICE_QUEST_REWARDED, EVENT_QUEST_REWARDED},
};

const Decider *decider_of(const BrainType *brain)
{
    return brain && brain->create == agent_create ? brain->data : NULL;
}

Agent *agent_of(const Unit *unit)
{
    return decider_of(unit->brain) ? unit->mind : NULL;
}

/* A spawn that has taken another entry keeps its first one's, if the new one has none. */
static const Definition *definition_for(const Unit *self)
{
    uint32_t entry = self->spawn ? self->spawn->entry : self->entry;
    const Content *content = unit_content(self);
    const Definition *definition =
        definition_find(content, self->brain->data, self->entry, self->guid);
    return definition ? definition : definition_find(content, self->brain->data, entry, self->guid);
}

static size_t doubles_before_values(const Definition *definition)
{
    return (definition->decider->mind_size(definition) + sizeof(double) - 1) / sizeof(double);
}

size_t agent_size(const Definition *definition)
{
    return (doubles_before_values(definition) + definition->variables.count) * sizeof(double);
}

static VariableRows own_rows(const Unit *self)
{
    return self->guid ? variable_rows_of(unit_content(self), -(int64_t)self->guid)
                      : (VariableRows){0};
}

static void set_initial_values(Agent *agent)
{
    const Definition *definition = agent->definition;
    double *values = agent_values(agent);
    for (uint32_t i = 0; i < definition->variables.count; i++)
        values[i] = definition->variables.items[i].initial;
    VariableRows own = own_rows(agent->self);
    ARRAY_EACH (row, own) {
        int32_t slot = definition_variable(definition, row->name);
        if (slot >= 0)
            values[slot] = row->value;
    }
}

/* A spawn's own starting values are no part of its entry's definition, but an edit to them must
   reach it too. */
static uint32_t own_values_digest(const Unit *self)
{
    uint64_t hash = 0;
    VariableRows own = own_rows(self);
    ARRAY_EACH (row, own) {
        uint32_t bits;
        memcpy(&bits, &row->value, sizeof bits);
        hash = hash_add(hash_add_string(hash, row->name), bits);
    }
    return (uint32_t)hash;
}

static void begin_life(Agent *agent, Unit *self, const Definition *definition)
{
    memset(agent, 0, agent_size(definition));
    agent->self = self;
    agent->definition = definition;
    agent->values_at = (uint16_t)doubles_before_values(definition);
    agent->own_values = own_values_digest(self);
    set_initial_values(agent);
}

void agent_create(Unit *self)
{
    const Definition *definition = definition_for(self);
    self->mind = definition ? alloc_zeroed(1, agent_size(definition)) : NULL;
    if (definition)
        begin_life(self->mind, self, definition);
}

/* An earlier brain may have left it on its way somewhere. */
void agent_start(Unit *self)
{
    const Agent *agent = self->mind;
    if (motion_kind(self) == MOTION_POINT || motion_kind(self) == MOTION_CHASE)
        motion_halt(self);
    motion_cancel(self, MOTION_POINT);
    motion_cancel(self, MOTION_CHASE);
    if (!unit_owner(self))
        motion_cancel(self, MOTION_FOLLOW);
    if (agent && agent->definition->watches)
        sight_watch(self, true);
}

static void release(Agent *agent)
{
    if (agent && agent->definition->decider->release)
        agent->definition->decider->release(agent);
}

void agent_destroy(Unit *self)
{
    release(self->mind);
    free(self->mind);
}

bool agent_rebind(Unit *self)
{
    Agent *agent = self->mind;
    const Definition *definition = definition_for(self);
    if (!agent || !definition)
        return !agent && !definition;
    if (definition->hash != agent->definition->hash || agent->own_values != own_values_digest(self))
        return false;
    agent->definition = definition;
    return true;
}

/* The world wakes a unit whenever any of this changes, so sleeping misses nothing. */
static uint32_t state_digest(const Unit *self)
{
    uint64_t flags = (uint64_t)self->engaged | (uint64_t)self->evading << 1 |
                     (uint64_t)unit_in_combat(self) << 2 | (uint64_t)self->level << 8 |
                     (uint64_t)self->motions[MOTION_ACTIVE].kind << 16 |
                     (uint64_t)self->motions[MOTION_URGENT].kind << 24;
    uint64_t hash = hash_mix(flags | (uint64_t)self->cast.spell << 32);
    hash = hash_add(hash, (uint64_t)self->health << 32 | self->mana);
    hash = hash_add(hash, (uint64_t)self->max_health << 32 |
                              (self->victim ? self->victim->id.index + 1 : 0));
    ARRAY_EACH (aura, self->auras)
        hash = hash_add(hash, (uint64_t)aura->spell << 32 | aura->stacks);
    return (uint32_t)hash;
}

static void stop_if_dead(Agent *agent)
{
    if (agent->self->alive || agent->stopped || agent->thinking)
        return;
    agent->stopped = true;
    agent->considered = agent->events;
    agent->definition->decider->stop(agent);
}

void agent_think(Agent *agent)
{
    agent->thinks_at = NEVER;
    agent->considered = agent->events;
    agent->events = 0;
    agent->thinking = true;
    agent->definition->decider->think(agent);
    agent->thinking = false;
    agent->considered = 0;
    stop_if_dead(agent);
}

static void think_if_due(Agent *agent)
{
    uint32_t state = state_digest(agent->self);
    if (!agent->events && state == agent->seen_state && agent->thinks_at > agent_now(agent))
        return;
    agent->seen_state = state;
    agent_think(agent);
}

Millis agent_update(Unit *self)
{
    Agent *agent = self->mind;
    combat_update_victim(self);
    if (agent && self->alive && !agent->stopped && !self->leaving)
        think_if_due(agent);
    if (self->alive)
        combat_melee(self);
    if (!agent || agent->stopped)
        return NEVER;
    bool has_news = agent->events || state_digest(self) != agent->seen_state;
    return has_news ? agent_now(agent) : agent->thinks_at;
}

void agent_recall(Agent *agent, const Event *event)
{
    if (!same_id(event->other, NOBODY))
        agent->invoker = event->other;
    for (uint32_t i = 0; event->kind == EVENT_DATA && i < agent->definition->variables.count; i++) {
        const Variable *variable = &agent->definition->variables.items[i];
        if (variable->is_data && variable->field == event->id)
            agent_values(agent)[i] = event->value;
    }
}

static void hear(Agent *agent, Event event)
{
    if (!agent || agent->stopped)
        return;
    agent->events |= (uint16_t)(1U << event.kind);
    agent_recall(agent, &event);
    if (agent->definition->decider->hear)
        agent->definition->decider->hear(agent, &event);
    unit_wake(agent->self);
    stop_if_dead(agent);
}

void agent_notice(Unit *self, const Notice *notice)
{
    Agent *agent = self->mind;
    if (agent && notice->kind == NOTICE_APPEARED && agent->stopped && self->alive) {
        release(agent);
        begin_life(agent, self, agent->definition);
    }
    for (size_t i = 0; i < COUNT_OF(heard_notices); i++) {
        if (heard_notices[i].notice != notice->kind)
            continue;
        uint32_t id =
            notice->kind == NOTICE_KILLED && notice->other ? notice->other->entry : notice->a;
        hear(agent, (Event){heard_notices[i].event, unit_id(notice->other), id, notice->b});
    }
}

void agent_see(Unit *self, Unit *other)
{
    Agent *agent = self->mind;
    if (agent && agent->definition->watches && !unit_is_gm(other))
        hear(agent, (Event){EVENT_SIGHT, other->id, other->entry, 0});
    sight_aggro(self, other);
}

void agent_evade(Unit *self)
{
    if (evade_and_go_home(self))
        hear(self->mind, (Event){.kind = EVENT_EVADE});
}

/* Without a definition nothing else would move it. */
void agent_attack(Unit *self, Unit *victim)
{
    if (self->mind)
        combat_set_victim(self, victim);
    else
        combat_attack_and_chase(self, victim);
}

Millis agent_now(const Agent *agent)
{
    return map_now(agent->self->map);
}

Millis agent_next_beat(const Agent *agent, uint32_t period_ms)
{
    Millis now = agent_now(agent);
    if (period_ms == 0)
        return now;
    Millis offset = (Millis)(hash_mix(agent->self->turn) % period_ms);
    return now + period_ms - (now + offset) % period_ms;
}

void agent_overrun(const Agent *agent, const char *trail)
{
    trace_warn_once(agent->self, hash_add_string(agent->definition->hash, "overrun"),
                    "%s '%s' takes too many steps in one tick, and is held back; it was at: %s",
                    agent->self->brain->name, agent->definition->name, trail);
}
