#include "server/watch/claim.h"

#include "ai/base/alloc.h"
#include "ai/decide/agent.h"
#include "ai/decide/language.h"
#include "ai/smart/mind.h"
#include "ai/world/map.h"
#include "ai/world/spell.h"
#include "server/text/parse.h"
#include "server/text/suggest.h"

#define USUAL_YARDS 1.0

typedef struct {
    const Claim *claim;
    const Unit *unit;
    const Session *session;
    Text *actual;
} Trial;

struct ClaimKind {
    const char *name;
    bool (*parse)(Tokens *tokens, Claim *claim); /* NULL if the name says it all. */
    bool (*holds)(Trial trial);
    TraceKind told_by;
    ParamType set_by;
};

static bool read_whole(Tokens *tokens, Claim *claim, const char *word)
{
    uint64_t number = 0;
    if (!parse_unsigned(word, UINT32_MAX, &number))
        return tokens_want(tokens, "a whole number");
    claim->number = (double)number;
    tokens_next(tokens);
    return true;
}

static bool parse_id(Tokens *tokens, Claim *claim)
{
    return read_whole(tokens, claim, tokens_peek(tokens, 0)->text);
}

static void read_operator(Tokens *tokens, Claim *claim)
{
    Operator op = tokens_peek(tokens, 0)->op;
    claim->op = op && op != OP_HAS ? tokens_next(tokens)->op : OP_IS;
}

static bool parse_comparison(Tokens *tokens, Claim *claim)
{
    read_operator(tokens, claim);
    return parse_id(tokens, claim);
}

static bool parse_amount(Tokens *tokens, Claim *claim)
{
    read_operator(tokens, claim);
    const char *word = tokens_peek(tokens, 0)->text;
    size_t length = strlen(word);
    claim->is_percent = length > 0 && word[length - 1] == '%';
    char *digits = arena_copy(tokens->arena, word, length + 1, 1);
    digits[length - claim->is_percent] = '\0';
    return read_whole(tokens, claim, digits);
}

static bool parse_victim(Tokens *tokens, Claim *claim)
{
    claim->is_entry = tokens_take(tokens, "entry");
    if (claim->is_entry)
        return parse_id(tokens, claim);
    if (!tokens_left(tokens) || tokens_peek(tokens, 0)->op)
        return tokens_want(tokens, "me, none, a guid, a name or 'entry N'");
    claim->word = *tokens_next(tokens);
    return true;
}

static bool parse_position(Tokens *tokens, Claim *claim)
{
    float *coordinates[] = {&claim->place.x, &claim->place.y, &claim->place.z};
    claim->is_home = tokens_take(tokens, "home");
    for (size_t i = 0; !claim->is_home && i < COUNT_OF(coordinates); i++) {
        double value = 0;
        if (!parse_real(tokens_peek(tokens, 0)->text, &value) || fabs(value) > 1e9)
            return tokens_want(tokens, i ? "a coordinate" : "X Y Z, or home");
        *coordinates[i] = (float)value;
        tokens_next(tokens);
    }
    double yards = 0;
    bool has_yards = parse_real(tokens_peek(tokens, 0)->text, &yards) && yards >= 0;
    claim->number = has_yards ? yards : USUAL_YARDS;
    tokens->at += has_yards;
    return true;
}

static bool amount_holds(Trial trial, uint32_t amount, uint32_t most)
{
    const Claim *claim = trial.claim;
    uint32_t percent = most ? (uint32_t)((uint64_t)amount * 100 / most) : 0;
    text_printf(trial.actual, "%s is %u of %u (%u%%)", claim->kind->name, amount, most, percent);
    return operator_holds(claim->op, claim->is_percent ? percent : amount, claim->number);
}

static bool health_holds(Trial trial)
{
    return amount_holds(trial, trial.unit->health, trial.unit->max_health);
}

static bool mana_holds(Trial trial)
{
    return amount_holds(trial, trial.unit->mana, trial.unit->max_mana);
}

static bool number_holds(Trial trial, uint32_t value)
{
    text_printf(trial.actual, "%s is %u", trial.claim->kind->name, value);
    return operator_holds(trial.claim->op, value, trial.claim->number);
}

static bool phase_holds(Trial trial)
{
    const Mind *mind = smart_mind(trial.unit);
    if (!mind)
        text_printf(trial.actual, "AI is %s, not SmartAI, so its ", trial.unit->brain->name);
    return number_holds(trial, mind ? mind_phase(mind) : 0);
}

static bool faction_holds(Trial trial)
{
    return number_holds(trial, trial.unit->faction_id);
}

static bool victim_holds(Trial trial)
{
    const Unit *victim = trial.unit->victim;
    text_printf(trial.actual, "victim is %s", victim ? unit_name(victim) : "nobody");
    if (trial.claim->is_entry)
        return victim && unit_is_creature(victim) && victim->entry == trial.claim->number;
    TraceParty party = {0};
    if (victim)
        party = (TraceParty){unit_name(victim), victim->id, (UnitKind)victim->kind,
                             selection_of(victim).guid, victim->entry};
    return party_is(&party, map_id(trial.unit->map), &trial.claim->word, trial.session);
}

