/* Random machines, trees and rules, played by three creatures while things happen to them. */
#include "ai/base/alloc.h"
#include "ai/tree/node.h"
#include "server/gm/gm.h"
#include "tests/support/minds.h"
#include "tests/support/test.h"

#ifndef SEEDS
#define SEEDS 40
#endif
enum { STATE_COUNT = 8, NODE_COUNT = 24, LEFT = 100, CREATURES = 3 };

#define COMPANY                                                                   \
    "INSERT INTO creature (guid, id, position_y, MovementType, wander_distance) " \
    "VALUES (2, 1, 3, 0, 0), (3, 1, 6, 1, 4), (4, 2, 15, 1, 8);"

static const char *any_condition(uint64_t *seed)
{
    return PICK(seed, "x < 3", "x % 2 == 0", "data(1)", "not in_combat", "health_pct > 60",
                "victim", "distance(near) < 4", "nearest(crate, 12)", "chance(50)", "just(damaged)",
                "just(sight)", "spell_ready(7)", "moving", "casting", "now % 3s < 1s", "evading",
                "in_melee_range(victim)", "health(invoker) > 0", "count(kin, 5) > 1", "mana_pct",
                "may_attack(nearest(player, 20))", "aura(7) == 0", "hostile_random");
}

static const char *any_instant(uint64_t *seed)
{
    return PICK(seed, "", "", "x += 1", "x = random(0, 5)", "data(1) = 0", "cast 7", "fail",
                "attack nearest(player, 20)", "set_data 1, x on nearest(kin, 20)", "face far",
                "set_health_pct 40", "evade if chance(20)", "pick nearest(crate, 30)",
                "die if chance(3)");
}

static const char *any_actions(uint64_t *seed)
{
    const char *lasting =
        PICK(seed, "wait 300", "wait random(1, 2s); x += 1", "walk near; walk home", "run far",
             "walk around(home, 6)", "chase victim", "chase nearest(crate, 40)", "melee", "idle",
             "flee invoker, 5", "follow nearest(player, 40)", "cast 7; fail", "until data(1)",
             "wait 100; random_move 5");
    return minds_roll(seed, 3) ? lasting : any_instant(seed);
}

/* Entering state N plays emote N, and leaving it LEFT + N. */
static void add_state(Text *sql, uint64_t *seed, uint32_t number)
{
    uint32_t parent = minds_roll(seed, 2) ? minds_roll(seed, number) : 0;
    text_printf(sql,
                "INSERT INTO fsm_state VALUES ('m', '%u', iif(%u, %u, ''), '', '%s', "
                "'play_emote %u; %s', ",
                number, parent, parent, minds_roll(seed, 2) ? "" : "deep", number,
                number % 3 ? "" : "x += 1");
    text_printf(sql, "'%s', 'play_emote %u', ", any_actions(seed), LEFT + number);
    text_printf(sql, "%s, '');", PICK(seed, "0", "700"));
}

/* Only the first has no event, and it soon stops, so that no ring uses up the work for the emotes.
 */
static void add_transition(Text *sql, uint64_t *seed, uint32_t id)
{
    uint32_t from = minds_roll(seed, STATE_COUNT + 1), to = 1 + minds_roll(seed, STATE_COUNT);
    const char *event = PICK(seed, "'after', 800", "'after', 2500", "'done', 0", "'failed', 0",
                             "'data', 0", "'aggro', 0", "'damaged', 0", "'arrived', 0",
                             "'sight', 0", "'evade', 0", "'death', 0");
    text_printf(sql, "INSERT INTO fsm_transition VALUES ('m', %u, iif(%u, %u, ''), '%u', %u, %s,",
                id, from, from, to, id % 3, id == 1 ? "'', 0" : event);
    text_printf(sql, "'%s',",
                id == 1  ? "just(data) and chance(30)"
                : id % 2 ? any_condition(seed)
                         : "");
    text_printf(sql, "'%s', '');", any_instant(seed));
}

