#include "db/mysql/expression.h"

#include "ai/base/alloc.h"
#include "db/mysql/runtime.h"
#include "db/mysql/select.h"

/* Parameters: t text, n number, i whole number, u unified with the other u's, v any value.
   A final * repeats the one before it.
   Results: t, i, d (double), u, 1 (the first argument's type), r (that, rounded) or a (its
   average). In `sql`, $1 is an argument, #1 its type code, $, and $| all of them joined by that,
   and $D the word DISTINCT if it was given. */
typedef struct {
    const char *names;
    const char *parameters;
    char result;
    const char *sql;
} Function;

static const Function functions[] = {
    {"IF", "nuu", 'u', "iif($,)"},
    {"IFNULL NVL", "uu", 'u', "ifnull($,)"},
    {"COALESCE", "u*", 'u', "coalesce($,, NULL)"},
    {"NULLIF", "uu", 'u', "nullif($1 COLLATE mysql, $2)"},
    {"ISNULL", "v", 'i', "($1 IS NULL)"},
    {"GREATEST", "uu*", 'u', "max($,)"},
    {"LEAST", "uu*", 'u', "min($,)"},

    {"ABS", "n", '1', "abs($1)"},
    {"SIGN", "n", 'i', "sign($1)"},
    {"FLOOR", "n", 'i', "my_whole(floor($1), 0)"},
    {"CEIL CEILING", "n", 'i', "my_whole(ceil($1), 0)"},
    {"ROUND", "n", 'i', "my_whole($1, #1)"},
    {"ROUND", "ni", 'r', "my_round($1, #1, $2, 0)"},
    {"TRUNCATE", "ni", 'r', "my_round($1, #1, $2, 1)"},
    {"POW POWER", "nn", 'd', "pow($,)"},
    {"SQRT", "n", 'd', "sqrt($1)"},
    {"EXP", "n", 'd', "exp($1)"},
    {"LN LOG", "n", 'd', "ln($1)"},
    {"PI", "", 'd', "pi()"},
    {"SIN", "n", 'd', "sin($1)"},
    {"COS", "n", 'd', "cos($1)"},
    {"TAN", "n", 'd', "tan($1)"},
    {"ATAN", "n", 'd', "atan($1)"},
    {"ATAN ATAN2", "nn", 'd', "atan2($,)"},
    {"RADIANS", "n", 'd', "radians($1)"},
    {"DEGREES", "n", 'd', "degrees($1)"},
    {"RAND", "", 'd', "((random() & 0xFFFFFFFFFFFF) / 281474976710656.0)"},

    {"CONCAT", "t*", 't', "($|)"},
    {"CONCAT_WS", "tt*", 't', "my_concat_ws($,)"},
    {"UPPER UCASE", "t", 't', "my_case($1, 1)"},
    {"LOWER LCASE", "t", 't', "my_case($1, 0)"},
    {"LENGTH", "t", 'i', "length(CAST($1 AS BLOB))"},
    {"CHAR_LENGTH CHARACTER_LENGTH", "t", 'i', "length($1)"},
    {"REPLACE", "ttt", 't', "replace($,)"},
    {"LTRIM", "t", 't', "ltrim($1)"},
    {"RTRIM", "t", 't', "rtrim($1)"},
    {"LEFT", "ti", 't', "substr($1, 1, max($2, 0))"},
    {"RIGHT", "ti", 't', "substr($1, -max($2, 0), max($2, 0))"},
    {"SUBSTRING SUBSTR MID", "ti", 't', "iif($2 = 0 OR -$2 > length($1), '', substr($,))"},
    {"SUBSTRING SUBSTR MID", "tii", 't',
     "iif($2 = 0 OR -$2 > length($1), '', substr($1, $2, max($3, 0)))"},
    {"SUBSTRING_INDEX", "tti", 't', "my_substring_index($,)"},
    {"INSTR", "tt", 'i', "instr(my_case($1, 1), my_case($2, 1))"},
    {"LOCATE", "tt", 'i', "instr(my_case($2, 1), my_case($1, 1))"},
    {"FIND_IN_SET", "tt", 'i', "my_find_in_set($,)"},
    {"LPAD", "tit", 't', "substr(my_cycle($3, $2 - length($1)) || $1, 1, $2)"},
    {"RPAD", "tit", 't', "substr($1 || my_cycle($3, $2 - length($1)), 1, $2)"},
    {"REPEAT", "ti", 't', "my_cycle($1, $2 * length($1))"},
    {"CHAR", "i*", 't', "char($,)"},
    {"HEX", "v", 't', "iif(typeof($1) = 'integer', printf('%X', $1), hex($1))"},

    {"NOW SYSDATE CURRENT_TIMESTAMP", "", 't', "datetime('now')"},
    {"CURDATE CURRENT_DATE", "", 't', "date('now')"},
    {"UNIX_TIMESTAMP", "", 'i', "CAST(strftime('%s', 'now') AS INTEGER)"},
    {"FROM_UNIXTIME", "i", 't', "datetime($1, 'unixepoch')"},
    {"LAST_INSERT_ID", "", 'i', "ifnull(my_get('last_insert_id'), 0)"},

    {"COUNT", "", 'i', "count(*)"},
    {"COUNT", "v", 'i', "count($D$1)"},
    {"MAX", "v", '1', "max($1)"},
    {"MIN", "v", '1', "min($1)"},
    {"SUM", "n", '1', "sum($D$1)"},
    {"AVG", "n", 'a', "avg($D$1)"},
    {"GROUP_CONCAT", "t", 't', "group_concat($D$1)"},
    {"GROUP_CONCAT", "tt", 't', "group_concat($,)"},
    {"ROW_NUMBER", "", 'i', "row_number()"},
};

