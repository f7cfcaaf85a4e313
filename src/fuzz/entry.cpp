#include "input.hpp"

extern "C" int LLVMFuzzerTestOneInput(const char* bytes, std::size_t count) {
    ninefold::fuzz::try_input({bytes, count});
    return 0;
}
