/* The SQL functions (my_...) and the collation (mysql) that translated statements use wherever
   SQLite's own would mean something else. */
#pragma once

#include "db/mysql/importer.h"

void runtime_register(Importer *im);
void runtime_unregister(Importer *im);

/* SQLite's values do not carry MySQL's types, so a function is told its argument's in a number. */
int runtime_type_code(Value like);