typedef struct {
    Token name;
    Operands arguments;
    bool distinct;
} Call;

static const Function *find_function(Importer *im, const Call *call)
{
    bool known = false;
    for (const Function *function = functions; function < functions + COUNT_OF(functions);
         function++) {
        size_t count = strcspn(function->parameters, "*");
        if (!token_is_any(&call->name, function->names))
            continue;
        if (call->arguments.count == count ||
            (function->parameters[count] && call->arguments.count > count))
            return function;
        known = true;
    }
    im->now.blame = call->name.start;
    importer_fail(im, known ? "%.*s() cannot take these arguments" : "unknown function %.*s()",
                  (int)call->name.length, call->name.start);
    return NULL;
}

static Value convert_arguments(Importer *im, const Function *function, Operands arguments)
{
    const char *kind = function->parameters;
    for (uint32_t i = 0; i < arguments.count; i++, kind += kind[1] != '*') {
        Operand *argument = &arguments.items[i];
        if (*kind == 'u')
            return operand_unify(im, argument, arguments.count - i);
        if (*kind != 'v')
            *argument = (*kind == 't'   ? operand_text
                         : *kind == 'n' ? operand_number
                                        : operand_whole)(im, *argument);
    }
    return arguments.count ? arguments.items[0].value : (Value){0};
}

/* `like` is the unified type, or else the first argument's. */
static Value result_type(const Function *function, Operands arguments, Value like)
{
    if (function->result == 'a')
        return value_result_type(OP_DIVIDE, like, value_integer(1));
    if (function->result == 'r' && like.type == TYPE_DECIMAL && arguments.count == 2 &&
        !arguments.items[1].sql) {
        int64_t digits = arguments.items[1].value.integer;
        like.scale = digits < 0 ? 0 : digits > VALUE_MAX_SCALE ? VALUE_MAX_SCALE : (int)digits;
    }
    if (function->result == 'r' && like.type == TYPE_FLOAT)
        like.type = TYPE_DOUBLE;
    return function->result == 't'   ? (Value){.type = TYPE_TEXT}
           : function->result == 'i' ? (Value){.type = TYPE_INTEGER}
           : function->result == 'd' ? (Value){.type = TYPE_DOUBLE}
                                     : like;
}

static const char *fill_in(Importer *im, const char *pattern, const Call *call)
{
    const Operand *arguments = call->arguments.items;
    Text sql = {0};
    for (const char *at = pattern; *at; at++) {
        if (*at == '#' && arguments) {
            text_printf(&sql, "%d", runtime_type_code(arguments[*++at - '1'].value));
        } else if (*at != '$') {
            text_add_char(&sql, *at);
        } else if (*++at == 'D') {
            text_add(&sql, call->distinct ? "DISTINCT " : "");
        } else if (*at == ',' || *at == '|') {
            for (uint32_t i = 0; i < call->arguments.count; i++)
                text_printf(&sql, "%s%s",
                            !i           ? ""
                            : *at == ',' ? ", "
                                         : " || ",
                            operand_sql(im, arguments[i]));
        } else if (arguments) {
            text_add(&sql, operand_sql(im, arguments[*at - '1']));
        }
    }
    return importer_take(im, &sql);
}