static void make_machine(Text *sql, uint64_t *seed)
{
    text_add(sql, MACHINE_WORLD COMPANY "UPDATE fsm_machine SET initial = '1';");
    for (uint32_t number = 1; number <= STATE_COUNT; number++)
        add_state(sql, seed, number);
    for (uint32_t id = 1; id <= 3 * STATE_COUNT; id++)
        add_transition(sql, seed, id);
    text_add(sql,
             "UPDATE fsm_state SET initial = coalesce((SELECT min(name) FROM fsm_state child "
             "WHERE child.parent = fsm_state.name), '');"
             "INSERT INTO fsm_machine (name, initial) VALUES ('simple', '9');"
             "INSERT INTO fsm_state (machine, name, on_enter, on_exit) "
             "VALUES ('simple', '9', 'play_emote 9', 'play_emote 109');"
             "INSERT INTO fsm_detail VALUES ('m', 20, 900, '', ''), ('m', 60, 0, 'simple', '');");
}

static const char *any_argument(uint64_t *seed, const NodeType *type)
{
    if (type->takes == TAKES_ACTIONS)
        return any_actions(seed);
    if (type->tick == tick_condition || type->tick == tick_guard)
        return any_condition(seed);
    if (type->takes == TAKES_VALUE)
        return PICK(seed, "0", "400", "2s");
    return type->takes == MAY_TAKE_VALUE ? PICK(seed, "", "1", "2") : "";
}

/* NOLINTNEXTLINE(misc-no-recursion): NODE_COUNT bounds it. */
static void add_branch(Text *sql, uint64_t *seed, uint32_t parent, uint32_t *count)
{
    enum { LEAF_TYPES = 2, CONTROL_TYPES = 6, TYPES_BUT_SUBTREE = 18 };
    uint32_t id = ++*count;
    bool is_leaf = id > NODE_COUNT || (id > 2 && minds_roll(seed, 2));
    uint32_t inner =
        id == 1 || minds_roll(seed, 2) ? CONTROL_TYPES : TYPES_BUT_SUBTREE - LEAF_TYPES;
    const NodeType *type =
        &node_types[is_leaf ? minds_roll(seed, 4) > 0 : LEAF_TYPES + minds_roll(seed, inner)];
    text_printf(sql, "INSERT INTO tree_node VALUES ('t', %u, %u, '%s', '%u', '%s', 1, '');", id,
                parent, type->name, id, any_argument(seed, type));
    uint32_t children = is_leaf ? 0 : type->children == ONE_CHILD ? 1 : 2 + minds_roll(seed, 2);
    for (uint32_t i = 0; i < children; i++)
        add_branch(sql, seed, id, count);
}

static void make_tree(Text *sql, uint64_t *seed)
{
    text_add(sql, TREE_WORLD COMPANY);
    add_branch(sql, seed, 0, &(uint32_t){0});
}

static void make_rules(Text *sql, uint64_t *seed)
{
    text_add(sql, RULE_WORLD("(9, '', 'z')", "('z', 'walk home')") COMPANY);
    for (uint32_t id = 1; id <= 4; id++) {
        text_printf(sql, "INSERT INTO rule_judge VALUES ('j', %u, '%s', %u, '');", id,
                    any_condition(seed), id);
        text_printf(sql, "INSERT INTO rule_runner VALUES ('r', %u, '%s', %u, '');", id,
                    any_actions(seed), id % 2 * 600);
    }
}

typedef void Maker(Text *sql, uint64_t *seed);

/* It ends with every thinker dead, so that nothing is left open. The polled run is also asked
   `.why` throughout, which must change nothing either. */
static Stage *play(Maker *make, uint64_t seed, bool poll_all)
{
    Text sql = {0};
    make(&sql, &seed);
    Stage *stage = minds_open_seeded(sql.bytes, seed, poll_all);
    stage_play(stage, ".go creature 1 | .cheat god on");
    for (int i = 0; i < 25; i++) {
        gm_execute(stage->session,
                   PICK(&seed, ".npc set data 1 1", ".npc set data 1 0", ".gm off", ".gm off",
                        ".gm on", ".damage 10", ".damage 3000", ".die", ".respawn", ".select 1",
                        ".select 3", ".go xyz 30 0 0", ".go xyz 90 0 0", ".go xyz 2 2 0",
                        ".go xyz 2 2 0", ".sql UPDATE creature_text SET Text = Text || '.'"));
        stage_play(stage, PICK(&seed, ".wait 50", ".wait 900", ".wait 3s"));
        size_t length = stage->output.length;
        if (poll_all)
            gm_execute(stage->session, ".why");
        text_truncate(&stage->output, length);
    }
    static const char *const selections[] = {".select 1", ".select 2", ".select 3"};
    for (size_t i = 0; i < CREATURES; i++) {
        gm_execute(stage->session, selections[i]);
        gm_execute(stage->session, ".die");
    }
    text_free(&sql);
    return stage;
}

