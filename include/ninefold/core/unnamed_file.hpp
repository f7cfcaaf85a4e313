#pragma once

#include <string>
#include <string_view>

namespace ninefold {

/// A file that is in memory and has no name, for passing bytes to another program. Whatever can't
/// be done throws `std::system_error`.
class UnnamedFile {
public:
    UnnamedFile();

    /// Takes over one that an earlier program left open.
    explicit UnnamedFile(int file) : file_(file) {}

    ~UnnamedFile();
    UnnamedFile(const UnnamedFile&) = delete;
    UnnamedFile& operator=(const UnnamedFile&) = delete;

    [[nodiscard]] int file() const { return file_; }

    /// All of it, from the start.
    [[nodiscard]] std::string read() const;

private:
    int file_;
};

void write_all(int file, std::string_view bytes);

} // namespace ninefold
