#include "ninefold/net/compressor.hpp"

#define ZLIB_CONST
#include <zlib.h>

#include <array>
#include <utility>

namespace ninefold::net {
namespace {

// A seventh of the memory that zlib's defaults take, and a game's lines shrink nearly as well.
constexpr int window_bits = 12;
constexpr int memory_level = 5;
// It takes a quarter less time than the default, and leaves 28% of the bytes where that leaves 25%.
constexpr int level = 3;

/// RFC 1950: deflate, with a window of that size.
constexpr std::string_view zlib_header = "\x48\x89";

std::shared_ptr<z_stream> new_stream() {
    std::shared_ptr<z_stream> stream(new z_stream{}, [](z_stream* ended) {
        deflateEnd(ended);
        delete ended;
    });
    if (deflateInit2(stream.get(), level, Z_DEFLATED, -window_bits, memory_level,
                     Z_DEFAULT_STRATEGY) != Z_OK) {
        throw std::bad_alloc();
    }
    return stream;
}

} // namespace

void Compressor::add(std::string_view bytes, std::string& out) {
    if (!bytes.empty()) {
        checksum_ = static_cast<std::uint32_t>(
            adler32_z(checksum_, reinterpret_cast<const Bytef*>(bytes.data()), bytes.size()));
        run(bytes, Z_SYNC_FLUSH, out);
    }
}

void Compressor::finish(std::string& out) {
    run({}, Z_FINISH, out);
    for (const unsigned shift : {24U, 16U, 8U, 0U}) {
        out += static_cast<char>(checksum_ >> shift);
    }
}

void Compressor::run(std::string_view bytes, int flush, std::string& out) {
    if (!std::exchange(begun_, true)) {
        out += zlib_header;
    }
    if (!stream_) {
        stream_ = new_stream();
    }
    std::array<char, 2048> chunk;
    stream_->next_in = reinterpret_cast<const Bytef*>(bytes.data());
    stream_->avail_in = static_cast<uInt>(bytes.size());
    do {
        stream_->next_out = reinterpret_cast<Bytef*>(chunk.data());
        stream_->avail_out = static_cast<uInt>(chunk.size());
        deflate(stream_.get(), flush);
        out.append(chunk.data(), chunk.size() - stream_->avail_out);
    } while (stream_->avail_out == 0);
}

} // namespace ninefold::net
