#include "ai/world/speech.h"

#include <ctype.h>

#include "ai/base/hash.h"
#include "ai/world/internal.h"

static uint16_t line_key(const TextLine *line)
{
    return (uint16_t)(line->group << 8 | line->id);
}

static bool was_said(const Unit *speaker, const TextLine *line)
{
    if (!speaker->extras)
        return false;
    ARRAY_EACH (key, speaker->extras->lines_said) {
        if (*key == line_key(line))
            return true;
    }
    return false;
}

static void forget_group(Unit *speaker, uint32_t group)
{
    UnitExtras *extras = unit_extras(speaker);
    for (uint32_t i = extras->lines_said.count; i-- > 0;) {
        if (extras->lines_said.items[i] >> 8 == group)
            ARRAY_REMOVE(extras->lines_said, i);
    }
}

/* Among the lines not yet said in this round; NULL if there are none. */
static const TextLine *draw_line(Unit *speaker, TextLines lines)
{
    float total = 0;
    uint32_t unsaid = 0;
    ARRAY_EACH (line, lines) {
        if (!was_said(speaker, line)) {
            total += line->weight;
            unsaid++;
        }
    }
    float mark = dice_real(speaker, 0, total > 0 ? total : (float)unsaid);
    const TextLine *drawn = NULL;
    ARRAY_EACH (line, lines) {
        float weight = total > 0 ? line->weight : 1;
        if (weight <= 0 || was_said(speaker, line))
            continue;
        drawn = line;
        mark -= weight;
        if (mark < 0)
            break;
    }
    return drawn;
}

static const TextLine *next_line(Unit *speaker, TextLines lines)
{
    if (lines.count == 1)
        return lines.items;
    const TextLine *line = draw_line(speaker, lines);
    if (!line) {
        forget_group(speaker, lines.items->group);
        line = draw_line(speaker, lines);
    }
    line = line ? line : lines.items;
    UnitExtras *extras = unit_extras(speaker);
    ARRAY_PUSH(extras->lines_said, line_key(line));
    return line;
}

static void add_word(Text *out, const char *word, bool capital)
{
    for (const char *letter = word; *letter; letter++)
        text_add_char(out, capital ? *letter : (char)tolower((unsigned char)*letter));
}

static void add_trimmed(Text *out, const char *from, const char *to)
{
    while (from < to && *from == ' ')
        from++;
    while (to > from && to[-1] == ' ')
        to--;
    text_add_bytes(out, from, (size_t)(to - from));
}

/* `choice` is what follows $g. Returns the text after the semicolon; NULL if it is malformed. */
static const char *add_by_gender(Text *out, const char *choice, bool female)
{
    const char *end = strchr(choice, ';');
    const char *colon = end ? memchr(choice, ':', (size_t)(end - choice)) : NULL;
    if (!colon)
        return NULL;
    const char *second_end = memchr(colon + 1, ':', (size_t)(end - colon - 1));
    if (female)
        add_trimmed(out, colon + 1, second_end ? second_end : end);
    else
        add_trimmed(out, choice, colon);
    return end + 1;
}

/* `code` is what follows a $. Returns the text after the placeholder; NULL if it is not one. */
static const char *add_placeholder(Text *out, const char *code, const Unit *addressee)
{
    const Player *player = addressee ? addressee->player : NULL;
    const char *name = addressee ? unit_name(addressee) : "stranger";
    const Race *race = player ? race_by_id(player->race) : NULL;
    const char *calling = player ? class_name(player->unit_class) : NULL;
    bool capital = isupper((unsigned char)*code);
    switch (tolower((unsigned char)*code)) {
    case 'n':
        text_add(out, name);
        break;
    case 'c':
        add_word(out, calling ? calling : name, capital || !calling);
        break;
    case 'r':
        add_word(out, race ? race->name : name, capital || !race);
        break;
    case 'b':
        text_add_char(out, '\n');
        break;
    case 'g':
        return add_by_gender(out, code + 1, player && player->gender == 1);
    default:
        return NULL;
    }
    return code + 1;
}

void speech_fill(Text *out, const char *text, const Unit *speaker, const Unit *addressee)
{
    while (*text) {
        const char *rest = *text == '$' ? add_placeholder(out, text + 1, addressee) : NULL;
        if (text[0] == '%' && text[1] == 's') {
            text_add(out, unit_name(speaker));
            rest = text + 2;
        }
        if (!rest)
            text_add_char(out, *text);
        text = rest ? rest : text + 1;
    }
}

static void trace_words(const Unit *speaker, TraceKind kind, TraceFacts facts)
{
    if (!trace_wanted(speaker, kind))
        return;
    Text filled = {0};
    speech_fill(&filled, facts.text, speaker, facts.other);
    facts.text = text_string(&filled);
    trace_add(speaker, kind, &facts);
    text_free(&filled);
}

bool speech_talk_as(Unit *speaker, uint32_t entry, uint32_t group, const Unit *addressee)
{
    TextLines lines = content_text_group(unit_content(speaker), entry, group);
    if (lines.count == 0) {
        trace_warn_once(speaker, hash_add(hash_add_string(entry, "text"), group),
                        "creature_text has no GroupID %u for CreatureID %u, so nothing is said",
                        group, entry);
        return false;
    }
    const TextLine *line = next_line(speaker, lines);
    trace_words(
        speaker, TRACE_SAY,
        (TraceFacts){.other = addressee, {group, line->type, line->range}, .text = line->text});
    if (line->sound)
        trace_effect(speaker, "sound", line->sound);
    if (line->emote)
        trace_effect(speaker, "emote", line->emote);
    return true;
}

bool speech_talk(Unit *speaker, uint32_t group, const Unit *addressee)
{
    return speech_talk_as(speaker, speaker->entry, group, addressee);
}

void speech_chat(Unit *speaker, uint32_t chat_type, const char *text, const Unit *addressee)
{
    trace_words(speaker, TRACE_CHAT, (TraceFacts){.other = addressee, {chat_type}, .text = text});
}
