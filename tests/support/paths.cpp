#include "support/paths.hpp"

namespace ninefold::testing {

std::string checkout_path(std::string_view relative) {
    return std::string(NINEFOLD_SOURCE_DIR "/").append(relative);
}

std::string program_path() {
    return NINEFOLD_PROGRAM;
}

} // namespace ninefold::testing
