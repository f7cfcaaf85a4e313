#pragma once

#include "../write/conversion.hpp"

namespace ninefold::diku {

struct ScriptVariable {
    /// The area that declares it.
    std::size_t area = 0;
    std::string scope;
};

/// The scripts that could be translated whole, for everything that they are attached to.
struct Translations {
    std::map<const Thing*, Json> triggers;
    std::map<std::string, ScriptVariable> variables;

    /// Null for a thing that has none.
    [[nodiscard]] Json of(const Thing& thing) const {
        const auto found = triggers.find(&thing);
        return found == triggers.end() ? Json() : found->second;
    }
};

[[nodiscard]] Translations translate_scripts(Conversion& conversion);

} // namespace ninefold::diku
