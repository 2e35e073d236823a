/* Quests, who gives and takes them, and items. */
#include "db/load/tables.h"

#define OBJECTIVE(at, n)                                                                       \
    COLUMN(targets[at], "RequiredNpcOrGo" #n), COLUMN(target_counts[at], "RequiredNpcOrGoCoun" \
                                                                         "t" #n)
#define ITEM(at, n) \
    COLUMN(items[at], "RequiredItemId" #n), COLUMN(item_counts[at], "RequiredItemCount" #n)

#define ROW Quest
static const Table quests = {
    "quest_template",
    COLUMNS(COLUMN(id, "ID", .key = true), COLUMN(min_level, "MinLevel"),
            COLUMN(start_item, "StartItem"), COLUMN(flags, "Flags"),
            COLUMN(races, "AllowableRaces"), COLUMN(title, "LogTitle"), OBJECTIVE(0, 1),
            OBJECTIVE(1, 2), OBJECTIVE(2, 3), OBJECTIVE(3, 4), ITEM(0, 1), ITEM(1, 2), ITEM(2, 3),
            ITEM(3, 4), ITEM(4, 5), ITEM(5, 6)),
};
static const Table quest_addons = {
    "quest_template_addon",
    COLUMNS(COLUMN(id, "ID", .key = true), COLUMN(max_level, "MaxLevel"),
            COLUMN(classes, "AllowableClasses"), COLUMN(previous, "PrevQuestID"),
            COLUMN(exclusive_group, "ExclusiveGroup"), COLUMN(special_flags, "SpecialFlags")),
};
#undef ROW

#define ROW QuestGiver
#define GIVER_COLUMNS COLUMNS(COLUMN(entry, "id", .key = true), COLUMN(quest, "quest", .key = true))
/* By is_object, then by ends. */
static const Table giver_tables[2][2] = {
    {{"creature_queststarter", GIVER_COLUMNS}, {"creature_questender", GIVER_COLUMNS}},
    {{"gameobject_queststarter", GIVER_COLUMNS}, {"gameobject_questender", GIVER_COLUMNS}},
};
#undef ROW

#define ROW Item
static const Table items = {
    "item_template",
    COLUMNS(COLUMN(id, "entry", .key = true), COLUMN(name, "name"),
            COLUMN(starts_quest, "startquest")),
};
#undef ROW

static Quest *find_quest(const Reader *reader, uint32_t id)
{
    return reader_owner(reader, SORTED_FIND(reader->loader->content->quests, id), quests.name, id);
}

static void load_flags(Loader *loader)
{
    Content *content = loader->content;
    Quest addon;
    EACH_ROW (reader, loader, &quest_addons, &addon) {
        content->has_quest_flags = true;
        Quest *quest = find_quest(&reader, addon.id);
        if (!quest)
            continue;
        quest->max_level = addon.max_level;
        quest->classes = addon.classes;
        quest->previous = addon.previous;
        quest->exclusive_group = addon.exclusive_group;
        quest->special_flags = addon.special_flags;
    }
    ARRAY_EACH (quest, content->quests) {
        if (quest->flags & QUEST_FLAG_DAILY)
            quest->special_flags |= QUEST_REPEATABLE;
    }
    ARRAY_EACH (trigger, content->area_triggers) {
        Quest *quest = trigger->quest ? SORTED_FIND(content->quests, trigger->quest) : NULL;
        if (quest)
            quest->special_flags |= QUEST_NEEDS_EVENT;
    }
}

static int compare_givers(const void *a, const void *b)
{
    const QuestGiver *left = a;
    const QuestGiver *right = b;
    if (left->entry != right->entry)
        return left->entry < right->entry ? -1 : 1;
    if (left->quest != right->quest)
        return left->quest < right->quest ? -1 : 1;
    return (left->is_object - right->is_object) * 2 + left->ends - right->ends;
}

static void load_givers(Loader *loader, bool is_object, bool ends)
{
    QuestGiver giver;
    EACH_ROW (reader, loader, &giver_tables[is_object][ends], &giver) {
        giver.is_object = is_object;
        giver.ends = ends;
        if (find_quest(&reader, giver.quest))
            ARRAY_PUSH(loader->content->quest_givers, giver);
    }
}

void load_quests(Loader *loader)
{
    READ_ALL(loader, &quests, loader->content->quests);
    load_flags(loader);
    for (int table = 0; table < 4; table++)
        load_givers(loader, table / 2, table % 2);
    ARRAY_SORT(loader->content->quest_givers, compare_givers);
    READ_ALL(loader, &items, loader->content->items);
}
