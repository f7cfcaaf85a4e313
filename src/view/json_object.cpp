#include "ninefold/view/json_object.hpp"

#include <fmt/format.h>
#include <nlohmann/json.hpp>

namespace ninefold::view {

namespace {

void append_quoted(std::string& out, std::string_view text) {
    // Names and words, which are nearly all of it, have nothing to escape.
    if (std::ranges::all_of(text,
                            [](char c) { return c >= ' ' && c <= '~' && c != '"' && c != '\\'; })) {
        ((out += '"') += text) += '"';
    } else {
        out += nlohmann::json(text).dump(-1, ' ', false, nlohmann::json::error_handler_t::replace);
    }
}

} // namespace

std::string json_text(std::string_view text) {
    std::string quoted;
    append_quoted(quoted, text);
    return quoted;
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

JsonObject::JsonObject() {
    constexpr std::size_t usual_size = 200;
    text_.reserve(usual_size);
    text_ += '{';
}

JsonObject& JsonObject::text(std::string_view key, std::string_view value) {
    append_quoted(json(key, {}).text_, value);
    return *this;
}

JsonObject& JsonObject::json(std::string_view key, std::string_view value) {
    if (text_.size() > 1) {
        text_ += ',';
    }
    (text_ += '"') += key;
    (text_ += '"') += ':';
    text_ += value;
    return *this;
}

} // namespace ninefold::view
