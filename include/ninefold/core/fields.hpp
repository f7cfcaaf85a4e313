#pragma once

#include <string_view>

/// Lists the members of a type that a snapshot holds. They are stored by name, so a later release
/// may add, remove and reorder them, and one that a snapshot lacks keeps its default.
#define NINEFOLD_SOME_FIELDS(...)                                                                  \
    static constexpr std::string_view field_names{#__VA_ARGS__};                                   \
    void visit_fields(const auto& visit) {                                                         \
        visit(__VA_ARGS__);                                                                        \
    }                                                                                              \
    void visit_fields(const auto& visit) const {                                                   \
        visit(__VA_ARGS__);                                                                        \
    }

/// The same for a type that is kept whole. If a member is left out, the build fails at this list.
#define NINEFOLD_FIELDS(...)                                                                       \
    NINEFOLD_SOME_FIELDS(__VA_ARGS__)                                                              \
    _Pragma("GCC diagnostic push") _Pragma("GCC diagnostic ignored \"-Wshadow\"") static void      \
    require_every_field(const auto& whole) {                                                       \
        [[maybe_unused]] const auto& [__VA_ARGS__] = whole;                                        \
    }                                                                                              \
    _Pragma("GCC diagnostic pop")
