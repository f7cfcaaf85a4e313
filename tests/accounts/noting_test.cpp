#include "support/test_server.hpp"

#include <catch2/catch.hpp>

namespace ninefold::testing {
namespace {

TEST_CASE("a turn spends nothing on a player whom it did not touch", "[saves]") {
    TestServer server;
    server.log_in("Ann").types("quit");
    server.log_in("Ann");
    server.log_in("Bob");
    server.settle();
    world::World& world = server.world();
    world.changes.checkpoint(world);
    CHECK(world.changes.take_players().empty());
}

} // namespace
} // namespace ninefold::testing
