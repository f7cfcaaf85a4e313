#include "support/data.hpp"

#include "support/paths.hpp"

#include "ninefold/content/load.hpp"

#include <stdexcept>

namespace ninefold::testing {
namespace {

Data load_or_throw(std::string_view folder, const std::vector<content::MemoryFile>& extras = {},
                   std::shared_ptr<Symbols> symbols = std::make_shared<Symbols>()) {
    content::Loaded loaded = content::load(checkout_path(folder), extras, std::move(symbols));
    if (!loaded.catalogue) {
        throw std::runtime_error(content::to_text(loaded.diagnostics));
    }
    return std::move(loaded.catalogue);
}

} // namespace

Data frozen_data() {
    static const Data data = load_or_throw("tests/data");
    return data;
}

Data frozen_data_with(std::string_view json) {
    return load_or_throw("tests/data", {{"extra.json", std::string(json)}});
}

Data frozen_data_with(std::string_view json, const content::Catalogue& running) {
    return load_or_throw("tests/data", {{"extra.json", std::string(json)}}, running.symbols);
}

Data shipped_data() {
    static const Data data = load_or_throw("data");
    return data;
}

} // namespace ninefold::testing
