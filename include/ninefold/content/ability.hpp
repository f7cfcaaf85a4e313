#pragma once

#include "ninefold/content/traits.hpp"
#include "ninefold/rules/zones.hpp"

namespace ninefold::content {

enum class AbilityKind { Skill, Spell };
constexpr auto enum_names(AbilityKind /*tag*/) {
    return spelled("skill", "spell");
}

enum class Targeting { Enemy, Enemies, Ally, Allies, Self };
constexpr auto enum_names(Targeting /*tag*/) {
    return spelled("enemy", "enemies", "ally", "allies", "self");
}

struct Cost {
    Amount sp;
    Amount ep;
    Amount adrenaline;
    std::vector<std::pair<Id<Resource>, Amount>> resources;
};

/// M8: an NPC winds this ability up, and it strikes whoever then stands in its shape.
struct Telegraph {
    /// 1 to 3.
    int rounds = 2;
    /// As the warning names it, such as "a wide sweep".
    std::string shape;
    /// When empty, the spot where its target stands as it begins.
    EnumSet<rules::Spot> spots;
    /// The zone in which a guard stops it. Without one, no guard does.
    std::optional<rules::Zone> guard;
    /// An item in the room that the warning points to. Its own triggers say what it does.
    Id<ItemKind> foil;
    /// M9: percent of maximum health, in place of the NPC's.
    std::optional<double> poise;
    /// What each charged hit adds besides its damage, in percent of the poise that one player
    /// faces.
    double charged_poise = 0;
    /// The NPC is `{actor}`.
    text::Template message;
};

/// Section "abilities". Players type its name, or `cast` or `use` it.
struct Ability : Entry<Ability> {
    AbilityKind kind = AbilityKind::Skill;
    Targeting target = Targeting::Enemy;
    Cost cost;
    Duration cooldown{};
    Needs needs;
    Requirement requirement;
    /// A skill that reaches to and from the back, as every spell does.
    bool ranged = false;
    /// A missile, which a shield's guard stops as it does an arrow (M5).
    bool shot = false;
    /// Optional: shown once, before `message` is shown for each target.
    text::Template opening;
    ActionList action_list;
    std::optional<Telegraph> telegraph;

    [[nodiscard]] bool is_hostile() const {
        return target == Targeting::Enemy || target == Targeting::Enemies;
    }
};

/// JSON: `{"bash": 1, "cleave": 12}`, kept in order of level.
struct Lesson {
    Id<Ability> ability;
    int level = 1;
};

} // namespace ninefold::content
