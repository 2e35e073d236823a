/* The copy of this folder's scripts that is linked into the binary. */
#pragma once

#include "ai/core/select.h"

ScriptFinder builtin_scripts(void);
