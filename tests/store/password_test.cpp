#include "store/store_support.hpp"

#include "ninefold/store/password.hpp"

#include <catch2/catch.hpp>
#include <unistd.h>

namespace ninefold::testing {

using Catch::Contains;

TEST_CASE("passwords are salted Argon2id, and every byte counts", "[store]") {
    const std::string password = std::string(126, 'x') + '\0' + 'y';
    const std::string hash = store::hash_password(password);
    CHECK_THAT(hash, Catch::StartsWith("$argon2id$"));
    CHECK(hash != store::hash_password(password));
    CHECK(store::password_matches(hash, password));
    CHECK_FALSE(store::password_matches(hash, std::string(126, 'x') + '\0' + 'z'));
}

TEST_CASE("a hash that another program made is still checked", "[store]") {
    // This one has two lanes and a salt of eight bytes, which Ninefold itself never uses.
    const std::string hash =
        "$argon2id$v=19$m=256,t=2,p=2$c29tZXNhbHQ$bQk8UB/VmZZF4Oo79iDXuL5/0ttZwg2f/5U52iv1cDc";
    CHECK(store::password_matches(hash, "password"));
    CHECK_FALSE(store::password_matches(hash, "passw0rd"));
}

TEST_CASE("no shortened hash passes for a whole one", "[store][damage]") {
    const std::string hash = store::hash_password("open sesame");
    CHECK(store::is_password_hash(hash));
    for (std::size_t length = 0; length < hash.size(); ++length) {
        CAPTURE(length);
        CHECK_THROWS_WITH(store::password_matches(hash.substr(0, length), "open sesame"),
                          Contains("garbled"));
    }
}

TEST_CASE("a missing or garbled password keeps its name, and can be reset", "[store][damage]") {
    const ScratchFolder folder;
    REQUIRE(WaitingStore(folder.path()).create("Ann", "open sesame", "{}"));
    const std::string garble = "UPDATE passwords SET hash = ";
    const std::string damage = GENERATE_COPY(
        as<std::string>(), "DELETE FROM passwords", garble + "''", garble + "'open sesame'",
        garble + "hash || '$'", garble + "hash || char(0)", garble + "replace(hash, 'v=19', 'v=1')",
        garble + "replace(hash, 't=2', 't=0')", garble + "replace(hash, 't=2', 't=2000000')",
        garble + "replace(hash, 'm=19456', 'm=4000000000')");
    CAPTURE(damage);
    tamper(folder, damage);

    WaitingStore store(folder.path());
    CHECK_THAT(store.log.text, Contains("the password of Ann is"));
    CHECK(store.exists("Ann"));
    CHECK_FALSE(store.create("Ann", "a stranger's", "{}"));
    const accounts::Failure failure = store.failure_to_check("Ann", "open sesame");
    CHECK(failure.account_is_damaged);
    CHECK_THAT(failure.reason, Contains("resetpassword Ann"));
    CHECK(store.accepts("Ann", store.reset_password("Ann")));
    CHECK(store.reset_password("Bob") == "");
}

TEST_CASE("a lack of memory is not a wrong password", "[store][damage]") {
    // Checking this hash takes a gibibyte, and the process is allowed a quarter of one more.
    std::string hash = store::hash_password("open sesame");
    hash.replace(hash.find("19456"), 5, "1048576");
    rlim_t pages_mapped = 0;
    std::ifstream("/proc/self/statm") >> pages_mapped;
    const ResourceLimit limit(RLIMIT_AS, pages_mapped * static_cast<rlim_t>(::getpagesize()) +
                                             (rlim_t{256} << 20U));
    CHECK_THROWS_WITH(store::password_matches(hash, "open sesame"), Contains("not enough memory"));
}

} // namespace ninefold::testing
