/* Facts, and which goals are wanted. */
#include "ai/goap/mind.h"
#include "ai/world/map.h"

void goap_remember(GoapMind *mind, GoapLiterals effects)
{
    ARRAY_EACH (effect, effects) {
        uint32_t forget_ms = role_of(mind)->facts.items[effect->fact].row.forget_ms;
        Millis until = forget_ms ? agent_now(&mind->agent) + forget_ms : NEVER;
        mind->true_until[effect->fact] = effect->value ? until : 0;
    }
}

static bool sense_fact(GoapMind *mind, uint32_t index)
{
    const Expression *true_if = role_of(mind)->facts.items[index].true_if;
    if (true_if)
        return expression_holds(true_if, &mind->agent);
    if (mind->true_until[index] <= agent_now(&mind->agent))
        return false;
    agent_think_at(&mind->agent, mind->true_until[index]);
    return true;
}

uint32_t goap_leader_guid(const Unit *self)
{
    const FormationMember *place =
        self->guid ? content_formation(unit_content(self), self->guid) : NULL;
    return place && place->leader != self->guid ? place->leader : 0;
}

/* NULL unless that spawn is alive and has a GoapAI. */
static GoapMind *mind_of_spawn(const Map *map, uint32_t guid)
{
    const Unit *unit = map_find_spawn(map, UNIT_CREATURE, guid);
    return unit && unit->alive && unit->brain == &goap_brain ? (GoapMind *)agent_of(unit) : NULL;
}

/* Orders go by name, so that members may have other roles than their leader. */
static bool has_ordered(const GoapMind *leader, const char *name)
{
    for (uint32_t i = 0; i < role_of(leader)->goals.count; i++)
        if (leader->orders & GOAL_BIT(i) && !strcmp(role_of(leader)->goals.items[i].row.name, name))
            return true;
    return false;
}

static void give_orders(GoapMind *leader, GoalSet orders)
{
    if (orders == leader->orders)
        return;
    leader->orders = orders;
    const Unit *self = leader->agent.self;
    ARRAY_EACH (place, unit_content(self)->formations) {
        bool follows = place->leader == self->guid && place->guid != self->guid;
        GoapMind *member = follows ? mind_of_spawn(self->map, place->guid) : NULL;
        if (member) {
            agent_think_at(&member->agent, agent_now(&leader->agent));
            unit_wake(member->agent.self);
        }
    }
}

static bool is_wanted(GoapMind *mind, const GoapGoal *goal)
{
    const Unit *self = mind->agent.self;
    uint32_t leader_guid = goal->row.for_group ? goap_leader_guid(self) : 0;
    if (!leader_guid)
        return expression_holds(goal->wanted_if, &mind->agent);
    const GoapMind *leader = mind_of_spawn(self->map, leader_guid);
    if (!leader || !has_ordered(leader, goal->row.name))
        return false;
    /* A leader that goes cannot withdraw its order. */
    agent_think_at(&mind->agent, agent_next_beat(&mind->agent, GOAP_WATCH_MS));
    return true;
}

void goap_sense(GoapMind *mind)
{
    const GoapRole *role = role_of(mind);
    for (uint32_t fact = 0; fact < role->facts.count; fact++)
        mind->facts[fact] = sense_fact(mind, fact);
    GoalSet orders = 0;
    mind->wanted = mind->open = 0;
    for (uint32_t i = 0; i < role->goals.count; i++) {
        const GoapGoal *goal = &role->goals.items[i];
        if (!is_wanted(mind, goal))
            continue;
        mind->wanted |= GOAL_BIT(i);
        mind->open |= goap_holds(goal->wants, mind->facts) ? 0 : GOAL_BIT(i);
        orders |= goal->row.for_group ? GOAL_BIT(i) : 0;
    }
    give_orders(mind, orders);
}
