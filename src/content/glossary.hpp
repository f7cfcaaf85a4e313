#pragma once

#include <span>
#include <string_view>

namespace ninefold::content {

/// What each word means, for a list of choices that is too long to explain in a field's own line.
struct Glossary {
    std::string_view name;
    std::span<const std::string_view> words;
    std::span<const std::string_view> meanings;
};

/// Null for choices that speak for themselves.
[[nodiscard]] const Glossary* glossary_for(std::span<const std::string_view> words);

} // namespace ninefold::content
