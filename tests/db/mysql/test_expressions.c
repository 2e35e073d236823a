/* The expected values are what MariaDB 10.11 gives for the same text. */
#include "tests/support/patches.h"
#include "tests/support/test.h"

#define TEXT_OF(expression, expected)                                                     \
    {                                                                                     \
        "UPDATE creature_text SET Text = " expression " WHERE CreatureID = 1 AND ID = 1", \
            "SELECT Text FROM creature_text WHERE ID = 1", expected                       \
    }
#define STORED(expression, expected)                                         \
    {                                                                        \
        "UPDATE creature_template SET exp = " expression " WHERE entry = 1", \
            "SELECT exp FROM creature_template WHERE entry = 1", expected    \
    }
#define REFUSED(assignment, error)                              \
    {                                                           \
        "UPDATE creature_template SET " assignment, NULL, error \
    }
#define MATCHES(test, entries)                                               \
    {                                                                        \
        "UPDATE creature_template SET faction = 7 WHERE " test,              \
            "SELECT entry FROM creature_template WHERE faction = 7", entries \
    }

static void arithmetic_follows_mysql_and_not_sqlite(void **state)
{
    (void)state;
    patch_check_cases((PatchCase[]){
        TEXT_OF("CONCAT(10/4)", "2.5000"),
        TEXT_OF("-7 DIV 2", "-3"),
        TEXT_OF("-7 % 3", "-1"),
        TEXT_OF("7.5 MOD 2", "1.5"),
        TEXT_OF("0.1 + 0.2", "0.3"),
        TEXT_OF("0.1e0 + 0.2e0", "0.30000000000000004"),
        TEXT_OF("1.50 * 2.0", "3.000"),
        TEXT_OF("1--1", "2"),
        TEXT_OF("007", "7"),
        TEXT_OF("'3' + 4", "7"),
        TEXT_OF("NULL + 1", "NULL"),
        TEXT_OF("!0 + 1", "2"),
        TEXT_OF("NOT 0 + 1", "0"),
        TEXT_OF("1 || 0", "1"),
        TEXT_OF("1 XOR 1", "0"),
        STORED("entry / 2", "1"),
        REFUSED("exp = 1 / 0", "division by 0"),
        REFUSED("exp = 4294967296 * 4294967296", "out of range"),
        REFUSED("AIName = 'SmartAI' AND faction = 2", "'SmartAI' is used as a number"),
        {0}});
}

static void bit_operations_are_unsigned_and_keep_mysql_precedence(void **state)
{
    (void)state;
    patch_check_cases((PatchCase[]){TEXT_OF("~0", "18446744073709551615"),
                                    TEXT_OF("-1 >> 60", "15"),
                                    TEXT_OF("1 << 64", "0"),
                                    TEXT_OF("1 | 2 & 4", "1"),
                                    TEXT_OF("ID | 2 & 4", "1"),
                                    TEXT_OF("1 + 2 << 3", "24"),
                                    TEXT_OF("2 * 3 ^ 1", "4"),
                                    TEXT_OF("2.5 | 0", "3"),
                                    STORED("npcflag &~ 2", "1"),
                                    STORED("0x10", "16"),
                                    TEXT_OF("0x41", "A"),
                                    TEXT_OF("0b11 + 0", "3"),
                                    REFUSED("exp = npcflag | ~2", "is out of range"),
                                    {0}});
}

static void strings_take_both_quotes_and_every_escape(void **state)
{
    (void)state;
    patch_check_cases(
        (PatchCase[]){TEXT_OF("'it''s \\'q\\' \\n\\t\\\\ \\% \\x'", "it's 'q' \n\t\\ \\% x"),
                      TEXT_OF("\"a\"\"b''c\"", "a\"b''c"),
                      TEXT_OF("'a' \"b\"", "ab"),
                      TEXT_OF("'; -- # /*'", "; -- # /*"),
                      TEXT_OF("_utf8mb4 x'C3A9'", "é"),
                      TEXT_OF("1 -- it's;\n + 2 # \"\n /* ; ' */", "3"),
                      TEXT_OF("1 /*!40101 +5*/ /*!80000 +7*/ /*M!100100 +100*/", "106"),
                      {0}});
}

static void a_value_must_fit_its_column(void **state)
{
    (void)state;
    patch_check_cases((PatchCase[]){
        STORED("2.5", "3"),
        STORED("2.5e0", "2"),
        STORED("' 7 '", "7"),
        STORED("'1e2'", "100"),
        STORED("-32768", "-32768"),
        REFUSED("exp = 32768", "32768 is out of range for creature_template.exp"),
        REFUSED("npcflag = -1", "out of range"),
        REFUSED("exp = '7x'", "'7x' is not a number"),
        REFUSED("exp = ''", "not a number"),
        REFUSED("exp = NULL", "NULL is not allowed"),
        REFUSED("scale = 1e39", "out of range"),
        REFUSED("name = REPEAT('é', 101)", "is too long"),
        REFUSED("name = 0xFF", "is not UTF-8"),
        {"UPDATE creature_template SET name = REPEAT('é', 100), AIName = 'x  ', scale = scale + "
         "0.1",
         "SELECT length(name), AIName, scale FROM creature_template WHERE entry = 2", "100|x|2.1"},
        {"UPDATE IGNORE creature_template SET faction = -1, exp = 99999, npcflag = NULL",
         "SELECT DISTINCT faction, exp, npcflag FROM creature_template", "0|32767|0"},
        {"INSERT INTO game_event (eventEntry, start_time) VALUES (1, '2020-1-2')",
         "SELECT start_time FROM game_event", "2020-01-02 00:00:00"},
        {0}});
}

