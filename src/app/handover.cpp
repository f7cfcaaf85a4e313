#include "handover.hpp"

#include <fcntl.h>
#include <fmt/format.h>
#include <sys/auxv.h>
#include <unistd.h>

#include <algorithm>
#include <bit>

namespace ninefold::app {
namespace {

constexpr std::string_view handover_prefix = "NINEFOLD_HANDOVER_";

std::optional<std::string> take_variable(std::string_view name) {
    const std::string whole = fmt::format("{}{}", handover_prefix, name);
    const char* value = std::getenv(whole.c_str());
    std::optional<std::string> taken = value ? std::optional<std::string>{value} : std::nullopt;
    ::unsetenv(whole.c_str());
    return taken;
}

/// A wrapper may have changed the command line, and the old program must have its own back.
std::string argument_variable(std::size_t index) {
    return fmt::format("ARGUMENT_{}", index);
}

/// This process's environment, and more. It points into `more`.
std::vector<char*> environment_with(std::vector<std::string>& more) {
    std::vector<char*> all;
    all.reserve(more.size());
    for (std::string& variable : more) {
        all.push_back(variable.insert(0, handover_prefix).data());
    }
    for (char** variable = environ; *variable; ++variable) {
        all.push_back(*variable);
    }
    all.push_back(nullptr);
    return all;
}

} // namespace

// It goes by the path that was run, and not by where that led, so a link can be pointed elsewhere.
Program::Program(char** arguments)
    : arguments_(arguments),
      path_(take_variable("PROGRAM").value_or(std::bit_cast<const char*>(::getauxval(AT_EXECFN)))) {
    if (const auto previous = take_variable("PREVIOUS")) {
        previous_.emplace(std::stoi(*previous));
    }
    while (auto argument = take_variable(argument_variable(previous_arguments_.size()))) {
        previous_arguments_.push_back(std::move(*argument));
    }
    if (const auto file = take_variable("FILE")) {
        inheritance = {inherited_.emplace(std::stoi(*file)).read(),
                       take_variable("TRIAL").has_value(), take_variable("FAULT").value_or("")};
    }
}

std::string Program::identity() const {
    struct stat found{};
    ::stat(path_.c_str(), &found);
    return fmt::format("{} {} {} {}", found.st_ino, found.st_size, found.st_mtim.tv_sec,
                       found.st_mtim.tv_nsec);
}

void Program::run(const UnnamedFile& snapshot, std::vector<int> kept, bool as_trial) const {
    const UnnamedFile own(::open("/proc/self/exe", O_PATH | O_CLOEXEC));
    std::vector<std::string> more{"PROGRAM=" + path_, fmt::format("FILE={}", snapshot.file()),
                                  as_trial ? "TRIAL=yes" : fmt::format("PREVIOUS={}", own.file())};
    for (std::size_t index = 0; arguments_[index]; ++index) {
        more.push_back(argument_variable(index) + '=' + arguments_[index]);
    }
    ::close_range(STDERR_FILENO + 1, ~0U, CLOSE_RANGE_CLOEXEC);
    kept.insert(kept.end(), {snapshot.file(), own.file()});
    for (const int file : kept) {
        ::fcntl(file, F_SETFD, 0);
    }
    ::execve(path_.c_str(), arguments_, environment_with(more).data());
    throw std::system_error(errno, std::generic_category(), "cannot run " + path_);
}

void Program::give_back(const std::string& fault) {
    if (previous_) {
        std::vector<std::string> more{"PROGRAM=" + path_,
                                      fmt::format("FILE={}", inherited_->file()), "FAULT=" + fault};
        std::vector<char*> arguments(previous_arguments_.size() + 1);
        std::ranges::transform(previous_arguments_, arguments.begin(),
                               [](std::string& one) { return one.data(); });
        ::fexecve(previous_->file(), arguments.data(), environment_with(more).data());
    }
}

void Program::settle_in() {
    inheritance.reset();
    inherited_.reset();
    previous_.reset();
}

} // namespace ninefold::app
