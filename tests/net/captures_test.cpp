#include "net/conversation.hpp"
#include "support/paths.hpp"

#include "ninefold/text/player_text.hpp"

#include <catch2/catch.hpp>
#include <nlohmann/json.hpp>

#include <fstream>

namespace ninefold::testing {

TEST_CASE("real clients' bytes give the same lines and replies wherever they are split", "[net]") {
    const auto captures =
        nlohmann::json::parse(std::ifstream(checkout_path("tests/net/captures.json")));
    REQUIRE(captures.size() > 10);

    for (const auto& capture : captures) {
        INFO(capture["client"] << ' ' << capture["doing"]);
        const std::string bytes = from_hex(capture["hex"].get<std::string>());
        const auto typed = capture["lines"].get<std::vector<std::string>>();
        const std::string replies = Conversation{}.receives(bytes);

        for (std::size_t split = 0; split <= bytes.size(); ++split) {
            INFO("split at " << split);
            Conversation server;
            std::string answered = server.receives(bytes.substr(0, split));
            answered += server.receives(bytes.substr(split));
            for (std::string& line : server.lines) {
                line = text::PlayerText(line).view();
            }
            REQUIRE(server.lines == typed);
            REQUIRE(answered == replies);
        }
    }
}

} // namespace ninefold::testing
