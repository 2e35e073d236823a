#include "db/mysql/stand_ins.h"
void stand_in_template(Importer *im, int64_t entry)
{
    (void)im;
    (void)entry;
}
bool stand_in_give_way(Importer *im, const Table *table, const Value *key)
{
    (void)im;
    (void)table;
    (void)key;
    return false;
}
