/* `explain`, on the world as it is loaded. */
#include "db/explain/explain.h"
#include "server/gm/gm.h"

/* The ENTRY argument, or else the selection: its guid if it has one. False if there is neither. */
static bool read_subject(const GmCall *call, Subject *subject)
{
    const Unit *unit = session_selected(call->session);
    *subject = (Subject){SOURCE_CREATURE, call->args[0].integer};
    if (call->args[0].given)
        return true;
    if (!unit || unit_is_player(unit))
        return false;
    subject->source_type = unit_is_object(unit) ? SOURCE_OBJECT : SOURCE_CREATURE;
    bool has_guid = unit->guid && unit->guid <= INT32_MAX;
    subject->entryorguid = has_guid ? -(int32_t)unit->guid : (int32_t)unit->entry;
    return true;
}

static GmResult explain(GmCall *call)
{
    Subject subject;
    if (!read_subject(call, &subject))
        return gm_refuse(call, "Select a creature, or give an entry.");
    Atlas *atlas = atlas_create(call->content);
    if (!explain_knows(atlas, subject))
        subject.source_type = SOURCE_LIST;
    bool known = explain_knows(atlas, subject);
    if (known)
        explain_english(&call->reply, atlas, subject);
    atlas_free(atlas);
    return known ? GM_OK : gm_refuse(call, "There is no creature or list %d.", subject.entryorguid);
}

const GmCommand gm_explain_commands[] = {
    {.name = "explain",
     .args = {{"ENTRY", ARG_SIGNED, .optional = true}},
     .help = "Describe in plain English what the selection does, or that entry, -GUID or list.",
     .run = explain},
    {0},
};