static void text_compares_without_case_accents_or_trailing_spaces(void **state)
{
    (void)state;
    patch_check_cases((PatchCase[]){MATCHES("name = 'ELAN  '", "2"),
                                    MATCHES("name IN ('WOLF', 'x')", "1"),
                                    MATCHES("name = BINARY 'wolf'", ""),
                                    MATCHES("name LIKE '%L%'", "1;2"),
                                    MATCHES("name LIKE '100\\% b\\_ar'", "3"),
                                    MATCHES("name LIKE '100|%%' ESCAPE '|'", "3"),
                                    MATCHES("name NOT LIKE 'w_lf'", "2;3"),
                                    MATCHES("name REGEXP '^w|[0-9]{3}'", "1;3"),
                                    TEXT_OF("'10' > 9", "1"),
                                    TEXT_OF("'10' > '9'", "0"),
                                    {0}});
}

static void conditions_select_the_rows_that_mysql_does(void **state)
{
    (void)state;
    patch_check_cases((PatchCase[]){
        MATCHES("scale = 1.1", ""),
        MATCHES("scale = 0.5", "3"),
        MATCHES("npcflag & 2 = 2", "1;3"),
        MATCHES("entry IN ('1', 2.0, 0x3)", "1;2;3"),
        MATCHES("entry NOT IN (1, NULL)", ""),
        MATCHES("(entry, npcflag) IN ((1, 3), (2, 1))", "1"),
        MATCHES("entry NOT IN (SELECT id FROM creature)", "3"),
        MATCHES("entry = ANY (SELECT id FROM creature)", "1;2"),
        MATCHES("EXISTS (SELECT 1 FROM creature c WHERE c.id = entry AND guid > 11)", "2"),
        MATCHES("world.Creature_Template.`ENTRY` BETWEEN 2 AND 3 && subname IS NULL", "2;3"),
        {0}});
}

static void common_functions_give_mysql_results(void **state)
{
    (void)state;
    patch_check_cases(
        (PatchCase[]){TEXT_OF("CONCAT('a', 2.50, ID)", "a2.501"),
                      TEXT_OF("CONCAT('a', NULL)", "NULL"),
                      TEXT_OF("CONCAT_WS('-', 'a', NULL, ID)", "a-1"),
                      TEXT_OF("IF(ID, 'y', 5)", "y"),
                      TEXT_OF("COALESCE(NULL, NULLIF(Text, 'b'), 2)", "2"),
                      TEXT_OF("CASE Text WHEN 'a' THEN 1 WHEN 'b' THEN 2 END", "2"),
                      TEXT_OF("GREATEST(1, ID * 3, 2)", "3"),
                      TEXT_OF("ROUND(-2.5)", "-3"),
                      TEXT_OF("ROUND(1.005, 2)", "1.01"),
                      TEXT_OF("TRUNCATE(1.999, 2)", "1.99"),
                      TEXT_OF("FLOOR(-1.5) + POW(2, 10)", "1022"),
                      TEXT_OF("UPPER('élan')", "ÉLAN"),
                      TEXT_OF("LENGTH('é') + CHAR_LENGTH('é') * 10", "12"),
                      TEXT_OF("RIGHT('élan', 2)", "an"),
                      TEXT_OF("TRIM(LEADING 'x' FROM 'xxax')", "ax"),
                      TEXT_OF("SUBSTR('abc', 0)", ""),
                      TEXT_OF("SUBSTRING_INDEX('a-b-c', '-', -2)", "b-c"),
                      TEXT_OF("LPAD(5, 3, '0')", "005"),
                      TEXT_OF("LOCATE('B', 'abc') + FIND_IN_SET('b', 'a,c,B') * 10", "32"),
                      TEXT_OF("CAST(1.256 AS DECIMAL(5, 2))", "1.26"),
                      TEXT_OF("CAST('12' AS UNSIGNED) + 1", "13"),
                      TEXT_OF("(SELECT COUNT(DISTINCT id) + MAX(guid) FROM creature)", "16"),
                      REFUSED("name = (SELECT guid FROM creature)", "more than one row"),
                      REFUSED("name = NOPE(1)", "unknown function NOPE()"),
                      {0}});
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(arithmetic_follows_mysql_and_not_sqlite),
        cmocka_unit_test(bit_operations_are_unsigned_and_keep_mysql_precedence),
        cmocka_unit_test(strings_take_both_quotes_and_every_escape),
        cmocka_unit_test(a_value_must_fit_its_column),
        cmocka_unit_test(text_compares_without_case_accents_or_trailing_spaces),
        cmocka_unit_test(conditions_select_the_rows_that_mysql_does),
        cmocka_unit_test(common_functions_give_mysql_results),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
