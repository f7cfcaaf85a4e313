#include "ninefold/view/json_object.hpp"

#include "ninefold/content/value.hpp"

#include <fmt/format.h>

namespace ninefold::view {

namespace {

void append_quoted(fmt::memory_buffer& out, std::string_view text) {
    // Names, words and speech, which are nearly all of it, need no more escapes than these.
    const std::size_t start = out.size();
    out.push_back('"');
    for (const char letter : text) {
        if (letter == '"' || letter == '\\') {
            out.push_back('\\');
        }
        if (letter >= ' ' && letter <= '~') {
            out.push_back(letter);
        } else if (letter == '\x1b') {
            out.append(std::string_view{"\\u001b"});
        } else {
            out.resize(start);
            out.append(content::as_json(text));
            return;
        }
    }
    out.push_back('"');
}

} // namespace

std::string json_text(std::string_view text) {
    fmt::memory_buffer quoted;
    append_quoted(quoted, text);
    return fmt::to_string(quoted);
}

std::string json_list(std::span<const std::string> members) {
    std::string list = "[";
    for (const std::string& member : members) {
        list.append(list.size() > 1 ? 1 : 0, ',').append(member);
    }
    list += ']';
    return list;
}

std::string json_texts(std::span<const std::string_view> texts) {
    std::vector<std::string> members(texts.size());
    std::ranges::transform(texts, members.begin(), json_text);
    return json_list(members);
}

JsonObject& JsonObject::text(std::string_view key, std::string_view value) {
    append_quoted(json(key, {}).text_, value);
    return *this;
}

} // namespace ninefold::view
