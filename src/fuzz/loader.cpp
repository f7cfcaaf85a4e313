#include "input.hpp"
#include "playing.hpp"

#include "ninefold/content/load.hpp"
#include "ninefold/core/random.hpp"

#include <nlohmann/json.hpp>

#include <algorithm>

namespace ninefold::fuzz {
namespace {

using nlohmann::json;

void gather(json& value, std::vector<json*>& all) {
    all.push_back(&value);
    if (value.is_structured()) {
        for (json& member : value) {
            gather(member, all);
        }
    }
}

/// Replaces one value in the document with an edge case, or with a copy of another of its values.
std::string with_one_value_changed(json document, Random& random) {
    static const json awkward =
        json::parse(R"([0, -1, 1, 0.001, 0.5, 100, 101, 1e6, 2147483647, 1e18,
        -1e300, "", "{", "a:b", null, true, false, [], {}, [0, 0], {"1": 0}, {"0": 1e6}])");
    std::vector<json*> values;
    gather(document, values);
    const auto any_value = [&]() -> json& { return *values[random.next() % values.size()]; };
    json replacement =
        random.next() % 3 == 0 ? any_value() : awkward[random.next() % awkward.size()];
    any_value() = std::move(replacement);
    return document.dump();
}

} // namespace

/// Loads the input as one more file of the tests' data. If the loader accepts it, a duel is played
/// beside whatever triggers it has, since data that loads must not crash the game either.
void try_input(std::string_view input) {
    const content::Loaded loaded = content::load("tests/data", {{"fuzz.json", std::string(input)}});
    static_cast<void>(content::to_text(loaded.diagnostics));
    if (loaded.catalogue) {
        play_lines(loaded.catalogue, input.size(), loaded.catalogue->game.start_room,
                   "say tallow\npull lever\nget all\ngive all porter\n north\n south\n\n"
                   "score\nskills\nstyle\nkill bob\n kill ann\n\n\nexplain\nflee\n\n\nlook\n");
    }
}

} // namespace ninefold::fuzz

// Loading is slow, and random bytes would waste nearly every load on a syntax error. So most
// changes keep the JSON valid.
extern "C" std::size_t LLVMFuzzerCustomMutator(char* bytes, std::size_t count, std::size_t most,
                                               unsigned seed) {
    ninefold::Random random(seed);
    const auto document = nlohmann::json::parse(bytes, bytes + count, nullptr, false);
    if (document.is_discarded() || random.next() % 4 == 0) {
        return LLVMFuzzerMutate(bytes, count, most);
    }
    return ninefold::fuzz::with_one_value_changed(document, random).copy(bytes, most);
}
