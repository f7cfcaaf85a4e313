#include "ninefold/view/json_object.hpp"

#include <fmt/format.h>
#include <nlohmann/json.hpp>

namespace ninefold::view {

std::string json_text(std::string_view text) {
    return nlohmann::json(text).dump(-1, ' ', false, nlohmann::json::error_handler_t::replace);
}

std::string json_list(std::span<const std::string> members) {
    return fmt::format("[{}]", fmt::join(members, ","));
}

std::string json_texts(std::span<const std::string_view> texts) {
    std::vector<std::string> members(texts.size());
    std::ranges::transform(texts, members.begin(), json_text);
    return json_list(members);
}

JsonObject& JsonObject::json(std::string_view key, std::string_view value) {
    text_.append(text_.size() > 1 ? ",\"" : "\"").append(key).append("\":").append(value);
    return *this;
}

} // namespace ninefold::view
