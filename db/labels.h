/* Views that put names beside the numbers of smart_scripts and conditions. They are made from the
   catalogue and are no part of the format, so any release may replace them. */
#pragma once

#include "db/database.h"

/* Creates the views, or replaces those that another release made. Writes nothing if they are
   current. */
bool labels_refresh(Database *db, Text *error);
