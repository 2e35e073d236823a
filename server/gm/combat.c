#include "server/gm/gm.h"

#include "ai/world/combat.h"
#include "ai/world/map.h"
#include "ai/world/spell.h"

enum { CAST_AT_TARGET, CAST_BACK, CAST_ON_ITSELF };

static GmResult damage(GmCall *call)
{
    Unit *victim = call->target;
    uint32_t amount = call->args[0].number;
    if (!victim->alive)
        return gm_say(call, "%s is already dead.", gm_name(call, victim));
    if (call->args[2].given && !call->args[1].given)
        return gm_refuse(call, "SCHOOL should be a whole number from 0 to 6.");
    bool physical = call->args[1].given && call->args[1].number == 0;
    if (physical)
        amount = combat_after_armor(call->me, victim, amount);
    if (amount > 0)
        combat_damage(call->me, victim, amount);
    return gm_say(call, "%s has %u of %u health.", gm_name(call, victim), victim->health,
                  victim->max_health);
}

static GmResult die(GmCall *call)
{
    if (!call->target->alive)
        return gm_say(call, "%s is already dead.", gm_name(call, call->target));
    combat_kill(call->me, call->target);
    return gm_say(call, "You kill %s.", gm_name(call, call->target));
}

static GmResult respawn(GmCall *call)
{
    const float grid_yards = 533.33F;
    Unit *selected = call->target;
    if (!selected || !unit_is_creature(selected)) {
        uint32_t count = map_respawn_near(call->me->map, unit_position(call->me), grid_yards);
        return gm_say(call, "%u nearby will respawn on the next tick.", count);
    }
    if (!selected->guid)
        return gm_refuse(call, "%s is a summon, and cannot respawn.", gm_name(call, selected));
    if (selected->alive)
        return gm_say(call, "%s is alive.", gm_name(call, selected));
    map_respawn(selected->map, UNIT_CREATURE, selected->guid);
    return gm_say(call, "%s will respawn on the next tick.", gm_name(call, selected));
}

static GmResult attack(GmCall *call)
{
    Unit *victim = call->target;
    const char *name = gm_name(call, victim);
    if (!call->me->alive)
        return gm_refuse(call, "You are dead; .revive brings you back.");
    if (!victim->alive)
        return gm_refuse(call, "%s is dead.", name);
    if (call->me->victim != victim && !combat_set_victim(call->me, victim))
        return gm_refuse(call, "You cannot attack %s.", name);
    if (!combat_may_attack(call->me, victim))
        return gm_say(call, "You attack %s, but no blow will land %s.", name,
                      call->session->player->gm ? "in GM mode"
                                                : "while it is friendly or unattackable");
    return gm_say(call, "You attack %s%s.", name,
                  unit_in_melee_range(call->me, victim) ? "" : ", who is out of reach");
}

static GmResult attack_stop(GmCall *call)
{
    combat_stop_attacking(call->me);
    return gm_say(call, "You stop attacking.");
}

static GmResult stop_combat(GmCall *call)
{
    combat_stop(call->target);
    return gm_say(call, "%s is out of combat.", gm_name(call, call->target));
}

static GmResult cast(GmCall *call)
{
    uint32_t variant = call->command->variant;
    Unit *caster = variant == CAST_AT_TARGET ? call->me : call->target;
    Unit *target = variant == CAST_BACK ? call->me : call->target;
    uint32_t spell = call->args[0].number;
    if (spell_info(call->content, spell).self_only)
        target = caster;
    CastResult result = spell_cast(caster, target, spell, call->args[1].given);
    if (result != CAST_OK)
        return gm_refuse(call, "Spell %u fails: %s.", spell, cast_result_text(result));
    if (content_spell(call->content, spell))
        return GM_OK;
    return gm_say(call, "Spell %u is not in sim_spell, so it is instant and harmless.", spell);
}

static GmResult add_aura(GmCall *call)
{
    uint32_t spell = call->args[0].number;
    if (aura_apply(call->target, call->target, spell))
        return gm_say(call, "%s has aura %u.", gm_name(call, call->target), spell);
    if (!call->target->alive)
        return gm_say(call, "%s is dead, and takes no aura.", gm_name(call, call->target));
    return gm_say(call, "Spell %u leaves no aura: give it an aura_ms in sim_spell.", spell);
}

static GmResult remove_aura(GmCall *call)
{
    uint32_t spell = call->args[0].number;
    aura_remove(call->target, spell, NULL, 0);
    return gm_say(call, "%s has no %s.", gm_name(call, call->target),
                  spell ? gm_format(call, "aura %u", spell) : "auras");
}

#define SPELL                           \
    {                                   \
        "SPELL", ARG_NUMBER, .least = 1 \
    }
#define TRIGGERED                                 \
    {                                             \
        "triggered", ARG_CHOICE, .optional = true \
    }

const GmCommand gm_combat_commands[] = {
    {.name = "damage",
     .args = {{"AMOUNT", .type = ARG_NUMBER},
              {"SCHOOL", ARG_NUMBER, .optional = true, .most = 6},
              {"SPELL", ARG_NUMBER, .optional = true}},
     .on = GM_ON_SELECTION,
     .help = "Deal damage, at any distance. In GM mode it starts no fight. With school 0, armour "
             "applies.",
     .run = damage},
    {.name = "die",
     .on = GM_ON_SELECTION,
     .help = "Kill the selection, invincible or not. To die yourself, .select me first.",
     .run = die},
    {.name = "respawn",
     .help = "Respawn the selected corpse. With no creature selected, everything dead nearby.",
     .run = respawn},
    {.name = "attack", .on = GM_ON_SELECTION, .help = "Melee the selection.", .run = attack},
    {.name = "attack stop", .help = "Stop your melee.", .run = attack_stop},
    {.name = "combatstop",
     .args = {{"NAME", ARG_PLAYER, .optional = true}},
     .on = GM_ON_PLAYER,
     .help = "End all of a player's fights.",
     .run = stop_combat},
    {.name = "cast",
     .args = {SPELL, TRIGGERED},
     .on = GM_ON_UNIT,
     .help = "Cast a spell at the selection, or yourself. A triggered cast is instant and free.",
     .run = cast,
     .variant = CAST_AT_TARGET},
    {.name = "cast back",
     .args = {SPELL, TRIGGERED},
     .on = GM_ON_CREATURE,
     .help = "Make the creature cast at you.",
     .run = cast,
     .variant = CAST_BACK},
    {.name = "cast self",
     .args = {SPELL, TRIGGERED},
     .on = GM_ON_UNIT,
     .help = "Make the selection cast on itself.",
     .run = cast,
     .variant = CAST_ON_ITSELF},
    {.name = "aura",
     .args = {SPELL},
     .on = GM_ON_UNIT,
     .help = "Apply a spell's aura without a cast.",
     .run = add_aura},
    {.name = "unaura",
     .args = {SPELL},
     .on = GM_ON_UNIT,
     .help = "Remove an aura.",
     .run = remove_aura},
    {.name = "unaura all", .on = GM_ON_UNIT, .help = "Remove every aura.", .run = remove_aura},
    {0},
};
