#include "server/view/prose.h"

#include "ai/base/alloc.h"
#include "ai/world/map.h"
#include "ai/world/player.h"
#include "server/text/style.h"
#include "server/text/words.h"

#include <inttypes.h>

typedef struct {
    const TraceRecord *record;
    Reader reader;
    Text words; /* What follows the subject's name. Left empty, there is no line. */
    Text aside; /* Shown faintly at the end. */
} Sentence;

static bool is_reader(const Sentence *sentence, const TraceParty *party)
{
    const Player *player = sentence->reader.player;
    return player && party->kind == UNIT_PLAYER && party->guid == player->number;
}

/* The form of a verb that suits the subject. */
static void add_verb(Sentence *sentence, const char *for_you, const char *for_others)
{
    text_add(&sentence->words,
             is_reader(sentence, &sentence->record->subject) ? for_you : for_others);
}

/* Adds nothing if the record has no other party, or it is the subject. */
static void add_other(Sentence *sentence, const char *lead)
{
    const TraceParty *other = &sentence->record->other;
    if (other->name && !same_id(other->id, sentence->record->subject.id))
        text_printf(&sentence->words, "%s%s", lead,
                    is_reader(sentence, other) ? "you" : other->name);
}

static void add_named(Sentence *sentence, const char *noun)
{
    const TraceRecord *record = sentence->record;
    if (record->label && record->label[0])
        text_printf(&sentence->words, " %s (%" PRId64 ")", record->label, record->values[0]);
    else
        text_printf(&sentence->words, " %s %" PRId64, noun, record->values[0]);
}

static const char *or_empty(const char *string)
{
    return string ? string : "";
}

static void tell_spawn(Sentence *sentence)
{
    add_verb(sentence, "", "appears");
    if (sentence->record->subject.kind != UNIT_PLAYER)
        text_add(&sentence->aside, or_empty(sentence->record->label));
}

static void tell_despawn(Sentence *sentence)
{
    add_verb(sentence, "", sentence->record->subject.kind == UNIT_PLAYER ? "leaves" : "despawns");
}

static void tell_row(Sentence *sentence)
{
    const TraceRecord *record = sentence->record;
    if (record->values[1] == SOURCE_LIST)
        text_printf(&sentence->words, "list %" PRId64 " ", record->values[0]);
    if (record->values[1] == SOURCE_AREA_TRIGGER)
        text_printf(&sentence->words, "area trigger %" PRId64 " ", record->values[0]);
    text_printf(&sentence->words, "row %" PRId64 ": %s", record->values[2],
                or_empty(record->label));
    /* By custom a comment starts with the creature's name, which the line has already given. */
    const char *comment = or_empty(record->text);
    size_t length = strlen(record->subject.name);
    bool repeats = strncmp(comment, record->subject.name, length) == 0 &&
                   strncmp(comment + length, " - ", 3) == 0;
    text_add(&sentence->aside, repeats ? comment + length + 3 : comment);
}

static void tell_speech(Sentence *sentence)
{
    const TraceRecord *record = sentence->record;
    int64_t type = record->values[record->kind == TRACE_SAY ? 1 : 0];
    if (type == CHAT_YELL)
        add_verb(sentence, "yell", "yells");
    else if (type == CHAT_WHISPER || type == CHAT_BOSS_WHISPER)
        add_verb(sentence, "whisper", "whispers");
    else if (type == CHAT_EMOTE || type == CHAT_BOSS_EMOTE)
        add_verb(sentence, "emote", "emotes");
    else
        add_verb(sentence, "say", "says");
    text_printf(&sentence->words, ": %s", or_empty(record->text));
}

static void tell_cast(Sentence *sentence)
{
    add_verb(sentence, "cast", "casts");
    add_named(sentence, "spell");
    add_other(sentence, " at ");
    if (sentence->record->values[1] > 0) {
        text_add(&sentence->words, ", taking ");
        words_add_duration(&sentence->words, sentence->record->values[1]);
    }
}

static void tell_aggro(Sentence *sentence)
{
    add_verb(sentence, "enter combat", "enters combat");
    add_other(sentence, " with ");
}

static void tell_victim(Sentence *sentence)
{
    if (!sentence->record->other.name)
        return;
    add_verb(sentence, "attack", "attacks");
    add_other(sentence, " ");
}

static void tell_died(Sentence *sentence)
{
    add_verb(sentence, "die", "dies");
    add_other(sentence, ", killed by ");
}

static void tell_summon(Sentence *sentence)
{
    add_verb(sentence, "summon", "summons");
    add_named(sentence, "entry");
}

