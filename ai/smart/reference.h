/* The catalogue as a page of the manual. */
#pragma once

#include "ai/base/text.h"

/* Appends the Markdown of docs/smartai.md. */
void catalogue_reference(Text *out);
