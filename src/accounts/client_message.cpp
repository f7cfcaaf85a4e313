#include "ninefold/accounts/client_message.hpp"

#include "ninefold/text/player_text.hpp"
#include "ninefold/text/words.hpp"

#include <nlohmann/json.hpp>

namespace ninefold::accounts {
namespace {

/// Null unless it is JSON, and no deeper than any real message.
nlohmann::json read_body(std::string_view body) {
    constexpr int deepest = 8;
    bool too_deep = false;
    const auto watch_depth = [&](int depth, nlohmann::json::parse_event_t, nlohmann::json&) {
        too_deep = too_deep || depth > deepest;
        return !too_deep;
    };
    nlohmann::json json = nlohmann::json::parse(body, watch_depth, false);
    if (too_deep || json.is_discarded()) {
        json = nullptr;
    }
    return json;
}

/// Empty when there is no such text.
std::string text_member(const nlohmann::json& body, std::string_view key) {
    const auto found = body.find(key);
    return found != body.end() && found->is_string() ? found->get<std::string>() : "";
}

Hello read_hello(const nlohmann::json& body) {
    constexpr std::size_t longest_client_name = 60;
    const std::string name = text_member(body, "client") + " " + text_member(body, "version");
    return {
        std::string(text::trimmed(text::PlayerText(name.substr(0, longest_client_name)).view()))};
}

ClientMessage read_credentials(const nlohmann::json& body) {
    Credentials credentials{text_member(body, "account"), text_member(body, "password")};
    // A client with none saved sends `{}`, and its player answers the prompts.
    if (credentials.account.empty() || credentials.password.empty()) {
        return {};
    }
    return credentials;
}

/// Each entry is a module and its version, such as "Char 1". A module covers all that is under it.
ClientMessage read_supports(Supports::Change change, const nlohmann::json& body) {
    if (!body.is_array()) {
        return {};
    }
    Supports supports{.change = change};
    for (const nlohmann::json& entry : body) {
        if (!entry.is_string()) {
            return {};
        }
        const std::string stem =
            std::string(text::first_word(entry.get_ref<const std::string&>()).word) + '.';
        supports.login = supports.login || text::same_word(stem, "Char.Login.");
        for (const view::Topic topic : values_of<view::Topic>) {
            if (text::abbreviates(stem, std::string(name_of(topic)) + '.')) {
                supports.topics.add(topic);
            }
        }
    }
    return supports;
}

} // namespace

view::Topics Supports::applied_to(view::Topics before) const {
    view::Topics after = change == Change::remove ? view::Topics{} : topics;
    for (const view::Topic topic : values_of<view::Topic>) {
        if (change != Change::set && before.has(topic) && !topics.has(topic)) {
            after.add(topic);
        }
    }
    return after;
}

ClientMessage read_client_message(std::string_view message) {
    const text::FirstWord parts = text::first_word(message);
    const std::string name = text::lowered(parts.word);
    if (name == "core.ping") {
        return Ping{};
    }
    if (name == "core.hello") {
        return read_hello(read_body(parts.rest));
    }
    if (name == "char.login.credentials") {
        return read_credentials(read_body(parts.rest));
    }
    using Change = Supports::Change;
    for (const auto& [known, change] :
         {std::pair{"core.supports.set", Change::set}, std::pair{"core.supports.add", Change::add},
          std::pair{"core.supports.remove", Change::remove}}) {
        if (name == known) {
            return read_supports(change, read_body(parts.rest));
        }
    }
    return {};
}

} // namespace ninefold::accounts
