/* sim_setting */
#include "ai/world/player.h"
#include "db/load/tables.h"

#include <strings.h>

enum { LAST_CLASS = 11 };

typedef struct Setting {
    const char *name;
    const char *value;
} Setting;

#define ROW Setting
static const Table settings_table = {
    "sim_setting",
    COLUMNS(COLUMN(name, "name", .key = true), COLUMN(value, "value")),
};
#undef ROW

/* 0 unless the whole text is a number from 1 to `most`. */
static uint32_t positive(const char *text, uint32_t most)
{
    char *end = NULL;
    long long number = strtoll(text, &end, 10);
    return *end == '\0' && number > 0 && number <= most ? (uint32_t)number : 0;
}

static bool set_byte(uint8_t *member, uint32_t value)
{
    if (value)
        *member = (uint8_t)value;
    return value != 0;
}

static bool set_locale(Settings *settings, const char *value)
{
    settings->locale = value;
    return true;
}

static bool set_name(Settings *settings, const char *value)
{
    bool fits = *value && strlen(value) < PLAYER_NAME_SIZE;
    if (fits)
        settings->player_name = value;
    return fits;
}

static bool set_health(Settings *settings, const char *value)
{
    uint32_t health = positive(value, UINT32_MAX);
    if (health)
        settings->player_health = health;
    return health != 0;
}

static bool set_level(Settings *settings, const char *value)
{
    return set_byte(&settings->player_level, positive(value, UINT8_MAX));
}

static bool set_race(Settings *settings, const char *value)
{
    uint32_t id = positive(value, UINT8_MAX);
    const Race *race = id ? race_by_id(id) : race_by_name(value);
    return set_byte(&settings->player_race, race ? race->id : 0);
}

static bool set_class(Settings *settings, const char *value)
{
    for (uint32_t id = 1; id <= LAST_CLASS; id++) {
        const char *name = class_name(id);
        if (name && (strcasecmp(name, value) == 0 || positive(value, LAST_CLASS) == id))
            return set_byte(&settings->player_class, id);
    }
    return false;
}

static bool set_gender(Settings *settings, const char *value)
{
    settings->player_gender = strcasecmp(value, "female") == 0 || strcmp(value, "1") == 0;
    return settings->player_gender || strcasecmp(value, "male") == 0 || strcmp(value, "0") == 0;
}

static bool set_dialect(Settings *settings, const char *value)
{
    return database_parse_dialect(value, &settings->dialect);
}

static bool check_legacy(Settings *settings, const char *value)
{
    return settings->legacy || strcmp(value, "0") == 0 || strcasecmp(value, "false") == 0 ||
           strcasecmp(value, "no") == 0 || strcasecmp(value, "off") == 0;
}

static const struct {
    const char *name;
    bool (*set)(Settings *settings, const char *value);
    const char *allowed;
} known_settings[] = {
    {"dialect", set_dialect, "trinity or azeroth"},
    {"legacy", check_legacy, "0 or 1"},
    {"locale", set_locale, ""},
    {"player_name", set_name, "1 to 47 bytes long"},
    {"player_health", set_health, "a whole number from 1 to 4294967295"},
    {"player_level", set_level, "a whole number from 1 to 255"},
    {"player_race", set_race, "a race's name or id, such as orc"},
    {"player_class", set_class, "a class's name or id, such as mage"},
    {"player_gender", set_gender, "male or female"},
};

static void apply(const Reader *reader, Setting setting)
{
    for (size_t i = 0; i < COUNT_OF(known_settings); i++) {
        if (strcasecmp(setting.name, known_settings[i].name) != 0)
            continue;
        if (!known_settings[i].set(&reader->loader->content->settings, setting.value))
            reader_report(reader, PROBLEM_REJECTED, "bad-value", "value is '%s', but must be %s",
                          setting.value, known_settings[i].allowed);
        return;
    }
    reader_report(reader, PROBLEM_NOTICE, NULL, "has no effect, since there is no such setting");
}

void load_settings(Loader *loader)
{
    loader->content->settings.legacy = database_is_legacy(loader->db);
    Setting setting;
    EACH_ROW (reader, loader, &settings_table, &setting)
        apply(&reader, setting);
}