static Operand translate(Importer *im, const Call *call)
{
    if (token_is(&call->name, "MOD") && call->arguments.count == 2)
        return operand_compute(im, OP_MODULO, call->arguments.items[0], call->arguments.items[1]);
    const Function *function = im->now.stopped ? NULL : find_function(im, call);
    if (!function)
        return (Operand){0};
    if (call->distinct && !strstr(function->sql, "$D") && !token_is_any(&call->name, "MAX MIN"))
        importer_fail(im, "DISTINCT is not understood here");
    Value like = convert_arguments(im, function, call->arguments);
    return operand_of(fill_in(im, function->sql, call),
                      result_type(function, call->arguments, like));
}

static Operand cast_to_decimal(Importer *im, Operand number)
{
    int64_t scale = 0;
    if (parser_accept(im, "(")) {
        parser_advance(im);
        if (parser_accept(im, ","))
            scale =
                value_round(operand_evaluate(im, operand_whole(im, expression_parse(im)))).integer;
        parser_expect(im, ")");
    }
    Value like = {TYPE_DECIMAL,
                  .scale = scale < 0 || scale > VALUE_MAX_SCALE ? VALUE_MAX_SCALE : (int)scale};
    return operand_of(importer_format(im, "my_round(%s, %d, %d, 0)", operand_sql(im, number),
                                      runtime_type_code(like), like.scale),
                      like);
}

static Operand parse_cast(Importer *im)
{
    Operand operand = expression_parse(im);
    if (!parser_at(im, "USING") && !parser_accept_any(im, "AS ,"))
        parser_fail_expecting(im, "AS");
    Token type = parser_advance(im);
    if (token_is_any(&type, "SIGNED UNSIGNED INT INTEGER")) {
        operand = operand_whole(im, operand);
        if (operand.value.type != TYPE_NULL)
            operand.value.type = token_is(&type, "UNSIGNED") ? TYPE_BITS : TYPE_INTEGER;
    } else if (token_is_any(&type, "CHAR VARCHAR BINARY USING")) {
        operand = operand_text(im, operand);
        operand.binary = token_is(&type, "BINARY");
    } else if (token_is_any(&type, "FLOAT DOUBLE")) {
        const char *sql = operand_sql(im, operand_number(im, operand));
        operand =
            token_is(&type, "FLOAT")
                ? operand_of(importer_format(im, "my_float(%s)", sql), (Value){.type = TYPE_FLOAT})
                : operand_of(importer_format(im, "(%s + 0.0)", sql), (Value){.type = TYPE_DOUBLE});
    } else if (token_is(&type, "DECIMAL")) {
        operand = cast_to_decimal(im, operand_number(im, operand));
    } else {
        importer_fail(im, "cannot cast to %.*s", (int)type.length, type.start);
    }
    parser_skip_to(im, "");
    return operand;
}

static Operand parse_trim(Importer *im)
{
    int sides = parser_at(im, "LEADING") ? 1 : parser_at(im, "TRAILING") ? 2 : 3;
    parser_accept_any(im, "LEADING TRAILING BOTH");
    Operand space = operand_constant(value_text(" ", 1));
    Operand first = parser_at(im, "FROM") ? space : operand_text(im, expression_parse(im));
    bool from = parser_accept(im, "FROM");
    Operand text = from ? operand_text(im, expression_parse(im)) : first;
    return operand_of(importer_format(im, "my_trim(%s, %s, %d)", operand_sql(im, text),
                                      operand_sql(im, from ? first : space), sides),
                      space.value);
}

static const struct {
    const char *names;
    Operand (*parse)(Importer *im);
} special_forms[] = {
    {"CAST CONVERT", parse_cast},
    {"TRIM", parse_trim},
    {"VALUES VALUE", scope_parse_inserted},
};

static void parse_arguments(Importer *im, Call *call)
{
    call->distinct = parser_accept(im, "DISTINCT");
    if (parser_at(im, ")") || (token_is(&call->name, "COUNT") && parser_accept(im, "*")))
        return;
    do
        expression_parse_list(im, &call->arguments);
    while (parser_accept_any(im, "FROM FOR SEPARATOR"));
}

Operand expression_parse_call(Importer *im)
{
    Call call = {.name = parser_advance(im)};
    if (!parser_accept(im, "("))
        return translate(im, &call);
    for (size_t i = 0; i < COUNT_OF(special_forms); i++) {
        if (token_is_any(&call.name, special_forms[i].names)) {
            Operand result = special_forms[i].parse(im);
            parser_expect(im, ")");
            return result;
        }
    }
    parse_arguments(im, &call);
    parser_expect(im, ")");
    Operand result = translate(im, &call);
    ARRAY_FREE(call.arguments);
    if (parser_accept(im, "OVER"))
        result = operand_of(
            importer_format(im, "%s OVER (%s)", operand_sql(im, result), select_parse_window(im)),
            result.value);
    return result;
}
