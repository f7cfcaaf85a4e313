#include "shown.hpp"

#include "ninefold/view/describe.hpp"
#include "ninefold/view/sheet.hpp"
#include "ninefold/view/surroundings.hpp"

namespace ninefold::testing {

void look(const view::Page& page) {
    view::show_room(page);
}

TEST_CASE("a stacked effect shows its stacks, and what they come to", "[view]") {
    Arena arena{R"({"effects": [{"id": "bleed", "modifiers": {"hit": -4}}]})"};
    auto& ann = arena.player("Ann").under("bleed").under("bleed").under("bleed");
    CHECK_THAT(ann.types("affects"),
               Contains("bleed x3") && Contains("-12 hit chance") && Contains("loses 6 health"));
    CHECK_THAT(arena.player("Bob").types("look ann"), Contains("bleed x3"));
    ann.types("screenreader on");
    CHECK_THAT(ann.types("affects"), Contains("(3 stacks)"));
}

TEST_CASE("a room gives its name first, and its exits on one line at any width", "[view]") {
    Arena arena;
    auto& ann = arena.player("Ann");
    arena.text_game().screens().find(ann.handle())->client.width = 20;
    CHECK_THAT(shown(arena, ann, look),
               Catch::StartsWith("The Yard\n") && Contains("\nExits: north, east, south, west\n"));
}

TEST_CASE("a room counts those alike, shows stances, and leaves out the hidden", "[M1][view]") {
    Arena arena;
    auto& ann = arena.player("Ann");
    arena.npc("rat");
    arena.npc("rat");
    arena.player("Bob")->stance.ready = true;
    arena.player("Cat").under("hidden");
    CHECK_THAT(shown(arena, ann, look),
               InOrder({"The rat is here. (x2)", "Bob stands here, ready to fight."}) &&
                   !Contains("Cat") && !Contains("Ann"));
}

TEST_CASE("armour class is ratings by condition, runes, set and Constitution", "[G5][view]") {
    Arena arena;
    auto& ann = arena.player("Ann").with(Stat::Constitution, 12).wears("helm").wears("cuirass");
    ann.item(content::Slot::Body).condition = 50;
    ann.with_rune("armour", content::Slot::Head).under("stoneskin");
    // 8 + 16 / 2 + 25 + 50 + 2 * 5
    CHECK_THAT(shown(arena, ann, view::show_equipment),
               InOrder({"Body a cuirass (50%)", "Full set harness", "Armour class 101,"}));
}

TEST_CASE("score names each stat, and what gear adds to it", "[view]") {
    Arena arena;
    auto& ann = arena.player("Ann").wears("ring");
    CHECK_THAT(shown(arena, ann, view::show_score),
               InOrder({"Strength 18 (10 +8)", "Agility 10", "Constitution", "Luck", "Speed",
                        "Intelligence", "Wisdom", "Resists fire 50%"}));
}

TEST_CASE("affects gives each effect's time left and what it does", "[W8][view]") {
    Arena arena;
    auto& ann = arena.player("Ann").under("mock", 90s);
    arena.wait(10s);
    CHECK_THAT(shown(arena, ann, view::show_affects), Contains("mock 1m 20s -10 hit chance"));
}

TEST_CASE("style info gives the figures at the player's own rank", "[S1][view]") {
    Arena arena;
    auto& ann = arena.player("Ann").level(50).style("defensive", 8);
    const content::Style& style =
        arena.content().styles[arena.id(arena.content().styles, "defensive")];
    CHECK_THAT(shown(arena, ann, [&](const auto& page) { view::show_style_info(page, style); }),
               InOrder({"rank 8 of 15", "Primary hit -2\n", "Weapon damage -8.5% (-10% at rank 15)",
                        "Damage taken -11.5% (-15% at rank 15)", "at most every 6s", "0.05 EP"}));
}

TEST_CASE("an ability's help is worked out from its data", "[view]") {
    Arena arena;
    auto& ann = arena.player("Ann");
    const content::Ability& bash =
        arena.content().abilities[arena.id(arena.content().abilities, "bash")];
    CHECK_THAT(shown(arena, ann, [&](const auto& page) { view::describe(page, bash); }),
               InOrder({"Bash (skill", "warrior (1)", "Cost 5 EP", "Cooldown 10s",
                        "applies stun for 4s", "Stun cannot act"}));
}

TEST_CASE("a shop lists the best grade that the customer can use, unless asked", "[W5][view]") {
    Arena arena{R"({
      "lines": [{"id": "pike", "name": "a {grade} pike", "value": 10,
                 "weapon": {"kind": "sword", "class": 1},
                 "grades": {"1": "bent", "10": "plain", "20": "fine"}}],
      "npcs": [{"id": "smith", "name": "the smith", "merchant": {"sells": ["pike", "potion"]}}]})"};
    auto& ann = arena.player("Ann").level(15);
    auto& smith = arena.npc("smith");
    const auto list = [&](std::string_view word) {
        return shown(arena, ann, [&](const auto& page) { view::show_wares(page, *smith, word); });
    };
    CHECK_THAT(list(""), InOrder({"a plain pike", "a potion", "2 more"}) && !Contains("bent") &&
                             !Contains("fine"));
    CHECK_THAT(list("all"), InOrder({"bent", "plain", "fine", "potion"}));
    CHECK_THAT(list("pike"), InOrder({"bent", "plain", "fine"}) && !Contains("potion"));
    CHECK_THAT(list("soup"), Contains("sells nothing called 'soup'"));
}

TEST_CASE("everything that ships has help that says what it does", "[view]") {
    Arena arena{shipped_data()};
    const content::Catalogue& content = arena.content();
    const auto check_all = [&](const auto& table, std::string_view expected) {
        for (const auto& entry : table) {
            text::Output out;
            out.terminal.colour = false;
            view::describe(view::Writer{content, out}, entry);
            const std::string help = out.take();
            INFO(help);
            CHECK(help.find(expected) != std::string::npos);
        }
    };
    check_all(content.classes, "Learns");
    check_all(content.races, "(race)");
    check_all(content.styles, "Upkeep");
    check_all(content.abilities, "Does");
    check_all(content.effects, "Lasts");
    check_all(content.items, "Value");
    check_all(content.runes, "Gives");
}

} // namespace ninefold::testing
