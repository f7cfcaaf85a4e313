#include "procs.hpp"

#include "actions.hpp"

#include "ninefold/combat/attack.hpp"
#include "ninefold/world/effects.hpp"
#include "ninefold/world/engagement.hpp"
#include "ninefold/world/sheet.hpp"

namespace ninefold::combat {
namespace {

using content::Trigger;
using world::TraitSource;

/// What procs are being asked about.
struct Occasion {
    EnumSet<Trigger> triggers;
    /// The hand that swung, whose weapon alone may answer.
    std::optional<content::Slot> hand;
    bool follow_up = false;
    /// A charged blow is likelier to set off its weapon (M4).
    double weapon_chance_factor = 1;
    double sp_paid = 0;
};

bool is_follow_up(world::SwingKind kind) {
    using enum world::SwingKind;
    return kind == Flurry || kind == FollowUp || kind == Riposte;
}

bool gives_swings(const content::Proc& proc) {
    return std::ranges::any_of(proc.one_of,
                               does<content::ExtraSwing, content::Flurry, content::Riposte>);
}

bool is_weapon(const World& world, const Character& bearer, const TraitSource& source) {
    return source.slot && world.kind_of(*bearer.equipment[*source.slot]).weapon;
}

/// A follow-up earns no further swings (S3), so every chain ends, and sets off no style proc,
/// except that a shield answers every swing that it blocks.
bool answers_follow_ups(const TraitSource& source, const content::Proc& proc) {
    return !gives_swings(proc) &&
           (source.kind != TraitSource::Kind::Style || proc.on.has(Trigger::Block));
}

bool is_eligible(const World& world, const Character& bearer, const TraitSource& source,
                 const content::Proc& proc, const Occasion& occasion) {
    const auto is_ready = [&](Id<content::Cooldown> cooldown) {
        return world::ready_at(bearer.proc_cooldowns, cooldown) <= world.now;
    };
    const bool other_hand =
        occasion.hand && source.slot != occasion.hand && is_weapon(world, bearer, source);
    return proc.on.has_any(occasion.triggers) && bearer.level >= proc.from_level && !other_hand &&
           (!occasion.follow_up || answers_follow_ups(source, proc)) &&
           std::ranges::all_of(proc.cooldowns, is_ready);
}

/// What the bearer must still have on when the proc is carried out.
world::Uid item_behind(const Character& bearer, const TraitSource& source,
                       const content::Proc& proc, const Occasion& occasion) {
    const bool on_block = proc.on.has(Trigger::Block) && occasion.triggers.has(Trigger::Block);
    const auto slot = source.slot || !on_block ? source.slot : content::Slot::OffHand;
    return slot && bearer.equipment[*slot] ? bearer.equipment[*slot]->uid : 0;
}

FiredProc set_off(World& world, Character& bearer, const content::Proc& proc, const Cause& cause,
                  world::Uid item) {
    for (const Id<content::Cooldown> cooldown : proc.cooldowns) {
        world::start_cooldown(bearer.proc_cooldowns, cooldown,
                              world.now + world.content().cooldowns[cooldown].duration);
    }
    const content::ActionList& action_list =
        proc.one_of[world.dice().pick(rules::Roll::Choice, proc.one_of.size())];
    if (does<content::Riposte>(action_list)) {
        ++bearer.fight.ripostes;
    }
    return {&proc, &action_list, cause, item};
}

std::vector<FiredProc> roll_procs(World& world, Character& bearer, const Occasion& occasion) {
    std::vector<FiredProc> fired;
    if (!bearer.sheet.triggers.has_any(occasion.triggers) || bearer.is_fallen() ||
        bearer.is_helpless()) [[likely]] {
        return fired;
    }
    for (const TraitSource& source : world::proc_sources(world, bearer)) {
        for (const content::Proc& proc : source.traits->procs) {
            if (!is_eligible(world, bearer, source, proc, occasion)) {
                continue;
            }
            // An NPC's teeth and claws are its weapon.
            const bool of_weapon = !bearer.is_player() || is_weapon(world, bearer, source);
            const double chance =
                proc.chance.at(source.power) * (of_weapon ? occasion.weapon_chance_factor : 1);
            if (world.dice().chance(rules::Roll::Proc, chance)) {
                const Cause cause{
                    .power = source.power, .sp_paid = occasion.sp_paid, .is_proc = true};
                fired.push_back(set_off(world, bearer, proc, cause,
                                        item_behind(bearer, source, proc, occasion)));
            }
        }
    }
    return fired;
}

/// Rolls the procs of the bearer's own swing or spell, which take their turn straight after it.
void fire_procs(Scene& scene, Character& bearer, const Character& other, const Occasion& occasion) {
    world::ReactionQueue<FiredProc> fired;
    for (const FiredProc& proc : roll_procs(scene.world, bearer, occasion)) {
        fired.add({scene.room.id, bearer.handle, other.handle, proc.item}, proc);
    }
    fired.run_all(scene.world, [&](const world::Present& present, const FiredProc& proc) {
        carry_out_proc(scene, *present.actor, *present.target, proc);
    });
}

} // namespace

void fire_attack_procs(Scene& scene, Character& attacker, Character& defender,
                       const world::Swing& swing, content::Slot hand) {
    if (!attacker.sheet.triggers.has_any({Trigger::Hit, Trigger::Critical})) {
        return;
    }
    Occasion occasion{
        .triggers = {Trigger::Hit}, .hand = hand, .follow_up = is_follow_up(swing.kind)};
    if (swing.critical.happened) {
        occasion.triggers.add(Trigger::Critical);
    }
    if (swing.kind == world::SwingKind::Charged) {
        occasion.weapon_chance_factor = scene.rules.charge.proc_chance;
    }
    fire_procs(scene, attacker, defender, occasion);
}

void fire_cast_procs(Scene& scene, Character& caster, Character& target, double sp_paid) {
    fire_procs(scene, caster, target, {.triggers = {Trigger::Cast}, .sp_paid = sp_paid});
}

std::vector<FiredProc> roll_defender_procs(Scene& scene, Character& defender,
                                           EnumSet<Trigger> provoked, world::SwingKind kind) {
    return roll_procs(scene.world, defender,
                      {.triggers = provoked, .follow_up = is_follow_up(kind)});
}

void carry_out_proc(Scene& scene, Character& bearer, Character& other, const FiredProc& fired) {
    std::vector<Character*> targets{&other};
    if (fired.proc->all_foes) {
        targets = scene.world.edit(area_targets(scene.world, bearer));
        for (Character* target : targets) {
            world::engage(scene.world, bearer, *target);
        }
    }
    perform(scene, bearer, *fired.action_list, targets, fired.cause);
}

} // namespace ninefold::combat
