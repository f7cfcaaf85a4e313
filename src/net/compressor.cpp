#include "ninefold/net/compressor.hpp"

#define ZLIB_CONST
#include <zlib.h>

#include <array>
#include <new>

namespace ninefold::net {

Compressor::Compressor() : stream_(std::make_unique<z_stream>()) {
    // A seventh of the memory that zlib's defaults take, and a game's lines shrink nearly as well.
    constexpr int window_bits = 12;
    constexpr int memory_level = 5;
    if (deflateInit2(stream_.get(), Z_DEFAULT_COMPRESSION, Z_DEFLATED, window_bits, memory_level,
                     Z_DEFAULT_STRATEGY) != Z_OK) {
        throw std::bad_alloc();
    }
}

Compressor::~Compressor() {
    deflateEnd(stream_.get());
}

void Compressor::add(std::string_view bytes, std::string& out) {
    if (!bytes.empty()) {
        run(bytes, Z_SYNC_FLUSH, out);
    }
}

void Compressor::finish(std::string& out) {
    run({}, Z_FINISH, out);
}

void Compressor::run(std::string_view bytes, int flush, std::string& out) {
    std::array<char, 2048> chunk{};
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
