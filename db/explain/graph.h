/* A script's phases and messages as boxes and arrows. */
#pragma once

#include "ai/decide/outline.h"
#include "db/check/atlas.h"

void sheet_outline(const Atlas *atlas, const Sheet *sheet, Outline *outline);