/* Melee is told only when it takes the victim past a quarter of its health. */
static void tell_swing(Sentence *sentence)
{
    const TraceRecord *record = sentence->record;
    const Map *map = world_find_map(sentence->reader.world, record->map);
    const Unit *victim = map ? map_find(map, record->subject.id) : NULL;
    int64_t left = record->values[1];
    if (!victim || victim->max_health == 0 || left == 0)
        return;
    int64_t before = left + record->values[0];
    if ((left * 4 - 1) / victim->max_health == (before * 4 - 1) / victim->max_health ||
        before > victim->max_health)
        return;
    add_verb(sentence, "are", "is");
    text_printf(&sentence->words, " down to %" PRId64 "%% health", left * 100 / victim->max_health);
    add_other(sentence, ", fighting ");
}

static void tell_health(Sentence *sentence)
{
    const TraceRecord *record = sentence->record;
    bool hurt = record->kind == TRACE_DAMAGE;
    if (hurt && record->values[2] && !sentence->reader.tells_all) {
        tell_swing(sentence);
        return;
    }
    add_verb(sentence, "take", "takes");
    text_printf(&sentence->words, " %" PRId64 " %s", record->values[0],
                hurt ? "damage" : "healing");
    add_other(sentence, " from ");
    text_printf(&sentence->aside, "health %" PRId64, record->values[1]);
}

static void tell_aura(Sentence *sentence)
{
    int64_t stacks = sentence->record->values[1];
    add_verb(sentence, stacks ? "gain" : "lose", stacks ? "gains" : "loses");
    add_named(sentence, "aura");
    if (stacks > 1)
        text_printf(&sentence->aside, "%" PRId64 " stacks", stacks);
}

static void tell_phase(Sentence *sentence)
{
    text_printf(&sentence->words, "enters phase %" PRId64, sentence->record->values[0]);
}

static void tell_data(Sentence *sentence)
{
    const int64_t *values = sentence->record->values;
    text_printf(&sentence->words, "receives data %" PRId64 " = %" PRId64, values[0], values[1]);
    add_other(sentence, " from ");
}

static void tell_effect(Sentence *sentence)
{
    const TraceRecord *record = sentence->record;
    text_printf(&sentence->words, "%s: %" PRId64, or_empty(record->label), record->values[0]);
}

static void tell_quest(Sentence *sentence)
{
    const TraceRecord *record = sentence->record;
    add_verb(sentence, "have", "has");
    text_printf(&sentence->words, " quest %" PRId64 " %s", record->values[0],
                or_empty(record->label));
    text_add(&sentence->aside, or_empty(record->text));
}

static void tell_state(Sentence *sentence)
{
    const char *from = or_empty(sentence->record->label), *to = or_empty(sentence->record->text);
    text_printf(&sentence->words, "%s state %s", *to ? "enters" : "leaves", *to ? to : from);
    if (*to && *from)
        text_printf(&sentence->aside, "from %s", from);
}

static void tell_node(Sentence *sentence)
{
    const TraceRecord *record = sentence->record;
    text_printf(&sentence->words, "node %s: %s", or_empty(record->label), or_empty(record->text));
}

static void tell_rule(Sentence *sentence)
{
    const char *code = or_empty(sentence->record->label);
    text_printf(&sentence->words, "decides on %s", *code ? code : "nothing");
}

static void tell_warning(Sentence *sentence)
{
    text_printf(&sentence->words, "warning: %s", or_empty(sentence->record->text));
}

static void add_names(Text *out, const char *lead, const char *between, const char *const *names)
{
    for (; names && *names; names++, lead = between)
        text_printf(out, "%s%s", lead, *names);
}

static void tell_plan(Sentence *sentence)
{
    const TraceRecord *record = sentence->record;
    text_printf(&sentence->words, "plan %s", or_empty(record->label));
    add_names(&sentence->words, " for ", " and ", record->lists[0]);
    add_names(&sentence->words, ": ", ", ", record->lists[1]);
    if (record->lists[1])
        text_printf(&sentence->aside, "%scost %.15g", record->values[1] ? "merged, " : "",
                    (double)record->values[0] / 1000);
    text_add(&sentence->aside, or_empty(record->text));
}

/* For a kind that has no sentence of its own. */
static void tell_fields(Sentence *sentence)
{
    const TraceRecord *record = sentence->record;
    const TraceKindInfo *info = trace_kind(record->kind);
    text_printf(&sentence->words, "%s: %s", info->name, or_empty(record->label));
    for (size_t i = 0; i < TRACE_VALUES && info->value_keys[i]; i++)
        text_printf(&sentence->words, " %s %" PRId64, info->value_keys[i], record->values[i]);
    text_add(&sentence->aside, or_empty(record->text));
}