static const char *text_of(const cJSON *record, const char *key)
{
    const char *text = cJSON_GetStringValue(cJSON_GetObjectItem(record, key));
    return text ? text : "";
}

static int number_of(const cJSON *record, const char *key)
{
    const cJSON *value = cJSON_GetObjectItem(record, key);
    return value ? value->valueint : 0;
}

typedef struct {
    int open[CREATURES + 2][2 * NODE_COUNT + LEFT];
    int depth[CREATURES + 2];
    uint32_t closed;
} Ledger;

/* Each exit is of the innermost state that is open. */
static void check_state(Ledger *ledger, const cJSON *record)
{
    if (strcmp(text_of(record, "what"), "emote") != 0)
        return;
    int guid = number_of(record, "guid"), emote = number_of(record, "value");
    int *open = ledger->open[guid], *depth = &ledger->depth[guid];
    for (int i = 0; i < *depth; i++)
        assert_int_not_equal(open[i], emote);
    if (emote < LEFT) {
        open[(*depth)++] = emote;
        return;
    }
    assert_true(*depth > 0);
    assert_int_equal(open[--*depth], emote - LEFT);
    ledger->closed++;
}

static void check_action(Ledger *ledger, const cJSON *record)
{
    if (strcmp(text_of(record, "kind"), "node") != 0)
        return;
    int guid = number_of(record, "guid");
    int *open = &ledger->open[guid][strtol(text_of(record, "name"), NULL, 10)];
    bool starts = strcmp(text_of(record, "status"), "running") == 0;
    bool halted = strcmp(text_of(record, "status"), "halted") == 0;
    assert_false(*open ? starts : halted);
    ledger->depth[guid] += starts - *open;
    ledger->closed += halted;
    *open = starts;
}

/* Gives the number of exits or halts. */
static uint32_t play_all(Maker *make, void (*check)(Ledger *, const cJSON *))
{
    uint32_t closed = 0;
    for (uint64_t seed = 1; seed <= SEEDS; seed++) {
        Stage *asleep = play(make, seed, false), *polled = play(make, seed, true);
        assert_same_output(asleep, polled, seed);
        Ledger ledger = {0};
        for (const char *line = asleep->output.bytes; *line; line = strchr(line, '\n') + 1) {
            cJSON *record = cJSON_ParseWithLength(line, strcspn(line, "\n"));
            check(&ledger, record);
            cJSON_Delete(record);
        }
        for (int guid = 1; guid <= CREATURES; guid++)
            assert_int_equal(ledger.depth[guid], 0);
        closed += ledger.closed;
        stage_close(asleep);
        stage_close(polled);
    }
    return closed;
}

static void every_state_entered_is_exited_once_asleep_or_polled(void **state)
{
    (void)state;
    assert_true(play_all(make_machine, check_state) > 50 * SEEDS);
}

static void every_started_action_is_finished_or_halted_once_asleep_or_polled(void **state)
{
    (void)state;
    assert_true(play_all(make_tree, check_action) > 5 * SEEDS);
}

static void count_rule(Ledger *ledger, const cJSON *record)
{
    ledger->closed += strcmp(text_of(record, "kind"), "rule") == 0;
}

static void rules_give_the_same_trace_asleep_or_polled(void **state)
{
    (void)state;
    assert_true(play_all(make_rules, count_rule) > 10 * SEEDS);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(every_state_entered_is_exited_once_asleep_or_polled),
        cmocka_unit_test(every_started_action_is_finished_or_halted_once_asleep_or_polled),
        cmocka_unit_test(rules_give_the_same_trace_asleep_or_polled),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
