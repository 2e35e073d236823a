/* Other brains hand the catalogue any unit and any value, and no loader stands between. Under
   `make sanitize` this finds what a plain run would survive. */
#include "ai/base/alloc.h"
#include "ai/core/select.h"
#include "ai/smart/mind.h"
#include "ai/world/creature.h"
#include "ai/world/map.h"
#include "ai/world/world.h"
#include "tests/support/smart.h"

#define OBJECTS                                                                                    \
    "INSERT INTO gameobject_template (entry, AIName) VALUES (1, 'SmartGameObjectAI'); INSERT "     \
    "INTO gameobject (guid, id, position_x) VALUES (1, 1, 5);"                                     \
    "INSERT INTO waypoints (entry, pointid) VALUES (1, 1); INSERT INTO waypoint_data (id, point) " \
    "VALUES (1, 1)"

static const uint32_t values[] = {0, 1, 2, 5, UINT32_MAX};
static const WorldKind worlds[] = {LEGACY_WORLD, AZEROTH_WORLD};

typedef struct Actors {
    Unit *units[3];
} Actors;

static Actors open_with_actors(SmartStage *smart, WorldKind kind)
{
    smart_open(smart, kind, "", OBJECTS);
    smart_play(smart, ".gm off | .damage 1 | .wait 50");
    world_listen(smart->stage->simulation->world, 0, NULL, NULL);
    return (Actors){{smart_unit(smart, UNIT_CREATURE, 1), smart_unit(smart, UNIT_OBJECT, 1),
                     smart_player(smart)->unit}};
}

static SmartRecord record_of(uint32_t value, uint32_t target_type)
{
    SmartRecord record = {.target_type = target_type, .comment = ""};
    record.position.x = record.position.facing = (float)value;
    for (uint32_t i = 0; i < SMART_PARAMS; i++)
        record.event_params[i] = record.action_params[i] = record.target_params[i % TARGET_PARAMS] =
            value;
    return record;
}

static void perform_everywhere(const Actors *actors, const ActionDef *action, uint32_t target_type,
                               uint32_t value)
{
    SmartRecord record = record_of(value, target_type);
    Dialect dialect = target_type > 200 ? DIALECT_AZEROTH : DIALECT_TRINITY;
    Row row = {.record = &record,
               .action = action,
               .target = (const TargetDef *)catalogue_by_id(ENTRY_TARGET, dialect, target_type)};
    for (size_t self = 0; self < 3; self++)
        for (size_t invoker = 0; invoker <= 3; invoker++)
            action_perform(invoker % 2 ? smart_mind(actors->units[self]) : NULL,
                           actors->units[self], &row, invoker < 3 ? actors->units[invoker] : NULL,
                           NULL);
}

static void any_action_leaves_a_world_that_goes_on(SmartStage *smart)
{
    static const uint32_t targets[] = {0, 7, 8, 202};
    for (size_t kind = 0; kind < COUNT_OF(worlds); kind++) {
        CatalogueWalk walk = {.kind = ENTRY_ACTION};
        open_with_actors(smart, worlds[kind]);
        const Content *content = world_content(smart->stage->simulation->world);
        for (const Entry *entry; (entry = catalogue_next(&walk));) {
            World *world =
                world_create(content, &(WorldOptions){.tick_ms = 10,
                                                      .dice = DICE_HIGH,
                                                      .brains = brains_source(&(ScriptFinder){0})});
            world_start(world);
            Player *player = world_add_player(world);
            player_teleport(player, 0, (Position){0});
            player_set_gm(player, false);
            Actors actors = {{world_find_spawn(world, UNIT_CREATURE, 1),
                              world_find_spawn(world, UNIT_OBJECT, 1), player->unit}};
            for (size_t i = 0; i < COUNT_OF(targets) * COUNT_OF(values); i++) {
                actors.units[2] = player->unit;
                perform_everywhere(&actors, (const ActionDef *)entry,
                                   targets[i % COUNT_OF(targets)], values[i / COUNT_OF(targets)]);
            }
            for (int tick = 0; tick < 3; tick++)
                world_tick(world);
            assert_int_equal(world_now(world), 30);
            assert_in_range(world_census(world).summons, 0, 3 * SUMMONS_A_FAMILY);
            world_free(world);
        }
    }
}

static void any_target_finds_only_units_of_the_map(SmartStage *smart)
{
    for (size_t kind = 0; kind < COUNT_OF(worlds); kind++) {
        Actors actors = open_with_actors(smart, worlds[kind]);
        uint32_t found = 0;
        CatalogueWalk walk = {.kind = ENTRY_TARGET};
        for (const Entry *entry; (entry = catalogue_next(&walk));) {
            for (size_t i = 0; i < 12 * COUNT_OF(values); i++) {
                SmartRecord record = record_of(values[i / 12], 0);
                Unit *self = actors.units[i % 3], *invoker = i % 4 < 3 ? actors.units[i % 4] : NULL;
                UnitList list = {0};
                target_find(
                    (const TargetDef *)entry,
                    (TargetCall){NULL, self, invoker, record.target_params, record.position},
                    &list);
                ARRAY_EACH (unit, list)
                    assert_ptr_equal(map_find(self->map, (*unit)->id), *unit);
                found += list.count;
                unit_list_free(&list);
            }
        }
        assert_true(found > 0);
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        smart_test(any_action_leaves_a_world_that_goes_on),
        smart_test(any_target_finds_only_units_of_the_map),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
