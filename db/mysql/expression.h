/* Parses MySQL's expressions into operands. */
#pragma once

#include "db/mysql/operand.h"

Operand expression_parse(Importer *im);
/* Adds one or more expressions, separated by commas. */
void expression_parse_list(Importer *im, Operands *list);
/* An expression that binds tighter than any comparison. */
Operand expression_parse_arithmetic(Importer *im);
/* SQL for a WHERE, ON or HAVING. */
const char *expression_parse_condition(Importer *im);

/* A literal, variable, column, call, CASE, subquery or list in parentheses. */
Operand expression_parse_primary(Importer *im);
/* The current token is the name of a function, and a '(' follows. */
Operand expression_parse_call(Importer *im);

/* The name under which a variable's token is stored. */
const char *expression_variable_name(Importer *im, const Token *token);
