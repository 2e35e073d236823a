/* The servers whose tables and behaviour npcsim follows. */
#pragma once

typedef enum { DIALECT_TRINITY, DIALECT_AZEROTH, DIALECT_COUNT } Dialect;
