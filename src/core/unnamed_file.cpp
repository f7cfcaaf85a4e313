#include "ninefold/core/unnamed_file.hpp"

#include <sys/mman.h>
#include <unistd.h>

#include <system_error>

namespace ninefold {
namespace {

auto or_throw(auto result) {
    if (result < 0) {
        throw std::system_error(errno, std::generic_category());
    }
    return result;
}

} // namespace

UnnamedFile::UnnamedFile() : file_(or_throw(::memfd_create("ninefold", MFD_CLOEXEC))) {}

UnnamedFile::~UnnamedFile() {
    ::close(file_);
}

std::string UnnamedFile::read() const {
    std::string bytes(static_cast<std::size_t>(or_throw(::lseek(file_, 0, SEEK_END))), '\0');
    for (std::size_t got = 0; got < bytes.size();) {
        got += static_cast<std::size_t>(or_throw(
            ::pread(file_, bytes.data() + got, bytes.size() - got, static_cast<off_t>(got))));
    }
    return bytes;
}

void write_all(int file, std::string_view bytes) {
    while (!bytes.empty()) {
        bytes.remove_prefix(
            static_cast<std::size_t>(or_throw(::write(file, bytes.data(), bytes.size()))));
    }
}

} // namespace ninefold
