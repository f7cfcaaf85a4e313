#include "admin/asking.hpp"

namespace ninefold::testing {

TEST_CASE("a password is changed with hidden input, and is kept nowhere else", "[password]") {
    TestServer server;
    TestClient& ann = server.log_in("Ann");
    ann.prompts.clear();
    ann.hidings.clear();
    ann.types("password").types(TestServer::password).types("say new words");
    CHECK(ann.prompts ==
          std::vector<std::string>{"Old password: ", "New password: ", "Repeat password: "});
    CHECK(ann.hidings == std::vector{true});
    CHECK_THAT(ask(ann, "say new words"), Contains("has been changed") && Contains("hp"));
    CHECK(ann.hidings == std::vector{true, false});
    CHECK(server.storage.passwords.at("Ann") == "say new words");
    CHECK_THAT(ask(ann, "!"), Contains("nothing to repeat"));
    CHECK_THAT(server.log, !Contains("new words") && !Contains(TestServer::password));
}

TEST_CASE("a change that fails keeps the old password, and runs none of its lines", "[password]") {
    TestServer server;
    TestClient& ann = server.log_in("Ann");
    TestClient& bob = server.log_in("Bob");
    const auto [old, first, second, reason] =
        GENERATE(table<std::string, std::string, std::string, std::string>({
            {"wrong", "say secret", "say secret", "not your old password"},
            {TestServer::password, "say secret", "say secrets", "do not match"},
            {TestServer::password, "say x", "say x", "too short"},
            {TestServer::password, "say " + std::string(125, 'x'), "say x", "too long"},
        }));
    bob.saw();
    ann.types({"password", old, first, second, "north"});
    server.wait(1s);
    CHECK_THAT(news_for(ann), Contains(reason) && Contains("Inn Yard"));
    CHECK_THAT(bob.saw(), !Contains("says"));
    CHECK(server.storage.passwords.at("Ann") == TestServer::password);
}

TEST_CASE("an empty line calls a change off, and passwords on the line are forgotten",
          "[password]") {
    TestServer server;
    TestClient& ann = server.log_in("Ann").types("password");
    CHECK_THAT(ask(ann, ""), Contains("as it was"));
    CHECK_THAT(ask(ann, "password old new"), Contains("by itself"));
    CHECK_THAT(ask(ann, "!"), Contains("nothing to repeat"));
}

TEST_CASE("news does not hide the question, or show the input", "[password]") {
    TestServer server;
    TestClient& ann = server.log_in("Ann").types("password");
    server.log_in("Bob").types("say hello");
    CHECK_THAT(ann.saw(), Contains("hello") && Catch::EndsWith("Old password: "));
    CHECK(ann.hidings.back());
}

TEST_CASE("guesses at the old password wait and run out as they do at login", "[password]") {
    TestServer server{R"({"server": {"guesses_per_connection": 2}})"};
    TestClient& ann = server.log_in("Ann");
    ann.types({"password", "guess one", "new password", "new password"});
    server.wait(999ms);
    CHECK_THAT(ann.saw(), !Contains("not your old"));
    server.wait(1ms);
    CHECK_THAT(ann.saw(), Contains("not your old"));
    ann.types({"password", "guess two", "new password", "new password"});
    server.wait(1999ms);
    CHECK(ann.is_connected());
    server.wait(1ms);
    CHECK_FALSE(ann.is_connected());
    CHECK(server.body("Ann")->player->link_dead);
    CHECK_THAT(server.log, Contains("wrong password for Ann") && !Contains("guess one"));
}

TEST_CASE("a change is dropped if its connection goes while it waits", "[password]") {
    TestServer server;
    TestClient& ann = server.log_in("Ann");
    server.storage_stalled = true;
    ann.types({"password", TestServer::password, "new password", "new password"}).hangs_up();
    server.storage_stalled = false;
    server.settle();
    CHECK(server.storage.passwords.at("Ann") == TestServer::password);
}

TEST_CASE("bugs, typos and ideas are kept for an admin to read and clear", "[reports]") {
    TestServer server;
    TestClient& ann = server.log_in_admin("Ann");
    TestClient& bob = server.log_in("Bob");
    CHECK_THAT(ask(bob, "bug"), Contains("same line"));
    CHECK_THAT(ask(bob, "bug the {red}key floats"), Contains("Thank you"));
    bob.types({"north", "typo orge", "idea a bigger yard"});
    CHECK_THAT(ask(ann, "reports"), Contains("1. bug from Bob in inn:hall") &&
                                        Contains("the {red}key floats") &&
                                        Contains("2. typo from Bob in inn:yard"));
    CHECK_THAT(ask(ann, "reports clear"), Contains("NUMBER|all"));
    CHECK_THAT(ask(ann, "reports clear 2"), Contains("Cleared 1 report."));
    CHECK_THAT(ask(ann, "reports clear all"), Contains("Cleared 2 reports."));
    CHECK_THAT(ask(ann, "reports"), Contains("no reports"));
}

TEST_CASE("one player can leave only so many reports, of so many bytes", "[reports]") {
    TestServer server;
    TestClient& bob = server.log_in("Bob");
    CHECK_THAT(ask(bob, "idea " + std::string(501, 'x')), Contains("500"));
    for (int report = 0; report < 20; ++report) {
        bob.types("idea more");
    }
    CHECK_THAT(ask(bob, "idea more"), Contains("was not kept"));
    CHECK_THAT(ask(server.log_in("Cat"), "idea less"), Contains("Thank you"));
    CHECK(server.storage.filed.size() == 21);
}

} // namespace ninefold::testing
