#include "support/arena.hpp"
#include "support/test_server.hpp"

#include "ninefold/world/events/fighting.hpp"
#include "ninefold/world/gear.hpp"

#include <catch2/catch.hpp>

namespace ninefold::testing {
namespace {

constexpr std::string_view with_a_bank =
    R"({"rooms": [{"id": "counter", "name": "The Counter", "flags": ["sanctuary", "bank"], "items": ["sack", "inn:key"]}],
    "area": {"id": "bank", "name": "The Bank"}, "game": {"start_room": "bank:counter", "starting_coins": 50},
    "items": [{"id": "sack", "name": "a sack", "container": {"holds": 3}}]})";

std::string said_to(TestClient& client, const std::string& line) {
    client.saw();
    return client.types(line).saw();
}

int keys_of(TestServer& server, const std::string& name) {
    return count_held(*server.body(name), server.id<content::ItemKind>("inn:key"));
}

TEST_CASE("a channel has a burst, holds back a repeat, and keeps a history", "[company]") {
    TestServer server;
    TestClient& ann = server.log_in("Ann").types("newbie How do I {red}dodge?");
    CHECK_THAT(said_to(ann, "newb how do i {red}DODGE?"), Contains("just said that"));
    ann.types({"gossip 2", "gossip 3", "gossip 4", "shout 5", "quit"});
    TestClient& again = server.log_in("Ann");
    CHECK_THAT(said_to(again, "gossip 6"), Contains("Try again in 3 seconds"));

    TestClient& bob = server.log_in("Bob").types("channels gossip off");
    CHECK_THAT(said_to(bob, "history newbie"), Contains("[newbie] Ann: How do I {red}dodge?"));
    server.wait(3s);
    again.types({"gossip 6", "tell bob psst"});
    CHECK_THAT(bob.saw(), !Contains("gossips"));
    CHECK_THAT(said_to(bob, "history tell"), Contains("Ann to Bob: psst"));
    CHECK_THAT(bob.types({"ignore ann", "history newbie"}).saw(), !Contains("dodge"));
}

TEST_CASE("a parcel reaches someone who is away, once, even through a crash", "[company]") {
    TestServer server(with_a_bank);
    server.log_in("Bob").types("quit");
    server.log_in("Cat").types({"ignore bob", "quit"});
    TestClient& ann = server.log_in("Ann").types("get key");
    CHECK_THAT(said_to(ann, "parcel bob key, 51 coins"), Contains("50"));
    CHECK_THAT(said_to(ann, "parcel bob key, key"), Contains("nothing was moved"));
    ann.types({"parcel bob key, 20 coins: Mind {it}.", "save"});
    server.crash_and_restart(with_a_bank);

    server.log_in("Ann");
    TestClient& bob = server.log_in("Bob");
    CHECK_THAT(bob.saw(), Contains("1 unread letter"));
    CHECK_THAT(said_to(bob, "mail 1"),
               Contains("Mind {it}.") && Contains("a brass key and 20 coins"));
    CHECK_THAT(said_to(bob, "mail delete 1"), Contains("mail take 1"));
    bob.types({"mail take 1", "mail take 1"});
    CHECK((keys_of(server, "Ann") == 0 && keys_of(server, "Bob") == 1));
    CHECK((server.body("Ann")->coins == 30 && server.body("Bob")->coins == 70));
    CHECK_THAT(said_to(bob, "mail cat hello"), Contains("takes no mail from you"));
    CHECK_THAT(said_to(bob, "mail ann " + std::string(1001, 'x')),
               Contains("1000") || Contains("1,000"));
}

TEST_CASE("notices and news are kept, and news is told of until it is read", "[company]") {
    TestServer server;
    server.log_in_admin("Ann").types(
        {"publish The ferry runs again.", "board post Lost: one key."});
    server.restart();
    TestClient& bob = server.log_in("Bob");
    CHECK_THAT(bob.saw(), Contains("There is news"));
    CHECK_THAT(said_to(bob, "news"), Contains("The ferry runs again."));
    CHECK_THAT(said_to(bob, "board 1"), Contains("From Ann") && Contains("Lost: one key."));
    CHECK_THAT(said_to(bob, "board remove 1"), Contains("someone else's"));
    bob.types("quit");
    CHECK_THAT(server.log_in("Bob").saw(), !Contains("There is news"));
    CHECK_THAT(server.log_in("Ann").types({"unpost general 1", "board"}).saw(),
               Contains("is bare"));
}

TEST_CASE("a trade happens only on the very offers that both accepted", "[company]") {
    TestServer server(with_a_bank);
    TestClient& ann = server.log_in("Ann").types({"get all", "put key in sack", "trade bob"});
    TestClient& bob = server.log_in("Bob");
    ann.types("trade bob");
    bob.types({"trade ann", "trade offer 30 coins"});
    ann.types("trade offer sack");
    CHECK_THAT(bob.saw(), Contains("holding a brass key"));
    CHECK_THAT(said_to(bob, "trade accept"), Contains("only just changed"));
    server.wait(2s);
    SECTION("both accept") {
        bob.types("trade accept");
        ann.types("trade accept");
        CHECK((keys_of(server, "Bob") == 1 && server.body("Ann")->coins == 80));
    }
    SECTION("an offer changes after one has accepted") {
        ann.types("trade accept");
        bob.types({"trade offer 1 coin", "trade accept"});
        CHECK((keys_of(server, "Bob") == 0 && server.body("Ann")->coins == 50));
    }
    SECTION("the sack is emptied after one has accepted") {
        bob.types("trade accept");
        CHECK_THAT(ann.types({"get key from sack", "trade accept"}).saw(),
                   Contains("the trade is off"));
        CHECK(server.body("Bob")->coins == 50);
    }
}

