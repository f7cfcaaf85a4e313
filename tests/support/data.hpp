#pragma once

#include <memory>
#include <string_view>

namespace ninefold::content {
struct Catalogue;
}

namespace ninefold::testing {

// Each throws the loader's report if the data has an error.
using Data = std::shared_ptr<const content::Catalogue>;

/// tests/data, which stays as it is when the game is retuned. Loaded once.
Data frozen_data();
/// The same with one more file on top, which adds entries or changes the fields that it gives.
Data frozen_data_with(std::string_view json);
/// The same as a reload would read it, for a game that is running on `running`.
Data frozen_data_with(std::string_view json, const content::Catalogue& running);
/// The game's own data/. Loaded once.
Data shipped_data();

} // namespace ninefold::testing
