#include "../commands/table.hpp"
#include "input.hpp"
#include "playing.hpp"

#include "ninefold/content/load.hpp"
#include "ninefold/core/random.hpp"

namespace ninefold::fuzz {
namespace {

const std::shared_ptr<const content::Catalogue>& shipped() {
    static const auto catalogue = content::load("data").catalogue;
    return catalogue;
}

const content::RoomPlan& room_for(std::string_view input) {
    const std::size_t place = static_cast<unsigned char>(input[1]) * shipped()->rooms.size() / 256;
    return shipped()->rooms.begin()[static_cast<std::ptrdiff_t>(place)];
}

/// Makes a line that the game is likely to act on: a command or an ability, followed by up to two
/// words that mean something in the room.
std::string likely_line(const content::RoomPlan& room, Random& random) {
    const auto one_of = [&](const auto& choices) -> const auto& {
        return choices.begin()[random.between(0, static_cast<int>(choices.size()) - 1)];
    };
    std::vector<std::string_view> words{"ann", "bob", "all",  "2.all", "me", "corpse", "coins",
                                        "1",   "999", "left", "north", "on", "off",    "leave"};
    for (const Id<content::NpcKind> id : room.npcs) {
        const content::NpcKind& npc = shipped()->npcs[id];
        words.insert(words.end(), 4, npc.keywords.front());
        if (npc.merchant && !npc.merchant->sells.empty()) {
            words.insert(words.end(), 4, shipped()->items[one_of(npc.merchant->sells)].name);
        }
    }
    words.emplace_back(one_of(shipped()->items).keywords.front());
    words.emplace_back(one_of(shipped()->styles).name);

    std::string line = random.between(0, 3) == 0 ? " " : "";
    line += random.between(0, 3) == 0 ? std::string_view{one_of(shipped()->abilities).name}
                                      : one_of(commands::command_table()).name;
    for (int more = random.between(0, 2); more > 0; --more) {
        line.append(" ").append(one_of(words));
    }
    return line.append(static_cast<std::size_t>(random.between(1, 3)), '\n');
}

} // namespace

/// Plays the input in the shipped game. Its first byte picks the players, its second picks a room,
/// and the rest is what they type.
void try_input(std::string_view input) {
    if (input.size() >= 2) {
        play_lines(shipped(), static_cast<unsigned char>(input[0]), room_for(input).id,
                   input.substr(2));
    }
}

} // namespace ninefold::fuzz

// Random bytes would seldom get past the command parser, so half of the changes add a likely line.
extern "C" std::size_t LLVMFuzzerCustomMutator(char* bytes, std::size_t count, std::size_t most,
                                               unsigned seed) {
    ninefold::Random random(seed);
    if (count < 2 || random.next() % 2 == 0) {
        return LLVMFuzzerMutate(bytes, count, most);
    }
    std::string input(bytes, count);
    const std::size_t line_end = input.find('\n', 2 + random.next() % count);
    input.insert(line_end == std::string::npos ? count : line_end + 1,
                 ninefold::fuzz::likely_line(ninefold::fuzz::room_for(input), random));
    return input.copy(bytes, most);
}
