#include "asking.hpp"

using namespace ninefold;
using namespace ninefold::testing;

TEST_CASE("an absent player's name means no one else to an admin, even after a restart",
          "[names]") {
    TestServer server;
    server.log_in("Anna").types("quit");
    server.restart();
    TestClient& boris = server.log_in_admin("Boris");
    server.log_in("Annabel");
    CHECK_THAT(ask(boris, "set anna level 9"), Contains("Anna isn't playing now."));
    CHECK_THAT(ask(boris, "restore anna"), Contains("Anna isn't playing now."));
    CHECK_THAT(ask(boris, "stat anna"), !Contains("Annabel"));
    CHECK(server.body("Annabel")->level == 1);
}

TEST_CASE("a player who is offline can be ignored, but a name that no one has can't", "[ignore]") {
    TestServer server;
    server.log_in("Anna").types("quit");
    server.restart();
    TestClient& boris = server.log_in("Boris");
    CHECK_THAT(ask(boris, "ignore ANNA"), Contains("You will hear nothing from Anna."));
    CHECK_THAT(ask(boris, "ignore zelda"), Contains("no one like that"));
    CHECK_THAT(ask(boris, "ignore boris"), Contains("only ignore another player"));
    server.log_in("Anna").types({"tell boris psst", "say psst"});
    CHECK_THAT(news_for(boris), !Contains("psst"));
    CHECK_THAT(ask(boris, "ignore anna"), Contains("You will hear from Anna again."));
}

TEST_CASE("ignoring an admin does not hide what the admin does to you", "[ignore]") {
    TestServer server;
    TestClient& ann = server.log_in_admin("Ann");
    TestClient& bob = server.log_in("Bob");
    bob.types("ignore ann");
    ann.types("mute bob");
    CHECK_THAT(news_for(bob), Contains("Ann mutes you."));
}
