#include "ninefold/accounts/session.hpp"

#include "ninefold/accounts/names.hpp"
#include "ninefold/text/player_text.hpp"
#include "ninefold/text/words.hpp"
#include "ninefold/view/json_object.hpp"

namespace ninefold::accounts {
namespace {

std::string gmcp_without_secrets(const std::string& message) {
    const ClientMessage read = read_client_message(message);
    if (const auto* credentials = std::get_if<Credentials>(&read)) {
        view::JsonObject body;
        body.text("account", proper_name(credentials->account).value_or("?"));
        return "Char.Login.Credentials " +
               body.text("password", stand_in_for(credentials->password)).finish();
    }
    return std::holds_alternative<std::monostate>(read) ? "" : message;
}

} // namespace

std::string without_secrets(std::string_view command) {
    constexpr std::size_t shortest_password_command = 4;
    const auto [word, rest] = text::first_word(command);
    const bool is_password =
        word.size() >= shortest_password_command && text::abbreviates(word, "password");
    return is_password && !rest.empty() ? std::string(word) + " *" : std::string(command);
}

TypedLine without_secrets(const Session& session, TypedLine line) {
    if (line.is_gmcp) {
        line.bytes = gmcp_without_secrets(line.bytes);
    } else if (session.login) {
        line.bytes = session.login->without_secrets(line.bytes);
    } else if (session.dialogue) {
        const std::vector<Secret>& answers = session.dialogue->answers;
        line.bytes = answers.size() == 2 ? answers.back().stand_in_for_repeat(line.bytes)
                                         : stand_in_for(line.bytes);
    } else {
        line.bytes = without_secrets(text::PlayerText(line.bytes).view());
    }
    return line;
}

} // namespace ninefold::accounts