TEST_CASE("the bank keeps coins and things, and only a bank gives them back", "[company]") {
    TestServer server(with_a_bank);
    server.log_in("Ann").types({"get key", "deposit key, all.coins"});
    CHECK((server.body("Ann")->coins == 0 && keys_of(server, "Ann") == 0));
    server.restart(with_a_bank);
    TestClient& ann = server.log_in_admin("Ann");
    CHECK_THAT(said_to(ann, "withdraw 51 coins"), Contains("only 50"));
    CHECK_THAT(ann.types({"goto inn:hall", "withdraw key"}).saw(), Contains("no bank here"));
    ann.types({"goto counter", "withdraw 20 coins, key"});
    CHECK((server.body("Ann")->coins == 20 && keys_of(server, "Ann") == 1));
}

TEST_CASE("friends are announced, and finger tells of someone who is away", "[company]") {
    TestServer server;
    server.log_in("Bob").types({"describe Tall, {bold}and damp.", "quit"});
    TestClient& ann = server.log_in("Ann").types("friend bob");
    CHECK_THAT(said_to(ann, "finger bob"),
               Contains("Bob, level 1 human warrior") && Contains("Tall, {bold}and damp."));
    server.log_in("Bob").types({"ignore ann", "quit"});
    CHECK_THAT(ann.saw(), Contains("Your friend Bob has come") && !Contains("has gone"));
}

TEST_CASE("what is dropped survives a crash, and is never in two places", "[saves]") {
    TestServer server(with_a_bank);
    TestClient& ann = server.log_in("Ann").types({"get key", "save"});
    const world::Uid key = server.body("Ann")->inventory.back().uid;
    const bool saved = GENERATE(false, true);
    ann.types(GENERATE("drop key", "put key in sack"));
    server.wait(saved ? 1s : 0s);
    server.crash_and_restart(with_a_bank);
    server.log_in("Ann");
    CHECK(is_held(*server.body("Ann"), key) == !saved);
    const std::vector<world::Item>& ground = server.world().room_of(*server.body("Ann")).items;
    const auto has_key = [&](const world::Item& item) {
        return item.uid == key || std::ranges::count(item.contents, key, &world::Item::uid) > 0;
    };
    CHECK(std::ranges::count_if(ground, has_key) == (saved ? 1 : 0));
}

TEST_CASE("a game's rule decides who may attack whom, pets included", "[A4]") {
    const auto [rule, refusal] = GENERATE(
        table<std::string, std::string>({{R"({"mode": "forbidden"})", "can't fight one another"},
                                         {R"({"mode": "consent"})", "consent of you both"},
                                         {R"({"from_level": 6})", "too new"},
                                         {R"({"level_range": 4})", "too far apart"}}));
    Arena arena{R"({"game": {"pvp": )" + rule + "}}"};
    auto& ann = arena.player("Ann").level(10);
    auto& bob = arena.player("Bob").level(5);
    auto& pet = arena.npc("ogre").owned_by(bob, Bond::Pet);
    ann.types("pvp on");
    CHECK_THAT(ann.types("kill bob"), Contains(refusal));
    CHECK_THAT(ann.types("kill ogre"), Contains(refusal));
    pet.attacks(ann);
    CHECK_FALSE(ann->fight.engaged);

    bob.level(6).types("pvp on");
    ann.types("kill bob");
    CHECK(ann->fight.engaged == (refusal != "can't fight one another"));
    CHECK_THAT(bob.types("pvp off"), Contains("Consent stands"));
}

TEST_CASE("a duel takes both, works where fights are forbidden, and kills no one", "[A4]") {
    Arena arena{R"({"game": {"pvp": {"mode": "forbidden"}}})"};
    auto& ann = arena.player("Ann").level(50).wields("sword");
    auto& bob = arena.player("Bob").level(20).with_coins(9).with_health(1);
    ann.types("duel bob");
    CHECK_FALSE(bob->fight.engaged);
    bob.types("duel ann");
    arena.next_rounds(2);
    CHECK(arena.events<world::Died>().size() == 1);
    CHECK((bob->room == ann->room && bob->coins == 9 && !bob->fight.engaged));
    CHECK_THAT(ann.types("kill bob"), Contains("can't fight one another"));
}

TEST_CASE("review tells what hurt, what was dealt, and how the warnings went", "[review]") {
    Arena arena{
        R"({"abilities": [{"id": "slam", "description": "Slams.", "actions": [{"do": "damage", "amount": 5}],
        "telegraph": {"shape": "a slam", "spots": ["centre"], "rounds": 1, "poise": 1000, "message": "{actor} {wind|winds} up."}}],
        "npcs": [{"id": "troll", "name": "the troll", "modifiers": {"health": 9000}, "tactics": [{"use": "slam"}]}]})"};
    auto& ann = arena.player("Ann").level(30);
    arena.npc("troll");
    CHECK_THAT(ann.types("review"), Contains("not fought"));
    ann.types("kill troll");
    arena.next_round();
    ann.types("dodge");
    arena.next_round();
    ann.types("step centre");
    arena.next_round();
    arena.next_round();
    int dealt = 0;
    for (const auto& swing : ann.swings()) {
        dealt += swing.damage;
    }
    CHECK_THAT(ann.types("review"), Contains("with the troll: 5 rounds") &&
                                        Contains("You dealt " + std::to_string(dealt)) &&
                                        Contains("the troll: slam, 1 time") &&
                                        Contains("met 1 of 2 warnings") &&
                                        Contains("struck by a slam"));
}

} // namespace

} // namespace ninefold::testing
