#pragma once

#include <nlohmann/json.hpp>

#include <string>

namespace ninefold::diku {

using Json = nlohmann::ordered_json;

/// Laid out as by hand: whatever fits on a line of 100 columns stays on one.
[[nodiscard]] std::string tidy(const Json& document);

/// Leaves the key out if the value is null, or an empty text, list or object.
void put(Json& object, std::string_view key, Json value);
/// Adds to the list under a key, making the list if there is none.
void add_to(Json& object, std::string_view key, Json value);
[[nodiscard]] Json list_of(Json only);
/// An object of one key.
[[nodiscard]] Json keyed(std::string_view key, Json value);

} // namespace ninefold::diku
