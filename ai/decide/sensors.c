/* What an expression can read. A creature's own state wakes it when it changes; whatever else is
   read here asks for another look. */
#include "ai/decide/terms.h"
#include "ai/world/combat.h"
#include "ai/world/dice.h"
#include "ai/world/faction.h"
#include "ai/world/motion.h"
#include "ai/world/spell.h"

/* The sensor's target, watched unless it is the creature itself. */
static Found subject(const Expression *term, Agent *agent)
{
    Found found = target_locate(term->target, agent);
    if (found.exists && found.unit != agent->self)
        target_watch(term->target, agent);
    return found;
}

/* Nobody, and a place, give 0. */
#define OF_UNIT(name, result)                                \
    static double name(const Expression *term, Agent *agent) \
    {                                                        \
        const Unit *unit = subject(term, agent).unit;        \
        return unit ? (result) : 0;                          \
    }

OF_UNIT(health, unit->health)
OF_UNIT(max_health, unit->max_health)
OF_UNIT(health_pct, unit->max_health ? 100.0 * unit->health / unit->max_health : 0)
OF_UNIT(mana, unit->mana)
OF_UNIT(mana_pct, unit->max_mana ? 100.0 * unit->mana / unit->max_mana : 0)
OF_UNIT(level, unit->level)
OF_UNIT(entry, unit->entry)
OF_UNIT(alive, unit->alive)
OF_UNIT(in_combat, unit_in_combat(unit))
OF_UNIT(evading, unit->evading)
OF_UNIT(casting, unit_is_casting(unit))
OF_UNIT(is_player, unit_is_player(unit))
OF_UNIT(is_hostile, !unit_is_object(unit) && unit_is_hostile(agent->self, unit))
OF_UNIT(may_attack, combat_may_pursue(agent->self, unit))
OF_UNIT(in_melee_range, unit_in_melee_range(agent->self, unit))
OF_UNIT(aura, aura_stacks(unit, whole_number(term_value(term->left, agent))))

static double distance(const Expression *term, Agent *agent)
{
    Found found = subject(term, agent);
    return found.exists ? distance_3d(unit_position(agent->self), found.position) : FAR_AWAY;
}

static double moving(const Expression *term, Agent *agent)
{
    target_watch(term->target, agent);
    const Unit *unit = subject(term, agent).unit;
    return unit && motion_is_moving(unit);
}

static double count(const Expression *term, Agent *agent)
{
    UnitList found = {0};
    find_tagged(term->target, agent, &found);
    uint32_t number = found.count;
    unit_list_free(&found);
    return number;
}

static double spell_ready(const Expression *term, Agent *agent)
{
    const Unit *self = agent->self;
    uint32_t spell = whole_number(term_value(term->left, agent));
    Millis ready_at = spell_ready_at(self, spell);
    if (ready_at > agent_now(agent)) {
        agent_think_at(agent, ready_at);
        return 0;
    }
    return self->max_mana == 0 || self->mana >= spell_info(unit_content(self), spell).mana_cost;
}

static double now(const Expression *term, Agent *agent)
{
    (void)term;
    agent_think_at(agent, agent_next_beat(agent, SENSE_MS));
    return (double)agent_now(agent);
}

/* It turns false by the next thought. */
static double just(const Expression *term, Agent *agent)
{
    bool happened = (agent->considered >> term->slot & 1) != 0;
    if (happened)
        agent_think_at(agent, 0);
    return happened;
}

static double chance(const Expression *term, Agent *agent)
{
    return dice_chance(agent->self, whole_number(term_value(term->left, agent)));
}

static double roll(const Expression *term, Agent *agent)
{
    uint32_t least = whole_number(term_value(term->left, agent));
    return dice_range(agent->self, least, whole_number(term_value(term->right, agent)));
}

static double least(const Expression *term, Agent *agent)
{
    double first = term_value(term->left, agent);
    return fmin(first, term_value(term->right, agent));
}

static double most(const Expression *term, Agent *agent)
{
    double first = term_value(term->left, agent);
    return fmax(first, term_value(term->right, agent));
}

static double absolute(const Expression *term, Agent *agent)
{
    return fabs(term_value(term->left, agent));
}

static double rounded_down(const Expression *term, Agent *agent)
{
    return floor(term_value(term->left, agent));
}

const Sensor sensors[] = {
    {"health", "T", health},
    {"max_health", "T", max_health},
    {"health_pct", "T", health_pct},
    {"mana", "T", mana},
    {"mana_pct", "T", mana_pct},
    {"level", "T", level},
    {"entry", "T", entry},
    {"alive", "T", alive},
    {"in_combat", "T", in_combat},
    {"evading", "T", evading},
    {"casting", "T", casting},
    {"moving", "T", moving},
    {"is_player", "t", is_player},
    {"is_hostile", "t", is_hostile},
    {"may_attack", "t", may_attack},
    {"in_melee_range", "t", in_melee_range},
    {"distance", "t", distance},
    {"aura", "nT", aura},
    {"count", "g", count},
    {"spell_ready", "n", spell_ready},
    {"now", "", now},
    {"just", "e", just},
    {"chance", "n", chance},
    {"random", "nn", roll},
    {"min", "nn", least},
    {"max", "nn", most},
    {"abs", "n", absolute},
    {"floor", "n", rounded_down},
    {0},
};
