/* The copy of scripts/ that is linked into the binary, for callers that need no shelf. */
#pragma once

#include "ai/core/select.h"

ScriptFinder builtin_scripts(void);
