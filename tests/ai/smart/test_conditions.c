/* Each condition, on either side of the change that should decide it. */
#include "ai/base/alloc.h"
#include "tests/support/smart.h"

#define WORLD                                                                                     \
    "INSERT INTO quest_template (ID, Flags, RequiredNpcOrGo1, RequiredNpcOrGoCount1) VALUES (7, " \
    "0, 2, 2), (8, 4096, 2, 2);"                                                                  \
    "INSERT INTO sim_spell (id, aura_ms) VALUES (500, -1); INSERT INTO game_event (eventEntry) "  \
    "VALUES (3);"                                                                                 \
    "INSERT INTO gameobject_template (entry) VALUES (1);"                                         \
    "INSERT INTO conditions (SourceTypeOrReferenceId, SourceGroup, SourceEntry, "                 \
    "ConditionTypeOrReference, ConditionTarget, ConditionValue1, ConditionValue2, "               \
    "ConditionValue3) VALUES (22, 1, 1, "

typedef struct Flip {
    const char *condition; /* Type, ConditionTarget and the three values. */
    const char *change;    /* It is false before these commands, and true after. */
    const char *setting;   /* Commands to play first. */
} Flip;

static void assert_flips(SmartStage *smart, const Flip *flips, size_t count)
{
    for (const Flip *flip = flips; flip < flips + count; flip++) {
        Text sql = {0};
        text_printf(&sql, WORLD "%s)", flip->condition);
        smart_open(smart, TRINITY_WORLD, "c1 e22:1 a5 | c1 e22:2 a90:1 t1", text_string(&sql));
        text_free(&sql);
        smart_play(smart, flip->setting);
        smart_play(smart, ".emote 1 | .wait 10");
        smart_play(smart, flip->change);
        smart_play(smart, ".select 1 | .emote 1");
        if (strcmp(smart_log(smart, "row id=0", "id"), "10:0") != 0)
            fail_msg("condition (%s) fired at '%s'", flip->condition, text_string(&smart->scratch));
    }
}

static void conditions_follow_the_players_character(SmartStage *smart)
{
    static const Flip flips[] = {
        {"3, 0, 9, 0, 0", ".character equip 9", ""},
        {"5, 0, 72, 16, 0", ".select me | .modify reputation 72 3000", ""},
        {"6, 0, 67, 0, 0", ".character race orc", ""},
        {"7, 0, 185, 100, 0", ".select me | .setskill 185 100",
         ".select me | .setskill 185 99 | .select 1"},
        {"15, 0, 128, 0, 0", ".character class mage", ""},
        {"16, 0, 4, 0, 0", ".character race dwarf", ""},
        {"17, 0, 6, 0, 0", ".select me | .achievement add 6", ""},
        {"18, 0, 6, 0, 0", ".select me | .titles add 6", ""},
        {"20, 0, 1, 0, 0", ".select me | .modify gender female", ""},
        {"25, 0, 500, 0, 0", ".select me | .learn 500", ""},
        {"27, 0, 70, 4, 0", ".character level 70", ".character level 71"},
        {"39, 1, 6, 0, 0", ".select me | .achievement add 6", ""},
        {"50, 0, 0, 0, 0", ".gm on", ".gm off"},
    };
    assert_flips(smart, flips, COUNT_OF(flips));
}

static void conditions_follow_the_quest_log(SmartStage *smart)
{
    static const Flip flips[] = {
        {"9, 0, 7, 0, 0", ".quest add 7", ""},
        {"14, 0, 7, 0, 0", ".quest remove 7", ".quest add 7"},
        {"28, 0, 7, 0, 0", ".quest complete 7", ".quest add 7"},
        {"43, 0, 8, 0, 0", ".quest reward 8", ".quest add 8 | .quest complete 8"},
        {"47, 0, 7, 64, 0", ".quest reward 7", ".quest add 7 | .quest complete 7"},
        {"48, 0, 7, 0, 1", ".gm off | .select 2 | .damage 20000", ".quest add 7"},
    };
    assert_flips(smart, flips, COUNT_OF(flips));
}

static void conditions_follow_the_owner_and_its_surroundings(SmartStage *smart)
{
    static const Flip flips[] = {
        {"1, 1, 500, 0, 0", ".aura 500", ""},
        {"4, 0, 12, 0, 0", ".character zone 12", ""},
        {"12, 1, 3, 0, 0", ".event start 3", ""},
        {"29, 1, 2, 15, 1", ".select 2 | .die", ""},
        {"30, 1, 1, 15, 0", ".gobject add 1", ""},
        {"34, 1, 0, 2, 0", ".npc set factionid 14 | .gm off", ".go xyz -100 0 0 0"},
        {"35, 1, 0, 5, 2", ".go xyz 3 0 0 0", ".go xyz 2 0 0 0"},
        {"37, 1, 9000, 2, 0", ".damage 1", ".damage 1000"},
        {"38, 1, 90, 2, 0", ".damage 1", ".damage 1000"},
        {"42, 1, 1, 1, 0", ".emote 2", ""},
    };
    assert_flips(smart, flips, COUNT_OF(flips));
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        smart_test(conditions_follow_the_players_character),
        smart_test(conditions_follow_the_quest_log),
        smart_test(conditions_follow_the_owner_and_its_surroundings),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
