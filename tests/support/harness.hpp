#pragma once

#include "support/paths.hpp"

#include "ninefold/harness/process.hpp"
#include "ninefold/harness/scratch_folder.hpp"

namespace ninefold::testing {

using harness::Client;
using harness::Console;
using harness::ScratchFolder;

/// This build's `ninefold`, unless another command is given.
class Program : public harness::Program {
public:
    explicit Program(const std::vector<std::string>& arguments,
                     const std::vector<std::string>& command = {program_path()})
        : harness::Program(arguments, command) {}
};

} // namespace ninefold::testing