static bool aura_holds(Trial trial)
{
    const Unit *unit = trial.unit;
    text_add(trial.actual, unit->auras.count ? "auras are" : "auras are none");
    ARRAY_EACH (aura, unit->auras)
        text_printf(trial.actual, "%s %u", aura == unit->auras.items ? "" : ",", aura->spell);
    return aura_stacks(unit, (uint32_t)trial.claim->number) > 0;
}

static bool position_holds(Trial trial)
{
    Position at = unit_position(trial.unit);
    float yards =
        distance_3d(at, trial.claim->is_home ? unit_origin(trial.unit) : trial.claim->place);
    text_printf(trial.actual, "position is %.1f %.1f %.1f, %.1f yards from there", (double)at.x,
                (double)at.y, (double)at.z, (double)yards);
    return (double)yards <= trial.claim->number;
}

static bool alive_holds(Trial trial)
{
    text_printf(trial.actual, "state is %s", trial.unit->alive ? "alive" : "dead");
    return trial.unit->alive;
}

static bool dead_holds(Trial trial)
{
    return !alive_holds(trial);
}

static bool combat_holds(Trial trial)
{
    bool fights = unit_in_combat(trial.unit);
    text_printf(trial.actual, "state is %s combat", fights ? "in" : "out of");
    return fights;
}

static bool parse_expression(Tokens *tokens, Claim *claim)
{
    if (!tokens_peek(tokens, 0)->quoted)
        return tokens_want(tokens, "an expression in quotes");
    claim->word = *tokens_next(tokens);
    return true;
}

static bool ask_brain(const Claim *claim, const Unit *unit, double *value, Text *error)
{
    Agent *agent = agent_of(unit);
    if (!agent)
        text_printf(error, "%s has no blackboard or sensors", unit->brain->name);
    return agent && expression_ask(agent, claim->word.text, value, error);
}

static bool brain_agrees(Trial trial)
{
    double value = 0;
    text_add(trial.actual, "brain says: ");
    if (ask_brain(trial.claim, trial.unit, &value, trial.actual))
        text_add(trial.actual, value != 0 ? "true" : "false");
    return value != 0;
}

static const struct ClaimKind kinds[] = {
    {"health", parse_amount, health_holds, TRACE_DAMAGE, PARAM_UNUSED},
    {"mana", parse_amount, mana_holds, TRACE_CAST, PARAM_UNUSED},
    {"phase", parse_comparison, phase_holds, TRACE_PHASE, PARAM_PHASE},
    {"faction", parse_comparison, faction_holds, TRACE_EFFECT, PARAM_FACTION},
    {"victim", parse_victim, victim_holds, TRACE_VICTIM, PARAM_UNUSED},
    {"aura", parse_id, aura_holds, TRACE_AURA, PARAM_SPELL},
    {"position", parse_position, position_holds, TRACE_HOME, PARAM_PATH},
    {"that", parse_expression, brain_agrees, TRACE_STATE, PARAM_UNUSED},
    {"alive", NULL, alive_holds, TRACE_DIED, PARAM_UNUSED},
    {"dead", NULL, dead_holds, TRACE_DIED, PARAM_UNUSED},
    {"combat", NULL, combat_holds, TRACE_AGGRO, PARAM_UNUSED},
};

static const struct ClaimKind *kind_named(const Token *token)
{
    for (size_t i = 0; i < COUNT_OF(kinds); i++) {
        if (token_says(token, kinds[i].name))
            return &kinds[i];
    }
    return NULL;
}

bool claim_is_next(const Tokens *tokens)
{
    return kind_named(tokens_peek(tokens, 0)) != NULL;
}

const char *claim_suggest(const char *word)
{
    Suggestion suggestion = {.typed = word};
    for (size_t i = 0; i < COUNT_OF(kinds); i++)
        suggestion_consider(&suggestion, kinds[i].name);
    return suggestion.best;
}

bool claim_parse(Tokens *tokens, Claim *claim)
{
    *claim = (Claim){.kind = kind_named(tokens_next(tokens))};
    return claim->kind && (!claim->kind->parse || claim->kind->parse(tokens, claim));
}

bool claim_applies(const Claim *claim, const Unit *unit, Text *error)
{
    double value = 0;
    return claim->kind->holds != brain_agrees || ask_brain(claim, unit, &value, error);
}

bool claim_holds(const Claim *claim, const Unit *unit, const Session *session, Text *actual)
{
    return claim->kind->holds((Trial){claim, unit, session, actual});
}

TraceKind claim_trace_kind(const Claim *claim)
{
    return claim->kind->told_by;
}

ParamType claim_param_type(const Claim *claim)
{
    return claim->kind->set_by;
}
