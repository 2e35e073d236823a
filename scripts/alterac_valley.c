/* Drek'Thar, and the warmasters and marshals who guard the two generals. */
#include "ai/script/npcsim_script.h"

#define COUNT_OF(array) (sizeof(array) / sizeof((array)[0]))

enum { LEASH_YARDS = 50 };

/* A spell on a fight timer, whose id is its index in the creature's table. */
typedef struct Ability {
    uint32_t spell;
    bool on_self;
    uint32_t first[2];
    uint32_t then[2]; /* 0: once a fight. */
} Ability;

static void schedule_abilities(NpcsimSelf *self, const Ability *abilities, uint32_t count)
{
    for (uint32_t i = 0; i < count; i++)
        npcsim_set_fight_timer(self, i, abilities[i].first[0], abilities[i].first[1]);
}

static void use_ability(NpcsimSelf *self, const Ability *abilities, uint32_t timer)
{
    const Ability *ability = &abilities[timer];
    if (ability->then[1])
        npcsim_set_fight_timer(self, timer, ability->then[0], ability->then[1]);
    npcsim_cast(self, ability->on_self ? npcsim_me(self) : npcsim_victim(self), ability->spell);
}

static const Ability drekthar_abilities[] = {
    {15589, false, {1000, 20000}, {8000, 18000}},   /* Whirlwind */
    {13736, false, {1000, 20000}, {7000, 25000}},   /* Whirlwind */
    {19128, false, {12000, 12000}, {10000, 15000}}, /* Knockdown */
    {8269, false, {6000, 6000}, {20000, 30000}},    /* Frenzy */
};

enum { TIMER_YELL = COUNT_OF(drekthar_abilities) };
enum { TEXT_ENGAGE, TEXT_LEASH, TEXT_APPEAR, TEXT_YELL };

static void drekthar_appeared(NpcsimSelf *self)
{
    npcsim_set_leash(self, LEASH_YARDS);
    npcsim_talk(self, TEXT_APPEAR, NPCSIM_NOBODY);
}

static void schedule_yell(NpcsimSelf *self)
{
    npcsim_set_fight_timer(self, TIMER_YELL, 20000, 30000);
}

static void drekthar_engaged(NpcsimSelf *self, NpcsimUnit enemy)
{
    npcsim_talk(self, TEXT_ENGAGE, enemy);
    schedule_abilities(self, drekthar_abilities, COUNT_OF(drekthar_abilities));
    schedule_yell(self);
}

static void drekthar_timer(NpcsimSelf *self, uint32_t timer)
{
    if (timer != TIMER_YELL) {
        use_ability(self, drekthar_abilities, timer);
        return;
    }
    npcsim_talk(self, TEXT_YELL, npcsim_victim(self));
    schedule_yell(self);
}

static void drekthar_leash_broke(NpcsimSelf *self)
{
    npcsim_talk(self, TEXT_LEASH, NPCSIM_NOBODY);
}

const NpcsimScript boss_drekthar = {
    .name = "boss_drekthar",
    .appeared = drekthar_appeared,
    .engaged = drekthar_engaged,
    .timer = drekthar_timer,
    .leash_broke = drekthar_leash_broke,
};

static const Ability officer_abilities[] = {
    {22911, false, {2000, 12000}, {0, 0}},         /* Charge, which upstream never repeats */
    {40504, false, {1000, 11000}, {10000, 16000}}, /* Cleave */
    {23511, true, {2000, 2000}, {10000, 15000}},   /* Demoralizing Shout */
    {13736, true, {5000, 20000}, {10000, 25000}},  /* Whirlwind */
    {8599, true, {5000, 20000}, {10000, 30000}},   /* Enrage */
};

static const struct {
    uint32_t entry, aura;
} officer_auras[] = {
    {14762, 45828}, {14763, 45829}, {14764, 45831}, {14765, 45830}, /* Marshals */
    {14772, 45826}, {14773, 45822}, {14776, 45823}, {14777, 45824}, /* Warmasters */
};

enum { TIMER_LEASH = COUNT_OF(officer_abilities), TIMER_AURA, LEASH_CHECK_MS = 5000 };

static void officer_reset(NpcsimSelf *self)
{
    schedule_abilities(self, officer_abilities, COUNT_OF(officer_abilities));
    npcsim_set_fight_timer(self, TIMER_LEASH, LEASH_CHECK_MS, LEASH_CHECK_MS);
    npcsim_set_timer(self, TIMER_AURA, 0, 0);
}

static void cast_own_aura(NpcsimSelf *self)
{
    NpcsimUnit me = npcsim_me(self);
    for (size_t i = 0; i < COUNT_OF(officer_auras); i++) {
        if (officer_auras[i].entry == npcsim_get(self, me, NPCSIM_ENTRY))
            npcsim_cast(self, me, officer_auras[i].aura);
    }
}

static void officer_timer(NpcsimSelf *self, uint32_t timer)
{
    if (timer == TIMER_AURA)
        cast_own_aura(self);
    else if (timer != TIMER_LEASH)
        use_ability(self, officer_abilities, timer);
    else if (npcsim_distance_from_home(self) > LEASH_YARDS)
        npcsim_evade(self);
    else
        npcsim_set_fight_timer(self, TIMER_LEASH, LEASH_CHECK_MS, LEASH_CHECK_MS);
}

const NpcsimScript npc_av_marshal_or_warmaster = {
    .name = "npc_av_marshal_or_warmaster",
    .reset = officer_reset,
    .timer = officer_timer,
};
