#include "shown.hpp"

#include "ninefold/view/fight_status.hpp"

namespace ninefold::testing {

TEST_CASE("news starts a fresh line after a prompt, and a reply does not", "[view]") {
    Arena arena;
    auto& ann = arena.player("Ann");
    view::Screens& screens = arena.text_game().screens();
    screens.take(ann.handle());

    screens.page(*ann).out.line("News.");
    const view::Delivery news = screens.take(ann.handle());
    CHECK(news.lines == "\r\nNews.\r\n");
    CHECK(news.prompt == "<1000/1000hp 100/100sp 52/52ep> ");

    screens.note_input(ann.handle());
    screens.page(*ann).out.line("Reply.");
    CHECK(screens.take(ann.handle()).lines == "Reply.\r\n");
}

TEST_CASE("an empty line earns a new prompt, and silence does not", "[view]") {
    Arena arena;
    auto& ann = arena.player("Ann");
    view::Screens& screens = arena.text_game().screens();
    screens.take(ann.handle());
    CHECK(screens.take(ann.handle()).prompt.empty());
    screens.note_input(ann.handle());
    CHECK_FALSE(screens.take(ann.handle()).prompt.empty());
}

TEST_CASE("only players with something to read are waiting, each once", "[view]") {
    Arena arena;
    auto& ann = arena.player("Ann");
    auto& bob = arena.player("Bob");
    view::Screens& screens = arena.text_game().screens();
    arena.forget();
    screens.page(*bob).out.line("One.");
    screens.page(*bob).out.line("Two.");
    screens.page(*ann).out.line("Three.");
    screens.close(ann.handle());
    screens.page(*ann).out.line("Four.");
    CHECK(screens.take_waiting() == std::vector{bob.handle()});
    CHECK(screens.take(ann.handle()).lines.empty());
}

TEST_CASE("no one alive shows 0 health, or a point of EP that they cannot spend", "[view]") {
    Arena arena;
    auto& ann = arena.player("Ann").with_health(0.2).with_ep(0.9);
    CHECK(view::prompt(arena.world(), *ann) == "<1/1000hp 100/100sp 0/52ep> ");
}

} // namespace ninefold::testing
