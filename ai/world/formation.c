/* creature_formations: members that walk with their leader and share its fights. */
#include "ai/world/internal.h"

enum { MEMBERS_HELP_LEADER = 0x1, LEADER_HELPS_MEMBERS = 0x2, WALKS_IN_FORMATION = 0x200 };

static void keep_up(Unit *member, const Leg *leg, const FormationMember *place)
{
    Position to = position_step(leg->to, leg->from.facing + PI + place->angle, place->distance);
    float seconds = (float)(leg->ends_at - leg->starts_at) / 1000;
    float speed = distance_3d(unit_position(member), to) / seconds;
    speed = fmaxf(member->walk_speed / 2, fminf(speed, member->run_speed * 1.5F));
    Motion motion = {
        .kind = MOTION_FORMATION, .reports = true, .place = {to.x, to.y, to.z, 0, speed}};
    motion_put(member, MOTION_DEFAULT, motion);
    unit_set_home(member, to);
}

void formation_lead(Unit *leader)
{
    if (!leader->in_formation || leader->engaged)
        return;
    const Content *content = unit_content(leader);
    const FormationMember *own = content_formation(content, leader->guid);
    if (!own || own->leader != leader->guid)
        return;
    ARRAY_EACH (place, content->formations) {
        if (place->leader != leader->guid || place == own || !(place->flags & WALKS_IN_FORMATION))
            continue;
        Unit *member = map_find_spawn(leader->map, UNIT_CREATURE, place->guid);
        if (member && member->alive && !member->engaged && !member->evading)
            keep_up(member, &leader->leg, place);
    }
}

void formation_engage(Unit *member, Unit *enemy)
{
    const Content *content = unit_content(member);
    const FormationMember *own =
        member->in_formation ? content_formation(content, member->guid) : NULL;
    if (!own ||
        !(own->flags & (own->leader == own->guid ? MEMBERS_HELP_LEADER : LEADER_HELPS_MEMBERS)) ||
        !brain_enter(member))
        return;
    ARRAY_EACH (place, content->formations) {
        if (place->leader != own->leader || place == own)
            continue;
        uint32_t needed = place->guid == own->leader ? LEADER_HELPS_MEMBERS : MEMBERS_HELP_LEADER;
        Unit *other = map_find_spawn(member->map, UNIT_CREATURE, place->guid);
        if (other && own->flags & needed && combat_may_attack(other, enemy))
            combat_engage(other, enemy);
    }
    brain_leave(member);
}
