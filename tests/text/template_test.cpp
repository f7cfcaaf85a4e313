#include "ninefold/text/output.hpp"
#include "ninefold/text/template.hpp"

#include <catch2/catch.hpp>

namespace ninefold::text {
namespace {

constexpr Person the_reader{"Bob", Pronoun::he, true};
constexpr Person ann{"Ann", Pronoun::she};
constexpr Person the_ogre{"the ogre", Pronoun::it};

Template sound(std::string_view markup) {
    std::vector<MarkupFault> faults;
    Template parsed = Template::parse(markup, faults);
    REQUIRE(faults.empty());
    return parsed;
}

std::vector<MarkupFault> faults_in(std::string_view markup) {
    std::vector<MarkupFault> faults;
    Template::parse(markup, faults);
    return faults;
}

std::string in_colour(const Template& message, const Values& values = {}) {
    Output out;
    message.write(out, values);
    return out.take();
}

} // namespace

TEST_CASE("one template serves the actor, the target and onlookers", "[text]") {
    const Template hit = sound("{actor} {hit|hits} {target}.");
    CHECK(hit.sentence({the_reader, the_ogre}) == "You hit the ogre.");
    CHECK(hit.sentence({the_ogre, the_reader}) == "The ogre hits you.");
    CHECK(hit.sentence({ann, the_ogre}) == "Ann hits the ogre.");
}

TEST_CASE("verbs and possessives can follow the target", "[text]") {
    const Template parry =
        sound("{target} {target:parry|parries} {actor's} blow with {target:their} blade.");
    CHECK(parry.sentence({the_ogre, the_reader}) == "You parry the ogre's blow with your blade.");
    CHECK(parry.sentence({the_reader, ann}) == "Ann parries your blow with her blade.");
}

TEST_CASE("acting on oneself reads as a reflexive", "[text]") {
    const Template heal = sound("{actor} {heal|heals} {target}, closing {target's} wounds.");
    CHECK(heal.sentence({the_reader, the_reader, true}) ==
          "You heal yourself, closing your wounds.");
    CHECK(heal.sentence({ann, ann, true}) == "Ann heals herself, closing her wounds.");
}

TEST_CASE("a target who is the actor keeps its name when it is the only one named", "[text]") {
    CHECK(sound("{target} {target:glow|glows}.").sentence({ann, ann, true}) == "Ann glows.");
    const Template light = sound("Light surrounds {target}.");
    CHECK(light.sentence({ann, ann, true}) == "Light surrounds Ann.");
    CHECK(light.sentence({the_reader, the_reader, true}) == "Light surrounds you.");
}

TEST_CASE("a plural name takes only an apostrophe", "[text]") {
    const Template blow = sound("{actor's} blow");
    CHECK(blow.sentence({{"the tangle of odd socks"}}) == "The tangle of odd socks' blow");
    CHECK(blow.sentence({{"the abbess"}}) == "The abbess's blow");
    CHECK(blow.sentence({{"Boris"}}) == "Boris's blow");
}

TEST_CASE("a weapon's verb agrees with whoever swings it", "[text]") {
    const Template swing = sound("{actor} {verb}.");
    CHECK(swing.sentence({.actor = the_reader, .verb = {"slash", "slashes"}}) == "You slash.");
    CHECK(swing.sentence({.actor = ann, .verb = {"slash", "slashes"}}) == "Ann slashes.");
}

TEST_CASE("a verb agrees with the target in a sentence that has named no one else", "[text]") {
    const Template line = sound(
        "{target} {kick|kicks} it, and {run|runs}. {actor} {see|sees} {target} and {roar|roars}.");
    CHECK(line.sentence({.actor = ann, .target = the_reader}) ==
          "You kick it, and run. Ann sees you and roars.");
    CHECK(line.sentence({.actor = the_reader, .target = ann}) ==
          "Ann kicks it, and runs. You see Ann and roar.");
}

TEST_CASE("a word can agree with a number", "[text]") {
    const Template coins = sound("{amount} {amount:coin|coins}");
    CHECK(coins.sentence({.amount = 1}) == "1 coin");
    CHECK(coins.sentence({.amount = 0}) == "0 coins");
}

TEST_CASE("each sentence starts with a capital, but a player's words stay as typed", "[text]") {
    CHECK(sound("{red}{item}{/} breaks! {actor} {duck|ducks}.")
              .sentence({.actor = the_ogre, .item = "épée"}) == "Épée breaks! The ogre ducks.");
    CHECK(sound("{text}").sentence({.text = "iPod"}) == "iPod");
    CHECK(sound("{item} (worn)").phrase({.item = "a cap"}) == "a cap (worn)");
}

TEST_CASE("a value is never read as markup", "[text]") {
    const PlayerText typed{"{red}{actor} {{ %s {}"};
    CHECK(in_colour(sound("> {text}"), {.text = typed}) == "> {red}{actor} {{ %s {}");
}

TEST_CASE("colours nest, and end with the template", "[text]") {
    CHECK(in_colour(sound("{red}a{green}b{/}c{/}d")) == "\x1b[31ma\x1b[32mb\x1b[31mc\x1b[0md");
    CHECK(in_colour(sound("{red}a")) == "\x1b[31ma\x1b[0m");
    CHECK(sound("{red}a{/} {{b}").sentence() == "a {b}");
}

TEST_CASE("every fault in the markup is reported where it is", "[text]") {
    const auto faults = faults_in("{actr} {a|b|c} {/} {ogre:a|b} {target");
    REQUIRE(faults.size() == 5);
    CHECK(faults[0].message == "unknown placeholder {actr}");
    CHECK(faults[0].suggestion == "actor");
    CHECK(faults[1].offset == 7);
    CHECK(faults[2].offset == 15);
    CHECK(faults[3].offset == 19);
    CHECK(faults[4].offset == 30);
    CHECK(faults_in("\x1b[31m").size() == 1);
}

} // namespace ninefold::text
