#include "ninefold/view/json_object.hpp"

#include "ninefold/content/value.hpp"

#include <algorithm>

namespace ninefold::view {

std::string json_text(std::string_view text) {
    JsonText json;
    json.quote(text);
    return std::string(json.view());
}

std::string json_list(std::span<const std::string> members) {
    JsonText json;
    json.list(members);
    return std::string(json.view());
}

std::string json_texts(std::span<const std::string_view> texts) {
    std::vector<std::string> members(texts.size());
    std::ranges::transform(texts, members.begin(), json_text);
    return json_list(members);
}

// Ids, names and speech, which are nearly all of it, need no more escapes than these.
void JsonText::quote(std::string_view text) {
    const auto is_plain = [](char letter) {
        return letter >= ' ' && letter <= '~' && letter != '"' && letter != '\\';
    };
    const std::size_t start = bytes_.size();
    put('"');
    for (std::string_view rest = text;; rest.remove_prefix(1)) {
        const std::string_view plain{rest.begin(), std::ranges::find_if_not(rest, is_plain)};
        rest.remove_prefix(plain.size());
        if (rest.empty()) {
            return put(plain, '"');
        }
        if (rest.front() == '\x1b') {
            put(plain, "\\u001b");
        } else if (rest.front() == '"' || rest.front() == '\\') {
            put(plain, '\\', rest.substr(0, 1));
        } else {
            bytes_.resize(start);
            return put(content::as_json(text));
        }
    }
}

void JsonText::list(std::span<const std::string> members) {
    put('[');
    for (const std::string& member : members) {
        separate();
        put(member);
    }
    put(']');
}

JsonObject& JsonObject::text(std::string_view key, std::string_view value) {
    text_.key(key);
    text_.quote(value);
    return *this;
}

JsonObject& JsonObject::json(std::string_view key, std::string_view value) {
    text_.key(key, value);
    return *this;
}

JsonObject& JsonObject::list(std::string_view key, std::span<const std::string> members) {
    text_.key(key);
    text_.list(members);
    return *this;
}

std::string JsonObject::finish() {
    text_.put('}');
    return std::string(so_far());
}

} // namespace ninefold::view
