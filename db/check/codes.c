#include "db/check/codes.h"

#include "db/check/lint.h"

/* In the order of the manual. Those without a function are found by the loader. */
const FindingCode finding_codes[] = {
    {"link-missing", SEVERITY_ERROR,
     .rule = "`link` names an id that the script lacks, or a list's step has a link.",
     .effect = "The chain stops early.", .mend = "Add the link row, or set link to 0.",
     .on_row = find_link_missing},
    {"link-orphan", SEVERITY_ERROR,
     .rule = "No row links to a row on event 61. Nothing can link to id 0.",
     .effect = "The row never runs.",
     .mend = "Link to it from the row that it should follow, or give it an event of its own.",
     .on_row = find_link_orphan},
    {"link-not-link-event", SEVERITY_ERROR, .rule = "`link` names a row that is not on event 61.",
     .effect = "The link does nothing: the other row runs on its own event, or never.",
     .mend = "Give the other row event 61, or set link to 0.", .on_row = find_link_not_link_event},
    {"link-cycle", SEVERITY_ERROR, .rule = "Links lead back to a row that they have passed.",
     .effect = "The server follows the links until its stack overflows.",
     .mend = "Set the link of the chain's last row to 0.", .on_script = find_link_cycle},
    {"event-loop", SEVERITY_ERROR,
     .rule = "A row raises its own event again at once, through links and actions 45, 73 and 78, "
             "and no phase, chance, condition, cooldown or once flag stops it.",
     .effect =
         "The rows repeat in a burst, which TrinityCore cuts off ten deep; other servers crash.",
     .mend = "Put a delay (action 67) or a phase into the round.", .on_script = find_event_loop},
    {"chance-ignored", SEVERITY_WARNING,
     .rule = "`event_chance` is 0 on a row with an event, or in TrinityCore 1 to 99 on a link row.",
     .effect = "It happens every time.",
     .mend = "Put the chance on the head of the chain, or give the row an event of its own.",
     .on_row = find_chance_ignored},
    {"ainame-missing", SEVERITY_ERROR,
     .rule = "A script's template does not have the AIName `SmartAI`, or `SmartGameObjectAI` for a "
             "game object.",
     .effect = "The whole script is ignored.", .mend = "Set the template's AIName.",
     .on_script = find_ainame_missing},
    {"ainame-without-rows", SEVERITY_WARNING,
     .rule = "AIName is `SmartAI`, but neither the entry nor its spawns have rows, and no other "
             "script gives it a list, a counter or targets.",
     .effect = "It is a plain melee creature.",
     .mend = "Add its rows, checking their entryorguid and source_type, or clear AIName.",
     .on_template = find_ainame_without_rows},
    {"ainame-unknown", SEVERITY_WARNING, .rule = "No AI has that name.",
     .effect = "The creature gets a default AI.", .mend = "Correct AIName; case matters."},
    {"scriptname-shadows", SEVERITY_WARNING,
     .rule = "A creature has rows, and a ScriptName on its template or, for a spawn's rows, on "
             "that spawn.",
     .effect = "The compiled script runs instead, so edits to the rows change nothing.",
     .mend = "Clear ScriptName, or delete the rows.", .on_script = find_scriptname_shadows},
    {"guid-shadows-entry", SEVERITY_WARNING,
     .rule = "A spawn's own script has no combat row, and the entry's script, which it replaces, "
             "has one.",
     .effect = "This spawn only auto-attacks.",
     .mend = "Copy the entry's rows into the spawn's script.",
     .on_script = find_guid_shadows_entry},
    {"target-not-smart", SEVERITY_ERROR,
     .rule = "Action 63, 80, 87, 88 or 100 is aimed at a creature that does not use SmartAI.",
     .effect = "The other creature does nothing.", .mend = "Set that creature's AIName to SmartAI.",
     .on_row = find_target_not_smart},
    {"id-retired", SEVERITY_ERROR,
     .rule = "Today's TrinityCore has retired the event or action. A legacy world runs it.",
     .effect = "The server drops the row when it loads.",
     .mend = "Use its replacement, or make the world with --legacy if your server is older."},
    {"id-unsupported", SEVERITY_ERROR,
     .rule = "The dialect lacks the event, action, target, condition or source type, or the source "
             "type cannot have the event.",
     .effect = "The server drops the row when it loads.",
     .mend = "Use an id that this server has, or make the world with the patch's own --dialect."},
    {"min-above-max", SEVERITY_ERROR, .rule = "A range's lower bound is above its upper bound.",
     .effect = "The server drops the row when it loads.", .mend = "Put the lower bound first."},
    {"bad-value", SEVERITY_ERROR, .rule = "A column holds a value that the loader refuses.",
     .effect = "The server drops the row when it loads.",
     .mend = "Correct the value, and see that the columns have not slipped."},
    {"repeat-zero", SEVERITY_WARNING,
     .rule = "A repeating event has a repeat time of 0 and no once flag.",
     .effect = "It fires once until the next reset; older servers fire it on every tick.",
     .mend = "Give it a repeat time, or the once flag.", .on_row = find_repeat_zero},
    {"text-missing", SEVERITY_ERROR,
     .rule = "The speaker has no such group in `creature_text`. Unless the target is 9, 11 or 19, "
             "the loader wants the script's own creature to have it too.",
     .effect = "Nothing is said.",
     .mend = "Add the group to creature_text, or name one that is there.",
     .on_row = find_text_missing},
    {"talk-wrong-speaker", SEVERITY_WARNING,
     .rule =
         "A line is aimed at the invoker of aggro, death, a kill or sight, who may be a creature.",
     .effect = "With a player all is well; a guard or a guardian is made the speaker instead.",
     .mend = "Set action_param3 to 1.", .on_row = find_talk_wrong_speaker},
    {"creature-missing", SEVERITY_ERROR,
     .rule = "A template or spawn does not exist, or a spawn is not of the entry given with it.",
     .effect = "The action has no target.", .mend = "Correct the id, or add the creature.",
     .on_row = find_creature_missing},
    {"quest-invalid", SEVERITY_ERROR,
     .rule = "A quest does not exist, or action 15 or 26 completes one that lacks bit 2 of "
             "`quest_template_addon.SpecialFlags`.",
     .effect = "The server drops the row when it loads.",
     .mend = "Correct the id, or add the quest or its flag."},
    {"path-missing", SEVERITY_ERROR,
     .rule = "A path has no points in the table that the server reads, or lacks the point that an "
             "event waits for.",
     .effect = "The creature does not walk that path.",
     .mend = "Correct the id, or add the points.", .on_row = find_path_missing},
    {"gossip-option-missing", SEVERITY_WARNING,
     .rule = "Event 62 waits for an option that `gossip_menu_option` lacks.",
     .effect = "No click runs the row.",
     .mend = "Add the option, or correct event_param1 (the menu) and event_param2 (the option).",
     .on_row = find_gossip_option_missing},
    {"invoker-missing", SEVERITY_ERROR,
     .rule = "A target or action needs an invoker and the event has none. For a link row or a "
             "list's step, no event of the creature has one.",
     .effect = "The action has nobody to act on.",
     .mend =
         "Choose another target, or store the unit (action 64) on an event that has an invoker.",
     .on_row = find_invoker_missing},
    {"target-empty", SEVERITY_WARNING,
     .rule = "A cast, data or an attack has target 0; a cast is aimed at an enemy outside a fight; "
             "or a search has a greatest distance of 0.",
     .effect = "The row fires and nothing happens.",
     .mend = "Choose a target that exists then, such as 1 (itself) or 7 (the invoker).",
     .on_row = find_target_empty},
    {"stored-target-missing", SEVERITY_WARNING,
     .rule = "Target 12 reads a stored list that the creature never stores and is never sent.",
     .effect = "The action has no target; often a quest's credit is lost.",
     .mend = "Store the targets first with action 64, under the same id.",
     .on_row = find_stored_target_missing},
    {"phase-unreachable", SEVERITY_ERROR,
     .rule = "The creature can enter none of the phases in a row's mask.",
     .effect = "The row never runs.",
     .mend = "Set the phase with action 22, or correct the mask: phase 1 is 1, 2 is 2, 3 is 4, 4 "
             "is 8, and 0 is any.",
     .on_row = find_phase_unreachable},
    {"phase-as-mask", SEVERITY_WARNING,
     .rule =
         "A mask from 3 to 12 equals a phase that is set, and no row has that phase's real mask.",
     .effect = "The row fires in the wrong phases, or in none.",
     .mend = "Write the mask: phase 3 is 4, phase 4 is 8.", .on_row = find_phase_as_mask},
    {"list-missing", SEVERITY_ERROR, .rule = "Action 80, 87 or 88 names a list that has no rows.",
     .effect = "Nothing happens when that list is chosen.",
     .mend = "Add the list's rows, with source_type 9, or correct the id.",
     .on_row = find_list_missing},
    {"list-uncalled", SEVERITY_WARNING, .rule = "No row names the list.",
     .effect = "The list never plays.", .mend = "Start it with action 80, or delete it.",
     .on_script = find_list_uncalled},
    {"list-cannot-start", SEVERITY_ERROR,
     .rule = "A list is started on target 0, on the creature itself from a list, or on the "
             "creature itself at its death.",
     .effect = "The list never plays.",
     .mend = "Start it on a living creature, from an ordinary row.",
     .on_row = find_list_cannot_start},
    {"list-paused-in-combat", SEVERITY_WARNING,
     .rule = "A combat event starts a list whose timer runs only out of combat, and the chain does "
             "not end the fight.",
     .effect = "The list plays after the fight, if at all.",
     .mend = "Set action_param2 to 2 (always) or 1 (in combat).",
     .on_row = find_list_paused_in_combat},
    {"data-unheard", SEVERITY_WARNING,
     .rule = "Action 45 sends a pair that no receiver waits for. Receivers with a ScriptName or a "
             "table-driven brain are trusted.",
     .effect = "Nothing answers, so a scene may stall here.",
     .mend = "Give the receiver event 38 with the same two numbers (0 is no wildcard), or correct "
             "the pair or the target.",
     .on_row = find_data_unheard},
    {"data-never-sent", SEVERITY_WARNING,
     .rule = "Event 38 waits for a pair that nothing sends to this script, and no spawn with a "
             "ScriptName stands within 100 yd.",
     .effect = "The creature waits for ever, unless compiled code sends the pair.",
     .mend = "Send it with action 45, or correct the pair or the sender's target.",
     .on_row = find_data_never_sent},
    {"timer-unmatched", SEVERITY_WARNING,
     .rule = "A timed event is raised that the creature does not handle, or event 59 waits for one "
             "that is never raised.",
     .effect = "The delayed step never comes.",
     .mend = "Use one id in action 67, 73 or 125 and in event 59.", .on_row = find_timer_unmatched},
    {"condition-row-missing", SEVERITY_ERROR,
     .rule = "A condition of source type 22 names a row that does not exist.",
     .effect = "The condition guards nothing, so the row that it was meant for fires for everyone.",
     .mend = "Set SourceGroup to the row's id plus 1, or delete the condition.",
     .on_conditions = find_condition_row_missing},
    {"condition-on-link", SEVERITY_ERROR, .rule = "A condition is on a link row.",
     .effect = "The condition is never tested.", .mend = "Move it to the head of the chain.",
     .on_conditions = find_condition_on_link},
    {"condition-no-invoker", SEVERITY_ERROR,
     .rule = "A condition asks about the invoker of an event that has none.",
     .effect =
         "The condition is false even when negated, so its ElseGroup never lets the row fire.",
     .mend = "Set ConditionTarget to 1, the creature itself.",
     .on_conditions = find_condition_no_invoker},
    {"expression-invalid", SEVERITY_ERROR,
     .rule = "A condition or an action in a table-driven brain cannot be read.",
     .effect = "The creature does not get this brain.",
     .mend = "Correct the text at the place named."},
    {"name-unknown", SEVERITY_ERROR,
     .rule = "A table-driven brain names something that is not declared.",
     .effect = "The creature does not get this brain.", .mend = "Correct the name, or declare it."},
    {"fact-missing", SEVERITY_ERROR,
     .rule = "A GOAP goal or action names a fact that its role lacks.",
     .effect = "The creature does not get this brain.",
     .mend = "Correct the name, or add the goap_fact row."},
    {"goal-missing", SEVERITY_ERROR,
     .rule = "A GOAP role has no goals, or a row names a goal that it lacks.",
     .effect = "The creature does not get this brain.",
     .mend = "Correct the name, or add the goap_goal row."},
    {"brain-missing", SEVERITY_WARNING,
     .rule = "AIName names a table-driven brain, but no table gives the creature one that can run.",
     .effect = "It is a plain melee creature.",
     .mend = "Add the row that binds it, or mend the errors in its brain."},
    {"goal-unreachable", SEVERITY_WARNING,
     .rule = "No GOAP action that can ever be taken gives what a goal wants.",
     .effect = "No plan is ever found for the goal.",
     .mend = "Add an action that gives the fact, or correct the goal."},
    {"action-unusable", SEVERITY_WARNING,
     .rule = "A GOAP action needs a fact that nothing can make true.",
     .effect = "The action is never part of a plan.",
     .mend = "Give the fact a true_if, or add an action that gives it."},
    {"column-ignored", SEVERITY_WARNING,
     .rule = "A column of a table-driven brain has no meaning beside the row's other values.",
     .effect = "The value has no effect.", .mend = "Clear it, or change the other column."},
    {"row-rejected", SEVERITY_ERROR,
     .rule = "The loader leaves a row out for a reason that has no code of its own.",
     .effect = "The row is left out when the world loads.",
     .mend = "Correct the row, or delete it."},
    {"once-with-repeat", SEVERITY_NOTE,
     .rule = "A repeating event has both a repeat time and the once flag.",
     .effect = "It fires once until the next reset.",
     .mend = "Clear the once flag if it should repeat, or else the repeat time.",
     .on_row = find_once_with_repeat},
    {"unused-param", SEVERITY_NOTE,
     .rule = "A parameter that the event, action or target does not read is not 0.",
     .effect = "Nothing, unless the columns have slipped.",
     .mend = "Set it to 0, or move the value to the column that was meant.",
     .on_row = find_unused_param},
    {"phase-survives-evade", SEVERITY_NOTE,
     .rule = "In TrinityCore, a combat event changes the phase, and no aggro, evade, home or reset "
             "event sets it.",
     .effect = "The second pull starts in the phase in which the first ended.",
     .mend = "Set the phase (action 22) on reset (event 25).",
     .on_script = find_phase_survives_evade},
    {"script-unknown", SEVERITY_NOTE,
     .rule = "No compiled script that is loaded has that ScriptName.",
     .effect = "Here the creature falls back on its AIName; a server that has the script runs it.",
     .mend = "Nothing, if your server has the script; else correct the name, or load its library "
             "with --scripts."},
    {"not-simulated", SEVERITY_NOTE,
     .rule = "The row is valid, but npcsim cannot give it its effect.",
     .effect = "It works on a real server, and has no effect here.",
     .mend = "Nothing; test that part on a real server."},
    {"load-notice", SEVERITY_NOTE,
     .rule = "The loader mended a value, or found that a row has no effect.",
     .effect = "The world loads, but not quite as it was written.",
     .mend = "Correct the row, or delete it."},
    {0},
};

const FindingCode *finding_code(const char *name)
{
    for (const FindingCode *code = finding_codes; code->name; code++)
        if (strcmp(code->name, name) == 0)
            return code;
    return NULL;
}

void finding_codes_reference(Text *out)
{
    static const char *const headings[SEVERITY_COUNT] = {
        "Notes\n\nWorth knowing.", "Warnings\n\nProbably not what was meant.",
        "Errors\n\nThe server rejects the row, or it can never work. Any of these makes the exit "
        "status 1."};
    text_add(out,
             "# Codes of `npcsim check`\n\n[Checking and explaining](check.md) shows how to run "
             "it. This page is "
             "the output of `npcsim check --codes`, made from the table in `db/check/codes.c`.\n");
    for (int severity = SEVERITY_ERROR; severity >= SEVERITY_NOTE; severity--) {
        text_printf(out,
                    "\n## %s\n\n| code | reported when | in game | mend |\n|---|---|---|---|\n",
                    headings[severity]);
        for (const FindingCode *code = finding_codes; code->name; code++)
            if ((int)code->severity == severity)
                text_printf(out, "| `%s` | %s | %s | %s |\n", code->name, code->rule, code->effect,
                            code->mend);
    }
}