static const struct {
    Style style;
    void (*tell)(Sentence *sentence);
    const char *words; /* In place of `tell`. */
} tellers[TRACE_KIND_COUNT] = {
    [TRACE_SPAWN] = {STYLE_GOOD, .tell = tell_spawn},
    [TRACE_ROW] = {STYLE_SCRIPT, .tell = tell_row},
    [TRACE_SAY] = {STYLE_SPEECH, .tell = tell_speech},
    [TRACE_CHAT] = {STYLE_SPEECH, .tell = tell_speech},
    [TRACE_CAST] = {STYLE_MAGIC, .tell = tell_cast},
    [TRACE_AGGRO] = {STYLE_DANGER, .tell = tell_aggro},
    [TRACE_EVADE] = {STYLE_GOOD, .words = "evades"},
    [TRACE_DIED] = {STYLE_DANGER, .tell = tell_died},
    [TRACE_SUMMON] = {STYLE_MAGIC, .tell = tell_summon},
    [TRACE_DESPAWN] = {STYLE_FAINT, .tell = tell_despawn},
    [TRACE_HOME] = {STYLE_FAINT, .words = "is back home"},
    [TRACE_VICTIM] = {STYLE_DANGER, .tell = tell_victim},
    [TRACE_DAMAGE] = {STYLE_PLAIN, .tell = tell_health},
    [TRACE_HEAL] = {STYLE_GOOD, .tell = tell_health},
    [TRACE_AURA] = {STYLE_MAGIC, .tell = tell_aura},
    [TRACE_PHASE] = {STYLE_SCRIPT, .tell = tell_phase},
    [TRACE_DATA] = {STYLE_SCRIPT, .tell = tell_data},
    [TRACE_EFFECT] = {STYLE_FAINT, .tell = tell_effect},
    [TRACE_QUEST] = {STYLE_GOOD, .tell = tell_quest},
    [TRACE_STATE] = {STYLE_SCRIPT, .tell = tell_state},
    [TRACE_NODE] = {STYLE_SCRIPT, .tell = tell_node},
    [TRACE_RULE] = {STYLE_SCRIPT, .tell = tell_rule},
    [TRACE_WARNING] = {STYLE_DANGER, .tell = tell_warning},
    [TRACE_PLAN] = {STYLE_SCRIPT, .tell = tell_plan},
};

void prose_add_time(Text *out, Millis time)
{
    text_add_clock(out, time);
}

static void add_line(Text *out, const Sentence *sentence)
{
    const TraceRecord *record = sentence->record;
    const TraceParty *subject = &record->subject;
    bool colour = sentence->reader.colour;
    Text piece = {0};
    prose_add_time(&piece, record->time);
    text_add(&piece, " ");
    style_add(out, colour, STYLE_FAINT, piece.bytes);
    style_add(out, colour, STYLE_NAME, is_reader(sentence, subject) ? "You" : subject->name);
    text_truncate(&piece, 0);
    if (subject->kind != UNIT_PLAYER && subject->guid)
        text_printf(&piece, " [%u]", subject->guid);
    style_add(out, colour, STYLE_FAINT, text_string(&piece));
    text_add_char(out, ' ');
    style_add(out, colour, tellers[record->kind].style, sentence->words.bytes);
    text_truncate(&piece, 0);
    if (sentence->aside.length > 0)
        text_printf(&piece, " (%s)", sentence->aside.bytes);
    style_add(out, colour, STYLE_FAINT, text_string(&piece));
    text_add_char(out, '\n');
    text_free(&piece);
}

void prose_add_record(Text *out, const TraceRecord *record, Reader reader)
{
    Sentence sentence = {.record = record, .reader = reader};
    if (tellers[record->kind].words)
        text_add(&sentence.words, tellers[record->kind].words);
    else if (tellers[record->kind].tell)
        tellers[record->kind].tell(&sentence);
    else
        tell_fields(&sentence);
    if (sentence.words.length > 0)
        add_line(out, &sentence);
    text_free(&sentence.words);
    text_free(&sentence.aside);
}

void prose_add_words(Text *out, const TraceRecord *record, Reader reader)
{
    Text line = {0};
    reader.colour = false;
    prose_add_record(&line, record, reader);
    size_t skipped = strcspn(text_string(&line), " ") + 1;
    if (line.length > skipped)
        text_add_bytes(out, line.bytes + skipped, line.length - skipped - 1);
    text_free(&line);
}
