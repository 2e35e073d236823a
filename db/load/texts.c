/* Lines, menu options and translated names. */
#include "db/load/tables.h"

enum { LAST_CHAT_TYPE = 51, LAST_TEXT_RANGE = 4 };

/* broadcast_text is large and little of it is used, so it is looked up and not read whole. */
#define BROADCAST(own, id, male, female)                                                         \
    "iif(" id " = 0, " own ", ifnull((SELECT ifnull(nullif(b." male ", ''), b." female ") FROM " \
    "broadcast_text AS b WHERE b.ID = " id "), " own "))"
#define BROADCAST_COLUMNS(member, own, id)                                                 \
    COLUMN(member, own, .only = ONLY_TRINITY, .sql = BROADCAST(own, id, "Text", "Text1")), \
        COLUMN(member, own, .only = ONLY_AZEROTH,                                          \
               .sql = BROADCAST(own, id, "MaleText", "FemaleText"))

#define ROW TextLine
static const Table lines = {
    "creature_text",
    COLUMNS(COLUMN(entry, "CreatureID", .key = true), COLUMN(group, "GroupID", .key = true),
            COLUMN(id, "ID", .key = true), BROADCAST_COLUMNS(text, "Text", "BroadcastTextId"),
            COLUMN(type, "Type"), COLUMN(weight, "Probability", .most = 1e9F),
            COLUMN(emote, "Emote"), COLUMN(sound, "Sound"), COLUMN(range, "TextRange")),
};
#undef ROW

#define ROW GossipOption
static const Table options = {
    "gossip_menu_option",
    COLUMNS(COLUMN(menu, "MenuID", .key = true), COLUMN(id, "OptionID", .key = true),
            BROADCAST_COLUMNS(text, "OptionText", "OptionBroadcastTextID"),
            COLUMN(type, "OptionType"), COLUMN(npc_flags, "OptionNpcFlag"),
            COLUMN(next_menu, "ActionMenuID")),
};
#undef ROW

#define ROW LocalName
static const Table local_names = {
    "creature_template_locale",
    .where = "Name <> ''",
    COLUMNS(COLUMN(entry, "entry", .key = true), COLUMN(locale, "locale", .key = true),
            COLUMN(name, "Name")),
};
#undef ROW

static void zero_if_above(const Reader *reader, const char *column, uint8_t *value, uint8_t most)
{
    if (*value <= most)
        return;
    reader_report(reader, PROBLEM_NOTICE, NULL, "%s is %u, not 0 to %u; 0 is used", column, *value,
                  most);
    *value = 0;
}

void load_texts(Loader *loader)
{
    TextLine line;
    EACH_ROW (reader, loader, &lines, &line) {
        zero_if_above(&reader, "Type", &line.type, LAST_CHAT_TYPE);
        zero_if_above(&reader, "TextRange", &line.range, LAST_TEXT_RANGE);
        ARRAY_PUSH(loader->content->texts, line);
    }
    READ_ALL(loader, &options, loader->content->gossip_options);
    READ_ALL(loader, &local_names, loader->content->local_names);
}
