#include "admin/asking.hpp"

namespace ninefold::testing {

TEST_CASE("a password is changed with hidden input, and is kept nowhere else", "[password]") {
    Inn inn;
    Guest& ann = inn.log_in("Ann");
    ann.prompts.clear();
    ann.hidings.clear();
    ann.types("password").types(Inn::password).types("say new words");
    CHECK(ann.prompts ==
          std::vector<std::string>{"Old password: ", "New password: ", "Repeat password: "});
    CHECK(ann.hidings == std::vector{true});
    CHECK_THAT(ask(ann, "say new words"), Contains("has been changed") && Contains("hp"));
    CHECK(ann.hidings == std::vector{true, false});
    CHECK(inn.storage.passwords.at("Ann") == "say new words");
    CHECK_THAT(inn.log + inn.body("Ann")->player->last_line,
               !Contains("new words") && !Contains(Inn::password));
}

TEST_CASE("a change that fails keeps the old password, and runs none of its lines", "[password]") {
    Inn inn;
    Guest& ann = inn.log_in("Ann");
    Guest& bob = inn.log_in("Bob");
    const auto [old, first, second, reason] =
        GENERATE(table<std::string, std::string, std::string, std::string>({
            {"wrong", "say secret", "say secret", "not your old password"},
            {Inn::password, "say secret", "say secrets", "do not match"},
            {Inn::password, "say x", "say x", "too short"},
            {Inn::password, "say " + std::string(125, 'x'), "say x", "too long"},
        }));
    bob.saw();
    ann.types({"password", old, first, second, "north"});
    inn.wait(1s);
    CHECK_THAT(news_for(ann), Contains(reason) && Contains("Inn Yard"));
    CHECK_THAT(bob.saw(), !Contains("says"));
    CHECK(inn.storage.passwords.at("Ann") == Inn::password);
}

TEST_CASE("an empty line calls a change off, and passwords on the line are forgotten",
          "[password]") {
    Inn inn;
    Guest& ann = inn.log_in("Ann").types("password");
    CHECK_THAT(ask(ann, ""), Contains("as it was"));
    CHECK_THAT(ask(ann, "password old new"), Contains("by itself"));
    CHECK(inn.body("Ann")->player->last_line.empty());
}

TEST_CASE("news does not hide the question, or show the input", "[password]") {
    Inn inn;
    Guest& ann = inn.log_in("Ann").types("password");
    inn.log_in("Bob").types("say hello");
    CHECK_THAT(ann.saw(), Contains("hello") && Catch::EndsWith("Old password: "));
    CHECK(ann.hidings.back());
}

TEST_CASE("guesses at the old password wait and run out as they do at login", "[password]") {
    Inn inn{R"({"server": {"guesses_per_connection": 2}})"};
    Guest& ann = inn.log_in("Ann");
    ann.types({"password", "guess one", "new password", "new password"});
    inn.wait(999ms);
    CHECK_THAT(ann.saw(), !Contains("not your old"));
    inn.wait(1ms);
    CHECK_THAT(ann.saw(), Contains("not your old"));
    ann.types({"password", "guess two", "new password", "new password"});
    inn.wait(1999ms);
    CHECK(ann.is_connected());
    inn.wait(1ms);
    CHECK_FALSE(ann.is_connected());
    CHECK(inn.body("Ann")->player->link_dead);
    CHECK_THAT(inn.log, Contains("wrong password for Ann") && !Contains("guess one"));
}

TEST_CASE("a change is dropped if its connection goes while it waits", "[password]") {
    Inn inn;
    Guest& ann = inn.log_in("Ann");
    inn.storage_stalled = true;
    ann.types({"password", Inn::password, "new password", "new password"}).hangs_up();
    inn.storage_stalled = false;
    inn.settle();
    CHECK(inn.storage.passwords.at("Ann") == Inn::password);
}

TEST_CASE("bugs, typos and ideas are kept for an admin to read and clear", "[reports]") {
    Inn inn;
    Guest& ann = inn.log_in_admin("Ann");
    Guest& bob = inn.log_in("Bob");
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
    Inn inn;
    Guest& bob = inn.log_in("Bob");
    CHECK_THAT(ask(bob, "idea " + std::string(501, 'x')), Contains("500"));
    for (int report = 0; report < 20; ++report) {
        bob.types("idea more");
    }
    CHECK_THAT(ask(bob, "idea more"), Contains("was not kept"));
    CHECK_THAT(ask(inn.log_in("Cat"), "idea less"), Contains("Thank you"));
    CHECK(inn.storage.filed.size() == 21);
}

} // namespace ninefold::testing
