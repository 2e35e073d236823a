#pragma once

#include "db/mysql/importer.h"

/* Makes the tables of db/links.h, and the temporary sim_written(table_name, k1, k2, k3, k4): the
   keys of the rows that the importer's files wrote. */
void touched_build(Importer *im);
void touched_drop(Importer *im);
