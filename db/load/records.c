/* smart_scripts and conditions, as written: smart_compile() judges what they mean. */
#include "db/load/tables.h"

#define EVENT(at, n) COLUMN(event_params[at], "event_param" #n)
#define ACTION(at, n) COLUMN(action_params[at], "action_param" #n)
#define TARGET(at, n) COLUMN(target_params[at], "target_param" #n)

#define ROW SmartRecord
static const Table smart_scripts = {
    "smart_scripts",
    COLUMNS(COLUMN(entryorguid, "entryorguid", .key = true),
            COLUMN(source_type, "source_type", .key = true), COLUMN(id, "id", .key = true),
            COLUMN(link, "link"), COLUMN(event_type, "event_type"),
            COLUMN(phase_mask, "event_phase_mask"), COLUMN(chance, "event_chance"),
            COLUMN(flags, "event_flags"), EVENT(0, 1), EVENT(1, 2), EVENT(2, 3), EVENT(3, 4),
            EVENT(4, 5), COLUMN(event_params[5], "event_param6", .only = ONLY_AZEROTH),
            COLUMN(action_type, "action_type"), ACTION(0, 1), ACTION(1, 2), ACTION(2, 3),
            ACTION(3, 4), ACTION(4, 5), ACTION(5, 6), COLUMN(target_type, "target_type"),
            TARGET(0, 1), TARGET(1, 2), TARGET(2, 3), TARGET(3, 4), COLUMN(position.x, "target_x"),
            COLUMN(position.y, "target_y"), COLUMN(position.z, "target_z"),
            COLUMN(position.facing, "target_o"), COLUMN(comment, "comment")),
    .order = "entryorguid, source_type, id, link",
};
#undef ROW

#define ROW ConditionRecord
static const Table conditions = {
    "conditions",
    .where = "SourceTypeOrReferenceId < 0 OR SourceTypeOrReferenceId IN (15, 19, 22)",
    .order = "SourceTypeOrReferenceId, SourceEntry, SourceId, SourceGroup, ElseGroup, "
             "ConditionTypeOrReference, ConditionTarget, ConditionValue1, ConditionValue2, "
             "ConditionValue3",
    COLUMNS(COLUMN(source_type, "SourceTypeOrReferenceId", .key = true),
            COLUMN(source_group, "SourceGroup", .key = true),
            COLUMN(source_entry, "SourceEntry", .key = true, .entry = true),
            COLUMN(source_id, "SourceId", .key = true),
            COLUMN(else_group, "ElseGroup", .key = true),
            COLUMN(type, "ConditionTypeOrReference", .key = true),
            COLUMN(target, "ConditionTarget"), COLUMN(values[0], "ConditionValue1"),
            COLUMN(values[1], "ConditionValue2"), COLUMN(values[2], "ConditionValue3"),
            COLUMN(string_value, "ConditionStringValue1", .only = ONLY_TRINITY),
            COLUMN(negated, "NegativeCondition")),
};
#undef ROW

_Static_assert(CONDITION_SOURCE_GOSSIP_OPTION == 15 && CONDITION_SOURCE_QUEST == 19 &&
                   CONDITION_SOURCE_SMART == 22,
               "the filter above names these sources");

void load_records(Loader *loader)
{
    READ_ALL(loader, &smart_scripts, loader->content->smart_records);
    ConditionRecord condition;
    EACH_ROW (reader, loader, &conditions, &condition) {
        condition.string_value = condition.string_value ? condition.string_value : "";
        ARRAY_PUSH(loader->content->condition_records, condition);
    }
}
