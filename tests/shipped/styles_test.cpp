#include "support/arena.hpp"

#include <catch2/catch.hpp>

#include <map>

using namespace ninefold;
using namespace ninefold::testing;
using content::Modifier;

namespace {

const content::Style& shipped_style(std::string_view id) {
    const content::Style* style =
        shipped_data()->styles.find(shipped_data()->intern<content::Style>(id));
    REQUIRE(style);
    return *style;
}

/// At rank 1, and at rank 15.
using Ends = std::pair<double, double>;

Ends style_gives(std::string_view id, Modifier wanted) {
    for (const auto& [modifier, amount] : shipped_style(id).traits.modifiers) {
        if (modifier == wanted) {
            return {amount.at({.rank = 1}), amount.at({.rank = 15})};
        }
    }
    return {};
}

/// The cooldowns that each of a style's procs starts.
using Waits = std::vector<std::vector<Duration>>;

Waits waits_of(std::string_view id) {
    Waits waits;
    for (const content::Trigger& proc : shipped_style(id).traits.triggers) {
        auto& times = waits.emplace_back();
        for (const Id<content::Cooldown> cooldown : proc.cooldowns) {
            times.push_back(shipped_data()->cooldowns[cooldown].duration);
        }
    }
    return waits;
}

} // namespace

TEST_CASE("ten styles of 15 ranks are shipped, open to all", "[shipped][S1][S2]") {
    CHECK(shipped_data()->styles.size() == 10);
    CHECK(shipped_data()->game.figures.progress.ranks == 15);
    CHECK(shipped_data()->game.figures.progress.all_styles_open);
}

TEST_CASE("each shipped style has its fixed damage figures", "[shipped][S2]") {
    const auto [id, primary, dealt, taken] = GENERATE(table<const char*, double, Ends, Ends>({
        {"normal", 0, {0, 0}, {0, 0}},
        {"offensive", 1, {0, 0}, {0, 0}},
        {"defensive", -2, {-7, -10}, {-8, -15}},
        {"aggressive", 2, {0, 0}, {5, 9}},
        {"berserker", 3, {0, 0}, {10, 17}},
        {"dirty", 3, {0, 0}, {0, 0}},
        {"aetherflow", 0, {0, 0}, {0, 0}},
        {"reaver", 4, {0, 0}, {5, 8}},
        {"bulwark", 0, {-9, -12}, {-10, -17}},
        {"duelist", 2, {0, 0}, {0, 0}},
    }));
    CAPTURE(id);
    CHECK(style_gives(id, Modifier::PrimaryHit) == Ends{primary, primary});
    CHECK(style_gives(id, Modifier::WeaponDamage) == dealt);
    CHECK(style_gives(id, Modifier::DamageTaken) == taken);
}

TEST_CASE("Bulwark's block, Duelist's off hand and Aetherflow's saving grow with rank",
          "[shipped][S2]") {
    CHECK(style_gives("bulwark", Modifier::Block) == Ends{10, 17});
    CHECK(style_gives("duelist", Modifier::OffHand) == Ends{5, 19});

    const auto refund = [](std::size_t proc) {
        const content::ActionList& action_list =
            shipped_style("aetherflow").traits.triggers.at(proc).one_of.at(0);
        return std::get<content::Refund>(action_list.actions.at(0).what);
    };
    CHECK(refund(0).percent.at({.rank = 1}) == 5);
    CHECK(refund(0).percent.at({.rank = 15}) == 30);
    CHECK(refund(1).most == 50);
    CHECK(shipped_style("aetherflow").trained_by_casting);
}

TEST_CASE("each shipped style unlocks for its own classes and level", "[shipped][S2]") {
    using Unlocks = std::map<std::string_view, int>;
    const std::map<std::string_view, Unlocks> expected{
        {"normal", {}},
        {"offensive", {}},
        {"defensive", {}},
        {"aggressive", {{"warrior", 32}}},
        {"berserker", {{"warrior", 55}}},
        {"dirty", {{"thief", 15}}},
        {"aetherflow", {{"mage", 19}}},
        {"reaver", {{"warrior", 40}, {"paladin", 40}}},
        {"bulwark", {{"warrior", 20}, {"paladin", 20}, {"cleric", 20}}},
        {"duelist", {{"warrior", 25}, {"thief", 25}, {"rogue", 25}}},
    };
    for (const auto& [id, unlocks] : expected) {
        Unlocks found;
        for (const content::Unlock& unlock : shipped_style(id).unlocks) {
            found[shipped_data()->spelling(unlock.character_class)] = unlock.level;
        }
        CAPTURE(id);
        CHECK(found == unlocks);
    }
}

TEST_CASE("a shipped style works only with the right things in hand", "[shipped][S2]") {
    using Text = const char*;
    const auto [style, main, off, works] = GENERATE(table<Text, Text, Text, bool>({
        {"reaver", "greatsword-1", "", true},
        {"reaver", "greataxe-1", "", false},
        {"reaver", "longsword-1", "", false},
        {"bulwark", "mace-1", "shield-1", true},
        {"bulwark", "mace-1", "", false},
        {"duelist", "sabre-1", "dagger-1", true},
        {"duelist", "sabre-1", "buckler-1", false},
    }));
    Arena arena{shipped_data()};
    auto& ann = arena.player("Ann").wields(main, off).style(style);
    CHECK(arena.content().spelling(ann->sheet.style) == (works ? style : "normal"));
}

TEST_CASE("the shipped styles' procs wait on their fixed cooldowns", "[shipped][S3]") {
    CHECK(waits_of("offensive") == Waits{{4s}});
    CHECK(waits_of("aggressive") == Waits{{4s}});
    CHECK(waits_of("dirty") == Waits{{4s}});
    CHECK(waits_of("reaver") == Waits{{4s}, {4s}});
    CHECK(waits_of("berserker") == Waits{{4s, 12s}});
    CHECK(waits_of("bulwark") == Waits{{}, {10s}});
    CHECK(waits_of("defensive") == Waits{{6s}});
    CHECK(waits_of("duelist") == Waits{{4s}, {4s}});
}

TEST_CASE("every shipped attack proc, and no reaction, shares one cooldown", "[shipped][S3]") {
    const auto shared = shipped_style("offensive").traits.triggers.at(0).cooldowns.at(0);
    for (const content::Style& style : shipped_data()->styles) {
        for (const content::Trigger& proc : style.traits.triggers) {
            CAPTURE(style.name);
            CHECK((std::ranges::count(proc.cooldowns, shared) == 1) ==
                  proc.on.has(content::Cue::Hit));
        }
    }
}

TEST_CASE("the more aggressive a shipped style is, the more upkeep it costs", "[shipped][E2]") {
    double last = shipped_style("normal").upkeep;
    CHECK(last == 0);
    for (const char* id : {"defensive", "offensive", "aggressive", "berserker"}) {
        CAPTURE(id);
        CHECK(shipped_style(id).upkeep > last);
        last = shipped_style(id).upkeep;
    }
}
