#pragma once

#define NPCSIM_VERSION "0.1.0"
